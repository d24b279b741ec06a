"""Checks an exported game: every roll against the secret, and every entry against a replay."""

import zlib
from collections.abc import Callable
from importlib.metadata import version
from typing import NamedTuple

from msgspec import to_builtins

from whitecell.engine.dice import Key, Roll, commit, derive
from whitecell.engine.errors import OrderError
from whitecell.engine.exports import FullExport
from whitecell.engine.log import readable
from whitecell.engine.record import Outcome, decode_position
from whitecell.engine.umpire import Umpire


class TamperedError(ValueError):
    """Names the first thing in an export that does not check out."""


class Verified(NamedTuple):
    entries: int
    dice: int
    draws: int
    commitments: list[str]


def verify(full: FullExport, reached: Callable[[int], object] = lambda seq: None) -> Verified:
    """`reached` is given each entry's number once it has passed."""
    keys = full.export.keys
    for key in keys:
        if commit(key.secret) != key.commitment:
            raise TamperedError(f"The secret does not have the published hash {key.commitment}.")
    umpire, dice, draws = None, 0, 0
    targets: dict[int, bytes] = {}
    for entry, position in full.entries():
        in_force = _keys_at(keys, entry.seq)
        _check_rolls(entry, in_force[-1])
        try:
            umpire, replayed = _replay(full, umpire, entry, in_force, targets)
        except OrderError as error:
            raise _differs(full, f"Entry {entry.seq} cannot be played again: {error}") from None
        _compare(full, umpire, entry, replayed, position)
        # A position is kept only while a later entry will rewind to it.
        if entry.seq in full.last_rewinds:
            targets[entry.seq] = zlib.compress(umpire.record.position, 1)
        if entry.target and full.last_rewinds.get(entry.target) == entry.seq:
            del targets[entry.target]
        drawn = sum(roll.drawn is not None for roll in entry.rolls)
        dice, draws = dice + len(entry.rolls) - drawn, draws + drawn
        reached(entry.seq)
    return Verified(full.umpire.record.seq, dice, draws, [key.commitment for key in keys])


def _keys_at(keys: list[Key], seq: int) -> list[Key]:
    """As the match held them at an entry. The last one rolls, also where two begin at the same entry."""
    return keys[: max((count for count, key in enumerate(keys, 1) if key.first <= seq), default=1)]


def _check_rolls(entry: Outcome, key: Key) -> None:
    for index, roll in enumerate(entry.rolls):
        true = derive(key.secret, entry.seq, entry.cause, index, max(1, min(roll.sides, 2**32)))
        if true != roll.value:
            raise TamperedError(f"{_name(entry, index, roll)} is {roll.value}, but the secret gives {true}.")


def _replay(
    full: FullExport, umpire: Umpire | None, entry: Outcome, keys: list[Key], targets: dict[int, bytes]
) -> tuple[Umpire, Outcome]:
    key = keys[-1]
    if umpire is None:
        return Umpire.start(full.umpire.ruleset, key, entry.cause)
    # A restore changes the key with no entry of its own.
    umpire.record.keys = keys
    if entry.kind == "adjust":
        path, _, value = entry.text.rpartition("=")
        return umpire, umpire.adjust(path, f"={value}", entry.cause)
    if entry.kind == "end":
        return umpire, umpire.end(entry.winners, entry.text, entry.cause)
    if entry.kind == "rewind" and entry.target in targets:
        position = zlib.decompress(targets[entry.target])
        return umpire, umpire.rewind(entry.target, position, entry.text, entry.cause, key, entry.released)
    text = entry.text if entry.kind == "order" else entry.kind
    return umpire, umpire.order(umpire.seat(entry.seat or ""), text, entry.cause)


def _compare(full: FullExport, umpire: Umpire, entry: Outcome, replayed: Outcome, position: bytes) -> None:
    for index, (claimed, true) in enumerate(zip(entry.rolls, replayed.rolls, strict=False)):
        if (claimed.seat, claimed.purpose) != (true.seat, true.purpose):
            raise _differs(full, f"{_name(entry, index, claimed)} was made for {_use(true)}.")
        if claimed != true:
            found = f"is {_shown(claimed)}, but the secret gives {_shown(true)}"
            raise _differs(full, f"{_name(entry, index, claimed)} {found}.")
    if len(entry.rolls) != len(replayed.rolls):
        raise _differs(
            full, f"Entry {entry.seq} lists {len(entry.rolls)} rolls, and made {len(replayed.rolls)}."
        )
    if readable(entry.lines, None) != readable(replayed.lines, None):
        raise _differs(full, f"The account of entry {entry.seq} is not what its order and rolls give.")
    if position == umpire.record.position:
        return
    # As plain values, since a game's pieces may compare by identity.
    stored = decode_position(umpire.game, position)
    if to_builtins(stored, order="deterministic") != to_builtins(umpire.position, order="deterministic"):
        raise _differs(full, f"The position after entry {entry.seq} is not what its order and rolls give.")


def _name(entry: Outcome, index: int, roll: Roll) -> str:
    kind = "draw" if roll.drawn else "roll"
    return f"Entry {entry.seq}, {kind} {index + 1} ({_use(roll)})"


def _use(roll: Roll) -> str:
    return f"{roll.seat or 'no seat'}, {roll.purpose}"


def _shown(roll: Roll) -> str:
    return f"{roll.drawn or roll.value} of {roll.sides}"


def _differs(full: FullExport, finding: str) -> TamperedError:
    if full.export.made_by != version("whitecell"):
        finding += (
            f" It was exported by Whitecell {full.export.made_by}: a rule may have been corrected since."
        )
    return TamperedError(finding)
