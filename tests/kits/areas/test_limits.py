"""The kit's rules at their limits, and the cases that they leave out."""

from functools import cache
from itertools import product

import pytest

from tests.games.deluxe import positions as deluxe
from tests.games.nato_warsaw.positions import (
    at,
    board,
    buttons,
    menu,
    money,
    owner,
    preview,
    prompt,
    start,
)
from tests.games.nato_warsaw.test_exceptions import irradiated, played, why
from tests.rigging import check_refusals, editing, log_text, refusal
from whitecell import Match, odds
from whitecell.engine.orders.parser import resolve
from whitecell.kits.areas.battles import chances
from whitecell.kits.areas.battles.combat import Combat, Combatant, strike_off
from whitecell.kits.areas.odds import exact_small
from whitecell.kits.areas.odds.solver import chart, odds_of, percent, simulate
from whitecell.kits.areas.phrasing import as_landing, as_move, as_placing
from whitecell.kits.areas.world import World

GAME = "nato-warsaw"
FRONT = {
    "Poland": "warsaw: 2 infantry, 1 tank, 1 aa, 1 fighter",
    "Ukraine": "warsaw: 1 tank, 1 infantry",
    "Karelia": "warsaw: 3 infantry",
    "Baltic Sea": "warsaw: 1 transport, 1 battleship, 1 cruiser",
    "Russia": "warsaw: 1 bomber, 1 paratrooper",
    "Germany": "nato: 2 infantry",
    "Italy": "nato: 1 infantry",
}


def warning(match, seat, text):
    view = match._umpire.view(seat)
    return resolve(match._umpire.game.orders, view, text).warning(view)


def attacking(units, **position):
    return played(start(units=units, **position), "warsaw", "done")


def test_converging_sends_all_that_can_fight_and_only_the_guns_of_the_fleet():
    match = attacking(FRONT)
    assert set(preview(match, "warsaw", "converge on Germany").splitlines()[:5]) >= {
        "Poland: 2 infantry, 1 tank, 1 fighter",
        "Ukraine: 1 tank",
        "Karelia by sea: 2 infantry",
        "Russia: 1 bomber",
    }
    assert menu(match, "warsaw", "Attack", "Germany")["Ukraine"] == "1 tank"
    match.order("warsaw", "converge on Germany from Poland, Karelia")
    assert at(match, "Germany", "warsaw") == {"infantry": 2, "tank": 1, "fighter": 1}
    assert at(match, "Poland") == {"warsaw": {"aa": 1}} and at(match, "Karelia") == {
        "warsaw": {"infantry": 1}
    }


@pytest.mark.parametrize(
    ("rival", "escorts"), [("", "1 battleship"), ("nato: 1 transport", "1 cruiser, 1 battleship")]
)
def test_a_landing_is_escorted_by_every_warship_only_if_its_zone_is_contested(rival, escorts):
    units = {
        "Karelia": "warsaw: 1 tank",
        "Baltic Sea": "warsaw: 1 transport, 1 battleship, 1 cruiser",
        "France": "nato: 1 tank",
    }
    match = attacking(units | ({"North Sea": rival} if rival else {}))
    assert f"\nEscorts in North Sea: {escorts}\n" in preview(match, "warsaw", "converge on France")


def test_converging_drops_troops_only_where_none_can_walk_and_sails_to_a_sea_battle():
    match = attacking(
        {
            "Russia": "warsaw: 1 bomber, 1 paratrooper",
            "Italy": "nato: 1 tank",
            "Baltic Sea": "warsaw: 1 cruiser, 1 transport",
            "North Sea": "nato: 1 cruiser",
        }
    )
    assert preview(match, "warsaw", "converge on Italy").startswith(
        "Russia by air: 1 paratrooper, 1 bomber\n"
    )
    assert preview(match, "warsaw", "converge on North Sea").splitlines()[:2] == [
        "Baltic Sea: 1 cruiser",
        "Russia: 1 bomber",
    ]


def test_converging_offers_enemies_first_and_says_why_it_cannot_be_done():
    match = attacking(
        {
            "Poland": "warsaw: 1 infantry",
            "Persia": "warsaw: 3 infantry",
            "Kazak": "warsaw: 1 infantry",
            "Russia": "warsaw: 1 fighter",
        }
    )
    targets = list(menu(match, "warsaw", "Attack"))
    assert targets[:2] == ["Turkey", "Germany"] and set(targets[2:]) == {"Iraq", "Afghanistan", "Pakistan"}
    causes = {
        "Ukraine": "no enemy to attack",
        "Sinkiang": "NW-13",
        "Chile": "Nothing can join",
        "Germany from Persia": "Nothing in Persia",
    }
    check_refusals(match, "warsaw", {f"converge on {text}": cause for text, cause in causes.items()})


def two_raids(**more):
    units = {
        "Northern Balkans": "warsaw: 3 fighter, 1 bomber",
        "Italy": "nato: 1 tank",
        "Germany": "nato: 1 tank",
    }
    match = start(units=units | {area.replace("_", " "): forces for area, forces in more.items()})
    with deluxe.loaded(1, tank=6):
        match.order(
            "warsaw",
            (
                "move 1 fighter, 1 bomber from Balkans to Italy\nmove "
                "2 fighter from Balkans to Germany\ndone\ndone"
            ),
        )
    return match


def test_aircraft_land_together_from_several_battles_unless_it_is_unclear_which():
    match = two_raids(Baltic_Sea="warsaw: 1 carrier")
    check_refusals(
        match,
        "warsaw",
        {
            "land 2 fighter in Poland": "Which fighter?",
            "land 3 fighter in Baltic Sea": "room",
            "land all in Kamchatka": "reach",
        },
    )
    bomber, fighters = (
        set(menu(match, "warsaw", "Land aircraft", *taps, None)) for taps in (["bomber"], ["fighter", "3"])
    )
    assert (
        {"Poland", "Ukraine"} <= fighters < bomber
        and "Baltic Sea" not in bomber
        and "Ural" in bomber - fighters
    )
    match.order(
        "warsaw",
        "land 1 bomber in Russia\nland 1 fighter from Italy in Ukraine\nland 2 fighter in Baltic Sea",
    )
    assert [at(match, area, "warsaw") for area in ("Russia", "Ukraine", "Baltic Sea")] == [
        {"bomber": 1},
        {"fighter": 1},
        {"carrier": 1, "fighter": 2},
    ]
    assert "Land aircraft" not in buttons(match, "warsaw")


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("send tank from Poland to Germany", "move tank from Poland to Germany"),
        ("attack Germany with 2 inf from Poland", "move 2 inf from Poland to Germany"),
        ("attack Germany from Poland with tank", "move tank from Poland to Germany"),
        ("2 inf from Poland land in Germany", "move 2 inf from Poland to Germany"),
        ("2 inf in Poland attack Germany", "move 2 inf from Poland to Germany"),
        ("Poland -> Germany -> France 1 tank", "move 1 tank from Poland to France via Germany"),
        ("Poland to Germany -> France 1 tank", "move 1 tank from Poland to France via Germany"),
        ("move 1 sub from B 2 north to B 3", "move 1 sub from B 2 north to B 3"),
        ("move all out of Poland into Germany by sea", "move from Poland with all to Germany by sea"),
        ("move 1 tank to Germany", "move 1 tank to Germany"),
        ("land 1 fighter in Germany", None),
        ("move 1 tank from Poland", None),
        ("move 1 tank from Poland to France to Spain", None),
        ("move 1 tank from Poland from Ukraine to France", None),
        ("Germany with 2 inf", None),
        ("tank to Germany", None),
    ],
)
def test_a_forum_line_is_read_as_one_move_or_not_at_all(line, read):
    assert as_move(line) == read


def test_a_landing_and_a_placing_are_read_in_their_own_ways():
    assert as_landing("land 1 ftr from Italy in Poland") == "move 1 ftr from Italy to Poland"
    assert as_landing("land all planes at Stoke on Trent") == "land all in Stoke on Trent" and not as_landing(
        "move all"
    )
    assert as_placing("place 1 inf at Stoke on Trent") == "place 1 inf in Stoke on Trent"


@pytest.mark.parametrize(
    ("needs", "hits", "words"),
    [
        ([3, 3], 1, "1 of 2 dice; 1.0 expected, 75% for 1 or more"),
        ([3, 3], 0, "0 of 2 dice; 1.0 expected, 25% for none"),
        ([4, 4, 4], 1, "1 of 3 dice; 2.0 expected, 26% for 1 or fewer"),
        ([1], 1, "1 of 1 die; 0.2 expected, 17% for 1 or more"),
        ([3] * 60, 30, "30 of 60 dice; 30.0 expected, 55% for 30 or more"),
        ([3] * 61, 30, "30 of 61 dice; 30.5 expected"),
    ],
)
def test_a_volley_is_told_with_how_lucky_it_was(needs, hits, words):
    assert chances.of_hits("NATO", needs, hits) == f"NATO: {words}."


def test_a_roll_is_explained_by_its_chance_and_each_modifiers_rule():
    assert chances.of_sum([6, 5]) == "The pips add up to 11; 7.0 expected, 8% for 11 or more."
    assert (chances.at_most("It", 2), chances.at_least("It", 2)) == (
        "It on 2 or less: 33%.",
        "It on 2 or more: 83%.",
    )
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "nato: 1 infantry"}, knows=["infra-red"])
    played(match, "warsaw", "move 1 tank from Poland to Germany\nfight Germany", 4, 3)
    assert why(match, "Round 1.").splitlines() == [
        "Warsaw: 1 of 1 die; 0.7 expected, 67% for 1 or more. With infra-red (NW-43).",
        "NATO: 0 of 1 die; 0.3 expected, 67% for none.",
    ]
    played(match := start(), "warsaw", "research 2", 6, 5, 1)
    assert why(match, "on research").endswith("1 of 2 dice; 0.3 expected, 31% for 1 or more.")
    assert why(match, "A 1 gives").startswith("Each of the 6 ")


@cache
def by_hand(attackers, defenders):
    """The chance that only attackers are left, by trying every result of a round. Each is its hit number."""
    if not attackers or not defenders:
        return float(bool(attackers))
    won = idle = 0
    for hits in product((0, 1), repeat=len(attackers + defenders)):
        chance = 1
        for hit, needs in zip(hits, attackers + defenders, strict=True):
            chance *= needs / 6 if hit else 1 - needs / 6
        if not any(hits):
            idle = chance
        elif chance:
            won += chance * by_hand(
                attackers[sum(hits[len(attackers) :]) :], defenders[sum(hits[: len(attackers)]) :]
            )
    return won / (1 - idle) if idle < 1 else 0


@pytest.mark.parametrize(
    ("attackers", "defenders"),
    [
        ((1, 1, 3, 4), (2, 2)),
        ((6,), (1, 2, 5)),
        ((2, 0), (1, 1)),
        ((1, 3, 3), (4, 0)),
        ((0, 6, 0), (6, 6, 0)),
        ((0, 0), (0, 2)),
    ],
)
def test_both_exact_methods_agree_with_trying_every_result(attackers, defenders, monkeypatch):
    for most in (48, 0):
        monkeypatch.setattr(exact_small, "MOST_UNITS", most)
        sides = tuple([Combatant(f"unit {most}", hit) for hit in side] for side in (attackers, defenders))
        found = odds_of(Combat(sides))
        assert (found.attacker, found.defender) == pytest.approx(
            (by_hand(attackers, defenders), by_hand(defenders, attackers)), abs=1e-9
        )
        assert found.attacker + found.defender + found.both + found.stalemate == pytest.approx(1)


@pytest.mark.parametrize(("change", "wins"), [({"dice": 2}, 10 / 19), ({"first": True}, 3 / 5)])
def test_a_second_die_or_a_first_strike_is_counted_in_a_small_battle(change, wins):
    """Against a unit that hits on 2, one that hits on 2 wins 2 in 5."""
    found = odds_of(Combat(([Combatant("unit", 2, **change)], [Combatant("unit", 2)])))
    assert found.attacker == pytest.approx(wins)


@pytest.mark.parametrize(("aircraft", "defenders", "trials"), [(10, 500, 0), (50, 200, 400), (200, 400, 200)])
def test_only_a_huge_battle_with_aa_is_sampled_and_the_larger_the_fewer_times(
    aircraft, defenders, trials, monkeypatch
):
    monkeypatch.setattr("whitecell.kits.areas.odds.solver.simulate", lambda combat, trials: trials)
    found = odds_of(
        Combat(
            ([Combatant("sampled", 1, layer="air")] * aircraft, [Combatant("unit", 6)] * defenders), flak=1
        )
    )
    assert getattr(found, "trials", found) == trials


def test_sampled_odds_give_their_margin_and_count_a_ferry_that_flies_home_as_kept():
    found = simulate(
        Combat(
            (
                [
                    Combatant("plane", 0, layer="air", cost=9, ferry=True, tag=1),
                    Combatant("foot", 0, cost=2, rides=1),
                ],
                [Combatant("gun", 6, cost=5)],
            )
        ),
        100,
    )
    assert (found.margin, found.attacker_loss, found.defender_loss, found.defender) == pytest.approx(
        (0.098, 2, 0, 1)
    )


def test_only_its_own_passengers_go_down_with_a_ferry():
    side = [Combatant("plane", 0, ferry=True, tag=1), Combatant("rider", 1, rides=1), Combatant("walker", 1)]
    assert [each.kind for each in strike_off(side, side[:1])] == ["plane", "rider"] and [
        each.kind for each in side
    ] == ["walker"]


def test_the_calculator_at_its_limits():
    assert odds("1@1".ljust(2000), "1@1").attacker and odds("1@6", "500@6").defender == pytest.approx(1)
    assert odds("1 inf, 1 cruiser, 1 aa", "1 inf", GAME) == odds("1 inf", "1 inf", GAME)
    for attack, reason in (
        ("1 inf".ljust(2001), "2,000 at most"),
        ("12", "no unit"),
        ("1 swiss tank", "swiss tank"),
    ):
        with pytest.raises(ValueError, match=reason):
            odds(attack, "1 inf", GAME)
    assert [percent(each) for each in (0.005, 0.0051, 0.995)] == ["<1%", "1%", ">99%"]
    assert chart([0.01, 1, 0.009]) == "0 ▁█ 1"


def test_a_defender_without_a_deck_flies_to_a_carrier_next_door():
    units = {
        "Iberian Coast": "warsaw: 1 submarine",
        "North Atlantic": "nato: 1 carrier, 1 fighter",
        "Sargasso Sea": "usa: 1 carrier",
    }
    match = played(
        start(units=units),
        "warsaw",
        "move 1 submarine from Iberian Coast to North Atlantic\nfight North Atlantic",
        1,
        6,
    )
    match.order("warsaw", "retreat")
    assert at(match, "Sargasso Sea", "nato") == {"fighter": 1}


def test_land_is_not_freed_for_an_ally_that_is_out():
    match = start("usa", {"France": "usa: 1 tank"}, owners={"Germany": "warsaw"})
    with editing(match) as position:
        position.state.nations["nato"].out = True
    assert owner(played(match, "usa", "move 1 tank from France to Germany\ndone"), "Germany") == "usa"


def test_a_neutral_does_not_join_a_power_that_is_out_and_guests_shun_fallout():
    match = played(played(start(), "nato", "resign"), "warsaw", "court Libya", 1)
    assert owner(match, "Algeria") is None
    match = irradiated(start(units={"Syria": "usa: 1 tank"}), "Turkey")
    with editing(match) as position:
        position.state.events.append("Trans-Jordan is part of Iraq")
        position.state.units["Trans-Jordan"], position.state.units["Syria"] = (
            position.state.units["Syria"],
            [],
        )
    played(match, "warsaw", "court Iraq", 1)
    assert "USA withdraws 1 tank from Trans-Jordan" in log_text(match) and not at(match, "Turkey")


def test_the_order_to_hold_land_changes_nothing_at_sea():
    match = played(
        start(units={"Baltic Sea": "warsaw: 1 cruiser", "North Sea": "nato: 1 transport, 1 cruiser"}),
        "nato",
        "standing losses hold",
    )
    played(match, "warsaw", "move 1 cruiser from Baltic Sea to North Sea\nfight North Sea", 1, 6, 6)
    assert at(match, "North Sea", "nato") == {"cruiser": 1}


@pytest.mark.parametrize(
    ("attack", "defence"), [("2 infantry", "1 infantry"), ("2 fighter", "2 infantry, 1 tank")]
)
def test_an_attacker_leaves_just_when_its_odds_are_down_to_its_limit(attack, defence):
    match = start(units={"Poland": f"warsaw: {attack}", "Germany": f"nato: {defence}"})
    chance = odds(attack, defence, GAME).attacker * 100
    for limit, left in ((int(chance) + 1, True), (int(chance) - 1, False)):
        with deluxe.loaded():
            twin = Match(match._umpire.copy())
            report = deluxe.said(
                twin, "warsaw", f"move {attack} from Poland to Germany\nfight Germany while odds over {limit}"
            )
        assert ("Round 2." not in report and "chance is down to" in report) == left


def test_a_fight_names_only_guns_that_are_there_and_a_count_beats_to_the_end():
    match = attacking(
        {
            "Poland": "warsaw: 3 tank",
            "Baltic Sea": "warsaw: 1 transport, 1 battleship",
            "Germany": "nato: 3 tank",
        }
    )
    match.order("warsaw", "move 1 tank from Poland to Germany by sea\ndone")
    check_refusals(match, "warsaw", {"fight Germany with 1 cruiser": "no cruiser that can bombard"})
    match = start(units={"Poland": "warsaw: 3 tank", "Germany": "nato: 3 tank"})
    played(
        match,
        "warsaw",
        "move 3 tank from Poland to Germany\nfight Germany to the end until 2 left",
        6,
        6,
        6,
        1,
        6,
        6,
    )
    assert at(match, "Poland") == {"warsaw": {"tank": 2}}


def test_units_that_were_in_a_land_before_it_turned_hostile_make_no_attack():
    match = start(units={"Germany": "warsaw: 1 tank; nato: 1 tank"})
    assert prompt(played(match, "warsaw", "done"), "warsaw") == "Make your combat moves."


def test_no_retreat_leads_into_land_that_is_not_ones_own_or_a_zone_with_a_battle():
    match = start(units={"Poland": "warsaw: 1 tank, 1 infantry", "Germany": "nato: 1 tank"})
    played(match, "warsaw", "move 1 tank, 1 infantry from Poland to Germany\nfight Germany", 6, 6, 6)
    assert "Retreat" in buttons(match, "warsaw")
    match.adjust("areas.Poland.owner", "nato")
    assert "Retreat" not in buttons(match, "warsaw")
    match = start(units={"Baltic Sea": "warsaw: 1 cruiser", "North Sea": "nato: 1 cruiser"})
    played(match, "warsaw", "move 1 cruiser from Baltic Sea to North Sea\nfight North Sea", 6, 6)
    match.adjust("areas.Baltic Sea.units.nato.cruiser", 1)
    assert "Retreat" not in buttons(match, "warsaw")


def test_a_retreat_with_a_way_back_loses_nobody():
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "nato: 1 tank"})
    played(match, "warsaw", "move 1 tank from Poland to Germany\nfight Germany", 6, 6)
    match.order("warsaw", "retreat")
    assert "no way back" not in log_text(match) and "retreats to Poland with 1 tank" in log_text(match)
    check_refusals(match, "warsaw", {"move 1 tank from Poland to Ukraine": "Poland"})


def test_a_move_that_is_no_attack_is_previewed_without_consequences_or_odds():
    match = start(units={"Colombia": "warsaw: 1 tank"}, owners=dict.fromkeys(("Colombia", "Peru"), "warsaw"))
    assert preview(match, "warsaw", "move 1 tank from Colombia to Peru") == "1 tank from Colombia to Peru."


def test_after_the_battles_a_flight_to_a_deck_among_enemies_is_no_attack():
    match = start(units={"Poland": "warsaw: 1 fighter", "Baltic Sea": "warsaw: 1 carrier"})
    match.order("warsaw", "done\ndone")
    match.adjust("areas.Baltic Sea.units.nato.cruiser", 1)
    assert (
        preview(match, "warsaw", "move 1 fighter from Poland to Baltic Sea")
        == "1 fighter from Poland to Baltic Sea."
    )
    assert warning(match, "warsaw", "move 1 fighter from Poland to Ukraine") is None


def test_only_the_areas_with_fighters_are_named():
    match = start(units={"Poland": "warsaw: 1 bomber", "Germany": "nato: 1 fighter", "Spain": "nato: 1 tank"})
    assert "Fighters in Germany can" in preview(
        match, "warsaw", "move 1 bomber from Poland to Spain via Germany, France"
    )


@pytest.mark.parametrize(("phase", "left"), [("done", {"aa": 1}), ("done\ndone", {})])
def test_all_leaves_the_aa_gun_behind_only_before_the_battles(phase, left):
    match = start(units={"Poland": "warsaw: 1 tank, 1 aa", "Baltic Sea": "warsaw: 1 transport, 1 cruiser"})
    match.order(
        "warsaw", f"{phase}\nmove from Poland with all to Ukraine\nmove from Baltic Sea with all to North Sea"
    )
    assert at(match, "Poland", "warsaw") == left and not at(match, "Baltic Sea")


def test_a_refused_move_or_raid_names_its_own_cause():
    units = {
        "Poland": "warsaw: 1 bomber, 1 tank",
        "Ukraine": "warsaw: 1 factory",
        "Baltic Sea": "warsaw: 1 cruiser",
        "Switzerland": "neutral: 1 factory",
        "Italy": "nato: 1 factory",
    }
    causes = {
        "raid 1 bomber from Poland to Ukraine": "no enemy factory",
        "raid 1 bomber from Poland to Switzerland": "no enemy factory",
        "move from Poland with 1 fighter to Ukraine": "has no fighter",
        "move 1 cruiser from Baltic Sea to North Atlantic": "3 areas away, with 2 to move",
        "move 1 tank from Poland to Poland": "already",
    }
    check_refusals(attacking(units), "warsaw", causes)


def test_the_bombing_menu_leaves_out_a_bomber_whose_targets_are_out_of_range():
    match = start(
        "china",
        {"Hopeh": "china: 1 bomber", "Brazil": "china: 1 bomber", "Thailand": "usa: 1 factory"},
        owners={"Brazil": "china"},
    )
    assert list(menu(played(match, "china", "done"), "china", "Bombing run")) == ["Hopeh"]


def test_a_chinook_seats_one_and_the_seal_rides_no_fighter():
    match = start("usa", {"France": "usa: 1 chinook, 2 infantry, 1 fighter, 1 seal"})
    for units in ("1 chinook, 2 infantry", "1 fighter, 1 seal"):
        refusal(match, "usa", f"move {units} from France to Norway by air")
    match.order("usa", "move 1 chinook, 1 infantry, 1 seal from France to Norway by air")
    assert "seal" not in log_text(match, "nato") and at(match, "Norway", "usa", "usa")["seal"] == 1


def test_a_carrier_leaves_behind_the_aircraft_that_had_no_deck_before_it_sailed():
    match = start(units={"Baltic Sea": "warsaw: 1 carrier, 3 fighter"})
    match.order("warsaw", "done\ndone\nmove 1 carrier from Baltic Sea to North Sea")
    assert at(match, "North Sea", "warsaw") == {"carrier": 1, "fighter": 2}


def test_many_aircraft_share_many_decks_so_that_none_is_lost():
    fleet = dict.fromkeys(("Labrador Sea", "Grand Banks", "Sargasso Sea"), "warsaw: 1 carrier, 2 fighter")
    match = start(units=fleet | {"North Atlantic": "nato: 1 transport"})
    with deluxe.loaded(1, transport=6):
        match.order(
            "warsaw",
            "\n".join(f"move 2 fighter from {zone} to North Atlantic" for zone in fleet)
            + "\ndone\ndone\ndone",
        )
    assert [at(match, zone, "warsaw") for zone in fleet] == [{"carrier": 1, "fighter": 2}] * 3


@pytest.mark.parametrize(("purse", "warned"), [(1, False), (2, True)])
def test_ending_the_buying_warns_only_while_a_fighting_unit_can_be_bought(purse, warned):
    assert bool(warning(start(money=purse), "warsaw", "done")) == warned
    assert warning(start(owners={"Russia": "nato"}), "warsaw", "done") is None
    match = attacking({"Poland": "warsaw: 1 tank"})
    assert warning(match, "warsaw", "move 1 tank from Poland to Ukraine") is None


def test_research_is_for_one_die_at_least_and_no_more_than_the_money_buys():
    match = start(money=14)
    for dice in (0, 3):
        refusal(match, "warsaw", f"research {dice}")
    assert preview(match, "warsaw", "research 2") == "This costs 10 IPC. The chance of a discovery is 31%."
    refusal(rich := start(money=500), "warsaw", "research 26")
    refusal(rich, "warsaw", "buy 101 infantry")
    assert money(played(rich, "warsaw", "buy 100 infantry\nresearch 25", *[1] * 25), "warsaw") == 175


def test_a_limit_on_the_odds_is_from_one_to_ninety_nine():
    match = played(
        start(units={"Poland": "warsaw: 1 tank", "Germany": "nato: 1 tank"}),
        "warsaw",
        "move 1 tank from Poland to Germany",
    )
    for limit in (0, 100):
        refusal(match, "warsaw", f"fight Germany while odds over {limit}")
    for limit in (1, 99):
        assert preview(match, "warsaw", f"fight Germany while odds over {limit}")


def test_aircraft_fly_over_a_shut_canal():
    match = start(
        units={"Eastern Mediterranean": "warsaw: 1 helicopter, 1 carrier", "Red Sea": "warsaw: 1 carrier"}
    )
    assert refusal(match, "warsaw", "move 1 carrier from Eastern Mediterranean to Red Sea").rule == "NW-B10"
    match.order("warsaw", "move 1 helicopter from Eastern Mediterranean to Red Sea")
    assert "helicopter" in at(match, "Red Sea", "warsaw")


def test_land_that_has_an_owner_joins_nobody():
    assert owner(played(start(owners={"Algeria": "china"}), "warsaw", "court Libya", 1), "Algeria") == "china"


def test_a_flight_goes_no_way_for_the_sake_of_the_enemy_land_beneath_it():
    match = start(
        units={"Northern Balkans": "warsaw: 1 bomber", "France": "nato: 1 tank"}, owners={"Germany": "warsaw"}
    )
    match.order("warsaw", "move 1 bomber from Balkans to France")
    assert match._umpire.position.state.trails[-1].path == ["Northern Balkans", "Germany", "France"]


def test_a_hidden_unit_is_no_foe_even_where_the_whole_position_is_known():
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "usa: 1 seal"})
    world = World.over(match._umpire.ruleset.data, match._umpire.position.state)
    assert not world.foes("warsaw", "Germany")


def test_nobody_retreats_from_an_attack_that_a_landing_has_joined():
    units = {"Poland": "warsaw: 2 tank", "Baltic Sea": "warsaw: 1 transport", "Germany": "nato: 1 tank"}
    moves = "move 1 tank from Poland to Germany by land\nmove 1 tank from Poland to Germany by sea"
    match = played(start(units=units), "warsaw", f"{moves}\nfight Germany", 6, 6, 6, 1, 1, 6)
    assert owner(match, "Germany") == "warsaw"


def test_converging_offers_an_enemy_fleet_before_a_neutral():
    match = attacking(
        {"Persia": "warsaw: 3 infantry", "Baltic Sea": "warsaw: 1 cruiser", "North Sea": "nato: 1 cruiser"}
    )
    assert list(menu(match, "warsaw", "Attack"))[:2] == ["Turkey", "North Sea"]


def test_all_places_everything_that_was_bought():
    match = played(start(), "warsaw", "buy 2 infantry, 1 paratrooper\ndone\ndone\ndone\nplace all in Poland")
    assert at(match, "Poland") == {"warsaw": {"infantry": 2, "paratrooper": 1}}


def test_aircraft_that_start_on_a_deck_belong_to_the_carriers_power():
    fleets = [area["units"] for area in board(Match.new(GAME, seed=1))["areas"].values() if area["sea"]]
    aboard = [units for fleet in fleets for units in fleet.values() if "fighter" in units]
    assert aboard and all("carrier" in units for units in aboard)


def test_the_menu_of_odds_to_leave_at_has_a_last_stand_and_then_goes_by_tens():
    match = attacking({"Poland": "warsaw: 1 tank", "Germany": "nato: 1 tank"})
    match.order("warsaw", "move 1 tank from Poland to Germany\ndone")
    assert list(menu(match, "warsaw", "Fight", "+odds")) == ["5", *map(str, range(10, 100, 10))]


def test_the_guests_of_each_power_are_lost_when_none_has_a_way_out():
    western = [name for name, area in board(start())["areas"].items() if area["owner"] in ("nato", "usa")]
    match = start(
        units={"Libya": "nato: 1 tank; usa: 1 tank"},
        owners=dict.fromkeys([*western, "Algeria"], "china") | {"Tibet": "warsaw"},
    )
    assert not at(played(match, "warsaw", "court Libya", 1), "Libya")


def test_a_referee_loads_troops_without_the_leader_that_a_landing_needs():
    match = deluxe.start(units={"B-2": "germany: 1 transport"})
    match.adjust("areas.B-2.units.germany.infantry", 1)
    assert at(match, "B-2", "germany") == {"transport": 1, "infantry": 1}


@pytest.mark.parametrize(
    "others", [{"Norwegian Sea": "warsaw: 1 carrier"}, {"Baltic Sea": "nato: 1 cruiser"}]
)
def test_a_fighter_waits_for_the_new_carrier_though_another_could_have_come_or_an_enemy_is_there(others):
    match = start(units={"Karelia": "warsaw: 1 factory, 1 fighter"} | others)
    match.order("warsaw", "buy 1 carrier\ndone\ndone\nmove 1 fighter from Karelia to Baltic Sea\ndone\ndone")
    assert at(match, "Baltic Sea", "warsaw") == {"carrier": 1, "fighter": 1}
