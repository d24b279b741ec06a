"""What is stored beside the matches. These are saved as JSON, so a new field needs a default."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from whitecell.engine.players.levels import Level
from whitecell.store.roster import Roster

COMPUTER = 0
"""In place of a user's id among a seat's holders."""


class Person(Struct, frozen=True, tag=True):
    id: int | None
    """None, or below 0, for someone who has asked to be forgotten."""


class Channel(Struct, frozen=True, tag=True):
    id: int


class Moment(Struct, frozen=True, tag=True):
    at: float


Text = list[str | Person | Channel | Moment]
"""Words with references in them. The strings are plain: nothing in one is ever markup."""


def mentions(users: list[int], most: int | None = None) -> Text:
    """`A, B and C`, with a count in place of those past `most`."""
    named: Text = [Person(user) for user in users]
    if most and len(users) > most:
        named[most - 1 :] = [f"{len(users) - most + 1} more"]
    parts: Text = [part for each in named for part in (", ", each)][1:]
    if len(named) > 1:
        parts[-2] = " and "
    return parts


class Wait(Struct, omit_defaults=True):
    """A seat that must act. Times are the bot's uptime, so that downtime is charged to nobody."""

    since: float
    reminders: dict[int, int] = {}
    """How many each holder has had."""
    reminded: dict[int, float] = {}
    warned: bool = False
    stand_in: bool = False
    """Skipped or out of time: the bot answers for the seat."""
    stopped: float | None = None
    """When its clock stopped."""
    looked_at: bool = False
    hushed: dict[int, float] = {}
    """The holders whose ping quiet hours have held back, and the Unix time at which it is owed."""
    warning_held: bool = False
    shut_out: list[int] = []
    """The holders of whom the table has been told that they cannot see it."""

    def restart(self, uptime: float) -> None:
        self.since, self.stopped, self.warned, self.warning_held = uptime, None, False, False

    def stop(self, uptime: float) -> None:
        self.stopped = uptime if self.stopped is None else self.stopped

    def run(self, uptime: float) -> None:
        if self.stopped is not None:
            self.since, self.stopped = self.since + uptime - self.stopped, None


class Turn(Struct, omit_defaults=True):
    name: str = ""
    first: int = 0
    """The journal entry in which it began."""
    skipped: int = 0
    """So many of that entry's public lines belong to the turn before."""
    opened_as: str = ""
    """The first of several turns in a row by the same seats, which share a message."""
    spent: dict[str, float] = {}
    """Each seat's seconds, without those of a wait that still lasts."""
    extra: dict[str, float] = {}
    late: list[str] = []
    """The seats that have run out of time in it."""


class Absence(Struct, omit_defaults=True):
    since: float
    until: float
    deputy: int | None = None
    """Who plays meanwhile: a person, or `COMPUTER`. Without one, the clock stops."""
    lent: list[str] = []
    """The seats that the deputy leaves again."""


class Talk(Struct):
    """A private thread for some seats' people."""

    thread_id: int
    seats: list[str]


class Vote(Struct, omit_defaults=True):
    """Something that has been asked for, and waits for people to agree."""

    id: int
    noun: str
    """What its buttons call it: `undo`, `draw`, `reset`."""
    motion: dict[str, Any]
    mover: int | None
    text: Text
    agreed: list[int] = []
    waiting: list[int] = []
    candidate: int | None = None
    """Who is offered a seat."""
    at_stake: list[str] = []
    """The seats whose secrets it touched when it was last counted."""
    moderator_may: bool = False
    """Whether a moderator who has not played can still answer in some players' place."""
    allowed: bool = False
    """Such a moderator has agreed."""
    target: int | None = None
    """The journal entry that it would go back to."""
    lasting: bool = False
    """It stands while play goes on."""
    why: str = ""


class Fork(Struct, frozen=True):
    """A point in a finished match."""

    match_id: int
    seq: int


class Auction(Struct, omit_defaults=True):
    """The bidders are the people of a side as the lobby seats them, so it names no person."""

    side: str = ""
    """What is bid for."""
    amount: int = 0
    leader: str = ""
    passed: list[str] = []


Status = Literal["lobby", "playing", "paused", "over"]
Pace = Literal["live", "post"]
Way = Literal["ping", "dm"]
Trouble = Literal["gone", "forbidden", "uninvited", "locked", "removed"]


class Table(Struct, omit_defaults=True):
    id: int
    server_id: int
    channel_id: int
    game: str
    status: Status
    host: int | None
    current: bool = True
    """False once the lobby is closed, or a later game has the channel."""
    scenario: str | None = None
    pack: str | None = None
    options: dict[str, str] = {}
    fork: Fork | None = None
    auction: Auction | None = None
    pace: Pace = "live"
    deadline_minutes: int | None = None
    reserve_minutes: int = 0
    per_question: bool = False
    """Each question has a whole deadline. Only a game that began under 0.1.0 has these terms."""
    seats: dict[str, list[int]] = {}
    seat_names: dict[str, str] = {}
    """For a lobby. A match has them in its ruleset."""
    followers: list[int] = []
    invited: list[int] = []
    """Those whom a rematch has seated, and who have not accepted yet."""
    roster: Roster = msgspec.field(default_factory=Roster)
    match_id: int | None = None
    headline: str = ""
    waits: dict[str, Wait] = {}
    turn: Turn = msgspec.field(default_factory=Turn)
    last_turn: Turn | None = None
    """An undo that goes back to it finds its clocks as they were."""
    drawn: dict[str, float] = {}
    """Each seat's seconds from the reserve."""
    moved_at: float = 0
    """The uptime at which a person last acted."""
    absences: dict[int, Absence] = {}
    away_seconds: dict[int, float] = {}
    """For which each person has stopped their clock."""
    untold: list[int] = []
    """Those whose quiet hours may have held back the news that the game is over."""
    talks: list[Talk] = []
    paused_at: float | None = None
    paused_by: Literal["moderator", "players", "absence"] = "moderator"
    paused_until: float | None = None
    due: float | None = None
    """The uptime at which the clocks must next look at this table."""
    ended_at: float | None = None
    touched: float | None = None
    """The uptime at which a sweep first found this lobby as it is now."""
    votes: list[Vote] = []
    asked_to_close: dict[int, float] = {}
    """When a moderator who plays here asked to end the game, if they have not played on since."""
    missed: dict[int, int] = {}
    """The deadlines that each person has missed since their last order."""
    trouble: Trouble | None = None
    """Why its channel's messages are parked."""
    level: Level = "normal"
    """Of the computer's seats."""
    hints: bool = True
    spectators_barred: bool = False
    """A moderator has turned off the spectators' link."""
    spectators_invited: list[str] = []
    """The seats that have asked for one, which a private channel's game needs from all that people hold."""

    @property
    def open(self) -> bool:
        return self.current and self.status != "over"

    @property
    def players(self) -> list[int]:
        return list(
            dict.fromkeys(user for users in self.seats.values() for user in users if user != COMPUTER)
        )

    def seats_of(self, user_id: int) -> list[str]:
        return [seat for seat, users in self.seats.items() if user_id in users]

    def people_in(self, seat: str) -> list[int]:
        return [user for user in self.seats.get(seat, ()) if user != COMPUTER]

    def clear_match(self) -> None:
        """Back to a lobby with the same seats."""
        self.status, self.headline = "lobby", ""
        self.match_id = self.ended_at = self.paused_at = self.due = self.touched = None
        self.waits, self.asked_to_close, self.missed, self.roster = {}, {}, {}, Roster()
        self.turn, self.last_turn, self.drawn, self.away_seconds, self.untold = Turn(), None, {}, {}, []
        self.paused_until = None

    def copy(self) -> "Table":
        return msgspec.json.decode(msgspec.json.encode(self), type=Table)


class Audit(Struct, omit_defaults=True):
    id: int
    server_id: int
    at: float
    moderator: int | None
    what: Text
    why: str
    table_id: int | None = None
    channel_id: int | None = None
    before: Table | None = None
    """For an act that can still be taken back: the table before it, and the journal's number."""
    before_seq: int = 0
    after_match: int | None = None


class Preferences(Struct, omit_defaults=True):
    remind_hours: int = 24
    quiet: tuple[int, int] | None = None
    """From and until, in whole hours of `zone`."""
    zone: str = "UTC"
    notify: Way | None = None
    """Without a choice, a ping in a live game and a DM by post."""
    in_words: bool = False
    """Their own screens describe each picture in place of showing it."""


class ServerSettings(Struct, omit_defaults=True):
    moderator_role: int | None = None
