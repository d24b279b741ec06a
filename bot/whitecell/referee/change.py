"""One change to one table: all that it writes, and the letters that it sends, go in one transaction."""

import math
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import msgspec

from whitecell.engine.matches.record import JournalEntry
from whitecell.engine.rules.log import Line, readable
from whitecell.referee import pace, results, turns
from whitecell.referee.errors import NotStartedError
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers.rulings import Applied
from whitecell.store import matches, outbox, servers
from whitecell.store.database import Batch
from whitecell.store.letters import CHANNEL, Letter, Span
from whitecell.store.records import COMPUTER, Table, Text, Vote, Wait
from whitecell.store.roster import Roster

FIRST_LOOK_SECONDS = 60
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
        self._recorded = False
        """Whether anything has happened in public."""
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

    def call(self, users: Sequence[int], text: Text | None = None, owed: bool = False) -> None:
        """Notify each once, by a ping or by their panel. With a text, that is what they have missed."""
        if users:
            self.send(Letter("ping", text or [], ping=list(users), owed=owed))
        for user_id in users:
            self.send(Letter("recap" if text else "panel", text or [], ping=[user_id], owed=owed), user_id)

    def begin_match(self, empty: Snapshot, started: Applied) -> None:
        table, self.match = self.table, empty
        table.clear_match()
        table.match_id, table.status, table.moved_at = new_id(), "playing", self.uptime
        table.seat_names = dict(empty.ruleset.seats)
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
                self.send(Letter("story", seat=seat, silent=True), user_id)
                self.send(Letter("panel", seat=seat), user_id)
        for user_id in sitting - set(people):
            self.send(Letter("panel"), user_id)
        if not sitting & set(people):
            self._give_fresh_clock(seat)
        elif wait := table.waits.get(seat):
            wait.hushed = {user: at for user, at in wait.hushed.items() if user in people}
        table.absences = {user: away for user, away in table.absences.items() if user in table.players}
        table.missed = {user: count for user, count in table.missed.items() if user in table.players}
        self.lapse("the seats have changed", lambda vote: not vote.lasting)
        self.wind_clocks()

    def _give_fresh_clock(self, seat: str) -> None:
        turn = self.table.turn
        turn.spent.pop(seat, None)
        turn.late = [each for each in turn.late if each != seat]
        if seat in self.table.waits:
            self.table.waits[seat] = Wait(self.table.paused_at or self.uptime)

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
            self.send(Letter("notice", text, ping=[mover]), mover)

    def pause(self, by: Literal["moderator", "players", "absence"] = "moderator") -> None:
        table = self.table
        table.status, table.paused_at, table.paused_by = "paused", table.paused_at or self.uptime, by
        self.wind_clocks()
        self.refresh_panels()

    def resume(self) -> None:
        table = self.table
        for wait in table.waits.values():
            if wait.stopped is None:
                wait.since += self.uptime - (table.paused_at or 0)
            wait.looked_at = False
        table.status, table.paused_at, table.paused_until = "playing", None, None
        table.moved_at = self.uptime
        self.wind_clocks()
        self.show_table()

    def record(self, applied: Applied, user_id: int | None = None, ruled: bool = False) -> None:
        """Save a journal entry with the snapshot after it, and tell everybody whom it concerns.

        An ending that a moderator has `ruled` keeps the dice secret back, so that it can be taken back.
        """
        table, outcome = self.table, applied.outcome
        self.match = snapshot = Snapshot(table.id, self.snapshot.ruleset, applied.record)
        table.headline = (
            results.verdict(snapshot.result, snapshot.ruleset) if snapshot.result else applied.headline
        )
        assert table.match_id
        entry = matches.Journalled(outcome, user_id)
        matches.append(self.batch, table.match_id, entry, self.at, snapshot.record.position, self._journalled)
        self._journalled = snapshot.record.position
        matches.save(self.batch, table.match_id, snapshot.record)
        public = readable(outcome.lines, None)
        self.present, self._recorded = user_id or self.present, self._recorded or bool(public)
        self._count(outcome, user_id, bool(public))
        self._update_status(ruled)
        waited = dict(table.waits)
        ended = turns.advance(
            table, outcome, public, applied.turn, applied.waiting, table.paused_at or self.uptime
        )
        if user_id and (wait := table.waits.get(outcome.seat or "")):
            wait.reminded[user_id] = self.uptime
        self.wind_clocks()
        called = self._newly_waited(waited)
        self._tell_turn(outcome, public, ended, bool(called))
        if snapshot.result:
            self.lapse("the game is over")
            self._tell_ending()
            return
        if public or outcome.prompted:
            self.lapse("play has gone on", lambda vote: not vote.lasting)
        if outcome.kind == "start" or snapshot.record.keys[-1].first == outcome.seq:
            self.announce([snapshot.record.keys[-1].pledge])
        self.call(called)
        self._update_panels(outcome, waited, called, ended is not None)

    def show_table(self) -> None:
        """Call whoever must move, and bring every other panel up to date."""
        self.call(called := self._newly_waited({}))
        self.refresh_panels(called)

    def refresh_panels(self, but: Sequence[int] = ()) -> None:
        for user_id in self.table.players if self.match else ():
            if user_id not in but:
                self.send(Letter("panel"), user_id)

    def wind_clocks(self) -> None:
        """Have the clocks look at this table soon: at once, if the bot must move."""
        table = self.table
        if pace.automatic_seats(table):
            table.due = self.uptime
        elif (table.status == "playing" and table.waits) or table.paused_until or table.untold:
            # No later than it was, or an order each minute would keep the clocks away.
            table.due = min(self.uptime + FIRST_LOOK_SECONDS, table.due or math.inf)
        else:
            table.due = None

    def finish(self, before: Table | None) -> None:
        """Send what follows from the table's having changed, whatever changed it."""
        table = self.table
        before = before or msgspec.structs.replace(table, status="lobby", match_id=None)
        if _face(table) != _face(before):
            self.send(Letter("board"))
        elif table.match_id and (table.headline != before.headline or self._recorded):
            self.send(Letter("board", unhurried=True))
        for talk in table.talks:
            were, are = (
                {
                    user
                    for seat in talk.seats
                    for user in each.people_in(seat)
                    if user > 0 and talk in each.talks
                }
                for each in (before, table)
            )
            if were != are:
                self.send(
                    Letter("talk", act=talk.thread_id, joining=sorted(are - were), leaving=sorted(were - are))
                )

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
            self.table.moved_at = self.uptime
            self.table.missed.pop(user_id, None)
            self.table.asked_to_close.pop(user_id, None)

    def _update_status(self, ruled: bool) -> None:
        table, over = self.table, self.snapshot.result is not None
        if over or table.status == "over":
            table.status, table.paused_at = "over" if over else "playing", None
            table.ended_at = (table.ended_at or self.at) if over else None
            table.asked_to_close, table.paused_until, table.untold = {}, None, []
            table.roster.published |= over and not ruled
            table.roster.set_aside &= over
            self._end_tenures()
            self.score()

    def _newly_waited(self, waited: Mapping[str, Wait]) -> list[int]:
        """The people who must now act and did not have to before, but for the one who is looking."""
        table, automatic = self.table, pace.automatic_seats(self.table)
        knew = {user for seat in waited if not waited[seat].stand_in for user in table.people_in(seat)}
        due = [user for seat in table.waits if seat not in automatic for user in table.people_in(seat)]
        return [user for user in dict.fromkeys(due) if user not in knew and user != self.present]

    def _tell_turn(
        self, outcome: JournalEntry, public: list[Line], ended: Span | None, hand_off: bool
    ) -> None:
        """By post a turn is told when it ends or somebody else must act. Live, it is told as it goes."""
        table = self.table
        for reader in (CHANNEL, *table.followers) if ended else ():
            self.send(Letter("turn", span=ended), reader)
        own = public[table.turn.skipped :] if table.turn.first == outcome.seq else public
        if table.pace == "live":
            due = bool(own)
        else:
            due = (hand_off and not ended) or (bool(own) and outcome.kind not in ("order", "undo"))
        if due and table.turn.name:
            small = all(line.tone == "minor" for line in own) and outcome.seat in table.waits
            span = turns.span(table, table.turn, outcome.seq)
            self.send(Letter("turn", span=span, unhurried=small and not hand_off))

    def _tell_ending(self) -> None:
        table, record, result = self.table, self.snapshot.record, self.snapshot.result
        assert result
        cause = results.why_uncounted(table.roster, self.sides, result.winners)
        notes = [f"The dice secret was {key.secret}" for key in record.keys]
        notes = notes if table.roster.published else [KEPT_BACK]
        notes += [f"This game does not count in /stats, as {cause}."] if cause else []
        told = [user for user in table.players if user != self.present]
        text: Text = [table.headline, *notes]
        span = turns.span(table, table.turn, record.seq)
        self.send(Letter("ending", text, ping=told, span=span))
        for follower in table.followers:
            self.send(Letter("ending", text, span=span), follower)
        for user_id in table.players:
            self.send(Letter("panel", ping=[user_id] * (user_id in told)), user_id)
        table.untold, table.absences, table.missed = told, {}, {}
        self.wind_clocks()

    def _update_panels(
        self, outcome: JournalEntry, waited: Mapping[str, Wait], called: list[int], new_turn: bool
    ) -> None:
        table = self.table
        told = {seat for line in outcome.lines for seat in line.audience or ()}
        changed = {*told, *outcome.prompted, *(set(waited) ^ set(table.waits))}
        for user_id in table.players:
            held = table.seats_of(user_id)
            seat = outcome.seat if outcome.seat in held else None
            pressing = bool(changed & set(held)) or outcome.kind not in ("order", "undo")
            if user_id not in called and (pressing or seat or new_turn):
                # Whoever plays on has the answer to their order before them.
                looking = user_id == self.present and seat in table.waits
                self.send(Letter("panel", seat=seat, unhurried=looking or not pressing), user_id)


def _face(table: Table) -> object:
    """All that the board says of whose move it is, and by when."""
    if table.match_id is None:
        return None
    clocks = {
        seat: (pace.expiry(table, seat, wait), wait.stopped, wait.stand_in)
        if table.deadline_minutes
        else None
        for seat, wait in table.waits.items()
    }
    gone = [user for user in table.players if pace.is_gone(table, user)]
    return (
        (
            table.match_id,
            table.channel_id,
            table.status,
            table.ended_at and table.headline,
            table.paused_until,
        ),
        (table.seats, table.absences, gone, clocks, pace.terms(table)),
    )
