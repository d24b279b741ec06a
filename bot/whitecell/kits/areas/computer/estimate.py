"""A battle's result in microseconds, by Lanchester's square law. The computer weighs thousands a turn."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

STEEPNESS, LEAST_STEEPNESS = 1.25, 0.35
"""How fast the chance follows the ratio of strength. Fitted to exact odds."""
OVERKILL = 1 / 8
"""The loser's last round of fire is not cut short, which costs the winner most of a round of hits more."""


class Piece(NamedTuple):
    """Pieces sort into their order of loss."""

    cost: float
    hit: float
    layer: str


Force = Mapping[Piece, float]
"""So many of each. A part of a piece stands for a chance of it."""


def joined(forces: Iterable[Force], share: float = 1) -> dict[Piece, float]:
    total: dict[Piece, float] = {}
    for force in forces:
        for piece, count in force.items():
            total[piece] = total.get(piece, 0) + count * share
    return total


def worth(force: Force) -> float:
    return sum([piece.cost * count for piece, count in force.items()])


class Side:
    """A force, added up. Its strength is its fire, summed over each loss that it can take."""

    __slots__ = ("count", "cover", "fire", "layers", "strength", "tiers", "worth")

    def __init__(self, force: Force) -> None:
        self.tiers = sorted([tier for tier in force.items() if tier[1] > 1e-6], reverse=True)
        """The last to be lost first."""
        self.layers = {piece.layer for piece, _ in self.tiers}
        strength = fire = total = cost = 0.0
        cover = None
        for piece, count in self.tiers:
            if cover is None and piece.layer == "land":
                cover = strength
            strength += count * (fire + piece.hit * (count + 1) / 2)
            fire, total, cost = fire + piece.hit * count, total + count, cost + piece.cost * count
        self.strength, self.fire, self.count, self.worth = strength, fire, total, cost
        self.cover = cover
        """The strength that is left when its last land unit falls."""

    def left_with(self, strength: float) -> float:
        """How many pieces have that strength."""
        fire = total = 0.0
        for piece, count in self.tiers:
            whole = count * (fire + piece.hit * (count + 1) / 2)
            if whole > strength:
                slope = fire + piece.hit / 2
                return total + 2 * strength / (slope + math.sqrt(slope**2 + 2 * piece.hit * strength))
            strength, fire, total = strength - whole, fire + piece.hit * count, total + count
        return total

    def last(self, number: float) -> dict[Piece, float]:
        kept = {}
        for piece, count in self.tiers:
            if number <= 0:
                break
            kept[piece], number = min(count, number), number - count
        return kept

    def without(self, layer: str) -> "Side":
        return Side({piece: count for piece, count in self.tiers if piece.layer != layer})


class Outcome(NamedTuple):
    wins: float
    takes: float
    """The chance that the attacker wins with a land unit left."""
    attacker_loss: float
    defender_loss: float
    survivors: Force
    """The attackers that are left if they win."""


def fight(attacker: Side, defender: Side) -> Outcome:
    if attacker.layers == {"air"} and "submarine" in defender.layers:
        defender = defender.without("submarine")
    elif defender.layers == {"submarine"} and "air" in attacker.layers:
        attacker = attacker.without("air")
    own, other = attacker.strength, defender.strength
    if not own:
        return Outcome(0, 0, attacker.worth * bool(other), 0, {})
    if not other:
        return Outcome(1, attacker.cover is not None, 0, defender.worth, dict(attacker.tiers))
    steepness = LEAST_STEEPNESS + STEEPNESS * math.sqrt((attacker.count + defender.count) / 2)
    lead = max(-20.0, min(20.0, steepness * math.log(own / other)))
    wins = 1 / (1 + math.exp(-lead))
    takes = 0 if attacker.cover is None else 1 / (1 + ((other + attacker.cover) / own) ** min(steepness, 30))
    # The margin of strength is logistic, so a softplus gives its mean where it is positive.
    spread = (own - other) / lead if abs(lead) > 1e-6 else own / steepness
    survivors = _left(attacker, defender, spread * math.log1p(math.exp(lead)) / wins)
    holdouts = _left(defender, attacker, spread * math.log1p(math.exp(-lead)) / (1 - wins))
    return Outcome(
        wins,
        takes,
        attacker.worth - wins * worth(survivors),
        defender.worth - (1 - wins) * worth(holdouts),
        survivors,
    )


def _left(winner: Side, loser: Side, margin: float) -> Force:
    left = winner.left_with(margin)
    return winner.last(max(min(1, left), left - OVERKILL * loser.fire * left / winner.count))
