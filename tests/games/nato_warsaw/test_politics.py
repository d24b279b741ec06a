"""Neutrals, wars and victory: NW-2 to NW-15, NW-20, NW-29 and NW-31."""

import pytest

from tests.games.nato_warsaw.positions import at, board, buttons, money, owner, skip_to, start
from tests.rigging import refusal, rolling

WINS, FAILS = (1, 6), (6, 1)
"""The dice of one attacker against one defender."""


def duel(power, origin, target, dice, defender="neutral", **position):
    match = start(power, {origin: f"{power}: 1 tank", target: f"{defender}: 1 infantry"}, **position)
    match.order(power, f"move 1 tank from {origin} to {target}")
    with rolling(*dice):
        match.order(power, f"fight {target}")
    return match


@pytest.mark.rule("NW-2")
@pytest.mark.parametrize(("power", "protector"), [("warsaw", "nato"), ("china", "usa"), ("nato", "warsaw")])
def test_an_african_neutral_that_holds_joins_the_other_side(power, protector):
    match = duel(power, "Kenya", "Sudan", FAILS, owners={"Kenya": power})
    assert owner(match, "Sudan") == protector and at(match, "Sudan") == {protector: {"infantry": 1}}


@pytest.mark.rule("NW-3")
@pytest.mark.parametrize(
    ("target", "dice", "india", "pakistan"),
    [
        ("Pakistan", FAILS, None, "nato"),
        ("Pakistan", WINS, "nato", "china"),
        ("India", FAILS, "nato", "china"),
        ("India", WINS, "china", "nato"),
    ],
)
def test_india_and_pakistan(target, dice, india, pakistan):
    match = duel("china", "Sinkiang", target, dice)
    assert (owner(match, "India"), owner(match, "Pakistan")) == (india, pakistan)


@pytest.mark.rule("NW-4")
def test_south_america_has_its_rates_and_sleeps_until_round_four():
    match = start(units={"Chile": "neutral: 1 infantry"})
    with rolling(1, 6, 6):
        for area in ("Chile", "Peru", "Brazil"):
            match.order("warsaw", f"court {area}")
    assert money(match, "warsaw") == 100 - 1 - 3 * 1 - 5 * 3
    skip_to(match, "warsaw")
    match.adjust("areas.Chile.units.warsaw.tank", 1)
    refusal(match, "warsaw", "move 1 infantry from Chile to Peru")
    assert refusal(match, "warsaw", "move 1 tank from Chile to Peru").rule == "NW-4"
    skip_to(match, "warsaw")
    match.order("warsaw", "move 1 infantry from Chile to Peru")


@pytest.mark.rule("NW-4")
def test_the_west_may_not_attack_south_america_and_nato_may_not_buy_it():
    assert (
        refusal(
            start("usa", {"Panama": "usa: 1 tank"}, round=5), "usa", "move 1 tank from Panama to Colombia"
        ).rule
        == "NW-4"
    )
    assert refusal(start("nato"), "nato", "court Chile").rule == "NW-4"


@pytest.mark.rule("NW-5")
def test_cuba_gets_an_army_at_once_and_a_navy_a_round_later():
    match = start(units={"West Indies": "neutral: 2 infantry, 1 fighter"})
    with rolling(3):
        match.order("warsaw", "court Cuba")
    assert money(match, "warsaw") == 98
    assert at(match, "West Indies") == {"warsaw": {"infantry": 3, "tank": 1, "fighter": 1}}
    skip_to(match, "warsaw")
    assert at(match, "Caribbean Sea", "warsaw") == {"submarine": 1, "transport": 1}


@pytest.mark.rule("NW-5")
def test_the_usa_may_answer_on_cuba_only_after_a_try_and_loses_it_by_failing():
    units = {
        "West Indies": "neutral: 1 infantry",
        "Panama": "usa: 1 tank",
        "Caribbean Sea": "usa: 1 transport",
    }
    assert refusal(start("usa", units), "usa", "move 1 tank from Panama to Cuba").rule == "NW-5"
    match = start(units=units, wars=())
    with rolling(4):
        match.order("warsaw", "court Cuba")
    skip_to(match, "usa")
    match.order("usa", "move 1 tank from Panama to Cuba")
    with rolling(*FAILS):
        match.order("usa", "fight Cuba")
    assert owner(match, "West Indies") == "warsaw" and board(match)["wars"]["usa"] == []


@pytest.mark.rule("NW-6")
def test_the_west_takes_worthless_islands_and_must_buy_the_others():
    match = start(
        "nato", {"Eastern Australia": "nato: 2 infantry", "Coral Sea": "nato: 2 transport"}, wars=()
    )
    assert refusal(match, "nato", "move 1 infantry from Eastern Australia to New Guinea").rule == "NW-6"
    with rolling(1):
        match.order("nato", "court New Guinea")
    match.order("nato", "move 1 infantry from Eastern Australia to Fiji\ndone")
    assert owner(match, "Fiji") == owner(match, "New Guinea") == "nato"


@pytest.mark.rule("NW-7")
def test_buying_iraq_or_libya_gives_nato_a_neighbour():
    match = start()
    with rolling(1, 1):
        match.order("warsaw", "court Iraq")
        match.order("warsaw", "court Libya")
    assert [owner(match, area) for area in ("Saudi Arabia", "Algeria", "Syria")] == ["nato", "nato", None]


@pytest.mark.rule("NW-7")
def test_rolling_into_iraq_meets_no_resistance():
    match = start(units={"Persia": "warsaw: 1 infantry", "Iraq": "neutral: 3 infantry, 2 tank"})
    with rolling():
        match.order("warsaw", "move 1 infantry from Persia to Iraq\ndone")
    assert [owner(match, area) for area in ("Iraq", "Saudi Arabia", "Syria", "Trans-Jordan")] == [
        "warsaw",
        *["nato"] * 3,
    ]


@pytest.mark.rule("NW-8")
def test_israel_holds_with_double_hits_and_iraq_closes():
    match = start()
    # 13 Arab units miss. 7 Israeli hits, each killing 2, destroy them all.
    with rolling(1, *[6] * 13, *[3] * 7, 6, 6):
        match.order("warsaw", "court Egypt")
    assert {owner(match, area) for area in ("Saudi Arabia", "Syria", "Trans-Jordan")} == {"nato"}
    assert refusal(match, "warsaw", "court Iraq").rule == "NW-8"


@pytest.mark.rule("NW-8")
def test_israel_falls_to_iraq_and_half_of_a_nato_syria():
    match = start(owners={"Iraq": "warsaw", "Syria": "nato", "Saudi Arabia": "nato"})
    with rolling(1, *[1] * (7 + 2), *[6] * 9):
        match.order("warsaw", "court Egypt")
    assert owner(match, "Trans-Jordan") == "warsaw"


@pytest.mark.rule("NW-9")
@pytest.mark.parametrize(("power", "host"), [("nato", "Saudi Arabia"), ("usa", "Syria")])
def test_the_west_stages_in_neutral_land(power, host):
    match = start(power, {"Iraq": f"{power}: 1 tank", host: "neutral: 2 infantry"}, owners={"Iraq": power})
    with rolling():
        match.order(power, f"move 1 tank from Iraq to {host}\ndone\ndone")
    assert owner(match, host) is None and at(match, host, power) == {"tank": 1}


@pytest.mark.rule("NW-10")
def test_warsaw_wins_with_the_last_major_western_land():
    areas = board(start())["areas"]
    major = {
        name: "warsaw"
        for name, area in areas.items()
        if area["value"] >= 3 and area["owner"] in ("nato", "usa")
    }
    match = start(units={"Poland": "warsaw: 1 tank"}, owners=major | {"Germany": "nato"})
    assert not match.result
    match.order("warsaw", "move 1 tank from Poland to Germany\ndone\ndone")
    assert match.result.winners == ("warsaw",)


@pytest.mark.rule("NW-10")
@pytest.mark.parametrize(("wars", "winners"), [((), ("usa",)), (("china and nato",), None)])
def test_the_holder_of_moscow_wins_unless_china_fights_on(wars, winners):
    match = start(
        owners={"Russia": "usa", "Karelia": "nato", "Georgia": "nato", "Soviet Far East": "usa"}, wars=wars
    )
    skip_to(match, "nato")
    assert (match.result and match.result.winners) == winners


@pytest.mark.rule("NW-10")
def test_china_wins_with_two_capitals():
    match = start(
        "china", {"Ural": "china: 1 tank"}, round=4, owners={"Great Britain": "china", "Ural": "china"}
    )
    match.order("china", "move 1 tank from Ural to Russia\ndone\ndone")
    assert match.result.winners == ("china",)


@pytest.mark.rule("NW-10")
@pytest.mark.parametrize(("taken", "winner"), [(["India"], "china"), (["India", "Japan"], "nato")])
def test_the_round_limit_goes_to_the_greatest_gain_with_its_head_start(taken, winner):
    match = start("usa", round=3, owners=dict.fromkeys(taken, "nato"), options={"max_rounds": 3})
    skip_to(match, "warsaw")
    assert match.result.winners == (winner,) and "with head starts" in match.result.reason


@pytest.mark.rule("NW-10")
def test_a_great_gain_overcomes_the_head_starts():
    taken = ["India", "Japan", "Brazil", "France", "Manchuria", "Kwangtung", "Kwangsi"]
    match = start("usa", round=3, owners=dict.fromkeys(taken, "warsaw"), options={"max_rounds": 3})
    skip_to(match, "warsaw")
    assert match.result.winners == ("warsaw",)


@pytest.mark.rule("NW-11")
@pytest.mark.parametrize("retakes", [False, True])
def test_china_has_one_turn_to_retake_hopeh(retakes):
    match = start(
        units={"Manchuria": "warsaw: 1 tank", "Shensi": "china: 1 tank"},
        round=4,
        owners={"Manchuria": "warsaw"},
    )
    match.adjust("money.china", 40)
    match.order("warsaw", "move 1 tank from Manchuria to Hopeh")
    skip_to(match, "china")
    before = money(match, "warsaw")
    if retakes:
        match.adjust("areas.Hopeh.units.warsaw.tank", 0)
        match.order("china", "move 1 tank from Shensi to Hopeh")
    skip_to(match, "usa")
    assert board(match)["out"] == ([] if retakes else ["china"])
    assert money(match, "warsaw") - before == (0 if retakes else 30)
    assert at(match, "Shensi") == {} and owner(match, "Shensi") == "china"


@pytest.mark.rule("NW-12")
def test_losing_britain_costs_nato_money_and_forces():
    units = {
        "Poland": "warsaw: 1 tank",
        "Baltic Sea": "warsaw: 1 transport",
        "Spain": "nato: 6 infantry, 3 tank",
    }
    match = start(units=units)
    match.order("warsaw", "move 1 tank from Poland to Great Britain\ndone")
    assert money(match, "nato") == 25 and at(match, "Spain", "nato") == {"infantry": 1, "tank": 1}


@pytest.mark.rule("NW-12")
def test_losing_both_coasts_costs_thirty_and_the_usa_goes_on_in_exile():
    match = start(
        units={"Western United States": "warsaw: 1 tank"}, owners={"Western United States": "warsaw"}
    )
    match.order("warsaw", "move 1 tank from Western US to Eastern US\ndone")
    with rolling(1, 6, 6, 1, 6):
        match.order("warsaw", "done")
    assert (money(match, "usa"), money(match, "warsaw")) == (20, 130)
    skip_to(match, "usa")
    match.order("usa", "buy 1 infantry")


@pytest.mark.rule("NW-13")
def test_the_truce_lasts_to_round_four_and_pays_china_until_it_is_broken():
    match = start("china", {"Manchuria": "china: 1 tank"}, round=3, money=0)
    assert refusal(match, "china", "move 1 tank from Manchuria to Buryat").rule == "NW-13"
    skip_to(match, "china")
    assert money(match, "china") == 35
    match.order("china", "move 1 tank from Manchuria to Buryat")
    skip_to(match, "usa")
    assert money(match, "china") == 35 + 25 + 1


@pytest.mark.rule("NW-14")
def test_warsaw_must_open_the_war():
    match = start(units={"Poland": "warsaw: 1 tank"}, round=1, wars=())
    match.order("warsaw", "done")
    error = refusal(match, "warsaw", "done")
    assert error.rule == "NW-14"
    match.order("warsaw", f"{error.nearest}\ndone")
    assert board(match)["wars"]["warsaw"] == ["nato", "usa"]


@pytest.mark.rule("NW-14")
def test_paying_for_korea_keeps_the_peace():
    units = {"Soviet Far East": "warsaw: 1 tank", "Sea of Japan": "warsaw: 1 transport"}
    match = start(units=units, round=1, wars=())
    match.order("warsaw", "pay\nmove 1 tank from Soviet Far East to South Korea\ndone")
    assert (owner(match, "South Korea"), money(match, "usa"), board(match)["wars"]["warsaw"]) == (
        "warsaw",
        75,
        [],
    )


@pytest.mark.rule("NW-14")
def test_a_finnish_hit_kills_three():
    match = start(units={"Karelia": "warsaw: 4 infantry", "Finland": "nato: 1 infantry"}, round=1, wars=())
    match.order("warsaw", "move 4 infantry from Karelia to Finland")
    with rolling(6, 6, 6, 6, 1):
        match.order("warsaw", "fight Finland")
    assert at(match, "Finland", "warsaw") == {"infantry": 1}


@pytest.mark.rule("NW-14")
def test_afghanistan_means_war_and_income_if_it_falls_and_closes_if_it_holds():
    won = duel("warsaw", "Uzbek", "Afghanistan", WINS, round=1, wars=())
    assert board(won)["income"]["warsaw"] == 45 + 1 + 2 and board(won)["wars"]["nato"] == ["warsaw"]
    lost = duel("warsaw", "Uzbek", "Afghanistan", FAILS, round=1, wars=())
    skip_to(lost, "warsaw")
    lost.adjust("areas.Uzbek.units.warsaw.tank", 1)
    assert refusal(lost, "warsaw", "move 1 tank from Uzbek to Afghanistan").rule == "NW-14"
    assert board(lost)["wars"]["nato"] == []


@pytest.mark.rule("NW-15")
def test_the_reserve_deploys_at_the_border_and_may_attack_twice():
    match = start(units={"Northern Balkans": "warsaw: 1 infantry"}, round=1, wars=())
    refusal(match, "warsaw", "deploy 1 tank in Russia")
    match.order(
        "warsaw",
        "deploy 5 infantry, 2 tanks, 1 fighter in Poland\nmove 5 infantry from Poland to Germany\ndone",
    )
    with rolling(5):
        match.order("warsaw", "press Germany")
    refusal(match, "warsaw", "move 1 infantry from Northern Balkans to Italy")
    match.order("warsaw", "move 5 infantry from Germany to France\ndone")
    assert owner(match, "France") == "warsaw" and "Second attack" not in buttons(match, "warsaw")


@pytest.mark.rule("NW-20")
def test_nato_attacks_only_from_the_round_after_it_is_attacked():
    match = start(units={"Poland": "warsaw: 1 tank", "Greece": "nato: 1 tank"}, round=1, wars=())
    match.order("warsaw", "move 1 tank from Poland to Germany")
    skip_to(match, "nato")
    assert refusal(match, "nato", "move 1 tank from Greece to Romania").rule == "NW-20"
    skip_to(match, "nato")
    match.order("nato", "move 1 tank from Greece to Romania")


@pytest.mark.rule("NW-29")
def test_the_national_guard_answers_a_landing_or_a_purchase_in_wartime():
    landing = start(units={"Kamchatka": "warsaw: 1 tank", "Bering Sea": "warsaw: 1 transport"})
    landing.order("warsaw", "move 1 tank from Kamchatka to Alaska\ndone")
    purchase, peace = start(), start(wars=())
    with rolling(1, 1):
        purchase.order("warsaw", "court Chile")
        peace.order("warsaw", "court Chile")
    guards = [at(match, "Eastern United States", "usa") for match in (landing, purchase, peace)]
    assert guards == [{"infantry": 2}, {"infantry": 2}, {}]


@pytest.mark.rule("NW-31")
def test_the_usa_may_land_in_japan_only_at_war_and_gains_nothing_by_it():
    units = {"Okinawa": "usa: 1 tank", "East China Sea": "usa: 1 transport", "Japan": "neutral: 1 infantry"}
    assert refusal(start("usa", units, wars=()), "usa", "move 1 tank from Okinawa to Japan").rule == "NW-31"
    match = start("usa", units)
    match.order("usa", "move 1 tank from Okinawa to Japan\ndone")
    assert owner(match, "Japan") is None and board(match)["income"]["usa"] == 50


@pytest.mark.rule("NW-31")
@pytest.mark.parametrize(("wars", "enemies"), [((), ["usa"]), (("nato and warsaw",), ["nato", "usa"])])
def test_an_attack_on_japan_gives_it_to_the_usa_and_means_war(wars, enemies):
    units = {"Hopeh": "china: 1 tank", "Yellow Sea": "china: 1 transport", "Japan": "neutral: 1 infantry"}
    match = start("china", units, wars=wars)
    match.order("china", "move 1 tank from Hopeh to Japan\ndone")
    assert at(match, "Japan", "usa") == {"infantry": 1} and owner(match, "Marcus Island") == "usa"
    assert board(match)["wars"]["china"] == enemies


@pytest.mark.rule("NW-5")
def test_the_usa_may_keep_its_answer_on_cuba_for_a_later_try():
    match = start(units={"West Indies": "neutral: 1 infantry", "Panama": "usa: 1 fighter"})
    for next_turn in ("warsaw", "usa"):
        with rolling(4):
            match.order("warsaw", "court Cuba")
        skip_to(match, next_turn)
    match.order("usa", "move 1 fighter from Panama to Cuba")


@pytest.mark.rule("NW-13")
def test_china_keeps_its_ten_after_a_declaration_until_somebody_attacks():
    match = start(units={"Buryat": "warsaw: 1 fighter", "Manchuria": "china: 1 infantry"}, round=4)
    match.order("warsaw", "declare war on China")
    assert board(match)["income"]["china"] == 35
    match.order("warsaw", "move 1 fighter from Buryat to Manchuria\ndone")
    assert board(match)["income"]["china"] == 25


@pytest.mark.rule("NW-29")
@pytest.mark.parametrize(
    ("move", "guard"),
    [
        ("1 infantry from Venezuela to Cuba", {"infantry": 2}),
        ("1 infantry, 1 helicopter from Venezuela to Cuba", {"infantry": 2}),
        ("1 helicopter from Venezuela to Cuba", {}),
    ],
)
def test_the_national_guard_answers_troops_that_land_without_a_fight(move, guard):
    units = {"Venezuela": "warsaw: 1 infantry, 1 helicopter", "Caribbean Sea": "warsaw: 1 transport"}
    match = start(units=units, owners={"West Indies": "warsaw", "Venezuela": "warsaw"})
    match.order("warsaw", f"move {move}")
    assert at(match, "Eastern United States", "usa") == guard
