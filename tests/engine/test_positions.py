"""A scenario's position, many adjustments as one, and saving a position."""

import json
from random import Random

import pytest
import yaml

from tests.journals import Played
from tests.packs import faults, now, ruleset_of, started
from whitecell import Match, OrderError
from whitecell.engine.exports import read_export
from whitecell.engine.exports.verification import verify
from whitecell.engine.matches.saving import can_be_saved
from whitecell.engine.packs.starters import worked_example
from whitecell.engine.registry import installed_games
from whitecell.engine.rules.adjustables import leaves
from whitecell.engine.rules.adjustments import Setting, read_settings

GAMES = {game.id: game for game in installed_games()}


def play(match, texts):
    for _ in range(texts):
        if not match.result:
            match.order(seat := match.waiting()[0], match.advise(seat))
    return match


def asked(match):
    return {seat: match.view(seat)["prompt"]["kind"] for seat in match.waiting()}


def test_a_game_of_deluxe_begins_in_the_round_and_turn_that_it_gives():
    match = started("""
        game: deluxe
        position:
          round: 4
          turn: ussr
          money.ussr: 7
          areas.Baltic States.units.ussr.tank: 5
    """)
    assert asked(match)["ussr"] == "buy" and "germany" not in match.waiting()
    assert (now(match, "round"), now(match, "money.ussr")) == (4, 7)
    assert "5 tank" in match.ask(None, "show Baltic States")
    with pytest.raises(OrderError):
        match.order("ussr", "buy 3 infantry")


@pytest.mark.parametrize(
    ("pack", "waiting", "headline"),
    [
        (
            "nato-warsaw\nposition: {round: 3, turn: china, phase: noncombat move}",
            {"china": "move"},
            "Round 3",
        ),
        ("deluxe\nbase: tutorial\nposition: {phase: combat moves, round: 2}", {"italy": "move"}, "Round 2"),
        ("ww3\nposition: {turn: nato, tension: 70}", {"nato": "threat"}, "Crisis"),
        ("ww3\nposition: {phase: air war, round: 4}", {"nato": "contest", "pact": "contest"}, "Day 4 · Air"),
        ("waw85\nbase: breakthrough\nposition: {round: 4, turn: Panzer}", {"nato": "action"}, "Turn 4"),
        ("waw85\nbase: river-town\nposition: {turn: 3}", None, "Turn 3"),
        ("east-west\nbase: fulda\nposition: {round: 3}", {"west": "code", "east": "code"}, "Turn 3"),
    ],
)
def test_the_round_the_turn_and_the_phase_are_set_in_every_game(pack, waiting, headline):
    match = started(f"game: {pack}")
    assert headline in match._umpire.headline()
    assert asked(match) == waiting if waiting else "setup" not in asked(match).values()
    play(match, 4)


def test_east_and_west_chooses_codes_and_goes_on_with_the_half_that_is_named():
    match = started(worked_example(GAMES["east-west"]))
    for seat in match.waiting():
        match.order(seat, "code random")
    assert asked(match) == {"west": "move"}
    assert (now(match, "units.79GT.hex"), now(match, "units.11Cav.status")) == ("1518", "lost")
    match.order("west", "done")
    assert now(match, "turn") == 3


def test_warsaw_has_no_opening_reserve_in_a_later_round():
    assert not started("game: nato-warsaw\nposition: {round: 2}")._umpire.position.state.reserve
    assert started("game: nato-warsaw\nposition: {money.warsaw: 2}")._umpire.position.state.reserve


@pytest.mark.parametrize("game", GAMES)
def test_the_order_of_a_positions_lines_does_not_matter(game):
    pack = yaml.safe_load(worked_example(GAMES[game]).replace(": +", ": "))
    lines, positions = list(pack.get("position", {}).items()), set()
    for seed in range(3):
        Random(seed).shuffle(lines)
        text = yaml.safe_dump(pack | {"position": dict(lines)}, sort_keys=False)
        positions.add(started(text)._umpire.record.position)
    assert len(positions) == 1


@pytest.mark.parametrize("game", GAMES)
def test_each_games_worked_example_is_played_and_its_export_verifies(game):
    played = Played(ruleset=ruleset_of(worked_example(GAMES[game])))
    for _ in range(12):
        if umpire := not played.umpire.result and played.umpire:
            played.note(umpire.order(seat := umpire.waiting()[0], umpire.advise(seat)))
    played.end()
    assert verify(read_export(played.export(), "x")).not_replayed == []


def test_two_full_stacks_change_places():
    match = Match.new("waw85", "breakthrough", {"ready_setup": True}, seed=3)
    match.adjust_all(
        {f"units.t80{unit}.hex": hex_ for unit, hex_ in zip("abcd", ["W7", "W7", "W6", "W6"], strict=True)}
    )
    assert [now(match, f"units.t80{unit}.hex") for unit in "ad"] == ["W7", "W6"]


def test_cargo_may_be_written_before_its_ships_and_damage_before_its_factory():
    match = Match.new("deluxe", "tutorial")
    match.adjust_all(
        {
            "areas.M-7.units.italy.infantry": 6,
            "areas.M-7.units.italy.transport": 4,
            "areas.Tobruk.damage.minor factory": 2,
            "areas.Tobruk.units.italy.minor factory": 1,
        }
    )
    assert (
        now(match, "areas.M-7.units.italy.infantry"),
        now(match, "areas.Tobruk.damage.minor factory"),
    ) == (6, 2)


def test_forces_replace_all_that_fights_in_an_area():
    match = Match.new("deluxe", "europe")
    match.adjust_all(
        {"areas.France.forces": "Germany: 4 inf, 2x tanks; italy 1 art", "areas.France.owner": "germany"}
    )
    assert now(match, "areas.France.forces") == "germany 4 infantry, 2 tank; italy 1 artillery"
    assert now(match, "areas.France.units.germany.major factory") == 1


def test_a_position_is_judged_as_a_whole():
    (fault,) = faults("game: deluxe\nposition: {areas.France.owner: germany}")
    assert "troops of" in fault[1] and "areas.France.forces" in fault[1]
    assert "decided already" in faults("game: ww3\nposition: {tokens.nato.air: 0}")[0][1]
    # Alone, the first would win the game for NATO.
    assert not started("game: ww3\nposition: {tokens.nato.ground: 30, tokens.pact.ground: 31}").result


def test_if_one_change_is_refused_none_is_made_and_each_fault_is_named():
    match = Match.new("ww3", seed=1)
    before = match.dumps()
    with pytest.raises(OrderError) as refusal:
        match.adjust_all({"tension": 5, "tokens.nato.grund": 3, "tokens.pact.air": 500, "Tension": 6})
    assert [line.partition(":")[0] for line in str(refusal.value).splitlines()] == [
        "Line 2",
        "Line 3",
        "Line 4",
    ]
    assert "“ground”" in str(refusal.value) and "set twice" in str(refusal.value)
    assert match.dumps() == before


def test_lines_that_cannot_both_hold_are_refused():
    with pytest.raises(OrderError, match="cannot have this value beside the others"):
        Match.new("ww3").adjust_all({"tokens.nato.europe": 3, "tokens.pact.europe": 3})


def test_a_turn_cannot_be_taken_away_in_the_middle_of_an_attack():
    match = Match.new("nato-warsaw", "central-front", seed=1)
    match.order("warsaw", "move 2 infantry from Poland to Germany")
    with pytest.raises(OrderError, match="attacks to fight"):
        match.adjust("turn", "nato")


def test_going_back_a_phase_keeps_what_was_bought_and_moved():
    match = Match.new("deluxe", "tutorial", seed=1)
    match.order("italy", "buy 1 infantry\nmove 1 infantry from Libya to Tobruk")
    match.adjust("phase", "buy")
    assert asked(match) == {"italy": "buy"} and match._umpire.position.state.nations["italy"].bought
    with pytest.raises(OrderError, match="not built yet"):
        match.adjust("turn", "uk-europe")


def test_changes_are_read_as_people_paste_them():
    text = "\ufeff```yaml\r\nposition:\r\n  round: 4 # late\r\n\r\n"
    text += "- money.ussr = +7\nturn\t“ussr”\nkamikaze 3\n```"
    assert read_settings(text) == [
        ("round", "4", 3),
        ("money.ussr", "+7", 5),
        ("turn", "ussr", 6),
        ("kamikaze", "3", 7),
    ]
    with pytest.raises(OrderError, match="Line 2: “oops” needs a path"):
        read_settings("round: 2\noops")


def test_several_changes_are_one_entry_that_verifies():
    played = Played()
    changes = {"tokens.nato.air": "-2", "day": 2, "hands.pact": 3, "phase": "naval"}
    played.note(played.umpire.adjust_all([Setting(*each) for each in changes.items()])[0])
    assert "secret change to hands" in played.journal[-1].lines[0].text
    played.play_to(12)
    assert verify(read_export(played.export(), "x")).not_replayed == []


def public_values(match):
    found = leaves(match._umpire.adjustables())
    return {path: each.now for path, each in found if each.known or not each.secret}


@pytest.mark.parametrize(
    ("game", "scenario", "texts"),
    [
        ("ww3", "standard", 7),
        ("ww3", "standard", 45),
        ("east-west", "fulda", 30),
        ("waw85", "air-assault", 25),
        ("waw85", "generator", 40),
        ("nato-warsaw", "central-front", 14),
        ("deluxe", "tutorial", 14),
    ],
)
def test_a_saved_position_begins_where_the_game_stood(game, scenario, texts):
    match = play(Match.new(game, scenario, seed=2), texts)
    while not can_be_saved(match._umpire):
        play(match, 1)
    again, stood = started(match.scenario("Mine"), seed=9), public_values(match)
    assert {path: value for path, value in public_values(again).items() if path in stood} == stood
    assert stood != public_values(Match.new(game, scenario, seed=2))
    play(again, 3)


@pytest.mark.parametrize(
    ("game", "scenario"), [("ww3", "standard"), ("east-west", "fulda"), ("waw85", "breakthrough")]
)
def test_a_saved_position_is_the_same_whatever_the_secrets_are(game, scenario):
    match = play(Match.new(game, scenario, seed=2), 12)
    while not can_be_saved(match._umpire):
        play(match, 1)
    assert match.scenario() == match.redeal(None, Random(5)).scenario()


def test_a_saved_position_keeps_the_games_own_rules():
    match = started(
        "game: ww3\ncrisis: {war_at: 90}\nwar_cards: {nato: {Ambush: null}}\noptions: {cumulative_bonus: yes}"
    )
    assert ruleset_of(match.scenario()).data == match._umpire.ruleset.data


def test_a_packs_secrets_are_in_neither_a_running_export_nor_a_saved_position():
    mined = "game: waw85\nbase: tank-meeting\nmarkers: {hidden: {nato: [B11]}}\n"
    mined += "position: {markers.C12.hidden.nato: yes}"
    played = Played(ruleset=ruleset_of(mined))
    assert played.umpire.position.state.secrets["nato"].mines == ["B11", "C12"]
    ruleset = json.loads(played.export())["ruleset"]
    assert "position" not in ruleset and "hidden" not in ruleset["data"].get("markers", {})
    saved = Match(played.umpire).scenario()
    assert "B11" not in saved and "C12" not in saved
    assert len(started(saved)._umpire.position.state.secrets["nato"].mines) == 2


def test_a_war_that_is_set_leaves_no_crisis_to_adjust():
    with pytest.raises(OrderError, match="leave no threats"):
        Match.new("ww3").adjust_all({"day": 1, "threats.Fly in Personnel": "nato"})
