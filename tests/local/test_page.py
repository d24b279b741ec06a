"""The page in a real browser."""

from playwright.async_api import expect

from tests.local.browser import open_page
from tests.local.sample_bot import SampleBot
from tests.local.serving import serving


async def test_a_newcomer_plays_on_a_wide_screen(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("house rules")
    async with serving(SampleBot, tmp_path / "world.json") as address, open_page(address) as driver:
        page = driver.page
        await driver.command("hello")
        assert "begin with /new" in await driver.notice()

        await page.get_by_role("button", name="Run /new").click()
        await driver.press("Advance")
        assert "Turn 2" in await driver.last_message()
        await page.get_by_alt_text("The board").click()
        await expect(page.locator("dialog img")).to_have_js_property("naturalWidth", 800)
        await page.keyboard.press("Escape")

        await driver.choose("Ambush", "Blockade", placeholder="Up to 2")
        assert await driver.last_message() == "Played Ambush and Blockade"
        await driver.choose("Airlift", placeholder="Up to 1")
        assert await driver.last_message() == "Played Airlift"
        await driver.press("Dismiss")
        assert len(await driver.messages()) == 2

        await driver.type("", "dm")
        await page.keyboard.type("/order play Ambush\n")
        await expect(driver.message("dm")).to_contain_text(": play Ambush")
        await driver.type("/order Block", "dm")
        await page.get_by_role("option", name="Play Blockade").click()
        await page.keyboard.press("Enter")
        await expect(driver.message("dm")).to_contain_text(": play Blockade")

        await driver.command("/note")
        await driver.submit_modal({"Note": "hold the line"})
        assert await driver.last_message() == "Noted: hold the line"

        options = {"loud": "false", "role": "@ump", "channel": "second", "pace": "By post", "pack": pack}
        await driver.command("/mod settings", days="many", **options)
        assert await driver.notice() == "days must be a whole number."
        await page.locator("[data-option=days]").fill("3")
        await page.keyboard.press("Enter")
        await expect(driver.message()).to_have_text("3 False Umpire second-front post house rules")

        await driver.command("/remind")
        await expect(driver.message("dm")).to_contain_text("Reminder")


async def test_an_invited_player_follows_a_dm_to_the_thread_on_a_phone(tmp_path):
    async with serving(SampleBot, tmp_path / "world.json") as address, open_page(address, 400) as driver:
        await driver.command("/invite Player 2")
        assert await driver.unread("Player 2") == 2

        await driver.switch_user("Player 2")
        await driver.press("Go to the game", "dm")
        assert await driver.unread("Player 2") == 0

        message = driver.message()
        await expect(message).to_be_visible()
        shown = {
            ".mention": "@Player 2",
            "time": "in 2 hours",
            "h3": "Briefing",
            "strong": "Bold",
            "em": "italic",
            "s": "struck",
            "code": "a*b*c",
            "li li": "nested",
            "blockquote": "quoted",
            "pre": "10 + 7 = 17",
            ".subtext": "small print",
        }
        assert {part: await message.locator(part).text_content() for part in shown} == shown
        assert "snake_case_name and *plain* <img src=x>" in await driver.last_message()
        assert await driver.page.evaluate("document.documentElement.scrollWidth") == 400
