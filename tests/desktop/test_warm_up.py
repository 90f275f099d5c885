"""What is imported while the GM reads the Table, in a process that has imported nothing else."""

import subprocess
import sys

SCRIPT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from quarterdeck_desktop.shell import warm_up
from quarterdeck_desktop.storage import load_campaign

def imported():
    return [name for name in sys.argv[2:] if name in sys.modules]

app, campaign = QApplication([]), load_campaign(sys.argv[1])
warm_up.PAUSE_MS = 1
warm_up.warm_up(app, campaign)
seen = [imported()]

def look():
    if imported() != seen[-1]:
        seen.append(imported())
    if seen[-1] == sys.argv[2:]:
        app.quit()

watch = QTimer(timeout=look)
watch.start()
app.exec()
print(*map(len, seen))
"""
IN_TURN = (
    "quarterdeck_rules.company.game",
    "quarterdeck_desktop.screens.days.pass_time",
    "quarterdeck_desktop.players.scenes",
)


def test_an_evenings_modules_come_in_turn_with_the_window_free_between(campaign, tmp_path):
    (path := tmp_path / "dagger.json").write_text(campaign.model_dump_json(), "utf-8")
    command = [sys.executable, "-c", SCRIPT, path, *IN_TURN]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    assert (run.stdout, run.stderr) == ("0 1 2 3\n", "")
