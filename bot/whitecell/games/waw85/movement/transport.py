"""W85-9.8: loading and unloading."""

from dataclasses import replace
from typing import NamedTuple

from whitecell.engine.errors import OrderError, passes
from whitecell.engine.orders.order import Args
from whitecell.engine.rules.play import Step
from whitecell.games.waw85.assault import assaults
from whitecell.games.waw85.assault.assaults import Assault
from whitecell.games.waw85.assault.retreat import return_to
from whitecell.games.waw85.cards.impulse import absent, action, begin, finish, unready
from whitecell.games.waw85.concepts.control import take_control
from whitecell.games.waw85.concepts.counters import ENEMY
from whitecell.games.waw85.field import Fault, Field, refuse
from whitecell.games.waw85.movement.costs import POINT
from whitecell.games.waw85.movement.execution import Arrive, SetOut, travel
from whitecell.games.waw85.movement.passengers import dismount, exit_fault, ride_fault, unloading_fault
from whitecell.games.waw85.movement.paths import Mover, half_move, immobile
from whitecell.games.waw85.prompts import Onward
from whitecell.games.waw85.series_rules.mines import enter
from whitecell.games.waw85.slots import hex_slot, hexes_of, unit_slot
from whitecell.games.waw85.state import Play, Sequel
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import Reach

MEETING = "A transport may use half its move to meet a rider, who may use 1 MP."


def _loader_fault(field: Field, name: str) -> Fault | None:
    if fault := unready(field, name, "meet") or absent(field, name):
        return fault
    return (f"{name} is disrupted, and cannot load.", "W85-9.8.1") if field.units[name].disrupted else None


def _carrier_fault(field: Field, args: Args, name: str) -> Fault | None:
    if fault := ride_fault(field, args["unit"], name) or _loader_fault(field, name):
        return fault
    if field.units[name].mode not in (None, "landed"):
        return f"{name} must land to load.", "W85-9.8.5"
    return None


def _approach(field: Field, name: str, most: int) -> Reach[Hex]:
    unit = field.units[name]
    if (unit.done and "go on" not in unit.sequels) or immobile(field, name):
        return Reach({field.hex(name): 0}, {})
    return Mover(field, name).reach(most)


def meetings(field: Field, rider: str, carrier: str) -> dict[Hex, tuple[list[Hex], list[Hex]]]:
    """Where the two can meet, each with the rider's path and the transport's. The shortest walk is first."""
    together, unit = field.hex(rider) == field.hex(carrier), field.units[carrier]
    if field.kind(rider).has("towed") and (unit.done or not together):
        raise OrderError(f"{rider} is towed, and loads only where it and {carrier} both began.", "W85-9.8.1")
    if unit.mode and (field.units[rider].done or not together):
        raise OrderError(f"{rider} must begin the impulse in {carrier}'s hex.", "W85-9.8.5")
    if together:
        return {field.hex(rider): ([], [])}
    walk, drive = _approach(field, rider, POINT), _approach(field, carrier, half_move(field, carrier))
    common = [
        hex_
        for hex_ in walk.costs
        if hex_ in drive.costs and field.room(hex_, unit.side, (rider, carrier)) > 1
    ]
    if not common:
        raise OrderError(f"{rider} and {carrier} cannot meet. {MEETING}", "W85-9.8.1")
    common.sort(key=lambda hex_: (walk.costs[hex_], drive.costs[hex_]))
    return {hex_: (walk.path(hex_)[1:], drive.path(hex_)[1:]) for hex_ in common}


class Meeting(NamedTuple):
    rider: str
    carrier: str
    walk: list[Hex]
    drive: list[Hex]


def _meeting(field: Field, args: Args) -> Meeting:
    found = meetings(field, args["unit"], args["transport"])
    if (hex_ := args["hex"] or next(iter(found))) not in found:
        raise OrderError(f"They cannot meet in {hex_}. {MEETING}", "W85-9.8.1")
    return Meeting(args["unit"], args["transport"], *found[hex_])


def _other_meetings(field: Field, args: Args) -> list[Hex]:
    if not passes(meetings, field, args["unit"], args["transport"]):
        return []
    return list(meetings(field, args["unit"], args["transport"]))[1:]


def _can_load(field: Field, rider: str) -> bool:
    return any(
        not _carrier_fault(field, {"unit": rider}, other) and passes(meetings, field, rider, other)
        for other in field.members(field.units[rider].formation)
    )


def _load(play: Play, meeting: Meeting) -> None:
    field, (rider, carrier, walk, drive) = Field(play), meeting
    begin(play, [rider, carrier], joining=True)
    play.push(*(travel(field, [rider], walk) if walk else ()), Meet(rider, carrier, tuple(drive)))


class Meet(Onward, tag="Meet"):
    """W85-9.8.4: loading is declared once both are in the hex. Until then, one that has not moved is free."""

    rider: str
    carrier: str
    drive: tuple[Hex, ...] = ()

    def run(self, play: Play) -> None:
        field = Field(play)
        rider, carrier = field.units[self.rider], field.units[self.carrier]
        able = not any(_loader_fault(field, name) for name in (self.rider, self.carrier))
        if able and self.drive:
            rider.sequels = ("meet",) if rider.done else ()
            play.push(*travel(field, [self.carrier], self.drive), Meet(self.rider, self.carrier))
        elif able:
            sequel: Sequel = "lift off" if carrier.mode else "move"
            sequels = () if rider.done or carrier.done else (sequel,)
            play.push(Load(self.rider, self.carrier, sequels, exposed=rider.done))
        else:
            play.say(f"{self.rider} and {self.carrier} fail to meet.", "W85-9.8.1")


class Load(Step, tag="Board"):
    rider: str
    carrier: str
    sequels: tuple[Sequel, ...]
    exposed: bool
    """W85-9.8.4: a rider who has not moved must first face opportunity fire."""

    def run(self, play: Play) -> None:
        field, play.state.moving = Field(play), []
        rider, carrier = field.units[self.rider], field.units[self.carrier]
        if not rider.hex or rider.hex != carrier.hex or rider.disrupted or carrier.disrupted:
            play.say(f"{self.rider} fails to load.", "W85-9.8.4")
            finish(field, self.rider)
        elif not self.exposed:
            play.push(SetOut((self.rider,)), Load(self.rider, self.carrier, self.sequels, exposed=True))
        else:
            rider.carrier = self.carrier
            play.say(f"{self.rider} loads on {self.carrier} in {rider.hex}.", "W85-9.8.1")
            finish(field, self.rider)
            finish(field, self.carrier, *self.sequels)


def _unloading(field: Field, args: Args) -> tuple[str, Hex] | Assault:
    name, side = args["unit"], field.units[args["unit"]].side
    if args["hex"] and field.holders(args["hex"], ENEMY[side]):
        refuse(assaults.attacker_fault(field, args, name))
        return assaults.plan(field, {"units": [name], "path": [args["hex"]]})
    hex_ = args["hex"] or field.hex(name)
    refuse(exit_fault(field, name, hex_))
    if field.room(hex_, side) < 1:
        raise OrderError(f"{hex_} has no room for {name}.", "W85-9.2")
    return name, hex_


def exits(field: Field, args: Args) -> list[Hex]:
    near = field.atlas.grid.within(field.hex(args["unit"]), 1)
    return [hex_ for hex_ in near if passes(_unloading, field, {**args, "hex": hex_})]


def _unload(play: Play, unloading: tuple[str, Hex] | Assault) -> None:
    if isinstance(unloading, Assault):
        assaults.launch(play, unloading)
        return
    name, hex_ = unloading
    start = Field(play).hex(name)
    dismount(play, name, f"in {hex_}")
    if hex_ == start:
        take_control(play, name)
    elif not enter(play, name, hex_):
        return_to(play, name, start, "W85-16.2")
        return
    play.push(SetOut((name,)), Arrive({name: ()}))


ORDERS = (
    action(
        _meeting,
        _load,
        verb="load",
        label="Load",
        help=f"From one hex, the transport may then use half its move. {MEETING}",
        rule="W85-9.8.1",
        slots=(
            unit_slot(
                "unit", "Load which unit?", lambda field, args, name: _loader_fault(field, name), _can_load
            ),
            unit_slot("transport", "On which transport?", _carrier_fault, word="on", obvious=True),
            hex_slot(
                "hex",
                "Meet in another hex",
                word="at",
                extra=True,
                options=hexes_of(_other_meetings),
            ),
        ),
    ),
    action(
        _unloading,
        _unload,
        lambda field, plan: assaults.describe(field, plan) if isinstance(plan, Assault) else None,
        verb="unload",
        label="Unload",
        help="Into the transport's hex or the next. The transport may use half its move before or after.",
        rule="W85-9.8.2",
        slots=(
            unit_slot("unit", "Unload which unit?", lambda field, args, name: unloading_fault(field, name)),
            replace(
                hex_slot("hex", "Into which hex?", hexes_of(exits), optional=True), without="Unload here"
            ),
        ),
    ),
)
