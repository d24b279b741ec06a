"""What lies on the map besides counters: markers, objectives, recent moves and shots, and names."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from whitecell.engine.scenes.scene import LEGIBLE, Look, Piece
from whitecell.engine.scenes.shapes import Arrow, Colour, Drawing, Point
from whitecell.games.waw85.concepts.atlas import Edge
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.scene import style
from whitecell.games.waw85.scene.terrain import ROUGH, draw_crossing
from whitecell.kits.hexes.grid import Grid, Hex
from whitecell.kits.hexes.scene.geometry import centre, outline
from whitecell.kits.hexes.scene.markers import arrow, burst, cross
from whitecell.render.text import label

_GROUND = {"rubble": "#8d867ce6", "cleared": "#c9c2b4d0", "burnt": "#4b443cb0"}
_OUTWARDS: dict[Edge, Point] = {"west": (-45, 0), "east": (45, 0), "north": (0, -45), "south": (0, 45)}
_PUFFS = ((-20, -12), (18, -16), (0, 16), (-26, 16), (27, 12))


def draw_ring(drawing: Drawing, grid: Grid, hex_: Hex, colour: Colour) -> None:
    drawing.polygon(outline(grid, hex_, 1.1), colour, [outline(grid, hex_, 0.9)])


def markers(field: Field, seat: str) -> Drawing:
    state, grid, drawing = field.state, field.atlas.grid, Drawing()
    for hex_, ground in state.ground.items():
        drawing.polygon(outline(grid, hex_, 0.9), _GROUND[ground])
        for spot in ROUGH.spots if ground == "rubble" else ():
            drawing.disc(centre(grid, hex_, *spot), 6, "#4f4a44")
    for hex_ in state.burnt_rubble:
        drawing.polygon(outline(grid, hex_, 0.9), _GROUND["burnt"], [outline(grid, hex_, 0.66)])
    for side in state.fallen_bridges:
        draw_crossing(drawing, grid, side, style.RIVER, style.BLOCKED)
    for side in state.laid_bridges:
        draw_crossing(drawing, grid, side, "#9fb36b", style.INK)
    for hex_ in state.positions:
        drawing.polygon(outline(grid, hex_, 0.96), "#5a4326", [outline(grid, hex_, 0.82)])
    for hex_ in state.wrecks:
        cross(drawing, centre(grid, hex_, 0, 20), 11, "#3a3632", 6)
    for hex_ in dict.fromkeys(near for middle in state.gas for near in grid.within(middle, 1)):
        drawing.polygon(outline(grid, hex_), "#b7d41e80")
    drawing += [burst(centre(grid, hex_), 46, "#ffc53d", "#e2491b") for hex_ in state.fires]
    for hex_, left in state.smoke.items():
        for spot in _PUFFS:
            drawing.disc(centre(grid, hex_, *spot), 27, "#8a8d94c8" if left > 1 else "#a9acb278")
    _draw_mines(drawing, field, seat)
    _draw_aims(drawing, field)
    return drawing


def _draw_aims(drawing: Drawing, field: Field) -> None:
    """Exits, and objectives in their holders' colours."""
    state, grid = field.state, field.atlas.grid
    for force in state.formations.values():
        for hex_ in force.card.exit:
            x, y = _OUTWARDS[min(_OUTWARDS, key=partial(field.atlas.depth, hex_))]
            ends = (*centre(grid, hex_, -x / 2, -y / 2), *centre(grid, hex_, x, y))
            drawing.append(Arrow(ends, style.LIVERIES[force.card.side].strong, 10))
    for hex_ in (hex_ for objective in state.objectives.values() for hex_ in objective.hexes):
        holder = state.control.get(hex_)
        draw_ring(drawing, grid, hex_, style.LIVERIES[holder].strong if holder else style.INK)


def _draw_mines(drawing: Drawing, field: Field, seat: str) -> None:
    """The seat's own hidden mines are hollow. Where a hex has several markers, they take turns."""
    hidden = field.state.secrets[seat].mines if seat else []
    colours: dict[str, Colour] = {side: livery.strong for side, livery in style.LIVERIES.items()}
    for hex_ in (*hidden, *field.state.mines):
        owners, hollow = cycle(field.minefields(hex_) or [seat]), 2.5 * (hex_ not in field.state.mines)
        for spot in ((-26, 33), (0, 39), (26, 33), (-47, 0), (47, 0)):
            drawing.disc(
                centre(field.atlas.grid, hex_, *spot), 8.5, colours.get(next(owners), style.INK), hollow
            )


def traces(field: Field) -> Drawing:
    grid, drawing = field.atlas.grid, Drawing()
    for trace in field.state.traces:
        points, colour = [centre(grid, hex_) for hex_ in trace.path], style.LIVERIES[trace.side].strong
        if trace.kind in ("move", "assault"):
            drawing.append(arrow(grid, trace.path, colour, 8))
            continue
        if trace.kind == "fire":
            drawing.line(points, colour + "b0", 3)
        drawing += [
            burst(at, 58, "#ffe9a0", colour) for at in (points[-1:] if trace.kind == "fire" else points)
        ]
    return drawing


def names(field: Field) -> Iterator[Piece]:
    titles = {each.hexes[0]: title for title, each in field.state.objectives.items()}
    places = [hex_ for hex_, name in field.atlas.names.items() if name not in field.state.objectives]
    for hex_ in dict.fromkeys([*titles, *places]):
        text = " · ".join(dict.fromkeys(filter(None, (titles.get(hex_), field.atlas.names.get(hex_)))))
        figure = label(text, LEGIBLE, style.INK if hex_ in titles else "#55584a", halo="#ffffffd0")
        yield Piece(centre(field.atlas.grid, hex_), (Look(figure, reach=110),), beside=45)
