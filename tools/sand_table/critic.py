"""What a position's chance of being won is guessed from. The guess tells a good choice from a lucky one."""

import math
import sys

from tools.sand_table.compiled import jitable
from whitecell.games.waw85.computer.sand_table import harm, reckoning, situation, terms
from whitecell.games.waw85.computer.sand_table.table import ATTACKER, DEFENDER, HEAVY, NONE, TANK

A_SIDE, SHARED = 23, 13
SIGNS = 2 * A_SIDE + SHARED


def read(table, active, signs):
    """`active` is the formation whose impulse it is."""
    signs[:] = 0
    for piece in table.pieces:
        if piece.strength:
            _read_piece(table, piece, active, signs[piece.side * A_SIDE :])
    for side in (ATTACKER, DEFENDER):
        own = signs[side * A_SIDE : (side + 1) * A_SIDE]
        for place in range(1, 17):
            own[place] /= own[0] + 1
        own[0], own[17] = math.log(own[0] + 0.5) - 1.5, math.sqrt(table.clock.strikes[side]) / 3
    _read_objectives(table, signs)


def _read_piece(table, piece, active, own):
    ground, formation = table.ground, table.formations[piece.formation]
    acting = piece.formation == active and not piece.done
    soon = acting + formation.due * table.clock.draw_now
    shot = pounce = shelling = 0.0
    for foe in table.pieces:
        if foe.present and piece.present and foe.side != piece.side:
            span, shelter = (
                ground.spans[piece.hex][foe.hex],
                harm.shelter_in(ground, foe, foe.hex, not foe.done),
            )
            if ground.sight[piece.hex][foe.hex]:
                shot = max(shot, foe.worth * harm.shot(piece, foe, span, harm.HALT, shelter).loss)
                shelling = max(shelling, terms.salvoes(table, foe))
            pounce = max(pounce, foe.worth * harm.pounce(piece, foe, span, shelter))
    home = harm.shelter_in(ground, piece, piece.hex, False)
    able, strength = (0.5 if piece.disrupted else 1.0), piece.strength
    values = (
        strength,
        2 * strength * piece.disrupted,
        strength * (piece.target == HEAVY),
        strength * (piece.rider != NONE),
        strength * (formation.delay > 0),
        strength * soon,
        strength * (not piece.done),
        0.4 * strength * piece.hq,
        0.3 * strength * home.dice,
        strength * home.dug_in,
        2 * shelling * piece.worth * harm.harm_of(piece, harm.shells(piece, harm.STRIKE_DICE, home)).loss,
        4 * able * shot,
        4 * able * shot * soon,
        4 * able * shot * acting,
        4 * able * pounce,
        4 * able * pounce * soon,
        4 * able * pounce * acting,
    )
    for place in range(len(values)):
        own[place] += values[place]


def _read_objectives(table, signs):
    now, shared = reckoning.margin(table, ATTACKER), signs[2 * A_SIDE :]
    weighed = raided = partly = now
    for number in range(len(table.objectives)):
        objective = table.objectives[number]
        sides = (
            situation.pressure(table, ATTACKER, number, NONE),
            situation.pressure(table, DEFENDER, number, NONE),
        )
        for side in (ATTACKER, DEFENDER):
            own, other, into = sides[side], sides[1 - side], signs[side * A_SIDE + 18 :]
            gain = (
                reckoning.share(objective, side) - reckoning.share(objective, objective.holder)
            ) / objective.parts
            weighed += gain * own.weight / (own.weight + other.weight + other.garrison + 0.2)
            raided += gain * own.in_time / (1 + 6 * other.garrison) * (1 - other.in_time / 2)
            partly += gain * (objective.control == side)
            worth = (objective.won + objective.kept) / objective.parts / 2
            into[0] += worth * min(1.0, 2 * own.garrison)
            into[1] += abs(gain) * own.in_time / 2
            into[2] += abs(gain) / (1 + own.nearest)
            into[3] += abs(gain) / (1 + own.march)
            into[4] += worth * (objective.holder == side) * math.log(1 + own.weight)
    turns, kills = table.clock.turns, min(1.0, 2 * TANK * table.stakes.kills)
    odds = 1.0 * signs[0] - signs[A_SIDE]
    values = (
        math.tanh(now),
        float(now > 0),
        math.tanh(weighed),
        math.tanh(3 * weighed),
        math.tanh(2 * raided),
        math.tanh(partly),
        turns / 6,
        1 / (1 + turns),
        float(not turns),
        table.clock.draw_now,
        kills,
        odds,
        float(table.clock.setting_up),
    )
    for place in range(SHARED):
        shared[place] = values[place]


jitable(sys.modules[__name__])
