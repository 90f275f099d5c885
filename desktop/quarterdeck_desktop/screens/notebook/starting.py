"""Starting an encounter: its words to read aloud, and then its foes or its ship."""

from functools import partial

from PySide6.QtWidgets import QTextEdit, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.registry import main_plugin
from quarterdeck_desktop.screens.notebook.showing import show_page
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_desktop.widgets.layout import column, padded, panel
from quarterdeck_desktop.widgets.markdown import set_in_type
from quarterdeck_rules.games import main_game
from quarterdeck_rules.scenes.notebook import directory_of
from quarterdeck_rules.shared.notebook.encounters import start_encounter
from quarterdeck_rules.shared.notebook.pages import ref_of


def offer_to_start(parent: QWidget, desk: Desk, page_id: str) -> None:
    flush_fields(parent.window())
    page = desk.campaign.page(page_id)
    shown = Tick("Make its page known, and show it to the players")
    shown.setChecked(bool(page.public or page.picture))
    dialog = Dialog(
        parent, page.name, "Begin", lambda: _start(desk, page_id, shown.isChecked()), 720
    )
    words = directory_of(desk.campaign).for_players(page.public)
    dialog.present(*([_on_paper(words)] if words else []), shown)


def _on_paper(markdown: str) -> QWidget:
    words = QTextEdit(readOnly=True)
    words.setAccessibleName("To read aloud")
    words.setProperty("kind", "paper")
    document = set_in_type(markdown, serif(px(23)))
    document.setParent(words)
    document.setTextWidth(px(620))
    words.setFixedHeight(min(px(380), round(document.size().height()) + px(24)))
    words.setDocument(document)
    return panel("paper", padded(column(words), 18, 14, 6))


def _start(desk: Desk, page_id: str, shown: bool) -> None:
    page, tools = desk.campaign.page(page_id), main_plugin(desk.campaign).page_tools
    start = partial(start_encounter, rules=main_game(desk.campaign).pages, page_id=page_id)
    desk.store.apply(f"Start {page.name}", start, known=shown)
    desk.go((tools and tools().played_at(desk.campaign, page_id)) or ref_of(page))
    if shown:
        show_page(desk, page_id)
