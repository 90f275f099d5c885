"""The winds, from COADS; the heights, from ETOPO5; and the currents."""

from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import RegularGridInterpolator
from scipy.io import netcdf_file
from scipy.ndimage import distance_transform_edt, gaussian_filter

from quarterdeck_rules.chart import packed
from quarterdeck_rules.chart.geo import CHARTED
from quarterdeck_rules.chart.grids import CURRENTS, HEADINGS, HEIGHTS, WINDS, Grid
from tools.chart import sketched

Floats = NDArray[np.float64]

KNOTS_IN_A_METRE_A_SECOND = 1.944
HEIGHT_BANDS = (330, 1000, 2200)


class Relief:
    """Heights and depths over the chart, at five minutes of arc."""

    def __init__(self, path: Path) -> None:
        self.latitudes, self.longitudes, (self.metres,) = _read(path, "ROSE")


def _read(path: Path, *names: str) -> tuple[Floats, Floats, list[Floats]]:
    """The latitudes, the longitudes and the named variables, cut to the chart and a margin."""
    with netcdf_file(path, mmap=False) as file:
        *_, rows, columns = file.variables[names[0]].dimensions
        latitudes = np.array(file.variables[rows][:], float)
        longitudes = (np.array(file.variables[columns][:], float) + 180) % 360 - 180
        ys = np.flatnonzero((latitudes > CHARTED.south - 4) & (latitudes < CHARTED.north + 4))
        xs = np.flatnonzero((longitudes > CHARTED.west - 4) & (longitudes < CHARTED.east + 4))
        xs = xs[np.argsort(longitudes[xs])]
        values = [np.array(file.variables[name][:], float)[..., ys, :][..., xs] for name in names]
    return latitudes[ys], longitudes[xs], values


def _centres(grid: Grid) -> Floats:
    return np.array([grid.centre(square) for square in range(grid.size)])


def _headings(north: Floats, east: Floats) -> Floats:
    headings: Floats = np.round(np.arctan2(east, north) / np.pi / 2 * HEADINGS) % HEADINGS
    return headings


def _write(name: str, *columns: Floats) -> None:
    packed.write(name, [np.round(column).astype(int).ravel().tolist() for column in columns])


def write_winds(path: Path) -> None:
    latitudes, longitudes, fields = _read(path, "UWND", "VWND", "WSPD")
    centres = _centres(WINDS)

    def sampled(month: Floats) -> Floats:
        unknown = np.abs(month) > 1000
        nearest = distance_transform_edt(unknown, return_distances=False, return_indices=True)
        filled = gaussian_filter(month[tuple(nearest)], 0.5)
        knots: Floats = RegularGridInterpolator((latitudes, longitudes), filled)(centres)
        return knots * KNOTS_IN_A_METRE_A_SECOND

    east, north, knots = (np.array([sampled(month) for month in field]) for field in fields)
    steadiness = (10 * np.hypot(east, north) / knots.clip(1)).clip(0, 10)
    _write("winds", _headings(-north, -east), knots.clip(3), steadiness)


def write_currents() -> None:
    centres = _centres(CURRENTS)
    knots, headings = np.zeros(len(centres)), np.zeros(len(centres))
    for width, stream in sketched.CURRENTS.values():
        for a, b in pairwise(np.array(stream)):
            run = (b - a)[:2]
            part = ((centres - a[:2]) @ run / (run @ run)).clip(0, 1)
            gap = np.linalg.norm(centres - a[:2] - np.outer(part, run), axis=1)
            here = (a[2] + part * (b[2] - a[2])) * np.exp(-((gap / width) ** 2))
            stronger = here > np.maximum(knots, 0.05)
            knots[stronger], headings[stronger] = here[stronger], _headings(*run)
    _write("currents", headings, knots * 10)


def write_heights(relief: Relief) -> None:
    smooth = gaussian_filter(relief.metres.clip(0), 1)
    metres = RegularGridInterpolator((relief.latitudes, relief.longitudes), smooth)
    _write("heights", np.digitize(metres(_centres(HEIGHTS)), HEIGHT_BANDS).astype(float))
