"""The slots that this game's orders share.

A menu lists what is legal, but typing reads any unit or hex, so that the refusal can say what is wrong with
it and a typed order never pays for a menu.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from random import Random

from whitecell.engine.errors import OrderError
from whitecell.engine.names import ARROW
from whitecell.engine.orders.locations import Cell, Path
from whitecell.engine.orders.reader import Args
from whitecell.engine.orders.slots import Option
from whitecell.engine.orders.units import Stack, Unit
from whitecell.engine.orders.words import Flag, Word
from whitecell.games.waw85.field import Fault, Field
from whitecell.games.waw85.state import Play, SeatView
from whitecell.games.waw85.wording import unit_note
from whitecell.kits.hexes.grid import Hex

Options = Callable[[SeatView, Args], Sequence[Option]]
Hexes = Callable[[Field, Args], Iterable[Hex]]
UnitFault = Callable[[Field, Args, str], Fault | None]
Useful = Callable[[Field, str], object]
"""Keeps out of a menu a unit that could go no further with the order."""

MOST_WAYPOINTS = 60
WITH = frozenset({"with"})


def unit_option(field: Field, name: str) -> Option:
    return Option(name, name, unit_note(field, name), location=field.units[name].hex, kind="unit")


def unit_slot(
    name: str,
    ask: str,
    fault: UnitFault,
    useful: Useful | None = None,
    *,
    own: bool = True,
    options: Options | None = None,
    word: str = "",
    extra: bool = False,
    obvious: bool = False,
    implied_if_only: bool = False,
) -> Unit[SeatView]:
    def refusal(view: SeatView, args: Args, name: str) -> OrderError | None:
        if (view.state.units[name].side == view.seat) != own:
            return OrderError(f"{name} is {'not ' * own}yours.", "W85-1.5")
        if view.state.units[name].eliminated:
            return OrderError(f"{name} has been eliminated.", "W85-10.7.1")
        return OrderError(*found) if (found := fault(Field(view), args, name)) else None

    def able(view: SeatView, args: Args) -> list[Option]:
        field = Field(view)
        return [
            unit_option(field, name)
            for name, unit in field.units.items()
            if (unit.side == view.seat) == own and not unit.eliminated and not fault(field, args, name)
            if not useful or useful(field, name)
        ]

    return Unit(
        name=name,
        ask=ask,
        word=word,
        extra=extra,
        obvious=obvious,
        implied_if_only=implied_if_only,
        options=options or able,
        roster=lambda view: view.state.units,
        fault=refusal,
    )


def stack_slot(ask: str, fault: UnitFault, useful: Useful | None = None) -> Stack[SeatView]:
    """A unit, or two in one hex."""
    single = unit_slot("units", ask, fault, useful)

    def options(view: SeatView, args: Args) -> list[Option]:
        found = single.options(view, args)
        pairs = (
            Option(
                f"{one.value},{other.value}",
                f"{one.value} and {other.value}",
                f"Together from {hex_}",
                (),
                hex_,
            )
            for one, other in combinations(found, 2)
            if (hex_ := one.location) and hex_ == other.location
            if bool(view.state.units[one.value].spent) == bool(view.state.units[other.value].spent)
        )
        return [*found, *pairs]

    return Stack(name="units", ask=ask, options=options, roster=single.roster, fault=single.fault)


def hex_slot(
    name: str, ask: str, options: Options, word: str = "", optional: bool = False, extra: bool = False
) -> Cell[SeatView]:
    """A hex, by its name, its village or a unit in it."""
    return Cell(
        name=name,
        ask=ask,
        word=word,
        optional=optional,
        extra=extra,
        options=options,
        whole=True,
        filler=frozenset(() if word else ("to", "at", ARROW)),
        numbered=lambda view, word: word.upper() if word.upper() in view.data.atlas.terrain else None,
        landmarks=landmarks,
    )


def landmarks(view: SeatView | Play) -> dict[str, Hex]:
    villages = {name: hex_ for hex_, name in view.data.atlas.names.items()}
    return villages | {name: unit.hex for name, unit in view.state.units.items() if unit.hex}


def path_slot(name: str, ask: str, options: Options, among: Hexes | None = None) -> Path[SeatView]:
    """A menu asks for one hex. `among` gives the options' hexes alone, where their notes are costly."""

    def draw(view: SeatView, args: Args, rng: Random) -> list[Hex] | None:
        hexes = list(among(Field(view), args)) if among else [option.value for option in options(view, args)]
        return [rng.choice(hexes)] if hexes else None

    return Path(
        name=name,
        ask=ask,
        options=options,
        bounds=lambda view, args: (1, 1),
        draw=draw,
        cell=hex_slot(name, ask, options),
        longest=MOST_WAYPOINTS,
        separator=" ",
    )


def hex_options(field: Field, hexes: Iterable[Hex], note: Callable[[Hex], str] | None = None) -> list[Option]:
    """Objectives first, then column by column."""
    atlas = field.atlas
    goals = {hex_ for objective in field.state.objectives.values() for hex_ in objective.hexes}
    return [
        Option(
            hex_,
            atlas.label(hex_),
            (note or field.describe)(hex_),
            kind="location",
            group="Objectives" * (hex_ in goals),
        )
        for hex_ in sorted(hexes, key=lambda hex_: (hex_ not in goals, atlas.index[hex_]))
    ]


def hexes_of(find: Hexes) -> Options:
    def options(view: SeatView, args: Args) -> list[Option]:
        field = Field(view)
        return hex_options(field, find(field, args))

    return options


def word_slot(name: str, ask: str, options: Options, words: Iterable[str]) -> Word[SeatView]:
    return Word(name=name, ask=ask, options=options, words=lambda view: words, filler=WITH)


def flag(name: str, ask: str, offered: Callable[[Field, Args], object]) -> Flag[SeatView]:
    """Where it is out of place, the order says why."""

    def options(view: SeatView, args: Args) -> list[Option]:
        return [Option(name, ask)] if offered(Field(view), args) else []

    return Flag(name=name, ask=ask, options=options, words=lambda view: [name], filler=WITH)
