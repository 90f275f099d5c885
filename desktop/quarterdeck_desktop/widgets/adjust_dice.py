"""The GM's own changes to a pool."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.widgets.buttons import Stepper
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.dice_strip import DiceStrip
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import grid
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.words import signed
from quarterdeck_rules.dice.check import Adjustment, Reason, build_pool
from quarterdeck_rules.dice.pool import MOST_DICE, Die

_UPGRADES = {"our_upgrades": "Upgrades to Mastery", "their_upgrades": "Upgrades to Challenge"}


class AdjustDice(Dialog):
    def __init__(
        self,
        parent: QWidget,
        reasons: Sequence[Reason],
        adjustment: Adjustment,
        on_done: Callable[[Adjustment], object],
    ) -> None:
        def done() -> None:
            on_done(replace(self._adjustment, why=why.value()))

        super().__init__(parent, "Adjust the dice", "Use these dice", done, width=560)
        self._reasons, self._strip = reasons, DiceStrip()
        self._dice = {die: Stepper(f"{die} dice", partial(self._add, die), 28) for die in Die}
        self._upgrades = {
            key: Stepper(name.lower(), partial(self._upgrade, key), 28)
            for key, name in _UPGRADES.items()
        }
        why = text_field("Reason").display(adjustment.why)
        why.setPlaceholderText("Why, if you care to say")
        dice = list(Die)
        pairs = [
            (ours, self._dice[ours], theirs, self._dice[theirs])
            for ours, theirs in zip(dice[:3], dice[3:], strict=True)
        ]
        upgrades = [part for key in _UPGRADES for part in (_UPGRADES[key], self._upgrades[key])]
        self._show(adjustment)
        self.present(
            self._strip,
            grid(*pairs, upgrades, stretch=(0, 2)),
            note("Below zero, dice are removed and upgrades become downgrades."),
            why,
        )

    def _add(self, die: Die, step: int) -> None:
        dice = {**self._adjustment.dice, die: self._adjustment.dice.get(die, 0) + step}
        self._show(replace(self._adjustment, dice=dice))

    def _upgrade(self, key: str, step: int) -> None:
        self._show(replace(self._adjustment, **{key: getattr(self._adjustment, key) + step}))

    def _show(self, adjustment: Adjustment) -> None:
        self._strip.display(build_pool(self._reasons, adjustment))
        self._adjustment = adjustment
        steps = [(stepper, adjustment.dice.get(die, 0)) for die, stepper in self._dice.items()]
        steps += [(stepper, getattr(adjustment, key)) for key, stepper in self._upgrades.items()]
        for stepper, value in steps:
            stepper.display(value, -MOST_DICE, MOST_DICE, signed(value) if value else "0")
