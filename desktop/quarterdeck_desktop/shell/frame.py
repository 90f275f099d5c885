"""An open campaign: its store, its autosave, and its screens."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QApplication, QScrollArea, QStackedWidget, QWidget

from quarterdeck_desktop.desk import Desk, ScreenId, Target
from quarterdeck_desktop.plugin import Command, Page
from quarterdeck_desktop.projector import Projector
from quarterdeck_desktop.registry import plugin_of
from quarterdeck_desktop.screen import Screen
from quarterdeck_desktop.shell.headline import Headline
from quarterdeck_desktop.shell.pages import pages_of
from quarterdeck_desktop.shell.sidebar import Sidebar
from quarterdeck_desktop.storage.autosave import Autosave
from quarterdeck_desktop.storage.pictures import missing_in_words, pictures_folder
from quarterdeck_desktop.widgets.buttons import Action, Button, Handler
from quarterdeck_desktop.widgets.layout import column, row, scrolled
from quarterdeck_desktop.widgets.look_up import topics_around
from quarterdeck_desktop.widgets.notice import Notice
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.ref import Ref


class Frame(QWidget):
    def __init__(
        self, parent: QWidget, autosave: Autosave, dice: Dice, projector: Projector, find: Handler
    ) -> None:
        super().__init__(parent)
        self.store, self.autosave = autosave.store, autosave
        self.store.setParent(self)
        self.desk = Desk(self.store, dice, projector, self.go, pictures_folder(autosave.path))
        self.headline = Headline(self.desk, self.autosave, self.undo, self.redo, find)
        self.place: str = ScreenId.TABLE
        self._sidebar, self._stack = Sidebar(self.desk, autosave.path), QStackedWidget()
        self._screens: dict[str, tuple[Screen, QScrollArea]] = {}
        self._banner = Notice(Button("Retry", self.save), Button("Save a copy", self.save_a_copy))
        self._news = Notice(Button("Understood", lambda: self._news.say("")))
        self._upgrade = Notice(Button("What has changed", self._tell_what_changed))
        self._upgrade.setProperty("part", "news")
        notices = (self._banner, self._news, self._upgrade)
        body = column(self.headline, *notices, (self._stack, 1), gap=0)
        self.setLayout(row(self._sidebar, (body, 1), gap=0))
        self.autosave.state_changed.connect(self._show_fault)
        self.autosave.news.connect(self._news.say)
        self.store.changed.connect(self._offer_places)
        self.store.changed.connect(self._show_upgrade)
        self._offer_places()
        self._show_upgrade()
        self._show_fault()
        self._tell_of_missing_pictures(f"Pictures belong in {pictures_folder(autosave.path)}.")

    @property
    def places(self) -> list[str]:
        return [page.name for page in pages_of(self.store.campaign)]

    @property
    def screen_shown(self) -> Screen:
        return self._screen(self.place)

    def go(self, target: Target) -> None:
        """Turns to a screen, or opens a thing on the screen that has such things."""
        self.flush()
        if isinstance(target, Ref):
            pages = pages_of(self.store.campaign)
            self.go(next(page.name for page in pages if target.kind in page.opens))
            self.screen_shown.open(target)
            return
        self.place, screen = target, self._screen(target)
        self._sidebar.mark(target)
        self._stack.setCurrentWidget(self._screens[target][1])
        screen.setFocus()

    def commands(self) -> Iterator[Action]:
        """The buttons at the head of this screen and of the Table, and the games' commands."""
        from quarterdeck_desktop.shell.commands import COMMANDS

        for place in dict.fromkeys((self.place, ScreenId.TABLE)):
            for button in self._screen(place).head_buttons:
                yield button.accessibleName(), partial(self._press, place, button)
        campaign = self.store.campaign
        of_games = (c for key in campaign.games_in_play for c in plugin_of(key).commands())
        for command in (*of_games, *COMMANDS):
            if command.is_offered(campaign):
                yield command.title, partial(self._run, command)

    def press_main(self) -> None:
        """Presses the screen's main button, or if that is waiting for dice, rolls them."""
        if self.flush():
            live = list(_live_buttons(self.screen_shown))
            mains = [each for each in live if each.property("kind") == "main"]
            for button in (mains or [each for each in live if each.rolls_dice])[:1]:
                button.click()

    def look_up(self, asker: QWidget, topic: str = "") -> None:
        """Opens that topic, or else the nearest that is declared around the asker."""
        from quarterdeck_desktop.screens.rules.reading import glance_at

        page = self._page(self.place)
        glance_at(asker, self.desk, [topic, *topics_around(asker), page.topic])

    def explain(self) -> None:
        """Opens the rule of whatever has the keyboard, in the dialog or screen that is in front."""
        front = QApplication.activeModalWidget() or self.screen_shown
        focus = front.focusWidget()
        self.look_up(focus if focus and focus.isVisible() else front)

    def flush(self) -> bool:
        """Commits what is half typed on this screen, and says whether all of it was accepted.

        The other screens were flushed as they were left.
        """
        if not (shown := self._stack.currentWidget()):
            return True
        from quarterdeck_desktop.widgets.fields import flush_fields

        return flush_fields(shown)

    def undo(self) -> None:
        self.flush()
        self.store.undo()

    def redo(self) -> None:
        self.flush()
        self.store.redo()

    def save(self) -> bool:
        self.flush()
        return self.autosave.save()

    def save_a_copy(self, then: Handler = lambda: None) -> None:
        from quarterdeck_desktop.shell.copies import save_a_copy

        self.flush()
        save_a_copy(self, self.autosave, then)

    def export(self) -> None:
        from quarterdeck_desktop.shell.copies import export

        self.flush()
        export(self, self.autosave, self._tell_of_missing_pictures)

    def show_folder(self) -> None:
        from quarterdeck_desktop.shell.copies import show_folder

        show_folder(self.autosave.path)

    def restore(self) -> None:
        from quarterdeck_desktop.shell.restore import Restore

        self.flush()
        Restore(self, self.store, self.autosave.backups)

    def open_settings(self) -> None:
        from quarterdeck_desktop.shell.settings import open_settings

        open_settings(self, self.store)

    def import_roster(self) -> None:
        from quarterdeck_desktop.shell.roster_import import RosterImport

        RosterImport(self, self.store)

    def open_handouts(self) -> None:
        from quarterdeck_desktop.shell.handouts import Handouts

        self.flush()
        Handouts(self, self.store.campaign, self.desk.pictures)

    def _press(self, place: str, button: Button) -> None:
        self.go(place)
        if button.isVisible():
            button.click()

    def _run(self, command: Command[Any]) -> None:
        self.go(command.page)
        command.run(self.screen_shown)

    def _page(self, place: str) -> Page:
        return pages_of(self.store.campaign)[self.places.index(place)]

    def _screen(self, place: str) -> Screen:
        if place not in self._screens:
            screen = self._page(place).screen(self.desk)
            # On a small display a screen scrolls, rather than push the window off the edge.
            self._screens[place] = screen, scrolled(screen, self._stack)
            self._stack.addWidget(self._screens[place][1])
        return self._screens[place][0]

    def _offer_places(self) -> None:
        self._sidebar.offer(pages_of(self.store.campaign))
        if self.place not in self.places:
            self.go(ScreenId.TABLE)

    def _tell_of_missing_pictures(self, then: str) -> None:
        if missing := missing_in_words(self.store.campaign, pictures_folder(self.autosave.path)):
            self._news.say(f"{missing} {then}")

    def _show_upgrade(self) -> None:
        text = "This campaign was made in Quarterdeck 0.1. All of it is here, but some has moved."
        self._upgrade.say(text if self.store.campaign.upgraded else "")

    def _tell_what_changed(self) -> None:
        from quarterdeck_desktop.shell.what_changed import tell_what_changed

        tell_what_changed(self, self.store)

    def _show_fault(self) -> None:
        fault = self.autosave.fault
        self._banner.say(fault and f"{fault} Play on: nothing is lost while this window is open.")


def _live_buttons(screen: Screen) -> Iterator[Button]:
    return (each for each in screen.findChildren(Button) if each.isVisible() and each.isEnabled())
