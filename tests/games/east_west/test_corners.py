"""Where two rules meet: limits across phases and maps, and orders given together or apart."""

from random import Random

import pytest

from tests.games.east_west.positions import D1, D_ROUT, board, condition, hex_of, real, sandbox, skip_to
from tests.rigging import log_text, refusal, rolling
from whitecell import Match, OrderError

HIT = (3, 4)


@pytest.mark.rule("EW-41")
def test_units_reduced_in_one_hex_merge_only_in_the_turn_after():
    match = sandbox("Base USA base 1 0505, A USSR armour 8 1505, B USSR armour 8 1505", "missiles")
    match.order("west", "missile Base at A\ndone")
    with rolling(*HIT):
        skip_to(match, "move", "east")
    assert "only this turn" in str(refusal(match, "east", "merge A with B"))
    skip_to(match, "move", "east", turn=2).order("east", "merge A with B")
    assert (condition(match, "A"), condition(match, "B")) == ("full", "lost")


@pytest.mark.rule("EW-44")
def test_a_stack_is_mixed_also_when_only_one_nation_attacks():
    match = sandbox("A USA armour 8 0505, G WG mech 6 0505, B USSR mech 4 0506")
    with rolling(D1):
        match.order("west", "attack B with A")
    assert "7 to 4" in log_text(match)


def cornered(die):
    """B is reduced. 0507 and 0406 lie over a river, and 0606 is dry but beside C."""
    match = sandbox(
        "A USA armour 8 0505, B USSR mech 8 0506, C USA mech 4 0707",
        ground={"sea": "0405 0605"},
        rivers="0506-0507 0506-0406",
    )
    if die == D1:
        match.adjust("units.B.reduced", "yes")
    with rolling(die):
        match.order("west", "attack B with A")
    return match


@pytest.mark.rule("EW-38")
def test_a_retreat_keeps_clear_of_the_enemy_even_at_the_cost_of_the_unit():
    assert condition(cornered(D1), "B") == "lost"


@pytest.mark.rule("EW-37")
def test_a_rout_spares_the_unit_even_beside_the_enemy():
    assert condition(cornered(D_ROUT), "B") == "reduced"


@pytest.mark.rule("EW-30")
@pytest.mark.rule("EW-36")
def test_no_drop_lands_on_a_map_where_the_attacks_have_begun():
    match = real("europe-china")
    with rolling(1):
        match.order("west", "attack 1719")
    assert refusal(match, "west", "drop 82Ab at Poznan").rule == "EW-36"
    match.order("west", "drop 82Ab at 2760")


@pytest.mark.rule("EW-30")
def test_a_drop_between_maps_is_ordered_while_moving_on_either_and_before_the_other_is_over():
    def airborne_at(hex_):
        match = skip_to(Match.new("east-west", "europe-china", {"ready_setup": True}, seed=1), "move", "east")
        name = next(
            name
            for name, each in board(match)["units"].items()
            if "airborne" in each["type"] and each["side"] == "east"
        )
        match.adjust(f"units.{name}.hex", hex_)
        return match, name

    for start, end in (("1915", "1366"), ("1365", "2612")):
        match, name = airborne_at(start)
        match.order("east", f"drop {name} at {end}")
    match, name = airborne_at("1365")
    assert refusal(match, "east", f"drop {name} at 1366").rule == "EW-36"
    match.order("east", "done")
    assert refusal(skip_to(match, "move", "east"), "east", f"drop {name} at 2612").rule == "EW-36"


@pytest.mark.rule("EW-30")
@pytest.mark.parametrize(("how", "fate"), [("", "full"), ("from Home", "full"), ("from Red", "lost")])
def test_the_player_chooses_between_a_friendly_and_a_captured_airfield(how, fate):
    match = sandbox("P USA airborne 4 0505, Home USA airfield 2 0504, Red USSR airfield 2 0506")
    match.order("west", f"drop P at 0707 {how}")
    assert (hex_of(match, "P"), condition(match, "Red")) == ("0707", fate)


@pytest.mark.rule("EW-52")
def test_an_empty_denmark_is_the_wests():
    match = real("europe")
    for name, path, value in (("Jut", "status", "lost"), ("Zea", "status", "lost"), ("1Pz", "hex", "1010")):
        match.adjust(f"units.{name}.{path}", value)
    match.adjust("units.7GT.hex", "Rostock")
    match.order("west", "sail 1Pz to Kiel\ndone")
    assert refusal(match, "east", "sail 7GT to Emden").rule == "EW-52"


def outcome(match, text):
    twin = Match(match._umpire.copy())
    try:
        twin.order("west", text)
    except OrderError:
        return None
    return board(twin)["units"]


@pytest.mark.rule("EW-25")
def test_a_move_of_several_units_is_allowed_just_when_their_moves_one_by_one_are():
    """In a defile, where full hexes bar the way."""
    rng, allowed = Random(0), 0
    walls = " ".join(f"{column:02}{row:02}" for column in (4, 6) for row in range(1, 31))
    for _ in range(12):
        places = rng.sample(["0503", "0504", "0505", "0506"] * 3, 8)
        units = [
            f"U{number} USA {rng.choice(['mech', 'infantry'])} 4 {hex_}" for number, hex_ in enumerate(places)
        ]
        match = sandbox(", ".join([*units, "B USSR mech 4 0510"]), ground={"sea": walls})
        for _ in range(15):
            going, end = (
                [f"U{number}" for number in rng.sample(range(8), rng.randint(2, 3))],
                f"05{rng.randint(1, 9):02}",
            )
            together = outcome(match, f"move {', '.join(going)} to {end}")
            assert together == outcome(match, "\n".join(f"move {name} to {end}" for name in going))
            allowed += bool(together)
    assert 20 < allowed < 160


def exchange(match, west, east, *dice):
    match.order("west", f"{west}\ndone")
    with rolling(*dice):
        match.order("east", f"{east}\ndone")
    return match


@pytest.mark.rule("EW-17")
def test_a_spare_interceptor_stops_the_nbc_bomber_first():
    units = (
        "Home USA airfield 2 0505, Away USA airfield 2 0515, Red USSR airfield 2 2005, T USSR armour 8 1505"
    )
    match = exchange(
        sandbox(units, "air"), "bomb T from Home\nbomb T from Away nbc", "intercept T from Red", 1, 1
    )
    assert "bombers from Away turn back" in log_text(match)


@pytest.mark.rule("EW-16")
def test_an_airfield_with_only_interceptors_left_still_flies_them():
    match = sandbox("Home USA airfield 2 0505, T USSR armour 8 1505")
    match.order("west", "standing airfields interceptor")
    match.adjust("units.Home.reduced", "yes")
    skip_to(match, "air", "west").order("west", "intercept T")


@pytest.mark.rule("EW-16")
def test_nothing_but_an_airfield_has_air_groups():
    match = sandbox("Home USA airfield 2 0505, A USA mech 4 0606, T USSR armour 8 1505", "air")
    assert "1 can bomb and 1 can intercept" in match.view("west")["prompt"]["text"]


@pytest.mark.rule("EW-12")
@pytest.mark.rule("EW-O1")
def test_a_hit_on_infantry_spares_its_town_and_without_the_option_nbc_closes_no_hex():
    match = sandbox("Base USA base 1 0505, M USSR mech 6 1505", "missiles", towns={"Alt": "1505"})
    exchange(match, "missile Base at M nbc", "", 2, 2)
    assert (
        condition(match, "M") == "reduced" and not board(match)["hits"] and not board(match)["contaminated"]
    )


@pytest.mark.rule("EW-47")
@pytest.mark.rule("EW-O1")
def test_a_ruin_or_a_lost_town_of_ones_own_is_no_target():
    match = sandbox(
        "Base USA base 1 0505, M USSR mech 6 2828", "missiles", towns={"Ruin": "1505", "Lost": "0707"}
    )
    match.adjust("places.Ruin.hits", 2)
    match.adjust("places.Lost.marker", "east")
    for town in ("Ruin", "Lost"):
        refusal(match, "west", f"missile Base at {town} nbc")


@pytest.mark.rule("EW-47")
def test_open_country_is_not_occupied():
    match = sandbox("A USA armour 8 1505, B USSR mech 4 2828")
    assert not board(skip_to(match, "move", turn=3))["markers"]


@pytest.mark.rule("EW-O2")
def test_only_the_carriers_own_aircraft_guard_it():
    match = real("middle-east", "missiles", carrier=True)
    assert refusal(match, "west", "guard Ramat").rule == "EW-O2"


@pytest.mark.rule("EW-O3")
def test_flak_that_misses_says_so():
    match = sandbox(
        "Home USA airfield 2 0505, T USSR armour 8 1505, L USSR launcher 2 1508", "air", flak=True
    )
    assert "from Home: a miss" in log_text(exchange(match, "bomb T from Home", "", 1, 1, 1))


@pytest.mark.rule("EW-36")
def test_no_modifier_takes_a_unit_below_one_and_none_attacks_twice():
    match = sandbox(
        "A USA mech 1 0505, Z USA mech 6 0507, B USSR mech 2 0506, C USSR mech 1 0508",
        rivers="0505-0506",
        results=("N",) * 6,
    )
    with rolling(1, 1):
        match.order("west", "attack C\nattack B")
    assert "1 to 2 is" in log_text(match)


@pytest.mark.rule("EW-O11")
@pytest.mark.rule("EW-O12")
def test_the_options_for_cities_and_home_help_nobody_else():
    units = "F WG infantry 4 0506, Base WG base 1 0506, A USSR armour 8 0505"
    match = sandbox(units, first="east", city_defence=True, home_defence=True)
    assert "Defence 6:" in match.ask("east", "preview attack F")


@pytest.mark.rule("EW-45")
def test_nobody_advances_into_a_hex_that_is_still_held_or_after_retreating():
    for die in (D1, 3):
        match = sandbox("A USA armour 8 0505, B USSR mech 4 0506, Site USSR base 1 0506")
        with rolling(die):
            match.order("west", "attack B advance")
        assert hex_of(match, "A") != "0506" and "cannot “advance”" in str(refusal(match, "west", "advance A"))


GORGE = {"sea": " ".join(f"{column:02}{row:02}" for column in (4, 6) for row in range(1, 31))}


@pytest.mark.rule("EW-39")
@pytest.mark.parametrize(("full", "fate"), [(3, "full"), (4, "lost")])
def test_three_full_hexes_in_a_row_give_way_and_no_more(full, fate):
    crowd = [f"U{row}{n} USSR mech 4 05{row:02}" for row in range(7, 7 + full) for n in range(3)]
    match = sandbox(", ".join(["A USA armour 8 0505, B USSR mech 4 0506", *crowd]), ground=GORGE)
    with rolling(D1):
        match.order("west", "attack B")
    assert condition(match, "B") == fate and ("no way back" in log_text(match)) == (fate == "lost")


@pytest.mark.rule("EW-39")
def test_a_retreat_and_a_push_each_go_where_there_is_room():
    crowd = [
        f"U{hex_}{n} USSR mech 4 {hex_}"
        for hex_, count in (("0507", 3), ("0406", 3), ("0606", 2))
        for n in range(count)
    ]
    match = sandbox(", ".join(["A USA armour 8 0505, B USSR mech 4 0506", *crowd]))
    with rolling(D1):
        match.order("west", "attack B")
    assert hex_of(match, "B") == "0606" and "pushed" not in log_text(match)


@pytest.mark.rule("EW-21")
def test_a_march_takes_each_unit_as_far_as_it_can_go_and_those_in_front_first():
    match = sandbox(
        "A USA armour 8 0501, F USA infantry 4 0502, Z USA mech 4 0519, B USSR mech 4 2020", ground=GORGE
    )
    match.order("west", "march A, F, Z to 0519")
    assert [hex_of(match, name) for name in "AFZ"] == [
        "0507",
        "0506",
        "0519",
    ] and "Z can get no nearer" in log_text(match)
    assert "None of them" in str(refusal(match, "west", "march Z to 0519"))


@pytest.mark.rule("EW-16")
@pytest.mark.rule("EW-28")
def test_an_enemys_entry_hex_lends_no_aircraft_and_an_inland_city_is_no_port():
    assert refusal(real("europe", "air"), "west", "bomb Leipzig from VVS West")
    assert "not in a port" in str(refusal(real("europe"), "west", "sail 3Arm to Kiel"))


@pytest.mark.rule("EW-33")
def test_a_unit_does_not_land_in_the_turn_that_it_leaves():
    match = real("europe")
    match.order("west", "ship 2UK by North Sea")
    assert "stays in the North Sea" in str(refusal(match, "west", "land 2UK at Bremen"))


@pytest.mark.rule("EW-32")
def test_a_reserve_with_no_road_or_route_is_told_so():
    match = real("europe")
    assert "no way in by land" in str(refusal(match, "west", "enter 1Mech at Paris"))
    match.adjust("turn", 2)
    assert "no air-sea route" in str(refusal(match, "west", "ship 5FR by Atlantic"))


@pytest.mark.rule("EW-O14")
def test_the_forward_division_may_be_placed_again():
    with rolling(1, 6):
        match = Match.new("east-west", "europe", {"forward_allies": True})
    match.order("west", "place 1NL at Bremen\nplace 1NL at Hamburg")


def rewound(match, play_on):
    umpire = match._umpire
    target, position = umpire.record.seq, umpire.record.position
    play_on()
    umpire.rewind(target, position, "Back.")
    return match


@pytest.mark.rule("EW-6")
@pytest.mark.parametrize(("guess", "turn", "freed"), [("124", 2, 0), ("123", 1, 1), ("123", 3, 1)])
def test_a_rewind_frees_just_the_code_that_was_broken_since_even_if_it_has_been_changed(guess, turn, freed):
    match = Match.new("east-west", "tutorial", seed=1)
    match.order("west", "code attack 123\ncode defence 456")
    match.order("east", "code random")

    def play_on():
        match.order("east", f"guess attack {guess}")
        skip_to(match, "air", turn=turn)

    assert log_text(rewound(match, play_on)).count("has been seen") == freed
    assert (board(match, "west")["codes"]["attack"] != "123") == freed
    match.order("east", "guess attack 123")


@pytest.mark.rule("EW-8")
def test_a_rewind_frees_transport_points_that_have_been_shown():
    match = skip_to(Match.new("east-west", "europe-china", {"ready_setup": True}, seed=1), "guess")
    match.order("west", "control 20 22 20\ndone")
    rewound(match, lambda: match.order("east", "control 20 18 20\ndone"))
    assert (
        match.view("west")["prompt"]["kind"] == "control"
        and "Share 62" in match.view("west")["prompt"]["text"]
    )


@pytest.mark.rule("EW-26")
@pytest.mark.rule("EW-29")
def test_a_marine_at_sea_slows_no_enemy():
    match = sandbox("M USSR marine 4 0505, A USA armour 8 0506", ground={"sea": "0505"})
    assert "6 of 6" in match.ask("west", "preview move A to 0512")


@pytest.mark.rule("EW-O2")
def test_a_patrol_stops_no_missile_that_missed_and_the_carriers_aircraft_aboard_are_bombers():
    match = real("middle-east", "missiles", carrier=True)
    exchange(match, "guard Hornet1", "missile Site4 at Nimitz", 3, 4)
    assert "shoots the missile down" not in log_text(match)
    match.order("west", "done")
    assert "West has 1 interceptor and 1 bomber there" in match.ask(
        "east", "preview intercept Nimitz from Dumayr"
    )


@pytest.mark.rule("EW-10")
@pytest.mark.parametrize(("west", "rolled"), [("20 22 20", False), ("19 23 20", True)])
def test_a_convoy_is_attacked_from_the_tables_first_difference_on(west, rolled):
    match = real("europe-china")
    match.order("west", "ship 2UK by North Sea")
    skip_to(match, "guess", turn=2)
    least = min(match._umpire.ruleset.data.transport.losses)
    match.order("west", f"control {west}\ndone")
    match.order("east", f"control {19 + least} {19 - least} 20\ndone")
    assert ("behind in the North Sea" in log_text(match)) == rolled


@pytest.mark.rule("EW-4")
def test_a_side_is_said_to_have_chosen_only_when_both_codes_are_set():
    match = Match.new("east-west", "tutorial", seed=1)
    match.order("west", "code attack 123")
    assert "has chosen" not in log_text(match)
    match.order("west", "code defence 456")
    assert "West has chosen its codes" in log_text(match)
