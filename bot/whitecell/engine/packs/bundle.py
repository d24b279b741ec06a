"""The files that come with a game, and what its `game.yaml` says."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from whitecell.engine.errors import raise_all
from whitecell.engine.game import Game
from whitecell.engine.packs.nodes import Node, blanks, read_nodes
from whitecell.engine.packs.schema import typed


class About(msgspec.Struct, frozen=True):
    title: str
    credit: str
    blurb: str
    primer: list[str]
    """How to play, in a few short paragraphs."""
    scenarios: dict[str, str]
    """Names and descriptions, the shortest first."""
    full: str
    """The scenario that is played when none is named."""
    scenario_keys: list[str] = []
    """A pack with all of these keys and no base is a whole scenario, and lies over no other."""


@cache
def bundled(path: Path) -> Node:
    root = read_nodes(path.read_bytes(), path.name)
    raise_all(list(blanks(root)))
    return root


@cache
def about(game: Game[Any, Any]) -> About:
    return typed(bundled(game.folder / "game.yaml"), About)
