"""All that the players' screen can know. Each game's `scenes` module fills it in."""

from dataclasses import KW_ONLY

from quarterdeck_rules.chart.view import Whereabouts
from quarterdeck_rules.core.pictures import Portrait
from quarterdeck_rules.core.record import Record

KNOWN_LINK = "quarterdeck:known"
"""In a scene's Markdown, the address of every link to something that the players know."""


class Row(Record):
    label: str
    value: str
    aside: str = ""
    total: bool = False


class Gauge(Record):
    label: str
    value: int
    full: int


class ShipFigure(Record):
    """Enough to draw her."""

    masts: int
    """None, for a boat of half Scale, which steps a small one."""
    hull: Gauge
    sails: Gauge
    guns: Gauge
    black_flag: bool = True
    nation: str = ""
    """Whose colours she flies, if not the black flag."""
    type: str = ""
    """Such as Sloop. It decides her rig."""
    struck: bool = False
    """Whether she has hauled down her colours."""


class Throw(Record):
    """A roll at the table: the dice to pick up, and then what they showed."""

    who: str
    skill: str
    pick_up: str
    """The dice in words."""
    dice: tuple[tuple[str, str | None], ...]
    """Each one's kind, and its face once it has been rolled here."""
    outcome: str = ""
    consequence: str = ""
    """What came of it, or until then, what is at stake."""
    opposed: bool = True
    """False if the dice are only read, and none is thrown against another."""


class Scene(Record):
    """Something the GM has chosen to show. A game with scenes of its own has a `view` module."""


class ShipScene(Scene):
    name: str
    description: str
    figure: ShipFigure
    rows: tuple[Row, ...]
    skills: tuple[Row, ...]


class Skill(Record):
    name: str
    rank: str
    dice: tuple[str, ...] = ()
    """The kind of each die to pick up."""
    pick_up: str = ""
    """The same, in words."""
    strength: int = 0
    """The higher, the sooner it is listed where there is room for only a few."""


class Hurt(Record):
    name: str
    effect: str
    """Nothing, for an old scar."""
    dice: tuple[str, ...] = ()


class Belonging(Record):
    """A talent or a piece of gear."""

    name: str
    about: str
    weapon: str = ""
    """What kind of weapon it is, if it is one."""
    damage: str = ""

    @property
    def in_full(self) -> str:
        return ". ".join(filter(None, (self.damage, self.about)))


class CharacterScene(Scene):
    _: KW_ONLY
    name: str
    office: str
    ship: str = ""
    story: str = ""
    portrait: Portrait | None = None
    figures: tuple[Row, ...] = ()
    """The purse comes first."""
    characteristics: tuple[Skill, ...] = ()
    skills: tuple[Skill, ...] = ()
    skills_title: str = "Skills"
    tracks: tuple[Gauge, ...] = ()
    state: str = ""
    hurts: tuple[Hurt, ...] = ()
    gear: tuple[Belonging, ...] = ()
    talents: tuple[Belonging, ...] = ()
    duties: tuple[Belonging, ...] = ()


class PartyScene(Scene):
    members: tuple[CharacterScene, ...]


class NewsScene(Scene):
    """Something at issue, and once it is settled, the result."""

    occasion: str
    subject: str
    rows: tuple[Row, ...]
    result: str


class DiceScene(Scene):
    text: str
    outcome: str
    faces: tuple[tuple[str, str], ...]


class ListScene(Scene):
    lists: tuple[tuple[str, tuple[Row, ...]], ...]


class RecapScene(Scene):
    title: str
    days: tuple[tuple[str, tuple[str, ...]], ...]
    sailed: Whereabouts | None = None


class PictureScene(Scene):
    file: str


class PageScene(Scene):
    """A known page of the notebook."""

    kind: str
    name: str
    about: str
    markdown: str
    picture: Portrait | None
    clock: Gauge | None
    rows: tuple[Row, ...]


class GazetteerScene(Scene):
    """The known pages of the notebook, for paper only."""

    about: str
    parts: tuple[tuple[str, tuple[PageScene, ...]], ...]


class TableScene(Scene):
    """A table of rows and columns, for paper only."""

    title: str
    about: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class PrizeScene(Scene):
    name: str
    description: str
    figure: ShipFigure
    rows: tuple[Row, ...]


class DivisionScene(Scene):
    name: str
    a_share: str
    unit: str
    figure: ShipFigure
    account: tuple[Row, ...]
    pay: tuple[Row, ...]


class Masthead(Record):
    """A game's name for itself, and the figures that stand over every scene."""

    name: str
    ship: ShipFigure | None = None
    figures: tuple[Gauge, ...] = ()
    """One that is full at nothing is a bare number."""
    points: tuple[Gauge, ...] = ()
    """The players' and then the GM's, in a game that has any to spend."""


class PlayerView(Record):
    when_and_where: str
    masthead: Masthead
    scene: Scene | None
    throw: Throw | None = None
    """Dice that are being rolled over the scene."""
