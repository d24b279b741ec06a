"""Requests that count against Discord's global limit, for each order that two people give from their DMs."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import Row, chosen_games
from tests.chat.club import open_club
from whitecell import Match

ORDERS = 120
SECONDS_APART = 10
EXEMPT = ("/interactions/", "/webhooks/")


def measure(options, show):
    counts = {}
    for game in chosen_games(options):
        show(f"requests: {game.id}")
        with TemporaryDirectory() as folder:
            counts[game.id] = asyncio.run(_play(game.id, Path(folder) / "whitecell.db"))
    ratios = {game: requests / orders for game, (requests, orders) in counts.items()}
    return [
        Row("requests an order, mean of the games", sum(ratios.values()) / len(ratios), at_most=1.5),
        *(Row(f"{game}: requests an order", ratio) for game, ratio in ratios.items()),
    ]


async def _play(game, database):
    """The computer's orders in the shortest scenario, given one line at a time as a person would."""
    async with open_club(database) as club:
        await club.start(game=game, scenario=Match.scenarios(game)[0])
        before, first = len(club.env.http_requests), (await club.match())._umpire.record.seq
        while not (match := await club.match()).result and match._umpire.record.seq - first < ORDERS:
            seat = match.waiting()[0]
            person = await club.holder(seat)
            answer = await person.order(match.advise(seat).splitlines()[0], where="dm", seat=seat)
            if "Confirm" in answer.buttons:
                await person.press(answer, "Confirm")
            assert (await club.match()).dumps() != match.dumps(), answer
            await club.env.advance_time(SECONDS_APART)
        counted = [each for each in club.env.http_requests[before:] if not each.path.startswith(EXEMPT)]
        return len(counted), match._umpire.record.seq - first
