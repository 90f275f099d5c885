"""Characteristics and skills: each can be rolled, raised or lowered."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.dice_tray import DiceTray
from quarterdeck_desktop.widgets.buttons import Button, Stepper
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, column, row
from quarterdeck_desktop.widgets.text import as_tip, caption
from quarterdeck_rules.company.checks import characteristic, characteristics_of
from quarterdeck_rules.core.people import HIGHEST_RANK, Person, Rating
from quarterdeck_rules.shared import roster


class _Row(QWidget):
    def __init__(self, name: str, on_roll: Callable[[], None], on_step: Callable[[int], None]):
        super().__init__()
        roll = Button("", on_roll, kind="link")
        roll.say(name, widest=150)
        roll.setToolTip(as_tip(f"Roll {name}"))
        self.stepper = Stepper(name, on_step)
        self.setLayout(row((roll, 1), self.stepper))


def _half(title: str, rows: QWidget) -> QLayout:
    return column(caption(title), rows, STRETCH, gap=2)


class Ratings(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._person = desk, Person(id="nobody")
        self._characteristics = Repeater(partial(self._row, self._step_characteristic), gap=1)
        self._skills = Repeater(partial(self._row, self._step_skill), gap=1)
        left = _half("Characteristics", self._characteristics)
        self.setLayout(row((left, 1), (_half("Skills", self._skills), 1), gap=28))

    def display(self, person: Person) -> None:
        self._person = person
        for name, shown in self._characteristics.sync(
            characteristics_of(self._desk.campaign, person)
        ).items():
            shown.stepper.display(
                characteristic(self._desk.campaign, person, name), 0, HIGHEST_RANK
            )
        for name, shown in self._skills.sync(skill.name for skill in person.skills).items():
            shown.stepper.display(person.skill(name), 0, HIGHEST_RANK)

    def _row(self, step: Callable[[str, int], None], name: str) -> _Row:
        return _Row(name, partial(self._roll, name), partial(step, name))

    def _roll(self, name: str) -> None:
        DiceTray(self, self._desk, self._person, name)

    def _step_characteristic(self, name: str, step: int) -> None:
        rank = characteristic(self._desk.campaign, self._person, name) + step
        if rank or name in self._desk.campaign.rules.company.skills:
            rating, key = Rating(name=name, rank=rank), self._person.id
            self._desk.store.apply(f"Change {name}", roster.rate_characteristic, key, rating)
        else:
            self._drop(name)

    def _step_skill(self, name: str, step: int) -> None:
        """Raises or lowers a skill. A skill lowered to nothing leaves the sheet."""
        skill = next(skill for skill in self._person.skills if skill.name == name)
        if skill.rank + step:
            rating = skill.changed(rank=skill.rank + step)
            self._desk.store.apply(f"Change {name}", roster.rate_skill, self._person.id, rating)
        else:
            self._drop(name)

    def _drop(self, name: str) -> None:
        self._desk.store.apply(f"Remove {name}", roster.drop_rating, self._person.id, name)
