"""What menus offer and previews promise is what the rules allow."""

import pytest

from tests.games.waw85.positions import (
    CARRIER,
    CHOPPER,
    FOOT,
    GUN,
    TANK,
    TRUCK,
    ask,
    battle,
    blue,
    menu,
    preview,
    red,
)
from tests.games.waw85.test_fire import ATGM, SURE, duel
from tests.games.waw85.test_movement import RIVER, SAPPER, march
from tests.games.waw85.test_scenarios import defence
from tests.games.waw85.test_support import FLAK, front, hidden_gun, jump, raid
from tests.rigging import refusal


@pytest.mark.rule("W85-10.4")
def test_targets_are_listed_likeliest_first_and_a_weapon_only_where_there_is_a_choice():
    more = {"e2": blue(TRUCK, "B6"), "e3": blue(TANK, "N20"), "k1": red(TRUCK, "C1"), "t2": red(TANK, "A1")}
    match = duel(SURE, more=more)
    assert menu(match, "fire") == ["t1", "t2"] and menu(match, "fire", unit="t1") == ["e2", "e1"]
    assert [menu(match, "fire", unit="t1", target=name) for name in ("e1", "e2")] == [[], ["ap", "he"]]
    assert menu(match, "fire", unit="t1", target="e1", weapon=None) == ["volley"]


@pytest.mark.rule("W85-10.5")
def test_unnamed_the_best_weapon_at_hand_fires_and_of_two_equals_not_the_missile():
    rifles = duel({**FOOT, "ap": [6, 1, 6]}, weapons={"w1": {"type": "at4", "formation": "red"}})
    twin = duel({**TRUCK, "ap": [8, 3, 4, "green"], "he": [8, 3, 4]}, TRUCK)
    assert [ask(each, "fire t1 at e1").plan.shot.arm.name for each in (rifles, twin)] == ["ap", "he"]
    assert menu(rifles, "equip") == ["w1"]


@pytest.mark.rule("W85-10.5")
def test_a_unit_carries_one_weapon_of_its_formation_and_a_type_may_be_named():
    weapons = {name: {"type": "at8", "formation": "red"} for name in ("w1", "w2")}
    weapons["w3"] = {"type": "at4", "formation": "green"}
    more = {"t2": red({"type": "t80"}, "A1"), "i1": red(FOOT, "B1"), "i2": red(FOOT, "B1", formation="green")}
    match = duel(more=more, weapons=weapons, formations={"green": {"side": "pact"}})
    match.order("pact", "equip w1 to t2\nequip w3 to i2")
    assert {refusal(match, "pact", f"equip w2 to {name}").rule for name in ("t1", "t2")} == {"W85-10.5"}


@pytest.mark.rule("W85-10.4")
def test_a_shots_preview_names_only_what_applies():
    plain = preview(duel(SURE, FOOT), "fire t1 at e1")
    assert plain.splitlines() == [
        "t1 at e1 in A7, range 6.",
        "Dice 3: HE 3.",
        "Hit on 1+: HE 1.",
        "No saves.",
        "No effect 0%, disrupted 0%, reduced 0%, eliminated 100%.",
    ]
    target = {**TANK, "abilities": ["composite"], "status": ["disrupted", "reduced"]}
    keys = {"markers": {"positions": ["A7"]}, "options": {"night": True}, "pact": {"morale": 7}}
    text = preview(duel({**ATGM, "hq": 1}, target, **keys), "fire t1 at e1")
    for part in ("HQ +1", "Composite", "improved position", "in the dark: 27.8%", "Saves 3 on 4+"):
        assert part in text
    assert "disrupted" not in text and "reduced" not in text
    assert "Composite" not in preview(duel(TANK, target), "fire t1 at e1") + preview(
        duel(ATGM), "fire t1 at e1"
    )


@pytest.mark.rule("W85-10.4")
def test_the_chances_of_a_shot_are_exact():
    match = duel({**TANK, "ap": [8, 3, 4]}, {**TANK, "armor": [1, 4]}, markers={"positions": ["A7"]})
    assert "No effect 68.8%, disrupted 25%, reduced 6.2%, eliminated 0%" in preview(match, "fire t1 at e1")


@pytest.mark.rule("W85-9.0")
def test_a_move_offers_each_hex_that_the_whole_stack_reaches():
    match = march({**TANK, "mp": 2}, more={"i1": red(FOOT, "A1", mp=1), "t2": red(TANK, "F9")})
    assert menu(match, "move") == ["t1", "i1", "t2", "t1,i1"]
    assert menu(match, "move", units=["t1", "i1"]) == ["A2", "B1"]
    assert menu(match, "move", units=["t1"]) == ["A2", "A3", "B1", "B2", "C1", "C2"]
    assert refusal(match, "pact", "move t1 A9").nearest == "move t1 A3"
    assert "already" in refusal(match, "pact", "move t1 A1").reason


@pytest.mark.rule("W85-11.0")
def test_a_shot_on_arrival_is_offered_only_where_it_is_legal():
    duck = {**TANK, "abilities": ["amphibious"], "ap": [8, 4, 4, "orange"]}
    more = {"e1": blue(TRUCK, "B9"), "b1": red(CARRIER, "A6"), "i1": red(FOOT, on="b1")}
    match = march(duck, "B5", more, map_=RIVER)
    targets = [menu(match, "move", units=["t1"], path=[hex_]) for hex_ in ("B6", "C5", "B19")]
    assert targets == [["e1"], [], []]
    match.order("pact", "standing all opfire hold\nunload i1")
    assert not menu(match, "move", units=["b1"], path=["A7"])
    assert refusal(match, "pact", "move b1 A7 fire e1").rule == "W85-7.6"


@pytest.mark.rule("W85-10.11")
def test_a_moves_preview_gives_the_mines_the_firers_and_the_chance_of_arriving():
    more = {"e1": blue(TANK, "A11", ap=[4, 1, 3]), "e2": blue(TANK, "A11", ap=[4, 1, 3])}
    match = march({**TANK, "armor": [0, 6], "mp": 12}, more=more, markers={"mines": {"A2": "nato"}})
    assert preview(match, "move t1 B1").splitlines() == [
        "To B1 for 1 MP.",
        "No enemy has a direct shot along the way.",
    ]
    text = preview(match, "move t1 A2 A3 A4 fire e1")
    for part in (
        "To A4 by A2 A3 for 5 MP",
        "Mines in A2",
        "A3: e1 50%, e2 50%; A4",
        "unhurt 25% of the time",
    ):
        assert part in text
    assert "unhurt" not in preview(match, "move t1 B1 fire e1")
    assert "A8: e1 66.7%, e2 66.7%; and 2 more hexes" in preview(match, "move t1 A2 A3 A4 A5 A6 A7 A8 A9 A10")


@pytest.mark.rule("W85-13.0")
def test_an_assaults_preview_counts_the_fire_on_the_way():
    match = battle(
        {"t1": red(TANK, "A1", armor=[0, 6]), "e1": blue(TRUCK, "A3"), "e2": blue(TANK, "A9", ap=[8, 1, 4])}
    )
    text = preview(match, "assault t1 A3")
    assert "A2: e2 50%" in text and "You take A3 37.5% of the time" in text and "75% if you arrive" in text


@pytest.mark.rule("W85-9.8.1")
def test_a_meeting_is_where_the_rider_stands_unless_another_hex_is_named():
    units = {"b1": red(CARRIER, "A1"), "i1": red(FOOT, "A4"), "i2": red(FOOT, "F9"), "t1": red(TANK, "B3")}
    match = battle({**units, "e1": blue(TRUCK, "N20")})
    assert menu(match, "load") == ["i1"] and menu(match, "load", unit="i1", transport="b1") == ["A3"]
    assert refusal(match, "pact", "load i1 on b1 at A5").rule == refusal(match, "pact", "load i1 on t1").rule
    assert ask(match, "load i1 on b1 at A3").plan[2:] == (["A3"], ["A2", "A3"])


@pytest.mark.rule("W85-9.8.2")
def test_a_rider_unloads_only_into_dry_ground_with_room_on_its_own_bank():
    units = {"b1": red(CARRIER, "B5", abilities=["transport", "amphibious"]), "e1": blue(TRUCK, "N20")}
    units |= {
        "i1": red(FOOT, on="b1", abilities=["amphibious"]),
        "t1": red(TANK, "A5"),
        "t2": red(TANK, "A5"),
    }
    match = battle({**units, "t3": red(TANK, "A6")}, {"B5": "water"}, map_=RIVER, markers={"fires": ["B4"]})
    assert menu(match, "unload") == ["i1"] and menu(match, "unload", unit="i1") == ["A6", "B6"]


@pytest.mark.rule("W85-9.7")
@pytest.mark.parametrize(
    ("hex_", "more", "modes"),
    [
        ("A1", {}, "flying noe hovering landed"),
        (None, {}, "flying noe"),
        ("A1", {"e1": blue(FOOT, "A1")}, "flying hovering"),
        ("A2", {"e1": blue(FOOT, "A2")}, "flying noe hovering"),
        ("A1", {"t2": red(TANK, "A1")}, "flying noe hovering landed"),
        ("A1", {"t2": red(TANK, "A1"), "t3": red(TANK, "A1")}, "flying hovering"),
    ],
)
def test_a_helicopter_comes_down_only_where_there_is_room_and_no_enemy(hex_, more, modes):
    match = march(CHOPPER, hex_, more, terrain={"A2": "woods"})
    assert menu(match, "mode") == ["t1"] and menu(match, "mode", unit="t1") == modes.split()


@pytest.mark.rule("W85-14.3")
def test_a_strike_offers_what_is_left_the_hexes_in_sight_and_each_spotter():
    match = front(
        more={"r1": red(TRUCK, "D1", abilities=["recon"]), "i2": red(FOOT, "E1")}, terrain={"C11": "woods"}
    )
    match.adjust("strikes.pact.mlrs", 0)
    assert menu(match, "strike") == ["he", "smoke", "adm", "dpicm", "chemical"]
    hexes = menu(match, "strike", munition="he")
    assert hexes[0] == "C9" and "C11" in hexes and "C13" not in hexes
    assert menu(match, "strike", munition="he", hexes=["C9"], only=None) == ["o1", "r1"]
    assert not menu(front(), "strike", munition="he", hexes=["C9"], only=None)
    assert [menu(match, "strike", munition=each, hexes=["C9"]) for each in ("he", "adm")] == [[], ["only"]]
    for text in ("mlrs C9", "he C9 C10", "smoke C9 C9", "smoke C6 C7 C8 C9", "he C9 by i2"):
        refusal(match, "pact", f"strike {text}")
    match.order("pact", "move i2 E2")
    assert not menu(match, "strike")


@pytest.mark.rule("W85-14.4")
def test_a_gun_offers_the_hexes_in_its_range_and_its_preview_gives_each_check():
    match = hidden_gun(
        {**GUN, "he": [5, 3, 4], "hq": 0}, {"mp": 3}, pact={"morale": 7}, options={"night": True}
    )
    hexes = menu(match, "shell", unit="g1")
    assert [hex_ for hex_ in sorted(hexes) if hex_.startswith("C")] == ["C10", "C11", "C8", "C9"]
    assert [menu(match, "shell", unit="g1", hexes=["C9"], smoke=each) for each in (None, "smoke")] == [
        [],
        ["only"],
    ]
    text = preview(match, "shell g1 C9")
    for part in ("spotted by o1", "check: 58.3%", "dark: 16.7%", "Hit on 5+: HE 4, night +1"):
        assert part in text
    assert "Your own" not in text and "Your own o1" in preview(match, "shell g1 F9")


@pytest.mark.rule("W85-14.8")
def test_a_lone_hex_of_smoke_is_widened_across_the_line_of_sight_and_clear_of_friends():
    hexes = ask(front(more={"i2": red(FOOT, "B8")}), "strike smoke C9").plan.hexes
    assert hexes[:2] == ["C9", "D8"] and len(hexes) == 3 and "B8" not in hexes
    assert "Dice" not in preview(front(), "strike smoke C9")


@pytest.mark.rule("W85-4.2")
def test_an_air_strikes_preview_counts_the_flak():
    match = raid({"f1": blue(FLAK, "C14", he=[8, 1, 4, "blue"]), "e2": blue(CHOPPER, "N20", he=[1, 1, 6])})
    match.adjust("units.e1.done", "yes")
    assert menu(match, "air") == ["C9", "C14"] and refusal(match, "pact", "air N20").rule == "W85-4.3"
    assert "first: f1. It gets through 58.3% of the time" in preview(match, "air C9")
    match.adjust("units.f1.done", "yes")
    assert "Nothing can fire" in preview(match, "air C9")


@pytest.mark.rule("W85-16.3")
def test_engineers_are_offered_only_the_work_beside_them():
    more = {"m1": red({"type": "mtu"}, "B7"), "m2": red({"type": "mtu"}, "A9"), "s2": red(SAPPER, "A12")}
    mines = dict.fromkeys(("A5", "C5", "A1"), "nato")
    match = march(SAPPER, "B5", more, map_={**RIVER, "bridges": ["B7-C7"]}, markers={"mines": mines})
    assert (menu(match, "breach"), menu(match, "breach", unit="t1")) == (["t1"], ["A5"])
    assert (menu(match, "bridge"), menu(match, "bridge", unit="m1")) == (["m1"], ["C8"])
    assert not menu(match, "clear") and not menu(match, "lift")
    for text in ("breach t1 A1", "breach t1 B4", "bridge m1 C7"):
        assert refusal(match, "pact", text).rule == "W85-16.3"


@pytest.mark.rule("W85-16.7")
def test_each_parachutist_takes_a_hex_of_its_own_and_the_rest_land_near_the_first():
    match = jump({"p2": red(FOOT, abilities=["parachute"]), "i1": red(FOOT)})
    assert ask(match, "drop G7").plan.keys() == {"p1", "p2"}
    assert ask(match, "drop G7").plan["p2"] in ("G8", "F7", "H7")
    for text in ("G10 G10", "G10 G11 G12", "G6"):
        assert refusal(match, "pact", f"drop {text}").rule == "W85-16.7"


@pytest.mark.rule("W85-17.7")
def test_the_set_up_offers_the_dry_hexes_of_the_zone_that_have_room():
    match = defence()
    match.order("nato", "place e3 A1")
    hexes = menu(match, "place", "nato", unit="e2")
    assert len(hexes) == 4 * 20 - 2 and not {"A1", "B3"} & set(hexes)
    assert menu(match, "stow", "nato") == menu(match, "mount", "nato") == []
    assert (menu(match, "equip", "nato"), menu(match, "leader", "nato")) == (["w1"], ["Reyes"])
    assert {"B2", "D4"} & set(menu(match, "mine", "nato", marker="C1")) == set()
    assert {"B2", "D4", "C1"} <= set(menu(match, "lay", "nato", marker="C1"))


@pytest.mark.rule("W85-10.2")
def test_a_survey_says_what_a_unit_sees_and_who_can_fire_on_it():
    more = {"e1": blue(TANK, "A9"), "e2": blue(TANK, "B9", status=["done"]), "e3": blue(TANK, "F1")}
    match = march(
        {**TRUCK, "mp": 1},
        more=more,
        terrain={"E1": "woods", "E2": "woods", "N19": "woods", "M19": "woods", "M20": "woods"},
    )
    text = match.ask("pact", "survey t1")
    assert "A full move reaches 2 hexes. It sees e1 and e2. Ready to fire on it: e1." in text


@pytest.mark.rule("W85-16.6")
@pytest.mark.parametrize(("morale", "chance"), [(2, "2.8%"), (9, "83.3%"), (12, "100%")])
def test_the_chance_of_finding_a_target_is_that_of_two_dice(morale, chance):
    match = duel({**TANK, "hq": 0}, at="A2", pact={"morale": morale}, options={"night": True})
    assert f"in the dark: {chance}" in preview(match, "fire t1 at e1")


@pytest.mark.rule("W85-10.8")
def test_a_unit_that_has_nowhere_to_go_is_not_offered_a_move():
    match = march(more={"t2": red(TANK, "A5"), "e9": blue(TANK, "A2")})
    assert menu(match, "move") == ["t1", "t2"]
    match.adjust("units.t1.disrupted", "yes")
    assert menu(match, "move") == ["t2"]
    assert refusal(match, "pact", "move t1 B1").rule == "W85-10.8"
