"""DX-30: warships in a convoy zone cost their enemies money."""

from collections.abc import Iterator

from whitecell.engine.rules.play import Step
from whitecell.games.deluxe.data import ALLIES, AXIS, BRITAIN
from whitecell.games.deluxe.state import GameWorld, Play
from whitecell.kits.areas.battles.conquest import pay


def raids(world: GameWorld) -> Iterator[tuple[str, str, int]]:
    """Each zone, victim and loss, as things stand."""
    rules = world.data.missions.convoys
    for zone in (zone for zone in rules.zones if zone in world.data.links):
        raiders = {unit.power for unit in world.at(zone) if world.is_warship(unit)}
        for victim in dict.fromkeys(map(world.owner, world.data.links[zone])):
            if any(world.at_war(raider, victim) for raider in raiders):
                yield zone, victim, rules.loss
    if BRITAIN in world.data.playing and all(
        world.side(world.owner(end)) == ALLIES for end in rules.open_ends
    ):
        for zone in rules.open_zones:
            if any(
                world.is_warship(unit) and world.side(unit.power) == AXIS
                for unit in world.foes(BRITAIN, zone)
            ):
                yield zone, BRITAIN, rules.open_loss


class ConvoyRaids(Step, tag="ConvoyRaids"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        for zone, victim, loss in raids(world):
            if paid := pay(world, victim, loss):
                play.say(
                    f"Convoy raids in {zone} cost {world.name(victim)} {paid} IPC.", "DX-30", news="turn"
                )
