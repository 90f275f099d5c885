"""A fight in progress: two forces, the weather, and whatever is in the water."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from quarterdeck_rules.core.board import Board
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.core.model import Count, Keyed, Model, Name, find, put
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.miniatures.tables import Bomb
from quarterdeck_rules.miniatures.unit import Fate, Markers, Side, Track, Unit

Turn = Annotated[int, Field(ge=1)]


class Weather(Model):
    wind_from: Heading = Heading.N
    current_to: Heading = Heading.S
    current: Count = 0
    """In hexes a turn."""

    @property
    def wind_words(self) -> str:
        return f"Wind from the {self.wind_from}"

    @property
    def current_words(self) -> str:
        return f"Current {self.flow}" if self.current else "No current"

    @property
    def flow(self) -> str:
        return f"{counted(self.current, 'hex', 'hexes')} {self.current_to}"

    @property
    def drift(self) -> str:
        return f"1 hex {self.wind_from.opposite}"


class Held(StrEnum):
    INLAND = "Inland"
    BEACH = "On a beach"
    FREE = "Free again"


class Stand(Model):
    """The people taken from one square in a land raid."""

    square: Name
    held: Held = Held.INLAND


class Force(Model):
    name: Name
    open: bool = True
    """Whether the players see its figures."""
    captives: tuple[Stand, ...] = ()

    @property
    def called(self) -> str:
        """Its name in the middle of a sentence."""
        return f"the {self.name[4:]}" if self.name.startswith("The ") else self.name


class Hazard(Keyed):
    """A mine or a fire raft."""

    name: Name
    launched_on: Turn
    fuse: Turn | None = None
    """A mine's secret. A fuse of 1 runs out at the end of the turn it is launched."""
    damp: bool = False
    """Its last roll was a 6, and another will sink it."""
    snagged: str = ""
    snagged_on: Count = 0
    rolled_on: Count = 0
    """The last turn in which a mine was tugged at, or a raft had its chance to start a fire."""
    gone: bool = False
    clear_of: tuple[str, ...] = ()
    """Vessels in its hex that it will not snag: they launched it, or it has had its chance."""

    @property
    def is_mine(self) -> bool:
        return self.fuse is not None

    @property
    def runs_out_on(self) -> int:
        return self.launched_on + (self.fuse or 1) - 1


class Throw(Model):
    """Stink bombs, as they fell."""

    by: str
    effect: Bomb
    source: Source


class Boarding(Keyed):
    attacker: str
    defender: str
    round: Turn = 1
    throws: tuple[Throw, ...] = ()

    @property
    def units(self) -> tuple[str, str]:
        return self.attacker, self.defender


class Event(Model):
    turn: Turn
    text: Name


class News(Model):
    """Something that anyone at the table saw happen."""

    text: Name
    about: tuple[str, ...] = ()
    """Ids. The players are not told of it while any of these is hidden."""
    harm: str = ""
    """To the first that it is about. They are told this only if they see her figures."""
    blast: bool = False
    at: Hex | None = None


class Loss(Model):
    unit: str
    track: Track
    points: Count


class Fight(Model):
    name: Name
    forces: tuple[Force, Force]
    turn: Turn = 1
    weather: Weather = Field(default_factory=Weather)
    notes: str = ""
    units: tuple[Unit, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    boardings: tuple[Boarding, ...] = ()
    record: tuple[Event, ...] = ()
    """For the GM alone: it tells of fuses."""
    news: tuple[News, ...] = ()
    """What came of the last deed."""
    last_losses: tuple[Loss, ...] = ()
    board: Board | None = None
    """A table that keeps to its mat has none."""

    @model_validator(mode="after")
    def _holds_all_it_names(self) -> Self:
        named = {hazard.snagged for hazard in self.hazards if hazard.snagged}
        named.update(key for boarding in self.boardings for key in boarding.units)
        if unknown := named.difference(unit.id for unit in self.units):
            raise ValueError(f"The sea fight names “{min(unknown)}”, which is in neither force.")
        return self

    @property
    def turns_played(self) -> int:
        """Counts the turns fought. The present one counts once something has happened in it."""
        # Its first event only says that it begins.
        events = sum(event.turn == self.turn for event in self.record)
        begun = events > 1 or any(unit.markers != Markers() for unit in self.units)
        return self.turn if begun else max(1, self.turn - 1)

    @property
    def in_play(self) -> list[Unit]:
        return [unit for unit in self.units if not unit.fate]

    @property
    def vessels(self) -> list[Unit]:
        return [unit for unit in self.in_play if unit.design.afloat]

    @property
    def in_the_water(self) -> list[Hazard]:
        return [hazard for hazard in self.hazards if not hazard.gone]

    def unit(self, key: str) -> Unit:
        return find(self.units, key)

    def units_of(self, side: Side) -> list[Unit]:
        """Those still fighting come first."""
        return sorted((u for u in self.units if u.side == side), key=lambda u: bool(u.fate))

    def enemies_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.in_play if other.side != unit.side]

    def with_unit(self, unit: Unit) -> Self:
        return self.changed(units=put(self.units, unit))

    def changing(self, key: str, /, **changes: object) -> Self:
        return self.with_unit(self.unit(key).changed(**changes))

    def marking(self, key: str, /, **markers: object) -> Self:
        return self.with_unit(self.unit(key).marked(**markers))

    def losing(self, key: str, track: Track, points: int) -> Self:
        return self.with_unit(self.unit(key).losing(track, points))

    def suffering(self, key: str, track: Track, points: int) -> Self:
        """Takes a loss in action, which is remembered for as long as the news of it."""
        loss = Loss(unit=key, track=track, points=min(points, self.unit(key).left(track)))
        return self.losing(key, track, points).changed(last_losses=(*self.last_losses, loss))

    def burning(self, key: str, more: int) -> Self:
        return self.changing(key, fires=self.unit(key).fires + more)

    def with_hazard(self, key: str, /, **changes: object) -> Self:
        return self.changed(hazards=put(self.hazards, find(self.hazards, key).changed(**changes)))

    def with_force(self, side: Side, /, **changes: object) -> Self:
        forces = list(self.forces)
        forces[side] = forces[side].changed(**changes)
        return self.changed(forces=forces)

    def moving(self, key: str, to: Hex) -> Self:
        return self.changed(board=self.board.moving(key, to)) if self.board else self

    def announcing(self, news: News) -> Self:
        return self.changed(news=(*self.news, news))

    def retiring(self, key: str, fate: Fate) -> Self:
        """Whatever had hold of her lets go."""
        return self.changing(key, fate=fate).changed(
            hazards=[h.changed(snagged="") if h.snagged == key else h for h in self.hazards],
            boardings=[each for each in self.boardings if key not in each.units],
        )

    def noting(self, *texts: str) -> Self:
        events = (Event(turn=self.turn, text=text) for text in texts)
        return self.changed(record=(*self.record, *events))
