"""What the computer thinks things are worth. The unit is a point of a counter's cost."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    shock: float = 0.27
    """The share of a unit's worth that disruption takes."""
    staff: float = 35
    """What an HQ adds to its unit's worth."""
    second_card: float = 0.2
    """The share that it adds for its formation to act twice a turn."""
    eviction: float = 46
    """What standing in an objective adds to an enemy's."""
    caution: float = 0.6
    """What the fire that a unit would stand under costs it."""
    crossfire: float = 0.45
    """The most dangerous enemy's fire counts in full, and each other's by this share."""
    lurking: float = 0.27
    """The share that counts of the shot that an enemy might have after a move."""
    closing: float = 0.4
    """The share that counts of an assault."""
    counting: float = 0
    """How far it goes by the cards that are left, in judging who will fire next. From 0 to 1."""
    distraction: float = 0.3
    """How much less it fears an enemy for each other target that the enemy has."""
    crowding: float = 0.2
    """What sharing a hex costs, since shells strike both units and hits spill from one to the other."""
    desperation: float = 0.35
    """The share of its fear that a unit forgets when every move is needed to take its objective."""
    prudence: float = 3
    """How strongly HQs and loaded transports keep out of the worst danger."""
    gauntlet: float = 2.1
    """What opportunity fire on the way costs."""
    overwatch: float = 0.6
    """What a good field of fire is worth beside a shot now."""
    patience: float = 0.2
    """The extra worth of a field of fire to a unit that keeps its opportunity fire."""
    pull: float = 0.27
    """The share of a unit's worth that a move's progress towards its goal earns."""
    haste: float = 1.5
    """How much stronger that pull grows as time runs out."""
    homing: float = 0.5
    """The share of it that draws a unit to an objective which its side holds."""
    capture: float = 20
    """For standing in an objective that the enemy could otherwise have."""
    last_stand: float = 9
    """How much more objectives matter in a formation's last impulse."""
    focus: float = 1.5
    """An objective that the side can win without seems this many moves farther away."""
    cohesion: float = 9
    """The cost of ending beyond the HQ's range."""
    complacency: float = 0.15
    """A held objective seems this many moves farther away for each hex between it and the enemy."""
    boldness: float = 1
    """What the harm done in an assault is worth beside the harm taken."""
    command: float = 14
    """For each unit that the HQ would have in range."""
    thrift: float = 14
    """The least that an off-board strike must promise while there is time."""
    blinding: float = 0.12
    """The share of an enemy's worth that smoke on it earns, when it is watching an attack."""
    bail: float = 0.35
    """The share of a transport that one enemy must threaten for its rider to get out."""
    dismount: int = 3
    """How near to the enemy riders get out."""
    looks: int = 3
    """How many of the likeliest hexes are worked out in full."""
    foresight: bool = False
    """Whether the HQ is placed for the shots that a unit would have after a move."""
    spotting: float = 0
    """The share that counts, in placing the HQ, of the strikes that it could call. With 0, any are alike."""
    preemption: float = 0
    """The share that is added to an enemy's worth for each of its cards that is still to be drawn."""
    sand_table: bool = False
    """Whether it uses the sand table, for the units that it knows."""


NORMAL = Doctrine()
_BOLD = Doctrine(
    shock=0.35,
    eviction=36,
    capture=34,
    cohesion=2,
    prudence=1.5,
    crowding=0.45,
    lurking=0.45,
    dismount=6,
    staff=27,
    distraction=0.4,
    counting=0.7,
    looks=5,
    foresight=True,
    spotting=1,
    preemption=0.3,
    sand_table=True,
)
HARD_ATTACK = _BOLD._replace(
    caution=0.42, pull=0.38, overwatch=0.88, gauntlet=1.7, boldness=1.1, thrift=21, second_card=0.4, focus=0.9
)
HARD_DEFENCE = _BOLD._replace(
    caution=0.36,
    pull=0.22,
    overwatch=0.7,
    gauntlet=1.9,
    homing=0.3,
    thrift=16,
    patience=0.12,
    last_stand=6,
    desperation=0.25,
)
"""Fitted by self-play, in every scenario but `tutorial` and `river-town`."""
