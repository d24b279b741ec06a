"""What anybody may ask: a line of sight, a look at a unit, and what a shot or a move would do."""

from dataclasses import replace
from typing import NamedTuple

from whitecell.engine import names
from whitecell.engine.orders.locations import Cell
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.questions import Question
from whitecell.engine.orders.slots import Option, Pick
from whitecell.games.waw85.cards.impulse import absent
from whitecell.games.waw85.field import Field, refuse
from whitecell.games.waw85.fire import direct, firing, opportunity
from whitecell.games.waw85.fire.line_of_sight import Obstacle
from whitecell.games.waw85.fire.shots import mark_of
from whitecell.games.waw85.movement import orders as movement_orders
from whitecell.games.waw85.movement.paths import destinations, immobile, spent_so_far
from whitecell.games.waw85.slots import hex_options, hex_slot, unit_option
from whitecell.games.waw85.state import SeatView
from whitecell.games.waw85.wording import unit_note, values_text
from whitecell.kits.hexes.grid import Hex


class End(NamedTuple):
    name: str
    """A unit or a hex."""
    hex: Hex
    height: int


class Sighting(NamedTuple):
    one: End
    other: End
    block: Obstacle | None


class Survey(NamedTuple):
    unit: str
    reach: list[Hex]
    sees: list[str]
    threats: list[str]


def _end(field: Field, name: str) -> End:
    if name not in field.units:
        return End(name, name, field.atlas.levels[name])
    refuse(absent(field, name))
    return End(name, field.hex(name), field.height(field.units[name].carrier or name))


def _sighting(view: SeatView, args: Args) -> Sighting:
    field = Field(view)
    one, other = _end(field, args["from"]), _end(field, args["to"])
    return Sighting(one, other, field.block(one.hex, one.height, other.hex, other.height))


def _describe_sighting(view: SeatView, sighting: Sighting) -> str:
    one, other, block = sighting
    ends = f"{one.name} (height {one.height}) to {other.name} (height {other.height})"
    verdict = f"blocked. {block.hex} {block.why} ({block.rule})" if block else "clear"
    return f"{ends}, range {view.data.atlas.distance(one.hex, other.hex)}: {verdict}."


def _survey(view: SeatView, args: Args) -> Survey:
    field, name = Field(view), args["unit"]
    return Survey(
        name,
        [] if immobile(field, name) else list(destinations(field, [name])),
        [foe for foe in field.enemies(name) if field.sees(name, field.hex(foe), field.height(foe))],
        list(dict.fromkeys(shot.firer for shot in opportunity.shots_on(field, [mark_of(field, name)]))),
    )


def _describe_survey(view: SeatView, survey: Survey) -> str:
    field, (name, reach, sees, threats) = Field(view), survey
    move = "The rest of its move" if spent_so_far(field, name) else "A full move"
    return (
        f"{name}: {unit_note(field, name)}. {values_text(field.kind(name))}. {move} reaches "
        f"{names.counted(len(reach), 'hex', 'hexes')}. It sees {names.listing(sees) or 'no enemy'}. "
        f"Ready to fire on it: {names.listing(threats) or 'nobody'}."
    )


def _units(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    own_first = sorted(field.on_map(), key=lambda name: field.units[name].side != view.seat)
    return [unit_option(field, name) for name in own_first]


def _unit_or_hex(name: str, ask: str) -> Cell[SeatView]:
    def options(view: SeatView, args: Args) -> list[Option]:
        hexes = [hex_ for hex_ in view.data.atlas.grid if hex_ not in view.state.units]
        return [*_units(view, args), *hex_options(Field(view), hexes, lambda hex_: "")]

    return replace(hex_slot(name, ask, options), kind="choice", units=lambda view: view.state.units)


QUESTIONS = (
    Question(
        verb="los",
        label="Line of sight",
        help="Draw the line between two units or hexes, and name what blocks it.",
        rule="W85-10.2",
        slots=(_unit_or_hex("from", "From which unit or hex?"), _unit_or_hex("to", "To which unit or hex?")),
        resolve=_sighting,
        preview=_describe_sighting,
    ),
    Question(
        verb="survey",
        label="Look at a unit",
        help="Its values, what it can reach, what it sees and who can fire on it.",
        rule="W85-10.2",
        slots=(Pick(name="unit", ask="Look at which unit?", options=_units),),
        resolve=_survey,
        preview=_describe_survey,
    ),
    Question(
        verb="preview fire",
        label="Try a shot",
        help="The dice, the modifiers and the chances of a shot, without taking it.",
        rule="W85-10.4",
        slots=direct.FIRE.slots,
        resolve=direct.FIRE.resolve,
        preview=lambda view, fire: firing.describe(Field(view), fire.plan.shot),
    ),
    Question(
        verb="preview move",
        label="Try a move",
        help="The path, who can fire along it, and any shot at its end, without moving.",
        rule="W85-9.0",
        slots=movement_orders.MOVE.slots,
        resolve=movement_orders.MOVE.resolve,
        preview=lambda view, move: movement_orders.describe(Field(view), move.plan),
    ),
)
