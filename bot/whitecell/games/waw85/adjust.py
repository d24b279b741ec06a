"""What a moderator can set: units, HQs, markers, strikes, objectives, the weather and the turn."""

from functools import partial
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
from whitecell.games.waw85.prompts import Interruption
from whitecell.games.waw85.series_rules.mines import hiding_fault
from whitecell.games.waw85.slots import landmarks
from whitecell.games.waw85.state import Hq, HqStatus, Play
from whitecell.kits.hexes.grid import Hex

NONE = "none"


def adjustables(play: Play) -> Adjustables:
    state, data = play.state, play.data
    last = (data.scoring == "length" and victory.lengths(Field(play))[0]) or data.length
    return {
        "turn": attribute(state, "turn", range(1, last + 1)),
        "weather": attribute(state, "weather", range(len(data.tables.weather))),
        "squall": attribute(state, "squall"),
        "mud": attribute(state, "mud"),
        "units": {name: partial(_unit_adjustables, play, name) for name in state.units},
        "hqs": {
            name: partial(_hq_adjustables, force.hq) for name, force in state.formations.items() if force.hq
        },
        "markers": lambda: Branch(
            {hex_: partial(_marker_adjustables, play, hex_) for hex_ in data.atlas.grid}, _hex_aliases(play)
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
    }


def _hex_aliases(play: Play) -> Aliases:
    """As in orders: a hex's village, or a unit in it."""
    aliases: dict[Hex, list[str]] = {}
    for name, hex_ in landmarks(play).items():
        aliases.setdefault(hex_, []).append(name)
    return aliases


def _check_quiet(play: Play) -> None:
    if isinstance(play.stack[-1], Interruption):
        raise OrderError("An action is waiting for an answer. Make this change once it is over.")


def _unit_adjustables(play: Play, name: str) -> Adjustables:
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

    found = {
        "hex": Adjustable(unit.hex or NONE, list(field.atlas.grid), set_hex, aliases=_hex_aliases(play)),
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


def _hq_adjustables(hq: Hq) -> Adjustables:
    def set_status(status: HqStatus) -> None:
        hq.status, hq.unit = status, hq.unit if status == "ready" else None

    return {
        "status": Adjustable(hq.status, get_args(HqStatus), set_status),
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
