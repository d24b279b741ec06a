"""The slots that this game's orders share: hexes by number or name, and units."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.locations import Cell, Path
from whitecell.engine.orders.reader import Args
from whitecell.engine.orders.slots import Option, Several, Source
from whitecell.engine.orders.words import Flag
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.state import SeatView
from whitecell.kits.hexes.grid import Hex

MOST_WAYPOINTS = 12

Options = Callable[[SeatView, Args], Sequence[Option]]
Fault = Callable[[Field, SeatView, Args, str], tuple[str, str] | None]
"""Why one of the seat's units cannot be named in a slot, and the rule. None if it can."""


def hex_slot(name: str, ask: str, options: Options, word: str = "", by_unit: bool = True) -> Cell[SeatView]:
    """`by_unit` lets a unit's name stand for its hex."""

    def landmarks(view: SeatView) -> dict[str, Hex]:
        units = view.state.units.items() if by_unit else ()
        return view.data.atlas.hexes | {name: unit.hex for name, unit in units if unit.hex}

    return Cell(name=name, ask=ask, word=word, options=options, numbered=_numbered, landmarks=landmarks)


def _numbered(view: SeatView, word: str) -> Hex | None:
    return word.zfill(4) if word.zfill(4) in view.data.atlas.terrain else None


def waypoints(ask: str, options: Options) -> Path[SeatView]:
    cell = hex_slot("via", ask, options, by_unit=False)
    return Path(
        name="via", word="via", ask=ask, extra=True, options=options, cell=cell, longest=MOST_WAYPOINTS
    )


def hex_options(field: Field, hexes: Iterable[Hex], note: Callable[[Hex], str] | None = None) -> list[Option]:
    """Named places first, then by number. A long list goes by country."""
    atlas = field.atlas
    return [
        Option(
            hex_, atlas.label(hex_), note(hex_) if note else contents(field, hex_), group=_region(field, hex_)
        )
        for hex_ in sorted(hexes, key=lambda hex_: (hex_ not in atlas.names, atlas.names.get(hex_, hex_)))
    ]


def _region(field: Field, hex_: Hex | None) -> str:
    return field.atlas.country.get(hex_, "At sea") if hex_ else "Off the map"


def contents(field: Field, hex_: Hex) -> str:
    units = ", ".join(f"{name} {field.strength(name)}" for name in field.stacks.get(hex_, ()))
    return f"{units}; {field.atlas.describe(hex_)}" if units else field.atlas.describe(hex_)


def unit_options(field: Field, units: Iterable[str]) -> list[Option]:
    def note(name: str) -> str:
        hex_ = field.units[name].hex
        return f"{field.describe(name)}, at {field.atlas.label(hex_)}" if hex_ else field.describe(name)

    placed = ((name, field.units[name].hex) for name in units)
    return [Option(name, name, note(name), (), hex_, group=_region(field, hex_)) for name, hex_ in placed]


def unit_fields(fault: Fault) -> Source[SeatView]:
    """The fields of a slot whose menu and whose refusals both come from one function."""

    def options(view: SeatView, args: Args) -> Sequence[Option]:
        field = Field(view)
        own = (name for name in field.units if field.sides[name] == view.seat)
        return unit_options(field, [name for name in own if not fault(field, view, args, name)])

    def why_not(view: SeatView, args: Args, name: str) -> OrderError:
        field = Field(view)
        if field.sides[name] != view.seat:
            return OrderError(f"{name} is not yours.")
        if field.units[name].status == "lost":
            return OrderError(f"{name} has been eliminated.")
        reason, rule = fault(field, view, args, name) or ("cannot be named here", None)
        return OrderError(f"{name} {reason}.", rule)

    def accepts(view: SeatView, args: Args, name: str) -> bool:
        own = name in view.state.units and view.data.sides[name] == view.seat
        return own and not fault(Field(view), view, args, name)

    return Source(
        kind="unit",
        options=options,
        why_not=why_not,
        known=lambda view: map(Option, view.state.units),
        trusted=True,
        spellings=lambda view: view.data.spellings,
        accepts=accepts,
    )


def units_slot(ask: str, fault: Fault) -> Several[SeatView]:
    """Random play takes few, since a crowd seldom makes a legal order."""
    source = unit_fields(fault)

    def draw(view: SeatView, args: Args, rng: Random) -> list[str] | None:
        options = source["options"](view, args)
        count = min(len(options), 1 + (rng.random() < 0.1))
        return [option.value for option in rng.sample(options, count)] or None

    return Several(name="units", ask=ask, draw=draw, **source)


def flag(name: str, ask: str, label: str, note: str) -> Flag[SeatView]:
    return Flag(name=name, ask=ask, options=lambda view, args: [Option(name, label, note)])
