"""An order is resolved once, and a text is rehearsed only when a roll or a secret is at stake."""

from unittest import mock

import pytest

from whitecell import Match, OrderError
from whitecell.engine.matches import texts
from whitecell.engine.orders.forms import Answers, resume
from whitecell.engine.rules import dice
from whitecell.engine.rules.hints import hinted
from whitecell.games.waw85.movement import orders as movement


def watching(module, name):
    return mock.patch.object(module, name, wraps=getattr(module, name))


def choosing_codes():
    match = Match.new("east-west", "tutorial", seed=1)
    while match.view(seat := match.waiting()[0])["prompt"]["kind"] != "code":
        match.order(seat, "done")
    return match, seat


def test_a_move_is_planned_once():
    match = Match.new("waw85", "tutorial", seed=1)
    match.order("nato", "hq leo1")
    with watching(movement, "route") as route:
        match.order("nato", "move leo1 D2; end")
    assert route.call_count == 1


def test_a_text_that_rolls_only_on_its_last_line_is_not_rehearsed():
    match, seat = choosing_codes()
    with watching(texts, "read") as rehearsed, watching(dice, "derive") as rolled:
        match.order(seat, "code attack 123; code random")
    assert (rehearsed.call_count, rolled.call_count) == (0, 1)


def test_a_line_that_is_bound_to_fail_is_refused_before_the_true_dice_roll():
    match, seat = choosing_codes()
    before, secret = match.dumps(), match._umpire.record.keys[-1].secret
    with watching(dice, "derive") as rolled, pytest.raises(OrderError, match="Line 2"):
        match.order(seat, "code random; xyzzy")
    assert rolled.called and all(call.args[0] != secret for call in rolled.call_args_list)
    assert match.dumps() == before


def test_each_option_says_what_it_is_and_where():
    umpire = Match.new("waw85", "tutorial", seed=1)._umpire
    form = resume(umpire.game.orders, umpire.view("nato"), Answers("Move"))
    leo1 = form.picker.options[0]
    assert (leo1.value, leo1.kind, leo1.location) == ("leo1", "unit", "A3")
    hexes = form.choose(["leo1"]).picker.options
    assert hexes and all((each.kind, each.location) == ("location", each.value) for each in hexes)


def test_the_first_key_that_has_a_hint_wins():
    hints = {"nato move": "Hold the bridge.", "move": "Keep to the roads."}
    assert hinted("Move.", hints, "nato move", "move") == "Move.\nHint: Hold the bridge."
    assert hinted("Move.", hints, "pact move", "move") == "Move.\nHint: Keep to the roads."
    assert hinted("Fire.", hints, "fire") == "Fire."
