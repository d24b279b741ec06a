"""Keeps a table's board and its private threads in step with it, whatever has changed it."""

import msgspec

from whitecell.referee import pace
from whitecell.referee.change import Change
from whitecell.store.letters import Letter
from whitecell.store.records import Table


def send_updates(change: Change, before: Table | None) -> None:
    table = change.table
    before = before or msgspec.structs.replace(table, status="lobby", match_id=None)
    if _face(table) != _face(before):
        change.send(Letter("board"))
    elif table.match_id and (
        (table.headline, table.turn.name) != (before.headline, before.turn.name) or change.corrected
    ):
        change.send(Letter("board", unhurried=True))
    for talk in table.talks:
        were, are = (
            {user for seat in talk.seats for user in each.people_in(seat) if user > 0 and talk in each.talks}
            for each in (before, table)
        )
        if were != are:
            change.send(
                Letter("talk", act=talk.thread_id, joining=sorted(are - were), leaving=sorted(were - are))
            )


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
        (table.spectators_barred, table.spectators_invited),
        (table.seats, table.absences, gone, clocks, pace.terms(table)),
    )
