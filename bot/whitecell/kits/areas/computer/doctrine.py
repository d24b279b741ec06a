"""The computer's parameters. The `hard` player tries several sets."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    enough: float = 2.6
    """The ratio of strength, as units times pips, at which it sends no more into an attack."""
    hopeless: float = 1.1
    """Under this ratio it does not work out the odds."""
    good_odds: float = 0.7
    poor_odds: int = 30
    """The percentage at which it retreats."""
    turns_held: float = 3
    """What land is worth, in turns of its income."""
    landmark: float = 40
    """What a capital or a victory city is worth, in IPC."""
    garrison: int = 3
    """The least that it keeps in its capital."""
    wariness: float = 1
    """The defenders that it keeps in its capital for each enemy in reach."""
    watch: int = 2
    """The least that it keeps in any other landmark."""
    outposts: float = 0
    """As `wariness`, for those."""
    air_cover: bool = False
    """Whether its aircraft defend the landmark that is in most danger."""
    fear: float = 0
    """The weight of what the enemy's reply would cost. At 0, troops march without looking ahead."""
    mix: tuple[str, ...] = ("bodies", "punch", "bodies")
    """The land units that it buys, over and over."""


NORMAL = Doctrine()
