"""What all screens have in common."""

import sys
from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button, aside
from quarterdeck_desktop.widgets.layout import Item, column, padded, row
from quarterdeck_desktop.widgets.text import Title
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.shared.scene_builder import SceneBuilder

GAP = 12


class Screen(QWidget):
    """A page's widget. It is built when first shown, and kept up to date while it is visible."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.store = desk, desk.store
        self.title = Title()
        self._drawn: Campaign | None = None
        self._actions: list[QWidget] = []
        desk.store.changed.connect(self._catch_up)

    @property
    def head_buttons(self) -> list[Button]:
        buttons = (each for each in self._actions if isinstance(each, Button))
        return [button for button in buttons if button.isEnabled() and not button.isHidden()]

    def arrange(self, actions: list[QWidget], *body: Item) -> None:
        self._actions = actions
        self.setLayout(padded(column(row(self.title, *actions), *body, gap=GAP), 20, GAP))

    def refresh(self, campaign: Campaign) -> None:
        raise NotImplementedError

    def open(self, ref: Ref) -> None:
        """Turns to that thing. It is of a kind that the screen's `Page` says it opens."""

    def redraw(self) -> None:
        self._drawn = self.desk.campaign
        self.refresh(self._drawn)

    def show_players_button(self, build: Callable[[], SceneBuilder]) -> Button:
        return aside(Button("Show players", lambda: self.desk.projector.show(build()), "tv"))

    def showEvent(self, event: QShowEvent) -> None:
        try:
            self._catch_up()
        except Exception as error:
            # Some errors crash PySide outright if they leave one of Qt's own methods.
            sys.excepthook(type(error), error, error.__traceback__)

    def _catch_up(self) -> None:
        if self.isVisible() and self._drawn is not self.desk.campaign:
            self.redraw()
