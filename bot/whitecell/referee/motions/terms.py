"""A moderator's changes to how a game is played: its pace, the computer, and a move made for somebody."""

import math

from whitecell.engine.players.levels import Level
from whitecell.referee import consent
from whitecell.referee.errors import RefusedError
from whitecell.referee.motions.motion import Case, Ruling
from whitecell.referee.pace import pace_label
from whitecell.referee.seats import require_open
from whitecell.store.records import Pace, Text


class Skip(Ruling):
    noun = "skip"
    helps = False
    seat: str

    async def wording(self, case: Case) -> Text:
        if case.table.status != "playing":
            raise RefusedError("Only a game that is running has a move to skip.")
        if self.seat not in case.table.waits:
            raise RefusedError(f"The game is not waiting for {case.change.seat_name(self.seat)}.")
        return [f"have the bot answer for {case.change.seat_name(self.seat)}"]

    async def carry(self, case: Case) -> None:
        case.log([f"had the bot answer for {case.change.seat_name(self.seat)}"])
        case.table.waits[self.seat].stand_in = True
        case.change.wind_clocks()


class SetPace(Ruling):
    noun = "change of pace"
    helps = False
    pace: Pace
    minutes: int | None
    reserve: int = 0

    async def wording(self, case: Case) -> Text:
        require_open(case.table)
        return [self._terms]

    async def needs(self, case: Case) -> consent.Needs:
        table = case.table
        shorter = (self.minutes or math.inf) < (table.deadline_minutes or math.inf)
        shorter |= bool(self.minutes) and (self.reserve < table.reserve_minutes or table.per_question)
        # A live game's deadline does not wait for quiet hours.
        stricter = shorter or (self.minutes and (table.pace, self.pace) == ("post", "live"))
        # It starts the clocks afresh, which nobody does for their own.
        own = (
            self.minutes
            and table.deadline_minutes
            and set(table.seats_of(case.mover)) & {*table.waits, *table.turn.spent}
        )
        return await super().needs(case) if stricter or own else consent.Needs()

    async def carry(self, case: Case) -> None:
        table = case.table
        table.pace, table.deadline_minutes = self.pace, self.minutes
        table.reserve_minutes, table.per_question = self.reserve * bool(self.minutes), False
        case.log([self._terms])
        if not self.minutes:
            table.missed = {}
        table.turn.spent, table.turn.late = {}, []
        for wait in table.waits.values():
            wait.restart(table.paused_at or case.change.uptime)
        case.change.wind_clocks()

    @property
    def _terms(self) -> str:
        return f"set the pace: {pace_label(self.pace, self.minutes, self.reserve).lower()}"


class SetComputer(Ruling):
    noun = "change to the computer"
    helps = False
    level: Level
    hints: bool

    async def wording(self, case: Case) -> Text:
        require_open(case.table)
        return [f"set the computer to {self.level}, with{'out' * (not self.hints)} hints"]

    async def carry(self, case: Case) -> None:
        case.log(await self.wording(case))
        case.table.level, case.table.hints = self.level, self.hints
