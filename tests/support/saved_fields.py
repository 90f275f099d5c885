"""Walking every saved field of a campaign, and changing one at a time."""

import datetime
from enum import Enum
from fractions import Fraction

from quarterdeck_rules.core.model import Model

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


def fields_of(value, path="", steps=()):
    """Yields each field within: its path by name, the steps that lead to it, and what it holds."""
    if isinstance(value, Model):
        flags = {key for key, hides in HIDING.items() if getattr(value, key, None) is hides}
        for key, part in value:
            name = getattr(part, "kind", key) if key == "game" else key
            unknown = key in UNTIL and not getattr(value, UNTIL[key], True)
            inner = f"{path}{HIDDEN}" if unknown or (flags and key not in flags) else path
            yield from fields_of(part, f"{inner}.{name}".lstrip("."), (*steps, key))
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from fields_of(part, path, (*steps, key))
    else:
        yield path, steps, value
        for n, part in enumerate(value if isinstance(value, tuple) else ()):
            yield from fields_of(part, path, (*steps, n))


def with_value(whole, steps, new):
    """Gives `whole` with a new value where the steps lead. Raises RuleError if that is invalid."""
    if not steps:
        return new
    key, *rest = steps
    if isinstance(whole, Model):
        return whole.changed(**{key: with_value(getattr(whole, key), rest, new)})
    part = with_value(whole[key], rest, new)
    if isinstance(whole, dict):
        return whole | {key: part}
    return (*whole[:key], part, *whole[key + 1 :])
