"""The live map in Chromium, against the real bot."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.web.finger import DESK, PHONE, enter, open_browser
from tests.web.hosting import eventually, link_of
from whitecell import Match
from whitecell.engine.orders.parser import split_lines
from whitecell.engine.registry import installed_games
from whitecell.engine.rules.log import readable


@pytest.mark.parametrize("game", [game.id for game in installed_games()])
async def test_a_turn_on_a_phone_and_one_at_a_desk_by_taps_alone(club, game):
    await club.start(game=game, scenario=Match.scenarios(game)[0])
    table = await club.table()
    async with open_browser() as open_link:
        people = {club.first: PHONE, club.second: DESK}
        fingers = {
            person: await open_link(await link_of(person), device) for person, device in people.items()
        }
        turns = dict.fromkeys(people, 0)
        while min(turns.values()) < 1:
            match = await club.match()
            seat = next(seat for seat in match.waiting() if table.people_in(seat))
            person = await club.holder(seat)
            await shows(fingers[person], club)
            assert await enter(
                fingers[person], club, seat, [line for _, line in split_lines(match.advise(seat))]
            )
            after = (await club.match())._umpire
            turns[person] += match._umpire.in_turn(seat) and seat not in after.waiting()
        told = [line for line in readable(after.record.log, None) if line.tone == "plain"][-1].text
        await eventually(lambda: told in club.said)
        for finger in fingers.values():
            await finger.press("Log")
            await expect(finger.page.locator("#drawer")).to_contain_text(told)


async def shows(finger, club):
    """Waits until the page has caught up by itself."""
    table, record = await club.table(), (await club.match())._umpire.record
    async with asyncio.timeout(60):
        while True:
            seat, token = await finger.state("table.view.seat"), await finger.state("table.view.token")
            if token.endswith(f".{record.prompts[seat]}") and seat in table.waits:
                return await finger.settled()
            await asyncio.sleep(0.05)
