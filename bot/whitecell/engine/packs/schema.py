"""Nodes to typed data. The schema is a msgspec struct, and each error has a file, a line and a cause."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from whitecell.engine import names
from whitecell.engine.errors import FileError, raise_all
from whitecell.engine.packs.nodes import MOST_NODES, Node, key_of

T = TypeVar("T")

MOST_ENTRIES, MOST_TEXT_CHARACTERS, MOST_KEY_CHARACTERS = 1000, 2000, 100
"""For a field whose schema gives no length of its own."""
MOST_FAULTS = 50
ANY_LENGTH = msgspec.Meta(max_length=MOST_NODES)
"""Lifts those, for a field that the game limits in `check_data`. A schema also binds stored rulesets."""

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"[+-]?[0-9]{1,12}(\.0+)?")
_DECIMAL = re.compile(r"[+-]?[0-9]{0,12}\.?[0-9]{1,20}")
_LISTS = (types.ListType, types.VarTupleType, types.SetType, types.FrozenSetType)

type_info: Callable[[Any], types.Type] = cache(types.type_info)


def typed(node: Node, kind: type[T]) -> T:
    try:
        return msgspec.convert(plain(node, type_info(kind), "the file"), kind)
    except msgspec.ValidationError as error:
        raise node.error(str(error)) from None


def node_at(node: Node, path: Sequence[str | int]) -> Node:
    """The node at a path, or the nearest one above it."""
    for part in path:
        if isinstance(node.value, dict) and (key := names.find(str(part), node.value)):
            node = node.value[key]
        elif isinstance(node.value, list) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
    return node


def plain(node: Node, kind: types.Type, what: str) -> Any:
    """The node as built-in values that fit the type. `what` names it in errors."""
    if isinstance(kind, types.Metadata):
        return plain(node, kind.type, what)
    if isinstance(kind, types.UnionType):
        return _either(node, kind, what)
    if node.value is None:
        cause = "is blank, and needs a value" if node.blank else "is null, and there is none to remove"
        raise node.error(f"{what} {cause}.")
    if isinstance(kind, types.StructType):
        return _struct(node, kind, what)
    if isinstance(kind, types.DictType):
        return _mapping(node, kind, what)
    if isinstance(kind, (*_LISTS, types.TupleType, types.NamedTupleType)):
        return _sequence(node, kind, what)
    if not isinstance(node.value, str):
        raise node.error(f"{what} must be a single value, not a list or a mapping.")
    return _scalar(node, node.value.strip(), kind, what)


class _Faults(list[FileError]):
    """Those of a mapping's or a list's values, so that one does not hide the next."""

    def plain(self, key: str | int, node: Node, kind: types.Type, what: str) -> Any:
        try:
            return plain(node, kind, what)
        except FileError as error:
            for fault in error.faults:
                fault.path = (key, *fault.path)
                self.append(fault)
            if len(self) > MOST_FAULTS:
                raise_all(self)
            return None


def _either(node: Node, kind: types.UnionType, what: str) -> Any:
    if node.value is None and kind.includes_none:
        return None
    choices = [each for each in kind.types if not isinstance(each, types.NoneType)]
    # Text fits anything, so it is tried last.
    *others, last = sorted(choices, key=lambda each: isinstance(each, types.StrType))
    for choice in others:
        try:
            return plain(node, choice, what)
        except ValueError:
            continue
    return plain(node, last, what)


def _struct(node: Node, kind: types.StructType, what: str) -> Any:
    fields = {key_of(field.encode_name): field for field in kind.fields}
    if kind.array_like:
        items = node.value if isinstance(node.value, list) else [node]
        if not sum(field.required for field in kind.fields) <= len(items) <= len(fields):
            raise node.error(f"{what} must be a list: [{', '.join(field.name for field in kind.fields)}].")
        return [plain(item, field.type, field.name) for item, field in zip(items, kind.fields, strict=False)]
    known = [field.encode_name for field in kind.fields]
    if not isinstance(node.value, dict):
        raise node.error(f"{what} must be a mapping, with keys such as {names.listing(known[:4], 'or')}.")
    values, faults = {}, _Faults()
    for name, child in node.value.items():
        if (field := fields.get(key_of(name))) is None:
            faults.append(child.error(names.unknown(f"key in {what} called", name, known), name))
        elif field.encode_name in values:
            faults.append(child.error(f"{names.quote(name)} is given twice.", name))
        else:
            values[field.encode_name] = faults.plain(name, child, field.type, field.encode_name)
        if len(faults) > MOST_FAULTS:
            break
    raise_all(faults)
    if lacking := [
        f"“{each.encode_name}”" for each in kind.fields if each.required and each.encode_name not in values
    ]:
        raise node.error(f"{what} lacks {names.listing(lacking)}.")
    return values


def _mapping(node: Node, kind: types.DictType, what: str) -> Any:
    if not isinstance(node.value, dict):
        raise node.error(f"{what} must be a mapping of names to values.")
    _check_length(node, len(node.value), kind, what, "entries", MOST_ENTRIES)
    values, faults = {}, _Faults()
    for name, child in node.value.items():
        if len(name) > MOST_KEY_CHARACTERS:
            raise child.error(
                f"The name {names.quote(name)} has over {MOST_KEY_CHARACTERS} characters.", name
            )
        before = len(faults)
        key = faults.plain(name, Node(name, child.file, child.line), kind.key_type, f"a key in {what}")
        if key is not None and key in values:
            faults.append(child.error(f"{names.quote(name)} is given twice.", name))
        values[key] = faults.plain(name, child, kind.value_type, names.quote(name))
        if len(faults) == before + 1:
            faults[-1] = _with_likely_name(faults[-1], name, node)
    raise_all(faults)
    return values


def _with_likely_name(error: FileError, name: str, mapping: Node) -> FileError:
    """An entry that is new and incomplete is most often an old one misspelt."""
    assert isinstance(mapping.value, dict)
    entry = mapping.value[name]
    if error.line == entry.line and error.cause.startswith(names.quote(name)):
        older = [other for other, node in mapping.value.items() if node.file != entry.file]
        if guess := names.closest(name, older, cutoff=0.7):
            return entry.error(f"{error.cause} Did you mean {names.quote(guess)}?", name)
    return error


def _sequence(node: Node, kind: Any, what: str) -> Any:
    if isinstance(node.value, dict):
        raise node.error(f"{what} must be a list.")
    items = node.value if isinstance(node.value, list) else [node]
    if isinstance(kind, _LISTS):
        _check_length(node, len(items), kind, what, "entries", MOST_ENTRIES)
        faults = _Faults()
        values = [faults.plain(index, item, kind.item_type, what) for index, item in enumerate(items)]
        raise_all(faults)
        return values
    kinds = kind.item_types if isinstance(kind, types.TupleType) else [field.type for field in kind.fields]
    least = len(kinds) if isinstance(kind, types.TupleType) else sum(field.required for field in kind.fields)
    if not least <= len(items) <= len(kinds):
        raise node.error(f"{what} must be a list of {len(kinds)} values, not {len(items)}.")
    return [plain(item, each, what) for item, each in zip(items, kinds, strict=False)]


def _scalar(node: Node, text: str, kind: types.Type, what: str) -> Any:
    if isinstance(kind, types.BoolType):
        if text.casefold() not in _TRUTH:
            raise node.error(f"{what} must be yes or no, not {names.quote(text)}.")
        return _TRUTH[text.casefold()]
    if isinstance(kind, types.IntType | types.FloatType):
        return _number(node, text.replace("−", "-"), kind, what)
    if isinstance(kind, types.LiteralType | types.EnumType):
        values = kind.values if isinstance(kind, types.LiteralType) else [each.value for each in kind.cls]
        by_key = {key_of(str(value)): value for value in values}
        if key_of(text) not in by_key:
            raise node.error(names.unknown(f"value for {what} called", text, map(str, values)))
        return by_key[key_of(text)]
    if isinstance(kind, types.StrType):
        _check_length(node, len(text), kind, what, "characters", MOST_TEXT_CHARACTERS)
        if kind.pattern and not re.search(kind.pattern, text):
            raise node.error(f"{what} cannot be {names.quote(text)}: it must match {kind.pattern}")
    return text


def _number(node: Node, text: str, kind: types.IntType | types.FloatType, what: str) -> float:
    whole = isinstance(kind, types.IntType)
    if not (_WHOLE if whole else _DECIMAL).fullmatch(text):
        raise node.error(f"{what} must be a {'whole ' * whole}number, not {names.quote(text)}.")
    number = int(text.partition(".")[0]) if whole else float(text)
    if kind.ge is not None and number < kind.ge:
        raise node.error(f"{what} must be at least {kind.ge}, not {number}.")
    if kind.le is not None and number > kind.le:
        raise node.error(f"{what} must be at most {kind.le}, not {number}.")
    return number


def _check_length(node: Node, length: int, kind: Any, what: str, unit: str, usual: int) -> None:
    if kind.min_length is not None and length < kind.min_length:
        raise node.error(f"{what} needs at least {kind.min_length} {unit}, and has {length}.")
    if length > (most := usual if kind.max_length is None else kind.max_length):
        raise node.error(f"{what} can have {most:,} {unit} at most, and has {length:,}.")
