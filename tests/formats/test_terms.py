"""A game that was running under format 2 keeps its terms of time, its absences and its unsent letters."""

import json
import lzma
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from whitecell.engine.matches.umpire import Umpire
from whitecell.referee import pace, playing
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.limits import Limits
from whitecell.referee.uptime import Uptime
from whitecell.referee.workers.staff import Workers
from whitecell.store import outbox
from whitecell.store.database import open_database


def stored(name):
    return lzma.decompress((Path(__file__).parent / "2" / f"{name}.xz").read_bytes())


async def test_each_question_still_has_a_whole_deadline(database):
    database.write_bytes(stored("database"))
    table_id, until = json.loads(stored("expected.json"))["nato-warsaw"]["table"], time.time() + 86400
    with closing(sqlite3.connect(database)) as old, old:
        table = json.loads(old.execute("SELECT body FROM tables WHERE id = ?", (table_id,)).fetchone()[0])
        table |= {"pace": "post", "deadline_minutes": 60}
        (away,) = next(users for seat, users in table["seats"].items() if seat not in table["waits"])
        letter = {"kind": "board", "lines": [{"text": "Warsaw takes Italy."}]}
        old.execute("UPDATE tables SET body = ? WHERE id = ?", (json.dumps(table).encode(), table_id))
        old.execute("REPLACE INTO people VALUES (?, ?)", (away, json.dumps({"away_until": until}).encode()))
        old.execute("INSERT INTO outbox VALUES (NULL, ?, 0, 'n', ?)", (table_id, json.dumps(letter).encode()))
    now = [0]
    async with open_database(database) as db:
        desk = Desk(db, Uptime(lambda: now[0], 0), Limits(), Workers())
        assert (await outbox.waiting(db, outbox.Lane(table_id, 0)))[-1].letter.text == ["Warsaw takes Italy."]
        expiries = []
        for number in range(4):
            table, snapshot = await desk.look(table_id)
            (seat,) = table.waits
            expiries.append((table.turn.name, pace.expiry(table, seat, table.waits[seat])))
            now[0] += 20
            caller = Caller(table.seats[seat][0], table.server_id, table.channel_id, str(number))
            order = Umpire(snapshot.ruleset, snapshot.record).advise(seat)
            await playing.give_order(desk, caller, table_id, seat, order, None)
        assert pace.terms(table) == "By post, 1 hour a move" and table.absences[away].until == until
        assert len(set(expiries[1:])) > len({name for name, _ in expiries[1:]})
