"""Naming a thing in a campaign, for a link, a search or a change of screen."""

from dataclasses import dataclass
from enum import StrEnum


class RefKind(StrEnum):
    """The kinds of thing that games share. A game keeps its own kinds in an enum of its own."""

    PERSON = "person"
    SHIP = "ship"
    PRIZE = "prize"
    PORT = "port"
    MARK = "mark"
    WARSHIP = "warship"
    PAGE = "page"
    ENTRY = "entry"
    RULE = "rule"


@dataclass(frozen=True)
class Ref:
    kind: StrEnum
    id: str = ""
