"""Changing the ready set-up: bases go out of harm's way, and troops where the first blows will go best."""

from collections.abc import Iterator

from whitecell.engine.errors import passes
from whitecell.games.east_west.computer.tactics import Effort, Tactics
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import Side
from whitecell.games.east_west.setup import FIXED, check_site
from whitecell.kits.hexes.grid import Hex

FRONT, REAR = 6, 11
"""Hexes from the frontier: the most for troops, and enough for a base, whose strikes still reach across."""
DETOUR = 0.25
"""The hexes of depth that a base gives up to be one nearer to its ready site."""


def placings(field: Field, side: Side, map_: str, effort: Effort) -> Iterator[str]:
    """They are made on the field. An enemy that has yet to set up is taken to accept its ready one."""
    for name in list(field.on_map(side, [map_])):
        if field.kinds[name].role in FIXED and (hex_ := _shelter(field, name)) != field.hex(name):
            yield _place(field, name, hex_)
    tactics = Tactics(field, side, map_, moving=True, sites=_sites(field, side, map_))
    _, posts = tactics.improve({name: field.hex(name) for name in tactics.units}, effort)
    chosen = zip(tactics.units, posts, strict=True)
    goals = {name: post.hex for name, post in chosen if post.hex != field.hex(name)}
    # A hex may be full until another unit has left it.
    while name := next((name for name in goals if passes(check_site, field, name, goals[name])), ""):
        yield _place(field, name, goals.pop(name))


def _place(field: Field, name: str, hex_: Hex) -> str:
    field.put(name, hex_)
    return f"place {name} at {hex_}"


def _shelter(field: Field, name: str) -> Hex:
    atlas, start = field.atlas, field.hex(name)

    def merit(hex_: Hex) -> float:
        return min(REAR, atlas.from_frontier.get(hex_, REAR)) - DETOUR * atlas.distance(start, hex_)

    ranked = sorted([start, *atlas.grid(start).within(start, REAR)], key=merit, reverse=True)
    return next(hex_ for hex_ in ranked if hex_ == start or passes(check_site, field, name, hex_))


def _sites(field: Field, side: Side, map_: str) -> dict[str, list[Hex]]:
    """For each unit that can move, its ready hex and then the others that are near enough to the front."""
    atlas, found = field.atlas, {}
    front = [hex_ for hex_ in atlas.grids[map_] if atlas.from_frontier.get(hex_, FRONT + 1) <= FRONT]
    alike: dict[object, list[Hex]] = {}
    for name in field.on_map(side, [map_]):
        kind, homes = field.kinds[name], field.nation(name).home
        if not kind.move:
            continue
        if (key := (kind, *homes)) not in alike:
            at_home = (hex_ for hex_ in front if atlas.country.get(hex_) in homes)
            alike[key] = [hex_ for hex_ in at_home if passes(check_site, field, name, hex_)]
        found[name] = [field.hex(name), *alike[key]]
    return found
