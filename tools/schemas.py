"""Writes the shape of all that is stored of a match: each tag and field, with its type, bounds and default.

python -m tools.schemas

It refuses a change that has no migration. Classes are not named, since their names are not stored.
"""

import sys
from pathlib import Path

import msgspec
from msgspec import inspect as types

from whitecell.engine.matches.record import SNAPSHOT_FORMAT, JournalEntry, Record, position_type
from whitecell.engine.registry import installed_games

FOLDER = Path(__file__).parents[1] / "tests" / "formats" / "schemas"
ENGINE = "engine"


def schemas() -> dict[str, list[str]]:
    """Each begins with its format."""
    found = {ENGINE: describe(SNAPSHOT_FORMAT, snapshot=Record, entry=JournalEntry)}
    for game in installed_games():
        found[game.id] = describe(game.format, position=position_type(game), data=game.data_type)
    return found


def describe(format: int, **roots: type) -> list[str]:
    shapes = _Shapes()
    for name, root in roots.items():
        shapes.name(types.type_info(root), name)
    return [f"format {format}", *sorted(shapes.lines)]


def unmigrated(name: str, then: list[str], now: list[str]) -> list[str]:
    """The lines that have changed within one format. The engine's records may gain fields with defaults."""
    if _format(now) > _format(then):
        return []
    fields = {line.partition(": ")[0] for line in then}
    gained = (line for line in now if line not in then and not (name == ENGINE and _optional(line, fields)))
    return [*(f"- {line}" for line in then if line not in now), *(f"+ {line}" for line in gained)]


def _optional(line: str, old_fields: set[str]) -> bool:
    """It has a default, or belongs to a struct that is new itself."""
    owner = line.partition(": ")[0].rpartition(".")[0]
    return " = " in line or not any(field.startswith(f"{owner}.") for field in old_fields)


def _format(schema: list[str]) -> int:
    return int(schema[0].removeprefix("format "))


class _Shapes:
    """A struct goes by its path, and has a line for each field."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._open: dict[type, str] = {}

    def name(self, kind: types.Type, path: str) -> str:
        match kind:
            case types.Metadata():
                return self.name(kind.type, path)
            case types.StructType() | types.NamedTupleType() | types.DataclassType() | types.TypedDictType():
                return self._struct(kind, path)
            case types.UnionType():
                return " | ".join(sorted({self.name(each, path) for each in kind.types}))
            case types.LiteralType():
                return " | ".join(sorted(map(repr, kind.values)))
            case types.EnumType():
                return " | ".join(sorted(repr(each.value) for each in kind.cls))
            case types.TupleType():
                items = (self.name(each, f"{path}[{index}]") for index, each in enumerate(kind.item_types))
                return f"({', '.join(items)})"
            case types.DictType():
                key, value = self.name(kind.key_type, f"{path}.key"), self.name(kind.value_type, f"{path}.*")
                return f"{{{key}: {value}}}{_bounds(kind)}"
            case types.CollectionType():
                return f"[{self.name(kind.item_type, f'{path}[]')}]{_bounds(kind)}"
        return type(kind).__name__.removesuffix("Type").lower() + _bounds(kind)

    def _struct(self, kind, path: str) -> str:
        if kind.cls in self._open:
            return self._open[kind.cls]
        if tag := getattr(kind, "tag", None):
            path = f"{kind.tag_field} {tag}"
            self.lines.append(path)
        by_place = getattr(kind, "array_like", isinstance(kind, types.NamedTupleType))
        self._open[kind.cls] = path
        for place, field in enumerate(kind.fields):
            own = f"{path}.{f'{place}:' * by_place}{field.encode_name}"
            self.lines.append(f"{own}: {self.name(field.type, own)}{_default(field)}")
        del self._open[kind.cls]
        return "step" if tag else "struct"


def _bounds(kind: types.Type) -> str:
    given = msgspec.structs.asdict(kind).items()
    bounds = [f"{name} {value}" for name, value in given if isinstance(value, int | float | str)]
    return f" ({', '.join(bounds)})" if bounds else ""


def _default(field: types.Field) -> str:
    """Many structs leave their defaults out, so a new default changes what an old game means."""
    if field.required:
        return ""
    value = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    return f" = {msgspec.json.encode(value, order='sorted').decode()}"


def main() -> str | None:
    refused = []
    for name, now in schemas().items():
        file = FOLDER / f"{name}.txt"
        if file.exists() and (changes := unmigrated(name, file.read_text("utf-8").splitlines(), now)):
            refused += [f"{name} has changed, and needs a migration:", *changes]
        else:
            file.write_text("\n".join(now) + "\n", "utf-8")
    return "\n".join(refused) or None


if __name__ == "__main__":
    sys.exit(main())
