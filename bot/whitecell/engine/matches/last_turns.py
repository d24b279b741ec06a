"""Where each seat's last turn ended, for a match that has no journal to look that up in."""

from random import Random

import msgspec
from msgspec.structs import replace

from whitecell.engine.matches.asking import Since
from whitecell.engine.matches.record import JournalEntry
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.rules.log import Loss


class _Mark(msgspec.Struct, array_like=True):
    position: bytes
    losses: list[Loss]


class LastTurns(msgspec.Struct):
    ended: dict[str, _Mark]
    mover: str = ""
    moved: _Mark | None = None
    """After the latest order of the turn that is under way."""

    @classmethod
    def at(cls, umpire: Umpire) -> "LastTurns":
        return cls({seat: _Mark(umpire.record.position, []) for seat in umpire.ruleset.seats})

    def note(self, entry: JournalEntry, position: bytes) -> None:
        own = entry.kind == "order" and not entry.aside
        if own and self.moved and self.mover != entry.seat:
            self.ended[self.mover], self.moved = self.moved, None
        for mark in (*self.ended.values(), *filter(None, [self.moved])):
            mark.losses += entry.losses
        if entry.seat and (own or (entry.kind == "undo" and entry.seat == self.mover)):
            self.mover, self.moved = entry.seat, _Mark(position, [])

    def since(self, seat: str, in_turn: bool) -> Since:
        """A turn that is over counts at once, before anybody else has moved."""
        mark = self.moved if self.moved and self.mover == seat and not in_turn else self.ended[seat]
        return Since(mark.position, mark.losses)

    def redealt(self, umpire: Umpire, seat: str | None, rng: Random) -> "LastTurns":
        """For `umpire`, itself a redeal. Old positions have secrets too."""

        def concealed(mark: _Mark) -> _Mark:
            earlier = Umpire(umpire.ruleset, replace(umpire.record, position=mark.position))
            return _Mark(earlier.redeal(seat, rng).record.position, list(mark.losses))

        fresh = LastTurns.at(umpire)
        if seat:
            fresh.ended[seat] = concealed(self.ended[seat])
            if self.moved and self.mover == seat:
                fresh.mover, fresh.moved = seat, concealed(self.moved)
        return fresh
