"""A game on the sand table, and a record of each choice in it."""

import sys
from typing import NamedTuple

import numba
import numpy as np

from tools.sand_table import critic, dice
from tools.sand_table.compiled import borrowed, jitable
from whitecell.games.waw85.computer.sand_table import choices, harm, judgement, reckoning, situation, ways
from whitecell.games.waw85.computer.sand_table.table import ATTACKER, DEFENDER, NONE, TROOPS, Ground, Table
from whitecell.games.waw85.computer.sand_table.terms import Blow

TERMS = judgement.BLOW + len(Blow._fields)
APPROACH = len(choices.Approach._fields)
SITES = 40
"""How many hexes a piece is offered in the set-up."""
END = -1
LEAST_STRIKE = 0.25


class Player(NamedTuple):
    tactics: judgement.Network
    aims: judgement.Network
    chance: float
    """1 to draw its choices by their merits, and 0 to take the best."""


class Record(NamedTuple):
    """A row for each choice. A `surprise` is its terms, less those that the player would have on average."""

    counts: np.ndarray
    """Of choices, and of the objectives in them."""
    sides: np.ndarray
    situations: np.ndarray
    surprises: np.ndarray
    signs: np.ndarray
    luck: np.ndarray
    """Up to the next choice."""
    owners: np.ndarray
    outlooks: np.ndarray
    approaches: np.ndarray

    @classmethod
    def empty(cls, rows):
        def block(count, width):
            return np.zeros((count, width), np.float32)

        return cls(
            np.zeros(2, int),
            np.zeros(rows, int),
            block(rows, len(situation.Situation._fields)),
            block(rows, TERMS),
            block(rows, critic.SIGNS),
            block(rows, 3),
            np.zeros(8 * rows, int),
            block(8 * rows, len(situation.Outlook._fields)),
            block(8 * rows, APPROACH),
        )


class Game(NamedTuple):
    tables: tuple[Table, Table]
    commands: np.ndarray
    players: tuple[Player, Player]
    long_fire: tuple[bool, bool]
    record: Record


def _luck(game):
    return game.record.luck[max(0, game.record.counts[0] - 1)]


def _add(row, first, terms, share):
    for place in range(len(terms)):
        row[first + place] += share * terms[place]


def _choose(game, piece, options):
    table, player, record = game.tables[piece.side], game.players[piece.side], game.record
    if len(options) == 1:
        return options[0]
    now = situation.situation(table, piece)
    outlooks = situation.outlooks(table, piece, now)
    weights = judgement.answer(player.tactics, now)
    aims = [judgement.answer(player.aims, outlook) for outlook in outlooks]
    merits = np.array([judgement.merit(table, piece, option, weights, aims) for option in options])
    if not player.chance:
        return options[merits.argmax()]
    shares = np.exp(merits - merits.max())
    shares /= shares.sum()
    chosen = min(len(options) - 1, np.searchsorted(np.cumsum(shares), np.random.random()))
    shares[chosen] -= 1
    row, first = record.counts[0], record.counts[1]
    record.sides[row], record.situations[row], record.surprises[row], record.luck[row] = piece.side, 0, 0, 0
    _add(record.situations[row], 0, now, 1.0)
    critic.read(game.tables[ATTACKER], piece.formation, record.signs[row])
    for number, outlook in enumerate(outlooks):
        record.owners[first + number], record.outlooks[first + number], record.approaches[first + number] = (
            row,
            0,
            0,
        )
        _add(record.outlooks[first + number], 0, outlook, 1.0)
    for place in np.flatnonzero(np.abs(shares) > 1e-5):
        option, share, surprise = options[place], -shares[place], record.surprises[row]
        _add(surprise, 0, option.danger, share)
        _add(surprise, judgement.POST, option.post, share)
        _add(surprise, judgement.GOING, option.going, share)
        _add(surprise, judgement.BLOW, option.blow, share)
        for number in range(len(aims)):
            _add(record.approaches[first + number], 0, choices.approach(table, piece, option, number), share)
    record.counts[0], record.counts[1] = row + 1, first + len(aims)
    return options[chosen]


def _act(game, piece):
    """Returns whether a rider of its could still get out."""
    table = game.tables[piece.side]
    reckoning.reckon(table)
    reckoning.size_up(table, piece)
    found = ways.ways(table, piece)
    choice = _choose(game, piece, choices.choices(table, piece, found))
    if choice.going.idle:
        return True
    piece.done, way, path, luck = True, choice.way, [choice.way.hex][:0], _luck(game)
    while way.previous != NONE:
        path.append(way.hex)
        way = found[way.previous]
    if piece.carrier != NONE:
        table.pieces[piece.carrier].rider, table.pieces[piece.carrier].done = NONE, True
        piece.carrier, piece.present = NONE, True
    for hex_ in path[::-1]:
        dice.enter(game.tables, piece, hex_)
        if dice.is_stopped(table, game.commands, piece, game.long_fire[1 - piece.side], luck):
            return False
    if choice.blow.assaults:
        dice.assault(game.tables, game.commands, piece, table.pieces[choice.target].hex, luck)
    elif choice.target != NONE:
        moved = ways.gone(piece, choice.way)
        dice.fire(table, game.commands, piece, table.pieces[choice.target], moved, True, luck)
    return choice.target == NONE and choice.going.can_unload > 0


def _place_hq(table, commands, number):
    """By a rule of thumb, since `headquarters` would double the time that a game takes."""
    ground, formation, command, most = table.ground, table.formations[number], commands[number], -1.0
    formation.host = NONE
    for piece in table.pieces:
        if piece.formation != number or not piece.present:
            continue
        piece.hq, merit, best = 0, piece.cost / 20 + 8 * piece.worth * piece.disrupted, 0.0
        for other in table.pieces:
            span = ground.spans[piece.hex][other.hex]
            merit += 14 * (other.alive and other.formation == number and span <= formation.range)
            if other.present and other.side != piece.side and not piece.disrupted:
                shelter = harm.shelter_in(ground, other, other.hex, False)
                shot = (
                    1.5 * ground.sight[piece.hex][other.hex] * harm.shot(piece, other, span, 0, shelter).loss
                )
                best = max(best, other.worth * max(shot, harm.pounce(piece, other, span, shelter)))
        if formation.hq and not command.suppressed and merit + 50 * best > most:
            formation.host, most = piece.number, merit + 50 * best
    command.suppressed = False
    if formation.host != NONE:
        table.pieces[formation.host].hq = formation.hq


def _take_command(game, number):
    """Returns the pieces that are in command."""
    table, morale, obeying = game.tables[0], game.tables[0].formations[number].morale, []
    formation = table.formations[number]
    for piece in table.pieces:
        if piece.formation != number or not piece.alive:
            continue
        piece.done = False
        near = (
            formation.host != NONE
            and table.ground.spans[table.pieces[formation.host].hex][piece.hex] <= formation.range
        )
        obeys = near or piece.recon or piece.leader > 0 or dice.check(piece, morale, 0.3, _luck(game))
        if piece.disrupted and piece.carrier == NONE:
            piece.disrupted = not dice.check(piece, morale + piece.hq - (not obeys), 1.0, _luck(game))
            if piece.rider != NONE:
                table.pieces[piece.rider].disrupted = piece.disrupted
        if obeys and piece.carrier == NONE:
            obeying.append(piece.number)
    return obeying


def _impulse(game, number):
    table, commands = game.tables[0], game.commands
    side, clock = table.formations[number].side, table.clock
    for piece in table.pieces:
        piece.present |= piece.formation == number and piece.alive and piece.carrier == NONE
    commands[number].missed = False
    _place_hq(table, commands, number)
    obeying = _take_command(game, number)
    reckoning.reckon(table)
    for _ in range(2):
        host, least = table.formations[number].host, LEAST_STRIKE * (clock.turns > 1)
        if clock.strikes[side] and host != NONE:
            clock.strikes[side] -= dice.shell(table, commands, table.pieces[host], 4, least, _luck(game))
    for rank in range(3):
        for each in obeying:
            piece = table.pieces[each]
            if (
                piece.present
                and not piece.done
                and rank == (0 if piece.indirect else 1 + (piece.target == TROOPS))
            ):
                _give_orders(game, piece)


def _give_orders(game, piece):
    table = game.tables[0]
    if piece.indirect and not piece.disrupted:
        piece.done = dice.shell(table, game.commands, piece, piece.he.dice, 0.0, _luck(game))
    if not piece.done and _act(game, piece) and piece.rider != NONE:
        _act(game, table.pieces[piece.rider])


def _turn(game, ends):
    table, commands = game.tables[0], game.commands
    formations, clock, deck = table.formations, table.clock, [END] * ends
    for number in range(len(formations)):
        formation = formations[number]
        formation.delay = max(0, formation.delay - 1)
        formation.due = formation.cards * (not formation.delay)
        deck += [number] * (formation.due + (formation.due and commands[number].designated))
    owed, drawn = (
        [number for number in range(len(formations)) if commands[number].missed and formations[number].due],
        0,
    )
    for number in range(len(formations)):
        commands[number].missed = formations[number].due > 0
    while deck and drawn < 2:
        held = drawn and len([number for number in owed if commands[number].missed]) > 0
        cards = [card for card in deck if card != END or not held]
        card = cards[np.random.randint(len(cards))]
        deck.remove(card)
        stakes = [_card_worth(table, each) for each in cards]
        _luck(game)[dice.CARDS] += _card_worth(table, card) - sum(stakes) / len(stakes)
        drawn += card == END
        clock.draw_now = (2 - drawn) / (ends - drawn + 1)
        if card != END:
            formations[card].due = min(formations[card].cards, deck.count(card))
            _impulse(game, card)
    for piece in table.pieces:
        piece.done = False


def _card_worth(table, card):
    worth = 0.0
    for piece in table.pieces:
        worth += dice.sign(piece.side) * piece.strength * (piece.formation == card)
    return worth


def _set_up(game, side, zone):
    table = game.tables[side]
    for piece in table.pieces:
        if not piece.present or piece.side != side:
            continue
        reckoning.size_up(table, piece)
        sites = [piece.hex] + [zone[np.random.randint(len(zone))] for _ in range(SITES)]
        sites += [each.hex for each in table.objectives if (zone == each.hex).any()]
        sites += [each for each in zone if table.ground.dug_in[each]]
        crowds = ways.crowds(table, piece)
        options = [
            choices.staying(table, piece, ways.nowhere(each))
            for each in sites
            if crowds[each] < 2 or each == piece.hex
        ]
        piece.hex = _choose(game, piece, options).way.hex
        if piece.rider != NONE:
            table.pieces[piece.rider].hex = piece.hex


def _thin_out(pieces, tilt):
    """So that no two games are alike, and neither side is sure to win. `tilt` is against the attacker."""
    for piece in pieces:
        if piece.carrier == NONE and np.random.random() < 0.03 + max(0.0, dice.sign(piece.side) * tilt):
            piece.alive, piece.present, piece.cost = False, False, 0
            if piece.rider != NONE:
                pieces[piece.rider].alive, pieces[piece.rider].cost = False, 0


def _survivor(table):
    """The only side that is left on the ground, if there is one."""
    sides = 0
    for piece in table.pieces:
        sides |= int(piece.alive and piece.holds_ground) << piece.side
    return NONE if sides == 3 else DEFENDER if sides == 2 else ATTACKER


def _borrowed(ground):
    return Ground(
        borrowed(ground.neighbours),
        borrowed(ground.costs),
        borrowed(ground.marches),
        borrowed(ground.cover),
        borrowed(ground.levels),
        borrowed(ground.dug_in),
        borrowed(ground.mined),
        borrowed(ground.spans),
        borrowed(ground.sight),
    )


jitable(sys.modules[__name__])


@numba.njit(nogil=True)
def play(start, players, tilt, seed, record):
    """Returns whether the attacker won. The start is played on, so give it a fresh one."""
    np.random.seed(seed)
    pieces, formations, commands = (
        borrowed(start.pieces),
        borrowed(start.formations),
        borrowed(start.commands),
    )
    stakes, clock, ground = start.stakes[0], start.clock[0], _borrowed(start.ground)
    table = Table(pieces, formations, borrowed(start.objectives[0]), stakes, clock, ground)
    tables = table, Table(pieces, formations, borrowed(start.objectives[1]), stakes, clock, ground)
    game = Game(tables, commands, players, (np.random.random() < 0.5, np.random.random() < 0.5), record)
    _thin_out(pieces, tilt)
    table.clock.turns += np.random.randint(-1, 2)
    reckoning.reckon(table)
    table.clock.setting_up = True
    for side in (DEFENDER, ATTACKER):
        if len(start.zones[side]) and np.random.random() < 0.6:
            _set_up(game, side, start.zones[side])
    table.clock.setting_up = False
    for number in range(len(commands)):
        if commands[number].initiative:
            formations[number].due = 0
            _impulse(game, number)
    while table.clock.turns and _survivor(table) == NONE:
        table.clock.turns -= 1
        _turn(game, start.ends)
    winner = _survivor(table)
    return reckoning.margin(table, ATTACKER) > 0 if winner == NONE else winner == ATTACKER
