"""Builds a world of land areas and sea zones from a recipe in `area_recipes/`.

python -m tools.maps.areamap nato_warsaw NATURAL_EARTH_FOLDER

Writes the neighbours to rules/GAME/neighbours.yaml and the shapes to images/GAME/world-EDITION.json.
"""

import argparse
import json
import textwrap
from functools import reduce
from pathlib import Path

import numpy as np
import shapely
import yaml
from shapely.affinity import translate
from shapely.ops import polylabel

from tools.maps.earth import polygons
from tools.maps.world import Lens, World

ROOT = Path(__file__).resolve().parents[2]
DISC_RADIUS = 17
SMALLEST_ISLAND = 45
SMOOTHING = 0.6
TOUCHING = 1.5
SHORTEST_BORDER = 5
WAVES, WANDER = (2.3, 5.1, 11.7), 0.3


def figure(numbers):
    """Four numbers are a box, and more are the corners of an outline."""
    return shapely.box(*numbers) if len(numbers) == 4 else shapely.Polygon(np.reshape(numbers, (-1, 2)))


def ragged(shape):
    """With edges that wander like a real border. Equal edges wander alike, so that they still meet."""

    def wander(x, y):
        dx = sum(np.sin((y + 0.4 * x) / wave + wave) * wave for wave in WAVES) * WANDER
        dy = sum(np.sin((x - 0.4 * y) / wave + 2 * wave) * wave for wave in WAVES) * WANDER
        return x + dx, y + dy

    return shapely.make_valid(shapely.transform(shape.segmentize(2), wander, interleaved=False))


def land_shape(world, recipe):
    if "disc" in recipe:
        return shapely.Point(world.lens.place(*recipe["disc"])).buffer(recipe.get("radius", DISC_RADIUS))
    codes = recipe.get("countries", "").split()
    if "centred" in recipe:
        parts = [part for code in codes for part in world.provinces_in(code, recipe["centred"])]
    else:
        parts = [world.country(code) for code in codes]
    for code, provinces in recipe.get("provinces", {}).items():
        parts += [world.province(code, name) for name in provinces]
    if limit := recipe.get("within") or recipe.get("outline"):
        limit = figure(limit).buffer(2 * ("outline" in recipe))
        parts = [piece for part in parts for piece in polygons(part.intersection(limit))]
    shape = shapely.union_all(polygons(world.lens.project(shapely.union_all(parts))))
    if "outline" in recipe:
        shape = shape.intersection(ragged(world.lens.project(figure(recipe["outline"]))))
    if "without" in recipe:
        shape = shape.difference(land_shape(world, recipe["without"]))
    return shape.union(land_shape(world, recipe["also"])) if "also" in recipe else shape


def land_areas(world, recipe):
    """A disc keeps what other land overlaps, and so does an earlier area."""
    lens, claimed = world.lens, {}
    for name, each in sorted(recipe["land"].items(), key=lambda item: "disc" not in item[1]):
        shape = shapely.union_all(polygons(land_shape(world, each)))
        earlier = [other for other in claimed.values() if other.envelope.intersects(shape.envelope)]
        claimed[name] = reduce(shapely.difference, earlier, shape)
    channels = shapely.union_all(
        [
            lens.project(shapely.LineString(np.reshape(course, (-1, 2)))).buffer(width / 2)
            for width, *course in recipe["channels"].values()
        ]
    )
    return {name: tidy(claimed[name].difference(channels), lens.frame) for name in recipe["land"]}


def tidy(shape, frame):
    """Without slivers, lakes and specks of islands."""
    closed = shape.simplify(0.2).buffer(0.7, quad_segs=2).buffer(-1.2, quad_segs=2).buffer(0.5, quad_segs=2)
    largest, *rest = polygons(closed.intersection(frame))
    kept = [largest, *(part for part in rest if part.area > SMALLEST_ISLAND)]
    return shapely.union_all([shapely.Polygon(part.exterior).simplify(SMOOTHING) for part in kept])


def nearest_cells(lens, points):
    """The part of the map that is nearest to each point."""
    every = shapely.MultiPoint([lens.place(*at) for at in points.values()])
    cells = shapely.voronoi_polygons(every, extend_to=lens.frame, ordered=True)
    return dict(zip(points, cells.geoms, strict=True))


def drawn_cells(lens, figures):
    """An earlier one keeps what a later one overlaps."""
    cells, taken = {}, shapely.Polygon()
    for name, numbers in figures.items():
        cell = figure(numbers)
        cells[name], taken = lens.project(cell.difference(taken)), taken.union(cell)
    return cells


def sea_cells(lens, recipe):
    drawn = drawn_cells(lens, recipe["zones"])
    if "sea" not in recipe:
        return {name: drawn[name] for name in sorted(drawn, key=lambda name: (name[0], len(name), name))}
    taken = shapely.union_all(list(drawn.values()))
    return {
        name: cell.difference(taken).union(drawn.get(name, shapely.Polygon()).buffer(0.05))
        for name, cell in nearest_cells(lens, recipe["sea"]).items()
    }


def sea_zones(cells, water):
    """The water in each cell. What land cuts off from the rest goes to the zone beside it."""
    zones, strays = {}, []
    for name, cell in cells.items():
        zones[name], *rest = polygons(cell.intersection(water))
        strays += rest
    while True:
        lakes = []
        for stray in strays:
            edge = stray.buffer(0.2, quad_segs=1)
            shared = {name: edge.intersection(z).area for name, z in zones.items() if edge.intersects(z)}
            if shared:
                name = max(shared, key=shared.get)
                zones[name] = zones[name].union(edge)
            else:
                lakes.append(stray)
        if len(lakes) == len(strays):
            return zones
        strays = lakes


def neighbours(shapes, frame):
    grown = {name: shape.buffer(TOUCHING, quad_segs=1) for name, shape in shapes.items()}
    names, tree = list(grown), shapely.STRtree(list(grown.values()))
    links = set()
    for first, second in tree.query(tree.geometries, "intersects").T:
        a, b = names[first], names[second]
        if a < b and grown[a].intersection(grown[b]).area > 2 * TOUCHING * SHORTEST_BORDER:
            links.add(frozenset((a, b)))
    left, top, right, bottom = frame.bounds
    west, east = shapely.box(left, top, left + 3, bottom), shapely.box(right - 3, top, right, bottom)
    for a in (name for name in shapes if shapes[name].intersects(west)):
        across = translate(shapes[a].intersection(west), right - left - 3)
        links |= {
            frozenset((a, b))
            for b in shapes
            if b != a and shapes[b].intersection(east).intersection(across).area > 60
        }
    return {
        name: sorted(other for link in links if name in link for other in link - {name}) for name in shapes
    }


def flat(line):
    """Coordinates in half units, each as a step from the one before."""
    points = (shapely.get_coordinates(line) * 2).round().astype(int)
    points[1:] -= points[:-1].copy()
    return points.ravel().tolist()


def outlines(shape):
    return [flat(part.exterior) for part in polygons(shape)]


def sea_borders(seas):
    zones = list(seas.values())
    pairs = shapely.STRtree(zones).query(zones, "dwithin", 1).T
    shared = [zones[a].boundary.intersection(zones[b].buffer(0.7)) for a, b in pairs if a < b]
    lines = shapely.get_parts([shapely.line_merge(each) for each in shared])
    return [flat(line.simplify(0.4)) for line in lines if line.length > 2]


def anchor(shape, given):
    point = shapely.Point(given) if given else polylabel(polygons(shape)[0], 1)
    return [round(point.x), round(point.y)]


def build(game, folder):
    recipe = yaml.safe_load((Path(__file__).parent / "area_recipes" / f"{game}.yaml").read_text("utf-8"))
    lens = Lens(recipe)
    world, frame = World(folder, lens), lens.frame
    land = land_areas(world, recipe)
    all_land = shapely.union_all(list(land.values()))
    ice = frame.intersection(ragged(lens.project(figure(recipe["ice"]))))
    water = frame.difference(all_land.buffer(1, quad_segs=1)).difference(ice)
    seas = sea_zones(sea_cells(lens, recipe), water)
    links = neighbours(land | seas, frame)

    lines = ["# Built by tools/maps/areamap.py. The links go both ways."]
    lines += [f"edition: {recipe['edition']}", "neighbours:"]
    for name, others in links.items():
        joined = f"  {name}: [{', '.join(other.replace(' ', '~') for other in others)}]"
        wrapped = textwrap.fill(joined, 110, subsequent_indent="    ", break_on_hyphens=False)
        lines.append(wrapped.replace("~", " "))
    (ROOT / "rules" / game / "neighbours.yaml").write_text("\n".join(lines) + "\n", "utf-8")

    given = {name: lens.place(*each["at"]) for name, each in recipe["land"].items() if "at" in each}
    drawn = {name: zone.simplify(0.4) for name, zone in seas.items()} | land
    shapes = {
        "size": [round(side) for side in frame.bounds[2:]],
        "areas": {
            name: {"at": anchor((land | seas)[name], given.get(name)), "rings": outlines(shape)}
            for name, shape in drawn.items()
        },
        "borders": sea_borders(seas),
        "ice": outlines(ice.simplify(SMOOTHING)),
        "rivers": [
            flat(line.simplify(1)) for line in shapely.get_parts(world.rivers().intersection(all_land))
        ],
        "lakes": outlines(world.lakes().simplify(SMOOTHING)),
        "mountains": outlines(world.regions("Range/mtn").intersection(all_land).simplify(2)),
    }
    file = ROOT / "images" / game / f"world-{recipe['edition']}.json"
    file.write_text(json.dumps(shapes, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build an area map.")
    parser.add_argument("game")
    parser.add_argument("natural_earth", type=Path)
    arguments = parser.parse_args()
    build(arguments.game, arguments.natural_earth)
