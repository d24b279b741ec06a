"""Electronic codes and transport control."""

import pytest

from tests.games.east_west.positions import board, condition, sandbox, skip_to
from tests.rigging import log_text, refusal, rolling
from whitecell import Match


def guessing(scenario="china", **options):
    match = Match.new("east-west", scenario, {"ready_setup": True, **options}, seed=1)
    match.order("west", "code attack 123\ncode defence 456")
    match.order("east", "code attack 472\ncode defense 7 8 9")
    return match


def replies(match, side="west", kind="attack"):
    return [each["reply"] for each in board(match)["guesses"][side][kind]]


@pytest.mark.rule("EW-4")
@pytest.mark.parametrize("digits", ["112", "120", "12", "1234", "abc"])
def test_a_code_is_three_different_digits_without_zero(digits):
    match = Match.new("east-west", "tutorial", seed=1)
    assert refusal(match, "west", f"code attack {digits}").rule == "EW-4"


@pytest.mark.rule("EW-4")
def test_only_its_owner_sees_a_code():
    match = guessing()
    assert board(match, "east")["codes"] == {"attack": "472", "defence": "789"}
    for seat in ("west", None):
        assert "472" not in log_text(match, seat)
        assert "'472'" not in repr(match._umpire.view(seat).state.codes)


@pytest.mark.rule("EW-5")
@pytest.mark.parametrize(("guess", "reply"), [("427", "+--"), ("135", "000"), ("724", "---"), ("172", "++0")])
def test_a_guess_is_answered_with_sorted_marks(guess, reply):
    match = guessing()
    match.order("west", f"guess attack {guess}")
    assert replies(match) == [reply]


def test_positional_replies_follow_the_digits():
    match = guessing(positional_codes=True)
    match.order("west", "guess attack 174")
    assert replies(match) == ["0+-"]


@pytest.mark.rule("EW-5")
def test_one_guess_at_each_code_a_turn_and_a_bad_one_is_not_used_up():
    match = guessing()
    refusal(match, "west", "guess attack 110")
    match.order("west", "guess attack 135")
    assert refusal(match, "west", "guess attack 246").rule == "EW-5"
    assert board(match)["fitting"]["west"] == {"attack": 6 * 5 * 4, "defence": 504}
    match.order("west", "guess defence 246")
    assert match.waiting() == ("east",)


@pytest.mark.rule("EW-6")
def test_a_broken_code_stands_for_that_turn_and_the_next():
    match = guessing()
    match.order("east", "standing codes ask")
    match.order("west", "guess attack 472\nguess defence 123")
    skip_to(match, "code")
    assert (board(match)["turn"], match.waiting()) == (3, ("east",))
    assert refusal(match, "east", "code defence 321").rule == "EW-6"
    match.order("east", "code attack 951")
    assert replies(match) == [] and replies(match, kind="defence") == ["000"]


def test_by_default_a_broken_code_is_replaced_without_asking():
    match = guessing()
    match.order("west", "guess attack 472")
    assert board(skip_to(match, "move", turn=2))["lines"]["east"] == "unfavourable"
    assert board(skip_to(match, "guess", turn=3))["lines"]["east"] == "even"


@pytest.mark.rule("EW-7")
@pytest.mark.parametrize(
    ("west_knows", "east_knows", "roll", "hit"),
    [
        (False, False, (4, 4), True),
        (False, False, (4, 5), False),
        (True, False, (4, 5), True),
        (False, True, (4, 4), False),
        (True, True, (4, 4), True),
        (True, True, (4, 5), False),
    ],
)
def test_broken_codes_choose_the_line(west_knows, east_knows, roll, hit):
    match = skip_to(sandbox("Base USA base 1 0505, T USSR armour 8 1505"), "guess")
    match.order("west", "guess defence 789\ndone" if west_knows else "done")
    match.order("east", "guess attack 123\ndone" if east_knows else "done")
    match.order("west", "missile Base at 1505")
    with rolling(*roll):
        match.order("west", "done")
    assert condition(match, "T") == ("reduced" if hit else "full")


@pytest.mark.rule("EW-8")
def test_transport_points_are_sealed_until_both_have_allotted_them():
    match = guessing("asia")
    refusal(match, "west", "control 20 20 20")
    refusal(match, "west", "control 4 29 29")
    refusal(match, "east", "control 20 22 20")
    match.order("west", "control 20 22 20\ndone")
    assert board(match, "west")["sealed"] == [20, 22, 20]
    assert board(match, "east")["control"] == {} and "22" not in log_text(match, "east")
    match.order("east", "control 5 5 48\ndone")
    assert board(match)["control"] == {"west": [20, 22, 20], "east": [5, 5, 48]}


@pytest.mark.rule("EW-9")
def test_points_cannot_jump_from_the_north_sea_to_the_mediterranean():
    match = guessing("asia")
    match.order("west", "control 52 5 5\ndone")
    skip_to(match, "guess", turn=2)
    assert refusal(match, "west", "control 46 5 11").rule == "EW-9"
    match.order("west", "control 40 12 10")


def convoy_under_attack(standing):
    match = guessing("asia")
    match.order("west", f"standing losses {standing}\ncontrol 52 5 5\ndone")
    match.order("east", "control 5 48 5\ndone")
    skip_to(match, "move", "west").order("west", "ship 24Mech, 1Mar by Levant")
    skip_to(match, "guess", turn=2).order("east", "done")
    return match


@pytest.mark.rule("EW-10")
def test_the_weaker_side_loses_combat_points_and_picks_the_steps():
    match = convoy_under_attack("ask")
    with rolling(2):
        match.order("west", "done")
    assert "must lose 4" in match.view("west")["prompt"]["text"]
    assert refusal(match, "west", "lose 36IL").rule == "EW-10"
    match.order("west", "lose 24Mech\nlose 24Mech")
    assert (condition(match, "24Mech"), condition(match, "1Mar")) == ("lost", "full")


def test_by_default_transit_losses_are_taken_without_asking():
    match = convoy_under_attack("cheapest")
    with rolling(1):
        match.order("west", "done")
    assert sorted(condition(match, name) for name in ("24Mech", "1Mar")) == ["full", "reduced"]


@pytest.mark.rule("EW-58")
def test_one_map_has_no_transport_control():
    match = guessing("middle-east")
    refusal(match, "west", "control 20 22 20")
    skip_to(match, "move", "west").order("west", "ship 24Mech")
    skip_to(match, "move", "west", turn=3).order("west", "land 24Mech at Port Said")
    assert condition(match, "24Mech") == "full"


@pytest.mark.rule("EW-58")
@pytest.mark.parametrize(
    ("scenario", "nation", "listed"),
    [
        ("europe", "USA", {"airborne": 1, "marine": 1, "mech": 2, "armour": 1, "launcher": 1, "vstol": 2}),
        ("europe", "USSR", {"marine": 1, "mech": 4, "armour": 1, "airborne": 2}),
        (
            "middle-east",
            "USA",
            {"airborne": 1, "mech marine": 1, "mech": 1, "armour": 1, "launcher": 1, "vstol": 2},
        ),
        ("middle-east", "USSR", {"mech": 8, "armour": 2, "marine": 1}),
        ("china", "USA", {"airborne": 2}),
        ("china", "USSR", {"mech": 8, "armour": 2, "airborne": 3, "launcher": 1}),
    ],
)
def test_each_map_has_the_rulebooks_reserves(scenario, nation, listed):
    units = board(guessing(scenario))["units"].values()
    types = [each["type"] for each in units if (each["nation"], each["status"]) == (nation, "reserve")]
    assert {kind: types.count(kind) for kind in types} == listed
