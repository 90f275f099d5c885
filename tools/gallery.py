"""`python3 run.py gallery`: every screen, and every dialog that a button or a menu leads to."""

import argparse
import re
import shutil
import tempfile
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QFileDialog, QScrollArea

from quarterdeck_desktop.registry import MAIN_GAMES, plugin_of
from quarterdeck_desktop.screens.wizard.step_bar import StepBar
from quarterdeck_rules.campaign import Campaign, Extras
from tests.support.charting import wait_for_any_chart
from tests.support.gm import GM, LAPTOP
from tests.support.monitors import offscreen_application
from tests.support.monkey import buttons, choices

FOLDER = Path(__file__).parents[1] / "build" / "gallery"
LONG_NAMES = (
    "Maria Conceição de Albuquerque e Vasconcelos-Featherstonehaugh",
    "Александра Владимировна Преображенская-Долгорукая",
    "Ἀναξίμανδρος Παπαδημητρακόπουλος ὁ Μιλήσιος",
    "鄭一嫂 石陽 عبد الرحمن بن عبد الله الحسني",
)


def with_long_names(campaign):
    people = [
        person.changed(name=f"{LONG_NAMES[n % 4]} {n}") if person.name else person
        for n, person in enumerate(campaign.people)
    ]
    ships = [ship.changed(name=LONG_NAMES[0]) for ship in campaign.ships]
    return campaign.changed(name=LONG_NAMES[1], place=LONG_NAMES[2], people=people, ships=ships)


class Tour:
    def __init__(self, gm, folder):
        self.gm, self.folder, self.seen = gm, folder, set()

    def draw(self, name, widget=None):
        self.gm.settle()
        wait_for_any_chart(self.gm)
        widget = widget or self.gm.front
        name = re.sub(r"\W+", "-", name.lower()).strip("-")[:60]
        widget.grab().save(str(self.folder / f"{len(list(self.folder.iterdir())):03}-{name}.png"))
        if widget.isAncestorOf(self.gm.front) or widget is self.gm.front:
            areas = self.gm.visible(QScrollArea)
            wide = any(area.horizontalScrollBar().maximum() for area in areas)
            if wide or widget.width() > LAPTOP[0] or widget.height() > LAPTOP[1] + 36:
                print(f"Too big for a laptop: {self.folder.name}/{name}")

    def dialog(self, name):
        """Draws and closes whatever is open, unless one just like it has been drawn."""
        self.gm.settle()
        while (front := self.gm.front) is not self.gm.window:
            likeness = (
                front.windowTitle(),
                *(each.accessibleName() for each in buttons(front)[-2:]),
            )
            if likeness not in self.seen and not isinstance(front, QFileDialog):
                self.seen.add(likeness)
                self.draw(f"{name} {front.windowTitle()}")
            front.reject()
            self.gm.settle()

    def screen(self, name):
        """Then presses each of its buttons, and takes back whatever that did."""
        frame = self.gm.window.frame
        place, before = frame.place, self.gm.campaign
        self.draw(name)
        # Not those that only lead to another step or another prize.
        staying = (b for b in buttons(frame.screen_shown) if not isinstance(b.parent(), StepBar))
        for button in dict.fromkeys(b.accessibleName() for b in staying):
            entry = 0
            while entry is not None and not button.startswith(
                ("Raise", "Lower", "Show", "Prizes", "All")
            ):
                entry = self._press(button, entry)
                self.dialog(name)
                while self.gm.campaign is not before:
                    frame.undo()
                frame.go(place)
                self.gm.settle()

    def _press(self, name, entry):
        """Returns the next entry of its menu, if it has one."""
        found = [
            b for b in buttons(self.gm.window.frame.screen_shown) if b.accessibleName() == name
        ]
        for button in found[:1]:
            button.click()
        if not (menu := QApplication.activePopupWidget()):
            return None
        entries = choices(menu)
        menu.close()
        for action in entries[entry : entry + 1]:
            action.trigger()
        return entry + 1 if entry + 1 < len(entries) else None

    def game(self, game, cast):
        gm = self.gm
        gm.window.show_welcome()
        if cast == "empty":
            gm.click(game.beginning)
            self.draw(f"{game.key} founding")
            gm.front.main.click()
        else:
            gm.window.welcome.open_sample(game)
        frame, first = gm.window.frame, game is MAIN_GAMES[0]
        frame.store.apply("Extras", Campaign.changed, extras=Extras(duels=first, miniatures=first))
        if cast == "long":
            frame.store.apply("Long names", with_long_names)
        for place in frame.places:
            frame.go(place)
            self.screen(f"{game.key} {place}")
        for menu in gm.window.menuBar().actions():
            for action in choices(menu.menu()) if menu.text() not in ("&Edit", "&View") else ():
                if not action.isCheckable() and "main button" not in action.text():
                    action.trigger()
                    self.dialog(game.key)
        if cast != "empty":
            self._prizes(game)
            for rules in gm.campaign.rules_in_play:
                for build in plugin_of(rules.GAME).self_test(frame.desk):
                    gm.window.projector.show(build)
                    self.draw(f"{game.key} players", gm.window.projector.window)
                self.screen(f"{game.key} {frame.place} in play")

    def _prizes(self, game):
        """A new one, with a stop at each step."""
        gm, frame = self.gm, self.gm.window.frame
        before = gm.campaign
        frame.go("Table")
        frame.press_main()
        gm.settle()
        drawn = set()
        for _ in range(40):
            if gm.front is not gm.window or not (step := getattr(frame.screen_shown, "topic", "")):
                break
            if step not in drawn:
                self.screen(f"{game.key} prize {step}")
            drawn.add(step)
            was = gm.campaign
            for _ in range(2):
                frame.press_main()
                gm.settle()
                if gm.campaign is not was:
                    break
            else:
                if gm.can_click("Skip this step"):
                    gm.click("Skip this step")
        self.dialog(game.key)
        while gm.campaign is not before:
            frame.undo()


def main():
    parser = argparse.ArgumentParser(prog="run.py gallery", description=__doc__)
    parser.add_argument("--theme", nargs="+", choices=("night", "day"), default=["night", "day"])
    parser.add_argument("--cast", nargs="+", choices=("usual", "empty", "long"), default=["usual"])
    parser.add_argument("--scale", type=int, choices=(1, 2), default=1, help="2 is 200 percent")
    parser.add_argument("--text-size", type=int, default=100, help="in the hundred")
    options = parser.parse_args()
    qInstallMessageHandler(lambda _, __, text: "plugin does not" in text or print(text))
    application = offscreen_application(options.scale)
    for theme in options.theme:
        for cast in options.cast:
            shutil.rmtree(folder := FOLDER / f"{theme}-{cast}", ignore_errors=True)
            folder.mkdir(parents=True)
            with tempfile.TemporaryDirectory() as data:
                tour = Tour(gm := GM(Path(data)), folder)
                gm.window.set_look(theme=theme, text_size=options.text_size)
                tour.draw("welcome")
                for game in MAIN_GAMES:
                    tour.game(game, cast)
                gm.window.show_welcome()
                tour.draw("welcome")
                gm.leave()
            print(f"{len(list(folder.iterdir()))} pictures in {folder}")
    application.quit()


if __name__ == "__main__":
    main()
