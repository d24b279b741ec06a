"""NW-B8: bombing runs against factories."""

from whitecell.engine.rules.play import Step
from whitecell.games.nato_warsaw.data import FLAK_HITS_ON, TOPICS
from whitecell.games.nato_warsaw.state import STEALTH, GameWorld, Play
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.attacks import raids
from whitecell.kits.areas.battles.conquest import destroy, loss_report, pay
from whitecell.kits.areas.battles.narration import dice_text, roller
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.orders import raid_orders
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import World


class BombingRuns(Step, tag="BombingRuns"):
    def run(self, play: Play) -> None:
        world = GameWorld.of(play)
        for area, bombers in raids(world).items():
            _bomb(play, world, area, bombers)


def _dice(world: GameWorld, bomber: Unit) -> int:
    return world.data.technology.heavy_bomber_dice if world.knows(bomber.power, "heavy bombers") else 1


def face_flak(
    play: Play, world: GameWorld, area: str, bombers: list[Unit], why: list[str]
) -> tuple[list[Unit], list[str]]:
    """Returns the bombers that come through, and the sentences that tell of it. It adds to `why`."""
    exposed = [unit for unit in bombers if world.has(area, "flak") and STEALTH not in unit.marks]
    flak = [roller(play, world)(world.owner(area), "AA") for _ in exposed]
    downed = [unit for unit, die in zip(exposed, flak, strict=True) if die <= FLAK_HITS_ON]
    told = [f"AA ≤{FLAK_HITS_ON} {dice_text(flak)} downs {len(downed)}."] * bool(flak)
    why += [chances.of_hits("AA", [FLAK_HITS_ON] * len(flak), len(downed))] * bool(flak)
    destroy(play, world, area, downed)
    for unit in bombers:
        unit.fought = True
    return [unit for unit in bombers if unit not in downed], told + loss_report(world, downed)


def _bomb(play: Play, world: GameWorld, area: str, bombers: list[Unit]) -> None:
    power, victim = world.state.mover, world.owner(area)
    why: list[str] = []
    left, told = face_flak(play, world, area, bombers, why)
    dice = [play.dice.roll(power, "bombs") for unit in left for _ in range(_dice(world, unit))]
    if dice and victim in world.data.playing:
        why.append(chances.of_sum(dice))
        told.append(
            f"The bombs {dice_text(dice)} cost {world.name(victim)} {pay(world, victim, sum(dice))} IPC."
        )
    play.say(" ".join([f"Bombing run on {area}.", *told]), "NW-B8", why="\n".join(why))


def _forecast(world: World, move: Move, losses: str) -> list[str]:
    average = 3.5 * _dice(GameWorld.of(world), move.units[0])
    flak = " The AA fires at each first." * world.has(move.destination, "flak")
    return [f"Each bomber costs the enemy {average:g} IPC on average.{flak}"]


ORDERS = raid_orders(TOPICS, _forecast)
