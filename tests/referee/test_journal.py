import asyncio
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from tests.journals import Played
from whitecell.engine.errors import FileError
from whitecell.engine.exports import read_export
from whitecell.referee import history, importing, recording
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.limits import Limits
from whitecell.referee.uptime import Uptime
from whitecell.referee.workers import rulings
from whitecell.referee.workers.staff import Workers
from whitecell.store import matches, packing, tables
from whitecell.store.database import Batch, open_database
from whitecell.store.errors import StoreError
from whitecell.store.records import Table

MATCH = CHANNEL = 1
ENTRIES = matches.PAGE_ENTRIES + 20
MODERATOR = Caller(1, 1, CHANNEL, "1", manages_server=True)


@pytest.fixture(scope="module")
def played():
    return Played().play_to(ENTRIES)


@pytest.fixture
async def desk(database):
    async with open_database(database) as db:
        yield Desk(db, Uptime(time.time, 0), Limits(), Workers())


async def store(db, played, numbers, back=1):
    batch = Batch()
    for seq in numbers:
        entry = matches.Journalled(played.journal[seq - 1], 7)
        matches.append(batch, MATCH, entry, seq, played.positions[seq - 1], played.positions[seq - 1 - back])
    await db.commit(batch)


async def key_frames(db):
    rows = await db.rows("SELECT seq, position FROM journal ORDER BY seq")
    return [seq for seq, stored in rows if stored.startswith(packing.KEY_FRAME)]


async def imported(desk, content):
    await importing.import_game(desk, MODERATOR, content, "game.json", "")
    return await tables.in_channel(desk.db, CHANNEL)


def rows_in(database):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute("SELECT (SELECT count(*) FROM journal) + count(*) FROM matches").fetchone()[
            0
        ]


async def test_every_entry_and_position_comes_back_whole_from_a_few_key_frames(desk, played):
    numbers = range(1, ENTRIES + 1)
    await store(desk.db, played, numbers)
    assert await key_frames(desk.db) == [1, 128, 256]
    assert [await matches.position(desk.db, MATCH, seq) for seq in numbers] == played.positions
    journal = [(outcome, 7) for outcome in played.journal]
    assert await matches.journal(desk.db, MATCH) == journal
    assert await matches.journal(desk.db, MATCH, 3) == journal[-3:]
    assert [entry async for entry in matches.scan(desk.db, MATCH)] == journal
    assert [entry async for entry in matches.scan(desk.db, MATCH, newest_first=True)] == journal[::-1]


async def test_a_journal_may_have_gaps(desk, played):
    numbers = (5, 6, 9, 10, 130)
    await store(desk.db, played, numbers)
    for seq in range(140):
        expected = played.positions[seq - 1] if seq in numbers else None
        assert await matches.position(desk.db, MATCH, seq) == expected


async def test_a_wrong_previous_position_loses_nothing(desk, played):
    await store(desk.db, played, range(1, 20), back=2)
    assert [await matches.position(desk.db, MATCH, seq) for seq in range(1, 20)] == played.positions[:19]


async def test_a_damaged_row_is_never_taken_for_a_position(desk, played):
    await store(desk.db, played, range(1, 130))
    await desk.db.write("DELETE FROM journal WHERE seq = 2")
    with pytest.raises(StoreError, match="damaged"):
        await matches.position(desk.db, MATCH, 3)
    assert await matches.position(desk.db, MATCH, 129) == played.positions[128]


async def test_a_deluxe_order_is_stored_in_a_few_hundred_bytes(desk):
    await store(desk.db, Played("deluxe").play_to(128), range(1, 129))
    assert await desk.db.value("SELECT avg(length(entry) + length(position)) FROM journal") < 500


async def test_the_bot_stores_orders_as_differences(club, database):
    await club.to_war()
    with closing(sqlite3.connect(database)) as connection:
        kinds = [row[0][:1] for row in connection.execute("SELECT position FROM journal ORDER BY seq")]
    assert kinds[0] == packing.KEY_FRAME and set(kinds[1:]) == {packing.DELTA}


async def test_an_import_of_many_pages_exports_as_the_same_file(desk, played):
    content = played.export(ended_at=1_700_000_000.5)
    table = await imported(desk, content)
    assert await history.export(desk, table.id) == (content, True)
    assert await key_frames(desk.db) == [1, 128, 256]


async def test_a_game_goes_on_while_it_is_exported(desk, played, monkeypatch):
    table, entries = await imported(desk, played.export()), matches.entries

    async def after_a_change(*page):
        async with asyncio.timeout(5), desk.change(table.id) as change:
            recording.record(
                change, await desk.consult(rulings.end, change.snapshot, ["nato"], "Corrected.", "")
            )
        return await entries(*page)

    monkeypatch.setattr(matches, "entries", after_a_change)
    content, _ = await history.export(desk, table.id)
    assert content == played.export() and (await desk.snapshot(table)).record.seq > ENTRIES


async def test_an_export_says_when_the_last_entry_was_made(desk, played):
    table = await imported(desk, played.export())
    async with desk.change(table.id) as change:
        recording.record(change, await desk.consult(rulings.end, change.snapshot, ["nato"], "Corrected.", ""))
    content, _ = await history.export(desk, table.id)
    assert read_export(content, "game.json").export.ended_at == change.at


async def test_an_import_that_fails_late_leaves_nothing(desk, database, played):
    damaged = Played().play_to(ENTRIES)
    damaged.positions[-2] = b"junk"
    with pytest.raises(FileError, match="damaged"):
        await imported(desk, damaged.export())
    await desk.commit(await desk.start(Table(1, 1, CHANNEL, "ww3", "lobby", 1), None), None)
    with pytest.raises(RefusedError):
        await imported(desk, played.export())
    assert rows_in(database) == 0


async def test_a_crash_in_an_import_leaves_nothing(desk, database, played, tmp_path):
    async with matches.staging(desk.db, matches.packed(zip(played.journal, played.positions, strict=True))):
        for suffix in ("", "-wal"):
            shutil.copy(f"{database}{suffix}", tmp_path / f"crashed.db{suffix}")
    assert rows_in(tmp_path / "crashed.db") == 0


async def test_an_import_cannot_fill_the_disk(desk, played, monkeypatch):
    monkeypatch.setattr(matches, "MOST_STAGED_BYTES", 10_000)
    with pytest.raises(FileError, match="in the database"):
        await imported(desk, played.export())
