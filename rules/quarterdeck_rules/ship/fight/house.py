"""The sea fight's house tables, which every game that plays it has a copy of."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from quarterdeck_rules.core.game_rules import Few, Several
from quarterdeck_rules.core.model import Model, Name
from quarterdeck_rules.ship.fight.terms import Difficulty, Quality
from quarterdeck_rules.ship.navy import Warship
from quarterdeck_rules.ship.navy_house import NavyRules

_Percent = Annotated[int, Field(ge=101, le=10_000)]
_OnAD10 = tuple[Annotated[int, Field(ge=1, le=10)], ...]


class Chase(Model):
    opening_gap: Several = Field(default=3, title="The gap when she is sighted")
    escapes_at: int = Field(default=5, title="A ship is away at a gap of", ge=2, le=20)
    most_speed_dice: Few = Field(default=3, title="Dice for Speed, at most")
    telling_speed: Several = Field(default=2, title="Speed in hand that adds a Success")
    successes_to_close_two: Several = Field(default=3, title="Net Successes that move it by 2")
    night: Several = Field(default=12, title="Night falls after so many rounds")

    @model_validator(mode="after")
    def _leaves_room(self) -> Self:
        if self.opening_gap >= self.escapes_at:
            raise ValueError("She must be sighted nearer than the gap at which she is away.")
        return self


class Gunnery(Model):
    far: Difficulty = Field(default=Difficulty.AVERAGE, title="At cannon shot")
    near: Difficulty = Field(default=Difficulty.EASY, title="Any nearer")
    guns_a_point: Several = Field(default=5, title="A hit does a point for so many guns")
    chasers: Several = Field(default=4, title="Running or closing, she fires one gun in")
    small_arms: Difficulty = Field(default=Difficulty.AVERAGE, title="Small arms")
    muskets_a_hurt: Several = Field(default=20, title="They hurt one for so many of ours")
    calamity: Several = Field(default=2, title="Points lost to a Calamity")


class Ruses(Model):
    false_colours: Few = Field(default=1, title="Boon Dice for a ship deceived")
    most_infamy_dice: Few = Field(default=3, title="Bane Dice for a known name, at most")
    repair: Difficulty = Field(default=Difficulty.AVERAGE, title="A repair")
    mended: Several = Field(default=2, title="Points mended for each net Success")
    lightened: Few = Field(default=1, title="Speed gained by lightening ship")
    shoals: Difficulty = Field(default=Difficulty.HARD, title="The shoals")
    grounding: Several = Field(default=5, title="Hull lost by touching")
    optional: Difficulty = Field(default=Difficulty.AVERAGE, title="An optional roll")
    escape: Difficulty = Field(default=Difficulty.HARD, title="An escape from prison")
    escaping: Several = Field(default=5, title="Of a group, each Success frees one in")


class Summons(Model):
    known: Few = Field(default=1, title="Boon Dice for a name that is known")
    feared: Few = Field(default=2, title="Boon Dice for a name that is feared")
    feared_from: int = Field(default=3, title="A name is feared from", ge=1, le=5)
    beaten: Few = Field(default=2, title="Boon Dice if she is beaten")
    her_guns: Few = Field(default=1, title="Bane Dice if she has as many guns")
    no_quarter: Few = Field(default=2, title="Bane Dice if we give no quarter")
    defiance: Few = Field(default=1, title="Her Boon Dice in the boarding, if she refuses")


class Boarding(Model):
    difficulty: Difficulty = Field(default=Difficulty.AVERAGE, title="Each side rolls at")
    rounds_to_win: int = Field(default=2, title="Rounds to win the ship", ge=1, le=10)
    odds: tuple[_Percent, ...] = Field(
        default=(150, 250, 400), title="A Success each, for so many hands to their 100"
    )
    outnumbering: int = Field(default=2, title="Long odds are so many to one", ge=2, le=10)
    for_numbers: Few = Field(default=0, title="Boon Dice as well, at long odds")
    hove_down: Few = Field(default=2, title="Her Boon Dice if we are hove down")
    enemies_for_each_hurt: Several = Field(default=10, title="One is hurt for so many enemies")
    dead: _OnAD10 = Field(default=(1, 2), title="Dead, on a d10 of")
    limb: _OnAD10 = Field(default=(3,), title="A limb, on")
    joint: _OnAD10 = Field(default=(4,), title="A joint, on")

    @model_validator(mode="after")
    def _one_fate_a_face(self) -> Self:
        if len(faces := self.dead + self.limb + self.joint) != len(set(faces)):
            raise ValueError("Each face of the d10 can be listed only once.")
        return self


def _usual_warships() -> dict[str, Warship]:
    rows = {
        "A sixth rate": ("Frigate", 3, 24, 120, Quality.VETERAN, 4, "British"),
        "A guardacosta": ("Sloop", 1, 8, 60, Quality.SEASONED, 4, "Spanish"),
        "A station ship": ("Brig", 2, 14, 80, Quality.SEASONED, 4, "British"),
    }
    fields = Warship.model_fields
    return {
        name: Warship.model_validate(dict(zip(fields, row, strict=True)))
        for name, row in rows.items()
    }


class SeaRules(NavyRules):
    """The house rules of a game that has sea fights."""

    chase: Chase = Field(default_factory=Chase.model_construct, title="The chase")
    gunnery: Gunnery = Field(default_factory=Gunnery.model_construct, title="Guns and small arms")
    ruses: Ruses = Field(default_factory=Ruses.model_construct, title="Ruses and shifts")
    summons: Summons = Field(default_factory=Summons.model_construct, title="The summons")
    boarding: Boarding = Field(default_factory=Boarding.model_construct, title="Boarding")
    warships: dict[Name, Warship] = Field(
        default_factory=_usual_warships, title="Warships", min_length=1
    )
