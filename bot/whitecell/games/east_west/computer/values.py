"""What the computer thinks units, towns and attacks add to the final margin, in political points."""

from collections.abc import Iterable
from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple

from whitecell.games.east_west.data import Outcome
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.victory import is_prize, is_settled
from whitecell.kits.hexes.grid import Hex

LOSS: dict[Outcome, float] = {
    "AE": 1,
    "A2/3R": 0.55,
    "A2": 0.1,
    "A1": 0.05,
    "N": 0,
    "D1": 0.1,
    "D2": 0.15,
    "D2/3R": 0.6,
    "DE": 1,
}
"""The share of its worth that the loser gives up."""
POINT = (0.95, 0.8, 0.6, 0.5)
STRENGTH = (0.12, 0.22, 0.31, 0.37)
"""What a political point and a combat point add to the final margin, by turns left. Fitted to games."""
UNIT = 1
"""What any unit is worth beyond its strength, in combat points."""
STRIKE, MOST_STRIKES = 1.5, 6
"""What a base, an airfield or a launcher is worth for each turn that is left, in combat points."""
UNSETTLED = 0.8
"""The share of a town's point that entering it is worth."""
ENOUGH_ODDS = 3.3
STEPS = 4
"""How many entries the table of `blurred` has between one whole odds ratio and the next."""
BLUR = (0.85, 1, 1.15, 1.3)


class Values:
    def __init__(self, field: Field, towns: float = 1) -> None:
        """`towns` scales what a town is worth."""
        self.field, self.turns_left = field, field.data.turns - field.state.turn
        stage = min(self.turns_left, len(POINT) - 1)
        self.point, self.strength = towns * POINT[stage], STRENGTH[stage]
        columns = field.data.combat.columns
        self.odds = blurred(tuple((each.attack / each.defence, tuple(each.results)) for each in columns))
        self.strike = STRIKE * self.strength

    def units(self, names: Iterable[str]) -> float:
        return self.strength * sum(
            self.field.strength(name) + UNIT
            if self.field.kinds[name].role in ("troops", "partisan")
            else STRIKE * min(self.turns_left, MOST_STRIKES)
            for name in names
        )

    def taking(self, side: Side, hex_: Hex) -> float:
        """Taking a town back also takes the enemy's point away."""
        return self.point * is_prize(self.field, side, hex_) * (1 + (hex_ in self.field.state.markers))

    def entering(self, side: Side, hex_: Hex) -> float:
        return UNSETTLED * self.taking(side, hex_) if self.turns_left else 0

    def scoring(self, side: Side, hex_: Hex) -> float:
        """The town that the side's stack in a hex is about to score."""
        if is_settled(self.field, hex_):
            return self.taking(side, hex_)
        return self.entering(side, hex_) * bool(self.field.troops(hex_))

    def clearing(self, side: Side, hex_: Hex) -> float:
        """Driving the enemy out denies it a town, and may open one."""
        return self.scoring(ENEMY[side], hex_) + self.entering(side, hex_) / 2

    def risk(self, defence: float, worth: float, attack: float) -> float:
        """What an enemy with so much strength at hand can expect to gain from one stack."""
        if attack < defence or not defence:
            return 0
        used = min(attack, ENOUGH_ODDS * defence)
        lost, slain, _ = self.odds[min(int(STEPS * (attack + used) / 2 / defence), len(self.odds) - 1)]
        return max(0, slain * worth - lost * used * self.strength)


class Chances(NamedTuple):
    """The shares of their worth that attackers and defenders lose, and the chance that the hex is emptied."""

    lost: float
    slain: float
    cleared: float


@cache
def chances(results: tuple[Outcome, ...]) -> Chances:
    return Chances(
        fmean(LOSS[each] * (each[0] == "A") for each in results),
        fmean(LOSS[each] * (each[0] == "D") for each in results),
        fmean(each[0] == "D" for each in results),
    )


@lru_cache(maxsize=8)
def blurred(columns: tuple[tuple[float, tuple[Outcome, ...]], ...]) -> list[Chances]:
    """The chances of next turn's attack, indexed by `STEPS` times its odds.

    Each is averaged over nearby odds, since strikes and air support will have shifted them by then.
    """

    def at(odds: float) -> Chances:
        return chances([columns[0][1], *(results for least, results in columns if odds >= least)][-1])

    return [
        Chances(*map(fmean, zip(*(at(step / STEPS * blur) for blur in BLUR), strict=True)))
        for step in range(round(STEPS * columns[-1][0]) + 1)
    ]
