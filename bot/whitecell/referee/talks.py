"""Private threads for some of a game's seats. `mirroring` keeps each one's people those of its seats."""

import re
from collections.abc import Awaitable, Callable

from whitecell.engine import names
from whitecell.referee import consent
from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import NotStartedError, RefusedError
from whitecell.referee.seats import held_seats, require_open
from whitecell.store.records import Table, Talk

MOST_TALKS = 25
ALLIES = "allies"


async def open_talk(
    desk: Desk,
    caller: Caller,
    table_id: int,
    own_seat: str | None,
    named: str,
    make_thread: Callable[[Table, str, int | None], Awaitable[int]],
) -> int:
    """Returns the thread. `make_thread` is given its name, and the one that these seats had, if any."""
    change = await desk.start(await desk.table(table_id, caller), None)
    seats = _seats(change, caller.user_id, own_seat, named)
    old = next((talk.thread_id for talk in change.table.talks if talk.seats == seats), None)
    if not old and len(change.table.talks) >= MOST_TALKS:
        raise RefusedError(f"A game can have {MOST_TALKS} private threads.")
    # Without the table's lock, as Discord may be slow.
    thread_id = await make_thread(change.table, ", ".join(map(change.seat_name, seats)), old)
    if thread_id != old:
        async with desk.change(table_id, caller) as change:
            kept = [talk for talk in change.table.talks if talk.thread_id != old]
            change.table.talks = [*kept, Talk(thread_id, seats)]
    return thread_id


def _seats(change: Change, user_id: int, own_seat: str | None, named: str) -> list[str]:
    table = change.table
    own = held_seats(table, user_id, own_seat)
    require_open(table)
    if change.match is None:
        raise NotStartedError
    known = {name: seat for seat in table.seats for name in (seat, change.seat_name(seat))}
    chosen = set(own)
    for name in filter(None, map(str.strip, re.split(r"[,;+&]|\band\b", named, flags=re.IGNORECASE))):
        if names.fold(name) == ALLIES:
            chosen |= set(table.seats) - consent.opposing(change, own[:1])
        elif found := names.find(name, known):
            chosen.add(known[found])
        else:
            raise RefusedError(names.unknown("seat", name, [*table.seats, ALLIES]))
    if len({user for seat in chosen for user in table.people_in(seat)}) < 2:
        raise RefusedError("No other person holds those seats, so there is nobody to talk to.")
    return [seat for seat in table.seats if seat in chosen]
