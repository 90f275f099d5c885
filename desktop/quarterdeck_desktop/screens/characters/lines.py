"""The open lists of the character page. Each always ends in a blank line, ready to be typed in."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.fields import Field
from quarterdeck_desktop.widgets.layout import Repeater, column, row
from quarterdeck_desktop.widgets.text import as_tip
from quarterdeck_rules.core.kit import MOST_BONUS, Gear, Talent, weapon_called
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import HIGHEST_RANK, Rating, same
from quarterdeck_rules.core.typed_numbers import read_signed, read_whole
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.shared.characters import BlankSheet, read_checks

MOST_LINES = 40
A_CHARACTERISTIC = "*"


def rank_field(name: str, blank: int) -> Field[int | None]:
    field = Field[int | None](
        name,
        lambda text: read_whole(text, 0, HIGHEST_RANK) if text else None,
        lambda rank: "" if rank is None else str(rank),
        width=42,
    )
    field.setPlaceholderText(str(blank))
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return field


def _field(name: str, hint: str) -> Field[str]:
    """Makes a text field that is left out of drafts, which would bring back half a line."""
    field = Field(name, str, str)
    field.setPlaceholderText(hint)
    return field


class Line(QWidget):
    def __init__(self, label: str, hint: str) -> None:
        super().__init__()
        self.label, self.name = label, _field(label, hint)


L = TypeVar("L", bound=Line)


class Lines(QWidget, Generic[L]):
    def __init__(self, make: Callable[[int], L], written: int) -> None:
        super().__init__()
        self._make, self._rows = make, Repeater[int, L](self._line)
        self.setLayout(column(self._rows))
        self.lines = list(self._rows.sync(range(written + 1)).values())

    @property
    def filled(self) -> list[L]:
        return [line for line in self.lines if line.name.value()]

    def _line(self, index: int) -> L:
        line = self._make(index + 1)
        line.name.textEdited.connect(self._grow)
        return line

    def _grow(self) -> None:
        if self.lines[-1].name.text() and len(self.lines) < MOST_LINES:
            self.lines = list(self._rows.sync(range(len(self.lines) + 1)).values())


class RatingLine(Line):
    """A skill or a characteristic of the GM's own."""

    def __init__(self, characteristics: Sequence[str], number: int) -> None:
        super().__init__(f"Other rating {number}", "Lore (Law), Dancing…")
        self._rank = rank_field(f"{self.label}: rank", 1)
        self.kind = Choice[str](f"{self.label}: kind", letters=16)
        self.offer(characteristics)
        self.setLayout(row((self.name, 1), self._rank, self.kind, gap=4))
        self.kind.setVisible(bool(characteristics))

    def offer(self, characteristics: Sequence[str]) -> None:
        bases = {name: f"A skill of {name}" for name in characteristics}
        self.kind.offer({"": "A skill", **bases, A_CHARACTERISTIC: "A characteristic"})

    def display(self, rating: Rating, kind: str) -> None:
        self.name.display(rating.name)
        self._rank.display(rating.rank)
        self.kind.display(kind)

    def value(self) -> Rating:
        rank, kind = self._rank.value(), self.kind.value()
        rests_on = "" if kind == A_CHARACTERISTIC else kind
        return Rating(name=self.name.value(), rank=1 if rank is None else rank, rests_on=rests_on)


def _read_bonus(text: str) -> int:
    if abs(bonus := read_signed(text or "1")) > MOST_BONUS:
        raise RuleError(f"it should be from −{MOST_BONUS} to {MOST_BONUS}.")
    return bonus


class _BonusLine(Line):
    """Something that may help with checks."""

    def __init__(self, sheet: BlankSheet, label: str, hint: str) -> None:
        super().__init__(label, hint)
        self._checks = _field(f"{label}: helps with", "Helps with")
        self._checks.setToolTip(as_tip("Skills, with commas between. The first letters will do."))
        self._bonus = Field(f"{label}: {sheet.bonus_word}", _read_bonus, str, width=42)
        self._bonus.setPlaceholderText("+1")
        self._bonus.setToolTip(as_tip(f"{sheet.bonus_word}. Below zero, it hinders."))

    def _show(self, talent: Talent) -> None:
        self.name.display(talent.name)
        self._checks.display(", ".join(talent.checks))
        if talent.checks:
            self._bonus.display(talent.bonus)

    def _talent(self, known: Sequence[str], about: str) -> Talent:
        checks = read_checks(self._checks.value(), known)
        if self._bonus.text().strip() and not checks:
            raise RuleError(f"Say which checks {self.name.value()} helps with.")
        bonus = self._bonus.value() if checks else 0
        return Talent(name=self.name.value(), about=about, checks=checks, bonus=bonus)


class GearLine(_BonusLine):
    def __init__(self, sheet: BlankSheet, number: int) -> None:
        super().__init__(sheet, f"Gear {number}", "Cutlass, spyglass…")
        kinds = {name: f"{name}: damage {each.damage}" for name, each in sheet.weapons.items()}
        self._weapon = Choice[str](f"{self.label}: weapon", {"": "No weapon", **kinds}, letters=12)
        self._guess = ""
        self.name.textEdited.connect(lambda name: self._take_for(weapon_called(name, kinds)))
        self.setLayout(row((self.name, 4), self._weapon, (self._checks, 3), self._bonus, gap=4))

    def display(self, gear: Gear) -> None:
        self._show(gear)
        self._weapon.display(gear.weapon)

    def value(self, known: Sequence[str]) -> Gear:
        return Gear(**dict(self._talent(known, "")), weapon=self._weapon.value())

    def _take_for(self, weapon: str) -> None:
        """Goes by the name, until the GM chooses otherwise."""
        if self._weapon.value() == self._guess:
            self._weapon.display(weapon)
        self._guess = weapon


class TalentLine(_BonusLine):
    def __init__(self, sheet: BlankSheet, number: int) -> None:
        super().__init__(sheet, f"Talent {number}", "Name")
        self._about, self._usual = _field(f"{self.label}: in words", "In words"), sheet.talents
        if usual := [talent.name for talent in sheet.talents]:
            self.name.setToolTip(as_tip(f"{listed(usual)} bring their own dice."))
        self.name.textChanged.connect(self._hint_at_the_usual)
        self.setLayout(row((self.name, 4), (self._about, 4), (self._checks, 3), self._bonus, gap=4))

    def display(self, talent: Talent) -> None:
        self._show(talent)
        self._about.display(talent.about)

    def value(self, known: Sequence[str]) -> Talent:
        return self._talent(known, self._about.value())

    def _hint_at_the_usual(self, name: str) -> None:
        usual = (", ".join(each.checks) for each in self._usual if same(each.name, name))
        self._checks.setPlaceholderText(next(usual, "Helps with"))
