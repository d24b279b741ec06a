"""What each piece is worth, how soon it acts, and who is winning."""

from whitecell.games.waw85.computer.sand_table import harm
from whitecell.games.waw85.computer.sand_table.table import (
    ATTACKER,
    DEFENDER,
    NONE,
    TANK,
    Clock,
    Formation,
    Objective,
    Piece,
    Table,
)

LEAST_COST = 25
DISRUPTED, REDUCED = 0.65, 0.6
"""The shares of its worth that a unit keeps."""
SECOND_CARD, HQ, LEADER = 0.3, 0.25, 0.25
RALLIES = 0.55
DISTRACTION = 0.4
"""How much less an enemy is feared for each other target that it has."""


def reckon(table: Table) -> None:
    clock = table.clock
    for piece in table.pieces:
        formation = table.formations[piece.formation]
        cost = max(LEAST_COST, piece.cost) + (table.pieces[piece.rider].cost if piece.rider != NONE else 0)
        piece.worth = cost / TANK * (1 + SECOND_CARD * (formation.cards - 1))
        piece.worth += HQ * piece.hq + LEADER * (piece.leader > 0)
        turns = max(0, clock.turns - max(0, formation.delay - 1))
        piece.impulses = formation.due * clock.draw_now + turns * formation.cards * clock.draw_later
        _reckon_hits(piece)
        piece.strength = piece.alive * (piece.carrier == NONE) * piece.worth * piece.whole


def _reckon_hits(piece: Piece) -> None:
    piece.life = piece.steps - piece.reduced + (not piece.disrupted)
    piece.whole = (REDUCED if piece.reduced else 1.0) * (DISRUPTED if piece.disrupted else 1.0)
    last = DISRUPTED * (REDUCED if piece.steps == 2 else 1.0)
    piece.one_hit = piece.whole - (DISRUPTED if piece.life == 3 else last if piece.life == 2 else 0.0)
    piece.two_hits = piece.whole - (last if piece.life == 3 else 0.0)


def size_up(table: Table, mover: Piece) -> None:
    """Each of the mover's enemies."""
    ground, own = table.ground, table.formations[mover.formation]
    for foe in table.pieces:
        if foe.side == mover.side or not foe.present:
            continue
        foe.threat, others = 0.0, 0
        for piece in table.pieces:
            if piece.present and piece.side == mover.side and ground.sight[foe.hex][piece.hex]:
                shelter = harm.shelter_in(ground, piece, piece.hex, False)
                loss = harm.shot(foe, piece, ground.spans[foe.hex][piece.hex], harm.HALT, shelter).loss
                foe.threat = max(foe.threat, loss * piece.worth)
                others += piece.number != mover.number and loss > 0.1
        foe.menace = sooner(table.clock, table.formations[foe.formation], own) / (1 + DISTRACTION * others)
        foe.menace *= RALLIES if foe.disrupted else 1


def sooner(clock: Clock, other: Formation, own: Formation) -> float:
    """About how many impulses another formation has before this one's next."""
    again = 1 - (1 - clock.draw_now) ** own.due
    later = other.due * clock.draw_now + (clock.turns > 0) * other.cards / (own.cards + 1)
    return again * other.due / (own.due + 1) + (1 - again) * later


def margin(table: Table, side: int) -> float:
    """By which it would win if the game ended now."""
    total = table.stakes.margin
    for objective in table.objectives:
        total += share(objective, objective.holder) / objective.parts
    for piece in table.pieces:
        lost = piece.cost * (1.0 if not piece.alive else 0.5 * piece.reduced)
        total += table.stakes.kills * lost * (1 if piece.side == DEFENDER else -1)
    return total if side == ATTACKER else -total


def share(objective: Objective, holder: int) -> float:
    """Of the attacker's margin."""
    return objective.won * (holder == ATTACKER) - objective.kept * (holder == DEFENDER)


def moves_to(table: Table, piece: Piece, hex_: int, objective: int) -> float:
    """One that cannot move is as far off as a slow one."""
    return table.ground.marches[piece.gait][objective][hex_] / (2 * max(1, piece.mp))


def in_time(moves: float, impulses: float) -> float:
    """About the chance that it has so many moves left."""
    return 1.0 if not moves else max(0.0, min(1.0, impulses, impulses + 0.5 - moves))
