"""Campaigns on disk."""

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import load_campaign, save_campaign
from quarterdeck_desktop.storage.roster import read_roster

__all__ = ["StorageError", "load_campaign", "read_roster", "save_campaign"]
