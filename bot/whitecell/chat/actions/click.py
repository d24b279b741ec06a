"""A button, a menu or a text box that has been used."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from whitecell.chat.call import Call
from whitecell.engine import names


@dataclass(frozen=True)
class Click:
    call: Call
    table_id: int
    parts: list[str]
    """The rest of its id."""
    values: list[str]
    """What was chosen or typed."""

    def part(self, index: int) -> str:
        return self.parts[index] if index < len(self.parts) else ""

    def number(self, index: int) -> int:
        return whole_number(self.part(index))

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""


def whole_number(text: str) -> int:
    """-1 for anything else, which names nothing."""
    return int(text) if names.is_digits(text) and len(text) < 20 and int(text) < 2**63 else -1


Handler = Callable[[Click], Awaitable[None]]
