"""No stored tag or field changes without a migration."""

from typing import Annotated

import pytest
from msgspec import Meta, defstruct

from tools import schemas
from whitecell.engine.rules.play import Step

NOW = schemas.schemas()


@pytest.mark.parametrize("file", sorted(schemas.FOLDER.glob("*.txt")), ids=lambda file: file.stem)
def test_the_stored_shape_is_the_committed_one(file):
    then, now = file.read_text("utf-8").splitlines(), NOW[file.stem]
    assert not schemas.unmigrated(file.stem, then, now), "add a Migration: see docs/changing-the-code.md"
    assert then == now, "run: python -m tools.schemas"


def shape(format=1, name="Turn", tag="Turn", field=("round", int, 0), more=()):
    return schemas.describe(format, stack=list[defstruct(name, [field, *more], bases=(Step,), tag=tag)])


@pytest.mark.parametrize(
    "change",
    [
        {"tag": "Move"},
        {"field": ("turn", int, 0)},
        {"field": ("round", str, "")},
        {"field": ("round", int, 1)},
        {"field": ("round", Annotated[int, Meta(le=9)], 0)},
        {"more": [("phase", str, "")]},
    ],
    ids=["tag", "name", "type", "default", "bound", "new field"],
)
def test_a_change_needs_a_new_format(change):
    assert schemas.unmigrated("game", shape(), shape(**change))
    assert not schemas.unmigrated("game", shape(), shape(2, **change))


def test_a_class_may_be_renamed_freely():
    assert shape(name="PlayerTurn") == shape()


def test_the_engines_records_may_gain_only_what_an_old_one_can_lack():
    inner = defstruct("Inner", [("count", int)])
    assert not schemas.unmigrated(schemas.ENGINE, shape(), shape(more=[("news", inner | None, None)]))
    required = defstruct("Turn", [("seat", str), ("round", int, 0)], bases=(Step,), tag="Turn")
    assert schemas.unmigrated(schemas.ENGINE, shape(), schemas.describe(1, stack=list[required]))
