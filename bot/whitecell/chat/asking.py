"""Answering a question in Discord. Nothing here changes a game."""

from whitecell.chat import markup
from whitecell.chat.call import Call
from whitecell.chat.markup import plain
from whitecell.chat.screen import NEUTRAL, Button, Screen, Style
from whitecell.chat.screens.accounts import PAGE_CHARACTERS, explained, page_of
from whitecell.chat.screens.controls import MOST_BUTTONS
from whitecell.chat.screens.forms import form_screen
from whitecell.chat.screens.home import briefing_screen
from whitecell.chat.screens.panel import Panel
from whitecell.engine.matches.asking import COMMON, kind_of
from whitecell.panel import menus
from whitecell.referee import history


async def show_answer(call: Call, panel: Panel, text: str) -> None:
    if kind_of(panel.snapshot.game.orders, text) == "briefing":
        await call.show_drawn(await briefing_screen(panel))
        return
    answered = await call.desk.ask(panel.snapshot, panel.seat, text)
    if isinstance(answered, str):
        await call.show(Screen(plain(answered)).buttons(Button("Back", panel.id("home"))))
    else:
        await call.show(await form_screen(panel, await panel.tapped(answered)))


async def questions_screen(panel: Panel) -> Screen:
    offers = (await panel.desk.workers.rules.run(menus.questions, panel.snapshot, panel.seat))[:MOST_BUTTONS]
    asked = [(offer.label, offer.help, panel.id("form", offer.ref, "open")) for offer in offers]
    if not panel.drafted:
        asked += [
            ("Briefing", COMMON["briefing"], panel.id("brief")),
            ("Why?", COMMON["why"], panel.id("why")),
        ]
    screen = panel.heading(NEUTRAL).text(
        "\n".join(f"**{plain(label)}** · {plain(about)}" for label, about, _ in asked)
    )
    screen.text("-# Asking changes nothing, and nobody is told. /ask takes a question in words.")
    buttons = [Button(label, custom_id, Style.primary) for label, _, custom_id in asked]
    return screen.buttons(*buttons, Button("Back", panel.id("home")))


async def why_screen(panel: Panel, page: int) -> Screen:
    """The results since the person's last order, or else the latest. A page below 0 is the last."""
    lines = await history.since_last_order(panel.desk, panel.table, panel.seat, panel.user_id)
    rows = explained(lines) or [plain(str(await panel.desk.ask(panel.snapshot, panel.seat, "why")))]
    pages = markup.pages(rows, PAGE_CHARACTERS)
    screen, turns = page_of(panel.table, pages, len(pages) - 1 if page < 0 else page)
    return screen.buttons(
        *(Button(label, panel.id("why", to)) for label, to in turns), Button("Back", panel.id("home"))
    )
