"""Each platform's way to hold off its screensaver."""

import ctypes
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

NUDGE_MS = 30_000


@contextmanager
def _tell_windows() -> Iterator[None]:
    continuous, system, display = 0x8000_0000, 1, 2
    set_state = ctypes.CDLL("kernel32").SetThreadExecutionState
    set_state(ctypes.c_uint(continuous | system | display))
    yield
    set_state(ctypes.c_uint(continuous))


@contextmanager
def _caffeinate() -> Iterator[None]:
    with subprocess.Popen(["/usr/bin/caffeinate", "-di", "-w", str(os.getpid())]) as process:
        yield
        process.terminate()


@contextmanager
def _ask_the_desktop() -> Iterator[None]:
    """Asks GNOME, KDE and their kind, on a connection whose closing ends the request."""
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    service, name = "org.freedesktop.ScreenSaver", "keep-awake"
    request = QDBusMessage.createMethodCall(
        service, "/org/freedesktop/ScreenSaver", service, "Inhibit"
    )
    request.setArguments([QGuiApplication.applicationName(), "Showing the players’ screen"])
    QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, name).send(request)
    yield
    QDBusConnection.disconnectFromBus(name)


@contextmanager
def _nudge_x() -> Iterator[None]:
    """Restarts the X server's own count of idle time, for desktops that cannot be asked."""
    xcb, reset = ctypes.CDLL("libxcb.so.1"), 0
    app: Any = QGuiApplication.instance()
    connection = ctypes.c_void_p(app.nativeInterface().connection())

    def nudge() -> None:
        xcb.xcb_force_screen_saver(connection, reset)
        xcb.xcb_flush(connection)

    timer = QTimer(interval=NUDGE_MS)
    timer.timeout.connect(nudge)
    timer.start()
    yield
    timer.stop()


WAYS = {
    "windows": (_tell_windows,),
    "cocoa": (_caffeinate,),
    "wayland": (_ask_the_desktop,),
    "xcb": (_ask_the_desktop, _nudge_x),
}
