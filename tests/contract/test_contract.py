"""Runs for every scenario of every installed game."""

import os
import re
from importlib.metadata import entry_points
from io import BytesIO
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.contract.checks import check_game, check_no_leak, random_game
from whitecell import Match, OrderError
from whitecell.engine.packs.manual import rulebook
from whitecell.engine.registry import find_game
from whitecell.games.ww3 import secrecy
from whitecell.render.picture import paint

GAMES = sorted(entry.name for entry in entry_points(group="whitecell.games"))
SCENARIOS = [(game, scenario) for game in GAMES for scenario in Match.scenarios(game)]
FULL = os.environ.get("CONTRACT_DEPTH") == "full"
"""The depth that `.ci/run` asks for."""
ORDERS_PER_GAME = 1800
"""At full depth they are shared among its scenarios, each of which is played to the end at least once."""
OPENING = 80
"""The orders of each scenario that the quick run plays."""


@pytest.mark.deep
@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_random_play_keeps_the_contract(game, scenario):
    if FULL:
        orders, seed = 0, 0
        while orders < ORDERS_PER_GAME / len(Match.scenarios(game)) and seed < 8:
            orders += check_game(game, scenario, seed, pictures=seed == 0)
            seed += 1
    else:
        # A seed that the full run does not reach. A check costs far more on the large maps.
        small = scenario == Match.scenarios(game)[0]
        orders = check_game(game, scenario, 8, pictures=small, spacing=1 if small else 4, most=OPENING)
    assert orders > 0


def test_a_planted_leak_is_caught(monkeypatch):
    match = Match.new("ww3", seed=1)
    check_no_leak(match, "nato", Random(1))
    monkeypatch.setattr(secrecy, "conceal", lambda state, seat: state)
    with pytest.raises(AssertionError, match="a secret reaches nato through: state"):
        check_no_leak(match, "nato", Random(1))


@pytest.mark.parametrize("game", GAMES)
def test_any_text_gets_a_result_or_an_order_error(game):
    states, vocabulary, rng = [], {",", ";", "\n", "and", "undo", "->", "-1", "0", "99999999999"}, Random(0)
    for count, (match, seat) in enumerate(islice(random_game(game, Match.scenarios(game)[0], 0), 200)):
        vocabulary.update(match.suggest(seat, rng).replace(",", "").split())
        if count % 8 == 0:
            states.append((match.dumps(), seat))
    verbs = sorted({order.verb for order in find_game(game).orders})
    word = st.one_of(st.sampled_from(sorted(vocabulary)), st.text(max_size=6))
    wordy = st.builds(lambda verb, rest: " ".join([verb, *rest]), st.sampled_from(verbs), st.lists(word))

    @settings(max_examples=300)
    @given(st.sampled_from(range(len(states))), st.one_of(st.text(st.characters()), wordy))
    def give(index, text):
        saved, seat = states[index]
        match = Match.loads(saved)
        try:
            match.order(seat, text)
        except OrderError:
            assert match.dumps() == saved
        else:
            assert Match.loads(match.dumps()).view(seat) == match.view(seat)

    give()


@pytest.mark.parametrize("game", GAMES)
def test_the_picture_is_a_png_with_alt_text(game):
    umpire = Match.new(game, Match.scenarios(game)[0], seed=0)._umpire
    picture = paint(umpire.game.scene(umpire.view(None)))
    assert Image.open(BytesIO(picture.png)).format == "PNG"
    assert len(picture.png) < 2**20 and len(picture.alt) > 20


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_marked_test(game):
    folders = [Path(__file__).parents[2] / name for name in ("tests", "examples")]
    tests = "".join(path.read_text("utf-8") for folder in folders for path in folder.rglob("*.py"))
    marked = set(re.findall(r'mark\.rule\("([^"]+)"\)', tests))
    assert not set(rulebook(find_game(game))) - marked
    assert {order.rule for order in find_game(game).orders} - {None} <= set(rulebook(find_game(game)))
