"""How many taps the computer's first turn takes, entered through the real controls with no typing or Hint."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import AsyncMock, patch

from benchmarks.report import Row, chosen_games
from tests.chat.club import open_club
from tests.chat.thumb import Thumb
from whitecell import Match
from whitecell.engine.orders.parser import resolve, split_lines
from whitecell.render.picture import Picture

SCENARIOS = {"deluxe": "full", "nato-warsaw": "full", "east-west": "world", "waw85": "breakthrough"}
MOVES = ("move",)
GERMANY = ("deluxe", "germany")


def measure(options, show):
    for game in (game.id for game in chosen_games(options) if game.id in SCENARIOS):
        show(f"taps: {game}")
        # What a picture shows changes no count.
        blank = AsyncMock(return_value=Picture(b"png", "A picture"))
        with TemporaryDirectory() as folder, patch("tests.chat.club._draw_once", blank):
            seat, counts = asyncio.run(_first_turn(Path(folder) / "whitecell.db", game))
        moves = [taps for verb, taps in counts if verb.split()[0] in MOVES]
        name = f"{game} {SCENARIOS[game]}, menus"
        yield Row(f"{name}: taps a move", sum(moves) / len(moves), at_most=5, note=f"{len(moves)} moves")
        most = 120 if (game, seat) == GERMANY else None
        yield Row(f"{name}: the first turn of {seat}", sum(taps for _, taps in counts), at_most=most)


async def _first_turn(database, game):
    """The turn of the first seat that moves. All that comes before it, and every other seat, is typed."""
    async with open_club(database) as club:
        people = {seat: club.add_person(seat) for seat in Match.new(game, SCENARIOS[game]).seats}
        await club.start(*people.values(), game=game, scenario=SCENARIOS[game])
        mover, counts, turn = None, [], None
        while True:
            umpire = (match := await club.match())._umpire
            seat = mover if mover in match.waiting() else match.waiting()[0]
            if mover and umpire.game.turn(umpire.view(None)) != turn:
                return mover, counts
            lines = [line for _, line in split_lines(match.advise(seat))]
            if (not mover and (game, seat) == GERMANY) or (
                not mover and any(line.split()[0] in MOVES for line in lines)
            ):
                mover, turn = seat, umpire.game.turn(umpire.view(None))
            if seat == mover:
                counts += await _tap(club, people[seat], seat, lines)
            elif "Confirm" in (answer := await people[seat].order("\n".join(lines))).buttons:
                await people[seat].press(answer, "Confirm")


async def _tap(club, person, seat, lines):
    """As far as the lines still hold: a roll may have changed the position that they were made for."""
    counts = []
    for line in lines:
        umpire = (await club.match())._umpire
        try:
            wanted = resolve(umpire.game.orders, umpire.view(seat), line)
        except ValueError:
            break
        counts.append((wanted.order.verb, await Thumb(person, umpire, seat).give(wanted)))
    return counts
