"""Carrying out a move hex by hex, so that mines and opportunity fire can stop it."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.rules.play import Step
from whitecell.games.waw85.assault.retreat import return_to
from whitecell.games.waw85.cards.impulse import finish
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import opportunity
from whitecell.games.waw85.fire.damage import halt
from whitecell.games.waw85.series_rules.mines import enter
from whitecell.games.waw85.state import Play, Sequel, Trace
from whitecell.kits.hexes.grid import Hex

MOST_HEXES_NAMED = 8


def via(path: Sequence[Hex]) -> str:
    return f" by {' '.join(path[:-1])}" if 1 < len(path) <= MOST_HEXES_NAMED else ""


class SetOut(Step, tag="SetOut"):
    """The units get under way. With no path they stay put, and draw fire where they are."""

    units: tuple[str, ...]
    path: tuple[Hex, ...] = ()

    def run(self, play: Play) -> None:
        field = Field(play)
        play.state.moving = movers = [name for name in self.units if not field.units[name].eliminated]
        if not self.path:
            opportunity.offer(play)
        elif movers:
            start = field.units[movers[0]].hex
            verb = ("move" if start else "enter") + "s" * (len(movers) == 1)
            way = f"from {start} to" if start else "at" if len(self.path) == 1 else "and makes for"
            play.say(f"{names.listing(movers)} {verb} {way} {self.path[-1]}{via(self.path)}.", "W85-9.0")
            play.push(NextHex(self.path))


class NextHex(Step, tag="NextHex"):
    path: tuple[Hex, ...]

    def run(self, play: Play) -> None:
        field, state, there = Field(play), play.state, self.path[0]
        if not (movers := tuple(state.moving)):
            return
        side, here = field.units[movers[0]].side, field.units[movers[0]].hex
        crowded = not field.aloft(movers[0]) and field.room(there, side, movers) < len(movers)
        if crowded or there in state.fires:
            for name in movers:
                halt(play, name)
            return
        if here:
            state.trace(Trace("move", side, (here, there)))
        for name in movers:
            if not enter(play, name, there):
                return_to(play, name, here, "W85-16.2")
        if self.path[1:]:
            play.push(NextHex(self.path[1:]))
        opportunity.offer(play)


class Arrive(Step, tag="Arrive"):
    """The units are done. Those that were not stopped keep their sequels."""

    sequels: dict[str, tuple[Sequel, ...]]

    def run(self, play: Play) -> None:
        field, state = Field(play), play.state
        for name, sequels in self.sequels.items():
            if name not in state.moving and field.units[name].hex:
                play.say(f"{name} stops in {field.hex(name)}.", "W85-10.11")
            finish(field, name, *(sequels if name in state.moving else ()))
        state.moving = []
