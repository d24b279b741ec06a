import pytest

from tests.games.ww3.positions import board, fight, idle, kind, set_hands, tokens, war
from tests.rigging import log_text, refusal, rolling


def fire(match, seat, order, *dice):
    with rolling(*dice):
        match.order(seat, f"nuke {order}")


@pytest.mark.rule("WW3-19")
@pytest.mark.parametrize(("target", "left"), [("ground", 9), ("air", 14), ("naval", 19), ("superpower", 4)])
def test_a_nuke_takes_one_token_of_the_firers_choice(target, left):
    match = war("nuclear", pact=["ICBM's"], nato_superpower=5)
    assert match.waiting() == ("pact",)
    refusal(match, "pact", "nuke ICBM's at europe")
    fire(match, "pact", f"icbm’s at {target}", 1, 2)
    assert tokens(match, "nato")[target] == left and board(match, "pact")["hand"] == []


@pytest.mark.rule("WW3-19")
def test_the_exchange_ends_only_after_two_passes_in_a_row():
    match = war("nuclear", nato=["Strategic Bombers"], pact=["ICBM's"])
    match.order("pact", "pass")
    fire(match, "nato", "Strategic Bombers at superpower", 2, 2)
    fire(match, "pact", "ICBM at air", 2, 2)
    match.order("nato", "pass")
    assert board(match)["phase"] == "nuclear"
    match.order("pact", "pass")
    assert board(match)["phase"] == "event"


@pytest.mark.rule("WW3-20")
@pytest.mark.parametrize(
    ("dice", "air", "nukes"),
    [
        ((1, 1), 15, (0, 0)),
        ((1, 2), 14, (0, 0)),
        ((2, 2), 14, (0, 0)),
        *(((3, other), 14, (1, 0)) for other in range(2, 7)),
        ((5, 5, 2, 6), 14, (6, 2)),
        ((5, 6, 4, 1), 14, (1, 4)),
    ],
)
def test_escalation(dice, air, nukes):
    match = war("nuclear", pact=["ICBM's"])
    fire(match, "pact", "ICBM's at air", *dice)
    assert tokens(match, "nato")["air"] == air
    assert (tokens(match, "nato")["nuke"], tokens(match, "pact")["nuke"]) == nukes


@pytest.mark.rule("WW3-27")
def test_armageddon_comes_before_the_damage_and_nobody_wins():
    match = war("nuclear", pact=["ICBM's"], nato_air=1)
    fire(match, "pact", "ICBM's at air", 6, 6)
    assert match.result.winners == () and "Armageddon" in match.result.reason
    assert tokens(match, "nato")["air"] == 1 and match.waiting() == ()


@pytest.mark.rule("WW3-21")
def test_a_nuke_token_can_be_fired_at_once_or_kept():
    match = war("nuclear", pact=["ICBM's"])
    assert refusal(match, "pact", "nuke token at air").rule == "WW3-21"
    fire(match, "pact", "ICBM's at air", 3, 4)
    fire(match, "nato", "token at air", 3, 4)
    assert (tokens(match, "nato")["nuke"], tokens(match, "pact")["air"]) == (0, 14)
    idle(match, lambda now: (now["day"], now["phase"]) == (2, "nuclear"))
    fire(match, "pact", "token at naval", 1, 2)
    assert (tokens(match, "pact")["nuke"], tokens(match, "nato")["naval"]) == (0, 19)


def event(side, card, order=None):
    others = ["Fleets", "Attrition", "Planning"]
    match = war("event", nato=[card] * (side == "nato"), pact=others + [card] * (side == "pact"))
    if side == "nato":
        match.order("pact", "pass")
    match.order(side, order or f"play {card}")
    return match


@pytest.mark.rule("WW3-22")
@pytest.mark.parametrize(
    ("side", "order", "whose", "token", "count"),
    [
        ("pact", "Reinforcements", "pact", "ground", 26),
        ("pact", "Reserve Divisions", "pact", "ground", 26),
        ("pact", "Lines of Communication", "pact", "ground", 26),
        ("nato", "Commit Reserves for ground", "nato", "ground", 11),
        ("nato", "Commit Reserves for air", "nato", "air", 16),
        ("nato", "Heavy Air Transports", "nato", "ground", 11),
        ("nato", "Russian Defections", "pact", "naval", 9),
    ],
)
def test_events_that_change_tokens(side, order, whose, token, count):
    assert tokens(event(side, order.partition(" for ")[0], f"play {order}"), whose)[token] == count


@pytest.mark.rule("WW3-22")
@pytest.mark.parametrize(
    ("side", "card", "sizes"),
    [
        ("pact", "Mobilization", (0, 5)),
        ("nato", "Counter Offensive", (2, 3)),
        ("nato", "Failure to Achieve Tactical Surprise", (0, 1)),
        ("nato", "Sabotage by Partisan Forces", (0, 1)),
    ],
)
def test_events_that_change_hands(side, card, sizes):
    assert tuple(board(event(side, card))["hand_sizes"].values()) == sizes


@pytest.mark.rule("WW3-22")
def test_heavy_air_transports_regain_only_an_air_token_lost_today():
    match = war("event", nato=["Heavy Air Transports"])
    match.order("pact", "pass")
    assert "lost none" in str(refusal(match, "nato", "play Heavy Air Transports for air"))
    match = war("air")
    idle(match, lambda now: now["phase"] == "event")
    set_hands(match, nato=["Heavy Air Transports"]).order("pact", "pass")
    match.order("nato", "play Heavy Air Transports for air")
    assert tokens(match, "nato")["air"] == 15 and match.waiting() == ("pact",)


@pytest.mark.rule("WW3-23")
def test_attack_convoys_cancels_the_convoy():
    match = war("event", nato=["Fast Military Convoy"], pact=["Attack Convoys", "Fleets"])
    match.order("pact", "pass")
    match.order("nato", "play Fast Military Convoy")
    assert refusal(match, "pact", "play Fleets").rule == "WW3-23"
    match.order("pact", "play Attack Convoys")
    assert tokens(match, "nato")["ground"] == 10 and board(match)["hand_sizes"] == {"nato": 0, "pact": 1}
    assert kind(match, "pact") == "event"


@pytest.mark.rule("WW3-23")
def test_the_pact_is_asked_about_the_convoy_whatever_it_holds():
    match = event("nato", "Fast Military Convoy")
    assert kind(match, "pact") == "answer" and tokens(match, "nato")["ground"] == 10
    match.order("pact", "pass")
    assert tokens(match, "nato")["ground"] == 11


SIX = ["Fleets", "Attrition", "Planning", "Mig Fighters", "Soviet Armies", "Mobile Flak"]


@pytest.mark.rule("WW3-24")
@pytest.mark.parametrize("count", [2, 5])
def test_the_day_ends_with_four_cards_or_fewer(count):
    match = war("operations", pact=SIX)
    match.order("nato", "pass")
    assert refusal(match, "pact", "pass").rule == "WW3-24"
    assert refusal(match, "pact", "discard Fleets").rule == "WW3-24"
    match.order("pact", f"discard {', '.join(SIX[:count])}")
    assert board(match)["hand_sizes"]["pact"] == 6 - count + 8 and "Attrition" not in log_text(match, "nato")


@pytest.mark.rule("WW3-24")
def test_a_small_hand_is_asked_only_on_request():
    match = war("event", nato=["Ambush"], pact=["Fleets"])
    match.order("nato", "standing discards ask")
    match.order("pact", "pass")
    match.order("nato", "pass")
    assert match.waiting() == ("nato",)
    match.order("nato", "discard Ambush")
    assert board(match)["hand_sizes"] == {"nato": 8, "pact": 9}


@pytest.mark.rule("WW3-25")
@pytest.mark.parametrize("token", ["air", "naval", "ground", "superpower"])
def test_the_pact_wins_when_nato_has_none_of_a_force(token):
    match = war("nuclear", pact=["ICBM's"], **{f"nato_{token}": 1})
    fire(match, "pact", f"ICBM's at {token}", 1, 2)
    assert match.result.winners == ("pact",) and "dirty" in match.result.reason
    assert "The game is over" in str(refusal(match, "nato", "pass"))


@pytest.mark.rule("WW3-25")
def test_the_pact_wins_by_taking_the_last_of_europe_and_tokens_stop_at_zero():
    match = war("ground1", nato_europe=1)
    fight(match)
    assert match.result.winners == ("pact",)
    assert (tokens(match, "nato")["europe"], tokens(match, "pact")["europe"]) == (0, 10)


@pytest.mark.rule("WW3-26")
@pytest.mark.parametrize(("pact_ground", "winners"), [(13, None), (12, ("nato",))])
def test_nato_wins_with_more_ground_tokens_and_not_with_as_many(pact_ground, winners):
    match = war("ground1", nato=["American Tanks"], pact_ground=pact_ground)
    fight(match, "American Tanks")
    assert (match.result and match.result.winners) == winners


@pytest.mark.rule("WW3-26")
@pytest.mark.parametrize(("token", "winners"), [("superpower", ("nato",)), ("naval", None), ("air", None)])
def test_of_the_pacts_other_tokens_only_superpower_ends_the_game(token, winners):
    match = war("nuclear", nato=["Scramble"], **{f"pact_{token}": 1})
    match.order("pact", "pass")
    fire(match, "nato", f"Scramble at {token}", 1, 2)
    assert (match.result and match.result.winners) == winners


@pytest.mark.rule("WW3-27")
@pytest.mark.parametrize(("firer", "manner"), [("pact", "dirty"), ("nato", "clean")])
def test_a_win_is_dirty_only_if_the_winner_fired_even_a_dud(firer, manner):
    match = war("nuclear", **{f"{firer}_nuke": 1})
    if firer == "nato":
        match.order("pact", "pass")
    fire(match, firer, "token at air", 1, 1)
    idle(match, lambda now: False)
    assert match.result.winners == ("pact",) and manner in match.result.reason
