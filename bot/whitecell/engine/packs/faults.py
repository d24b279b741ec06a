"""Every fault of a pack at once. What is at fault is mended or taken out, and the rest is checked again."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from whitecell.engine import names
from whitecell.engine.errors import FileError, raise_all
from whitecell.engine.packs.nodes import Node, key_of
from whitecell.engine.packs.schema import MOST_FAULTS, node_at

T = TypeVar("T")
Path = tuple[str | int, ...]

MOST_VALUES_READ = 100_000
"""In all the checks after the first, so that a large pack is still refused quickly."""
_MISSPELT = re.compile(r"“([^”]+)”\. (?:Did you mean “(.+)”\?$|Choose from (.+?)(?:, | or |\.$))")


def checked_whole(body: Node, check: Callable[[Node], T], found: Iterable[FileError]) -> T:
    """`found` are the faults that are known already."""
    faults = list(found)
    removed: list[Path] = []
    for fault in reversed(faults[:MOST_FAULTS]):
        body = _mended(body, fault, removed) or body
    for _ in range(1 + min(MOST_FAULTS, MOST_VALUES_READ // _size(body))):
        try:
            result = check(body)
        except FileError as error:
            latest, before = error.faults, body
        else:
            if not faults:
                return result
            break
        faults += [fault for fault in latest if not _follows(fault, removed)]
        # From the end, so that a list's numbers hold.
        for fault in reversed(latest):
            body = _mended(body, fault, removed) or body
        if body is before or len(faults) > MOST_FAULTS:
            break
    listed = sorted(
        {str(each): each for each in faults}.values(),
        key=lambda each: (each.file != body.file, each.line or 0),
    )
    more = [FileError(f"There may be more than these {MOST_FAULTS}.", body.file)] * (
        len(listed) > MOST_FAULTS
    )
    raise_all([*listed[:MOST_FAULTS], *more])
    raise AssertionError("A pack without a fault was refused")


def _size(node: Node) -> int:
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return 1 if isinstance(children, str | None) else 1 + sum(map(_size, children))


def _follows(fault: FileError, removed: Iterable[Path]) -> bool:
    """Whether it may come of something that was taken out: it lies above that, or names it."""
    path = _folded(fault.path)
    missing = re.search("There is no .*?“(.+?)”", fault.cause)
    return any(
        _folded(each)[: len(path)] == path
        or (missing and isinstance(each[-1], str) and key_of(each[-1]) == key_of(missing[1]))
        for each in removed
    )


def _folded(path: Path) -> Path:
    return tuple(key_of(part) if isinstance(part, str) else part for part in path)


def _mended(body: Node, fault: FileError, removed: list[Path]) -> Node | None:
    """With a right name for a wrong one, or else without the value. None if it is not here."""
    path: list[str | int] = []
    node = body
    for part in fault.path:
        if isinstance(node.value, dict) and (key := names.find(str(part), node.value)):
            path.append(key)
            node = node.value[key]
        elif isinstance(node.value, list) and isinstance(part, int) and part < len(node.value):
            path.append(part)
            node = node.value[part]
        else:
            break
    if not path:
        return None
    slip = _MISSPELT.search(fault.cause)
    wrong, right = (slip[1], slip[2] or slip[3]) if slip else ("", "")
    if (
        slip
        and slip[2]
        and path[-1] == wrong
        and node_at(body, [*path[:-1], right]) is node_at(body, path[:-1])
    ):
        return _with(_with(body, path, None), [*path[:-1], right], node)
    respelt = _respelt(node, wrong, right) if slip else node
    removed += [tuple(path)] * (respelt == node or not (slip and slip[2]))
    return _with(body, path, None if respelt == node else respelt)


def _respelt(node: Node, wrong: str, right: str) -> Node:
    if isinstance(node.value, str):
        return Node(re.sub(rf"\b{re.escape(wrong)}\b", lambda _: right, node.value), node.file, node.line)
    if isinstance(node.value, list):
        return Node([_respelt(each, wrong, right) for each in node.value], node.file, node.line)
    if isinstance(node.value, dict):
        return Node(
            {key: _respelt(each, wrong, right) for key, each in node.value.items()}, node.file, node.line
        )
    return node


def _with(node: Node, path: Sequence[str | int], new: Node | None) -> Node:
    """A copy in which the value at a path is another, or gone."""
    assert isinstance(node.value, dict | list)
    children = dict[str | int, Node](
        node.value.items() if isinstance(node.value, dict) else enumerate(node.value)
    )
    if child := _with(children[path[0]], path[1:], new) if path[1:] else new:
        children[path[0]] = child
    else:
        del children[path[0]]
    if isinstance(node.value, list):
        return Node(list(children.values()), node.file, node.line)
    return Node({str(key): child for key, child in children.items()}, node.file, node.line)
