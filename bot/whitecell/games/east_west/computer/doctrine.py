"""What the computer thinks things are worth."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    point: float = 4.0
    """What a political point is worth to a strike, in combat points."""
    first_hit: float = 0.3
    """The share of that point earned by damaging a town while there is time to finish it."""
    crowding: float = 0.75
    """How much less a target is worth for each strike already aimed at it."""
    town_attack: float = 4.5
    """Worth of pushing the enemy out of a town, in combat points."""
    town_move: float = 2.0
    """Worth of ending a move in a town that can be scored, in hexes of progress."""
    caution: float = 8.0
    """How many hexes of progress it would give up to keep a unit from being overrun."""
    harvest_turns: int = 1
    """With this many turns left, towns matter more than the enemy's army."""
    safe_odds: float = 3
    """A lone unit takes a town only if the enemy could not bring these odds against it."""
    least_odds: float = 1
    enough_odds: float = 6
    hopeless_odds: float = 6
    """Odds against a stack at which it counts as lost."""
    self_regard: float = 1
    """What its own strength is worth beside the enemy's."""
    thrift: float = 0.6
    """How strongly it prefers attacks that tie up few units."""
    cohesion: float = 0
    """Worth of ending a move in a stack, in hexes of progress."""
    installation: float = 0.9
    """What a step of a base, airfield or launcher is worth for each turn that is left."""
    claimed: float = 5
    """How much farther a goal seems for each unit that is already bound for it."""
    rally: float = 0.2
    """A unit bound for an enemy counts as this share of one bound for a town, as an attack takes several."""
    upper_hand: float = 1.8
    """With this ratio of strength, it turns from the enemy's army to the towns."""


NORMAL = Doctrine()
HARD = Doctrine(
    point=2,
    town_attack=2,
    caution=2.5,
    harvest_turns=5,
    safe_odds=6,
    cohesion=1.2,
    claimed=8,
    rally=0.3,
    upper_hand=4,
)
"""Goes for towns sooner and keeps together more. By itself it is no stronger than `NORMAL`."""
