"""What is saved of the GM's notebook."""

import datetime
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from quarterdeck_rules.core.cache import cache_by_identity
from quarterdeck_rules.core.model import Count, Keyed, Model, Name
from quarterdeck_rules.core.people import Injury, Person, Rating, Standing, Wounds
from quarterdeck_rules.core.pictures import Portrait

MOST_PAGES = 5000
LONGEST_NAME = 120
LONGEST_TEXT = 20_000
MOST_SEGMENTS = 12


def _one_short_line(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A page’s name holds only {LONGEST_NAME} letters.")
    return " ".join(name.split())


def within_a_page(text: str) -> str:
    """Trims a page's text, and refuses one that is too long."""
    if len(text := text.strip()) > LONGEST_TEXT:
        raise ValueError(f"Each part of a page holds only {LONGEST_TEXT:,} letters.")
    return text


Markdown = Annotated[str, AfterValidator(within_a_page)]
"""With links as `shared.notebook.links` writes them."""


class PageKind(StrEnum):
    PERSON = "person"
    PLACE = "place"
    THREAD = "thread"
    ENCOUNTER = "encounter"

    @property
    def with_article(self) -> str:
        return f"{'an' if self is PageKind.ENCOUNTER else 'a'} {self}"

    @property
    def plural(self) -> str:
        return "People" if self is PageKind.PERSON else f"{self.capitalize()}s"


class Clock(Model):
    """How near a thread is to coming to a head."""

    segments: int = Field(default=6, ge=2, le=MOST_SEGMENTS)
    filled: Count = 0
    known: bool = False

    @model_validator(mode="after")
    def _no_fuller_than_full(self) -> Self:
        if self.filled > self.segments:
            raise ValueError(f"The clock has only {self.segments} segments.")
        return self

    @property
    def is_full(self) -> bool:
        return self.filled == self.segments

    def __str__(self) -> str:
        return f"{self.filled} of {self.segments}"


class Page(Keyed):
    """A person, place, thread or encounter. Until it is known, all of it is secret."""

    kind: PageKind
    name: Annotated[Name, AfterValidator(_one_short_line)]
    about: Markdown = ""
    """The line under its name."""
    public: Markdown = ""
    """What the players know; of an encounter, the words to read aloud."""
    notes: Markdown = ""
    """For the GM alone."""
    known: bool = False
    pinned: bool = False
    picture: Portrait | None = None

    characteristics: tuple[Rating, ...] = ()
    skills: tuple[Rating, ...] = ()
    wounds: Wounds = 0
    injuries: tuple[Injury, ...] = ()
    dead: bool = False
    port: str = ""
    """The id of the port on the chart that a place is."""
    clock: Clock | None = None
    due: datetime.date | None = None
    treasure: Count = 0
    """What an encounter yields, in the game's smallest coin."""
    done: bool = False
    """A thread that is settled, or an encounter that has been started."""

    @property
    def texts(self) -> tuple[str, str, str]:
        return self.about, self.public, self.notes

    def as_person(self) -> Person:
        """Someone who is not in the roster, for rolling with this page's ratings."""
        return Person(
            id=self.id,
            name=self.name,
            standing=Standing.DEAD if self.dead else Standing.CREW,
            characteristics=self.characteristics,
            skills=self.skills,
            wounds=self.wounds,
            injuries=self.injuries,
            portrait=self.picture,
        )


@cache_by_identity
def pages_by_id(notebook: tuple[Page, ...]) -> dict[str, Page]:
    return {page.id: page for page in notebook}
