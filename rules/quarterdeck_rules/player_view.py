"""All that the players' screen can know. `allowlist` fills it in, a field at a time."""

from dataclasses import dataclass
from enum import Enum, auto


class Subject(Enum):
    SHIP = auto()
    CHARACTER = auto()
    ARTICLES = auto()
    PRIZE = auto()


@dataclass(frozen=True)
class Showing:
    """What the GM has chosen to put on the screen."""

    subject: Subject
    key: str = ""


@dataclass(frozen=True)
class Row:
    label: str
    value: str
    aside: str = ""
    total: bool = False


@dataclass(frozen=True)
class Gauge:
    label: str
    value: int
    full: int


@dataclass(frozen=True)
class ShipFigure:
    """Enough to draw her."""

    masts: int
    """None, for a boat of half Scale, which steps a small one."""
    hull: Gauge
    sails: Gauge
    guns: Gauge
    black_flag: bool = True


@dataclass(frozen=True)
class ShipScene:
    name: str
    description: str
    figure: ShipFigure
    rows: tuple[Row, ...]
    skills: tuple[Row, ...]


@dataclass(frozen=True)
class CharacterScene:
    name: str
    description: str
    story: str
    facts: tuple[Row, ...]
    characteristics: tuple[Row, ...]
    skills: tuple[Row, ...]


@dataclass(frozen=True)
class ArticlesScene:
    ship: str
    agreed: str
    clauses: tuple[str, ...]
    signatures: tuple[str, ...]
    marks: int


@dataclass(frozen=True)
class PrizeScene:
    name: str
    description: str
    figure: ShipFigure
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class DivisionScene:
    name: str
    a_share: str
    figure: ShipFigure
    account: tuple[Row, ...]
    pay: tuple[Row, ...]


Scene = ShipScene | CharacterScene | ArticlesScene | PrizeScene | DivisionScene


@dataclass(frozen=True)
class PlayerView:
    campaign: str
    flagship: ShipFigure
    when_and_where: str
    morale: Gauge
    infamy: int
    scene: Scene | None
