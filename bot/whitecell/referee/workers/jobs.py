"""The jobs that think and draw. Every job takes a ruleset and a position, and changes nothing."""

from random import Random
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


def umpire_at(ruleset: Ruleset, position: bytes) -> Umpire:
    """It has no dice secret, so whatever is made of it cannot foresee a roll."""
    return Umpire(ruleset, Record(SNAPSHOT_FORMAT, position, []))


def waiting(ruleset: Ruleset, position: bytes) -> tuple[str, ...]:
    return umpire_at(ruleset, position).waiting()


def move(ruleset: Ruleset, position: bytes, seat: str, level: Level) -> Choice:
    return choose(umpire_at(ruleset, position), seat, level)


def stand_in(ruleset: Ruleset, position: bytes, seat: str) -> Choice:
    umpire = umpire_at(ruleset, position)
    return Choice(ruleset.game.default_answer(umpire.sight(seat)) or umpire.advise(seat))


def any_move(ruleset: Ruleset, position: bytes, seat: str) -> str:
    return umpire_at(ruleset, position).suggest(seat, Random())


def hint(ruleset: Ruleset, position: bytes, seat: str, level: Level) -> Hint:
    umpire = umpire_at(ruleset, position)
    umpire.asked(seat)
    order = choose(umpire, seat, level).order
    return Hint(order, ruleset.game.reason(umpire.sight(seat), order))


def board(ruleset: Ruleset, position: bytes, seat: str | None, place: str | None = None) -> Picture:
    return ruleset.game.picture(umpire_at(ruleset, position).sight(seat), place)


def turn(ruleset: Ruleset, position: bytes, seat: None, places: list[str]) -> Picture:
    return ruleset.game.turn_picture(umpire_at(ruleset, position).sight(seat), places)


def panel(ruleset: Ruleset, position: bytes, seat: str, draft: Draft | None) -> Picture | None:
    sight = umpire_at(ruleset, position).sight(seat)
    return ruleset.game.panel_picture(sight, resume(ruleset.game.orders, sight, draft) if draft else None)


def replay(ruleset: Ruleset, _: bytes, positions: list[bytes], most_bytes: int) -> bytes:
    return animate((board(ruleset, position, None).png for position in positions), most_bytes)
