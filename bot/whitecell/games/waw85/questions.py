"""What anybody may ask: what is in a hex and what threatens it, the score, sight, a shot or a move."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from whitecell.engine import names
from whitecell.engine.orders.locations import Cell
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.questions import Question
from whitecell.engine.orders.slots import Option, Pick
from whitecell.games.waw85 import threats, victory
from whitecell.games.waw85.cards.impulse import absent
from whitecell.games.waw85.concepts.counters import ENEMY, SIDES, TITLES
from whitecell.games.waw85.field import Field, refuse
from whitecell.games.waw85.fire import direct, firing, opportunity
from whitecell.games.waw85.fire.line_of_sight import Obstacle
from whitecell.games.waw85.fire.odds import percent
from whitecell.games.waw85.fire.shots import mark_of
from whitecell.games.waw85.fire.weapons import carried_by
from whitecell.games.waw85.indirect_fire.missions import gun_range
from whitecell.games.waw85.movement import orders as movement_orders
from whitecell.games.waw85.movement.paths import destinations, immobile, spent_so_far
from whitecell.games.waw85.slots import hex_options, hex_slot, unit_option
from whitecell.games.waw85.state import SeatView
from whitecell.games.waw85.wording import unit_note, values_text
from whitecell.kits.hexes.grid import Hex, hexside

MOST_SHOTS = 6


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
    field, (name, reach, sees, firers) = Field(view), survey
    move = "The rest of its move" if spent_so_far(field, name) else "A full move"
    return (
        f"{name}: {unit_note(field, name)}. {values_text(field.kind(name))}. {move} reaches "
        f"{names.counted(len(reach), 'hex', 'hexes')}. It sees {names.listing(sees) or 'no enemy'}. "
        f"Ready to fire on it: {names.listing(firers) or 'nobody'}."
    )


def _show(view: SeatView, args: Args) -> str:
    field, name = Field(view), args["place"]
    if not (hex_ := field.units[name].hex if name in field.units else name):
        return _unit_row(field, name)
    atlas, ground = field.atlas, field.ground(hex_)
    sight = [f"blocks sight, {ground.height} high"] if ground.height else ["obscures"] * ground.obscures
    numbers = [
        f"{who} {ground.mp[vehicle]:g} MP and cover {field.cover(hex_, vehicle)}"
        for vehicle, who in ((False, "troops"), (True, "vehicles"))
    ]
    there = [_unit_row(field, each) for each, unit in field.units.items() if unit.hex == hex_]
    beside = (
        " ".join(
            [
                other,
                field.terrain(other),
                *["over a river"] * (hexside(hex_, other) in atlas.rivers),
                *field.at(other),
            ]
        )
        for other in atlas.neighbours[hex_]
    )
    return "\n".join(
        [
            f"{atlas.label(hex_)}: {', '.join([field.describe(hex_), *sight, *_markers(field, hex_)])}. "
            f"For {'; for '.join(numbers)}.",
            *(there or ["No unit is there."]),
            f"Next to it: {'; '.join(beside)}.",
        ]
    )


def _markers(field: Field, hex_: Hex) -> list[str]:
    state = field.state
    kinds = {"smoke": state.smoke, "on fire": state.fires, "gas": state.gas, "a wreck": state.wrecks}
    kinds |= {"an improved position": state.positions, "a minefield": state.mines}
    goals = [
        f"objective {name}, held by {TITLES.get(each.holder or '', 'nobody')}"
        for name, each in state.objectives.items()
        if hex_ in each.hexes
    ]
    return [kind for kind, hexes in kinds.items() if hex_ in hexes] + goals


def _unit_row(field: Field, name: str) -> str:
    unit = field.units[name]
    with_it = [f"carries {rider}" for rider in filter(None, [field.rider(name)])]
    with_it += [f"has {weapon}" for weapon in filter(None, [carried_by(field, name)])]
    with_it += [f"led by {leader}" for leader, each in field.state.leaders.items() if each.unit == name]
    facts = [unit_note(field, name), *with_it, f"morale {field.morale(name)}"]
    values = values_text(field.kind(name))
    return f"{name} ({TITLES[unit.side]}, {unit.formation}): {', '.join(facts)}. {values}."


def _threats(view: SeatView, args: Args) -> str:
    field, name = threats.rested(view), args["place"]
    if name in field.units:
        refuse(absent(field, name))
        return "\n".join(_threats_to(field, field.units[name].carrier or name))
    if there := field.at(name):
        return "\n".join(row for each in there for row in _threats_to(field, each))
    rows = []
    for side in (side for side in SIDES if side != view.seat):
        foes = field.on_map(side)
        seeing = [foe for foe in foes if field.kind(foe).armed and field.sees(foe, name)]
        coming = [foe for foe in foes if not immobile(field, foe) and name in destinations(field, [foe])]
        rows.append(
            f"{field.atlas.label(name)} is in sight of {names.listing(seeing) or f'no {TITLES[side]} unit'}, "
            f"and in reach of {names.listing(coming) or 'none'}."
        )
    return "\n".join(rows)


def _threats_to(field: Field, name: str) -> Iterator[str]:
    shots, hex_ = threats.shots_on(field, name), field.hex(name)
    yield f"{name} at {hex_}, in the enemy's next impulses:"
    for shot, origin in shots[:MOST_SHOTS]:
        how = f"after moving to {origin}" if origin else "from where it is"
        yield f"{shot.firer}, {how}: {firing.outlook(field, shot)}."
    if weaker := [each.shot.firer for each in shots[MOST_SHOTS:]]:
        yield f"Weaker shots: {names.listing(weaker)}."
    if not shots:
        yield "No enemy can get a direct shot at it."
    if charges := [
        f"{foe} ({percent(win)} to take the hex)" for foe, win in threats.assaults_on(field, name)
    ]:
        yield f"It can be assaulted by {names.listing(charges)}."
    foes, side = field.enemies(name), ENEMY[field.units[name].side]
    guns = [
        foe
        for foe in foes
        if field.kind(foe).has("indirect")
        and field.distance(field.hex(foe), hex_) in gun_range(field.kind(foe))
    ]
    guns += ["off-board strikes"] * any(each.count for each in field.state.strikes.get(side, {}).values())
    if guns:
        yield f"If it is spotted, it can be shelled by {names.listing(guns)}."


def _values(view: SeatView, args: Args) -> str:
    field = Field(view)
    rows = [victory.aim(field)]
    for side in SIDES:
        left = [name for name, unit in field.units.items() if unit.side == side and not unit.eliminated]
        worth = sum(view.data.kinds[field.units[name].kind].cost for name in left)
        known = side == view.seat or view.data.scoring not in ("values", "kills")
        known &= side == field.state.attacker or not victory.has_need(view.data)
        rows.append(
            f"{TITLES[side]}: {names.counted(len(left), 'unit')} worth {worth}, "
            f"and {victory.losses(field, side)} lost. "
            f"It holds {names.listing(victory.held(field, side)) or 'no objective'}."
            + f" Its score is {victory.score(field, side)}."
            * known
        )
    return "\n".join(rows)


def _unit_table(view: SeatView, args: Args) -> str:
    field, kinds, by_kind = Field(view), view.data.kinds, dict[str, list[str]]()
    for name, unit in field.units.items():
        if not unit.eliminated:
            by_kind.setdefault(unit.kind, []).append(name)
    return (
        "\n".join(
            f"{kinds[kind].title} ({names.listing(units, most=3)}): {values_text(kinds[kind])}."
            for kind, units in by_kind.items()
        )
        or "No unit is in play yet."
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
        verb="show",
        aliases=("look", "look at"),
        label="Look at a hex",
        help="Its terrain, every unit there with its numbers, and its neighbours.",
        slots=(_unit_or_hex("place", "Look at which unit or hex?"),),
        preview=_show,
    ),
    Question(
        verb="threats",
        aliases=("threat", "threats to"),
        label="Threats",
        help="Who can fire on it, assault it or reach it next, and the chances.",
        slots=(_unit_or_hex("place", "Threats to which unit or hex?"),),
        preview=_threats,
    ),
    Question(
        verb="values", label="Score and forces", help="The aim, and each side's worth.", preview=_values
    ),
    Question(verb="units", label="Unit table", help="The numbers of each type in play.", preview=_unit_table),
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
