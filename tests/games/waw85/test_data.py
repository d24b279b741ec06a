"""Scenario files, packs, the boards, and what a moderator can set."""

import re
from itertools import pairwise, product
from pathlib import Path

import pytest

from tests.games.waw85.positions import (
    CHOPPER,
    FOOT,
    TANK,
    battle,
    blue,
    board,
    red,
    sees,
    shot,
    status,
    where,
)
from tests.rigging import refusal
from whitecell import Match, OrderError
from whitecell.games.waw85.concepts.atlas import Sheet, atlas_of
from whitecell.kits.hexes.grid import hexside
from whitecell.kits.hexes.paths import spread

SCENARIO = """\
game: waw85
turns: 2
initiative: [red]
map: {cols: 12, rows: 12, terrain: {A3: woods}, levels: {A1: 2}}  # else clear, 0
formations: {red: {side: pact, morale: 12}, blue: {side: nato, morale: 7}}
units:  # weapon: [range, dice, hit, colour?]; class: heavy, light, soft, troops
  t1: {formation: red, hex: A1, class: heavy, armor: [3, 5], mp: 6, ap: [8, 4, 4, orange], assault: [2, 4]}
  i1: {formation: blue, hex: A6, class: troops, mp: 3, he: [4, 2, 5], status: [reduced]}
"""
PAGE = Path(__file__).parents[3] / "docs/games/waw85.md"
DATA = Match.new("waw85", "tutorial")._umpire.ruleset.data


def loaded(tmp_path, text):
    (tmp_path / "own.yaml").write_text(text, "utf-8")
    return Match.new("waw85", tmp_path / "own.yaml", seed=1)


def test_a_whole_scenario_fits_in_a_few_lines(tmp_path):
    match = loaded(tmp_path, SCENARIO)
    assert board(match)["units"].keys() == {"t1", "i1"} and board(match)["active"] == "red"
    assert match.view("pact")["prompt"]["kind"] == "action" and sees(match, "A1", "i1")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("hex: A6", "hex: Z6", 8, "no hex “Z6”"),
        ("hex: A6", "hex: A1", 8, "of one side"),
        ("formation: blue", "formation: bleu", 8, "Did you mean “blue”"),
        ("A3: woods", "A3: wood", 4, "Did you mean “woods”"),
        ("class: troops, ", "", 8, "needs a type"),
        ("[red]", "[green]", 3, "no formation"),
        ("mp: 3", "on: t1", 8, "no transport"),
    ],
)
def test_a_bad_scenario_is_refused_at_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(ValueError, match=f"line {line}: .*{cause}"):
        loaded(tmp_path, SCENARIO.replace(old, new))


@pytest.mark.rule("W85-H1")
def test_a_units_own_values_lie_over_its_types_and_a_reduced_one_loses_dice():
    units = {"t1": red({"type": "t72", "ap": [8, 6, 4]}, "A1"), "e1": blue({"type": "m1"}, "A7")}
    match = battle({**units, "t2": red({"type": "t72", "status": ["reduced"], "worn": 9}, "A1")})
    assert [shot(match, f"fire {name} at e1") for name in ("t1", "t2")] == [(6, 4, 4, 5), (1, 4, 4, 5)]


def test_the_example_pack_lays_its_values_over_ours(tmp_path):
    pack = re.search("```yaml\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
    ours, theirs = Match.new("waw85", "tutorial", seed=1), loaded(tmp_path, pack)
    for match in (ours, theirs):
        match.adjust("units.leo2.hex", "J5")
    assert (shot(ours, "fire tank2 at leo2")[0], shot(theirs, "fire tank2 at leo2")[0]) == (4, 5)


@pytest.mark.parametrize(("one", "other"), list(product("1234", repeat=2))[1::3])
@pytest.mark.rule("W85-H2")
def test_any_boards_join_with_their_roads(one, other):
    atlas = atlas_of(Sheet(boards=((one, other), (other, one))), DATA.boards, DATA.terrain)
    links = {hex_: [] for hex_ in atlas.paved}
    for here, there in (pair for road in atlas.roads for pair in pairwise(road)):
        assert atlas.distance(here, there) == 1
        links[here].append(there)
        links[there].append(here)
    assert spread(["A4"], links).keys() == atlas.paved


@pytest.mark.rule("W85-H2")
def test_a_river_runs_unbroken_over_two_boards():
    atlas = atlas_of(Sheet(boards=(("2",), ("4",))), DATA.boards, DATA.terrain)
    dry = {
        here: [there for there in near if hexside(here, there) not in atlas.rivers]
        for here, near in atlas.neighbours.items()
    }
    west = spread(["A1"], dry)
    assert "A26" in west and "X1" not in west


@pytest.mark.parametrize(
    ("maps", "cause"), [("/", "at least one board"), ("9", "no board"), ("1 2/3", "rectangle")]
)
@pytest.mark.rule("W85-H2")
def test_bad_boards_are_refused(maps, cause):
    with pytest.raises(ValueError, match=cause):
        Match.new("waw85", "generator", {"maps": maps})


@pytest.mark.parametrize("name", "1234")
def test_a_board_breaks_sight_every_few_hexes(name):
    atlas = atlas_of(Sheet(boards=((name,),)), DATA.boards, DATA.terrain)
    cover = [hex_ for hex_ in atlas.grid if atlas.levels[hex_] or DATA.terrain[atlas.terrain[hex_]].height]
    assert max(spread(cover, atlas.neighbours).values()) <= 4


def test_a_moderator_reaches_units_markers_and_the_weather():
    match = battle({"t1": red(TANK, "A1"), "h1": red(CHOPPER, "B1"), "e1": blue(FOOT, "A9")})
    for path, value in {"hex": "A5", "disrupted": True, "reduced": "yes", "ammo": "low ammo"}.items():
        match.adjust(f"units.t1.{path}", value)
    assert (where(match, "t1"), status(match, "t1")) == ("A5", {"disrupted", "reduced", "low_ammo"})
    match.adjust("units.h1.mode", "landed")
    assert refusal(match, "pact", "move h1 B2").rule == "W85-9.7.4"
    match.adjust("markers.A7.smoke", 2)
    assert not sees(match, "t1", "e1")
    match.adjust("weather", 3)
    assert not sees(match, "C1", "C7")
    match.adjust("markers.A9.fire", "yes")
    assert where(match, "e1") != "A9"
    match.adjust("markers.C3.hidden.nato", "yes")
    assert board(match, "nato")["secrets"]["mines"] == ["C3"] and "C3" not in str(match.view("pact"))
    match.adjust("units.e1.eliminated", "yes")
    match.adjust("units.e1.hex", "D4")
    assert not status(match, "e1")
    with pytest.raises(OrderError, match="the enemy's"):
        match.adjust("units.e1.hex", "A5")


def test_the_example_impulse_plays():
    text = re.search("```\n(hq.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
    match = Match.new("waw85", "tutorial", seed=1)
    match.order("nato", text)
    assert (where(match, "leo1"), where(match, "leo2"), match.waiting()) == ("D2", "C5", ("pact",))
