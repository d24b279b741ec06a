"""Checks an exported game: every roll against the secret, and every entry against a replay.

Another version's rules may differ from today's, so there an entry that does not replay is only reported.
"""

import zlib
from collections.abc import Callable, Sequence
from importlib.metadata import version
from typing import NamedTuple

from msgspec import to_builtins

from whitecell.engine.exports import EXPORT_FORMAT, FullExport
from whitecell.engine.matches.record import SNAPSHOT_FORMAT, JournalEntry, Record, decode_position, format_of
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.rules.adjustments import Setting
from whitecell.engine.rules.dice import Key, Roll, commit, derive
from whitecell.engine.rules.log import readable
from whitecell.engine.rules.play import Position


class TamperedError(ValueError):
    """Names the first thing in an export that does not check out."""


class _OtherRulesError(Exception):
    pass


class Verified(NamedTuple):
    entries: int
    dice: int
    draws: int
    commitments: list[str]
    not_replayed: list[int]
    """Entries of another version's export that today's rules play otherwise."""


def verify(full: FullExport, reached: Callable[[int], object] = lambda seq: None) -> Verified:
    """`reached` is given each entry's number once it has passed."""
    keys = full.export.keys
    for key in keys:
        if commit(key.secret) != key.commitment:
            raise TamperedError(f"The secret does not have the published hash {key.commitment}.")
    umpire, dice, draws, not_replayed = None, 0, 0, []
    todays = _is_todays(full)
    targets: dict[int, bytes] = {}
    for entry, position in full.entries():
        in_force = _keys_at(keys, entry.seq)
        _check_rolls(entry, in_force[-1])
        try:
            umpire, replayed = _replay(full, umpire, entry, in_force, targets)
            (_compare if todays else _compare_older)(umpire, entry, replayed, position)
        except TamperedError:
            raise
        # Not only refusals: after an entry that was not replayed, the position is whatever the file says.
        except Exception as error:
            if todays:
                raise TamperedError(f"Entry {entry.seq} cannot be played again: {error}") from error
            not_replayed.append(entry.seq)
            umpire = Umpire(full.umpire.ruleset, Record(SNAPSHOT_FORMAT, position, in_force, entry.seq))
        # A position is kept only while a later entry will rewind to it.
        if entry.seq in full.last_rewinds:
            targets[entry.seq] = zlib.compress(umpire.record.position, 1)
        if entry.target and full.last_rewinds.get(entry.target) == entry.seq:
            del targets[entry.target]
        drawn = sum(roll.drawn is not None for roll in entry.rolls)
        dice, draws = dice + len(entry.rolls) - drawn, draws + drawn
        reached(entry.seq)
    return Verified(full.umpire.record.seq, dice, draws, [key.commitment for key in keys], not_replayed)


def _is_todays(full: FullExport) -> bool:
    """A match that began before an upgrade is exported with today's ruleset, but keeps its old positions."""
    export, game = full.export, full.umpire.game
    began = next((format_of(position) for _, position in full.entries()), game.format)
    made = export.made_by, export.whitecell_export, export.ruleset.get("format", 1), began
    return made == (version("whitecell"), EXPORT_FORMAT, game.format, game.format)


def _keys_at(keys: list[Key], seq: int) -> list[Key]:
    """As the match held them at an entry. The last one rolls, also where two begin at the same entry."""
    return keys[: max((count for count, key in enumerate(keys, 1) if key.first <= seq), default=1)]


def _check_rolls(entry: JournalEntry, key: Key) -> None:
    for index, roll in enumerate(entry.rolls):
        true = derive(key.secret, entry.seq, entry.cause, index, max(1, min(roll.sides, 2**32)))
        if true != roll.value:
            raise TamperedError(f"{_name(entry, index, roll)} is {roll.value}, but the secret gives {true}.")


def _replay(
    full: FullExport, umpire: Umpire | None, entry: JournalEntry, keys: list[Key], targets: dict[int, bytes]
) -> tuple[Umpire, JournalEntry]:
    key = keys[-1]
    if umpire is None:
        return Umpire.start(full.umpire.ruleset, key, entry.cause)
    # A restore changes the key with no entry of its own.
    umpire.record.keys = keys
    if entry.kind == "adjust":
        made = (line.rpartition("=") for line in entry.text.splitlines())
        return umpire, umpire.adjust_all(
            [Setting(path, f"={value}") for path, _, value in made], entry.cause
        )[0]
    if entry.kind == "end":
        return umpire, umpire.end(entry.winners, entry.text, entry.cause)
    if entry.kind == "rewind" and entry.target in targets:
        position = zlib.decompress(targets[entry.target])
        return umpire, umpire.rewind(entry.target, position, entry.text, entry.cause, key, entry.released)
    text = entry.text if entry.kind == "order" else entry.kind
    return umpire, umpire.order(umpire.seat(entry.seat or ""), text, entry.cause)


def _compare(umpire: Umpire, entry: JournalEntry, replayed: JournalEntry, position: bytes) -> None:
    for index, (claimed, true) in enumerate(zip(entry.rolls, replayed.rolls, strict=False)):
        if _use(claimed) != _use(true):
            raise TamperedError(f"{_name(entry, index, claimed)} was made for {_use(true)}.")
        _compare_roll(entry, index, true)
    if len(entry.rolls) != len(replayed.rolls):
        raise TamperedError(
            f"Entry {entry.seq} lists {len(entry.rolls)} rolls, and made {len(replayed.rolls)}."
        )
    if _account(entry) != _account(replayed):
        raise TamperedError(f"The account of entry {entry.seq} is not what its order and rolls give.")
    if not _reached(umpire, position, Position.__struct_fields__):
        raise TamperedError(f"The position after entry {entry.seq} is not what its order and rolls give.")


def _compare_older(umpire: Umpire, entry: JournalEntry, replayed: JournalEntry, position: bytes) -> None:
    """The stacks are left out, as one turn can be made of other steps."""
    if len(entry.rolls) != len(replayed.rolls) or not _reached(
        umpire, position, ("state", "standing", "result")
    ):
        raise _OtherRulesError
    same_account = _account(entry) == _account(replayed)
    same_uses = list(map(_use, entry.rolls)) == list(map(_use, replayed.rolls))
    # It is plainly the same event, so no change of rules explains another die or card.
    for index, true in enumerate(replayed.rolls if same_account or same_uses else ()):
        _compare_roll(entry, index, true)
    if not (same_account and same_uses):
        raise _OtherRulesError


def _compare_roll(entry: JournalEntry, index: int, true: Roll) -> None:
    claimed = entry.rolls[index]
    if (claimed.sides, claimed.value, claimed.drawn) != (true.sides, true.value, true.drawn):
        found = f"is {_shown(claimed)}, but the secret gives {_shown(true)}"
        raise TamperedError(f"{_name(entry, index, claimed)} {found}.")


def _account(entry: JournalEntry) -> list[tuple[str, str | None]]:
    return [(line.text, line.rule) for line in readable(entry.lines, None)]


def _reached(umpire: Umpire, position: bytes, parts: Sequence[str]) -> bool:
    if position == umpire.record.position:
        return True
    # As plain values, since a game's pieces may compare by identity.
    stored, replayed = (
        to_builtins(each, order="deterministic")
        for each in (decode_position(umpire.game, position), umpire.position)
    )
    return all(stored[part] == replayed[part] for part in parts)


def _name(entry: JournalEntry, index: int, roll: Roll) -> str:
    kind = "draw" if roll.drawn else "roll"
    return f"Entry {entry.seq}, {kind} {index + 1} ({_use(roll)})"


def _use(roll: Roll) -> str:
    return f"{roll.seat or 'no seat'}, {roll.purpose}"


def _shown(roll: Roll) -> str:
    return f"{roll.drawn or roll.value} of {roll.sides}"
