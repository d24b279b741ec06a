"""Who gets a deck, and corners of moves and odds."""

import pytest

from tests.games.deluxe import positions as deluxe
from tests.games.nato_warsaw.positions import at, board, preview, skip_to, start
from tests.rigging import editing, log_text, refusal, rolling
from whitecell import odds
from whitecell.kits.areas.battles.combat import Combat, Combatant
from whitecell.kits.areas.odds.solver import chart, odds_of, simulate


def test_a_flight_and_a_ship_are_logged_with_what_they_carry():
    match = start(units={"Poland": "warsaw: 1 helicopter, 1 infantry"})
    match.order("warsaw", "move 1 helicopter, 1 infantry from Poland to Karelia")
    assert log_text(match).endswith(
        "Warsaw: 1 infantry, 1 helicopter from Poland to Karelia, with 1 infantry carried by air."
    )
    assert at(match, "Karelia") == {"warsaw": {"infantry": 1, "helicopter": 1}}
    assert refusal(match, "warsaw", "move 1 infantry from Karelia to Komi")


def test_after_the_battles_no_ship_sails_into_the_enemy_to_land_troops():
    units = {"Baltic Sea": "warsaw: 1 transport", "North Sea": "nato: 1 cruiser", "Poland": "warsaw: 1 tank"}
    match = start(units=units)
    skip_to(match, "warsaw", "other moves")
    assert refusal(match, "warsaw", "move 1 tank from Poland to North Sea")
    assert (
        "North Sea"
        not in refusal(match, "warsaw", "move 1 transport from Baltic Sea to Norwegian Sea").reason
    )


def test_every_defender_without_a_deck_diverts_and_the_movers_own_wait_for_orders():
    units = {
        "Poland": "warsaw: 1 fighter",
        "Baltic Sea": "warsaw: 1 submarine",
        "North Sea": "nato: 1 carrier, 2 fighter",
    }
    match = start(units=units)
    match.order(
        "warsaw", "move 1 fighter from Poland to North Sea\nmove 1 submarine from Baltic Sea to North Sea"
    )
    with editing(match) as position:
        position.state.units["North Sea"].reverse()
    with rolling(1, 6, 6, 6):
        match.order("warsaw", "fight North Sea")
    match.order("warsaw", "retreat")
    assert at(match, "North Sea") == {"warsaw": {"fighter": 1}} and log_text(match).count("and lands in") == 2


def test_a_carrier_that_leaves_takes_only_the_aircraft_that_the_others_have_no_room_for():
    match = start("usa", {"North Sea": "usa: 2 carrier, 1 fighter; nato: 2 fighter"})
    match.order("usa", "move 1 carrier from North Sea to Baltic Sea")
    assert at(match, "Baltic Sea") == {"usa": {"carrier": 1, "fighter": 1}}
    match.order("usa", "move 1 fighter from Baltic Sea to Germany")


def test_riding_a_carrier_uses_its_own_aircrafts_range():
    match = start(units={"Barents Sea": "warsaw: 1 carrier, 1 helicopter"})
    match.order("warsaw", "move 1 carrier from Barents Sea to North Sea")
    assert refusal(match, "warsaw", "move 1 helicopter from North Sea to Poland")


def test_the_decks_are_shared_so_that_all_can_land_whichever_aircraft_comes_first():
    units = {
        "Denmark Strait": "warsaw: 1 carrier",
        "Western Approaches": "warsaw: 1 carrier",
        "Labrador Sea": "warsaw: 4 fighter",
    }
    match = start(units=units)
    with editing(match) as position:
        for plane in position.state.units["Labrador Sea"]:
            plane.moved = 3
    skip_to(match, "nato")
    assert [at(match, zone, "warsaw")["fighter"] for zone in ("Denmark Strait", "Western Approaches")] == [
        2,
        2,
    ]


def test_a_new_carrier_counts_once_and_only_beside_a_factory_with_room():
    units = {"Poland": "warsaw: 1 factory, 5 fighter", "Romania": "warsaw: 1 factory"}
    match = start(units=units)
    match.order("warsaw", "buy 1 carrier, 1 cruiser\ndone\ndone\nmove 1 fighter from Poland to Baltic Sea")
    assert refusal(match, "warsaw", "move 1 fighter from Poland to Black Sea")
    assert refusal(match, "warsaw", "move 1 fighter from Poland to Central Mediterranean")
    match.order("warsaw", "done\nplace 1 cruiser in Romania\nplace 1 carrier in Poland")
    assert at(match, "Baltic Sea") == {"warsaw": {"fighter": 1, "carrier": 1}} and at(match, "Black Sea")


def test_a_fighter_whose_new_carrier_loses_its_yard_is_lost_with_a_line():
    match = start(units={"Poland": "warsaw: 1 factory, 1 fighter", "Russia": "warsaw: 1 factory"})
    match.order("warsaw", "buy 1 carrier\ndone\ndone\nmove 1 fighter from Poland to Baltic Sea\ndone")
    match.adjust("areas.Poland.units.warsaw.factory", 0)
    match.order("warsaw", "done")
    assert not at(match, "Baltic Sea") and "has nowhere to land" in log_text(match)


def test_the_careful_attacker_leaves_at_thirty_percent_and_not_above():
    def fights_on(attackers, defenders, dice):
        match = start(units={"Poland": f"warsaw: {attackers}", "Germany": f"nato: {defenders}"})
        match.order("warsaw", "standing attacks careful")
        with deluxe.loaded(1, **dice):
            match.order("warsaw", f"move {attackers} from Poland to Germany\nfight Germany")
        return "chance is down" not in log_text(match)

    assert not fights_on("1 infantry", "1 infantry", {"infantry": [6, 6]})
    assert fights_on("1 tank", "1 infantry", {"infantry": [6], "tank": [6]})


def test_a_landing_previews_no_bombardment_from_ships_that_must_fight_first():
    def land_odds(foe):
        units = {
            "Poland": "warsaw: 1 infantry",
            "Baltic Sea": f"warsaw: 1 transport, 1 battleship{foe}",
            "Finland": "nato: 1 infantry",
        }
        return preview(start(units=units), "warsaw", "move 1 infantry from Poland to Finland").partition(
            "In Finland"
        )[2]

    assert "wins 25%" in land_odds("; nato: 1 transport") and "wins 25%" not in land_odds("")


def test_a_sea_preview_shows_the_chance_without_the_aircraft_that_could_scramble():
    units = {
        "B-2": "germany: 1 destroyer",
        "B-3": "ussr: 1 destroyer",
        "Novgorod": "ussr: 1 air base, 1 fighter",
    }
    match = deluxe.start(units=units)
    text = preview(match, "germany", "move 1 destroyer from B-2 to B-3")
    assert (
        "against 1 fighter, 1 destroyer" in text and "If no more defenders come, your chance is 40%." in text
    )
    match.order("ussr", "standing scrambles never")
    match.order("germany", "move 1 destroyer from B-2 to B-3\ndone")
    assert "fighter" not in preview(match, "germany", "fight B-3") and board(match, "germany")["battles"] == [
        "B-3"
    ]


def test_a_wide_chart_is_cut_by_its_own_width():
    assert chart([0] * 20 + [0.5, 0.5]) == "20 ██ 21"


@pytest.mark.parametrize("count", [3, 14, 40])
def test_units_that_cannot_hit_only_take_hits(count):
    assert odds(f"{count}@0, 1@6", f"{count}@0").attacker == pytest.approx(1)
    alike = odds(f"2@0, {count}@2", f"2@0, {count}@2")
    assert alike.attacker == pytest.approx(alike.defender) and sum(alike.attacker_survivors) == pytest.approx(
        1
    )


@pytest.mark.parametrize("count", [2, 9, 30])
def test_first_strikes_in_large_and_small_battles_agree_with_the_dice(count):

    def side(first, hit, **rest):
        return [
            Combatant("a", 0, cost=1),
            Combatant("b", 2, cost=2, first=first),
            *[Combatant("c", hit, cost=3, **rest)] * count,
        ]

    combat = Combat((side(True, 1, dice=2), side(True, 1, kills=2)), [Combatant("d", 4)])
    exact, fought = odds_of(combat), simulate(combat, 500)
    assert (
        not exact.trials
        and exact.attacker + exact.defender + exact.both + exact.stalemate == pytest.approx(1)
    )
    assert (exact.attacker, exact.both) == pytest.approx((fought.attacker, fought.both), abs=0.06)
    assert exact.defender_loss == pytest.approx(fought.defender_loss, rel=0.08)


def test_a_neutral_that_joins_is_told_of_with_its_army():
    match = start(units={"Chile": "neutral: 2 infantry"})
    for area in ("Chile", "Argentina"):
        with rolling(1):
            match.order("warsaw", f"court {area}")
    assert "Chile joins Warsaw, with 2 infantry." in log_text(
        match
    ) and "Argentina joins Warsaw." in log_text(match)
