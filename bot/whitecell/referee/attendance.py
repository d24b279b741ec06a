"""A person says that they will be away, or that they are back."""

from whitecell.referee import absence, clocks, pace, votes
from whitecell.referee.change import Caller, Change
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.motions.motion import Case
from whitecell.referee.motions.seating import Deputize
from whitecell.referee.seats import held_seats, require_open
from whitecell.store import tables
from whitecell.store.records import COMPUTER, Moment, Table, Text

MOST_DAYS_AWAY = 30


async def go_away(desk: Desk, caller: Caller, days: int, deputy: int | None) -> list[tuple[Table, Text]]:
    """In each of their games. Returns what they should know of each."""
    if deputy == caller.user_id:
        raise RefusedError("Name somebody else to play for you.")
    notes = []
    for table in await _running(desk, caller):
        async with desk.change(table.id) as change:
            change.present = caller.user_id
            if change.table.open and change.table.seats_of(caller.user_id):
                notes.append((table, await _leave(desk, change, caller.user_id, days, deputy)))
                await clocks.look(desk, change)
    if not notes:
        raise RefusedError("You are in no running game, so there is nothing to be away from.")
    return notes


async def come_back(desk: Desk, caller: Caller, table_id: int | None = None) -> None:
    """To one game, or to all."""
    if table_id:
        named = await desk.table(table_id, caller)
        held_seats(named, caller.user_id)
        require_open(named)
    missed = False
    for table in [named] if table_id else await _running(desk, caller):
        async with desk.change(table.id) as change:
            change.present = caller.user_id
            if is_missed(change.table, caller.user_id):
                missed = True
                absence.come_back(change, caller.user_id)
                await clocks.look(desk, change)
    if not missed:
        raise RefusedError("You are not marked as away.")


def is_missed(table: Table, user_id: int) -> bool:
    deserted = table.status == "paused" and table.paused_by == "absence"
    return table.open and user_id in table.players and (deserted or user_id not in pace.attending(table))


async def _running(desk: Desk, caller: Caller) -> list[Table]:
    played = await tables.played_by(desk.db, caller.user_id)
    return [table for table in played if table.match_id and await desk.is_open_to(table, caller)]


async def _leave(desk: Desk, change: Change, user_id: int, days: int, deputy: int | None) -> Text:
    wanted = change.at + days * pace.DAY
    change.lapse("its player's plans have changed", lambda vote: vote.motion.get("absent") == user_id)
    try:
        until = absence.go_away(change, user_id, days, deputy == COMPUTER)
        note: Text = ["The computer plays for you." if deputy == COMPUTER else "The game waits for you."]
        if until < wanted:
            note = ["Your time away here runs out ", Moment(until), ", and then your clock runs again."]
    except RefusedError as error:
        note = error.text
    if deputy:
        try:
            note = [
                *note,
                " ",
                *(await votes.put(Case(desk, change, user_id), Deputize(user_id, deputy, wanted)) or []),
            ]
        except RefusedError as error:
            note = [*note, " ", *error.text]
    return note
