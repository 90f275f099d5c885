"""`--self-test`: proof that an installed copy has all its parts."""

import os
import random
import sys
import tempfile
import traceback
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QFontDatabase, QImageReader
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

from quarterdeck_desktop.app import has_display, make_application, start
from quarterdeck_desktop.desk import Place
from quarterdeck_desktop.frame.frame import Frame
from quarterdeck_desktop.screens.prizes.screen import PrizesScreen
from quarterdeck_desktop.storage.files import load_campaign
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.theme.fonts import SANS, SERIF
from quarterdeck_resources import FOLDER
from quarterdeck_rules.company.morale import set_morale
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps.intelligence import hear_of_a_ship
from quarterdeck_rules.duel.table import ROWS, Weapon, cell
from quarterdeck_rules.player_view import Showing, Subject


def run() -> int:
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = make_application()
    # Qt swallows what a handler raises, so it is gathered here.
    faults: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: faults.append(error)
    with tempfile.TemporaryDirectory(prefix="quarterdeck-") as folder:
        try:
            for done in _steps(Path(folder)):
                app.processEvents()
                print(f"ok  {done}")
        except Exception as error:
            faults.append(error)
        app.closeAllWindows()
    for fault in faults:
        traceback.print_exception(fault)
    print("The self-test failed." if faults else "The self-test passed.")
    return 1 if faults else 0


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise RuntimeError(fault)


def _paint(widget: QWidget) -> None:
    QApplication.processEvents()
    _require(widget.isVisible() and not widget.grab().isNull(), "A window did not appear.")


def _steps(folder: Path) -> Iterator[str]:
    _require({SANS, SERIF} <= set(QFontDatabase.families()), "A font is missing.")
    icons = list((FOLDER / "icons").glob("*.svg"))
    _require(icons and all(QSvgRenderer(i.read_bytes()).isValid() for i in icons), "Bad icons.")
    _require(b"svg" in QImageReader.supportedImageFormats(), "Qt's SVG plug-in is missing.")
    yield "fonts and icons"
    _require(all(cell(weapon, row).text for weapon in Weapon for row in ROWS), "A row is blank.")
    yield "the duel table"
    window = start(Library(folder), random.Random(0))
    _paint(window)
    window.welcome.open_sample()
    if not (frame := window.frame):
        raise RuntimeError("The sample did not open.")
    yield "the welcome screen and the sample"
    _show_every_screen(frame)
    yield "every screen"
    campaign = frame.store.campaign
    for subject, key in {
        Subject.SHIP: campaign.flagship.id,
        Subject.CHARACTER: campaign.people[0].id,
        Subject.ARTICLES: "",
        Subject.PRIZE: campaign.company.prizes[0].id,
    }.items():
        window.projector.show(Showing(subject, key))
        view = window.projector.picture.view
        _require(view and view.scene, f"The players were not shown the {subject.name.lower()}.")
        _paint(window.projector.window)
    yield "the players' window"
    frame.store.apply("Raise Morale", set_morale, 5)
    _require(frame.save(), frame.autosave.fault)
    _require(load_campaign(frame.autosave.path) == frame.store.campaign, "The save differs.")
    window.close()
    yield "saving and loading"


def _show_every_screen(frame: Frame) -> None:
    for place in Place:
        frame.go(place)
        _paint(frame)
    frame.store.apply("New prize", hear_of_a_ship, frame.desk.dice)
    for prize in frame.store.campaign.company.prizes:
        frame.go(Place.PRIZES, prize.id)
        for wizard in frame.findChildren(PrizesScreen):
            for step in Step:
                wizard.turn_to(step)
                _paint(frame)
