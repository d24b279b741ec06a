"""What players ask of one another: an undo that is not free, and a draw."""

from whitecell.referee import consent, going_back
from whitecell.referee.errors import RefusedError
from whitecell.referee.motions.motion import Case, Motion
from whitecell.referee.seats import require_open, require_running
from whitecell.store.records import Text


class Undo(Motion):
    noun = "undo"
    target: int

    async def wording(self, case: Case) -> Text:
        require_open(case.table)
        require_running(case.table)
        latest = case.change.snapshot.record.seq
        entries = await going_back.entries_after(case.desk, case.table.roster.match_id, latest, self.target)
        if not (entries and entries[0].seat):
            raise RefusedError("That order has been taken back already.")
        return [f"take back {case.change.seat_name(entries[0].seat)}'s last order, and all since"]

    async def needs(self, case: Case) -> consent.Needs:
        return consent.Needs(seats_or_moderator=frozenset(case.table.seats))

    async def goes_back_to(self, case: Case) -> int:
        return self.target

    async def consequence(self, case: Case) -> str:
        """Only what no other person would be asked about."""
        seats = case.table.seats_of(case.mover)
        if not consent.is_unopposed(case.change, seats, case.mover) or not await self._shows_or_rolls(case):
            return ""
        counts = not set(seats) <= set(case.table.roster.aided) and len(
            consent.opposing(case.change, seats)
        ) < len(case.table.seats)
        return "It has rolled, drawn or shown something, so a win would no longer count in /stats." * counts

    async def carry(self, case: Case) -> None:
        if await self._shows_or_rolls(case):
            consent.note_help(case.change, case.table.seats_of(case.mover), case.mover)
        await going_back.go_back(case.desk, case.change, self.target, "By consent, the game")

    async def _shows_or_rolls(self, case: Case) -> bool:
        latest = case.change.snapshot.record.seq
        entries = await going_back.entries_after(case.desk, case.table.roster.match_id, latest, self.target)
        return any(entry.rolls or entry.revealed for entry in entries)


class Draw(Motion):
    noun = "draw"

    async def wording(self, case: Case) -> Text:
        require_open(case.table)
        return ["end the game in a draw"]

    async def needs(self, case: Case) -> consent.Needs:
        return consent.Needs(players=frozenset(case.table.seats))

    async def carry(self, case: Case) -> None:
        await case.end([], "The players agree a draw.", ruled=False)
