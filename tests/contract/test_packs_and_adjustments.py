"""A pack that passes `check` can be played, and no adjustment leaves a dead end, in every installed game."""

import pytest

from tests.contract.adjustments import check_adjusted_game
from tests.contract.packs import Schema, check_pack, generated_pack
from tests.contract.test_contract import FULL, GAMES
from whitecell import Match
from whitecell.engine.registry import find_game

SEEDS = range(12 if FULL else 4)


def small_scenario(game, seed):
    """The soak takes the large ones too."""
    scenarios = Match.scenarios(game)[:2]
    return scenarios[seed % len(scenarios)]


@pytest.mark.deep
@pytest.mark.parametrize("game", GAMES)
def test_a_pack_that_passes_check_is_started_drawn_and_played_by_the_computer(game):
    texts = [generated_pack(game, small_scenario(game, seed), seed) for seed in SEEDS]
    assert len(set(texts)) == len(SEEDS)
    for seed, text in zip(SEEDS, texts, strict=True):
        print(text)
        check_pack(text, seed, orders=30, pictures=seed % 2 == 0)


def test_world_at_wars_sand_table_takes_any_pack_that_passes_check():
    for seed in range(4):
        pack = generated_pack("waw85", small_scenario("waw85", seed), seed)
        check_pack(pack, seed, orders=15, pictures=False, level="hard")


@pytest.mark.deep
@pytest.mark.parametrize("game", GAMES)
def test_no_adjustment_leaves_a_seat_without_a_legal_order(game):
    assert sum(check_adjusted_game(game, small_scenario(game, seed), seed, orders=80) for seed in SEEDS) > 0


@pytest.mark.parametrize(
    ("game", "scenario", "change", "seat"),
    [
        ("deluxe", "pacific", "units: {infantry: {cost: null}}", "china"),
        ("nato-warsaw", "tutorial", "research: {price: 999}", "nato"),
    ],
)
def test_the_computer_buys_nothing_that_a_pack_puts_out_of_reach(tmp_path, game, scenario, change, seat):
    (pack := tmp_path / "pack.yaml").write_text(f"game: {game}\nbase: {scenario}\n{change}")
    match = Match.new(game, pack, seed=1)
    match.adjust(f"money.{seat}", 200)
    while seat not in match.waiting():
        match.order(other := match.waiting()[0], match.advise(other))
    before = match.dumps()
    match.order(seat, match.advise(seat))
    assert match.dumps() != before


def test_generated_packs_reach_fields_that_no_scenario_sets():
    schema = Schema(find_game("waw85"), "tutorial")
    assert "smoke" not in schema.data.get("markers", {})
    assert {("markers",), ("units", "*", "back"), ("types", "*", "ap", 1)} <= set(schema.fields)
