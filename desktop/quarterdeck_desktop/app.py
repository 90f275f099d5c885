"""Start-up."""

import gc
import os
import random
import sys
from pathlib import Path

from PySide6.QtGui import QIcon, QImageReader
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop import __version__
from quarterdeck_desktop.shell.error_reporting import ErrorReporter
from quarterdeck_desktop.shell.warm_up import warm_up
from quarterdeck_desktop.shutdown import save_on_shutdown
from quarterdeck_desktop.storage.library import APP_NAME, Library
from quarterdeck_desktop.storage.pictures import MOST_DECODED_MEBIBYTES
from quarterdeck_desktop.system.environment import starting_qt
from quarterdeck_desktop.system.macos import FileOpener
from quarterdeck_desktop.theme import load_fonts
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.window import MainWindow
from quarterdeck_resources import FOLDER


def has_display() -> bool:
    named = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return not sys.platform.startswith("linux") or any(map(os.environ.get, named))


def make_application() -> QApplication:
    # Wine lacks the service that Qt asks for the desktop's colours.
    QApplication.setDesktopSettingsAware("QUARTERDECK_UNDER_WINE" not in os.environ)
    with starting_qt():
        app = QApplication([APP_NAME, "-style", "Fusion"])
    QImageReader.setAllocationLimit(MOST_DECODED_MEBIBYTES)
    app.setWindowIcon(QIcon(str(FOLDER / "quarterdeck.svg")))
    app.setDesktopFileName("quarterdeck")
    load_fonts()
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    return app


def begin(window: MainWindow, file: Path | None = None, *, sample: bool = False) -> None:
    """Opens the sample, or the file, or else the campaign that was open last time."""
    if sample:
        attempt(window, window.welcome.open_sample)
    elif path := file or window.library.preferences.last_campaign:
        window.open_file(path)
    else:
        window.welcome.refresh()
    window.projector.monitors.resume()


def run(file: Path | None, data_dir: Path | None, *, sample: bool) -> int:
    if not has_display():
        print("Quarterdeck needs a desktop to open its window on.", file=sys.stderr)
        return 1
    app, library = make_application(), Library(data_dir)
    sys.excepthook = reporter = ErrorReporter(library)
    reporter.window = window = MainWindow(library, random.Random())
    save_on_shutdown(app, window)
    if sys.platform == "darwin":
        FileOpener(app, window.open_file)
    window.show()
    try:
        begin(window, file, sample=sample)
    except Exception as error:
        # Or a campaign that trips us up would do so at every launch, with no way past it.
        window.show_welcome()
        reporter(type(error), error, error.__traceback__)
    gc.enable()
    if "QUARTERDECK_TIMING_LAUNCH" in os.environ:
        return _time_the_launch(window)
    if window.frame:
        warm_up(window, window.frame.store.campaign)
    return app.exec()


def _time_the_launch(window: MainWindow) -> int:
    """For the benchmark, which can look inside a frozen build in no other way."""
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    print("painted", flush=True)
    return 0 if window.frame and window.close() else 1
