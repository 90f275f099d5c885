"""A choice laid out in full, for when all that is on offer should be read first."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from quarterdeck_desktop.widgets.buttons import Handler
from quarterdeck_desktop.widgets.layout import column
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import as_caption

T = TypeVar("T", bound=str)


class Options(QWidget, Generic[T]):
    """None is chosen at first. The buttons stand in a column, unless they are put elsewhere."""

    def __init__(self, options: Iterable[T], on_pick: Handler) -> None:
        super().__init__()
        self.buttons = {option: QRadioButton(as_caption(option)) for option in options}
        group = QButtonGroup(self)
        for option, button in self.buttons.items():
            button.setAccessibleName(option)
            group.addButton(button)
        group.buttonClicked.connect(lambda button: attempt(button, on_pick))
        self._column = column(*self.buttons.values(), gap=6)
        self.setLayout(self._column)

    def put_under(self, option: T, detail: QWidget) -> None:
        """Something that belongs to one option only."""
        self._column.insertWidget(self._column.indexOf(self.buttons[option]) + 1, detail)

    @property
    def value(self) -> T | None:
        return next((option for option, each in self.buttons.items() if each.isChecked()), None)

    def display(self, option: T) -> None:
        self.buttons[option].setChecked(True)
