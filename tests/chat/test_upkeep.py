"""What expires, and what is kept."""

from dataclasses import replace

from tests.chat.club import UNTHROTTLED, open_club
from whitecell.store import ledger

DAY = 86400


async def rows(club, table):
    return await club.env.bot.app.desk.db.value(f"SELECT count(*) FROM {table}")


async def days_pass(club, days):
    """The bot sweeps when it starts, and each hour."""
    await club.restart()
    db = club.env.bot.app.desk.db
    await ledger.put(db, "uptime", str(float(await ledger.get(db, "uptime")) + days * DAY))
    await club.restart(days * DAY)


async def test_a_lobby_that_nobody_touches_closes_and_one_in_use_stays(club):
    await club.first.slash("new")
    lobby = club.last
    await days_pass(club, 5)
    await club.first.press(lobby, "Play NATO")
    await days_pass(club, 5)
    assert (await club.table()).status == "lobby"
    await days_pass(club, 3)
    assert "nobody has touched it for 7 days" in club.last.text and await club.table() is None
    await days_pass(club, 1)
    assert await rows(club, "tables") == await rows(club, "members") == 0
    assert "not known here" in (await club.second.press(lobby, "Play Pact")).text
    await club.start()


async def test_spent_interactions_expire_and_finished_games_stay(club):
    await club.start()
    await club.first.resign()
    assert await rows(club, "interactions")
    await days_pass(club, 400)
    assert not await rows(club, "interactions")
    assert (await club.first.slash("export")).files


async def test_a_retention_deletes_finished_games_and_keeps_results_and_running_ones(database, seeded, bugs):
    async with open_club(database, replace(UNTHROTTLED, retention_days=30)) as club:
        other = club.server.create_text_channel("other")
        await club.start(where=other)
        await club.start()
        await club.moderator.confirmed("mod reset")
        await club.moves(4)
        await club.first.resign()
        ratings = await club.ratings()
        await days_pass(club, 29)
        assert await rows(club, "matches") == 3
        await days_pass(club, 2)
        assert await rows(club, "matches") == await rows(club, "tables") == 1
        assert await rows(club, f"journal WHERE match_id != {(await club.table(other)).match_id}") == 0
        assert ratings and await club.ratings() == ratings
        assert "reset the game" in (await club.moderator.slash("mod audit")).text
        assert "no game in this channel" in (await club.first.slash("log")).text
        assert (await club.first.slash("board", where=other)).files
