"""Writing pages, with no window and with one."""

from PySide6.QtWidgets import QPlainTextEdit

from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.shared.notebook.pages import add_page, link_of


def page_called(campaign, name):
    return next(page for page in campaign.notebook if page.name == name)


def link(campaign, name):
    return link_of(page_called(campaign, name))


def with_page(campaign, name, kind="person", **fields):
    return add_page(campaign, PageKind(kind), name, **fields)


def new_page(gm, kind, line):
    gm.go("Notebook")
    gm.click("New page")
    gm.click(kind)
    gm.type("Name", line, then="Return")


def write(gm, field, *parts):
    """Types at the end of a text. A part that begins with @ takes the first link offered."""
    editor = gm.find(field, QPlainTextEdit)
    editor.setFocus()
    gm.press("Ctrl+End")
    for part in parts:
        gm.key_in(editor, part)
        if part.startswith("@"):
            gm.press("Return")
    gm.pause()


def turn_to(gm, name):
    gm.go("Notebook")
    gm.pick_row("Pages", name)


def empty_the_notebook(gm):
    def emptied(campaign):
        return campaign.changed(notebook=()).with_game(audiences=(), encounters={})

    gm.window.frame.store.apply("Start afresh", emptied)
