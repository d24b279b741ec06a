"""An order on its way to being given: its next menu, its preview, a warning, or a hint."""

from collections.abc import Sequence

import discord
import msgspec

from whitecell.chat import limits
from whitecell.chat.markup import plain
from whitecell.chat.screen import WARNING, YOUR_MOVE, Button, Screen, Style, room_for, text_box
from whitecell.chat.screens.board import deadline_text
from whitecell.chat.screens.controls import MOST_BUTTONS, add_picker
from whitecell.chat.screens.panel import NOTICE_CHARACTERS, Panel
from whitecell.panel.menus import Menu, Offer
from whitecell.referee.workers import jobs

NOTHING_FITS = "Nothing suits all that you have chosen. Go **Back**, and choose another, or fewer at a time."


async def form_screen(
    panel: Panel, menu: Menu, page: int = 0, others: Sequence[Offer] = (), notice: str = ""
) -> Screen:
    ref, screen = await _remembered(panel, menu), panel.heading(YOUR_MOVE)
    screen.frame(panel.sketch(menu.answers))
    so_far = f"\n-# Typed: {plain(menu.text)}" if menu.begun else ""
    purpose = plain(menu.order.help) if menu.picker else ""
    screen.text(f"**{plain(menu.order.label)}.** {purpose}{so_far}", 1200).text(notice, NOTICE_CHARACTERS)
    if panel.must_move and not menu.order.question:
        screen.text((await deadline_text(panel.desk, panel.table, [panel.seat])).strip())
    if menu.picker:
        screen.text(plain(menu.picker.text) if menu.picker.options else NOTHING_FITS)
        buttons = add_picker(screen, panel, menu, ref, page)
    else:
        buttons = _add_preview(screen, panel, menu, ref)
    buttons += [Button(other.label, panel.id("form", other.ref, "open")) for other in others]
    chosen = menu.answers.filled or menu.answers.taken or menu.answers.extra
    leave = Button("Close" if menu.order.question else "Cancel", panel.id("home"))
    ways_out = [Button("Add more", panel.id("form", ref, "add"))] * menu.can_add
    ways_out += (
        [Button("Back", panel.id("form", ref, "back")), leave] if chosen else [leave._replace(label="Back")]
    )
    fit = screen.room * limits.BUTTONS_IN_ROW // room_for(limits.BUTTONS_IN_ROW) - len(ways_out)
    return screen.buttons(*buttons[: min(fit, MOST_BUTTONS)], *ways_out)


def _add_preview(screen: Screen, panel: Panel, menu: Menu, ref: str) -> list[Button]:
    screen.text(plain(menu.preview or ""), 2400).text(warned([menu.warning] if menu.warning else []))
    screen.text("\n".join(f"-# {plain(each.note)}" for each in menu.shortcuts if each.note))
    give = Button(
        "Add to the draft" if panel.drafted else "Confirm", panel.id("form", ref, "go"), Style.success
    )
    return [
        *[give] * (not menu.order.question),
        *(Button(each.label, panel.id("form", ref, each.action), Style.success) for each in menu.shortcuts),
        *(Button(ask, panel.id("form", ref, f"extra.{name}")) for name, ask in menu.extras),
    ]


async def change_button(panel: Panel, given: Menu) -> list[Button]:
    """Takes back an order that was given at once, and opens its preview."""
    if not (given.extras or given.can_add):
        return []
    return [Button("Change it", panel.id("amend", await _remembered(panel, given)))]


async def answer_box(panel: Panel, menu: Menu) -> discord.ui.Modal:
    assert menu.picker
    box_id = panel.id("form", await _remembered(panel, menu), "box")
    return text_box(box_id, menu.order.label, menu.picker.text, menu.picker.text)


async def warning_screen(panel: Panel, text: str, warnings: Sequence[str]) -> Screen:
    """Before a typed text that would lose something."""
    screen = panel.heading(WARNING).text(warned(warnings), 2000).text(_quoted(text), 1500)
    return screen.buttons(*await _text_buttons(panel, text, "Confirm"))


async def hint_screen(panel: Panel, hint: jobs.Hint) -> Screen:
    screen = panel.heading(YOUR_MOVE).text(f"**Hint.** {plain(hint.reason)}", 600).text(_quoted(hint.order))
    give, *others = await _text_buttons(panel, hint.order, "Do that")
    drafting = await panel.drafting()
    if (
        not panel.drafted
        and drafting.drafted
        and not (drafting.drafted.draft.lines or drafting.drafted.trial.ahead)
    ):
        ref = await panel.remember(hint.order.encode(errors="replace"))
        others.insert(0, Button("Put it in my draft", drafting.id("follow", ref), Style.primary))
    return screen.buttons(give, *others)


def warned(warnings: Sequence[str]) -> str:
    return "\n".join(f"⚠ **{plain(warning)}**" for warning in warnings)


def _quoted(text: str) -> str:
    return "\n".join(f"> {plain(line)}" for line in text.splitlines())


async def _text_buttons(panel: Panel, text: str, give: str) -> list[Button]:
    ref = await panel.remember(text.encode(errors="replace"))
    return [
        Button(give, panel.id("follow", ref), Style.success),
        Button("Edit it", panel.id("type", ref)),
        Button("Back", panel.id("home")),
    ]


async def _remembered(panel: Panel, menu: Menu) -> str:
    return await panel.remember(msgspec.json.encode(menu.answers))
