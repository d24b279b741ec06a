"""The jobs that think and draw. Every job takes a ruleset and a position, and changes nothing."""

from random import Random
from typing import NamedTuple

from whitecell.engine.matches.record import SNAPSHOT_FORMAT, Record
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.forms import Answers, resume
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.engine.players.levels import Choice, Level, choose
from whitecell.engine.scenes.changes import with_changes
from whitecell.render.picture import Picture, paint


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
    planned = None if umpire.task(seat) else ruleset.game.default_answer(umpire.view(seat))
    return Choice(planned or umpire.advise(seat))


def any_move(ruleset: Ruleset, position: bytes, seat: str) -> str:
    return umpire_at(ruleset, position).suggest(seat, Random())


def hint(ruleset: Ruleset, position: bytes, seat: str, level: Level) -> Hint:
    umpire = umpire_at(ruleset, position)
    umpire.asked(seat)
    order = choose(umpire, seat, level).order
    if task := umpire.task(seat):
        return Hint(order, task.ask)
    return Hint(*ruleset.game.hint(umpire.view(seat), order))


def board(ruleset: Ruleset, position: bytes, seat: str | None, place: str | None = None) -> Picture:
    return paint(ruleset.game.scene(umpire_at(ruleset, position).view(seat), place))


def panel(ruleset: Ruleset, position: bytes, seat: str, answers: Answers | None) -> Picture | None:
    view = umpire_at(ruleset, position).view(seat)
    scene = ruleset.game.panel_scene(view, resume(ruleset.game.orders, view, answers) if answers else None)
    return paint(scene) if scene else None


def changes(ruleset: Ruleset, position: bytes, seat: str, earlier: bytes) -> Picture | None:
    """Of the map on which most has changed for the seat. If nothing has, the panel's usual picture."""
    game, views = ruleset.game, [umpire_at(ruleset, each).view(seat) for each in (earlier, position)]
    maps = game.maps(ruleset.data) or [None]
    scenes = [with_changes(game.scene(views[0], each), game.scene(views[1], each), seat) for each in maps]
    most = max(scenes, key=lambda scene: len(scene.ringed))
    return paint(most) if most.ringed else panel(ruleset, position, seat, None)
