"""A menu offers just what typing is allowed, and a prompt or a preview says what is so."""

import pytest

from tests.games.east_west.positions import D1, D2, jump, offered, prompt, real, sandbox, skip_to
from tests.games.east_west.positions import preview as previewed
from tests.rigging import log_text, refusal, rolling
from whitecell import Match, OrderError
from whitecell.engine.orders.forms import forms
from whitecell.engine.orders.parser import resolve
from whitecell.games.east_west.maps.sheets import Gate
from whitecell.referee.workers.rulings import form_to_confirm


def allowed(match, seat, pattern, candidates):
    umpire, found = match._umpire, set()
    view = umpire.view(seat)
    for each in candidates:
        try:
            resolve(umpire.game.orders, view, pattern.format(each))
        except OrderError:
            continue
        found.add(each)
    return found


def some_hexes(match, menu, every=23):
    """A spread of the map, and of the menu."""
    hexes = list(match._umpire.ruleset.data.atlas.terrain)
    return {*hexes[::every], *list(menu)[:: 1 + len(menu) // 12]}


def setting_up():
    with rolling(1, 6):
        return Match.new("east-west", "europe")


@pytest.mark.rule("EW-21")
@pytest.mark.parametrize(
    ("position", "label", "choices", "pattern"),
    [
        (lambda: real("europe"), "Move units", ["3Arm"], "move 3Arm to {}"),
        (lambda: real("middle-east"), "Move units", ["36IL"], "move 36IL to {}"),
        (lambda: real("europe"), "Raise partisans", [], "partisan at {}"),
        (lambda: real("europe-china"), "Airborne drop", ["82Ab"], "drop 82Ab at {}"),
        (lambda: real("europe"), "Sea transfer", ["Zea"], "sail Zea to {}"),
        (lambda: real("europe"), "Attack", [], "attack {}"),
        (lambda: real("europe", "missiles"), "Aim a base", ["Base3"], "missile Base3 at {}"),
        (lambda: real("europe", "air"), "Bomb", [], "bomb {} from Wunstorf"),
        (setting_up, "Place a unit", ["Base3"], "place Base3 at {}"),
    ],
)
def test_a_menu_of_hexes_has_those_that_typing_allows_and_no_others(position, label, choices, pattern):
    menu = offered(match := position(), "west", label, *choices)
    tried = some_hexes(match, menu)
    typed = allowed(match, "west", pattern, tried)
    assert typed and (typed <= set(menu) if label == "Bomb" else typed == tried & set(menu))


@pytest.mark.rule("EW-16")
def test_aircraft_are_offered_the_raids_first_and_only_the_maps_in_play():
    match = skip_to(Match.new("east-west", "europe-china", {"ready_setup": True}, seed=1), "air", "east")
    map_of = match._umpire.ruleset.data.atlas.map_of
    assert {map_of[hex_] for hex_ in offered(match, "east", "Bomb")} == {"europe"}
    match.order("east", "bomb 1714 from Zerbst\nintercept 1713 from Zerbst\ndone")
    assert "Enemy bombers are over Wolfsburg (1714)." in prompt(match, "west")
    first, *rest = offered(match, "west", "Intercept or escort").values()
    assert (
        first.value == "1714"
        and "East bombers here" in first.note
        and not any("bombers here" in each.note for each in rest)
    )


@pytest.mark.rule("EW-11")
@pytest.mark.rule("EW-7")
def test_the_missile_prompt_lists_the_bases_left_and_any_broken_code():
    match = sandbox("Base USA base 1 0505, Other USA base 1 0515, T USSR armour 8 1505", "missiles")
    match.order("west", "missile Base at T")
    assert prompt(match, "west") == "Aim your missile bases. Still to aim: Other."
    assert "Not aimed: Other." in match.ask("west", "preview done")
    match.order("west", "missile Other at T")
    assert prompt(match, "west").endswith("none.") and "Not aimed" not in match.ask("west", "preview done")


@pytest.mark.rule("EW-5")
@pytest.mark.rule("EW-6")
def test_the_panel_keeps_each_guess_and_says_when_a_code_may_be_replaced():
    match = Match.new("east-west", "tutorial", seed=1)
    assert "Choose your secret attack and defence codes:" in prompt(match, "west")
    match.order("west", "code attack 123\ncode defence 456\nstanding codes ask")
    match.order("east", "code random")
    match.order("east", "guess attack 124\nguess defence 456")
    notes = match._umpire.game.notes(match._umpire.view("west"))
    assert notes[0].endswith("124 [++0] · 18 still fit") and notes[1].endswith("456 [+++] · broken")
    assert notes[2].endswith("no guess yet · 504 still fit")
    assert "make your chances favourable" in prompt(skip_to(match, "missiles", "east"), "east")
    assert "You may replace your broken defence code:" in prompt(skip_to(match, "code", "west"), "west")


@pytest.mark.rule("EW-11")
@pytest.mark.rule("EW-42")
def test_a_strikes_preview_gives_its_numbers_and_their_exact_chance():
    match = sandbox("Base USA base 1 0505, T USSR armour 8 1505", "missiles", towns={"Alt": "1505"})
    text = previewed(match, "west", "missile Base at T")
    assert (
        "T and Alt (armour): hit on 3, 5, 7, 8, 47%." in text and "reduced" not in text and "NBC" not in text
    )
    assert "clears the hex 3% of the time, and costs 1" in previewed(match, "west", "missile Base at T nbc")
    match.adjust("units.Base.reduced", "yes")
    assert "first 2 numbers" in previewed(match, "west", "missile Base at T")
    with rolling(1, 1):
        match.order("west", "missile Base at T\ndone")
        match.order("east", "done")
    assert [mark.kind for mark in match._umpire.position.state.marks] == ["miss"]


@pytest.mark.rule("EW-13")
def test_a_refused_strike_names_its_own_cause():
    entries = {"Red": Gate("2005", "east", air="USSR"), "Road": Gate("2006", "east", ("Russia",))}
    match = sandbox(
        "Base USA base 1 0505, A USA mech 6 0606, T USSR armour 8 1505", "missiles", entries=entries
    )
    causes = {"2005": "aircraft at entry hex", "2006": "no enemy unit", "0606": "Your own units"}
    for hex_, cause in causes.items():
        assert cause in str(refusal(match, "west", f"missile Base at {hex_}"))


FIELDS = "Home USA airfield 2 0505, Away USA airfield 2 0515, Red USSR airfield 2 2005, T USSR armour 8 1505"


@pytest.mark.rule("EW-17")
def test_a_bombers_preview_counts_the_interceptors_to_come_and_the_bombers_stopped_before_it():
    match = sandbox(FIELDS, "air")
    text = previewed(match, "west", "bomb T from Home")
    assert "Counting 1 interceptor" in text and "1 more escort" in text and " 0% (" in text
    assert "Counting" not in previewed(match, "west", "bomb Red from Home")
    match.order("west", "bomb T from Away")
    assert "more escort" not in previewed(match, "west", "bomb T from Home")
    assert "1 more escort" in previewed(match, "west", "bomb T from Home nbc")
    assert "West has 0 interceptors and 1 bomber there" in previewed(match, "west", "bomb T from Home")
    unused = previewed(match, "west", "done")
    assert unused == "Staying for ground support (EW-19): Home.\nInterceptors not flown: Home and Away."


@pytest.mark.rule("EW-31")
def test_a_drops_preview_gives_its_risk():
    units = "P USA airborne 4 America, Red USSR airfield 2 2005, Far USSR airfield 2 2015"
    assert "0 friendly interceptors in range against 2: 17% to lose P, on a 6" in previewed(
        sandbox(units), "west", "drop P at 1510"
    )
    assert ": 31% to lose" in previewed(sandbox(units, risky_drops=True), "west", "drop P at 1510")
    assert ": 0% to lose P (" in previewed(sandbox("P USA airborne 4 America"), "west", "drop P at 1510")


@pytest.mark.rule("EW-36")
def test_an_attacks_preview_and_menu_give_the_odds_and_what_it_ends():
    match = sandbox("A USA armour 8 0505, Z USA mech 4 0507, B USSR mech 4 0506, C USSR mech 4 0508")
    assert offered(match, "west", "Attack")["0506"].note.startswith("up to 12 to 4")
    text = previewed(match, "west", "attack B with A")
    assert "ends your movement" in text and "air support" not in text and "launchers" not in text
    with rolling(D1):
        match.order("west", "attack B with A")
    assert "ends your movement" not in previewed(match, "west", "attack C")
    assert "Movement is over" in prompt(match, "west")


@pytest.mark.rule("EW-36")
def test_a_refused_attack_names_its_own_cause():
    match = sandbox(
        "A USA armour 8 0505, P USA airborne 4 America, Base USA base 1 0910, B USSR mech 4 0506, "
        "C USSR mech 4 0909, D USSR mech 4 0404, E USSR mech 4 1515"
    )
    match.order("west", "drop P at 1514")
    with rolling(D2):
        match.order("west", "attack B")
    causes = {
        "attack D": "A has attacked this turn",
        "attack E": "P cannot attack in the turn of its drop",
        "attack C": "no unit next to",
        "attack C with Base": "not a ground unit",
        "attack 0101": "no enemy at",
        "advance P": "not free to advance",
    }
    for text, cause in causes.items():
        assert cause in str(refusal(match, "west", text))


@pytest.mark.rule("EW-38")
def test_a_retreats_prompt_and_menu_say_whose_unit_it_is_and_what_each_way_costs():
    match = sandbox("A USA armour 8 0505, B USSR mech 4 0506", rivers="0506-0507")
    match.order("east", "standing retreats ask")
    with rolling(D1):
        match.order("west", "attack B")
    assert prompt(match, "east").startswith("Your B must retreat from 0506")
    menu = offered(match, "east", "Retreat")
    assert (
        {hex_ for hex_, option in menu.items() if "river costs a step" in option.note} == {"0507"} < set(menu)
    )
    assert match.advise("east") != "retreat to 0507"


@pytest.mark.rule("EW-21")
def test_a_move_that_is_too_long_offers_the_last_hex_that_can_be_reached():
    match = sandbox("A USA armour 8 0505, Z USA mech 4 0505, B USSR mech 4 2020")
    assert refusal(match, "west", "move A to 0513").nearest == "move A to 0511"
    assert "0505" not in offered(match, "west", "Move units", "A")
    match.order("west", "move A, Z to 0506")
    assert "A and Z move to 0506" in log_text(match)


@pytest.mark.rule("EW-3")
def test_a_sides_arrows_stay_on_the_map_until_its_own_next_turn():
    match = sandbox("A USA armour 8 0505, B USSR mech 4 2020, Base USA base 1 1010")
    match.order("west", "move A to 0506\ndone")
    match.order("east", "move B to 2021\ndone")
    skip_to(match, "missiles", "west").order("west", "missile Base at B")
    first = skip_to(match, "move").waiting()[0]
    marks = match._umpire.position.state.marks
    assert [mark.side for mark in marks if mark.kind == "move"] == [{"west": "east", "east": "west"}[first]]
    assert sum(mark.kind in ("hit", "miss") for mark in marks) == 1


@pytest.mark.rule("EW-32")
@pytest.mark.rule("EW-53")
def test_ending_movement_warns_of_what_could_still_come_in_on_that_map():
    match = real("europe")
    assert "Partisans not placed: Part1 and Part2." in match.ask("west", "preview halt")
    match.adjust("turn", 2)
    assert match.ask("west", "preview attack 1719").endswith("come in now: 5FR, 11FR and Cent.")
    match.order("west", "halt")
    assert "come in now" not in match.ask("west", "preview done")


@pytest.mark.rule("EW-3")
@pytest.mark.parametrize(("phase", "passes", "turn"), [("missiles", 0, 1), ("move", 0, 1), ("move", 1, 2)])
def test_a_draft_begun_ahead_is_for_the_seats_next_movement(phase, passes, turn):
    match = jump(Match.new("east-west", "tutorial", seed=1), phase)
    for _ in range(passes):
        match.order("west", "move 3Arm to 1417\ndone")
    seat, text = ("west", "move 3Arm to 1317") if passes else ("east", "move 7GT to 1813")
    assert "Supposing" in match.ask(seat, f"preview {text}")
    play = match._umpire.rehearsal(seat, 0)
    assert match._umpire.game.open_turn(play, seat) and play.state.turn == turn
    match.adjust("turn", 3)
    assert match._umpire.game.open_turn(match._umpire.rehearsal(seat, 0), seat) == (turn == 1)


@pytest.mark.rule("EW-O7")
def test_the_least_move_is_not_offered_into_a_hex_that_is_held_or_full():
    crowd = ", ".join(f"U{n} USA mech 4 0504" for n in range(3))
    match = sandbox(f"A USA armour 8 0505, B USSR mech 4 0506, {crowd}", minimum_move=True)
    assert {"0504", "0506"}.isdisjoint(offered(match, "west", "Move units", "A"))


@pytest.mark.rule("EW-O3")
def test_a_bombers_preview_counts_the_flak():
    match = sandbox(
        "Home USA airfield 2 0505, T USSR armour 8 1505, L USSR launcher 2 1508", "air", flak=True
    )
    text = previewed(match, "west", "bomb T from Home")
    assert "39% (47% if it gets through)" in text and "The route passes L" in text


@pytest.mark.rule("EW-25")
def test_a_groups_menu_has_the_hexes_that_all_reach_and_fit_in():
    match = sandbox(
        "A USA armour 8 0505, F USA infantry 4 0505, One USA mech 4 0506, Two USA mech 4 0507, "
        "Too USA mech 4 0507, B USSR mech 4 2020"
    )
    menu = offered(match, "west", "Move a stack", "0505", "A")
    assert "0511" in menu and "0507" in menu
    umpire = match._umpire
    (form,) = [
        each for each in forms(umpire.game.orders, umpire.view("west")) if each.order.label == "Move units"
    ]
    both = {option.value for option in form.choose(["A", "F"]).picker.options}
    assert {"0506", "0509"} <= both and both.isdisjoint({"0507", "0511"})


@pytest.mark.rule("EW-11")
@pytest.mark.rule("EW-36")
@pytest.mark.parametrize(
    ("phase", "text"),
    [
        ("missiles", "missile Base at T"),
        ("air", "bomb T from Home"),
        ("move", "missile L at T"),
        ("move", "attack T"),
        ("move", "drop P at 0909"),
        ("move", "done"),
    ],
)
def test_a_typed_order_that_cannot_be_undone_is_shown_first(phase, text):
    units = "Base USA base 1 0505, Home USA airfield 2 0606, L USA launcher 2 1405, P USA airborne 4 America"
    match = sandbox(f"{units}, A USA armour 8 1504, T USSR armour 8 1505", phase)
    assert form_to_confirm(match._umpire, "west", text)


@pytest.mark.rule("EW-15")
@pytest.mark.rule("EW-18")
def test_a_strike_cites_its_own_rule_and_the_answer_to_nbc_is_free():
    match = sandbox(f"Base USA base 1 0606, Site USSR base 1 2020, {FIELDS}", "missiles")
    match.order("west", "missile Base at T\ndone")
    with rolling(1, 1):
        skip_to(match, "air", "west")
    match.order("west", "bomb T from Home\nbomb T from Away nbc\ndone")
    assert "and is free" in previewed(match, "east", "bomb Base from Red nbc")
    with rolling(1, 1, 1, 1):
        match.order("east", "done")
    assert [line["rule"] for line in match.view(None)["log"] if " rolls 2 " in line["text"]] == [
        "EW-11",
        "EW-18",
        "EW-14",
    ]


@pytest.mark.rule("EW-19")
def test_the_support_prompt_says_how_much_the_attack_needs():
    match = sandbox("Home USA airfield 2 0501, A USA mech 3 0505, B USSR mech 10 0605")
    match.order("west", "standing support ask\nattack B")
    assert prompt(match, "west") == (
        "The attack on 0605 is 3 to 10. Add air support, at 2 each? "
        "It takes 1 group to reach the lowest odds."
    )
    with rolling(D1):
        match.order("west", "support Home")
    assert "A 3, air support 2 against B 10" in log_text(match)


@pytest.mark.rule("EW-33")
@pytest.mark.rule("EW-30")
def test_a_convoy_that_could_land_is_warned_of_and_a_transfer_is_drawn_from_its_start():
    match = real("europe")
    match.order("west", "ship 2UK by North Sea")
    skip_to(match, "move", "west", turn=2)
    assert "come in now: 2UK, " in match.ask("west", "preview halt")
    match.adjust("units.1LL.hex", "1824")
    match.order("west", "drop 1LL at 1424\ndrop 82Ab at 1425")
    marks = match._umpire.position.state.marks
    assert [mark.path for mark in marks if mark.kind == "transfer"] == [["1824", "1424"], ["1425"]]
