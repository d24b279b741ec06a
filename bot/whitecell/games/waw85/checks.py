"""What the schema cannot refuse in a scenario or a pack."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from whitecell.engine import names
from whitecell.engine.errors import DataError, check_total
from whitecell.games.waw85.concepts.atlas import check_totals
from whitecell.games.waw85.concepts.counters import SIDES
from whitecell.games.waw85.data import Data, own_kind
from whitecell.games.waw85.field import STACKING
from whitecell.games.waw85.generator.objectives import DEFENDERS_DEPTH
from whitecell.games.waw85.victory import has_need

Path = Sequence[str | int]
NAME_WORDS = 3
RESERVED = ("all", "ap", "he", "at", "to", "on", "by", "fire", "volley", "smoke", "only")
MOST_UNITS = 200
MOST_ENTRIES = {
    "units": MOST_UNITS,
    "types": 300,
    "weapons": 200,
    "leaders": 100,
    "boards": 100,
    "formations": 60,
    "terrain": 50,
    "air": 50,
    "objectives": 50,
    "designated": 50,
}
MOST_COMPANIES, MOST_FOR_SALE, MOST_OBJECTIVE_HEXES = 100, 600, 500


def check_data(data: Data) -> None:
    _check_sizes(data)
    _check_tables(data)
    _check_map(data)
    _check_generator(data)
    _check_names(data)
    _check_hexes(data)
    _check_units(data)
    _check_support(data)
    _check_exits(data)
    _check_picture(data)


def _known(path: Path, what: str, name: str | None, among: Collection[str]) -> None:
    if name is not None and name not in among:
        raise DataError(path, names.unknown(what, name, among))


def _check_sizes(data: Data) -> None:
    for table, most in MOST_ENTRIES.items():
        check_total([table], len(getattr(data, table)), most, f"entries in {table}")
    path, companies = ["generator", "companies"], data.generator.companies.values()
    check_total(path, len(companies), MOST_COMPANIES, "companies")
    check_total(path, sum(len(each.units) for each in companies), MOST_FOR_SALE, "units in the companies")
    hexes = sum(len(each.hexes) for each in data.objectives.values())
    check_total(["objectives"], hexes, MOST_OBJECTIVE_HEXES, "hexes in the objectives")


def _check_tables(data: Data) -> None:
    for name in ("clear", "rubble", "cleared", "burnt"):
        if name not in data.terrain:
            raise DataError(["terrain"], f"The terrain chart needs a row for {name}.")
    if data.weather >= len(data.tables.weather):
        raise DataError(["weather"], f"The weather runs from 0 to {len(data.tables.weather) - 1}.")
    if len(data.objectives) * 2 > len(data.tables.objective_cards) and data.scoring in ("values", "kills"):
        raise DataError(["objectives"], "There are too few objective cards for both sides to value these.")
    if data.victory.by == "length":
        raise DataError(["victory", "by"], "Only a generated battle can be won by its length.")


def _check_map(data: Data) -> None:
    if names.find(data.options.size, sizes := data.generator.sizes) is None:
        raise DataError(["options", "size"], names.unknown("size", data.options.size, sizes))
    check_totals(data.sheet, data.boards)


def _check_generator(data: Data) -> None:
    generator = data.generator
    if not data.generated:
        return
    if len(data.atlas.terrain) == 1:
        raise DataError(["options", "maps"], "Name at least one board, such as 1 2 or 1/2.")
    dry = [hex_ for hex_, kind in data.atlas.terrain.items() if not data.terrain[kind].water]
    for edge in map(data.home, SIDES):
        if not any(data.atlas.depth(hex_, edge) <= DEFENDERS_DEPTH for hex_ in dry):
            cause = f"An objective needs dry land within {DEFENDERS_DEPTH} hexes of the {edge} edge."
            raise DataError(["terrain"], cause)
    if data.units or data.objectives or data.setup:
        raise DataError(["generated"], "A generated battle has no units, objectives or set-up of its own.")
    for name, company in generator.companies.items():
        path = ["generator", "companies", name]
        _known(path, "HQ price for morale", str(company.morale), list(map(str, generator.prices.hq)))
        for item in company.units:
            _known(
                path,
                "type that can be bought",
                item,
                [each for each, printed in data.types.items() if printed.nations],
            )
    complete = (
        set(SIDES)
        <= generator.reserves.keys()
        & generator.shopping.keys()
        & data.size.points.get(data.options.battle, {}).keys()
        and generator.needed.keys() >= {0, 10, 20}
        and generator.prices.strikes.keys() == generator.strikes.keys()
        and all(
            name in generator.companies and generator.companies[name].side == side
            for side in SIDES
            for name in generator.reserves[side]
        )
    )
    if not complete:
        raise DataError(
            ["generator"],
            "Each side needs points, two bonus formations and a shopping list, each bonus its "
            "objectives, and each strike a price.",
        )


def _check_names(data: Data) -> None:
    seen: set[str] = set()
    for key in ("units", "weapons", "air", "leaders", "formations", "objectives", "types"):
        for name in getattr(data, key):
            cause = names.untypeable(name)
            if len(names.words(name)) > NAME_WORDS or names.fold(name) in RESERVED:
                cause = f"{names.quote(name)} is an order's word, or has more than {NAME_WORDS} words."
            if key in ("units", "weapons", "air"):
                cause = f"{names.quote(name)} names two things." if names.fold(name) in seen else cause
                seen.add(names.fold(name))
            if cause:
                raise DataError([key, name], cause)


def _hexes(data: Data) -> Iterable[tuple[Path, Iterable[str]]]:
    markers = data.markers
    yield from ((["units", name, "hex"], [each.hex]) for name, each in data.units.items() if each.hex)
    yield from (
        (["formations", name, key], hexes)
        for name, each in data.formations.items()
        for key, hexes in (
            ("enter", data.stretch(each.enter)),
            ("drop", each.drop),
            ("exit", data.stretch(each.exit)),
        )
    )
    yield ["map_picture", "hexes"], data.map_picture.hexes if data.map_picture else ()
    yield from ((["objectives", name], each.hexes) for name, each in data.objectives.items())
    yield from ((["setup", side], each.mine_sites) for side, each in data.setup.items())
    yield from ((["markers", "hidden", side], hexes) for side, hexes in markers.hidden.items())
    yield from (
        (["markers", key], getattr(markers, key)) for key in markers.__struct_fields__ if key != "hidden"
    )


def _check_hexes(data: Data) -> None:
    grid = data.atlas.grid
    for path, hexes in _hexes(data):
        for hex_ in hexes:
            if hex_ not in grid:
                *_, last = grid
                raise DataError(
                    path,
                    f"There is no hex {names.quote(hex_)}. This map runs from A1 to {last}, in capitals.",
                )
    for side, hexes in data.markers.hidden.items():
        for hex_ in hexes:
            if data.terrain[data.atlas.terrain[hex_]].built or hex_ in data.markers.positions:
                raise DataError(
                    ["markers", "hidden", side],
                    f"Mines cannot be hidden in {hex_}: not in a town or an improved position.",
                )


def _check_units(data: Data) -> None:
    if not data.generated and not data.units:
        raise DataError(["units"], f"A scenario needs from 1 to {MOST_UNITS} units.")
    stacks: Counter[str] = Counter()
    sides: dict[str, str] = {}
    for name, counter in data.units.items():
        path, kind = ["units", name], data.kinds[own_kind(name)]
        _known([*path, "formation"], "formation", counter.formation, data.formations)
        _known(
            [*path, "type"],
            "type",
            counter.type or None,
            [each for each in data.types if data.kinds[each].role == "unit"],
        )
        if not (counter.type or counter.target):
            raise DataError(path, f"{name} needs a type, or a class and values of its own.")
        if "reduced" in counter.status and kind.steps == 1:
            raise DataError([*path, "status"], f"{name} has one step, and cannot be reduced.")
        aloft = kind.helicopter and counter.mode in (None, "flying", "hovering")
        if (carrier := data.carrier_of(name)) is not None:
            _check_rider(data, name, carrier)
        elif counter.hex and not aloft and "eliminated" not in counter.status:
            stacks[counter.hex] += 1
            side = data.formations[counter.formation].side
            if stacks[counter.hex] > STACKING or sides.setdefault(counter.hex, side) != side:
                raise DataError([*path, "hex"], f"{counter.hex} can hold {STACKING} units, of one side.")


def _check_rider(data: Data, name: str, carrier: str) -> None:
    path = ["units", name, "on"]
    _known(
        path,
        "transport",
        carrier,
        [each for each in data.units if data.kinds[own_kind(each)].has("transport")],
    )
    rider, transport, kind = data.units[name], data.units[carrier], data.kinds[own_kind(name)]
    alone = sum(data.carrier_of(each) == carrier for each in data.units) == 1
    alive = "eliminated" not in (*rider.status, *transport.status)
    if (
        not (alone and alive)
        or data.carrier_of(carrier)
        or rider.formation != transport.formation
        or (kind.vehicle and not kind.has("towed"))
    ):
        raise DataError(path, "A transport carries one troop or towed unit of its own formation.")


def _check_support(data: Data) -> None:
    living = [name for name, counter in data.units.items() if "eliminated" not in counter.status]
    roles = {name: data.kinds[name].role for name in data.types}
    for index, name in enumerate(data.initiative):
        _known(["initiative", index], "formation", name, data.formations)
    for name, leader in data.leaders.items():
        _known(["leaders", name], "unit", leader.unit, living)
    for name, weapon in data.weapons.items():
        _known(
            ["weapons", name],
            "support weapon",
            weapon.type,
            [each for each in roles if roles[each].endswith("weapon")],
        )
        _known(["weapons", name], "formation", weapon.formation, data.formations)
        _known(
            ["weapons", name],
            "unit of its formation",
            weapon.unit,
            [each for each in living if data.units[each].formation == weapon.formation],
        )
    for name, sortie in data.air.items():
        _known(["air", name], "aircraft", sortie.type, [each for each in roles if roles[each] == "aircraft"])
    for index, card in enumerate(data.designated):
        _known(
            ["designated", index], "nation", card.nation, {each.nation for each in data.formations.values()}
        )
    for name, counter in data.units.items():
        if counter.hq is not None and name not in living:
            raise DataError(["units", name, "hq"], "An eliminated unit cannot have the HQ.")


def _check_exits(data: Data) -> None:
    victory = data.victory
    for name, card in data.formations.items():
        if inland := [hex_ for hex_ in data.stretch(card.exit) if len(data.atlas.neighbours[hex_]) == 6]:
            raise DataError(["formations", name, "exit"], f"{inland[0]} is not on the edge of the map.")
        if card.exit_by and not card.exit:
            raise DataError(["formations", name, "exit_by"], f"{name} needs exit hexes to leave by.")
    ways_out = any(card.exit and card.side == victory.attacker for card in data.formations.values())
    if data.scoring == "exit" and not ways_out:
        raise DataError(["victory", "by"], "To win by leaving, a formation of the attacker needs exit hexes.")
    if victory.sudden_death and not (has_need(data) and victory.need):
        raise DataError(["victory", "sudden_death"], "Sudden death takes a need, by hold, values or exit.")


def _check_picture(data: Data) -> None:
    if not (data.map_picture and data.map_picture.hexes):
        return
    path, (width, height) = ["map_picture", "hexes"], data.map_picture.size
    spots = sorted((data.atlas.grid.centre(hex_), pixel) for hex_, pixel in data.map_picture.hexes.items())
    if any(x > width or y > height for _, (x, y) in spots):
        raise DataError(path, f"The picture has {width} by {height} pixels, and a hex lies outside it.")
    (one, at_one), (other, at_other) = spots[0], spots[-1]
    across, down = (
        abs(at_other[axis] - at_one[axis]) >= 10 * abs(other[axis] - one[axis]) >= 10 for axis in (0, 1)
    )
    upright = all((at_other[axis] > at_one[axis]) == (other[axis] > one[axis]) for axis in (0, 1))
    if len(spots) != 2 or not (across and down and upright):
        cause = "Give two hexes near opposite corners, each with its pixel from the left and from the top."
        raise DataError(path, f"{cause} North must be up.")
