"""What a picture shows, in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from whitecell.kits.areas.state import with_cargo
from whitecell.kits.areas.view import area_text
from whitecell.kits.areas.world import World

ALT_CHARACTERS = 1000


def alt_text(world: World, opening: str, subjects: Sequence[str], shown: Iterable[str]) -> str:
    """The subjects unit by unit, in up to half of the room. Then each power's largest forces elsewhere."""
    told: list[str] = []
    for area in subjects:
        if len(longer := f"{opening} {area_text(world, area)}") > ALT_CHARACTERS / 2 and told:
            break
        opening = longer
        told.append(area)
    forces: dict[str, Counter[str]] = {power: Counter() for power in world.data.powers}
    for area in (area for area in shown if area not in told):
        for unit in with_cargo(world.at(area)):
            if unit.power in forces and world.type(unit).fights:
                forces[unit.power][area] += 1
    text, present = opening, {world.name(power): own for power, own in forces.items() if own}
    for most in range(1, max(map(len, present.values()), default=0) + 1):
        longer = " ".join([opening, *(_whereabouts(name, own, most) for name, own in present.items())])
        if len(longer) > ALT_CHARACTERS and most > 1:
            break
        text = longer
    return text[:ALT_CHARACTERS]


def _whereabouts(power: str, forces: Counter[str], most: int) -> str:
    largest = forces.most_common(most)
    rest = forces.total() - sum(count for _, count in largest)
    parts = [f"{count} in {area}" for area, count in largest] + [f"{rest} elsewhere"] * bool(rest)
    return f"{power} has {', '.join(parts)}."
