"""What was stored in each format, a numbered folder here, opens whole and can be played on."""

import json
import lzma
import sqlite3
import time
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
import yaml
from PIL import Image

from tests.kits.areas import maps
from whitecell import Match
from whitecell.engine.exports import read_export
from whitecell.engine.exports.verification import verify
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import read_pack
from whitecell.referee import history, importing, playing, recording
from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.limits import Limits
from whitecell.referee.uptime import Uptime
from whitecell.referee.workers import rulings
from whitecell.referee.workers.staff import Workers
from whitecell.store import matches, people, servers, tables
from whitecell.store.database import open_database

GAMES = ("ww3", "east-west", "nato-warsaw", "deluxe", "waw85")
FOLDERS = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def stored(request):
    return lambda name: lzma.decompress((request.param / f"{name}.xz").read_bytes())


def holds(now, then):
    """A view may gain keys, and must keep those that it had. Only `answer` has gone, to `Match.ask`."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], then[key]) for key in then.keys() - {"answer"})
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def assert_as_it_was(match, expected):
    for seat, then in expected["views"].items():
        now = json.loads(json.dumps(match.view(seat)))
        assert holds(now["board"], then["board"]) and now["log"] == then["log"]
        assert (seat in match.waiting()) == bool(then["prompt"])


async def test_a_stored_game_has_a_report(stored, database):
    database.write_bytes(stored("database"))
    expected = json.loads(stored("expected.json"))
    async with open_database(database) as db:
        desk = Desk(db, Uptime(time.time, 0), Limits(), Workers())
        for game in GAMES:
            async with desk.change(expected[game]["table"]) as change:
                if not change.snapshot.result:
                    recording.record(
                        change, await desk.consult(rulings.end, change.snapshot, [], "Over.", "")
                    )
            assert (await history.report(desk, change.table, game)).chart.png


async def test_the_database(stored, database):
    database.write_bytes(stored("database"))
    expected, pack_format = json.loads(stored("expected.json")), yaml.safe_load(stored("pack.yaml"))["format"]
    async with open_database(database) as db:
        desk = Desk(db, Uptime(time.time, 0), Limits(), Workers())
        for game in GAMES:
            table, snapshot = await desk.look(expected[game]["table"])
            umpire = Umpire(snapshot.ruleset, snapshot.record)
            assert_as_it_was(Match(umpire), expected[game])
            seat = umpire.waiting()[0]
            assert len(await history.log(desk, table, seat)) > 5
            caller = Caller(table.seats[seat][0], table.server_id, table.channel_id, game)
            await playing.give_order(desk, caller, table.id, seat, umpire.advise(seat), None)
            before, after = snapshot.record, (await desk.snapshot(table)).record
            assert after.seq == before.seq + 1
            for record in (before, after):
                assert await matches.position(db, table.match_id, record.seq) == record.position
        server = table.server_id
        assert len(await tables.open_in_server(db, server)) == len(GAMES) + 1
        assert {score.game for score in await servers.scores(db, server)} == set(GAMES)
        assert len(await servers.audit_trail(db, server, 0, 100)) == len(GAMES) + 1
        pack = await servers.pack_file(db, server, "thin line")
        assert (pack.content.decode("utf-8-sig"), pack.format) == (stored("pack.yaml").decode(), pack_format)
        assert (await people.preferences(db, table.host)).remind_hours == 12


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
async def test_a_pack_that_was_uploaded_in_any_encoding_opens(database, encoding):
    database.write_bytes(lzma.decompress((FOLDERS[1] / "database.xz").read_bytes()))
    content = f"{'#' * 60}\nname: Größe §7\ngame: ww3\n\x1a".encode(encoding)
    with closing(sqlite3.connect(database)) as old, old:
        (server,) = old.execute("UPDATE packs SET content = ? RETURNING server_id", (content,)).fetchone()
    async with open_database(database) as db:
        pack = await servers.pack_file(db, server, "thin line")
    assert read_pack(pack.content, "pack.yaml").name == "Größe §7"


@pytest.mark.parametrize("game", GAMES)
def test_an_export(stored, game):
    opened = read_export(stored(f"{game}.export.json"), "export.json")
    board = json.loads(json.dumps(Match(opened.umpire).view(None)["board"]))
    assert holds(board, opened.export.board) and opened.umpire.result.winners
    positions = {entry.seq: position for entry, position in opened.entries()}
    assert list(positions) == list(range(1, opened.umpire.record.seq + 1))
    opened.umpire.rewind(10, positions[10], "Played on.")
    seat = opened.umpire.waiting()[0]
    assert opened.umpire.order(seat, opened.umpire.suggest(seat, Random(0))).seat == seat


@pytest.mark.parametrize("game", GAMES)
async def test_an_export_is_imported_and_exported_again_whole(stored, database, game):
    content = stored(f"{game}.export.json")
    async with open_database(database) as db:
        desk = Desk(db, Uptime(time.time, 0), Limits(), Workers())
        await importing.import_game(desk, Caller(1, 1, 1, "1", manages_server=True), content, "a.json", "")
        again, _ = await history.export(desk, (await tables.in_channel(db, 1)).id)
    then, now = read_export(content, "a.json"), read_export(again, "b.json")
    assert list(now.entries()) == list(then.entries())
    assert now.export.ended_at == json.loads(content).get("ended_at")


@pytest.mark.parametrize("game", GAMES)
def test_an_export_is_verified(stored, game):
    content = stored(f"{game}.export.json")
    found = verify(read_export(content, "export.json"))
    journal = json.loads(content)["journal"]
    assert found.entries == len(journal) > len(found.not_replayed)
    assert found.dice + found.draws == sum(len(entry.get("rolls", ())) for entry in journal)


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_match(stored, game):
    match = Match.loads(stored(f"{game}.match"))
    assert_as_it_was(match, json.loads(stored("expected.json"))[game])
    assert match.picture(None).startswith(b"\x89PNG")


@pytest.mark.parametrize("stored", FOLDERS[:3], indirect=True, ids=lambda folder: folder.name)
@pytest.mark.parametrize(
    ("game", "area", "over_the_pole"), [("deluxe", "A-8", "P-2"), ("nato-warsaw", "Kara Sea", "Laptev Sea")]
)
def test_an_area_game_keeps_its_neighbours_and_its_map(stored, game, area, over_the_pole):
    old, new = Match.loads(Match.loads(stored(f"{game}.match")).dumps()), Match.new(game)
    for match, is_old in ((old, True), (new, False)):
        data = match._umpire.ruleset.data
        assert (over_the_pole in data.neighbours[area]) == is_old
        assert set(maps.sheet(match).places) == set(data.neighbours)
        corner = Image.open(BytesIO(match.picture(None))).convert("RGB").getpixel((992, 66))
        assert (min(corner) > 230) != is_old, "Only the new map has ice."
    assert set(old._umpire.ruleset.data.neighbours) <= set(new._umpire.ruleset.data.neighbours)


def test_the_pack(stored, tmp_path):
    (path := tmp_path / "pack.yaml").write_bytes(stored("pack.yaml"))
    assert read_pack(path.read_bytes(), path.name).name == "Thin line"
    board = Match.new("ww3", path).view(None)["board"]
    assert (board["tension"], board["tokens"]["nato"]["air"], board["tokens"]["nato"]["ground"]) == (
        60,
        18,
        15,
    )
