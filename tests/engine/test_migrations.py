import json

import msgspec
import pytest

from tests.rigging import refusal
from whitecell import Match
from whitecell.engine.matches.record import encode
from whitecell.engine.registry import find_game
from whitecell.engine.rules.migrations import Migration

GAME = find_game("deluxe")


def rename(mapping, old, new):
    mapping[new] = mapping.pop(old)


def edited(saved, position=lambda stored: None, ruleset=lambda stored: None):
    parts = msgspec.msgpack.decode(saved)
    snapshot, rules = msgspec.msgpack.decode(parts["snapshot"]), json.loads(parts["ruleset"])
    position(stored := msgspec.msgpack.decode(snapshot["position"]))
    ruleset(rules)
    snapshot["position"] = encode(stored)
    return encode({"snapshot": encode(snapshot), "ruleset": json.dumps(rules).encode()})


@pytest.fixture
def match():
    match = Match.new("deluxe", "tutorial", {"max_rounds": 7}, seed=1)
    match.order("italy", "standing losses ask")
    return match


@pytest.fixture
def upgrade(monkeypatch):
    return lambda *added: monkeypatch.setattr(GAME, "migrations", (*GAME.migrations, *added))


def test_an_older_position_and_ruleset_go_through_each_later_migration(match, upgrade):
    board, data = match.view(None)["board"], match._umpire.ruleset.data
    old = edited(
        match.dumps(),
        lambda position: rename(position["state"], "round", "lap"),
        lambda ruleset: rename(ruleset["data"]["options"], "max_rounds", "laps"),
    )
    upgrade(
        Migration(position=lambda position: rename(position["state"], "lap", "turn")),
        Migration(data=lambda data: rename(data["options"], "laps", "max_rounds")),
        Migration(position=lambda position: rename(position["state"], "turn", "round")),
    )
    # The second time nothing is migrated: a rename would not find its field.
    loaded = Match.loads(Match.loads(old).dumps())
    assert loaded.view(None)["board"] == board and board["round"] == 1
    assert loaded._umpire.ruleset.data == data and data.options.max_rounds == 7


def test_an_upgrade_ends_free_undo_only_for_what_came_before_it(match, upgrade):
    old = match.dumps()
    upgrade(Migration())
    loaded = Match.loads(old)
    loaded.order("italy", "standing losses hold")
    loaded.order("italy", "undo")
    assert loaded._umpire.position.standing["italy"] == {"losses": "ask"}
    assert "consent" in refusal(loaded, "italy", "undo").reason


@pytest.mark.parametrize("part", ["position", "ruleset"])
def test_a_newer_format_is_refused(match, part):
    with pytest.raises(ValueError, match="newer Whitecell"):
        Match.loads(edited(match.dumps(), **{part: lambda stored: stored.update(format=GAME.format + 1)}))


def test_an_old_save_that_a_migration_cannot_read_is_called_damaged(match, upgrade):
    old = match.dumps()
    upgrade(Migration(position=lambda position: rename(position["state"], "lap", "round")))
    with pytest.raises(ValueError, match="damaged"):
        Match.loads(old)
