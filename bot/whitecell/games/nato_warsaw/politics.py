"""Who may fight whom, and how wars begin: NW-13, NW-20, NW-29 and NW-31."""

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw.data import AMERICAS, CHINA, COASTS, CUBA, NATO, USA, WARSAW, WEST
from whitecell.games.nato_warsaw.state import GameWorld, Order, Play, SeatView
from whitecell.kits.areas.data import NEUTRAL, read_forces
from whitecell.kits.areas.movement.execution import IN_FLIGHT
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.slots import named
from whitecell.kits.areas.state import war_key
from whitecell.kits.areas.turn.phases import Buying, CombatMoves

AFGHAN_DEFEAT = "Afghanistan held out"
GUARD = "National Guard"
WAR_OF_WORDS = "Warsaw and China have declared war, and not yet fought"


def victims(world: GameWorld, power: str, area: str) -> list[str]:
    """The powers that an attack here is an attack on."""
    powers = dict.fromkeys([world.owner(area), *(unit.power for unit in world.foes(power, area))])
    return [other for other in powers if other not in ("", NEUTRAL) and not world.allied(power, other)]


def bar_to_nato(world: GameWorld, power: str) -> OrderError | None:
    if power == NATO and not 0 < world.state.nato_roused < world.state.round:
        return OrderError("NATO may attack only from the round after it is attacked.", "NW-20")
    return None


def bar_to_war(world: GameWorld, power: str, victim: str) -> OrderError | None:
    if world.at_war(power, victim):
        return None
    if {power, victim} == {WARSAW, CHINA} and world.state.round < world.data.truce.ends:
        return OrderError(f"Warsaw and China cannot fight before round {world.data.truce.ends}.", "NW-13")
    if (power, victim) == (USA, WARSAW) and not world.at_war(NATO, WARSAW):
        return OrderError("The USA is at peace with Warsaw, until Warsaw attacks it or NATO.", "NW-20")
    return None


def is_answer_on_cuba(world: GameWorld, power: str, area: str) -> bool:
    return (power, area) == (USA, CUBA) and 0 < world.state.cuba_tried == world.state.round


def bar_to_attacking(world: GameWorld, power: str, area: str) -> OrderError | None:
    neutral = area in world.data.land and not world.owner(area)
    if is_answer_on_cuba(world, power, area) or (
        neutral and world.group(area) == "pacific" and not world.data.land[area].value
    ):
        return None
    bars = (bar_to_war(world, power, victim) for victim in victims(world, power, area))
    if bar := (_bar_to_neutral if neutral else bar_to_afghanistan)(world, power, area):
        return bar
    return bar_to_nato(world, power) or next(filter(None, bars), None)


def _bar_to_neutral(world: GameWorld, power: str, area: str) -> OrderError | None:
    rule = (
        "NW-5"
        if area == CUBA
        else {"south america": "NW-4", "pacific": "NW-6", "japan": "NW-31"}.get(world.group(area))
    )
    if rule and power in WEST:
        return OrderError(f"The West may not attack {area} while it is neutral.", rule)
    return bar_to_afghanistan(world, power, area)


def bar_to_afghanistan(world: GameWorld, power: str, area: str) -> OrderError | None:
    if (power, area) == (WARSAW, "Afghanistan") and AFGHAN_DEFEAT in world.state.events:
        return OrderError("Warsaw has failed in Afghanistan, and may not attack it again.", "NW-14")
    return None


def may_stage(world: GameWorld, power: str, area: str) -> bool:
    """NW-9 and NW-31."""
    return (power, area) in ((NATO, "Saudi Arabia"), (USA, "Syria")) or (
        (power, area) == (USA, "Japan") and bool(world.enemies(USA))
    )


def new_enemies(world: GameWorld, power: str, victim: str) -> list[str]:
    """Warsaw cannot fight NATO without the USA. China can fight NATO or the USA alone."""
    others = WEST if power == WARSAW and victim in WEST else (victim,)
    return [other for other in others if other in world.data.playing and not world.at_war(power, other)]


def provoked(world: GameWorld, power: str, area: str) -> list[str]:
    """Whom an attack here would bring into the war."""
    enemies = (each for victim in victims(world, power, area) for each in new_enemies(world, power, victim))
    return list(dict.fromkeys(enemies))


def go_to_war(play: Play, world: GameWorld, power: str, others: list[str], rule: str) -> None:
    others = [other for other in others if not world.at_war(power, other)]
    world.state.wars += [war_key(power, other) for other in others]
    world.forget()
    if NATO in others and not world.state.nato_roused:
        world.state.nato_roused = world.state.round
    if others:
        play.say(f"{world.name(power)} is at war with {world.names(others)}.", rule, news="story")


def attack(play: Play, world: GameWorld, power: str, victim: str, rule: str) -> None:
    go_to_war(play, world, power, new_enemies(world, power, victim), rule)
    break_truce(world, power, victim)


def break_truce(world: GameWorld, power: str, victim: str) -> None:
    if {power, victim} == {WARSAW, CHINA} and WAR_OF_WORDS in world.state.events:
        world.state.events.remove(WAR_OF_WORDS)


def _declare_war(play: Play, seat: str, other: str) -> None:
    world = GameWorld.of(play)
    go_to_war(play, world, seat, new_enemies(world, seat, other), "NW-20")
    if {seat, other} == {WARSAW, CHINA}:
        world.first_time(WAR_OF_WORDS)


def call_national_guard(play: Play, world: GameWorld) -> None:
    """NW-29."""
    forces = read_forces(world.data.special.national_guard)
    homes = [area for area in COASTS if world.owner(area) == USA and not world.bar_to_entering(area)]
    if world.in_game(USA) and homes and world.first_time(GUARD):
        for area in homes:
            world.add(area, USA, forces)
            play.say(f"The National Guard is called: {world.describe(forces)} in {area}.", "NW-29")


def landfall(world: GameWorld, move: Move) -> list[Step]:
    """NW-29, for troops that land without a fight. An attack calls the Guard when it is declared."""
    if move.power in WEST or move.attack or world.group(move.destination) not in AMERICAS:
        return []
    return [Landfall(move.destination, bool(move.voyages))] if move.voyages or move.lifts else []


class Landfall(Step, tag="Landfall"):
    area: str
    by_sea: bool

    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        if self.by_sea or any(unit.tag == IN_FLIGHT and unit.cargo for unit in world.at(self.area)):
            call_national_guard(play, world)


def truce_bonus(world: GameWorld, power: str) -> int:
    """NW-13: it takes an attack to end it, and not only a declaration."""
    holds = not world.at_war(CHINA, WARSAW) or WAR_OF_WORDS in world.state.events
    return world.data.truce.china_bonus if power == CHINA and holds else 0


def _at_peace(view: SeatView, args: Args) -> list[Option]:
    world, seat = GameWorld.of(view), view.seat
    return [
        Option(other, world.name(other))
        for other in world.data.playing
        if not (world.allied(seat, other) or world.at_war(seat, other))
        if world.in_game(other) and not (bar_to_nato(world, seat) or bar_to_war(world, seat, other))
    ]


def _no_war(view: SeatView, args: Args, other: str) -> OrderError:
    world = GameWorld.of(view)
    bar = bar_to_nato(world, view.seat) or bar_to_war(world, view.seat, other)
    return bar or OrderError(f"You cannot declare war on {world.name(other)}.")


def _war_preview(view: SeatView, other: str) -> str:
    world = GameWorld.of(view)
    enemies = world.names(new_enemies(world, view.seat, other))
    return f"You will be at war with {enemies} for the rest of the game."


STEPS = (Landfall,)
ORDERS = (
    Order[str](
        verb="declare war",
        aliases=("declare",),
        label="Declare war",
        help="Go to war without attacking land, so that you can fight at sea.",
        rule="NW-20",
        step=(Buying, CombatMoves),
        slots=(
            Pick(
                name="power",
                ask="Declare war on whom?",
                word="on",
                options=_at_peace,
                known=lambda view: map(Option, view.data.playing),
                why_not=_no_war,
            ),
        ),
        resolve=named("power"),
        preview=_war_preview,
        apply=_declare_war,
        weight=0.03,
    ),
)
