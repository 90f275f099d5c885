"""The application at play in a process of its own, with both its windows open."""

import random
import sys
import time
from pathlib import Path

import psutil
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtTest import QTest

from quarterdeck_desktop.app import begin, make_application
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.window import MainWindow
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.scenes.choices import party_scene

application = make_application()
window = MainWindow(Library(Path(sys.argv[1]).parents[1]), random.Random(0))
window.show()
begin(window)
window.projector.show(party_scene)


def act():
    window.frame.store.apply("Note the time", Campaign.logged, str(time.time()))


def tell_memory():
    application.processEvents()
    print(psutil.Process().memory_info().rss, flush=True)


time.sleep(0.2)
tell_memory()
if "--for-ever" in sys.argv:
    (timer := QTimer(interval=50, timeout=act)).start()
else:
    window.frame.go("Chart")
    QTest.qWait(3000)
    tell_memory()
    for action in range(1, 2001):
        window.frame.go(window.frame.places[action // 20 % len(window.frame.places)])
        act()
        application.processEvents()
        application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if action % 1000 == 0:
            window.frame.go("Table")
            tell_memory()
application.exec()
