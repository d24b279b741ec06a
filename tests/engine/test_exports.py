import base64
import gzip
import json
import lzma
import tracemalloc

import pytest

from tests.journals import Played
from whitecell.engine import exports
from whitecell.engine.errors import FileError
from whitecell.engine.exports import members, read_export, states, writer
from whitecell.engine.exports.verification import TamperedError, verify
from whitecell.engine.matches.record import encode
from whitecell.engine.rules.dice import Key


@pytest.fixture(scope="module")
def played():
    return Played().play_to(60)


def whole(content):
    return list(read_export(content, "game.json").entries())


def changed(played, **keys):
    return json.dumps(json.loads(played.export()) | keys).encode()


def with_states(played, unpacked):
    return changed(played, states=[base64.b64encode(lzma.compress(unpacked, preset=0)).decode()])


def packed(*parts):
    return b"".join(map(encode, parts))


def test_an_export_is_readable_json_with_every_entry_and_position(played):
    content = played.export(ended_at=1_800_000_000.25)
    plain = json.loads(content)
    assert (plain["whitecell_export"], plain["ended_at"]) == (2, 1_800_000_000.25)
    assert [entry["text"] for entry in plain["journal"]] == [entry.text for entry in played.journal]
    assert whole(content) == list(zip(played.journal, played.positions, strict=True))


def test_a_file_is_gzipped_only_when_discord_would_not_take_it(played, monkeypatch):
    plain = played.export()
    monkeypatch.setattr(writer, "MOST_BYTES", len(plain))
    assert played.export() == plain and exports.suffix(plain) == ".json"
    monkeypatch.setattr(writer, "MOST_BYTES", len(plain) - 1)
    zipped = played.export()
    assert gzip.decompress(zipped) == plain and exports.suffix(zipped) == ".json.gz"
    assert verify(read_export(zipped, "game.json.gz")).entries == 60
    monkeypatch.setattr(writer, "MOST_BYTES", len(zipped) - 1)
    with pytest.raises(FileError, match="too long to export"):
        played.export()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_was_reformatted_and_saved_again_is_the_same_game(played, encoding):
    backwards = dict(reversed(json.loads(played.export()).items()))
    text = json.dumps(backwards, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    assert whole(text.encode(encoding)) == whole(played.export())


def test_a_file_cut_anywhere_is_refused(played):
    for content in (played.export().rstrip(), gzip.compress(played.export())):
        for length in (*range(0, len(content), len(content) // 25), len(content) - 1):
            with pytest.raises(FileError, match="not a Whitecell export, or it is damaged"):
                read_export(content[:length], "game.json")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b'{"board":' + b"[" * 10**6, "nested over 64 deep"),
        (lambda: b'{"journal":[' + b'{"x":' * 10**6, "nested over 64 deep"),
        (lambda: gzip.compress(b'{"board":[' + b"0," * 10**7, 1), "far too large"),
        (lambda: gzip.compress(b'{"made_by":"' + b"a" * 2**24, 1), "far too large"),
        (lambda: gzip.compress(b"{" + b" " * 2**24, 1), "far too large"),
        (lambda: b'{"journal":[],"journal":[]}', "'journal' twice"),
        (lambda: b'{"journal":[1]}', "entry 1 of its journal: Expected `object`"),
        (lambda: b'{"made_by":"\xe9"}', "Save the file as UTF-8"),
        (lambda: b'{"whitecell_export":3,"journal":[1]}', "format 3, from a newer Whitecell"),
    ],
)
def test_a_hostile_file_is_refused_with_the_cause(make, cause):
    with pytest.raises(FileError, match=cause):
        read_export(make(), "game.json")


def test_a_file_is_not_unpacked_past_the_limits(played, monkeypatch):
    zipped = gzip.compress(played.export())
    with monkeypatch.context() as patch, pytest.raises(FileError, match="positions pass"):
        patch.setattr(states, "MOST_STATES_BYTES", sum(map(len, played.positions)))
        read_export(zipped, "game.json.gz")
    monkeypatch.setattr(members, "MOST_JSON_BYTES", 10_000)
    with pytest.raises(FileError, match="unpacks to over"):
        read_export(zipped, "game.json.gz")


def test_damaged_states_are_refused_with_the_cause(played):
    record, positions = encode(played.umpire.record), played.positions
    for unpacked, cause in (
        (bytes(2**24), "states are damaged"),
        (packed(record) + b"\xc6\xff\xff\xff\xff", "position is over 4 MB"),
        (packed(record, *positions)[:-1], "cut short"),
        (packed(record, *positions[1:]), "do not belong together"),
        (packed(record, *positions, positions[0]), "do not belong together"),
        (packed(record, *positions[:-1], b"junk"), "damaged"),
    ):
        with pytest.raises(FileError, match=cause):
            whole(with_states(played, unpacked))


def test_verify_names_a_roll_that_was_given_another_purpose(played):
    journal = json.loads(played.export())["journal"]
    roll = next(entry for entry in journal if "rolls" in entry)["rolls"][0]
    true, roll["purpose"] = roll["purpose"], "luck"
    with pytest.raises(TamperedError, match=rf"luck\) was made for \w+, {true}"):
        verify(read_export(changed(played, journal=journal), "game.json"))


def test_verify_names_a_position_that_was_swapped(played):
    positions = [*played.positions[:4], played.positions[0], *played.positions[5:]]
    content = with_states(played, packed(encode(played.umpire.record), *positions))
    with pytest.raises(TamperedError, match="position after entry 5 "):
        verify(read_export(content, "game.json"))


@pytest.mark.parametrize("restores", [1, 2])
def test_verify_follows_a_key_that_a_restore_added_without_an_entry(restores):
    played = Played()
    played.play_to_a_roll()
    for seed in range(restores):
        played.umpire.record.keys.append(Key.new(played.umpire.record.seq + 1, 100 + seed))
    played.play_to_a_roll()
    played.end()
    keys = json.loads(played.export())["keys"]
    assert verify(read_export(played.export(), "game.json")).commitments == [
        key["commitment"] for key in keys
    ]
    with pytest.raises(TamperedError, match="but the secret gives"):
        verify(read_export(changed(played, keys=keys[:-1]), "game.json"))


def test_verify_follows_a_corrected_result_and_rewinds_to_and_from_one():
    played = Played()
    played.play_to_a_roll()
    running = len(played.journal)
    played.end(["nato"])
    played.end(["pact"])
    played.rewind(running + 1)
    assert played.umpire.result.winners == ("nato",)
    played.rewind(running)
    played.play_to_a_roll()
    played.rewind(running + 1)
    assert verify(read_export(played.export(), "game.json")).entries == len(played.journal)


def test_reading_holds_neither_the_journal_nor_the_positions():
    peaks = []
    for entries in (200, 1000):
        content = Played().play_to(entries).export()
        tracemalloc.start()
        assert sum(1 for _ in read_export(content, "game.json").entries()) == entries
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]
