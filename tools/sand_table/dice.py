"""The core of the rules, on the sand table. No helicopters, smoke, events or weather.

`luck` adds up, for the attacker, what the dice and the cards gave beyond what was expected of them.
"""

import sys

import numpy as np

from tools.sand_table.compiled import jitable
from whitecell.games.waw85.computer.sand_table import harm, headquarters, reckoning, ways
from whitecell.games.waw85.computer.sand_table.table import NONE, TROOPS
from whitecell.games.waw85.concepts.morale import chance_of

HITS, CHECKS, CARDS = range(3)
"""The kinds of luck."""
PASSES = np.array([chance_of(needed) for needed in range(16)])
UNTRAINED = 0.55
"""The chance that a unit which is no spotter passes its check."""


def sign(side):
    return 1 - 2 * side


def check(piece, needed, stake, luck):
    passed = np.random.random() < PASSES[needed]
    luck[CHECKS] += sign(piece.side) * stake * piece.strength * (passed - PASSES[needed])
    return passed


def draw(chances):
    roll = np.random.random()
    return int(roll > chances[0]) + (roll > chances[0] + chances[1]) + (roll > 1 - chances[3])


def roll_hits(target, chances, luck):
    hits = draw(chances)
    lost = (0.0, target.one_hit, target.two_hits, target.whole)[hits]
    luck[HITS] -= sign(target.side) * target.worth * (lost - harm.harm_of(target, chances).loss)
    return hits


def take_hits(table, commands, piece, hits):
    """Returns those left over."""
    if not hits or not piece.alive:
        return hits
    spare = max(0, hits - piece.life)
    if hits >= piece.life:
        _eliminate(table, commands, piece)
    else:
        if hits > (not piece.disrupted):
            _reduce(piece)
            _shake_hq(table, piece, 0.5)
        piece.disrupted = True
        if piece.rider != NONE:
            table.pieces[piece.rider].disrupted = True
    reckoning.reckon(table)
    return spare


def _reduce(piece):
    piece.reduced = True
    for arm in (piece.ap, piece.he):
        arm.dice -= arm.dice > 1
    piece.assault_dice -= piece.assault_dice > 1


def _shake_hq(table, piece, chance):
    if piece.hq and np.random.random() < chance:
        piece.hq = table.formations[piece.formation].hq = piece.hq - 1


def _eliminate(table, commands, piece):
    if piece.hq:
        _shake_hq(table, piece, 5 / 6)
        commands[piece.formation].suppressed, table.formations[piece.formation].host = True, NONE
    piece.alive, piece.present, piece.hq = False, False, 0
    if piece.rider != NONE:
        rider = table.pieces[piece.rider]
        piece.rider = rider.carrier = NONE
        rider.alive = rider.present = rider.steps == 2 and not rider.reduced and np.random.random() < 0.5
        rider.disrupted = True
        _reduce(rider)


def fire(table, commands, firer, target, moved, support, luck):
    """Returns whether it hit. With `support`, a support weapon fires too, and otherwise may instead."""
    ground, span = table.ground, table.ground.spans[firer.hex][target.hex]
    shelter = harm.shelter_in(ground, target, target.hex, not target.done and span > 1)
    firer.done, hit = True, False
    best, most = firer.ap, 0.0
    for arm in (firer.ap, firer.he, firer.he if support else firer.support):
        loss = harm.by_arm(arm, firer, target, span, moved, shelter).loss
        if loss > most:
            best, most = arm, loss
    for second, arm in enumerate((best, firer.support)):
        if (support or not second) and target.alive and harm.can_fire(arm, target, span, moved):
            hits = roll_hits(target, harm.chances(arm, firer, target, span, moved, shelter), luck)
            hit, spare = hit or hits > 0, take_hits(table, commands, target, hits)
            for mate in table.pieces:
                if (
                    spare
                    and mate.present
                    and mate.hex == target.hex
                    and harm.can_fire(arm, mate, span, moved)
                ):
                    spare = take_hits(table, commands, mate, spare)
    return hit


def shell(table, commands, caller, dice, least, luck):
    """At the best hex in sight. Returns whether there was one.

    A gun fires for any unit of its side, if that passes a check. A strike needs the formation's HQ or scouts.
    """
    best, lands = NONE, 0.0
    for foe in table.pieces:
        spotted = 0.0
        for eye in table.pieces:
            if (
                eye.present
                and eye.side == caller.side
                and not eye.disrupted
                and table.ground.sight[eye.hex][foe.hex]
            ):
                sure = (eye.hq > 0 or eye.recon) and eye.formation == caller.formation
                spotted = max(spotted, 1.0 if sure else UNTRAINED * caller.indirect)
        if spotted and foe.present and foe.side != caller.side:
            gain = spotted * headquarters.shelled(table, foe.hex)
            if gain > least:
                best, least, lands = foe.hex, gain, spotted * 5 / 6
    for foe in table.pieces[: len(table.pieces) * (np.random.random() < lands)]:
        if foe.present and foe.hex == best:
            shelter = harm.shelter_in(table.ground, foe, best, not foe.done)
            take_hits(table, commands, foe, roll_hits(foe, harm.shells(foe, dice, shelter), luck))
    return best != NONE


def enter(tables, piece, hex_):
    table = tables[0]
    piece.hex = hex_
    if piece.rider != NONE:
        table.pieces[piece.rider].hex = hex_
    for view in tables:
        for objective in view.objectives:
            if objective.hex == hex_ and piece.holds_ground:
                objective.control = piece.side
                _change_hands(view.objectives, objective.whole, piece.side)


def _change_hands(objectives, whole, side):
    for part in objectives:
        if part.whole == whole and part.control != side:
            return
    for part in objectives:
        if part.whole == whole:
            part.holder = side


def is_stopped(table, commands, piece, long_fire, luck):
    """By opportunity fire in the hex that it has entered."""
    ground, firer, most = table.ground, NONE, 0.0
    shelter = harm.shelter_in(ground, piece, piece.hex, False)
    for foe in table.pieces:
        if ways.is_watching(foe, piece) and ground.sight[foe.hex][piece.hex]:
            span = ground.spans[foe.hex][piece.hex]
            loss = harm.shot(foe, piece, span, harm.HALT, shelter).loss
            if loss > most and (long_fire or span <= ways.printed_range(foe, piece)):
                firer, most = foe.number, loss
    mined = ground.mined[piece.side][piece.hex]
    hits = roll_hits(piece, (1 - mined / 2, mined / 3, mined / 6, 0.0), luck) if mined else 0
    if hits:
        take_hits(table, commands, piece, hits)
        return True
    return firer != NONE and fire(table, commands, table.pieces[firer], piece, harm.HALT, False, luck)


def assault(tables, commands, piece, hex_, luck):
    table, origin = tables[0], piece.hex
    foes = [foe.number for foe in table.pieces if foe.present and foe.hex == hex_]
    first = table.pieces[foes[0]]
    dealt, taken = roll_hits(first, harm.blows(piece, first, int(table.ground.dug_in[hex_])), luck), 0
    for number in foes:
        taken += roll_hits(piece, harm.blows(table.pieces[number], piece, 0), luck)
    held = False
    for place, number in enumerate(foes):
        foe = table.pieces[number]
        take_hits(table, commands, foe, (dealt + place) // len(foes))
        foe.done, held = True, held or foe.alive
    take_hits(table, commands, piece, taken)
    if piece.alive and (dealt > taken or not held):
        for foe in table.pieces:
            if foe.present and foe.hex == hex_:
                _retreat(tables, commands, foe, origin)
        enter(tables, piece, hex_)


def _retreat(tables, commands, piece, origin):
    table, best, cover = tables[0], NONE, -1
    ground = table.ground
    for side in range(6):
        there, room = ground.neighbours[piece.hex][side], 2
        if not 0 < ground.costs[piece.gait][piece.hex][side] < 99 or ground.spans[origin][there] < 2:
            continue
        for other in table.pieces:
            room -= (other.present and other.hex == there) * (1 + (other.side != piece.side))
        if room > 0 and piece.mp and ground.cover[int(piece.target != TROOPS)][there] > cover:
            best, cover = there, ground.cover[int(piece.target != TROOPS)][there]
    if best == NONE:
        take_hits(table, commands, piece, 3)
    else:
        enter(tables, piece, best)


jitable(sys.modules[__name__])
