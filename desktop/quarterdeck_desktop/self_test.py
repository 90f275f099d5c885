"""`--self-test`: proof that an installed copy has all its parts."""

import datetime
import os
import random
import sys
import tempfile
import traceback
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from openpyxl import Workbook
from PySide6.QtGui import QFontDatabase, QImageReader
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

from quarterdeck_desktop.app import has_display, make_application
from quarterdeck_desktop.paper.output import as_pdf
from quarterdeck_desktop.registry import EXTRAS, MAIN_GAMES, all_documents, plugin_of
from quarterdeck_desktop.storage import read_roster
from quarterdeck_desktop.storage.files import load_campaign
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.storage.picture_import import KINDS
from quarterdeck_desktop.theme.fonts import SANS, SERIF
from quarterdeck_desktop.window import MainWindow
from quarterdeck_resources import FOLDER
from quarterdeck_rules.campaign import Campaign, Extras
from quarterdeck_rules.chart import passage
from quarterdeck_rules.scenes.handouts import handouts
from quarterdeck_rules.shared.scene_builder import SceneBuilder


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
    _require(
        {"svg", *KINDS} <= {bytes(k.data()).decode() for k in QImageReader.supportedImageFormats()},
        "A picture plug-in is missing.",
    )
    _require(any((FOLDER / "licences").iterdir()), "The licences are missing.")
    yield "fonts, icons and licences"
    (crew := folder / "crew.csv").write_bytes("Name;Role\nInês;Bo’sun".encode("cp1252"))
    _require([row.office for row in read_roster(crew)] == ["Boatswain"], "A roster was misread.")
    (book := Workbook()).create_sheet(index=0)["A1"] = "Name"
    book.worksheets[0]["A2"] = "Inês"
    book.save(crew)
    _require(read_roster(crew)[0].name == "Inês", "A workbook was misread.")
    _require(import_module("xlrd"), "The reader of old workbooks is missing.")
    yield "the roster reader"
    way = passage((25.09, -77.34), (23.15, -82.36), datetime.date(1718, 3, 14))
    _require(way.miles > 250, "There is no way from Nassau to Havana.")
    yield "the chart’s coasts and winds"
    window = MainWindow(Library(folder), random.Random(0))
    window.show()
    _paint(window)
    yield "the welcome screen"
    for game in MAIN_GAMES:
        window.welcome.open_sample(game)
        if not (frame := window.frame) or frame.store.campaign.game.kind != game.key:
            raise RuntimeError(f"The sample of {game.title} did not open.")
        every_extra = Extras(**{extra.key: True for extra in EXTRAS})
        frame.store.apply("Every extra", Campaign.changed, extras=every_extra)
        for place in frame.places:
            frame.go(place)
            _paint(frame)
        for rules in frame.store.campaign.rules_in_play:
            _show_the_players(window, plugin_of(rules.GAME).self_test(frame.desk))
        _print_everything(frame.store.campaign)
        _require(frame.save(), frame.autosave.fault)
        _require(load_campaign(frame.autosave.path) == frame.store.campaign, "The save differs.")
        yield f"{game.title}: its sample, screens, scenes, handouts, save and load"
    window.close()


def _show_the_players(window: MainWindow, scenes: Iterable[SceneBuilder]) -> None:
    for build in scenes:
        window.projector.show(build)
        view = window.projector.state.view
        _require(view and view.scene, "The players were shown nothing.")
        _paint(window.projector.window)
        _paint(window)


def _print_everything(campaign: Campaign) -> None:
    for handout in handouts(campaign):
        pdf = as_pdf(handout.title, handout.scenes(campaign), "A4", all_documents())
        _require(pdf.startswith(b"%PDF"), f"{handout.title} did not print.")
