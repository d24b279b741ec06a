"""Where the HQ does most: for its unit's action, its rally, the others' orders and the artillery."""

from typing import NamedTuple

from whitecell.games.waw85.computer.sand_table import harm, judgement, reckoning, situation, ways
from whitecell.games.waw85.computer.sand_table.choices import choices
from whitecell.games.waw85.computer.sand_table.judgement import Network
from whitecell.games.waw85.computer.sand_table.table import NONE, Piece, Table
from whitecell.games.waw85.computer.sand_table.terms import Blow
from whitecell.games.waw85.concepts.morale import chance_of

HARM, LASTING = (judgement.BLOW + Blow._fields.index(name) for name in ("harm", "lasting"))
SPOTTING = 0.5
"""The share of a strike that counts, since one that is not called is kept."""
LEAST_GAIN = 1.0
"""Of an order, to a unit that seems to have nothing to do. The others' moves may give it something."""


class Prospects(NamedTuple):
    """In merit, beside doing nothing."""

    alone: float
    with_hq: float
    a_tank: float
    """The merit of a unit of worth."""


class Help(NamedTuple):
    fire: float
    rally: float
    command: float
    spotting: float


def helps(table: Table, formation: int, tactics: Network, aims: Network) -> list[tuple[int, Help]]:
    """For each piece that the HQ could join. It is left with none."""
    members = [each.number for each in table.pieces if each.formation == formation and each.present]
    for number in members:
        table.pieces[number].hq = 0
    prospects = [_prospects(table, table.pieces[number], tactics, aims) for number in members]
    card, found = table.formations[formation], []
    for place, number in enumerate(members):
        piece, (alone, with_hq, a_tank) = table.pieces[number], prospects[place]
        command = 0.0
        for at, mate in enumerate(members):
            other = table.pieces[mate]
            if table.ground.spans[piece.hex][other.hex] <= card.range and not (other.recon or other.leader):
                command += (1 - chance_of(card.morale)) * max(LEAST_GAIN, prospects[at].alone)
        able, unaided = (
            (chance_of(card.morale + card.hq), chance_of(card.morale)) if piece.disrupted else (1.0, 1.0)
        )
        rally = (able - unaided) * (1 - reckoning.DISRUPTED) * piece.worth * a_tank
        spotting = able * SPOTTING * a_tank * _best_strike(table, piece)
        found.append((number, Help(able * with_hq - unaided * alone, rally, command, spotting)))
    return found


def _prospects(table: Table, piece: Piece, tactics: Network, aims: Network) -> Prospects:
    """As if it had rallied. Both cases are judged by the same weights, so that their merits compare."""
    card, disrupted = table.formations[piece.formation], piece.disrupted
    piece.disrupted, piece.hq, card.host = False, card.hq, piece.number
    reckoning.reckon(table)
    reckoning.size_up(table, piece)
    now, found = situation.situation(table, piece), ways.ways(table, piece)
    weights = judgement.answer(tactics, now)
    each_aim = [judgement.answer(aims, outlook) for outlook in situation.outlooks(table, piece, now)]
    led = [judgement.merit(table, piece, each, weights, each_aim) for each in choices(table, piece, found)]
    piece.hq, card.host = 0, NONE
    reckoning.reckon(table)
    unled = [judgement.merit(table, piece, each, weights, each_aim) for each in choices(table, piece, found)]
    piece.disrupted = disrupted
    reckoning.reckon(table)
    a_tank = max(1.0, weights[HARM] + weights[LASTING])
    return Prospects(max(unled) - unled[0], max(led) - unled[0], a_tank)


def _best_strike(table: Table, piece: Piece) -> float:
    best = 0.0
    for foe in table.pieces:
        if foe.present and foe.side != piece.side and table.ground.sight[foe.hex][piece.hex]:
            best = max(best, shelled(table, foe.hex))
    return best * min(2, table.clock.strikes[piece.side])


def shelled(table: Table, hex_: int) -> float:
    """What a strike there should take."""
    total = 0.0
    for piece in table.pieces:
        if piece.present and piece.hex == hex_:
            shelter = harm.shelter_in(table.ground, piece, hex_, not piece.done)
            total += piece.worth * harm.harm_of(piece, harm.shells(piece, harm.STRIKE_DICE, shelter)).loss
    return total
