"""Adjustments: signed numbers, and names as orders take them."""

import pytest

from tests.games.east_west.positions import real
from tests.packs import now
from whitecell import Match, OrderError
from whitecell.engine.rules.adjustables import complete_path


@pytest.mark.parametrize(
    ("value", "tokens"),
    [("+5", 15), ("-5", 5), ("−3", 7), ("+ 2", 12), ("-10", 0), ("+0", 10), ("4", 4), ("=4", 4), (5, 5)],
)
def test_a_sign_adds_or_subtracts_and_a_bare_number_sets(value, tokens):
    match = Match.new("ww3")
    match.adjust("tokens.nato.ground", value)
    assert match.view(None)["board"]["tokens"]["nato"]["ground"] == tokens


def test_a_sum_out_of_range_is_refused_with_its_working():
    with pytest.raises(OrderError, match=r"not -1 \(10 - 11\)"):
        Match.new("ww3").adjust("tokens.nato.ground", "-11")


@pytest.mark.parametrize("value", [-5, "=-5"])
def test_a_negative_value_can_be_set(value):
    match = real("europe")
    match.adjust("points.west", 3)
    match.adjust("points.west", value)
    assert now(match, "points.west") == -5


def test_the_journal_has_the_value_that_was_reached():
    umpire = real("europe")._umpire
    umpire.adjust("points.west", 3)
    assert umpire.adjust("poi.w", "-5").text == "points.west=-2"


def test_a_secret_count_takes_no_sign_since_the_sum_would_tell_it():
    with pytest.raises(OrderError, match="is secret"):
        Match.new("nato-warsaw").adjust("areas.Alaska.units.usa.seal", "+0")


@pytest.mark.parametrize(
    ("game", "typed", "spelt"),
    [
        ("nato-warsaw", "areas.Poland.units.warsaw.tanks=+1", "areas.Poland.units.warsaw.tank=2"),
        ("nato-warsaw", "areas.pola.units.war.inf=+1", "areas.Poland.units.warsaw.infantry=5"),
        ("nato-warsaw", "areas.west united.owner=war", "areas.Western United States.owner=warsaw"),
        ("nato-warsaw", "stock.usa.missiles=-1", "stock.usa.missile=3"),
        ("deluxe", "areas.Berlin.units.ger.inf=-2", "areas.Germany.units.germany.infantry=20"),
        ("deluxe", "queue.germany.cv=+1", "queue.germany.carrier=2"),
        ("deluxe", "atom bomb=berlin", "atom_bomb=Germany"),
        ("ww3", "cards.nato.del act=disc", "cards.nato.Delaying Action=discards"),
        ("ww3", "tokens.pact.super=+1", "tokens.pact.superpower=11"),
        ("east-west", "codes.east.defense=958", "codes.east.defence=958"),
        ("east-west", "units.3arm.hex=8Mech", "units.3Arm.hex=1519"),
        ("waw85", "units.abr1.hex=Lindenfeld", "units.abr1.hex=H4"),
        ("waw85", "markers.abr1.smoke=1", "markers.L5.smoke=1"),
        ("waw85", "obj.marb=pact", "objectives.Marbach=pact"),
    ],
)
def test_a_path_and_a_value_take_the_names_that_orders_take(game, typed, spelt):
    assert Match.new(game, seed=1)._umpire.adjust(*typed.split("=")).text == spelt


@pytest.mark.parametrize(
    ("game", "path", "value", "cause"),
    [
        ("ww3", "tokens.nato.n", 1, "could be naval or nuke"),
        ("ww3", "tokens..air", 1, "There is no part"),
        ("east-west", "codes.east.attack", "98", "There is no value"),
        ("nato-warsaw", "areas.Poland.units.warsaw.subs", 1, "There is no part"),
    ],
)
def test_a_name_that_is_unclear_is_refused(game, path, value, cause):
    with pytest.raises(OrderError, match=cause):
        Match.new(game).adjust(path, value)


def test_completion_knows_the_aliases():
    adjustables = Match.new("deluxe")._umpire.adjustables()
    assert complete_path(adjustables, "areas.berlin.units.ger.tanks") == ["areas.Germany.units.germany.tank"]
