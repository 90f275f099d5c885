"""The topics of this chapter of the rulebook, to which a line of working can lead."""

from enum import StrEnum


class Topic(StrEnum):
    PAGES = "notebook.pages"
    PEOPLE = "notebook.people"
    ENCOUNTERS = "notebook.encounters"
    THREADS = "notebook.threads"
    RECAP = "notebook.recap"
