"""NW-8: the Arab attack on Israel, when Warsaw buys Egypt."""

from collections import Counter

from whitecell.games.nato_warsaw.data import NATO
from whitecell.games.nato_warsaw.state import IRAQ_CLOSED, GameWorld, Play
from whitecell.kits.areas.battles.combat import Combat, Combatant
from whitecell.kits.areas.battles.conquest import expel, join, write_off
from whitecell.kits.areas.battles.muster import order_of_loss
from whitecell.kits.areas.battles.narration import fight_aloud
from whitecell.kits.areas.data import NEUTRAL, read_forces

JORDAN = "Trans-Jordan"
ANNEXED = "Trans-Jordan is part of Iraq"


def arab_forces(world: GameWorld) -> Counter[str]:
    """Iraq always attacks. In NATO, Syria sends half and Saudi Arabia nothing."""
    forces: Counter[str] = Counter()
    for country, army in world.data.israel.arabs.items():
        units = read_forces(army)
        if world.owner(country) == NATO and country != "Iraq":
            # Every second unit, so that half of 2 infantry, a tank and a fighter is two units.
            forces.update(
                list(Counter(units).elements())[::2][: sum(units.values()) // 2] * (country == "Syria")
            )
        else:
            forces.update(units)
    return forces


def arab_attack(play: Play, world: GameWorld) -> None:
    if JORDAN not in world.data.links or world.owner(JORDAN) not in ("", NATO):
        return
    army = [unit for unit in world.at(JORDAN) if unit.power == NEUTRAL]
    join(play, world, JORDAN, NATO, "NW-8")
    israel, units = world.data.israel, world.data.units

    def combatant(kind: str, arab: bool) -> Combatant:
        flying = units[kind].domain == "air"
        hit = units[kind].attack if arab else israel.air_hits_on if flying else israel.ground_hits_on
        cost, kills = world.worth(NEUTRAL, kind), 1 if arab else israel.kills
        return Combatant(kind, hit, NEUTRAL, "air" if flying else "land", cost, kills=kills)

    arabs = order_of_loss((combatant(kind, True) for kind in arab_forces(world).elements()), "hold")
    israelis = order_of_loss(
        combatant(kind, False) for kind in Counter(read_forces(israel.defenders)).elements()
    )
    play.say("The Arabs attack Israel", "NW-8", "heading")
    play.say(
        f"The Arabs have {world.describe(arabs)}. Israel has {world.describe(israelis)}, "
        f"and each of its hits kills {israel.kills}."
    )
    fight_aloud(play, world, Combat((arabs, israelis)), ("The Arab side", "Israel"), "NW-8")
    if arabs and not israelis:
        play.say(f"Israel falls, and {JORDAN} becomes part of Iraq.", "NW-8", news="story")
        world.state.events.append(ANNEXED)
        world.state.owners.pop(JORDAN, None)
        world.forget()
        write_off(play, world, JORDAN, army, "Its own army disbands.", "NW-8")
        expel(play, world, JORDAN, "NW-8")
        follow_iraq(play, world)
        return
    play.say("Israel holds.", "NW-8", news="turn")
    for country in ("Saudi Arabia", "Syria"):
        join(play, world, country, NATO, "NW-8")
    if not world.owner("Iraq"):
        world.state.events.append(IRAQ_CLOSED)


def follow_iraq(play: Play, world: GameWorld) -> None:
    if ANNEXED in world.state.events and world.owner("Iraq"):
        join(play, world, JORDAN, world.owner("Iraq"), "NW-8")
