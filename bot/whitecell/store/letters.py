"""What the outbox holds. A letter says what to send; its pictures and menus are made when it goes."""

from typing import Literal

from msgspec import Struct

from whitecell.store.records import Text

CHANNEL = 0
"""In place of a user's id as a letter's address."""

Kind = Literal[
    "notice", "lobby", "board", "turn", "ending", "ping", "vote", "talk", "panel", "recap", "story"
]
PANELS = ("panel", "recap")
"""Each of these becomes the one panel that a person has for a game."""


class Span(Struct, frozen=True):
    """A turn's public lines in the journal. An entry can end one turn and open the next."""

    match_id: int
    name: str
    first: int
    skipped: int
    """Lines of the first entry."""
    last: int
    kept: int | None = None
    """Lines of the last entry, if not all."""

    @property
    def key(self) -> str:
        return f"{self.match_id}:{self.first}:{self.skipped}"


class Letter(Struct, omit_defaults=True):
    kind: Kind
    text: Text = []
    ping: list[int] = []
    """Who is notified, if this is the way that they have chosen."""
    seat: str | None = None
    span: Span | None = None
    unhurried: bool = False
    """It may wait a little, so that a later one can take its place."""
    act: int | None = None
    """The moderator's act that a notice offers to take back, the vote that is put, or the thread."""
    button: Literal["take", "back"] | None = None
    """A notice's offer of its seat, or of a return to the game."""
    silent: bool = False
    owed: bool = False
    """Its ping has been held once, and goes out whatever the hour."""
    forced: bool = False
    """No DM goes with it, so it pings whatever way they have chosen."""
    shown: tuple[int, int] | None = None
    """A message in which an answer has shown the panel, and the journal entry that it showed."""
    joining: list[int] = []
    leaving: list[int] = []
