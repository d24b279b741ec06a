"""Which scene to show: the whole map, a close-up, or the answer to what a player is asking."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.engine.orders.forms import Form
from whitecell.engine.scenes.colours import FOCUS
from whitecell.engine.scenes.scene import LEGIBLE, Scene
from whitecell.engine.scenes.shapes import Drawing
from whitecell.games.waw85.cards.impulse import Action
from whitecell.games.waw85.concepts.counters import TITLES
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.direct import Fire
from whitecell.games.waw85.fire.opportunity import dangers
from whitecell.games.waw85.movement.march import March
from whitecell.games.waw85.movement.orders import Move
from whitecell.games.waw85.movement.paths import Route
from whitecell.games.waw85.questions import Sighting, Survey
from whitecell.games.waw85.scene import counters, position, style, terrain
from whitecell.games.waw85.state import SeatView
from whitecell.games.waw85.view import conditions, headline, summary
from whitecell.games.waw85.wording import unit_note
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.scene.geometry import centre
from whitecell.kits.hexes.scene.markers import arrow, cross, numbers
from whitecell.render.text import label

LEGEND = (
    "AP, HE: dice/to hit/range",
    "Yellow name: disrupted",
    "White corner: reduced",
    "Pale: done",
    "+: rider",
    "?: out of command",
)


class Emphasis(NamedTuple):
    """What a scene points out."""

    lit: Sequence[Hex] = ()
    ringed: Sequence[Hex] = ()
    dotted: Sequence[Hex] = ()
    paths: Sequence[Sequence[Hex]] = ()
    threats: Sequence[tuple[Hex, Hex]] = ()
    line: Sequence[Hex] = ()
    blocked_by: Hex | None = None

    @property
    def hexes(self) -> list[Hex]:
        """Those that must be in the picture."""
        firers = (firer for firer, _ in self.threats)
        return [*self.ringed, *chain(*self.paths), *self.line, *self.dotted, *firers]


def scene(view: SeatView, place: str | None = None) -> Scene:
    field = Field(view)
    named = {name: hex_ for hex_, name in field.atlas.names.items()}
    hex_ = field.units[place].hex if place in field.units else named.get(place or "", place)
    if hex_ and hex_ in field.atlas.grid:
        there = [
            f"{name}, {unit_note(field, name)}" for name, unit in field.units.items() if unit.hex == hex_
        ]
        caption = "; ".join([f"{field.atlas.label(hex_)}: {field.describe(hex_)}", *there])
        return _compose(view, field, Emphasis(ringed=[hex_]), caption)
    if hexes := _of_formation(field, place):
        return _compose(view, field, Emphasis(ringed=hexes), place or "")
    return _compose(view, field, Emphasis(), "")


def panel_scene(view: SeatView, form: Form | None) -> Scene:
    field = Field(view)
    if form:
        return _compose(view, field, _of_form(field, form), form.text)
    if moving := [field.hex(name) for name in view.state.moving]:
        return _compose(view, field, Emphasis(ringed=moving), f"{', '.join(view.state.moving)} under way")
    return scene(view)


def _of_formation(field: Field, formation: str | None) -> list[Hex]:
    return [field.hex(name) for name in field.on_map() if field.units[name].formation == formation]


def _of_action(field: Field, action: object) -> Emphasis | None:
    match action:
        case Sighting(one, other, block):
            return Emphasis(line=[one.hex, other.hex], blocked_by=block.hex if block else None)
        case Survey(name, reach, _, threats):
            seen, here = [hex_ for hex_ in field.atlas.grid if field.sees(name, hex_)], field.hex(name)
            return Emphasis(seen, [here], list(reach), threats=[(field.hex(foe), here) for foe in threats])
        case Action(Fire(shot)):
            return Emphasis(line=[field.hex(shot.firer), shot.mark.hex])
        case Action(Move(stack, route, shot)):
            exposed = reversed(dangers(field, stack, route.path).items())
            first = {each.firer: hex_ for hex_, shots in exposed for each in shots}
            return Emphasis(
                paths=[_whole_path(field, stack[0], route)],
                threats=[(field.hex(foe), hex_) for foe, hex_ in first.items()],
                line=[route.path[-1], shot.mark.hex] if shot else (),
            )
        case Action(March(routes)):
            return Emphasis(paths=[_whole_path(field, name, route) for name, route in routes.items()])
    return None


def _whole_path(field: Field, name: str, route: Route) -> list[Hex]:
    return [*filter(None, [field.units[name].hex]), *route.path]


def _of_form(field: Field, form: Form) -> Emphasis:
    with suppress(OrderError):
        if not form.picker and (emphasis := _of_action(field, form.action)):
            return emphasis
    spots = [field.units[spot].hex if spot in field.units else spot for spot in form.named]
    chosen, offered = ([h for h in each if h and h in field.atlas.grid] for each in (spots, form.locations))
    if form.slot and form.slot.kind == "location":
        return Emphasis(offered, chosen)
    return Emphasis(ringed=[*chosen, *offered])


def _action(field: Field) -> list[Hex]:
    """The unit of the active formation that is nearest to the enemy, or else of any."""
    hexes = {side: [field.hex(name) for name in field.on_map(side)] for side in TITLES}
    active = _of_formation(field, field.state.active)
    foes = hexes["pact" if not active or field.side_of(field.state.active or "") == "nato" else "nato"]
    own = active or hexes["nato"] or foes
    return sorted(own, key=lambda hex_: min((field.atlas.distance(hex_, foe) for foe in foes), default=0))[:1]


def _compose(view: SeatView, field: Field, emphasis: Emphasis, caption: str) -> Scene:
    grid, stacks = field.atlas.grid, dict[Hex, list[str]]()
    for name in field.on_map():
        stacks.setdefault(field.hex(name), []).append(name)
    pieces = [counters.stack(field, hex_, units) for hex_, units in stacks.items()]
    markers = position.markers(field, view.seat)
    for hex_ in emphasis.dotted:
        markers.disc(centre(grid, hex_), 14, style.INK)
        markers.disc(centre(grid, hex_), 11, FOCUS)
    markers.extend(arrow(grid, path, style.INK, 11, 0) for path in emphasis.paths if path[1:])
    action = emphasis.lit[:1] or _action(field)
    # Discord cuts a long text, so the stacks nearest to the subject come first.
    subject = [*emphasis.hexes, *action, next(iter(grid))][0]
    nearest = sorted(pieces, key=lambda piece: field.atlas.distance(piece.place, subject))
    forces = "; ".join(f"{piece.place}, {TITLES[piece.seats[0]]}: {piece.words}" for piece in nearest)
    offered = emphasis.dotted or emphasis.lit
    return Scene(
        terrain.sheet(
            field.atlas,
            field.data.options.night,
            terrain.photo_of(field.atlas.grid, field.data.map_picture) if field.data.map_picture else None,
        ),
        " ".join(filter(None, [f"{headline(view)}.", caption, f"{forces}.", *summary(view)[:3]])),
        "Game over" if view.result else headline(view),
        ", ".join(conditions(field)).capitalize() or field.atlas.title,
        markers=markers,
        traces=position.traces(field) if emphasis == Emphasis() else (),
        pieces=[*pieces, *numbers(grid, [*stacks, *offered], style.LEGIBLE_FROM), *position.names(field)],
        flashes=_lines(field, emphasis),
        lit=emphasis.lit,
        ringed=emphasis.ringed,
        focus=emphasis.hexes,
        action=action,
        caption=caption or _waiting(field),
        legend=[label(text, LEGIBLE, style.INK, "Regular") for text in LEGEND],
    )


def _lines(field: Field, emphasis: Emphasis) -> Drawing:
    grid, drawing = field.atlas.grid, Drawing()
    for ends in emphasis.threats:
        drawing.line([centre(grid, hex_) for hex_ in ends], style.BLOCKED + "a0", 3.5)
    if line := [centre(grid, hex_) for hex_ in emphasis.line]:
        drawing.line(line, style.WHITE, 9)
        drawing.line(line, style.BLOCKED if emphasis.blocked_by else style.SEEN, 5)
    if emphasis.blocked_by:
        position.draw_ring(drawing, grid, emphasis.blocked_by, style.BLOCKED)
        cross(drawing, centre(grid, emphasis.blocked_by), 20, style.BLOCKED, 11)
    return drawing


def _waiting(field: Field) -> str:
    due = [
        name
        for name, unit in field.units.items()
        if unit.formation == field.state.active and not (unit.hex or unit.eliminated)
    ]
    return f"To enter the map: {', '.join(due)}" if due else ""
