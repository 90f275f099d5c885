"""The names that each nation's navy gives to its ships and captains."""

from functools import cache
from pathlib import Path

from quarterdeck_rules.core.model import Model, Name


class Service(Model):
    """One nation's navy."""

    nation: Name
    ships: tuple[Name, ...]
    captains: tuple[Name, ...]


class _Tables(Model):
    services: dict[Name, Service]


@cache
def services() -> dict[str, Service]:
    """Gives each navy by its flag."""
    return _Tables.from_toml(Path(__file__).with_suffix(".toml")).services
