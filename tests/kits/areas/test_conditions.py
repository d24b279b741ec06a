"""The kit's rules with several conditions, each of which must hold."""

import pytest

from tests.games.deluxe import positions as deluxe
from tests.games.nato_warsaw.positions import at, buttons, menu, owner, preview, prompt, skip_to, start
from tests.rigging import editing, log_text, refusal, rolling
from whitecell import odds
from whitecell.kits.areas.battles.combat import Combat, Combatant, Hits, casualties, strike_off, targets
from whitecell.kits.areas.odds.solver import odds_of, simulate


def test_troops_go_only_in_the_way_that_is_named():
    units = {"Poland": "warsaw: 3 infantry, 1 helicopter", "Baltic Sea": "warsaw: 1 transport"}
    match = start(units=units)
    assert refusal(match, "warsaw", "move 1 infantry from Poland to Karelia by land")
    assert refusal(match, "warsaw", "move 1 infantry, 1 helicopter from Poland to Karelia by land")
    assert refusal(match, "warsaw", "move 1 infantry from Poland to Ukraine by sea")
    for how, words in (("", ""), ("by sea", "on 1 transport"), ("by air", "carried by air")):
        text = preview(match, "warsaw", f"move 1 infantry, 1 helicopter from Poland to White Russia {how}")
        assert {each for each in ("on 1 transport", "carried by air") if each in text} == {words} - {""}
    assert (
        "no room for 3 infantry" in refusal(match, "warsaw", "move 3 infantry from Poland to Karelia").reason
    )


def test_a_voyage_follows_its_via_and_may_fetch_troops_from_another_zone():
    match = start(units={"Karelia": "warsaw: 1 tank", "Norwegian Sea": "warsaw: 1 transport"})
    assert "through Norwegian Sea, North Sea, Baltic Sea" in preview(
        match, "warsaw", "move 1 tank from Karelia to Poland by sea"
    )
    assert refusal(match, "warsaw", "move 1 tank from Karelia to Poland via Barents Sea by sea")
    match.adjust("areas.Baltic Sea.units.nato.cruiser", 1)
    assert refusal(match, "warsaw", "move 1 tank from Karelia to Germany by sea")


def test_a_ship_with_cargo_is_logged_as_attacking_or_not():
    match = start(
        units={
            "Poland": "warsaw: 2 tank",
            "Baltic Sea": "warsaw: 2 transport",
            "Norwegian Sea": "nato: 1 cruiser",
        }
    )
    match.order("warsaw", "move 2 tank from Poland to Baltic Sea")
    assert preview(match, "warsaw", "move 1 tank from Baltic Sea to North Sea").endswith(
        "1 transport from Baltic Sea to North Sea."
    )
    assert "1 transport from Baltic Sea to attack Norwegian Sea" in preview(
        match, "warsaw", "move 1 tank from Baltic Sea to Norwegian Sea"
    )


def test_the_bot_lands_each_flight_from_its_own_battle_and_leaves_the_grounded():
    units = {
        "Northern Balkans": "warsaw: 3 fighter, 1 bomber",
        "Italy": "nato: 1 tank",
        "Germany": "nato: 1 tank",
    }
    match = start(units=units)
    match.order(
        "warsaw", "move 1 fighter, 1 bomber from Balkans to Italy\nmove 1 fighter from Balkans to Germany"
    )
    with deluxe.loaded(1, tank=6):
        match.order("warsaw", "done\ndone\ndone")
    report = log_text(match)
    assert all(
        f"Warsaw: 1 {flight} to" in report
        for flight in ("fighter from Italy", "bomber from Italy", "fighter from Germany")
    )
    assert not at(match, "Italy") and not at(match, "Germany") and "nowhere" not in report


def test_the_bot_lands_away_from_an_enemy_that_outnumbers_the_guards():
    units = {
        "Poland": "warsaw: 1 fighter",
        "Germany": "nato: 1 tank",
        "Italy": "nato: 1 tank",
        "Baltic Sea": "nato: 3 cruiser",
    }
    match = start(units=units | {"Ukraine": "warsaw: 1 tank"})
    with rolling(1, 6):
        match.order("warsaw", "move 1 fighter from Poland to Germany\nfight Germany")
    match.order("warsaw", "done")
    assert at(match, "Ukraine") == {"warsaw": {"tank": 1, "fighter": 1}}


def test_marines_retreat_to_land_that_has_just_enough_room():
    match = start("usa", {"Germany": "usa: 4 marine", "Poland": "warsaw: 1 tank"})
    with rolling(6, 6, 6):
        match.order("usa", "move 2 marine from Germany to Poland\nfight Poland")
    match.adjust("areas.Germany.units.usa.marine", 3)
    assert "Retreat" not in buttons(match, "usa")
    match.adjust("areas.Germany.units.usa.marine", 2)
    match.order("usa", "retreat Germany")
    assert refusal(match, "usa", "move 3 marine from Germany to France")


def test_aircraft_that_retreat_keep_their_range_and_need_no_way_back():
    match = start(units={"Poland": "warsaw: 1 fighter", "Germany": "nato: 1 tank"})
    with rolling(6, 6):
        match.order("warsaw", "move 1 fighter from Poland to Germany\nfight Germany")
    match.order("warsaw", "retreat\nmove 1 fighter from Germany to Ukraine")
    assert "Warsaw retreats with 1 fighter." in log_text(match)


def test_a_landing_whose_zone_is_not_cleared_is_called_off():
    match = deluxe.start(
        units={
            "Poland": "germany: 1 elite infantry",
            "B-2": "germany: 1 transport",
            "B-3": "ussr: 1 transport",
        }
    )
    match.order("ussr", "standing escapes never")
    report = deluxe.said(match, "germany", "move 1 elite from Poland to Novgorod\nfight Novgorod")
    assert "B-3 was not won" in report and owner(match, "Novgorod") == "ussr"
    assert at(match, "B-3", "germany") == {"transport": 1, "elite infantry": 1}


def test_losses_go_by_the_standing_order():
    def left(setting):
        match = start(units={"Poland": "warsaw: 1 tank", "Germany": "nato: 1 infantry, 1 bomber"})
        match.order("nato", f"standing losses {setting}")
        with rolling(1, 6, 6):
            match.order("warsaw", "move 1 tank from Poland to Germany\nfight Germany")
        return list(at(match, "Germany", "nato"))

    assert [left("cheapest"), left("weakest"), left("hold")] == [["bomber"], ["infantry"], ["infantry"]]


def test_a_loaded_transport_is_dearer_than_an_empty_one():
    units = {
        "Germany": "nato: 1 tank",
        "North Sea": "nato: 1 transport, 1 cruiser",
        "Baltic Sea": "warsaw: 1 cruiser",
        "Russia": "warsaw: 1 factory",
    }
    match = start("nato", units)
    match.order("nato", "move 1 tank from Germany to North Sea")
    skip_to(match, "warsaw")
    with rolling(1, 6, 6):
        match.order("warsaw", "move 1 cruiser from Baltic Sea to North Sea\nfight North Sea")
    assert at(match, "North Sea", "nato") == {"transport": 1, "tank": 1}


@pytest.mark.parametrize(("crowd", "count", "hits"), [(2, 5, 3), (3, 7, 3), (1, 2, 2)])
def test_a_crowd_takes_one_hit_for_each_full_or_last_group(crowd, count, hits):
    side = [
        Combatant("big", 1, tag=9, lives=3),
        *(Combatant("small", 0, tag=tag, crowd=crowd) for tag in range(count)),
    ]
    assert [each.kind for each in targets(side)] == ["big"] * 3 + ["small"] * hits
    assert len(strike_off(side, [side[1]])) == crowd
    assert not strike_off(side, [side[0]]) and side[0].lives == 2


def test_hits_that_pass_over_a_layer_fall_on_the_next_unit():
    side = [
        Combatant("plane", 1, layer="air"),
        Combatant("plane", 1, layer="air"),
        Combatant("ship", 1, layer="sea"),
    ]
    assert [each.kind for each in casualties(side, [Hits(2, ("air",))])] == ["ship"]
    assert [each.kind for each in casualties(side, [Hits(1, ("air",)), Hits(1)])] == ["plane", "ship"]


@pytest.mark.parametrize(
    "sides", [("1 submarine", "1 carrier, 1 fighter"), ("1 carrier, 1 helicopter", "1 submarine")]
)
def test_either_sides_submarines_make_the_odds_simulated(sides):
    assert (
        odds(*sides, game="nato-warsaw").trials
        and not odds("1 submarine", "1 submarine", game="nato-warsaw").trials
    )


def test_aa_ferries_and_bombardment_have_the_same_odds_worked_out_and_rolled():
    attackers = [
        Combatant("para", 2, cost=3, rides=1, tag=2),
        Combatant("plane", 4, layer="air", cost=15, ferry=True, tag=1),
    ]
    combat = Combat((attackers, [Combatant("foot", 2, cost=3)]), [Combatant("ship", 3)], flak=3)
    exact, fought = odds_of(combat), simulate(combat, 1500)
    assert (exact.takes, exact.defender) == pytest.approx((fought.takes, fought.defender), abs=0.04)
    assert exact.attacker_loss == pytest.approx(fought.attacker_loss, abs=0.7) and exact.defender > 0.5
    combat.round, combat.flak = 2, 0
    assert odds_of(combat).takes == pytest.approx(0.4)


def test_a_bomber_on_a_run_makes_no_battle_and_takes_no_part_in_one():
    match = start(units={"Poland": "warsaw: 1 bomber, 1 tank", "Germany": "nato: 1 factory, 1 infantry"})
    match.order("warsaw", "raid 1 bomber from Poland to Germany")
    assert prompt(match, "warsaw") == "Make your combat moves." and "to bomb Germany" in log_text(match)
    with rolling(1, 1, 6):
        match.order("warsaw", "move 1 tank from Poland to Germany\nfight Germany")
    assert "attacks with 1 tank." in log_text(match)


def test_a_hidden_unit_stops_no_tank_and_dies_with_a_line():
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "usa: 1 seal"})
    match.order("warsaw", "move 1 tank from Poland to France via Germany")
    assert "USA loses a hidden seal in Germany." in log_text(match) and "overrun" not in log_text(match)
    assert refusal(match, "warsaw", "undo")


def test_a_conquest_is_news_for_the_story_only_at_a_capital_and_cites_its_rule():
    match = start(
        "usa",
        {"France": "usa: 2 tank", "North Sea": "usa: 1 transport"},
        owners=dict.fromkeys(("Germany", "Great Britain"), "warsaw"),
    )
    match.order(
        "usa", "move 1 tank from France to Great Britain\nmove 1 tank from France to Poland via Germany\ndone"
    )
    lines = {line.text: (line.rule, line.news) for line in match._umpire.record.log}
    assert lines["USA takes Germany."] == ("NW-B4", "turn")
    assert lines["USA frees Great Britain for NATO."] == ("NW-B10", "story")


def test_the_placing_menu_has_factories_first_and_sea_zones_for_ships():
    match = start(units={"Karelia": "warsaw: 1 factory"})
    match.order("warsaw", "buy 1 infantry, 1 cruiser\ndone\ndone\ndone")
    assert next(iter(menu(match, "warsaw", "Place", "infantry", None))) == "Karelia"
    assert set(menu(match, "warsaw", "Place", "cruiser", None)) == {"Karelia", "Baltic Sea", "Barents Sea"}
    match.order("warsaw", "place 1 cruiser in Karelia")
    assert at(match, "Barents Sea") == {"warsaw": {"cruiser": 1}}


def test_a_placing_typed_during_the_moves_is_refused_while_an_aircraft_is_stranded():
    match = start(units={"Labrador Sea": "warsaw: 1 helicopter"})
    match.order("warsaw", "buy 1 infantry\ndone\ndone")
    assert refusal(match, "warsaw", "place 1 infantry in Poland").nearest == "done anyway"
    assert menu(match, "warsaw", "End the moves") == {"anyway": "You lose 1 helicopter over Labrador Sea"}


def test_the_fittest_of_a_kind_moves_first():
    match = start(units={"Poland": "warsaw: 1 tank", "Ukraine": "warsaw: 1 tank"})
    match.order("warsaw", "move 1 tank from Ukraine to Poland\nmove 1 tank from Poland to France")
    assert refusal(match, "warsaw", "move 1 tank from Poland to Romania")


def test_a_flight_detours_round_interceptors_only_if_it_can_still_land():
    def path(kind):
        match = start(
            units={"Poland": f"warsaw: 1 {kind}", "Germany": "nato: 1 fighter", "France": "nato: 1 tank"}
        )
        return preview(match, "warsaw", f"move 1 {kind} from Poland to France")

    assert "intercept" in path("fighter") and "intercept" not in path("bomber")


def test_a_wait_for_a_deck_holds_the_room_against_a_later_flight():
    match = start(units={"Poland": "warsaw: 3 fighter", "Norwegian Sea": "warsaw: 1 carrier"})
    match.order("warsaw", "move 1 fighter from Poland to Baltic Sea")
    assert refusal(match, "warsaw", "move 1 fighter from Poland to North Sea").rule == "NW-B5"
    assert (
        "would leave a fighter"
        in refusal(match, "warsaw", "move 1 carrier from Norwegian Sea to Barents Sea").reason
    )
    match.order(
        "warsaw",
        "move 1 fighter from Baltic Sea to Karelia\nmove 1 carrier from Norwegian Sea to Barents Sea",
    )


def test_a_carrier_that_sails_with_the_strike_is_a_deck_wherever_it_came_from():
    units = {
        "Denmark Strait": "warsaw: 1 carrier, 1 helicopter; nato: 1 transport",
        "Labrador Sea": "nato: 1 transport",
    }
    match = start(units=units)
    with editing(match) as position:
        position.state.units["Denmark Strait"][1].moved = 2
    assert refusal(match, "warsaw", "move 1 helicopter from Denmark Strait to Labrador Sea").rule == "NW-B5"
    match.order("warsaw", "move 1 carrier, 1 helicopter from Denmark Strait to Labrador Sea")


@pytest.mark.parametrize("side", [0, 1])
def test_hits_that_must_pass_over_a_unit_of_either_side_are_simulated(side):
    blind = [Combatant("boat", 3, layer="submarine", blind=("air",))]
    mixed = [Combatant("plane", 1, layer="air"), Combatant("ship", 1, layer="sea")]
    assert odds_of(Combat((mixed, blind) if side else (blind, mixed))).trials


def test_a_tank_prefers_enemy_land_that_it_takes_to_friendly_land():
    match = start(units={"Northern Balkans": "warsaw: 1 tank"}, owners={"Germany": "warsaw"})
    match.order("warsaw", "move 1 tank from Balkans to France")
    assert owner(match, "Italy") == "warsaw"
