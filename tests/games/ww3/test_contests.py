import pytest

from tests.games.ww3.positions import PHASES, board, fight, idle, kind, tokens, war
from tests.rigging import log_text, refusal
from whitecell import Match


def totals(match):
    return board(match)["last_contest"]["totals"]


@pytest.mark.rule("WW3-8")
def test_a_day_runs_through_its_phases_and_the_next_draws_eight():
    match, phases = (
        war(nato=["Ambush"], pact=["Fleets", "Attrition", "Planning", "Mig Fighters", "Soviet Armies"]),
        [],
    )
    while board(match)["day"] == 1:
        phases.append(board(match)["phase"])
        idle(match, lambda now: now["phase"] != phases[-1])
    assert tuple(phases) == PHASES
    assert board(match)["hand_sizes"] == {"nato": 1 + 2 + 8, "pact": 4 + 8}


@pytest.mark.rule("WW3-9")
def test_two_cards_buy_one_also_while_waiting_but_not_committed_ones():
    match = war("ground1", nato=["Ambush", "Redeployment", "Allied Navies"])
    match.order("nato", "play Ambush")
    assert refusal(match, "nato", "swap Ambush, Redeployment").rule == "WW3-9"
    refusal(match, "nato", "swap Redeployment")
    match.order("nato", "swap Redeployment, Allied Navies")
    hand = board(match, "nato")["hand"]
    assert len(hand) == 2 and "Ambush" in hand and "Redeployment" not in hand
    assert "in exchange for 2" in log_text(match, "pact") and "Redeployment" not in log_text(match, "pact")
    refusal(Match.new("ww3", seed=1), "pact", "swap a, b")


@pytest.mark.rule("WW3-10")
@pytest.mark.parametrize(
    ("card", "fits"),
    [
        ("Ambush", {"ground1"}),
        ("Comprehensive Deception Plans", {"naval", "intelligence"}),
        ("High Altitude Bombing", {"air", "ground1"}),
        ("Fighter Bombers", {"ground1", "air", "naval"}),
        ("Targeting Technology", {"ground1", "air", "naval", "intelligence"}),
        ("Scramble", {"ground1", "air", "naval", "nuclear"}),
        ("Strategic Bombers", {"nuclear"}),
        ("Counter Offensive", {"event"}),
    ],
)
def test_a_card_is_played_only_as_its_letters_allow(card, fits):
    for phase in ("intelligence", "naval", "air", "ground1", "nuclear", "event"):
        match = war(phase, nato=[card])
        match.order("pact", "pass")
        order = f"nuke {card} at air" if phase == "nuclear" else f"play {card}"
        if phase in fits:
            match.order("nato", order)
            assert card in log_text(match)
        else:
            assert refusal(match, "nato", order).rule == "WW3-10"


@pytest.mark.rule("WW3-11")
def test_commitments_are_secret_until_both_are_in_and_then_discarded():
    match = war("ground1", nato=["American Tanks", "Ambush"], pact=["Mass Attack Tactics"])
    match.order("nato", "play American Tanks, Ambush")
    seen = match.view("pact")
    assert seen["board"]["committed"] == ["nato"] and seen["board"]["hand_sizes"]["nato"] == 2
    assert "American Tanks" not in str(seen) and match.waiting() == ("pact",)
    refusal(match, "nato", "pass")
    match.order("pact", "play Mass Attack Tactics")
    assert board(match)["hand_sizes"] == {"nato": 0, "pact": 0}


@pytest.mark.rule("WW3-18")
def test_worked_example_17_beats_14():
    match = war("ground1", nato=["American Tanks", "Ambush"], pact=["Mass Attack Tactics"])
    fight(match, "American Tanks, Ambush", "Mass Attack Tactics")
    assert "American Tanks 10 + Ambush 7 = 17 against" in log_text(match)
    assert totals(match) == {"nato": 17, "pact": 14} and tokens(match, "pact")["ground"] == 23


@pytest.mark.rule("WW3-12")
@pytest.mark.parametrize(
    ("nato", "pact", "cumulative", "bonus"),
    [
        (12, 10, False, 0),
        (13, 10, False, 2),
        (19, 10, False, 2),
        (20, 10, False, 4),
        (20, 10, True, 6),
        (1, 0, False, 4),
        (4, 2, True, 4),
    ],
)
def test_force_bonus(nato, pact, cumulative, bonus):
    match = war("naval", options={"cumulative_bonus": cumulative}, nato_naval=nato, pact_naval=pact)
    fight(match)
    assert totals(match) == {"nato": bonus, "pact": 0}


@pytest.mark.rule("WW3-13")
def test_the_intelligence_winner_looks_draws_three_and_discards_one():
    match = war(nato=["Joint Action", "Ambush"], pact=["Requests for Orders", "Fleets", "Attrition"])
    fight(match, "Joint Action", "Requests for Orders")
    assert board(match, "nato")["seen"] == ["Attrition", "Fleets"] and kind(match, "nato") == "draw"
    assert "Attrition" not in str(match.view(None))
    match.order("nato", "draw")
    assert kind(match, "nato") == "discard"
    refusal(match, "nato", "pass")
    match.order("nato", "discard Ambush")
    assert board(match)["hand_sizes"] == {"nato": 3, "pact": 2} and board(match)["phase"] == "naval"
    match.order("pact", "swap Fleets, Attrition")
    assert board(match, "nato")["seen"] == ["Attrition", "Fleets"]


@pytest.mark.rule("WW3-13")
def test_an_intelligence_loser_with_no_card_then_loses_one_at_random():
    match = war(nato=["Redeployment"], pact=["Fleets", "Attrition"])
    fight(match, "Redeployment")
    assert board(match)["hand_sizes"]["pact"] == 2
    match.order("nato", "pass")
    assert board(match)["hand_sizes"] == {"nato": 0, "pact": 1}


@pytest.mark.rule("WW3-13")
def test_an_intelligence_tie_does_nothing():
    match = war(nato=["Redeployment"], pact=["Requests for Orders", "Fleets"])
    fight(match, "Redeployment", "Requests for Orders")
    assert board(match)["phase"] == "naval" and board(match, "nato")["seen"] is None


@pytest.mark.rule("WW3-14")
@pytest.mark.parametrize(
    ("pact", "naval", "drawn"),
    [(None, (20, 9), 2), ("Kiev", (20, 9), 0), ("Heavy Cruisers", (20, 10), 0), ("Fleets", (19, 10), 2)],
)
def test_naval_results(pact, naval, drawn):
    match = war("naval", pact=["Kiev Class Carriers", "Heavy Cruisers", "Fleets"])
    fight(match, None, pact)
    assert (tokens(match, "nato")["naval"], tokens(match, "pact")["naval"]) == naval
    assert sum(board(match)["hand_sizes"].values()) == 3 - bool(pact) + drawn


@pytest.mark.rule("WW3-15")
@pytest.mark.parametrize(("pact", "air"), [("Mig Fighters", (15, 14)), ("Superiority Fighters", (14, 14))])
def test_air_results(pact, air):
    match = war("air", nato=["Jet Fighters"], pact=[pact])
    fight(match, "Jet Fighters", pact)
    assert (tokens(match, "nato")["air"], tokens(match, "pact")["air"]) == air
    assert board(match)["phase"] == "ground1"


def rout(**changes):
    match = war("air", nato=["Jet Fighters"], pact=["Long Range Air Force"], **changes)
    fight(match, "Jet Fighters", "Long Range Air Force")
    assert kind(match, "nato") == "strike"
    return match


@pytest.mark.rule("WW3-16")
@pytest.mark.parametrize(("target", "left"), [("ground", 24), ("naval", 9), ("superpower", 9)])
def test_a_rout_gives_a_strike(target, left):
    match = rout()
    assert refusal(match, "nato", "strike air").rule == "WW3-16"
    match.order("nato", f"strike {target}")
    assert tokens(match, "pact")[target] == left


@pytest.mark.rule("WW3-16")
def test_the_routed_side_has_minus_two_in_both_ground_contests_of_that_day_only():
    match = rout(pact_ground=21, nato_ground=19)
    match.order("nato", "pass")
    fight(match)
    assert totals(match) == {"nato": 0, "pact": -2} and match.result
    match = rout()
    match.order("nato", "pass")
    for expected in (2, 2):
        fight(match)
        assert totals(match)["pact"] == expected
    idle(match, lambda now: (now["day"], now["phase"]) == (2, "ground2"))
    assert totals(match)["pact"] == 4


@pytest.mark.rule("WW3-16")
def test_exactly_double_with_bonuses_is_a_rout():
    match = war("air", nato=["Early Warning System"], pact=["Long Range Air Force"], nato_air=18)
    fight(match, "Early Warning", "Long Range Air")
    assert totals(match) == {"nato": 6, "pact": 3} and kind(match, "nato") == "strike"


@pytest.mark.rule("WW3-17")
def test_air_strike_cannot_take_superpower_below_five():
    error = refusal(rout(pact_superpower=5), "nato", "strike superpower")
    assert error.rule == "WW3-17" and error.nearest == "strike ground"
    match = rout(pact_superpower=6)
    match.order("nato", "strike superpower")
    assert tokens(match, "pact")["superpower"] == 5


@pytest.mark.rule("WW3-18")
@pytest.mark.parametrize("phase", ["ground1", "ground2"])
@pytest.mark.parametrize(
    ("nato", "pact", "europe", "grounds"),
    [
        ("Airmobile Divisions", "Chemical Warfare", 10, (9, 24)),
        ("US Marines", None, 9, (9, 25)),
        (None, None, 8, (9, 25)),
        ("Ambush", "Chemical Warfare", 10, (10, 23)),
        ("Ambush", None, 10, (10, 22)),
    ],
)
def test_ground_results(phase, nato, pact, europe, grounds):
    match = war(phase, nato=[nato] * bool(nato), pact=[pact] * bool(pact))
    fight(match, nato, pact)
    assert (tokens(match, "nato")["europe"], tokens(match, "pact")["europe"]) == (europe, 10 - europe)
    assert (tokens(match, "nato")["ground"], tokens(match, "pact")["ground"]) == grounds


def test_worked_example_nobody_ever_plays_a_card():
    match = war()
    idle(match, lambda now: now["phase"] == "air")
    assert totals(match) == {"nato": 4, "pact": 0} and board(match)["hand_sizes"]["nato"] == 2
    idle(match, lambda now: now["day"] == 2)
    nato, pact = tokens(match, "nato"), tokens(match, "pact")
    assert (nato["europe"], nato["air"], nato["ground"], pact["naval"], pact["air"]) == (6, 14, 8, 9, 14)
    idle(match, lambda now: False)
    assert (board(match)["day"], board(match)["phase"]) == (3, "ground1")
    assert match.result.winners == ("pact",) and "clean" in match.result.reason


@pytest.mark.parametrize("phase", PHASES[:-1])
def test_a_seat_with_nothing_to_play_is_still_asked(phase):
    match = war(phase)
    match.order("pact", "pass")
    assert match.waiting() == ("nato",) and board(match)["phase"] == phase
