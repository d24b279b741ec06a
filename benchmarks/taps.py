"""How many taps the computer's first turn takes, entered through the real controls with no typing or Hint."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import AsyncMock, patch

from benchmarks.first_turns import TURNS, first_turn, outcome
from benchmarks.map_taps import by_map
from benchmarks.report import Row, chosen_games
from tests.chat.club import open_club
from tests.chat.thumb import Thumb
from whitecell.engine.errors import OrderError
from whitecell.engine.orders.parser import resolve
from whitecell.referee.going_back import entries_after
from whitecell.render.picture import Picture

MOST_TAPS = {"deluxe": 120}
TAPS_A_MOVE = {"menus": 5, "map": 3}


class Entered(NamedTuple):
    lines: list[str]
    """The computer's."""
    taps: int


def measure(options, show):
    for game in (game.id for game in chosen_games(options) if game.id in TURNS):
        show(f"taps: {game}")
        # What a picture shows changes no count.
        blank = AsyncMock(return_value=Picture(b"png", "A picture"))
        with TemporaryDirectory() as folder, patch("tests.chat.club._draw_once", blank):
            entered = asyncio.run(_by_menus(Path(folder) / "whitecell.db", game))
        yield from _rows(game, "menus", entered)
        with TemporaryDirectory() as folder, patch("tests.chat.club._draw_once", blank):
            tapped = asyncio.run(by_map(Path(folder) / "whitecell.db", game))
        yield from _rows(game, "map", [Entered([line], taps) for line, taps in tapped])


def _rows(game, controls, entered):
    moving = [each for each in entered if each.lines[0].startswith("move ")]
    moves, name = sum(len(each.lines) for each in moving), f"{game} {TURNS[game].scenario}, {controls}"
    mean = sum(each.taps for each in moving) / moves
    yield Row(f"{name}: taps a move", mean, at_most=TAPS_A_MOVE[controls], note=f"{moves} moves")
    taps = sum(each.taps for each in entered)
    yield Row(f"{name}: the first turn of {TURNS[game].seat}", taps, at_most=MOST_TAPS.get(game))


async def _by_menus(database, game):
    entered, seat = [], TURNS[game].seat
    async with open_club(database) as club:
        async for person, lines in first_turn(club, game):
            thumb = Thumb(person, await person.slash("hand", where="dm"))
            # As far as the lines still hold: a roll may have changed the position that they were made for.
            while lines and _holds(umpire := (await club.match())._umpire, seat, lines[0]):
                count, orders = _together(umpire, seat, lines)
                taps = await _enter(club, thumb, seat, orders, lines[:count])
                entered.append(Entered(lines[:count], taps))
                del lines[:count]
    return entered


async def _enter(club, thumb, seat, orders, lines):
    """What the bot has recorded must come to the same as the computer's lines."""
    before, taps = (await club.match())._umpire, 0
    for order in orders:
        umpire = (await club.match())._umpire
        taps += await thumb.give(umpire, seat, _read(umpire, seat, order))
    desk, table, now = club.env.bot.app.desk, await club.table(), (await club.match())._umpire
    entries = await entries_after(desk, table.match_id, now.record.seq, before.record.seq)
    given = [entry.text for entry in entries]
    assert outcome(before, seat, given) == outcome(before, seat, lines), (given, lines)
    return taps


def _read(umpire, seat, line):
    return resolve(umpire.game.orders, umpire.view(seat), line)


def _holds(umpire, seat, line):
    with suppress(OrderError):
        return _read(umpire, seat, line)
    return None


def _together(umpire, seat, lines):
    """How many of the next lines are moves to one place, and fewer orders that come to the same."""
    goal = lines[0].rpartition(" to ")[2]
    moves = list(takewhile(lambda line: line.startswith("move ") and line.endswith(f" to {goal}"), lines))
    for regroup in (_as_attack, _as_one_move) if len(moves) > 1 else ():
        with suppress(OrderError):
            for orders in regroup(umpire, seat, moves, goal):
                if outcome(umpire, seat, orders) == outcome(umpire, seat, moves):
                    return len(moves), orders
    return 1, lines[:1]


def _as_attack(umpire, seat, moves, goal):
    """The places that send all they can are ticked under the target, and the rest move by themselves."""
    yield [f"converge on {goal}"]
    origins, sent = {}, {}
    for move in moves:
        args = _read(umpire, seat, move).args
        origins[move] = args["origin"]
        sent.setdefault(args["origin"], Counter()).update(args["units"])

    def able(origin):
        attack = _holds(umpire, seat, f"converge on {goal} from {origin}")
        return attack and sum((Counter(party.units) for party in attack.action.parties), Counter())

    if len(whole := [origin for origin in sent if sent[origin] == able(origin)]) > 1:
        yield [
            f"converge on {goal} from {', '.join(whole)}",
            *(move for move in moves if origins[move] not in whole),
        ]


def _as_one_move(umpire, seat, moves, goal):
    units = (move.removeprefix("move ").removesuffix(f" to {goal}") for move in moves)
    yield [f"move {', '.join(units)} to {goal}"]
