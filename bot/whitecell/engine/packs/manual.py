"""What a game says about itself: `game.yaml` and `rules.yaml`."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec

from whitecell.engine import names
from whitecell.engine.game import Entry, Game
from whitecell.engine.packs.nodes import Node, read_nodes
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


class Rule(msgspec.Struct, frozen=True):
    title: str
    text: str
    origin: Literal["rulebook", "ruling", "house"] = "rulebook"
    rulings: list[str] = []
    """Our answers where the rulebook is silent or unclear."""


@cache
def bundled(path: Path) -> Node:
    return read_nodes(path.read_bytes(), path.name)


@cache
def about(game: Game[Any, Any]) -> About:
    return typed(bundled(game.folder / "game.yaml"), About)


@cache
def rulebook(game: Game[Any, Any]) -> dict[str, Rule]:
    return typed(bundled(game.folder / "rules.yaml"), dict[str, Rule])


def entries(game: Game[Any, Any], data: object) -> list[Entry]:
    rules = [
        Entry(
            rule.title + ("" if rule.origin == "rulebook" else f" ({rule.origin})"),
            " ".join([rule.text, *(f"Ruling: {ruling}" for ruling in rule.rulings)]),
            rule_id,
        )
        for rule_id, rule in rulebook(game).items()
    ]
    return [*rules, *game.glossary(data)]


def search(among: Iterable[Entry], query: str) -> list[Entry]:
    """By id or full title; failing that, by words in the title, then in the text; then by likeness."""
    known, key = list(among), names.fold(query)
    exact = [entry for entry in known if names.fold(entry.title) == key]
    exact += [entry for entry in known if names.fold(entry.rule or "") == key][:1]
    wanted = [word for word in names.folded_words(query) if word != names.COMMA]

    def holds(text: str) -> bool:
        have = names.folded_words(text)
        return all(any(word.startswith(part) for word in have) for part in wanted)

    titled = [entry for entry in known if holds(entry.title)]
    found = exact or titled + [entry for entry in known if holds(f"{entry.title} {entry.text}")]
    if not found and (guess := names.closest(query, [entry.title for entry in known], cutoff=0.7)):
        found = [entry for entry in known if entry.title == guess]
    return list(dict.fromkeys(found))
