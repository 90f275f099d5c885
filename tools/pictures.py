"""`python3 run.py pictures`: retakes the manual's pictures, from the samples."""

import tempfile
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QImageWriter
from PySide6.QtTest import QTest

from tests.support.charting import wait_for_any_chart, wait_until
from tests.support.gm import GM
from tests.support.monitors import offscreen_application
from tests.support.voyaging import keep_on, sail_to

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
TV = (1440, 810)
# Long enough for a fade, a forecast or the ship's last run, and for a toast to go.
REST_MS = 6000


def save(widget, name):
    writer = QImageWriter(str(FOLDER / f"{name}.jpg"))
    writer.setQuality(85)
    writer.setOptimizedWrite(True)
    if not writer.write(widget.grab().toImage()):
        raise OSError(f"{name}: {writer.errorString()}")
    print(name)


def take(gm, name):
    wait_for_any_chart(gm)
    QTest.qWait(REST_MS)
    save(gm.window, name)


def take_the_tv(gm, name):
    tv = gm.window.projector.window
    tv.showNormal()
    tv.resize(*TV)
    QTest.qWait(REST_MS)
    wait_until(gm, lambda: tv.is_finished and tv.state.progress == 1)
    save(tv, name)


def company(gm):
    gm.click("Open the sample of A pirate company")
    gm.click("Show Okoro to the players")
    take_the_tv(gm, "sheet")
    take(gm, "table")
    gm.go("Notebook")
    take(gm, "notebook")

    gm.go("Chart")
    gm.click("Show players")
    take_the_tv(gm, "chart-players")
    sail_to(gm, "Port Royal")
    take(gm, "chart")

    gm.go("Prizes")
    gm.click("Show players")
    gm.result(2, then="")
    take(gm, "fence")
    gm.press("Return")
    gm.click("Pay the shares")
    take_the_tv(gm, "pay-day")

    gm.go("Chart")
    keep_on(gm, lambda: gm.can_click("Give chase"))
    gm.click("Give chase")
    gm.click("Edit her")
    gm.choose("Type", "Brig")
    gm.type("Her hands", 60)
    gm.click("Keep these")
    gm.click("Show players")
    gm.result(1)
    gm.click("Broadside")
    take(gm, "sea-fight")
    gm.result(2)
    take_the_tv(gm, "sea-fight-players")


def account(gm):
    gm.click("Open the sample of On the Account")
    gm.go("Ship")
    gm.click("Show players")
    take(gm, "account")


def squad(gm):
    gm.click("Open the sample of Freeport Squad")
    gm.go("Fight")
    gm.press("Ctrl+Return")
    gm.press("Ctrl+Return")
    gm.click("Show players")
    take_the_tv(gm, "squad")


def miniatures(gm):
    gm.click("Open the sample of Miniatures")
    gm.go("Miniatures")
    gm.click("Show players")
    take_the_tv(gm, "board")


def main():
    qInstallMessageHandler(lambda _, __, text: "plugin does not" in text or print(text))
    application = offscreen_application()
    with tempfile.TemporaryDirectory() as data:
        gm = GM(Path(data))
        gm.window.set_look(theme="night")
        for game in (company, account, squad, miniatures):
            gm.window.show_welcome()
            gm.settle()
            game(gm)
        gm.leave()
    application.quit()


if __name__ == "__main__":
    main()
