"""What an attack sets off: wars, the National Guard, and the neutrals' answers."""

from whitecell.games.nato_warsaw import politics
from whitecell.games.nato_warsaw.data import AMERICAS, USA, WARSAW, WEST
from whitecell.games.nato_warsaw.powers import opening
from whitecell.games.nato_warsaw.state import GameWorld, Play
from whitecell.games.nato_warsaw.territories import neutrals
from whitecell.kits.areas.battles.muster import landing_troops
from whitecell.kits.areas.state import with_cargo


def attack_declared(world: GameWorld, play: Play, power: str, area: str) -> None:
    force = [*with_cargo(world.at(area)), *landing_troops(world, area)]
    troops = any(unit.power == power and world.domain(unit) == "land" for unit in force)
    if opening.is_opening(world) and area in opening.targets(world):
        world.first_time(opening.OPENED)
    if troops and power not in WEST and world.group(area) in AMERICAS:
        politics.call_national_guard(play, world)
    if neutrals.is_neutral_japan(world, area):
        neutrals.japan_attacked(play, world, power)
    elif troops and neutrals.rolls_into_iraq(world, power, area):
        neutrals.roll_in(play, world)
    elif not _starts_no_war(world, power, area) and not (
        world.group(area) == "japan" and world.at_war(power, USA)
    ):
        rule = "NW-13" if world.owner(area) not in WEST else "NW-14" if power == WARSAW else "NW-20"
        for victim in politics.victims(world, power, area):
            politics.attack(play, world, power, victim, rule)


def consequences(world: GameWorld, power: str, area: str) -> list[str]:
    lines = list(filter(None, [neutrals.consequence(world, power, area)]))
    if not _starts_no_war(world, power, area) and (enemies := politics.provoked(world, power, area)):
        lines.append(f"This means war with {world.names(enemies)}.")
    if (power, area) == (WARSAW, "Afghanistan") and not world.owner(area):
        lines.append("Taking it means war with the West. After a failure you may never attack it again.")
    if power not in WEST and world.group(area) in AMERICAS and politics.GUARD not in world.state.events:
        lines.append("Troops here call up the National Guard on both US coasts, before the battle.")
    if area == "Finland" and opening.is_opening(world):
        lines.append(f"Each Finnish hit kills {world.data.opening.finnish_kills}.")
    return lines


def _starts_no_war(world: GameWorld, power: str, area: str) -> bool:
    return opening.keeps_the_peace(world, area) or politics.is_answer_on_cuba(world, power, area)
