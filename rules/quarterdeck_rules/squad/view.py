"""The scenes that Freeport Squad shows the players."""

from quarterdeck_rules.core.pictures import Portrait
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import Gauge, Scene, ShipFigure, Throw
from quarterdeck_rules.shared.board_view import BoardFigure


class Face(Record):
    """What goes in a medallion: a picture, or else an emblem, or else the name's monogram."""

    name: str
    portrait: Portrait | None = None
    emblem: str = ""


class Combatant(Record):
    """One fighter, a swarm, or a ship."""

    name: str
    face: Face
    state: str = ""
    hp: Gauge | None = None
    """None, for an enemy."""
    now: bool = False
    large: bool = False
    unhurt: bool = False


class FightScene(Scene):
    title: str
    aside: str
    ours: tuple[Combatant, ...]
    theirs: tuple[Combatant, ...]
    fallen: str
    """The enemies who are down, in one line."""
    can_do: tuple[tuple[str, int | None], ...]
    """What the acting character may choose from, each with the sides of its die."""
    to_come: tuple[str, ...]
    """Whose turns are next."""
    last_blow: Throw | None
    board: BoardFigure | None


class Vessel(Record):
    name: str
    about: str
    figure: ShipFigure
    hp: Gauge
    dice: tuple[tuple[str, int], ...]


class SeaScene(Scene):
    """The party's ships."""

    vessels: tuple[Vessel, ...]
