"""Builds images/ww3/europe.json: central Europe in 1985, cut into the ten belts that the Pact can take.

python -m tools.maps.ww3_front NATURAL_EARTH_FOLDER
"""

import json
import sys
from pathlib import Path

import shapely

from tools.maps.earth import Earth, Projection, polygons

SIZE = (1000, 480)
EAST_GERMANY = ["Sachsen", "Sachsen-Anhalt", "Brandenburg", "Berlin", "Mecklenburg-Vorpommern", "Thüringen"]
PACT = ["POL", "CZE", "SVK", "HUN"]
MAINLAND = ["DEU", "NLD", "BEL", "LUX", "FRA", "DNK"]
OTHER_NATO = ["GBR", "ITA"]
BELT_DEPTHS = [36, 72, 110, 150, 192, 238, 288, 342, 400, 900]
"""In pixels from the inner German border."""
RIVERS = ["Rhine", "Rhein", "Seine", "Loire", "Elbe", "Danube", "Donau", "Oder"]
TOWNS = {"Berlin": "lm", "Prague": "lm", "Hamburg": "rm", "Munich": "rm", "Brussels": "mb", "Paris": "mb"}
TOWNS |= {"London": "mb"}
AXIS = [(10.6, 50.7), (7.0, 49.9), (2.4, 47.9), (-3.6, 48.2)]
OUTPUT = Path(__file__).parents[2] / "images" / "ww3" / "europe.json"


def points(line):
    return [[round(x, 1), round(y, 1)] for x, y in line.simplify(0.45).coords]


def rings(area):
    return [points(part.exterior) for part in polygons(area) if part.area > 10]


def lines(geometry):
    parts = [part for part in shapely.get_parts(shapely.get_parts(geometry)) if part.length]
    merged = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(parts)))
    return [points(part) for part in merged if part.length > 6]


def build(folder):
    frame = shapely.box(-20, -20, SIZE[0] + 20, SIZE[1] + 20)
    projection = Projection((5.6, 50.4), 1.8, (SIZE[0] / 2, SIZE[1] / 2))
    earth = Earth(folder, projection, frame)
    east = (earth.shapes("provinces", EAST_GERMANY) | earth.shapes("countries", PACT)).buffer(1).buffer(-1)
    west = (earth.shapes("countries", MAINLAND) - east).buffer(-0.5).buffer(0.5) & frame
    countries = [earth.shapes("countries", [name]) for name in [*MAINLAND, "POL", "HUN", "ITA", "AUT"]]
    inland = earth.shapes("land").buffer(-1.5) & frame
    border = (east.boundary & west.buffer(2)).simplify(1)
    axis = shapely.LineString([projection.place(*degrees) for degrees in AXIS])
    belts, taken = [], shapely.Polygon()
    for depth in BELT_DEPTHS:
        reach = border.buffer(depth + 80, quad_segs=24).buffer(-80, quad_segs=24)
        belt = (reach - taken) & west
        marker = max(shapely.get_parts(axis & belt), key=lambda part: part.length).centroid
        belts.append(
            {"held": rings(reach & west), "front": lines(reach.boundary & west), "marker": points(marker)[0]}
        )
        taken = reach
    rivers = [name for name in RIVERS if _has_river(earth, name)]
    return {
        "land": rings(earth.shapes("land") & frame),
        "nato": rings(west | (earth.shapes("countries", OTHER_NATO) & frame)),
        "pact": rings(east & frame),
        "borders": lines(shapely.union_all([country.boundary for country in countries]) & inland),
        "rivers": lines(earth.shapes("rivers", rivers) & frame),
        "curtain": lines(east.boundary & west.buffer(2)),
        "belts": belts,
        "towns": [[name, points(earth.town(name, frame))[0], anchor] for name, anchor in TOWNS.items()],
    }


def _has_river(earth, name):
    try:
        return not earth.shapes("rivers", [name]).is_empty
    except LookupError:
        return False


if __name__ == "__main__":
    OUTPUT.write_text(json.dumps(build(Path(sys.argv[1])), separators=(",", ":")) + "\n")
