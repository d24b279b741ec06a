"""What goes under a map: the points, and the terrain key."""

from functools import lru_cache

from whitecell.engine.scenes.colours import FRAME_TEXT
from whitecell.engine.scenes.scene import LEGIBLE, WIDTH
from whitecell.engine.scenes.shapes import Colour, Drawing, Figure
from whitecell.games.east_west.maps.atlas import Atlas
from whitecell.games.east_west.maps.sheets import SIDES, Gate, Town
from whitecell.games.east_west.scene import counters, style
from whitecell.games.east_west.scene.terrain import GROUNDS, draw_gate, draw_town
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.view import scores
from whitecell.kits.hexes.scene.ground import SAMPLE, legend_entry, patch, swatch
from whitecell.render.text import shorten, text_width

ROW = 44


def points(view: SeatView) -> list[Figure]:
    """For each map."""
    figures, by_map = [], scores(view)
    for map_, score in by_map.items():
        row, width = Drawing(), WIDTH // min(2, len(by_map))
        right = width - 8.0
        for side in reversed(SIDES):
            livery, text = style.LIVERIES[side], f"{side.title()} {score[side]:g}"
            left = right - text_width(text, LEGIBLE, "Bold") - 24
            row.box((left, 3, right, ROW - 3), livery.counter, ROW * livery.rounding)
            row.text(((left + right) / 2, ROW / 2), text, LEGIBLE, livery.text, "Bold", "mm")
            right = left - 8
        title = shorten(f"{view.data.theatres[map_].title}: points", right - 16, LEGIBLE)
        row.text((right, ROW / 2), title, LEGIBLE, FRAME_TEXT, anchor="rm")
        figures.append(row.figure(width, ROW))
    return figures


def _stroke(colour: Colour) -> Drawing:
    (sample := Drawing()).line([(3, 22), (12, 12), (22, 22), (31, 12)], colour, 4)
    return sample


@lru_cache(maxsize=8)
def legend(atlas: Atlas, map_: str, woods: int, mountain: int, river: int, strait: int) -> list[Figure]:
    """The numbers are what each costs to enter or cross."""
    grid, middle = atlas.grids[map_], (SAMPLE / 2, SAMPLE / 2)
    present, prices = (
        {atlas.terrain[hex_] for hex_ in grid},
        {"woods": f" +{woods}", "mountain": f" +{mountain}"},
    )
    samples = {
        name.capitalize() + prices.get(name, ""): swatch(kind)
        for name, kind in GROUNDS.items()
        if name in present
    }
    samples[f"River +{river}"] = _stroke(style.RIVER)
    if any(side[0] in grid for side in atlas.straits):
        samples[f"Strait +{strait}"] = _stroke(style.STRAIT)
    samples["Bloc border"] = _stroke(style.FRONTIER)
    if any(hex_ in atlas.country and hex_ not in atlas.owner for hex_ in grid):
        samples["Neutral"] = patch(style.NEUTRAL_LAND)
    towns = {"City": Town("", "city"), "Industry": Town("", "industry")}
    if any(map(atlas.is_port, grid)):
        towns["Port"] = Town("", "city", True)
    for name, town in towns.items():
        draw_town(samples.setdefault(name, Drawing()), middle, 0.6, town)
    for name, gate in (("Entry", Gate("", "west")), ("Air entry", Gate("", "west", air="any"))):
        draw_gate(samples.setdefault(name, Drawing()), middle, 0.46, gate)
    samples["Taken"] = patch(style.LIVERIES["east"].strong + "88")
    samples["Reduced"] = patch(counters.WOUND)
    return [legend_entry(name, sample) for name, sample in samples.items()]
