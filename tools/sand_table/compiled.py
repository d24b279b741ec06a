"""Lets Numba compile the sand table's own code, with records in place of its dataclasses."""

import dataclasses
import inspect
import itertools
import re
import typing

import numba
import numpy as np
from numba.extending import intrinsic, overload, register_jitable

from whitecell.games.waw85.computer.sand_table import (
    choices,
    harm,
    headquarters,
    judgement,
    reckoning,
    situation,
    terms,
    ways,
)
from whitecell.games.waw85.fire import odds

INLINED = [
    "shelter_in",
    "can_fire",
    "chances",
    "harm_of",
    "by_arm",
    "stride",
    "moves_to",
    "in_time",
    "is_spotter",
    "is_watching",
    "gone",
    "going",
    "approach",
    "weighed",
    "merit",
    "_steps",
    "_enter",
    "_add_shots",
    "blow",
    "_add",
]
"""A table is passed by value, which costs more than these do."""
_SHAPE = (harm.MOST_DICE + 1, 7, harm.MOST_DICE + 1, 7, 2)
_HITS = np.array(
    [odds.net_hits(d, h or 1, n, s or 1, i, 3) for d, h, n, s, i in itertools.product(*map(range, _SHAPE))]
)
_HITS = _HITS.reshape(*_SHAPE, 4)


@overload(odds.net_hits)
def _net_hits(dice, hit, save_dice, save, ignored, most):
    def look_up(dice, hit, save_dice, save, ignored, most):
        at = dice, hit, save_dice, save, ignored
        return _HITS[at + (0,)], _HITS[at + (1,)], _HITS[at + (2,)], _HITS[at + (3,)]  # noqa: RUF005

    return look_up


@overload(float)
def _float(flag):
    return (lambda flag: 1.0 * flag) if flag == numba.boolean else None


@intrinsic
def borrowed(_, kind):
    """The array without its count of references, whose upkeep is slow. The array itself must outlive it."""

    def build(context, builder, _, arguments):
        array = context.make_array(kind)(context, builder, arguments[0])
        array.meminfo = array.meminfo.type(None)
        return array._getvalue()

    return kind(kind), build


def jitable(module):
    """A function that makes no list is spared the counting of references, which is slow."""
    for function in vars(module).values():
        if inspect.isfunction(function) and function.__module__ == module.__name__:
            counted = bool(re.search("list|Sequence", str(function.__annotations__)))
            counted |= not function.__annotations__
            inlined = function.__name__ in INLINED
            register_jitable(_nrt=counted, forceinline=inlined, fastmath=True, error_model="numpy")(function)


for _module in (harm, reckoning, ways, terms, choices, situation, judgement, headquarters):
    jitable(_module)


def _dtype(hint):
    if dataclasses.is_dataclass(hint):
        return np.dtype([(each.name, _dtype(each.type)) for each in dataclasses.fields(hint)], align=True)
    if parts := typing.get_args(hint):
        return np.dtype((parts[0], len(parts)))
    return np.dtype(hint)


def records(kind, instances):
    return np.array([dataclasses.astuple(each) for each in instances], _dtype(kind))
