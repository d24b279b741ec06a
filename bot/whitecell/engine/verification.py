"""Checks an exported game: every roll against the secret, and every entry against a replay."""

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


def verify(full: FullExport) -> Verified:
    export = full.export
    for key in export.keys:
        if commit(key.secret) != key.commitment:
            raise TamperedError(f"The secret does not have the published hash {key.commitment}.")
    umpire = None
    for entry in export.journal:
        key = next((key for key in reversed(export.keys) if key.first <= entry.seq), export.keys[0])
        for index, roll in enumerate(entry.rolls):
            true = derive(key.secret, entry.seq, entry.cause, index, max(1, min(roll.sides, 2**32)))
            if true != roll.value:
                raise TamperedError(
                    f"{_name(entry, index, roll)} is {roll.value}, but the secret gives {true}."
                )
        try:
            umpire, replayed = _replay(full, umpire, entry, key)
        except OrderError as error:
            raise _differs(full, f"Entry {entry.seq} cannot be played again: {error}") from None
        _compare(full, umpire, entry, replayed)
    rolls = [roll for entry in export.journal for roll in entry.rolls]
    draws = sum(roll.drawn is not None for roll in rolls)
    return Verified(len(export.journal), len(rolls) - draws, draws, [key.commitment for key in export.keys])


def _replay(full: FullExport, umpire: Umpire | None, entry: Outcome, key: Key) -> tuple[Umpire, Outcome]:
    if umpire is None:
        return Umpire.start(full.umpire.ruleset, key, entry.cause)
    if entry.kind == "adjust":
        path, _, value = entry.text.rpartition("=")
        return umpire, umpire.adjust(path, value, entry.cause)
    if entry.kind == "end":
        return umpire, umpire.end(entry.winners, entry.text, entry.cause)
    if entry.kind == "rewind" and entry.target and 0 < entry.target < entry.seq:
        position = full.positions[entry.target - 1]
        return umpire, umpire.rewind(entry.target, position, entry.text, entry.cause, key)
    text = entry.text if entry.kind == "order" else entry.kind
    return umpire, umpire.order(umpire.seat(entry.seat or ""), text, entry.cause)


def _compare(full: FullExport, umpire: Umpire, entry: Outcome, replayed: Outcome) -> None:
    for index, (claimed, true) in enumerate(zip(entry.rolls, replayed.rolls, strict=False)):
        if claimed != true:
            found = f"is {_shown(claimed)}, but the secret gives {_shown(true)}"
            raise _differs(full, f"{_name(entry, index, claimed)} {found}.")
    if len(entry.rolls) != len(replayed.rolls):
        raise _differs(
            full, f"Entry {entry.seq} lists {len(entry.rolls)} rolls, and made {len(replayed.rolls)}."
        )
    if readable(entry.lines, None) != readable(replayed.lines, None):
        raise _differs(full, f"The account of entry {entry.seq} is not what its order and rolls give.")
    # As plain values, since a game's pieces may compare by identity.
    stored = decode_position(umpire.game, full.positions[entry.seq - 1])
    if to_builtins(stored, order="deterministic") != to_builtins(umpire.position, order="deterministic"):
        raise _differs(full, f"The position after entry {entry.seq} is not what its order and rolls give.")


def _name(entry: Outcome, index: int, roll: Roll) -> str:
    kind = "draw" if roll.drawn else "roll"
    return f"Entry {entry.seq}, {kind} {index + 1} ({roll.seat or 'no seat'}, {roll.purpose})"


def _shown(roll: Roll) -> str:
    return f"{roll.drawn or roll.value} of {roll.sides}"


def _differs(full: FullExport, finding: str) -> TamperedError:
    if full.export.made_by != version("whitecell"):
        finding += (
            f" It was exported by Whitecell {full.export.made_by}: a rule may have been corrected since."
        )
    return TamperedError(finding)
