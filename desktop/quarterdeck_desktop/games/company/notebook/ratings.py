"""A person's characteristics and skills, each of which rolls at a click."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.notebook.dice import SmallPool, roll_for_a_page
from quarterdeck_desktop.screens.notebook.people import RatingsDialog
from quarterdeck_desktop.theme import px, sans, serif
from quarterdeck_desktop.widgets.buttons import Button, Handler
from quarterdeck_desktop.widgets.layout import Repeater, column, fill, row
from quarterdeck_desktop.widgets.page_cards import PageCard
from quarterdeck_desktop.widgets.text import CENTRE, Label, as_tip
from quarterdeck_rules.company.checks import ability, characteristic, usual_skills
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.notebook import Page, PageKind


class _Skill(QWidget):
    def __init__(self, name: str, roll: Handler) -> None:
        super().__init__()
        button = Button("", roll, kind="link")
        button.say(name, widest=112)
        self.rank, self.pool = Label(tone="quiet"), SmallPool(room_for=4)
        self.setLayout(row((button, 1), self.rank, self.pool))


class RatingsCard(PageCard):
    kinds, topic = (PageKind.PERSON,), Topic.RATINGS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Ratings")
        self._figures = {name: self._figure(name) for name in desk.campaign.rules.company.skills}
        self._skills = Repeater[str, _Skill](lambda n: _Skill(n, partial(self._roll, n)), gap=0)
        self.offer_to_change("Change the ratings", self._change)
        columns = (column(figure, _under(name), gap=0) for name, figure in self._figures.items())
        fill(self.body, row(*columns, gap=2), self._skills)

    def display(self, page: Page) -> None:
        campaign, person = self.desk.campaign, page.as_person()
        for name, figure in self._figures.items():
            figure.setText(str(characteristic(campaign, person, name)))
        rows = self._skills.sync(skill.name for skill in page.skills)
        self._skills.setVisible(bool(rows))
        for skill in page.skills:
            rows[skill.name].rank.say(str(skill.rank))
            rows[skill.name].pool.display(ability(campaign, person, skill.name).dice)

    def _figure(self, name: str) -> Button:
        figure = Button(f"Roll {name}", partial(self._roll, name), kind="figure")
        figure.setFont(serif(px(26), bold=True))
        figure.setToolTip(as_tip(f"Roll {name}"))
        return figure

    def _roll(self, skill: str) -> None:
        roll_for_a_page(self, self.desk, self.page, skill)

    def _change(self) -> None:
        campaign, person = self.desk.campaign, self.page.as_person()
        ranks = {name: characteristic(campaign, person, name) for name in self._figures}
        RatingsDialog(self, ranks, usual_skills(campaign))


def _under(name: str) -> Label:
    label = Label(name, "quiet", font=sans(px(12)))
    label.setAlignment(CENTRE)
    return label
