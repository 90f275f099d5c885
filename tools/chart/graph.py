"""The sea graph: a quadtree of open water, fine along the coasts and finest where play is."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree
from shapely import MultiPolygon

from quarterdeck_rules.chart import packed
from quarterdeck_rules.chart.geo import CHARTED, bearing, miles_between
from quarterdeck_rules.chart.grids import heading_of

OCEAN, COAST, FINE = 2, 0.5, 0.125
"""The sides of the squares, in degrees."""
FINE_WATERS = shapely.union_all(
    [
        shapely.box(-90, 8.5, -59, 28),  # The West Indies
        shapely.box(-82, 28, -69, 43),  # The seaboard
        shapely.box(-6.5, 35.5, -5, 36.5),  # Gibraltar
        shapely.box(42.5, 12, 44, 13.5),  # The Babs
        shapely.box(0.5, 50.5, 2.5, 52),  # Dover and the Thames
        shapely.box(32, 27, 35, 30),  # The Gulf of Suez
    ]
)
BERTH = 0.02
"""Degrees that every reach keeps from the shore."""
REACH = 2.3
"""In sides of a square: far enough for a knight's move, so that there are sixteen headings."""
SMALLEST_SEA = 80
"""Nodes. Anything less is a lagoon, which a ship leaves by feeling her way to the next sea."""


def write(land: MultiPolygon, banks: MultiPolygon) -> None:
    shore = land.buffer(BERTH, quad_segs=2)
    shapely.prepare([shore, banks, FINE_WATERS])
    corners = product(
        range(int(CHARTED.south), int(CHARTED.north) - 1, OCEAN),
        range(int(CHARTED.west), int(CHARTED.east), OCEAN),
    )
    nodes = np.array(sorted(n for y, x in corners for n in _nodes(y, x, OCEAN, shore, banks)))
    points = np.round(nodes[:, :2] * packed.STEPS_IN_A_DEGREE) / packed.STEPS_IN_A_DEGREE
    pairs = _neighbours(points, nodes[:, 2])
    pairs = pairs[~shapely.intersects(shore, shapely.linestrings(points[pairs][..., ::-1]))]

    joined = coo_array((np.ones(len(pairs)), pairs.T), shape=(len(points), len(points)))
    seas = connected_components(joined, directed=False)[1]
    kept = np.bincount(seas)[seas] >= SMALLEST_SEA
    pairs = (np.cumsum(kept) - 1)[pairs[kept[pairs[:, 0]]]]
    points, seas = points[kept], np.unique(seas[kept], return_inverse=True)[1]

    reaches = np.unique(np.concatenate([pairs, pairs[:, ::-1]]), axis=0)
    ends = points[reaches]
    columns = [
        packed.to_steps(points[:, 0]),
        packed.to_steps(points[:, 1]),
        seas.tolist(),
        np.bincount(reaches[:, 0]).tolist(),
        (reaches[:, 1] - reaches[:, 0]).tolist(),
        [heading_of(bearing(a, b)) for a, b in ends.tolist()],
        [round(2 * miles_between(a, b)) for a, b in ends.tolist()],
        shapely.intersects(banks, shapely.linestrings(ends[..., ::-1])).astype(int).tolist(),
    ]
    packed.write("graph", columns)
    print(f"{len(points):,} nodes, {len(pairs):,} reaches, seas of {np.bincount(seas)}")


def _nodes(
    south: float, west: float, side: float, shore: MultiPolygon, banks: MultiPolygon
) -> Iterator[tuple[float, float, float]]:
    """The latitude, longitude and side of each square of water in a square."""
    square = shapely.box(west, south, west + side, south + side)
    if shore.contains(square):
        return
    is_fine = FINE_WATERS.intersects(square)
    by_the_shore = shore.intersects(square)
    if side > COAST:
        split = by_the_shore or is_fine or banks.intersects(square)
    else:
        by_a_bank = side == COAST and banks.intersects(square) and not banks.contains(square)
        split = side > FINE and is_fine and (by_the_shore or by_a_bank)
    half = side / 2
    if split:
        for north, east in product((0, half), repeat=2):
            yield from _nodes(south + north, west + east, half, shore, banks)
    elif not shapely.intersects_xy(shore, west + half, south + half):
        yield south + half, west + half, side


def _neighbours(points: NDArray[np.float64], sides: NDArray[np.float64]) -> NDArray[np.int64]:
    """Pairs of nodes that are close, as the smaller square counts it, or whose squares touch."""
    found = KDTree(points).query_ball_point(points, sides * REACH)
    pairs = np.array([(a, b) for a, near in enumerate(found) for b in near if a != b])
    apart, both = np.abs(points[pairs[:, 0]] - points[pairs[:, 1]]), sides[pairs]
    close = np.hypot(*apart.T) <= both.min(axis=1) * REACH
    touching = apart.max(axis=1) <= both.mean(axis=1) + 0.01
    return np.unique(np.sort(pairs[close | touching], axis=1), axis=0)
