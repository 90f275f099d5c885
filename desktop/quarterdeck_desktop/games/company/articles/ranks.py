"""Giving ranks to the whole crew on one form."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, row, scrolled
from quarterdeck_desktop.widgets.text import RIGHT, Clipped, Label, note
from quarterdeck_rules.company.articles import SAILOR, Terms
from quarterdeck_rules.company.ranks import Posting, give_ranks, rank_held, ranks_to_give
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import counted

ROWS_IN_VIEW = 10


class _Row(QWidget):
    def __init__(self, person: Person, ranks: list[str], terms: Terms) -> None:
        super().__init__()
        self._person, self._terms = person, terms
        self.tick = Tick("")
        self.tick.setAccessibleName(f"Choose {person.title}")
        self.rank = OpenChoice(f"Rank of {person.title}", ranks).display(rank_held(person))
        self.rank.setFixedWidth(px(220))
        self._heads = number_field(f"How many of {person.title}", 1, person.count)
        self._heads.display(person.count)
        self._shares = Label(tone="quiet")
        self._shares.setFixedWidth(px(84))
        self._shares.setAlignment(RIGHT)
        some = [self._heads, Label("of")] if person.is_group else []
        self.setLayout(row(self.tick, *some, (Clipped(person.title), 1), self.rank, self._shares))
        self.rank.currentTextChanged.connect(self._show_shares)
        self._show_shares(rank_held(person))

    def posting(self) -> Posting:
        return Posting(self._person.id, self.rank.value(), self._heads.value())

    def _show_shares(self, rank: str) -> None:
        own = self._person.shares
        self._shares.say(counted(self._terms.shares_for(rank) if own is None else own, "share"))


def rank_the_crew(parent: QWidget, desk: Desk) -> None:
    campaign = desk.campaign
    ranks, terms = ranks_to_give(campaign), campaign.company.articles.draft
    rows = [_Row(person, ranks, terms) for person in campaign.crew]
    for_all = OpenChoice("Rank for those ticked", ranks).display(SAILOR)

    def give_to_the_ticked() -> None:
        if not (ticked := [each for each in rows if each.tick.isChecked()]):
            raise RuleError("Tick some of the crew first.")
        for each in ticked:
            each.rank.display(for_all.value())
            each.tick.setChecked(False)

    def keep() -> None:
        if any(each.tick.isChecked() for each in rows):
            give_to_the_ticked()
        desk.store.apply("Give ranks", give_ranks, [each.posting() for each in rows])

    crew = scrolled(column(*rows, STRETCH, gap=4))
    crew.setFixedHeight(px(36) * ROWS_IN_VIEW)
    Dialog(parent, "Give ranks", "Give these ranks", keep, 680, topic=Topic.SHARES).present(
        row("Those ticked become", (for_all, 1), Button("Fill it in", give_to_the_ticked)),
        Card("", crew),
        note("To rank only some of a group, type how many. They take their part of its purse."),
    )
