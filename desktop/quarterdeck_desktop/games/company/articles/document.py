"""The articles as a document."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from quarterdeck_desktop.games.company.round_robin import RoundRobin, others_who_signed
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.layout import Repeater, boxed, column, padded, row, scrolled
from quarterdeck_desktop.widgets.text import CENTRE, Label
from quarterdeck_rules.company.view import ArticlesScene
from quarterdeck_rules.core.words import roman


class Document(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("part", "paper")
        self._title = Label("", "ink", serif(px(26), bold=True), wrap=True)
        self._agreed = Label("", "ink", serif(px(16), italic=True), wrap=True)
        self._others = Label("", "ink", serif(px(14), italic=True))
        self._clauses, self._ring = Repeater(_clause, gap=3), RoundRobin()
        for label in (self._title, self._agreed, self._others):
            label.setAlignment(CENTRE)
        page = column(
            *(self._title, self._agreed, padded(column(self._clauses), 0, 6)),
            *((self._ring, 100), self._others, (QWidget(), 1)),
            gap=0,
        )
        self.setLayout(column(scrolled(padded(page, 30, 12, 8))))

    def display(self, articles: ArticlesScene, standing: str = "") -> None:
        self._title.say(f"Articles of the {articles.ship}")
        self._agreed.say(standing or articles.agreed)
        self._clauses.sync(enumerate(articles.clauses, 1))
        self._ring.display(articles)
        self._others.say(others_who_signed(articles))


def _clause(numbered: tuple[int, str]) -> QWidget:
    number, text = numbered
    numeral = Label(f"{roman(number)}.", "wax", serif(px(16), bold=True))
    numeral.setAlignment(Qt.AlignmentFlag.AlignTop)
    numeral.setMinimumWidth(px(40))
    return boxed(row(numeral, (Label(text, "ink", serif(px(16)), wrap=True), 1), gap=4))
