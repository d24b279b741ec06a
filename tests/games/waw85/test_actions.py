"""An action given in several orders: moving on, firing or assaulting after a look, and pausing under fire."""

from random import Random

import msgspec
import pytest

from tests.games.waw85.positions import (
    CARRIER,
    CHOPPER,
    FOOT,
    TANK,
    TRUCK,
    ask,
    battle,
    blue,
    board,
    holding,
    red,
    shot,
    status,
    where,
)
from tests.rigging import log_text, refusal, rolling
from whitecell import Match, OrderError
from whitecell.engine.matches.record import decode_position, encode

SPIGOT = {"w1": {"type": "at4", "formation": "red", "unit": "i1"}}
WATCHER = {**TANK, "ap": [12, 1, 5], "he": [12, 1, 5]}
HAULER = {**TRUCK, "abilities": ["transport"]}


def advancing(more=None, **keys):
    return holding(battle({"t1": red(TANK, "A1"), "e1": blue(TRUCK, "A9"), **(more or {})}, **keys))


def watched(units, setting="ask", **keys):
    match = battle({**units, "e1": blue(WATCHER, "A9")}, **keys)
    match.order("pact", f"standing all misses {setting}")
    return match


def offered(match):
    return match.view("pact")["prompt"]["text"]


@pytest.mark.rule("W85-11.0")
def test_a_unit_moves_looks_and_then_fires_with_two_dice_fewer():
    match = advancing()
    match.order("pact", "move t1 A2\nmove t1 A4")
    assert shot(match, "fire t1 at e1")[0] == 2 and "t1 may still move on or fire." in offered(match)
    with rolling(1, 1):
        match.order("pact", "fire t1 at e1")
    assert {refusal(match, "pact", text).rule for text in ("move t1 A5", "fire t1 at e1")} == {"W85-7.6"}


@pytest.mark.rule("W85-11.0")
def test_no_shot_after_less_than_one_point_or_more_than_half_a_move():
    match = advancing(map_={"roads": ["A1 A2"]})
    for hex_, fires in (("A2", False), ("A3", True), ("A5", False)):
        match.order("pact", f"move t1 {hex_}")
        assert ("or fire" in offered(match)) == fires
    assert refusal(match, "pact", "fire t1 at e1").rule == "W85-7.6"


@pytest.mark.rule("W85-9.0")
def test_a_move_goes_on_only_with_what_is_left_and_can_be_taken_back():
    match = advancing()
    match.order("pact", "move t1 A5")
    assert "costs 3 and it has 2" in refusal(match, "pact", "move t1 A8").reason
    assert "The rest of its move" in match.ask("pact", "survey t1")
    match.order("pact", "move t1 A7")
    assert "may still" not in offered(match) and "A full move" in match.ask("pact", "survey t1")
    match.order("pact", "undo")
    match.order("pact", "move t1 B5")
    assert (where(match, "t1"), status(match, "t1")) == ("B5", {"done"})


@pytest.mark.rule("W85-7.6")
def test_no_unit_joins_a_move_that_has_begun_and_the_first_shot_ends_a_stacks_move():
    match = advancing({"t2": red(TANK, "A2"), "t3": red(TANK, "C1"), "t4": red(TANK, "C1")})
    match.order("pact", "move t1 A2")
    assert "set out together" in refusal(match, "pact", "move t1,t2 A3").reason
    with rolling(1, 1):
        match.order("pact", "move t3,t4 C2\nmove t3,t4 C3\nfire t3 at e1")
    assert refusal(match, "pact", "move t4 C4").rule == "W85-7.6" and shot(match, "fire t4 at e1")[0] == 2


@pytest.mark.rule("W85-10.5")
@pytest.mark.parametrize(
    "text",
    [
        "fire i1 at e2 he\nmove i2 B1",
        "fire i1 at e2 he\nfire i2 at e2",
        "move i1,i2 A2\nfire i1 at e2 he\nfire i2 at e2",
    ],
)
def test_a_support_weapon_fires_just_before_or_after_its_unit_and_no_later(text):
    units = {"i1": red(FOOT, "A1"), "i2": red(FOOT, "A1"), "e1": blue(TANK, "A9"), "e2": blue(FOOT, "A8")}
    match = holding(battle(units, {"A8": "rough"}, weapons=SPIGOT))
    *first, last = text.splitlines()
    for line in first:
        match.order("pact", line)
    assert shot(match, "fire i1 at e1 w1")
    match.order("pact", last)
    assert refusal(match, "pact", "fire i1 at e1 w1").rule == "W85-7.6"


@pytest.mark.rule("W85-9.8.2")
def test_two_transports_in_a_hex_unload_and_drive_off_but_not_after_another_units_action():
    units = {"b1": red(CARRIER, "A1"), "b2": red(CARRIER, "A1"), "e1": blue(TRUCK, "N20")}
    units |= {"i1": red(FOOT, on="b1"), "i2": red(FOOT, on="b2"), "t1": red(TANK, "F1")}
    together, apart, late, first = (battle(units) for _ in range(4))
    together.order("pact", "unload i1 B1\nunload i2 B1\nmove b1,b2 A2\nmove b1,b2 A4")
    assert refusal(together, "pact", "move b1 A5").rule == "W85-7.6"
    apart.order("pact", "unload i1 B1\nunload i2 B1\nmove b1 A2\nmove b2 A2")
    late.order("pact", "unload i1 B1\nmove t1 F2")
    assert refusal(apart, "pact", "move b1 A3").rule == refusal(late, "pact", "move b1 A2").rule == "W85-7.6"
    first.order("pact", "move b1,b2 A4\nunload i1 A5\nunload i2 A5")
    assert where(first, "i2") == "A5"


@pytest.mark.rule("W85-9.8.1")
@pytest.mark.parametrize(("rider", "meets"), [("A5", True), ("A6", False)])
def test_a_transport_that_has_set_out_has_the_rest_of_half_a_move_to_meet_its_rider(rider, meets):
    match = battle({"b1": red(CARRIER, "A1"), "i1": red(FOOT, rider), "e1": blue(TRUCK, "N20")})
    match.order("pact", "move b1 A3")
    if meets:
        match.order("pact", "load i1 on b1")
        assert where(match, "b1") == "A4" and refusal(match, "pact", "move b1 A5").rule == "W85-7.6"
    else:
        assert refusal(match, "pact", "load i1 on b1").rule == "W85-9.8.1"


@pytest.mark.rule("W85-9.8.1")
def test_no_loading_after_a_longer_move_by_either():
    units = {"b1": red(CARRIER, "A1"), "i1": red(FOOT, "A5"), "e1": blue(TRUCK, "N20")}
    for text in ("move b1 A5", "move i1 A3\nmove b1 A3"):
        match = battle(units)
        match.order("pact", text)
        assert refusal(match, "pact", "load i1 on b1").rule == "W85-7.6"


@pytest.mark.rule("W85-9.8.4")
def test_a_rider_whose_transport_is_stopped_on_the_way_has_not_acted():
    match = watched({"b1": red(HAULER, "A1"), "i1": red(FOOT, "A4")}, "auto")
    with rolling(6):
        match.order("pact", "load i1 on b1")
    assert (where(match, "b1"), status(match, "i1")) == ("A2", set())


@pytest.mark.rule("W85-9.8.4")
def test_a_transport_whose_rider_is_stopped_on_the_way_has_not_acted():
    match = watched({"b1": red(HAULER, "A1"), "i1": red(FOOT, "A5")}, "auto")
    with rolling(6):
        match.order("pact", "load i1 on b1")
    assert (where(match, "b1"), status(match, "b1"), status(match, "i1")) == (
        "A1",
        set(),
        {"disrupted", "done"},
    )


@pytest.mark.rule("W85-10.11")
@pytest.mark.parametrize(("setting", "ends_in"), [("auto", "A5"), ("ask", "A2")])
def test_a_missed_unit_goes_on_unless_its_player_wants_to_choose(setting, ends_in):
    match = watched({"t1": red(TANK, "A1", armor=[1, 1]), "t2": red(TANK, "N1")}, setting)
    match.order("pact", "move t1 A5\nmove t2 N2")
    assert (where(match, "t1"), where(match, "t2") == "N2") == (ends_in, setting == "auto")


@pytest.mark.rule("W85-10.11")
def test_a_paused_unit_has_paid_only_for_the_hexes_entered_and_keeps_its_shot():
    match = watched({"t1": red(TANK, "A1")})
    with rolling(1):
        match.order("pact", "move t1 A4 fire e1")
    assert "t1 pauses in A2" in log_text(match) and shot(match, "fire t1 at e1")[0] == 2
    match.order("pact", "move t1 F2")
    assert refusal(match, "pact", "move t1 G2").rule == "W85-7.6"


@pytest.mark.rule("W85-10.11")
def test_an_assault_that_is_fired_on_may_be_called_off_or_pressed_home():
    match = watched({"t1": red(TANK, "A1"), "e2": blue(TRUCK, "A3")})
    with rolling(1):
        match.order("pact", "assault t1 A3")
    assert (where(match, "t1"), where(match, "e2")) == ("A2", "A3")
    with rolling(6, 1):
        match.order("pact", "assault t1 A3")
    assert where(match, "t1") == "A3"


@pytest.mark.rule("W85-10.11")
@pytest.mark.parametrize(("dice", "after"), [((6, 1, 1), {"loaded"}), ((6, 6, 6, 3), {"reduced"})])
def test_a_rider_that_opportunity_fire_hurts_is_done(dice, after):
    match = battle({"b1": red(HAULER, "A1"), "i1": red(FOOT, on="b1"), "e1": blue(TANK, "A9", ap=[9, 3, 4])})
    with rolling(*dice):
        match.order("pact", "move b1 A2")
    assert status(match, "i1") == {"disrupted", "done", *after}


@pytest.mark.rule("W85-10.11")
def test_a_unit_that_stands_by_and_takes_the_excess_of_opportunity_fire_is_done():
    units = {"k1": red(TRUCK, "A1"), "k2": red(TRUCK, "A2"), "k3": red(TRUCK, "B1")}
    match = battle({**units, "e1": blue(TANK, "A9", ap=[9, 4, 1])})
    match.order("pact", "move k1 A2")
    assert (status(match, "k2"), status(match, "k3")) == ({"disrupted", "done"}, set())


@pytest.mark.rule("W85-16.2")
def test_mines_that_are_found_on_the_way_cost_two_points_to_leave():
    match = advancing(markers={"hidden": {"nato": ["A2"]}})
    with rolling(1, 1):
        match.order("pact", "move t1 A7")
    assert where(match, "t1") == "A5" and "t1 can go no farther than A5" in log_text(match)


@pytest.mark.rule("W85-13.0")
@pytest.mark.parametrize(("points", "dice", "ends_in"), [(3, (), "A2"), (4, (6, 1), "A3")])
def test_an_assault_needs_the_points_to_leave_mines_that_it_finds(points, dice, ends_in):
    units = {"i1": red(FOOT, "A1", mp=points), "e1": blue(TRUCK, "A3")}
    match = battle(units, markers={"hidden": {"nato": ["A2"]}})
    with rolling(1, 1, *dice):
        match.order("pact", "assault i1 A3")
    assert (where(match, "i1"), status(match, "i1")) == (ends_in, {"done"})


@pytest.mark.rule("W85-10.8")
def test_a_disrupted_unit_that_has_come_into_sight_cannot_move_on():
    match = advancing({"t2": red(TANK, "H1")}, terrain=dict.fromkeys(("G1", "G2", "H2", "I2"), "woods"))
    match.adjust("units.t2.disrupted", "yes")
    match.order("pact", "move t2 H2")
    assert refusal(match, "pact", "move t2 H1").rule == "W85-7.6"


@pytest.mark.rule("W85-9.0")
def test_the_picture_gets_one_arrow_for_a_move_in_parts_and_another_for_the_next_unit():
    match = advancing({"t2": red(TANK, "C1")})
    with rolling(1, 1):
        match.order("pact", "move t1 A3\nmove t1 A4\nfire t1 at e1")
    match.order("pact", "move t2 C2")
    paths = [trace.path for trace in match._umpire.position.state.traces]
    assert paths == [("A1", "A2", "A3", "A4"), ("A4", "A9"), ("C1", "C2")]


def test_a_move_that_was_saved_under_way_is_not_paid_for_twice():
    match = battle({"t1": red(TANK, "A1"), "e1": blue(WATCHER, "A9")})
    match.order("nato", "standing all opfire ask")
    match.order("pact", "move t1 A4")
    stored = msgspec.msgpack.decode(match._umpire.record.position) | {"format": 3}
    stored["state"]["units"]["t1"]["spent"] = 6
    assert decode_position(match._umpire.game, encode(stored)) == match._umpire.position


MOVERS = (
    TANK,
    {**TANK, "ap": [8, 4, 4, "orange"], "abilities": ["amphibious"]},
    {**FOOT, "ap": [3, 2, 4]},
    CARRIER,
    {**CHOPPER, "mode": "noe"},
    CHOPPER,
)


def skirmish(rng):
    hexes = [f"{column}{row}" for column in "ABCDEFG" for row in range(1, 8) if f"{column}{row}" != "D4"]
    mined, friend, *rest = rng.sample(hexes, 14)
    units = {"u1": red(rng.choice(MOVERS), "D4"), "u2": red(TRUCK, friend), "u3": red(TRUCK, friend)}
    units |= {"e1": blue(TRUCK, rest.pop()), "e2": blue(FOOT, rest.pop())}
    match = battle(
        units,
        {hex_: rng.choice(("woods", "rough", "town", "water")) for hex_ in rest},
        map_={"cols": 7, "rows": 7, "roads": ["D1 D7"], "rivers": ["D4-E4 D4-E5 C4-C5"]},
        markers={"mines": {mined: "pact"}},
    )
    match.adjust("units.u1.disrupted", rng.random() < 0.2)
    return holding(match)


def outcome(saved, *orders):
    """Where u1 ends and the shot that it takes, or None if any of the orders is refused."""
    match, (*moves, last) = Match.loads(saved), orders
    try:
        for text in moves:
            match.order("pact", text)
        if last.startswith("assault"):
            return ask(match, last).plan.fight
        plan = ask(match, last).plan
    except OrderError:
        return None
    if aimed := plan.shot:
        return aimed.arm.name, aimed.dice, aimed.hit, aimed.save_dice
    return plan.route.path[-1], plan.route.spent


@pytest.mark.rule("W85-7.6")
@pytest.mark.parametrize("seed", range(12))
def test_what_is_refused_as_one_order_is_refused_as_two_and_the_other_way_round(seed):
    rng = Random(seed)
    match = skirmish(rng)
    saved, beside = match.dumps(), match._umpire.ruleset.data.atlas.neighbours
    foes = {unit["hex"]: name for name, unit in board(match)["units"].items() if unit["side"] == "nato"}
    for _ in range(6):
        path = [rng.choice(beside["D4"])]
        while len(path) < 4 or (rng.random() < 0.3 and path[-1] not in foes):
            path.append(rng.choice(beside[path[-1]]))
        # One hex alone means the cheapest way there, so each part names two.
        whole, first, rest = (" ".join(part) for part in (path, path[:2], path[2:]))
        start, target = f"move u1 {first}", rng.choice(("e1", "e2"))
        assert outcome(saved, f"move u1 {whole}") == outcome(saved, start, f"move u1 {rest}")
        assert outcome(saved, f"{start} fire {target}") == outcome(saved, start, f"fire u1 at {target}")
        for hex_ in foes:
            storm = f"{path[2]} {hex_}"
            assert outcome(saved, f"assault u1 {first} {storm}") == outcome(
                saved, start, f"assault u1 {storm}"
            )
