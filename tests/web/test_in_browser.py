"""The live map in Chromium, against the real bot."""

import re
from functools import partial

import pytest
from playwright.async_api import expect

from tests.local.browser import open_page
from tests.local.serving import serving
from tests.packs import picture_file, share_of_pink
from tests.web.finger import DESK, PHONE, Finger, enter, open_browser
from tests.web.hosting import eventually, link_of, start_moving
from whitecell import Match
from whitecell.chat.bot import Whitecell
from whitecell.engine.orders.parser import split_lines
from whitecell.engine.registry import installed_games
from whitecell.engine.rules.log import readable


@pytest.mark.long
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
            await fingers[person].catch_up(club)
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


async def test_by_keyboard_alone_and_through_a_lost_connection(club):
    await start_moving(club)
    async with open_browser() as open_link:
        finger = await open_link(await link_of(club.first), DESK, color_scheme="dark")
        page, keys = finger.page, finger.page.keyboard
        assert "#" not in page.url
        for name in ("3Arm", "1520"):
            await page.get_by_label("Find a place or a unit").focus()
            await keys.type(f"{name}\n")
            await finger.settled()
        assert await finger.state("table.view.lines") == ["move 3Arm to 1520"]
        await page.get_by_label("Type orders or a question").focus()
        await keys.type("move <b>x</b> to 1520\n")
        await expect(page.get_by_role("alert")).to_be_visible()
        assert "<b>x</b>" in await finger.text()
        await keys.press("Escape")
        await page.route("**/api/*", lambda route: route.abort())
        await page.evaluate("import('./main.js').then(({table}) => table.refresh()).catch(() => null)")
        await club.first.press(await club.first.slash("draft"), "Send")
        await page.unroute("**/api/*")
        await expect(page.locator("#drawer")).not_to_contain_text("Your draft", timeout=20_000)
        await finger.press("Log")
        await finger.press("Step back")
        await expect(page.locator("#banner")).to_have_text("As it was then")
        await club.replace("west", club.onlooker)
        await expect(page.locator("body")).to_have_text(
            re.compile("^This link no longer opens"), timeout=20_000
        )


async def test_the_no_token_mode_has_the_map_at_once(tmp_path, database):
    async with (
        serving(partial(Whitecell, database), tmp_path / "world.json") as address,
        open_page(address) as driver,
    ):
        await driver.command("/new", game="waw85", scenario="tutorial")
        await driver.press("Play NATO")
        await driver.press("Start")
        await driver.page.goto(
            await driver.page.get_by_role("link", name="Open map").last.get_attribute("href")
        )
        finger = Finger(driver.page, False)
        await finger.settled()
        await finger.press("Hint")
        await driver.page.locator("#actions .main").click()
        await finger.settled()
        assert "leo" in await finger.text()


async def test_a_packs_picture_lies_under_the_hexes(club):
    pack = b"game: waw85\nname: Box\nbase: tutorial\nmap_picture: map.png"
    await club.moderator.slash("mod pack", file=("box.yaml", pack), picture=("map.png", picture_file()))
    await club.start(pack="Box")
    async with open_browser() as open_link:
        page = (await open_link(await link_of(club.first), DESK)).page
        for _ in range(50):
            if (share := share_of_pink(await page.screenshot())) > 0.2:
                break
        assert share > 0.2
