"""A switch or a table of the campaign's, as it stands under its topic."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.plugin import Editor
from quarterdeck_desktop.registry import plugin_of
from quarterdeck_desktop.screens.rules.editor import edit_table
from quarterdeck_desktop.widgets.buttons import Button, Handler, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Chip, Explanation
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, Item, column, row
from quarterdeck_desktop.widgets.text import strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.game_rules import GameRules
from quarterdeck_rules.core.rule_table import RuleTable, title_of


class HousePart(QWidget):
    def __init__(self, desk: Desk, game: str, field: str) -> None:
        super().__init__()
        self.desk, self._game, self.field = desk, game, field
        self.title = title_of(self.rules, field)
        self._reset = self._button("Reset", self._put_back)

    @property
    def rules(self) -> GameRules:
        return self.desk.campaign.rules.of(self._game)

    def keep(self, rules: GameRules, verb: str = "Change") -> None:
        self.desk.store.apply(f"{verb} a house rule", Campaign.with_rules, rules)

    def refresh(self) -> None:
        self._reset.setVisible(self.rules.is_own(self.field))

    def _put_back(self) -> None:
        # Before the button goes, or Qt would pass the keyboard on to the sidebar.
        self.desk.go(ScreenId.RULES)
        self.keep(self.rules.reset(self.field), "Reset")

    def _button(self, verb: str, on_click: Handler) -> Button:
        button = Button(verb, on_click, "pencil" if verb == "Edit" else "undo-2")
        button.setAccessibleName(f"{verb}: {self.title}")
        return button


class _Labelled(HousePart):
    """A part with one source for the whole of it, where a table has one to each row."""

    def __init__(self, desk: Desk, game: str, field: str) -> None:
        super().__init__(desk, game, field)
        self._chip = Chip(self.rules.source(field), leads=False)

    def refresh(self) -> None:
        super().refresh()
        self._chip.display(self.rules.source(self.field))


class _Switch(_Labelled):
    """One value, changed where it stands."""

    def __init__(self, desk: Desk, game: str, field: str) -> None:
        super().__init__(desk, game, field)
        self._display: Callable[..., object]
        value, items = getattr(self.rules, field), list[Item]()
        if isinstance(value, bool):
            tick = Tick(self.title, self._set)
            items, self._display = [tick], tick.setChecked
        elif isinstance(value, Enum):
            choice = Choice(self.title, type(value), self._set)
            items, self._display = [self.title, choice], choice.display
        else:
            number = number_field(self.title, *self.rules.limits(field), self._set)
            items, self._display = [self.title, number], number.display
        self.setLayout(row(*items, self._chip, STRETCH, self._reset))

    def refresh(self) -> None:
        super().refresh()
        self._display(getattr(self.rules, self.field))

    def _set(self, value: object) -> None:
        self.keep(self.rules.changed(**{self.field: value}))


class _Table(HousePart):
    def __init__(self, desk: Desk, game: str, field: str) -> None:
        super().__init__(desk, game, field)
        self._lines = Explanation(leads=False)
        edit = self._button(
            "Edit", lambda: edit_table(self, RuleTable(self.rules, field), self.keep)
        )
        head = row(strong(self.title), STRETCH, self._reset, edit)
        self.setLayout(column(head, self._lines, gap=2))

    def refresh(self) -> None:
        super().refresh()
        self._lines.display(RuleTable(self.rules, self.field).lines())


class _Elsewhere(_Labelled):
    """A table with an editor or a screen of its own."""

    def __init__(self, desk: Desk, game: str, field: str, editor: Editor) -> None:
        super().__init__(desk, game, field)
        edit = self._button("Edit", partial(editor, self, desk))
        self.setLayout(row(strong(self.title), self._chip, STRETCH, self._reset, edit))


def house_part(desk: Desk, game: str, field: str) -> HousePart:
    if editor := plugin_of(game).editors.get(field):
        return _Elsewhere(desk, game, field, editor)
    is_one_value = isinstance(getattr(desk.campaign.rules.of(game), field), int | Enum)
    return (_Switch if is_one_value else _Table)(desk, game, field)
