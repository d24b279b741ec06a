"""One change to one table: all that it writes, and the letters that it sends, go in one transaction."""

import math
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from whitecell.referee import pace, results
from whitecell.referee.errors import NotStartedError
from whitecell.referee.snapshot import Snapshot
from whitecell.store import link_keys, outbox, servers
from whitecell.store.database import Batch
from whitecell.store.letters import CHANNEL, Letter
from whitecell.store.records import COMPUTER, Table, Text, Vote, Wait
from whitecell.store.roster import Roster

FIRST_LOOK_SECONDS = 60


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
        self.journalled = snapshot.record.position if snapshot else None
        """The position in the journal's last row."""
        self.cause = cause
        self.at = at
        self.uptime = uptime
        self.present: int | None = None
        """The person who has just acted and is still looking, so needs no ping."""
        self.corrected = False
        """Whether the position has changed other than by an order."""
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

    def begin_roster(self) -> None:
        table = self.table
        table.roster = Roster(table.match_id or 0)
        if self.match:
            table.roster.lesson, table.roster.forked = (
                bool(self.match.ruleset.lesson),
                bool(self.match.ruleset.fork),
            )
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
        self.end_tenures()
        for user_id in sitting - set(table.players):
            link_keys.remove(self.batch, table.id, user_id)
        if set(people) - sitting:
            table.spectators_invited = [each for each in table.spectators_invited if each != seat]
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

    def end_tenures(self) -> None:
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

    def show_table(self) -> None:
        """Call whoever must move, and bring every other panel up to date."""
        self.call(called := self.newly_waited({}))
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

    def newly_waited(self, waited: Mapping[str, Wait]) -> list[int]:
        """The people who must now act and did not have to before, but for the one who is looking."""
        table, automatic = self.table, pace.automatic_seats(self.table)
        knew = {user for seat in waited if not waited[seat].stand_in for user in table.people_in(seat)}
        due = [user for seat in table.waits if seat not in automatic for user in table.people_in(seat)]
        return [user for user in dict.fromkeys(due) if user not in knew and user != self.present]
