"""What a game asks of Discord and of its players' attention: requests, new messages and notifications."""

import asyncio
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import AsyncMock, patch

from benchmarks.report import Row, chosen_games
from tests.chat.club import open_club
from whitecell import Match
from whitecell.render.picture import Picture

ORDERS = 120
POST_ORDERS = 300
EXEMPT = ("/interactions/", "/webhooks/")
BY_POST = {"nato-warsaw": "short", "waw85": "tank-meeting", "east-west": "fulda", "ww3": "balanced"}


def measure(options, show):
    rows, live = [], {}
    for game in (game.id for game in chosen_games(options)):
        show(f"requests: {game}")
        counts = _run(game, Match.scenarios(game)[0], "live", "auto")
        live[game] = counts["requests"] / counts["orders"]
        for notify in ("dm", "ping"):
            counts = _run(game, BY_POST.get(game), "post", notify)
            each = {name: count / counts["hand-offs"] for name, count in counts.items()}
            note = f"{counts['hand-offs']} hand-offs, {counts['orders']} orders"
            name = f"{game} by post, by {notify}"
            rows += [
                Row(f"{name}: new messages a hand-off", each["messages"], at_most=2, note=note),
                Row(f"{name}: notifications a hand-off", each["notifications"], at_least=1, at_most=1),
                Row(f"{name}: requests an order", counts["requests"] / counts["orders"]),
            ]
    return [
        Row("live: requests an order, mean of the games", sum(live.values()) / len(live), at_most=1.5),
        *(Row(f"{game} live: requests an order", ratio) for game, ratio in live.items()),
        *rows,
    ]


def _run(game, scenario, pace, notify):
    # What a picture shows changes no count, and drawing them would take most of the time.
    blank = AsyncMock(return_value=Picture(b"png", "A picture"))
    with TemporaryDirectory() as folder, patch("tests.chat.club._draw_once", blank):
        return asyncio.run(_play(Path(folder) / "whitecell.db", game, scenario, pace, notify))


async def _play(database, game, scenario, pace, notify):
    """The computer's orders, one line at a time as a person would give them, with every seat a person.

    Live they come from DMs, ten seconds apart. By post they are typed in the channel, a minute apart.
    """
    where, seconds, most = ("dm", 10, ORDERS) if pace == "live" else (None, 60, POST_ORDERS)
    async with open_club(database) as club:
        people = {seat: club.add_person(seat) for seat in Match.new(game, scenario).seats}
        for person in people.values():
            await person.slash("reminders", notify=notify, hours=0)
        await club.start(
            *people.values(), game=game, pace=pace, **({"scenario": scenario} if scenario else {})
        )
        before, counts = len(club.env.http_requests), Counter()
        while not (match := await club.match()).result and counts["orders"] < most:
            seat = match.waiting()[0]
            answer = await people[seat].order(match.advise(seat).splitlines()[0], where=where)
            if "Confirm" in answer.buttons:
                await people[seat].press(answer, "Confirm")
            after = await club.match()
            assert after.dumps() != match.dumps(), answer
            # The end of a game is a hand-off to everybody else.
            handed = set(after.seats) if after.result else set(after.waiting()) - set(match.waiting())
            counts["hand-offs"] += len(handed - {seat})
            counts["orders"] += 1
            await club.env.advance_time(seconds)
        counts["requests"] = sum(not each.path.startswith(EXEMPT) for each in club.env.http_requests[before:])
        counts["messages"] = sum(channel == club.channel.id for channel, _ in club.created(before))
        counts["notifications"] = len(club.notifications(before))
        return counts
