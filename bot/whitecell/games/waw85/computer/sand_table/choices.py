"""All that a piece could do, each with its terms."""

from typing import NamedTuple

from whitecell.games.waw85.computer.sand_table import harm, terms
from whitecell.games.waw85.computer.sand_table.reckoning import in_time, moves_to
from whitecell.games.waw85.computer.sand_table.table import NONE, Piece, Table
from whitecell.games.waw85.computer.sand_table.terms import NO_BLOW, Blow, Danger, Going, Post
from whitecell.games.waw85.computer.sand_table.ways import BITS, Way, gone
from whitecell.games.waw85.movement.costs import POINT, SWIM


class Choice(NamedTuple):
    """One that goes nowhere and has no target is to do nothing."""

    way: Way
    target: int
    danger: Danger
    post: Post
    going: Going
    blow: Blow


class Approach(NamedTuple):
    """What a choice does about one objective."""

    stands: float
    passes: float
    beside: float
    progress: float
    """In moves."""
    closeness: float
    within_a_move: float
    in_time: float
    watches: float
    relief: float
    """Harm to an enemy that is near it."""
    eviction: float
    """Harm to one that is in it."""


def choices(table: Table, piece: Piece, ways: list[Way]) -> list[Choice]:
    """The first is to do nothing. A move that ends with a shot to hand takes it."""
    found = [staying(table, piece, ways[0])]
    places, known = [(found[0].danger, found[0].post)], [0] * len(table.ground.levels)
    for way in ways:
        if not known[way.hex]:
            known[way.hex] = len(places)
            places.append(
                (terms.danger(table, piece, way.hex, False), terms.post(table, piece, way.hex, False))
            )
        danger, post = places[known[way.hex]]
        move = Choice(way, NONE, danger, post, terms.going(piece, way, False), NO_BLOW)
        count = len(found)
        if not (piece.disrupted or way.swum) and piece.carrier == NONE and post.best_shot > 0:
            _add_shots(table, piece, move, found)
        if way.previous != NONE and (len(found) == count or piece.rider != NONE):
            found.append(move)
        if post.beside_foe and not (piece.disrupted or way.swum) and piece.rider == NONE:
            _add_assaults(table, piece, move, found)
    return found


def staying(table: Table, piece: Piece, way: Way) -> Choice:
    danger, post = terms.danger(table, piece, way.hex, True), terms.post(table, piece, way.hex, True)
    return Choice(way, NONE, danger, post, terms.going(piece, way, True), NO_BLOW)


def _add_shots(table: Table, piece: Piece, move: Choice, found: list[Choice]) -> None:
    ground, way = table.ground, move.way
    if 0 < way.spent < POINT:
        return
    for foe in table.pieces:
        if foe.present and foe.side != piece.side and ground.sight[foe.hex][way.hex]:
            span = ground.spans[foe.hex][way.hex]
            shelter = harm.shelter_in(ground, foe, foe.hex, not foe.done and span > 1)
            done = harm.shot(piece, foe, span, gone(piece, way), shelter)
            if done.loss > 0:
                blow = terms.blow(table, piece, way, foe, done, 0.0, 0.0)
                found.append(Choice(way, foe.number, move.danger, move.post, move.going, blow))


def _add_assaults(table: Table, piece: Piece, move: Choice, found: list[Choice]) -> None:
    ground, way, riding = table.ground, move.way, piece.carrier != NONE
    for side in range(6 * (piece.mp > 0 and (way.previous == NONE or not riding))):
        there, cost = ground.neighbours[way.hex][side], ground.costs[piece.gait][way.hex][side]
        if not cost or cost == SWIM or way.spent + cost > piece.mp * POINT:
            continue
        target, wins, dealt, taken = NONE, 1.0, harm.NO_HARM, 0.0
        for foe in table.pieces:
            if foe.present and foe.side != piece.side and foe.hex == there:
                fight = harm.melee(piece, foe, int(ground.dug_in[there]))
                target, dealt = foe.number, fight.dealt
                wins, taken = wins * fight.wins, min(piece.whole, taken + fight.taken.loss)
        if target != NONE and wins > 0:
            blow = terms.blow(table, piece, way, table.pieces[target], dealt, wins, taken)
            found.append(Choice(way, target, move.danger, move.post, move.going, blow))


def approach(table: Table, piece: Piece, choice: Choice, number: int) -> Approach:
    ground, way, goal = table.ground, choice.way, table.objectives[number].hex
    moves, span = moves_to(table, piece, way.hex, number), ground.spans[goal][way.hex]
    takes = relief = eviction = 0.0
    if choice.target != NONE:
        foe = table.pieces[choice.target]
        relief = choice.blow.harm / (1 + 2 * moves_to(table, foe, foe.hex, number))
        takes, eviction = choice.blow.wins * (foe.hex == goal), choice.blow.bare_harm * (foe.hex == goal)
    arrives = way.arrives * (not choice.going.aboard)
    return Approach(
        arrives * (span == 0) * (1 - choice.blow.wins) + takes,
        arrives * (way.passes >> number % BITS & 1) + takes,
        arrives * (span == 1),
        (1 + way.arrives) / 2 * max(-2.0, min(2.0, moves_to(table, piece, piece.hex, number) - moves)),
        way.arrives / (1 + 2 * moves),
        way.arrives * (moves <= 1),
        way.arrives * in_time(moves, piece.impulses),
        arrives * ground.sight[goal][way.hex] / (1 + span / 4),
        relief,
        eviction,
    )
