"""Sailing without a window, and dice that bring just what a test wants of the sea."""

import random

from quarterdeck_rules.passing import cruise, set_sail
from quarterdeck_rules.shared.voyage.course import lay_course, set_days
from quarterdeck_rules.shared.voyage.position import put_ship
from quarterdeck_rules.shared.waters import waters

WINDWARD_PASSAGE = (20.0, -74.0)
MID_ATLANTIC = (25.0, -45.0)


class Fixed:
    """Shows these faces in turn, and then the last for ever. A face is never above its die."""

    def __init__(self, *faces):
        self._faces = list(faces)

    def randint(self, low, high):
        return min(high, self._faces.pop(0) if len(self._faces) > 1 else self._faces[0])


def sea(weather=(5,), sail=False):
    """Gives dice for a stretch of days: this weather each week, and a sail every day or never."""

    def dice_for(key):
        if key.endswith(" weather"):
            return Fixed(*weather)
        if key.endswith(" sail"):
            return _Sighting(key) if sail else Fixed(10**9)
        return random.Random(key)

    return dice_for


class _Sighting(random.Random):
    def randint(self, low, high):
        return low if high > 10_000 else super().randint(low, high)


def port(campaign, name):
    return waters(campaign).port_named(name).at


def in_port(campaign, name):
    return put_ship(campaign, port(campaign, name))


def bound(campaign, *stops, days=None):
    points = [port(campaign, stop) if isinstance(stop, str) else stop for stop in stops]
    return set_days(lay_course(campaign, points), days)


def sailed(campaign, dice=None, ticks=None):
    return set_sail(campaign, ticks or {}, dice or sea())


def cruised(campaign, days, dice=None, ticks=None):
    return cruise(campaign, days, ticks or {}, dice or sea())
