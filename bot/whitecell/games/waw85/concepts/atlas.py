"""The map: its schema, how boards join, and the lookups that never change during a match."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from whitecell.engine import names
from whitecell.engine.errors import DataError, check_total
from whitecell.engine.packs.schema import ANY_LENGTH
from whitecell.games.waw85.concepts.counters import Small
from whitecell.kits.hexes.grid import Grid, Hex, Hexside, hexside, lettered
from whitecell.kits.hexes.lines import index

Cost = Annotated[float, Meta(ge=0.5, le=30)]
Level = Annotated[int, Meta(ge=0, le=9)]
Edge = Literal["west", "east", "north", "south"]
OPPOSITE: dict[Edge, Edge] = {"west": "east", "east": "west", "north": "south", "south": "north"}
MOST_HEXES, MOST_BOARDS = 4000, 64
MOST_WAYS, MOST_STEPS, MOST_HEXSIDES = 500, 10_000, 12_000
"""Roads and trails, the steps along them, and rivers, bridges and fords, with every board that is used."""
Course = Annotated[str, ANY_LENGTH]
Hexsides = Annotated[tuple[Course, ...], ANY_LENGTH]


class Terrain(Struct, frozen=True, omit_defaults=True):
    """A row of the terrain chart. Pairs are for troops, then vehicles."""

    mp: tuple[Cost, Cost]
    letter: str = ""
    cover: tuple[Small, Small] = (0, 0)
    height: Level = 0
    """Of its obstacle. Any height blocks sight."""
    obscures: bool = False
    burns: bool = False
    """It can catch fire or be rubbled, and spoils a missile's aim."""
    built: bool = False
    water: bool = False
    landing: bool = True
    """Helicopters and parachutists can land in it."""


class Sheet(Struct, frozen=True, omit_defaults=True):
    """One board, or a scenario's map: drawn by itself, or joined from `boards`."""

    title: str = ""
    boards: tuple[tuple[str, ...], ...] = ()
    """Rows of board names, from the north-west."""
    cols: Annotated[int, Meta(ge=1, le=78)] = 1
    rows: Annotated[int, Meta(ge=1, le=78)] = 1
    sketch: tuple[str, ...] = ()
    """A line for each row, with a terrain letter for each column. A capital stands on a hill."""
    hill: Level = 2
    terrain: Annotated[dict[Hex, str], ANY_LENGTH] = {}
    levels: Annotated[dict[Hex, Level], ANY_LENGTH] = {}
    roads: tuple[Course, ...] = ()
    """Each lists the hexes at which it bends."""
    trails: tuple[Course, ...] = ()
    rivers: Hexsides = ()
    """Hexsides, such as `K1-L1`. A road that crosses one has a bridge."""
    bridges: Hexsides = ()
    fords: Hexsides = ()
    names: dict[Hex, str] = {}


class _Plan(Struct, frozen=True):
    sheet: Sheet
    boards: dict[str, Sheet]
    chart: dict[str, Terrain]


class Atlas:
    def __init__(self, plan: _Plan) -> None:
        self.chart, self.title = plan.chart, plan.sheet.title
        placed, columns, rows = _layout(plan)
        self.board_count = max(1, len(placed))
        self.grid = Grid(range(1, columns + 1), range(1, rows + 1), lettered)
        self.neighbours, self.distance = self.grid.neighbours, self.grid.distance
        self.index = {hex_: index(self.grid, hex_) for hex_ in self.grid}
        self.ordinals = {hex_: number for number, hex_ in enumerate(self.grid)}
        self.by_index = {number: hex_ for hex_, number in self.index.items()}
        self.terrain = dict.fromkeys(self.grid, "clear")
        self.levels = dict.fromkeys(self.grid, 0)
        self.names: dict[Hex, str] = {}
        self.roads: list[list[Hex]] = []
        self.trails: list[list[Hex]] = []
        self.rivers: set[Hexside] = set()
        self.bridges: set[Hexside] = set()
        self.fords: set[Hexside] = set()
        for path, sheet, left, top in placed:
            self._lay(path, sheet, left, top)
            self._join_roads(left, top)
            self._join_rivers(top)
        self._lay(["map"], plan.sheet, 0, 0)
        self.ways = {
            hexside(*pair): kind
            for kind, chains in (("trail", self.trails), ("road", self.roads))
            for chain in chains
            for pair in pairwise(chain)
        }
        self.paved = {hex_ for side, kind in self.ways.items() if kind == "road" for hex_ in side}
        self.bridges |= self.rivers & self.ways.keys() - self.fords

    def depth(self, hex_: Hex, edge: Edge) -> int:
        """How far in from an edge: 1 on the edge itself."""
        column, row = self.grid.positions[hex_]
        if edge in ("west", "east"):
            return column if edge == "west" else len(self.grid.columns) + 1 - column
        return row if edge == "north" else len(self.grid.rows) + 1 - row

    def near_edge(self, edge: Edge, depth: int = 1) -> list[Hex]:
        return list(_near_edge(self, edge, depth))

    def stretch(self, text: str) -> list[Hex]:
        words = [
            word for word in names.words(text.replace("-", " ")) if word.casefold() not in ("edge", "to")
        ]
        if edge := next((each for each in OPPOSITE if [each] == [word.casefold() for word in words]), None):
            return self.near_edge(edge)
        ends = [self.grid.positions[word.upper()] for word in words if word.upper() in self.grid]
        if not 0 < len(ends) == len(words) <= 2:
            return [text]
        columns, rows = (range(min(each), max(each) + 1) for each in zip(*ends, strict=True))
        return [lettered(c, r) for c in columns for r in rows] if 1 in (len(columns), len(rows)) else [text]

    def label(self, hex_: Hex) -> str:
        return f"{self.names[hex_]} ({hex_})" if hex_ in self.names else hex_

    def _lay(self, path: list[str], sheet: Sheet, left: int, top: int) -> None:
        own = (
            self.grid
            if path == ["map"]
            else Grid(range(1, sheet.cols + 1), range(1, sheet.rows + 1), lettered)
        )

        def place(key: str, name: str) -> Hex:
            if name.upper() not in own:
                raise DataError([*path, key, name], f"There is no hex {names.quote(name)} on this map.")
            column, row = own.positions[name.upper()]
            return lettered(column + left, row + top)

        for name, kind, level in _sketched(path, sheet, self.chart):
            self.terrain[place("sketch", name)], self.levels[place("sketch", name)] = kind, level
        for name, kind in sheet.terrain.items():
            if (known := names.find(kind, self.chart)) is None:
                raise DataError([*path, "terrain", name], names.unknown("terrain", kind, self.chart))
            self.terrain[place("terrain", name)] = known
        self.levels |= {place("levels", name): level for name, level in sheet.levels.items()}
        self.names |= {place("names", name): text for name, text in sheet.names.items()}
        for key, chains in (("roads", self.roads), ("trails", self.trails)):
            bends = [[place(key, name) for name in names.words(text)] for text in getattr(sheet, key)]
            chains += [self._chain(each) for each in bends if each]
        for key, sides in (("rivers", self.rivers), ("bridges", self.bridges), ("fords", self.fords)):
            for text in " ".join(getattr(sheet, key)).split():
                pair = [place(key, name) for name in text.split("-")]
                if len(pair) != 2 or self.distance(*pair) != 1:
                    raise DataError([*path, key], f"{names.quote(text)} is no hexside. Write one as K1-L1.")
                sides.add(hexside(*pair))

    def _chain(self, bends: list[Hex]) -> list[Hex]:
        chain = bends[:1]
        for start, end in pairwise(bends):
            chain += [*(hexes[0] for hexes in self.grid.line(start, end)), end] * (start != end)
        return chain

    def _join_roads(self, left: int, top: int) -> None:
        """Link the road ends that face each other across a board's west or north edge."""
        ends = sorted({hex_ for chain in self.roads for hex_ in (chain[0], chain[-1])})
        for hex_ in ends:
            column, row = self.grid.positions[hex_]
            facing = [lettered(column - 1, row)] * (left > 0 and column == left + 1)
            facing += [lettered(column, row - 1)] * (top > 0 and row == top + 1)
            self.roads += [
                [other, hex_] for other in facing if other in ends and [other, hex_] not in self.roads
            ]

    def _join_rivers(self, top: int) -> None:
        """Where a river leaves one board and enters the one below, a hexside between them carries it on."""
        for column in self.grid.columns[:-1] if top else ():
            above, below = ((lettered(column, row), lettered(column + 1, row)) for row in (top, top + 1))
            if hexside(*above) in self.rivers and hexside(*below) in self.rivers:
                pairs = ((above[0], below[1]), (below[0], above[1]))
                self.rivers |= {hexside(*pair) for pair in pairs if self.distance(*pair) == 1}


def _sketched(path: list[str], sheet: Sheet, chart: dict[str, Terrain]) -> Iterator[tuple[Hex, str, int]]:
    kinds = {row.letter: kind for kind, row in chart.items()}
    for row, line in enumerate(sheet.sketch, 1):
        for column, letter in enumerate(line.replace(" ", ""), 1):
            if (kind := "clear" if letter == "^" else kinds.get(letter.lower())) is None:
                raise DataError(
                    [*path, "sketch", row - 1], f"No terrain has the letter {names.quote(letter)}."
                )
            yield lettered(column, row), kind, sheet.hill * (letter == "^" or letter.isupper())


def _layout(plan: _Plan) -> tuple[list[tuple[list[str], Sheet, int, int]], int, int]:
    """Each board with the columns to its left and the rows above it, then the size of the whole."""
    rows = plan.sheet.boards
    if not any(rows):
        return [], plan.sheet.cols, plan.sheet.rows
    sizes = {(board.cols, board.rows) for board in plan.boards.values()}
    (wide, tall), across = min(sizes), len(rows[0])
    if len(sizes) > 1 or any(len(row) != across for row in rows) or (across > 1 and wide % 2):
        cause = "Boards join in a rectangle. They need one size and, side by side, an even number of columns."
        raise DataError(["map", "boards"], cause)
    placed = [
        (["boards", name], plan.boards[name], x * wide, y * tall)
        for y, row in enumerate(rows)
        for x, name in enumerate(row)
    ]
    return placed, across * wide, len(rows) * tall


def check_totals(sheet: Sheet, boards: dict[str, Sheet]) -> None:
    """Refuse a map before it is built. A match that began with it opens whatever the limits have become."""
    placed, columns, rows = _layout(_Plan(sheet, _used(sheet, boards), {}))
    if columns * rows > MOST_HEXES:
        raise DataError(["map"], f"A map can have {MOST_HEXES:,} hexes at most.")
    check_total(["map", "boards"], len(placed), MOST_BOARDS, "boards in a map")
    grid = Grid(range(1, columns + 1), range(1, rows + 1), lettered)
    ways = steps = hexsides = 0
    for path, each, *_ in [*placed, (["map"], sheet, 0, 0)]:
        for key in ("roads", "trails"):
            for number, text in enumerate(getattr(each, key)):
                bends = [name for name in names.words(text.upper()) if name in grid]
                ways, steps = ways + 1, steps + sum(max(1, grid.distance(*leg)) for leg in pairwise(bends))
                check_total([*path, key, number], steps, MOST_STEPS, "steps of road and trail")
                check_total([*path, key, number], ways, MOST_WAYS, "roads and trails")
        for key in ("rivers", "bridges", "fords"):
            hexsides += len(" ".join(getattr(each, key)).split())
            check_total([*path, key], hexsides, MOST_HEXSIDES, "rivers, bridges and fords")


def _used(sheet: Sheet, boards: dict[str, Sheet]) -> dict[str, Sheet]:
    used = [name for row in sheet.boards for name in row]
    if unknown := [name for name in used if name not in boards]:
        raise DataError(["map", "boards"], names.unknown("board", unknown[0], boards))
    return {name: boards[name] for name in used}


def atlas_of(sheet: Sheet, boards: dict[str, Sheet], chart: dict[str, Terrain]) -> Atlas:
    """Matches on the same map share one atlas, and with it every cache that is kept by atlas."""
    return _built(msgspec.msgpack.encode(_Plan(sheet, _used(sheet, boards), chart)))


@lru_cache(maxsize=32)
def _near_edge(atlas: Atlas, edge: Edge, depth: int) -> list[Hex]:
    return [hex_ for hex_ in atlas.grid if atlas.depth(hex_, edge) <= depth]


@lru_cache(maxsize=24)
def _built(plan: bytes) -> Atlas:
    return Atlas(msgspec.msgpack.decode(plan, type=_Plan))
