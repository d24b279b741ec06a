"""Makes what users would store in today's formats, by playing every game in the simulated Discord.

python -m tools.format_fixtures tests/formats/NUMBER
"""

import asyncio
import json
import lzma
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.chat.club import open_club
from whitecell import Match
from whitecell.engine.registry import installed_games
from whitecell.store.files import back_up

ORDERS = 12
PACK = b"""\
format: 2
game: ww3
name: Thin line
base: balanced
crisis: {tension: 60}
tokens:
  nato: {air: 18}
war_cards:
  nato:
    Home Guard: {type: G, score: 3}
    Redeployment: null
options: {cumulative_bonus: yes}
"""


async def play(club, game, channel):
    await club.start(where=channel, game=game, scenario=Match.scenarios(game)[0])
    for _ in range(ORDERS):
        if (match := await club.match(channel)).result:
            break
        seat = match.waiting()[0]
        (user_id,) = (await club.table(channel)).seats[seat]
        person = club.first if user_id == club.first.id else club.second
        answer = await person.order(match.advise(seat).splitlines()[0], where=channel, seat=seat)
        if "Confirm" in answer.buttons:
            await person.press(answer, "Confirm")


async def fill(club):
    """Returns the files other than the database, and what each running table must show."""
    files, expected = {"pack.yaml": PACK}, {}
    await club.moderator.slash("mod pack", file=("pack.yaml", PACK), reason="House rules")
    await club.first.slash("reminders", hours=12, quiet="22-8", zone="Berlin")
    await club.first.slash("new", pack="Thin line")
    for game in installed_games():
        ended, running = (club.server.create_text_channel(f"{game.id}-{number}") for number in (1, 2))
        for channel in (ended, running):
            await play(club, game.id, channel)
        winner = (await club.match(ended)).seats[0]
        await club.moderator.confirmed("mod end", where=ended, winner=winner)
        (files[f"{game.id}.export.json"],) = (await club.first.slash("export", where=ended)).files.values()
        match = await club.match(running)
        files[f"{game.id}.match"] = match.dumps()
        views = {seat: match.view(seat) for seat in match.seats}
        expected[game.id] = {"table": (await club.table(running)).id, "views": views}
    return files | {"expected.json": json.dumps(expected).encode()}


async def played(database):
    async with open_club(database) as club:
        return await fill(club)


def main(folder):
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        database, copy = Path(scratch, "whitecell.db"), Path(scratch, "copy.db")
        files = asyncio.run(played(database))
        back_up(database, copy)
        for name, content in (files | {"database": copy.read_bytes()}).items():
            (folder / f"{name}.xz").write_bytes(lzma.compress(content))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
