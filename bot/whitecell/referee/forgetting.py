"""Taking a person's id out of everything that is stored. `store.forgotten` keeps it out."""

import asyncio

from whitecell.referee.change import Change
from whitecell.referee.desk import Desk
from whitecell.store import forgotten, inbox, tables
from whitecell.store.database import Batch


async def forget(desk: Desk, user_id: int) -> None:
    """The games stay. A seat that nobody else holds goes to the computer."""
    marks = await asyncio.to_thread(forgotten.note, desk.db.path, user_id, desk.uptime.wall())
    await _clear(desk, marks, [user_id])


async def catch_up(desk: Desk) -> None:
    """At the start: forget those who asked after this database was copied, or just before a crash."""
    marks, people = await forgotten.owed(desk.db)
    if marks:
        await _clear(desk, marks, people)


async def _clear(desk: Desk, marks: forgotten.Marks, people: list[int]) -> None:
    batch = Batch()
    for user_id in people:
        alias = forgotten.new_alias()
        for table_id in await tables.naming(desk.db, user_id):
            async with desk.change(table_id, cause="forget") as change:
                for talk in change.table.talks:
                    if set(talk.seats) & set(change.table.seats_of(user_id)):
                        await desk.access.remove_from_thread(talk.thread_id, user_id)
                change.table = tables.renamed(change.table, user_id, alias)
                unseat_forgotten(change)
        for order in await inbox.waiting(desk.db):
            if order.user_id == user_id:
                inbox.remove(batch, order.table_id)
        forgotten.erase(batch, user_id, alias)
    await desk.db.commit(batch)
    async with desk.copying:
        await asyncio.to_thread(forgotten.clear_copies, desk.db)
    forgotten.mark_cleared(batch := Batch(), marks)
    await desk.db.commit(batch)
    await desk.db.purge_log()


def unseat_forgotten(change: Change) -> None:
    """An alias stays in the roster, for the results, and nowhere that would give it a part in play."""
    table = change.table
    change.lapse("a player has left", lambda vote: min([0, *vote.agreed, *vote.waiting]) < 0)
    held = [seat for seat, users in table.seats.items() if min([0, *users]) < 0]
    for seat in held:
        staying = [user for user in table.people_in(seat) if user > 0]
        if change.match:
            change.seat(seat, staying)
        else:
            table.seats[seat] = staying
    if held and table.open and change.match:
        seats = " and ".join(map(change.seat_name, held))
        change.announce([f"A player of {seats} has left. The computer plays any seat that is now empty."])
    table.host = table.host if (table.host or 0) > 0 else None
    table.followers = [user for user in table.followers if user > 0]
    table.invited = [user for user in table.invited if user > 0]
