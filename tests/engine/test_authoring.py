"""Writing a scenario: all errors at once, starters, schemas, spreadsheets and pictures."""

import json
from io import BytesIO

import jsonschema_rs
import pytest
import yaml
from PIL import Image

from tests.journals import Played
from tests.packs import faults, picture_file, ruleset_of, share_of_pink, started
from whitecell import Match
from whitecell.engine.packs.starters import pack_schema, worked_example
from whitecell.engine.registry import find_game, installed_games


def test_every_error_is_listed_with_its_line_and_the_nearest_spelling():
    found = faults("""
        game: waw85
        base: tutorial
        tunrs: 4
        weather: wet
        units:
          new1: {type: t72x, formation: Nobody, hex: Z99}
          new2: {type: m1, formaton: Alpha}
        leaders:
        position:
          units.tank1.hexx: A1
          turn: 40
        weather: 1
    """)
    assert [line for line, _ in found] == [3, 4, 6, 6, 6, 7, 7, 8, 10, 11, 12]
    for words in (
        "“turns”",
        "whole number",
        "“Nobody”",
        "“formation”",
        "blank",
        "“hex”",
        "from 1 to",
        "twice",
    ):
        assert any(words in cause for _, cause in found), words


def test_two_slips_in_one_entry_are_both_found():
    found = faults("""
        game: deluxe
        land:
          Poland: {owner: germny, forces: 2 infantery}
          Norway: {forces: 300 tank}
    """)
    assert [(line, cause.rpartition(" ")[2]) for line, cause in found] == [
        (3, "“germany”?"),
        (3, "“infantry”?"),
        (4, "unit."),
    ]


def test_what_follows_from_an_error_is_not_listed():
    found = faults("""
        game: waw85
        base: tutorial
        formations:
          Omega: {side: blue}
        units:
          new1: {type: m1, formation: Omega}
        leaders:
          Smith: {unit: new1}
    """)
    assert [line for line, _ in found] == [4]


def test_the_list_of_errors_is_bounded():
    found = faults("game: ww3\ncrisis:\n" + "".join(f"  key{number}: 1\n" for number in range(900)))
    assert len(found) == 51 and "may be more" in found[-1][1]


class _AsEditors(yaml.SafeLoader):
    """Their mappings have text for keys."""

    def construct_mapping(self, node, deep=False):
        return {str(key.value): self.construct_object(value, True) for key, value in node.value}


@pytest.mark.parametrize("game", installed_games(), ids=lambda game: game.id)
def test_the_schema_takes_the_games_own_files_and_refuses_slips(game):
    validator = jsonschema_rs.validator_for(pack_schema(game))
    example = yaml.load(worked_example(game), _AsEditors)
    assert [error.message for error in validator.iter_errors(example)] == []
    data = json.loads(ruleset_of(f"game: {game.id}").encoded)["data"]
    assert [error.message[:200] for error in validator.iter_errors(data | {"game": game.id})] == []
    assert validator.is_valid(example | {next(iter(data)): None})
    assert not validator.is_valid(example | {"optoins": {}})
    assert not validator.is_valid(example | {"base": "nowhere"})


SHEET = """name,title,class,mp,ap,armor,abilities
t64,T-64,heavy,6,9 4 4 orange,3 5,"composite, night sights"
t72,,,5,,,
"""
PACK = "game: waw85\nbase: tutorial\nunit_sheet: my values.csv"


def types(sheet):
    return ruleset_of(PACK, {"my_values.csv": sheet}).data.types


def test_a_sheet_adds_types_and_changes_only_the_cells_that_it_fills():
    read, printed = types(SHEET.encode()), ruleset_of("game: waw85").data.types
    assert (read["t64"].ap.range, read["t64"].ap.colour, read["t64"].armor.save) == (9, "orange", 5)
    assert read["t64"].abilities == ("composite", "night_sights")
    assert (read["t72"].mp, read["t72"].ap) == (5, printed["t72"].ap)


@pytest.mark.parametrize(
    "sheet",
    [
        SHEET.replace("\n", "\r\n").encode("utf-8-sig"),
        SHEET.replace("\n", "\r").encode(),
        SHEET.replace(",", "\t").replace("\t night", ", night").encode("utf-16"),
        ("sep=;\n" + SHEET.replace(",", ";")).encode("cp1252"),
        SHEET.upper().replace("T64", "t64").encode(),
        f"My counters, box 1,,,\n,,,\n\n{SHEET},,,,\nSoviet,,,\nTotal,,,11\n".encode(),
        SHEET.replace("9 4 4 orange", "9/4/4+ Orange")
        .replace(",6,", ", 6.0 ,")
        .replace("5,,,", "5,-,n/a,")
        .encode(),
        b"Unit|Notes|Title|Class|Move|AP range|AP firepower|AP to hit|AP color|Armour|Abilities\n"
        b"t64|mine|T-64|Heavy|6|9|4|4+|orange|3-5|composite; night_sights\nT72||||5",
    ],
)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(sheet):
    assert types(sheet) == types(SHEET.encode())


@pytest.mark.parametrize(
    ("sheet", "line", "cause"),
    [
        ("name,mp,armr\nt72,5,3 5", 1, "Did you mean “armor”?"),
        ("title\n\nname;mp\nt72;fast", 4, "mp must be a whole number"),
        ("name,mp\nt72,5\nT72,6", 3, "given twice"),
        ("name,mp\nt72,5,6", 2, "more cells"),
        ("name,ap,ap range\nt72,9 4 4,9", 1, "another gives too"),
        ("name,ap hit\nt72,4", 2, "range is blank"),
        ("mp,cost\n5,70", 1, "“name”"),
        ("name,mp\n", 1, "no row"),
        ("t72 5\nt80 6", 1, "No header"),
        ("PK\x03\x04zip", 3, "Save the sheet as CSV"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_line_and_cause(sheet, line, cause):
    (found,) = faults(PACK, {"my values.csv": sheet.encode()})
    assert found[0] == line and cause in found[1]


def test_a_pasted_sheets_errors_have_the_lines_of_the_pack():
    assert [
        line for line, _ in faults("game: waw85\nunit_sheet: |\n  name\tmp\n  t72\tx\n  t80\t99\ntunrs: 1")
    ] == [4, 5, 6]


def test_reinforcements_come_on_by_their_edge_and_turn():
    match = started(worked_example(find_game("waw85")).replace("enter: east", "enter: w3-w5"))
    cards = {name: force.card for name, force in match._umpire.position.state.formations.items()}
    assert cards["Spear"].enter == ("W3", "W4", "W5")
    assert {hex_[-1] for hex_ in cards["Reserve"].enter} == {"1"} and {
        hex_[0] for hex_ in cards["Spear"].exit
    } == {"A"}
    match.order("pact", "move t64a W4")
    assert "Reserve" not in match.view(None)["board"]["deck"]


PICTURED = "game: waw85\nbase: tutorial\nmap_picture: map.png"


def test_a_picture_lies_under_the_hexes_where_its_two_hexes_put_it():
    whole = share_of_pink(started(PICTURED, {"map.png": picture_file()}).picture(None))
    pack = PICTURED.replace("map.png", "{file: map.png, hexes: {A1: [100, 100], C3: [1100, 700]}}")
    assert 0.02 < share_of_pink(started(pack, {"map.png": picture_file()}).picture(None)) < 0.3 < whole


def test_a_picture_stays_out_of_exports_and_saved_positions():
    played = Played(ruleset=ruleset_of(PICTURED, {"map.png": picture_file()}))
    assert "map_picture" not in Match(played.umpire).scenario()
    assert share_of_pink(Match.loads(Match(played.umpire).dumps()).picture(None)) > 0.3
    assert b"map_picture" not in played.export()
    played.end()
    assert b"map_picture" not in played.export()


@pytest.mark.parametrize(
    ("value", "file", "cause"),
    [
        ("map.png", b"not a picture", "not a PNG, JPEG or WebP"),
        ("map.png", picture_file()[:200], "damaged"),
        ("map.png", picture_file(kind="GIF"), "not a PNG"),
        ("map.png", b"x" * (8 * 2**20 + 1), "over 8 MB"),
        ("other.png", b"", "No file called “other.png”"),
        ("{file: map.png, jpeg: AAAA}", picture_file(), "name of its file"),
        ("{file: map.png, hexes: {A1: [1, 1], A3: [1, 500]}}", picture_file(), "opposite corners"),
        ("{file: map.png, hexes: {A1: [1, 1], C3: [5000, 500]}}", picture_file(), "outside it"),
    ],
    ids=range(8),
)
def test_a_bad_picture_is_refused_with_its_cause(value, file, cause):
    (found,) = faults(PICTURED.replace("map.png", value), {"map.png": file})
    assert found[0] == 3 and cause in found[1]


def test_a_picture_of_too_many_pixels_is_refused_unread():
    Image.new("1", (6000, 5000)).save(saved := BytesIO(), "PNG")
    assert "25 million pixels" in faults(PICTURED, {"map.png": saved.getvalue()})[0][1]


def test_a_pack_reads_no_file_outside_its_folder(tmp_path):
    (tmp_path / "map.png").write_bytes(picture_file())
    (pack := tmp_path / "packs" / "mine.yaml").parent.mkdir()
    pack.write_text(PICTURED.replace("map.png", "../map.png"))
    with pytest.raises(ValueError, match="own folder"):
        Match.new("waw85", pack)
