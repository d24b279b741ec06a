"""One change to one table: all that it writes, and the letters that it sends, go in one transaction."""

import secrets
from dataclasses import dataclass

from whitecell.engine.dice import Key
from whitecell.engine.log import Line, readable
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.record import Outcome
from whitecell.engine.umpire import Umpire
from whitecell.referee.errors import NotStartedError
from whitecell.referee.lazy import LazyUmpire
from whitecell.referee.workers.rulings import Applied
from whitecell.store import matches, outbox, servers
from whitecell.store.database import Batch
from whitecell.store.records import CHANNEL, COMPUTER, Letter, Table, Text, Wait

FIRST_LOOK_SECONDS = 60
LETTER_CHARACTERS = 1500
"""Of account in one letter. Escaping and citations must still fit in a message."""


@dataclass(frozen=True)
class Caller:
    """Who is asking, from where, and through which interaction."""

    user_id: int
    server_id: int | None
    channel_id: int
    interaction_id: str
    manages_server: bool = False
    role_ids: frozenset[int] = frozenset()


def new_id() -> int:
    return secrets.randbelow(2**48 - 1) + 1


def account_size(lines: list[Line]) -> int:
    return sum(len(line.text) + 16 for line in lines)


class Change:
    def __init__(self, table: Table, umpire: Umpire | None, cause: str, at: float, uptime: float) -> None:
        self.table = table
        self.match = umpire
        self._journalled = umpire.record.position if umpire else None
        """The position in the journal's last row."""
        self.cause = cause
        self.at = at
        self.uptime = uptime
        self.present: int | None = None
        """The person who has just acted and is still looking, so needs no ping."""
        self.batch = Batch()
        self.lanes: set[outbox.Lane] = set()

    @property
    def umpire(self) -> Umpire:
        if self.match is None:
            raise NotStartedError
        return self.match

    def seat_name(self, seat: str) -> str:
        return self.umpire.ruleset.seats[seat]

    def send(self, letter: Letter, user_id: int = CHANNEL) -> None:
        self.lanes.add(lane := outbox.Lane(self.table.id, user_id))
        outbox.post(self.batch, lane, letter)

    def announce(self, text: Text, act: int | None = None) -> None:
        self.send(Letter("notice", text, act=act))

    def begin_match(self, ruleset: Ruleset) -> None:
        table = self.table
        self.match, outcome = Umpire.start(ruleset, Key.new(0), self.cause)
        table.clear_match()
        table.match_id, table.status, table.rated = new_id(), "playing", True
        for seat in table.seats:
            self.admit(seat)
        matches.create(self.batch, table.match_id, ruleset)
        self.record(outcome)

    def admit(self, seat: str) -> None:
        """Note that the seat's holders know its secrets."""
        for user_id in self.table.people_in(seat):
            self.mark_insider(user_id, seat)
            self.table.past_players = sorted({*self.table.past_players, user_id})

    def mark_insider(self, user_id: int, seat: str) -> None:
        self.table.insiders[user_id] = sorted({*self.table.insiders.get(user_id, ()), seat})

    def adopt(self, applied: Applied, user_id: int | None = None) -> None:
        """Record an order that a worker has applied."""
        self.match = LazyUmpire(self.umpire.ruleset, applied.record, applied.gist)
        self.record(applied.outcome, user_id)

    def record(self, outcome: Outcome, user_id: int | None = None, scored: bool = True) -> None:
        """Save a journal entry with the snapshot after it, and tell everybody whom it concerns."""
        table, umpire = self.table, self.umpire
        assert table.match_id
        entry = matches.Journalled(outcome, user_id)
        matches.append(self.batch, table.match_id, entry, self.at, umpire.record.position, self._journalled)
        self._journalled = umpire.record.position
        matches.save(self.batch, table.match_id, umpire.record)
        public = readable(outcome.lines, None)
        if table.vote and ((table.vote.kind == "undo" and public) or umpire.result):
            table.vote = None
        self._update_status(scored)
        self._update_waits(outcome)
        self.present = user_id or self.present
        prompted = [
            user for seat in outcome.prompted for user in table.people_in(seat) if user != self.present
        ]
        if public or prompted:
            mid_turn = outcome.seat in table.waits and set(outcome.prompted) <= {outcome.seat}
            self._send_account(public + self._key_lines(outcome), prompted, mid_turn and not prompted)
        told = {seat for line in outcome.lines for seat in line.audience or ()}
        for seat in table.seats:
            news = (
                seat in outcome.prompted or umpire.result is not None or outcome.kind in ("start", "rewind")
            )
            for holder in table.people_in(seat):
                acting = holder == user_id and seat == outcome.seat
                if news or acting or seat in told:
                    self.send(Letter("panel", seat=seat, echo=acting and not news), holder)

    def show_table(self) -> None:
        """Post the board afresh, and give every player a panel."""
        table = self.table
        self.send(Letter("board", ping=[user for seat in table.waits for user in table.people_in(seat)]))
        for seat in table.seats:
            for holder in table.people_in(seat):
                self.send(Letter("panel", seat=seat), holder)

    def wind_clocks(self) -> None:
        """Have the clocks look at this table soon: at once, if the bot must move."""
        table = self.table
        if table.status != "playing" or not table.waits:
            table.due = None
        else:
            table.due = self.uptime + (0 if automatic_seats(table) else FIRST_LOOK_SECONDS)

    def _update_status(self, scored: bool) -> None:
        table, result = self.table, self.umpire.result
        assert table.match_id
        table.headline = self.umpire.headline()
        if result or table.status == "over":
            winners = result.winners if result else ()
            final = [
                servers.Score(table.match_id, table.game, seat, user, seat in winners if winners else 0.5)
                for seat, users in table.seats.items()
                for user in users
                if result and scored and table.rated
            ]
            servers.save_scores(self.batch, table.server_id, table.match_id, self.at, final)
            table.status, table.paused_at = "over" if result else "playing", None

    def _update_waits(self, outcome: Outcome) -> None:
        old, self.table.waits = self.table.waits, {}
        for seat in self.umpire.waiting():
            if seat in old and seat not in outcome.prompted:
                self.table.waits[seat] = old[seat]
            else:
                # A stand-in sees the seat's turn through, and stops once anybody else is asked.
                goes_on = seat in old and old[seat].stand_in and outcome.prompted == [outcome.seat]
                self.table.waits[seat] = Wait(self.table.paused_at or self.uptime, stand_in=goes_on)
        self.wind_clocks()

    def _key_lines(self, outcome: Outcome) -> list[Line]:
        keys = self.umpire.record.keys
        if self.umpire.result:
            return [Line(f"The dice secret was {key.secret}", tone="minor") for key in keys]
        if outcome.kind == "start" or keys[-1].first == outcome.seq:
            return [Line(keys[-1].pledge, tone="minor")]
        return []

    def _send_account(self, lines: list[Line], ping: list[int], mid_turn: bool) -> None:
        pages: list[list[Line]] = [[]]
        for line in lines:
            if pages[-1] and account_size([*pages[-1], line]) > LETTER_CHARACTERS:
                pages.append([])
            pages[-1].append(line)
        for page in pages:
            minor = all(line.tone == "minor" for line in page)
            self.send(
                Letter("board", lines=page, ping=ping * (page is pages[-1]), unhurried=minor and mid_turn)
            )
            if not minor:
                for follower in self.table.followers:
                    self.send(Letter("board", lines=page), follower)


def automatic_seats(table: Table) -> list[str]:
    """The waited-for seats that the bot answers for."""
    if table.status != "playing":
        return []
    return [seat for seat, wait in table.waits.items() if wait.stand_in or table.seats[seat] == [COMPUTER]]
