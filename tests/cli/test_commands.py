import json
import os
import re
from pathlib import Path

import pytest

from tests.cli.command import failure
from whitecell.cli import main, settings
from whitecell.engine.registry import find_game
from whitecell.store.database import open_database

pytestmark = pytest.mark.usefixtures("empty_folder")


def test_simulate_reports_wins_length_and_both_hand_off_figures(capsys):
    main(["simulate", "ww3", "--games", "3", "--players", "random, Computer", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert report["players"] == {"nato": "random", "pact": "computer"}
    assert sum(report["wins"].values()) + report["no_winner"] == 3
    assert report["orders"] > report["hand_offs"] > report["hand_offs_with_plans"]
    main(["simulate", "ww3", "--games", "1", "--scenario", "balanced"])
    assert "with plans and standing orders" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "ww4"], "Did you mean “ww3”"),
        (["simulate", "ww3", "--games", "0"], "at least 1"),
        (["simulate", "ww3", "--players", "human"], "no player “human”"),
        (["check", "missing.yaml"], "missing.yaml: The file cannot be read"),
        (["backup", "copy.db"], "no database"),
        (["--require-token"], "DISCORD_TOKEN is not set"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    assert cause in failure(*arguments)


def test_check(capsys):
    Path("house.yaml").write_text("game: ww3\nwar: {hand_limit: 5}\n")
    main(["check", "house.yaml"])
    assert capsys.readouterr().out.endswith("“house” is good.\nwar.hand_limit: 5 (was 4)\n")
    Path("house.yaml").write_text("game: nato_warsaw\nland: {Russia: {value: 9, forces: null}}\n")
    main(["check", "house.yaml"])
    assert capsys.readouterr().out.splitlines()[1].startswith("land.Russia.forces: removed (was ")
    Path("house.yaml").write_text("game: ww3\nwar: {hand_limt: 5}\n")
    assert re.fullmatch(r"house.yaml, line 2: .* Did you mean “hand_limit”\?", failure("check", "house.yaml"))


async def test_a_backup_is_made_while_the_database_is_open_and_can_be_restored():
    async with open_database(Path("whitecell-local.db")) as db:
        await db.write("INSERT INTO meta VALUES ('kept', 'yes')")
        main(["backup", "copy.db"])
        assert "exists already" in failure("backup", "copy.db")
    async with open_database(Path("copy.db")) as db:
        assert await db.value("SELECT value FROM meta WHERE key = 'kept'") == "yes"


@pytest.mark.parametrize(
    "content",
    [
        b"DISCORD_TOKEN=a.b-c\n",
        '\ufeffDISCORD_TOKEN = "a.b-c" \r\n'.encode(),
        "discord_token=“a.b-c”\r\n".encode("utf-16"),
        b"# mine\nexport DISCORD_TOKEN='Bot a.b-c'",
    ],
)
def test_an_env_file_as_people_save_it(content):
    Path(".env").write_bytes(content)
    loaded = settings.load_settings()
    assert (loaded.token, loaded.database) == (
        "a.b-c",
        Path("whitecell.db"),
    ) and "DISCORD_TOKEN" not in os.environ


def test_the_two_modes_keep_separate_databases_and_limits_can_be_set(monkeypatch):
    assert settings.load_settings().database == Path("whitecell-local.db")
    monkeypatch.setenv("WHITECELL_TABLES_PER_USER", "3")
    assert settings.load_settings().limits.tables_per_user == 3
    monkeypatch.setenv("WHITECELL_TABLES_PER_USER", "few")
    assert "WHITECELL_TABLES_PER_USER must be a whole number" in failure()


def test_the_example_lists_every_setting():
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    assert set(re.findall(r"^#? ?([A-Z_]+)=", example, re.MULTILINE)) == set(settings.NAMES)


def test_a_starter_is_written_checked_drawn_and_played(tmp_path, capsys):
    file, picture = tmp_path / "mine.yaml", tmp_path / "opening.png"
    main(["starter", "ww3", str(file)])
    assert (tmp_path / "ww3.schema.json").exists() and "$schema=ww3.schema.json" in file.read_text("utf-8")
    main(["check", str(file), "--picture", str(picture), "--play", "2"])
    assert re.search(r"games? won by .*No dead end was met", capsys.readouterr().out, re.DOTALL)
    assert picture.read_bytes().startswith(b"\x89PNG")
    assert "exists" in failure("starter", "ww3", str(file))


def test_check_reports_a_dead_end(tmp_path, capsys, monkeypatch):
    (file := tmp_path / "mine.yaml").write_text("game: ww3")
    monkeypatch.setattr(type(find_game("ww3")), "advise", lambda self, view: "nonsense")
    assert "dead end" in failure("check", str(file), "--play", "1")
    assert "The computer cannot go on at Crisis" in capsys.readouterr().out
