"""The arithmetic of an attack. The preview, the roll, the log and the computer all read it from here."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from whitecell.engine.rules.modifiers import Modifier, arithmetic, cited, total
from whitecell.games.east_west.combat.reconstitution import army
from whitecell.games.east_west.data import Column, Data, Outcome
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps import neutrals
from whitecell.games.east_west.movement.costs import can_stand
from whitecell.kits.hexes.grid import Hex

MEANINGS: dict[Outcome, str] = {
    "AE": "attacker eliminated",
    "A2/3R": "attacker reduced and routed",
    "A2": "attacker back 2",
    "A1": "attacker back 1",
    "N": "no effect",
    "D1": "defender back 1",
    "D2": "defender back 2",
    "D2/3R": "defender reduced and routed",
    "DE": "defender eliminated",
}
LOCAL_ALLIES = ("arab", "african")


class Odds(NamedTuple):
    attack: list[list[Modifier]]
    defence: list[list[Modifier]]
    """For each unit, or for a side's air support, its value and what changes it."""

    @property
    def totals(self) -> tuple[int, int]:
        return sum(map(total, self.attack)), sum(map(total, self.defence))


def column_for(data: Data, attack: int, defence: int) -> Column | None:
    """EW-36: the best column that the odds reach, so rounding favours the defender."""
    reached = [column for column in data.combat.columns if attack * column.defence >= defence * column.attack]
    return reached[-1] if reached else None


def attack_fault(field: Field, name: str, start: Hex, target: Hex) -> tuple[str, str] | None:
    """Why the ground forbids a unit at `start` to attack a hex."""
    atlas = field.atlas
    if target not in atlas.neighbours[start]:
        return f"is not next to {atlas.label(target)}", "EW-36"
    if start not in atlas.country or target not in atlas.country or (start, target) in atlas.straits:
        return "cannot attack across the sea", "EW-43"
    if not can_stand(atlas, field.kinds[name], target):
        return "cannot attack into high mountains, which it could not enter", "EW-23"
    if neutrals.is_closed(field, field.sides[name], target):
        return f"cannot attack into neutral {atlas.country[target]}", "EW-51"
    return None


def can_attack(field: Field, name: str, target: Hex) -> bool:
    unit = field.units[name]
    return (
        bool(field.kinds[name].move)
        and not unit.attacked
        and not attack_fault(field, name, field.hex(name), target)
    )


def attackers_of(field: Field, target: Hex) -> list[str]:
    """Every enemy of the hex's holder that could still attack it."""
    beside = (name for hex_ in field.atlas.neighbours[target] for name in field.stacks.get(hex_, ()))
    return [
        name
        for name in beside
        if field.sides[name] != field.holder(target) and can_attack(field, name, target)
    ]


def is_mixed(field: Field, stack: Sequence[str]) -> bool:
    """EW-44, EW-54, EW-56."""
    others = [name for name in stack if field.nation(name).bloc != "cuban"]
    if len(others) < len(stack) and any(field.nation(name).bloc not in LOCAL_ALLIES for name in others):
        return True
    return len({army(field, name) for name in others}) > 1


def _base_value(field: Field, name: str) -> list[Modifier]:
    return [Modifier(field.strength(name), name)]


def _cuban_help(field: Field, name: str) -> list[Modifier]:
    """EW-56."""
    helped = field.nation(name).bloc in LOCAL_ALLIES and any(
        field.nation(other).bloc == "cuban" for other in field.at(field.hex(name))
    )
    return [Modifier(field.data.combat.cuban, "Cuban advisers", "EW-56")] if helped else []


def attack_value(field: Field, name: str, target: Hex) -> list[Modifier]:
    combat, start = field.data.combat, field.hex(name)
    value = _base_value(field, name) + _cuban_help(field, name)
    if (start, target) in field.atlas.rivers and not field.kinds[name].foot:
        value.append(Modifier(-combat.river, "river", "EW-43"))
    if is_mixed(field, field.troops(start)):
        value.append(Modifier(-combat.mixed_nations, "mixed nations", "EW-44"))
    if total(value) < 1:
        value.append(Modifier(1 - total(value), "never below 1", "EW-36"))
    return value


def defence_value(field: Field, name: str, at: Hex | None = None) -> list[Modifier]:
    atlas, options, kind, hex_ = field.atlas, field.data.options, field.kinds[name], at or field.hex(name)
    terrain, town, nation = atlas.terrain[hex_], atlas.towns.get(hex_), field.nation(name)
    value = _base_value(field, name)
    if kind.foot and terrain == "high mountain":
        value.append(Modifier(total(value), "doubled in high mountains", "EW-43"))
    elif kind.foot and options.city_defence and town and town.kind == "city":
        value.append(Modifier(total(value), "doubled in a city", "EW-O11"))
    if kind.target == "infantry" and terrain == "mountain":
        value.append(Modifier(field.data.combat.mountain, "mountains", "EW-43"))
    elif kind.target == "infantry" and terrain == "woods" and options.woods_defence:
        value.append(Modifier(field.data.combat.mountain, "woods", "EW-O10"))
    if (
        options.home_defence
        and kind.move
        and nation.home_bonus
        and atlas.country.get(hex_) in nation.home[:1]
    ):
        value.append(Modifier(nation.home_bonus, "at home", "EW-O12"))
    return value + _cuban_help(field, name)


def defence_values(field: Field, target: Hex) -> list[list[Modifier]]:
    """EW-39: units that have retreated into a held hex add nothing to it."""
    standing = [name for name in field.at(target) if not field.units[name].retreated]
    return [defence_value(field, name) for name in standing or field.at(target)]


def odds_of(field: Field, attackers: Sequence[str], target: Hex, support: tuple[int, int] = (0, 0)) -> Odds:
    """`support` counts the attacker's fighter-bombers, then the defender's."""
    odds = Odds([attack_value(field, name, target) for name in attackers], defence_values(field, target))
    for values, count in zip(odds, support, strict=True):
        if count:
            values.append([Modifier(count * field.data.combat.support, "air support", "EW-19")])
    return odds


def sums(values: Sequence[Sequence[Modifier]]) -> str:
    return ", ".join(f"({arithmetic(value)})" if len(value) > 1 else arithmetic(value) for value in values)


def chances(column: Column) -> str:
    counts = Counter(column.results)
    return ", ".join(f"{MEANINGS[result]} {count / 6:.0%}" for result, count in counts.items())


def explanation(odds: Odds, column: Column, die: int) -> str:
    attack, defence = odds.totals
    result, faces = column.results[die - 1], (f"{face} {each}" for face, each in enumerate(column.results, 1))
    return (
        f"Attack {attack}: {'; '.join(map(cited, odds.attack))}.\n"
        f"Defence {defence}: {'; '.join(map(cited, odds.defence))}.\n"
        f"The odds round down to {column.name} (EW-36), where the die gives {', '.join(faces)} (EW-37).\n"
        f"It was a {die}. {result} had a chance of {column.results.count(result) / 6:.0%}."
    )
