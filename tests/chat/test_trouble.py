"""Channels that go away, a full disk, and bugs. Faults on the wire are in tests/faults."""

import asyncio
import sqlite3

import discord
import pytest
import simcord
from simcord.backend import serializers
from simcord.backend.models import Overwrite

from tests.standins.messages import wait_for
from whitecell.chat import bot
from whitecell.chat.delivery.sending import Sender
from whitecell.games.ww3 import contests
from whitecell.games.ww3.game import WorldWarThree
from whitecell.store import outbox, people, schema
from whitecell.store.database import open_database
from whitecell.store.errors import StoreError

PRIVATE_THREAD = discord.ChannelType.private_thread.value
MANAGE_THREADS = discord.Permissions(manage_threads=True).value


def posts(club):
    return sum(each.path == f"/channels/{club.channel.id}/messages" for each in club.env.http_requests)


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [
        (403, 50013, "Attach Files"),
        (403, 50001, "View Channel"),
        (403, 160005, "unlock"),
        (400, 50083, "unlock"),
    ],
)
async def test_a_channel_that_refuses_is_parked_and_the_players_are_told_once(club, status, code, advice):
    await club.start()
    club.env.inject_error(
        "POST", f"/channels/{club.channel.id}/messages", status=status, code=code, times=None
    )
    before = posts(club)
    await club.second.press(club.second.dm, "Pass")
    await club.env.advance_time(300)
    assert posts(club) == before + 1
    await club.first.order("pass", where="dm")
    assert [sum(advice in dm.text for dm in person.dms) for person in (club.first, club.second)] == [1, 1]
    club.env.backend.faults.clear()
    await club.env.advance_time(900)
    assert "Pact plays no threat card" in club.said and "NATO plays no threat card" in club.said
    assert (await club.table()).trouble is None


async def test_giving_the_permission_back_resumes_delivery_at_once(club):
    await club.start()
    backend, me = club.env.backend, club.env.bot.user.id
    backend.set_overwrite(club.channel.id, Overwrite(me, 1, 0, discord.Permissions(send_messages=True).value))
    await club.second.press(club.second.dm, "Pass")
    assert (await club.table()).trouble == "forbidden"
    backend.delete_overwrite(club.channel.id, me)
    await club.env.settle()
    assert "Pact plays no threat card" in club.said and (await club.table()).trouble is None


async def test_a_permission_that_comes_back_while_the_refusal_is_being_noted_is_not_missed(club, monkeypatch):
    await club.start()
    backend, me, note = club.env.backend, club.env.bot.user.id, Sender._set_trouble

    async def note_slowly(sender, table, trouble):
        await note(sender, table, trouble)
        if trouble:
            heard = club.env.bot.wait_for("guild_channel_update")
            backend.delete_overwrite(club.channel.id, me)
            await heard
            await asyncio.sleep(0)

    monkeypatch.setattr(Sender, "_set_trouble", note_slowly)
    backend.set_overwrite(club.channel.id, Overwrite(me, 1, 0, discord.Permissions(send_messages=True).value))
    await club.second.press(club.second.dm, "Pass")
    await club.env.settle()
    assert (await club.table()).trouble is None


@pytest.mark.parametrize("thread", [False, True])
async def test_a_game_outlives_its_deleted_channel_or_thread(club, thread):
    await club.second.slash("new", thread=thread)
    place = club.channel.threads[0] if thread else club.channel
    await club.second.press(await club.second.press(club.messages(place)[-1], "Play Pact"), "Start")
    club.env.backend.delete_channel(place.id)
    await club.second.press(club.second.dm, "Pass")
    assert any("/mod move" in dm.text for dm in club.second.dms)
    new = club.server.create_text_channel("new")
    (game,) = await club.moderator.complete("mod move", "game", "", where=new)
    await club.moderator.slash("mod move", where=new, game=game)
    assert "Pact plays no threat card" in " ".join(message.text for message in club.messages(new))
    assert await outbox.lanes(club.env.bot.app.desk.db) == []


async def test_an_archived_thread_and_a_deleted_board_message_change_nothing(club):
    await club.second.slash("new", thread=True)
    (thread,) = club.channel.threads
    await club.second.press(await club.second.press(club.messages(thread)[-1], "Play Pact"), "Start")
    club.env.backend.delete_message(thread.id, club.messages(thread)[-1].id)
    club.env.backend.get_channel(thread.id).thread_metadata.archived = True
    await club.second.press(club.second.dm, "Pass")
    assert any("Pact plays no threat card" in each.text for each in club.messages(thread))
    assert "Waiting for **Pact" in club.board(thread).text


async def test_a_private_thread_is_refused_or_parked_until_the_bot_is_added(club):
    backend, me = club.env.backend, club.env.bot.user.id
    thread = backend.create_thread(club.channel.id, "ours", club.second.id, type=PRIVATE_THREAD)
    (place,) = club.channel.threads
    club.env.inject_error("GET", f"/channels/{thread.id}", status=403, code=50001)
    backend.add_thread_member(thread.id, club.moderator.id)
    assert "Mention it there" in (await club.second.slash("new", where=place)).text
    backend.add_thread_member(thread.id, me)
    await club.start(None, club.second, where=place)
    club.env.inject_error("POST", f"/channels/{thread.id}/messages", status=403, code=50001)
    await club.moderator.slash("mod pause", where=place)
    assert "mention the bot there" in club.second.dm.text and "Attach Files" not in club.second.dm.text
    club.env.bot.get_guild(club.server.id)._remove_thread(place)
    backend.emit("THREAD_UPDATE", serializers.thread_payload(backend, thread))
    await club.env.settle()
    assert "paused the game" in "".join(each.text for each in club.messages(place))


async def test_a_game_can_move_into_an_archived_thread_and_not_a_locked_one(club):
    await club.start()
    backend = club.env.backend
    thread = backend.create_thread(club.channel.id, "old", club.first.id, broadcast=False)
    thread.thread_metadata.archived = thread.thread_metadata.locked = True
    (place,) = club.channel.threads
    backend.set_overwrite(club.channel.id, Overwrite(club.env.bot.user.id, 1, 0, MANAGE_THREADS))
    assert "locked" in (await club.moderator.slash("mod move", channel=place)).text
    thread.thread_metadata.locked = False
    assert "is now in" in (await club.moderator.slash("mod move", channel=place)).text
    assert "Waiting for" in "".join(each.text for each in club.messages(place))


async def test_an_order_stands_when_its_reply_is_lost(club):
    await club.start()
    club.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10062, times=None)
    await club.second.user.click(club.second.dm.handle, label="Pass")
    assert (await club.match()).waiting() == ("nato",) and "Waiting for **NATO" in club.second.dm.text


async def test_letters_give_way_to_a_queue_of_orders_but_not_for_long(club):
    await club.to_war()
    desk = club.env.bot.app.desk
    desk.workers.rules.backlog = 1
    async with desk.change((await club.table()).id) as change:
        change.announce(["Hear this"])
    await asyncio.sleep(0.3)
    assert "Hear this" not in club.said
    await wait_for(lambda: "Hear this" in club.said, "the letter")


async def test_a_full_disk_refuses_the_order_and_keeps_the_game(club, caplog):
    await club.to_war()
    db, before = club.env.bot.app.desk.db, (await club.match()).dumps()
    await db._syncer.executescript(
        "CREATE TEMP TRIGGER fill AFTER INSERT ON journal "
        "BEGIN INSERT INTO meta VALUES ('x', zeroblob(1e7)); END;"
        f"PRAGMA max_page_count={await db.value('PRAGMA page_count')}"
    )
    answer = await club.first.order("pass")
    assert "disk may be full" in answer.text and "database or disk is full" in caplog.text
    assert (await club.match()).dumps() == before and await outbox.lanes(db) == []
    await db._syncer.executescript("DROP TRIGGER fill; PRAGMA max_page_count=1000000")
    await club.first.order("pass")
    assert (await club.match()).waiting() == ("pact",)


async def test_a_bug_rolls_the_order_back_gives_a_reference_and_logs_no_secret(
    club, bugs, caplog, monkeypatch
):
    await club.to_war()
    await club.first.order("pass")
    match = await club.match()
    hand = match.view("nato")["board"]["hand"]

    def broken(play, report):
        raise KeyError(play.state.sides["nato"].hand)

    monkeypatch.setattr(contests, "carry_out", broken)
    answer = await club.second.order("pass")
    bugs.append(reference := answer.text.split("**")[1])
    logged = str([vars(record) for record in caplog.records])
    assert reference in logged and "KeyError" in logged and "in broken" in logged
    assert not [card for card in hand if card in logged + answer.text]
    assert (await club.match()).dumps() == match.dumps()


async def test_a_bug_after_the_commit_does_not_claim_that_nothing_happened(club, bugs, monkeypatch):
    await club.to_war()
    monkeypatch.setattr(WorldWarThree, "notes", lambda *_: 1 / 0)
    answer = await club.first.order("pass")
    bugs.extend(["the reply", "the DM in its place"])
    assert "was done" in answer.text and "lost to a bug" in club.first.dm.text
    assert (await club.match()).waiting() == ("pact",)


async def test_a_bug_in_a_picture_or_the_computer_does_not_stop_the_game(club, bugs, monkeypatch):
    await club.start(None, club.second)
    monkeypatch.setattr(WorldWarThree, "advise", lambda *_: "xyzzy")
    monkeypatch.setattr(WorldWarThree, "panel_scene", lambda *_: 1 / 0)
    answer = await club.second.press(club.second.dm, "Pass")
    bugs.extend(["advice", "picture"])
    assert "Your move" in answer.text and not answer.files


async def test_a_crash_loop_backs_off_before_it_logs_in_too_often(database, monkeypatch, caplog):
    monkeypatch.setattr(bot, "FREE_STARTS_AN_HOUR", 2)
    monkeypatch.setattr(bot, "CRASH_LOOP_PAUSE_SECONDS", 0)
    waited = []
    for _ in range(3):
        async with simcord.run(bot.Whitecell(database, paced=True)) as env:
            await env.bot.close()
        waited.append("times in an hour" in caplog.text)
    assert waited == [False, False, True]


async def test_commands_are_registered_again_only_when_they_have_changed(club):
    await club.restart()
    assert sum(request.method == "PUT" for request in club.env.http_requests) == 1


async def test_a_database_is_opened_by_one_process_and_a_newer_one_is_left_untouched(database):
    async with open_database(database) as db:
        assert await db.value("PRAGMA journal_mode") == "wal"
        assert await db._syncer.execute_fetchall("PRAGMA synchronous") == [(2,)]
        with pytest.raises(StoreError, match="already running"):
            await open_database(database).__aenter__()
        await db._syncer.execute("PRAGMA user_version=99")
    before = database.read_bytes()
    with pytest.raises(StoreError, match="newer Whitecell"):
        await open_database(database).__aenter__()
    assert database.read_bytes() == before


async def test_other_files_are_not_taken_for_a_database(tmp_path):
    (tmp_path / "text.db").write_text("no database " * 50)
    with pytest.raises(StoreError, match="not a database"):
        await open_database(tmp_path / "text.db").__aenter__()
    other = sqlite3.connect(tmp_path / "other.db")
    other.execute("CREATE TABLE theirs (x)")
    other.close()
    with pytest.raises(StoreError, match="other program"):
        await open_database(tmp_path / "other.db").__aenter__()


async def test_a_migration_keeps_the_games_and_a_copy_of_the_old_file(club, database, monkeypatch):
    await club.start()
    before = (await club.match()).dumps()
    monkeypatch.setattr(
        schema, "MIGRATIONS", [*schema.MIGRATIONS, "ALTER TABLE servers ADD COLUMN note TEXT"]
    )
    await club.restart()
    assert (await club.match()).dumps() == before
    assert await club.env.bot.app.desk.db.value("PRAGMA user_version") == len(schema.MIGRATIONS)
    assert database.with_name(f"whitecell.db.format{len(schema.MIGRATIONS) - 1}").exists()


async def test_a_database_handed_to_another_bot_forgets_only_the_old_ones_dm_channels(club):
    await club.start()
    db = club.env.bot.app.desk.db
    await people.keep_direct_channels_of(db, club.env.bot.application_id)
    assert (await people.direct_channel(db, club.first.id)).id
    await people.keep_direct_channels_of(db, 12345)
    assert not (await people.direct_channel(db, club.first.id)).id
    await club.second.order("pass")
    assert "Your move" in club.first.dm.text
