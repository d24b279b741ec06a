"""Saving what a worker has applied, and telling everybody whom it concerns."""

from collections.abc import Mapping

from whitecell.engine.matches.record import JournalEntry
from whitecell.engine.rules.log import Line, readable
from whitecell.referee import results, turns
from whitecell.referee.change import Change, new_id
from whitecell.referee.snapshot import Snapshot
from whitecell.referee.workers.rulings import Applied
from whitecell.store import matches
from whitecell.store.letters import CHANNEL, Letter, Span
from whitecell.store.records import Text, Wait

KEPT_BACK = (
    "The dice secret is in /export. Once anybody has fetched that, playing on needs every seat's consent."
)


def begin_match(change: Change, empty: Snapshot, started: Applied) -> None:
    table, change.match = change.table, empty
    table.clear_match()
    table.match_id, table.status, table.moved_at = new_id(), "playing", change.uptime
    table.seat_names = dict(empty.ruleset.seats)
    change.begin_roster()
    matches.create(change.batch, table.match_id, empty.ruleset)
    record(change, started)


def record(
    change: Change, applied: Applied, user_id: int | None = None, ruled: bool = False, looking: bool = True
) -> None:
    """Save a journal entry with the snapshot after it, and tell everybody whom it concerns.

    An ending that a moderator has `ruled` keeps the dice secret back, so that it can be taken back. Somebody
    whose draft went by itself is not `looking`, and must hear of what follows.
    """
    table, outcome = change.table, applied.outcome
    change.match = snapshot = Snapshot(table.id, change.snapshot.ruleset, applied.record)
    table.headline = (
        results.verdict(snapshot.result, snapshot.ruleset) if snapshot.result else applied.headline
    )
    assert table.match_id
    entry = matches.Journalled(outcome, user_id)
    matches.append(
        change.batch, table.match_id, entry, change.at, snapshot.record.position, change.journalled
    )
    change.journalled = snapshot.record.position
    matches.save(change.batch, table.match_id, snapshot.record)
    public = readable(outcome.lines, None)
    change.present = user_id if user_id and looking else change.present
    change.corrected |= outcome.kind != "order"
    _count(change, outcome, user_id, bool(public))
    _update_status(change, ruled)
    waited = dict(table.waits)
    ended = turns.advance(
        table, outcome, public, applied.turn, applied.waiting, table.paused_at or change.uptime
    )
    if user_id and (wait := table.waits.get(outcome.seat or "")):
        wait.reminded[user_id] = change.uptime
    change.wind_clocks()
    called = change.newly_waited(waited)
    _tell_turn(change, outcome, public, ended, bool(called))
    if snapshot.result:
        change.lapse("the game is over")
        _tell_ending(change)
        return
    if public or outcome.prompted:
        change.lapse("play has gone on", lambda vote: not vote.lasting)
    if outcome.kind == "start" or snapshot.record.keys[-1].first == outcome.seq:
        change.announce([snapshot.record.keys[-1].pledge])
    change.call(called)
    _update_panels(change, outcome, waited, called, ended is not None)


def _count(change: Change, outcome: JournalEntry, user_id: int | None, public: bool) -> None:
    if outcome.seat and outcome.kind in ("order", "resign"):
        change.table.roster.count_order(outcome.seat, user_id, public and outcome.kind == "order")
    if user_id:
        change.table.moved_at = change.uptime
        change.table.missed.pop(user_id, None)
        change.table.asked_to_close.pop(user_id, None)


def _update_status(change: Change, ruled: bool) -> None:
    table, over = change.table, change.snapshot.result is not None
    if over or table.status == "over":
        table.status, table.paused_at = "over" if over else "playing", None
        table.ended_at = (table.ended_at or change.at) if over else None
        table.asked_to_close, table.paused_until, table.untold = {}, None, []
        table.roster.published |= over and not ruled
        table.roster.set_aside &= over
        change.end_tenures()
        change.score()


def _tell_turn(
    change: Change, outcome: JournalEntry, public: list[Line], ended: Span | None, hand_off: bool
) -> None:
    """By post a turn is told when it ends or somebody else must act. Live, it is told as it goes."""
    table = change.table
    for reader in (CHANNEL, *table.followers) if ended else ():
        change.send(Letter("turn", span=ended), reader)
    own = public[table.turn.skipped :] if table.turn.first == outcome.seq else public
    if table.pace == "live":
        due = bool(own)
    else:
        due = (hand_off and not ended) or (bool(own) and outcome.kind not in ("order", "undo"))
    if due and table.turn.name:
        small = all(line.tone == "minor" for line in own) and outcome.seat in table.waits
        span = turns.span(table, table.turn, outcome.seq)
        change.send(Letter("turn", span=span, unhurried=small and not hand_off))


def _tell_ending(change: Change) -> None:
    table, record, result = change.table, change.snapshot.record, change.snapshot.result
    assert result
    cause = results.why_uncounted(table.roster, change.sides, result.winners)
    notes = [f"The dice secret was {key.secret}" for key in record.keys]
    notes = notes if table.roster.published else [KEPT_BACK]
    notes += [f"This game does not count in /stats, as {cause}."] if cause else []
    told = [user for user in table.players if user != change.present]
    text: Text = [table.headline, *notes]
    span = turns.span(table, table.turn, record.seq)
    change.send(Letter("ending", text, ping=told, span=span))
    for follower in table.followers:
        change.send(Letter("ending", text, span=span), follower)
    for user_id in table.players:
        change.send(Letter("panel", ping=[user_id] * (user_id in told)), user_id)
    table.untold, table.absences, table.missed = told, {}, {}
    change.wind_clocks()


def _update_panels(
    change: Change, outcome: JournalEntry, waited: Mapping[str, Wait], called: list[int], new_turn: bool
) -> None:
    table = change.table
    told = {seat for line in outcome.lines for seat in line.audience or ()}
    changed = {*told, *outcome.prompted, *(set(waited) ^ set(table.waits))}
    for user_id in table.players:
        held = table.seats_of(user_id)
        seat = outcome.seat if outcome.seat in held else None
        pressing = bool(changed & set(held)) or outcome.kind not in ("order", "undo")
        if user_id not in called and (pressing or seat or new_turn):
            # Whoever plays on has the answer to their order before them.
            looking = user_id == change.present and seat in table.waits
            change.send(Letter("panel", seat=seat, unhurried=looking or not pressing), user_id)
