"""A match's data: the game's files, then a scenario, then a server's pack, then the players' options."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, reduce
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import inspect as types

from whitecell.engine import names
from whitecell.engine.errors import DataError, FileError
from whitecell.engine.game import Game
from whitecell.engine.packs.bundle import about, bundled
from whitecell.engine.packs.files import read_file
from whitecell.engine.packs.nodes import MOST_BYTES, Node, key_of, overlay, read_nodes, refuse_blanks
from whitecell.engine.packs.schema import node_at, type_info, typed
from whitecell.engine.registry import find_game
from whitecell.engine.rules.lessons import Lesson
from whitecell.engine.rules.migrations import migrate, refuse_newer

PACK_FORMAT = 2
_LAST_FORMAT_WITH_BLANKS = 1
"""Up to this format a blank stood for null."""
_MANUAL_FILES = ("game.yaml", "rules.yaml")


@dataclass(frozen=True, eq=False)
class Ruleset:
    game: Game[Any, Any]
    scenario: str
    data: Any
    lesson: Lesson | None = None

    @cached_property
    def seats(self) -> Mapping[str, str]:
        return self.game.seats(self.data)

    @cached_property
    def sides(self) -> Mapping[str, str]:
        """Each seat's side."""
        return {seat: self.game.side(self.data, seat) for seat in self.seats}

    @cached_property
    def encoded(self) -> bytes:
        data = msgspec.Raw(msgspec.json.encode(self.data))
        return msgspec.json.encode(
            _Stored(self.game.id, self.scenario, data, self.game.format, self.lesson or msgspec.UNSET)
        )

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.encoded).hexdigest()

    @classmethod
    def decode(cls, encoded: bytes) -> "Ruleset":
        stored = msgspec.json.decode(encoded, type=_Stored)
        game = find_game(stored.game)
        refuse_newer(stored.format, game.format)
        if stored.format < game.format:
            data = msgspec.json.decode(stored.data)
            migrate(data, [each.data for each in game.migrations[stored.format - 1 :]])
            stored.data = msgspec.Raw(msgspec.json.encode(data))
        return cls(
            game,
            stored.scenario,
            msgspec.json.decode(stored.data, type=game.data_type),
            stored.lesson or None,
        )


class _Stored(msgspec.Struct):
    game: str
    scenario: str
    data: msgspec.Raw
    format: Annotated[int, msgspec.Meta(ge=1)] = 1
    """The game's. 0.1.0 did not write it."""
    lesson: Lesson | msgspec.UnsetType = msgspec.UNSET


class Header(msgspec.Struct, frozen=True):
    """The keys of a pack that are not game data."""

    game: str
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=40)] = ""
    about: Annotated[str, msgspec.Meta(max_length=100)] = ""
    base: str = ""
    """The built-in scenario that it builds on. Without one, it lies over whichever is chosen."""
    format: int | None = None


class Pack(NamedTuple):
    game: Game[Any, Any]
    name: str
    about: str
    base: str | None
    body: Node


class GameOption(NamedTuple):
    name: str
    about: str
    value: Any


def read_pack(content: bytes, file: str, assumed_format: int = PACK_FORMAT) -> Pack:
    """Read a pack or a scenario file, and check it. `assumed_format` is for one with no `format` key."""
    root = read_nodes(content, file)
    if not isinstance(root.value, dict):
        raise root.error("A pack is a mapping of keys to values, and begins with a line such as “game: ww3”.")
    head = {key: node for key, node in root.value.items() if key_of(key) in Header.__struct_fields__}
    header = typed(Node(head, file, root.line), Header)
    version = assumed_format if header.format is None else header.format
    if version > PACK_FORMAT:
        cause = f"This pack has format {version}, and this Whitecell reads up to {PACK_FORMAT}."
        raise node_at(root, ["format"]).error(cause)
    if version > _LAST_FORMAT_WITH_BLANKS:
        refuse_blanks(root)
    blamed = "game"
    try:
        game = find_game(header.game)
        blamed = "base"
        base = find_scenario(game, header.base) if header.base else None
    except ValueError as error:
        raise node_at(root, [blamed]).error(str(error)) from None
    body = Node({key: node for key, node in root.value.items() if key not in head}, file, root.line)
    pack = Pack(game, " ".join((header.name or Path(file).stem[:40]).split()), header.about, base, body)
    build_ruleset(game, pack=pack)
    return pack


def read_pack_file(path: Path) -> Pack:
    return read_pack(read_file(path, MOST_BYTES), str(path))


def find_scenario(game: Game[Any, Any], name: str | None) -> str:
    scenarios = about(game).scenarios
    if lesson := names.find(name or "", lessons(game)):
        return lesson
    if (found := names.find(name or about(game).full, scenarios)) is None:
        raise ValueError(names.unknown(f"{about(game).title} scenario", name or "", scenarios))
    return found


@cache
def lessons(game: Game[Any, Any]) -> dict[str, Lesson]:
    """By the names that they have as scenarios: `lesson 1` and so on."""
    paths = sorted((game.folder / "lessons").glob("*.yaml"))
    return {f"lesson {path.stem}": typed(node_at(bundled(path), ["lesson"]), Lesson) for path in paths}


def build_ruleset(
    game: Game[Any, Any],
    scenario: str | None = None,
    options: Mapping[str, object] | None = None,
    pack: Pack | None = None,
) -> Ruleset:
    if pack and pack.game is not game:
        raise FileError(
            f"This pack is for {about(pack.game).title}, not {about(game).title}.", pack.body.file
        )
    scenario = find_scenario(game, (pack and pack.base) or scenario)
    if not pack and not options:
        return _built_in(game, scenario)
    if scenario in lessons(game):
        raise ValueError("A lesson takes no pack and no options.")
    name = f"{scenario}, with {pack.name}" if pack else scenario
    if pack and stands_alone(pack):
        scenario, name = "", pack.name
    layers = [_scenario_nodes(game, scenario), *([pack.body] if pack else [])]
    if options:
        chosen = {name: Node(str(value), "", 0) for name, value in options.items()}
        layers.append(Node({"options": Node(chosen, "", 0)}, "", 0))
    return _checked(game, name, reduce(overlay, layers), pack.body if pack else None)


def stands_alone(pack: Pack) -> bool:
    """Whether it is a whole scenario, which lies over the game's shared files and nothing else."""
    assert isinstance(pack.body.value, dict)
    wanted = set(about(pack.game).scenario_keys)
    return bool(wanted) and not pack.base and wanted <= set(map(key_of, pack.body.value))


def shared_keys(game: Game[Any, Any]) -> set[str]:
    """The top-level keys of the files that every scenario lies over."""
    shared = _scenario_nodes(game, "").value
    assert isinstance(shared, dict)
    return set(map(key_of, shared))


def game_options(ruleset: Ruleset) -> list[GameOption]:
    options = getattr(ruleset.data, "options", None)
    if options is None:
        return []
    kind = type_info(type(options))
    assert isinstance(kind, types.StructType)
    described = [getattr(field.type, "extra_json_schema", None) or {} for field in kind.fields]
    return [
        GameOption(field.encode_name, schema.get("description", field.name), getattr(options, field.name))
        for field, schema in zip(kind.fields, described, strict=True)
    ]


def read_options(text: str) -> dict[str, str]:
    """`cumulative_bonus, max_rounds=20`: a bare name is switched on."""
    pairs = [re.split("[=:]", part, maxsplit=1) for part in re.split("[,;]", text) if part.strip()]
    return {pair[0].strip(): pair[1].strip() if pair[1:] else "yes" for pair in pairs}


@cache
def _built_in(game: Game[Any, Any], scenario: str) -> Ruleset:
    ruleset = _checked(game, scenario, _scenario_nodes(game, scenario), None)
    return replace(ruleset, lesson=lessons(game).get(scenario))


@cache
def _scenario_nodes(game: Game[Any, Any], scenario: str) -> Node:
    layers = [bundled(path) for path in sorted(game.folder.glob("*.yaml")) if path.name not in _MANUAL_FILES]
    file = f"lessons/{scenario.split()[-1]}" if scenario in lessons(game) else f"scenarios/{scenario}"
    if (path := game.folder / f"{file}.yaml").exists():
        layers += _with_included(game, path)
    return reduce(overlay, layers)


def _with_included(game: Game[Any, Any], path: Path) -> list[Node]:
    own = bundled(path)
    assert isinstance(own.value, dict)
    keys = {key: node for key, node in own.value.items() if key not in ("include", "lesson")}
    included = typed(own.value["include"], list[str]) if "include" in own.value else []
    under = [layer for name in included for layer in _with_included(game, game.folder / name)]
    return [*under, Node(keys, own.file, own.line)]


def _checked(game: Game[Any, Any], scenario: str, root: Node, pack: Node | None) -> Ruleset:
    data = typed(root, game.data_type)
    try:
        game.check_data(data)
    except DataError as error:
        raise node_at(pack or root, error.path).error(error.cause) from None
    return Ruleset(game, scenario, data)
