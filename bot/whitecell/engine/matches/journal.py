"""Which of a journal's entries led to the present position."""

from collections.abc import Sequence

from whitecell.engine.matches.record import JournalEntry


class Sieve:
    """Is shown entries from the newest to the oldest, so that a long journal need not be held."""

    def __init__(self) -> None:
        self._horizon: int | None = None
        self.undos: list[JournalEntry] = []
        """Those whose orders it has yet to be shown."""

    def stands(self, entry: JournalEntry) -> bool:
        """False for what a rewind or an undo has taken back, and for an undo itself."""
        if self._horizon is not None and entry.seq > self._horizon:
            return False
        self._horizon = entry.target
        if entry.kind == "undo":
            self.undos.append(entry)
            return False
        undo = next((each for each in reversed(self.undos) if each.seat == entry.seat), None)
        if undo and entry.kind == "order":
            self.undos.remove(undo)
            return False
        return True


def standing(entries: Sequence[JournalEntry]) -> list[JournalEntry]:
    """Of a stretch of the journal, oldest first. An undo of something before it stays."""
    sieve = Sieve()
    kept = [entry for entry in reversed(entries) if sieve.stands(entry)]
    return sorted([*kept, *sieve.undos], key=lambda entry: entry.seq)
