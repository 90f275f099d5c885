"""The board with its tools, for a game to put on its screen."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QPoint
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.board.dialogs import add_tokens, choose_ground, show_keys
from quarterdeck_desktop.screens.board.view import BoardView, Tool
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import (
    Action,
    Button,
    aside,
    menu_button,
    pop_up,
)
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, column, row
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import Clipped, small
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.board import Board, Terrain
from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.core.pieces import Ground
from quarterdeck_rules.shared.board_host import BoardHost
from quarterdeck_rules.shared.scene_builder import SceneBuilder

P = ParamSpec("P")

_HINTS: dict[Tool | Terrain, str] = {
    Tool.MOVE: "Drag a token to move it. N chooses the next one, and the wheel zooms.",
    Tool.RULER: "Drag from one hex to another. The players see the ruler too.",
    Tool.POINTER: "Click a hex to point it out to the players.",
    **{kind: f"Drag over hexes to make them {kind.lower()}. Esc stops." for kind in Terrain},
}
_CHOSEN = "{}: Q, E or the knob turns it, W goes ahead, H {} it."


class BoardPanel(QWidget):
    """Call `display` whenever the campaign changes. With no board laid out, it hides itself."""

    def __init__(self, desk: Desk, host: BoardHost) -> None:
        super().__init__()
        self._desk, self._host = desk, host
        self.view = view = BoardView(desk.projector.pictures)
        self.chosen, self.choose = view.chosen, view.choose
        tools: tuple[Tool | Terrain, ...] = (*Tool, *Terrain)
        self._tools = {tool: self._tool_button(tool) for tool in tools}
        self._hint = Clipped(tone="quiet", font=small().font())
        bar = row(*self._tools.values(), STRETCH, menu_button("Arrange", self._entries), gap=4)
        self.setLayout(column(bar, (view, 1), self._hint, gap=6))
        view.moved.connect(self._move)
        view.turned.connect(self._turn)
        view.hiding_toggled.connect(self._toggle_hiding)
        view.removal_asked.connect(self._remove)
        view.painted.connect(self._paint)
        view.menu_asked.connect(self._pop_up)
        view.pointed.connect(desk.projector.point)
        view.chosen.connect(self._show_tool)
        view.tool_changed.connect(self._show_tool)

    def display(self, campaign: Campaign) -> None:
        figure = self._host.figure(campaign, for_the_gm=True)
        self.setHidden(not figure)
        if figure:
            self.view.display(figure)
            paintable = figure.ground.kind is Ground.HEXES
            for kind in Terrain:
                self._tools[kind].setHidden(not paintable)
            if isinstance(self.view.tool, Terrain) and not paintable:
                self.view.take_up(Tool.MOVE)
            self._show_tool()

    def hideEvent(self, event: QHideEvent) -> None:
        self.view.take_up(Tool.MOVE)

    def _tool_button(self, tool: Tool | Terrain) -> Button:
        def take_up() -> None:
            self.view.take_up(tool)
            self.view.setFocus()

        button = Button(tool, take_up, kind="bare")
        button.setCheckable(True)
        button.setToolTip(_HINTS[tool])
        return button

    def _show_tool(self) -> None:
        for tool, button in self._tools.items():
            button.setChecked(tool is self.view.tool)
        if self.view.tool is Tool.MOVE and (token := self.view.chosen_token):
            self._hint.say(_CHOSEN.format(token.piece.name, "shows" if token.hidden else "hides"))
        else:
            self._hint.say(_HINTS[self.view.tool])

    def _apply(
        self,
        label: str,
        rule: Callable[Concatenate[Board, P], Board],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        def change(campaign: Campaign) -> Campaign:
            return self._host.change(campaign, rule, *args, **kwargs)

        attempt(self, lambda: self._desk.store.apply(label, change))

    def _name(self, key: str) -> str:
        return self.view.tokens[key].token.piece.name

    def _move(self, key: str, to: Hex) -> None:
        self._apply(f"Move {self._name(key)}", Board.moving, key, to)

    def _paint(self, places: set[Hex], terrain: Terrain) -> None:
        self._apply("Paint the board", Board.painting, places, terrain)

    def _turn(self, key: str, facing: Heading) -> None:
        self._apply(f"Turn {self._name(key)}", Board.changing, key, facing=facing)

    def _toggle_hiding(self, key: str) -> None:
        hidden = self.view.tokens[key].token.hidden
        label = f"{'Reveal' if hidden else 'Hide'} {self._name(key)}"
        self._apply(label, Board.changing, key, hidden=not hidden)

    def _is_own(self, key: str) -> bool:
        board = self._host.board(self._desk.campaign)
        return bool(board and board.token(key).label)

    def _remove(self, key: str) -> None:
        if self._is_own(key):
            self._apply(f"Remove {self._name(key)}", Board.removing, key)

    def _pop_up(self, key: str, spot: QPoint) -> None:
        pop_up(self, self._token_entries(key), spot)

    def _token_entries(self, key: str) -> Iterator[Action]:
        token, name = self.view.tokens[key].token, self._name(key)
        hiding = f"Show {name} to the players" if token.hidden else f"Hide {name} from the players"
        yield hiding, partial(self._toggle_hiding, key)
        yield "Turn to the left", partial(self._turn, key, token.facing.turned(-1))
        yield "Turn to the right", partial(self._turn, key, token.facing.turned(1))
        if self._is_own(key):
            yield f"Remove {name}", partial(self._remove, key)

    def _entries(self) -> Iterator[Action]:
        desk, host = self._desk, self._host
        if token := self.view.chosen_token:
            yield from self._token_entries(token.piece.id)
        yield "Add tokens of your own", partial(add_tokens, self, desk, host)
        yield "Ground and size", partial(choose_ground, self, desk, host)
        yield "Keys", partial(show_keys, self)
        yield "Put the board away", partial(desk.store.apply, "Put the board away", host.put_away)


def lay_out(desk: Desk, host: BoardHost) -> None:
    """Lays the board out, unless it already is."""
    if not host.saved(desk.campaign):
        desk.store.apply("Lay out the board", host.lay_out)


class BoardDialog(Dialog):
    """The board in front of a screen that has no room for it. It is laid out if need be."""

    def __init__(self, parent: QWidget, desk: Desk, host: BoardHost, scene: SceneBuilder) -> None:
        lay_out(desk, host)
        super().__init__(parent, "The board", width=860)
        self._desk, self._host, self._panel = desk, host, BoardPanel(desk, host)
        self._panel.view.setFixedHeight(px(470))
        self.footer.insertWidget(
            0, aside(Button("Show players", partial(desk.projector.show, scene), "tv"))
        )
        # A dialog silences the window's own keys for these.
        QShortcut(QKeySequence.StandardKey.Undo, self, desk.store.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, desk.store.redo)
        self.present(self._panel, focus=self._panel.view)
        desk.store.changed.connect(self._catch_up)
        self._catch_up()

    def _catch_up(self) -> None:
        if self._host.saved(self._desk.campaign):
            self._panel.display(self._desk.campaign)
        else:
            self.reject()
