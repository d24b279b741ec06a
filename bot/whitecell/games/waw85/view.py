"""The position as data and as text."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import structs

from whitecell.engine import names
from whitecell.engine.game import Reference, Score
from whitecell.engine.orders.slots import Option
from whitecell.games.waw85 import victory
from whitecell.games.waw85.concepts.counters import SIDES, TITLES, Side
from whitecell.games.waw85.data import Data
from whitecell.games.waw85.deployment import SetUp
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.weapons import carried_by
from whitecell.games.waw85.generator.purchase import receipt
from whitecell.games.waw85.indirect_fire.munitions import NAMES
from whitecell.games.waw85.state import SeatView, Secrets
from whitecell.games.waw85.turn.sequence import NewTurn, Opening, card_title
from whitecell.games.waw85.wording import scenario_rule_texts, statuses, unit_note, values_text


def board(view: SeatView) -> dict[str, Any]:
    field, state = Field(view), view.state
    own = state.secrets.get(view.seat, Secrets())
    return {
        "turn": state.turn,
        "active": state.active,
        "units": {
            name: {
                "hex": unit.hex,
                "side": unit.side,
                "status": statuses(field, name),
                "type": field.kind(name).name,
                "formation": unit.formation,
                "mode": unit.mode,
                "carrier": unit.carrier,
                "weapon": carried_by(field, name),
            }
            for name, unit in state.units.items()
        },
        "exited": list(state.exited),
        "formations": {
            name: {
                "side": force.card.side,
                "turn": force.card.turn,
                "range": list(force.card.range),
                "hq": force.hq and structs.asdict(force.hq),
            }
            for name, force in state.formations.items()
        },
        "leaders": {
            name: {"unit": each.unit, "wounded": each.wounded} for name, each in state.leaders.items()
        },
        "weapons": {name: {"unit": each.unit, "ammo": each.ammo} for name, each in state.weapons.items()},
        "air": list(state.air),
        "strikes": {
            side: {kind: each.count for kind, each in stock.items()} for side, stock in state.strikes.items()
        },
        "deck": sorted(map(card_title, state.deck)),
        "markers": {
            name: getattr(state, name)
            for name in (
                "ground",
                "burnt_rubble",
                "fires",
                "smoke",
                "gas",
                "wrecks",
                "positions",
                "mines",
                "more_mines",
                "laid_bridges",
                "fallen_bridges",
            )
        },
        "weather": {"level": state.weather, "squall": state.squall, "mud": state.mud},
        "objectives": {name: each.holder for name, each in state.objectives.items()},
        "secrets": {"mines": own.mines, "values": own.values, "term": own.term, "bid": own.bid},
    }


def headline(view: SeatView) -> str:
    state, turns = view.state, victory.lengths(Field(view))
    if any(isinstance(step, Opening | SetUp) for step in view.stack):
        return "Setting up"
    if any(isinstance(step, NewTurn) for step in view.stack) and state.turn == 1:
        return f"Initiative · {state.active}" if state.active else "Initiative"
    last = f"{turns[0]} to {turns[-1]}" if len(turns) > 1 else turns[0]
    return f"Turn {state.turn} of {last}" + f" · {state.active}" * bool(state.active)


def score(view: SeatView) -> Score:
    """Forces are the cost of the units that are left, and half of it for one that is reduced."""
    field, forces = Field(view), dict.fromkeys(TITLES.values(), 0.0)
    for unit in field.units.values():
        forces[TITLES[unit.side]] += (
            view.data.kinds[unit.kind].cost / (1 + unit.reduced) * (not unit.eliminated)
        )
    held = {TITLES[side]: len(victory.held(field, side)) for side in SIDES}
    colours = {"NATO": "#1d4585", "Pact": "#f0705a"}
    costs = [view.data.kinds[unit.kind].cost for unit in field.units.values()]
    return Score(view.state.turn, "Objectives", held, forces, 2 * sum(costs) / max(1, len(costs)), colours)


def conditions(field: Field) -> list[str]:
    state, weather = field.state, field.weather
    found = ["night"] * field.data.options.night + [weather.title.lower()] * bool(
        state.weather or state.squall
    )
    return found + ["mud"] * state.mud + [f"sight {field.visibility}"] * (field.visibility < 99)


def _side_line(field: Field, side: Side) -> str:
    state = field.state
    own = [unit for unit in field.units.values() if unit.side == side]
    parts = [f"{sum(not unit.eliminated for unit in own)} of {names.counted(len(own), 'unit')} left"]
    if gone := sum(unit.side == side for unit in state.exited.values()):
        parts.append(f"{gone} gone by an exit")
    parts += [f"holds {names.listing(held)}"] if (held := victory.held(field, side)) else []
    if field.data.scoring in ("kills", "points"):
        parts.append(f"{victory.losses(field, side)} points lost")
    parts += [
        f"{each.count} {NAMES[kind]}" for kind, each in state.strikes.get(side, {}).items() if each.count
    ]
    parts += [f"air support {name}" for name, sortie in state.air.items() if sortie.side == side]
    parts += [names.counted(mines, "hidden minefield")] if (mines := state.hidden_mines.get(side)) else []
    return f"{TITLES[side]}: {', '.join(parts)}."


def summary(view: SeatView) -> list[str]:
    field, state = Field(view), view.state
    lines = [victory.aim(field), *(_side_line(field, side) for side in SIDES)]
    if found := conditions(field):
        lines.append(f"Conditions: {', '.join(found)}.")
    if special := scenario_rule_texts(view.data.scenario_rules):
        lines.append(f"Scenario rules: {' '.join(special)}")
    for name, force in state.formations.items():
        if force.card.exit and field.members(name):
            must = f"must leave by turn {force.card.exit_by}" if force.card.exit_by else "may leave"
            lines.append(f"{name} {must}, from {names.listing(force.card.exit, 'or', 8)}.")
    if state.deck and not view.result:
        cards = sorted(Counter(map(card_title, state.deck)).items())
        lines.append(
            f"Still in the deck: {', '.join(card + f' ×{count}' * (count > 1) for card, count in cards)}."
        )
    for name, force in state.formations.items():
        if force.card.turn > state.turn:
            lines.append(
                f"{name} "
                + ("is a bonus formation." if force.reserve else f"comes on turn {force.card.turn}.")
            )
        elif force.hq and (force.hq.jam or force.hq.status != "ready"):
            lines.append(
                f"The HQ of {name} is {'jammed' if force.hq.status == 'ready' else force.hq.status}."
            )
    return lines


def notes(view: SeatView) -> list[str]:
    state, own = view.state, view.state.secrets[view.seat]
    lines = receipt(view, view.seat) if own.companies or own.support else []
    if own.mines:
        lines.append(f"Your hidden mines: {', '.join(own.mines)}.")
    if own.values:
        lines.append(f"Worth to you: {victory.listed_values(own.values)}.")
    if own.term is not None:
        term = f"length: {own.term} turns" if view.seat == state.attacker else f"bonus: {own.term}%"
        lines.append(f"Your secret {term}.")
    if boxed := [
        name
        for name, each in state.weapons.items()
        if not each.unit and state.formations[each.formation].card.side == view.seat
    ]:
        lines.append(f"Support weapons in your box: {', '.join(boxed)}.")
    if view.standing:
        lines.append(f"Standing orders: {', '.join(map(' '.join, view.standing.items()))}.")
    return lines


def places(view: SeatView) -> list[Option]:
    field = Field(view)
    found = [Option(name, name, hex_) for hex_, name in field.atlas.names.items()]
    found += [Option(name, name, "formation") for name in field.state.formations]
    found += [Option(name, name, unit_note(field, name)) for name in field.on_map()]
    return found + [Option(hex_) for hex_ in field.atlas.grid]


def references(data: Data) -> Iterator[Reference]:
    for name in data.types:
        kind = data.kinds[name]
        back = f" {'Hovering' if kind.helicopter else 'Reduced'}: {values_text(kind.back)}." * (
            kind.role == "unit" and (kind.helicopter or kind.steps > 1)
        )
        yield Reference(f"{kind.title} ({name})", f"{values_text(kind)}. Cost {kind.cost}.{back}", "W85-H1")
    for name, row in data.terrain.items():
        view = f"Blocks sight, {row.height} high." if row.height else "Obscures." if row.obscures else ""
        text = f"Troops: {row.mp[0]:g} MP, cover {row.cover[0]}. "
        text += f"Vehicles: {row.mp[1]:g} MP, cover {row.cover[1]}."
        yield Reference(f"Terrain: {name}", f"{text} {view}".strip(), "W85-H2")
    for title, table in (("Events", data.tables.events), ("Friction", data.tables.friction)):
        yield Reference(
            f"{title} table", " ".join(f"{roll}: {event.title}." for roll, event in table.items()), "W85-H3"
        )
    for weather in (*data.tables.weather, data.tables.squall):
        effects = [f"sight {weather.sight}"] * (weather.sight < 99) + ["all are concealed"] * weather.conceals
        effects += ["aircraft leave"] * weather.no_aircraft + ["mud"] * weather.mud
        yield Reference(
            f"Weather: {weather.title}", f"{', '.join(effects).capitalize() or 'No effect'}.", "W85-H3"
        )
