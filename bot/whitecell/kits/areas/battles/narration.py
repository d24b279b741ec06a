"""Battles in few words, with every die shown."""

from collections.abc import Sequence

from whitecell.engine.names import counted
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.combat import Combat, Roller, Shots, fight_out
from whitecell.kits.areas.data import NEUTRAL
from whitecell.kits.areas.situation import AreaPlay, by_power
from whitecell.kits.areas.world import World

SPACED_DICE = 12


def dice_text(dice: Sequence[int]) -> str:
    return f"[{(' ' * (len(dice) <= SPACED_DICE)).join(map(str, sorted(dice)))}]"


def _shots_text(shots: Shots) -> str:
    why = f" ({shots.why})" if shots.why else ""
    return f"{shots.kind} ≤{shots.hit}{why} {dice_text(shots.dice)}"


def roller(play: AreaPlay, world: World) -> Roller:
    """A neutral's dice belong to no seat."""
    return lambda power, purpose: play.dice.roll(power if power in world.data.playing else None, purpose)


def volleys(sides: Sequence[str], shots: Sequence[Shots]) -> list[str]:
    """`Warsaw: infantry ≤1 [1 4 5], tank ≤3 [2 6], 2 hits.`"""
    told = []
    for side, name in enumerate(sides):
        if own := [each for each in shots if each.side == side]:
            dice = ", ".join(map(_shots_text, own))
            told.append(f"{name}: {dice}, {counted(sum(each.hits for each in own), 'hit')}.")
    return told


def fight_aloud(play: AreaPlay, world: World, combat: Combat, sides: Sequence[str], rule: str) -> None:
    """A battle to the end, in which nobody has a choice. The caller takes the dead off the board."""
    for shots, lost in fight_out(combat, roller(play, world)):
        losses = [
            f"{name if power == NEUTRAL else world.name(power)} loses {world.describe(own)}."
            for name, gone in zip(sides, lost, strict=True)
            for power, own in by_power(gone).items()
        ]
        if shots:
            told = [f"Round {combat.round}.", *volleys(sides, shots), " ".join(losses)]
            play.say("\n".join(filter(None, told)), rule, why="\n".join(chances.of_volleys(sides, shots)))
