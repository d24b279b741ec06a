"""The kit's phases, menus and battles, as NATO vs. WARSAW has them."""

import re

import pytest

from tests.games.deluxe import positions as deluxe
from tests.games.nato_warsaw.positions import at, board, buttons, menu, owner, preview, prompt, skip_to, start
from tests.rigging import editing, log_text, refusal, rolling
from whitecell import odds
from whitecell.kits.areas.odds.solver import chart, describe, percent


def test_the_buying_menu_has_prices_profiles_and_only_what_can_be_afforded():
    match = start("usa", {"Panama": "usa: 8 marine"}, money=11)
    offers = menu(match, "usa", "Buy")
    assert (
        offers["tank"] == "5 IPC: attack 3, defence 3, move 2"
        and "bomber" not in offers
        and "fighter" in offers
    )
    assert offers["aa"] == "5 IPC: Fires once at each attacking aircraft"
    assert list(menu(match, "usa", "Buy", "tank")) == ["1", "2"]
    assert set(menu(match, "usa", "Buy", "marine")) == {"infantry", "tank", "paratrooper", "seal", "aa"}
    assert prompt(match, "usa") == "Research and buy. You have 11 IPC."
    match.order("usa", "buy 1 marine\nbuy 1 tank")
    assert prompt(match, "usa") == "Research and buy. You have 1 IPC, and have bought 1 marine, 1 tank."
    match.adjust("money.usa", 10)
    assert (
        refusal(match, "usa", "buy 1 marine")
        and refusal(match, "usa", "research 3")
        and refusal(match, "usa", "research 0")
    )
    match.order("usa", "buy 1 tank")
    assert board(match)["bought"]["usa"] == {"marine": 1, "tank": 2}


def test_research_rolls_again_for_what_is_known_and_stops_when_all_is():
    known = ["heavy bombers", "cruise missiles", "stealth", "industry"]
    match = start(knows=known)
    with rolling(6, 6, 6, 1, 5, 5, 6):
        match.order("warsaw", "research 3")
    assert board(match)["technologies"]["warsaw"] == [*known, "infra-red", "phalanx"]
    assert "3 discoveries" in log_text(match) and "Research" not in buttons(match, "warsaw")


def test_the_move_menu_lists_origins_and_destinations_with_the_attacks_first():
    units = {
        "Poland": "warsaw: 1 infantry, 1 fighter",
        "Russia": "warsaw: 1 guard",
        "Germany": "nato: 1 tank",
    }
    match = start(units=units | {"Baltic Sea": "warsaw: 1 transport", "Norwegian Sea": "warsaw: 1 carrier"})
    match.order("warsaw", "done")
    assert set(menu(match, "warsaw", "Move")) == {"Poland", "Baltic Sea", "Norwegian Sea"}
    places = menu(match, "warsaw", "Move", "Poland", "infantry", None)
    assert places["Germany"] == "NATO, 6 IPC: 1 tank" and places["North Sea"] == "empty"
    assert list(places).index("Great Britain") < list(places).index("Ukraine") and "Russia" not in places
    flights = menu(match, "warsaw", "Move", "Poland", "fighter", None)
    assert {"Germany", "Russia", "Norwegian Sea", "Barents Sea"} <= set(flights)
    assert {"Black Sea", "France", "Poland"}.isdisjoint(flights)
    assert set(menu(match, "warsaw", "Move", "Poland", "infantry", None, "Ukraine", "+way")) == {
        "land",
        "air",
        "sea",
    }
    waypoints = menu(match, "warsaw", "Move", "Poland", "fighter", None, "Ukraine", "+via")
    assert "White Russia" in waypoints and {"Poland", "Ukraine", "Spain"}.isdisjoint(waypoints)


def test_the_menu_for_cargo_has_the_shores_and_zones_that_its_ship_can_reach():
    match = start(units={"Poland": "warsaw: 1 tank", "Baltic Sea": "warsaw: 1 transport"})
    match.order("warsaw", "move 1 tank from Poland to Baltic Sea")
    places = menu(match, "warsaw", "Move", "Baltic Sea", "tank", None)
    assert {"Great Britain", "Karelia", "North Sea"} <= set(places) and "Italy" not in places
    assert "cannot put them ashore" in refusal(match, "warsaw", "move 1 tank from Baltic Sea to Italy").reason
    match.order("warsaw", "move 1 tank from Baltic Sea to North Sea")
    assert at(match, "North Sea") == {"warsaw": {"tank": 1, "transport": 1}}


def test_the_bombing_menu_has_only_bombers_with_a_factory_in_reach():
    units = {
        "Poland": "warsaw: 1 bomber, 1 fighter",
        "Karelia": "warsaw: 1 fighter, 1 factory",
        "Italy": "nato: 1 factory",
    }
    match = start(units=units | {"Hopeh": "china: 1 factory"})
    match.order("warsaw", "done")
    assert menu(match, "warsaw", "Bombing run") == {"Poland": "1 bomber"}
    assert list(menu(match, "warsaw", "Bombing run", "Poland", "bomber")) == ["Italy"]
    match.adjust("areas.Italy.units.nato.factory", 0)
    assert "Bombing run" not in buttons(match, "warsaw")


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("1 infantry from Poland to Russia", "it is 3 areas away, with 1 to move"),
        ("1 tank from Poland to France", "are in the way. No transport can make the crossing."),
        ("1 infantry from Russia to Poland", "with 1 to move. They can reach"),
        ("1 cruiser from Baltic Sea to Sweden", "ships stay at sea"),
        ("1 aa from Poland to Germany", "cannot join an attack"),
        ("2 tank from Poland to Ukraine", "has 1 tank that you can move now, not 2"),
        ("1 tank from Poland to Ukraine by air", "Name aircraft"),
        ("1 tank from Poland to Ukraine via Germany", "by way of Germany"),
        ("1 fighter from Poland to Ukraine", "has no fighter"),
        ("1 tank from Ukraine to Poland", "nothing in Ukraine"),
    ],
)
def test_a_refusal_says_what_stands_in_the_way(order, words):
    units = {
        "Poland": "warsaw: 1 infantry, 1 tank, 1 aa",
        "Germany": "nato: 1 tank",
        "Russia": "warsaw: 1 infantry",
    }
    assert (
        words
        in refusal(start(units=units | {"Baltic Sea": "warsaw: 1 cruiser"}), "warsaw", f"move {order}").reason
    )


def test_after_the_battles_nothing_attacks_and_aircraft_land_only_on_old_ground():
    units = {
        "Poland": "warsaw: 3 tank, 1 fighter",
        "Baltic Sea": "warsaw: 1 transport",
        "North Sea": "nato: 1 cruiser",
    }
    match = start(units=units)
    match.order("warsaw", "move 1 tank from Poland to Germany\ndone")
    for order in (
        "1 tank from Poland to France",
        "1 tank from Poland to Sweden",
        "1 transport from Baltic Sea to North Sea",
    ):
        assert "combat moves are over" in refusal(match, "warsaw", f"move {order}").reason
    assert (
        "not yours when the turn began"
        in refusal(match, "warsaw", "move 1 fighter from Poland to Germany").reason
    )
    assert refusal(match, "warsaw", "move 1 tank from Germany to Poland")
    match.order("warsaw", "move 1 tank from Poland to Germany")
    assert "1 tank from Poland to attack Germany" in log_text(
        match
    ) and "1 tank from Poland to Germany" in log_text(match)


def test_nothing_passes_through_or_over_a_neutral():
    owners = dict.fromkeys(("Uzbek", "Pakistan"), "warsaw")
    match = start(units={"Uzbek": "warsaw: 1 tank, 1 fighter"}, owners=owners)
    for kind in ("tank", "fighter"):
        assert refusal(match, "warsaw", f"move 1 {kind} from Uzbek to Pakistan via Afghanistan")
    skip_to(match, "warsaw", "other moves")
    assert refusal(match, "warsaw", "move 1 fighter from Uzbek to Pakistan via Afghanistan")


def test_a_tank_goes_the_way_that_takes_the_most():
    match = start(units={"Northern Balkans": "warsaw: 1 tank"})
    match.order("warsaw", "move 1 tank from Balkans to France")
    assert [owner(match, area) for area in ("Germany", "Italy")] == ["warsaw", "nato"]


def test_the_nearest_transport_goes_and_one_with_a_load_is_named_first():
    units = {
        "Poland": "warsaw: 3 infantry",
        "Baltic Sea": "warsaw: 2 transport",
        "North Sea": "warsaw: 1 transport",
    }
    match = start(units=units)
    match.order(
        "warsaw",
        "move 1 infantry from Poland to Baltic Sea\nmove 1 transport from Baltic Sea to Norwegian Sea",
    )
    assert at(match, "Norwegian Sea") == {"warsaw": {"infantry": 1, "transport": 1}}
    match.order("warsaw", "move 2 infantry from Poland to Karelia")
    assert at(match, "North Sea") == {"warsaw": {"transport": 1}}
    assert "2 infantry from Poland to Karelia, on 1 transport through Baltic Sea." in log_text(match)


def test_troops_that_have_walked_do_not_embark_and_none_land_on_a_friendly_shore_past_the_enemy():
    units = {"Ukraine": "warsaw: 1 tank", "Poland": "warsaw: 1 infantry", "Baltic Sea": "warsaw: 1 transport"}
    match = start(units=units)
    match.order("warsaw", "move 1 tank from Ukraine to Poland")
    assert refusal(match, "warsaw", "move 1 tank from Poland to Sweden")
    match.adjust("areas.Baltic Sea.units.nato.submarine", 1)
    assert refusal(match, "warsaw", "move 1 infantry from Poland to Karelia")
    match.order("warsaw", "move 1 infantry from Poland to Finland")


def test_a_ship_that_carries_only_the_seal_is_logged_as_sailing_empty():
    match = start("usa", {"Germany": "usa: 1 seal", "Baltic Sea": "usa: 1 cruiser"})
    match.order("usa", "move 1 seal from Germany to Sweden")
    assert "USA:" not in log_text(match) and "In secret: 1 seal" in log_text(match, "usa")
    match = start("usa", {"Germany": "usa: 1 seal", "Baltic Sea": "usa: 1 cruiser"})
    match.order("usa", "move 1 seal from Germany to Great Britain")
    assert log_text(match).endswith("USA: 1 cruiser from Baltic Sea to North Sea.")
    match.order("usa", "move 1 cruiser from North Sea to Baltic Sea")


def test_a_secret_unit_is_placed_in_secret_and_uses_no_room():
    match = start("usa")
    match.order("usa", "buy 1 seal, 2 infantry\ndone\ndone\nplace 1 seal, 1 infantry in Panama")
    assert "places 1 infantry in Panama" in log_text(match) and "places 1 seal in secret" in log_text(match)
    assert at(match, "Panama") == {"usa": {"infantry": 1}} and refusal(
        match, "usa", "place 1 infantry in Panama"
    )
    assert "Mexico" in menu(match, "usa", "Place", "infantry") and "Panama" not in menu(
        match, "usa", "Place", "infantry"
    )
    match.order("usa", "done")
    assert board(match)["bought"]["usa"] == {"infantry": 1} and "has not placed 1 infantry" in log_text(match)


def test_nothing_is_placed_in_land_just_taken_and_no_ship_inland():
    match = start(
        units={"Poland": "warsaw: 1 tank", "Germany": "nato: 1 factory", "Russia": "warsaw: 1 factory"}
    )
    match.order(
        "warsaw", "buy 1 cruiser, 1 infantry, 1 missile\nmove 1 tank from Poland to Germany\ndone\ndone"
    )
    assert set(menu(match, "warsaw", "Place")) == {"cruiser", "infantry"}
    assert "held since the turn began" in refusal(match, "warsaw", "place 1 infantry in Germany").reason
    assert "no coast" in refusal(match, "warsaw", "place 1 cruiser in Russia").reason
    assert refusal(match, "warsaw", "place 1 cruiser in North Sea")


def test_the_prompts_list_the_attacks_and_the_aircraft_that_are_up():
    match = start(units={"Poland": "warsaw: 1 tank, 2 fighter", "Germany": "nato: 1 infantry"})
    match.order("warsaw", "done")
    assert prompt(match, "warsaw") == "Make your combat moves."
    match.order("warsaw", "move 1 tank, 1 fighter from Poland to Germany")
    assert prompt(match, "warsaw") == "Make your combat moves. So far you attack Germany."
    with rolling(1, 1, 6):
        match.order("warsaw", "fight Germany")
    assert prompt(match, "warsaw").endswith("Land your aircraft from Germany, or leave that to the bot.")


def test_the_bot_lands_aircraft_where_they_are_guarded_and_like_ones_together():
    units = {
        "Poland": "warsaw: 2 fighter",
        "Germany": "nato: 1 infantry",
        "Italy": "nato: 3 tank",
        "Northern Balkans": "warsaw: 1 tank",
    }
    match = start(units=units)
    with rolling(1, 1, 6):
        match.order("warsaw", "move 2 fighter from Poland to Germany\nfight Germany")
    match.order("warsaw", "done")
    assert "Warsaw: 2 fighters from Germany to Poland." in log_text(match)


def battle(standing, order, *dice, attack="4 infantry, 1 tank"):
    match = start(units={"Poland": f"warsaw: {attack}", "Germany": "nato: 5 infantry"})
    match.order("warsaw", f"standing {standing}\nmove {attack} from Poland to Germany")
    with rolling(*dice):
        match.order("warsaw", order)
    return match


MISS, ONE_HIT = [6] * 5, [1, 6, 6, 6, 6]


def test_an_order_or_a_standing_order_says_when_to_stop():
    assert "down to 4" in log_text(battle("attacks end", "fight Germany until 4 left", *MISS, *ONE_HIT))
    assert "down to 3" in log_text(
        battle("attacks ask", "fight Germany until 3 left", *MISS, *ONE_HIT, *MISS[1:], *ONE_HIT)
    )
    assert "chance is down to" in log_text(battle("attacks careful", "fight Germany", *MISS, *ONE_HIT))
    assert (
        owner(
            battle("attacks end", "fight Germany", *MISS, *ONE_HIT, *[1] * 4, *MISS, *[1] * 4, 6), "Germany"
        )
        == "warsaw"
    )
    match = battle("attacks ask", "fight Germany", *MISS, *ONE_HIT)
    assert "no open way back" in refusal(match, "warsaw", "retreat to Ukraine").reason
    with rolling(*[1] * 4, *MISS, *[1] * 4, 6):
        match.order("warsaw", "done")
    assert owner(match, "Germany") == "warsaw"


def test_a_battle_is_shown_with_its_dice_in_order_and_its_end():
    match = battle("attacks ask", "fight Germany", 5, 2, *[1] * 5, attack="2 infantry")
    assert "Warsaw: infantry ≤1 [2 5], 0 hits." in log_text(
        match
    ) and "is over: NATO has 5 infantry left" in log_text(match)
    match = start(units={"Poland": "warsaw: 1 tank", "Germany": "nato: 1 tank"})
    with rolling(1, 1):
        match.order("warsaw", "move 1 tank from Poland to Germany\nfight Germany")
    assert "is over: no unit is left." in log_text(match) and owner(match, "Germany") == "nato"


def test_the_power_with_the_most_defenders_chooses_and_never_a_neutral_army():
    def chooser(garrison, area="Germany", origin="Poland"):
        match = start(units={origin: "warsaw: 1 tank", area: garrison})
        for seat in ("nato", "usa"):
            match.order(seat, "standing losses ask")
        with deluxe.loaded(tank=1):
            match.order("warsaw", f"move 1 tank from {origin} to {area}\nfight {area}")
        return match.waiting()

    assert chooser("nato: 1 infantry; usa: 2 marine") == ("usa",) and chooser(
        "nato: 2 infantry; usa: 1 marine"
    ) == ("nato",)
    assert chooser("neutral: 2 infantry; usa: 1 marine", "Pakistan", "Persia") == ("usa",)


@pytest.mark.parametrize(("owners", "holder"), [({}, "nato"), ({"Great Britain": "warsaw"}, "usa")])
def test_land_is_freed_only_for_an_ally_with_a_government_and_its_capital_always(owners, holder):
    units = {"France": "usa: 2 tank", "North Sea": "usa: 1 transport", "Germany": "warsaw: 1 aa"}
    match = start("usa", units, owners=owners | {"Germany": "warsaw"})
    match.order("usa", "move 1 tank from France to Germany\ndone")
    assert at(match, "Germany", holder)["aa"] == 1 and owner(match, "Germany") == holder
    match = start("usa", units, owners={"Great Britain": "warsaw"})
    match.order("usa", "move 1 tank from France to Great Britain\ndone")
    assert "frees Great Britain for NATO" in log_text(match)


def test_a_captured_gun_does_not_move_that_turn_and_borrowed_units_miss_their_own():
    match = start(
        "nato",
        {"Germany": "nato: 1 tank; usa: 1 tank", "Poland": "warsaw: 1 aa", "Russia": "warsaw: 1 factory"},
    )
    match.order("nato", "move 1 tank, 1 usa tank from Germany to Poland\ndone")
    assert refusal(match, "nato", "move 1 aa from Poland to Germany")
    skip_to(match, "usa")
    assert refusal(match, "usa", "move 1 tank from Poland to Germany")
    skip_to(match, "usa")
    match.order("usa", "move 1 tank from Poland to Germany")


def test_a_canal_that_was_taken_this_turn_is_still_shut():
    units = {"Libya": "warsaw: 1 tank", "Eastern Mediterranean": "warsaw: 1 cruiser"}
    match = start(units=units, owners=dict.fromkeys(("Libya", "Trans-Jordan"), "warsaw"))
    match.order("warsaw", "move 1 tank from Libya to Egypt\ndone")
    assert refusal(match, "warsaw", "move 1 cruiser from Eastern Mediterranean to Red Sea").rule == "NW-B10"


def test_guests_with_no_friendly_land_left_are_lost_with_a_line():
    match = start(units={"Trans-Jordan": "usa: 1 tank"})
    with editing(match) as position:
        position.state.owners = {
            area: "china" if power in ("nato", "usa") else power
            for area, power in position.state.owners.items()
        }
        position.state.owners |= {"Russia": "warsaw", "Hopeh": "china"}
        position.state.nations["china"].out = True
    with rolling(1, *[1] * 13, *[6] * 9):
        match.order("warsaw", "court Egypt")
    assert "There is no way out of Trans-Jordan. USA loses 1 tank." in log_text(match)


def test_a_move_leaves_an_arrow_until_the_next_turns_first_move():
    match = start(
        units={
            "Poland": "warsaw: 2 tank",
            "Baltic Sea": "warsaw: 1 transport",
            "Spain": "nato: 1 tank",
            "Russia": "warsaw: 1 factory",
        }
    )

    def arrows():
        state = match._umpire.view(None).state
        return [(trail.path, trail.attack) for trail in state.trails], state.changed

    match.order("warsaw", "move 1 tank from Poland to Ukraine\nmove 1 tank from Poland to Sweden")
    skip_to(match, "nato")
    assert arrows() == ([(["Poland", "Ukraine"], False), (["Baltic Sea", "Sweden"], True)], ["Sweden"])
    match.order("nato", "move 1 tank from Spain to France")
    assert arrows() == ([(["Spain", "France"], False)], [])


def test_a_preview_ends_with_its_order_of_loss_and_gives_up_on_a_huge_battle():
    match = start(units={"Poland": "warsaw: 1 tank, 1 fighter", "Germany": "nato: 1 infantry"})
    match.order("warsaw", "standing losses hold")
    text = preview(match, "warsaw", "move 1 tank, 1 fighter from Poland to Germany")
    assert "but one land unit last" in text and re.search(r"wins (\d+)% and takes the land \1%", text)
    assert preview(match, "warsaw", "move 1 tank from Poland to Ukraine") == "1 tank from Poland to Ukraine."
    match = start(
        units={"Poland": "warsaw: 1 tank", "Germany": "nato: 200 infantry, 200 tank, 101 paratrooper"}
    )
    assert preview(match, "warsaw", "move 1 tank from Poland to Germany").endswith(
        "at most 500 units a side."
    )


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (0.004, "<1%"), (0.006, "1%"), (0.994, "99%"), (0.995, ">99%"), (1, "100%")],
)
def test_only_a_certainty_is_shown_as_one(chance, shown):
    assert percent(chance) == shown


def test_a_chart_leaves_out_the_unlikely_ends_and_is_at_most_sixteen_bars():
    assert chart([0.001, 0.2, 0.7, 0.099]) == "1 ▃█▂ 3" and chart([0, 1]) == "1"
    assert chart([1 / 16] * 16) == f"0 {'█' * 16} 15" and chart([1 / 17] * 17) == f"0 {'█' * 8}▅ 16"


def test_an_account_has_only_the_lines_that_apply():
    plain = describe(odds("1@3", "1@3"), on_land=False)
    assert plain == [
        "The attacker wins 33%. The defender wins 33%, and both are destroyed 33%.",
        "Attackers left: 0 █▅ 1",
        "Defenders left: 0 █▅ 1",
    ]
    assert "Neither can finish it 100%" in describe(odds("1@0", "1@0"), on_land=False)[0]


@pytest.mark.parametrize(
    ("attack", "defence", "words"),
    [
        ("1 tank", "1 cruiser", "Land units do not fight"),
        ("1 battleship", "1 tank", "nothing that can fight"),
        ("1 tank" + " " * 1995, "1 tank", "2,001 characters"),
    ],
)
def test_a_battle_that_cannot_be_is_refused(attack, defence, words):
    with pytest.raises(ValueError, match=words):
        odds(attack, defence, game="nato-warsaw")


def test_a_side_can_be_named_with_a_power_a_beginning_or_no_count():
    assert odds("tan", "1 usa tank", game="nato-warsaw").attacker == pytest.approx(1 / 3)
    assert odds("1 fighter", "1 fighter", game="nato-warsaw").takes == 0
    assert odds("1 cruiser", "1 fighter", game="nato-warsaw").attacker == pytest.approx(0.2)
    assert odds("500@6", "1@0").attacker == 1
