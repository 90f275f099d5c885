"""The land, from Natural Earth, and the banks, from ETOPO5. Shapely's x is the longitude."""

import json
from collections.abc import Iterable
from pathlib import Path

import contourpy
import numpy as np
import shapely
from scipy.ndimage import gaussian_filter
from shapely import Geometry, MultiPolygon, Polygon

from quarterdeck_rules.chart import packed
from quarterdeck_rules.chart.geo import CHARTED
from tools.chart import sketched
from tools.chart.grids import Relief

BANK_METRES = 24
TROPICS = shapely.box(CHARTED.west, -27, CHARTED.east, 29)
"""Shallows further from the line are mostly bays and estuaries that ships used freely."""


def land(topojson: Path) -> MultiPolygon:
    topology = json.loads(topojson.read_text("utf-8"))
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
    pieces = []
    for geometry in topology["objects"]["land"]["geometries"]:
        for outer, *_lakes in geometry["arcs"]:
            ring = np.concatenate([arcs[arc] if arc >= 0 else arcs[~arc][::-1] for arc in outer])
            if len(ring) < 4 or ring[:, 1].max() < CHARTED.south:
                continue
            # Eurasia crosses the date line.
            ring[:, 0] = np.unwrap(ring[:, 0], period=360)
            ring[:, 0] -= 360 * round(float(ring[:, 0].mean()) / 360)
            pieces += _polygons(shapely.make_valid(Polygon(ring)))
    # Cut a little outside the chart, so that the cut is never drawn as a coast.
    sheet = shapely.box(CHARTED.west - 1, CHARTED.south - 1, CHARTED.east + 1, CHARTED.north + 1)
    return _on_the_grid(shapely.union_all(shapely.intersection(pieces, sheet)), 0.003)


def rough(land: MultiPolygon) -> MultiPolygon:
    """Gives a coarser coast, for drawing whole oceans."""
    return _on_the_grid(MultiPolygon([each for each in land.geoms if each.area > 0.004]), 0.045)


def banks(relief: Relief, land: MultiPolygon) -> MultiPolygon:
    depths = gaussian_filter(relief.metres.clip(-80, 0), 0.7)
    contours = contourpy.contour_generator(relief.longitudes, relief.latitudes, depths)
    shallows = [
        Polygon(points[: ends[1]]).buffer(0)
        for points, ends in zip(*contours.filled(-BANK_METRES, 1), strict=True)
    ]
    wet = shapely.union_all(shallows).intersection(TROPICS).difference(rough(land))
    # A mere fringe of the shore is not a bank.
    broad = [each for each in _polygons(wet.buffer(-0.11)) if each.area > 0.012]
    drawn = [Polygon([(x, y) for y, x in ring]) for ring in sketched.BANKS.values()]
    rounded = [each.buffer(-0.12).buffer(0.12) for each in drawn]
    return _on_the_grid(shapely.union_all([*shapely.buffer(broad, 0.14), *rounded]), 0.01)


def write(name: str, shapes: MultiPolygon) -> None:
    rings = [np.array(each.exterior.coords) for each in shapes.geoms]
    longitudes, latitudes = np.concatenate(rings).T
    sizes = [len(ring) for ring in rings]
    packed.write(name, [sizes, packed.to_steps(latitudes), packed.to_steps(longitudes)])


def _on_the_grid(shape: Geometry, tolerance: float) -> MultiPolygon:
    """Simplified, rounded as it will be packed, and with its holes filled."""
    snapped = shapely.set_precision(shape.simplify(tolerance), 1 / packed.STEPS_IN_A_DEGREE)
    filled = shapely.union_all([Polygon(each.exterior) for each in _polygons(snapped)])
    solid = [Polygon(each.exterior) for each in _polygons(filled)]
    return MultiPolygon(sorted(solid, key=lambda each: (each.bounds[1] // 4, each.bounds[0])))


def _polygons(shape: Geometry) -> Iterable[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [each for each in parts if isinstance(each, Polygon) and not each.is_empty]
