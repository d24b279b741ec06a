"""What the live map transfers, in Chromium: a first view, and each update of a spectator's during a turn."""

import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.first_turns import TURNS, first_turn
from benchmarks.report import Row, chosen_games
from tests.web.finger import open_browser
from tests.web.hosting import hosted_club

QUIET_SECONDS = 1.5


def measure(options, show):
    for game in (game.id for game in chosen_games(options) if game.id in TURNS):
        show(f"live_map: {game}")
        with TemporaryDirectory() as folder:
            first, updates = asyncio.run(_watch(Path(folder) / "whitecell.db", game))
        name = f"{game} {TURNS[game].scenario}"
        yield Row(f"{name}: the first view, with every file", first, "kB", at_most=1000)
        yield Row(
            f"{name}: the largest update",
            max(updates),
            "kB",
            at_most=20,
            note=f"median {median(updates):.1f}",
        )


async def _watch(database, game):
    """Each of the computer's texts is given whole, so an update holds a phase of moves."""
    finished, first, finger = [], 0, None
    async with hosted_club(database) as club, open_browser(finished.append) as open_link:
        async for person, lines in first_turn(club, game):
            if not finger:
                finger = await open_link(club.board().buttons["Watch on the map"])
                await asyncio.sleep(QUIET_SECONDS)
                first = sum([await _kilobytes(request) for request in finished])
                finished.clear()
            if "Confirm" in (answer := await person.order("\n".join(lines))).buttons:
                await person.press(answer, "Confirm")
            await asyncio.sleep(QUIET_SECONDS)
        return first, [await _kilobytes(request) for request in finished if request.method == "POST"]


async def _kilobytes(request):
    """Both ways, with the headers."""
    return sum((await request.sizes()).values()) / 1000
