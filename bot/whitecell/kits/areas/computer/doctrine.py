"""The computer's parameters. The `hard` player tries several sets."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    good_odds: float = 0.7
    """The least chance at which it attacks, unless the game is at stake."""
    poor_odds: int = 30
    """The percentage at which it retreats."""
    turns_held: float = 4
    """What land is worth, in turns of its income."""
    fear: float = 0.45
    """The weight of what the enemy's reply would cost. One army threatens several places, and attacks one."""
    air_share: float = 0.7
    """Aircraft threaten many places at once, so only this share counts against land that decides nothing."""
    coalition: float = 0.5
    """Enemy powers attack one at a time, so only this share of the weaker ones' units counts."""
    alarm: float = 0.7
    """The chance of losing a landmark or a factory above which distant forces turn back for it."""
    daring: float = 1
    """What that is divided by, in choosing attacks."""
    thrift: float = 0.04
    """What a unit must add to an attack, as a share of its price, while others might need it."""
    haste: float = 0.14
    """What a step towards the aim is worth, as a share of a unit's price."""
    reserve: int = 12
    """The IPC that it keeps for units, in a game that has other things to spend on."""
    least_strike: float = 45
    """What a weapon that is used up must gain, in IPC, after the enemy's answer."""
    spared: tuple[str, ...] = ()
    """Where it does not attack."""
    watched: tuple[str, ...] = ()
    """Where it is sure that the enemy will strike if that pays."""


NORMAL = Doctrine()
