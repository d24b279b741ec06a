"""The ways that a piece can go: to each hex the cheapest, and any dearer one that draws less fire."""

import heapq
from typing import NamedTuple

from whitecell.games.waw85.computer.sand_table import harm
from whitecell.games.waw85.computer.sand_table.table import ALOFT, NONE, Piece, Table
from whitecell.games.waw85.field import STACKING
from whitecell.games.waw85.movement.costs import POINT, SWIM

MINE_LOSS, MINE_STOP = 0.22, 0.5
SAFER = 0.01
"""The loss that a detour must save."""
CAPTURE = 0.05
"""The loss that a detour through an objective is worth looking at for."""
BITS = 62
"""Of a machine's word."""


class Way(NamedTuple):
    hex: int
    previous: int
    """The way that this one lengthens."""
    spent: int
    swum: bool
    loss: float
    """From fire within printed range, and from mines."""
    long_loss: float
    """From the worst shot beyond it, which standing orders may withhold."""
    arrives: float
    drawn: int
    """A bit for each enemy that has fired, and is done."""
    shots: int
    passes: int
    """A bit for each objective that it takes on the way."""
    drawback: float
    """Its loss, less something for each of those."""


def nowhere(hex_: int) -> Way:
    return Way(hex_, NONE, 0, False, 0.0, 0.0, 1.0, 0, 0, 0, 0.0)


def ways(table: Table, piece: Piece) -> list[Way]:
    """The first is to stay where it is. A rider's are the hexes that it can get out in."""
    ground, riding = table.ground, piece.carrier != NONE
    filled, safest = crowds(table, piece), [9.0] * len(ground.levels)
    found = [nowhere(piece.hex)]
    queue = [(POINT, 0.0, piece.hex, 0, False)]
    if not riding:
        queue.pop()
        safest[piece.hex] = 0.0
    for cost, there, swims in _steps(table, piece, found[0], filled, safest):
        if not (riding and swims):
            heapq.heappush(queue, (cost, 0.0, there, 0, swims))
    while queue:
        spent, drawback, hex_, previous, swum = heapq.heappop(queue)
        if drawback > safest[hex_] - SAFER or filled[hex_] >= STACKING:
            continue
        safest[hex_] = drawback
        way = _enter(table, piece, found[previous], previous, hex_, spent, swum)
        found.append(way)
        if not (riding or swum or _must_stop(table, piece, found[previous].hex, hex_)):
            for cost, there, _ in _steps(table, piece, way, filled, safest):
                heapq.heappush(queue, (cost, way.drawback, there, len(found) - 1, False))
    return found


def crowds(table: Table, piece: Piece) -> list[int]:
    """An enemy fills a hex."""
    filled = [0] * len(table.ground.levels)
    for other in table.pieces:
        if other.present and other.number != piece.number and other.target != ALOFT:
            filled[other.hex] += 1 if other.side == piece.side else STACKING
    return filled


def _steps(
    table: Table, piece: Piece, way: Way, filled: list[int], safest: list[float]
) -> list[tuple[int, int, bool]]:
    ground, steps = table.ground, []
    budget = piece.mp * POINT if piece.carrier == NONE else SWIM
    for side in range(6):
        there, cost = ground.neighbours[way.hex][side], ground.costs[piece.gait][way.hex][side]
        swims = cost == SWIM
        spent = way.spent + (budget if swims else cost)
        if not cost or not 0 < spent <= budget or filled[there] >= STACKING:
            continue
        if way.drawback <= safest[there] - SAFER and not (
            piece.disrupted and _shaken(table, piece, way.hex, there)
        ):
            steps.append((spent, there, swims))
    return steps


def _shaken(table: Table, piece: Piece, here: int, there: int) -> bool:
    """W85-10.8."""
    ground = table.ground
    for foe in table.pieces:
        if foe.present and foe.side != piece.side:
            before, after = ground.spans[foe.hex][here], ground.spans[foe.hex][there]
            if min(before, after) <= 1 or (after < before and ground.sight[foe.hex][here]):
                return True
    return False


def _must_stop(table: Table, piece: Piece, before: int, hex_: int) -> bool:
    if table.ground.mined[piece.side][hex_] == 1:
        return True
    return piece.disrupted and _seen(table, piece, hex_) and not _seen(table, piece, before)


def _seen(table: Table, piece: Piece, hex_: int) -> bool:
    seen = False
    for foe in table.pieces:
        seen |= foe.present and foe.side != piece.side and table.ground.sight[foe.hex][hex_]
    return seen


def printed_range(firer: Piece, target: Piece) -> int:
    return max(
        min(firer.ap.range, firer.ap.reach[target.target]),
        min(firer.he.range, firer.he.reach[target.target]),
        min(firer.support.range, firer.support.reach[target.target]),
    )


def is_watching(foe: Piece, piece: Piece) -> bool:
    return foe.present and foe.side != piece.side and not (foe.done or foe.disrupted)


def _enter(table: Table, piece: Piece, way: Way, previous: int, hex_: int, spent: int, swum: bool) -> Way:
    """W85-10.11: one enemy fires in each hex, and each enemy once."""
    ground, worst, firer, long_loss = table.ground, harm.NO_HARM, 0, way.long_loss
    shelter = harm.shelter_in(ground, piece, hex_, False)
    for foe in table.pieces:
        bit = 1 << foe.number % BITS
        if is_watching(foe, piece) and not way.drawn & bit and ground.sight[foe.hex][hex_]:
            span = ground.spans[foe.hex][hex_]
            shot = harm.shot(foe, piece, span, harm.HALT, shelter)
            if span > printed_range(foe, piece):
                long_loss = max(long_loss, shot.loss)
            elif shot.loss > worst.loss:
                worst, firer = shot, bit
    mined, passes = ground.mined[piece.side][hex_], way.passes
    for number in range(min(BITS, len(table.objectives)) * piece.holds_ground):
        objective = table.objectives[number]
        passes |= int(objective.hex == hex_ and objective.control != piece.side) << number
    loss = way.arrives * (worst.loss + MINE_LOSS * mined)
    return Way(
        hex_,
        previous,
        spent,
        swum,
        way.loss + loss,
        long_loss,
        way.arrives * (1 - worst.hit) * (1 - MINE_STOP * mined),
        way.drawn | firer,
        way.shots + (firer > 0),
        passes,
        way.drawback + loss - CAPTURE * (passes != way.passes),
    )


def gone(piece: Piece, way: Way) -> int:
    """As a shot from its end counts it."""
    if way.previous == NONE:
        return harm.HALT
    return harm.HALF_MOVE if way.spent <= piece.mp // 2 * POINT else harm.FULL_MOVE
