"""What a benchmark returns, and how it is shown."""

import math
from dataclasses import dataclass, field

from whitecell.engine.registry import installed_games

Z_95 = 1.96


@dataclass
class Row:
    measure: str
    value: float
    unit: str = ""
    baseline: float | None = None
    """Measured in the same run. With one, the target is on the ratio."""
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""
    ratio: float | None = field(init=False)
    met: bool | None = field(init=False)

    def __post_init__(self):
        self.ratio = self.value / self.baseline if self.baseline else None
        judged = self.value if self.ratio is None else self.ratio
        aimed = (self.at_most, self.at_least) != (None, None)
        self.met = (self.at_least or 0) <= judged <= (self.at_most or math.inf) if aimed else None

    def cells(self):
        sign, bound = ("<=", self.at_most) if self.at_least is None else (">=", self.at_least)
        return [
            self.measure,
            f"{_number(self.value)} {self.unit}",
            "" if self.baseline is None else f"{_number(self.baseline)} {self.unit}",
            "" if self.ratio is None else f"{self.ratio:.2f}x",
            "" if bound is None else f"{sign} {bound:g}{'x' * bool(self.ratio)}",
            {True: "met", False: "MISSED", None: ""}[self.met],
            self.note,
        ]


def _number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def table(rows):
    lines = [["measure", "value", "baseline", "ratio", "target", "", ""], *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def wilson(wins, games):
    """The 95% confidence interval of a share."""
    share, spread = wins / games, Z_95**2 / games
    middle = (share + spread / 2) / (1 + spread)
    half = Z_95 * math.sqrt(share * (1 - share) / games + spread / games / 4) / (1 + spread)
    return middle - half, middle + half


def chosen_games(options):
    return [game for game in installed_games() if not options.game or game.id in options.game]
