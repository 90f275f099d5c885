"""Writing a row of the table: whom it favours, its words and its effects."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels.effect_form import KINDS, EffectForm
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, menu_button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import Notes, flush_fields
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, grid, row
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.duel.effects import Effect, Effects
from quarterdeck_rules.duel.outline import Branch, Entry, inserted, outline, raised, replaced
from quarterdeck_rules.duel.running import write_cell
from quarterdeck_rules.duel.table import Cell, Side, Weapon, usual_cell
from quarterdeck_rules.duel.topics import Topic
from quarterdeck_rules.duel.wording import Names

_SIDES = {Side.YOU: "{you}, who has the edge", Side.FOE: "{foe}", Side.DRAW: "Neither"}
_INDENT = "\N{EM SPACE}"


class CellEditor(Dialog):
    topic = Topic.TABLE

    def __init__(self, parent: QWidget, desk: Desk, weapon: Weapon, number: int) -> None:
        super().__init__(parent, f"{weapon}, row {number}", "Keep this row", self._keep, width=980)
        self._desk, self._weapon, self._number = desk, weapon, number
        self._effects: Effects = ()
        self._favours, self._text = Choice[Side]("Favours", _SIDES), Notes("What happens", lines=2)
        self._outline = Table[Entry](
            "Effects",
            [Column("", lambda e: _INDENT * e.depth + e.text, quiet=lambda e: not e.effect)],
            key=lambda entry: entry.place,
            empty="No effects: the round is simply won, lost or drawn.",
        )
        self._outline.horizontalHeader().hide()
        self._outline.setFixedHeight(px(240))
        self._outline.picked.connect(self._show_entry)
        self._form = Repeater[object, EffectForm](self._make_form)
        self._hint = note("Pick an effect to change it. A new one goes below the line picked.")
        self._up = Button("Move up", self._raise)
        self._remove = Button("Remove", self._take_out)
        add = menu_button(
            "Add an effect", lambda: [(k, partial(self._add, v)) for k, v in KINDS.items()]
        )
        restore = Button("Put back the original", lambda: self._load(usual_cell(weapon, number)))
        self.footer.insertWidget(0, restore)
        effects = Card(
            "Effects, in order", self._outline, row(add, self._up, self._remove, STRETCH)
        )
        form = Card("This effect", self._hint, self._form, STRETCH)
        form.setFixedWidth(px(370))
        naming = note("Write {you} and {foe} where the duellists’ names go.")
        self.present(
            grid(("Favours", row(self._favours, (naming, 1), gap=14)), ("Text", self._text)),
            row((effects, 1), form, gap=12),
            focus=self._text,
        )
        self._load(desk.campaign.rules.duels.cell(weapon, number))

    def _load(self, cell: Cell) -> None:
        self._favours.display(cell.favours)
        self._text.display(cell.text)
        self._rearrange(cell.effects, (), 0)

    def _rearrange(self, effects: Effects, branch: Branch, index: int) -> None:
        self._form.sync(())
        self._effects = effects
        self._outline.display(list(outline(effects, Names())))
        self._outline.select((branch, index))
        self._show_entry()

    def _show_entry(self) -> None:
        entry = self._outline.current
        effect = entry and entry.effect
        self._form.sync([(entry.place, EffectForm.shape_of(effect))] if entry and effect else [])
        self._hint.setVisible(not effect)
        self._remove.setEnabled(bool(effect))
        self._up.setEnabled(bool(entry and entry.index > 0))

    def _make_form(self, key: object) -> EffectForm:
        entry = self._picked()
        assert entry.effect
        return EffectForm(entry.effect, partial(self._change, entry))

    def _picked(self) -> Entry:
        return self._outline.current or Entry((), len(self._effects) - 1, "")

    def _change(self, entry: Entry, effect: Effect) -> None:
        self._effects = replaced(self._effects, *entry.place, effect)
        self._outline.display(list(outline(self._effects, Names())))
        self._show_entry()

    def _add(self, kind: Callable[[], Effect]) -> None:
        flush_fields(self)
        branch, index = self._picked().place
        self._rearrange(inserted(self._effects, branch, index + 1, kind()), branch, index + 1)

    def _raise(self) -> None:
        branch, index = self._picked().place
        self._rearrange(raised(self._effects, branch, index), branch, index - 1)

    def _take_out(self) -> None:
        branch, index = self._picked().place
        self._rearrange(replaced(self._effects, branch, index), branch, index - 1)

    def _keep(self) -> None:
        if not flush_fields(self):
            raise RuleError(self.fault.text())
        text = " ".join(self._text.toPlainText().split())
        cell = Cell(favours=self._favours.value(), text=text, effects=self._effects)
        label = f"Write row {self._number}"
        self._desk.store.apply(label, write_cell, self._weapon, self._number, cell)
