"""The list of our hurt and dead, which the GM edits before any of it is true."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.money_field import money_field
from quarterdeck_desktop.widgets.buttons import IconButton, menu_button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, column, row
from quarterdeck_desktop.widgets.text import as_tip, caption, note
from quarterdeck_rules.company.casualties import casualty_of, fates, named_if_need_be
from quarterdeck_rules.company.prize import HEALS, Casualty
from quarterdeck_rules.core.people import Person


class _Row(QWidget):
    def __init__(self, number: int, edit: Callable[..., None], remove: Callable[[], None]) -> None:
        super().__init__()
        self.name = text_field(f"Casualty {number}", lambda name: edit(name=name))
        self.name.setPlaceholderText("A hand")
        self.fate = Choice[str](
            f"Fate of casualty {number}", (), lambda f: edit(fate=f), letters=11
        )
        self.pay = money_field(f"Injury pay for casualty {number}", lambda pay: edit(pay=pay))
        self.pay.setToolTip(as_tip("Injury pay, in pieces."))
        spare = IconButton(f"Take casualty {number} off the list", remove, "x")
        self.setLayout(row((self.name, 1), (self.fate, 1), self.pay, spare, gap=6))


class CasualtyList(QWidget):
    def __init__(self, desk: Desk, on_change: Callable[[Sequence[Casualty]], None]) -> None:
        super().__init__()
        self._desk, self._on_change = desk, on_change
        self._hurt: tuple[Casualty, ...] = ()
        self._rows = Repeater[int, _Row](
            lambda n: _Row(n + 1, partial(self._edit, n), partial(self._replace, n))
        )
        add = menu_button("Add a casualty", self._candidates)
        add.setProperty("kind", "bare")
        self._nobody = note("Nobody was hurt.")
        head = row(caption("Our casualties"), STRETCH, add)
        self.setLayout(column(head, self._rows, self._nobody, gap=4))

    def display(self, hurt: tuple[Casualty, ...]) -> None:
        self._hurt, campaign = hurt, self._desk.campaign
        self._nobody.setVisible(not hurt)
        for index, shown in self._rows.sync(range(len(hurt))).items():
            casualty = hurt[index]
            shown.name.display(casualty.name)
            shown.name.setReadOnly(not campaign.person(casualty.person).is_group)
            shown.fate.offer([*fates(campaign), casualty.fate])
            shown.fate.display(casualty.fate)
            shown.pay.display(casualty.pay)

    def _candidates(self) -> list[tuple[str, Callable[[], None]]]:
        listed = Counter(casualty.person for casualty in self._hurt)
        crew = sorted(self._desk.campaign.at_liberty, key=lambda person: not person.is_group)
        return [
            (f"One of the {p.title}" if p.is_group else p.name, partial(self._add, p))
            for p in crew
            if listed[p.id] < p.count
        ]

    def _add(self, person: Person) -> None:
        casualty = casualty_of(self._desk.campaign, person, HEALS, self._desk.dice, self._hurt)
        self._replace(len(self._hurt), casualty)

    def _edit(self, index: int, **changes: object) -> None:
        if isinstance(fate := changes.get("fate"), str):
            changes["pay"] = fates(self._desk.campaign).get(fate, 0)
        campaign, casualty = self._desk.campaign, self._hurt[index].changed(**changes)
        lightened = self._hurt[index].needs_a_name and not casualty.needs_a_name
        if lightened and campaign.person(casualty.person).is_group:
            casualty = casualty.changed(name="")
        self._replace(index, named_if_need_be(campaign, casualty, self._desk.dice, self._hurt))

    def _replace(self, index: int, *new: Casualty) -> None:
        self._on_change((*self._hurt[:index], *new, *self._hurt[index + 1 :]))
