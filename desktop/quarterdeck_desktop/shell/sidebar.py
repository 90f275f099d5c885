"""The screens down the left, and under them what the players see."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.players.stage import Stage
from quarterdeck_desktop.plugin import Page
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import (
    Action,
    Button,
    IconButton,
    aside,
    with_menu,
)
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Repeater,
    boxed,
    column,
    filling,
    padded,
    row,
)
from quarterdeck_desktop.widgets.text import Label, as_tip, small


class Sidebar(QFrame):
    def __init__(self, desk: Desk, campaign_path: Path) -> None:
        super().__init__()
        self.setProperty("part", "sidebar")
        self.setFixedWidth(px(188))
        self._projector = projector = desk.projector
        self._go, self._buttons = desk.go, Repeater(self._button, gap=1)
        self._thumbnail = Stage("What the players see")
        self._thumbnail.setFixedHeight(px(95))
        self._page = small()
        self._paging = boxed(
            row(
                IconButton(
                    "Previous page", partial(projector.turn_page, -1), "chevron-left", "small"
                ),
                self._page,
                IconButton("Next page", partial(projector.turn_page, 1), "chevron-right", "small"),
                gap=4,
            )
        )
        self._next_line = Button("Next line", projector.reveal_next, kind="link")
        self._next_line.setToolTip(as_tip("F8"))
        show = with_menu(
            Button("Show", None),
            partial(
                _scene_menu,
                self,
                desk,
                campaign_path,
            ),
        )
        self._curtain = Button("Curtain", projector.toggle_curtain)
        self._curtain.setCheckable(True)
        self._follow = Button("Follow", projector.toggle_follow)
        self._follow.setCheckable(True)
        self._follow.setToolTip(as_tip("Their screen goes with the play by itself. F7"))
        for button in (show, self._follow, self._curtain):
            aside(button).setProperty("kind", "narrow")
        self._curtain.setToolTip(as_tip("F9, from either window"))
        name = Label("Quarterdeck", "brass", serif(px(25), bold=True))
        layout = column(
            padded(row(name), 8, 0, 8),
            (filling(column(self._buttons, STRETCH)), 1),
            column(
                row(small("Players see"), STRETCH, self._paging, self._next_line),
                self._thumbnail,
                row(show, self._follow, self._curtain, gap=3),
                gap=6,
            ),
            gap=1,
        )
        self.setLayout(padded(layout, 10, 10))
        projector.changed.connect(self._show_players)
        self._show_players()

    def offer(self, pages: list[Page]) -> None:
        self._buttons.sync(pages)

    def mark(self, place: str) -> None:
        for page, button in self._buttons.widgets.items():
            button.setChecked(page.name == place)

    def _button(self, page: Page) -> Button:
        button = Button(page.name, partial(self._go, page.name), page.icon, "place")
        button.setCheckable(True)
        # A click hands the focus to the screen, so only the keyboard leaves it here.
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button

    def _show_players(self) -> None:
        projector = self._projector
        if projector.state != self._thumbnail.state:
            self._thumbnail.display(projector.state, projector.words)
        self._next_line.setVisible(projector.holding_back)
        self._paging.setVisible(projector.pages > 1 and not projector.holding_back)
        self._page.say(f"{min(projector.state.page + 1, projector.pages)}/{projector.pages}")
        self._curtain.setChecked(projector.curtain)
        self._follow.setChecked(projector.following)


def _scene_menu(parent: QWidget, desk: Desk, path: Path) -> Iterator[Action]:
    from quarterdeck_desktop.shell.scene_menu import scene_menu

    return scene_menu(parent, desk, path)
