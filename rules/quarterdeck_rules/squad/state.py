"""What a campaign saves of Freeport Squad."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Literal, Self

from pydantic import Field, PositiveInt, model_validator

from quarterdeck_rules.core.board import Board
from quarterdeck_rules.core.model import Count, Keyed, Model, Name
from quarterdeck_rules.core.pictures import Picture, Portrait
from quarterdeck_rules.core.saved import GameState
from quarterdeck_rules.squad.dice import Sides
from quarterdeck_rules.squad.stuff import Gear, Ship, Stuff
from quarterdeck_rules.squad.tables import MOST_HP, Aspect, Breed

STARTING_HP = 15
DYING_AT = -10
LOST_AT = 20


class Panic(StrEnum):
    FIGHT = "Fights"
    FLEE = "Flees"
    HELPLESS = "Is helpless"


class Fighter(Keyed):
    """Whatever can be hurt: a character or a foe."""

    hp: int = STARTING_HP
    most_hp: int = Field(default=STARTING_HP, ge=1, le=MOST_HP)
    stuff: tuple[Stuff, ...] = ()
    shield: Count = 0
    poison: Count = 0
    """Turns of it still to come."""
    hesitating: bool = False
    healed: bool = False
    """By the spell, in this battle or scene."""
    panic: Panic | None = None
    panic_rounds: Count = 0

    @property
    def standing(self) -> bool:
        return self.hp > 0

    @property
    def can_act(self) -> bool:
        return self.standing and not self.hesitating and self.panic is not Panic.HELPLESS


class Character(Fighter):
    """Its id is that of a person in the roster, which has the name."""

    age: Count
    concept: str
    warrior: Sides
    wizard: Sides
    pirate: Sides
    gear: tuple[Gear, ...] = ()
    insanity: int = Field(default=0, ge=0, le=LOST_AT)
    days_rested: Count = 0
    """Spent on easing Insanity since the last adventure."""
    fell_in_round: Count = 0
    aided: bool = False

    @property
    def aspects(self) -> dict[Aspect, int]:
        return dict(zip(Aspect, (self.warrior, self.wizard, self.pirate), strict=True))

    @property
    def dying(self) -> bool:
        return self.hp <= DYING_AT and not self.aided


class Foe(Fighter):
    """Anyone out of the bestiary, whichever side they are on."""

    name: Name
    number: PositiveInt
    breed: Breed
    group: Name
    """Those of one group share a roll for initiative."""
    hidden: bool = False
    faced: bool = False
    """The party has rolled against its shock."""
    ally: bool = False
    """It fights beside the party, and stays with them after the battle."""


class Band(Model):
    """Some foes of one breed, prepared for a fight."""

    breed: Name
    count: PositiveInt = 1
    name: str = ""
    hidden: bool = False


class Place(Keyed):
    """A fighter's place in the order of turns."""

    rolls: tuple[int, ...] = Field(min_length=1)
    """Initiative, and any rolls that broke a tie."""


class Blow(Model):
    """What was last done in a fight, in words and dice fit for the players."""

    who: str
    what: str
    verdict: str = ""
    effects: str = ""
    dice: tuple[tuple[str, str], ...] = ()
    """The kind and the face of each."""


class Fight(Model):
    order: tuple[Place, ...] = ()
    round: PositiveInt = 1
    turn: str = ""
    poison_due: bool = False
    last_blow: Blow | None = None


class Stage(StrEnum):
    SPEED = "Speed"
    ESCAPE = "Escape"
    AGILITY = "Agility"
    PIRATE = "Pirate"
    BOARDING = "Boarding"
    PARTED = "Parted"


class Side(Model):
    ship: Name
    captain: Name
    running: bool = False
    times_hit: Count = 0
    just_hit: bool = False
    """In the latest contest."""


class SeaBattle(Model):
    ours: Side
    theirs: Side
    stage: Stage = Stage.SPEED
    contests: tuple[tuple[Stage, str], ...] = ()
    """How each went, in words fit for the players."""


class Light(Model):
    radius: PositiveInt
    moves: bool

    @property
    def in_words(self) -> str:
        return f"Light for {self.radius} feet around {'an object' if self.moves else 'one spot'}"


class Likeness(Model):
    """The GM's picture of every foe that has this name, or is of this breed."""

    name: Name
    portrait: Portrait


class Encounter(Model):
    """What a page of the notebook holds. The first of the foes is the ship's captain."""

    foes: tuple[Band, ...] = ()
    ship: Ship | None = None


class Squad(GameState):
    kind: Literal["squad"] = "squad"
    characters: tuple[Character, ...] = ()
    ships: tuple[Ship, ...] = ()
    foes: tuple[Foe, ...] = ()
    """Those of the present fight, or of the next. In a sea battle they are the other crew."""
    fight: Fight | None = None
    sea: SeaBattle | None = None
    alongside: tuple[str, ...] = ()
    """Ships brought into the fight, besides the two of a sea battle."""
    board: Board | None = None
    treasure: Count | None = None
    """Gold prepared for this fight. With None, it is worked out from the foes."""
    encounters: dict[str, Encounter] = Field(default_factory=dict)
    likenesses: tuple[Likeness, ...] = ()
    lights: tuple[Light, ...] = ()
    adventure: PositiveInt = 1
    between_adventures: bool = False

    @model_validator(mode="after")
    def _holds_what_it_names(self) -> Self:
        fighters = {fighter.id for fighter in (*self.characters, *self.foes)}
        ships = {ship.id for ship in self.ships}
        if self.fight and not fighters.issuperset(place.id for place in self.fight.order):
            raise ValueError("The order of turns names someone who is not in the fight.")
        if any(ship.owner and ship.owner not in fighters for ship in self.ships):
            raise ValueError("A ship belongs to someone who has no sheet.")
        for side in (self.sea.ours, self.sea.theirs) if self.sea else ():
            if side.ship not in ships or side.captain not in fighters:
                raise ValueError("The sea battle needs both its ships and both their captains.")
        return self

    def pictures(self) -> Iterator[Picture]:
        return (Picture(name=each.name, file=each.portrait.file) for each in self.likenesses)

    def people_named(self) -> Iterator[tuple[str, str]]:
        return (("A character sheet", character.id) for character in self.characters)
