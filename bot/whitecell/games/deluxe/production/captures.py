"""What befalls a land's works and its treasury when it is taken: DX-B1, DX-5 and DX-11."""

from whitecell.games.deluxe.data import BUNKER, CHINA, FACTORIES, MINOR
from whitecell.games.deluxe.state import CAPTURED, GameWorld, Play
from whitecell.kits.areas.battles.conquest import pay


def land_taken(play: Play, world: GameWorld, power: str, area: str, former: str) -> None:
    if (factory := world.factory(area)) and factory.kind != MINOR:
        larger, factory.kind = factory.kind, FACTORIES[FACTORIES.index(factory.kind) - 1]
        factory.damage = min(factory.damage, world.most_damage(factory, area))
        play.say(f"The {larger} in {area} becomes a {factory.kind}.", "DX-5")
    if bunker := world.find(area, BUNKER):
        bunker.damage, bunker.marks = world.most_damage(bunker, area), (CAPTURED,)
        play.say(f"The bunker in {area} is a ruin until it is restored.", "DX-11")
    is_capital = (
        former in world.data.playing and former != CHINA and world.data.powers[former].capital == area
    )
    if is_capital and (loot := pay(world, former, world.nation(former).money, power)):
        play.say(f"{world.name(power)} seizes the {loot} IPC of {world.name(former)}.", "DX-B1", news="story")
