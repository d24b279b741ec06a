"""The special missions, the national advantages and the atom bomb."""

import pytest

from tests.games.deluxe.positions import MISSIONS, at, board, damage, loaded, next_turn, said, start, to_phase
from tests.rigging import refusal, rolling

WORKS = "germany: 1 industrial complex, 1 naval base"


def raid(units, order, seat="uk-europe", dice=None, **position):
    match = start(MISSIONS, units, **position)
    match.order(seat, order)
    with loaded(**(dice or {})):
        match.order(seat, "done")
    return match


@pytest.mark.rule("DX-29")
@pytest.mark.parametrize(
    ("forces", "aim", "harm"),
    [
        ("1 strategic bomber", "industrial complex", 3),
        ("1 strategic bomber, 1 air base", "industrial complex", 4),
        ("1 tactical bomber", "naval base", 2),
        ("3 strategic bomber", "naval base", 6),
    ],
)
def test_bombers_do_a_fixed_damage(forces, aim, harm):
    units = {"France": f"uk-europe: {forces}", "Western Germany": WORKS}
    match = raid(units, f"raid {forces.partition(',')[0]} from France to Western Germany at {aim}")
    assert damage(match, "Western Germany") == {aim: harm}


@pytest.mark.rule("DX-29")
def test_a_raid_must_reach_and_return_and_tactical_bombers_cannot_harm_a_complex():
    units = {"France": "uk-europe: 1 tactical bomber", "Germany": WORKS, "Poland": "germany: 1 minor factory"}
    match = start(MISSIONS, units)
    for goal in ("Germany at industrial complex", "Poland"):
        assert refusal(match, "uk-europe", f"raid 1 tactical bomber from France to {goal}").rule == "DX-29"
    match.order("uk-europe", "raid 1 tactical bomber from France to Germany")


@pytest.mark.rule("DX-29")
def test_the_facility_fires_at_each_bomber_and_those_that_return_still_fight():
    units = {"France": "uk-europe: 2 strategic bomber", "Western Germany": f"{WORKS}, 1 infantry"}
    match = raid(units, "raid 2 bombers to Western Germany at complex", dice={"AA": [1, 2]})
    assert damage(match, "Western Germany") == {"industrial complex": 3}
    while "uk-europe" not in match.waiting():
        match.order(match.waiting()[0], "done")
    assert at(match, "France") == {"uk-europe": {"strategic bomber": 1}}
    match.order("uk-europe", "move 1 bomber from France to Western Germany")


@pytest.mark.rule("DX-29")
def test_interceptors_dogfight_the_escorts_for_a_round_and_spoil_the_bonus():
    units = {
        "United Kingdom": "uk-europe: 1 strategic bomber, 1 air base",
        "France": "france: 1 fighter",
        "Western Germany": f"{WORKS}, 2 fighter",
    }
    match = start(MISSIONS, units)
    assert match.waiting() == ("uk-europe",)
    match.order("germany", "standing interception ask")
    match.order("uk-europe", "raid 1 bomber to Western Germany at complex\ndone")
    match.order("france", "escort 1 fighter to Western Germany\ndone")
    with loaded(fighter=[2, 3, 4]):
        report = said(match, "germany", "intercept")
    assert "fighter ≤2 [2]" in report and "fighter ≤3 [3 4]" in report and not at(match, "France")
    assert at(match, "Western Germany", "germany")["fighter"] == 1
    assert damage(match, "Western Germany") == {"industrial complex": 3}


@pytest.mark.rule("DX-29")
def test_a_standing_order_skips_the_question():
    match = start("france", {"France": "france: 1 strategic bomber", "Western Germany": WORKS})
    match.order("france", "standing missions skip\ndone\ndone\ndone")
    assert board(match)["round"] == 6


@pytest.mark.rule("DX-30")
@pytest.mark.parametrize(
    ("units", "owners", "losses"),
    [
        (
            {"M-8": "germany: 3 submarine"},
            {"Trans-Jordan": "usa", "Syria": "canada"},
            {"usa": 3, "canada": 3, "uk-europe": 3},
        ),
        ({"A-15": "germany: 1 transport", "A-19": "germany: 1 submarine"}, {}, {}),
        ({"P-6": "usa: 1 destroyer"}, {}, {"japan": 3}),
        ({"A-10": "germany: 2 submarine", "A-17": "italy: 1 cruiser"}, {}, {"uk-europe": 12}),
        ({"A-10": "germany: 1 submarine"}, {"New Brunswick/Nova Scotia": "germany"}, {}),
    ],
)
def test_convoy_raids(units, owners, losses):
    match = start("france", units, owners=owners)
    match.order("france", "done\ndone\ndone")
    purses = board(match)["money"]
    assert {power: 100 - left for power, left in purses.items() if left < 100} == losses


OCCUPIED = {
    "Novgorod": "germany: 1 major factory, 1 air base",
    "Ukraine": "germany: 1 minor factory, 2 elite infantry",
}


def occupation(**more):
    units = OCCUPIED | {"Malta": "germany: 1 air base", "Germany": WORKS}
    return start(MISSIONS, units, owners=dict.fromkeys(units, "germany"), **more)


@pytest.mark.rule("DX-31")
def test_partisans_wreck_a_facility_on_three_unless_security_rolls_one():
    match = occupation()
    assert match.waiting() == ("ussr",)
    for order in ("in Germany at 1 naval base", "in Malta at 1 air base", "in Novgorod at 4 air base"):
        assert refusal(match, "ussr", f"partisans {order}").rule == "DX-31"
    with rolling(2, 4, 3, 1):
        match.order("ussr", "partisans in Novgorod at 2 major factory, 1 air base")
    assert damage(match, "Novgorod") == {"major factory": 10}
    assert board(match)["partisans"] == 9 and board(match)["round"] == 6


@pytest.mark.rule("DX-31")
def test_elites_kill_partisans_on_two_and_the_tokens_run_out():
    match = occupation()
    match.adjust("partisans", 2)
    refusal(match, "ussr", "partisans in Ukraine at 3 minor factory")
    with rolling(2, 3, 6, 4):
        assert "kill 1" in said(match, "ussr", "partisans in Ukraine at 2 minor factory")
    assert not damage(match, "Ukraine") and board(match)["round"] == 6


@pytest.mark.rule("DX-32")
def test_kamikaze_hit_surface_warships_on_three():
    fleet = "usa: 1 battleship, 1 destroyer, 1 submarine, 1 transport"
    match = start(MISSIONS, {"P-6": fleet, "P-14": fleet, "P-17": fleet})
    for order in ("P-17 at 1 destroyer", "P-6 at 1 submarine", "P-6 at 1 transport", "P-6 at 4 battleship"):
        assert refusal(match, "japan", f"kamikaze in {order}").rule == "DX-32"
    with rolling(3, 4, 3):
        match.order("japan", "kamikaze in P-6 at 2 battleship, 1 destroyer")
    assert damage(match, "P-6") == {"battleship": 1} and "destroyer" not in at(match, "P-6", "usa")
    refusal(match, "japan", "kamikaze in P-6 at 1 battleship")
    with rolling(1, 1, 1):
        match.order("japan", "kamikaze in P-14 at 3 battleship")
    assert "battleship" not in at(match, "P-14", "usa") and board(match)["kamikaze"] == 6


@pytest.mark.rule("DX-32")
def test_fighters_intercept_kamikaze_on_two_and_tactical_bombers_on_one():
    units = {
        "P-14": "usa: 1 carrier, 1 tactical bomber, 1 war plane",
        "Okinawa": "usa: 1 air base, 1 fighter",
    }
    match = start(MISSIONS, units, owners={"Okinawa": "usa"})
    with rolling(2, 2, 3, 6):
        assert "Interceptors ≤1 [2], ≤2 [2] down 1" in said(match, "japan", "kamikaze in P-14 at 3 carrier")
    assert damage(match, "P-14") == {"carrier": 1} and len(at(match, "P-14", "usa")) == 2


@pytest.mark.rule("DX-33")
def test_transports_at_a_base_pass_to_an_ally_in_the_missions():
    units = {
        "United Kingdom": "uk-europe: 1 naval base, 1 air base; usa: 1 air transport",
        "A-18": "usa: 2 transport",
        "A-17": "usa: 1 transport",
    }
    match = start("france", units)
    for order in (
        "1 transport in A-17 to canada",
        "1 transport in A-18 to germany",
        "3 transports to canada",
    ):
        assert refusal(match, "usa", f"hand over {order}").rule == "DX-33"
    match.order("usa", "hand over 1 transport in A-18 to canada\nhand over 1 air transport to france")
    assert at(match, "A-18") == {"usa": {"transport": 2}}
    next_turn(match, "germany")
    assert at(match, "A-18") == {"usa": {"transport": 1}, "canada": {"transport": 1}}
    assert at(match, "United Kingdom", "france") == {"air transport": 1}


@pytest.mark.rule("DX-34")
def test_one_advantage_comes_after_each_round_unless_they_are_off():
    match, names = start("france", round=1), []
    for round in range(1, 11):
        match.adjust("round", round)
        next_turn(match, "germany")
        names.append(board(match)["advantages"][-1].split()[-1])
    assert (
        " ".join(names)
        == "Decoded Tower Motherland Winter Production Bombers Carriers Launchers Attack Fighters"
    )
    assert at(match, "Moscow", "ussr") == {"infantry": 4} and board(match)["income"]["usa"] == 70
    assert not board(start(MISSIONS, options={"advantages": False}))["advantages"]


def with_advantage(name, *position, **more):
    match = start(*position, **more)
    match.adjust(f"advantages.{name}", "yes")
    return match


@pytest.mark.rule("DX-34")
@pytest.mark.parametrize(
    ("name", "attack", "defence", "origin", "area", "told"),
    [
        ("Enigma Decoded", "uk-europe: 1 destroyer", "germany: 1 destroyer", "A-18", "A-19", "destroyer ≤3"),
        (
            "British Radar Tower",
            "italy: 1 fighter",
            "uk-europe: 1 aa, 1 tank",
            "Tobruk",
            "Alexandria",
            "aa ≤2",
        ),
        (
            "Defending the Motherland",
            "germany: 1 tank",
            "ussr: 1 infantry",
            "Smolensk",
            "Moscow",
            "infantry ≤3",
        ),
        ("Russian Rocket Launchers", "ussr: 1 artillery", "japan: 1 tank", "Amur", "Korea", "artillery ≤3"),
        ("Banzai Attack", "japan: 1 infantry", "ussr: 1 tank", "Korea", "Amur", "infantry ≤2"),
        ("Jet Fighters", "germany: 1 fighter", "ussr: 1 war plane", "Poland", "Baltic States", "fighter ≤3"),
    ],
)
def test_an_advantage_in_battle_is_named_in_the_report(name, attack, defence, origin, area, told):
    power, units = attack.split(": ")
    match = with_advantage(name, power, {origin: attack, area: defence}, owners={"Smolensk": "germany"})
    with loaded():
        report = said(match, power, f"move {units} from {origin} to {area}\nfight {area}")
    assert f"{told} (" in report and f"+1 {name})" in report


@pytest.mark.rule("DX-34")
def test_super_fortresses_are_heavy_and_essex_carriers_hold_three():
    match = with_advantage(
        "Super Fortress Bombers", MISSIONS, {"France": "usa: 1 strategic bomber", "Germany": WORKS}
    )
    with loaded():
        match.order("usa", "raid 1 bomber to Germany at complex\ndone")
    assert damage(match, "Germany") == {"industrial complex": 6}
    match = with_advantage(
        "Essex Class Carriers", "usa", {"Midway": "usa: 3 fighter", "P-19": "usa: 1 carrier"}
    )
    match.order("usa", "move 3 fighters from Midway to P-19")


TOKYO = {"Japan": "japan: 9 infantry, 3 tank, 1 industrial complex, 1 air base"}


def armed():
    match = start(MISSIONS, TOKYO, round=11, options={"max_rounds": 20})
    assert board(match)["atom_bomb"] == "Western United States"
    while "usa" not in match.waiting():
        match.order(match.waiting()[0], "done")
    match.order("usa", "done")
    return match


@pytest.mark.rule("DX-35")
def test_the_bomb_wrecks_all_kills_ten_and_stops_the_income_until_repaired():
    match = armed()
    match.order("japan", "standing losses ask")
    assert "flies 8 areas" in refusal(match, "usa", "drop bomb on Siam").reason
    refusal(match, "usa", "drop bomb on Alaska")
    match.order("usa", "drop bomb on Japan")
    refusal(match, "japan", "lose 9 infantry")
    match.order("japan", "lose 7 infantry, 3 tanks")
    assert at(match, "Japan", "japan")["infantry"] == 2 and board(match)["income"]["japan"] == 24
    assert damage(match, "Japan") == {"industrial complex": 20, "air base": 6, "crater": 10}
    refusal(match, "usa", "drop bomb on Korea")
    next_turn(match, "japan")
    match.order("japan", "repair crater")
    assert board(match)["income"]["japan"] == 34 and "crater" not in at(match, "Japan", "japan")


@pytest.mark.rule("DX-35")
def test_the_bomb_is_flown_only_to_american_land():
    match = armed()
    to_phase(match, "usa", "other moves")
    refusal(match, "usa", "fly bomb to British Columbia")
    match.order("usa", "fly bomb to Midway")
    refusal(match, "usa", "fly bomb to Guam")
    assert board(match)["atom_bomb"] == "Midway"


@pytest.mark.rule("DX-29")
@pytest.mark.parametrize(
    ("answer", "dice"), [("intercept", "USSR and USA: fighter"), ("pass", "USSR: fighter")]
)
def test_each_power_decides_for_its_own_interceptors(answer, dice):
    target = "ussr: 1 air base, 1 fighter; usa: 1 fighter"
    match = start(MISSIONS, {"Poland": "germany: 1 strategic bomber", "Baltic States": target})
    match.order("usa", "standing interception ask")
    match.order("germany", "raid 1 bomber from Poland to Baltic States\ndone")
    with loaded(fighter=1):
        report = said(match, "usa", answer)
    assert dice in report and "Germany loses 1 strategic bomber" in report
