"""What players are told of the rules must be true of them."""

import pytest

from tests.games.ww3.positions import crisis, fight, war
from tests.rigging import log_text, refusal, rolling
from whitecell import Match
from whitecell.engine.orders.forms import forms


def prompt(match, seat):
    return match.view(seat)["prompt"]["text"]


def menu(match, seat, label):
    umpire = match._umpire
    (form,) = [each for each in forms(umpire.game.orders, umpire.view(seat)) if each.order.label == label]
    return [(option.label, option.note) for option in form.picker.options]


@pytest.mark.rule("WW3-5")
@pytest.mark.rule("WW3-22")
@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("Propaganda", "Tension +7 · no reward."),
        ("Contingency Plans", "Tension +4 · draw 1 war card."),
        ("SALT Talks", "Tension +1 · enemy superpower −1."),
        ("Numerical Superiority", "Tension +4 · +1 ground or +1 air · Pact only."),
        ("Clandestine KGB Cell Activity", "Tension +3 · sabotage the enemy's first draws · Pact only."),
        ("Counter Offensive", "Event: draw 2 cards."),
        ("Russian Defections", "Event: enemy naval −1."),
        ("Sabotage by Partisan Forces", "Event: enemy loses 2 cards."),
        ("Fast Military Convoy", "Event: +1 ground, unless sunk."),
        ("Strategic Bombers", "Nuke."),
        ("Attack Convoys", "Naval · 10 · can sink the convoy."),
    ],
)
def test_a_card_says_what_it_does(card, text):
    assert f"card. {text}" in Match.new("ww3", seed=1).ask(None, f"show {card}")


@pytest.mark.rule("WW3-11")
@pytest.mark.parametrize(
    ("phase", "seat", "stake"),
    [
        ("intelligence", "nato", "The winner sees the enemy's hand"),
        ("naval", "nato", "gives up a naval token. Lose with no card, and the enemy draws 2"),
        ("air", "nato", "gives up an air token"),
        ("ground1", "nato", "Win, and the Pact loses 2 ground tokens"),
        ("ground2", "pact", "Win, and you take 1 of Europe"),
    ],
)
def test_a_contest_states_its_own_stakes(phase, seat, stake):
    text = prompt(war(phase), seat)
    assert stake in text and ("second ground contest follows" in text) == (phase == "ground1")


@pytest.mark.rule("WW3-11")
@pytest.mark.rule("WW3-15")
def test_the_log_names_the_winner_first_and_cites_the_contests_rule():
    match = war("ground1")
    match.order("nato", "pass")
    assert "NATO has committed" in log_text(match).splitlines()[-1]
    match.order("pact", "pass")
    assert "Pact wins\nPact with no card" in log_text(match)
    ties = {line["rule"] for line in match.view(None)["log"] if "NATO air 15 → 14" in line["text"]}
    assert ties == {"WW3-15"}


@pytest.mark.rule("WW3-20")
def test_a_nukes_chances_are_those_of_two_dice():
    match = war("nuclear", pact_nuke=1)
    assert "1 in 36" in prompt(match, "pact")
    preview = match.ask("pact", "preview nuke token at air")
    assert all(share in preview for share in ("token: 67%", "1 to 6: 14%", "dud: 3%"))
    with rolling(1, 2):
        match.order("pact", "nuke token at air")
    assert "fires a nuke token" in log_text(match) and "no nuke to fire" in prompt(match, "nato")
    assert "on 3 or 4 (WW3-20): a chance of 14%" in match.ask(None, "why")


@pytest.mark.rule("WW3-22")
@pytest.mark.rule("WW3-23")
def test_the_event_phase_says_what_can_be_played():
    match = war("event", nato=["Fast Military Convoy"], pact=["Fleets"])
    assert "no event to play" in prompt(match, "pact")
    match.order("pact", "pass")
    assert "Pact plays no event" in log_text(match) and "Play an event, or pass" in prompt(match, "nato")
    match.order("nato", "play Fast Military Convoy")
    assert "cannot sink" in str(refusal(match, "pact", "play Fleets"))
    assert "do not hold" in str(refusal(match, "pact", "play Attack Convoys"))


@pytest.mark.rule("WW3-25")
@pytest.mark.parametrize(
    ("token", "cause"), [("europe", "all of Europe has fallen"), ("ground", "no ground tokens")]
)
def test_the_result_names_its_cause(token, cause):
    match = war("ground1", **{f"nato_{token}": 1})
    fight(match)
    assert cause in match.result.reason


@pytest.mark.rule("WW3-4")
@pytest.mark.rule("WW3-24")
def test_prompts_speak_to_their_side_and_hand():
    assert "early war suits you" in prompt(crisis("pact"), "pact")
    assert "long crisis" in prompt(crisis("nato"), "nato")
    match = war("event", pact=["Attrition", "Planning", "Fleets", "Mobile Flak", "Disinformation"])
    match.order("pact", "pass")
    match.order("nato", "pass")
    assert "Discard at least 1" in prompt(match, "pact")


@pytest.mark.rule("WW3-H1")
def test_menus_list_the_strongest_card_first_and_show_what_is_planned():
    match = war("air", nato=["Fighter Bombers", "Jet Fighters", "Strategic Bombers", "Ambush"])
    match.order("nato", "plan ground1 with Fighter Bombers")
    labels, notes = zip(*menu(match, "nato", "Commit cards"), strict=True)
    assert labels == ("Jet Fighters (7)", "Fighter Bombers (6)") and notes[1].endswith(
        "planned: First ground war"
    )
    assert menu(match, "nato", "Cards to keep")[-1] == ("Strategic Bombers", "Nuke")
    assert [note for _, note in menu(match, "nato", "Plan ahead")] == ["Fighter Bombers", "No plan yet"]
    match.order("nato", "plan ground2")
    assert menu(match, "nato", "Plan ahead")[1][1] == "No card"
