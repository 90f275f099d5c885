"""The topics of this chapter of the rulebook, to which a line of working can lead."""

from enum import StrEnum


class Topic(StrEnum):
    RANK = "duels.rank"
    TABLE = "duels.table"
    CHECKS = "duels.checks"
    END = "duels.end"
