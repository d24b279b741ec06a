"""What a free undo costs, and what it leaves."""

from random import Random
from unittest import mock

import msgspec
import pytest

from tests.rigging import refusal
from whitecell import Match
from whitecell.engine.matches import undo
from whitecell.engine.matches.record import encode


def position(match):
    return match._umpire.record.position


def placing(match, count):
    """Gives so many orders of a set-up. Returns the seat, and the position before each."""
    seat, rng, before = match.waiting()[0], Random(1), []
    while len(before) < count:
        if (text := match.suggest(seat, rng)).startswith("place"):
            before.append(position(match))
            match.order(seat, text)
    return seat, before


def orders_replayed(match, seat):
    with mock.patch.object(undo, "give", wraps=undo.give) as give:
        match.order(seat, "undo")
    return give.call_count


def as_saved_with_a_checkpoint(match, checkpoint):
    record = match._umpire.record
    record.checkpoint = checkpoint
    record.trail = [msgspec.structs.replace(move, back=b"") for move in record.trail]
    return Match.loads(match.dumps())


def test_undos_in_a_row_go_back_through_every_position_and_replay_nothing():
    match = Match.new("east-west", "europe", seed=1)
    seat, before = placing(match, 12)
    for earlier in reversed(before):
        match = Match.loads(match.dumps())
        assert orders_replayed(match, seat) == 0
        assert position(match) == earlier
    assert "no order that can be undone" in str(refusal(match, seat, "undo"))


def test_a_trail_adds_little_to_the_snapshot():
    match = Match.new("east-west", "world", seed=1)
    placing(match, 10)
    record = match._umpire.record
    assert len(encode(record.trail)) + len(record.checkpoint) < len(record.position) / 2


def test_only_the_later_orders_of_other_seats_are_played_again():
    match, twin = Match.new("ww3", seed=1), Match.new("ww3", seed=1)
    first, second = standing_order(match, "nato"), standing_order(match, "pact")
    for _ in range(5):
        match.order("pact", second[0])
    match.order("nato", first[1])
    match.order("pact", second[1])
    twin.order("pact", second[1])
    assert orders_replayed(match, "nato") == 1
    assert position(match) == position(twin)
    twin.order("pact", second[0])
    assert orders_replayed(match, "pact") == 0
    assert position(match) == position(twin)


def standing_order(match, seat):
    """Two settings of one standing order."""
    view = match._umpire.view(seat)
    topics, settings = next(each for each in match._umpire.game.orders if each.verb == "standing").slots
    topic = topics.options(view, {})[0].value
    return [f"standing {topic} {each.value}" for each in settings.options(view, {"topic": topic})[:2]]


@pytest.mark.parametrize(("lines", "free"), [(200, True), (201, False)])
def test_an_undo_is_free_until_the_others_have_given_more_orders_than_one_text_holds(lines, free):
    match = Match.new("ww3", seed=1)
    match.order("nato", standing_order(match, "nato")[1])
    line = standing_order(match, "pact")[1]
    for count in (50, 50, 50, lines - 150):
        match.order("pact", f"{line};" * count)
    if free:
        assert orders_replayed(match, "nato") == lines
    else:
        assert "consent" in str(refusal(match, "nato", "undo"))


def test_a_trail_saved_with_a_checkpoint_is_replayed_once():
    match = Match.new("east-west", "europe", seed=1)
    seat, before = placing(match, 4)
    match = as_saved_with_a_checkpoint(match, before[0])
    before += placing(match, 2)[1]
    replayed = []
    for earlier in reversed(before):
        replayed.append(orders_replayed(match, seat))
        assert position(match) == earlier
    assert replayed == [0, 0, 3, 0, 0, 0] and not match._umpire.record.checkpoint


def test_a_trail_outlasts_a_release_that_encodes_positions_otherwise():
    match = Match.new("east-west", "europe", seed=1)
    seat, before = placing(match, 3)
    record = match._umpire.record
    older = [encode({"gone": 1, **msgspec.msgpack.decode(each)}) for each in (*before, record.position)]
    backs = map(undo.delta, older, older[1:])
    record.trail = [msgspec.structs.replace(move, back=next(backs)) for move in record.trail]
    record.position = older[-1]
    for earlier in reversed(before):
        match.order(seat, "undo")
        assert position(match) == earlier


def test_a_damaged_trail_is_a_refusal():
    match = Match.new("east-west", "europe", seed=1)
    seat, _ = placing(match, 1)
    match._umpire.record.trail = [msgspec.structs.replace(match._umpire.record.trail[0], back=b"damaged")]
    assert "consent" in str(refusal(match, seat, "undo"))
