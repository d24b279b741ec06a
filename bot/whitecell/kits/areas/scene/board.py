"""Which scene to show: the board, a close-up, or the choices of the order being built."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import replace

from whitecell.engine.orders.forms import Form
from whitecell.engine.scenes.scene import Scene, Sheet, nearest_x
from whitecell.engine.scenes.shapes import Point
from whitecell.kits.areas.scene import position
from whitecell.kits.areas.scene.alt import alt_text
from whitecell.kits.areas.situation import AreaView
from whitecell.kits.areas.view import headline
from whitecell.kits.areas.world import World

MOST_LABELLED = 60
"""A theatre with more areas than this is shown as the whole world is."""
NEAR = 330
"""Map units: how far from its subject a close-up looks."""


def board_scene(sheet: Sheet, view: AreaView, place: str | None) -> Scene:
    world = World.of(view)
    if place and place in sheet.places:
        return _close(sheet, view, place, _with_neighbours(sheet, world, place))
    if region := _drawn(sheet, world.data.regions.get(place or "", ())):
        return _close(sheet, view, place or "", region, named=False)
    if 0 < len(theatre := _drawn(sheet, world.data.theatre)) <= MOST_LABELLED:
        return _close(
            sheet, view, "", [a for a in theatre if world.at(a) and a in world.data.land] or theatre
        )
    changed = f" Changed hands: {', '.join(world.state.changed)}." * bool(world.state.changed)
    opening = textwrap.shorten(f"World map. {headline(world)}.{changed}", 300, placeholder=" and more.")
    return replace(
        _scene(sheet, view, alt_text(world, opening, [], world.data.links)),
        action=_drawn(sheet, [_action(world, view.seat)]),
        extent=_drawn(sheet, world.landmarks()) if theatre else (),
    )


def panel_scene(sheet: Sheet, view: AreaView, form: Form | None) -> Scene:
    """While an order is built: the area named last, with those that can be chosen lit."""
    world = World.of(view)
    if not form or not (named := _drawn(sheet, form.named)):
        return board_scene(sheet, view, world.state.battle.area if world.state.battle else None)
    lit = _drawn(sheet, form.locations) if form.slot and form.slot.kind == "location" else []
    shown = _close(sheet, view, named[-1], _with_neighbours(sheet, world, named[-1]))
    return replace(shown, lit=lit, ringed=named)


def _drawn(sheet: Sheet, areas: Iterable[str]) -> list[str]:
    """A pack may add an area that has no shape."""
    return [area for area in areas if area in sheet.places]


def _within(sheet: Sheet, areas: Sequence[str], others: Iterable[str], margin: float) -> list[str]:
    """Those of the others that lie in a box around the areas."""

    def spot(area: str) -> Point:
        x, y = sheet.places[area].at
        return nearest_x(x, sheet.places[areas[0]].at[0], sheet.size[0]), y

    xs, ys = zip(*map(spot, areas), strict=True)
    left, top, right, bottom = min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
    spots = {other: spot(other) for other in _drawn(sheet, others)}
    return [other for other, (x, y) in spots.items() if left < x < right and top < y < bottom]


def _with_neighbours(sheet: Sheet, world: World, area: str) -> list[str]:
    return [area, *_within(sheet, [area], world.data.links.get(area, ()), NEAR)]


def _action(world: World, seat: str) -> str:
    """The battle at hand, or the largest attack of the latest turn, or the busiest move, or the capital."""
    state = world.state
    # Where two powers play at once, each looks at its own front.
    apart = seat in world.movers() and len(world.movers()) > 1
    trails = [trail for trail in state.trails if trail.power == seat or not apart]
    attacked = [trail.path[-1] for trail in trails if trail.attack]
    for areas in (
        [state.battle.area] if state.battle else [],
        state.battles if apart else position.hot_spots(world),
        attacked,
        [t.path[-1] for t in trails],
        [] if apart else state.changed,
    ):
        if areas:
            return max(areas, key=lambda area: len(world.at(area)) + 2 * attacked.count(area))
    return world.data.powers[state.mover or world.data.playing[0]].capital


def _close(sheet: Sheet, view: AreaView, title: str, areas: Sequence[str], named: bool = True) -> Scene:
    """The alt text goes unit by unit through areas that are `named`, and sums up those around them."""
    world = World.of(view)
    around = _within(sheet, areas, world.data.links, 50)
    alt = alt_text(world, f"Map of {title or 'the theatre'}.", areas if named else [], around)
    return replace(_scene(sheet, view, alt), subject=title, focus=areas)


def _scene(sheet: Sheet, view: AreaView, alt: str) -> Scene:
    world = World.of(view)
    return Scene(
        sheet,
        alt,
        "Game over" if view.result else headline(world),
        washes=position.washes(sheet, world),
        traces=list(position.trails(sheet, world)),
        pieces=position.pieces(sheet, world),
        key=position.purses(world),
    )
