"""Builds a hex map: the sheet that the rules read, and the outlines that only pictures need.

python -m tools.maps.hexmap NATURAL_EARTH_FOLDER tools/maps/recipes/europe.yaml
"""

import argparse
import json
import textwrap
from pathlib import Path

import shapely
import yaml
from shapely import affinity

from tools.maps.earth import polygons
from tools.maps.survey import WATER, Survey, grid_of
from whitecell.kits.hexes.grid import Grid, Hexside

ROOT = Path(__file__).resolve().parents[2]
TERRAIN_LETTERS = {
    "sea": "~",
    "lake": "o",
    "clear": ".",
    "woods": "w",
    "mountain": "m",
    "high mountain": "H",
    "desert": "d",
    "marsh": "s",
}


def sheet_text(survey: Survey, name: str, part: dict, recipe_file: str) -> str:
    grid = grid_of(part)
    countries = survey.recipe["countries"]
    present = {survey.country.get(hex_) for hex_ in grid}

    def rows(letters: dict[str, str]) -> list[str]:
        by_position = {position: letters.get(hex_, "~") for hex_, position in grid.positions.items()}
        return [
            '  - "' + "".join(by_position[column, row] for column in grid.columns) + '"' for row in grid.rows
        ]

    def sides(key: str, found: set[Hexside]) -> list[str]:
        listed = ", ".join("-".join(side) for side in sorted(found) if all(hex_ in grid for hex_ in side))
        return textwrap.wrap(f"{key}: [{listed}]", 100, subsequent_indent="  ", break_on_hyphens=False)

    def place(entry: dict) -> str:
        return f'{{hex: "{entry["hex"]}", kind: {entry["kind"]}{", port: true" if "port" in entry else ""}}}'

    lines = [
        f"first: [{grid.columns.start}, {grid.rows.start}]",
        "terrain:",
        *rows({hex_: TERRAIN_LETTERS[kind] for hex_, kind in survey.terrain.items()}),
        "country:",
        *rows({hex_: countries[country]["letter"] for hex_, country in survey.country.items()}),
        "letters:",
        *(f'  "{entry["letter"]}": {country}' for country, entry in countries.items() if country in present),
        *sides("rivers", survey.rivers),
        *sides("straits", survey.straits),
        "places:",
        *(f"  {town}: {place(entry)}" for town, entry in survey.places.items() if entry["hex"] in grid),
    ]
    head = f"# Built from tools/maps/recipes/{recipe_file}. Natural Earth; towns from GeoNames (CC BY 4.0).\n"
    return f"{head}sheets:\n  {name}:\n" + "".join(f"    {line}\n" for line in lines)


def shoreline(survey: Survey) -> shapely.Geometry:
    """The true coast, nudged so that every land hex looks like land and every water hex like water."""
    grid = survey.grid

    def core(hexes: list[str], radius: float) -> shapely.Geometry:
        chosen = set(hexes)
        joins = [side for side in grid.hexsides() if set(side) <= chosen and side not in survey.straits]
        spine = [shapely.LineString([grid.centre(hex_) for hex_ in side]) for side in joins]
        return shapely.union_all(spine + [shapely.Point(grid.centre(hex_)) for hex_ in hexes]).buffer(radius)

    def solid(area: shapely.Geometry) -> shapely.Geometry:
        """Fills the triangles left between three joined centres."""
        return shapely.union_all(
            [
                shapely.Polygon(
                    part.exterior, [hole for hole in part.interiors if shapely.Polygon(hole).area > 0.1]
                )
                for part in polygons(area)
            ]
        )

    wet = [hex_ for hex_ in grid if survey.terrain[hex_] in WATER]
    channels = shapely.MultiLineString([grid.ends(side) for side in survey.straits]).buffer(0.08)
    land = survey.land.difference(survey.lakes).union(core(list(survey.country), 0.27))
    land = solid(land).difference(core(wet, 0.22)).difference(channels)
    return land.buffer(0.03).buffer(-0.07).buffer(0.04).simplify(0.015)


def art(survey: Survey, land: shapely.Geometry, grid: Grid) -> dict:
    """Outlines and lettering, in hundredths of a hex from the map's north-west corner."""
    first = next(iter(grid))
    dx, dy = (here - there for here, there in zip(grid.centre(first), survey.grid.centre(first), strict=True))
    frame = shapely.box(0, 0, *grid.size)

    def flat(geometry: shapely.Geometry) -> list[int]:
        return [round(100 * float(value)) for value in shapely.get_coordinates(geometry).flat]

    shown = affinity.translate(land, dx, dy).intersection(frame.buffer(0.5, join_style="mitre"))
    labels = []
    for style, entries in survey.recipe["labels"].items():
        for text, degrees in entries.items():
            point = affinity.translate(survey.point(degrees), dx, dy)
            if frame.buffer(-1).contains(point):
                labels.append({"text": text, "style": style, "at": flat(point)})
    return {
        "size": [len(grid.columns), len(grid.rows)],
        "land": [
            [flat(ring) for ring in (part.exterior, *part.interiors)]
            for part in polygons(shown)
            if part.area > 0.03
        ],
        "labels": labels,
    }


def build(data: Path, recipe_file: Path) -> None:
    recipe = yaml.safe_load(recipe_file.read_text(encoding="utf-8"))
    survey = Survey(recipe, data)
    land = shoreline(survey)
    for name, part in {recipe_file.stem: recipe, **recipe.get("parts", {})}.items():
        outputs = {
            f"rules/{recipe['game']}/maps/{name}.yaml": sheet_text(survey, name, part, recipe_file.name),
            f"images/{recipe['game']}/{name}.json": json.dumps(
                art(survey, land, grid_of(part)), separators=(",", ":")
            )
            + "\n",
        }
        for path, text in outputs.items():
            (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / path).write_text(text, encoding="utf-8")
            print(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build hex maps from their recipes.")
    parser.add_argument("data", type=Path, help="the folder with Natural Earth's physical/ and cultural/")
    parser.add_argument("recipes", type=Path, nargs="+")
    arguments = parser.parse_args()
    for recipe_path in arguments.recipes:
        build(arguments.data, recipe_path)
