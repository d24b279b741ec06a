"""A pack's `unit_sheet`: unit values as a spreadsheet saves or copies them, a row for each unit."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from io import StringIO
from itertools import islice
from typing import Any, NamedTuple

from msgspec import inspect as types

from whitecell.engine import names
from whitecell.engine.errors import FileError
from whitecell.engine.game import Game
from whitecell.engine.packs.files import Attached, decode_text
from whitecell.engine.packs.nodes import Node, key_of
from whitecell.engine.packs.schema import MOST_ENTRIES, MOST_FAULTS, type_info

KEY = "unit_sheet"
MOST_BYTES = 2**20
MOST_TITLE_ROWS, MOST_COLUMNS = 20, 100
SEPARATORS = "\t,;|"
NAME_HEADINGS = ("name", "type", "unit", "id")
SKIPPED_HEADINGS = ("", "note", "comment", "remark", "description", "source", "count", "quantity", "qty")
SUMMING_ROWS = ("total", "subtotal", "grandtotal", "sum", "average")
EMPTY_CELLS = ("", "-", "–", "—", "n/a")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

Row = tuple[int, list[str]]
"""With its line."""


class Column(NamedTuple):
    path: tuple[str | int, ...]
    kind: types.Type


def read_sheet(game: Game[Any, Any], node: Node, attached: Attached) -> tuple[Node, list[FileError]]:
    """The entries for the game's table. The node has the rows themselves, or the name of their file."""
    assert game.unit_table
    if not isinstance(node.value, str):
        raise node.error(f"{KEY} must be a file's name, or “|” with the rows indented under it.")
    text, file, offset = node.value, node.file, node.line
    if "\n" not in text.strip():
        text, file, offset = _attached_text(node, text.strip(), attached), text.strip(), 0
    sheet = _Sheet(_columns(game), game.unit_table.words, file)
    try:
        entries = sheet.read(text, offset)
    except csv.Error as error:
        raise FileError(f"This cannot be read as a table: {error}.", file, offset) from None
    return Node(entries, node.file, node.line), sheet.faults


def _attached_text(node: Node, name: str, attached: Attached) -> str:
    try:
        if (content := attached(name, MOST_BYTES)).startswith(_WORKBOOKS):
            raise FileError("This is a workbook. Save the sheet as CSV.")
        return decode_text(content, name, MOST_BYTES)
    except FileError as error:
        raise node.error(f"{names.quote(name)}: {error.cause}") from None


def _bare(kind: types.Type) -> types.Type:
    if isinstance(kind, types.UnionType):
        return _bare(next(each for each in kind.types if not isinstance(each, types.NoneType)))
    return _bare(kind.type) if isinstance(kind, types.Metadata) else kind


def _columns(game: Game[Any, Any]) -> dict[str, Column]:
    """By heading: `ap` for a whole value, `ap range` for a part of it, `back ap` for one within another."""

    def within(kind: types.Type, words: str, path: tuple[str | int, ...]) -> Iterator[tuple[str, Column]]:
        if not isinstance(kind, types.StructType) or kind.array_like:
            yield words.strip(), Column(path, kind)
        for place, field in enumerate(kind.fields) if isinstance(kind, types.StructType) else ():
            part = place if getattr(kind, "array_like", False) else field.encode_name
            yield from within(_bare(field.type), f"{words} {field.encode_name}", (*path, part))

    data = type_info(game.data_type)
    assert isinstance(data, types.StructType) and game.unit_table
    table = _bare(next(each.type for each in data.fields if each.encode_name == game.unit_table.key))
    assert isinstance(table, types.DictType)
    return dict(within(_bare(table.value_type), "", ()))


class _Sheet:
    def __init__(self, columns: Mapping[str, Column], words: Mapping[str, str], file: str) -> None:
        self.headings, self.words, self.file = list(columns), words, file
        self.columns = {frozenset(names.folded_words(heading)): each for heading, each in columns.items()}
        self.faults: list[FileError] = []

    def column(self, heading: str) -> Column | None:
        """Its words may come in any order."""
        words = (self.words.get(word, word) for word in names.folded_words(heading[:100]))
        return self.columns.get(frozenset(filter(None, words)))

    def read(self, text: str, offset: int) -> dict[str, Node]:
        (line, header), rows = self._table(text, offset)
        folded = [names.fold(cell) for cell in header]
        if not (naming := [folded.index(each) for each in NAME_HEADINGS if each in folded]):
            raise FileError("The header needs a column called “name”, for each unit's name.", self.file, line)
        columns = self._header(header, naming[0], line)
        entries: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for line, cells in rows:
            if len(entries) > MOST_ENTRIES or len(self.faults) > MOST_FAULTS:
                break
            given = {place: cell for place, cell in enumerate(cells) if cell.casefold() not in EMPTY_CELLS}
            name = given.pop(naming[0], "")
            summing = names.fold(name or cells[0]).removesuffix("s") in SUMMING_ROWS
            if summing or cells == header or not (given.keys() & columns.keys() if name else len(given) > 1):
                continue
            if not name or key_of(name) in lines:
                cause = f"is given twice: here and on line {lines[key_of(name)]}" if name else "has no name"
                self._fault(f"{names.quote(name) if name else 'This row'} {cause}.", line)
            elif max(given) >= len(header):
                self._fault("This row has more cells than the header. Put a list of values in quotes.", line)
            else:
                lines[key_of(name)] = line
                entries[name] = self._entry([(columns[at], given[at]) for at in given if at in columns], line)
        if not entries and not self.faults:
            self._fault("There is no row of values under the header.", line)
        return entries

    def _fault(self, cause: str, line: int) -> None:
        self.faults.append(FileError(cause, self.file, line))

    def _table(self, text: str, offset: int) -> tuple[Row, Iterator[Row]]:
        """The header is the row that names the most fields, under whichever separator."""
        tops = [
            (
                sum(bool(self.column(cell)) or names.fold(cell) in NAME_HEADINGS for cell in cells),
                -line,
                separator,
            )
            for separator in SEPARATORS
            for line, cells in islice(_rows(text, separator, offset), MOST_TITLE_ROWS)
        ]
        known, line, separator = max(tops, default=(0, 0, ""))
        if not known:
            some = names.listing([each for each in self.headings if " " not in each], most=20)
            cause = (
                f"No header was found. It needs “name”, and any of {some}, with tabs, commas or semicolons."
            )
            raise FileError(cause, self.file, offset or 1)
        rows = (row for row in _rows(text, separator, offset) if row[0] >= -line)
        return next(rows), rows

    def _header(self, header: Sequence[str], naming: int, line: int) -> dict[int, Column]:
        columns: dict[int, Column] = {}
        for place, heading in enumerate(header):
            if place == naming or names.fold(heading).removesuffix("s") in SKIPPED_HEADINGS:
                continue
            if (column := self.column(heading)) is None:
                unknown = names.unknown("column called", heading, self.headings)
                self._fault(f"{unknown} One called “notes” is passed over.", line)
            elif any(
                all(a == b for a, b in zip(column.path, each.path, strict=False)) for each in columns.values()
            ):
                self._fault(f"The column {names.quote(heading)} gives a value that another gives too.", line)
            else:
                columns[place] = column
        return columns

    def _entry(self, cells: Sequence[tuple[Column, str]], line: int) -> Node:
        tree: dict[str | int, Any] = {}
        for (path, kind), cell in cells:
            branch = tree
            for part in path[:-1]:
                branch = branch.setdefault(part, {})
            branch[path[-1]] = _split(cell, kind)
        return self._node(tree, line)

    def _node(self, value: Any, line: int) -> Node:
        if isinstance(value, dict) and isinstance(next(iter(value)), int):
            parts = (value.get(place) for place in range(max(value) + 1))
            return Node([self._node(each, line) for each in parts], self.file, line)
        if isinstance(value, dict):
            return Node({key: self._node(each, line) for key, each in value.items()}, self.file, line)
        if isinstance(value, list):
            return Node([self._node(each, line) for each in value], self.file, line)
        return Node(value, self.file, line, blank=value is None)


def _rows(text: str, separator: str, offset: int) -> Iterator[Row]:
    reader = csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    for cells in reader:
        if any(stripped := [" ".join(cell.split()) for cell in cells[:MOST_COLUMNS]]):
            yield offset + reader.line_num, stripped


def _split(cell: str, kind: types.Type) -> str | list[str]:
    """`9 5 4+ orange`, `9/5/4` and `9-5-4` are values in a row, and `recon, night sights` is a list."""
    if isinstance(kind, types.StructType):
        return re.findall(r"[^\s,;/+\[\]()–-]+", cell)
    if isinstance(kind, types.CollectionType):
        return [part.strip() for part in re.split("[,;/+]", cell.strip("[]")) if part.strip()]
    return cell.removesuffix("+") if isinstance(kind, types.IntType) else cell
