"""Each rule just inside and just outside its condition."""

from random import Random

import pytest

from tests.games.ww3.positions import board, crisis, fight, idle, kind, set_hands, tokens, war
from tests.rigging import editing, log_text, refusal, rolling
from whitecell import Match

GROUND = (
    "American Tanks",
    "Ambush",
    "Delaying Action",
    "Allied Tanks",
    "Defensive Battle",
    "Defense in Depth",
)
THREATS = (
    *("Propaganda", "Proxy Wars", "Uncompromising", "Pride and Anger", "Turmoil in Africa"),
    *("Forward Positions", "General Alert", "NATO Preparedness", "Hardened Silos"),
)
DUD, STAND_DOWN = (1, 1), (1, 2)


def verbs(match, seat):
    umpire = match._umpire
    return {order.verb for order in umpire.game.orders if order.is_open(umpire.view(seat))}


@pytest.mark.rule("WW3-4")
@pytest.mark.parametrize(
    ("held", "tension", "discards"), [(8, 0, False), (9, 0, True), (9, 92, True), (9, 93, False)]
)
def test_threat_cards_are_discarded_only_above_the_limit_and_not_when_the_war_begins(held, tension, discards):
    match = crisis("pact", *THREATS[:held])
    match.adjust("tension", tension)
    match.order("pact", "play Propaganda")
    assert (kind(match, "pact") == "discard") == discards


@pytest.mark.rule("WW3-H2")
def test_the_bot_discards_the_threat_card_that_its_side_cannot_use():
    match = crisis("pact", *THREATS[:8])
    match.order("pact", "standing discards auto\npass")
    assert "NATO Preparedness" not in board(match, "pact")["threat_hand"] and match.waiting() == ("nato",)


@pytest.mark.rule("WW3-9")
def test_a_swap_needs_the_war_and_two_free_cards():
    match = crisis("pact", "Propaganda")
    assert "swap" not in verbs(set_hands(match, nato=GROUND[:2]), "nato")
    assert "swap" not in verbs(war(nato=GROUND[:1]), "nato")
    assert "swap" in verbs(war(nato=GROUND[:2]), "nato")


@pytest.mark.rule("WW3-16")
def test_a_rout_costs_on_the_ground_for_that_day_only():
    match = war("air", nato=["Jet Fighters"])
    fight(match, "Jet Fighters")
    match.order("nato", "pass")
    fight(match)
    assert board(match)["last_contest"]["totals"] == {"nato": 0, "pact": 2}
    idle(match, lambda now: (now["day"], now["phase"]) == (2, "ground2"))
    assert board(match)["last_contest"]["totals"] == {"nato": 0, "pact": 4}


@pytest.mark.rule("WW3-17")
def test_with_superpower_at_its_floor_the_other_two_targets_are_open():
    for target in ("ground", "naval"):
        match = war("air", nato=["Jet Fighters"], pact_superpower=5)
        fight(match, "Jet Fighters")
        before = tokens(match, "pact")[target]
        match.order("nato", f"strike {target}")
        assert tokens(match, "pact")[target] == before - 1


@pytest.mark.rule("WW3-13")
def test_the_standing_order_draws_and_discards_without_asking():
    match = war(nato=["Joint Action"])
    match.order("nato", "standing intelligence draw")
    fight(match, "Joint Action")
    assert len(board(match, "nato")["hand"]) == 2 and board(match)["phase"] == "naval"


@pytest.mark.rule("WW3-19")
def test_a_side_that_never_fires_is_not_asked_even_when_fired_on():
    match = war("nuclear", pact=["Mutual Deterrence"])
    match.order("nato", "standing nukes never")
    with rolling(*STAND_DOWN):
        match.order("pact", "nuke Mutual Deterrence at air")
    assert match.waiting() == ("pact",) and "NATO holds fire" in log_text(match)


@pytest.mark.rule("WW3-19")
@pytest.mark.rule("WW3-22")
def test_a_play_between_two_passes_keeps_the_phase_open():
    match = war("nuclear", nato=["Strategic Bombers"])
    match.order("pact", "pass")
    with rolling(*DUD):
        match.order("nato", "nuke Strategic Bombers at air")
    match.order("pact", "pass")
    assert kind(match, "nato") == "nuke"


def transports(air_contest):
    """NATO holds Heavy Air Transports in the event phase, after an air contest that it has won or lost."""
    match = war("air", nato=["Jet Fighters"], pact=["Attrition"])
    fight(match, *{"won": ("Jet Fighters", None), "lost": ("Jet Fighters", "Attrition")}[air_contest])
    idle(match, lambda now: now["phase"] == "event")
    match.order("pact", "pass")
    return set_hands(match, nato=["Heavy Air Transports", "Fast Military Convoy"])


@pytest.mark.rule("WW3-22")
def test_the_transports_bring_back_air_only_on_a_day_when_some_was_lost():
    match = transports("won")
    assert "you have lost none" in str(refusal(match, "nato", "play Heavy Air Transports for air"))
    assert "cannot give naval" in str(refusal(match, "nato", "play Heavy Air Transports for naval"))
    match = transports("lost")
    assert "cannot give air" in str(refusal(match, "nato", "play Fast Military Convoy for air"))
    match.order("nato", "play Heavy Air Transports for air")
    assert tokens(match, "nato")["air"] == 15
    assert match._umpire.position.state.sides["nato"].air_lost_today == 0


@pytest.mark.rule("WW3-22")
def test_yesterdays_air_losses_cannot_be_brought_back():
    match = war("air", nato_ground=20, pact=["Attrition"])
    fight(match, pact="Attrition")
    idle(match, lambda now: (now["day"], now["phase"]) == (2, "air"))
    fight(set_hands(match, nato=["Jet Fighters"]), "Jet Fighters")
    idle(match, lambda now: now["phase"] == "event")
    set_hands(match, nato=["Heavy Air Transports"]).order("pact", "pass")
    refusal(match, "nato", "play Heavy Air Transports for air")


@pytest.mark.rule("WW3-H2")
@pytest.mark.parametrize(("setting", "left"), [("play", False), ("hold", True)])
def test_events_are_played_or_held_by_standing_order(setting, left):
    match = war("event", nato=["Russian Defections"])
    match.order("nato", f"standing events {setting}")
    match.order("pact", "pass")
    assert ("Russian Defections" in board(match, "nato")["hand"]) == left


@pytest.mark.rule("WW3-H2")
def test_quick_standing_orders_are_offered_until_all_are_set():
    match = war()
    match.order("nato", "standing nukes hold")
    assert "Draw, and discard" in match.ask("nato", "preview standing quick")
    match.order("nato", "standing quick")
    assert "standing quick" not in verbs(match, "nato")


@pytest.mark.rule("WW3-24")
def test_the_bot_discards_down_to_the_limit_for_a_side_that_asks_it_to():
    match = war("event", nato=GROUND)
    match.order("nato", "standing discards auto")
    match.order("pact", "pass")
    match.order("nato", "pass")
    assert board(match)["day"] == 2 and "You discard Defensive Battle and " in log_text(match, "nato")


@pytest.mark.rule("WW3-H1")
def test_cards_to_keep_are_named_in_the_war_and_before_the_days_discard():
    assert "keep" not in verbs(Match.new("ww3", seed=1), "nato")
    match = war(
        "event", nato=GROUND, pact=["Attrition", "Planning", "Fleets", "Mobile Flak", "Disinformation"]
    )
    match.order("nato", "keep Ambush")
    assert "Planned to keep overnight: Ambush" in log_text(match, "nato")
    match.order("pact", "pass")
    match.order("nato", "pass")
    assert "keep" not in verbs(match, "nato") and "keep" in verbs(match, "pact")


@pytest.mark.rule("WW3-H1")
def test_a_paused_keep_waits_for_its_owner():
    match = war("event", nato=[*GROUND, "Counter Offensive"])
    match.order("nato", "keep Ambush")
    match.order("pact", "pass")
    match.order("nato", "play Counter Offensive")
    idle(match, lambda now: now["phase"] == "operations")
    assert kind(match, "nato") == "discard"


def planning():
    match = war(nato=[*GROUND, "Jet Fighters"])
    match.order("nato", "plan air with Jet Fighters\nplan ground1 with Ambush\nplan ground2")
    return match


def plans(match):
    umpire = match._umpire
    return umpire.game.notes(umpire.view("nato"))


@pytest.mark.rule("WW3-H1")
def test_planning_anew_or_dropping_one_plan_leaves_the_others_paused():
    match = planning()
    assert "Planned for air war: Jet Fighters" in log_text(match, "nato")
    match.order("nato", "swap Allied Tanks, Defensive Battle")
    match.order("nato", "plan air\nunplan ground2")
    assert plans(match) == ["Plan for air war: no card", "Plan for first ground war (paused): Ambush"]


def rewound(match, play_on):
    umpire = match._umpire
    target, position = umpire.record.seq, umpire.record.position
    play_on()
    umpire.rewind(target, position, "Back.")
    return match


@pytest.mark.rule("WW3-11")
def test_a_rewind_frees_a_commitment_that_has_been_shown():
    match = war("air", nato=["Jet Fighters"])
    match.order("nato", "play Jet Fighters")
    rewound(match, lambda: match.order("pact", "pass"))
    assert match.waiting() == ("nato", "pact") and log_text(match).count("commits afresh") == 1


@pytest.mark.rule("WW3-H1")
@pytest.mark.parametrize(
    ("until", "paused"),
    [
        (lambda now: now["phase"] == "naval", 0),
        (lambda now: now["phase"] == "air", 1),
        (lambda now: now["day"] == 2, 3),
    ],
)
def test_a_rewind_pauses_just_the_plans_that_have_been_used(until, paused):
    match = planning()
    match.order("nato", "standing pause off")
    rewound(match, lambda: idle(match, until))
    assert sum("(paused)" in note for note in plans(match)) == paused
    assert ("may have been seen" in log_text(match, "nato")) == bool(paused)


@pytest.mark.rule("WW3-13")
def test_a_redeal_keeps_the_hand_that_was_seen_and_commits_only_cards_that_fit():
    match = war(
        nato=["Electronic Intelligence"],
        pact=["Planning", "Fleets", "Attack Submarines", "Attrition", "Mobile Flak"],
    )
    fight(match, "Electronic Intelligence", "Planning")
    match.order("nato", "pass")
    match.order("pact", "play Fleets")
    sides = [match.redeal("nato", Random(seed))._umpire.position.state.sides["pact"] for seed in range(12)]
    assert {tuple(side.hand) for side in sides} == {
        ("Attack Submarines", "Attrition", "Fleets", "Mobile Flak")
    }
    assert {card for side in sides for card in side.committed} == {"Attack Submarines", "Fleets"}
    assert len({tuple(side.committed) for side in sides}) > 1
    assert board(match.redeal(None, Random(0)), "pact")["hand"] != sides[0].hand


@pytest.mark.rule("WW3-16")
def test_a_rout_costs_nothing_at_sea():
    match = war("naval")
    match.adjust("routed.nato", "yes")
    fight(match)
    assert "Naval" in log_text(match) and "air rout" not in log_text(match)


@pytest.mark.rule("WW3-8")
def test_cards_lost_at_random_join_the_discards_and_a_reshuffle_loses_none():
    def held():
        side = match._umpire.position.state.sides["pact"]
        return sorted(side.deck + side.hand + side.discards + side.spent)

    match = war("event", nato=["Failure to Achieve Tactical Surprise"], pact=["Planning", "Fleets"])
    with editing(match) as position:
        side = position.state.sides["pact"]
        side.deck, side.discards = [], side.deck
    cards = held()
    match.order("pact", "pass")
    match.order("nato", "play Failure")
    assert board(match)["hand_sizes"]["pact"] == 0 and held() == cards
    idle(match, lambda now: now["day"] == 2)
    assert board(match)["hand_sizes"]["pact"] == 8 and held() == cards


@pytest.mark.rule("WW3-6")
def test_sabotage_is_cited_only_where_it_bites():
    match = crisis("pact", "Clandestine KGB Cell Activity")
    match.adjust("tension", 97)
    match.order("pact", "play Clandestine")
    assert [line["text"][:4] for line in match.view(None)["log"] if line["rule"] == "WW3-6"] == [
        "Pact",
        "NATO",
    ]
    match = crisis("pact", "Propaganda")
    match.order("pact", "play Propaganda")
    assert "WW3-6" not in [line["rule"] for line in match.view(None)["log"]]


@pytest.mark.rule("WW3-11")
def test_a_seat_is_shown_no_card_of_the_enemys_hand():
    match = war(nato=["Ambush"], pact=["Planning"])
    sides = match._umpire.view("nato").state.sides
    assert (sides["nato"].hand, sides["pact"].hand) == (["Ambush"], ["?"])


@pytest.mark.rule("WW3-H1")
@pytest.mark.parametrize("limit", [0, 1])
def test_cards_are_kept_only_if_the_hand_limit_allows_one(tmp_path, limit):
    (pack := tmp_path / "pack.yaml").write_text(f"game: ww3\nwar: {{hand_limit: {limit}}}")
    match = Match.new("ww3", pack, seed=1)
    match.adjust("tension", 100)
    assert ("keep" in verbs(match, "nato")) == bool(limit)


@pytest.mark.rule("WW3-H1")
def test_a_rewind_does_not_pause_a_plan_that_is_paused_already():
    match = war("naval", nato=["Jet Fighters"])
    match.order("nato", "plan air with Jet Fighters")
    fight(match)
    rewound(match, lambda: fight(match))
    assert "may have been seen" not in log_text(match, "nato")
