"""What the computer thinks things are worth. The unit is a point of a counter's cost."""

from typing import NamedTuple

from whitecell.games.waw85.state import SeatView


class Doctrine(NamedTuple):
    shock: float = 0.35
    """The share of a unit's worth that disruption takes."""
    staff: float = 27
    """What an HQ adds to its unit's worth."""
    second_card: float = 0.4
    """The share that it adds for its formation to act twice a turn."""
    eviction: float = 36
    """What standing in an objective adds to an enemy's."""
    caution: float = 0.5
    """What the fire that a unit would stand under costs it."""
    crossfire: float = 0.45
    """The most dangerous enemy's fire counts in full, and each other's by this share."""
    lurking: float = 0.45
    """The share that counts of the shot that an enemy might have after a move."""
    closing: float = 0.4
    """The share that counts of an assault."""
    counting: float = 0.7
    """How far it goes by the cards that are left, in judging who will fire next. From 0 to 1."""
    distraction: float = 0.4
    """How much less it fears an enemy for each other target that the enemy has."""
    crowding: float = 0.45
    """What sharing a hex costs, since shells strike both units and hits spill from one to the other."""
    desperation: float = 0.35
    """The share of its fear that a unit forgets when every move is needed to take its objective."""
    prudence: float = 3
    """How strongly HQs and loaded transports keep out of the worst danger."""
    dread: float = 0.65
    """The share of itself that any other unit will risk to one attack, while it has time to spare."""
    gauntlet: float = 4.5
    """What opportunity fire on the way costs."""
    overwatch: float = 0.88
    """What a good field of fire is worth beside a shot now."""
    patience: float = 0.2
    """The extra worth of a field of fire to a unit that keeps its opportunity fire."""
    pull: float = 0.45
    """The share of a unit's worth that a move's progress towards its goal earns."""
    haste: float = 1.2
    """How much stronger that pull grows as time runs out."""
    homing: float = 0.5
    """The share of it that draws a unit to an objective which its side holds."""
    capture: float = 34
    """For standing in an objective that the enemy could otherwise have."""
    last_stand: float = 9
    """How much more objectives matter in a formation's last impulse."""
    focus: float = 0.9
    """An objective that the side can win without seems this many moves farther away."""
    cohesion: float = 2
    """The cost of ending beyond the HQ's range."""
    complacency: float = 0.15
    """A held objective seems this many moves farther away for each hex between it and the enemy."""
    boldness: float = 1.1
    """What the harm done in an assault is worth beside the harm taken."""
    command: float = 14
    """For each unit that the HQ would have in range."""
    thrift: float = 21
    """The least that an off-board strike must promise while there is time."""
    blinding: float = 0.12
    """The share of an enemy's worth that smoke on it earns, when it is watching an attack."""
    bail: float = 0.35
    """The share of a transport that one enemy must threaten for its rider to get out."""
    dismount: int = 6
    """How near to the enemy riders get out."""
    looks: int = 5
    """How many of the likeliest hexes are worked out in full."""
    preemption: float = 0.3
    """The share that is added to an enemy's worth for each of its cards that is still to be drawn."""
    thorough: bool = False
    """Whether it takes all its units and its HQ to the sand table, and not only its light vehicles."""


ATTACK = Doctrine()
DEFENCE = Doctrine(
    caution=0.43,
    pull=0.25,
    overwatch=0.7,
    homing=0.3,
    thrift=16,
    patience=0.12,
    last_stand=6,
    desperation=0.25,
    boldness=1,
    second_card=0.2,
    focus=1.5,
)
"""Both were fitted by self-play, in every scenario but `tutorial` and `river-town`."""


def doctrine_of(view: SeatView, thorough: bool = False) -> Doctrine:
    return (ATTACK if view.seat == view.state.attacker else DEFENCE)._replace(thorough=thorough)
