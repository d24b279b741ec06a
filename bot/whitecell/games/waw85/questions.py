"""Free questions, open at any time. Each only sets the asker's own answer."""

from collections.abc import Callable
from typing import Any

from whitecell.engine import names
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.games.waw85.cards.impulse import absent
from whitecell.games.waw85.field import Field, refuse
from whitecell.games.waw85.fire import direct, firing, opportunity
from whitecell.games.waw85.fire.shots import Shot, mark_of
from whitecell.games.waw85.movement import orders as movement_orders
from whitecell.games.waw85.movement.paths import destinations, immobile
from whitecell.games.waw85.slots import Spot, hex_options
from whitecell.games.waw85.state import Play, SeatView
from whitecell.games.waw85.wording import unit_note, values_text
from whitecell.kits.hexes.grid import Hex

Answer = dict[str, Any]
"""Always has `text`. The picture shows its `line`, `blocked_by`, `path` and `unit`."""


def _end(field: Field, spot: str) -> tuple[Hex, int]:
    if spot not in field.units:
        return spot, field.atlas.levels[spot]
    refuse(absent(field, spot))
    return field.hex(spot), field.height(field.units[spot].carrier or spot)


def line_of_sight(field: Field, args: Args) -> Answer:
    (one, height), (other, other_height) = _end(field, args["from"]), _end(field, args["to"])
    block, distance = field.block(one, height, other, other_height), field.distance(one, other)
    ends = f"{args['from']} (height {height}) to {args['to']} (height {other_height})"
    verdict = f"blocked. {block.hex} {block.why} ({block.rule})" if block else "clear"
    return {
        "text": f"{ends}, range {distance}: {verdict}.",
        "clear": not block,
        "range": distance,
        "blocked_by": block.hex if block else None,
        "line": [one, other],
    }


def reach_of(field: Field, name: str) -> list[Hex]:
    return [] if immobile(field, name) or field.units[name].carrier else list(destinations(field, [name]))


def survey(field: Field, args: Args) -> Answer:
    name = args["unit"]
    sees = [foe for foe in field.enemies(name) if field.sees(name, field.hex(foe), field.height(foe))]
    threats = list(dict.fromkeys(shot.firer for shot in opportunity.shots_on(field, [mark_of(field, name)])))
    reach = reach_of(field, name)
    text = (
        f"{name}: {unit_note(field, name)}. {values_text(field.kind(name))}. A full move reaches "
        f"{names.counted(len(reach), 'hex', 'hexes')}. It sees {names.listing(sees) or 'no enemy'}. "
        f"Ready to fire on it: {names.listing(threats) or 'nobody'}."
    )
    return {"text": text, "unit": name, "reach": reach, "sees": sees, "threats": threats}


def _shot_answer(field: Field, shot: Shot, origin: Hex) -> Answer:
    return {
        "dice": shot.dice,
        "hit": shot.hit,
        "save_dice": shot.save_dice,
        "save": shot.save,
        "chances": firing.chances(field, shot),
        "line": [origin, shot.mark.hex],
    }


def fire_answer(field: Field, args: Args) -> Answer:
    shot = direct.planned_shot(field, args)
    return {"text": firing.describe(field, shot), **_shot_answer(field, shot, field.hex(shot.firer))}


def move_answer(field: Field, args: Args) -> Answer:
    way, shot = movement_orders.planned(field, args)
    start = field.units[args["units"][0]].hex
    return {
        "text": movement_orders.describe(field, args),
        "path": [start, *way.path] if start else way.path,
        "dangers": {
            hex_: [each.firer for each in shots]
            for hex_, shots in opportunity.dangers(field, args["units"], way.path).items()
        },
        **(_shot_answer(field, shot, way.path[-1]) if shot else {}),
    }


ANSWERS: dict[str, Callable[[Field, Args], Answer]] = {
    "los": line_of_sight,
    "survey": survey,
    "preview fire": fire_answer,
    "preview move": move_answer,
}


def _query(verb: str, **declared: Any) -> Order:
    def preview(view: SeatView, args: Args) -> str:
        return str(ANSWERS[verb](Field(view), args)["text"])

    def check(view: SeatView, args: Args) -> None:
        preview(view, args)

    def apply(play: Play, seat: str, args: Args) -> None:
        play.state.secrets[seat].answer = ANSWERS[verb](Field(play), args)

    return Order(verb=verb, check=check, preview=preview, apply=apply, weight=0, **declared)


def _units(view: SeatView, args: Args) -> list[Option]:
    field = Field(view)
    own_first = sorted(field.on_map(), key=lambda name: field.units[name].side != view.seat)
    return [Option(name, name, unit_note(field, name)) for name in own_first]


def _spots(view: SeatView, args: Args) -> list[Option]:
    hexes = [hex_ for hex_ in view.data.atlas.grid if hex_ not in view.state.units]
    return [*_units(view, args), *hex_options(Field(view), hexes, lambda hex_: "")]


ORDERS = (
    _query(
        "los",
        label="Line of sight",
        help="Draw the line between two units or hexes, and name what blocks it.",
        rule="W85-10.2",
        slots=(
            Spot(name="from", ask="From which unit or hex?", options=_spots),
            Spot(name="to", ask="To which unit or hex?", options=_spots),
        ),
    ),
    _query(
        "survey",
        label="Look at a unit",
        help="Its values, what it can reach, what it sees and who can fire on it.",
        rule="W85-10.2",
        slots=(Pick(name="unit", ask="Look at which unit?", options=_units),),
    ),
    _query(
        "preview fire",
        label="Try a shot",
        help="The dice, the modifiers and the chances of a shot, without taking it.",
        rule="W85-10.4",
        slots=direct.FIRE_SLOTS,
    ),
    _query(
        "preview move",
        label="Try a move",
        help="The path, who can fire along it, and any shot at its end, without moving.",
        rule="W85-9.0",
        slots=movement_orders.MOVE_SLOTS,
    ),
)
