"""What `/hint` says: the plan's own reason, and for a guess a lesson and not the answer."""

import pytest

from tests.games.east_west.positions import sandbox
from tests.games.east_west.test_codes import guessing
from tests.rigging import editing
from whitecell.games.east_west.preparation.ciphers import reply
from whitecell.games.east_west.state import Guess
from whitecell.referee.workers import jobs


def hint(match):
    return jobs.hint(match._umpire.ruleset, match._umpire.record.position, "west", "normal")


def having_guessed(*guesses, **options):
    """The code is 472."""
    match = guessing(**options)
    with editing(match) as position:
        position.state.codes["east"]["attack"].guesses += [
            Guess(each, reply("472", each, False)) for each in guesses
        ]
    return match


SOLVED = ("135", "427", "247", "724")
"""Only 472 fits the replies to these."""


def test_a_hint_reads_a_reply_and_leaves_the_code_to_the_player():
    order, why = hint(having_guessed(*SOLVED))
    assert "the code has 3 of 4, 2 and 7, with 1 in the right place" in why
    assert "Only one code fits" in why
    assert "472" not in order + why


def test_a_table_may_allow_hints_that_solve():
    assert hint(having_guessed(*SOLVED, solving_hints=True))[0] == "guess attack 472"


@pytest.mark.parametrize("guesses", [(), ("135",), ("123", "456", "789"), SOLVED])
def test_the_guess_that_a_hint_offers_is_legal_and_new(guesses):
    match = having_guessed(*guesses)
    order, _ = hint(match)
    match.order("west", order)
    assert order.split()[-1] not in guesses


def test_a_hint_names_the_attack_that_the_moves_are_for_and_then_its_odds():
    match = sandbox("A USA armour 8 0503, C USA armour 8 0509, B USSR mech 4 0506", results=None)
    order, why = hint(match)
    assert "masses against 0506 at up to 16 to 4" in why
    match.order("west", order)
    assert "16 against 4 is 4:1" in hint(match)[1]


def test_a_hint_names_a_strikes_target_and_chance():
    _, why = hint(sandbox("A USA base 1 0503, B USSR infantry 6 1206", "missiles"))
    # 4, 5, 7 and 8 are 18 throws of 36.
    assert "1206: 50% to hit B" in why
