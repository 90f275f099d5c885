"""Working a board in the real window, by the names of its tokens."""

from PySide6.QtTest import QTest

from quarterdeck_desktop.screens.board.view import BoardView
from quarterdeck_rules.core.hexes import Hex
from tests.support.gm import LEFT


def the_board(gm):
    return gm.find("The board", BoardView)


def token(gm, name):
    return next(each for each in the_board(gm).figure.tokens if each.piece.name == name)


def sweep(gm, *spots):
    """Presses at the first spot, and lets go at the last. A spot is a hex or a QPoint."""
    view = the_board(gm)
    points = [view.spot_of(Hex(*spot)) if isinstance(spot, tuple) else spot for spot in spots]
    view.setFocus()
    QTest.mousePress(view.viewport(), LEFT, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(view.viewport(), point)
    QTest.mouseRelease(view.viewport(), LEFT, pos=points[-1])
    gm.settle()


def choose(gm, name):
    sweep(gm, token(gm, name).at)


def drag(gm, name, to):
    sweep(gm, token(gm, name).at, to)
