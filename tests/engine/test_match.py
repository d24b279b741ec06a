"""The public surface, dice, undo and saved games."""

import hashlib
import hmac
import json
from collections import Counter
from random import Random

import pytest

import whitecell
from tests.games.ww3.positions import board, fight, tokens, war
from tests.rigging import log_text, refusal
from whitecell import Match, OrderError
from whitecell.engine.rules import dice


def test_a_seed_repeats_a_match_and_real_ones_differ():
    assert Match.new("ww3", seed=7).dumps() == Match.new("WW3", seed=7).dumps()
    assert Match.new("ww3").dumps() != Match.new("ww3").dumps()


def test_a_view_is_json_and_a_copy():
    match = Match.new("ww3", seed=7)
    view = match.view("pact")
    assert json.loads(json.dumps(view)) == view and set(view) == {"board", "prompt", "log"}
    view["board"]["tokens"]["nato"]["air"] = 0
    assert tokens(match, "nato")["air"] == 15 and match.view("nato")["prompt"] is None
    assert {"Match", "OrderError"} <= set(whitecell.__all__)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("ww4",), "Did you mean “ww3”"),
        (("ww3", "balnced"), "Did you mean “balanced”"),
        (("ww3", None, {"cumulative": True}), "Did you mean “cumulative_bonus”"),
        (("ww3", None, {"cumulative_bonus": 7}), "yes or no"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Match.new(*arguments)


def test_a_match_keeps_the_data_that_it_began_with(tmp_path):
    file = tmp_path / "short.yaml"
    file.write_text("game: ww3\ncrisis: {tension: 100}\nwar: {logistics_draw: 3}\n")
    saved = Match.new("ww3", file).dumps()
    file.unlink()
    match = Match.loads(saved)
    assert match._umpire.ruleset.data.war.logistics_draw == 3 and board(match)["hand_sizes"]["nato"] == 5


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("tokens.nato.ground", -1, "from 0 to 99"),
        ("tokens.nato.ground", "many", "whole number"),
        ("tokens.nato.ground", 1.5, "whole number"),
        ("tokens.nato.ground", True, "whole number"),
        ("tokens.nato.europe", 11, "from 0 to 10"),
        ("tokens.nato.grund", 1, "Did you mean “ground”"),
        ("tokens.nato", 1, "one more part"),
        ("tokens.nato.air.x", 1, "is a value"),
        ("cards.nato.Ambush", "pocket", "hand, deck, discards or played"),
        ("cards.nato.Ambush", "deck", "two places"),
    ],
)
def test_a_bad_adjustment_is_refused(path, value, cause):
    match = war("ground1", nato=["Ambush"])
    match.order("nato", "play Ambush")
    before = match.dumps()
    with pytest.raises(OrderError, match=cause):
        match.adjust(path, value)
    assert match.dumps() == before


def test_victory_and_prompts_are_worked_out_after_an_adjustment():
    match = war("operations", nato=["Ambush", "Scramble", "Redeployment", "US Marines", "Allied Navies"])
    match.adjust("cards.nato.ambush", "discards")
    assert board(match)["day"] == 2
    assert "Ambush" not in log_text(match, "pact") and "The referee takes Ambush" in log_text(match, "nato")
    match.adjust("Tokens.NATO.Ground", "26")
    assert match.result.winners == ("nato",)


def test_redeal_changes_what_the_seat_cannot_know():
    match = war(nato=["Ambush"], pact=["Fleets", "Attrition"])
    other = match.redeal("nato", Random(1))
    assert board(other, "pact")["hand"] != ["Attrition", "Fleets"] and other.view("nato") == match.view(
        "nato"
    )
    assert match._umpire.record.keys[0].secret.encode() not in other.dumps()


def test_a_roll_is_the_documented_hmac():
    digest = hmac.new(b"secret", b"5:1234:2:0", hashlib.sha256).digest()
    assert dice.derive("secret", 5, "1234", 2, 6) == int.from_bytes(digest[:8], "big") % 6 + 1
    counts = Counter(dice.derive("secret", seq, "", 0, 6) for seq in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6] and all(900 < count < 1100 for count in counts.values())


def test_numbers_that_would_bias_a_die_are_thrown_away(monkeypatch):
    digests = iter([b"\xff" * 32, b"\0" * 7 + b"\x01"])
    monkeypatch.setattr(hmac, "digest", lambda *_: next(digests))
    assert dice.derive("secret", 1, "", 0, 6) == 2


def test_the_interaction_and_the_entrys_number_both_change_the_draws():
    def drawn(cause, rewinds):
        umpire = Match.new("ww3", seed=1)._umpire
        for _ in range(rewinds):
            umpire.rewind(1, umpire.record.position, "Again.")
        return [roll.drawn for roll in umpire.order("pact", "pass", cause).rolls]

    assert drawn("1", 0) == drawn("1", 0) != drawn("2", 0) and drawn("1", 0) != drawn("1", 1)


def test_undo_is_free_until_the_secret_is_shown():
    match = war("ground1", nato=["Ambush"])
    match.order("nato", "play Ambush")
    match.order("pact", "standing nukes hold")
    match.order("nato", "undo")
    assert match.waiting() == ("nato", "pact") and board(match, "pact")["standing"]["nukes"] == "hold"
    assert "Ambush" not in log_text(match, "pact") and "takes back" in log_text(match, "pact")
    fight(match, "Ambush")
    assert "consent" in str(refusal(match, "pact", "undo"))


def test_undo_is_not_free_after_a_roll_or_an_answer():
    match = Match.new("ww3", seed=1)
    match.order("pact", "pass")
    refusal(match, "pact", "undo")
    match = war("nuclear")
    match.order("pact", "pass")
    match.order("nato", "pass")
    refusal(match, "pact", "undo")
    match.order("nato", "undo")
    match.order("pact", "undo")
    assert (board(match)["phase"], match.waiting()) == ("nuclear", ("pact",))


def test_undo_is_not_free_once_a_standing_order_has_answered():
    match = war("nuclear")
    match.order("nato", "standing nukes never")
    match.order("pact", "pass")
    refusal(match, "pact", "undo")


def test_resigning():
    match = Match.new("ww3")
    match.order("nato", "Resign")
    assert match.result.winners == ("pact",)
    with pytest.raises(OrderError, match="over"):
        match.suggest("pact", Random(0))


@pytest.mark.parametrize("damage", [lambda saved: saved[:-9], lambda saved: b"", lambda saved: b"\x01"])
def test_damaged_bytes_are_refused(damage):
    with pytest.raises(ValueError, match="damaged"):
        Match.loads(damage(Match.new("ww3").dumps()))


def test_a_newer_snapshot_is_refused():
    match = Match.new("ww3")
    match._umpire.record.format += 1
    with pytest.raises(ValueError, match="newer Whitecell"):
        Match.loads(match.dumps())
