"""What each kind of motion must say of itself."""

from dataclasses import dataclass
from typing import ClassVar

from msgspec import Struct

from whitecell.referee import consent, recording
from whitecell.referee.audit import log_act
from whitecell.referee.change import Change
from whitecell.referee.desk import Desk
from whitecell.referee.workers import rulings
from whitecell.store.records import Audit, Table, Text


@dataclass(frozen=True)
class Case:
    """A motion's circumstances."""

    desk: Desk
    change: Change
    mover: int
    why: str = ""

    @property
    def table(self) -> Table:
        return self.change.table

    def log(self, what: Text, reversible: bool = False) -> Audit:
        return log_act(self.change, self.mover, what, self.why, reversible)

    async def end(self, winners: list[str], reason: str, ruled: bool) -> None:
        change = self.change
        ended = await self.desk.consult(rulings.end, change.snapshot, winners, reason, change.cause)
        recording.record(change, ended, ruled=ruled)


class Motion(Struct, tag=True):
    noun: ClassVar[str]
    lasting: ClassVar[bool] = False
    """It stands while play goes on."""
    by_moderator: ClassVar[bool] = False

    async def wording(self, case: Case) -> Text:
        """Such as `end this game`. Raises `RefusedError` if it cannot be done now."""
        raise NotImplementedError

    async def needs(self, case: Case) -> consent.Needs:
        raise NotImplementedError

    async def carry(self, case: Case) -> None:
        raise NotImplementedError

    async def consequence(self, case: Case) -> str:
        """What those who agree should know."""
        return ""

    async def goes_back_to(self, case: Case) -> int | None:
        return None


class Ruling(Motion):
    """A moderator's act that could favour a side."""

    by_moderator = True
    helps: ClassVar[bool] = True
    """Against the computer alone, it keeps its maker's win from counting."""

    async def needs(self, case: Case) -> consent.Needs:
        if self.helps:
            consent.require_opponent(case.change, case.mover)
        return consent.for_ruling(case.change, case.mover)
