"""Start-up."""

import os
import random
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from quarterdeck_desktop import __version__
from quarterdeck_desktop.mishaps import MishapReporter
from quarterdeck_desktop.storage.library import APP_NAME, Library
from quarterdeck_desktop.theme import apply_theme
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.window import MainWindow
from quarterdeck_rules.core.chance import Dice


def has_display() -> bool:
    named = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return not sys.platform.startswith("linux") or any(map(os.environ.get, named))


def make_application() -> QApplication:
    app = QApplication([APP_NAME])
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    apply_theme(app)
    return app


def start(
    library: Library, dice: Dice, file: Path | None = None, *, sample: bool = False
) -> MainWindow:
    """Opens the sample, or the file, or else the campaign that was open last time."""
    window = MainWindow(library, dice)
    window.show()
    if sample:
        attempt(window, window.welcome.open_sample)
    elif path := file or library.preferences.last_campaign:
        window.open_file(path)
    else:
        window.welcome.refresh()
    window.projector.resume()
    return window


def run(file: Path | None, data_dir: Path | None, *, sample: bool) -> int:
    if not has_display():
        print("Quarterdeck needs a desktop to open its window on.", file=sys.stderr)
        return 1
    # Python's own handler would wait for the next event, and then look like a mishap.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app, library = make_application(), Library(data_dir)
    reporter = MishapReporter(library)
    reporter.window = start(library, random.Random(), file, sample=sample)
    sys.excepthook = reporter
    return app.exec()
