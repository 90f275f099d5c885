import argparse
import os
import platform
import tempfile
from pathlib import Path

from quarterdeck_desktop.app import has_display, make_application
from tools.bench import board, chart, notebook, processes, rules, sea_fight, sizes, window
from tools.bench.campaigns import campaign_of

PARTS = {
    "launch": lambda c, folder: processes.launch(c["usual"], folder, options.frozen),
    "actions": window.actions,
    "board": lambda c, folder: board.dragging(folder),
    "fight": lambda c, folder: sea_fight.rounds(folder),
    "notebook": notebook.typing,
    "chart": chart.chart,
    "autosave": window.autosave,
    "kill": lambda c, folder: processes.killed(c["large"], folder),
    "odds": lambda c, folder: rules.exact_odds(),
    "growth": rules.growth,
    "sizes": lambda c, folder: sizes.growth(folder),
    "welcome": sizes.welcome,
    "memory": lambda c, folder: processes.memory(c["usual"], folder),
}

parser = argparse.ArgumentParser(prog="run.py bench")
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
parser.add_argument("--frozen", action="store_true", help="freeze it, and time that launch too")
options = parser.parse_args()
if not has_display():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
application = make_application()
print(f"{platform.system()}, {os.cpu_count()} cores, Qt on {application.platformName()}")
campaigns = {"usual": campaign_of(1), "large": campaign_of(10)}
for part in options.only:
    with tempfile.TemporaryDirectory() as folder:
        PARTS[part](campaigns, Path(folder))
