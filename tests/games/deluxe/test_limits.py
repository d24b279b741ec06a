"""Both sides of the rules' boundaries, and the cases that they do not cover."""

import pytest

from tests.games.deluxe.positions import (
    MISSIONS,
    at,
    board,
    buttons,
    damage,
    loaded,
    money,
    next_turn,
    owner,
    preview,
    run_until,
    said,
    sea_round,
    start,
    to_phase,
)
from tests.games.nato_warsaw.positions import prompt
from tests.rigging import editing, log_text, refusal, rolling
from whitecell import Match, odds
from whitecell.engine.packs.rulesets import build_ruleset
from whitecell.engine.registry import find_game
from whitecell.kits.areas.odds.calculator import named_combat


def with_the_bomb(units, turn="usa", place="Midway", **position):
    match = start(turn, units, **position)
    with editing(match) as position:
        position.state.bomb = place
    return match


@pytest.mark.rule("DX-35")
@pytest.mark.parametrize(
    ("setting", "garrison", "left"),
    [
        ("cheapest", "9 infantry, 2 tank", {"tank": 1}),
        ("ask", "8 infantry, 2 tank", {}),
        ("ask", "11 infantry", {"infantry": 1}),
    ],
)
def test_the_blast_asks_only_where_there_is_a_choice(setting, garrison, left):
    match = with_the_bomb({"Japan": f"japan: {garrison}"})
    match.order("japan", f"standing losses {setting}")
    match.order("usa", "done")
    assert "destroys 10 units" in preview(match, "usa", "drop bomb on Japan")
    match.order("usa", "drop bomb on Japan")
    assert at(match, "Japan", "japan") == left | {"crater": 1} and "japan" not in match.waiting()


@pytest.mark.rule("DX-35")
def test_the_defender_names_exactly_ten():
    match = with_the_bomb({"Japan": "japan: 10 infantry, 1 tank"})
    match.order("japan", "standing losses ask")
    match.order("usa", "done\ndrop bomb on Japan")
    assert "must lose 10 of: 10 infantry, 1 tank" in prompt(match, "japan")
    assert "not 9" in refusal(match, "japan", "lose 9 infantry").reason


@pytest.mark.rule("DX-35")
@pytest.mark.parametrize(("place", "lost"), [("Baltic States", True), ("Midway", False)])
def test_the_bomb_is_lost_with_the_land_where_it_stands(place, lost):
    match = with_the_bomb({"Poland": "germany: 1 tank"}, "germany", place)
    assert (
        "atom bomb is lost" in said(match, "germany", "move 1 tank from Poland to Baltic States\ndone")
    ) == lost
    run_until(match, lambda: "usa" in board(match)["turns"])
    match.order("usa", "done")
    match.order("ussr", "done")
    assert ("Drop the atom bomb" in buttons(match, "usa")) != lost and "Drop the atom bomb" not in buttons(
        match, "ussr"
    )


@pytest.mark.rule("DX-35")
@pytest.mark.parametrize(
    ("round", "holder", "ready"), [(11, "usa", True), (10, "usa", False), (11, "japan", False)]
)
def test_the_bomb_comes_after_round_eleven_to_a_usa_that_holds_its_west(round, holder, ready):
    match = start(MISSIONS, round=round, owners={"Western United States": holder})
    assert ("atom bomb is ready" in log_text(match)) == ready


@pytest.mark.rule("DX-34")
@pytest.mark.parametrize(("holder", "skiers"), [("ussr", {"ussr": {"infantry": 4}}), ("germany", {})])
def test_an_advantages_troops_need_their_capital(holder, skiers):
    assert at(start(MISSIONS, round=4, owners={"Moscow": holder}), "Moscow") == skiers


@pytest.mark.rule("DX-19")
def test_a_bomber_that_escapes_with_no_airfield_in_range_is_lost():
    match = start(units={"Poland": "germany: 1 infantry", "Baltic States": "ussr: 1 strategic bomber"})
    with editing(match) as position:
        position.state.owners = {
            area: "germany" if area != "Baltic States" else "ussr" for area in position.state.owners
        }
    match.order("ussr", "standing escapes always")
    with loaded(escape=1):
        report = said(match, "germany", "move 1 infantry from Poland to Baltic States\nfight Baltic States")
    assert "has nowhere to land, and is lost" in report and not at(match, "Baltic States", "ussr")


@pytest.mark.rule("DX-19")
def test_a_submarine_that_has_escaped_is_out_of_reach_only_for_that_block():
    match, _ = sea_round(
        "1 tactical bomber",
        "1 submarine",
        dice={"escape": 1},
        match=start(units={"B-2": "germany: 1 carrier, 1 tactical bomber", "B-3": "ussr: 1 submarine"}),
    )
    assert at(match, "B-3", "ussr") == {"submarine": 1}
    match.order("germany", "move 1 carrier from B-2 to B-3")
    run_until(match, lambda: "ussr" in board(match)["turns"])
    to_phase(match, "ussr", "battles")
    assert board(match, "ussr")["battles"] == ["B-3"]


@pytest.mark.rule("DX-23")
def test_a_defender_who_is_asked_is_told_how_transports_and_two_hit_ships_count():
    match = start(units={"B-2": "germany: 1 battleship", "B-3": "ussr: 4 transport, 1 carrier"})
    match.order("ussr", "standing losses ask\nstanding escapes never")
    with loaded():
        match.order("germany", "move 1 battleship from B-2 to B-3\nfight B-3")
    assert prompt(match, "ussr").endswith(
        "must lose 1 of: 4 transports, 1 carrier. Name one for each hit, out of: 2 transports, 2 carriers."
    )


@pytest.mark.rule("DX-28")
@pytest.mark.parametrize(
    ("attack", "defence", "attackers", "defenders", "opening"),
    [
        ("1 infantry, 1 artillery", "1 heavy artillery", [2, 2], [(4, True)], []),
        ("1 heavy tank, 1 battleship", "1 infantry", [0, 4], [(2, False)], [6]),
        ("1 bomber, 1 tactical bomber", "1 infantry", [3, 0], [(2, False)], [5, 5, 5]),
        ("1 tactical bomber", "1 fighter, 1 bomber, 1 aa", [0], [(0, False), (5, False), (0, False)], []),
        ("6 fighter", "1 aa", [0, 4, 4, 4, 4, 4], [(0, False)], []),
        ("2 fighter", "3 fighter", [0, 4], [(5, False)] * 3, []),
    ],
)
def test_the_quick_odds_for_a_retreat_freeze_each_units_number(
    attack, defence, attackers, defenders, opening
):
    plain = named_combat(build_ruleset(find_game("deluxe")), attack, defence)[0].plain()
    assert [each.hit for each in plain.sides[0]] == attackers
    assert [(each.hit, each.first) for each in plain.sides[1]] == defenders
    assert [each.hit for each in plain.bombard] == opening


@pytest.mark.rule("DX-28")
def test_a_small_battle_is_worked_out_exactly_and_a_large_one_sampled():
    assert odds("10 infantry", "15 infantry", game="deluxe").trials == 0
    assert odds("10 infantry", "16 infantry", game="deluxe").trials > 0
    assert odds("5 infantry, 4 fighter", "5 infantry, 4 fighter", game="deluxe").trials > 0


@pytest.mark.rule("DX-33")
def test_a_handover_lapses_if_the_transport_has_left_its_base():
    match = start(units={"Germany": "germany: 1 air base, 2 air transport"})
    match.order("germany", "hand over 2 air transport in Germany to italy")
    assert refusal(match, "germany", "hand over 1 air transport in Germany to japan")
    to_phase(match, "germany", "other moves")
    match.order("germany", "move 2 air transport from Germany to Poland")
    next_turn(match, "germany")
    assert at(match, "Poland") == {"germany": {"air transport": 2}} and "has no empty" in log_text(match)


@pytest.mark.rule("DX-28")
def test_each_mission_says_what_is_at_stake():
    units = {
        "France": "germany: 1 air base",
        "P-6": "usa: 1 cruiser",
        "M-1": "vichy: 1 destroyer",
        "Poland": "germany: 1 strategic bomber",
    }
    match = start(
        MISSIONS,
        units | {"Baltic States": "ussr: 1 air base, 1 fighter; usa: 2 fighter"},
        owners={"France": "germany"},
    )
    match.order("ussr", "standing interception ask")
    told = []
    while board(match)["phase"] == MISSIONS:
        told.append(prompt(match, seat := match.waiting()[0]))
        raid = told[-1].startswith("Bombing")
        with loaded():
            match.order(seat, "raid 1 bomber from Poland to Baltic States\ndone" if raid else "done")
    assert told[0] == "On ≤3 each, you may roll to sink the Vichy fleet in M-1." and "win over" in told[1]
    assert told[4].endswith("Intercept with 1 fighter?") and "12 tokens, 3 can be used" in told[5]
    assert "12 tokens, and may use 3" in told[6]


@pytest.mark.rule("DX-21")
def test_an_empty_transport_may_leave_but_not_attack_and_a_heavy_load_waits():
    units = {"B-2": "germany: 2 transport", "B-3": "ussr: 1 destroyer", "Poland": "germany: 1 heavy tank"}
    match = start(units=units | {"Germany": "germany: 1 industrial complex"})
    assert refusal(match, "germany", "move 1 transport from B-2 to B-3").rule == "DX-21"
    match.order("germany", "move 1 transport from B-2 to B-1")
    to_phase(match, "germany", "other moves")
    match.order("germany", "move 1 heavy tank from Poland to B-2")
    next_turn(match, "germany")
    assert (
        "heavy tank cannot be carried" in refusal(match, "germany", "move 1 transport from B-2 to B-1").reason
    )


@pytest.mark.rule("DX-20")
def test_mechanized_infantry_tows_one_gun_in_a_turn_however_the_move_is_split():
    match = start(
        units={"Poland": "germany: 1 mechanized infantry, 1 artillery", "Germany": "germany: 1 artillery"}
    )
    to_phase(match, "germany", "other moves")
    match.order("germany", "move 1 mech, 1 artillery from Poland to Poland via Germany")
    assert refusal(match, "germany", "move 1 artillery from Poland to Germany")


@pytest.mark.rule("DX-38")
def test_an_attack_is_warned_of_the_block_and_of_the_war_that_it_brings():
    match = start(
        units={"Western Germany": "germany: 1 tank", "Poland": "germany: 1 tank"}, peace=True, round=1
    )
    swiss = preview(match, "germany", "move 1 tank from Western Germany to Switzerland")
    soviet = preview(match, "germany", "move 1 tank from Poland to Baltic States")
    assert "block will join UK Europe" in swiss and "means war" not in swiss
    assert "means war with USSR." in soviet and "block" not in soviet


@pytest.mark.rule("DX-6")
def test_a_purchase_is_refused_for_the_reason_that_holds():
    match = start(
        units={"Germany": "germany: 1 industrial complex", "Slovakia/Hungary": "germany: 1 minor factory"}
    )
    for order, words in {
        "buy 1 naval base in Slovakia": "no coast",
        "buy 1 submarine in Slovakia": "no coast",
        "buy 1 infantry in Poland": "no factory",
        "buy 1 infantry in France": "held since the turn began",
        "buy 1 battleship in Germany": "build queue",
        "buy 14 infantry": "None of your land",
        "buy 11 fighter": "costs 110",
        "finish 1 battleship": "has no battleship",
        "repair air base": "no damaged air base",
    }.items():
        assert words in refusal(match, "germany", order).reason, order
    assert "Ready in your build queue" in prompt(match, "germany")
    match.order("germany", "buy 10 fighter")
    assert money(match, "germany") == 0
    match.order("germany", "done")
    assert "build queue" not in prompt(match, "germany") and "assigned" not in prompt(match, "germany")
    to_phase(match, "germany", "place")
    assert "You assigned 10 fighters in Germany." in prompt(match, "germany")


@pytest.mark.rule("DX-6")
def test_what_was_assigned_to_land_that_is_lost_is_lost_with_it():
    match = start(units={"Germany": "germany: 1 industrial complex"})
    match.order("germany", "buy 2 tank")
    match.adjust("areas.Germany.owner", "italy")
    to_phase(match, "germany", "place")
    assert "loses 2 tanks with the land" in said(match, "germany", "done") and not board(match)["bought"].get(
        "germany"
    )


@pytest.mark.rule("DX-6")
def test_a_ship_that_a_pack_makes_a_facility_is_still_built_only_on_a_coast(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("game: deluxe\nunits: {submarine: {most_damage: 9}}")
    assert (
        "no coast"
        in refusal(Match.new("deluxe", pack, seed=1), "germany", "buy 1 submarine in Slovakia").reason
    )


@pytest.mark.rule("DX-8")
@pytest.mark.parametrize(("purse", "offered"), [(3, True), (2, False)])
def test_a_neutral_port_needs_its_three_ipc(purse, offered):
    match = start(units={"B-2": "germany: 1 battleship"}, damage={"B-2": {"battleship": 1}}, purse=purse)
    to_phase(match, "germany", "other moves")
    assert ("Repair in a neutral port" in buttons(match, "germany")) == offered


@pytest.mark.rule("DX-26")
def test_nobody_enters_or_leaves_the_other_powers_battle():
    units = {"Poland": "germany: 1 tank; japan: 1 tank", "Baltic States": "ussr: 1 infantry"}
    match = start(units=units)
    with loaded():
        match.order("germany", "move 1 tank from Poland to Baltic States\nfight Baltic States")
    assert "middle of a battle" in refusal(match, "japan", "move 1 tank from Poland to Baltic States").reason


@pytest.mark.rule("DX-26")
def test_a_block_whose_powers_have_resigned_is_passed_over():
    match = start("canada")
    match.order("france", "resign")
    to_phase(match, "canada", "other moves")
    match.order("canada", "done")
    to_phase(match, "anzac", "other moves")
    assert "Round 5: France" not in said(match, "anzac", "done") and board(match)["round"] == 6


@pytest.mark.rule("DX-B8")
def test_the_summary_counts_the_axis_cities():
    match = start(owners={"France": "germany"})
    view = match._umpire.view(None)
    assert "4 in Europe (8 for a round win) and 2 in the Pacific" in " ".join(
        match._umpire.game.summary(view)
    )


@pytest.mark.rule("DX-36")
def test_vichy_returns_when_the_allies_free_paris_but_not_when_the_axis_hold_it():
    owners = {"France": "germany", "Syria": "vichy", "Western Germany": "ussr"}
    match = start("ussr", {"Western Germany": "ussr: 1 tank", "M-1": "vichy: 1 destroyer"}, owners=owners)
    assert "returns to France" in said(match, "ussr", "move 1 tank from Western Germany to France\ndone")
    assert owner(match, "Syria") == owner(match, "France") == "france" and list(at(match, "M-1")) == [
        "france"
    ]


@pytest.mark.rule("DX-31")
def test_partisans_spare_what_is_wrecked_and_a_miss_does_no_harm():
    units = {"France": "germany: 1 air base, 1 rail station"}
    match = start(
        MISSIONS, units, owners={"France": "germany"}, damage={"France": {"air base": 6, "rail station": 2}}
    )
    assert refusal(match, "france", "partisans in France at 1 air base")
    with rolling(2, 4):
        match.order("france", "partisans in France at 1 rail station")
    assert damage(match, "France") == damage(
        start(units=units, damage={"France": {"air base": 6, "rail station": 2}}), "France"
    )
