import json
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from tests.rigging import rolling
from whitecell.cli import main
from whitecell.referee import ratings
from whitecell.store.servers import Score


async def finished_game(club):
    """With a nuke, an undo, an adjustment, a rewind and a second secret in its journal."""
    await club.to_war()
    await club.first.order("pass")
    await club.first.slash("undo")
    await club.moderator.confirmed("mod end")
    await club.moderator.confirmed("mod rewind", point="2")
    await club.moderator.confirmed("mod adjust", path="tokens.pact.nuke", value="1")
    await club.play(until=lambda match: match.view(None)["board"]["phase"] == "nuclear")
    await club.second.order("nuke token at air")
    if not (await club.match()).result:
        await club.first.press(await club.first.order("resign"), "Resign")
    (content,) = (await club.first.slash("export")).files.values()
    return content


def verify(tmp_path, content):
    file = tmp_path / "game.json"
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    try:
        main(["verify", str(file)])
    except SystemExit as stop:
        return stop.code
    return None


async def test_verify_accepts_an_export_and_names_the_first_thing_tampered_with(club, tmp_path, capsys):
    content = await finished_game(club)
    assert verify(tmp_path, content) is None and "all follow from the secret" in capsys.readouterr().out
    assert verify(tmp_path, content.decode().replace("\n", "\r\n").encode("utf-16")) is None

    export = json.loads(content)
    entry = next(entry for entry in export["journal"] if "nuke token" in entry["text"])
    entry["rolls"][1]["value"] = entry["rolls"][1]["value"] % 6 + 1
    assert verify(tmp_path, export).startswith(f"Entry {entry['seq']}, roll 2 (pact, escalation) is")
    export["journal"][1]["rolls"][2]["drawn"] = "Strategic Bombers"
    assert verify(tmp_path, export).startswith("Entry 2, draw 3 ")
    export["keys"][0]["secret"] = "0" * 64
    assert "published hash" in verify(tmp_path, export)
    del export["journal"][3]
    assert "Entry 4 of its journal is missing" in verify(tmp_path, export)
    assert "newer Whitecell" in verify(tmp_path, {"whitecell_export": 99})
    for junk in (b"", b"[]", b'{"x":' * 100_000, content[:-50]):
        assert "not a Whitecell export" in verify(tmp_path, junk)


async def test_a_running_games_export_has_no_secret(club, tmp_path):
    await club.to_war()
    await club.first.order("standing nukes never; plan air")
    (content,) = (await club.onlooker.slash("export")).files.values()
    export, match = json.loads(content), await club.match()
    del export["ruleset"]
    secrets = [*match.view("nato")["board"]["hand"], match._umpire.record.keys[0].secret, "never", "Planned"]
    assert "War breaks out" in str(export) and not [secret for secret in secrets if secret in str(export)]
    assert "secrets left out" in verify(tmp_path, content)
    other = club.server.create_text_channel("other")
    assert (
        "secrets left out"
        in (await club.moderator.slash("mod import", where=other, file=("a.json", content))).text
    )


async def test_an_import_restores_the_whole_game_and_can_be_played_on(club):
    content = await finished_game(club)
    other = club.server.create_text_channel("other")
    await club.moderator.slash("mod import", where=other, file=("game.json", content))
    assert (await club.match(other)).dumps() == (await club.match()).dumps()
    assert list((await club.first.slash("export", where=other)).files.values()) == [content]
    await club.moderator.press(await club.moderator.slash("mod rewind", where=other, point="2"), "Confirm")
    for person in (club.first, club.second):
        assert (await club.match(other)).result
        await person.press(club.latest("Agree to the rewind", other), "Agree to the rewind")
    await club.first.order("pass", where=other)
    assert (await club.match(other)).waiting() == ("pact",)


async def test_dice_replay_stats_and_rematch(club):
    await club.to_war()
    assert "No die" in (await club.first.slash("dice")).text
    assert "once the game is over" in (await club.first.slash("replay")).text
    await club.moderator.confirmed("mod adjust", path="tokens.pact.nuke", value="1")
    await club.play(until=lambda match: match.view(None)["board"]["phase"] == "nuclear")
    with rolling(1, 2):
        await club.second.order("nuke token at air")
    assert "Pact**: 2 dice, averaging 1.50" in (await club.onlooker.slash("dice")).text
    await club.first.press(await club.first.slash("resign"), "Resign")
    end = club.last
    assert Image.open(BytesIO((await club.onlooker.press(end, "Replay")).files["replay.gif"])).n_frames >= 8
    stats = (await club.onlooker.slash("stats")).text
    assert (
        f"<@{club.second.id}> **1016**" in stats
        and f"<@{club.first.id}> **984**" in stats
        and "pact 1" in stats
    )
    assert "Only those who played" in (await club.onlooker.press(end, "Rematch")).text
    await club.first.press(end, "Rematch")
    await club.second.press(club.last, "Start")
    assert (await club.table()).seats == {"nato": [club.second.id], "pact": [club.first.id]}


def test_ratings_ignore_the_computer_and_those_who_play_themselves():
    games = [
        [("nato", 1, 1), ("pact", 0, 0)],
        [("nato", 2, 1), ("pact", 2, 0)],
        [("nato", 1, 0.5), ("pact", 3, 0.5)],
    ]
    table = ratings.standings(
        Score(number, "ww3", *row, row[0], True, True) for number, rows in enumerate(games) for row in rows
    )
    assert table == {1: ratings.Standing(1, 1, 0, 1000), 3: ratings.Standing(0, 1, 0, 1000)}


async def test_forget_takes_an_id_out_of_every_file(club, database):
    gone = club.moderator
    await club.start(gone, club.second)
    await gone.press(await gone.slash("resign"), "Resign")
    await club.start(gone, club.second)
    await gone.slash("reminders", hours=3)
    await gone.confirmed("mod reset", reason=f"ask <@{gone.id}>")
    await gone.slash("mod end")
    await gone.order("standing quick")
    await gone.press(await gone.slash("forget"), "Forget me")
    with closing(sqlite3.connect(database)) as connection:
        assert connection.execute("SELECT count(*) FROM results").fetchone() == (2,)
    stored = b"".join(file.read_bytes() for file in database.parent.iterdir())
    assert str(club.second.id).encode() in stored and club.second.id.to_bytes(8) in stored
    assert str(gone.id).encode() not in stored and gone.id.to_bytes(8) not in stored
    await club.second.order("pass")
    assert (await club.match()).waiting() == ("pact",)


HOUSE = "game: ww3\nname: '**Thin** @everyone'\ncrisis: {tension: 100}\nwar: {logistics_draw: 2}\n"


async def test_packs_are_uploaded_listed_played_and_removed(club):
    await club.moderator.slash("mod pack", file=("thin.yaml", HOUSE.encode("utf-16")))
    assert r"\*\*Thin\*\* @" + "\u200b" in club.last.markdown
    assert "Thin" in (await club.moderator.slash("mod pack")).text
    await club.start(pack="thin everyone")
    assert (await club.match()).view(None)["board"]["hand_sizes"] == {"nato": 4, "pact": 4}
    await club.moderator.slash("mod pack", remove="thin everyone")
    assert "no packs" in (await club.moderator.slash("mod pack")).text
    await club.restart()
    await club.moderator.confirmed("mod reset")
    assert (await club.match()).view(None)["board"]["hand_sizes"] == {"nato": 4, "pact": 4}


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"game: ww3\nwar:\n  hand_limt: 2\n", "thin.yaml, line 3: "), (b" " * (2**21 + 1), "over 2 MB")],
    ids=["misspelt", "large"],
)
async def test_a_bad_pack_is_refused_privately(club, content, cause):
    answer = await club.moderator.slash("mod pack", file=("thin.yaml", content))
    assert answer.private and cause in answer.text


async def test_a_finished_game_has_a_report_that_can_be_posted(club):
    await club.start(game="waw85", scenario="tutorial")
    assert "once the game is over" in (await club.first.slash("report")).text
    await club.play()
    report = await club.onlooker.press(club.latest("Report"), "Report")
    assert all(part in report.text for part in ("Luck.", "The largest battles", "%", "Where it swung"))
    assert report.private and "chart.png" in report.files and "turn-1.png" in report.files
    await club.first.slash("report", post=True)
    assert "Where it swung" in club.last.text
