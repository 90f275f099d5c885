"""The data directory: the GM's campaigns, and a few preferences."""

import contextlib
import uuid
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Literal

import platformdirs
from pydantic import Field, ValidationError

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.backups import Backups
from quarterdeck_desktop.storage.files import (
    load_campaign,
    make_folder,
    save_campaign,
    write_whole,
)
from quarterdeck_desktop.storage.locked_file import LockedFile
from quarterdeck_desktop.storage.locks import locked
from quarterdeck_desktop.storage.old_copies import is_old_copy
from quarterdeck_desktop.storage.pictures import copy_pictures, pictures_folder
from quarterdeck_desktop.storage.ui_state import UiState
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import Model

if TYPE_CHECKING:
    from quarterdeck_desktop.storage.shelf import Shelved

APP_NAME = "Quarterdeck"
EXPORT_SUFFIX = "quarterdeck"
"""An export is a zip, under a suffix that the installers can claim for double-clicks."""


class Preferences(Model):
    last_campaign: Path | None = None
    players_monitor: str = ""
    players_text: int = Field(default=100, ge=100, le=150)
    """In the hundred."""
    follow: bool = False
    line_by_line: bool = False
    animate: bool = True
    theme: Literal["system", "day", "night"] = "system"
    text_size: int = Field(default=100, ge=80, le=150)
    window: str = ""
    """Qt's record of where the GM's window was, in hexadecimal."""


def is_export(path: PurePath) -> bool:
    return path.suffix.lower() in (f".{EXPORT_SUFFIX}", ".zip")


def new_campaign_id() -> str:
    return uuid.uuid4().hex[:12]


class Library:
    def __init__(self, data_dir: Path | None = None) -> None:
        self.folder = (data_dir or platformdirs.user_data_path(APP_NAME, False)).absolute()
        self.logs = (
            self.folder / "logs" if data_dir else platformdirs.user_log_path(APP_NAME, False)
        )
        self.campaigns = self.folder / "campaigns"
        self._settings = self.folder / "settings.json"
        self.preferences, self.ui_state = Preferences(), UiState(self.folder / "ui-state.json")
        with contextlib.suppress(StorageError):
            make_folder(self.folder)
        with contextlib.suppress(OSError, ValidationError):
            self.preferences = Preferences.model_validate_json(self._settings.read_bytes())

    def prefer(self, **changes: object) -> None:
        """Losing a preference is not worth interrupting a game for."""
        self.preferences = self.preferences.changed(**changes)
        with contextlib.suppress(StorageError, ValueError):
            write_whole(self._settings, self.preferences.model_dump_json(indent=1).encode())

    def shelf(self) -> list["Shelved"]:
        """Most recently played first."""
        from quarterdeck_desktop.storage.shelf import shelved

        paths = sorted(self.campaigns.glob("*.json"), key=_last_written, reverse=True)
        return [shelved(path) for path in paths]

    def add(self, campaign: Campaign) -> Path:
        path = self.campaigns / f"{campaign.id}.json"
        save_campaign(campaign, path)
        return path

    def rename(self, path: Path, name: str) -> None:
        file = LockedFile(path)
        try:
            file.save(file.loaded.changed(name=name))
        finally:
            file.release()

    def duplicate(self, path: Path) -> Path:
        campaign = load_campaign(path)
        return self.add(campaign.changed(id=new_campaign_id(), name=f"{campaign.name} (copy)"))

    def add_backup(self, campaign: Campaign, *pictures: Path) -> Path:
        """Adds a backup as a campaign of its own, with its pictures from any of those folders."""
        path = self.add(campaign.changed(id=new_campaign_id()))
        copy_pictures(campaign, pictures, pictures_folder(path))
        return path

    def playable(self, path: Path) -> Path:
        """Returns the file to play in: a new one for a zip, a backup or an older format's copy."""
        if is_export(path):
            return self.unpack(path)
        if path.resolve().parent.parent == (self.folder / "backups").resolve():
            return self.add_backup(load_campaign(path), pictures_folder(path))
        if is_old_copy(path):
            return self.add_backup(load_campaign(path), pictures_folder(path.parent))
        return path

    def unpack(self, archive: Path) -> Path:
        """Under a new id, so that it never takes the place of one already here."""
        from quarterdeck_desktop.storage.archives import unpack_campaign

        campaign = unpack_campaign(archive, pictures_folder(self.campaigns / archive.name))
        return self.add(campaign.changed(id=new_campaign_id()))

    def backups_of(self, path: Path) -> Backups:
        return Backups(self.folder, path)

    def trash(self, path: Path) -> None:
        from PySide6.QtCore import QFile

        file = QFile(str(path))
        with locked(path):
            if not file.moveToTrash():
                cause = file.errorString()
                raise StorageError(f"{path.name} could not be put in the trash: {cause}.")
        if self.preferences.last_campaign == path:
            self.prefer(last_campaign=None)


def _last_written(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
