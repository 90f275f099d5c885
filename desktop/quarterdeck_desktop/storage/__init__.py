"""Campaigns on disk."""

import os
from typing import TYPE_CHECKING

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import load_campaign, save_campaign

if TYPE_CHECKING:
    from quarterdeck_desktop.storage.roster.reading import RosterRow

__all__ = ["StorageError", "load_campaign", "read_roster", "save_campaign"]


def read_roster(path: str | os.PathLike[str]) -> list["RosterRow"]:
    """Reads a crew list in CSV, TSV or a spreadsheet. Raises StorageError, naming the cause."""
    # Only now, since a launch has no use for the readers.
    from quarterdeck_desktop.storage.roster import reading

    return reading.read_roster(path)
