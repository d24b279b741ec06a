"""What the computer thinks things are worth. The unit is a point of a counter's cost."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    aggression: float = 1.0
    """What harm to the enemy is worth."""
    caution: float = 0.55
    """What the fire that a unit would stand under costs it."""
    crossfire: float = 0.35
    """The most dangerous enemy's fire counts in full, and each other's by this share."""
    lurking: float = 0.2
    """The share of its threat that an enemy out of sight still poses."""
    gauntlet: float = 0.6
    """What opportunity fire on the way costs."""
    overwatch: float = 0.35
    """What a good field of fire is worth beside a shot now."""
    patience: float = 0.25
    """The extra worth of a field of fire to a unit that keeps its opportunity fire."""
    pull: float = 0.3
    """The share of a unit's worth that a move's progress towards its goal earns."""
    haste: float = 3.0
    """How much stronger that pull grows as time runs out."""
    capture: float = 45
    """For standing in an objective that the enemy could otherwise have."""
    last_stand: float = 3.0
    """How much more objectives matter in the last turn."""
    cohesion: float = 5
    """The cost of ending beyond the HQ's range."""
    complacency: float = 0.15
    """A held objective seems this many moves farther away for each hex between it and the enemy."""
    thrift: float = 14
    """The least that an off-board strike must promise while there is time."""
    dismount: int = 3
    """How near to the enemy riders get out."""


NORMAL = Doctrine()
HARD = Doctrine(
    aggression=0.54,
    caution=0.24,
    crossfire=0.37,
    lurking=0.1,
    gauntlet=1.36,
    overwatch=0.31,
    patience=0.18,
    pull=0.19,
    haste=1.7,
    capture=14,
    last_stand=5,
    cohesion=4.5,
)
"""Fitted to the results of games against `NORMAL`, played with random values."""
