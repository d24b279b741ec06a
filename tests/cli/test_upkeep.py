"""Backups, restoring, the doctor without Discord, and the log."""

import json
import logging
import socket
from datetime import date
from pathlib import Path

import pytest

from tests.chat.club import open_club
from tests.cli.command import failure
from whitecell.cli import logs, main
from whitecell.local import world_file
from whitecell.local.world import World
from whitecell.store import files


@pytest.fixture(autouse=True)
def elsewhere(empty_folder, database, monkeypatch):
    monkeypatch.setenv("WHITECELL_DB", str(database))


async def test_a_backup_of_a_running_game_is_restored_over_a_ruined_database_and_played_on(database, bugs):
    async with open_club(database) as club:
        await club.to_war()
        main(["backup", "copy.db"])
        saved = (await club.match()).view("nato")
        await club.first.order("pass")
        assert "already running" in failure("restore", "copy.db")
        await club.env.bot.close()
        database.write_bytes(b"ruined" * 1000)
        main(["restore", "copy.db"])
        await club.restart()
        assert (await club.match()).view("nato") == saved
        await club.play(until=lambda match: match.view(None)["board"]["phase"] == "naval")
    assert database.with_name("whitecell.db.replaced1").stat().st_size == 6000


@pytest.mark.parametrize(("content", "cause"), [(b"", "is empty"), (b"text" * 500, "not a database")])
def test_a_bad_backup_replaces_nothing(content, cause, database):
    database.write_bytes(b"precious")
    Path("bad.db").write_bytes(content)
    assert cause in failure("restore", "bad.db") and database.read_bytes() == b"precious"


async def test_daily_backups_keep_the_newest_and_leave_other_files(club, database, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    (folder / "whitecell-mine.db").touch()
    made = [files.back_up_daily(database, folder, date(2030, 1, day), kept=2) for day in (1, 2, 2, 3)]
    assert made[2] is None and made[3].stat().st_mode & 0o077 == 0
    kept = sorted(file.name for file in folder.iterdir())
    assert kept == ["whitecell-2030-01-02.db", "whitecell-2030-01-03.db", "whitecell-mine.db"]


def test_the_doctor_finds_a_misnamed_env_file_a_damaged_database_and_no_token(database, capsys, monkeypatch):
    monkeypatch.setattr("whitecell.cli.checkup._games", list)
    Path(".env.txt").write_text("DISCORD_TOKEN=a.b.c")
    database.write_bytes(b"ruined" * 1000)
    assert failure("doctor") == "3 faults found."
    said = capsys.readouterr().out
    assert "Rename it to .env" in said and "whitecell restore" in said and "Reset Token" in said


def test_the_doctor_explains_a_bad_setting(capsys):
    Path(".env").write_text("WHITECELL_WORKERS=many")
    assert failure("doctor") == "1 fault found."
    assert "WHITECELL_WORKERS must be a whole number from 0 to 32, not “many”" in capsys.readouterr().out


def test_the_log_hides_tokens_and_the_messages_of_errors():
    try:
        raise KeyError("Ambush")
    except KeyError as error:
        arguments = ("my.bot.token", "https://example.org/api/webhooks/12/reply-token/messages")
        record = logging.LogRecord("discord", 40, "", 0, "%s at %s", arguments, (KeyError, error, None))
    line = logs._Formatter(True, "my.bot.token").format(record)
    assert not [secret for secret in ("my.bot.token", "reply-token", "Ambush") if secret in line]
    assert json.loads(line)["trace"].endswith("KeyError")


def test_the_health_check_fails_without_a_bot(monkeypatch):
    with pytest.raises(SystemExit, match="WHITECELL_METRICS_PORT"):
        main(["health"])
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        monkeypatch.setenv("WHITECELL_METRICS_PORT", str(silent.getsockname()[1]))
        with pytest.raises(SystemExit, match="No bot answers"):
            main(["health"])


@pytest.mark.parametrize(
    ("name", "meant"), [("WHITECELL_DATABASE", "DB"), ("whitecell_backup_kept", "BACKUPS_KEPT")]
)
def test_a_misspelt_setting_is_refused_with_the_nearest_name(name, meant):
    Path(".env").write_text(f"{name}=3")
    assert f"{name.upper()}” is not a setting. The nearest is WHITECELL_{meant}." in failure(
        "backup", "copy.db"
    )


def test_the_no_token_pages_messages_are_as_private_as_the_database(tmp_path):
    (path := tmp_path / "world.json").write_bytes(world_file.encode(World()))
    world_file.load(path)
    assert path.stat().st_mode & 0o077 == 0
    world_file.write(path, b"{}")
    assert path.stat().st_mode & 0o077 == 0
