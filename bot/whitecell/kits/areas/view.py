"""An area game's position as data and as text."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from whitecell.engine.game import Reference
from whitecell.kits.areas.economy import profile
from whitecell.kits.areas.state import Unit, with_cargo
from whitecell.kits.areas.world import World


def counts(units: list[Unit]) -> dict[str, dict[str, int]]:
    """By power and kind, with what is aboard."""
    found: dict[str, Counter[str]] = {}
    for unit in with_cargo(units):
        found.setdefault(unit.power, Counter())[unit.kind] += 1
    return {power: dict(kinds) for power, kinds in found.items()}


def damage(units: list[Unit]) -> dict[str, int]:
    """By kind."""
    found: Counter[str] = Counter()
    for unit in units:
        if unit.damage:
            found[unit.kind] += unit.damage
    return dict(found)


def board(world: World) -> dict[str, Any]:
    state, playing, battle = world.state, world.data.playing, world.state.battle
    return {
        "round": state.round,
        "turn": state.mover,
        "phase": state.phase,
        "money": {power: world.nation(power).money for power in playing},
        "income": {power: world.income(power) for power in playing},
        "bought": {power: world.nation(power).bought for power in playing},
        "stock": {power: world.nation(power).stock for power in playing},
        "technologies": {power: world.nation(power).technologies for power in playing},
        "out": [power for power in playing if world.nation(power).out],
        "wars": {power: world.enemies(power) for power in playing},
        "battles": state.battles,
        "battle": battle and {"area": battle.area, "round": battle.combat.round},
        "areas": {
            area: {
                "sea": area not in world.data.land,
                "owner": world.owner(area) or None,
                "value": world.value(area) if area in world.data.land else 0,
                "neighbours": others,
                "units": counts(world.at(area)),
            }
            for area, others in world.data.links.items()
        },
    }


def headline(world: World) -> str:
    state, movers = world.state, [power for power in world.data.playing if power in world.movers()]
    parts = (f"Round {state.round}", " + ".join(map(world.name, movers)), "" if state.beside else state.phase)
    return " · ".join(filter(None, parts))


def summary(world: World) -> list[str]:
    lines, forces = (
        [],
        Counter(unit.power for units in world.state.units.values() for unit in with_cargo(units)),
    )
    for power in world.data.playing:
        nation = world.nation(power)
        held = f"{nation.money} IPC, income {world.income(power)}, "
        held += f"{len(world.lands(power))} areas, {forces[power]} units"
        extras = filter(None, (held, world.describe(nation.stock), ", ".join(nation.technologies)))
        lines.append(f"{world.name(power)}: {'out of the game' if nation.out else '; '.join(extras)}.")
    return lines


def area_text(world: World, area: str) -> str:
    held = f" ({world.name(world.owner(area))}, {world.value(area)})" if area in world.data.land else ""
    forces = [
        f"{world.name(power)} {world.describe(kinds)}" for power, kinds in counts(world.at(area)).items()
    ]
    forces += [f"{points} damage to the {kind}" for kind, points in damage(world.at(area)).items()]
    return f"{area}{held}: {'; '.join(forces) or 'empty'}."


def gazetteer(world: World) -> Iterator[Reference]:
    data = world.data
    for name, others in data.links.items():
        what = f"Land worth {data.land[name].value}" if name in data.land else "A sea zone"
        yield Reference(name, f"{what}, beside {', '.join(others)}.")


def references(world: World) -> Iterator[Reference]:
    data = world.data
    for kind, unit in data.units.items():
        offers = [
            f"{power.name}: {power.prices[kind]} IPC"
            + (f", {profile(world, name, kind)}" if kind in {*power.defence, *power.move} else "")
            for name, power in data.powers.items()
            if kind in power.prices
        ]
        values = f"Attack {unit.attack}, defence {unit.defence}, move {unit.move}" * unit.fights
        yield Reference(
            kind.capitalize(),
            ". ".join(filter(None, (values, unit.about, *offers))) + ".",
            world.rules["units"],
            tuple(f"units.{kind}.{key}" for key in ("hold", "deck", "limit")),
        )
    for name, effect in data.research.technologies.items():
        yield Reference(name.capitalize(), f"A technology. {effect}", world.rules["research"])
    yield from gazetteer(world)
