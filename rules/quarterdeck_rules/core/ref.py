"""Naming a thing in a campaign, for a link, a search or a change of screen."""

from enum import StrEnum

from quarterdeck_rules.core.record import Record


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


class Ref(Record):
    kind: StrEnum
    id: str = ""
