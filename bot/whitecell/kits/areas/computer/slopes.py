"""A slope over the map: the lower an area, the nearer it is to something of worth."""

import heapq
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from whitecell.kits.areas.world import World

FAR = 99


class Heading(NamedTuple):
    height: float
    aim: str
    """The land that is to be taken or held."""
    steps: int = 0
    """To the first fighting on the way."""
    onward: str = ""


NOWHERE = Heading(FAR, "", FAR)


def slope(
    world: World,
    sources: Mapping[str, Heading],
    cost: Callable[[str, str], float | None],
    hostile: Iterable[str] = (),
) -> dict[str, Heading]:
    """Dijkstra's search, outwards. `cost` is that of a step between two areas, or None if it is barred."""
    found: dict[str, Heading] = {}
    queue, fighting = sorted((heading, area) for area, heading in sources.items()), set(hostile)
    while queue:
        heading, area = heapq.heappop(queue)
        if area not in found:
            found[area] = heading
            for other in world.data.links[area]:
                if other not in found and (step := cost(other, area)) is not None:
                    steps = 0 if other in fighting else heading.steps + 1
                    heapq.heappush(queue, (Heading(heading.height + step, heading.aim, steps, area), other))
    return found
