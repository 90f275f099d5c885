"""python -m tools.chart LAND_10M_JSON FERRET_DATA_FOLDER"""

import argparse
from pathlib import Path

from quarterdeck_rules.chart import packed
from tools.chart import graph, grids, shapes


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the chart's packed data.")
    parser.add_argument("land", type=Path, help="land-10m.json, from world-atlas 2.0.2")
    parser.add_argument("ferret", type=Path, help="the data folder of ferret-datasets")
    sources = parser.parse_args()
    relief = grids.Relief(sources.ferret / "etopo5.cdf")
    land = shapes.land(sources.land)
    banks = shapes.banks(relief, land)
    shapes.write("land", land)
    shapes.write("rough-land", shapes.rough(land))
    shapes.write("banks", banks)
    grids.write_winds(sources.ferret / "coads_climatology.cdf")
    grids.write_currents()
    grids.write_heights(relief)
    graph.write(land, banks)
    for file in sorted(packed.FOLDER.glob("*.bin")):
        print(f"{file.name:16}{file.stat().st_size:9,} bytes")


if __name__ == "__main__":
    main()
