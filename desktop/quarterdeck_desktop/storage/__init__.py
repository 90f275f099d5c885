"""Campaigns on disk."""

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import load_campaign, save_campaign

__all__ = ["StorageError", "load_campaign", "save_campaign"]
