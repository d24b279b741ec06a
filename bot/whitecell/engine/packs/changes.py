"""What a pack changes, in plain text. It compares typed data, so a value only spelt anew is no change."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

import msgspec

from whitecell.engine import names
from whitecell.engine.packs.nodes import key_of
from whitecell.engine.packs.rulesets import Pack, build_ruleset, shared_keys, stands_alone

MOST_VALUE_CHARACTERS = 160
_ABSENT = object()


class _Change(NamedTuple):
    text: str
    removes: bool = False


def changes(pack: Pack) -> list[str]:
    """Against the pack's base, or the full scenario if it has none. Removals come first."""
    ruleset = build_ruleset(pack.game, pack=pack)
    opening = [f"position.{path}: {value}" for path, value in ruleset.position.items()]
    opening += [f"bid: {ruleset.bid.side} {ruleset.bid.amount}"] if ruleset.bid else []
    return [*_data_changes(pack, build_ruleset(pack.game, pack.base).data, ruleset.data), *opening]


def _data_changes(pack: Pack, before: object, after: object) -> list[str]:
    fields = _parts(after) or {}
    if not stands_alone(pack):
        return differences(before, after, fields)
    assert isinstance(pack.body.value, dict)
    given, shared = set(map(key_of, pack.body.value)), shared_keys(pack.game)
    own = [_summary(key, value) for key, value in fields.items() if key_of(key) in given - shared]
    changed = differences(before, after, [key for key in fields if key_of(key) in given & shared])
    return [*changed, f"A whole scenario. {'; '.join(own)}"]


def differences(before: object, after: object, paths: Iterable[str]) -> list[str]:
    """Between two sets of a game's data, at and under paths such as `crisis.tension`.

    A `*` in a path stands for each key that both have there.
    """
    pairs = (pair for path in paths for pair in _pairs([], path.split("."), before, after))
    found = [change for pair in pairs for change in _compare(*pair)]
    return [change.text for change in sorted(found, key=lambda change: not change.removes)]


def _pairs(
    walked: list[str], rest: list[str], old: object, new: object
) -> Iterator[tuple[str, object, object]]:
    if not rest:
        yield ".".join(walked), old, new
        return
    before, after = _parts(old) or {}, _parts(new) or {}
    for key in [key for key in before if key in after] if rest[0] == "*" else rest[:1]:
        yield from _pairs([*walked, key], rest[1:], before.get(key, _ABSENT), after.get(key, _ABSENT))


@cache
def _fields(kind: type[msgspec.Struct]) -> list[tuple[str, str]]:
    return list(zip(kind.__struct_encode_fields__, kind.__struct_fields__, strict=True))


def _parts(value: object) -> Mapping[Any, object] | None:
    """By the keys that a pack gives them. None for a value that a pack can only replace whole."""
    if isinstance(value, msgspec.Struct) and not value.__struct_config__.array_like:
        return {key: getattr(value, name) for key, name in _fields(type(value))}
    return value if isinstance(value, dict) else None


def _compare(path: str, old: object, new: object) -> Iterator[_Change]:
    if old == new:
        return
    before, after = _parts(old), _parts(new)
    if before is not None and after is not None:
        for key in {**before, **after}:
            yield from _compare(f"{path}.{key}", before.get(key, _ABSENT), after.get(key, _ABSENT))
    elif new is _ABSENT or (_is_empty(new) and not _is_empty(old)):
        yield _Change(f"{path}: removed (was {_shown(old)})", removes=True)
    elif old is _ABSENT:
        yield _Change(f"{path}: added ({_shown(new)})")
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple):
        yield from _compare_lists(path, list(old), list(new))
    else:
        yield _Change(f"{path}: {_shown(new)} (was {_shown(old)})")


def _compare_lists(path: str, old: list[object], new: list[object]) -> Iterator[_Change]:
    """A long list is not shown whole, since its change could fall in the part that is cut off."""
    if max(len(_written(old)), len(_written(new))) <= MOST_VALUE_CHARACTERS:
        yield _Change(f"{path}: {_shown(new)} (was {_shown(old)})", removes=len(new) < len(old))
    elif len(old) == len(new):
        for number, pair in enumerate(zip(old, new, strict=True), 1):
            yield from _compare(f"{path}.{number}", *pair)
    else:
        before, after = Counter(map(_written, old)), Counter(map(_written, new))
        if lost := list((before - after).elements()):
            yield _Change(f"{path}: removed {_shown(lost)} from the list", removes=True)
        if gained := list((after - before).elements()):
            yield _Change(f"{path}: added {_shown(gained)} to the list")


def _is_empty(value: object) -> bool:
    return value is _ABSENT or value in (None, "", [], (), {})


def _summary(key: str, value: object) -> str:
    if isinstance(value, dict | list | tuple):
        return f"{key}: {names.counted(len(value), 'entry', 'entries')}"
    return f"{key}: {_shown(value)}"


def _shown(value: object) -> str:
    text = " ".join(_written(value).split())
    return text if len(text) <= MOST_VALUE_CHARACTERS else f"{text[:MOST_VALUE_CHARACTERS]}…"


def _written(value: object) -> str:
    """Much as a pack would have it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, bytes):
        return f"{len(value) // 1000} kB"
    if (parts := _parts(value)) is not None:
        # A struct's fields that are off or empty are those that a pack leaves out.
        told = {key: part for key, part in parts.items() if part or isinstance(value, dict)}
        return "{" + ", ".join(f"{key}: {_written(part)}" for key, part in told.items()) + "}"
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return "none" if _is_empty(value) else str(value)
