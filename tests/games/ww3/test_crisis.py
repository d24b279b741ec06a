from collections import Counter

import pytest

from tests.games.ww3.positions import board, crisis, idle, kind, set_threats, tokens, war
from tests.rigging import editing, log_text, refusal
from whitecell import Match
from whitecell.games.ww3.state import PHASES


@pytest.mark.rule("WW3-1")
def test_starting_tokens():
    match = Match.new("ww3", seed=1)
    match.order("pact", "pass")
    assert board(match)["tokens"] == {
        "nato": {"europe": 10, "air": 15, "naval": 20, "ground": 10, "superpower": 10, "nuke": 0},
        "pact": {"europe": 0, "air": 15, "naval": 10, "ground": 25, "superpower": 10, "nuke": 0},
    }


@pytest.mark.rule("WW3-2")
def test_the_decks_hold_the_printed_cards():
    match = Match.new("ww3", seed=1)
    match.order("pact", "pass")
    assert board(match)["deck_sizes"] == {"threat": 65 - 4, "nato": 66, "pact": 63}
    data = match._umpire.ruleset.data
    assert sum(card.tension for card in data.threat_cards.values()) == 300
    assert Counter(card.use for card in data.threat_cards.values()) == {"both": 34, "pact": 19, "nato": 12}
    assert [sum(card.score for card in data.deck(side).values()) for side in ("nato", "pact")] == [311, 292]
    assert refusal(war("ground1"), "nato", "play Mass Attack Tactics").rule == "WW3-2"


@pytest.mark.rule("WW3-3")
def test_an_empty_threat_deck_is_refilled_from_the_discards():
    match = crisis("pact", "Propaganda")
    with editing(match) as position:
        position.state.threat_deck = ["Proxy Wars"]
        position.state.sides["pact"].threat_discards = ["SALT Talks"]
    match.order("pact", "play Propaganda")
    assert board(match, "nato")["threat_hand"] == ["Proxy Wars", "SALT Talks"]
    match.order("nato", "pass")
    assert board(match, "pact")["threat_hand"] == []


@pytest.mark.rule("WW3-3")
def test_an_empty_war_deck_is_refilled_and_with_no_discards_gives_what_there_is():
    match = war("event", pact=["Mobilization"])
    with editing(match) as position:
        position.state.sides["pact"].deck, position.state.sides["pact"].discards = [], ["Fleets"]
    match.order("pact", "play Mobilization")
    assert board(match, "pact")["hand"] == ["Fleets", "Mobilization"]


@pytest.mark.rule("WW3-4")
def test_the_pact_begins_and_each_turn_draws_two_and_plays_at_most_one():
    match = Match.new("ww3", seed=1)
    assert match.waiting() == ("pact",) and kind(match, "pact") == "threat"
    assert board(match)["threat_hand_sizes"] == {"nato": 0, "pact": 2}
    set_threats(match, pact=["Propaganda", "Proxy Wars"])
    refusal(match, "pact", "play Propaganda, Proxy Wars")
    match.order("pact", "play Propaganda")
    assert board(match)["tension"] == 7 and match.waiting() == ("nato",)
    assert board(match)["threat_hand_sizes"] == {"nato": 2, "pact": 1}


@pytest.mark.rule("WW3-4")
@pytest.mark.parametrize(("side", "card"), [("pact", "NATO Preparedness"), ("nato", "Soviet Hawks")])
def test_a_side_cannot_play_the_others_threat_card(side, card):
    error = refusal(crisis(side, card), side, f"play {card}")
    assert error.rule == "WW3-4" and "Only" in str(error) and not error.nearest


@pytest.mark.rule("WW3-4")
def test_threat_cards_are_discarded_to_seven_in_secret():
    match = Match.new("ww3", seed=1)
    for seat in ["pact", "nato"] * 3 + ["pact"]:
        match.order(seat, "pass")
    assert kind(match, "pact") == "discard"
    first, second, *_ = board(match, "pact")["threat_hand"]
    assert "Name 1, not 2" in str(refusal(match, "pact", f"discard {first}, {second}"))
    match.order("pact", f"discard {first}")
    assert board(match)["threat_hand_sizes"]["pact"] == 7 and first not in log_text(match, "nato")


@pytest.mark.rule("WW3-5")
@pytest.mark.parametrize(
    ("order", "side", "token", "count"),
    [
        ("play Forward Positions", "pact", "ground", 26),
        ("play General Alert", "pact", "air", 16),
        ("play Move Surface Fleets", "pact", "naval", 11),
        ("play Hardened Silos", "pact", "superpower", 11),
        ("play SALT Talks", "nato", "superpower", 9),
        ("play Numerical Superiority for air", "pact", "air", 16),
        ("play Numerical Superiority for ground", "pact", "ground", 26),
    ],
)
def test_threat_rewards(order, side, token, count):
    match = crisis("pact", order.removeprefix("play ").partition(" for ")[0])
    expected = board(match)["tokens"]
    expected[side][token] = count
    match.order("pact", order)
    assert board(match)["tokens"] == expected


@pytest.mark.rule("WW3-5")
def test_a_choice_of_tokens_must_be_made():
    error = refusal(crisis("pact", "Numerical Superiority"), "pact", "play Numerical Superiority")
    assert "for ground or for air" in str(error)


@pytest.mark.rule("WW3-6")
def test_sabotage_costs_nato_a_card_on_days_one_and_two():
    match = crisis("pact", "Clandestine KGB Cell Activity")
    match.adjust("tension", 97)
    match.adjust("tokens.pact.ground", 19)
    match.order("pact", "play Clandestine")
    assert board(match)["hand_sizes"] == {"nato": 2 + 7, "pact": 2 + 8}
    idle(match, lambda now: now["day"] == 2)
    assert board(match)["hand_sizes"] == {"nato": 4 + 7, "pact": 4 + 8}
    idle(match, lambda now: now["day"] == 3)
    assert board(match)["hand_sizes"] == {"nato": 4 + 8, "pact": 4 + 8}


@pytest.mark.rule("WW3-7")
def test_war_begins_at_100_and_earned_war_cards_are_kept():
    match = crisis("pact", "Contingency Plans", "Propaganda")
    match.adjust("tension", 95)
    match.order("pact", "play Contingency Plans")
    (earned,) = board(match, "pact")["hand"]
    assert (board(match)["day"], board(match)["tension"]) == (0, 99)
    set_threats(match, nato=["SALT Talks"]).order("nato", "play SALT Talks")
    now = board(match, "pact")
    assert (now["day"], now["phase"], now["threat_hand"]) == (1, "intelligence", [])
    assert now["hand_sizes"] == {"nato": 2 + 8, "pact": 1 + 2 + 8} and earned in now["hand"]


def test_the_balanced_scenario_gives_nato_more_ground_forces():
    assert tokens(Match.new("ww3", "balanced"), "nato")["ground"] > 10


def test_the_tutorial_has_a_hint_for_each_phase_of_its_first_days():
    match, hinted = Match.new("ww3", "tutorial", seed=2), {}
    while not match.result:
        seat, umpire = match.waiting()[0], match._umpire
        if any(note.startswith("Hint: ") for note in umpire.game.notes(umpire.view(seat))):
            hinted[board(match, seat)["phase"]] = board(match, seat)["day"]
        match.order(seat, match.advise(seat))
    assert set(hinted) >= set(PHASES) - {"operations"}
    assert max(hinted.values()) == 2 < board(match, None)["day"]
