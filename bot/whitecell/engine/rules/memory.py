"""Keeps the results of searches of a whole map, which one tap or picture asks for several times."""

import hashlib
from collections.abc import Callable
from threading import Lock
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import msgspec
from cachetools import LRUCache, cached

from whitecell.engine.rules.play import SeatView

V = TypeVar("V", bound=SeatView[Any, Any])
P = ParamSpec("P")
T = TypeVar("T")


@cached(LRUCache(24), lambda key, data, work: (key, id(data)), Lock())
def _recall(key: object, data: object, work: Callable[[], object]) -> tuple[object, object]:
    """The game's data is kept with the result, so that its id cannot be reused."""
    return work(), data


def remembered(search: Callable[Concatenate[V, P], T]) -> Callable[Concatenate[V, P], T]:
    """`search` may read only the view's seat, data and state. Callers must not change its result."""

    def recall(view: V, /, *args: P.args, **named: P.kwargs) -> T:
        # A digest, as a position late in a long game is large.
        asked = hashlib.sha256(msgspec.msgpack.encode((view.state, args, named))).digest()
        found, _ = _recall((search, view.seat, asked), view.data, lambda: search(view, *args, **named))
        return cast("T", found)

    return recall
