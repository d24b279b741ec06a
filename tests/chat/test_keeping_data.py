"""Restores, being forgotten and packs: nothing is replaced, dropped or brought back in silence."""

import lzma
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import discord
import pytest

from tests.chat.club import open_club
from whitecell.engine.exports import read_export
from whitecell.engine.exports.verification import verify
from whitecell.engine.rules.dice import commit
from whitecell.referee import forgetting
from whitecell.store import files, tables
from whitecell.store.errors import StoreError


async def restore(club, copy, database, how=files.restore):
    await club.env.bot.close()
    how(copy, database)
    await club.restart()


def files_naming(person, folder):
    forms = (str(person.id).encode(), person.id.to_bytes(8))
    stored = [file for file in folder.rglob("*") if file.is_file()]
    return [file.name for file in stored if any(form in file.read_bytes() for form in forms)]


@pytest.mark.parametrize("how", [files.restore, shutil.copy])
async def test_a_restored_game_gets_a_new_secret_and_its_players_are_told(club, database, tmp_path, how):
    await club.start()
    files.back_up(database, copy := tmp_path / "copy.db")
    await club.moves(2)
    later = club.second.dm
    await club.first.resign()
    published = re.search(r"dice secret was (\w{64})", club.said)[1]
    await restore(club, copy, database, how)
    assert "restored from a backup" in club.said and any("restored" in dm.text for dm in club.first.dms)
    assert commit(published) not in (await club.onlooker.slash("status")).text
    await club.moves(2)
    before = (await club.match()).dumps()
    await club.second.press_again(later, "Pass")
    assert (await club.match()).dumps() == before
    await club.restart()
    assert club.said.count("restored from a backup") == 1
    await club.first.resign()
    (content,) = (await club.first.slash("export")).files.values()
    assert len(verify(read_export(content, "game.json")).commitments) == 2


async def test_a_match_that_a_reset_set_aside_gets_a_new_secret_too(club, database, tmp_path):
    await club.start()
    (old,) = (await club.match())._umpire.record.keys
    await club.moderator.confirmed("mod reset")
    reset = club.latest("Take this back")
    files.back_up(database, copy := tmp_path / "copy.db")
    await restore(club, copy, database)
    await club.moderator.press(await club.moderator.press(reset, "Take this back"), "Confirm")
    keys = (await club.match())._umpire.record.keys
    assert keys[0] == old and keys[-1] != old and keys[-1].commitment in club.said


async def test_a_look_at_a_hand_is_remembered_through_a_restore(club, database, tmp_path):
    await club.start()
    files.back_up(database, copy := tmp_path / "copy.db")
    await club.moderator.slash("mod peek", seat="nato")
    await restore(club, copy, database)
    await club.moderator.slash("mod replace", seat="pact", person=club.moderator)
    assert club.last.pings == [club.first.id] and not club.moderator.dms


async def test_a_forgotten_person_is_in_no_copy_and_no_restore_or_import_brings_them_back(
    club, database, tmp_path, tmp_path_factory
):
    await club.start()
    await club.first.resign()
    (export,) = (await club.first.slash("export")).files.values()
    await club.start()
    files.back_up(database, hosts_own := tmp_path_factory.mktemp("elsewhere") / "copy.db")
    daily = files.back_up_daily(database, tmp_path / "backups", date(2030, 1, 1), 7)
    await restore(club, daily, database)
    assert {daily.name, "whitecell.db.replaced1"} <= set(files_naming(club.first, tmp_path))
    await club.env.advance_time(1)
    await club.first.forget()
    for copy in (hosts_own, daily):
        assert not files_naming(club.first, tmp_path)
        await restore(club, copy, database)
        assert (await club.table()).seats["nato"] == [0]
        assert await club.ratings() == {club.second.id: (1016, 1, 0, 0)}
    other = club.server.create_text_channel("other")
    await club.moderator.slash("mod import", where=other, file=("game.json", export))
    assert (await club.table(other)).players == [club.second.id] and not files_naming(club.first, tmp_path)


async def test_somebody_who_comes_back_after_being_forgotten_is_not_forgotten_again(club, database, tmp_path):
    await club.first.forget()
    await club.env.advance_time(1)
    await club.start()
    files.back_up(database, copy := tmp_path / "copy.db")
    await restore(club, copy, database)
    await club.first.resign()
    (export,) = (await club.first.slash("export")).files.values()
    await club.moderator.slash("mod import", file=("game.json", export))
    assert club.first.id in (await club.table()).players


@pytest.mark.parametrize("version", [1, 2])
async def test_the_copy_from_before_a_migration_forgets_and_keeps_its_format(database, version, bugs):
    stored = Path(__file__).parents[1] / "formats" / str(version) / "database.xz"
    database.write_bytes(lzma.decompress(stored.read_bytes()))
    async with open_club(database) as club:
        old = database.with_name(f"whitecell.db.format{version}")
        desk = club.env.bot.app.desk
        host = discord.Object((await tables.every(desk.db))[0].host)
        assert old.name in files_naming(host, database.parent)
        await forgetting.forget(desk, host.id)
        assert not files_naming(host, database.parent)
    with closing(sqlite3.connect(old)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (version,)


async def test_the_bot_does_not_start_empty_beside_backups(database, tmp_path, bugs):
    async with open_club(database) as club:
        await club.start()
    daily = files.back_up_daily(database, tmp_path / "backups", date(2030, 1, 1), 7)
    database.unlink()
    with pytest.raises(StoreError, match=rf'whitecell restore "{re.escape(str(daily))}".*start afresh'):
        await open_club(database).__aenter__()
    assert not database.exists()
    files.restore(daily, database)
    async with open_club(database) as club:
        assert await tables.count_open(club.env.bot.app.desk.db) == 1


WW3 = ("house.yaml", b"game: ww3\ncrisis: {tension: 60, hand_limit: 17}\n")


async def test_an_upload_lists_its_changes_and_replacing_a_pack_asks_first(club):
    assert "crisis.tension" in (await club.moderator.slash("mod pack", file=WW3)).text
    other = ("house.yaml", b"game: nato_warsaw\nunits:\n  tank: {defence: 3}\n")
    question = await club.moderator.slash("mod pack", file=other)
    assert "has a ww3 pack" in question.text and "units.tank.defence" in question.text
    assert "(ww3)" in (await club.moderator.slash("mod pack")).text
    await club.moderator.press(question, "Confirm")
    assert "(nato-warsaw)" in (await club.moderator.slash("mod pack")).text
    assert "answered already" in (await club.moderator.press_again(question, "Confirm")).text


async def test_a_pack_that_is_removed_blocks_no_lobby_and_no_rematch(club):
    await club.moderator.slash("mod pack", file=WW3)
    await club.start(pack="house")
    await club.first.resign()
    end = club.last
    await club.first.slash("new", pack="house")
    lobby = await club.first.press(club.last, "Play NATO")
    assert "17" in (await club.first.slash("rules", query="WW3-4")).text
    await club.moderator.slash("mod pack", remove="house")
    lobby = await club.first.press(lobby, "Start")
    assert "no longer on this server" in club.last.text and (await club.table()).status == "lobby"
    await club.first.press(lobby, "Start")
    await club.first.resign()
    await club.first.press(end, "Rematch")
    assert (await club.table()).status == "lobby"
