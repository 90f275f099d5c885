"""Taking the notebook out, as a folder or on paper, and bringing a folder in."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.printing import preview_on_paper
from quarterdeck_desktop.storage.notebook_folder import read_folder, write_folder
from quarterdeck_desktop.widgets.file_dialogs import ask_for_a_folder
from quarterdeck_desktop.widgets.notice import announce
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.games import main_game
from quarterdeck_rules.scenes.notebook import gazetteer_scene
from quarterdeck_rules.shared.notebook.exporting import as_folder

_NONE_KNOWN = "No page is known to the players yet."


def export_folder(parent: QWidget, desk: Desk, *, whole: bool) -> None:
    campaign = desk.campaign
    folder = as_folder(campaign, main_game(campaign).pages, whole=whole)
    if not folder.texts:
        raise RuleError("The notebook is empty." if whole else _NONE_KNOWN)

    def write(within: Path) -> None:
        name = f"{campaign.name[:36]}, {'the GM’s notebook' if whole else 'for the players'}"
        written = write_folder(folder, name, within, desk.pictures)
        news = f"Exported to {written}: {counted(len(folder.texts), 'page')}."
        if lost := sum(not (written / path).exists() for path in folder.pictures):
            news += f" {counted(lost, 'picture is', 'pictures are')} missing."
        announce(parent, news)

    ask_for_a_folder(parent, "Where shall the new folder go?", write)


def import_folder(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.screens.notebook.import_preview import ImportPreview

    def preview(folder: Path) -> None:
        ImportPreview(parent, desk, folder, read_folder(folder))

    ask_for_a_folder(parent, "A folder of Markdown", preview)


def print_gazetteer(parent: QWidget, desk: Desk) -> None:
    if not (scene := gazetteer_scene(desk.campaign)):
        raise RuleError(_NONE_KNOWN)
    preview_on_paper(parent, desk, "The gazetteer", scene)
