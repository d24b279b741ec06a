"""What a moderator can do, and what a pack can get wrong."""

import pytest

from tests.games.east_west.positions import D1, board, condition, hex_of, real, sandbox, unit
from tests.rigging import log_text, rolling
from whitecell import Match, OrderError


def test_every_unit_can_be_moved_reduced_removed_and_restored():
    match = real("middle-east", carrier=True)
    for name, before in reversed(board(match)["units"].items()):
        match.adjust(f"units.{name}.reduced", "yes")
        assert condition(match, name) == "reduced"
        match.adjust(f"units.{name}.status", "lost")
        assert condition(match, name) == "lost"
        match.adjust(f"units.{name}.reduced", "no")
        if before["type"] != "vstol":
            elsewhere = "5410" if before["type"] == "carrier" else "9210"
            match.adjust(f"units.{name}.hex", elsewhere)
            assert hex_of(match, name) == elsewhere
            match.adjust(f"units.{name}.status", "lost")
        match.adjust(f"units.{name}.status", before["status"])
        assert unit(match, name) == before


@pytest.mark.parametrize("hex_", ["0101", "1814", "9999"])
def test_a_unit_cannot_be_put_in_the_sea_on_an_enemy_or_off_the_map(hex_):
    with pytest.raises(OrderError):
        real("europe").adjust("units.3Arm.hex", hex_)


def test_removing_a_unit_that_is_being_asked_about_lets_the_game_go_on():
    match = sandbox("A USA armour 8 0505, B USSR mech 4 0506, Red USSR airfield 2 0508")
    match.order("east", "standing support ask\nstanding retreats ask")
    match.order("west", "attack B")
    match.adjust("units.B.hex", "0605")
    assert match.waiting() == ("west",)
    match.order("west", "attack B")
    with rolling(D1):
        match.order("east", "done")
    assert match.view("east")["prompt"]["kind"] == "retreat"
    match.adjust("units.B.status", "lost")
    assert match.waiting() == ("west",)


def test_a_changed_code_is_told_to_its_owner_alone():
    match = real("china")
    match.adjust("codes.east.attack", "958")
    assert "958" in log_text(match, "east") and "958" not in log_text(match, "west")


def test_a_pack_may_change_a_unit_and_a_table(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("game: east-west\nbase: europe\nunits:\n  3Arm: {strength: 9, at: 0917}\n  1Arm: null\n")
    units = board(Match.new("east-west", pack))["units"]
    assert (units["3Arm"]["strength"], units["3Arm"]["hex"]) == (9, "0917") and "1Arm" not in units


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("units: {3Arm: {at: 0101}}", "cannot start in 0101"),
        ("units: {3Arm: {at: 1814}}", "same hex as its enemy"),
        ("units: {3Arm: {nation: Atlantis}}", "no nation"),
        ("units: {Berlin: {nation: USA, type: mech, strength: 4}}", "not also a place"),
        ("routes: {Baltic: {ports: [Nowhere]}}", "no city"),
        ("sheets: {europe: {rivers: [0101-0505]}}", "neighbouring"),
        ("sheets: {europe: {terrain: ['..']}}", "rows of"),
        ("strikes: {air: {even: null}}", "lacks even"),
        ("transport: {least: 30}", "too few points"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause(tmp_path, text, cause):
    pack = tmp_path / "pack.yaml"
    pack.write_text(f"game: east-west\nbase: europe\n{text}\n")
    with pytest.raises(ValueError, match=cause):
        Match.new("east-west", pack)
