"""The whole of Natural Earth, under a projection that gives Europe room."""

from functools import cache, cached_property

import numpy as np
import shapefile
import shapely
from shapely.affinity import translate
from shapely.geometry import shape

from tools.maps.earth import polygons

UNITS_PER_DEGREE = 10
SMALLEST_LAKE = 150


class Lens:
    """Miller's projection, with the oceans squeezed and a magnifying glass over one point."""

    def __init__(self, recipe):
        self._longitudes, self._xs = zip(*recipe["squeeze"], strict=True)
        self._centre = self._flat(*recipe["lens"]["centre"])
        self._radius, self._push = recipe["lens"]["radius"], recipe["lens"]["push"]
        self.west = self._longitudes[0]
        left, right = (self._magnified(edge, 50)[0] for edge in (self.west, self._longitudes[-1]))
        top, bottom = (self._magnified(*recipe["frame"][edge])[1] for edge in ("north", "south"))
        self._corner, self._right = (left, top), right
        self._edges_meet = recipe["lens"].get("edges_meet", False)
        self.frame = shapely.box(0, 0, round(right - left), round(bottom - top))

    def place(self, longitude, latitude):
        x, y = self._magnified(longitude, latitude)
        if self._edges_meet:
            # Bend each side until its edge is straight, and level with the other.
            (x0, y0), (x1, y1) = (self._magnified(edge, latitude) for edge in (self.west, self.west + 360))
            along = np.clip((longitude - self.west) / 360, 0, 1)
            x = x + (self._corner[0] - x0) * (1 - along) ** 6 + (self._right - x1) * along**2
            y = y + (y0 - y1) * along**3
        return x - self._corner[0], y - self._corner[1]

    def project(self, geometry):
        return shapely.make_valid(shapely.transform(geometry.segmentize(1), self.place, interleaved=False))

    def _flat(self, longitude, latitude):
        north = 1.25 * np.log(np.tan(np.pi / 4 + 0.4 * np.radians(latitude)))
        beyond = longitude - np.clip(longitude, self._longitudes[0], self._longitudes[-1])
        x = np.interp(longitude, self._longitudes, self._xs) + beyond * UNITS_PER_DEGREE
        return x, -np.degrees(north) * UNITS_PER_DEGREE

    def _magnified(self, longitude, latitude):
        x, y = self._flat(longitude, latitude)
        dx, dy = x - self._centre[0], y - self._centre[1]
        distance = np.hypot(dx, dy) + 1e-9
        stretch = 1 + self._push * np.tanh(distance / self._radius) / distance
        return dx * stretch, dy * stretch


class World:
    def __init__(self, folder, lens):
        self.folder, self.lens = folder, lens
        self.country = cache(lambda code: self._whole(self._countries[code]))

    def province(self, country, name):
        return self._whole(next(each for *key, each in self._provinces if key == [country, name]))

    def provinces_in(self, country, box):
        """Those whose middle lies in the box."""
        shapes = (shapely.make_valid(shape(each)) for code, _, each in self._provinces if code == country)
        inside = shapely.box(*box).contains
        return [self._whole(each) for each in shapes if inside(polygons(each)[0].centroid)]

    def rivers(self):
        found = self._read("physical/ne_50m_rivers_lake_centerlines")
        great = [shape(line) for fields, line in found if fields["scalerank"] <= 4]
        return shapely.line_merge(self.lens.project(self._wrapped(shapely.union_all(great))))

    def lakes(self):
        found = [self.lens.project(self._whole(lake)) for _, lake in self._read("physical/ne_50m_lakes")]
        return shapely.union_all([lake for lake in found if lake.area > SMALLEST_LAKE])

    def regions(self, kind):
        found = self._read("physical/ne_50m_geography_regions_polys")
        shapes = [self._whole(each) for fields, each in found if fields["featurecla"] == kind]
        return self.lens.project(shapely.union_all(shapes))

    @cached_property
    def _countries(self):
        return {fields["adm0_a3"]: each for fields, each in self._read("cultural/ne_10m_admin_0_countries")}

    @cached_property
    def _provinces(self):
        found = self._read("cultural/ne_10m_admin_1_states_provinces_lakes")
        return [(fields["adm0_a3"], fields["name"], each) for fields, each in found]

    def _whole(self, record):
        return self._wrapped(shapely.union_all(polygons(shapely.make_valid(shape(record)))))

    def _wrapped(self, geometry):
        """What lies beyond the map's western edge comes round to the east."""
        if geometry.bounds[0] >= self.lens.west:
            return geometry
        beyond = shapely.box(-181, -90, self.lens.west, 90)
        return geometry.difference(beyond).union(translate(geometry.intersection(beyond), 360))

    def _read(self, file):
        with shapefile.Reader(str(self.folder / file), encodingErrors="replace") as reader:
            return [
                ({key.lower(): value for key, value in each.record.as_dict().items()}, each.shape)
                for each in reader.iterShapeRecords()
                if each.shape.points
            ]
