"""Matches that a release saved at each kind of prompt open as they were, and can be played on."""

import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from tests.formats.test_formats import holds
from tools import prompt_saves
from whitecell import Match
from whitecell.engine.rules.migrations import migrate

SAVES = [
    pytest.param(save, id=f"{file.stem}-{save.game}-{'-'.join(save.steps)}-{save.kind}")
    for file in sorted((Path(__file__).parent / "prompts").glob("*.xz"))
    for save in prompt_saves.read(file)
]
ORDERS = 16


def unread(stored, loaded):
    """The stored fields that no class has. They would be dropped in silence."""
    if isinstance(loaded, msgspec.Struct) and isinstance(stored, dict):
        fields = dict(zip(loaded.__struct_encode_fields__, msgspec.structs.astuple(loaded), strict=True))
        yield from stored.keys() - {*fields, loaded.__struct_config__.tag_field}
        for name in stored.keys() & fields.keys():
            yield from unread(stored[name], fields[name])
    elif isinstance(loaded, dict):
        yield from unread(list(stored.values()), list(loaded.values()))
    elif isinstance(loaded, list | tuple):
        for pair in zip(stored, loaded, strict=True):
            yield from unread(*pair)


@pytest.mark.parametrize("save", SAVES)
def test_a_save_shows_what_it_did_and_plays_on(save):
    match, views = Match.loads(save.match), json.loads(save.views)
    assert match.waiting() == tuple(views)
    for seat, then in views.items():
        now = match.view(seat)
        assert holds(now["board"], then["board"]) and now["log"] == then["log"]
        assert now["prompt"]["kind"] == then["prompt"]["kind"]
    rng, first = Random(0), match._umpire.record.seq
    for number in range(ORDERS):
        if not match.result:
            seat = match.waiting()[0]
            match.order(seat, match.suggest(seat, rng) if number % 4 else match.advise(seat))
    assert match.result or Match.loads(match.dumps())._umpire.record.seq == first + ORDERS


@pytest.mark.parametrize("save", SAVES)
def test_the_migrations_leave_no_field_unread(save):
    umpire, parts = Match.loads(save.match)._umpire, msgspec.msgpack.decode(save.match)
    position = msgspec.msgpack.decode(msgspec.msgpack.decode(parts["snapshot"])["position"])
    ruleset = json.loads(parts["ruleset"])
    migrations = umpire.game.migrations
    migrate(position, [each.position for each in migrations[position["format"] - 1 :]])
    migrate(ruleset["data"], [each.data for each in migrations[ruleset.get("format", 1) - 1 :]])
    assert not {*unread(position, umpire.position), *unread(ruleset["data"], umpire.ruleset.data)}
