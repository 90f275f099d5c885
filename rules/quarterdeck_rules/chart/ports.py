"""Ports: those that the chart gives, and the shape of the GM's own."""

import datetime
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field

from quarterdeck_rules.chart.state import Position
from quarterdeck_rules.core.model import Keyed, Model, Name


class PortKind(StrEnum):
    HAVEN = "haven"
    COLONIAL = "colonial port"
    NAVAL = "naval station"
    CAREENAGE = "careenage"

    @property
    def label(self) -> str:
        return self.capitalize()


class PortChange(Model):
    """What a port becomes, from a day onward."""

    since: datetime.date
    nation: str
    kind: PortKind


class Port(Keyed):
    name: Name
    at: Position
    nation: str = ""
    """Empty where no crown has a hold."""
    kind: PortKind = PortKind.COLONIAL
    fever_months: tuple[Annotated[int, Field(ge=1, le=12)], ...] = ()
    changes: tuple[PortChange, ...] = ()
    aliases: tuple[str, ...] = ()
    chief: bool = False
    """Whether it is named in large letters, and before others where there is little room."""
    hidden: bool = False
    note: str = ""

    def on(self, date: datetime.date) -> Self:
        """Gives the port with the nation and kind that it has on that day."""
        past = [change for change in self.changes if change.since <= date]
        if not past:
            return self
        latest = max(past, key=lambda change: change.since)
        return self.changed(nation=latest.nation, kind=latest.kind)

    def has_fever(self, date: datetime.date) -> bool:
        return date.month in self.fever_months

    @property
    def description(self) -> str:
        return f"{self.kind.label}, {self.nation}" if self.nation else self.kind.label


class _Gazetteer(Model):
    ports: tuple[Port, ...]


@cache
def given_ports() -> tuple[Port, ...]:
    return _Gazetteer.from_toml(Path(__file__).with_name("ports.toml")).ports
