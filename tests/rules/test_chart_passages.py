"""Ways by sea, held against ships' logs and against a plain count of crossings."""

import datetime
import random
from itertools import pairwise
from statistics import mean

import pytest

from quarterdeck_rules.chart import packed, passage
from quarterdeck_rules.chart.geo import miles_between
from quarterdeck_rules.chart.outlines import banks, land
from quarterdeck_rules.chart.ports import given_ports
from quarterdeck_rules.core import RuleError

PORTS = {port.name: port.at for port in given_ports()}
MARCH = datetime.date(1718, 3, 14)
SEASONS = [datetime.date(1718, month, 15) for month in (1, 4, 7, 10)]
PANAMA, LIMA = (8.95, -79.53), (-12.05, -77.15)


@pytest.mark.parametrize(
    ("start", "end", "logged"),
    [
        ("Coruña", "Havana", 53),
        ("Havana", "Coruña", 44),
        ("Spithead", "Port Royal", 54),
        ("Port Royal", "Spithead", 48),
        ("Paramaribo", "Curaçao", 10),
        ("Curaçao", "Paramaribo", 35),
        ("Spithead", "Table Bay", 87),
        ("Table Bay", "Spithead", 66),
        ("Spithead", "Barbados", 44),
        ("Plymouth", "Madeira", 13),
    ],
)
def test_passages_take_about_as_long_as_they_did_in_the_logs(start, end, logged):
    days = mean(passage(PORTS[start], PORTS[end], date).days for date in SEASONS)
    assert days == pytest.approx(logged, rel=0.3)


def test_every_port_reaches_every_other():
    """A ring of passages through them all joins any two."""
    ring = [*PORTS.values(), PORTS["Nassau"]]
    for start, end in pairwise(ring):
        way = passage(start, end, MARCH)
        assert miles_between(way.track[0], start) < 6
        assert miles_between(way.track[-1], end) < 6
        assert way.miles > miles_between(start, end) - 12
        assert 0.5 < way.miles / way.days / 24 < 7


def _sides_by_latitude():
    coast, rows = land(), {}
    for ring in coast.rings:
        for a, b in pairwise((coast.latitudes[i], coast.longitudes[i]) for i in ring):
            low, high = sorted((int(a[0] * 20 // 1), int(b[0] * 20 // 1)))
            for row in range(low, high + 1):
                rows.setdefault(row, []).append((*a, *b))
    return rows


def _winding_number(sides, y, x):
    turns = 0
    for y0, x0, y1, x1 in sides:
        if (y0 <= y < y1 or y1 <= y < y0) and x0 + (y - y0) / (y1 - y0) * (x1 - x0) > x:
            turns += 1 if y1 > y0 else -1
    return turns


def test_tracks_cross_no_land():
    rows, chance = _sides_by_latitude(), random.Random(1718)
    assert _winding_number(rows[22 * 20], 22, -79.5), "The check itself must find Cuba."
    ports = list(PORTS.values())
    pairs = [chance.sample(ports[:35], 2) for _ in range(25)]
    pairs += [chance.sample(ports, 2) for _ in range(8)]
    for start, end in pairs:
        track = passage(start, end, MARCH + datetime.timedelta(chance.randrange(365))).track
        for a, b in pairwise(track):
            steps = int(miles_between(a, b)) + 1
            for step in range(steps + 1):
                y, x = (a[i] + (b[i] - a[i]) * step / steps for i in (0, 1))
                assert not _winding_number(rows.get(int(y * 20 // 1), ()), y, x), (start, end, y, x)


def test_a_course_goes_round_the_great_bahama_bank():
    assert banks().holds((23.8, -78.4))
    track = passage(PORTS["Nassau"], PORTS["Havana"], MARCH).track
    assert not any(banks().holds(point) for point in track[2:])


def test_each_point_of_speed_is_a_tenth_off_or_on():
    days = [passage(PORTS["Nassau"], PORTS["Tortuga"], MARCH, speed).days for speed in (2, 4, 5)]
    assert days == pytest.approx([days[1] * 1.2, days[1], days[1] * 0.9])


def test_a_point_on_a_coast_means_its_own_sea():
    assert passage(PANAMA, LIMA, MARCH).miles < 2000
    assert passage((23.11, -82.37), PORTS["Nassau"], MARCH).miles < 450


@pytest.mark.parametrize(
    ("start", "speed", "why"),
    [
        (PANAMA, 4, "no way by sea"),
        ((20, 10), 4, r"20\.0°N 10\.0°E is inland"),
        ((14.6, 121), 4, "off the chart"),
        ((float("nan"), 0), 4, "off the chart"),
        (PORTS["Nassau"], 0, "no Speed"),
    ],
)
def test_a_course_that_cannot_be_sailed_says_why(start, speed, why):
    with pytest.raises(RuleError, match=why):
        passage(start, PORTS["Portobelo"], MARCH, speed)


def test_a_ship_is_somewhere_on_each_day_and_can_sail_on_from_there():
    way = passage(PORTS["Nassau"], PORTS["Port Royal"], MARCH)
    assert (way.position_after(0), way.position_after(way.days)) == (way.start, way.end)
    rest = passage(way.position_after(3), way.end, MARCH + datetime.timedelta(3))
    assert rest.days == pytest.approx(way.days - 3, abs=1)


def test_staying_put_takes_no_time():
    way = passage(PORTS["Nassau"], PORTS["Nassau"], MARCH)
    assert (way.days, way.miles) == (0, 0)


def test_the_data_is_small():
    assert sum(file.stat().st_size for file in packed.FOLDER.iterdir()) < 600_000
