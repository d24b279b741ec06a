"""A match as the bot's own process holds it. Its position stays encoded, as only workers run the rules."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from whitecell.engine.game import Game
from whitecell.engine.matches.record import Record, decode_result
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.rules.play import Result


@dataclass(frozen=True)
class Snapshot:
    table_id: int
    ruleset: Ruleset
    record: Record

    @property
    def game(self) -> Game[Any, Any]:
        return self.ruleset.game

    @cached_property
    def result(self) -> Result | None:
        return decode_result(self.game, self.record.position)
