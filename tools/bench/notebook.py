"""Typing and searching in a very full notebook."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from quarterdeck_desktop.shell.search import SearchDialog
from tests.support.gm import settle
from tools.bench.campaigns import pages_of
from tools.bench.report import median, milliseconds, p95, report
from tools.bench.window import close, opened

PAGES = 2000


def typing(campaigns, folder):
    window = opened(campaigns["usual"].changed(notebook=pages_of(PAGES)), folder)
    window.frame.go("Notebook")
    settle()
    repaint = median(window.repaint, times=21)
    fields = {each.accessibleName(): each for each in window.findChildren(QWidget)}

    def painted(act, *arguments):
        act(*arguments)
        QApplication.processEvents()
        QApplication.processEvents()

    def keys(field, text):
        field.setFocus()
        presses = [*text, *[Qt.Key.Key_Backspace] * len(text)] * 4
        return [milliseconds(painted, QTest.keyClick, field, key) for key in presses]

    def tell(what, times):
        report(f"{what}, p95, {PAGES:,} pages", p95(times), repaint, "a plain repaint", 3)
        print(f"    the slowest: {max(times):.1f} ms")

    notes = fields["For you alone"]
    tell("A key on a page", keys(notes, " and sells names "))
    tell("A key after an @", keys(notes, " @mar"))
    pauses = []
    for letter in "abcdefghijklmnopqrstuvwxyz":
        painted(QTest.keyClick, notes, letter)
        pauses.append(milliseconds(painted, notes.flush))
    tell("Keeping it at a pause", pauses)
    tell("A key of a search", keys(fields["Search the notebook"], "wharf mar"))
    dialog = SearchDialog(window.frame, [])
    settle()
    tell("A key of Ctrl+K", keys(dialog.findChild(QLineEdit), "wharf mar"))
    dialog.reject()
    close(window)
