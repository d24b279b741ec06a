"""From two typed lists of units to a battle, for the odds."""

import re

from msgspec.structs import replace

from whitecell.engine import names
from whitecell.engine.orders.wording import plain_counts
from whitecell.engine.packs.rulesets import Ruleset
from whitecell.kits.areas.battles.combat import Combat, Combatant
from whitecell.kits.areas.battles.muster import line_up
from whitecell.kits.areas.data import NEUTRAL, AreaData
from whitecell.kits.areas.odds.solver import MOST_UNITS
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import World

MOST_CHARACTERS = 2000
_PLAIN = re.compile(r"([0-9]{1,9})\s*@\s*([0-9]{1,9})")
_THEN = re.compile(r"\bthen\b", re.IGNORECASE)
_NEXT = re.compile(r" (?=\d+ \D)")
_NAMED = re.compile(r"([0-9]{1,9})?\s*([^\W\d_].*)")


def _parts(text: str, side: str) -> list[tuple[int, str]]:
    """Each group of units, after the number of `then`s before it."""
    if len(text) > MOST_CHARACTERS:
        raise ValueError(
            f"The {side} has {len(text):,} characters, and can have {MOST_CHARACTERS:,} at most."
        )
    return [
        (rank, part.strip())
        for rank, stage in enumerate(_THEN.split(text))
        for part in re.split(r"[,+;]|\band\b", stage)
        if part.strip()
    ]


def gives_order(side: str) -> bool:
    return bool(_THEN.search(side))


def _check_size(count: int, side: str) -> None:
    if count > MOST_UNITS:
        raise ValueError(f"The odds are worked out for at most {MOST_UNITS} units a side.")
    if not count:
        raise ValueError(f"The {side} has no units. Write it like “3@1, 2@3”, or “3 infantry, 1 tank”.")


def has_names(*sides: str) -> bool:
    return not any("@" in side for side in sides)


def plain_combat(attack: str, defence: str) -> Combat:
    """`3@1, 2@3`: so many units that hit on so much. They have no price, so are lost as written."""

    def side(text: str, title: str) -> list[Combatant]:
        groups = []
        for _, part in _parts(text, title):
            if not (found := _PLAIN.fullmatch(part)):
                raise ValueError(
                    f"{names.quote(part)} is not like “3@1”, a count and a hit number. Names need a game."
                )
            if int(found[2]) > 6:
                raise ValueError(f"A hit number is from 0 to 6, not {int(found[2])}.")
            groups.append((int(found[1]), int(found[2])))
        _check_size(sum(count for count, _ in groups), title)
        return [each for count, hit in groups for each in [Combatant("unit", hit)] * count]

    return Combat((side(attack, "attack"), side(defence, "defence")))


def _find(text: str, spellings: dict[str, str]) -> str | None:
    if spelt := names.find(text, spellings):
        return spellings[spelt]
    begun = {value for name, value in spellings.items() if names.fold(name).startswith(names.fold(text))}
    return begun.pop() if len(begun) == 1 else None


def _units(data: AreaData, text: str, side: str) -> dict[Unit, int]:
    """Each with its rank in the order of loss. `2 usa tank` has that power's values and prices."""
    kinds = {
        name: kind
        for kind, unit in data.units.items()
        if unit.domain != "stock"
        for name in (kind, *data.unit_aliases[kind])
    }
    groups = []
    parts = [(rank, each) for rank, run in _parts(text, side) for each in _NEXT.split(plain_counts(run))]
    for rank, part in parts:
        found = _NAMED.fullmatch(part)
        name, power = found[2] if found else part, NEUTRAL
        first, _, rest = name.partition(" ")
        if rest and not _find(name, kinds) and (owner := _find(first, {each: each for each in data.powers})):
            name, power = rest, owner
        if not found or not (kind := _find(name, kinds)):
            raise ValueError(names.unknown("unit", name, dict.fromkeys(kinds.values())))
        groups.append((int(found[1] or 1), power, kind, rank))
    _check_size(sum(count for count, *_ in groups), side)
    # Units that tie in the order of loss must not fall in the order typed.
    groups.sort(key=lambda group: (list(data.units).index(group[2]), group[1]))
    return {Unit(power, kind): rank for count, power, kind, rank in groups for _ in range(count)}


def _nowhere(world: World, on_land: bool) -> str:
    """An area that gives neither side anything, made so if there is none."""
    areas = [name for name in reversed(world.data.links) if (name in world.data.land) == on_land]
    if not areas:
        raise ValueError(f"This game's map has no {'land' if on_land else 'sea'} to fight on.")
    area = next((name for name in areas if not world.owner(name)), areas[0])
    world.state.owners.pop(area, None)
    return area


def named_combat(ruleset: Ruleset, attack: str, defence: str) -> tuple[Combat, bool]:
    """The battle, and whether it is on land. It is at sea if the defence has a ship."""
    data: AreaData = replace(ruleset.data, theatre=[]) if ruleset.data.theatre else ruleset.data
    world = World.over(data, ruleset.game.new_state(data))
    ranks = _units(data, attack, "attack"), _units(data, defence, "defence")
    attackers, defenders = map(list, ranks)
    domains = [{world.domain(unit) for unit in side} for side in (attackers, defenders)]
    on_land = "sea" not in domains[1] and ("land" in domains[0] | domains[1] or "sea" not in domains[0])
    if not on_land and "land" in domains[0] | domains[1]:
        raise ValueError("Land units do not fight in a sea battle. Ask for each battle by itself.")
    ships = [unit for unit in attackers if on_land and world.domain(unit) == "sea"]
    attackers = [unit for unit in attackers if unit not in ships and world.type(unit).fights]
    if not attackers:
        raise ValueError("The attack has nothing that can fight there.")
    area = _nowhere(world, on_land)
    world.state.units[area] = defenders
    bombard = [ship for ship in ships if "bombard" in world.type(ship).traits]
    combat, units = line_up(
        world, area, attackers, [unit for unit in defenders if world.type(unit).fights], bombard
    )
    for side, rank in zip(combat.sides, ranks, strict=True):
        side.sort(key=lambda each: rank[units[each.tag]])
    return combat, on_land
