"""The computer's use of its cards, and its reasons. Win rates are measured in benchmarks."""

import pytest

from tests.games.ww3.positions import war
from tests.rigging import editing

NUKES = ("ICBM's", "Strategic Bombers")
GROUND = ("American Tanks", "Ambush", "Airmobile Divisions")


def having_seen(match):
    with editing(match) as position:
        position.state.sides["nato"].seen = list(position.state.sides["pact"].hand)
    return match


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_idle_cards_are_swapped_before_the_first_contest_but_never_an_event(level):
    match = war(nato=(*NUKES, *GROUND, "Commit Reserves"))
    verb, cards = match.advise("nato", level).split(maxsplit=1)
    assert (verb, set(cards.split(", "))) == ("swap", set(NUKES))


def test_a_strong_card_whose_contest_is_over_is_kept_for_tomorrow():
    match = war("ground2", nato=("Superiority Fighters", "Jet Fighters", "Ambush"))
    assert match.advise("nato") == "play Ambush"


def test_hard_beats_a_hand_that_it_has_seen_with_the_cheapest_card_that_will_do():
    match = having_seen(war("ground2", nato=GROUND, pact=("Chemical Warfare",), pact_ground=13))
    assert match.advise("nato", "hard") == "play Airmobile Divisions"


def test_a_hint_sets_the_total_beside_the_one_expected_of_the_enemy():
    match = having_seen(war("ground2", nato=GROUND, pact=("Artillery Suppression",)))
    why = match._umpire.game.reason(match._umpire.view("nato"), "play American Tanks")
    assert "the hand that you saw, the enemy totals about 8. This makes 10" in why
