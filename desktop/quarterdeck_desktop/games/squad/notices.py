"""Things that wait on the GM's word, each with its answers beside it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button, Handler
from quarterdeck_desktop.widgets.layout import Repeater, column, padded, panel, row
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.squad.characters import part_ways
from quarterdeck_rules.squad.fighters import update
from quarterdeck_rules.squad.harm import aid, perils
from quarterdeck_rules.squad.state import LOST_AT

Notice = tuple[str, Mapping[str, Handler]]
MOST_SHOWN = 2


class Notices(QWidget):
    """The first few. The rest come up as those are answered."""

    def __init__(self) -> None:
        super().__init__()
        self._answers: dict[str, Mapping[str, Handler]] = {}
        self._rows = Repeater(self._row, gap=6)
        self.setLayout(column(self._rows))

    def display(self, notices: Iterable[Notice]) -> None:
        self._answers = dict(notices)
        self.setVisible(bool(self._rows.sync(list(self._answers)[:MOST_SHOWN])))

    def _row(self, text: str) -> QWidget:
        buttons = [Button(verb, partial(self._answer, text, verb)) for verb in self._answers[text]]
        return panel("news", padded(row((Label(text, wrap=True), 1), *buttons), 12, 4))

    def _answer(self, text: str, verb: str) -> None:
        self._answers[text][verb]()


def peril_notices(desk: Desk) -> Iterator[Notice]:
    apply = desk.store.apply
    for peril in perils(desk.campaign):
        answers: dict[str, Handler]
        if peril.mortal:
            answers = {
                "Help comes": partial(apply, "Help the dying", aid, peril.key),
                "They die": partial(apply, "A death", part_ways, peril.key, Standing.DEAD),
            }
        else:
            lost = (peril.key, Standing.GONE, "is lost to madness")
            answers = {
                "They hold on": partial(apply, "Hold on", update, peril.key, insanity=LOST_AT - 1),
                "They are lost": partial(apply, "Lost to madness", part_ways, *lost),
            }
        yield peril.text, answers
