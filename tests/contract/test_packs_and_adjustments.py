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


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_that_passes_check_is_started_drawn_and_played_by_the_computer(game):
    texts = [generated_pack(game, small_scenario(game, seed), seed) for seed in SEEDS]
    assert len(set(texts)) == len(SEEDS)
    for seed, text in zip(SEEDS, texts, strict=True):
        print(text)
        check_pack(text, seed, orders=30, pictures=seed % 2 == 0)


@pytest.mark.parametrize("game", GAMES)
def test_no_adjustment_leaves_a_seat_without_a_legal_order(game):
    assert sum(check_adjusted_game(game, small_scenario(game, seed), seed, orders=80) for seed in SEEDS) > 0


def test_generated_packs_reach_fields_that_no_scenario_sets():
    schema = Schema(find_game("waw85"), "tutorial")
    assert "smoke" not in schema.data.get("markers", {})
    assert {("markers",), ("units", "*", "back"), ("types", "*", "ap", 1)} <= set(schema.fields)
