"""Gives a known order on the live map in Chromium, by taps alone, and counts them. Panning is no tap."""

import asyncio
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.local.browser import QUIET_FLAGS, find_chromium
from whitecell.engine.errors import OrderError
from whitecell.engine.matches.drafts import try_orders
from whitecell.engine.orders.forms import fresh
from whitecell.engine.orders.parser import resolve
from whitecell.referee.workers.jobs import umpire_at

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
DESK = {"viewport": {"width": 1280, "height": 800}}
SETTLED = """async () => {
  do await new Promise((resolve) => setTimeout(resolve, 10));
  while (document.body.ariaBusy !== "false");
}"""
POINT_AT = """async (place) => {
  const { board } = await import("./main.js");
  const [across, down] = board.spotOf(place);
  if (board.scale < board.scene.sheet.legible || !board.map.getBounds().pad(-0.2).contains([down, across])) {
    board.frame([place]);
  }
  const label = board.laid.find((each) => each.piece[2] === place && each.pushed);
  const [x, y] = label ? label.centre.map((pixels) => pixels / board.scale) : board.spotOf(place);
  return board.map.latLngToContainerPoint([y, x]);
}"""


@asynccontextmanager
async def open_browser(when_fetched=lambda request: None):
    """Yields a function that opens a link. A script error or a breach of the CSP fails the test."""
    problems = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=QUIET_FLAGS
        )

        async def open_link(link, device=PHONE, **more):
            page = await browser.new_page(locale="en-GB", **device, **more)
            page.set_default_timeout(20_000)
            page.on("requestfinished", lambda request: when_fetched(request))
            page.on("pageerror", lambda error: problems.append(error.stack))
            page.on("console", lambda line: "Security Policy" in line.text and problems.append(line.text))
            await page.goto(link)
            finger = Finger(page, device is PHONE)
            await finger.settled()
            return finger

        try:
            yield open_link
        finally:
            await browser.close()
            assert not problems, problems[0]


class Finger:
    def __init__(self, page, touch):
        self.page, self._touch, self.taps = page, touch, 0

    async def settled(self):
        await self.page.evaluate(SETTLED)

    async def catch_up(self, club):
        """Waits until the page has learnt by itself that it is to move."""
        table, record = await club.table(), (await club.match())._umpire.record
        async with asyncio.timeout(60):
            while True:
                seat, token = await self.state("table.view.seat"), await self.state("table.view.token")
                if token.endswith(f".{record.prompts[seat]}") and seat in table.waits:
                    return await self.settled()
                await asyncio.sleep(0.05)

    async def state(self, expression):
        return await self.page.evaluate(f"async () => (await import('./main.js')).{expression}")

    async def text(self):
        return await self.page.locator("#drawer").inner_text()

    async def press(self, label):
        await self._tap(self.page.get_by_role("button", name=label, exact=True, include_hidden=True).first)

    async def point(self, place):
        await self._tap(self.page.locator("#map"), position=await self.page.evaluate(POINT_AT, place))

    async def _tap(self, target, **where):
        folded = target.locator("xpath=ancestor::details[not(@open)]/summary")
        if not where and await folded.count():
            await self._tap(folded.first.locator("xpath=."), force=True)
        if not where:
            await target.evaluate("node => node.scrollIntoView({block: 'nearest', inline: 'nearest'})")
        await (target.tap if self._touch else target.click)(**{"force": True} | where)
        self.taps += 1
        await self.settled()

    async def _choose(self, menu, value):
        await menu.select_option(value)
        self.taps += 2
        await self.settled()

    async def give(self, wanted, start):
        """`start` is the place of the order's first choice, if it has one."""
        label, before = wanted.order.label, await self.state("table.view.version")
        answers = {slot.name: slot.choices(wanted.args[slot.name]) for slot in wanted.order.slots}
        if start:
            await self._show(start)
            await self.point(start)
        if await self.state("table.form?.intent.label") != label:
            if start and label not in (await self.state("table.form?.labels") or ()):
                await self.page.keyboard.press("Escape")
                self.taps += 1
            await self.press(label)
        extras = any(slot.extra and answers[slot.name] for slot in wanted.order.slots)
        for _ in range(60):
            form = await self.state("table.form")
            if not form and extras:
                # It went into the draft before they could be chosen.
                await self.press("Change")
                form = await self.state("table.form")
            extras = extras and not (form and form["verdict"])
            if not form or not await self._mend(form, answers):
                break
        if form:
            assert form["verdict"] and form["verdict"]["then"] != "none", (wanted.text, await self.text())
            await self._tap(self.page.locator("#actions .main"))
        assert await self.state("table.view.version") != before, (wanted.text, await self.text())

    async def _show(self, place):
        for map_ in await self.state("table.view.maps"):
            if not await self.state(f"board.spotOf({place!r})"):
                await self._choose(self.page.get_by_label("Map", exact=True), map_)

    async def _mend(self, form, answers):
        """One tap towards the answers. False if they are all there."""
        for field in form["fields"]:
            wanted, box = answers[field["name"]], self.page.locator(f"[data-slot={field['name']}]")
            if field["implied"] and not field["chosen"] and _is_everything(field, wanted):
                continue
            if _same(field, wanted) and (field["answered"] or field["extra"]):
                continue
            if field["shape"] == "typed":
                await box.locator("input").fill(wanted[0])
                await self._tap(box.get_by_role("button", name="Enter"))
            elif field["shape"] == "amounts" and (wanted or field["chosen"]):
                had, aim = (
                    dict(zip(each[::2], each[1::2], strict=True)) for each in (field["chosen"], wanted)
                )
                kind = next(kind for kind in had | aim if had.get(kind) != aim.get(kind))
                row = box.locator(f'[data-value="{kind}"] button')
                await self._tap(row.nth(int(aim.get(kind) or had[kind]) - 1))
            elif wanted or field["chosen"]:
                wrong = [
                    each
                    for each in field["chosen"]
                    if each not in wanted and (field["most"] > 1 or not wanted)
                ]
                await self._pick(
                    form, field, box, (wrong or [e for e in wanted if e not in field["chosen"]])[0]
                )
            else:
                await self._tap(box.get_by_role("button", name=field["without"], exact=True))
            return True
        return False

    async def _pick(self, form, field, box, value):
        places = {each["value"]: each["location"] for each in field["choices"]}
        assert value in places, f"{form['intent']} does not offer {value}"
        place = places[value]
        alone = sum(each["location"] == place for each in field["choices"]) == 1
        button = box.locator(f'button[data-value="{value}"]')
        if await button.count():
            await self._tap(button)
        elif (
            alone
            and place in form["lit"]
            and not field["extra"]
            and await self.state(f"board.spotOf({place!r})")
        ):
            await self.point(place)
        else:
            if await box.locator("xpath=ancestor::details[not(@open)]").count():
                await self._tap(self.page.get_by_text("More choices"), force=True)
            await self._choose(box.locator("select"), value)


def _same(field, wanted):
    if field["shape"] == "amounts":
        return {*zip(field["chosen"][::2], field["chosen"][1::2], strict=True)} == {
            *zip(wanted[::2], wanted[1::2], strict=True)
        }
    return sorted(field["chosen"]) == sorted(wanted)


def _is_everything(field, wanted):
    """As far as a player can tell before the destination is tapped."""
    return bool(field["implied"]) and _same(field | {"chosen": field["implied"]}, wanted)


async def enter(finger, club, seat, lines):
    """As far as they still hold, and then sends the draft. Returns each line given, with its taps."""
    given = []
    for line in lines:
        umpire, draft = (await club.match())._umpire, await finger.state("table.view.lines")
        if seat not in umpire.waiting():
            break
        if draft:
            umpire = umpire_at(umpire.ruleset, try_orders(umpire, seat, draft, False).position)
        try:
            wanted = resolve(umpire.game.orders, view := umpire.view(seat), line)
        except OrderError:
            break
        # A tap names where a path ends, and the referee finds the way.
        ends = {s.name: wanted.args[s.name][-1:] for s in wanted.order.slots if s.name == "path"}
        wanted, before = wanted._replace(args=wanted.args | ends), finger.taps
        await finger.give(wanted, _start(wanted, view))
        if drafted := (await finger.state("table.view.lines"))[len(draft) :]:
            assert [_unordered(resolve(umpire.game.orders, view, each)) for each in drafted] == [
                _unordered(wanted)
            ]
        given.append([line, finger.taps - before])
        # The bot's clock stands still unless moved, and its limits must allow a brisk tap a second.
        await club.env.advance_time(finger.taps - before)
    if count := len(await finger.state("table.view.lines")):
        await finger.press(f"Send the draft ({count})")
        given.append(["send", 1])
    return given


def _start(wanted, view):
    form = fresh(wanted.order, view)
    values = form.slot.choices(wanted.args[form.slot.name]) if form.slot and wanted.order.step else []
    places = {each.location for each in form.picker.options if each.value in values} if values else set()
    return places.pop() if len(places) == 1 else None


def _unordered(order):
    return {name: sorted(value) if isinstance(value, list) else value for name, value in order.args.items()}
