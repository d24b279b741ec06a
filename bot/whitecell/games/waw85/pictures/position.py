"""What lies on the map: markers, objectives, recent moves and shots, counters, and an answer."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import cycle
from typing import NamedTuple

from whitecell.games.waw85.concepts.atlas import Edge
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.pictures import counters, style
from whitecell.games.waw85.pictures.terrain import ROUGH, draw_crossing, printed_map
from whitecell.kits.hexes.grid import Hex, Point
from whitecell.kits.hexes.pictures.labels import Lettering
from whitecell.kits.hexes.pictures.overlays import draw_arrow, draw_burst, tint
from whitecell.kits.hexes.pictures.window import Window
from whitecell.render.canvas import Canvas, Colour

_GROUND = {"rubble": "#8d867ce6", "cleared": "#c9c2b4d0", "burnt": "#4b443cb0"}
_OUTWARDS: dict[Edge, Point] = {
    "west": (-0.45, 0),
    "east": (0.45, 0),
    "north": (0, -0.45),
    "south": (0, 0.45),
}
_PUFFS = ((-0.2, -0.12), (0.18, -0.16), (0.0, 0.16), (-0.26, 0.16), (0.27, 0.12))


class Emphasis(NamedTuple):
    """What a picture points out."""

    lit: Collection[Hex] | None = None
    """All else is shaded."""
    ringed: Collection[Hex] = ()
    dotted: Collection[Hex] = ()
    path: Sequence[Hex] = ()
    threats: Sequence[tuple[Hex, Hex]] = ()
    line: Sequence[Hex] = ()
    blocked_by: Hex | None = None

    @property
    def hexes(self) -> list[Hex]:
        """Those that must be in the picture."""
        return [*self.ringed, *self.path, *self.line, *self.dotted]


def draw_position(field: Field, window: Window, seat: str, emphasis: Emphasis) -> Canvas:
    canvas = printed_map(field.atlas, window, field.data.options.night)
    _draw_markers(canvas, field, window)
    _draw_mines(canvas, field, window, seat)
    _draw_exits(canvas, field, window)
    if emphasis.lit is not None:
        tint(canvas, window, set(field.atlas.grid) - set(emphasis.lit), style.SHADE)
    for objective in field.state.objectives.values():
        for hex_ in objective.hexes:
            holder = field.state.control.get(hex_)
            _ring(canvas, window, hex_, style.LIVERIES[holder].strong if holder else style.INK, 0.1)
    for hex_ in emphasis.dotted:
        canvas.disc(window.centre(hex_), window.scale * 0.14, style.INK)
        canvas.disc(window.centre(hex_), window.scale * 0.11, style.FOCUS)
    for hex_ in emphasis.ringed:
        _ring(canvas, window, hex_, style.FOCUS, 0.09)
    if emphasis == Emphasis():
        _draw_traces(canvas, field, window)
    if emphasis.path[1:]:
        draw_arrow(canvas, list(map(window.centre, emphasis.path)), style.INK, window.scale * 0.1)
    lettering = Lettering(canvas)
    _draw_units(canvas, field, window, lettering)
    _draw_names(field, window, lettering)
    _draw_lines(canvas, window, emphasis)
    return canvas


def _ring(canvas: Canvas, window: Window, hex_: Hex, colour: Colour, width: float) -> None:
    if window.shows(hex_):
        canvas.polygon(window.outline(hex_, 1 + width), colour, [window.outline(hex_, 1 - width)])


def _draw_markers(canvas: Canvas, field: Field, window: Window) -> None:
    state, size = field.state, window.scale
    for hex_, ground in state.ground.items():
        canvas.polygon(window.outline(hex_, 0.9), _GROUND[ground])
        for spot in ROUGH.spots if ground == "rubble" else ():
            canvas.disc(window.centre(hex_, *spot), size * 0.06, "#4f4a44")
    for hex_ in state.burnt_rubble:
        canvas.polygon(window.outline(hex_, 0.9), _GROUND["burnt"], [window.outline(hex_, 0.66)])
    for side in state.fallen_bridges:
        draw_crossing(canvas, window, side, style.RIVER, style.BLOCKED)
    for side in state.laid_bridges:
        draw_crossing(canvas, window, side, "#9fb36b", style.INK)
    for hex_ in state.positions:
        canvas.polygon(window.outline(hex_, 0.86), "#5a4326", [window.outline(hex_, 0.74)])
    for hex_ in state.wrecks:
        _cross(canvas, window.centre(hex_, 0, 0.2), size * 0.11, "#3a3632")
    for hex_ in dict.fromkeys(near for centre in state.gas for near in field.atlas.grid.within(centre, 1)):
        canvas.polygon(window.outline(hex_), "#b7d41e80")
    for hex_ in state.fires:
        draw_burst(canvas, window.centre(hex_), size * 0.46, "#ffc53d", "#e2491b")
    for hex_, left in state.smoke.items():
        for spot in _PUFFS:
            canvas.disc(window.centre(hex_, *spot), size * 0.27, "#8a8d94c8" if left > 1 else "#a9acb278")


def _cross(canvas: Canvas, at: Point, arm: float, colour: Colour) -> None:
    for lean in (arm, -arm):
        canvas.line([(at[0] - arm, at[1] - lean), (at[0] + arm, at[1] + lean)], colour, arm * 0.55)


def _draw_mines(canvas: Canvas, field: Field, window: Window, seat: str) -> None:
    """The seat's own hidden mines are hollow. Where a hex has several markers, they take turns."""
    hidden = field.state.secrets[seat].mines if seat else []
    colours: dict[str, Colour] = {side: livery.strong for side, livery in style.LIVERIES.items()}
    for hex_ in (*hidden, *field.state.mines):
        owners = cycle(field.minefields(hex_) or [seat])
        for spot in ((-0.26, 0.33), (0, 0.39), (0.26, 0.33), (-0.43, 0), (0.43, 0)):
            hollow = max(2, round(window.scale / 40)) * (hex_ not in field.state.mines)
            canvas.disc(
                window.centre(hex_, *spot), window.scale * 0.085, colours.get(next(owners), style.INK), hollow
            )


def _draw_exits(canvas: Canvas, field: Field, window: Window) -> None:
    """An arrow towards the nearest edge."""
    for force in field.state.formations.values():
        for hex_ in force.card.exit:
            x, y = _OUTWARDS[min(_OUTWARDS, key=partial(field.atlas.depth, hex_))]
            ends = [window.centre(hex_, -x / 2, -y / 2), window.centre(hex_, x, y)]
            draw_arrow(canvas, ends, style.LIVERIES[force.card.side].strong, window.scale * 0.1)


def _draw_traces(canvas: Canvas, field: Field, window: Window) -> None:
    for trace in field.state.traces:
        points, colour = list(map(window.centre, trace.path)), style.LIVERIES[trace.side].strong
        if trace.kind in ("move", "assault"):
            draw_arrow(canvas, points, colour, window.scale * 0.07, window.scale * 0.36)
            continue
        if trace.kind == "fire":
            canvas.line(points, colour + "b0", max(1.5, window.scale * 0.025))
        for point in points[-1:] if trace.kind == "fire" else points:
            draw_burst(canvas, point, window.scale * 0.58, "#ffe9a0", colour)


def _draw_units(canvas: Canvas, field: Field, window: Window, lettering: Lettering) -> None:
    stacks: dict[Hex, list[str]] = {}
    for name in field.on_map():
        stacks.setdefault(field.hex(name), []).append(name)
    size = window.scale
    for hex_, stack in stacks.items():
        if not window.shows(hex_):
            continue
        wide, high = (0.74, 0.68) if len(stack) == 1 else (0.94, max(0.26, 0.84 / len(stack)))
        spots = [
            window.centre(hex_, 0, (place - (len(stack) - 1) / 2) * (high + 0.04))
            for place in range(len(stack))
        ]
        for name, (x, y) in zip(stack, spots, strict=True):
            counters.draw_counter(
                canvas, counters.face_of(field, name), (x, y), round(wide * size), round(high * size)
            )
            lettering.reserve((x, y), wide * size + 4, high * size + 4)
        for place, (name, (x, y)) in enumerate(zip(stack, spots, strict=True)):
            corner = (x - size * 0.42, y + (high / 2 + 0.05) * size * (1 if place else -1))
            counters.draw_tags(canvas, counters.tags(field, name), corner, round(size * 0.2))


def _draw_names(field: Field, window: Window, lettering: Lettering) -> None:
    size = round(window.width * style.LEGIBLE / style.CLOSE_UP_WIDTH * (1 if window.scale > 75 else 0.7))
    titles = {each.hexes[0]: title for title, each in field.state.objectives.items()}
    places = [hex_ for hex_, name in field.atlas.names.items() if name not in field.state.objectives]
    for hex_ in dict.fromkeys([*titles, *places]):
        if window.shows(hex_, 0):
            text = " · ".join(dict.fromkeys(filter(None, (titles.get(hex_), field.atlas.names.get(hex_)))))
            colour = style.INK if hex_ in titles else "#55584a"
            for gap in (0.45, 0.62):
                if lettering.beside(window.centre(hex_), window.scale * gap, text, size, colour, "#ffffffd0"):
                    break


def _draw_lines(canvas: Canvas, window: Window, emphasis: Emphasis) -> None:
    width = max(2, window.scale * 0.045)
    for firer, hex_ in emphasis.threats:
        canvas.line([window.centre(firer), window.centre(hex_)], style.BLOCKED + "a0", width * 0.7)
    if emphasis.line:
        ends = list(map(window.centre, emphasis.line))
        canvas.line(ends, style.WHITE, width * 1.8)
        canvas.line(ends, style.BLOCKED if emphasis.blocked_by else style.SEEN, width)
    if emphasis.blocked_by:
        _ring(canvas, window, emphasis.blocked_by, style.BLOCKED, 0.09)
        _cross(canvas, window.centre(emphasis.blocked_by), window.scale * 0.2, style.BLOCKED)
