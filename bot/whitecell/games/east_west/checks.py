"""What a pack can get wrong that the schema cannot see."""

from collections.abc import Collection, Iterable
from typing import get_args

from whitecell.engine import names
from whitecell.engine.errors import DataError, check_total
from whitecell.games.east_west.data import Band, Data, Line, Target
from whitecell.games.east_west.maps.atlas import grid_of
from whitecell.games.east_west.maps.sheets import SIDES, TERRAINS, Sheet, Theatre
from whitecell.games.east_west.movement.costs import can_stand
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.symbols import STROKES

Where = tuple[str, ...]
MOST_ENTRIES = {"theatres": 10, "types": 100, "nations": 100, "routes": 100}
MOST_IN_HEX, MOST_HEXSIDES = 20, 20_000


def check_data(data: Data) -> None:
    for table, most in MOST_ENTRIES.items():
        check_total((table,), len(getattr(data, table)), most, f"entries in {table}")
    for key in ("stack", "rough_stack"):
        check_total(("movement", key), getattr(data.movement, key), MOST_IN_HEX, "units in a stack")
    hexsides = 0
    for name, sheet in data.sheets.items():
        hexsides += len(sheet.rivers) + len(sheet.straits)
        check_total(("sheets", name), hexsides, MOST_HEXSIDES, "rivers and straits")
    taken: set[Hex] = set()
    for name, theatre in data.theatres.items():
        _known(("theatres", name), "sheet", [name], data.sheets)
        hexes = _check_sheet(("sheets", name), data.sheets[name])
        if hexes & taken:
            raise DataError(("sheets", name, "first"), f"Hex {min(hexes & taken)} is on two maps.")
        taken |= hexes
        _check_theatre(("theatres", name), data, theatre, hexes)
    for name, route in data.routes.items():
        _known(("routes", name), "city", route.ports + route.beyond_channel, data.atlas.names.values())
    for name, kind in data.types.items():
        _known(("types", name, "symbol"), "symbol", kind.symbol, STROKES)
    _check_units(data)
    _check_tables(data)


def _known(where: Where, kind: str, used: Iterable[str], known: Collection[str]) -> None:
    for name in used:
        if name not in known:
            raise DataError(where, names.unknown(kind, name, known))


def _complete(where: Where, given: Collection[str], needed: Iterable[str]) -> None:
    if missing := [key for key in needed if key not in given]:
        raise DataError(where, f"{where[-1]} lacks {names.listing(missing)}.")


def _check_sheet(where: Where, sheet: Sheet) -> set[Hex]:
    width, height = len(sheet.terrain[0]), len(sheet.terrain)
    if len(sheet.country) != height or any(len(row) != width for row in sheet.terrain + sheet.country):
        raise DataError(
            (*where, "terrain"), f"Terrain and country must each have {height} rows of {width} letters."
        )
    if sheet.first[0] + width > 100 or sheet.first[1] + height > 100:
        raise DataError((*where, "first"), "Columns and rows are numbered up to 99.")
    ground, countries = "".join(sheet.terrain), "".join(sheet.country)
    _known((*where, "terrain"), "terrain letter", sorted(set(ground)), TERRAINS)
    land = {
        letter
        for letter, kind in zip(countries, ground, strict=True)
        if TERRAINS[kind] not in ("sea", "lake")
    }
    _known((*where, "country"), "country letter", sorted(land), sheet.letters)
    grid = grid_of(sheet)
    for side in sheet.rivers + sheet.straits:
        if side[5:] not in grid.neighbours.get(side[:4], ()):
            raise DataError(where, f"{side} is not a pair of neighbouring hexes.")
    for name, town in sheet.places.items():
        _known((*where, "places", name), "hex", [town.hex], grid.positions)
    return set(grid)


def _check_theatre(where: Where, data: Data, theatre: Theatre, hexes: set[Hex]) -> None:
    for name, gate in theatre.entries.items():
        _known((*where, "entries", name), "hex", [gate.hex], hexes)
        _known((*where, "entries", name), "nation", [gate.air] if gate.air else [], data.nations)
    _known((*where, "channel"), "hex", theatre.channel.ends if theatre.channel else (), hexes)
    _known((*where, "carrier_seas"), "hex", theatre.carrier_seas.values(), hexes)


def _check_units(data: Data) -> None:
    atlas = data.atlas
    places = {names.fold(name) for name in (*atlas.hexes, *atlas.terrain)}
    for name, counter in data.units.items():
        _known(("units", name, "nation"), "nation", [counter.nation], data.nations)
        _known(("units", name, "type"), "type", [counter.type], data.types)
        _known(("units", name, "at"), "hex", [counter.at] if counter.at else [], atlas.terrain)
        _known(("units", name, "aboard"), "unit", [counter.aboard] if counter.aboard else [], data.units)
        if data.kinds[name].role == "troops" and not (counter.strength and counter.reduced_strength):
            raise DataError(("units", name), f"{name} needs a strength of at least 1, also when reduced.")
        if (
            names.fold(name) in places
            or not any(char.isalpha() for char in name)
            or not name.replace(" ", "").isalnum()
        ):
            raise DataError(
                ("units", name), "A unit's name is letters and digits, and not also a place's or a hex's."
            )
    stacks: dict[Hex, list[str]] = {}
    for name, counter in data.units.items():
        if counter.at:
            stack = stacks.setdefault(counter.at, [])
            stack.append(name)
            _check_start(data, name, counter.at, stack)


def _check_start(data: Data, name: str, hex_: Hex, stack: list[str]) -> None:
    kind, where = data.kinds[name], ("units", name, "at")
    check_total(where, len(stack), MOST_IN_HEX, f"units in {hex_}")
    afloat = data.atlas.terrain[hex_] == "sea" and (kind.marine or kind.role == "carrier")
    if kind.role == "vstol" or not (afloat or can_stand(data.atlas, kind, hex_)):
        raise DataError(where, f"{name} cannot start in {hex_}, which is {data.atlas.describe(hex_)}.")
    if data.sides[stack[0]] != data.sides[name]:
        raise DataError(where, f"{name} starts in the same hex as its enemy {stack[0]}.")
    if sum(bool(data.kinds[each].move) for each in stack) > data.movement.stack:
        raise DataError(where, f"More than {data.movement.stack} units start in {hex_}.")


def _check_tables(data: Data) -> None:
    strikes, transport = data.strikes, data.transport
    _complete(("strikes", "nbc_clears"), strikes.nbc_clears, get_args(Line))
    _complete(("air", "flak_hits_on"), data.air.flak_hits_on, get_args(Band))
    for name, table in (("missile", strikes.missile), ("air", strikes.air)):
        _complete(("strikes", name), table, get_args(Line))
        for line, bands in table.items():
            _complete(("strikes", name, line), bands, get_args(Band))
            for band, rows in bands.items():
                _complete(("strikes", name, line, band), rows, get_args(Target))
    _complete(("transport", "points"), transport.points, SIDES)
    if min(transport.points.values()) < transport.least * len(transport.sectors):
        raise DataError(("transport", "least"), "A side has too few points to give each sector that many.")
    ratios = [column.attack / column.defence for column in data.combat.columns]
    if ratios != sorted(set(ratios)):
        raise DataError(("combat", "columns"), "The columns must run from the worst odds to the best.")
