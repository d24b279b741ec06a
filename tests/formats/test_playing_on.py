"""The real bot takes over a database of format 2, and its games are played out."""

import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.formats.test_formats import GAMES
from whitecell.engine.exports import read_export
from whitecell.engine.exports.verification import verify


def hand_to_club(club, database, game):
    """The simulated Discord's ids differ from run to run, so the running table is given the club's."""
    database.write_bytes(lzma.decompress((Path(__file__).parent / "2" / "database.xz").read_bytes()))
    with closing(sqlite3.connect(database)) as connection, connection:
        ((server, channel, first),) = connection.execute(
            """SELECT server_id, channel_id, json_extract(CAST(body AS TEXT), '$.host') FROM tables
            WHERE instr(CAST(body AS TEXT), ?)""",
            (f'"game":"{game}","status":"playing"',),
        )
        ids = {
            server: club.server.id,
            channel: club.channel.id,
            first: club.first.id,
            first + 1: club.second.id,
        }
        connection.execute("UPDATE tables SET channel_id = NULL WHERE channel_id != ?", (channel,))
        # By way of their negatives, since an old id may be another's new one.
        for old, new in [*((each, -each) for each in ids), *((-each, new) for each, new in ids.items())]:
            renamed = "CAST(replace(CAST(body AS TEXT), ?, ?) AS BLOB)"
            connection.execute(f"UPDATE tables SET body = {renamed}", (str(old), str(new)))
            for table, column in COLUMNS:
                connection.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (new, old))
        connection.executescript("DELETE FROM direct_channels; DELETE FROM interactions")


COLUMNS = [
    *((table, "user_id") for table in ("members", "journal", "results")),
    *((table, "server_id") for table in ("tables", "results", "packs")),
    ("tables", "channel_id"),
]


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
async def test_a_running_game_is_played_to_a_result_that_counts_and_verifies(club, database, game):
    await club.env.bot.close()
    hand_to_club(club, database, game)
    await club.restart()
    before = await club.ratings()
    assert before[club.first.id][1:] == (len(GAMES), 0, 0)
    match = await club.play()
    assert match.result.reason in club.said and "restored" not in club.said
    assert [sum(record[1:]) for record in (await club.ratings()).values()] == [len(GAMES) + 1] * 2
    (content,) = (await club.first.slash("export")).files.values()
    assert verify(read_export(content, "game.json")).entries == match._umpire.record.seq
