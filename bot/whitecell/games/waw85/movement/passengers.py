"""W85-9.8: who may ride in what, and when and where a rider may get out."""

from whitecell.games.waw85.cards.impulse import absent, begin, finish, unready
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.movement.costs import SWIM, move_costs_of
from whitecell.games.waw85.movement.paths import Mover
from whitecell.games.waw85.state import Play, Sequel
from whitecell.kits.hexes.grid import Hex


def ride_fault(field: Field, rider: str, carrier: str) -> Fault | None:
    if field.kind(rider).vehicle and not field.kind(rider).has("towed"):
        return f"{rider} cannot be carried: only troops and towed units ride.", "W85-9.8.1"
    if not field.kind(carrier).has("transport") or carrier == rider:
        return f"{carrier} is no transport.", "W85-9.8.1"
    if aboard := field.rider(carrier):
        return f"{carrier} carries {aboard} already.", "W85-9.8.1"
    return None


def unloading_fault(field: Field, name: str) -> Fault | None:
    unit = field.units[name]
    if not unit.carrier:
        return f"{name} is not riding in anything.", "W85-9.8.2"
    carrier = field.units[unit.carrier]
    if unit.done:
        return f"{name} is done: it has loaded in this impulse, or been stopped.", "W85-9.8.2"
    if fault := unready(field, name, riding=True) or absent(field, name):
        return fault
    if carrier.done and "unload" not in carrier.sequels:
        return f"{unit.carrier} is done. It unloads before its move, or right after half a move.", "W85-9.8.2"
    if carrier.mode not in (None, "landed"):
        return f"{unit.carrier} must land to unload.", "W85-9.8.5"
    return None


def exit_fault(field: Field, name: str, hex_: Hex) -> Fault | None:
    here = field.hex(name)
    if field.distance(here, hex_) > 1:
        return f"{name} can unload only into {here} or a hex next to it.", "W85-9.8.2"
    if hex_ == here:
        return (f"{here} is open water.", "W85-9.5") if field.ground(here).water else None
    if field.units[name].disrupted and (fault := Mover(field, name).shaken(here, hex_)):
        return fault
    cost = move_costs_of(field, name).cost(here, hex_)
    if cost == SWIM:
        return f"{name} cannot unload across a river.", "W85-9.5"
    return None if isinstance(cost, int) else cost


def dismount(play: Play, name: str, where: str) -> None:
    """The rider stands in its transport's hex. A transport that has not moved may still do so."""
    field, unit = Field(play), play.state.units[name]
    assert unit.carrier
    carrier = field.units[unit.carrier]
    sequel: Sequel = "lift off" if carrier.mode else "move"
    begin(play, [unit.carrier], joining=True)
    play.say(f"{name} unloads from {unit.carrier} {where}.", "W85-9.8.2")
    finish(field, unit.carrier, *(() if carrier.done else (sequel,)))
    finish(field, name)
    unit.carrier = None
