"""Rare meetings of two rules."""

import pytest

from tests.games.deluxe.positions import (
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
from tests.rigging import editing, log_text, refusal, rolling
from whitecell import odds
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game
from whitecell.kits.areas.odds.calculator import named_combat
from whitecell.kits.areas.odds.solver import UNHURRIED_TRIALS, odds_of, simulate


def cited(match, words):
    return [line["rule"] for line in match.view(None)["log"] if words in line["text"]]


@pytest.mark.rule("DX-26")
def test_germany_fights_its_own_sea_battle_and_not_the_one_that_japan_has_there():
    match = start(units={"B-3": "germany: 1 destroyer; japan: 1 destroyer; ussr: 2 transport"})
    match.order("japan", "done\ndone")
    with loaded():
        match.order("germany", "done\ndone\nfight B-3")
    assert "Japan attacks" not in log_text(match) and "Germany attacks with 1 destroyer." in log_text(match)


@pytest.mark.rule("DX-26")
def test_a_ship_may_leave_a_zone_that_its_partner_is_about_to_attack():
    match = start("ussr", {"B-3": "ussr: 1 destroyer", "B-2": "germany: 1 destroyer; usa: 1 destroyer"})
    match.order("ussr", "move 1 destroyer from B-3 to B-2")
    match.order("usa", "move 1 destroyer from B-2 to B-1")
    assert at(match, "B-1") == {"usa": {"destroyer": 1}}


@pytest.mark.rule("DX-26")
def test_nothing_leaves_a_battle_in_progress_and_no_transport_is_fetched_from_it():
    units = {
        "B-1": "germany: 1 destroyer",
        "B-2": "ussr: 1 destroyer; japan: 1 transport",
        "Poland": "japan: 1 elite infantry",
    }
    match = start(units=units)
    with loaded():
        match.order("germany", "move 1 destroyer from B-1 to B-2\nfight B-2")
    assert refusal(match, "japan", "move 1 transport from B-2 to B-3")
    assert refusal(match, "japan", "move 1 elite from Poland to Novgorod")


@pytest.mark.rule("DX-26")
def test_a_joint_battle_takes_along_the_sea_battle_of_the_partners_landing():
    units = {
        "Baltic States": "ussr: 1 tank",
        "Novgorod": "usa: 1 elite infantry",
        "B-3": "usa: 1 transport, 1 battleship",
    }
    match = start("ussr", units | {"Poland": "germany: 1 infantry", "B-2": "germany: 1 transport"})
    match.order("germany", "standing escapes never")
    match.order("usa", "move 1 battleship from B-3 to B-2\nmove 1 elite from Novgorod to Poland\ndone")
    with loaded(tank=1):
        report = said(match, "ussr", "move 1 tank from Baltic States to Poland\nfight Poland")
    assert report.index("Battle of B-2") < report.index("USA attacks with 1 elite infantry")
    assert set(board(match)["turns"].values()) == {"other moves"}


@pytest.mark.rule("DX-27")
def test_a_power_that_resigns_with_aircraft_far_from_land_still_ends_its_turn():
    match = start(units={"Poland": "germany: 1 fighter", "B-3": "ussr: 1 transport"})
    match.order("germany", "move 1 fighter from Poland to B-3")
    with editing(match) as position:
        position.state.units["B-3"][-1].moved = 4
    with loaded(fighter=1):
        match.order("germany", "resign")
    assert match.waiting() == ("japan",) and not at(match, "B-3")


@pytest.mark.rule("DX-16")
def test_aircraft_that_can_meet_only_in_the_dogfight_part_after_it():
    _, report = first_round("1 strategic bomber", "1 strategic bomber")
    assert "Dogfight" in report and "Neither side can hit the other" in report
    result = odds("1 bomber", "1 bomber", game="deluxe")
    assert result.trials == 0 and result.stalemate == pytest.approx(4 / 6 * (5 / 6) ** 2)


@pytest.mark.rule("DX-19")
def test_the_odds_know_that_a_submarine_which_fails_its_roll_is_then_submerged():
    match = start(units={"B-2": "germany: 1 destroyer, 1 dreadnought", "B-3": "ussr: 1 submarine"})
    with loaded():
        match.order("germany", "move 1 destroyer, 1 dreadnought from B-2 to B-3\nfight B-3")
    combat = match._umpire.view("germany").state.combat.copy()
    combat.escapes, combat.sides[0][:] = "always", combat.sides[0][::-1]
    fought = simulate(combat, 1000)
    for reckoned in (odds_of(combat), odds_of(combat, UNHURRIED_TRIALS - 1)):
        assert reckoned.defender_loss == pytest.approx(fought.defender_loss, abs=0.5)


@pytest.mark.rule("DX-28")
@pytest.mark.parametrize(
    ("attack", "defence"),
    [
        ("1 bomber, 1 fighter", "2 infantry, 1 aa"),
        ("1 tactical bomber, 1 heavy tank", "1 heavy artillery, 1 war plane"),
        ("1 submarine, 1 fighter", "4 transport, 1 submarine"),
        ("1 bomber, 1 transport", "1 carrier, 1 submarine"),
        ("1 tank, 1 cruiser", "1 bomber, 1 infantry"),
    ],
)
def test_the_expected_losses_agree_with_the_battle_code(attack, defence):

    combat = named_combat(build_ruleset(find_game("deluxe")), attack, defence)[0]
    fought, exact, sampled = simulate(combat, 600), odds_of(combat), odds_of(combat, UNHURRIED_TRIALS - 1)
    assert not exact.trials and sampled.trials
    for reckoned in (exact, sampled):
        assert reckoned.attacker_loss == pytest.approx(fought.attacker_loss, abs=1)
        assert reckoned.defender_loss == pytest.approx(fought.defender_loss, abs=1)
        assert sum(reckoned.defender_survivors) == pytest.approx(1, abs=1e-9)


@pytest.mark.rule("DX-6")
def test_place_all_leaves_the_other_powers_purchases_and_what_is_placed_already():
    match = start(
        units={
            "Germany": "germany: 1 industrial complex",
            "Japan": "japan: 1 industrial complex",
            "Poland": "germany: 1 minor factory",
        }
    )
    match.order("japan", "buy 1 tank")
    match.order("germany", "buy 2 tank in Germany\nbuy 1 tank in Poland")
    to_phase(match, "germany", "place")
    match.order("germany", "place 1 tank in Poland\nplace 1 tank in Germany")
    assert match.view("germany")["prompt"]["text"] == "Place 1 tank. You assigned 1 tank in Germany."
    assert "You assigned 1 tank in Germany" in refusal(match, "germany", "place 1 tank in Poland").reason


@pytest.mark.rule("DX-9")
def test_each_repair_cites_its_own_rule():
    units = {
        "Germany": "germany: 1 rail station, 1 naval base, 1 heavy tank, 1 bunker",
        "B-2": "germany: 1 battleship",
    }
    match = start(units=units, damage={"Germany": {"heavy tank": 1, "bunker": 2}, "B-2": {"battleship": 1}})
    match.order("germany", "repair bunker by 1\ndone\ndone\ndone")
    assert cited(match, "repairs the bunker") == ["DX-B3"] and money(match, "germany") > 100
    assert cited(match, "at the rail station") == ["DX-9"] and cited(match, "at the naval base") == ["DX-8"]


@pytest.mark.rule("DX-8")
def test_a_base_that_is_mended_gives_range_at_once_and_only_to_those_that_start_there():
    def flight(match):
        return refusal(match, "germany", "move 1 war plane from Poland to Poland via Western Germany")

    match = start(
        units={"Poland": "germany: 1 air base, 1 war plane", "Germany": "germany: 1 war plane"},
        damage={"Poland": {"air base": 1}},
    )
    assert flight(match)
    match.order("germany", "repair air base\nmove 1 war plane from Poland to Poland via Western Germany")
    match.order("germany", "move 1 war plane from Germany to Poland")
    match.adjust("money.germany", 50)
    assert refusal(match, "germany", "move 1 war plane from Poland to Denmark via Germany, Western Germany")


@pytest.mark.rule("DX-9")
def test_an_inland_station_says_why_it_cannot_and_other_land_how_far_it_is():
    match = start(
        units={
            "Greater Southern Germany": "germany: 1 rail station, 4 infantry",
            "Slovakia/Hungary": "germany: 1 infantry",
        }
    )
    to_phase(match, "germany", "other moves")
    assert (
        refusal(match, "germany", "move 4 infantry from Greater Southern Germany to Denmark").rule == "DX-9"
    )
    assert refusal(match, "germany", "move 1 infantry from Slovakia to Denmark").rule == "DX-2"


@pytest.mark.rule("DX-36")
@pytest.mark.parametrize(("left", "told"), [({"Syria": "vichy"}, True), ({}, False)])
def test_the_return_of_vichy_is_told_only_if_there_is_something_to_return(left, told):
    match = start(
        "ussr",
        {"Western Germany": "ussr: 1 tank"},
        owners={"France": "germany", "Western Germany": "ussr"} | left,
    )
    assert (
        "returns to France" in said(match, "ussr", "move 1 tank from Western Germany to France\ndone")
    ) == told


@pytest.mark.rule("DX-36")
def test_vichy_forms_in_a_block_of_one_power():
    match = start(units={"Western Germany": "germany: 1 tank"})
    with editing(match) as position:
        position.state.nations["japan"].out = True

    next_turn(match, "germany")
    match.order("germany", "move 1 tank from Western Germany to France\ndone")
    assert owner(match, "Syria") == "vichy"


@pytest.mark.rule("DX-11")
def test_a_captured_bunker_is_restored_whole_for_its_price_or_not_at_all():
    def captor(purse):
        match = start(units={"Germany": "germany: 1 bunker"}, damage={"Germany": {"bunker": 3}}, purse=purse)
        with editing(match) as position:
            position.state.units["Germany"][0].marks = ("captured",)
        return match

    assert "Repair" not in buttons(captor(5), "germany")
    match = captor(6)
    match.order("germany", "restore bunker")
    assert (
        not damage(match, "Germany") and money(match, "germany") == 0 and cited(match, "bunker") == ["DX-11"]
    )


@pytest.mark.rule("DX-4")
def test_refusals_of_a_second_facility_cite_its_rule_and_the_menu_counts_the_factories_room():
    match = start(
        units={"Germany": "germany: 1 major factory, 1 air base, 1 bunker"},
        damage={"Germany": {"major factory": 2}},
    )
    orders = ("buy 1 minor factory", "buy 1 air base", "finish 1 bunker")
    assert [refusal(match, "germany", f"{order} in Germany").rule for order in orders] == [
        "DX-4",
        "DX-8",
        "DX-11",
    ]
    assert (
        "builds 3 units a turn, with its 2 damage"
        in refusal(match, "germany", "buy 4 tank in Germany").reason
    )
    assert "is obsolete" in refusal(match, "germany", "buy 1 dreadnought").reason
    assert "obsolete" not in refusal(match, "germany", "buy 1 oil derrick").reason
    view = match._umpire.view("germany")
    basket = next(order for order in match._umpire.game.orders if order.verb == "buy").slots[0]
    chosen = {"tank": 1, "naval base": 1, "carrier": 1}
    assert basket.total(view, chosen) == "So far 27 IPC, with 73 left. Your factories can build 2 more."
    assert basket.total(view, {"tank": 5}).endswith("build 0 more.")
    notes = {option.value: option.note for option in basket.options(view, {})}
    assert notes["major factory"] == "10 IPC now, 10 to finish: builds 5 a turn" and notes["tank"].startswith(
        "5 IPC: attack"
    )
    match.order("germany", "buy 1 carrier")
    assert "build queue" in log_text(match) and "buys" not in log_text(match)


@pytest.mark.rule("DX-32")
def test_the_tokens_named_last_are_downed_and_three_a_zone_is_the_most():
    match = start(MISSIONS, {"P-6": "usa: 1 carrier, 1 fighter, 1 destroyer, 1 cruiser"})
    assert refusal(match, "japan", "kamikaze in P-6 at 2 destroyer, 2 cruiser")
    with rolling(2, 3, 3):
        report = said(match, "japan", "kamikaze in P-6 at 2 destroyer, 1 cruiser")
    assert at(match, "P-6", "usa") == {"fighter": 1, "carrier": 1, "cruiser": 1} and "down 1." in report
    assert board(match)["phase"] != MISSIONS


@pytest.mark.rule("DX-29")
def test_a_raider_loses_by_its_order_of_loss_and_is_free_for_the_next_round():
    match = start(
        MISSIONS,
        {"Poland": "germany: 1 strategic bomber, 1 fighter", "Baltic States": "ussr: 1 air base, 1 fighter"},
    )
    with loaded(fighter=[6, 3]):
        match.order("germany", "raid 1 bomber, 1 fighter from Poland to Baltic States\ndone")
    assert at(match, "Poland", "germany") == {"strategic bomber": 1} and damage(match, "Baltic States") == {
        "air base": 3
    }
    assert "against 1 fighter" in preview(match, "germany", "move 1 bomber from Poland to Baltic States")


@pytest.mark.rule("DX-9")
def test_troops_that_are_too_many_for_a_coastal_station_go_by_sea():
    match = start(units={"Poland": "germany: 1 rail station, 4 infantry", "B-2": "germany: 2 transport"})
    to_phase(match, "germany", "other moves")
    assert "on 2 transports" in said(match, "germany", "move 4 infantry from Poland to Denmark")


@pytest.mark.rule("DX-16")
def test_the_sampled_odds_have_one_dogfight_only():
    combat = named_combat(build_ruleset(find_game("deluxe")), "6 war plane", "6 infantry, 2 aa")[0]
    sampled = odds_of(combat, UNHURRIED_TRIALS - 1)
    assert sampled.defender_loss == pytest.approx(odds_of(combat).defender_loss, abs=1.1)
