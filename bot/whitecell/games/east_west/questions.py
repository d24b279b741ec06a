"""What anybody may ask: what is in a hex, what threatens it, how the sides stand, and the units' numbers."""

from collections.abc import Iterator
from dataclasses import replace

from whitecell.engine import names
from whitecell.engine.orders.locations import Cell
from whitecell.engine.orders.order import Args
from whitecell.engine.orders.questions import Question
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.modifiers import total
from whitecell.games.east_west import victory
from whitecell.games.east_west.combat import odds
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS, SIDES, Side
from whitecell.games.east_west.preparation.transport import sector_of
from whitecell.games.east_west.slots import hex_options, hex_slot
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.strikes.effects import is_ruin
from whitecell.games.east_west.threats import Threats
from whitecell.games.east_west.view import scores
from whitecell.kits.hexes.grid import Hex

MOST_NAMED = 18


def _show(view: SeatView, args: Args) -> str:
    field, hex_ = Field(view), args["place"]
    atlas = field.atlas
    rows = [f"{atlas.label(hex_)}: {_ground(field, hex_)}."]
    rows += [_unit_row(field, name) for name in field.at(hex_)] or ["No unit is there."]
    if field.at(hex_):
        values = odds.defence_values(field, hex_)
        rows.append(f"It defends with {sum(map(total, values))}: {odds.sums(values)}.")
    rows.append(
        f"Next to it: {'; '.join(_neighbour(field, hex_, other) for other in atlas.neighbours[hex_])}."
    )
    return "\n".join(rows)


def _ground(field: Field, hex_: Hex) -> str:
    atlas, state = field.atlas, field.state
    facts = [atlas.describe(hex_)]
    if hex_ in atlas.towns and atlas.terrain[hex_] != "clear":
        facts.append(atlas.terrain[hex_])
    if hex_ in atlas.country:
        facts.append(f"{atlas.owner[hex_].title()}ern territory" if hex_ in atlas.owner else "neutral")
    facts += [f"entry hex {name}" for name, gate in atlas.gates.items() if gate.hex == hex_]
    if hex_ in state.contaminated:
        facts.append("contaminated")
    elif state.hits.get(hex_):
        facts.append("destroyed" if is_ruin(field, hex_) else "damaged")
    if holder := state.markers.get(hex_):
        facts.append(f"a point for the {holder.title()}")
    facts += [f"worth a point to the {side.title()}" for side in SIDES if victory.is_prize(field, side, hex_)]
    return ", ".join(facts)


def _unit_row(field: Field, name: str) -> str:
    unit, kind, counter = field.units[name], field.kinds[name], field.data.units[name]
    facts = [field.describe(name)]
    facts += [f"{counter.reduced_strength} when reduced"] * bool(kind.move and not unit.reduced)
    facts += [f"range {kind.range}"] * bool(kind.range)
    facts += [f"no {unit.grounded}s"] * bool(unit.grounded)
    facts += [done for done, flag in (("has moved", unit.moved), ("has attacked", unit.attacked)) if flag]
    return f"{name} ({field.sides[name].title()}): {', '.join(facts)}."


def _neighbour(field: Field, hex_: Hex, other: Hex) -> str:
    atlas = field.atlas
    facts = [atlas.terrain[other]] * (atlas.terrain[other] != "clear")
    facts += ["over a river"] * ((hex_, other) in atlas.rivers) + ["over a strait"] * (
        (hex_, other) in atlas.straits
    )
    return " ".join([atlas.label(other), ", ".join([*facts, *field.at(other)])]).strip()


def _show_unit(view: SeatView, args: Args) -> str:
    field, name = Field(view), args["unit"]
    unit, counter = field.units[name], view.data.units[name]
    if unit.hex:
        return _show(view, {"place": unit.hex})
    where = {
        "lost": "It has been eliminated.",
        "transit": f"It is in the {sector_of(view, name)}, on the {unit.route} route.",
        "reserve": f"It waits in {counter.origin or 'reserve'}, and is ready from turn {counter.turn}.",
    }
    return f"{_unit_row(field, name)}\n{where[unit.status]}"


def _threats(view: SeatView, args: Args) -> str:
    field, hex_ = Field(view), args["place"]
    victim = field.holder(hex_) or SEATS.get(view.seat)
    rows = [row for side in ([ENEMY[victim]] if victim else SIDES) for row in _threats_by(field, side, hex_)]
    return "\n".join([f"{field.atlas.label(hex_)}, in the next turn:", *rows])


def _threats_by(field: Field, side: Side, hex_: Hex) -> Iterator[str]:
    threats, who = Threats(field, side), f"The {side.title()}"
    if not field.holder(hex_):
        able = threats.entering(hex_)
        units = names.listing(able, most=MOST_NAMED)
        yield (
            f"{who} can enter it with {units}." if able else f"{who} has no unit that can get there by land."
        )
    elif assault := threats.assault(hex_):
        going, attack, defence, column = assault
        outcome = f"{column.name}: {odds.chances(column)}" if column else "too low to attack at"
        yield f"{who} can attack it with {names.listing(going, most=MOST_NAMED)}."
        yield f"That is {attack} to {defence} with all air support, {outcome}."
    else:
        yield f"{who} has no unit that can come up and attack it."
    if strikes := threats.strikes(hex_):
        each = [f"{mission.source} ({mission.duty}, {chance:.0%})" for mission, chance in strikes]
        yield f"It can be struck by {names.listing(each, most=MOST_NAMED)}."


def _values(view: SeatView, args: Args) -> str:
    field, rows = Field(view), []
    grasped = victory.within_grasp(field)
    for map_, score in scores(view).items():
        theatre, least = view.data.theatres[map_], view.data.winning_lead(map_)
        rows.append(f"{theatre.title}: a lead of {least} wins, and {theatre.actual} is an actual victory.")
        for side in SIDES:
            troops = [name for name in field.on_map(side, [map_]) if field.kinds[name].move]
            halves = sum(field.atlas.map_of[hex_] == map_ for hex_ in grasped[side]) / 2
            more = f", and {halves:g} more if the game ended now" * bool(halves and not view.result)
            rows.append(
                f"{side.title()}: {score[side]:g} point{'s' * (score[side] != 1)}{more}. "
                f"{names.counted(len(troops), 'unit')} in the field, "
                f"of strength {sum(map(field.strength, troops))}."
            )
    for side in SIDES:
        off = [
            name
            for name, unit in field.units.items()
            if field.sides[name] == side and field.kinds[name].move and not unit.hex
        ]
        lost = [name for name in off if field.units[name].status == "lost"]
        to_come = sum(field.strength(name) for name in off if name not in lost)
        spent = sum(view.data.units[name].strength for name in lost)
        rows.append(f"{side.title()} has strength {to_come} still to come, and has lost {spent}.")
    return "\n".join(rows)


def _unit_table(view: SeatView, args: Args) -> str:
    rows = []
    for key, kind in view.data.types.items():
        if strengths := sorted({each.strength for each in view.data.units.values() if each.type == key}):
            span = f"{strengths[0]} to {strengths[-1]}" if len(strengths) > 1 else strengths[0]
            facts = [f"strength {span}"] * bool(strengths[-1]) + [f"moves {kind.move}"] * bool(kind.move)
            facts += [f"range {kind.range}"] * bool(kind.range) + ["on foot"] * kind.foot
            facts += [f"struck as {kind.target}"] * bool(kind.target)
            rows.append(
                f"{kind.title[:1].upper()}{kind.title[1:]}: {', '.join(facts) or 'no strength of its own'}."
            )
    return "\n".join(rows)


def _place(ask: str) -> Cell[SeatView]:
    def options(view: SeatView, args: Args) -> list[Option]:
        """The asker's own stacks first. Any other hex can be typed."""
        field = Field(view)
        groups = (
            [hex_ for hex_ in field.stacks if (field.holder(hex_) == view.seat) == own]
            for own in (True, False)
        )
        return [
            option
            for hexes in (*groups, field.atlas.towns.keys() - field.stacks.keys())
            for option in hex_options(field, hexes)
        ]

    return hex_slot("place", ask, options)


SHOW = Question(
    verb="show",
    aliases=("look", "look at"),
    label="Look at a hex",
    help="Its ground, every unit there with its numbers, and its neighbours.",
    slots=(_place("Look at which hex?"),),
    preview=_show,
)
QUESTIONS = (
    SHOW,
    replace(
        SHOW,
        label="Look at a unit",
        listed=False,
        slots=(
            Pick(
                name="unit", ask="", kind="unit", options=lambda view, args: [*map(Option, view.state.units)]
            ),
        ),
        preview=_show_unit,
    ),
    Question(
        verb="threats",
        aliases=("threat", "threats to"),
        label="Threats to a hex",
        help="Who can attack, enter or strike it next turn, and at what odds.",
        slots=(_place("Threats to which hex?"),),
        preview=_threats,
    ),
    Question(
        verb="values", label="Points and forces", help="Each side's points and strength.", preview=_values
    ),
    Question(verb="units", label="Unit table", help="Each type's numbers.", preview=_unit_table),
)
