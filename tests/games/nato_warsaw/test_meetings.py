"""Rare meetings of two rules."""

from random import Random

import pytest

from tests.games.deluxe.positions import loaded
from tests.games.nato_warsaw.positions import at, board, buttons, money, owner, preview, skip_to, start
from tests.rigging import log_text, refusal, rolling
from whitecell.engine.rules.dice import Dice
from whitecell.engine.rules.play import Play


@pytest.mark.rule("NW-19")
def test_dear_guards_change_nothing_for_another_power_or_unit():
    assert refusal(start("nato", options={"dear_guards": True}), "nato", "buy 1 guard")
    match = start(options={"dear_guards": True})
    match.order("warsaw", "buy 1 infantry")
    assert money(match, "warsaw") == 98


@pytest.mark.rule("NW-13")
def test_the_truce_bars_missiles_both_ways():
    assert refusal(start(), "warsaw", "launch at Tibet").rule == "NW-13"
    assert refusal(start("china"), "china", "launch at Kazak").rule == "NW-13"


@pytest.mark.rule("NW-37")
def test_a_preview_shows_the_chance_if_the_flight_is_intercepted():
    units = {
        "Poland": "warsaw: 1 fighter, 1 bomber",
        "Germany": "nato: 1 fighter",
        "France": "nato: 1 infantry",
    }

    def chance(force):
        text = preview(start(units=units), "warsaw", f"move {force} from Poland to France via Germany")
        assert "Fighters in Germany can intercept." in text
        return int(text.partition("wins about ")[2].partition("%")[0])

    # A fighter comes through 1 time in 5, and then wins 1 in 2. A bomber: 1 in 4, and 4 in 7.
    assert chance("1 fighter") == pytest.approx(10, abs=5) and chance("1 bomber") == pytest.approx(14, abs=5)


@pytest.mark.rule("NW-37")
def test_a_heavy_bomber_rolls_one_die_against_interceptors_and_a_stealthy_escort_stays_out():
    units = {
        "Poland": "warsaw: 1 fighter, 1 bomber",
        "Germany": "nato: 1 fighter",
        "France": "nato: 1 infantry",
    }
    match = start(units=units, knows=["heavy bombers", "stealth"])
    match.order("warsaw", "stealth in Poland 1 fighter")
    with rolling(3, 3):
        match.order("warsaw", "move 1 fighter, 1 bomber from Poland to France via Germany")
    assert at(match, "France", "warsaw") == {"fighter": 1}


@pytest.mark.rule("NW-37")
def test_fighters_at_peace_and_other_aircraft_do_not_intercept():
    units = {
        "Poland": "warsaw: 1 fighter",
        "Baltic Sea": "china: 1 carrier, 1 fighter; nato: 1 carrier, 1 helicopter",
    }
    with rolling():
        start(units=units).order("warsaw", "move 1 fighter from Poland to Karelia via Baltic Sea")


@pytest.mark.rule("NW-34")
@pytest.mark.parametrize(("holder", "chases"), [("warsaw", True), ("nato", False)])
def test_a_chase_uses_range_and_needs_enough_to_land(holder, chases):
    units = {"Poland": "warsaw: 1 helicopter", "Baltic Sea": "nato: 1 submarine"}
    match = start(units=units, owners={"Germany": holder})
    with rolling(4, 6):
        match.order("warsaw", "move 1 helicopter from Poland to Baltic Sea\nfight Baltic Sea")
    assert ("Chase" in buttons(match, "warsaw")) == chases
    if chases:
        assert "gone to North Sea" in match.view("warsaw")["prompt"]["text"]
        with rolling(4):
            match.order("warsaw", "chase")
        assert refusal(match, "warsaw", "move 1 helicopter from North Sea to Poland")
        match.order("warsaw", "move 1 helicopter from North Sea to Germany")


@pytest.mark.rule("NW-25")
@pytest.mark.parametrize(
    ("power", "origin", "offered"),
    [("china", "Barents Sea", True), ("china", "Kara Sea", False), ("warsaw", "Barents Sea", False)],
)
def test_only_a_chinese_cruiser_with_movement_left_can_run(power, origin, offered):
    match = start(
        power,
        {origin: f"{power}: 1 cruiser", "North Sea": "nato: 1 cruiser"},
        wars=["china and nato", "nato and warsaw"],
    )
    with loaded():
        match.order(power, f"move 1 cruiser from {origin} to North Sea\nfight North Sea")
    assert ("Hit and run" in buttons(match, power)) == offered
    assert not offered or refusal(match, power, "run to Barents Sea")


@pytest.mark.rule("NW-39")
def test_half_a_strike_takes_every_second_unit_by_price_rounded_down_and_misses_the_seal():
    match = start("china", {"Thailand": "usa: 2 infantry, 1 tank, 2 fighter, 1 seal"})
    with rolling(5):
        match.order("china", "launch at Thailand")
    assert (
        at(match, "Thailand", "usa", "usa") == {"infantry": 1, "seal": 1, "fighter": 2}
        and not board(match)["closed"]
    )


@pytest.mark.rule("NW-39")
def test_china_launches_only_from_land_that_has_a_value():
    assert (
        "more than 4 areas"
        in refusal(start("china", owners={"Greenland": "china"}), "china", "launch at Eastern Canada").reason
    )
    assert preview(start("china", owners={"Alaska": "china"}), "china", "launch at Eastern Canada")


@pytest.mark.rule("NW-41")
def test_the_answer_by_standing_order_spares_land_where_it_would_hurt_a_friend_more():
    units = {
        "Russia": "warsaw: 1 factory",
        "Poland": "warsaw: 2 bomber",
        "Karelia": "warsaw: 3 bomber; nato: 1 bomber",
    }
    match = start(units=units)
    with rolling(1, 1):
        match.order("warsaw", "launch at Eastern Australia")
    assert set(board(match)["closed"]) == {"Eastern Australia", "Poland"}


@pytest.mark.rule("NW-26")
def test_the_seal_raids_once_only_ships_in_reach_and_then_hides_aboard_its_own():
    units = {
        "Germany": "usa: 1 seal",
        "Baltic Sea": "usa: 1 cruiser",
        "North Sea": "warsaw: 1 transport",
        "Norwegian Sea": "warsaw: 1 transport",
    }
    match = start("usa", units)
    match.order("usa", "done")
    assert "SEAL assault" not in buttons(match, "usa")
    assert match._umpire.game.notes(match._umpire.view("usa")) == [
        "Your SEAL is in Germany. Nobody else knows."
    ]
    match.order("usa", "move 1 seal from Germany to Baltic Sea")
    assert "aboard a cruiser in Baltic Sea" in match._umpire.game.notes(match._umpire.view("usa"))[0]
    assert refusal(match, "usa", "assault Norwegian Sea") and refusal(match, "usa", "assault Baltic Sea")
    match.order("usa", "assault North Sea")
    assert "SEAL assault" not in buttons(match, "usa") and not match._umpire.game.notes(
        match._umpire.view("nato")
    )
    with rolling(6, 6):
        match.order("usa", "fight North Sea")
    assert "has been seen" in match._umpire.game.notes(match._umpire.view("usa"))[0]
    match.order("usa", "retreat Baltic Sea")
    assert (
        at(match, "Baltic Sea") == {"usa": {"cruiser": 1}}
        and at(match, "Baltic Sea", "usa", "usa")["seal"] == 1
    )


@pytest.mark.rule("NW-27")
def test_a_redeal_puts_the_seal_only_in_friendly_land_or_aboard_a_us_ship():

    match = start(
        units={
            "Germany": "usa: 1 seal",
            "North Sea": "usa: 1 cruiser, 1 fighter",
            "Baltic Sea": "nato: 1 cruiser",
        }
    )
    umpire, places = match._umpire, set()
    play = Play(umpire.ruleset.data, umpire.position, Dice("", 0, ""))
    for seed in range(150):
        umpire.game.redeal(play, "warsaw", Random(seed))
        ((area, carrier),) = (
            (area, unit.kind)
            for area, units in play.state.units.items()
            for unit in units
            if "seal" in (unit.kind, *(each.kind for each in unit.cargo))
        )
        places.add(play.state.owners.get(area) or (area, carrier))
    assert places == {"nato", "usa", ("North Sea", "cruiser")}


@pytest.mark.rule("NW-18")
def test_a_defector_costs_half_rounded_up_becomes_a_plain_unit_and_cannot_move_at_once():
    units = {"Germany": "usa: 1 marine, 1 seal; nato: 1 factory", "Poland": "warsaw: 1 tank"}
    match = start(units=units)
    for order in ("Germany seal", "Germany factory", "Poland tank"):
        assert refusal(match, "warsaw", f"defect in {order}")
    with rolling(6):
        match.order("warsaw", "defect in Germany marine")
    (haven,) = (area for area in ("Poland", "Northern Balkans") if "infantry" in at(match, area, "warsaw"))
    assert money(match, "warsaw") == 97 and refusal(
        match, "warsaw", f"move 1 infantry from {haven} to Ukraine"
    )


@pytest.mark.rule("NW-12")
def test_natos_losses_for_britain_come_from_the_rear_and_are_due_only_from_nato():
    units = {"North Sea": "warsaw: 1 transport", "Norway": "warsaw: 1 tank", "Poland": "warsaw: 1 tank"}
    units |= {"Germany": "nato: 5 infantry", "South Africa": "nato: 5 infantry"}
    for holder, rear in (("nato", {}), ("usa", {"nato": {"infantry": 5}})):
        match = start(units=units, owners={"Norway": "warsaw", "Great Britain": holder})
        match.order("warsaw", "move 1 tank from Norway to Great Britain\ndone")
        assert at(match, "South Africa") == rear and at(match, "Germany") == {"nato": {"infantry": 5}}


@pytest.mark.rule("NW-5")
def test_cubas_navy_comes_once_on_warsaws_next_turn_and_a_failed_try_gives_none():
    for die, fleet in ((3, {"warsaw": {"submarine": 1, "transport": 1}}), (4, {})):
        match = start(units={"Russia": "warsaw: 1 factory"})
        with rolling(die):
            match.order("warsaw", "court Cuba")
        for _ in range(2):
            skip_to(match, "warsaw")
            assert at(match, "Caribbean Sea") == fleet


@pytest.mark.rule("NW-3")
def test_a_western_attack_on_pakistan_moves_nobody_and_a_conquered_african_land_stays_conquered():
    match = start("usa", {"Persia": "usa: 1 tank"}, owners={"Persia": "usa"})
    match.order("usa", "move 1 tank from Persia to Pakistan\ndone")
    assert (owner(match, "Pakistan"), owner(match, "India")) == ("usa", None)
    match = start(
        units={"Persia": "warsaw: 1 tank", "Switzerland": "neutral: 1 tank", "Germany": "warsaw: 1 infantry"},
        owners={"Germany": "warsaw"},
    )
    with rolling(6, 1):
        match.order("warsaw", "move 1 infantry from Germany to Switzerland\nfight Switzerland")
    assert not owner(match, "Switzerland") and "never attack" not in log_text(match)


@pytest.mark.rule("NW-37")
def test_a_bystander_that_resigns_does_not_put_an_interception_afresh():
    match = start(
        units={"Poland": "warsaw: 1 fighter", "Germany": "nato: 1 fighter", "France": "nato: 1 tank"}
    )
    match.order("nato", "standing interception ask")
    match.order("warsaw", "move 1 fighter from Poland to France via Germany")
    match.order("nato", "standing interception always")
    with rolling():
        match.order("china", "resign")
    assert match.waiting() == ("nato",)


@pytest.mark.rule("NW-26")
def test_a_seal_that_is_bound_for_a_landing_makes_no_raid():
    match = start(
        "usa", {"Germany": "usa: 1 seal", "Baltic Sea": "usa: 1 cruiser", "North Sea": "warsaw: 1 transport"}
    )
    match.order("usa", "move 1 seal from Germany to Karelia")
    assert "SEAL assault" not in buttons(match, "usa")


@pytest.mark.rule("NW-31")
def test_an_attack_on_a_japan_that_the_usa_already_holds_means_war():
    match = start(
        "china",
        {"Marcus Island": "china: 1 bomber", "Japan": "usa: 1 tank"},
        wars=(),
        owners={"Japan": "usa", "Marcus Island": "china"},
    )
    match.order("china", "move 1 bomber from Marcus Island to Japan\ndone")
    assert board(match)["wars"]["china"] == ["usa"]


@pytest.mark.rule("NW-4")
def test_bought_troops_rest_from_turn_to_turn_until_round_four_and_no_others_do():
    units = {"Chile": "neutral: 1 tank", "Poland": "warsaw: 1 fighter", "Russia": "warsaw: 1 factory"}
    match = start(units=units, owners={"Argentina": "warsaw"}, knows=["stealth"])
    with rolling(1):
        match.order("warsaw", "court Chile")
    match.order("warsaw", "stealth in Poland 1 fighter")
    skip_to(match, "warsaw")
    assert refusal(match, "warsaw", "move 1 tank from Chile to Argentina")
    match.order("warsaw", "move 1 fighter from Poland to Ukraine")
    skip_to(match, "warsaw")
    match.order("warsaw", "move 1 tank from Chile to Argentina")


@pytest.mark.rule("NW-20")
def test_no_ally_is_a_victim_even_in_a_preview():
    match = start("usa", {"Germany": "usa: 1 tank"}, wars=())
    assert refusal(match, "usa", "launch at France").reason == "France is your own side's."
    match = start(units={"Russia": "warsaw: 1 factory"}, wars=())
    with rolling(1):
        match.order("warsaw", "court Cuba")
    assert not any(board(match)["wars"].values())


@pytest.mark.rule("NW-40")
def test_fallout_lasts_to_the_same_turn_two_rounds_on_and_poor_land_never_pays_again():
    match = start("china", {"Russia": "warsaw: 1 factory"})
    with rolling(1, 1):
        match.order("china", "launch at Pakistan")
    for power in ("china", "nato"):
        skip_to(match, power)
        assert board(match)["closed"] == ["Pakistan"]
    skip_to(match, "china")
    assert not board(match)["closed"]
    skip_to(match, "china")
    assert board(match)["areas"]["Pakistan"]["value"] == 0


@pytest.mark.rule("NW-16")
def test_a_spy_steals_only_what_another_knows_and_warsaw_does_not():
    match = start(knows=["stealth"])
    match.adjust("technologies.usa.stealth", "yes")
    assert "Spy: steal" not in buttons(match, "warsaw")
    match.adjust("technologies.nato.phalanx", "yes")
    with rolling(4, 3):
        match.order("warsaw", "steal phalanx")
    assert "NATO rolls 3. The spy gets away." in log_text(match)
    assert board(match)["technologies"]["warsaw"] == ["stealth"]


@pytest.mark.rule("NW-B8")
def test_the_aa_downs_a_bomber_on_one_and_then_no_bombs_fall():
    match = start(units={"Poland": "warsaw: 1 bomber", "Germany": "nato: 1 factory, 1 aa"})
    before = money(match, "nato")
    match.order("warsaw", "raid 1 bomber from Poland to Germany")
    with rolling(1):
        match.order("warsaw", "done")
    assert money(match, "nato") == before and "Warsaw loses 1 bomber." in log_text(match)
    assert "The bombs" not in log_text(match)


@pytest.mark.rule("NW-14")
def test_the_refusal_to_skip_the_opening_suggests_troops_that_can_attack():
    match = start(units={"Poland": "warsaw: 1 aa, 1 fighter, 2 tank"}, round=1, wars=())
    match.order("warsaw", "done")
    assert refusal(match, "warsaw", "done").nearest == "move 2 tank from Poland to Germany"


@pytest.mark.rule("NW-15")
def test_in_the_second_attack_troops_are_fresh_and_aircraft_keep_what_they_have_flown():
    match = start(units={"Poland": "warsaw: 1 tank, 1 fighter", "Spain": "nato: 1 tank"}, round=1)
    match.order("warsaw", "move 1 tank, 1 fighter from Poland to Germany\ndone")
    with rolling(6):
        match.order("warsaw", "press from Germany")
    assert refusal(match, "warsaw", "move 1 fighter from Germany to Spain").rule == "NW-B5"
    match.order("warsaw", "move 1 tank from Germany to Spain")
    assert owner(match, "France") == "warsaw"


@pytest.mark.rule("NW-6")
def test_nato_at_peace_takes_a_worthless_pacific_island_and_no_other_neutral():
    zone = next(area for area in board(start())["areas"]["Fiji"]["neighbours"])
    shores = [area for area in board(start())["areas"][zone]["neighbours"] if area != "Fiji"]
    shore = next(area for area in shores if not board(start())["areas"][area]["sea"])
    units = {shore: "nato: 1 tank", zone: "nato: 1 transport", "France": "nato: 1 tank"}
    match = start("nato", units, wars=(), owners={shore: "nato"})
    assert refusal(match, "nato", "move 1 tank from France to Switzerland").rule == "NW-20"
    match.order("nato", f"move 1 tank from {shore} to Fiji\ndone")
    assert owner(match, "Fiji") == "nato"


@pytest.mark.rule("NW-19")
def test_other_troops_gain_nothing_by_coming_by_air():
    match = start(units={"Poland": "warsaw: 1 helicopter, 1 infantry", "Germany": "nato: 1 tank"})
    with rolling(2, 1):
        match.order("warsaw", "move 1 helicopter, 1 infantry from Poland to Germany by air\nfight Germany")
    assert at(match, "Germany", "nato") == {"tank": 1}


@pytest.mark.rule("NW-16")
def test_only_a_power_with_spies_has_their_orders():
    match = start("nato", {"Poland": "warsaw: 1 factory, 1 tank"})
    assert not [label for label in buttons(match, "nato") if label.startswith("Spy")]


@pytest.mark.rule("NW-B7")
def test_a_submarine_with_no_way_back_fights_on_unasked():
    match = start(units={"Baltic Sea": "warsaw: 1 submarine; usa: 1 cruiser"})
    with rolling(6, 6, 1):
        match.order("warsaw", "done\nfight Baltic Sea")
    assert not at(match, "Baltic Sea", "usa")


@pytest.mark.rule("NW-10")
def test_a_power_wins_alone_when_its_last_rival_surrenders():
    match = start("china", owners={"Hopeh": "usa"})
    for seat in ("nato", "warsaw"):
        match.order(seat, "resign")
    skip_to(match, "usa")
    assert tuple(match.result.winners) == ("usa",)
