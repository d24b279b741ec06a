"""A message, built so that it cannot break Discord's limits."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ui

from whitecell.chat import limits
from whitecell.chat.markup import cut, size
from whitecell.engine.game import Picture

Style = discord.ButtonStyle
Kind = discord.ComponentType
Component = dict[str, Any]
YOUR_MOVE, NEUTRAL, WARNING = 0xF5B83D, 0x5B6B80, 0xE2574C


class Button(NamedTuple):
    label: str
    id: str
    style: Style = Style.secondary


class Choice(NamedTuple):
    value: str
    label: str
    note: str = ""
    chosen: bool = False


def component_id(action: str, table_id: int, *parts: object) -> str:
    """All that a click needs, so that it still works after a restart. It grants nothing by itself."""
    return ":".join([action, f"{table_id:x}", *map(str, parts)])


class _Written(ui.LayoutView):
    """Components as Discord takes them.

    discord.py's items refer to their parents, and collecting that garbage held up acknowledgements.
    """

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._written = components
        # Clicks are routed by their ids, so discord.py need not keep the view.
        self.stop()

    def to_components(self) -> list[Component]:
        return self._written

    def has_components_v2(self) -> bool:
        return True


def _component(kind: Kind, **fields: object) -> Component:
    return {"type": kind.value, **fields}


class _Upload(BytesIO):
    """discord.py stores a file's `close` on the file. A bound method would keep it until a collection."""

    @staticmethod
    def close() -> None:
        pass


class Screen:
    def __init__(self, text: str = "", accent: int = NEUTRAL) -> None:
        self._accent = accent
        self._items: list[Component] = []
        self._files: dict[str, bytes] = {}
        self._characters = 0
        self._components = 1
        self.text(text)

    @property
    def room(self) -> int:
        """How many more components fit."""
        return limits.COMPONENTS - self._components

    def text(self, markdown: str, most: int = limits.MESSAGE_CHARACTERS) -> "Screen":
        most = min(most, limits.MESSAGE_CHARACTERS - self._characters)
        if markdown.strip() and most > 1:
            self._characters += size(shown := cut(markdown, most))
            self._add(_component(Kind.text_display, content=shown), 1)
        return self

    def picture(self, picture: Picture | None, name: str = "board.png") -> "Screen":
        if picture:
            self._files[name] = picture.png
            item = {
                "media": {"url": f"attachment://{name}"},
                "description": cut(picture.alt, limits.ALT_TEXT),
            }
            self._add(_component(Kind.media_gallery, items=[item]), 1)
        return self

    def file(self, content: bytes, name: str) -> "Screen":
        self._files[name] = content
        self._add(_component(Kind.file, file={"url": f"attachment://{name}"}), 1)
        return self

    def buttons(self, *buttons: Button) -> "Screen":
        for start in range(0, len(buttons), limits.BUTTONS_IN_ROW):
            row = [
                _component(
                    Kind.button, label=cut(label, limits.BUTTON_LABEL), custom_id=custom_id, style=style.value
                )
                for label, custom_id, style in buttons[start : start + limits.BUTTONS_IN_ROW]
            ]
            self._add(_component(Kind.action_row, components=row), 1 + len(row))
        return self

    def select(
        self, custom_id: str, placeholder: str, choices: Sequence[Choice], least: int = 1, most: int = 1
    ) -> "Screen":
        options = [
            discord.SelectOption(
                value=value[: limits.OPTION_CHARACTERS],
                label=cut(label, limits.OPTION_CHARACTERS),
                description=cut(note, limits.OPTION_CHARACTERS) or None,
                default=chosen,
            ).to_dict()
            for value, label, note, chosen in choices[: limits.SELECT_OPTIONS]
        ]
        if options:
            menu = _component(
                Kind.select,
                custom_id=custom_id,
                placeholder=cut(placeholder, limits.PLACEHOLDER),
                options=options,
                min_values=min(least, len(options)),
                max_values=min(most, len(options)),
            )
            self._add(_component(Kind.action_row, components=[menu]), 2)
        return self

    def view(self) -> ui.LayoutView:
        return _Written([_component(Kind.container, accent_color=self._accent, components=self._items)])

    def files(self) -> list[discord.File]:
        return [discord.File(_Upload(content), name) for name, content in self._files.items()]

    def _add(self, item: Component, components: int) -> None:
        if components > self.room:
            raise OverflowError(f"A message can have {limits.COMPONENTS} components")
        self._components += components
        self._items.append(item)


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
