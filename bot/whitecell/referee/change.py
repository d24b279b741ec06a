"""One change to one table: all that it writes, and the letters that it sends, go in one transaction."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from whitecell.engine.matches.record import JournalEntry
from whitecell.engine.rules.log import Line, readable
from whitecell.referee import results
from whitecell.referee.errors import NotStartedError
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers.rulings import Applied
from whitecell.store import matches, outbox, servers
from whitecell.store.database import Batch
from whitecell.store.records import CHANNEL, COMPUTER, Letter, Table, Text, Vote, Wait
from whitecell.store.roster import Roster

FIRST_LOOK_SECONDS = 60
LETTER_CHARACTERS = 1500
"""Of account in one letter. Escaping and citations must still fit in a message."""
KEPT_BACK = (
    "The dice secret is in /export. Once anybody has fetched that, playing on needs every seat's consent."
)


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
    def __init__(self, table: Table, snapshot: Snapshot | None, cause: str, at: float, uptime: float) -> None:
        self.table = table
        self.match = snapshot
        self._journalled = snapshot.record.position if snapshot else None
        """The position in the journal's last row."""
        self.cause = cause
        self.at = at
        self.uptime = uptime
        self.present: int | None = None
        """The person who has just acted and is still looking, so needs no ping."""
        self.batch = Batch()
        self.lanes: set[outbox.Lane] = set()

    @property
    def snapshot(self) -> Snapshot:
        if self.match is None:
            raise NotStartedError
        return self.match

    def seat_name(self, seat: str) -> str:
        return (self.match.ruleset.seats if self.match else self.table.seat_names).get(seat, seat)

    @property
    def sides(self) -> Mapping[str, str]:
        return self.snapshot.ruleset.sides

    def send(self, letter: Letter, user_id: int = CHANNEL) -> None:
        self.lanes.add(lane := outbox.Lane(self.table.id, user_id))
        outbox.post(self.batch, lane, letter)

    def announce(self, text: Text, act: int | None = None) -> None:
        self.send(Letter("notice", text, act=act))

    def begin_match(self, empty: Snapshot, started: Applied) -> None:
        table, self.match = self.table, empty
        table.clear_match()
        table.match_id, table.status = new_id(), "playing"
        self.begin_roster()
        matches.create(self.batch, table.match_id, empty.ruleset)
        self.record(started)

    def begin_roster(self) -> None:
        table = self.table
        table.roster = Roster(table.match_id or 0)
        for seat in table.seats:
            for user_id in table.people_in(seat):
                table.roster.begin_tenure(user_id, seat, 0)

    def seat(self, seat: str, people: Sequence[int]) -> None:
        """The one way into or out of a match's seat. `consent.for_seat` says who must have agreed."""
        table, roster = self.table, self.table.roster
        table.seats[seat] = list(people) or [COMPUTER]
        if self.match is None:
            return
        seq, sitting = self.match.record.seq, {tenure.user for tenure in roster.sitting(seat)}
        if sitting == set(people):
            return
        self._end_tenures()
        for user_id in people:
            if user_id not in sitting:
                roster.begin_tenure(user_id, seat, seq)
                self.send(Letter("recap", seat=seat), user_id)
                self.send(Letter("panel", seat=seat), user_id)
        if (wait := table.waits.get(seat)) and not sitting & set(people):
            table.waits[seat] = Wait(table.paused_at or self.uptime)
        elif wait:
            wait.hushed = {user: at for user, at in wait.hushed.items() if user in people}
        self.lapse("the seats have changed", lambda vote: not vote.lasting)
        self.wind_clocks()

    def _end_tenures(self) -> None:
        """Not while the game is over, as its result is settled by who sat there at the end."""
        table = self.table
        for tenure in table.roster.tenures if table.status != "over" else ():
            if tenure.until is None and tenure.user not in table.seats[tenure.seat]:
                tenure.until = self.snapshot.record.seq

    def lapse(self, cause: str, which: Callable[[Vote], bool] = lambda vote: True) -> None:
        for vote in [vote for vote in self.table.votes if which(vote)]:
            self.close_vote(vote, [f"The {vote.noun} that was asked for has lapsed, as {cause}."])

    def close_vote(self, vote: Vote, text: Text) -> None:
        """It has failed, and whoever asked must hear of it."""
        self.table.votes.remove(vote)
        movers = [vote.mover] if vote.mover and vote.mover > 0 and vote.mover != self.present else []
        self.send(Letter("notice", text, ping=movers))
        for mover in movers:
            self.send(Letter("notice", text, silent=True), mover)

    def pause(self) -> None:
        self.table.status, self.table.paused_at = "paused", self.uptime
        self.wind_clocks()

    def record(self, applied: Applied, user_id: int | None = None, ruled: bool = False) -> None:
        """Save a journal entry with the snapshot after it, and tell everybody whom it concerns.

        An ending that a moderator has `ruled` keeps the dice secret back, so that it can be taken back.
        """
        table, outcome = self.table, applied.outcome
        self.match = snapshot = Snapshot(table.id, self.snapshot.ruleset, applied.record)
        table.headline = applied.headline
        assert table.match_id
        entry = matches.Journalled(outcome, user_id)
        matches.append(self.batch, table.match_id, entry, self.at, snapshot.record.position, self._journalled)
        self._journalled = snapshot.record.position
        matches.save(self.batch, table.match_id, snapshot.record)
        public = readable(outcome.lines, None)
        self.present = user_id or self.present
        self._count(outcome, user_id, bool(public))
        self._update_status(ruled)
        self._update_waits(outcome, applied.waiting)
        prompted = [
            user for seat in outcome.prompted for user in table.people_in(seat) if user != self.present
        ]
        if public or prompted:
            mid_turn = outcome.seat in table.waits and set(outcome.prompted) <= {outcome.seat}
            self._send_account(public + self._last_lines(outcome), prompted, mid_turn and not prompted)
        if snapshot.result:
            self.lapse("the game is over")
        elif public or outcome.prompted:
            self.lapse("play has gone on", lambda vote: not vote.lasting)
        told = {seat for line in outcome.lines for seat in line.audience or ()}
        for seat in table.seats:
            news = (
                seat in outcome.prompted or snapshot.result is not None or outcome.kind in ("start", "rewind")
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

    def publish(self) -> None:
        """Give out a dice secret that was kept back."""
        self.table.roster.published = True
        secrets_were = [f" The dice secret was {key.secret}" for key in self.snapshot.record.keys]
        self.send(Letter("notice", ["The whole record has been fetched.", *secrets_were], silent=True))

    def score(self) -> None:
        """Make the server's results say what the match now says."""
        table, result = self.table, self.snapshot.result
        counts = result and not results.why_uncounted(table.roster, self.sides, result.winners)
        rows = results.scores(table, self.sides, result.winners) if result and counts else []
        servers.save_scores(self.batch, table.server_id, table.roster.match_id, table.ended_at or 0, rows)

    def _count(self, outcome: JournalEntry, user_id: int | None, public: bool) -> None:
        if outcome.seat and outcome.kind in ("order", "resign"):
            self.table.roster.count_order(outcome.seat, user_id, public and outcome.kind == "order")
        if user_id:
            self.table.missed.pop(user_id, None)
            self.table.asked_to_close.pop(user_id, None)

    def _update_status(self, ruled: bool) -> None:
        table, over = self.table, self.snapshot.result is not None
        if over or table.status == "over":
            table.status, table.paused_at = "over" if over else "playing", None
            table.ended_at = (table.ended_at or self.at) if over else None
            table.asked_to_close = {}
            table.roster.published |= over and not ruled
            table.roster.set_aside &= over
            self._end_tenures()
            self.score()

    def _update_waits(self, outcome: JournalEntry, waiting: Sequence[str]) -> None:
        old, self.table.waits = self.table.waits, {}
        for seat in waiting:
            if seat in old and seat not in outcome.prompted:
                self.table.waits[seat] = old[seat]
            else:
                # A stand-in sees the seat's turn through, and stops once anybody else is asked.
                goes_on = seat in old and old[seat].stand_in and outcome.prompted == [outcome.seat]
                self.table.waits[seat] = Wait(self.table.paused_at or self.uptime, stand_in=goes_on)
        self.wind_clocks()

    def _last_lines(self, outcome: JournalEntry) -> list[Line]:
        keys, roster = self.snapshot.record.keys, self.table.roster
        if result := self.snapshot.result:
            cause = results.why_uncounted(roster, self.sides, result.winners)
            texts = [f"The dice secret was {key.secret}" for key in keys] if roster.published else [KEPT_BACK]
            texts += [f"This game does not count in /stats, as {cause}."] if cause else []
            return [Line(text, tone="minor") for text in texts]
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
