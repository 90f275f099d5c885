"""A duellist's rank, spare weapons and the figures their checks are made against."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.widgets.buttons import Stepper
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, column, row
from quarterdeck_desktop.widgets.text import Label, as_tip
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.words import signed
from quarterdeck_rules.duel.duellist import USUAL_CHECK, Duellist
from quarterdeck_rules.duel.table import RANKS, rank_bonus
from quarterdeck_rules.duel.topics import Topic

MOST_SPARES = 9
_CHECKS = ("luck", "morale", "mutiny")


class Figures(QWidget):
    def __init__(self, whose: str, on_rank: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.rank, self._spares, self._on_rank = RANKS[0], 0, on_rank
        self._rank_stepper = Stepper(f"{whose} rank", lambda by: self.set_rank(self.rank + by))
        self._spare_stepper = Stepper(f"{whose} spare weapons", self._step_spares)
        self._bonus = Label(tone="quiet")
        self._checks = {
            name: number_field(f"{whose} {name}".capitalize(), 0, 100) for name in _CHECKS
        }
        checks = row(gap=6)
        for name, field in self._checks.items():
            field.setFixedWidth(field.width() * 3 // 4)
            field.setToolTip(as_tip(f"A {name} check passes on a d100 at or under this."))
            checks.addLayout(row(name.capitalize(), field, STRETCH, gap=6))
        self._whose = Chip(Source.HOUSE, Topic.CHECKS)
        checks.addWidget(self._whose)
        steppers = row(
            "Rank", self._rank_stepper, self._bonus, STRETCH, "Spare weapons", self._spare_stepper
        )
        self.setLayout(column(steppers, checks))

    def display(self, duellist: Duellist) -> "Figures":
        for name, field in self._checks.items():
            field.display(getattr(duellist, name))
        usual = all(getattr(duellist, name) == USUAL_CHECK for name in _CHECKS)
        self._whose.display(Source.HOUSE if usual else Source.YOURS)
        self._step_spares(duellist.spares - self._spares)
        self.set_rank(duellist.rank)
        return self

    def set_rank(self, rank: int) -> None:
        self.rank = rank
        self._rank_stepper.display(rank, 0, RANKS[-1])
        self._bonus.say(signed(rank_bonus(rank)) if rank else "none")
        self._on_rank()

    def given_to(self, duellist: Duellist) -> Duellist:
        checks = {name: field.value() for name, field in self._checks.items()}
        return duellist.changed(rank=self.rank, spares=self._spares, **checks)

    def _step_spares(self, by: int) -> None:
        self._spares += by
        self._spare_stepper.display(self._spares, 0, MOST_SPARES)
