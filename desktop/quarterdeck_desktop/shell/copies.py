"""Taking the open campaign elsewhere: a copy, an export, or its own folder."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.archives import export_campaign
from quarterdeck_desktop.storage.autosave import Autosave
from quarterdeck_desktop.storage.files import save_campaign
from quarterdeck_desktop.storage.library import EXPORT_SUFFIX
from quarterdeck_desktop.storage.locks import locked
from quarterdeck_desktop.storage.pictures import copy_pictures, pictures_folder
from quarterdeck_desktop.widgets.buttons import Handler
from quarterdeck_desktop.widgets.file_dialogs import ask_to_save
from quarterdeck_desktop.widgets.notice import announce


def save_a_copy(parent: QWidget, autosave: Autosave, then: Handler) -> None:
    def save(path: Path) -> None:
        if path.resolve() == autosave.path.resolve():
            raise StorageError(f"{path.name} is this campaign’s own file. Choose another name.")
        campaign = autosave.store.campaign
        with locked(path):
            save_campaign(campaign, path)
        sources = [pictures_folder(autosave.path), autosave.backups.pictures]
        copy_pictures(campaign, sources, pictures_folder(path))
        announce(parent, f"A copy is saved as {path.name}.")
        then()

    ask_to_save(parent, autosave.store.campaign.name, "json", save)


def export(parent: QWidget, autosave: Autosave, if_incomplete: Callable[[str], None]) -> None:
    """Packs the campaign with its pictures. `if_incomplete` is given words for any it lacks."""

    def pack(path: Path) -> None:
        export_campaign(autosave.store.campaign, pictures_folder(autosave.path), path)
        announce(parent, f"The campaign is exported as {path.name}.")
        if_incomplete(f"{path.name} is not complete.")

    ask_to_save(parent, autosave.store.campaign.name, EXPORT_SUFFIX, pack)


def show_folder(campaign_path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(campaign_path.parent))
