"""The report of a finished game."""

import pytest

from tests.rigging import rolling
from whitecell import Match
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game
from whitecell.engine.reports.report import report_on
from whitecell.engine.rules.dice import Key
from whitecell.referee.workers import reviews
from whitecell.store.matches import packed


class Played:
    def __init__(self, game, scenario):
        self.umpire, entry = Umpire.start(build_ruleset(find_game(game), scenario), Key.new(0, 2))
        self.history = [(entry, self.umpire.record.position)]

    def note(self, entry):
        self.history.append((entry, self.umpire.record.position))

    def until(self, wanted=lambda text: False):
        """The computer's first text that is wanted, with its seat. It is not given."""
        while not self.umpire.result:
            if wanted(text := self.umpire.advise(seat := self.umpire.waiting()[0])):
                return seat, text
            self.note(self.umpire.order(seat, text))
        return None

    def review(self):
        rows = [row[1:] for row in packed(self.history)]
        return reviews.review(self.umpire.ruleset, self.umpire.record.position, rows, "A game")


def after_an_attack(die):
    played = Played("east-west", "fulda")
    seat, text = played.until(lambda text: text.startswith("attack"))
    # The computer masses until any die would do, so only two of its units attack.
    text = ", ".join(text.split(", ")[:2])
    before = report_on(played.umpire.ruleset, played.history).luck.get(seat.title(), 0)
    with rolling(die):
        played.note(played.umpire.order(seat, text))
    report = report_on(played.umpire.ruleset, played.history)
    return report.luck[seat.title()] - before, report


def test_luck_is_what_a_roll_gave_over_its_mean():
    lucks = [after_an_attack(die)[0] for die in range(1, 7)]
    assert min(lucks) < 0 < max(lucks) and max(lucks) - min(lucks) > 2 and sum(lucks) == pytest.approx(0)


def test_a_battle_has_its_odds_beside_its_result():
    played = Played("nato-warsaw", "central-front")
    played.until()
    review = played.review()
    turn, (odds, result) = review.battles[0]
    assert (
        turn.startswith("Round 1") and odds.startswith("Germany: The attacker wins") and "Germany" in result
    )
    assert len(review.swings) == 3 and all(swing.gain > 0 and swing.picture.png for swing in review.swings)
    assert "Income of Warsaw: from 13 to" in review.chart.alt


def test_what_was_rewound_is_no_part_of_it():
    straight, rewound = Played("waw85", "tutorial"), Played("waw85", "tutorial")
    rewound.until(lambda text: len(rewound.history) > 12)
    rewound.note(rewound.umpire.rewind(1, rewound.history[0][1], "Again"))
    for played in (straight, rewound):
        played.note(played.umpire.resign("nato"))
    assert rewound.review() == straight.review() and not straight.review().luck


def test_every_game_tells_how_its_sides_stand():
    for game in ("ww3", "east-west", "waw85", "nato-warsaw", "deluxe"):
        umpire = Match.new(game, seed=1)._umpire
        score = umpire.game.score(umpire.view(None))
        assert score.points.keys() == score.forces.keys() == score.colours.keys()
        assert len(score.points) > 1 and min(score.forces.values()) > 0
