"""How the database is written."""

import asyncio

from whitecell.store import database as store
from whitecell.store.database import Batch, open_database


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
