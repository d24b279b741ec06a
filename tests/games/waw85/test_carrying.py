"""Transports and helicopters, W85-9.7 to 9.9."""

import pytest

from tests.games.waw85.positions import (
    CARRIER,
    CHOPPER,
    FAIL,
    FOOT,
    TANK,
    TRUCK,
    battle,
    blue,
    board,
    holding,
    next_turn,
    red,
    shot,
    status,
    where,
)
from tests.rigging import log_text, refusal, rolling

FAR = {"e0": blue(TRUCK, "N20")}
SNIPER = {"class": "troops", "he": [9, 1, 5]}
GUNSHIP = {**CHOPPER, "back": {"ap": [12, 4, 4, "green"]}}


def column(foot="A1", **more):
    rider = red(FOOT, foot) if foot else red(FOOT, "A1", status=["loaded"])
    return battle({"b1": red(CARRIER, "A1"), "i1": rider, **FAR, **more})


def flight(mode="flying", more=None, values=CHOPPER, **keys):
    return battle({"h1": red(values, "A1", mode=mode), **FAR, **(more or {})}, **keys)


def mode(match):
    return board(match)["units"]["h1"]["mode"]


@pytest.mark.rule("W85-9.8.1")
def test_a_transport_loads_one_undisrupted_rider_and_then_has_half_its_move():
    match = column(i2=red(FOOT, "A2"), t1=red(TANK, "B1"))
    assert refusal(match, "pact", "load t1 on b1").rule == "W85-9.8.1"
    match.adjust("units.i2.disrupted", "yes")
    assert "disrupted" in refusal(match, "pact", "load i2 on b1").reason
    match.adjust("units.i2.disrupted", "no")
    match.order("pact", "load i1 on b1")
    assert (
        refusal(match, "pact", "load i2 on b1").rule
        == refusal(match, "pact", "move b1 A5").rule
        == "W85-9.8.1"
    )
    match.order("pact", "move b1 A4")
    assert where(match, "i1") == "A4" and "loaded" in status(match, "i1")


@pytest.mark.rule("W85-9.8.1")
@pytest.mark.rule("W85-9.8.4")
@pytest.mark.parametrize("text", ["load i1 on b1", "move i1 A4\nmove b1 A4\nload i1 on b1"])
def test_example_they_meet_and_the_rider_is_not_fired_on_twice(text):
    match = column("A5", e1=blue(SNIPER, "A9"), e2=blue(SNIPER, "A9"))
    match.order("nato", "standing all target troops")
    with rolling(1):
        for line in text.splitlines():
            match.order("pact", line)
    assert (where(match, "b1"), status(match, "b1"), status(match, "i1")) == (
        "A4",
        {"done"},
        {"done", "loaded"},
    )


@pytest.mark.rule("W85-9.8.1")
def test_no_meeting_from_too_far_or_with_a_towed_gun():
    match = column("A6", g1=red(FOOT, "A2", abilities=["towed"]))
    assert (
        refusal(match, "pact", "load i1 on b1").rule
        == refusal(match, "pact", "load g1 on b1").rule
        == "W85-9.8.1"
    )


@pytest.mark.rule("W85-9.8.4")
@pytest.mark.parametrize(("die", "after"), [(1, {"loaded", "done"}), (6, {"disrupted", "done"})])
def test_example_loading_without_moving_draws_fire(die, after):
    match = column(e1=blue(SNIPER, "A9"))
    with rolling(die):
        match.order("pact", "load i1 on b1")
    assert status(match, "i1") == after


@pytest.mark.rule("W85-9.8.4")
def test_unloading_draws_fire_where_the_rider_gets_out():
    match = column(None, e1=blue(SNIPER, "A9"))
    with rolling(6):
        match.order("pact", "unload i1 A2")
    assert (where(match, "i1"), status(match, "i1")) == ("A2", {"disrupted", "done"})


@pytest.mark.rule("W85-9.8.2")
def test_half_a_move_comes_before_unloading_or_after_but_not_both():
    before, after = column(None), column(None)
    before.order("pact", "move b1 A4\nunload i1 A5")
    assert where(before, "i1") == "A5" and refusal(before, "pact", "move b1 A3").rule == "W85-7.6"
    assert refusal(after, "pact", "unload i1 A3").rule == "W85-9.8.2"
    after.order("pact", "unload i1")
    assert refusal(after, "pact", "move b1 A5").rule == "W85-9.8.2"
    after.order("pact", "move b1 A4")
    assert (where(after, "i1"), status(after, "i1")) == ("A1", {"done"})


@pytest.mark.rule("W85-9.8.2")
def test_no_unloading_after_a_long_move_or_a_load_and_no_action_from_inside():
    far, loaded = column(None), column()
    assert refusal(far, "pact", "move i1 A2").rule == "W85-9.8.2"
    far.order("pact", "move b1 A5")
    loaded.order("pact", "load i1 on b1")
    assert {refusal(match, "pact", "unload i1").rule for match in (far, loaded)} == {"W85-9.8.2"}


@pytest.mark.rule("W85-9.8.3")
def test_a_rider_unloads_into_an_assault_under_fire_in_the_transports_hex():
    match = column(None, e1=blue(SNIPER, "A2"))
    with rolling(1, 6, 6):
        match.order("pact", "unload i1 A2")
    assert "at i1 in A1" in log_text(match) and where(match, "i1") == "A2"


@pytest.mark.rule("W85-9.8.3")
def test_a_rider_stopped_in_a_full_hex_is_lost_and_a_towed_gun_never_assaults():
    match = column(
        None, b2=red(CARRIER, "A1"), g1=red(FOOT, on="b2", abilities=["towed"]), e1=blue(SNIPER, "A2")
    )
    assert refusal(match, "pact", "unload g1 A2").rule == "W85-9.8.3"
    with rolling(6):
        match.order("pact", "assault i1 A2")
    assert status(match, "i1") == {"eliminated"}


@pytest.mark.rule("W85-9.7")
def test_a_helicopter_takes_one_mode_an_impulse_and_the_change_draws_fire():
    match = flight(more={"e1": blue({**SNIPER, "he": [9, 1, 5, "blue"]}, "A9")})
    with rolling(1):
        match.order("pact", "mode h1 hovering")
    assert mode(match) == "hovering" and not status(match, "h1")
    assert refusal(match, "pact", "mode h1 flying").rule == "W85-9.7"


@pytest.mark.rule("W85-9.7")
def test_a_helicopter_avoids_fire_and_meets_mines_only_by_landing():
    match = flight("noe", markers={"fires": ["B1"], "mines": {"A2": "nato"}})
    assert refusal(match, "pact", "move h1 B1 C1").rule == "W85-9.7"
    with rolling():
        match.order("pact", "move h1 A2")
    match.adjust("markers.B1.fire", "no")
    next_turn(match)
    with rolling(6, 1):
        match.order("pact", "mode h1 landed")
    assert status(match, "h1") == {"eliminated"}


@pytest.mark.rule("W85-9.7.1")
def test_flying_goes_anywhere_but_fires_only_within_twelve_hexes():
    match = holding(flight(more={"e1": blue(FOOT, "A13"), "e2": blue(FOOT, "A15")}))
    assert shot(match, "move h1 A13 fire e1")[:2] == (3, 4)
    assert refusal(match, "pact", "move h1 A14 fire e2").rule == "W85-9.7.1"
    match.order("pact", "move h1 N20")
    assert where(match, "h1") == where(match, "e0")


@pytest.mark.rule("W85-9.7.1")
def test_only_two_helicopters_share_a_hex_with_the_enemy():
    match = flight(more={"h2": red(CHOPPER, "N20"), "h3": red(CHOPPER, "N20")})
    assert refusal(match, "pact", "move h1 N20").rule == "W85-9.7.1"


@pytest.mark.rule("W85-9.7.2")
def test_nap_of_earth_moves_twelve_hexes_of_any_ground_and_cannot_fire():
    match = flight("noe", {"e1": blue(TRUCK, "B1")}, terrain={f"A{row}": "woods" for row in range(2, 15)})
    assert (
        refusal(match, "pact", "move h1 A14").rule
        == refusal(match, "pact", "fire h1 at e1").rule
        == "W85-9.7.2"
    )
    match.order("pact", "move h1 A13")


@pytest.mark.rule("W85-9.7.2")
def test_example_a_low_helicopter_holds_open_ground_but_not_a_city():
    units = {
        "i1": red(FOOT, "A2"),
        "h1": blue(CHOPPER, "A1", mode="noe"),
        "h2": blue(CHOPPER, "A3", mode="noe"),
    }
    match = battle(units, {"A3": "city"})
    assert (
        refusal(match, "pact", "move i1 A1").rule
        == refusal(match, "pact", "assault i1 A3").rule
        == "W85-13.0"
    )
    match.order("pact", "move i1 A3")
    assert where(match, "i1") == where(match, "h2")


@pytest.mark.rule("W85-9.7.3")
def test_hovering_stays_put_and_uses_the_other_side_of_the_counter():
    match = flight(values=GUNSHIP, more={"e1": blue({**TANK, "ap": [1, 1, 6]}, "A9")})
    assert refusal(match, "pact", "fire h1 at e1").rule == "W85-10.1"
    match.order("pact", "mode h1 hovering")
    assert shot(match, "fire h1 at e1")[0] == 4 and refusal(match, "pact", "move h1 A2").rule == "W85-9.7.3"


@pytest.mark.rule("W85-9.7.4")
def test_a_landed_helicopter_stays_put_and_fires_no_atgm():
    match = flight(
        "landed",
        {"e1": blue(TANK, "A9"), "h2": red(CHOPPER, "C1")},
        {**CHOPPER, "ap": [12, 4, 4, "green"]},
        terrain={"C1": "woods"},
    )
    for order in ("fire h1 at e1 ap", "move h1 A2", "mode h2 landed"):
        assert refusal(match, "pact", order).rule == "W85-9.7.4"


@pytest.mark.rule("W85-9.8.5")
def test_a_helicopter_unloads_only_when_landed_and_never_into_the_enemy():
    match = flight("noe", {"i1": red(FOOT, on="h1"), "e1": blue(TRUCK, "A2")})
    assert refusal(match, "pact", "unload i1 B1").rule == "W85-9.8.5"
    match.order("pact", "mode h1 landed")
    assert refusal(match, "pact", "unload i1 A2").rule == "W85-9.8.5"
    match.order("pact", "unload i1 B1")
    assert where(match, "i1") == "B1"


@pytest.mark.rule("W85-9.8.5")
def test_a_helicopter_loads_only_from_its_own_hex():
    assert refusal(flight("landed", {"i1": red(FOOT, "A2")}), "pact", "load i1 on h1").rule == "W85-9.8.5"


@pytest.mark.rule("W85-9.9")
@pytest.mark.parametrize(("dice", "ends_in"), [((3, 4), "A9"), (FAIL, "A1")])
def test_after_loading_a_check_allows_a_lift_off(dice, ends_in):
    match = flight("hovering", {"i1": red(FOOT, "A1", hq=0)}, pact={"morale": 7})
    match.order("pact", "mode h1 landed\nload i1 on h1")
    with rolling(*dice):
        match.order("pact", "mode h1 noe")
    if ends_in == "A9":
        match.order("pact", "move h1 A9")
    assert where(match, "i1") == ends_in and status(match, "h1") == {"done"}
    assert refusal(match, "pact", "mode h1 flying").rule == "W85-9.7"
