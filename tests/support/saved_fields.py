"""Walking every saved field of a campaign, and changing one at a time."""

import contextlib
import datetime
from enum import Enum
from fractions import Fraction

from quarterdeck_rules.core.model import Model, RuleError

# A thing with one of these is hidden, and with it all that it holds.
HIDING = {"secret": True, "hidden": True, "revealed": False, "known": False}
# These fields alone are hidden until the flag is set.
UNTIL = {"value": "value_known", "cargo_class": "value_known", "goods": "goods_known"}
HIDDEN = "(hidden)"


def others(value):
    """Values of the same sort, of which one may be valid."""
    match value:
        case bool():
            return [not value]
        case Enum():
            return [each for each in type(value) if each is not value][:3]
        case int() | Fraction() | float():
            return [value + 7, value + 1, value - 1]
        case str():
            return [f"{value} and more"]
        case datetime.date():
            return [value + datetime.timedelta(days) for days in (400, -1)]
        case tuple() if value:
            return [value[:-1], value[1:]]
    return []


def variants(value, path=""):
    """Yields the path of each field within, and a function that gives `value` with it changed."""
    if isinstance(value, Model):
        flags = {key for key, hides in HIDING.items() if getattr(value, key, None) is hides}
        for key, part in value:
            name = getattr(part, "kind", key) if key == "game" else key
            unknown = key in UNTIL and not getattr(value, UNTIL[key], True)
            inner = f"{path}{HIDDEN}" if unknown or (flags and key not in flags) else path
            for where, change in variants(part, f"{inner}.{name}".lstrip(".")):
                yield where, _within(change, lambda new, key=key: value.changed(**{key: new}))
    elif isinstance(value, dict):
        for key, part in value.items():
            for where, change in variants(part, path):
                yield where, _within(change, lambda new, key=key: value | {key: new})
    else:
        yield path, lambda: others(value)
        for n, part in enumerate(value if isinstance(value, tuple) else ()):
            for where, change in variants(part, path):
                yield where, _within(change, lambda new, n=n: (*value[:n], new, *value[n + 1 :]))


def _within(change, put_back):
    def changed():
        for new in change():
            with contextlib.suppress(RuleError):
                yield put_back(new)

    return changed
