"""Black and Red: as a bare roll, as a check, and as a list of many rolls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import ENTER, Action, Handler, Stepper
from quarterdeck_desktop.widgets.check_frame import CheckFrame, DiceRow, result_field
from quarterdeck_desktop.widgets.fields import Field
from quarterdeck_desktop.widgets.focus import Usher
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, column, fill, row
from quarterdeck_desktop.widgets.public_dice import tell_of_dice
from quarterdeck_desktop.widgets.text import CENTRE, RIGHT, Clipped, Label, as_tip, small
from quarterdeck_rules.account.black_red import SIDES, Check, Grade, Result, Roll, against_red
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.player_view import Throw

MOST_MODIFIER = 9
_DIE = 42


def _faces(roll: Roll | None) -> tuple[tuple[str, str | None], ...]:
    black, red = (str(roll.black), str(roll.red)) if roll else (None, None)
    return ("Black", black), ("Red", red)


class _TypedRoll:
    def __init__(self, suffix: str = "") -> None:
        self.fields = [result_field(die + suffix, r"(10|\d)?") for die in ("Black", "Red")]
        for field in self.fields:
            field.setToolTip(as_tip("1 to 10. A 0 is read as 10."))

    @property
    def value(self) -> Roll | None:
        if self.blanks:
            return None
        black, red = (int(field.text()) or SIDES for field in self.fields)
        return Roll(black=black, red=red)

    @property
    def blanks(self) -> list[Field[str]]:
        return [field for field in self.fields if not field.text()]

    def display(self, roll: Roll | None) -> None:
        faces = (roll.black, roll.red) if roll else ("", "")
        for field, face in zip(self.fields, faces, strict=True):
            field.setText(str(face))


class _Pair(DiceRow):
    def __init__(self) -> None:
        super().__init__(_DIE, gap=6)
        self.setAccessibleName("Dice")
        self.setFixedWidth(px(2 * _DIE + 6))
        self.display(None)

    def display(self, roll: Roll | None) -> None:
        self.show_dice(_faces(roll))
        self.setAccessibleDescription(str(roll or "Pick up a Black d10 and a Red d10."))
        self.setToolTip(as_tip(self.accessibleDescription()))


class BlackRedRoll(CheckFrame):
    """A roll that is read, and neither succeeds nor fails."""

    def __init__(
        self, dice: Dice, title: str, on_enter: Handler | None = None, *, overridable: bool = False
    ) -> None:
        super().__init__(dice, title, on_enter and partial(self._entered, on_enter))
        self._faces, self._pair = _TypedRoll(), _Pair()
        black, red = map(self._listen_to, self._faces.fields)
        self._dice_row = row(self._pair, (self._reasons, 1), gap=14)
        entry = self._entry_row("Black", black, "Red", red, overridable=overridable)
        fill(self.body, (self._dice_row, 1), entry)
        Usher(self, black)

    @property
    def value(self) -> Roll | None:
        return self._faces.value

    @property
    def has_result(self) -> bool:
        return self.value is not None

    def throw(self) -> Throw:
        name, dice = self.accessibleName(), _faces(self.value)
        return Throw("", name, "A Black d10 and a Red d10", dice, "", self.stakes, opposed=False)

    def explain(self, lines: Iterable[Line], odds: str) -> None:
        self._reasons.display(lines)
        self.aside.say(odds)

    def display(self, roll: Roll | None) -> None:
        """Shows the roll. Never calls back."""
        self._faces.display(roll)
        self._pair.display(roll)

    def roll(self) -> None:
        self.display(Roll.thrown(self._dice))
        self._typed()

    def _typed(self) -> None:
        self._pair.display(self.value)
        tell_of_dice(self)
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """With one die typed, Enter moves on to the other, and not to a dialog's main button."""
        if event.key() in ENTER and len(self._faces.blanks) == 1:
            self._faces.blanks[0].setFocus()
        else:
            super().keyPressEvent(event)

    def _entered(self, on_enter: Handler) -> None:
        if len(self._faces.blanks) != 1:
            on_enter()


class BlackRedCheck(BlackRedRoll):
    def __init__(self, dice: Dice, title: str, on_enter: Handler | None = None) -> None:
        super().__init__(dice, title, on_enter, overridable=True)
        self._check = Check()
        self._called: Grade | None = None
        self._modifier = Stepper("the modifier", self._modify)
        self._outcome.setFixedWidth(px(110))
        name = small("Modifier")
        name.setAlignment(CENTRE)
        fill(self._dice_row, column(name, self._modifier, gap=0), self._outcome)

    @property
    def has_result(self) -> bool:
        return bool(self._called or self.value)

    @property
    def has_failed(self) -> bool:
        return self.has_result and not self.require_result().grade.succeeded

    def throw(self) -> Throw:
        grade = self.require_result().grade if self.has_result else ""
        throw = replace(super().throw(), outcome=grade, opposed=True)
        if self._check.has_a_secret:
            return throw
        return replace(throw, pick_up=against_red(self._check.bonus))

    def require_result(self) -> Result:
        return self._check.result(self.value, self._called)

    def ask(self, check: Check) -> None:
        """Keeps the GM's modifier and any roll made, so it may be called at every refresh."""
        self._check = check = replace(check, modifier=self._check.modifier)
        self._reasons.display(check.lines)
        self._modifier.display(check.modifier, -MOST_MODIFIER, MOST_MODIFIER)
        criticals = (Grade.CRITICAL_SUCCESS, Grade.CRITICAL_FAILURE)
        self._show_odds(check.chance(), {grade: check.odds()[grade] for grade in criticals})
        if self.has_result:
            grade = self.require_result().grade
            self._outcome.say(grade, "sound" if grade.succeeded else "warning")
        else:
            self._outcome.say("Beat Red", "quiet")

    def reset(self) -> None:
        """Forgets the result, and the GM's modifier."""
        self._check = replace(self._check, modifier=0)
        self.display(None)
        self._typed()

    def _typed(self) -> None:
        self._call(None)

    def _call(self, grade: Grade | None) -> None:
        self._called = grade
        self.ask(self._check)
        super()._typed()

    def _modify(self, step: int) -> None:
        self._check = replace(self._check, modifier=self._check.modifier + step)
        self._call(self._called)

    def _overrides(self) -> Iterator[Action]:
        for grade in Grade:
            yield f"Call it a {grade.lower()}", partial(self._call, grade)
        if self._called:
            yield "Go by the dice", self._typed


class RollRow(QWidget):
    def __init__(self, name: str, rolls: "Rolls") -> None:
        super().__init__()
        self.faces, self.about = _TypedRoll(f", {name}"), Clipped(tone="quiet")
        self.outcome = Label()
        self.outcome.setAlignment(RIGHT)
        self.outcome.setFixedWidth(px(116))
        for field in self.faces.fields:
            field.textEdited.connect(rolls.changed)
            field.returnPressed.connect(rolls.entered)
        black, red = self.faces.fields
        self.setLayout(row(name, (self.about, 1), "Black", black, "Red", red, self.outcome))


class Rolls(QWidget):
    """Several rolls at once, any of which may be typed over."""

    changed = Signal()
    entered = Signal()

    def __init__(self, dice: Dice) -> None:
        super().__init__()
        self._dice = dice
        self._rows = Repeater[str, RollRow](lambda name: RollRow(name, self))
        self.setLayout(column(self._rows, STRETCH))

    @property
    def rows(self) -> list[RollRow]:
        return list(self._rows.widgets.values())

    @property
    def values(self) -> list[Roll]:
        """Gives the rolls that have been made so far."""
        return [roll for each in self.rows if (roll := each.faces.value)]

    @property
    def first_blank(self) -> QWidget | None:
        return next((field for each in self.rows for field in each.faces.blanks), None)

    def ask(self, names: Sequence[str]) -> list[RollRow]:
        return list(self._rows.sync(names).values())

    def roll_the_rest(self) -> None:
        for each in self.rows:
            each.faces.display(each.faces.value or Roll.thrown(self._dice))
        self.changed.emit()
