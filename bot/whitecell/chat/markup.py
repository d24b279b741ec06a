"""Plain text to Discord's markdown. Everything that a user or a pack wrote passes through `plain`."""

import re
import textwrap
from collections.abc import Sequence

from whitecell.engine.rules.log import Line
from whitecell.store.records import COMPUTER, Channel, Moment, Person, Text

_MARKUP = re.compile(r"[\\*_~`|<\[\]]|^[ \t]*(?:[#>-]|\d+\.)", re.MULTILINE)
_BREAK = "\u200b"


def plain(text: str) -> str:
    """Text that shows as it is: no formatting, mention or link."""
    escaped = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    inert = escaped.replace("@", f"@{_BREAK}").replace("://", f":{_BREAK}//").replace(".gg/", f".gg{_BREAK}/")
    return inert.encode(errors="replace").decode()


def person(user_id: int | None) -> str:
    return (
        "someone"
        if user_id is None or user_id < 0
        else "the computer"
        if user_id == COMPUTER
        else f"<@{user_id}>"
    )


def moment(at: float) -> str:
    return f"<t:{int(at)}:R>"


def render(text: Text) -> str:
    return "".join(map(_part, text))


def _part(part: str | Person | Channel | Moment) -> str:
    if isinstance(part, str):
        return plain(part)
    if isinstance(part, Person):
        return person(part.id)
    return f"<#{part.id}>" if isinstance(part, Channel) else moment(part.at)


def line(entry: Line, cite: bool = True) -> str:
    """A battle's round keeps a row for each side. Small and bold type end at a line's end."""
    text = plain(entry.text.replace("\n", " ") if entry.tone in ("minor", "heading") else entry.text)
    if entry.tone == "minor":
        return f"-# {text}"
    cited = f" *({plain(entry.rule)})*" if entry.rule and cite else ""
    return (f"**{text}**" if entry.tone == "heading" else text) + cited


def rows(lines: Sequence[Line]) -> list[str]:
    """A rule is cited once in a run of lines."""
    return [
        line(each, cite=before is None or before.rule != each.rule or before.tone == "minor")
        for before, each in zip([None, *lines], lines, strict=False)
    ]


def account(lines: Sequence[Line], most: int, rest: str = "/log") -> str:
    """As many of the latest lines as fit."""
    shown: list[str] = []
    room = most - 60
    for index, text in reversed(list(enumerate(rows(lines)))):
        if shown and size(text) >= room:
            shown.append(f"-# {index + 1} earlier lines are in {rest}.")
            break
        shown.append(cut(text, room))
        room -= size(shown[-1]) + 1
    return "\n".join(reversed(shown))


def size(text: str) -> int:
    """As Discord may count it: an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def cut(text: str, most: int) -> str:
    if size(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * max(0, most - 1)].decode("utf-16-le", "ignore") + "…"


def pages(rows: Sequence[str], most: int) -> list[str]:
    """Rows joined into pages of at most `most` characters."""
    joined = [""]
    # An emoji counts as two, so half a page of any characters fits.
    half = most // 2
    parts = (part for row in rows for part in ([row] if size(row) <= most else textwrap.wrap(row, half)))
    for row in parts:
        if joined[-1] and size(joined[-1]) + size(row) >= most:
            joined.append("")
        joined[-1] += "\n" * bool(joined[-1]) + row
    return joined
