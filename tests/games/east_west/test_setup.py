"""Setting up, and the order of play."""

import pytest

from tests.games.east_west.positions import board, hex_of, sandbox, skip_to
from tests.rigging import refusal, rolling
from whitecell import Match


def setting_up(scenario="europe", **options):
    with rolling(1, 6):
        return Match.new("east-west", scenario, options)


@pytest.mark.rule("EW-1")
def test_the_higher_die_sets_up_second_and_ties_roll_again():
    with rolling(3, 3, 5, 2):
        match = Match.new("east-west", "europe")
    assert match.waiting() == ("east",)
    match.order("east", "done")
    assert match.view("west")["prompt"]["kind"] == "setup"


@pytest.mark.rule("EW-1")
def test_units_start_in_their_own_country():
    match = setting_up()
    match.order("west", "place 1Pz at Hamburg")
    assert hex_of(match, "1Pz") == "1610"
    assert refusal(match, "west", "place 1Pz at Amsterdam").rule == "EW-1"
    assert refusal(match, "west", "place 1Pz at Berlin").rule == "EW-1"


@pytest.mark.parametrize("scenario", ["fulda", "europe", "middle-east", "china"])
def test_the_ready_set_up_obeys_the_rules_of_setting_up(scenario):
    match = setting_up(scenario, carrier=True, rough_stacking=True, ready_setup=False)
    for side in ("west", "east"):
        for name, each in board(match)["units"].items():
            if each["side"] == side and each["hex"]:
                match.order(side, f"place {name} at {each['hex']}")
        match.order(side, "done")


@pytest.mark.rule("EW-2")
def test_fixed_bases_keep_six_hexes_apart_and_off_cities():
    match = setting_up()
    assert hex_of(match, "Wunstorf") == "1413"
    assert "5 hexes from Wunstorf" in str(refusal(match, "west", "place Base1 at 1518"))
    assert "5 hexes from Base1" in str(refusal(match, "west", "place Wunstorf at 1415"))
    match.order("west", "place Base1 at 1419")
    assert refusal(match, "west", "place Base2 at Munich").rule == "EW-2"
    assert refusal(match, "west", "place Base2 at Augsburg").rule == "EW-2"


@pytest.mark.rule("EW-O14")
def test_one_dutch_and_one_belgian_division_may_start_in_germany():
    assert refusal(setting_up(), "west", "place 1NL at Bremen").rule == "EW-1"
    match = setting_up(forward_allies=True)
    match.order("west", "place 1NL at Bremen\nplace 1BE at Cologne")
    assert refusal(match, "west", "place 4NL at Bremen").rule == "EW-O14"


@pytest.mark.rule("EW-3")
def test_initiative_is_rolled_each_turn_and_can_give_two_turns_running():
    match = sandbox("A USA armour 8 0505, B USSR armour 8 2020", first="west")
    match.order("west", "done")
    with rolling(4, 4, 2, 5):
        match.order("east", "done")
    assert skip_to(match, "move").waiting() == ("east",)


@pytest.mark.rule("EW-3")
def test_each_map_has_its_own_initiative():
    with rolling(6, 1):
        match = Match.new("east-west", "world", {"ready_setup": True})
    assert board(match)["initiative"] == {"europe": "east", "middle-east": "west", "china": "west"}
    skip_to(match, "move")
    assert refusal(match, "east", "move 1SY to 6313").rule == "EW-3"
    match.order("east", "done")
    match.order("west", "move 36IL to 6014\nmove 3Arm to 1318\ndone")
    match.order("east", "move 11SY to 6407")


def test_a_game_starts_in_two_taps():
    match = Match.new("east-west", "china", seed=1)
    for text in ("done", "done", "code random", "code random"):
        match.order(match.waiting()[0], text)
    assert match.view("west")["prompt"]["kind"] == "guess"


def test_the_tutorial_has_a_hint_at_every_step():
    match = Match.new("east-west", "tutorial", seed=2)
    while not match.result:
        seat = match.waiting()[0]
        assert "Hint: " in match.view(seat)["prompt"]["text"]
        match.order(seat, match.advise(seat))
    assert board(match)["turn"] == 3


@pytest.mark.rule("EW-O2")
def test_the_carrier_starts_in_the_mediterranean_or_the_persian_gulf():
    with rolling(1, 6):
        match = Match.new("east-west", "middle-east", {"carrier": True})
    for caspian_or_red_sea in ("9301", "5626"):
        assert refusal(match, "west", f"place Nimitz at {caspian_or_red_sea}").rule == "EW-O2"
    match.order("west", "place Nimitz at 9323\nplace Nimitz at 5512")
