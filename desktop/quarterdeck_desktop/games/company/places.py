"""The Company's own screens, and the matters that can be opened on them."""

from enum import StrEnum

COMPANY = "Company"
ARTICLES = "Articles"
COUNCIL = "Council"
LAW = "Law"


class Matter(StrEnum):
    RE_FORM = "re-form"
    VOTE = "vote"
    """Its id is the key of a ready motion."""
    HEARING = "hearing"
    """Its id is the officer's."""
    HEALTH_ROLL = "health roll"
    LANDING = "landing"
