"""YAML as people save it, read into a tree that remembers its lines.

Scalars stay text until the schema says what they are, so `no` and `010` can be names.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from whitecell.engine import names
from whitecell.engine.errors import FileError, raise_all
from whitecell.engine.packs.files import decode_text

MOST_BYTES = 2 * 1024 * 1024
MOST_LEVELS = 30
MOST_NODES = 200_000
MOST_VALUE_CHARACTERS = 20_000
MOST_CHARACTERS = 500_000

_TOO_DEEP = f"Values are nested over {MOST_LEVELS} levels deep."
_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Text copied from a chat message brings its code fence. The line stays, so that numbers hold.
_FENCE = re.compile(r"^```\w*[ \t]*(?=\r?$)", re.MULTILINE)
_TYPED = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "\u00a0": " ", "\u200b": None})


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    file: str
    line: int
    blank: bool = False
    """Nothing was written here, not even `null`."""

    def error(self, cause: str, *path: str | int) -> FileError:
        error = FileError(cause, self.file, self.line)
        error.path = path
        return error


def read_nodes(content: bytes, file: str) -> Node:
    root, repeats = read_leniently(content, file)
    raise_all(repeats)
    return root


def read_leniently(content: bytes, file: str) -> tuple[Node, list[FileError]]:
    """With the keys that are given twice, of which the first stands."""
    text = _FENCE.sub("", decode_text(content, file, MOST_BYTES))
    if (straight := text.translate(_TYPED)) != text:
        with suppress(yaml.YAMLError):
            return _Builder(file).build(straight)
    try:
        # Smart quotes inside a quoted text are meant as they stand.
        return _Builder(file).build(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        if "nesting depth" in str(error.problem):
            raise FileError(_TOO_DEEP, file, line) from None
        tabbed = "\t" in "".join(text.splitlines()[line - 1 : line])
        cause = "YAML is indented with spaces, and this line has a tab" if tabbed else error.problem
        raise FileError(f"This is not valid YAML: {cause}.", file, line) from None
    except yaml.YAMLError:
        raise FileError("This is not a text file: it holds control characters.", file) from None


def blanks(node: Node, *path: str | int) -> Iterator[FileError]:
    """A blank is more often a slip than a wish to remove something."""
    if isinstance(node.value, dict):
        for name, child in node.value.items():
            if child.blank:
                advice = "Give it a value, write null to remove it, or delete the key to leave it as it is."
                yield child.error(f"{names.quote(name)} is blank. {advice}", *path, name)
            yield from blanks(child, *path, name)
    elif isinstance(node.value, list):
        for index, child in enumerate(node.value):
            if child.blank:
                yield child.error(
                    "An entry of this list is blank. Give it a value, or delete it.", *path, index
                )
            yield from blanks(child, *path, index)


@dataclass(slots=True)
class _Open:
    """A list or mapping that has begun and not ended."""

    node: Node
    anchor: str | None
    key: Node | None = None
    keys: dict[str, int] | None = None


def _check_limits(text: str, file: str) -> None:
    """A pass of its own that builds nothing, so that a huge file is refused quickly."""
    count = characters = deepest = 0
    above: list[tuple[str | None, int, int, int]] = []
    anchors: dict[str | None, tuple[int, int, int]] = {}
    for event in iter(_LOADER(text).get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            count, characters = count + 1, characters + len(event.value)
            anchors[event.anchor] = 1, len(event.value), 0
            if len(event.value) > MOST_VALUE_CHARACTERS:
                raise FileError(f"A value has over {MOST_VALUE_CHARACTERS:,} characters.", file, _line(event))
        elif kind in (yaml.MappingStartEvent, yaml.SequenceStartEvent):
            above.append((event.anchor, count, characters, deepest))
            count, deepest = count + 1, len(above)
        elif kind in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
            anchor, count_before, characters_before, deepest_before = above.pop()
            anchors[anchor] = count - count_before, characters - characters_before, deepest - len(above)
            deepest = max(deepest, deepest_before)
        elif kind is yaml.AliasEvent:
            size, length, levels = anchors.get(event.anchor, (1, 0, 0))
            count, characters, deepest = count + size, characters + length, max(deepest, len(above) + levels)
        if count > MOST_NODES:
            raise FileError(f"There are over {MOST_NODES:,} values, aliases included.", file, _line(event))
        if characters > MOST_CHARACTERS:
            cause = f"There are over {MOST_CHARACTERS:,} characters of text, aliases included."
            raise FileError(cause, file, _line(event))
        if deepest > MOST_LEVELS:
            raise FileError(_TOO_DEEP, file, _line(event))


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 0


class _Builder:
    def __init__(self, file: str) -> None:
        self.file = file
        self.anchors: dict[str, Node] = {}
        self.open: list[_Open] = []
        self.root: Node | None = None
        self.repeats: list[FileError] = []

    def build(self, text: str) -> tuple[Node, list[FileError]]:
        _check_limits(text, self.file)
        for event in yaml.parse(text, _LOADER):
            line = _line(event)
            if isinstance(event, yaml.ScalarEvent):
                empty = not event.style and event.value.casefold() in ("", "~", "null")
                node = Node(None if empty else event.value, self.file, line, empty and not event.value)
                self._add(node, event.anchor)
            elif isinstance(event, yaml.CollectionStartEvent):
                mapping = isinstance(event, yaml.MappingStartEvent)
                node = Node({} if mapping else [], self.file, line)
                self.open.append(_Open(node, event.anchor, keys={} if mapping else None))
            elif isinstance(event, yaml.CollectionEndEvent):
                ended = self.open.pop()
                self._add(ended.node, ended.anchor)
            elif isinstance(event, yaml.AliasEvent):
                if (known := self.anchors.get(event.anchor or "")) is None:
                    raise FileError(
                        names.unknown("anchor", event.anchor or "", self.anchors), self.file, line
                    )
                self._add(Node(known.value, self.file, line, known.blank), None)
        if self.root is None or self.root.value is None:
            raise FileError("The file is empty.", self.file)
        return self.root, self.repeats

    def _add(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self.anchors[anchor] = node
        if not self.open:
            if self.root and self.root.value is not None and node.value is not None:
                raise node.error("A second document begins here. Keep one to a file.")
            self.root = node if node.value is not None else self.root
            return
        parent = self.open[-1]
        if isinstance(parent.node.value, list):
            parent.node.value.append(node)
        elif parent.key is None:
            parent.key = node
        else:
            self.repeats += _set(parent, parent.key, node)
            parent.key = None


def _set(parent: _Open, key: Node, node: Node) -> list[FileError]:
    mapping, keys = parent.node.value, parent.keys
    assert isinstance(mapping, dict) and keys is not None
    if not isinstance(key.value, str):
        raise key.error("A key must be a name. Put it in quotes if it is one.")
    if key.value == "<<":
        for merged in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(merged.value, dict):
                raise key.error("<< needs a mapping to merge.")
            mapping.update({name: value for name, value in merged.value.items() if name not in mapping})
        return []
    name = key.value.strip()
    if (first := keys.get(name.casefold())) is not None:
        return [key.error(f"{names.quote(name)} is given twice: here and on line {first}.")]
    keys[name.casefold()] = key.line
    mapping[name] = Node(node.value, node.file, key.line, node.blank)
    return []


def key_of(name: str) -> str:
    """Keys that differ only in case, spacing or apostrophes are one key."""
    return names.fold(name) or name


def overlay(under: Node, over: Node) -> Node:
    """Mappings merge key by key; anything else is replaced. A null takes a key away."""
    if not (isinstance(under.value, dict) and isinstance(over.value, dict)):
        return over
    merged = dict(under.value)
    spelling = {key_of(name): name for name in merged}
    given: dict[str, Node] = {}
    for name, node in over.value.items():
        if first := given.get(key_of(name)):
            raise node.error(f"{names.quote(name)} is given twice: here and on line {first.line}.")
        given[key_of(name)] = node
        known = spelling.get(key_of(name))
        if known is None:
            merged[name] = node
        elif node.value is None:
            del merged[known]
        else:
            merged[known] = overlay(merged[known], node)
    return Node(merged, over.file, over.line)
