"""Where a rule stops: the power, the unit or the round that it does not cover."""

import pytest

from tests.games.deluxe.positions import (
    MISSIONS,
    at,
    buttons,
    damage,
    first_round,
    loaded,
    preview,
    start,
    to_phase,
)
from tests.games.nato_warsaw.positions import prompt
from tests.rigging import editing, log_text, refusal


@pytest.mark.rule("DX-29")
def test_two_raids_from_one_place_are_flown_by_different_bombers():
    works = "germany: 1 industrial complex"
    match = start(
        MISSIONS, {"France": "uk-europe: 2 strategic bomber", "Western Germany": works, "Germany": works}
    )
    for target in ("Western Germany", "Germany"):
        match.order("uk-europe", f"raid 1 bomber from France to {target} at complex")
    assert all(unit.raiding for unit in match._umpire.position.state.units["France"])
    with loaded():
        match.order("uk-europe", "done")
    assert damage(match, "Western Germany") == damage(match, "Germany") == {"industrial complex": 3}


@pytest.mark.rule("DX-15")
def test_in_round_one_only_germanys_submarines_ignore_their_foil():
    match, _ = first_round(
        "1 heavy artillery", "1 tactical bomber, 1 infantry", round=1, dice={"heavy_artillery": 1}
    )
    assert "infantry ≤" in log_text(match).partition("Round 1.")[2]


@pytest.mark.rule("DX-33")
def test_a_handover_is_offered_only_where_there_are_enough():
    units = dict.fromkeys(("Germany", "Poland"), "germany: 1 air base, 2 air transport")
    match = start(units=units | {"Western Germany": "germany: 1 air base, 1 air transport"})
    refusal(match, "germany", "hand over 2 air transport in Western Germany to italy")
    match.order("germany", "hand over 2 air transport in Poland to italy")


@pytest.mark.rule("DX-B7")
@pytest.mark.parametrize(
    ("power", "round", "free"), [("ussr", 3, False), ("ussr", 4, True), ("germany", 3, True)]
)
def test_only_a_power_that_begins_at_peace_waits_and_only_until_round_four(power, round, free):
    match = start(power, peace=True, round=round)
    with editing(match) as position:
        position.state.wars = []
    assert ("Declare war" in buttons(match, power)) == free


@pytest.mark.rule("DX-38")
def test_an_attack_on_a_neutral_is_no_war_on_a_power():
    match = start(units={"Western Germany": "germany: 1 tank", "Switzerland": "neutral: 1 infantry"})
    assert "means war" not in preview(match, "germany", "move 1 tank from Western Germany to Switzerland")


@pytest.mark.rule("DX-20")
def test_a_gun_that_has_been_towed_goes_no_farther():
    match = start(units={"Western Germany": "germany: 1 mechanized infantry, 1 artillery"})
    to_phase(match, "germany", "other moves")
    match.order("germany", "move 1 mech, 1 artillery from Western Germany to Poland")
    refusal(match, "germany", "move 1 artillery from Poland to Germany")


@pytest.mark.rule("DX-9")
def test_a_tank_that_has_gone_one_stop_by_rail_goes_no_farther():
    match = start(units={"Germany": "germany: 1 tank, 1 rail station"})
    to_phase(match, "germany", "other moves")
    match.order("germany", "move 1 tank from Germany to Poland by rail")
    refusal(match, "germany", "move 1 tank from Poland to Germany")
    assert at(match, "Poland") == {"germany": {"tank": 1}}


@pytest.mark.rule("DX-7")
def test_an_empty_build_queue_is_not_mentioned():
    match = start()
    assert "build queue" in prompt(match, "germany")
    with editing(match) as position:
        position.state.queues["germany"] = {}
    assert "build queue" not in prompt(match, "germany")
