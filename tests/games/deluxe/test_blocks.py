"""Two powers at once, war and peace, neutrals, Vichy and victory."""

import pytest

from tests.games.deluxe.positions import (
    ALLIES,
    AXIS,
    at,
    board,
    loaded,
    next_turn,
    owner,
    preview,
    run_until,
    said,
    start,
    to_phase,
)
from tests.rigging import refusal, rolling
from whitecell import Match, OrderError


@pytest.mark.rule("DX-26")
def test_a_round_is_six_blocks():
    match, seen = start(), []
    while board(match)["round"] == 5:
        seen.append(match.waiting())
        for seat in seen[-1]:
            match.order(seat, "done\ndone\ndone")
    pairs = [
        ("germany", "japan"),
        ("ussr", "usa"),
        ("uk-europe", "uk-pacific"),
        ("italy", "china"),
        ("canada", "anzac"),
    ]
    assert seen == [*pairs, ("france",)]


@pytest.mark.rule("DX-26")
def test_neither_power_of_a_block_waits_for_the_other_or_undoes_its_orders():
    units = {
        "Poland": "germany: 2 infantry",
        "Baltic States": "ussr: 1 infantry",
        "Jehol": "japan: 2 infantry",
    }
    match = start(units=units | {"Chahar": "china: 1 infantry"})
    match.order("germany", "move 1 infantry from Poland to Baltic States")
    match.order("japan", "move 2 infantry from Jehol to Chahar")
    match.order("germany", "undo")
    assert at(match, "Poland", "germany") == at(match, "Chahar", "japan") == {"infantry": 2}
    assert board(match)["turns"] == {"germany": "buy", "japan": "combat moves"}
    with loaded():
        match.order("germany", "move 2 infantry from Poland to Baltic States\nfight Baltic States")
        match.order("japan", "fight Chahar")
    assert [board(match, seat)["battle"]["area"] for seat in match.waiting()] == ["Baltic States", "Chahar"]
    match = Match.loads(match.dumps())
    with loaded(infantry=[1]):
        match.order("japan", "fight\ndone")
    assert match.waiting() == ("germany",) and owner(match, "Chahar") == "japan"
    match.order("germany", "retreat\ndone")
    assert match.waiting() == ("ussr", "usa")


@pytest.mark.rule("DX-26")
@pytest.mark.parametrize("leader", ["ussr", "usa"])
def test_the_ussr_and_the_usa_attack_together(leader):
    match = start("ussr", {"Amur": "ussr: 1 tank; usa: 1 infantry", "Korea": "japan: 1 infantry"})
    match.order("ussr", "move 1 tank from Amur to Korea\ndone")
    assert "1 infantry, 1 tank against 1 infantry" in preview(
        match, "usa", "move 1 infantry from Amur to Korea"
    )
    match.order("usa", "move 1 infantry from Amur to Korea\ndone")
    with loaded(tank=1):
        report = said(match, leader, "fight Korea")
    assert "USA attacks with 1 infantry" in report and "USSR attacks with 1 tank" in report
    assert owner(match, "Korea") == leader and set(board(match)["turns"].values()) == {"other moves"}


@pytest.mark.rule("DX-26")
def test_germany_and_japan_do_not():
    match = start(units={"Manchuria": "germany: 1 tank; japan: 1 tank", "Amur": "ussr: 1 infantry"})
    match.order("japan", "move 1 tank from Manchuria to Amur")
    assert refusal(match, "germany", "move 1 tank from Manchuria to Amur").rule == "DX-26"


@pytest.mark.rule("DX-26")
def test_a_power_that_is_attacked_by_its_blocks_other_answers_and_then_goes_on():
    units = {
        "Burma": "italy: 1 tank",
        "Yunnan": "china: 1 infantry, 1 artillery",
        "Szechwan": "china: 1 infantry",
    }
    match = start("italy", units, owners={"Burma": "italy"})
    match.order("china", "standing losses ask")
    match.order("italy", "move 1 tank from Burma to Yunnan\ndone")
    refusal(match, "china", "move 1 infantry from Yunnan to Szechwan")
    with loaded(tank=1):
        assert "china" in match._umpire.order("italy", "fight Yunnan").prompted
    match.order("china", "lose 1 artillery")
    assert [match.view(seat)["prompt"]["kind"] for seat in match.waiting()] == ["retreat", "buy"]


@pytest.mark.rule("DX-27")
def test_a_turn_that_is_out_of_time_is_finished_with_nothing_new_begun():
    match = start(units={"Germany": "germany: 1 minor factory", "Poland": "germany: 1 tank"})
    game = match._umpire.game
    assert game.live_minutes(match._umpire.ruleset.data) == 15
    match.order("germany", "buy 2 infantry\nmove 1 tank from Poland to Baltic States")
    while "germany" in match.waiting():
        match.order("germany", game.default_answer(match._umpire.view("germany")))
    assert owner(match, "Baltic States") == "germany" and at(match, "Germany", "germany")["infantry"] == 2


@pytest.mark.rule("DX-B7")
def test_the_ussr_and_the_usa_are_at_peace_until_round_four():
    units = {
        "Baltic States": "ussr: 1 tank",
        "A-15": "usa: 1 destroyer",
        "Eastern United States": "usa: 1 tank",
    }
    match = start("ussr", units, round=3, peace=True)
    assert refusal(match, "ussr", "move 1 tank from Baltic States to Poland").rule == "DX-B7"
    assert refusal(match, "usa", "move 1 tank from Eastern United States to Quebec").rule == "DX-B7"
    refusal(match, "usa", "declare war on japan")
    next_turn(match, "ussr")
    assert board(match)["wars"]["usa"] == list(AXIS) and board(match)["wars"]["ussr"] == ["germany", "italy"]
    match.order("ussr", "move 1 tank from Baltic States to Poland")


@pytest.mark.rule("DX-B7")
def test_an_attack_or_a_declaration_begins_a_war():
    units = {"Poland": "germany: 1 tank", "P-37": "japan: 1 destroyer; uk-pacific: 1 destroyer"}
    match = start(units=units, round=1, peace=True)
    assert "war with USSR" in preview(match, "germany", "move 1 tank from Poland to Baltic States")
    match.order("germany", "move 1 tank from Poland to Baltic States\ndone")
    match.order("japan", "declare war on anzac\ndone\ndone")
    assert board(match, "japan")["battles"] == ["P-37"]
    assert "ussr" in board(match)["wars"]["italy"] and not board(match)["wars"]["usa"]


@pytest.mark.rule("DX-B5")
def test_a_friendly_neutral_joins_and_a_strict_one_fights():
    match = start(
        units={"Norway": "germany: 2 tank", "Finland": "neutral: 4 infantry", "Sweden": "neutral: 6 infantry"}
    )
    refusal(match, "germany", "move 1 tank from Norway to Vyborg via Finland")
    match.order("germany", "move 1 tank from Norway to Finland")
    assert owner(match, "Finland") == "germany" and at(match, "Finland") == {
        "germany": {"tank": 1, "infantry": 4}
    }
    with loaded(infantry=1):
        match.order("germany", "move 1 tank from Norway to Sweden\nfight Sweden")
    assert owner(match, "Sweden") is None and at(match, "Sweden") == {"neutral": {"infantry": 6}}


@pytest.mark.rule("DX-38")
@pytest.mark.parametrize(
    ("power", "origin", "victim", "other", "heir"),
    [
        ("germany", "Norway", "Sweden", "Angola", "uk-europe"),
        ("uk-europe", "Gibraltar", "Spain", "Turkey", "germany"),
        ("germany", "Brazil", "Peru", "Chile", "usa"),
        ("usa", "Central America", "Colombia", "Chile", "germany"),
        ("japan", "Manchuria", "Buyant-Uhaa", "Olgiy", "ussr"),
        ("ussr", "Yakutia", "Dzavhan", "Olgiy", "japan"),
    ],
)
def test_an_attack_on_a_strict_neutral_gives_its_block_to_the_enemy(power, origin, victim, other, heir):
    match = start(
        power, {origin: f"{power}: 1 infantry", other: "neutral: 2 infantry"}, owners={origin: power}
    )
    match.order(power, f"move 1 infantry from {origin} to {victim}\ndone")
    assert (
        owner(match, victim) == power
        and owner(match, other) == heir
        and at(match, other) == {heir: {"infantry": 2}}
    )
    assert [owner(match, area) for area in ("Afghanistan", "Bolivia", "Ulaanbaatar")].count(None) == 2


FRENCH = {
    "Western Germany": "germany: 1 tank",
    "Northern Italy": "germany: 1 tank",
    "United Kingdom": "france: 1 fighter",
    "Southern France": "france: 1 infantry",
    "Syria": "france: 1 infantry",
    "M-1": "france: 1 battleship",
    "A-24": "france: 1 destroyer",
    "I-12": "france: 1 destroyer",
}


@pytest.mark.rule("DX-36")
def test_vichy_forms_when_paris_falls_and_london_stays_free():
    match = start(
        units=FRENCH | {"A-19": "uk-europe: 1 transport", "Normandy/Bordeaux": "uk-europe: 1 infantry"}
    )
    match.order("germany", "move 1 tank from Western Germany to France\ndone")
    assert {owner(match, area) for area in ("Southern France", "Syria", "Morocco")} == {"vichy"}
    assert at(match, "M-1") == {"vichy": {"battleship": 1}} and at(match, "Syria") == {
        "vichy": {"infantry": 1}
    }
    assert at(match, "United Kingdom") == {"france": {"fighter": 1}}
    match.order("germany", "move 1 tank from Northern Italy to Greater Southern Germany")
    match.adjust("areas.France.units.germany.tank", 0)
    run_until(match, lambda: "uk-europe" in match.waiting())
    match.order("uk-europe", "move 1 infantry from Normandy to France\ndone")
    assert owner(match, "France") == owner(match, "Syria") == "france"


@pytest.mark.rule("DX-36")
def test_all_stay_free_if_southern_france_is_attacked_first():
    match = start(units=FRENCH)
    match.order(
        "germany",
        "1 tank Western Germany -> France\n1 tank Northern Italy -> Southern France\ndone",
    )
    assert owner(match, "France") == "germany" and owner(match, "Syria") == "france"


@pytest.mark.rule("DX-36")
def test_a_tank_that_overruns_southern_france_has_attacked_it():
    match = start(units={"Northern Italy": "germany: 1 tank", "Syria": "france: 1 infantry"})
    match.order("germany", "move 1 tank from Northern Italy to France via Southern France\ndone")
    assert owner(match, "France") == "germany" and owner(match, "Syria") == "france"


@pytest.mark.rule("DX-37")
def test_five_powers_roll_for_vichy_each_over_its_own_list():
    match = start(units=FRENCH)
    match.order("germany", "move 1 tank from Western Germany to France\ndone")
    run_until(match, lambda: match.waiting() == ("france",))
    japan, britain, italy = [3], [4, 3, 4], [2, 2, 2, 1, 2]
    free_french = [2, 1, 2, 1, 2, 2, 2, 2, 2, 2]
    germany = [3, 4, 4, 4, 4, 4, 3, 4]
    to_phase(match, "france", "other moves")
    match.order("france", "done")
    powers = ("japan", "uk-europe", "italy", "france", "germany")
    for power, dice in zip(powers, (japan, britain, italy, free_french, germany), strict=True):
        assert match.waiting() == (power,)
        with rolling(*dice):
            match.order(power, "done")
    held = ("French Indo-China", "Tunisia", "Morocco", "Syria", "Algeria", "Southern France")
    assert [owner(match, area) for area in held] == ["japan", "italy", "france", "germany", "vichy", "vichy"]
    assert [list(at(match, zone)) for zone in ("A-24", "M-1", "I-12")] == [["germany"], [], ["france"]]
    assert at(match, "Syria") == {"germany": {"infantry": 1}}


EUROPE = dict.fromkeys(("France", "Egypt", "Novgorod", "Volgograd"), "germany")


@pytest.mark.rule("DX-B8")
@pytest.mark.parametrize(
    ("held", "order"),
    [
        (EUROPE | {"Smolensk": "germany"}, "Smolensk to Moscow"),
        (
            dict.fromkeys(("Kwangtung", "Philippines", "Hawaiian Islands", "Burma"), "germany"),
            "Burma to India",
        ),
    ],
)
def test_the_axis_win_by_holding_their_cities_for_a_round(held, order):
    match = start(units={order.partition(" to ")[0]: "germany: 1 tank"}, owners=held)
    match.order("germany", f"move 1 tank from {order}")
    run_until(match, lambda: match.waiting() == ("france",))
    assert not match.result
    to_phase(match, "france", "other moves")
    match.order("france", "done")
    assert match.result.winners == AXIS


@pytest.mark.rule("DX-B8")
def test_losing_a_city_stops_the_count():
    match = start(units={"Russia": "ussr: 1 tank"}, owners=EUROPE | {"Moscow": "germany"})
    run_until(match, lambda: "ussr" in match.waiting())
    match.order("ussr", "move 1 tank from Russia to Moscow")
    next_turn(match, "ussr")
    assert not match.result


@pytest.mark.rule("DX-B8")
def test_the_allies_win_with_berlin_rome_and_tokyo():
    match = start(
        "ussr", {"Poland": "ussr: 1 tank"}, owners={"Poland": "ussr", "Japan": "usa", "Southern Italy": "usa"}
    )
    match.order("ussr", "move 1 tank from Poland to Germany\ndone")
    assert match.result.winners == ALLIES


@pytest.mark.rule("DX-27")
@pytest.mark.parametrize(("tenth", "winners"), [({"India": "japan"}, AXIS), ({}, ALLIES)])
def test_after_round_twelve_the_axis_need_ten_cities(tenth, winners):
    match = start("france", round=12, owners=EUROPE | tenth)
    match.order("france", "done\ndone\ndone")
    assert match.result.winners == winners


@pytest.mark.rule("DX-B8")
def test_a_power_that_resigns_takes_no_more_turns_and_a_side_loses_with_its_last():
    match = start(units={"Poland": "germany: 1 tank", "Baltic States": "ussr: 1 infantry"})
    with loaded():
        match.order("germany", "move 1 tank from Poland to Baltic States\nfight Baltic States")
    match.order("germany", "resign")
    assert match.waiting() == ("japan",)
    with pytest.raises(OrderError, match="already"):
        match.order("germany", "resign")
    next_turn(match, "japan")
    assert match.waiting() == ("japan",)
    match.order("italy", "resign")
    match.order("japan", "resign")
    assert match.result.winners == ALLIES


@pytest.mark.rule("DX-B8")
def test_a_blitz_that_wins_the_game_stands_though_more_orders_follow():
    owners = {"Poland": "ussr", "Southern Italy": "usa", "Japan": "usa"}
    match = start("ussr", {"Poland": "ussr: 1 tank"}, owners=owners)
    match.order("ussr", "move 1 tank from Poland to Poland via Germany\ndone")
    assert "ussr" in match.result.winners
