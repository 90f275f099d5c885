"""One model on the mat, and all that has happened to it."""

from enum import StrEnum
from typing import Literal, Self

from pydantic import Field

from quarterdeck_rules.core.model import Count, Keyed, Model, Name, clamp
from quarterdeck_rules.miniatures.design import MOST, Design

Side = Literal[0, 1]
SIDES: tuple[Side, Side] = (0, 1)


class Track(StrEnum):
    HULL = "Hull"
    SAILS = "Sails"
    GUNS = "Guns"
    FIGHTING_POINTS = "Fighting Points"
    OAR_TEAMS = "Oar teams"

    @property
    def field(self) -> str:
        """Its name in both a design and a unit."""
        return self.name.lower()

    @property
    def short(self) -> str:
        return {Track.FIGHTING_POINTS: "FP", Track.OAR_TEAMS: "Oars"}.get(self, self.value)


class Arc(StrEnum):
    PORT = "Port"
    STARBOARD = "Starboard"
    BOW = "Bow"
    ALL = "Fire"
    """A boat or battery has no sides."""

    @property
    def guns(self) -> str:
        named = {Arc.BOW: "bow guns", Arc.ALL: "guns"}
        return named.get(self, f"{self.lower()} broadside")


class Fate(StrEnum):
    SUNK = "Sunk"
    GONE = "Out of the fight"


class Markers(Model):
    """What lasts only until the turn ends."""

    fired: tuple[Arc, ...] = ()
    rowed: Count = 0
    laid_a_mine: bool = False
    met_the_spikes_of: tuple[str, ...] = ()
    losses: Count = 0
    """Guns and Fighting Points, since a prize is counted as she was before them."""


class Unit(Keyed):
    name: Name
    side: Side
    design: Design
    hull: Count = 0
    sails: Count = 0
    guns: Count = 0
    fighting_points: Count = 0
    oar_teams: Count = 0
    mines: Count = 0
    fires: Count = 0
    prisoners: Count = 0
    """In oar teams, the only measure the rules give."""
    under_oars: bool = False
    changing: Count = 0
    """Turns until she has changed between oar and sail."""
    march: Count = 0
    """Centimetres still to go."""
    captured_on: Count = 0
    fate: Fate | None = None
    markers: Markers = Field(default_factory=Markers)

    @classmethod
    def fresh(cls, key: str, name: str, side: Side, design: Design) -> Self:
        full = {part: getattr(design, part) for part in _STOCKED}
        return cls(id=key, name=name, side=side, design=design, under_oars=design.oared, **full)

    @property
    def type_name(self) -> str:
        """The name of her design, or nothing if she is named after it, as Boat 2 is."""
        return "" if self.name.startswith(self.design.name) else self.design.name

    @property
    def tracks(self) -> list[Track]:
        return [t for t in Track if self.full(t) or t is Track.FIGHTING_POINTS]

    @property
    def arcs(self) -> list[Arc]:
        design = self.design
        sides = [Arc.PORT, Arc.STARBOARD] if design.has("bow") else [Arc.ALL]
        return (sides if design.broadside.total else []) + ([Arc.BOW] if design.bow.total else [])

    def left(self, track: Track) -> int:
        return int(getattr(self, track.field))

    def full(self, track: Track) -> int:
        return int(getattr(self.design, track.field))

    def most(self, track: Track) -> int:
        """Fighting Points come and go between units, so they alone can pass the design's."""
        return MOST if track is Track.FIGHTING_POINTS else self.full(track)

    def adrift(self, turn: int) -> bool:
        return self.design.afloat and 0 < self.captured_on == turn - 1

    def marked(self, **markers: object) -> Self:
        return self.changed(markers=self.markers.changed(**markers))

    def losing(self, track: Track, points: int) -> Self:
        """Fewer than none puts some back."""
        left = clamp(self.left(track) - points, 0, self.most(track))
        lost = self.left(track) - left if track in (Track.GUNS, Track.FIGHTING_POINTS) else 0
        return self.changed(**{track.field: left}).marked(losses=max(0, self.markers.losses + lost))

    def refitted(self, design: Design) -> Self:
        """What she has lost stays lost."""
        left = {
            part: max(0, getattr(self, part) + getattr(design, part) - getattr(self.design, part))
            for part in _STOCKED
        }
        refitted = self.changed(design=design, **left)
        return refitted if design.oared else refitted.changed(under_oars=False, changing=0)


_STOCKED = (*(track.field for track in Track), "mines")
