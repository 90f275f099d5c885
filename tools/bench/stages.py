"""A launch taken a stage at a time. It prints the milliseconds of each, as JSON."""

import json
import sys
import time
from importlib import import_module
from pathlib import Path

laps, last = {}, time.perf_counter()


def lap(stage):
    global last
    laps[stage], last = (time.perf_counter() - last) * 1000, time.perf_counter()


import_module("quarterdeck_desktop.cli")._prepare_to_import()
import_module("PySide6.QtWidgets")
import_module("quarterdeck_rules.campaign").Campaign.model_rebuild()
lap("Qt, pydantic, and the models that games share")
app = import_module("quarterdeck_desktop.app")
lap("our window's modules, with Qt's enums")
application = app.make_application()
window = app.MainWindow(app.Library(Path(sys.argv[1])), None)
window.show()
lap("the application, fonts and menus")
app.begin(window)
lap("the game’s models and rules, loading, and building the Table")
while not window.windowHandle().isExposed():
    application.processEvents()
application.processEvents()
lap("painting")
window.close()
print(json.dumps(laps), flush=True)
