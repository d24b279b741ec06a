"""Drives the no-token page in Chromium, as a player would. A pane is "channel" or "dm"."""

import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright

BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def find_chromium(playwright):
    for path in (*map(shutil.which, BROWSER_NAMES), playwright.chromium.executable_path):
        if path and Path(path).exists():
            return path
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up("No Chromium found: put one on PATH, or run `playwright install chromium`.")


@asynccontextmanager
async def open_page(address, width=1200, height=800):
    """Yield a driver on the page. A script error or a breach of the CSP fails the test."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=QUIET_FLAGS
        )
        try:
            page = await browser.new_page(viewport={"width": width, "height": height}, locale="en-GB")
            problems = []
            page.on("pageerror", lambda error: problems.append(str(error)))
            page.on("console", lambda line: "Security Policy" in line.text and problems.append(line.text))
            await page.goto(address)
            driver = PageDriver(page)
            await driver.settled()
            yield driver
            assert not problems
        finally:
            await browser.close()


class PageDriver:
    """Each action returns once the bot has finished and the page shows the result."""

    def __init__(self, page):
        self.page = page

    async def settled(self):
        await self.page.locator("body[aria-busy=false]").wait_for()

    async def switch_user(self, name):
        await self._click(self.page.locator("#players button", has_text=name))

    async def open_channel(self, name):
        await self.show("channel")
        await self._click(self.page.locator("#channels button", has_text=name).last)

    async def show(self, pane):
        """The pane, brought into sight if it is behind a tab."""
        section = self.page.locator(f"#{pane}")
        if not await section.is_visible():
            await self._click(self.page.locator("#tabs button").nth(("channel", "dm").index(pane)))
        return section

    async def type(self, text, pane="channel"):
        """Put text in an empty composer without sending it."""
        section = await self.show(pane)
        if await section.locator(".chip").count():
            await section.locator(".chip").click()
        await section.get_by_label("Command", exact=True).fill(text)

    async def command(self, text, pane="channel", **options):
        """Run `/order play Ambush`, or `/new` with options by name; a Path is uploaded."""
        await self.type(f"{text} " if options else text, pane)
        for name, value in options.items():
            field = self.page.locator(f"#{pane} [data-option={name}]")
            await (field.set_input_files(value) if isinstance(value, Path) else field.fill(str(value)))
        await self._click(self.page.locator(f"#{pane} .send"))

    async def press(self, label, pane="channel"):
        """Press the newest button with this label."""
        messages = (await self.show(pane)).locator(".message")
        await self._click(messages.get_by_role("button", name=label, exact=True).last)

    async def choose(self, *labels, pane="channel", placeholder=None):
        """Choose options in the newest select that offers the first of them."""
        selects = (await self.show(pane)).locator(
            f'.select[data-placeholder*="{placeholder}"]' if placeholder else ".select"
        )
        select = selects.filter(has=self.page.get_by_text(labels[0], exact=True)).last
        await select.locator(".opener").click()
        confirm = select.locator("footer button")
        needs_confirming = await confirm.count()
        while needs_confirming and await select.locator("[aria-selected=true]").count():
            await select.locator("[aria-selected=true]").first.click()
        for label in labels:
            option = select.locator(".option", has=self.page.get_by_text(label, exact=True))
            await option.and_(
                select.locator("[aria-selected=false]") if needs_confirming else option
            ).first.click()
        if needs_confirming:
            await confirm.click()
        await self.settled()

    async def submit_modal(self, values):
        """Fill the open form, by label, and submit it."""
        for label, value in values.items():
            await self.page.locator("dialog").get_by_label(label).fill(value)
        await self._click(self.page.locator("dialog").get_by_role("button", name="Submit"))

    def message(self, pane="channel"):
        """A locator for the body of the last message."""
        return self.page.locator(f"#{pane} .message .body").last

    async def last_message(self, pane="channel"):
        await self.show(pane)
        return await self.message(pane).inner_text()

    async def messages(self, pane="channel"):
        return await (await self.show(pane)).locator(".message .body").all_inner_texts()

    async def buttons(self, pane="channel"):
        """The labels of the last message's enabled buttons."""
        return (
            await self.message(pane).locator(".button:enabled:not(.select *, .outward)").all_text_contents()
        )

    async def options(self, pane="channel"):
        """The labels in the last message's selects."""
        return await self.message(pane).locator(".option .label").all_text_contents()

    async def notice(self, pane="channel"):
        """The hint or error above the composer."""
        return await self.page.locator(f"#{pane} .notice").text_content()

    async def unread(self, name):
        counts = (
            await self.page.locator("#players button", has_text=name).locator(".badge").all_text_contents()
        )
        return sum(map(int, counts))

    async def _click(self, locator):
        await locator.click()
        await self.settled()
