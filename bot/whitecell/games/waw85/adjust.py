"""What a moderator can set: units, HQs, markers, strikes, objectives, the weather and the turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any, get_args

from msgspec import structs

from whitecell.engine.errors import OrderError
from whitecell.engine.rules.adjustables import (
    Adjustable,
    Adjustables,
    Aliases,
    Branch,
    attribute,
    yes_no,
)
from whitecell.games.waw85 import victory
from whitecell.games.waw85.concepts.control import take_control
from whitecell.games.waw85.concepts.counters import SEATS, SIDES, Side
from whitecell.games.waw85.concepts.tables import Munition
from whitecell.games.waw85.data import Ammo, Mines, Mode
from whitecell.games.waw85.deployment import SetUp, stand_fault
from whitecell.games.waw85.field import Field, refuse
from whitecell.games.waw85.fire import rubble
from whitecell.games.waw85.fire.damage import eliminate
from whitecell.games.waw85.movement.helicopters import mode_fault
from whitecell.games.waw85.movement.passengers import ride_fault
from whitecell.games.waw85.prompts import Interruption
from whitecell.games.waw85.series_rules.mines import hiding_fault
from whitecell.games.waw85.slots import landmarks
from whitecell.games.waw85.state import Hq, HqStatus, Play
from whitecell.games.waw85.turn import restarts
from whitecell.kits.hexes.grid import Hex, Hexside

NONE = "none"


def adjustables(play: Play) -> Adjustables:
    state, data = play.state, play.data
    last = (data.scoring == "length" and victory.lengths(Field(play))[0]) or data.length
    aliases = cache(partial(_hex_aliases, play))
    tree: Adjustables = {
        "turn": replace(attribute(state, "turn", range(1, last + 1)), for_names="active"),
        "weather": attribute(state, "weather", range(len(data.tables.weather))),
        "squall": attribute(state, "squall"),
        "mud": attribute(state, "mud"),
        "units": {name: partial(_unit_adjustables, play, name, aliases) for name in state.units},
        "hqs": {
            name: partial(_hq_adjustables, play, name, force.hq)
            for name, force in state.formations.items()
            if force.hq
        },
        "leaders": {name: {"wounded": attribute(each, "wounded")} for name, each in state.leaders.items()},
        "weapons": {
            name: {"ammo": attribute(each, "ammo", get_args(Ammo))} for name, each in state.weapons.items()
        },
        "bridges": lambda: {"-".join(side): _bridge(play, side) for side in sorted(data.atlas.rivers)},
        "markers": lambda: Branch(
            {hex_: partial(_marker_adjustables, play, hex_) for hex_ in data.atlas.grid}, aliases()
        ),
        "objectives": {
            name: Adjustable(each.holder or NONE, (*SIDES, NONE), partial(_set_holder, play, name))
            for name, each in state.objectives.items()
        },
        "strikes": {
            side: {
                kind: Adjustable(each.count, range(31), partial(_set_strikes, play, side, kind))
                for kind, each in stock.items()
            }
            for side, stock in state.strikes.items()
        },
        "air_losses": {side: _count(state.air_losses, side) for side in SIDES},
        "handicap": {side: _count(state.handicap, side) for side in SIDES},
        **restarts.adjustables(play),
    }
    return Branch({key: branch for key, branch in tree.items() if branch}, {"turn": ("round",)})


def _count(counts: dict[Side, int], side: Side) -> Adjustable:
    return Adjustable(counts.get(side, 0), range(10_000), partial(counts.__setitem__, side))


def _bridge(play: Play, side: Hexside) -> Adjustable:
    lists = {"laid": play.state.laid_bridges, "fallen": play.state.fallen_bridges}

    def mark(value: str) -> None:
        for name, sides in lists.items():
            sides[:] = [each for each in sides if each != side] + [side] * (name == value)

    return Adjustable(next((name for name in lists if side in lists[name]), NONE), [*lists, NONE], mark)


def _hex_aliases(play: Play) -> Aliases:
    """As in orders: a hex's village, or a unit in it."""
    aliases: dict[Hex, list[str]] = {}
    for name, hex_ in landmarks(play).items():
        aliases.setdefault(hex_, []).append(name)
    return aliases


def _check_quiet(play: Play) -> None:
    if isinstance(play.stack[-1], Interruption):
        raise OrderError("An action is waiting for an answer. Make this change once it is over.")


def _unit_adjustables(play: Play, name: str, aliases: Callable[[], Aliases]) -> Adjustables:
    field, unit = Field(play), play.state.units[name]

    def set_hex(hex_: Hex) -> None:
        _check_quiet(play)
        refuse(stand_fault(field, name, hex_))
        unit.carrier, unit.eliminated, unit.bridge, unit.sequels = None, False, None, ()
        field.relocate(name, hex_)
        take_control(play, name)

    def set_eliminated(gone: bool) -> None:
        _check_quiet(play)
        if gone and not unit.eliminated:
            eliminate(play, name)
        unit.eliminated = gone

    def set_mode(mode: Mode) -> None:
        _check_quiet(play)
        refuse(mode_fault(field, name, mode))
        unit.mode = mode

    def set_done(done: bool) -> None:
        unit.done, unit.sequels, unit.mode_chosen, unit.spent = done, (), done, 0

    def set_carrier(carrier: str) -> None:
        _check_quiet(play)
        refuse(ride_fault(field, name, carrier))
        unit.carrier, unit.hex = carrier, field.units[carrier].hex

    def vacate() -> None:
        field.relocate(name, None)

    carriers = [each for each in field.members(unit.formation) if field.kind(each).has("transport")]
    found = {
        "hex": Adjustable(
            unit.hex or NONE, list(field.atlas.grid), set_hex, aliases=aliases(), vacate=vacate
        ),
        **({"on": Adjustable(unit.carrier or NONE, carriers, set_carrier)} if carriers else {}),
        "eliminated": yes_no(unit.eliminated, set_eliminated),
        "disrupted": attribute(unit, "disrupted"),
        "done": yes_no(unit.done, set_done),
        "out_of_command": attribute(unit, "out_of_command"),
        "ammo": attribute(unit, "ammo", get_args(Ammo)),
    }
    if field.kind(name).steps > 1:
        found["reduced"] = attribute(unit, "reduced")
    if unit.mode:
        found["mode"] = Adjustable(unit.mode, get_args(Mode), set_mode)
    return found


def _hq_adjustables(play: Play, formation: str, hq: Hq) -> Adjustables:
    def set_status(status: HqStatus) -> None:
        hq.status, hq.unit = status, hq.unit if status == "ready" else None

    def set_unit(unit: str) -> None:
        hq.status, hq.unit = (hq.status, None) if unit == NONE else ("ready", unit)

    field = Field(play)
    side = field.side_of(formation)
    hosts = [name for name, unit in field.units.items() if unit.side == side and not unit.eliminated]
    return {
        "status": Adjustable(hq.status, get_args(HqStatus), set_status),
        "unit": Adjustable(hq.unit or NONE, [*hosts, NONE], set_unit),
        "reduced": attribute(hq, "reduced"),
        "jam": attribute(hq, "jam", range(3)),
    }


def _put(markers: list[Hex], hex_: Hex, there: bool) -> None:
    markers[:] = [each for each in markers if each != hex_] + [hex_] * there


def _write(markers: dict[Hex, Any], hex_: Hex, value: object) -> None:
    markers.pop(hex_, None)
    if value not in (0, NONE):
        markers[hex_] = value


def _marker_adjustables(play: Play, hex_: Hex) -> Adjustables:
    state = play.state

    def set_fire(burns: bool) -> None:
        _check_quiet(play)
        if burns and hex_ not in state.fires:
            rubble.ignite(play, hex_, "W85-10.9")
        _put(state.fires, hex_, burns)

    def set_position(there: bool) -> None:
        if isinstance(play.stack[-1], SetUp):
            raise OrderError("Improved positions can be changed once the set-up is over.")
        _put(state.positions, hex_, there)

    def set_ground(ground: str) -> None:
        _put(state.burnt_rubble, hex_, False)
        _write(state.ground, hex_, ground)

    def set_mines(marker: str) -> None:
        state.more_mines.pop(hex_, None)
        _write(state.mines, hex_, marker)

    def set_hidden(side: Side, there: bool) -> None:
        refuse(hiding_fault(Field(play), hex_) if there else None)
        _put(state.secrets[side].mines, hex_, there)
        state.hidden_mines[side] = len(state.secrets[side].mines)

    return {
        "smoke": Adjustable(state.smoke.get(hex_, 0), range(3), partial(_write, state.smoke, hex_)),
        "fire": yes_no(hex_ in state.fires, set_fire),
        "ground": Adjustable(
            state.ground.get(hex_, NONE),
            ("rubble", "cleared", "burnt", NONE),
            set_ground,
        ),
        "mines": Adjustable(state.mines.get(hex_, NONE), (*get_args(Mines), NONE), set_mines),
        "hidden": {
            side: yes_no(hex_ in state.secrets[side].mines, partial(set_hidden, side), True) for side in SIDES
        },
        "position": yes_no(hex_ in state.positions, set_position),
        "wreck": yes_no(hex_ in state.wrecks, partial(_put, state.wrecks, hex_)),
        "gas": yes_no(hex_ in state.gas, partial(_put, state.gas, hex_)),
    }


def _set_holder(play: Play, name: str, holder: str) -> None:
    objective = play.state.objectives[name]
    objective.holder = SEATS.get(holder)
    for hex_ in objective.hexes:
        _write(play.state.control, hex_, holder)


def _set_strikes(play: Play, side: Side, munition: Munition, count: int) -> None:
    stock = play.state.strikes[side]
    stock[munition] = structs.replace(stock[munition], count=count)
