"""What surrounds a map: the title bar, the terrain key and a close-up's list of units."""

from collections.abc import Callable, Sequence
from functools import partial

from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import SIDES, Gate, Town
from whitecell.games.east_west.pictures import counters, style
from whitecell.games.east_west.pictures.terrain import GROUNDS, draw_gate, draw_town
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.view import headline, scores
from whitecell.kits.hexes.grid import Point
from whitecell.kits.hexes.pictures.ground import draw_swatch
from whitecell.render.canvas import Canvas
from whitecell.render.text import shorten, text_width

Sample = Callable[[Canvas, Point, float], None]
ROSTER_COLUMNS = 4


def title_bar(view: SeatView, map_: str, title: str, width: int) -> Canvas:
    """Sized by the picture's width, so that it reads on a phone."""
    size, margin = round(width * 0.032), width * 0.015
    bar = Canvas.blank(width, round(size * 1.9), style.FRAME)
    middle, right = size * 0.95, width - margin
    for side in reversed(SIDES):
        livery, text = style.LIVERIES[side], f"{side.title()} {scores(view)[map_][side]:g}"
        left = right - text_width(text, size, "Bold") - size
        bar.box(
            (left, middle - size * 0.7, right, middle + size * 0.7),
            livery.counter,
            round(size * 1.4 * livery.rounding),
        )
        bar.text(((left + right) / 2, middle), text, size, livery.text, "Bold", "mm")
        right = left - margin / 2
    heading = shorten(f"{title} · {headline(view)}", right - margin, size, "Bold")
    bar.text((margin, middle), heading, size, style.FRAME_TEXT, "Bold")
    return bar


def _stroke(colour: str) -> Sample:
    def draw(canvas: Canvas, centre: Point, size: float) -> None:
        bends = ((-0.45, 0.15), (-0.15, -0.15), (0.15, 0.15), (0.45, -0.15))
        canvas.line([(centre[0] + dx * size, centre[1] + dy * size) for dx, dy in bends], colour, size * 0.12)

    return draw


def _patch(colour: str) -> Sample:
    return lambda canvas, at, size: canvas.box(
        (at[0] - size / 2, at[1] - size / 2, at[0] + size / 2, at[1] + size / 2), colour, round(size / 6)
    )


def _samples(field: Field, map_: str) -> dict[str, Sample]:
    atlas, costs = field.atlas, field.data.movement.costs
    grid = atlas.grids[map_]
    present = {atlas.terrain[hex_] for hex_ in grid}
    prices = {"woods": f" +{costs.woods}", "mountain": f" +{costs.mountain}"}
    samples: dict[str, Sample] = {
        terrain.capitalize() + prices.get(terrain, ""): partial(draw_swatch, ground=kind)
        for terrain, kind in GROUNDS.items()
        if terrain in present
    }
    samples[f"River +{costs.river}"] = _stroke(style.RIVER)
    if any(side[0] in grid for side in atlas.straits):
        samples[f"Strait +{costs.strait}"] = _stroke(style.STRAIT)
    samples["Bloc border"] = _stroke(style.FRONTIER)
    if any(hex_ in atlas.country and hex_ not in atlas.owner for hex_ in grid):
        samples["Neutral"] = _patch(style.NEUTRAL_LAND)
    towns = {"City": Town("", "city"), "Industry": Town("", "industry")}
    if any(map(atlas.is_port, grid)):
        towns["Port"] = Town("", "city", True)
    for name, town in towns.items():
        samples[name] = partial(_larger, partial(draw_town, town=town), 1.8)
    for name, gate in (("Entry", Gate("", "west")), ("Air entry", Gate("", "west", air="any"))):
        samples[name] = partial(_larger, partial(draw_gate, gate=gate), 1.4)
    samples["Taken"] = _patch(style.LIVERIES["east"].strong + "88")
    samples["Reduced"] = _patch(counters.WOUND)
    return samples


def _larger(sample: Sample, scale: float, canvas: Canvas, centre: Point, size: float) -> None:
    sample(canvas, centre, size * scale)


def terrain_key(field: Field, map_: str, width: int) -> Canvas:
    size = round(width * 0.025)
    spots, x, row = [], size * 0.6, 0
    for name, sample in _samples(field, map_).items():
        needed = text_width(name, size) + size * 2.3
        if x + needed > width:
            x, row = size * 0.6, row + 1
        spots.append((name, sample, x, (row * 1.5 + 1) * size))
        x += needed
    key = Canvas.blank(width, round((row * 1.5 + 2) * size), style.PAPER)
    key.box((0, 0, width, 3), style.FRAME)
    for name, sample, x, y in spots:
        sample(key, (x + size * 0.6, y), size * 1.15)
        key.text((x + size * 1.45, y), name, size, style.INK)
    return key


def roster(field: Field, units: Sequence[str], caption: str, width: int) -> Canvas:
    rows, pitch = -(-len(units) // ROSTER_COLUMNS), counters.STRIP_HEIGHT + 8
    strip = Canvas.blank(width, 52 + rows * pitch, style.PAPER)
    strip.text((14, 26), shorten(caption, width - 28, style.LEGIBLE + 2), style.LEGIBLE + 2, style.INK)
    across = (width - 14) / ROSTER_COLUMNS
    for index, name in enumerate(units):
        row, column = divmod(index, ROSTER_COLUMNS)
        counters.draw_strip(strip, field, name, 14 + column * across, 50 + row * pitch, across - 14)
    return strip
