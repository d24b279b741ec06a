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
