"""A GM at the real window, who knows it only by what is written on it."""

import random

import shiboken6
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, QTimerEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QTableView,
    QWidget,
)

from quarterdeck_desktop.app import begin
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.window import MainWindow
from tests.support.small.games import with_a_small_sample

LEFT = Qt.MouseButton.LeftButton
# A 1366 by 768 laptop, less its title bar and task bar.
LAPTOP = (1366, 696)
# Longer than a pause in typing or the delay before a save, and shorter than a toast stays up.
A_BEAT_MS = 1000


def settle():
    for _ in range(3):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def double_click(widget):
    window = widget.window()
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=widget.mapTo(window, widget.rect().center()))


def let_time_pass(root, milliseconds=A_BEAT_MS):
    """Fires each running timer that would be due by then, without the wait."""
    for timer in root.findChildren(QTimer):
        if shiboken6.isValid(timer) and timer.isActive() and timer.interval() <= milliseconds:
            QApplication.sendEvent(timer, QTimerEvent(timer.timerId()))


class GM:
    """Works at a human pace: timers fire between one key or click and the next."""

    def __init__(self, data_dir):
        self.data_dir, self.dice, self.clicks = data_dir, random.Random(1718), 0
        self.launch()

    def launch(self, *arguments, **options):
        self.window = MainWindow(Library(self.data_dir), self.dice)
        self.window.show()
        begin(self.window, *arguments, **options)
        self.window.resize(*LAPTOP)
        # The players' window comes back a moment after the GM's has reached the screen.
        settle()
        self.settle()

    def leave(self):
        # Qt remembers the pointer, and a later menu would ignore a click just where it lay.
        if handle := self.window.windowHandle():
            QTest.mouseMove(handle, QPoint(1, 1))
        if self.window.frame:
            self.window.frame.autosave.stop()
        for window in (self.window.projector.window, self.window):
            window.hide()
            window.deleteLater()
        settle()

    def restart(self, *arguments, **options):
        assert self.window.close()
        self.leave()
        self.launch(*arguments, **options)

    @property
    def campaign(self):
        return self.window.frame.store.campaign

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    @property
    def players_see(self):
        window = self.window.projector.window
        return window.accessibleDescription().split("\n") if window.isVisible() else []

    def visible(self, kind=QWidget):
        return [widget for widget in self.front.findChildren(kind) if widget.isVisible()]

    def find(self, name, kind=QWidget, index=None):
        found = [widget for widget in self.visible(kind) if widget.accessibleName() == name]
        if not found or (len(found) > 1 and index is None):
            names = sorted({widget.accessibleName() for widget in self.visible(kind)})
            raise AssertionError(f"{len(found)} things are called {name!r}. There are: {names}")
        return found[index or 0]

    def can_click(self, name):
        buttons = self.visible(QAbstractButton)
        return any(b.accessibleName() == name and b.isEnabled() for b in buttons)

    def reads(self):
        """Every word in view, a line to each label, line of working or table row."""
        lines = []
        for widget in self.visible():
            if isinstance(widget, QLabel):
                lines.append(widget.text())
            elif isinstance(widget, QTableView):
                lines += self._rows(widget)
            else:
                lines += [widget.accessibleName(), widget.accessibleDescription()]
        return "\n".join(filter(None, lines)).replace("\u00a0", " ")

    def click(self, name, index=None):
        button = self.find(name, QAbstractButton, index)
        assert button.isEnabled(), f"{name} is disabled"
        self._scroll_to(button)
        spot = button.rect().center()
        spot.setX(min(spot.x(), 10))
        self._click(button, spot)

    def open_small(self, title):
        """Opens a game's small campaign, as the welcome screen would open its sample."""
        self.window.welcome.open_sample(with_a_small_sample(title))
        self.settle()

    def go(self, place):
        self.click(place, index=0)

    def turn_to_rule(self, topic):
        self.go("Rules")
        self.pick_row("Topics", topic)

    def menu(self, button, entry, index=None):
        self.click(button, index)
        self._pick_from_menu(entry)

    def menu_bar(self, title, entry):
        bar = self.window.menuBar()
        action = next(a for a in bar.actions() if a.text().replace("&", "") == title)
        self._click(bar, bar.actionGeometry(action).center())
        self._pick_from_menu(entry)

    def choose(self, name, option):
        box = self.find(name, QComboBox)
        texts = [box.itemText(row) for row in range(box.count())]
        rows = [row for row, text in enumerate(texts) if text.startswith(option)]
        assert rows, f"{option!r} is not among {texts}"
        self._scroll_to(box)
        arrow = box.rect().center()
        arrow.setX(box.width() - 10)
        self._click(box, arrow)
        # By keys, since a list that has only just opened ignores the mouse.
        for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * rows[0], Qt.Key.Key_Return):
            QTest.keyClick(box.view(), key)
        self.clicks += 1
        self.settle()

    def type(self, name, text, then="Tab", index=None):
        """Types over what the field holds."""
        lines = [w for w in self.visible(QLineEdit) if w.accessibleName() == name]
        field = self.find(name, QLineEdit if lines else QPlainTextEdit, index)
        field.setFocus()
        self.press("Ctrl+A")
        self.press("Del")
        self.key_in(field, text)
        if then:
            self.press(then)
        self.settle()

    def key_in(self, field, text, *, hurried=False):
        for letter in str(text):
            QTest.sendKeyEvent(
                QTest.KeyAction.Click, field, Qt.Key.Key_unknown, letter, Qt.KeyboardModifier(0)
            )
            if not hurried:
                let_time_pass(field)

    def pause(self, milliseconds=A_BEAT_MS):
        """Sits back until whatever is going to be saved has been."""
        let_time_pass(self.window, milliseconds)
        frame = self.window.frame
        for _ in range(5000):
            self.settle()
            if not frame or frame.autosave.saved or frame.autosave.fault:
                return
            QTest.qSleep(1)
        raise AssertionError("It is neither saved nor refused.")

    def double_click(self, name):
        """Through the window, so that the second click lands on whatever is there by then."""
        button = self.find(name, QAbstractButton)
        self._scroll_to(button)
        double_click(button)
        self.settle()

    def press(self, keys):
        combination = QKeySequence(keys)[0]
        target = QApplication.focusWidget() or self.front
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
        self.settle()

    def result(self, successes, boons=None, index=None, then="Return"):
        """Types in what the table's own dice showed."""
        if boons is not None:
            self.type("Boons", boons, "", index)
        self.type("Successes", successes, then, index)

    def pick_row(self, name, words):
        table = self.find(name, QTableView)
        row = next(row for row, text in enumerate(self._rows(table)) if words in text)
        table.scrollTo(table.model().index(row, 0))
        self._click(table.viewport(), table.visualRect(table.model().index(row, 0)).center())

    def give_file(self, path):
        """In the file dialog that is open."""
        name = self.front.findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        self.front.accept()
        self.settle()

    def _rows(self, table):
        model, role = table.model(), Qt.ItemDataRole.AccessibleTextRole
        return [
            " | ".join(model.index(row, x).data(role) for x in range(model.columnCount()))
            for row in range(model.rowCount())
        ]

    def _pick_from_menu(self, entry):
        menu = QApplication.activePopupWidget()
        actions = [action for action in menu.actions() if action.text().startswith(entry)]
        assert actions, f"{entry!r} is not among {[a.text() for a in menu.actions()]}"
        self._click(menu, menu.actionGeometry(actions[0]).center())

    def _scroll_to(self, widget):
        for area in self.visible(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)

    def _click(self, widget, spot):
        self.clicks += 1
        QTest.mouseClick(widget, LEFT, pos=spot)
        self.settle()

    def settle(self):
        """With no window manager, nothing else hands the keyboard to the window in front."""
        let_time_pass(self.window)
        settle()
        if not QApplication.activePopupWidget() and not self.front.isActiveWindow():
            self.front.activateWindow()
            settle()
