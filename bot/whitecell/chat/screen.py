"""A message, built so that it cannot break Discord's limits."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import discord
from discord import ui

from whitecell.chat import limits
from whitecell.chat.markup import cut, plain, size
from whitecell.referee.snapshot import Snapshot
from whitecell.render.picture import Picture

Style = discord.ButtonStyle
Part = Callable[[], ui.Item[Any]]
"""discord.py's items belong to one view, and a screen may be sent more than once."""
YOUR_MOVE, NEUTRAL, WARNING = 0xF5B83D, 0x5B6B80, 0xE2574C
NO_UPLOADS = "-# Discord has stopped uploads to this server for now, so the file is left out."
NOTE_CHARACTERS = 100


class Button(NamedTuple):
    label: str
    id: str
    """For a link, its address."""
    style: Style = Style.secondary


class Choice(NamedTuple):
    value: str
    label: str
    note: str = ""
    chosen: bool = False


def component_id(action: str, table_id: int, *parts: object) -> str:
    """All that a click needs, so that it still works after a restart. It grants nothing by itself."""
    return ":".join([action, f"{table_id:x}", *map(str, parts)])


def room_for(buttons: int) -> int:
    """The components that so many buttons take, with their rows."""
    return buttons + math.ceil(buttons / limits.BUTTONS_IN_ROW)


class Sketch(NamedTuple):
    """A picture that is still to be drawn, by one of `jobs` and for a seat or a spectator."""

    job: Callable[..., Picture | None]
    snapshot: Snapshot
    seat: str | None
    detail: object = None
    """The place to come close to, or the order that is being built."""
    name: str = "board.png"
    owed: bool = False
    """Its seat must move, so it comes late rather than never."""


class PanelMark(NamedTuple):
    """Marks a screen as somebody's panel."""

    table_id: int
    seq: int
    building: str | None
    """The prompt for which it holds a half-built order, which no update may wipe out."""


class Screen:
    def __init__(self, text: str = "", accent: int = NEUTRAL) -> None:
        self._accent = accent
        self._parts: list[Part | None] = []
        self.files: dict[str, bytes] = {}
        self._attached: list[int] = []
        self._characters = NOTE_CHARACTERS
        self._components = 1
        self._frame = 0
        """Where the sketch goes."""
        self.sketch: Sketch | None = None
        self.in_words = False
        """Whether the frame gets the picture's description instead."""
        self.panel: PanelMark | None = None
        self.text(text)

    @property
    def room(self) -> int:
        """How many more components fit."""
        return limits.COMPONENTS - self._components

    @property
    def upload_bytes(self) -> int:
        return sum(map(len, self.files.values()))

    def text(self, markdown: str, most: int = limits.MESSAGE_CHARACTERS) -> "Screen":
        most = min(most, limits.MESSAGE_CHARACTERS - self._characters)
        if markdown.strip() and most > 1:
            self._characters += size(shown := cut(markdown, most))
            self._add(partial(ui.TextDisplay, shown), 1)
        return self

    def picture(self, picture: Picture, name: str) -> "Screen":
        self._frame = self._add(None, 1)
        return self.fill(picture, name)

    def frame(self, sketch: Sketch) -> "Screen":
        """Keep a place for a picture. Whoever sends the screen has it drawn."""
        self.sketch, self._frame = sketch, self._add(None, 1)
        return self

    def fill(self, picture: Picture | None, name: str) -> "Screen":
        self._parts[self._frame] = None
        if picture and self.in_words:
            self.excuse(
                cut(plain(picture.alt), limits.MESSAGE_CHARACTERS - self._characters + NOTE_CHARACTERS)
            )
        elif picture:
            item = discord.MediaGalleryItem(
                f"attachment://{name}", description=cut(picture.alt, limits.ALT_TEXT)
            )
            self._parts[self._frame], self.files[name] = partial(ui.MediaGallery, item), picture.png
            self._attached.append(self._frame)
        return self

    def excuse(self, note: str) -> None:
        """Say why the frame is empty."""
        self._parts[self._frame] = partial(ui.TextDisplay, note)

    def file(self, content: bytes, name: str) -> "Screen":
        self.files[name] = content
        self._attached.append(self._add(partial(ui.File, f"attachment://{name}"), 1))
        return self

    def drop_files(self) -> None:
        for index in self._attached:
            self._parts[index] = partial(ui.TextDisplay, NO_UPLOADS)
        self.files, self._attached = {}, []

    def buttons(self, *buttons: Button) -> "Screen":
        for start in range(0, len(buttons), limits.BUTTONS_IN_ROW):
            row = buttons[start : start + limits.BUTTONS_IN_ROW]
            self._add(partial(_button_row, row), 1 + len(row))
        return self

    def select(
        self, custom_id: str, placeholder: str, choices: Sequence[Choice], least: int = 1, most: int = 1
    ) -> "Screen":
        if shown := choices[: limits.SELECT_OPTIONS]:
            self._add(partial(_select_row, custom_id, placeholder, shown, least, most), 2)
        return self

    def view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*(part() for part in self._parts if part), accent_colour=self._accent))
        # Clicks are routed by their ids, so discord.py need not keep the view.
        view.stop()
        return view

    def _add(self, part: Part | None, components: int) -> int:
        if components > self.room:
            raise OverflowError(f"A message can have {limits.COMPONENTS} components")
        self._components += components
        self._parts.append(part)
        return len(self._parts) - 1


def _button_row(buttons: Sequence[Button]) -> ui.Item[Any]:
    return ui.ActionRow(
        *(
            ui.Button(label=cut(label, limits.BUTTON_LABEL), url=target)
            if style is Style.link
            else ui.Button(label=cut(label, limits.BUTTON_LABEL), custom_id=target, style=style)
            for label, target, style in buttons
        )
    )


def _select_row(
    custom_id: str, placeholder: str, choices: Sequence[Choice], least: int, most: int
) -> ui.Item[Any]:
    options = [
        discord.SelectOption(
            value=value[: limits.OPTION_CHARACTERS],
            label=cut(label, limits.OPTION_CHARACTERS),
            description=cut(note, limits.OPTION_CHARACTERS) or None,
            default=chosen,
        )
        for value, label, note, chosen in choices
    ]
    menu: ui.Select[Any] = ui.Select(
        custom_id=custom_id,
        placeholder=cut(placeholder, limits.PLACEHOLDER),
        options=options,
        min_values=min(least, len(options)),
        max_values=min(most, len(options)),
        required=least > 0,
    )
    return ui.ActionRow(menu)


def text_box(custom_id: str, title: str, label: str, example: str, written: str | None = None) -> ui.Modal:
    """With `written`, a box of several lines that starts with that text."""
    modal = ui.Modal(title=cut(title, limits.MODAL_TITLE), custom_id=custom_id, timeout=None)
    entry: ui.TextInput[Any] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.short if written is None else discord.TextStyle.paragraph,
        default=cut(written or "", limits.MODAL_TEXT) or None,
        placeholder=cut(example, limits.OPTION_CHARACTERS) or None,
        max_length=limits.MODAL_TEXT,
    )
    modal.add_item(ui.Label(text=cut(label, limits.MODAL_TITLE), component=entry))
    modal.stop()
    return modal
