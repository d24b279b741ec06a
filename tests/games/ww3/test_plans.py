from statistics import fmean

import pytest

from tests.games.ww3.positions import board, fight, kind, tokens, war
from tests.rigging import log_text, refusal, rolling
from whitecell import Match
from whitecell.engine.players.selfplay import play_out


@pytest.mark.rule("WW3-H1")
def test_a_plan_is_secret_and_plays_itself():
    match = war(nato=["Patrol Ships", "Jet Fighters"], pact=["Kiev Class Carriers"])
    before = match.view("pact")
    match.order("nato", "plan naval with Patrol Ships; plan Jet Fighters for air; plan ground1")
    assert match.view("pact") == before
    fight(match)
    assert match.waiting() == ("pact",)
    match.order("pact", "play Kiev")
    match.order("pact", "pass")
    assert "Patrol Ships 7" in log_text(match) and kind(match, "nato") == "strike"


@pytest.mark.rule("WW3-H1")
def test_a_plan_can_be_changed_or_dropped_until_it_is_used():
    match = war(nato=["Scramble", "Patrol Ships"])
    match.order("nato", "plan naval with Scramble, Patrol Ships")
    match.order("nato", "plan air with Scramble")
    assert board(match, "nato")["plans"] == {"naval": ["Patrol Ships"], "air": ["Scramble"]}
    assert refusal(match, "nato", "plan air with Patrol Ships").rule == "WW3-10"
    assert refusal(match, "nato", "plan Patrol Ships for air").rule == "WW3-10"
    assert "later today" in str(refusal(match, "nato", "plan intelligence"))
    match.order("nato", "unplan naval")
    fight(match)
    assert match.waiting() == ("nato", "pact")


@pytest.mark.rule("WW3-H1")
def test_a_plan_pauses_when_its_owner_draws_until_it_is_resumed():
    match = war("naval", nato=["Jet Fighters"])
    match.order("nato", "plan air with Jet Fighters")
    fight(match)
    assert "nato" in match.waiting()
    match.order("nato", "resume")
    assert board(match, "nato")["commitment"] == ["Jet Fighters"]


@pytest.mark.rule("WW3-H1")
def test_with_pausing_off_a_plan_runs_as_far_as_it_is_still_legal():
    match = war(nato=["Patrol Ships", "Allied Navies", "Ambush"])
    match.order("nato", "standing pause off; plan naval with Patrol Ships, Allied Navies")
    match.order("nato", "swap Allied Navies, Ambush")
    fight(match)
    assert board(match, "nato")["commitment"] == ["Patrol Ships"]


@pytest.mark.rule("WW3-H1")
def test_keep_these_four():
    kept = ["Chemical Warfare", "Kiev Class Carriers", "Mobile Flak", "Requests for Orders"]
    match = war("event", pact=[*kept, "Mass Attack Tactics", "All Out Assault"])
    match.order("pact", f"keep {', '.join(kept)}; pass")
    match.order("nato", "pass")
    hand = board(match, "pact")["hand"]
    assert board(match)["day"] == 2 and set(kept) < set(hand) and len(hand) == 12


@pytest.mark.rule("WW3-H2")
def test_hold_fire_unless_fired_on():
    quiet, fired_on = (war("nuclear", pact=["ICBM's"]) for _ in range(2))
    for match in (quiet, fired_on):
        match.order("nato", "standing nukes hold")
    quiet.order("pact", "pass")
    assert board(quiet)["phase"] == "event"
    with rolling(2, 2):
        fired_on.order("pact", "nuke ICBM at air")
    assert kind(fired_on, "nato") == "nuke"


@pytest.mark.rule("WW3-H2")
@pytest.mark.parametrize(("pact", "ground"), [(["Attack Convoys"], 11), ([], 12)])
def test_play_my_events_and_cancel_the_convoy_if_i_can(pact, ground):
    match = war("event", nato=["Fast Military Convoy", "Commit Reserves"], pact=pact)
    match.order("nato", "standing events play")
    match.order("pact", "standing convoy cancel; standing events hold")
    assert board(match)["day"] == 2 and tokens(match, "nato")["ground"] == ground


@pytest.mark.rule("WW3-H2")
@pytest.mark.parametrize(("setting", "superpower"), [("ground", 10), ("superpower", 5)])
def test_strike_ground_after_a_rout(setting, superpower):
    match = war("air", nato=["Jet Fighters"], pact_superpower=superpower)
    match.order("nato", f"standing strike {setting}")
    fight(match, "Jet Fighters")
    assert board(match)["phase"] == "ground1" and tokens(match, "pact")["ground"] == 24


def test_plans_and_standing_orders_halve_the_hand_offs():
    ruleset, players = Match.new("ww3")._umpire.ruleset, {"nato": "computer", "pact": "computer"}
    without, planned = (
        fmean(play_out(ruleset, players, seed, planning).hand_offs for seed in range(8))
        for planning in (False, True)
    )
    assert planned <= without / 2


@pytest.mark.parametrize("seat", ["nato", "pact"])
def test_the_computer_beats_random_play(seat):
    ruleset, players = (
        Match.new("ww3")._umpire.ruleset,
        {"nato": "random", "pact": "random", seat: "computer"},
    )
    assert sum(play_out(ruleset, players, seed).result.winners == (seat,) for seed in range(10)) >= 7
