"""What Ctrl+K offers of the notebook from any screen."""

from functools import partial
from typing import Any

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.plugin import Command
from quarterdeck_desktop.screens.notebook.screen import NotebookScreen
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.notebook import PageKind


def _has_known_pages(campaign: Campaign) -> bool:
    return any(page.known for page in campaign.notebook)


_HERE = ScreenId.NOTEBOOK
COMMANDS: tuple[Command[Any], ...] = (
    *(
        Command(
            f"Add {kind.with_article} to the notebook",
            _HERE,
            partial(NotebookScreen.new_page, kind=kind),
        )
        for kind in PageKind
    ),
    Command("Import a folder of Markdown", _HERE, NotebookScreen.import_folder),
    Command(
        "Export the whole notebook",
        _HERE,
        partial(NotebookScreen.export_folder, whole=True),
        lambda campaign: bool(campaign.notebook),
    ),
    Command(
        "Export the players’ part of the notebook",
        _HERE,
        partial(NotebookScreen.export_folder, whole=False),
        _has_known_pages,
    ),
    Command("Print the gazetteer", _HERE, NotebookScreen.print_gazetteer, _has_known_pages),
)
