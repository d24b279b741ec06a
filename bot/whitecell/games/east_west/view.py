"""What a seat is shown: the board as data, and the position in words."""

from collections.abc import Iterator
from typing import Any

from whitecell.engine import names
from whitecell.engine.game import Score
from whitecell.engine.orders.slots import Option
from whitecell.engine.rules.memory import remembered
from whitecell.games.east_west import victory
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS, SIDES, Side
from whitecell.games.east_west.preparation import transport
from whitecell.games.east_west.preparation.ciphers import fitting
from whitecell.games.east_west.preparation.codes import history
from whitecell.games.east_west.slots import unit_options
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.strikes import effects
from whitecell.kits.hexes.grid import Hex

PHASES = {
    "set-up": "Set-up",
    "codes": "Codes",
    "missiles": "Missiles",
    "air": "Air missions",
    "ground": "Movement and combat",
    "over": "Game over",
}


@remembered
def _final_points(view: SeatView) -> dict[str, dict[Side, float]]:
    return victory.final_points(Field(view))


def scores(view: SeatView) -> dict[str, dict[Side, float]]:
    """By map. The half points of EW-48 count only once the last turn is over."""
    if view.state.phase == "over":
        return _final_points(view)
    return {map_: {side: victory.points(view, side, map_) for side in SIDES} for map_ in view.data.theatres}


def board(view: SeatView) -> dict[str, Any]:
    state, data, field, by_map = view.state, view.data, Field(view), scores(view)
    own = state.codes[SEATS[view.seat]] if view.seat else {}
    return {
        "turn": state.turn,
        "phase": state.phase,
        "initiative": state.initiative,
        "codes": {kind: code.digits or None for kind, code in own.items()} or None,
        "guesses": {
            side: {kind: code.guesses for kind, code in state.codes[ENEMY[side]].items()} for side in SIDES
        },
        "fitting": {
            side: {
                kind: len(fitting(code.guesses, data.options.positional_codes))
                for kind, code in state.codes[ENEMY[side]].items()
            }
            for side in SIDES
        },
        "lines": {side: effects.line_for(state, side) for side in SIDES},
        "control": state.control,
        "sealed": state.sealed.get(SEATS[view.seat]) if view.seat else None,
        "points": {side: sum(each[side] for each in by_map.values()) for side in SIDES},
        "maps": {map_: {"points": each} for map_, each in by_map.items()},
        "markers": state.markers,
        "hits": state.hits,
        "contaminated": state.contaminated,
        "missions": [
            {
                "side": each.side,
                "source": each.source,
                "duty": each.duty,
                "target": each.target,
                "nbc": each.nbc,
            }
            for each in state.missions
        ],
        "units": {
            name: {
                "side": data.sides[name],
                "nation": data.units[name].nation,
                "type": data.units[name].type,
                "status": unit.status,
                "hex": unit.hex,
                "sector": transport.sector_of(view, name),
                "reduced": unit.reduced,
                "strength": field.strength(name),
                "moved": unit.moved,
            }
            for name, unit in state.units.items()
        },
    }


def headline(view: SeatView) -> str:
    return f"Turn {view.state.turn} of {view.data.turns} · {PHASES[view.state.phase]}"


def score(view: SeatView) -> Score:
    """Forces are the strength of all troops that have not been lost, also those still to come."""
    field, points = (
        Field(view),
        {side.title(): sum(each[side] for each in scores(view).values()) for side in SIDES},
    )
    forces = dict.fromkeys(points, 0)
    for name, unit in field.units.items():
        if unit.status != "lost" and field.kinds[name].move:
            forces[field.sides[name].title()] += field.strength(name)
    return Score(view.state.turn, "Points", points, forces, 6, {"West": "#1d4585", "East": "#f0705a"})


def summary(view: SeatView) -> list[str]:
    lines = []
    for map_, score in scores(view).items():
        theatre, first = view.data.theatres[map_], view.state.initiative.get(map_)
        initiative = f" {first.title()} has the initiative." if first else ""
        needed = (
            f"a lead of {view.data.winning_lead(map_)} is a moral victory, {theatre.actual} an actual one"
        )
        lines.append(
            f"{theatre.title}: West {score['west']:g}, East {score['east']:g}; {needed}.{initiative}"
        )
    return [*lines, *(line for side in SIDES for line in _forces(view, side))]


def _forces(view: SeatView, side: Side) -> Iterator[str]:
    state, data = view.state, view.data
    troops = {
        name: unit for name, unit in state.units.items() if data.sides[name] == side and data.kinds[name].move
    }
    fielded = [unit for unit in troops.values() if unit.hex]
    lost = sum(unit.status == "lost" for unit in troops.values())
    yield (
        f"{side.title()}: {names.counted(len(fielded), 'unit')} in the field, "
        f"{sum(unit.reduced for unit in fielded)} of them reduced, {lost} lost. "
        f"Strikes on the {effects.line_for(state, side)} line."
    )
    waiting = [
        name if data.units[name].turn <= state.turn else f"{name} (turn {data.units[name].turn})"
        for name, unit in troops.items()
        if unit.status == "reserve"
    ]
    if waiting:
        yield f"{side.title()}'s reserves: {names.listing(waiting)}."
    if at_sea := [
        f"{name} ({transport.sector_of(view, name)})" for name, unit in troops.items() if unit.route
    ]:
        yield f"{side.title()} in transit: {names.listing(at_sea)}."
    if side in state.control:
        yield f"{side.title()}'s transport points: {transport.shown(data, state.control[side])}."


def notes(view: SeatView) -> list[str]:
    if not view.seat:
        return []
    side, positional, lines = SEATS[view.seat], view.data.options.positional_codes, []
    for kind, code in view.state.codes[side].items():
        if code.digits:
            lines.append(f"Your {kind} code is {code.digits}. Enemy tries: {history(code, positional)}")
    if lines:
        lines += [
            f"Enemy {kind} code: {history(code, positional)}"
            for kind, code in view.state.codes[ENEMY[side]].items()
        ]
    if sealed := view.state.sealed.get(side):
        lines.append(f"Sealed transport points: {transport.shown(view.data, sealed)}")
    return lines


def whole_map(map_: str) -> str:
    return f"{map_} map"


def _other_names(view: SeatView, map_: str) -> tuple[str, ...]:
    """A town keeps a name that its map shares."""
    own = dict.fromkeys((map_, view.data.theatres[map_].title))
    return tuple(name for name in own if not names.find(name, view.data.atlas.hexes))


def regions(view: SeatView) -> dict[str, list[Hex]]:
    """Each map's front, and each country where most of it is. A town keeps a name that it shares."""
    atlas, found = view.data.atlas, {}
    for map_, grid in atlas.grids.items():
        front = [hex_ for side in atlas.frontier for hex_ in side if hex_ in grid]
        found[f"{view.data.theatres[map_].title} front"] = front
    for country, hexes in atlas.lands.items():
        found[country] = max(([h for h in grid if h in hexes] for grid in atlas.grids.values()), key=len)
    taken = {names.fold(name) for name in (*atlas.hexes, *view.state.units, *view.data.theatres)}
    return {name: hexes for name, hexes in found.items() if hexes and names.fold(name) not in taken}


def places(view: SeatView) -> list[Option]:
    field = Field(view)
    atlas = field.atlas
    return [
        *(
            Option(whole_map(map_), f"{theatre.title}, the whole map", aliases=_other_names(view, map_))
            for map_, theatre in view.data.theatres.items()
        ),
        *map(Option, regions(view)),
        *(
            Option(name, f"{name} ({hex_})", atlas.describe(hex_))
            for name, hex_ in sorted(atlas.hexes.items())
        ),
        *unit_options(field, [name for name, unit in field.units.items() if unit.hex]),
        *map(Option, atlas.terrain),
    ]
