"""Dragging a token across a crowded board."""

import statistics

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.screens.board.view import BoardView
from quarterdeck_rules.core.board import Board
from quarterdeck_rules.miniatures.books import BOARD
from quarterdeck_rules.miniatures.scenes import fight_scene
from quarterdeck_rules.samples.miniatures import sample_miniatures
from tests.support.gm import LEFT, settle
from tools.bench.report import median, milliseconds, p95, report
from tools.bench.window import close, opened

TOKENS = 100


def dragging(folder):
    campaign = sample_miniatures("board")
    for number in range(TOKENS - len(BOARD.board(campaign).tokens)):
        # One in four has a name of its own, and so a name plate.
        label = "Rat" if number % 4 else f"Hand {number}"
        campaign = BOARD.change(campaign, Board.adding, label, number % 2)
    window = opened(campaign, folder)
    window.frame.go("Miniatures")
    window.projector.show(fight_scene)
    settle()
    view = window.findChild(BoardView)
    repaint = median(window.repaint, times=21)

    def painted(act, *arguments, **where):
        act(view.viewport(), *arguments, **where)
        QApplication.processEvents()
        QApplication.processEvents()

    moves, drops = [], []
    for turn in range(12):
        start = view.spot_of(view.tokens["unit-1"].token.at)
        step = QPoint(6, 2) if turn % 2 else QPoint(-6, -2)
        painted(QTest.mousePress, LEFT, pos=start)
        for spot in (start + step * steps for steps in range(1, 51)):
            moves.append(milliseconds(painted, QTest.mouseMove, spot))
        drops.append(milliseconds(lambda at=spot: painted(QTest.mouseRelease, LEFT, pos=at)))
    report(
        f"A step of a drag, p95, {len(view.tokens)} tokens",
        p95(moves),
        repaint,
        "a plain repaint",
        3,
    )
    print(f"    letting go, with the TV repainted: {statistics.median(drops):.1f} ms")
    close(window)
