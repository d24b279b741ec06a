"""What a worker can be asked to do. Each job takes a ruleset and a position, and changes nothing."""

from typing import NamedTuple

from whitecell.engine.forms import Draft, resume
from whitecell.engine.game import Picture
from whitecell.engine.opponents import Choice, Level, choose
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.record import SNAPSHOT_FORMAT, Record
from whitecell.engine.umpire import Umpire
from whitecell.render.animation import animate


class Hint(NamedTuple):
    order: str
    reason: str


def _umpire(ruleset: Ruleset, position: bytes) -> Umpire:
    """It has no dice secret, so no worker could foresee a roll."""
    return Umpire(ruleset, Record(SNAPSHOT_FORMAT, position, []))


def move(ruleset: Ruleset, position: bytes, seat: str, level: Level) -> Choice:
    return choose(_umpire(ruleset, position), seat, level)


def stand_in(ruleset: Ruleset, position: bytes, seat: str) -> Choice:
    umpire = _umpire(ruleset, position)
    return Choice(ruleset.game.default_answer(umpire.sight(seat)) or umpire.advise(seat))


def hint(ruleset: Ruleset, position: bytes, seat: str, level: Level) -> Hint:
    umpire = _umpire(ruleset, position)
    order = choose(umpire, seat, level).order
    return Hint(order, ruleset.game.reason(umpire.sight(seat), order))


def board(ruleset: Ruleset, position: bytes, seat: str | None, place: str | None = None) -> Picture:
    return ruleset.game.picture(_umpire(ruleset, position).sight(seat), place)


def panel(ruleset: Ruleset, position: bytes, seat: str, draft: Draft | None) -> Picture | None:
    sight = _umpire(ruleset, position).sight(seat)
    return ruleset.game.panel_picture(sight, resume(ruleset.game.orders, sight, draft) if draft else None)


def replay(ruleset: Ruleset, _: bytes, positions: list[bytes], most_bytes: int) -> bytes:
    return animate((board(ruleset, position, None).png for position in positions), most_bytes)
