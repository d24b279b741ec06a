"""How the database is written."""

import asyncio

from whitecell.store import database as store
from whitecell.store.database import Batch, open_database
from whitecell.store.errors import ConflictError


async def test_only_a_durable_write_on_the_writers_connection_ever_checkpoints(database):
    async with open_database(database) as db:
        others = []
        db._reader.set_trace_callback(others.append)
        await db._scanner.set_trace_callback(others.append)
        log = database.with_name(f"{database.name}-wal")

        async def write(number):
            batch = Batch(durable=number % 3 == 0)
            batch.add("INSERT INTO meta VALUES (?, zeroblob(100000))", str(number))
            await db.commit(batch)

        for start in range(0, 300, 10):
            await asyncio.gather(*map(write, range(start, start + 10)))
        assert not others and await db.value("SELECT count(*) FROM meta") == 300
        assert log.stat().st_size < 2 * store.CHECKPOINT_PAGES * 4096
        assert db._writer.execute("PRAGMA fullfsync").fetchone() == (1,)


async def test_durable_writes_that_come_together_share_one_sync(database):
    async with open_database(database) as db:
        db._writer.set_trace_callback((statements := []).append)
        await asyncio.gather(*(db.write("INSERT INTO meta VALUES (?, '')", key) for key in "abc"))
        assert statements.count("COMMIT") == 1 and await db.value("SELECT count(*) FROM meta") == 3


async def test_a_write_that_fails_or_is_cancelled_takes_no_other_with_it(database):
    async with open_database(database) as db:
        writes = [asyncio.create_task(db.write("INSERT INTO meta VALUES (?, '')", key)) for key in "xaab"]
        await asyncio.sleep(0)
        writes[0].cancel()
        outcomes = await asyncio.gather(*writes, return_exceptions=True)
        assert [each and type(each) for each in outcomes] == [
            asyncio.CancelledError,
            None,
            ConflictError,
            None,
        ]
        assert await db.rows("SELECT key FROM meta ORDER BY key") == [("a",), ("b",)]
