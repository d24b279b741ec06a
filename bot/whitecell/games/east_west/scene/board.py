"""Which scene to show: a whole map, a close-up of a place, or the choices of the order being built."""

from collections.abc import Sequence
from dataclasses import replace

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.forms import Form
from whitecell.engine.scenes.scene import Scene
from whitecell.games.east_west.combat.retreat import Retreat
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import SIDES
from whitecell.games.east_west.movement.orders import chosen_units
from whitecell.games.east_west.movement.paths import Mover
from whitecell.games.east_west.scene import counters, margins, position, style, terrain
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.view import headline, regions, summary, whole_map
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.scene.markers import arrow, numbers


def scene(view: SeatView, place: str | None = None) -> Scene:
    field = Field(view)
    unit = field.units.get(place or "")
    hex_ = unit.hex if unit else field.atlas.hexes.get(place or "", place)
    if hex_ and hex_ in field.atlas.terrain:
        return _pointed_out(view, field, [hex_], f"{field.atlas.label(hex_)}: {field.atlas.describe(hex_)}")
    if hexes := place and regions(view).get(place):
        whole = _of_map(view, field, field.atlas.map_of[hexes[0]], hexes)
        return replace(whole, focus=hexes, subject=place or "")
    named = [map_ for map_ in view.data.theatres if whole_map(map_) == place]
    return _of_map(view, field, named[0] if named else _busiest(view))


def panel_scene(view: SeatView, form: Form | None) -> Scene:
    field = Field(view)
    if not form:
        focus = _hex_at_issue(view, field)
        return _pointed_out(view, field, [focus], field.atlas.label(focus)) if focus else scene(view)
    hexes = [field.units[each].hex if each in field.units else each for each in form.named]
    chosen = [hex_ for hex_ in hexes if hex_ and hex_ in field.atlas.terrain]
    if isinstance(view.step, Retreat):
        chosen.append(field.hex(view.step.unit))
    if not chosen and not form.locations:
        return scene(view)
    shown = _pointed_out(view, field, chosen, form.text, form.locations)
    if len(path := _planned_path(view, field, form)) > 1:
        plan = arrow(field.atlas.grid(path[0]), path, style.INK, 12, 0)
        return replace(shown, traces=[plan], focus=[*shown.focus, *path])
    return shown


def _hex_at_issue(view: SeatView, field: Field) -> Hex | None:
    if isinstance(view.step, Retreat):
        return field.units[view.step.unit].hex
    return view.state.battle.target if view.state.battle else None


def _planned_path(view: SeatView, field: Field, form: Form) -> list[Hex]:
    if form.order.verb != "move" or not form.args.get("hex") or not (units := chosen_units(view, form.args)):
        return []
    try:
        return Mover(field, units[0]).way(form.args["hex"], form.args.get("via", ())).path
    except OrderError:
        return []


def _busiest(view: SeatView) -> str:
    """The map of the latest mark, unless the side that is playing has nothing to do there."""
    atlas, marks = view.data.atlas, view.state.marks
    latest = atlas.map_of[marks[-1].path[-1]] if marks else None
    playing = getattr(view.step, "maps", ())
    return min(view.data.theatres, key=lambda map_: (map_ not in playing, map_ != latest))


def _action(field: Field, stacks: Sequence[Hex], among: Sequence[Hex]) -> Sequence[Hex]:
    """The latest attack or move, or else the stack with the most of both sides near it."""
    inside = set(among)
    marks = sorted((m for m in field.state.marks if m.path[-1] in inside), key=lambda m: m.kind == "attack")
    if marks:
        return marks[-1].path[-1:]
    held = [{hex_ for hex_ in stacks if field.holder(hex_) == side} for side in SIDES]

    def crowd(hex_: Hex) -> int:
        near = field.atlas.grid(hex_).within(hex_, 3)
        return min(len(own.intersection(near)) for own in held)

    return [max([hex_ for hex_ in stacks if hex_ in inside] or among[:1], key=crowd)]


def _of_map(
    view: SeatView, field: Field, map_: str, near: Sequence[Hex] = (), lit: Sequence[Hex] = ()
) -> Scene:
    atlas, costs = field.atlas, view.data.movement.costs
    grid = atlas.grids[map_]
    stacks = sorted(filter(grid.__contains__, field.stacks))
    action = _action(field, stacks, near or lit or list(grid))
    pieces = [counters.stack(field, hex_) for hex_ in stacks]
    # Discord cuts a long text, so the stacks nearest to the subject come first.
    nearest = sorted(pieces, key=lambda piece: atlas.distance(piece.place, action[0]))
    forces = "; ".join(f"{atlas.label(piece.place)}, {piece.words}" for piece in nearest)
    others = [whole_map(other) for other in view.data.theatres if other != map_]
    return Scene(
        terrain.sheet(atlas, map_),
        " ".join([f"{headline(view)}. {forces}.", *summary(view)]),
        headline(view),
        view.data.theatres[map_].title,
        whole_map(map_),
        markers=position.holdings(field, grid),
        traces=list(position.moves(field, grid)),
        pieces=[*pieces, *numbers(grid, [*stacks, *lit], style.LEGIBLE_FROM), *terrain.names(atlas, map_)],
        flashes=[*(() if lit else position.fighting(field, grid)), *position.missions(field, grid)],
        lit=lit,
        action=action,
        caption=f"Also in play: {', '.join(others)}." * bool(others and not near),
        key=margins.points(view),
        legend=margins.legend(atlas, map_, costs.woods, costs.mountain, costs.river, costs.strait),
    )


def _pointed_out(
    view: SeatView, field: Field, chosen: Sequence[Hex], caption: str, offered: Sequence[Hex] = ()
) -> Scene:
    """Of choices on several maps, it shows those on the busiest."""
    map_of = field.atlas.map_of
    maps = [map_of[hex_] for hex_ in chosen[-1:] or offered]
    map_ = busiest if (busiest := _busiest(view)) in maps else maps[0]
    focus, lit = ([hex_ for hex_ in each if map_of[hex_] == map_] for each in (chosen, offered))
    whole = _of_map(view, field, map_, focus, lit)
    return replace(whole, alt=f"{caption}. {whole.alt}", caption=caption, focus=focus, ringed=focus)
