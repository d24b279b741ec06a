"""The other side of each condition: the case that a rule does not cover, and the hex at its limit."""

from random import Random

import pytest

from tests.games.east_west.positions import (
    D1,
    D2,
    D_ROUT,
    board,
    condition,
    hex_of,
    jump,
    offered,
    preview,
    prompt,
    real,
    sandbox,
    skip_to,
    unit,
)
from tests.rigging import check_refusals, editing, log_text, refusal, rolling
from whitecell import Match
from whitecell.engine.errors import passes
from whitecell.games.east_west.data import Route
from whitecell.games.east_west.maps.sheets import Gate
from whitecell.games.east_west.state import Mission
from whitecell.referee.workers.rulings import form_to_confirm

HIT, MISS = (3, 4), (1, 1)
GORGE = {"sea": " ".join(f"{column:02}{row:02}" for column in (4, 6) for row in range(1, 31))}
COAST = {
    "ground": {"sea": " ".join(f"05{row:02}" for row in range(2, 30)) + " 2020"},
    "towns": {"Home": "0501 port", "Near": "0616 port", "Far": "0620 port", "Pond": "2021 port"},
    "routes": {
        "Long": Route(("America",), ("Atlantic", "North Sea", "Mediterranean"), ("Near",)),
        "Short": Route(("America",), ("Atlantic",), ("Far",)),
        "Side": Route(("America", "Britain"), ("North Sea",), ("Near",)),
    },
}


def adjusted(match, **values):
    """`A_hex="0505"` sets a unit's value."""
    for path, value in values.items():
        match.adjust(f"units.{path.lstrip('_').replace('_', '.')}", value)
    return match


def attack(match, text, *dice):
    with rolling(*dice):
        match.order("west", text)
    return match


def exchange(match, west, east, *dice):
    match.order("west", f"{west}\ndone")
    with rolling(*dice):
        match.order("east", f"{east}\ndone")
    return match


def cited(match, words):
    """The rules of the log's lines that have these words."""
    return [line["rule"] for line in match.view(None)["log"] if words in line["text"]]


def marks(match):
    return [(mark.kind, *mark.path) for mark in match._umpire.position.state.marks]


def on_one_map(phase, map_="china", first="west"):
    return jump(real("europe-china"), phase, first, only=map_)


@pytest.mark.rule("EW-3")
def test_nothing_is_done_or_offered_on_a_map_that_is_not_being_played():
    match = on_one_map("move")
    elsewhere = "not on a map that you are playing now"
    check_refusals(
        match,
        "west",
        {"attack 1719": elsewhere, "move 3Arm to 1417": elsewhere, "missile Lance at 1719": elsewhere},
    )
    text = match.ask("west", "preview done")
    assert "1719" not in text and "Partisans" not in text and "Lance" not in text
    match.adjust("turn", 3)
    check_refusals(
        match, "west", {"enter 5FR at Paris": "not moving on the Europe map", "partisan at 1212": "cannot"}
    )
    check_refusals(on_one_map("missiles"), "west", {"missile Base3 at 1719": elsewhere})
    check_refusals(on_one_map("air"), "west", {"bomb 1719 from Harrier1": "not to be placed now"})
    match = on_one_map("move", "europe")
    check_refusals(match, "west", {"move 3Arm to Kashgar": "on another map"})
    atlas = match._umpire.ruleset.data.atlas
    for label, name in (("Airborne drop", "82Ab"), ("March on a place", "3Arm")):
        assert {atlas.map_of[hex_] for hex_ in offered(match, "west", label, name)} == {"europe"}


@pytest.mark.rule("EW-36")
def test_an_attack_ends_movement_on_its_own_map_alone():
    match = real("europe-china")
    match.adjust("turn", 2)
    match.order("west", "ship 2UK by North Sea")
    attack(skip_to(jump(match, "move"), "move"), "attack 1719", 6)
    assert "5FR" not in match.ask("west", "preview halt")
    assert refusal(match, "west", "enter 5FR at Paris").rule == "EW-3"


@pytest.mark.rule("EW-1")
@pytest.mark.rule("EW-O14")
def test_a_unit_sets_up_on_its_own_map_and_goes_forward_only_into_west_germany():
    with rolling(1, 6, 6, 1):
        match = Match.new("east-west", "europe-middle-east", {"forward_allies": True})
    check_refusals(
        match,
        "west",
        {
            "place 3Arm at Haifa": "belongs to the Europe map",
            "place 36IL at Haifa": "not set up now",
            "place 2UK at Bremen": "not set up now",
            "place 1NL at Venice": "starts in Netherlands, not Italy",
            "place 1FR at Bremen": "starts in France",
        },
    )
    match.order("west", "place 1NL at Bremen\nplace 1BE at Bremen\nplace Base1 at 1420")


@pytest.mark.rule("EW-43")
@pytest.mark.parametrize("afloat", ["0505", "0506"])
def test_no_attack_is_made_from_the_sea_or_into_it(afloat):
    match = sandbox("A USA marine 4 0505, B USSR marine 4 0506", ground={"sea": afloat})
    assert refusal(match, "west", "attack B").rule == "EW-43"


@pytest.mark.rule("EW-51")
def test_no_attack_is_made_into_a_closed_country():
    match = real("europe", first="east")
    assert refusal(adjusted(match, _7GT_hex="1022"), "east", "attack 1023").rule == "EW-51"


@pytest.mark.rule("EW-36")
def test_a_refused_attack_never_blames_an_enemy_and_a_hopeless_one_is_not_offered():
    match = sandbox(
        "A USA mech 2 0505, B USSR mech 8 0506, C USSR mech 4 0507, Z USA mech 4 0404, D USSR mech 4 0403"
    )
    check_refusals(
        match, "west", {"attack C": "no unit next to", "attack B": "2 to 8, and it takes 1:2 at least"}
    )
    assert set(offered(match, "west", "Attack")) == {"0403"}


@pytest.mark.rule("EW-36")
@pytest.mark.rule("EW-28")
def test_a_unit_that_has_sailed_attacks_once_and_never_below_one():
    match = sandbox(
        "A USA armour 6 0501, B USSR mech 2 0716", results=("N",) * 6, rivers="0616-0716", **COAST
    )
    attack(match, "sail A to Near\nattack B", 1)
    assert "never below" not in log_text(match) and "1 to 2 is 1:2" in log_text(match)
    assert refusal(match, "west", "attack B with A").rule == "EW-36"


@pytest.mark.rule("EW-45")
@pytest.mark.rule("EW-O13")
@pytest.mark.parametrize(("option", "gone"), [(False, "AD"), (True, "ABD")])
def test_following_up_sends_the_strongest_and_one_at_most_over_a_river(option, gone):
    units = "A USA mech 6 0505, B USA mech 8 0507, C USA mech 7 0507, D USA mech 2 0505, E USSR base 1 0506"
    match = attack(sandbox(units, rivers="0506-0507", river_advance=option), "attack E advance", D_ROUT)
    assert "".join(name for name in "ABCD" if hex_of(match, name) == "0506") == gone


@pytest.mark.rule("EW-45")
def test_only_an_attacker_advances_and_one_may_go_alone():
    units = "A USA mech 6 0505, B USA mech 8 0507, C USA mech 7 0507, E USSR base 1 0506"
    match = attack(sandbox(units, rivers="0506-0507"), "attack E with A, B", D_ROUT)
    assert "Could advance: A." in preview(match, "west", "done")
    check_refusals(match, "west", {"advance B": "across a river", "advance C": "not free to advance"})
    match.order("west", "advance A")
    assert hex_of(match, "A") == "0506"


@pytest.mark.rule("EW-19")
def test_support_that_is_not_needed_may_be_held_back():
    units = "Home USA airfield 2 0501, Away USA airfield 2 0502, A USA mech 6 0505, B USSR mech 4 0605"
    for setting, answer, odds in (
        ("never", "", "6 to 4"),
        ("ask", "done", "6 to 4"),
        ("ask", "support Home", "8 to 4"),
    ):
        match = sandbox(units)
        match.order("west", f"standing support {setting}")
        assert "all its air support" in preview(match, "west", "attack B")
        with rolling(D1):
            match.order("west", "attack B")
            if answer:
                assert prompt(match, "west").endswith("at 2 each?")
                match.order("west", answer)
        assert f"{odds} is" in log_text(match)


@pytest.mark.rule("EW-37")
def test_a_roll_is_explained_by_its_column_and_its_chance():
    match = attack(sandbox("A USA armour 8 0505, B USSR mech 4 0506"), "attack B", D1)
    (why,) = [line.why for line in match._umpire.log(None) if line.text.startswith("Attack on")]
    assert "gives 1 AE, 2 A2/3R, 3 A1, 4 D1, 5 D2, 6 D2/3R" in why and "a 4. D1 had a chance of 17%" in why


@pytest.mark.rule("EW-54")
@pytest.mark.rule("EW-37")
def test_a_routed_pact_unit_is_driven_back_one_hex_since_more_would_lose_it():
    match = attack(sandbox("A USA armour 8 0505, B EG mech 4 0506", ground=GORGE), "attack B", D_ROUT)
    assert (hex_of(match, "B"), condition(match, "B")) == ("0507", "reduced")


@pytest.mark.rule("EW-54")
@pytest.mark.parametrize(
    ("soviet", "woods", "fate"),
    [
        ("mech 4 0512", "", "full"),
        ("mech 4 0512", "0510", "lost"),
        ("marine 4 0406", "", "lost"),
        ("base 1 0506", "", "lost"),
    ],
)
def test_the_soviet_unit_that_holds_an_ally_must_be_able_to_march_there(soviet, woods, fate):
    match = sandbox(
        f"A USA armour 8 0505, B EG mech 4 0506, S USSR {soviet}", ground={**GORGE, "woods": woods}
    )
    assert condition(attack(match, "attack B", D2), "B") == fate


@pytest.mark.rule("EW-38")
@pytest.mark.rule("EW-O1")
def test_no_retreat_enters_a_contaminated_hex_and_clear_ground_is_never_hard():
    match = sandbox("A USA armour 8 0505, B USSR mech 4 0506", ground=GORGE, hard_retreats=True)
    assert condition(attack(Match.loads(match.dumps()), "attack B", D1), "B") == "full"
    with editing(match) as position:
        position.state.contaminated.append("0507")
    assert condition(attack(match, "attack B", D1), "B") == "lost"


@pytest.mark.rule("EW-38")
@pytest.mark.parametrize(
    ("others", "end"),
    [
        ("", "1106"),
        ("F USSR mech 4 1207", "1106"),
        ("F USSR mech 4 1107", "1107"),
        ("F USSR mech 4 1007", "1106"),
        ("F USSR mech 4 1107, G USSR mech 4 1107, H USSR mech 4 1107", "1106"),
    ],
)
def test_left_to_the_bot_a_retreat_goes_to_its_own_land_and_its_friends_if_they_have_room(others, end):
    units = ", ".join(filter(None, ["A USA armour 8 0906, B USSR mech 4 1006", others]))
    match = attack(sandbox(units, ground={"sea": "1107"} if "1107" not in others else {}), "attack B", D1)
    assert hex_of(match, "B") == end


@pytest.mark.rule("EW-39")
def test_the_weakest_friend_gives_way_unless_it_would_lose_a_step():
    units = (
        "A USA armour 8 0505, B USSR mech 4 0506, F USSR infantry "
        "6 0507, M USSR mech 2 0507, T USSR armour 8 0507"
    )
    for hard, pushed in ((False, "M"), (True, "F")):
        match = attack(sandbox(units, ground={**GORGE, "woods": "0508"}, hard_retreats=hard), "attack B", D1)
        assert hex_of(match, pushed) == "0508"
        assert (cited(match, "pushed back"), cited(match, "B retreats")) == (["EW-39"], ["EW-38"])


@pytest.mark.rule("EW-39")
def test_a_retreated_unit_defends_alone_and_in_the_next_turn_with_its_stack():
    units = "A USA armour 8 0505, B USSR mech 4 0506, Z USA armour 8 0508"
    ground = {"sea": "0405 0406 0605 0606"}
    assert "Defence 4:" in preview(
        attack(sandbox(units, ground=ground), "attack B with A", D1), "west", "attack B"
    )
    match = attack(sandbox(f"{units}, C USSR mech 2 0507", ground=ground), "attack B with A", D1)
    assert "Defence 6:" in preview(skip_to(match, "move", "west", turn=2), "west", "attack B")


@pytest.mark.rule("EW-37")
def test_the_winner_of_a_rout_is_asked_about_the_enemys_unit():
    match = attack(
        sandbox("A USA armour 8 0505, B USSR mech 4 0506"), "standing retreats ask\nattack B", D_ROUT
    )
    assert prompt(match, "west").startswith("The enemy's B")


@pytest.mark.rule("EW-41")
def test_a_merge_needs_two_reduced_units_of_one_kind_that_have_stood_together():
    match = sandbox(
        "A USA mech 6 0505, B USA mech 4 0505, T USA armour 8 0505, C USA mech 6 0707, G WG mech 6 0707, "
        "F USA mech 6 0808, N USA mech 6 0909, E USSR mech 4 2020"
    )
    adjusted(match, **{f"{name}_reduced": "yes" for name in "ABTCGN"})
    with editing(skip_to(match, "move", "west", turn=2)) as position:
        position.state.units["N"].hex, position.state.units["N"].since = "0707", 2
    causes = {
        "A with T": "type and nation",
        "A with C": "not another unit",
        "A with A": "not another unit",
        "F with C": "not reduced",
        "G with C": "has not spent a turn",
        "N with C": "since last turn",
    }
    check_refusals(match, "west", {f"merge {text}": cause for text, cause in causes.items()})
    match.order("west", "merge A")
    assert (condition(match, "A"), condition(match, "B")) == ("lost", "full")


@pytest.mark.rule("EW-42")
def test_the_owner_of_a_damaged_airfield_is_asked_unless_it_is_lost_at_once():
    units = "Base USA base 1 0505, Other USA base 1 0515, Red USSR airfield 2 1505"
    match = sandbox(units, "missiles")
    match.order("west", "missile Base at Red\ndone")
    with rolling(*HIT):
        match.order("east", "standing airfields ask\ndone")
    assert "can keep one air group" in prompt(match, "east")
    match = exchange(
        sandbox(units, "missiles"),
        "missile Base at Red\nmissile Other at Red",
        "standing airfields ask",
        *HIT,
        *HIT,
    )
    assert condition(match, "Red") == "lost" and match.waiting() == ("west",)


@pytest.mark.rule("EW-25")
def test_a_stack_moves_with_those_of_its_units_that_still_can():
    match = sandbox(
        "A USA mech 4 0505, Z USA mech 4 0504, Y USA mech 4 0909, Base USA base 1 0505, E USSR mech 4 2020"
    )
    match.order("west", "move Z to 0505")
    assert set(offered(match, "west", "Move a stack")) == {"0505", "0909"}
    assert "0506" in offered(match, "west", "Move a stack", "0505")
    check_refusals(match, "west", {"move 2020 to 2021": "nothing at 2020", "move 0505 only Y to 0506": "Y"})
    match.order("west", "move 0505 to 0506")
    assert [hex_of(match, name) for name in ("A", "Z", "Base")] == ["0506", "0505", "0505"]
    assert "A moves to 0506" in log_text(match)


@pytest.mark.rule("EW-O7")
def test_the_least_move_costs_everything_only_when_it_must_and_takes_no_waypoint():
    match = sandbox(
        "A USA armour 8 0505, B USSR mech 4 0504",
        ground={"mountain": "0604"},
        rivers="0505-0604",
        minimum_move=True,
    )
    assert "3 of 6" in preview(match, "west", "move A to 0506")
    assert "6 of 6" in preview(match, "west", "move A to 0604")
    refusal(match, "west", "move A to 0604 via 0605")


@pytest.mark.rule("EW-24")
@pytest.mark.rule("EW-27")
def test_a_move_that_falls_short_blames_the_desert_or_supply_only_if_they_are_the_cause():
    sand = {"desert": " ".join(f"{column:02}{row:02}" for column in range(1, 11) for row in range(1, 21))}
    match = sandbox("A USA armour 8 0505, Z USA armour 8 2005", ground=sand)
    causes = {
        "A to 0511": "EW-24",
        "A to 0512": "EW-21",
        "Z to 2011": "EW-27",
        "Z to 2012": "it has movement 6",
    }
    check_refusals(match, "west", {f"move {text}": cause for text, cause in causes.items()})
    assert "0505 → 0605 → 0506, 2 of 4" in preview(match, "west", "move A to 0506 via 0605")
    reach = offered(match, "west", "Move units", "A")
    assert reach["0509"].note.startswith("costs 4") and "0510" not in reach


@pytest.mark.rule("EW-21")
def test_a_refused_move_says_where_it_fails_and_suggests_only_a_legal_one():
    match = sandbox("A USA armour 8 0505, F USA infantry 4 0505", ground={**GORGE, "mountain": "0504 0509"})
    error = refusal(match, "west", "move A to 0510")
    assert (
        "costs 8 and it has 6. It fails at 0509, with 3 left" in str(error)
        and error.nearest == "move A to 0508"
    )
    assert offered(match, "west", "Move units", "F, A")["0504"].note.startswith("costs 4")
    match = sandbox(
        "A USA armour 8 0505, B USSR mech 4 0504", ground={**GORGE, "mountain": "0506"}, rivers="0505-0506"
    )
    assert refusal(match, "west", "move A to 0506").nearest is None


@pytest.mark.rule("EW-21")
@pytest.mark.rule("EW-55")
def test_a_march_makes_no_step_that_gains_nothing_and_enters_no_neutral():
    match = sandbox("A USA armour 8 0505, B USSR mech 4 0506")
    assert "any nearer" in str(refusal(match, "west", "march A to 0506"))
    match = real("middle-east")
    match.order("west", "march 162IL to 6111")
    assert board(match)["points"]["west"] == 0


@pytest.mark.rule("EW-29")
@pytest.mark.rule("EW-28")
def test_a_ship_needs_open_sea_and_a_marine_at_sea_waits_there():
    match = sandbox("M USA marine 4 0501, Q USA marine 4 0504, E USSR marine 4 0510", **COAST)
    causes = {
        "sail M to Near": "No open sea",
        "sail M to Pond": "No open sea",
        "sail M to Home": "already",
        "move Q to 0604": "at sea",
    }
    check_refusals(match, "west", causes)
    match.order("west", "sail M to 0504")
    check_refusals(match, "west", {"sail M to 0505": "has made its move"})


@pytest.mark.rule("EW-52")
def test_the_east_opens_the_straits_by_standing_alone_in_denmark():
    match = adjusted(
        real("europe", first="east"),
        Jut_status="lost",
        Zea_status="lost",
        _7GT_hex="Rostock",
        _9Tk_hex="1507",
    )
    match.order("east", "sail 7GT to Esbjerg")
    assert unit(match, "7GT")["strength"] == 4


@pytest.mark.rule("EW-30")
@pytest.mark.rule("EW-32")
def test_a_drop_needs_a_ready_unit_and_another_hex():
    match = adjusted(real("europe"), _1LL_hex="1824")
    check_refusals(
        match, "west", {"drop 11FR at 1424": "not ready until turn 2", "drop 1LL at 1824": "already"}
    )
    attack(match, "drop 1LL at 1825\ndrop 82Ab at 1425", 1, 1)
    assert cited(match, "drops on") == ["EW-30", "EW-32"]
    check_refusals(match, "west", {"drop 1LL at 1424": "has made its move"})


@pytest.mark.rule("EW-30")
@pytest.mark.parametrize(
    ("other", "asked"),
    [("USSR airfield 2 0506", True), ("USA airfield 2 0506", False), ("USSR airfield 2 0909", False)],
)
def test_the_airfield_of_a_drop_is_asked_for_only_when_the_choice_matters(other, asked):
    match = sandbox(f"P USA airborne 4 0505, Home USA airfield 2 0504, Other {other}")
    form = form_to_confirm(match._umpire, "west", "drop P at 0707")
    slot = form.order.slots[-1]
    assert slot.needed(match._umpire.view("west"), {"unit": "P"}) == asked
    if asked:
        menu = offered(match, "west", "Airborne drop", "P", "0707")
        assert menu["Home"].note == "friendly" and menu["Other"].note.startswith("captured")


@pytest.mark.rule("EW-32")
def test_reserves_come_in_by_their_own_entry_hexes_while_those_have_room():
    gates = {
        "Paris": Gate("0110", "west", ("France",), 1),
        "Lille": Gate("0112", "west", ("France", "Britain"), 3),
        "Brest": Gate("3010", "east", ("France",)),
    }
    match = sandbox(
        (
            "A USA mech 6 France, B USA mech 6 France, C USA mech "
            "6 Britain, F USA mech 6 0112, G USA mech 6 0112"
        ),
        entries=gates,
    )
    assert set(offered(match, "west", "Reserves by land", "A")) == {"Paris", "Lille"}
    causes = {
        "C at Paris": "enters by Lille",
        "A at Brest": "not Brest",
        "A, C at Lille": "3 at most",
        "F at Lille": "not a unit in reserve",
    }
    check_refusals(match, "west", {f"enter {text}": cause for text, cause in causes.items()})
    match.order("west", "enter A at Paris\nenter C")
    assert "come in now" not in match.ask("west", "preview halt")


@pytest.mark.rule("EW-33")
@pytest.mark.rule("EW-34")
def test_a_convoy_keeps_to_its_routes_sectors_and_a_group_lands_only_where_all_may():
    match = sandbox(
        (
            "A USA mech 6 America, M USA marine 4 America, L USA mech "
            "6 America, U USA mech 6 Britain, E USSR mech 4 2525"
        ),
        **COAST,
    )
    refusal(match, "west", "ship A, U by Short")
    match.order("west", "ship A, M by Short\nship L by Long\nship U")
    skip_to(match, "move", "west", turn=2)
    assert (
        set(offered(match, "west", "Land a convoy", "M, A"))
        == {"0620"}
        < set(offered(match, "west", "Land a convoy", "M"))
    )
    adjusted(match, E_hex="Near")
    assert set(offered(match, "west", "Divert a convoy", "L")) == {"reserve", "Side"}
    match.order("west", "divert U to reserve")
    assert refusal(match, "west", "ship U").rule == "EW-34"
    assert cited(match, "U turns to the reserve.") == ["EW-34"]


@pytest.mark.rule("EW-53")
def test_partisans_are_the_wests_and_shun_a_contaminated_hex():
    match = real("europe")
    with editing(match) as position:
        position.state.contaminated.append("1212")
    check_refusals(match, "west", {"partisan at 1212": "not vacant"})
    match.order("west", "partisan at 1213\ndone")
    assert hex_of(match, "Part1") == "1213"
    refusal(match, "east", "partisan at 2414")


@pytest.mark.rule("EW-5")
def test_with_the_option_a_reply_follows_the_digits_and_an_unused_guess_is_warned_of():
    match = Match.new("east-west", "tutorial", {"positional_codes": True}, seed=1)
    match.order("west", "code attack 123\ncode defence 456")
    match.order("east", "code random")
    match.order("east", "guess attack 913")
    assert "[0-+]" in log_text(match) and "not guessed the defence code" in match.ask("east", "preview done")


@pytest.mark.rule("EW-6")
def test_a_broken_code_may_be_kept_and_stays_broken():
    match = Match.new("east-west", "tutorial", seed=1)
    match.order("west", "code attack 123\ncode defence 456\nstanding codes ask")
    match.order("east", "code random")
    match.order("east", "guess attack 123")
    assert "to the end of turn 2" in log_text(match)
    umpire = match._umpire
    target, position = umpire.record.seq, umpire.record.position
    skip_to(match, "code", "west").order("west", "done")
    assert board(match)["lines"]["west"] == "unfavourable" and "West keeps its codes" in log_text(match)
    assert refusal(match, "east", "guess attack 123").rule == "EW-5"
    umpire.rewind(target, position, "Back.")
    assert "has been seen" not in log_text(match)


@pytest.mark.rule("EW-8")
def test_transport_points_must_be_shared_once_and_a_redeal_draws_the_enemys_afresh():
    match = skip_to(Match.new("east-west", "europe-china", {"ready_setup": True}, seed=1), "guess")
    for text in ("done", "control 4 29 29", "control 29 4 29", "control 29 29 4", "control 20 20 20"):
        refusal(match, "west", text)
    match.order("west", "control 52 5 5")
    match.order("east", "control 5 5 48")
    twin = match.redeal("east", Random(1))
    assert board(twin, "east")["sealed"] == [5, 5, 48] and board(twin, "west")["sealed"] != [52, 5, 5]
    assert match._umpire.view("east").state.sealed["west"] == []


@pytest.mark.rule("EW-10")
@pytest.mark.parametrize(
    ("setting", "die", "fates"),
    [("ask", 1, None), ("cheapest", 5, ("full", "lost")), ("cheapest", 4, ("full", "full"))],
)
def test_a_convoy_loses_its_cheapest_steps_until_the_points_are_made_up(setting, die, fates):
    match = real("europe-china")
    match.order("west", f"standing losses {setting}\nship 2UK, 3Cdo by North Sea")
    skip_to(match, "guess", turn=2).order("west", f"control {'19 23' if fates else '5 37'} 20\ndone")
    with rolling(die):
        match.order("east", f"control {'20 18' if fates else '30 8'} 20\ndone")
    if fates:
        assert (condition(match, "2UK"), condition(match, "3Cdo")) == fates
    else:
        match.order("west", "lose 3Cdo")
        assert "must lose 1 more combat point" in prompt(match, "west")


FIELDS = "Home USA airfield 2 0505, Away USA airfield 2 0515, Red USSR airfield 2 2005, T USSR armour 8 1505"


@pytest.mark.rule("EW-17")
@pytest.mark.parametrize(
    ("west", "east", "dice", "report"),
    [
        (
            "intercept Red from Home\nintercept Red from Away",
            "",
            (),
            "2 interceptors against 1 escort: bombers from Red can give no",
        ),
        ("intercept Red from Home", "", (), "1 interceptor against 1 escort: the base is kept open"),
        (
            "bomb Red from Home\nintercept Red from Away",
            "",
            MISS,
            "1 interceptor against 1 escort: all get through",
        ),
        ("", "bomb Home from Red", (), "bombers from Red turn back."),
    ],
)
def test_the_log_tells_how_each_meeting_in_the_air_ends(west, east, dice, report):
    assert report in log_text(exchange(sandbox(FIELDS, "air"), west, east, *dice))


@pytest.mark.rule("EW-17")
def test_an_interceptor_that_stops_a_raider_does_not_also_pin_the_bombers_at_home():
    match = sandbox(FIELDS, "air")
    assert form_to_confirm(match._umpire, "west", "done")
    with editing(match) as position:
        position.state.missions.append(Mission("west", "Away", "bomber", "0505"))
    exchange(match, "intercept T from Home", "intercept Home from Red")
    assert "bombers from Away turn back." in log_text(match)


@pytest.mark.rule("EW-16")
def test_interceptors_are_offered_the_enemys_air_entry_hex_and_no_other():
    gates = {
        "Theirs": Gate("2010", "east", air="USSR"),
        "Ours": Gate("0110", "west", air="USA"),
        "Road": Gate("2012", "east", ("Russia",)),
    }
    match = sandbox(FIELDS, "air", entries=gates)
    assert set(offered(match, "west", "Intercept or escort")) == {"0505", "0515", "2005", "1505", "2010"}
    check_refusals(match, "west", {"bomb T from Theirs": "no bombers at Theirs"})
    match.order("west", "bomb T from Ours")
    check_refusals(match, "west", {"bomb T from Ours": "have flown"})


@pytest.mark.rule("EW-20")
def test_a_vstol_starts_from_a_friendly_hex_and_cannot_leave_the_belt_to_get_round():
    wall = ", ".join(f"W{row} USSR mech 4 12{row:02}" for row in range(1, 31))
    units = f"V USA vstol 1 America, T USSR armour 8 1505, {wall}"
    match = sandbox(units, "air")
    assert preview(match, "west", "done") == "VSTOL not flown: V."
    assert refusal(match, "west", "bomb T from V").rule == "EW-20"
    sandbox(f"{units}, P USA airborne 4 1820", "air").order("west", "bomb T from V")
    refusal(sandbox(f"{units}, P USA airborne 4 2120", "air"), "west", "bomb T from V")


@pytest.mark.rule("EW-O1")
@pytest.mark.rule("EW-13")
def test_only_a_town_of_ones_own_that_is_lost_is_offered_for_spoiling():
    towns = {"Lost": "0707", "Held": "0808", "Taken": "1505", "Alt": "1510"}
    match = sandbox("Base USA base 1 0505, M USSR mech 6 1510", "missiles", towns=towns, contamination=True)
    match.adjust("places.Lost.marker", "east")
    match.adjust("places.Taken.marker", "west")
    assert set(offered(match, "west", "Aim a base", "Base")) == {"0707", "1510"}
    check_refusals(
        match, "west", dict.fromkeys(("missile Base at Held nbc", "missile Base at Lost"), "no enemy unit")
    )
    text = preview(match, "west", "missile Base at M")
    assert "\nM (infantry)" in text and "\nAlt (armour)" in text and "neutral" not in text
    exchange(match, "missile Base at Lost nbc", "", *HIT)
    assert refusal(skip_to(match, "missiles", "west"), "west", "missile Base at Lost nbc").rule == "EW-11"


@pytest.mark.rule("EW-55")
@pytest.mark.parametrize(("text", "points"), [("bomb 6012 from Ramat", -1), ("intercept 6012 from Ramat", 0)])
def test_bombing_an_intruder_in_lebanon_costs_a_point_and_a_patrol_none(text, points):
    match = adjusted(real("middle-east", "air"), _1SY_hex="6012")
    assert ("The hex is neutral" in preview(match, "west", text)) == bool(points)
    match.order("west", text)
    assert board(match)["points"]["west"] == points


@pytest.mark.rule("EW-O3")
def test_flak_is_asked_about_and_wastes_no_shot_on_aircraft_that_have_turned_back():
    match = sandbox(f"{FIELDS}, L USSR launcher 2 1508, K USSR launcher 2 1508", "air", flak=True)
    exchange(match, "bomb T from Home\nintercept T from Away", "standing flak ask")
    assert "pass your launchers" in prompt(match, "east")
    with rolling(6, 5):
        match.order("east", "flak bomber")
    assert "at the bombers from Home: they turn back" in log_text(
        match
    ) and "at the interceptors from Away: a miss" in log_text(match)


@pytest.mark.rule("EW-O2")
def test_each_of_the_carriers_aircraft_guards_once_and_one_that_is_lost_never():
    match = adjusted(real("middle-east", "missiles", carrier=True), Hornet2_status="lost")
    match.order("west", "guard Hornet1")
    for name in ("Hornet1", "Hornet2"):
        refusal(match, "west", f"guard {name}")
    exchange(match, "", "missile Site4 at 162IL", *HIT)
    assert "shoots the missile down" not in log_text(match)


@pytest.mark.rule("EW-46")
@pytest.mark.rule("EW-48")
def test_the_last_log_accounts_for_each_point():
    towns = {"Own": "0707", "Alt": "1505", "Ruin": "2505", "Near": "1507", "Afar": "2525"}
    units = (
        "A USA mech 6 0707, B USA mech 6 1505, Base USA base 1 2524, M USA marine 4 2526, E USSR mech 4 3001"
    )
    match = sandbox(units, towns=towns, ground={"sea": "2526"})
    for path, value in (
        ("places.Own.marker", "east"),
        ("places.Ruin.hits", 2),
        ("places.Ruin.marker", "west"),
        ("turn", 10),
    ):
        match.adjust(path, value)
    text = log_text(skip_to(match, None))
    assert "West liberates Own" in text and "West occupies Alt" in text and "East's points: none." in text
    assert (
        "1 occupied (Alt); 1 destroyed (Ruin); 1 liberated (Own); "
        "0.5 for towns that only it could reach (Near)."
    ) in text
    assert "West 3.5, East 0" in match.result.reason


@pytest.mark.rule("EW-50")
def test_a_town_scores_on_its_own_map():
    match = real("europe-china")
    match.adjust("places.Poznan.marker", "west")
    match.adjust("turn", 10)
    assert [each["points"]["west"] for each in board(match)["maps"].values()] == [1, 0]
    assert log_text(skip_to(match, None)).count("(Poznan)") == 1
    assert match.result.reason.endswith("The war is drawn, 0 to 0.")


@pytest.mark.rule("EW-3")
def test_a_retreats_arrow_lasts_as_long_as_the_attack_that_caused_it():
    match = attack(sandbox("A USA armour 8 0505, B USSR mech 4 0506", ground=GORGE), "attack B", D1)
    assert marks(match) == [("attack", "0505", "0506"), ("retreat", "0506", "0507")]
    assert marks(skip_to(match, "move", "west", turn=2)) == []


@pytest.mark.rule("EW-9")
@pytest.mark.parametrize(("points", "allowed"), [("40 5 17", True), ("42 5 15", True), ("43 5 14", False)])
def test_an_outer_sector_may_gain_all_that_the_atlantic_has_and_no_more(points, allowed):
    match = skip_to(Match.new("east-west", "europe-china", {"ready_setup": True}, seed=1), "guess")
    with editing(match) as position:
        position.state.control["west"] = [20, 22, 20]
    assert passes(match.order, "west", f"control {points}") == allowed


@pytest.mark.rule("EW-39")
def test_the_friend_that_gives_way_takes_a_last_place_before_it_pushes_another():
    counts = (("0507", 3), ("0407", 3), ("0508", 2))
    crowd = [f"U{hex_}{n} USSR mech 4 {hex_}" for hex_, count in counts for n in range(count)]
    match = sandbox(
        ", ".join(["A USA armour 8 0505, B USSR mech 4 0506", *crowd]),
        ground={"sea": "0405 0406 0605 0606 0607"},
    )
    assert (
        len(cited(attack(match, "attack B", D1), "pushed back to 0508"))
        == len(cited(match, "pushed back"))
        == 1
    )


@pytest.mark.rule("EW-45")
def test_only_an_attacker_that_is_still_beside_the_hex_advances():
    match = attack(sandbox("A USA armour 8 0505, B USSR mech 4 0506"), "attack B", D1)
    assert "Could advance: A." in preview(match, "west", "done")
    assert not preview(adjusted(match, A_hex="0909"), "west", "done")


@pytest.mark.rule("EW-O2")
def test_a_patrol_from_an_entry_hex_stops_no_missile():
    match = sandbox(
        "T USA armour 8 0505, L USSR launcher 2 0509", "air", entries={"RAF": Gate("0110", "west", air="USA")}
    )
    match.order("west", "intercept T from RAF")
    skip_to(match, "move", "east")
    with rolling(*HIT):
        match.order("east", "missile L at T")
    assert condition(match, "T") == "reduced"


@pytest.mark.rule("EW-51")
def test_a_unit_that_can_just_leave_a_closed_country_may_not_halt_inside():
    match = real("europe")
    atlas = match._umpire.ruleset.data.atlas
    for hex_ in sorted(atlas.lands["Yugoslavia"])[::4]:
        with editing(match) as position:
            position.state.units["3Arm"].hex = hex_
        ends = {atlas.country[end] == "Yugoslavia" for end in offered(match, "west", "Move units", "3Arm")}
        assert len(ends) <= 1


@pytest.mark.rule("EW-38")
def test_a_reduced_unit_takes_the_one_path_that_spares_it():
    match = sandbox("A USA armour 8 0505, B USSR mech 4 0506", rivers="0506-0406 0506-0606")
    attack(adjusted(match, B_reduced="yes"), "attack B", D1)
    assert (hex_of(match, "B"), condition(match, "B")) == ("0507", "reduced")
