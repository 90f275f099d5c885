"""What is saved of the Company's politics."""

import datetime

from pydantic import Field

from quarterdeck_rules.core.model import Count, Model, Name


class Vote(Model):
    date: datetime.date
    proposer: str
    """Nobody, if it was any hand."""
    motion: Name
    carried: bool
    barred: bool = False
    """Its proposer may not put it again until the situation changes."""
    defeats_before: Count = 0
    """Its proposer's run, to go back to if the vote is taken back."""
    subject: str = ""
    """The id of what it was about, such as a prize."""
    origin: str = ""


class Breach(Model):
    date: datetime.date
    article: Name
    origin: str = ""


class Hearing(Model):
    """No Confidence, waiting to be played."""

    officer: Name
    cause: Name
    origin: str = ""


class Politics(Model):
    votes: tuple[Vote, ...] = ()
    defeats: dict[str, Count] = Field(default_factory=dict)
    """Each officer's present run of lost votes."""
    breaches: tuple[Breach, ...] = ()
    hearings: tuple[Hearing, ...] = ()
    vacancies: tuple[Name, ...] = ()
    new_captain: bool = False
    """The articles have yet to be signed afresh."""
    pardon_voted: bool = False
