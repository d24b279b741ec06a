"""Builds a world of land areas and sea zones from a recipe in `area_recipes/`.

python -m tools.maps.areamap nato_warsaw NATURAL_EARTH_FOLDER

Writes the neighbours to rules/GAME/neighbours.yaml and the shapes to images/GAME/world.json.
"""

import argparse
import json
import textwrap
from pathlib import Path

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
    shape = shapely.union_all(parts)
    if "within" in recipe:
        shape = shape.intersection(shapely.box(*recipe["within"]))
    shape = world.lens.project(shape)
    if "without" in recipe:
        shape = shape.difference(land_shape(world, recipe["without"]))
    return shape.union(land_shape(world, recipe["also"])) if "also" in recipe else shape


def tidy(shape, frame):
    """Without slivers, lakes and specks of islands."""
    closed = shape.simplify(0.2).buffer(0.7, quad_segs=2).buffer(-0.7, quad_segs=2).intersection(frame)
    largest, *rest = polygons(closed)
    kept = [largest, *(part for part in rest if part.area > SMALLEST_ISLAND)]
    return shapely.union_all([shapely.Polygon(part.exterior).simplify(SMOOTHING) for part in kept])


def sea_zones(points, land, frame):
    """The water nearest to each point. What land cuts off from its point goes to the zone beside it."""
    water = frame.difference(land.buffer(1, quad_segs=1))
    named = [(name, point) for name, own in points.items() for point in own]
    every = shapely.MultiPoint([point for _, point in named])
    cells = shapely.voronoi_polygons(every, extend_to=frame, ordered=True)
    zones, strays = {}, []
    for (name, point), cell in zip(named, cells.geoms, strict=True):
        nearest, *rest = sorted(polygons(cell.intersection(water)), key=point.distance)
        zones[name] = zones[name].union(nearest.buffer(0.05)) if name in zones else nearest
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


def neighbours(shapes, seas, frame, recipe):
    grown = {name: shape.buffer(TOUCHING, quad_segs=1) for name, shape in shapes.items()}
    names, tree = list(grown), shapely.STRtree(list(grown.values()))
    links = set()
    for first, second in tree.query(tree.geometries, "intersects").T:
        a, b = names[first], names[second]
        if a < b and grown[a].intersection(grown[b]).area > 2 * TOUCHING * SHORTEST_BORDER:
            links.add(frozenset((a, b)))
    left, top, right, bottom = frame.bounds
    west, east = shapely.box(left, top, left + 3, bottom), shapely.box(right - 3, top, right, bottom)
    for a in (name for name in seas if shapes[name].intersects(west)):
        across = translate(shapes[a].intersection(west), right - left - 3)
        links |= {
            frozenset((a, b)) for b in seas if shapes[b].intersection(east).intersection(across).area > 60
        }
    links = (links | set(map(frozenset, recipe["joined"]))) - set(map(frozenset, recipe["parted"]))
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


def anchor(shape, given):
    point = shapely.Point(given) if given else polylabel(polygons(shape)[0], 1)
    return [round(point.x), round(point.y)]


def build(game, folder):
    recipe = yaml.safe_load((Path(__file__).parent / "area_recipes" / f"{game}.yaml").read_text("utf-8"))
    lens = Lens(recipe)
    world, frame = World(folder, lens), lens.frame
    land = {name: tidy(land_shape(world, each), frame) for name, each in recipe["land"].items()}
    for disc in (name for name, each in recipe["land"].items() if "disc" in each):
        land = {name: shape if name == disc else shape.difference(land[disc]) for name, shape in land.items()}
    points = {
        name: [shapely.Point(lens.place(*at)) for at in zip(numbers[::2], numbers[1::2], strict=True)]
        for name, numbers in recipe["sea"].items()
    }
    all_land = shapely.union_all(list(land.values()))
    seas = sea_zones(points, all_land, frame)
    links = neighbours(land | seas, seas, frame, recipe)

    lines = ["# Built by tools/maps/areamap.py. The links go both ways.", "neighbours:"]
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
        "rivers": [
            flat(line.simplify(1)) for line in shapely.get_parts(world.rivers().intersection(all_land))
        ],
        "lakes": outlines(world.lakes().simplify(SMOOTHING)),
        "mountains": outlines(world.regions("Range/mtn").intersection(all_land).simplify(2)),
    }
    (ROOT / "images" / game / "world.json").write_text(json.dumps(shapes, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build an area map.")
    parser.add_argument("game")
    parser.add_argument("natural_earth", type=Path)
    arguments = parser.parse_args()
    build(arguments.game, arguments.natural_earth)
