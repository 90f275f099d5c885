"""Saving when the system, and not the GM, ends the program."""

import os
import signal
import sys

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.window import MainWindow


def save_on_shutdown(app: QApplication, window: MainWindow) -> None:
    """Covers logging out, shutting down, `kill`, a closed terminal and Ctrl+C."""
    app.commitDataRequest.connect(window.save_unasked)
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    # Python runs a handler only when it next has control, so a pipe wakes Qt's event loop.
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(number, lambda *_: None)
    notifier = QSocketNotifier(reading, QSocketNotifier.Type.Read, app)

    def terminate() -> None:
        notifier.setEnabled(False)
        window.terminate()
        app.exit()

    notifier.activated.connect(terminate)
