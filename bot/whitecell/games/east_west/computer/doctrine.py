"""How the computer weighs one thing against another. `values` has what each is worth."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    towns: float = 0.85
    """Scales what a town is worth."""
    first_hit: float = 0.25
    """The share of a point earned by damaging a town while there is time to finish it."""
    installation: float = 0.8
    """What a base, an airfield or a launcher is worth to a strike for each turn left, in combat points."""
    scruple: float = 1.2
    """Scales the fine for a first use of NBC."""
    pull: float = 0.43
    """The worth of each movement point of progress, in combat points."""
    caution: float = 1.15
    """The weight of the enemy's next attacks."""
    daring: float = 0.55
    """The share of that weight when it moves second, and so may well move again before the enemy."""
    focus: float = 0.6
    """The share of the enemy's strength in reach of a stack that it expects to be sent against it."""
    reprisal: float = 0.22
    """How much the risk where attackers will stand counts against an attack."""
    cohesion: float = 0.4
    """How surely a unit expects those near it to follow it into a hex."""
    harvest_turns: float = 2
    """With this many turns left, towns matter more than the enemy's army."""
    upper_hand: float = 2.2
    """So they do with this ratio of strength."""
    gleaner: float = 2.5
    """And always for a unit that is no stronger than this."""
    enough_odds: float = 7
    self_regard: float = 1.1
    """What its own strength is worth beside the enemy's."""
    thrift: float = 0.45
    """How strongly it prefers attacks that tie up few units."""
    claimed: float = 6.5
    """How much farther a goal seems for each unit that is already bound for it."""
    rally: float = 0.27
    """A unit bound for an enemy counts as this share of one bound for a town, as an attack takes several."""
    bides: bool = False
    """Whether it puts off breaking a code until that does most good."""


NORMAL = Doctrine()
HARD = Doctrine(bides=True)
