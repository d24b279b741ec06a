"""Rules with several conditions, each of which must hold."""

import pytest

from tests.games.deluxe.positions import (
    ALLIES,
    MISSIONS,
    at,
    board,
    buttons,
    damage,
    first_round,
    loaded,
    money,
    next_turn,
    owner,
    preview,
    said,
    start,
    to_phase,
)
from tests.rigging import editing, refusal, rolling
from whitecell import odds

PARIS = "move 1 tank from Western Germany to France\ndone"


def in_other_moves(units, power="germany", **position):
    match = start(power, units, **position)
    to_phase(match, power, "other moves")
    return match


@pytest.mark.rule("DX-9")
def test_the_train_is_not_taken_by_those_told_to_go_otherwise_or_that_have_moved():
    units = {"Western Germany": "germany: 1 rail station, 4 infantry", "Germany": "germany: 1 tank"}
    match = in_other_moves(units, owners={"Baltic States": "germany"})
    for way in ("land", "sea", "air"):
        assert refusal(match, "germany", f"move 1 infantry from Western Germany to Poland by {way}")
    assert refusal(match, "germany", "move 1 infantry from Western Germany to Poland via Denmark")
    assert refusal(match, "germany", "move 4 infantry from Western Germany to Poland by rail")
    match.order("germany", "move 1 tank from Germany to Western Germany")
    assert refusal(match, "germany", "move 1 tank from Western Germany to Baltic States")
    match.order("germany", "move 2 infantry from Western Germany to Germany by rail")
    assert refusal(match, "germany", "move 2 infantry from Western Germany to Poland")
    assert refusal(match, "germany", "move 1 infantry from Germany to Poland")
    match.order("germany", "move 1 infantry from Western Germany to Poland")


@pytest.mark.rule("DX-9")
def test_the_train_passes_no_enemy_and_no_neutral_and_towing_takes_no_seat_on_it():
    units = {"Poland": "germany: 1 rail station, 3 infantry, 1 mechanized infantry, 1 artillery"}
    match = in_other_moves(units, owners={"Belarus": "germany"})
    assert refusal(match, "germany", "move 1 infantry from Poland to Belarus")
    assert refusal(match, "germany", "move 1 infantry from Poland to Bulgaria")
    assert "1 artillery in tow" in said(
        match, "germany", "move 1 mech, 1 artillery from Poland to Western Germany"
    )
    assert "3 infantry by rail" in said(match, "germany", "move 3 infantry from Poland to Western Germany")


@pytest.mark.rule("DX-20")
def test_only_a_gun_that_has_not_moved_is_towed_and_only_over_land():
    units = {
        "Poland": "germany: 1 mechanized infantry, 1 aa, 1 artillery",
        "Slovakia/Hungary": "germany: 1 mechanized infantry",
    }
    match = in_other_moves(units)
    assert refusal(match, "germany", "move 1 mech, 1 aa from Poland to Western Germany")
    assert refusal(match, "germany", "move 1 mech, 1 artillery from Poland to Western Germany by sea")


@pytest.mark.rule("DX-7")
def test_no_more_leave_the_queue_than_are_in_it_or_can_be_paid_for():
    units = {"Germany": "germany: 1 industrial complex"}
    assert refusal(start(units=units), "germany", "finish 1 carrier, 1 carrier")
    assert refusal(start(units=units, purse=13), "germany", "finish 1 carrier, 1 bomber")
    match = start(units=units, purse=14)
    match.order("germany", "finish 1 carrier, 1 bomber")
    assert money(match, "germany") == 0 and refusal(match, "germany", "finish 1 carrier")


@pytest.mark.rule("DX-6")
def test_what_only_a_large_factory_can_build_chooses_first_and_facilities_take_no_room():
    units = {"Germany": "germany: 1 major factory", "Western Germany": "germany: 1 minor factory"}
    match = start(units=units)
    report = said(match, "germany", "buy 3 infantry, 5 heavy artillery, 1 air base")
    assert "5 heavy artillery, 1 air base in Germany; 3 infantry in Western Germany" in report
    assert refusal(match, "germany", "buy 1 air base in Germany") and refusal(
        match, "germany", "buy 1 infantry"
    )
    match.order("germany", "buy 1 minor factory in Poland")
    assert refusal(match, "germany", "buy 1 minor factory in Poland")


@pytest.mark.rule("DX-5")
def test_an_upgrade_needs_ones_own_factory_below_the_top_and_ten_ipc():
    units = {
        "Germany": "germany: 1 industrial complex",
        "Poland": "germany: 1 minor factory",
        "Northern Italy": "italy: 1 minor factory",
    }
    assert "costs 10" in refusal(start(units=units, purse=9), "germany", "upgrade Poland").reason
    match = start(units=units, purse=10)
    for area in ("Germany", "Northern Italy", "Norway"):
        assert "no minor or major" in refusal(match, "germany", f"upgrade {area}").reason
    match.order("germany", "upgrade Poland")
    match.adjust("areas.Poland.owner", "italy")
    next_turn(match, "germany")
    assert list(at(match, "Poland").values()) == [{"minor factory": 1}]


@pytest.mark.rule("DX-5")
def test_a_captured_factory_keeps_no_more_damage_than_its_new_kind_can_take():
    units = {"Poland": "germany: 1 tank", "Baltic States": "ussr: 1 industrial complex"}
    match = start(units=units, damage={"Baltic States": {"industrial complex": 15}})
    match.order("germany", "move 1 tank from Poland to Baltic States\ndone")
    assert damage(match, "Baltic States") == {"major factory": 10} and money(match, "ussr") == 100


@pytest.mark.rule("DX-B1")
@pytest.mark.parametrize(
    ("capital", "holder", "loot"), [("Moscow", "ussr", 100), ("Szechwan", "china", 0), ("Moscow", "usa", 0)]
)
def test_only_a_powers_own_capital_holds_its_money_and_chinas_holds_none(capital, holder, loot):
    beside = next(area for area in board(start())["areas"][capital]["neighbours"])
    match = start(units={beside: "germany: 1 tank"}, owners={beside: "germany", capital: holder})
    match.order("germany", f"move 1 tank from {beside} to {capital}\ndone")
    assert money(match, "germany") == 100 + loot


@pytest.mark.rule("DX-B3")
def test_a_repair_is_of_ones_own_facility_as_far_as_the_money_goes():
    units = {"Germany": "germany: 1 air base, 1 heavy tank", "Japan": "japan: 1 naval base"}
    harm = {"Germany": {"air base": 5, "heavy tank": 1}, "Japan": {"naval base": 1}}
    match = start(units=units, damage=harm, purse=3)
    for order in ("heavy tank", "naval base", "air base by 4"):
        assert refusal(match, "germany", f"repair {order}")
    assert "for 3 IPC, leaving 2 damage" in said(match, "germany", "repair air base")
    assert "Repair" not in buttons(match, "germany")
    match = start(units=units, damage=harm)
    assert (
        said(match, "germany", "repair air base").endswith("for 5 IPC.")
        and at(match, "Germany")["germany"]["air base"]
    )


@pytest.mark.rule("DX-9")
def test_a_station_mends_no_facility_and_nothing_of_an_allys():
    units = {"Germany": "germany: 1 rail station, 1 air base; italy: 1 heavy tank"}
    match = in_other_moves(units, damage={"Germany": {"air base": 1, "heavy tank": 1}})
    assert "repaired" not in said(match, "germany", "done")


@pytest.mark.rule("DX-8")
def test_a_ship_that_has_docked_stays_and_open_sea_has_no_neutral_port():
    match = in_other_moves({"B-2": "germany: 1 battleship"}, damage={"B-2": {"battleship": 1}})
    match.order("germany", "repair battleship")
    assert refusal(match, "germany", "move 1 battleship from B-2 to B-1")
    match = in_other_moves(
        {"B-2": "germany: 1 battleship"}, damage={"B-2": {"battleship": 1}}, owners={"Sweden": "germany"}
    )
    assert "Repair in a neutral port" not in buttons(match, "germany")


@pytest.mark.rule("DX-8")
@pytest.mark.parametrize(
    ("base", "risen"),
    [
        ("ussr: 1 air base, 1 strategic bomber, 1 air transport, 1 tank", {}),
        ("ussr: 1 air base, 3 war plane, 2 fighter", {"fighter": 2, "war plane": 1}),
        ("ussr: 1 fighter", {}),
    ],
)
def test_the_best_three_that_can_fight_scramble(base, risen):
    match = start(units={"B-2": "germany: 1 destroyer", "B-3": "usa: 1 destroyer", "Novgorod": base})
    match.order("ussr", "standing scrambles always")
    match.order("germany", "move 1 destroyer from B-2 to B-3\ndone")
    assert at(match, "B-3", "ussr") == risen


@pytest.mark.rule("DX-8")
def test_a_power_at_peace_does_not_scramble_and_a_land_battle_draws_none():
    units = {
        "B-2": "germany: 1 destroyer",
        "B-3": "france: 1 destroyer",
        "Novgorod": "ussr: 1 air base, 1 fighter",
    }
    match = start(units=units, peace=True, round=2)
    assert "scrambles" not in said(match, "germany", "move 1 destroyer from B-2 to B-3\ndone")
    match = start(units=units | {"Poland": "germany: 1 tank", "Baltic States": "ussr: 1 tank"})
    assert "Counting" not in preview(match, "germany", "move 1 tank from Poland to Baltic States")
    assert "scrambles" not in said(match, "germany", "move 1 tank from Poland to Baltic States\ndone")


@pytest.mark.rule("DX-8")
def test_a_base_gives_range_only_to_its_own_kind_of_unit():
    match = in_other_moves({"Poland": "germany: 1 air base, 1 naval base, 1 infantry"})
    assert refusal(match, "germany", "move 1 infantry from Poland to Western Germany")


@pytest.mark.rule("DX-24")
def test_only_a_tank_takes_the_empty_land_that_it_passes_and_only_if_nobody_defends_it():
    def passed(kind, garrison):
        units = {"Poland": f"germany: 1 {kind}"} | (
            {"Baltic States": f"ussr: 1 {garrison}"} if garrison else {}
        )
        match = start(units=units)
        match.order("germany", f"move 1 {kind} from Poland to Belarus via Baltic States")
        return owner(match, "Baltic States")

    assert [passed("tank", ""), passed("tank", "air base")] == ["germany", "germany"]
    assert [passed("tank", "infantry"), passed("mechanized infantry", "")] == ["ussr", "ussr"]


@pytest.mark.rule("DX-B5")
def test_troops_stop_in_a_neutral_that_joins_them_and_it_joins_only_for_troops():
    match = in_other_moves({"Romania": "germany: 1 tank, 1 fighter", "Bulgaria": "neutral: 1 infantry"})
    assert refusal(match, "germany", "move 1 fighter from Romania to Bulgaria").rule == "DX-B1"
    match.order("germany", "move 1 tank from Romania to Bulgaria")
    assert at(match, "Bulgaria") == {"germany": {"tank": 1, "infantry": 1}}
    for kind in ("tank", "infantry"):
        assert refusal(match, "germany", f"move 1 {kind} from Bulgaria to Romania")


@pytest.mark.rule("DX-B7")
def test_a_power_that_waits_shuts_its_land_to_allies_and_not_its_own_or_the_sea():
    units = {"Novgorod": "ussr: 1 infantry", "B-3": "ussr: 1 destroyer"}
    match = start("ussr", units, peace=True, round=3)
    match.order("ussr", "move 1 infantry from Novgorod to Belarus\nmove 1 destroyer from B-3 to B-2")
    assert "Declare war" not in buttons(match, "ussr")
    match = start(
        "uk-europe", {"Poland": "uk-europe: 1 tank"}, peace=True, round=3, owners={"Poland": "uk-europe"}
    )
    assert refusal(match, "uk-europe", "move 1 tank from Poland to Baltic States").rule == "DX-B7"
    for other in ("germany", "ussr"):
        assert refusal(match, "uk-europe", f"declare war on {other}")


@pytest.mark.rule("DX-38")
def test_land_that_is_attacked_too_stays_neutral_and_an_heir_that_has_resigned_gets_nothing():
    units = {
        "Western Germany": "germany: 1 tank",
        "Norway": "germany: 1 tank",
        "Sweden": "neutral: 1 tank",
        "Switzerland": "neutral: 1 tank",
    }
    orders = "move 1 tank from Western Germany to Switzerland\nmove 1 tank from Norway to Sweden\ndone"
    match = start(units=units)
    match.order("germany", orders)
    assert [owner(match, area) for area in ("Sweden", "Switzerland", "Spain", "Chile")] == [
        None,
        None,
        "uk-europe",
        None,
    ]
    match = start(units=units)
    match.order("uk-europe", "resign")
    match.order("germany", orders)
    assert not owner(match, "Spain")


@pytest.mark.rule("DX-36")
def test_vichy_forms_once_and_only_when_the_axis_take_paris():
    units = {"Western Germany": "germany: 1 tank", "Syria": "france: 1 infantry"}
    match = start("italy", {"Western Germany": "italy: 1 tank"})
    match.order("china", "resign")
    match.order("italy", PARIS)
    assert owner(match, "Syria") == "vichy"
    match = start(units=units)
    with editing(match) as position:
        position.state.vichy_settled = True
    match.order("germany", PARIS)
    assert owner(match, "Syria") == "france"
    match = start(units=units, owners={"Southern France": "uk-europe", "Switzerland": "germany"})
    match.adjust("areas.Northern Italy.units.germany.tank", 1)
    match.order("germany", f"move 1 tank from Northern Italy to Southern France\n{PARIS}")
    assert owner(match, "Syria") == "vichy"


@pytest.mark.rule("DX-36")
def test_vichy_land_that_is_under_attack_does_not_return_with_paris():
    units = {
        "Western Germany": "ussr: 1 tank",
        "Northern Italy": "ussr: 1 tank",
        "Southern France": "vichy: 1 tank",
    }
    owners = {"France": "germany", "Western Germany": "ussr", "Northern Italy": "ussr"}
    match = start("ussr", units, owners=owners | dict.fromkeys(("Southern France", "Syria"), "vichy"))
    match.order("ussr", f"move 1 tank from Northern Italy to Southern France\n{PARIS}")
    assert [owner(match, area) for area in ("Syria", "Southern France")] == ["france", "vichy"]


@pytest.mark.rule("DX-B8")
def test_the_axis_win_when_all_the_allies_have_resigned():
    match = start()
    match.order("italy", "resign")
    assert refusal(match, "italy", "resign")
    for power in ALLIES:
        assert not match.result
        match.order(power, "resign")
    assert set(match.result.winners) == {"germany", "japan"}


RAID = "raid 1 bomber from Poland to Baltic States"


def raided(target, attackers="1 strategic bomber", **position):
    return start(
        MISSIONS, {"Poland": f"germany: {attackers}", "Baltic States": f"ussr: {target}"}, **position
    )


@pytest.mark.rule("DX-29")
def test_a_fighter_that_is_away_as_an_escort_does_not_intercept_and_nor_does_a_bomber():
    match = raided(
        "1 air base, 1 fighter, 1 strategic bomber, 1 tactical bomber", "1 strategic bomber, 1 naval base"
    )
    match.order("ussr", "raid 1 bomber, 1 fighter from Baltic States to Poland\ndone")
    with loaded():
        report = said(match, "germany", f"{RAID}\ndone")
    assert "Dogfight" not in report and report.count("The bombs do") == 2
    assert "The bombs do 4: the naval base" in report and "The bombs do 3: the air base" in report


@pytest.mark.rule("DX-29")
def test_a_bunker_has_no_guns_and_damage_stops_at_its_most():
    match = raided("1 bunker, 1 air base", "2 strategic bomber")
    with rolling():
        match.order("germany", "raid 2 bomber from Poland to Baltic States at bunker\ndone")
    assert damage(match, "Baltic States") == {"bunker": 3}


@pytest.mark.rule("DX-29")
def test_the_guns_down_the_cheapest_bomber_and_leave_the_escort_alone():
    match = raided("1 air base", "1 strategic bomber, 1 tactical bomber, 1 fighter")
    assert refusal(match, "germany", "raid 1 fighter from Poland to Baltic States")
    match.order(
        "germany",
        "raid 1 bomber, 1 tac from Poland to Baltic States\nraid 1 fighter from Poland to Baltic States",
    )
    assert refusal(match, "germany", RAID)
    with rolling(1, 2):
        match.order("germany", "done")
    assert at(match, "Poland", "germany") == {"strategic bomber": 1, "fighter": 1}
    assert damage(match, "Baltic States") == {"air base": 3}


@pytest.mark.rule("DX-29")
@pytest.mark.parametrize(
    "position", [{"peace": True, "round": 1}, {"damage": {"Baltic States": {"air base": 6}}}]
)
def test_nobody_is_asked_to_raid_a_power_at_peace_or_a_wreck(position):
    assert board(raided("1 air base", **position))["phase"] != MISSIONS


@pytest.mark.rule("DX-29")
def test_a_power_is_asked_to_escort_only_once_an_ally_has_sent_bombers():
    units = {"Poland": "germany: 2 strategic bomber; italy: 1 fighter", "Baltic States": "ussr: 1 air base"}
    match = start(MISSIONS, units)
    assert match.waiting() == ("germany",)
    match.order("germany", RAID)
    assert set(match.waiting()) == {"germany", "italy"}
    match.order("italy", "done")
    match.order("germany", RAID)
    assert match.waiting() == ("germany",)


@pytest.mark.rule("DX-34")
@pytest.mark.parametrize(
    ("power", "kind", "harm"),
    [("usa", "strategic bomber", 6), ("usa", "tactical bomber", 2), ("ussr", "strategic bomber", 3)],
)
def test_only_us_strategic_bombers_become_heavy(power, kind, harm):
    match = start(MISSIONS, {"Baltic States": f"{power}: 1 {kind}", "Poland": "germany: 1 air base"})
    with editing(match) as position:
        position.state.advantages = ["Super Fortress Bombers", "Essex Class Carriers"]
    with loaded():
        match.order(power, f"raid 1 {kind} from Baltic States to Poland\ndone")
    assert damage(match, "Poland") == {"air base": harm}


@pytest.mark.rule("DX-34")
@pytest.mark.parametrize(
    ("area", "origin", "hit"), [("Novgorod", "Belarus", 3), ("Baltic States", "Belarus", 2)]
)
def test_an_advantage_counts_only_in_its_places_and_for_its_kind(area, origin, hit):
    units = {origin: "germany: 1 infantry", area: "ussr: 1 infantry, 1 artillery; usa: 1 mechanized infantry"}
    match = start(units=units, owners={origin: "germany"})
    with editing(match) as position:
        position.state.advantages = ["Defending the Motherland", "Russian Rocket Launchers"]
    with loaded():
        report = said(match, "germany", f"move 1 infantry from {origin} to {area}\nfight {area}")
    assert f"USA: infantry ≤{hit} " in report and "artillery ≤2" in report


@pytest.mark.rule("DX-30")
@pytest.mark.parametrize(
    ("zone", "ships", "owners", "paid"),
    [
        ("A-10", "germany: 1 submarine", {}, 6),
        ("A-10", "germany: 1 transport, 1 fighter", {}, 0),
        ("A-10", "usa: 1 submarine", {}, 0),
        ("A-10", "germany: 1 submarine", {"New Brunswick/Nova Scotia": "germany"}, 0),
    ],
)
def test_an_open_convoy_zone_needs_an_axis_warship_and_both_ends(zone, ships, owners, paid):
    assert money(start(MISSIONS, {zone: ships}, owners=owners), "uk-europe") == 100 - paid


@pytest.mark.rule("DX-31")
@pytest.mark.parametrize(
    ("area", "holder"),
    [("Malta", "germany"), ("France", "uk-europe"), ("Poland", "germany"), ("Sweden", "germany")],
)
def test_partisans_rise_only_on_the_mainland_in_allied_land_that_the_axis_hold(area, holder):
    assert board(start(MISSIONS, {area: f"{holder}: 1 air base"}, owners={area: holder}))["phase"] != MISSIONS


@pytest.mark.rule("DX-31")
def test_the_allies_share_three_tokens_a_round_and_raid_each_land_once():
    units = dict.fromkeys(("France", "Belarus"), "germany: 1 air base, 1 naval base")
    match = start(MISSIONS, units, owners=dict.fromkeys(units, "germany"))
    with rolling(2, 4, 4):
        match.order("france", "partisans in France at 2 air base")
    assert match.waiting() == ("ussr",) and refusal(match, "ussr", "partisans in Belarus at 2 air base")
    with rolling(2, 3):
        match.order("ussr", "partisans in Belarus at 1 air base")
    assert damage(match, "Belarus") == {"air base": 6} and not damage(match, "France")


@pytest.mark.rule("DX-32")
def test_kamikaze_hit_the_damaged_ship_first_and_a_carrier_hit_sheds_an_aircraft():
    match = start(
        MISSIONS, {"P-6": "usa: 2 battleship, 1 submarine, 1 transport"}, damage={"P-6": {"battleship": 1}}
    )
    for kind in ("submarine", "transport"):
        assert refusal(match, "japan", f"kamikaze in P-6 at 1 {kind}")
    with rolling(3):
        assert "is sunk" in said(match, "japan", "kamikaze in P-6 at 1 battleship")
    match = start(MISSIONS, {"P-6": "usa: 1 carrier, 2 war plane"})
    with rolling(3):
        assert "is damaged" in said(match, "japan", "kamikaze in P-6 at 1 carrier")
    assert at(match, "P-6", "usa") == {"carrier": 1, "war plane": 1}


@pytest.mark.rule("DX-33")
def test_only_ones_own_empty_transports_at_the_right_base_go_and_only_to_an_ally_in_the_game():
    units = {
        "Germany": "germany: 1 naval base, 1 air transport, 1 infantry",
        "B-2": "germany: 2 transport, 1 destroyer; italy: 1 transport",
    }
    match = in_other_moves(units)
    match.order("germany", "move 1 infantry from Germany to B-2")
    match.order("japan", "resign")
    for order in (
        "1 air transport in Germany to italy",
        "2 transport in B-2 to italy",
        "1 destroyer in B-2 to italy",
        "1 transport in B-2 to ussr",
        "1 transport in B-2 to japan",
    ):
        assert refusal(match, "germany", f"hand over {order}")
    match.order("italy", "hand over 1 transport in B-2 to germany")
    match.order("germany", "hand over 1 transport in B-2 to italy")
    assert refusal(
        start("usa", {"Midway": "usa: 1 air base, 1 air transport"}),
        "usa",
        "hand over 1 air transport in Midway to china",
    )


@pytest.mark.rule("DX-26")
def test_partners_pin_nobody_and_rivals_pin_the_units_that_they_attack():
    units = {"Siam": "italy: 1 tank", "Yunnan": "china: 1 infantry", "Szechwan": "china: 1 infantry"}
    beside = next(area for area in board(start())["areas"]["Yunnan"]["neighbours"] if area != "Szechwan")
    match = start(
        "italy",
        {beside: "italy: 1 tank", "Yunnan": units["Yunnan"], "Szechwan": units["Szechwan"]},
        owners={beside: "italy"},
    )
    match.order("italy", f"move 1 tank from {beside} to Yunnan")
    assert refusal(match, "china", "move 1 infantry from Yunnan to Szechwan")
    assert refusal(match, "china", "move 1 infantry from Szechwan to Yunnan").rule == "DX-26"


@pytest.mark.rule("DX-26")
def test_a_partners_ship_that_only_lies_in_the_zone_takes_no_part_in_the_attack():
    units = {"B-3": "ussr: 1 destroyer", "B-2": "germany: 1 destroyer; usa: 1 battleship"}
    match = start("ussr", units)
    with loaded():
        report = said(match, "ussr", "move 1 destroyer from B-3 to B-2\nfight B-2")
    assert "USSR attacks with 1 destroyer. Germany has" in report and "battleship" not in report


@pytest.mark.rule("DX-26")
def test_a_joint_battle_can_be_fought_while_the_partner_is_still_moving():
    match = start("ussr", {"Baltic States": "ussr: 1 tank; usa: 1 tank", "Poland": "germany: 1 infantry"})
    match.order("usa", "move 1 tank from Baltic States to Poland")
    with loaded(tank=1):
        match.order("ussr", "move 1 tank from Baltic States to Poland\nfight Poland")
    assert board(match)["turns"] == {"ussr": "other moves", "usa": "combat moves"}
    assert refusal(match, "usa", "move 1 tank from Poland to Baltic States")


@pytest.mark.rule("DX-17")
def test_a_strategic_bomber_defends_only_against_troops():
    _, report = first_round("1 tactical bomber", "1 strategic bomber, 1 fighter")
    assert "strategic bomber" not in report.partition("General combat")[2]


@pytest.mark.rule("DX-16")
@pytest.mark.parametrize(("aircraft", "guns", "dice"), [(2, 1, 2), (4, 1, 3), (7, 2, 6)])
def test_the_aa_fires_three_a_gun_and_no_more_than_one_at_each_aircraft(aircraft, guns, dice):
    _, report = first_round(f"{aircraft} fighter", f"{guns} aa, 1 infantry")
    assert f"aa ≤1 [{' '.join('6' * dice)}]" in report and report.count("aa ≤") == 1


@pytest.mark.rule("DX-16")
def test_allied_guns_share_the_aircraft_between_them():
    match = start(
        units={"Poland": "germany: 4 fighter", "Baltic States": "ussr: 1 aa, 1 infantry; usa: 1 aa"}
    )
    with loaded():
        report = said(match, "germany", "move 4 fighter from Poland to Baltic States\nfight Baltic States")
    assert "aa ≤1 [6 6 6], aa ≤1 [6]," in report


@pytest.mark.rule("DX-25")
def test_ships_bombard_in_the_first_round_only_and_never_for_the_defence():
    units = {
        "Poland": "germany: 1 elite infantry",
        "B-2": "germany: 1 transport, 1 cruiser",
        "Sweden": "neutral: 1 infantry",
    }
    match = start(units=units)
    with loaded(elite_infantry=[6, 1]):
        report = said(match, "germany", "move 1 elite from Poland to Sweden by sea\nfight Sweden")
    assert report.count("bombarding") == 1 and "Round 2." in report


@pytest.mark.rule("DX-22")
def test_the_odds_count_an_air_transport_that_comes_through_as_saved():
    units = {"Poland": "germany: 1 air transport, 1 elite infantry", "Baltic States": "ussr: 1 infantry"}
    text = preview(
        start(units=units), "germany", "move 1 air transport, 1 elite from Poland to Baltic States"
    )
    assert "attacker 2.4 IPC" in text and "takes the land 40%" in text


@pytest.mark.rule("DX-19")
def test_the_odds_count_defenders_that_escape_as_saved():
    # The transport needs a 1 before each shot, and the destroyer a 2 or less.
    sunk = (5 / 6 * 1 / 3) / (1 - 5 / 6 * 2 / 3)
    assert odds("1 destroyer", "1 transport", game="deluxe").defender_loss == pytest.approx(6 * sunk)


@pytest.mark.rule("DX-35")
def test_the_bomb_reaches_eight_areas_falls_only_on_enemies_and_flies_once_a_round():
    match = start("usa", {"Japan": "japan: 1 tank"})
    with editing(match) as position:
        position.state.bomb = "Western United States"
    match.order("usa", "done")
    for area in ("Mexico", "Sweden", "Ethiopia"):
        assert refusal(match, "usa", f"drop bomb on {area}")
    match.order("usa", "done")
    assert refusal(match, "usa", "fly bomb to Western United States")
    match.adjust("areas.Alaska.owner", "japan")
    match.adjust("areas.Yukon Territory.owner", "usa")
    assert refusal(match, "usa", "fly bomb to Alaska") and refusal(
        match, "usa", "fly bomb to Yukon Territory"
    )
    match.order("usa", "fly bomb to Mexico")
    assert "Move the atom bomb" not in buttons(match, "usa")
