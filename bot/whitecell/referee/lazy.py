"""A match as the bot's own process holds it. The rules run in workers, so it is seldom decoded here."""

from functools import cached_property
from typing import NamedTuple

from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.play import Position, Result
from whitecell.engine.record import Record, decode_position, decode_result
from whitecell.engine.umpire import Umpire


class Gist(NamedTuple):
    """All that a table needs to know of its position."""

    waiting: tuple[str, ...]
    headline: str


class LazyUmpire(Umpire):
    def __init__(self, ruleset: Ruleset, record: Record, gist: Gist | None = None) -> None:
        self.ruleset, self.game, self.record = ruleset, ruleset.game, record
        self._gist = gist

    @cached_property
    def position(self) -> Position:  # type: ignore[override]
        return decode_position(self.game, self.record.position)

    @property
    def result(self) -> Result | None:
        return self.position.result if self._decoded else self._stored_result

    def waiting(self) -> tuple[str, ...]:
        return self._gist.waiting if self._gist and not self._decoded else super().waiting()

    def headline(self) -> str:
        return self._gist.headline if self._gist and not self._decoded else super().headline()

    @property
    def _decoded(self) -> bool:
        return "position" in vars(self)

    @cached_property
    def _stored_result(self) -> Result | None:
        return decode_result(self.game, self.record.position)
