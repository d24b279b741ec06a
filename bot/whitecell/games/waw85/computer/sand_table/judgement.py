"""The weights of the terms, which two small networks read from the situation, and the sum that they give."""

from collections.abc import Sequence
from typing import NamedTuple

from whitecell.games.waw85.computer.sand_table.choices import Choice, approach
from whitecell.games.waw85.computer.sand_table.table import Piece, Table
from whitecell.games.waw85.computer.sand_table.terms import Danger, Going, Post

POST = len(Danger._fields)
GOING = POST + len(Post._fields)
BLOW = GOING + len(Going._fields)
"""Where each group's weights begin."""


class Network(NamedTuple):
    """Each row holds one unit's weights, and then its bias."""

    hidden: Sequence[Sequence[float]]
    output: Sequence[Sequence[float]]


def answer(network: Network, inputs: Sequence[float]) -> list[float]:
    hidden = [max(0.0, row[len(inputs)] + weighed(row, 0, inputs)) for row in network.hidden]
    return [row[len(hidden)] + weighed(row, 0, hidden) for row in network.output]


def weighed(weights: Sequence[float], first: int, terms: Sequence[float]) -> float:
    total = 0.0
    for place in range(len(terms)):
        total += weights[first + place] * terms[place]
    return total


def merit(table: Table, piece: Piece, choice: Choice, weights: list[float], aims: list[list[float]]) -> float:
    """`aims` are the weights of each objective's `Approach`."""
    total = weighed(weights, 0, choice.danger) + weighed(weights, POST, choice.post)
    total += weighed(weights, GOING, choice.going) + weighed(weights, BLOW, choice.blow)
    for number in range(len(aims)):
        total += weighed(aims[number], 0, approach(table, piece, choice, number))
    return total
