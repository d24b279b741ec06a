"""One window on one map, with all that has happened on it: markers, arrows, counters and names."""

from collections.abc import Collection

from whitecell.games.east_west.field import Field
from whitecell.games.east_west.pictures import counters, style
from whitecell.games.east_west.pictures.terrain import art_for, printed_map
from whitecell.games.east_west.strikes.effects import is_ruin
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.pictures.labels import Lettering
from whitecell.kits.hexes.pictures.overlays import draw_arrow, draw_burst, draw_hexsides, tint
from whitecell.kits.hexes.pictures.window import Window
from whitecell.render.canvas import Canvas

HALO = style.PAPER + "e0"
DUTY_LETTERS = {"missile": "M", "bomber": "B", "interceptor": "I"}


def draw_position(
    field: Field,
    map_: str,
    window: Window,
    close: bool,
    lit: Collection[Hex] = (),
    focus: Collection[Hex] = (),
    path: list[Hex] | None = None,
) -> Canvas:
    """All but the `lit` hexes are shaded, `focus` hexes are ringed, and `path` is a planned move."""
    canvas = printed_map(field.atlas, map_, window, numbered=not close)
    lettering = Lettering(canvas)
    _holdings(canvas, field, window)
    if lit:
        bright = {hex_ for hex_ in (*lit, *focus) if hex_ in window.grid}
        tint(canvas, window, [hex_ for hex_ in window.hexes() if hex_ not in bright], style.OUT_OF_REACH)
        draw_hexsides(canvas, window, window.grid.rim(bright), style.REACH_EDGE, 0.05)
    else:
        _moves(canvas, field, window)
    for hex_ in focus:
        if window.shows(hex_):
            ring = window.outline(hex_, 0.97)
            canvas.line([*ring, ring[0]], style.FOCUS, window.scale * 0.07)
    if path and len(path) > 1:
        draw_arrow(canvas, [window.centre(hex_) for hex_ in path], style.INK, window.scale * 0.12)
    _stacks(lettering, field, window)
    if not lit:
        _fighting(canvas, field, window)
    _missions(lettering, field, window, close)
    # The numbers of hexes that may be chosen matter more than names; otherwise names come first.
    if close and lit:
        _numbers(lettering, field, window, lit)
    _names(lettering, field, map_, window, close)
    if close and not lit:
        _numbers(lettering, field, window, lit)
    return canvas


def _holdings(canvas: Canvas, field: Field, window: Window) -> None:
    state = field.state
    for hex_, side in state.markers.items():
        if window.shows(hex_):
            canvas.polygon(window.outline(hex_, 0.96), style.LIVERIES[side].strong + "88")
    for hex_ in state.contaminated:
        if window.shows(hex_):
            canvas.polygon(window.outline(hex_), "#b7d41cb0")
            draw_burst(canvas, window.centre(hex_), window.scale * 0.4, "#e6f55a", style.INK)
    for hex_, hits in state.hits.items():
        if hits and window.shows(hex_):
            reach = 0.26
            strokes = [(-reach, reach), (reach, reach)] if is_ruin(field, hex_) else [(-reach, reach)]
            for dx, dy in strokes:
                canvas.line(
                    [window.centre(hex_, dx, dy), window.centre(hex_, -dx, -dy)],
                    "#111111",
                    window.scale * 0.07,
                )


def _moves(canvas: Canvas, field: Field, window: Window) -> None:
    for mark in field.state.marks:
        if mark.kind in ("move", "transfer", "retreat") and any(window.shows(hex_, 2) for hex_ in mark.path):
            colour = "#55524ce0" if mark.kind == "retreat" else style.LIVERIES[mark.side].strong + "d0"
            points = [window.centre(hex_) for hex_ in mark.path]
            if len(points) == 1:
                points.insert(0, window.centre(mark.path[0], -0.7, -0.9))
            width = min(9.0, window.scale * (0.07 if mark.kind == "transfer" else 0.11))
            draw_arrow(canvas, points, colour, width, window.scale * 0.36)


def _fighting(canvas: Canvas, field: Field, window: Window) -> None:
    size = min(window.scale, 90)
    for mark in field.state.marks:
        if not window.shows(target := mark.path[-1]):
            continue
        colour = style.LIVERIES[mark.side].strong
        if mark.kind == "attack":
            (x0, y0), (x1, y1) = window.centre(mark.path[0]), window.centre(target)
            ends = [
                (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
                for share in (0.5 - 0.17 * size / window.scale, 0.5 + 0.19 * size / window.scale)
            ]
            draw_arrow(canvas, ends, "#111111", size * 0.1)
        elif mark.kind == "hit":
            draw_burst(canvas, window.centre(target, 0.36, -0.36), size * 0.25, "#ffd21f", colour)


def _stacks(lettering: Lettering, field: Field, window: Window) -> None:
    for hex_, units in sorted(field.stacks.items()):
        if not window.shows(hex_):
            continue
        centre = window.centre(hex_)
        if window.scale >= counters.STRIPS_FROM:
            width = window.scale * 0.94
            lettering.reserve(
                centre, width, counters.draw_strips(lettering.canvas, field, units, centre, width)
            )
        else:
            width = counters.draw_pile(lettering.canvas, field, units, centre, window.scale * 0.76)
            lettering.reserve(centre, width, width)


def _missions(lettering: Lettering, field: Field, window: Window, close: bool) -> None:
    """Strikes and patrols that have been placed and not yet rolled: M, B and I on the side's colour."""
    in_the_air = field.state.phase in ("missiles", "air")
    size = style.LEGIBLE if close else round(window.scale * 0.42)
    placed: dict[Hex, int] = {}
    for mission in field.state.missions:
        if not mission.spent and (in_the_air or mission.duty == "missile") and window.shows(mission.target):
            index = placed[mission.target] = placed.get(mission.target, -1) + 1
            x, y = window.centre(mission.target, -0.3, -0.42)
            spot = (x + index * size * 1.1, y)
            lettering.canvas.disc(spot, size * 0.66, "#e6f55a" if mission.nbc else "#ffffff")
            lettering.canvas.disc(spot, size * 0.56, style.LIVERIES[mission.side].strong)
            lettering.canvas.text(spot, DUTY_LETTERS[mission.duty], size, "#ffffff", "Bold", "mm")
            lettering.reserve(spot, size * 1.3, size * 1.3)


def _names(lettering: Lettering, field: Field, map_: str, window: Window, close: bool) -> None:
    size = style.LEGIBLE if close else round(min(window.scale * 0.33, 26))
    shown = {name: hex_ for name, hex_ in field.atlas.hexes.items() if window.shows(hex_, 0)}
    for hex_ in shown.values():
        lettering.reserve(window.centre(hex_), window.scale * 0.36, window.scale * 0.36)
    for name, hex_ in shown.items():
        gap = 0.2 if hex_ in field.atlas.towns else 0.37
        gaps = (gap * window.scale, 0.4 * window.scale, 0.48 * window.scale)
        any(lettering.beside(window.centre(hex_), each, name, size, style.INK, HALO) for each in gaps)
    art = art_for(map_, window)
    for label in art.labels if art else ():
        x, y = label.at[0] / 100, label.at[1] / 100
        spots = [window.pixel((x, y + dy)) for dy in (0, 0.5, -0.5, 1, -1)]
        large = max(size, round(min(window.scale * 0.55, 36)))
        if label.style == "sea":
            lettering.write(spots, label.text, large, style.SEA_TEXT, "Italic")
        else:
            lettering.write(spots, " ".join(label.text), large, "#5a544899", "Bold")


def _numbers(lettering: Lettering, field: Field, window: Window, lit: Collection[Hex]) -> None:
    """A close-up numbers the hexes that may be chosen. With none, it numbers all that it has room for."""
    crowded = window.scale < counters.STRIPS_FROM
    for hex_ in window.hexes():
        if hex_ in lit:
            marked = hex_ in field.atlas.towns or hex_ in field.stacks
            spots = [window.centre(hex_, 0, dy) for dy in ((-0.33, 0.34) if marked else (0,))]
            lettering.write(spots, hex_, style.LEGIBLE, style.INK, halo=HALO)
        elif not lit and not (crowded and int(hex_[:2]) % 2):
            lettering.write([window.centre(hex_, 0, -0.38)], hex_, style.LEGIBLE, style.FAINT)
