"""People held aboard a prize. They have no statistic, class or price, in any game."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Self

from quarterdeck_rules.core.chance import Dice, pick
from quarterdeck_rules.core.model import Model, Name
from quarterdeck_rules.core.names import name_lists

PASSENGER = "Passenger"
NONE_HELD = "None held"


class HeldAboard(StrEnum):
    SCENES = "Played as scenes"
    SUMMARISED = "Summarised"
    ABSENT = "Absent"

    @property
    def meaning(self) -> str:
        how = {
            HeldAboard.SCENES: "one of them is heard before the vote",
            HeldAboard.SUMMARISED: "the count and the decision are recorded",
            HeldAboard.ABSENT: "no prize carries them",
        }
        return f"{self}: {how[self]}"


class Motion(StrEnum):
    LAND = "Set them ashore, with food and water"
    INVITE = "Offer each a place in the crew"
    RETURN = "Hand the ship back with them aboard"
    SELL = "Sell them"


class Speaker(Model):
    """One of the people held aboard, who is heard before the vote."""

    name: Name
    language: str
    skill: str
    aim: str

    @classmethod
    def suggested(cls, dice: Dice, skills: Sequence[str], aims: Sequence[str]) -> Self:
        origin = pick(dice, [origin for origin in name_lists().origins if origin.held_aboard])
        name, skill, aim = origin.draw(dice), pick(dice, skills), pick(dice, aims)
        return cls(name=name, language=origin.language, skill=skill, aim=aim)

    @property
    def story(self) -> str:
        return f"Speaks {self.language}; {self.skill}. Means to {self.aim}."
