"""The Battle Generator, W85-17."""

from random import Random

import pytest

from tests.contract.checks import check_no_leak
from tests.games.waw85.positions import board, drawing, kind_of_prompt, menu, state_of, where
from tests.rigging import log_text, refusal, rolling
from whitecell import Match


def generated(until=None, seed=1, **options):
    """The Pact attacks from the east. Each question before `until` is left to the bot."""
    match = Match.new("waw85", "generator", {"battle": "offensive", **options}, seed)
    while until and kind_of_prompt(match, seat := match.waiting()[0]) not in until.split():
        match.order(seat, "pass")
    return match


def started(**options):
    return generated("action command", **options)


def finish(match, held=(), turn=None):
    """Give the Pact these objectives, and end the turn at once."""
    for name in held:
        match.adjust(f"objectives.{name}", "pact")
    with state_of(match) as state:
        state.turn, state.deck, state.ends_held = turn or match._umpire.ruleset.data.length, [], 0
    match.order(match.waiting()[0], "end")
    return match.result


def points_left(match, seat):
    return int(match.view(seat)["prompt"]["text"].split()[3])


@pytest.mark.rule("W85-17.1")
def test_example_a_medium_meeting_battle_has_two_maps_and_its_points():
    match = generated("purchase", size="medium", battle="meeting")
    assert (points_left(match, "pact"), points_left(match, "nato")) == (1700, 1400)
    assert match._umpire.ruleset.data.atlas.board_count == 2


@pytest.mark.rule("W85-17.1")
def test_the_defender_places_three_objectives_near_home_and_the_attacker_two_in_his_half():
    match = generated(nato_edge="west")
    assert refusal(match, "nato", "objective U4").rule == "W85-17.1"
    match.order("nato", "objective T4\nobjective H4\nobjective A1")
    assert (
        refusal(match, "pact", "objective M1").rule
        == refusal(match, "pact", "objective I4").rule
        == "W85-17.1"
    )
    match.order("pact", "objective L1\nobjective B1")
    assert board(match)["objectives"] == dict.fromkeys("ABCDE", "nato")


@pytest.mark.rule("W85-17.5")
def test_the_higher_sealed_bid_buys_the_advantage():
    match = generated("bid", ew=True)
    match.order("nato", "bid 40")
    check_no_leak(match, "pact", Random(1))
    match.order("pact", "bid 25")
    assert (points_left(match, "nato"), points_left(match, "pact")) == (560, 1050)
    assert "NATO pays for the EW advantage" in log_text(match)


@pytest.mark.rule("W85-17.6")
def test_two_cards_cost_a_quarter_more_and_nobody_overspends():
    match = generated("purchase")
    match.order("nato", "buy Panzer")
    assert points_left(match, "nato") == 600 - 388
    assert refusal(match, "nato", "buy Charlie").rule == "W85-17.6"
    match.order("nato", "refund Panzer\nbuy Panzer tired\ndetach Panzer leo2\nattach Panzer gep\nsupport he")
    assert points_left(match, "nato") == 600 - (25 + 95 * 2 + 45) - 25
    assert refusal(match, "nato", "attach Panzer m1").rule == "W85-17.6"


@pytest.mark.rule("W85-17.6")
def test_a_leader_needs_three_hqs_and_a_purchase_is_secret_until_both_are_done():
    match = generated("purchase")
    match.order("pact", "buy Volga\nbuy Elbe morale 7")
    assert "3 HQs" in refusal(match, "pact", "support leader").reason
    match.order("pact", "buy Don\nsupport leader\nsupport su25\ndone")
    check_no_leak(match, "nato", Random(1))
    assert "Volga" not in str(match.view("nato"))
    match.order("nato", "auto\ndone")
    assert len(board(match)["leaders"]) == len(board(match)["air"]) == 1 and "Volga" in log_text(match)


@pytest.mark.rule("W85-15.0")
def test_a_scratch_force_mixes_nations():
    match = generated("purchase")
    match.order("pact", "buy Gruppa\nattach Gruppa t55\nattach Gruppa t80\ndone")
    match.order("nato", "done")
    assert {unit["type"] for unit in board(match)["units"].values() if unit["formation"] == "Gruppa"} == {
        "t55",
        "t80",
    }


@pytest.mark.rule("W85-17.7")
def test_the_defender_keeps_a_formation_back_and_on_one_map_the_attacker_starts_off_it():
    match = generated("setup")
    assert (
        refusal(match, "nato", "deploy Grenadier").rule
        == refusal(match, "nato", "place m1a X13").rule
        == "W85-17.7"
    )
    match.order("nato", "reserve Alpha\ndeploy Grenadier\nplace mar1 L13\nmount inf1 on mar1\ndone")
    assert (where(match, "inf1"), where(match, "m1a"), board(match)["formations"]["Alpha"]["turn"]) == (
        "L13",
        None,
        3,
    )
    assert refusal(match, "pact", "deploy Volga").rule == "W85-17.7"


@pytest.mark.rule("W85-17.7")
def test_on_two_maps_the_attacker_sets_up_two_formations_within_six_hexes():
    match = generated("setup", size="medium")
    match.order("nato", "done")
    placed = {
        unit["formation"] for unit in board(match)["units"].values() if unit["side"] == "pact" and unit["hex"]
    }
    assert len(placed) == 2 and refusal(match, "pact", "place t72a R1").rule == "W85-17.7"
    match.order("pact", "place t72a S1")


@pytest.mark.rule("W85-17.4")
def test_points_are_200_an_objective_less_losses():
    match = started()
    match.adjust("units.m1a.eliminated", "yes")
    match.adjust("units.m1b.reduced", "yes")
    assert "narrow victory, by 457 points to 400" in finish(match, "AB").reason


@pytest.mark.rule("W85-17.4")
def test_example_each_side_has_its_own_secret_card_for_each_objective():
    match = started(victory="values", objectives=3)
    nato, pact = (board(match, seat)["secrets"]["values"] for seat in match.seats)
    assert list(nato) == list(pact) == ["A", "B", "C"]
    low, high = sorted((pact["A"], nato["B"] + nato["C"]))
    assert f"{high} points" in finish(match, "A").reason and (low == high) == (not match.result.winners)


@pytest.mark.rule("W85-17.4")
def test_example_kills_count_second_cards_and_objectives_twice_their_worth():
    match = started(victory="kills")
    match.adjust("units.m1a.eliminated", "yes")
    match.adjust("hqs.Alpha.reduced", "yes")
    worth = board(match, "pact")["secrets"]["values"]["A"]
    assert f"by {119 + 16 + 2 * worth} points" in finish(match, "A").reason


def sealed(length, bonus):
    match = generated("terms", victory="length")
    assert refusal(match, "pact", "length 10").rule == "W85-17.4"
    match.order("pact", f"length {length}")
    match.order("nato", f"bonus {bonus}")
    while kind_of_prompt(match, seat := match.waiting()[0]) not in ("action", "command"):
        match.order(seat, "pass")
    return match


@pytest.mark.rule("W85-17.4")
@pytest.mark.parametrize(("length", "bonus", "winner"), [(5, 20, "pact"), (5, 0, "nato"), (9, 20, "nato")])
def test_a_short_game_and_a_large_bonus_lower_what_the_attacker_needs(length, bonus, winner):
    match = sealed(length, bonus)
    for seat in match.seats:
        check_no_leak(match, seat, Random(2))
    assert finish(match, "A", length).winners == (winner,)


@pytest.mark.rule("W85-17.4")
@pytest.mark.parametrize("bonus", [0, 10])
def test_the_bonus_formation_is_rolled_for_even_as_a_bluff(bonus):
    match = sealed(9, bonus)
    with state_of(match) as state:
        state.turn, state.deck, state.ends_held = 2, [], 0
        for unit in state.units.values():
            unit.hex = None
    with rolling(3), drawing("Echo", *["Volga"] * (not bonus)):
        match.order(match.waiting()[0], "end")
    assert ("Echo was a bluff" in log_text(match)) == (not bonus) and (
        board(match)["active"] == "Echo"
    ) == bool(bonus)


@pytest.mark.rule("W85-17.7")
@pytest.mark.parametrize("size", ["small", "medium", "large", "regimental"])
@pytest.mark.parametrize(("battle", "edge"), [("meeting", "north"), ("counterattack", "east")])
def test_the_ready_purchase_and_set_up_start_any_battle_at_once(size, battle, edge):
    options = {
        "size": size,
        "battle": battle,
        "nato_edge": edge,
        "ready_setup": True,
        "ew": True,
        "victory": "length",
    }
    match = generated(**options)
    assert board(match)["deck"] and {unit["side"] for unit in board(match)["units"].values()} == {
        "nato",
        "pact",
    }


@pytest.mark.rule("W85-17.1")
@pytest.mark.parametrize(
    ("battle", "first", "holder"), [("offensive", "nato", "nato"), ("counterattack", "pact", "pact")]
)
def test_the_kind_of_battle_says_who_defends(battle, first, holder):
    match = generated(battle=battle, victory="values", objectives=2)
    assert match.waiting() == (first,) and "Place 2 objectives" in match.view(first)["prompt"]["text"]
    match.order(first, "pass")
    assert (
        board(match)["objectives"] == {"A": holder, "B": holder}
        and kind_of_prompt(match, first) == "purchase"
    )


@pytest.mark.rule("W85-17.1")
@pytest.mark.parametrize(("die", "defender"), [(3, "pact"), (4, "nato")])
def test_in_a_meeting_battle_a_die_names_the_defender_and_nobody_holds_an_objective(die, defender):
    with rolling(die):
        match = generated(battle="meeting")
    match.order(defender, "pass")
    assert board(match)["objectives"] == dict.fromkeys("ABC")


@pytest.mark.rule("W85-17.5")
def test_equal_bids_buy_nothing_and_a_bid_is_at_most_a_quarter_of_the_points():
    match = generated("bid", ew=True)
    assert refusal(match, "nato", "bid 151").rule == "W85-17.5"
    for seat in match.seats:
        match.order(seat, "bid 150")
    assert points_left(match, "nato") == 600 and "Nobody has" in log_text(match)


@pytest.mark.rule("W85-17.6")
def test_the_stock_limits_what_is_added_but_not_a_formations_own_units():
    match = generated("purchase")
    match.order("pact", "buy Elbe" + "\nattach Elbe t55" * 4 + "\nsupport mlrs" * 2)
    assert points_left(match, "pact") == 1050 - 10 - 9 * 35 - 2 * 60
    for text in (
        "attach Elbe t55",
        "support mlrs",
        "attach Elbe t80",
        "attach Elbe su25",
        "buy Elbe",
        "buy Neva",
    ):
        assert refusal(match, "pact", text).rule == "W85-17.6"
    assert menu(match, "buy", formation="Desant", morale=None, range=None) == ["tired"]
    assert not menu(match, "buy", formation="Volga", morale=None, range=None)


@pytest.mark.rule("W85-17.4")
def test_a_bonus_formation_has_a_tenth_of_the_points_and_costs_none():
    match = generated("purchase", victory="length")
    match.order("nato", "buy Echo\nattach Echo itv\nattach Echo trk")
    assert points_left(match, "nato") == 600 and refusal(match, "nato", "attach Echo trk").rule == "W85-17.4"


@pytest.mark.rule("W85-17.7")
def test_what_is_bought_takes_the_field():
    match = generated("purchase")
    support = "\nsupport position\nsupport minefield\nsupport minefield\nsupport he\nsupport he"
    match.order("nato", f"buy Grenadier tired\nbuy Viper tired{support}\ndone")
    match.order("pact", "buy Don\nbuy Desant\ndone")
    now = board(match, "nato")
    units, forces = now["units"], now["formations"]
    assert now["strikes"] == {"nato": {"he": 2}, "pact": {}} and len(now["secrets"]["mines"]) == 2
    assert now["markers"]["positions"] == [units["inf1"]["hex"]] and not units["inf1"]["carrier"]
    assert [forces[name]["turn"] for name in ("Grenadier", "Viper", "Don")] == [1, 3, 1]
    assert (forces["Viper"]["hq"], units["ah1a"]["mode"], units["rif1"]["carrier"]) == (None, "noe", "bmp1")
    assert [bool(force.card.drop) for force in match._umpire.position.state.formations.values()] == [
        False
    ] * 3 + [True]
    for text in ("place ah1a A1", "mount inf1 on leo1a", "mount leo1a on mar1"):
        refusal(match, "nato", text)


@pytest.mark.rule("W85-17.7")
def test_the_defender_sets_up_within_twelve_of_home_or_three_of_an_objective():
    match = generated()
    match.order("nato", "objective T4\npass")
    while kind_of_prompt(match, seat := match.waiting()[0]) != "setup":
        match.order(seat, "pass")
    hexes = menu(match, "place", "nato", unit="m1a")
    assert [hex_ in hexes for hex_ in ("T7", "T8", "L13", "M13")] == [True, False, True, False]


@pytest.mark.rule("W85-17.4")
@pytest.mark.parametrize(
    ("turn", "dice", "called"), [(1, (), []), (2, (4,), []), (5, (3,), ["Echo"]), (6, (4, 3), ["Foxtrot"])]
)
def test_one_bonus_formation_is_rolled_for_from_turn_three_and_both_from_turn_seven(turn, dice, called):
    match = sealed(9, 20)
    with state_of(match) as state:
        state.turn, state.deck, state.ends_held = turn, [], 0
        for unit in state.units.values():
            unit.hex = None
    with rolling(*dice), drawing("Volga"):
        match.order(match.waiting()[0], "end")
    assert [name for name in ("Echo", "Foxtrot") if name in board(match)["deck"]] == called


def prompt(match, seat):
    return match.view(seat)["prompt"]["text"]


@pytest.mark.rule("W85-17.5")
def test_a_bid_of_one_beats_none_and_a_rewind_asks_again_for_a_bid_that_was_shown():
    match = generated("bid", ew=True)
    match.order("nato", "bid 40")
    umpire = match._umpire
    target, position = umpire.record.seq, umpire.record.position
    match.order("pact", "bid 25")
    umpire.rewind(target, position, "Back.")
    assert board(match, "nato")["secrets"]["bid"] is None and log_text(match).count("chooses afresh") == 1
    match.order("nato", "bid 0")
    match.order("pact", "bid 1")
    assert "The bids are 1 and 0. Pact pays" in log_text(match) and points_left(match, "pact") == 1049


@pytest.mark.rule("W85-17.4")
def test_each_side_is_asked_for_its_own_term_which_a_rewind_leaves_sealed():
    match = generated("terms", victory="length")
    assert prompt(match, "pact").startswith("Choose the game's length") and "in 5 to 9 turns" in prompt(
        match, "pact"
    )
    assert prompt(match, "nato").startswith("Choose your bonus")
    match.order("pact", "length 6")
    umpire = match._umpire
    target, position = umpire.record.seq, umpire.record.position
    match.order("nato", "bonus 10")
    assert "will last 6 turns" in log_text(match, "pact") and "Your bonus is 10%" in log_text(match, "nato")
    assert "Echo and Foxtrot, get 60 each" in prompt(match, "nato") and "bonus" not in prompt(match, "pact")
    umpire.rewind(target, position, "Back.")
    assert match.waiting() == ("nato",)


@pytest.mark.rule("W85-17.6")
def test_the_log_lists_a_purchase_and_a_formation_with_no_unit_is_not_raised():
    match = generated("purchase")
    assert menu(match, "buy", formation="Volga", morale=None) == ["5", "4"]
    match.order(
        "pact",
        (
            "buy Volga range 5\nbuy Gruppa\nattach Gruppa at4\nsupport "
            "designated for USSR\nsupport su25\nsupport su25\ndone"
        ),
    )
    match.order("nato", "buy Viper\nsupport position\nsupport position\nsupport minefield\ndone")
    text, seen = log_text(match), board(match, "nato")
    assert (
        "Volga (morale 6, range 5, " in text
        and "Support: 1 designated, 2 su25 (designated for USSR)." in text
    )
    assert "Viper (morale 7, " in text and "2 position, 1 minefield." in text
    assert set(seen["formations"]) == {"Volga", "Viper"} and not seen["formations"]["Viper"]["hq"]
    assert seen["air"] == ["su25a", "su25b"] and seen["formations"]["Volga"]["turn"] == 1
    assert len(set(seen["markers"]["positions"])) == 2 and len(seen["secrets"]["mines"]) == 1


@pytest.mark.rule("W85-17.7")
def test_a_leader_starts_with_the_first_unit_and_an_attacker_that_is_kept_back_enters_at_once():
    match = generated("purchase", size="medium")
    match.order("pact", "buy Don\nbuy Volga\nbuy Elbe\nsupport leader\ndone")
    match.order("nato", "buy Bravo\nbuy Alpha\ndone")
    units = board(match)["units"]
    assert board(match)["leaders"]["Major1"]["unit"] == "bmp1"
    assert (
        not units["inf1"]["carrier"] and units["inf1"]["hex"] and units["rif1"]["carrier"] in (None, "bmp1")
    )
    assert (menu(match, "reserve", "nato"), menu(match, "deploy", "nato")) == (["Bravo"], ["Alpha"])
    match.order("nato", "done")
    assert board(match)["units"]["rif1"]["carrier"] == "bmp1"
    match.order("pact", "reserve Don")
    assert board(match)["formations"]["Don"]["turn"] == 1


@pytest.mark.rule("W85-17.1")
def test_left_to_the_bot_objectives_go_to_named_places_near_each_sides_own_edge():
    match = generated("purchase", nato_edge="west")
    atlas, objectives = match._umpire.ruleset.data.atlas, match._umpire.position.state.objectives
    first, second = (objectives[name].hexes[0] for name in "AB")
    assert first in atlas.names and second in atlas.names
    assert atlas.depth(first, "west") <= atlas.depth(second, "west")
    assert (
        "Pact attacks from the east" in log_text(match) and log_text(match).count("NATO puts objective") == 3
    )


def test_strikes_that_are_bought_on_top_of_a_packs_own_stop_at_what_can_be_stored(tmp_path):
    changes = "strikes: {pact: {he: [30, 4, 4]}}\ngenerator: {shopping: {pact: [Volga, he]}}"
    (pack := tmp_path / "pack.yaml").write_text(f"game: waw85\nbase: generator\n{changes}")
    match = Match.new("waw85", pack, seed=1)
    while match.view(seat := match.waiting()[0])["prompt"]["kind"] != "setup":
        match.order(seat, match.advise(seat))
    assert Match.loads(match.dumps()).view("pact")["board"]["strikes"]["pact"]["he"] == 30
