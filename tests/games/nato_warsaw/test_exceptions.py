"""Where a rule stops: the power, the unit or the place that it does not cover."""

from random import Random

import pytest

from tests.games.deluxe.positions import loaded, said
from tests.games.nato_warsaw.positions import (
    at,
    board,
    menu,
    money,
    owner,
    preview,
    prompt,
    skip_to,
    start,
)
from tests.games.nato_warsaw.test_conditions import COASTS, dice_of
from tests.games.nato_warsaw.test_nuclear import armed
from tests.rigging import check_refusals, editing, log_text, refusal, rolling
from whitecell import Match

CHINESE_WAR = ("china and usa",)


def played(match, seat, text, *dice):
    with rolling(*dice):
        match.order(seat, text)
    return match


def cited(match, words):
    return [line["rule"] for line in match.view(None)["log"] if words in line["text"]]


def why(match, words):
    return next(line.why for line in match._umpire.log(None) if words in line.text)


def knowing(match, power, technology):
    match.adjust(f"technologies.{power}.{technology}", "yes")
    return match


def with_event(match, event):
    with editing(match) as position:
        position.state.events.append(event)
    return match


def irradiated(match, *areas):
    with editing(match) as position:
        position.state.blasts |= dict.fromkeys(areas, 4 * position.state.round)
    return match


@pytest.mark.rule("NW-13")
@pytest.mark.rule("NW-14")
@pytest.mark.rule("NW-20")
@pytest.mark.parametrize(
    ("power", "origin", "target", "rule"),
    [
        ("warsaw", "Poland", "Germany", "NW-14"),
        ("china", "Burma", "Thailand", "NW-20"),
        ("china", "Sinkiang", "Kazak", "NW-13"),
    ],
)
def test_a_war_cites_the_rule_under_which_it_begins(power, origin, target, rule):
    match = start(power, {origin: f"{power}: 1 tank"}, round=4, wars=())
    match.order(power, f"move 1 tank from {origin} to {target}\ndone")
    assert cited(match, "is at war with") == [rule]


@pytest.mark.rule("NW-14")
def test_korea_is_taken_in_peace_only_if_it_was_paid_for():
    def position():
        return start(
            units={"Soviet Far East": "warsaw: 1 tank", "Sea of Japan": "warsaw: 1 transport"},
            round=1,
            wars=(),
        )

    move, paid = "move 1 tank from Soviet Far East to South Korea", played(position(), "warsaw", "pay")
    assert "means war" in preview(position(), "warsaw", move) and "means war" not in preview(
        paid, "warsaw", move
    )
    assert board(played(position(), "warsaw", f"{move}\ndone"))["wars"]["warsaw"] == ["nato", "usa"]


@pytest.mark.rule("NW-31")
@pytest.mark.rule("NW-29")
def test_a_preview_warns_of_japan_and_of_the_guard_only_while_it_can_be_called():
    match = start("china", {"Hopeh": "china: 1 tank", "Yellow Sea": "china: 1 transport"})
    assert "Japan and its forces join the USA" in preview(match, "china", "move 1 tank from Hopeh to Japan")
    match = start(units={"Colombia": "warsaw: 1 tank"}, owners={"Colombia": "warsaw"}, round=4)
    assert "National Guard" not in preview(
        with_event(match, "National Guard"), "warsaw", "move 1 tank from Colombia to Panama"
    )


@pytest.mark.rule("NW-29")
def test_the_guard_is_not_called_under_fallout_and_is_kept_until_it_has_a_home():
    match = played(irradiated(start(), COASTS[0]), "warsaw", "court Chile", 1)
    assert [at(match, coast) for coast in COASTS] == [{}, {"usa": {"infantry": 2}}]
    match = played(start(owners=dict.fromkeys(COASTS, "china")), "warsaw", "court Chile", 1)
    match.adjust(f"areas.{COASTS[0]}.owner", "usa")
    assert at(played(match, "warsaw", "court Peru", 1), COASTS[0]) == {"usa": {"infantry": 2}}


@pytest.mark.rule("NW-20")
def test_the_usa_may_declare_war_once_nato_fights_and_nobody_on_a_power_that_is_out():
    match = start("usa", wars=["nato and warsaw"])
    assert set(menu(match, "usa", "Declare war")) == {"warsaw", "china"}
    match.order("china", "resign")
    check_refusals(match, "usa", {"declare war on china": "cannot declare war on China"})


@pytest.mark.rule("NW-43")
@pytest.mark.rule("NW-34")
def test_phalanx_is_for_ships_and_each_bonus_in_defence_is_named():
    units = {
        "Baltic Sea": "warsaw: 1 cruiser",
        "North Sea": "usa: 1 carrier, 1 submarine, 1 helicopter, 1 fighter",
    }
    report = dice_of(
        knowing(start(units=units), "usa", "phalanx"),
        "warsaw",
        "move 1 cruiser from Baltic Sea to North Sea\nfight North Sea",
    )
    for words in ("carrier ≤4 (+1 phalanx)", "submarine ≤2 [", "helicopter ≤1 (on deck)", "fighter ≤4 ["):
        assert words in report


@pytest.mark.rule("NW-B14")
def test_the_mountains_help_afghan_troops_and_not_their_aircraft():
    match = start(units={"Uzbek": "warsaw: 1 tank", "Afghanistan": "neutral: 1 infantry, 1 bomber"})
    report = dice_of(match, "warsaw", "move 1 tank from Uzbek to Afghanistan\nfight Afghanistan")
    assert "infantry ≤3 (mountains)" in report and "bomber ≤1 [" in report


@pytest.mark.rule("NW-26")
def test_the_seal_cannot_hit_a_submarine_out_of_port_beside_the_ship_that_it_raids():
    match = start("usa", {"Norwegian Sea": "usa: 1 cruiser", "North Sea": "warsaw: 1 submarine, 1 cruiser"})
    match.adjust("areas.Norwegian Sea.units.usa.seal", 1)
    match.order("usa", "done\nassault North Sea")
    played(match, "usa", "fight North Sea", 5, 6, 6)
    assert at(match, "North Sea", "warsaw") == {"submarine": 1}


@pytest.mark.rule("NW-26")
@pytest.mark.rule("NW-27")
def test_the_seal_goes_back_only_to_a_us_ship_and_a_redeal_keeps_it_for_its_owner():
    units = {
        "Norwegian Sea": "usa: 1 cruiser",
        "Barents Sea": "warsaw: 1 cruiser",
        "Kara Sea": "nato: 1 cruiser",
    }
    match = start("usa", units)
    match.adjust("areas.Norwegian Sea.units.usa.seal", 1)
    assert board(match.redeal("usa", Random(1)), "usa") == board(match, "usa")
    match.order("usa", "done\nassault Barents Sea")
    played(match, "usa", "fight Barents Sea", 5, 6)
    assert at(match, "Kara Sea", seat="usa") == {"nato": {"cruiser": 1}} and "seal" in at(
        match, "Norwegian Sea", "usa", "usa"
    )


@pytest.mark.rule("NW-23")
def test_a_chinese_factory_is_placed_as_anybodys_is():
    match = played(
        start("china", {"Kwangsi": "china: 1 factory"}), "china", "buy 2 factory, 4 tank, 6 infantry"
    )
    skip_to(match, "china", "place")
    refusal(match, "china", "place 1 factory in Kwangsi")
    match.order("china", "place 6 infantry in Kwangsi\nplace 3 tank in Kwangsi\nplace 1 factory in Shensi")
    for text in ("1 tank in Shensi", "1 factory in Shensi"):
        refusal(match, "china", f"place {text}")


@pytest.mark.rule("NW-16")
@pytest.mark.rule("NW-17")
def test_a_spys_rolls_are_told_and_explained():
    match = played(
        knowing(start(units={"Germany": "nato: 1 factory"}), "usa", "stealth"),
        "warsaw",
        "steal stealth",
        5,
        2,
    )
    assert "steals stealth. USA rolls 2. The spy gets away." in log_text(match)
    assert "The theft succeeds" in why(match, "steals") and "then caught" in why(match, "steals")
    played(match, "warsaw", "sabotage Germany", 2, 4)
    assert "NATO rolls 2. The spy rolls 4, and NATO loses 4 IPC." in log_text(match)
    assert why(match, "enters the factory").startswith("The spy is caught")


@pytest.mark.rule("NW-18")
def test_a_defector_shuns_fallout_a_ship_leaves_its_zone_and_the_bribe_may_be_all_the_money():
    match = irradiated(start(units={"Finland": "usa: 1 fighter"}, money=6), "Karelia")
    assert not at(played(match, "warsaw", "defect in Finland fighter", 6), "Karelia")
    refusal(start(units={"Finland": "usa: 1 fighter"}, money=5), "warsaw", "defect in Finland fighter")
    match = played(start(units={"Baltic Sea": "usa: 1 cruiser"}), "warsaw", "defect in Baltic Sea cruiser", 6)
    assert not at(match, "Baltic Sea") and at(match, "Barents Sea") == {"warsaw": {"cruiser": 1}}


@pytest.mark.rule("NW-8")
def test_israels_aircraft_hit_on_four_its_troops_on_three_and_the_arabs_as_usual():
    match = start()
    with loaded(1):
        report = said(match, "warsaw", "court Egypt")
    arabs, israel = report.partition("Round 1")[2].split("Israel", 1)
    assert all(words in arabs for words in ("infantry ≤1", "tank ≤3", "fighter ≤3"))
    assert all(words in israel for words in ("infantry ≤3", "tank ≤3", "fighter ≤4"))


@pytest.mark.rule("NW-8")
def test_an_iraq_in_nato_still_sends_its_whole_army_and_is_not_closed():
    with loaded(1):
        report = said(
            start(owners={"Iraq": "nato", "Syria": "nato", "Saudi Arabia": "nato"}), "warsaw", "court Egypt"
        )
    assert "The Arabs have 5 infantry, 3 tanks" in report


@pytest.mark.rule("NW-7")
@pytest.mark.parametrize("holder", ["neutral", "nato"])
def test_an_iraq_that_is_closed_or_natos_resists(holder):
    match = start(
        units={"Persia": "warsaw: 1 tank", "Iraq": f"{holder}: 1 tank"},
        owners={"Iraq": "nato"} if holder == "nato" else {},
    )
    if holder == "neutral":
        with_event(match, "Iraq is an ordinary neutral")
    assert "tank ≤2" in dice_of(match, "warsaw", "move 1 tank from Persia to Iraq\nfight Iraq")
    assert not owner(match, "Syria")


@pytest.mark.rule("NW-5")
def test_cuba_that_the_usa_takes_does_not_join_warsaw():
    units = {
        "West Indies": "neutral: 1 infantry",
        "Panama": "usa: 1 tank",
        "Caribbean Sea": "usa: 1 transport",
    }
    skip_to(match := played(start(units=units), "warsaw", "court Cuba", 4), "usa")
    played(match, "usa", "move 1 tank from Panama to Cuba\nfight Cuba", 1, 6)
    assert at(match, "West Indies") == {"usa": {"tank": 1}} and owner(match, "West Indies") == "usa"


@pytest.mark.rule("NW-B12")
def test_a_neutral_may_cost_the_last_ipc():
    assert money(played(start(money=2), "warsaw", "court Cuba", 6), "warsaw") == 0


@pytest.mark.rule("NW-37")
def test_the_odds_of_a_flight_count_the_losses_over_every_area_on_its_way():
    def chance(screen, flight="1 bomber"):
        units = {"Poland": f"warsaw: {flight}", "Spain": "nato: 1 infantry"} | dict.fromkeys(
            screen, "nato: 1 fighter"
        )
        text = preview(
            start(units=units), "warsaw", f"move {flight} from Poland to Spain via Germany, France"
        )
        return int(text.partition("wins about ")[2].partition("%")[0])

    # A bomber outlives one fighter 1 time in 4, and then beats the infantry and survives 4 times in 7.
    assert chance(["Germany"]) == pytest.approx(14, abs=5) and chance(["Germany", "France"]) == pytest.approx(
        4, abs=3
    )


@pytest.mark.rule("NW-37")
def test_an_interception_has_one_combat_for_each_wave_that_there_is_and_none_after_the_last_loss():
    units = {
        "Poland": "warsaw: 1 bomber",
        "Germany": "nato: 1 fighter",
        "France": "nato: 1 fighter",
        "Spain": "nato: 1 infantry",
    }
    match = played(
        start(units=units), "warsaw", "move 1 bomber from Poland to Spain via Germany, France", 3, 3
    )
    assert log_text(match).count("Interception over") == log_text(match).count("Round 1.") == 1


@pytest.mark.rule("NW-B8")
@pytest.mark.rule("NW-43")
@pytest.mark.rule("NW-45")
def test_a_heavy_bomber_drops_three_dice_and_a_stealthy_one_meets_no_aa():
    match = start(
        units={"Poland": "warsaw: 1 bomber", "Germany": "nato: 1 factory, 1 aa"},
        knows=["heavy bombers", "stealth"],
    )
    before, raid = money(match, "nato"), "raid 1 bomber from Poland to Germany"
    assert "10.5 IPC on average" in preview(match, "warsaw", raid)
    played(match, "warsaw", f"stealth in Poland 1 bomber\n{raid}\ndone", 1, 2, 3)
    assert money(match, "nato") == before - 6 and "AA" not in log_text(match)


@pytest.mark.rule("NW-42")
@pytest.mark.parametrize(
    ("friends", "struck"),
    [("", "Romania"), ("; usa: 1 tank", "Romania"), ("; usa: 1 tank, 1 infantry", "Poland")],
)
def test_the_answer_counts_a_friends_losses_twice(friends, struck):
    """The two are of one value. Romania has 15 IPC more in it, and the USA's units cost 5 and 4."""
    match = start(units={"Romania": f"warsaw: 4 tank{friends}", "Poland": "warsaw: 1 tank"})
    with loaded(1):
        match.order("warsaw", "launch at France")
    assert log_text(match).partition("USA launches a missile at ")[2].startswith(struck)


@pytest.mark.rule("NW-41")
def test_warsaws_answer_is_one_missile_at_any_us_land():
    match = start("usa")
    match.order("warsaw", "standing retaliation ask")
    played(match, "usa", "launch at Poland", 6, 1)
    assert prompt(match, "warsaw") == "You may answer USA with one free missile."
    check_refusals(
        match,
        "warsaw",
        dict.fromkeys(["retaliate at Germany", "retaliate Germany"], "Name land of USA, not Germany"),
    )
    assert played(match, "warsaw", "retaliate Midway", 6).waiting() == ("usa",)


@pytest.mark.rule("NW-42")
def test_a_usa_that_is_out_answers_nothing():
    for target in ("Switzerland", "France"):
        match = played(start(), "usa", "resign")
        assert played(match, "warsaw", f"launch at {target}", 1).waiting() == ("warsaw",)


@pytest.mark.rule("NW-39")
def test_chinas_missile_reaches_just_four_areas_and_half_a_strike_on_one_unit_is_nothing():
    match = start("china", {"Germany": "nato: 1 tank"}, owners={"Kazak": "china"})
    check_refusals(match, "china", {"launch at Spain": "more than 4", "launch at Chile": "more than 4"})
    assert "On 1 to 4 this destroys 1 tank" in preview(match, "china", "launch at Germany")
    played(match, "china", "launch at Germany", 5)
    assert "destroys nothing" in log_text(match) and "half works on 5" in why(match, "half works")


@pytest.mark.rule("NW-B15")
def test_only_a_bomber_in_range_carries_the_bomb():
    match = armed(
        {
            "Poland": "warsaw: 1 bomber, 1 tank",
            "Ukraine": "warsaw: 1 fighter",
            "Kamchatka": "warsaw: 1 bomber",
        }
    )
    text = preview(match, "warsaw", "drop bomb on Gibraltar")
    assert text.startswith("The bomber flies from Poland") and "intercept" not in text
    assert "has no bomber" not in refusal(match, "warsaw", "drop bomb on Gibraltar from Kamchatka").reason


@pytest.mark.rule("NW-25")
def test_only_cruisers_with_movement_enough_run_far_and_never_through_the_enemy():
    units = {
        "South China Sea": "china: 1 cruiser",
        "Java Sea": "usa: 1 cruiser",
        "Bay of Bengal": "china: 1 cruiser",
        "Philippine Sea": "usa: 2 battleship",
        "Yellow Sea": "china: 1 cruiser",
        "Japan Trench": "usa: 1 cruiser",
    }
    match = start("china", units, wars=CHINESE_WAR)
    moves = (
        "move 1 cruiser from South China Sea to Philippine Sea\nmove "
        "1 cruiser from Yellow Sea to Philippine Sea"
    )
    played(match, "china", f"{moves}\nfight Philippine Sea", 6, 6)
    assert prompt(match, "china").startswith("Your cruisers in Philippine Sea have fired.")
    for text in ("run to Japan Trench", "run to Sea of Okhotsk", "run 2 cruiser to Yellow Sea"):
        refusal(match, "china", text)
    assert preview(match, "china", "run 1 cruiser to Timor Sea") == "You take 1 cruiser to Timor Sea."
    assert preview(match, "china", "run 2 cruiser to Timor Sea") == "You take 2 cruisers to Timor Sea."


@pytest.mark.rule("NW-B7")
@pytest.mark.parametrize(("beyond", "asked"), [("", True), ("warsaw: 1 cruiser", False)])
def test_a_submarine_does_not_withdraw_among_the_enemy(beyond, asked):
    units = {"Poland": "warsaw: 1 fighter", "Baltic Sea": "nato: 1 submarine"} | (
        {"North Sea": beyond} if beyond else {}
    )
    match = played(start(units=units), "nato", "standing submarines ask")
    with loaded():
        match.order("warsaw", "move 1 fighter from Poland to Baltic Sea\nfight Baltic Sea")
    assert (match.waiting() == ("nato",)) == asked


@pytest.mark.rule("NW-34")
def test_a_chase_costs_a_point_of_range_and_sinks_only_a_submarine():
    units = {
        "Germany": "nato: 2 helicopter",
        "Baltic Sea": "warsaw: 1 submarine",
        "North Sea": "warsaw: 1 cruiser",
    }
    match = start("nato", units)
    played(match, "nato", "move 2 helicopter from Germany to Baltic Sea\nfight Baltic Sea", 4, 4, 4)
    played(match, "nato", "chase 1 helicopter", 3)
    assert at(match, "North Sea") == {"warsaw": {"cruiser": 1}, "nato": {"helicopter": 1}}


@pytest.mark.rule("NW-44")
@pytest.mark.parametrize(("launcher", "dice"), [("", (3,)), ("warsaw: 1 bomber", (3, 3))])
def test_a_cruise_missile_at_industry_comes_from_the_launcher_with_most_dice(launcher, dice):
    units = {"Baltic Sea": "warsaw: 1 cruiser", "Germany": "nato: 1 factory, 1 tank"} | (
        {"Poland": launcher} if launcher else {}
    )
    match = start(units=units, knows=["cruise missiles"])
    assert menu(match, "warsaw", "Cruise missile", "Germany") == {
        "tank": "Destroyed on 1 to 4",
        "industry": "Costs the owner IPC",
    }
    before = money(match, "nato")
    assert money(played(match, "warsaw", "cruise Germany at industry", *dice), "nato") == before - sum(dice)


@pytest.mark.rule("NW-12")
def test_nato_gives_up_only_what_stands_in_western_land():
    units = {
        "Poland": "warsaw: 1 tank",
        "Baltic Sea": "warsaw: 1 transport",
        "Spain": "nato: 1 infantry",
        "Saudi Arabia": "nato: 1 tank",
        "France": "usa: 1 tank",
    }
    match = played(start(units=units), "nato", "standing disbanding ask")
    match.order("warsaw", "move 1 tank from Poland to Great Britain\ndone")
    check_refusals(
        match,
        "nato",
        {
            f"disband in {area}": "nothing to remove"
            for area in ("Saudi Arabia", "France", "Saudi Arabia 1 tank")
        },
    )
    match.order("nato", "done")
    assert at(match, "Saudi Arabia") == {"nato": {"tank": 1}} and not at(match, "Spain")


@pytest.mark.rule("NW-10")
def test_the_round_limit_accounts_for_each_gain_and_leaves_out_a_power_that_has_resigned():
    match = start(
        "usa",
        round=3,
        owners={"Afghanistan": "warsaw", "Finland": "warsaw", "India": "china", "Iraq": "china"},
        options={"max_rounds": 3},
    )
    match.order("china", "resign")
    skip_to(match, "warsaw")
    text = log_text(match)
    assert (
        "Afghanistan +1" in text
        and "bonuses +2." in text
        and "Finland -" in text
        and "USA has gained +0 income." in text
    )
    assert "China has gained" not in text and match.result.winners == ("warsaw",)


@pytest.mark.rule("NW-43")
@pytest.mark.parametrize(("kind", "price"), [("infantry", 2), ("tank", 4)])
def test_industry_cheapens_a_tank_and_not_infantry(kind, price):
    assert money(played(start(knows=["industry"]), "warsaw", f"buy 1 {kind}"), "warsaw") == 100 - price


@pytest.mark.rule("NW-22")
def test_natos_infantry_goes_by_the_lands_value_and_not_by_its_three_loose_units():
    match = played(start("nato"), "nato", "buy 4 infantry, 3 tank")
    skip_to(match, "nato", "place")
    refusal(match, "nato", "place 3 infantry in Portugal")
    assert at(played(match, "nato", "place 3 tank, 1 infantry in Spain"), "Spain", "nato") == {
        "infantry": 1,
        "tank": 3,
    }


@pytest.mark.rule("NW-B9")
def test_infantry_has_the_lands_allowance_after_the_factory_is_full():
    match = played(start(units={"Poland": "warsaw: 1 factory"}), "warsaw", "buy 4 infantry, 3 tank")
    skip_to(match, "warsaw", "place")
    match.order("warsaw", "place 3 tank in Poland\nplace 3 infantry in Poland")
    refusal(match, "warsaw", "place 1 infantry in Poland")


@pytest.mark.rule("NW-15")
@pytest.mark.rule("NW-B8")
def test_a_bombing_run_is_not_flown_again_in_the_second_attack():
    match = start(units={"Poland": "warsaw: 1 bomber, 1 tank", "Italy": "nato: 1 factory"}, round=1)
    played(match, "warsaw", "raid 1 bomber from Poland to Italy\nmove 1 tank from Poland to Germany\ndone", 3)
    played(match, "warsaw", "press Germany", 5)
    assert log_text(played(match, "warsaw", "done")).count("Bombing run on") == 1


@pytest.mark.rule("NW-17")
def test_the_last_spy_can_be_caught_too():
    match = start(units={"Germany": "nato: 1 factory"})
    for left in (1, 0):
        assert board(played(match, "warsaw", "sabotage Germany", 1))["stock"]["warsaw"]["spy"] == left


@pytest.mark.rule("NW-B15")
@pytest.mark.rule("NW-45")
def test_a_stealthy_bomber_carries_the_bomb_past_the_aa():
    match = armed({"Germany": "nato: 1 aa"}, knows=["stealth"])
    played(match, "warsaw", "stealth in Poland 1 bomber\ndrop bomb on Germany", 1)
    assert board(match)["closed"] == ["Germany"] and "half" not in why(match, "is destroyed")


@pytest.mark.rule("NW-42")
def test_an_answer_outlasts_another_seats_resignation():
    match = played(start(), "usa", "standing retaliation ask")
    played(match, "warsaw", "launch at France", 6)
    assert played(match, "china", "resign").waiting() == ("usa",)


@pytest.mark.rule("NW-41")
def test_no_answer_by_standing_order_is_spent_on_worthless_empty_land():
    match = start()
    valued = [
        name for name, area in board(match)["areas"].items() if area["owner"] == "usa" and area["value"]
    ]
    match = start("usa", owners=dict.fromkeys(valued, "nato"))
    assert "Warsaw launches" not in log_text(played(match, "usa", "launch at Poland", 6, 1))


@pytest.mark.rule("NW-10")
def test_an_heir_has_gained_no_income_by_inheriting():
    match = played(start("usa", round=3, options={"max_rounds": 3}), "nato", "resign")
    skip_to(match, "warsaw")
    assert "USA has gained +0 income" in log_text(match)


@pytest.mark.rule("NW-20")
def test_a_power_that_is_not_in_the_scenario_is_brought_into_no_war():
    match = played(Match.new("nato-warsaw", "central-front", seed=1), "warsaw", "declare war on nato")
    assert "Warsaw is at war with NATO." in log_text(match)
