"""A rewind binds nobody to a sealed choice that has been shown."""

import pytest

from tests.games.east_west.test_codes import guessing
from tests.games.waw85.test_generator import generated
from tests.games.ww3.positions import board, crisis, war
from whitecell import Match


def mark(match):
    return match._umpire.record.seq, match._umpire.record.position


def rewind(match, point, **more):
    return match._umpire.rewind(*point, "Back.", **more)


@pytest.fixture
def committed():
    match = war("ground1", nato=["Ambush", "American Tanks"])
    match.order("nato", "play Ambush")
    return match


def test_a_seat_whose_cards_were_shown_commits_afresh(committed):
    point = mark(committed)
    committed.order("pact", "pass")
    outcome = rewind(committed, point)
    assert outcome.released and set(outcome.prompted) == set(committed.waiting()) == {"nato", "pact"}
    assert board(committed, "nato")["commitment"] is None
    committed.order("nato", "play American Tanks")
    assert board(committed, "nato")["commitment"] == ["American Tanks"]


def test_a_commitment_that_nobody_has_seen_stands_until_it_is_shown(committed):
    point = mark(committed)
    committed.order("pact", "standing nukes hold")
    assert not rewind(committed, point).released and committed.waiting() == ("pact",)
    committed.order("pact", "pass")
    for _ in range(2):
        assert rewind(committed, point).released and "nato" in committed.waiting()


def test_going_forward_again_restores_exactly(committed):
    point = mark(committed)
    committed.order("pact", "pass")
    committed.order("nato", "play American Tanks")
    latest = mark(committed)
    rewind(committed, point)
    committed.order("nato", "pass")
    committed.order("pact", "pass")
    resumed = Match.loads(committed.dumps())
    rewind(resumed, latest)
    assert resumed._umpire.record.position == latest[1]


def test_a_replay_releases_only_if_the_journal_says_so(committed):
    point = mark(committed)
    committed.order("pact", "pass")
    assert not rewind(committed, point, release=False).released
    assert committed._umpire.record.position == point[1]


def test_a_plan_that_was_shown_is_paused():
    match = war("air", nato=["Ambush", "American Tanks"])
    match.order(
        "nato", "standing pause off\nplan ground1 with Ambush\nplan ground2 with American Tanks\npass"
    )
    match.order("pact", "plan ground1")
    point = mark(match)
    match.order("pact", "pass")
    assert board(match)["phase"] == "ground2"
    rewind(match, point)
    match.order("nato", "pass")
    match.order("pact", "pass")
    assert board(match)["phase"] == "ground1" and set(match.waiting()) == {"nato", "pact"}
    # The second plan had been committed, so it is asked for again too.
    assert board(match, "nato")["plans"] == {"ground1": ["Ambush"], "ground2": ["American Tanks"]}


def test_a_plan_for_a_contest_that_was_never_reached_goes_on():
    match = war("air", nato=["American Tanks"])
    match.order("nato", "plan ground2 with American Tanks\npass")
    point = mark(match)
    match.order("pact", "pass")
    rewind(match, point)
    for seat in ("nato", "pact") * 2:
        match.order(seat, "pass")
    assert board(match, "nato")["commitment"] == ["American Tanks"]


def test_transport_points_that_were_shown_are_sealed_afresh():
    match = guessing("world")
    match.order("west", "control 20 22 20\ndone")
    point = mark(match)
    match.order("east", "control 20 18 20\ndone")
    rewind(match, point)
    assert match.view("west")["prompt"]["kind"] == "control"
    match.order("west", "control 30 12 20")
    assert match.waiting() == ("east",)


def test_a_code_that_was_broken_may_be_replaced_and_the_guess_is_given_back():
    match = guessing()
    match.order("east", "standing codes ask")
    match.order("west", "guess defence 123")
    point = mark(match)
    match.order("west", "guess attack 472")
    rewind(match, point)
    assert match.waiting() == ("east",)
    match.order("east", "code attack 159")
    assert match.view("west")["prompt"]["text"].startswith("Guess the enemy's attack code.")
    match.order("west", "guess attack 472")
    assert match.view(None)["board"]["guesses"]["west"]["attack"][-1]["reply"] == "000"


@pytest.mark.parametrize(("question", "order"), [("bid", "bid 10"), ("purchase", "done")])
def test_a_bid_or_a_purchase_that_was_shown_is_asked_for_again(question, order):
    match = generated(question, ew=True)
    match.order("nato", order)
    point = mark(match)
    match.order("pact", order)
    rewind(match, point)
    assert {match.view(seat)["prompt"]["kind"] for seat in match.seats} == {question}
    for seat in match.seats:
        match.order(seat, order)
    assert all(match.view(seat)["prompt"]["kind"] != question for seat in match.waiting())


def test_a_threat_card_counts_as_shown_and_can_still_be_taken_back():
    cards = Match.new("ww3")._umpire.ruleset.data.threat_cards
    hand = [name for name, card in cards.items() if card.use != "nato" and not (card.draw or card.gain)][:9]
    match = crisis("pact", *hand)
    outcome = match._umpire.order("pact", f"play {hand[0]}")
    assert outcome.revealed and not outcome.rolls
    match.order("pact", "undo")
    assert hand[0] in board(match, "pact")["threat_hand"]
