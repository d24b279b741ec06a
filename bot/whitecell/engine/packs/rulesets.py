"""A match's data: the game's files, then a scenario, then a server's pack, then the players' options."""

import hashlib
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial, reduce
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import inspect as types

from whitecell.engine import names
from whitecell.engine.errors import DataError, FileError
from whitecell.engine.game import Game
from whitecell.engine.packs import bids, positions
from whitecell.engine.packs.attachments import with_attachments
from whitecell.engine.packs.bundle import about, bundled
from whitecell.engine.packs.faults import checked_whole
from whitecell.engine.packs.files import Attached, among, beside, read_file
from whitecell.engine.packs.nodes import MOST_BYTES, Node, blanks, key_of, overlay, read_leniently
from whitecell.engine.packs.schema import MOST_FAULTS, node_at, type_info, typed
from whitecell.engine.registry import find_game
from whitecell.engine.rules.lessons import Lesson
from whitecell.engine.rules.migrations import migrate, refuse_newer
from whitecell.engine.rules.uploads import without_uploads

PACK_FORMAT = 2
_LAST_FORMAT_WITH_BLANKS = 1
"""Up to this format a blank stood for null."""
STARTER = "starter.yaml"
_MANUAL_FILES = ("game.yaml", "rules.yaml", STARTER)


@dataclass(frozen=True, eq=False)
class Ruleset:
    game: Game[Any, Any]
    scenario: str
    data: Any
    lesson: Lesson | None = None
    position: dict[str, str] = field(default_factory=dict)
    bid: bids.Bid | None = None
    fork: bytes = b""
    """A position of another match, which this one begins from."""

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
        opening = {name: value for name in _OPENING if (value := getattr(self, name))}
        return msgspec.json.encode(_Stored(self.game.id, self.scenario, data, self.game.format, **opening))

    def exported(self, complete: bool) -> "Ruleset":
        """A position or a fork may give hands and codes."""
        data = without_uploads(self.data)
        if complete:
            return replace(self, data=data)
        return replace(self, data=self.game.without_secrets(data), position={}, fork=b"")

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
        opening = {name: value for name in _OPENING if (value := getattr(stored, name))}
        return cls(game, stored.scenario, msgspec.json.decode(stored.data, type=game.data_type), **opening)


class _Stored(msgspec.Struct):
    game: str
    scenario: str
    data: msgspec.Raw
    format: Annotated[int, msgspec.Meta(ge=1)] = 1
    """The game's. 0.1.0 did not write it."""
    lesson: Lesson | msgspec.UnsetType = msgspec.UNSET
    position: dict[str, str] | msgspec.UnsetType = msgspec.UNSET
    bid: bids.Bid | msgspec.UnsetType = msgspec.UNSET
    fork: bytes | msgspec.UnsetType = msgspec.UNSET


_OPENING = ("lesson", "position", "bid", "fork")


class Header(msgspec.Struct, frozen=True):
    """The keys of a pack that are not game data."""

    game: str
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=40)] = ""
    about: Annotated[str, msgspec.Meta(max_length=100)] = ""
    base: str = ""
    """The built-in scenario that it builds on. Without one, it lies over whichever is chosen."""
    format: int | None = None


class _Format(msgspec.Struct):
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


def read_pack(
    content: bytes, file: str, assumed_format: int = PACK_FORMAT, attached: Attached | None = None
) -> Pack:
    """Read a pack or a scenario file, and check it. `assumed_format` is for one with no `format` key."""
    root, repeats = read_leniently(content, file)
    if not isinstance(root.value, dict):
        raise root.error("A pack is a mapping of keys to values, and begins with a line such as “game: ww3”.")
    stated = typed(_part(root, {"format"}), _Format).format
    version = assumed_format if stated is None else stated
    if version > PACK_FORMAT:
        cause = f"This pack has format {version}, and this Whitecell reads up to {PACK_FORMAT}."
        raise node_at(root, ["format"]).error(cause)
    slips = list(islice(blanks(root), MOST_FAULTS + 1)) if version > _LAST_FORMAT_WITH_BLANKS else []
    game = _game_of(root)
    root, missing = with_attachments(game, root, attached or among({}))
    return checked_whole(root, partial(_pack, game), [*repeats, *slips, *missing])


def _part(root: Node, keys: Collection[str], inside: bool = True) -> Node:
    assert isinstance(root.value, dict)
    part = {key: node for key, node in root.value.items() if (key_of(key) in keys) == inside}
    return Node(part, root.file, root.line)


def _game_of(root: Node) -> Game[Any, Any]:
    """Without its game and its base, nothing else in a pack can be judged."""
    header, blamed = typed(_part(root, {"game", "base"}), Header), "game"
    try:
        game = find_game(header.game)
        blamed = "base"
        find_scenario(game, header.base)
    except ValueError as error:
        raise node_at(root, [blamed]).error(str(error)) from None
    return game


def _pack(game: Game[Any, Any], root: Node) -> Pack:
    header = typed(_part(root, Header.__struct_fields__), Header)
    base = find_scenario(game, header.base) if header.base else None
    body = _part(root, Header.__struct_fields__, inside=False)
    pack = Pack(game, " ".join((header.name or Path(root.file).stem[:40]).split()), header.about, base, body)
    build_ruleset(game, pack=pack)
    return pack


def read_pack_file(path: Path) -> Pack:
    return read_pack(read_file(path, MOST_BYTES), str(path), attached=beside(path))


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
    chosen = Node({name: Node(str(value), "", 0) for name, value in (options or {}).items()}, "", 0)
    if (own := _part(chosen, {bids.KEY}, inside=False)).value:
        layers.append(Node({"options": own}, "", 0))
    if options:
        layers.append(_part(chosen, {bids.KEY}))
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
    described = [getattr(each.type, "extra_json_schema", None) or {} for each in kind.fields]
    return [
        GameOption(each.encode_name, schema.get("description", each.name), getattr(options, each.name))
        for each, schema in zip(kind.fields, described, strict=True)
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
    data = typed(_part(root, {positions.KEY, bids.KEY}, inside=False), game.data_type)
    try:
        game.check_data(data)
    except DataError as error:
        raise node_at(pack or root, error.path).error(error.cause, *error.path) from None
    ruleset = Ruleset(game, scenario, data)
    if (node := node_at(root, [bids.KEY])) is not root:
        try:
            ruleset = replace(ruleset, bid=bids.read_bid(game, data, typed(node, str)))
        except ValueError as error:
            raise node.error(getattr(error, "cause", str(error)), bids.KEY) from None
    if (node := node_at(root, [positions.KEY])) is not root:
        ruleset = replace(ruleset, position=positions.checked_position(game, data, node))
    return ruleset
