"""Limits hold for a pack's totals, after aliases and repeats."""

from functools import reduce
from operator import getitem
from unittest import mock

import msgspec
import pytest

from tests.rigging import refusal
from whitecell import Match, OrderError
from whitecell.engine.errors import DataError, FileError
from whitecell.engine.matches import texts, umpire
from whitecell.engine.packs.rulesets import Ruleset, build_ruleset, read_pack
from whitecell.engine.registry import find_game
from whitecell.engine.rules.dice import Key
from whitecell.render import text as lettering

ARMY = "200 tank, 200 infantry"
LANDS = ("Romania", "Karelia", "Ukraine", "Komi", "Orel", "Georgia", "Russia")
ROAD = " ".join(["A1 ZZZ1"] * 30)
BLANK_MAP = "game: waw85\nbase: tank-meeting\nmap:\n  boards: []\n  cols: 78\n  rows: 50\n"


def entries(count, value):
    return "{" + ", ".join(f"n{number}: {value}" for number in range(count)) + "}"


PAST_A_LIMIT = {
    "a kind named twice": (
        "game: nato-warsaw\nland:\n  Poland: {forces: '200 tank, 1 tank'}",
        3,
        "200 tanks in one place at most, and this makes 201",
    ),
    "a stack from two tables": (
        f"game: nato-warsaw\nland:\n  Poland: {{forces: '{ARMY}'}}\n"
        "setup:\n  warsaw:\n    Poland: 101 fighter",
        6,
        "500 units in Poland at most, and this makes 501",
    ),
    "the map": (
        f"game: nato-warsaw\nsetup:\n  warsaw: {{Poland: &a '{ARMY}', {': *a, '.join(LANDS)}: *a}}",
        3,
        "3,000 units on the map at most",
    ),
    "forces that arrive later": (
        f"game: deluxe\nadvantages: {entries(6, f'{{round: 1, power: usa, about: x, forces: {ARMY!r}}}')}",
        2,
        "3,000 units on the map or yet to arrive",
    ),
    "kinds of unit": (f"game: deluxe\nunits: {entries(100, '{domain: land}')}", 2, "100 entries in units"),
    "road steps": (f"{BLANK_MAP}  roads:\n  - &a {ROAD}\n  - *a\n  - *a", 10, "10,000 steps of road"),
    "roads": (f"{BLANK_MAP}  roads: [{'A1 A2, ' * 501}]", 7, "500 roads and trails"),
    "rivers": (f"{BLANK_MAP}  rivers: [&a {'A1-A2 ' * 3000}{', *a' * 4}]", 7, "12,000 rivers"),
    "leaders": (f"game: waw85\nleaders: {entries(101, '{}')}", 2, "100 entries in leaders"),
    "bases in a hex": (
        "game: east-west\nbase: fulda\nunits: " + entries(21, "{nation: USSR, type: base, at: '2415'}"),
        3,
        "20 units in 2415",
    ),
    "rivers on all sheets": (
        f"game: east-west\nsheets:\n  europe:\n    rivers: &a [{'0101-0102, ' * 10_001}]\n    straits: *a",
        3,
        "20,000 rivers and straits",
    ),
    "stacking": ("game: east-west\nmovement:\n  stack: 21", 3, "20 units in a stack"),
    "text in all": (f"game: ww3\na: &a {'x' * 20_000}\nb: [{'*a, ' * 25}]", 3, "500,000 characters of text"),
    "text in a list's aliases": (
        f"game: ww3\na: &a [{'x' * 20_000}]\nb: [{'*a, ' * 25}]",
        3,
        "500,000 characters of text",
    ),
    "a text": (f"game: deluxe\nhints:\n  buy: {'x' * 2001}", 3, "2,000 characters at most"),
    "a name": (f"game: ww3\nhints:\n  {'x' * 101}: y", 3, "over 100 characters"),
    "a mapping": (f"game: ww3\nhints: {entries(1001, 'x')}", 2, "1,000 entries at most"),
    "a list": (f"game: deluxe\ntheatre: [{'Poland, ' * 1001}]", 2, "1,000 entries at most"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_total_past_its_limit_is_refused_with_its_line(case):
    text, line, cause = PAST_A_LIMIT[case]
    with pytest.raises(FileError, match=cause) as caught:
        read_pack(text.encode(), "pack.yaml")
    assert (caught.value.file, caught.value.line) == ("pack.yaml", line)


@pytest.mark.parametrize(
    ("game", "scenario", "path", "value"),
    [
        ("waw85", "tutorial", "map.roads", ["A1 A2"] * 501),
        ("waw85", "tutorial", "map.rivers", ["A1-A2"] * 12_001),
        ("east-west", "fulda", "sheets.fulda.rivers", ["2415-2416"] * 20_001),
        ("nato-warsaw", "central-front", "land.Poland.forces", "200 tank, 1 tank"),
    ],
)
def test_a_match_that_began_before_a_limit_opens_and_plays_on(game, scenario, path, value):
    stored = msgspec.json.decode(build_ruleset(find_game(game), scenario).encoded)
    *above, key = path.split(".")
    reduce(getitem, above, stored["data"])[key] = value
    ruleset = Ruleset.decode(msgspec.json.encode(stored))
    with pytest.raises(DataError, match="at most"):
        ruleset.game.check_data(ruleset.data)
    match = Match.loads(Match(umpire.Umpire.start(ruleset, Key.new(0, 1))[0]).dumps())
    seat, before = match.waiting()[0], match.dumps()
    match.order(seat, match.advise(seat))
    assert match.dumps() != before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "game: east-west\nbase: fulda\nunits: {Militia: {nation: USSR, type: mech, at: '2415'}}",
            "a strength",
        ),
        ("game: ww3\nname: Idle\ncard_types: {G: []}", "at least one use"),
    ],
)
def test_a_piece_that_could_not_be_played_is_refused(text, cause):
    with pytest.raises(FileError, match=f"line 3: .* needs {cause}"):
        read_pack(text.encode(), "pack.yaml")


@pytest.mark.parametrize(("plural", "cause"), [("a b " * 6, "cannot be typed"), ("Fighters", "two kinds")])
def test_a_plural_that_no_order_could_use_is_refused(plural, cause):
    with pytest.raises(FileError, match=f"line 3: .*{cause}"):
        read_pack(f"game: deluxe\nunits:\n  tank: {{plural: {plural}}}".encode(), "pack.yaml")


def test_a_secret_unit_is_refused_in_a_game_with_no_rule_for_one():
    with pytest.raises(FileError, match="line 3: This game has no secret units"):
        read_pack(b"game: deluxe\nunits:\n  tank: {traits: [secret]}", "pack.yaml")


def test_a_generated_battle_with_no_land_for_an_objective_is_refused():
    flooded = {kind: {"water": True} for kind in build_ruleset(find_game("waw85")).data.terrain}
    with pytest.raises(FileError, match="line 3: An objective needs dry land"):
        read_pack(f"game: waw85\nbase: generator\nterrain: {flooded}".encode(), "pack.yaml")


def test_a_stack_at_the_limit_is_set_up_and_a_referee_cannot_add_to_it(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text(
        f"game: nato-warsaw\nbase: central-front\nland:\n  Poland: {{forces: '{ARMY}, 100 fighter'}}"
    )
    match = Match.new("nato-warsaw", pack, seed=1)
    with pytest.raises(OrderError, match="501 units in Poland"):
        match.adjust("areas.Poland.units.warsaw.bomber", 1)
    match.adjust("areas.Poland.units.warsaw.tank", 199)
    match.adjust("areas.Poland.units.warsaw.bomber", 1)


def test_a_text_that_fails_with_nothing_hidden_or_rolled_is_rehearsed_once():
    match = Match.new("deluxe", "tutorial", seed=1)
    seat = match.waiting()[0]
    with mock.patch.object(texts, "read", wraps=texts.read) as read:
        assert str(refusal(match, seat, "buy 1 infantry; xyzzy")).startswith("Line 2")
    assert read.call_count == 2


def test_a_long_text_is_cut_to_fit_in_a_few_measurements():
    with mock.patch.object(lettering, "text_width", wraps=lettering.text_width) as measure:
        short = lettering.shorten("x" * 2000, 100, 14)
    assert measure.call_count < 15
    assert lettering.text_width(short, 14) <= 100 < lettering.text_width(f"x{short}", 14)
