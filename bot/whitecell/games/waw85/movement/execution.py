"""Carrying out a move hex by hex, so that mines and opportunity fire can stop it."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.rules.play import Step
from whitecell.games.waw85.assault.retreat import return_to
from whitecell.games.waw85.cards.impulse import finish
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire import opportunity
from whitecell.games.waw85.fire.direct import SHOTS, shot_of
from whitecell.games.waw85.fire.shots import Stance, arm_fault, posture_fault
from whitecell.games.waw85.fire.weapons import arms_of
from whitecell.games.waw85.movement.costs import OFF_MAP, POINT
from whitecell.games.waw85.movement.paths import Mover, Route, allowance, half_move
from whitecell.games.waw85.prompts import NextInLine, Onward, break_off
from whitecell.games.waw85.series_rules.mines import enter
from whitecell.games.waw85.state import Play, Sequel, Trace
from whitecell.kits.hexes.grid import Hex

MOST_HEXES_NAMED = 8
AFTER_A_MOVE: tuple[Sequel, ...] = ("go on", *SHOTS, "unload", "meet")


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
            for unit in map(field.units.__getitem__, movers):
                unit.sequels = ("move",) if "move" in unit.sequels else ("go on",)
            play.push(NextHex(self.path))


class NextHex(Onward, tag="NextHex"):
    path: tuple[Hex, ...]

    def run(self, play: Play) -> None:
        field, state, there = Field(play), play.state, self.path[0]
        if not (movers := tuple(state.moving)):
            return
        side, here = field.units[movers[0]].side, field.units[movers[0]].hex
        # The way is priced again, since mines may have been found on it or a fire begun.
        costs = {}
        for mover in (Mover(field, name, movers) for name in movers):
            cost = mover.step(here or OFF_MAP, there)
            if not isinstance(cost, int) or cost > mover.budget:
                break_off(play, f"{mover.name} can go no farther than {here}.", "W85-9.0")
                return
            costs[mover.name] = cost
        if here:
            state.trace(Trace("move", side, (here, there)))
        for name in movers:
            field.units[name].spent += costs[name]
            if not enter(play, name, there):
                return_to(play, name, here, "W85-16.2")
        if self.path[1:]:
            play.push(NextHex(self.path[1:]))
        opportunity.offer(play)


class Arrive(Step, tag="Arrive"):
    """The units are done. Those that were not stopped keep the sequels that their move leaves open."""

    sequels: dict[str, tuple[Sequel, ...]]

    def run(self, play: Play) -> None:
        field, state = Field(play), play.state
        for name, sequels in self.sequels.items():
            if name not in state.moving and field.units[name].hex:
                play.say(f"{name} stops in {field.hex(name)}.", "W85-10.11")
            finish(
                field, name, *(each for each in sequels if name in state.moving and _open(field, name, each))
            )
        if set(self.sequels) - set(state.moving):
            play.drop(lambda step: isinstance(step, NextInLine))
        state.moving = []


def _open(field: Field, name: str, sequel: Sequel) -> bool:
    """The rest of the move (W85-9.0), a shot (W85-11.0), or loading or unloading (W85-9.8)."""
    unit, kind = field.units[name], field.kind(name)
    if sequel in ("go on", "move"):
        return unit.spent < allowance(field, name)
    if sequel in SHOTS:
        stance = Stance(name, field.hex(name), unit.spent)
        arms = [arm for arm in arms_of(field, name) if shot_of(arm) == sequel]
        return not posture_fault(field, stance) and any(not arm_fault(field, stance, arm) for arm in arms)
    if kind.has("transport"):
        short = not unit.mode and unit.spent <= half_move(field, name)
        return short and (sequel == "unload") == bool(field.rider(name))
    return sequel == "meet" and not kind.vehicle and unit.spent <= POINT


def travel(
    field: Field, stack: Sequence[str], path: Sequence[Hex], exposed: Sequence[str] = ()
) -> list[Step]:
    """The steps of a move that can be taken up again, save by the `exposed` of its route."""
    sequels = {}
    for name in stack:
        left: tuple[Sequel, ...] = ("move",) if "move" in field.units[name].sequels else AFTER_A_MOVE
        sequels[name] = left[1:] if name in exposed else left
    return [SetOut(tuple(stack), tuple(path)), Arrive(sequels)]


def travel_by(field: Field, stack: Sequence[str], way: Route) -> list[Step]:
    """W85-9.5: nothing follows a swim."""
    if way.swims:
        return [SetOut(tuple(stack), tuple(way.path)), Arrive(dict.fromkeys(stack, ()))]
    return travel(field, stack, way.path, way.exposed)
