"""Each level of the computer, in every installed game."""

from importlib.metadata import entry_points
from itertools import islice
from random import Random

import pytest

from tests.contract.checks import random_game
from whitecell import Match
from whitecell.engine.players.levels import LEVELS, choose
from whitecell.engine.players.monte_carlo import MonteCarlo

GAMES = sorted(entry.name for entry in entry_points(group="whitecell.games"))
POINTS = 8


def questions(game):
    """A copy of the match at the first few questions of each kind."""
    seen = []
    for match, seat in islice(random_game(game, Match.scenarios(game)[0], 3), 150):
        kind = match.view(seat)["prompt"]["kind"]
        if seen.count(kind) < 2 and len(seen) < POINTS:
            seen.append(kind)
            yield Match(match._umpire.copy()), seat


@pytest.fixture
def brief_searches(monkeypatch):
    """Bounded by trials and not by the clock, so that a busy machine chooses as an idle one does."""
    best = MonteCarlo.best
    monkeypatch.setattr(MonteCarlo, "best", lambda self, orders, worth, trials: best(self, orders, worth, 1))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_a_choice_is_legal_and_does_not_change_with_the_enemys_secrets(game, level, brief_searches):
    for match, seat in questions(game):
        choice = choose(match._umpire, seat, level, seconds=600)
        assert choose(match.redeal(seat, Random(5))._umpire, seat, level, seconds=600) == choice
        match.order(seat, choice.order)


@pytest.mark.parametrize("game", GAMES)
def test_hard_still_moves_when_it_has_no_time(game):
    for match, seat in questions(game):
        match.order(seat, choose(match._umpire, seat, "hard", seconds=0).order)


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_has_a_short_reason(game):
    for match, seat in questions(game):
        umpire = match._umpire
        assert 10 < len(umpire.game.reason(umpire.view(seat), match.advise(seat))) < 400


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="Did you mean “hard”"):
        Match.new("ww3").advise("pact", "hardd")
