"""What each stretch of water is called."""

from quarterdeck_rules.chart.geo import Box, Point

PASSAGES = {
    "Windward Passage": Box(19.2, -74.9, 20.7, -73.1),
    "Mona Passage": Box(17.8, -68.6, 18.9, -67.2),
    "Crooked Island Passage": Box(22.2, -75.0, 23.4, -74.1),
    "Old Bahama Channel": Box(21.6, -79.2, 23.0, -76.2),
    "Florida Straits": Box(23.4, -82.5, 27.5, -79.2),
    "Yucatán Channel": Box(21.0, -86.9, 22.4, -84.9),
    "Bay of Honduras": Box(15.7, -88.9, 17.8, -85.5),
    "Virginia Capes": Box(36.3, -76.0, 37.7, -74.5),
    "Strait of Gibraltar": Box(35.6, -6.2, 36.3, -5.0),
    "Mouth of the Red Sea": Box(11.8, 42.8, 13.1, 44.5),
}

# The first that holds a point names it.
_SEAS = (
    ("the South Sea", Box(-45, -102, 7.5, -69)),
    ("the South Sea", Box(7.5, -102, 8.75, -77.7)),
    ("the South Sea", Box(7.5, -102, 15, -84)),
    ("the South Sea", Box(15, -102, 17.9, -92)),
    ("the Gulf of Mexico", Box(18, -98, 31, -87.9)),
    ("the Gulf of Mexico", Box(22, -88, 31, -81.5)),
    ("the Bahamas", Box(22.4, -80.5, 27.5, -72.5)),
    ("the Bahamas", Box(20.8, -77, 22.4, -70.5)),
    ("the Caribbean Sea", Box(8, -89, 22.4, -74)),
    ("the Caribbean Sea", Box(8, -74, 18.4, -61)),
    ("the Caribbean Sea", Box(18.4, -74, 19.8, -72)),
    ("the Channel", Box(48.6, -5.7, 51.1, 2)),
    ("the Bay of Biscay", Box(43.3, -8, 48.6, 0)),
    ("the North Sea", Box(51.1, -3, 62, 10)),
    ("the Baltic", Box(53, 10, 62, 31)),
    ("the Black Sea", Box(41, 27, 48, 42)),
    ("the Mediterranean", Box(30.2, -5.5, 46, 37)),
    ("the Gulf of Guinea", Box(-2, -8, 7, 10)),
    ("the Red Sea", Box(12.5, 32, 30.2, 43.5)),
    ("the Gulf of Aden", Box(10, 42.5, 15.5, 51.5)),
    ("the Persian Gulf", Box(23.5, 47, 31, 56.5)),
    ("the Mozambique Channel", Box(-25.5, 32, -11, 46.5)),
    ("the Arabian Sea", Box(8, 51, 27, 77.5)),
    ("the Bay of Bengal", Box(6, 77.5, 24, 100)),
    ("the Indian Ocean", Box(-45, 20, 12, 100)),
    ("the South Atlantic", Box(-45, -69, 0, 20)),
)


def passage_at(point: Point) -> str:
    return next((name for name, box in PASSAGES.items() if box.holds(point)), "")


def sea_at(point: Point) -> str:
    return next((name for name, box in _SEAS if box.holds(point)), "the North Atlantic")
