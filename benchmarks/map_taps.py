"""The turns of `taps`, entered on the live map in Chromium at a phone's size."""

from benchmarks.first_turns import TURNS, first_turn
from tests.web.finger import enter, open_browser
from tests.web.hosting import hosted_club, link_of


async def by_map(database, game):
    """Each line with its taps."""
    entered, finger = [], None
    async with hosted_club(database) as club, open_browser() as open_link:
        async for person, lines in first_turn(club, game):
            finger = finger or await open_link(await link_of(person))
            await finger.catch_up(club)
            entered += await enter(finger, club, TURNS[game].seat, lines)
    return entered
