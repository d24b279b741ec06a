"""What is special to each map, and victory."""

import pytest

from tests.games.east_west.positions import D1, D2, board, condition, hex_of, preview, real, sandbox, skip_to
from tests.rigging import editing, log_text, refusal, rolling
from whitecell import Match

GORGE = {"sea": " ".join(f"{column:02}{row:02}" for column in (4, 6) for row in range(1, 31))}


def put(match, **hexes):
    for name, hex_ in hexes.items():
        match.adjust(f"units.{name.removeprefix('_')}.hex", hex_)
    return match


def last_turn(match):
    match.adjust("turn", 10)
    return skip_to(match, None)


@pytest.mark.rule("EW-46")
def test_the_game_ends_after_ten_turns():
    match = skip_to(sandbox("A USA armour 8 0505"), "move", turn=10)
    assert not match.result
    assert skip_to(match, None).result.winners == () and board(match)["turn"] == 10


@pytest.mark.rule("EW-46")
def test_a_liberated_city_changes_its_point_over():
    match = sandbox("A USA armour 8 0505", towns={"Fulda": "0506"})
    match.adjust("places.Fulda.marker", "east")
    match.order("west", "move A to Fulda")
    assert board(match)["points"] == {"west": 0, "east": 1}
    assert board(skip_to(match, "guess", turn=3))["points"] == {"west": 1, "east": 0}


@pytest.mark.rule("EW-47")
@pytest.mark.parametrize(("stays", "points"), [(True, 1), (False, 0)])
def test_occupation_takes_a_full_turn(stays, points):
    match = sandbox("A USA armour 8 1005", towns={"Jena": "1205"})
    match.order("west", "move A to Jena")
    assert board(skip_to(match, "move", "west", turn=2))["points"]["west"] == 0
    match.order("west", "halt" if stays else "move A to 1206")
    assert board(skip_to(match, "guess", turn=3))["points"]["west"] == points


@pytest.mark.rule("EW-46")
@pytest.mark.rule("EW-47")
def test_two_hits_destroy_a_city_which_cannot_be_retaken():
    match = sandbox(
        "Base USA base 1 0505, Other USA base 1 0515, B USSR mech 6 1207", "missiles", towns={"Jena": "1205"}
    )
    match.order("west", "missile Base at Jena\nmissile Other at Jena\ndone")
    with rolling(3, 4, 3, 4):
        match.order("east", "done")
    skip_to(match, "move", "east").order("east", "move B to Jena")
    assert board(skip_to(match, "guess", turn=4))["points"] == {"west": 1, "east": 0}


@pytest.mark.rule("EW-48")
@pytest.mark.parametrize(("enemy", "points"), [("2525", 0.5), ("1805", 0)])
def test_a_city_that_only_one_side_could_reach_is_half_a_point(enemy, points):
    match = sandbox(f"A USA armour 8 1005, B USSR mech 6 {enemy}", towns={"Jena": "1305", "Gera": "1315"})
    assert board(last_turn(match))["points"] == {"west": points, "east": 0}


def ending(scenario, points, **options):
    match = real(scenario, **options)
    with editing(match) as position:
        for each in position.state.units.values():
            each.status, each.hex = "lost", None
    for path, value in points.items():
        match.adjust(f"points.{path}", value)
    return last_turn(match).result


@pytest.mark.rule("EW-49")
@pytest.mark.parametrize(
    ("scenario", "lead", "outcome"),
    [
        ("europe", 24, "a draw"),
        ("europe", 25, "a moral"),
        ("europe", 34, "a moral"),
        ("europe", 35, "an actual"),
        ("middle-east", 7, "a draw"),
        ("middle-east", 8, "a moral"),
        ("middle-east", 12, "an actual"),
        ("china", 7, "a draw"),
        ("china", 11, "a moral"),
        ("china", 12, "an actual"),
    ],
)
def test_the_lead_decides_the_kind_of_victory(scenario, lead, outcome):
    result = ending(scenario, {"east": lead + 3, "west": 3})
    assert outcome in result.reason
    assert result.winners == (() if outcome == "a draw" else ("east",))


@pytest.mark.rule("EW-49")
@pytest.mark.parametrize(("lead", "outcome"), [(0, "a draw"), (1, "a moral"), (12, "an actual")])
def test_a_table_may_let_a_close_game_be_won(lead, outcome):
    assert outcome in ending("china", {"east": lead + 3, "west": 3}, close_victory=True).reason


@pytest.mark.rule("EW-50")
@pytest.mark.parametrize(("china", "winners"), [(0, ("west",)), (8, ()), (12, ("east",))])
def test_an_actual_victory_is_worth_two_moral_ones(china, winners):
    assert ending("world", {"europe.west": 35, "middle-east.east": 8, "china.east": china}).winners == winners


@pytest.mark.rule("EW-51")
def test_in_europe_the_east_is_first_and_the_west_has_the_better_band():
    match = skip_to(Match.new("east-west", "europe", seed=1), "missiles")
    assert "worse band" in preview(match, "east", "missile Site1 at Hamburg")
    match.order("east", "done")
    assert "better band" in preview(match, "west", "missile Base1 at Leipzig")


@pytest.mark.rule("EW-51")
def test_switzerland_and_yugoslavia_are_closed_to_both_and_france_to_the_east():
    match = put(real("europe"), _1Pz="1126", _7GT="0921")
    assert (
        refusal(match, "west", "move 1Pz to 1127").rule
        == refusal(match, "west", "move Jul to 2330").rule
        == "EW-51"
    )
    match.order("west", "move 1Pz to 1025\nmove 3FR to 0924\ndone")
    assert refusal(match, "east", "move 7GT to 0822").rule == "EW-51"


@pytest.mark.rule("EW-46")
@pytest.mark.rule("EW-51")
def test_a_retreat_into_a_neutral_costs_a_point_and_the_unit_must_leave():
    match = put(real("europe", first="east"), Jul="3131", _94MR="3130")
    results = match._umpire.ruleset.data.combat.columns[1].results
    with rolling(results.index("D1") + 1):
        match.order("east", "attack Jul with 94MR")
    match.order("east", "done")
    assert board(match)["points"]["west"] == -1
    match.order("west", "done")
    assert "Jul must leave Yugoslavia" in log_text(match)


@pytest.mark.rule("EW-52")
def test_the_danish_straits_open_to_the_side_that_alone_holds_denmark():
    match = put(real("europe"), _1Pz="1010", _7GT="1402")
    assert refusal(match, "west", "sail 1Pz to Kiel").rule == "EW-52"
    match.order("west", "ship 2UK by North Sea")
    skip_to(match, "move", "west", turn=2)
    assert refusal(match, "west", "land 2UK at Gdansk").rule == "EW-52"
    match.adjust("units.7GT.status", "lost")
    match.order("west", "land 2UK at Gdansk\nsail 1Pz to Kiel")


@pytest.mark.rule("EW-53")
def test_partisans_rise_on_odd_turns_in_vacant_western_hexes_and_block_the_east():
    match = real("europe")
    for place in ("Berlin", "3Arm"):
        assert refusal(match, "west", f"partisan at {place}").rule == "EW-53"
    match.order("west", "partisan at 1710\npartisan at 1712")
    refusal(match, "west", "partisan at Hamburg")
    match.order("west", "done")
    assert refusal(match, "east", "move 94MR to 1710").rule == "EW-53"
    refusal(skip_to(match, "move", "west", turn=2), "west", "partisan at Hamburg")
    skip_to(match, "move", "west", turn=3).order("west", "partisan at Hamburg")


@pytest.mark.rule("EW-54")
@pytest.mark.parametrize(
    ("die", "soviet", "fate"), [(D2, "0513", "lost"), (D2, "0512", "full"), (D1, "0513", "full")]
)
def test_a_pact_unit_driven_back_two_hexes_surrenders_without_a_soviet_unit_near(die, soviet, fate):
    match = sandbox(f"A USA armour 8 0505, B Poland mech 4 0506, S USSR mech 6 {soviet}", ground=GORGE)
    with rolling(die):
        match.order("west", "attack B")
    assert condition(match, "B") == fate


@pytest.mark.rule("EW-54")
@pytest.mark.parametrize(("partner", "totals"), [("Hungary", "12 to 4"), ("USSR", "10 to 4")])
def test_the_soviet_unions_allies_mix_freely(partner, totals):
    match = sandbox(f"A USA armour 4 0505, B Poland mech 6 0506, C {partner} mech 6 0506", first="east")
    match.order("east", "attack A")
    assert totals in log_text(match)


@pytest.mark.rule("EW-54")
def test_allies_of_different_nations_may_merge():
    match = sandbox("B Poland mech 6 1506, C Hungary mech 4 1506", first="east")
    for name in "BC":
        match.adjust(f"units.{name}.reduced", "yes")
    match.order("east", "merge B with C")
    assert condition(match, "C") == "full"


@pytest.mark.rule("EW-55")
@pytest.mark.parametrize(("dice", "first"), [((6, 1), "west"), ((1, 6), "east")])
def test_a_die_decides_who_is_first_in_the_middle_east(dice, first):
    with rolling(*dice):
        match = Match.new("east-west", "middle-east", {"ready_setup": True})
    assert skip_to(match, "move").waiting() == (first,)


@pytest.mark.rule("EW-55")
def test_three_egyptians_a_turn_enter_at_et_and_cubans_at_a():
    match = real("middle-east")
    match.adjust("turn", 3)
    match.order("west", "enter 4EG, 3EG, 2EG at ET")
    refusal(match, "west", "enter 6EG at ET")
    match.order("west", "done")
    refusal(match, "east", "enter 2CU at Tabriz")
    match.order("east", "enter 2CU, 1YE at A West\nenter 6MR at Tabriz")


@pytest.mark.rule("EW-55")
def test_lebanon_and_kuwait_are_neutral_except_to_the_plo():
    match = real("middle-east", "missiles")
    match.order("west", "missile Base4 at Fatah")
    skip_to(match, "move", "east").order("east", "move Yarm to 6210")
    assert board(match)["points"] == {"west": 0, "east": 0}
    match.order("east", "move 3SY to 6211\nmove 11IQ to 9021")
    assert board(match)["points"] == {"west": 0, "east": -2}


@pytest.mark.rule("EW-56")
@pytest.mark.parametrize(
    ("partners", "totals"),
    [(["Syria"], "11 to 4"), (["Africa"], "11 to 4"), (["USSR"], "8 to 4"), (["Syria", "Iraq"], "14 to 4")],
)
def test_cubans_stack_freely_with_arabs_and_africans_and_give_each_one(partners, totals):
    stack = ", ".join(f"P{index} {nation} mech 5 0506" for index, nation in enumerate(partners))
    match = sandbox(f"A USA armour 4 0505, C Cuba mech 5 0506, {stack}", first="east")
    match.order("east", "attack A")
    assert totals in log_text(match)


@pytest.mark.rule("EW-56")
def test_in_the_middle_east_the_band_goes_by_nation():
    match = real("middle-east", "air")
    assert "better band" in preview(match, "west", "bomb Damascus from Ramat")
    assert "worse band" in preview(match, "west", "bomb Damascus from EAF")
    match.order("west", "done")
    assert "better band" in preview(match, "east", "bomb Mardin from VVS South")
    assert "worse band" in preview(match, "east", "bomb Amman from Dumayr")


@pytest.mark.rule("EW-57")
def test_on_the_chinese_border_china_is_first_and_the_ussr_has_the_better_band():
    match = skip_to(Match.new("east-west", "china", seed=1), "missiles")
    assert "worse band" in preview(match, "west", "missile Base7 at Panfilov")
    match.order("west", "done")
    assert "better band" in preview(match, "east", "missile Site6 at Kuldja")
    refusal(skip_to(match, "move"), "west", "ship 47PLA")
    match.order("west", "enter 47PLA at Sinkiang North\ndone")
    match.order("east", "enter 5MR at Kazakhstan West\nship 34MR")
    skip_to(match, "move", "east", turn=2).order("east", "land 34MR at Alma Ata")


@pytest.mark.rule("EW-51")
@pytest.mark.parametrize("order", ["done", "advice"])
def test_a_unit_too_deep_in_a_closed_country_to_leave_at_once_works_its_way_out(order):
    match = real("europe")
    with editing(match) as position:
        position.state.units["1Pz"].hex = "1329"
    match.order("west", match.advise("west") if order == "advice" else order)
    skip_to(match, "move", "east")
    assert hex_of(match, "1Pz") != "1329"
    skip_to(match, "guess", turn=3)
    assert match._umpire.ruleset.data.atlas.country[hex_of(match, "1Pz")] != "Switzerland"
    assert "enters neutral" not in log_text(match)


@pytest.mark.rule("EW-51")
def test_a_unit_that_can_leave_a_closed_country_may_not_stay_in_it():
    match = real("europe")
    with editing(match) as position:
        position.state.units["1Pz"].hex = "1127"
    assert refusal(match, "west", "move 1Pz to 1128").rule == "EW-51"
