"""Run by test_system, on a real X server whose screensaver starts after two seconds."""

import ctypes
import subprocess

from PySide6.QtTest import QTest

from quarterdeck_desktop.app import make_application
from quarterdeck_desktop.system import awake, awake_ways

x11, saver = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
x11.XOpenDisplay.restype = ctypes.c_void_p
saver.XScreenSaverAllocInfo.restype = ctypes.POINTER(ctypes.c_int)
display, info = ctypes.c_void_p(x11.XOpenDisplay(None)), saver.XScreenSaverAllocInfo()


def report(when):
    QTest.qWait(3000)
    saver.XScreenSaverQueryInfo(display, x11.XDefaultRootWindow(display), info)
    print(when, "on" if info[2] == 1 else "off", flush=True)


app = make_application()
awake_ways.NUDGE_MS = 100
keeper = awake.KeepAwake(app)
keeper.hold(True)
subprocess.run(["xset", "s", "2"], check=True)
report("held:")
keeper.hold(False)
report("released:")
