"""An open campaign: its store, its autosave, and its screens."""

from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QScrollArea, QStackedWidget, QWidget

from quarterdeck_desktop.desk import Desk, Place
from quarterdeck_desktop.frame.headline import Headline
from quarterdeck_desktop.frame.notice import Notice
from quarterdeck_desktop.frame.restore import Restore
from quarterdeck_desktop.frame.roster_import import RosterImport
from quarterdeck_desktop.frame.sidebar import Sidebar
from quarterdeck_desktop.games.catalogue import pages_of
from quarterdeck_desktop.projector import Projector
from quarterdeck_desktop.screens.rules.reading import glance_at
from quarterdeck_desktop.screens.screen import Screen
from quarterdeck_desktop.storage.archives import export_campaign
from quarterdeck_desktop.storage.autosave import Autosave
from quarterdeck_desktop.storage.backups import Backups
from quarterdeck_desktop.storage.files import save_campaign
from quarterdeck_desktop.storage.keeping import HeldFile
from quarterdeck_desktop.storage.pictures import pictures_folder
from quarterdeck_desktop.store import Store
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_desktop.widgets.file_dialogs import ask_to_save
from quarterdeck_desktop.widgets.layout import column, row, scrolled
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.rulebook import topic_about


class Frame(QWidget):
    def __init__(self, file: HeldFile, backups: Backups, dice: Dice, projector: Projector) -> None:
        super().__init__()
        self.store = Store(file.loaded, self)
        self.autosave = Autosave(self.store, file, backups)
        self.desk = Desk(self.store, dice, projector, self.go)
        self.headline = Headline(self.desk, self.autosave, self.undo, self.redo)
        self.place: str = Place.TABLE
        self._sidebar, self._stack = Sidebar(self.desk, file.path), QStackedWidget()
        self._screens: dict[str, tuple[Screen, QScrollArea]] = {}
        self._banner = Notice(Button("Retry", self.save), Button("Save a copy", self.save_a_copy))
        self._news = Notice(Button("Understood", lambda: self._news.say("")))
        body = column(self.headline, self._banner, self._news, (self._stack, 1), gap=0)
        self.setLayout(row(self._sidebar, (body, 1), gap=0))
        self.autosave.state_changed.connect(self._show_fault)
        self.autosave.news.connect(self._news.say)
        self.store.changed.connect(self._offer_places)
        self._offer_places()
        self.go(Place.TABLE, "")

    @property
    def places(self) -> list[str]:
        return [page.name for page in pages_of(self.store.campaign)]

    def go(self, place: str, key: str = "") -> None:
        flush_fields(self)
        if place not in self._screens:
            screen = pages_of(self.store.campaign)[self.places.index(place)].screen(self.desk)
            # On a small display a screen scrolls, rather than push the window off the edge.
            self._screens[place] = screen, scrolled(screen)
            self._stack.addWidget(self._screens[place][1])
        self.place, (screen, area) = place, self._screens[place]
        self._sidebar.mark(place)
        self._stack.setCurrentWidget(area)
        screen.setFocus()
        if key:
            screen.open(key)

    def look_up(self, asker: QWidget, *words: str) -> None:
        screen = self._screens[self.place][0]
        topic = topic_about(self.store.campaign, *words, screen.subject, self.place)
        glance_at(asker, self.desk, topic)

    def undo(self) -> None:
        flush_fields(self)
        self.store.undo()

    def redo(self) -> None:
        flush_fields(self)
        self.store.redo()

    def save(self) -> bool:
        flush_fields(self)
        return self.autosave.save()

    def save_a_copy(self) -> None:
        flush_fields(self)
        name = self.store.campaign.name
        ask_to_save(self, name, "json", lambda path: save_campaign(self.store.campaign, path))

    def export(self) -> None:
        flush_fields(self)
        pack = partial(export_campaign, self.store.campaign, pictures_folder(self.autosave.path))
        ask_to_save(self, self.store.campaign.name, "zip", pack)

    def show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self.autosave.path.parent))

    def restore(self) -> None:
        flush_fields(self)
        Restore(self, self.store, self.autosave.backups)

    def import_roster(self) -> None:
        RosterImport(self, self.store)

    def open_handouts(self) -> None:
        # Only now, since Qt's printing takes a while to load and most evenings print nothing.
        from quarterdeck_desktop.frame.handouts import Handouts

        flush_fields(self)
        Handouts(self, self.store.campaign)

    def _offer_places(self) -> None:
        self._sidebar.offer(pages_of(self.store.campaign))
        if self.place not in self.places:
            self.go(Place.TABLE)

    def _show_fault(self) -> None:
        fault = self.autosave.fault
        self._banner.say(fault and f"{fault} Play on: nothing is lost while this window is open.")
