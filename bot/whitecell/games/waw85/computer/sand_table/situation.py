"""What the weights depend on: the piece's own case, and that of each objective. All are about 0 to 1."""

import math
from typing import NamedTuple

from whitecell.games.waw85.computer.sand_table.reckoning import in_time, margin, moves_to, share
from whitecell.games.waw85.computer.sand_table.table import ATTACKER, HEAVY, NONE, TANK, TROOPS, Piece, Table
from whitecell.games.waw85.computer.sand_table.terms import FARTHEST

FAR = 4.0
"""In moves."""


class Situation(NamedTuple):
    setting_up: float
    attacking: float
    margin: float
    winning: float
    kills_count: float
    odds: float
    """Its side's strength against the enemy's."""
    local_odds: float
    numbers: float
    impulses: float
    late: float
    last: float
    due: float
    foes_due: float
    second_card: float
    yet_to_act: float
    nearest_foe: float
    nearest_objective: float
    troops: float
    heavy: float
    guided: float
    stabilised: float
    range: float
    assault: float
    speed: float
    cost: float
    unarmed: float
    gun: float
    disrupted: float
    reduced: float
    hq: float
    recon: float
    carrying: float
    riding: float


class Outlook(NamedTuple):
    """Of one objective. The last are the `Situation`'s."""

    held: float
    lost: float
    controlled: float
    lacking: float
    """Its other hexes that the side does not control."""
    kept: float
    """And those that it does."""
    worth: float
    decides: float
    """Whether it would change the winner by changing hands."""
    distance: float
    in_time: float
    here: float
    detour: float
    """Beyond the nearest objective that is held, or not held, as this one is."""
    effort: float
    """Likewise, for the whole side to reach it and overcome its guards."""
    garrison: float
    friends: float
    nearest_friend: float
    first: float
    """Whether no friend is nearer."""
    guards: float
    foes: float
    nearest_foe: float
    foes_in_time: float
    setting_up: float
    margin: float
    winning: float
    kills_count: float
    odds: float
    impulses: float
    late: float
    last: float
    troops: float
    heavy: float
    guided: float
    unarmed: float
    gun: float
    disrupted: float
    carrying: float
    riding: float


class Pressure(NamedTuple):
    """Of one side on one objective."""

    garrison: float
    weight: float
    nearest: float
    in_time: float
    """The chance that any of it can get there."""
    march: float


def situation(table: Table, piece: Piece) -> Situation:
    own = foes = near_own = near_foes = foes_due = waiting = 0.0
    nearest = FARTHEST
    for other in table.pieces:
        span = table.ground.spans[other.hex][piece.hex]
        near = other.strength * other.present / (1 + (span / 8) ** 2)
        if other.side == piece.side:
            own, near_own = own + other.strength, near_own + near
            waiting += other.present and other.formation == piece.formation and not other.done
        else:
            foes, near_foes = foes + other.strength, near_foes + near
            foes_due += near * other.menace
            nearest = min(nearest, span) if other.present else nearest
    goal = FAR
    for number in range(len(table.objectives)):
        goal = min(goal, moves_to(table, piece, piece.hex, number))
    lead, formation = margin(table, piece.side), table.formations[piece.formation]
    return Situation(
        float(table.clock.setting_up),
        float(piece.side == ATTACKER),
        math.tanh(lead / 2),
        float(lead > 0),
        min(1.0, 2 * TANK * table.stakes.kills),
        math.tanh(math.log((own + 0.5) / (foes + 0.5))),
        math.tanh(math.log((near_own + 0.5) / (near_foes + 0.5)) / 2),
        min(1.5, own / 12),
        min(1.5, piece.impulses / 8),
        1 / (1 + piece.impulses),
        max(0.0, 1 - piece.impulses),
        min(1.0, formation.due * table.clock.draw_now),
        min(1.5, foes_due / (near_foes + 0.1)),
        float(formation.cards > 1),
        min(1.5, waiting / 5),
        math.log(1 + nearest) / 3,
        goal / 2,
        float(piece.target == TROOPS),
        float(piece.target == HEAVY),
        float(piece.ap.guided | piece.support.guided),
        float(piece.ap.stabilised),
        min(1.5, max(piece.ap.range, piece.he.range, piece.support.range) / 10),
        min(1.5, piece.assault_dice / 4),
        min(1.5, piece.mp / 7),
        min(1.5, piece.cost / 90),
        float(not piece.holds_ground),
        float(piece.indirect),
        float(piece.disrupted),
        float(piece.reduced),
        min(1.5, piece.hq / 2),
        float(piece.recon),
        float(piece.rider != NONE),
        float(piece.carrier != NONE),
    )


def pressure(table: Table, side: int, number: int, but: int) -> Pressure:
    garrison = weight = total = march = 0.0
    nearest, late = FAR, 1.0
    for piece in table.pieces:
        if piece.side == side and piece.strength and piece.holds_ground and piece.number != but:
            moves = min(FAR, moves_to(table, piece, piece.hex, number))
            moves += table.formations[piece.formation].delay
            chance = in_time(moves, piece.impulses)
            garrison += piece.strength * (not moves)
            weight += piece.strength * chance / (1 + moves)
            nearest, late = min(nearest, moves), late * (1 - 0.7 * chance)
            total, march = total + piece.strength, march + piece.strength * moves
    return Pressure(garrison, weight, nearest, 1 - late, march / max(0.1, total))


def outlooks(table: Table, piece: Piece, now: Situation) -> list[Outlook]:
    count, side = len(table.objectives), piece.side
    own = [pressure(table, side, number, piece.number) for number in range(count)]
    foes = [pressure(table, 1 - side, number, NONE) for number in range(count)]
    moves = [moves_to(table, piece, piece.hex, number) for number in range(count)]
    efforts = [own[number].march + foes[number].weight / 2 for number in range(count)]
    lead, found = margin(table, ATTACKER), []
    for number in range(count):
        objective, least_moves, least_effort = table.objectives[number], moves[number], efforts[number]
        held, lacking = objective.holder == side, 0
        for other in range(count):
            part = table.objectives[other]
            lacking += other != number and part.whole == objective.whole and part.control != side
            if (part.holder == side) == held:
                least_moves, least_effort = min(least_moves, moves[other]), min(least_effort, efforts[other])
        swung = lead - share(objective, objective.holder) + share(objective, 1 - side if held else side)
        found.append(
            Outlook(
                float(held),
                float(objective.holder == 1 - side),
                float(objective.control == side),
                min(1.5, lacking / 2),
                min(1.5, (objective.parts - 1 - lacking) / 2),
                min(2.0, objective.won + objective.kept),
                float((swung > 0) != (lead > 0)),
                min(FAR, moves[number]) / 2,
                in_time(moves[number], piece.impulses + 1),
                float(not moves[number]),
                min(1.5, moves[number] - least_moves),
                min(1.5, efforts[number] - least_effort),
                min(1.5, 2 * own[number].garrison),
                math.log(1 + own[number].weight),
                own[number].nearest / 2,
                float(moves[number] <= own[number].nearest),
                min(1.5, 2 * foes[number].garrison),
                math.log(1 + foes[number].weight),
                foes[number].nearest / 2,
                foes[number].in_time,
                now.setting_up,
                now.margin,
                now.winning,
                now.kills_count,
                now.odds,
                now.impulses,
                now.late,
                now.last,
                now.troops,
                now.heavy,
                now.guided,
                now.unarmed,
                now.gun,
                now.disrupted,
                now.carrying,
                now.riding,
            )
        )
    return found
