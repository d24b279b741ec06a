"""Taking a person's id out of everything that is stored."""

from whitecell.referee.desk import Desk
from whitecell.store import inbox, outbox, people, servers, tables
from whitecell.store.database import Batch
from whitecell.store.records import COMPUTER, Person, Table, Text


async def forget(desk: Desk, user_id: int) -> None:
    """The games stay. A seat that nobody else holds goes to the computer."""
    for table_id in await tables.naming(desk.db, user_id):
        async with desk.change(table_id, cause="forget") as change:
            held = change.table.seats_of(user_id)
            _leave(change.table, user_id)
            if held and change.table.open and change.match:
                seats = " and ".join(map(change.seat_name, held))
                change.announce(
                    [f"A player of {seats} has left. The computer plays any seat that is now empty."]
                )
                change.wind_clocks()
    batch = Batch()
    for entry in await servers.audits_naming(desk.db, user_id):
        entry.moderator = None if entry.moderator == user_id else entry.moderator
        entry.what = _without(entry.what, user_id)
        entry.why = entry.why.replace(str(user_id), "…")
        if entry.before:
            _leave(entry.before, user_id)
        servers.save_audit(batch, entry)
    for lane in await outbox.lanes(desk.db):
        for row_id, _, letter in await outbox.waiting(desk.db, lane):
            if user_id in letter.ping or _without(letter.text, user_id) != letter.text:
                letter.text = _without(letter.text, user_id)
                letter.ping = [user for user in letter.ping if user != user_id]
                outbox.rewrite(batch, row_id, letter)
    for order in await inbox.waiting(desk.db):
        if order.user_id == user_id:
            inbox.remove(batch, order.table_id)
    people.erase(batch, user_id)
    await desk.db.commit(batch)
    await desk.db.purge_log()


def _leave(table: Table, user_id: int) -> None:
    for seat in table.seats_of(user_id):
        others = [user for user in table.seats[seat] if user != user_id]
        table.seats[seat] = others or ([] if table.status == "lobby" else [COMPUTER])
    table.host = None if table.host == user_id else table.host
    table.followers = [user for user in table.followers if user != user_id]
    table.past_players = [user for user in table.past_players if user != user_id]
    table.insiders.pop(user_id, None)
    for wait in table.waits.values():
        wait.reminded.pop(user_id, None)
        wait.reminders.pop(user_id, None)


def _without(text: Text, user_id: int) -> Text:
    return [
        part.replace(str(user_id), "…")
        if isinstance(part, str)
        else Person(None)
        if part == Person(user_id)
        else part
        for part in text
    ]
