"""A GM who clicks and types at random."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QTableView,
)

from quarterdeck_desktop.widgets.dialogs import Dialog
from tests.support.gm import LEFT, double_click, settle

# These would leave the campaign, or the application.
NEVER = {"Quit", "All campaigns", "Show its folder", "Print"}
_CONTROLS = (QLineEdit, QPlainTextEdit, QComboBox, QTableView)
LONG_PAUSE_MS = 60_000
TYPED = (
    *"0112223345689",
    "-1",
    "10",
    "45",
    "165",
    "999999",
    "1/2",
    "",
    " ",
    "<b>&",
    "李 Inês",
    "x" * 90,
)


def choices(menu):
    entries = (each for each in menu.actions() if each.isEnabled() and each.isVisible())
    return [
        each for each in entries if each.text() and not each.menu() and each.text() not in NEVER
    ]


def buttons(root):
    found = (each for each in root.findChildren(QAbstractButton) if each.accessibleName())
    return [b for b in found if b.isVisible() and b.isEnabled() and b.accessibleName() not in NEVER]


def do_something(gm, dice):
    """Returns what it did, in words."""
    front, window, luck = gm.front, gm.window, dice.random()
    if menu := QApplication.activePopupWidget():
        entries = choices(menu)
        menu.close()
        did = _trigger(dice.choice(entries)) if entries else "closed a menu"
    elif isinstance(front, QFileDialog):
        did = front.reject() or "closed a file dialog"
    elif luck > 0.97:
        did = gm.pause(LONG_PAUSE_MS) or "paused"
    elif luck > 0.96 and front is window:
        did = _restart(gm)
    elif luck > 0.92 and (found := buttons(front if front is not window else _screen(gm))):
        did = f"double-clicked {(button := dice.choice(found)).accessibleName()}"
        double_click(button)
    elif isinstance(front, Dialog) and luck < 0.3:
        did = _click(front.main if luck < 0.22 and front.main.isVisible() else front.cancel)
    elif front is window and luck < 0.03:
        # Not the View menu: a change of look takes as long as fifty clicks.
        bar = [each for each in window.menuBar().actions() if each.text() != "&View"]
        did = _trigger(dice.choice(choices(dice.choice(bar).menu())))
    elif front is window and luck < 0.07:
        did = _trigger(dice.choice(choices(window.menuBar().actions()[1].menu())))
    else:
        did = _use(gm, front if front is not window or luck < 0.15 else _screen(gm), dice)
    gm.settle()
    return did


def _screen(gm):
    return gm.window.frame.screen_shown


def _restart(gm):
    place, store = gm.window.frame.place, gm.window.frame.store
    assert gm.window.close()
    played = store.campaign
    gm.leave()
    gm.launch()
    assert gm.campaign == played
    gm.window.frame.go(place if place in gm.window.frame.places else "Table")
    return "restarted"


def _use(gm, root, dice):
    others = [w for kind in _CONTROLS for w in root.findChildren(kind)]
    controls = [*buttons(root), *(w for w in others if w.isVisible() and w.isEnabled())]
    controls += [each for each in controls if each.property("kind") == "main"] * (
        len(controls) // 4
    )
    control = dice.choice(controls or buttons(gm.front))
    if isinstance(control, QAbstractButton):
        return _click(control)
    control.setFocus()
    settle()
    if isinstance(control, QLineEdit):
        control.selectAll()
        QTest.keyClick(control, Qt.Key.Key_Delete)
        control.insert(text := dice.choice(TYPED))
        if key := dice.choice((Qt.Key.Key_Tab, Qt.Key.Key_Return, None)):
            QTest.keyClick(control, key)
        return f"typed {text!r}"
    if isinstance(control, QPlainTextEdit):
        gm.key_in(control, text := dice.choice(TYPED)[:9])
        return f"wrote {text!r}"
    if isinstance(control, QComboBox):
        if control.count():
            control.setCurrentIndex(row := dice.randrange(control.count()))
            control.activated.emit(row)
        return "chose"
    spot = control.viewport().rect().center()
    spot.setX(dice.randrange(1, max(2, control.viewport().width())))
    spot.setY(dice.randrange(1, 150))
    QTest.mouseClick(control.viewport(), LEFT, pos=spot)
    return "picked a row"


def _click(button):
    name = button.accessibleName()
    button.setFocus()
    button.click()
    return f"clicked {name}"


def _trigger(action):
    name = action.text()
    action.trigger()
    return f"picked {name}"
