"""The bar along the top: date and place, the Company's figures, save state, undo and dice."""

from PySide6.QtWidgets import QFrame

from quarterdeck_desktop.desk import Desk, Place
from quarterdeck_desktop.screens.dice_tray import DiceTray
from quarterdeck_desktop.storage.autosave import Autosave
from quarterdeck_desktop.theme import px, sans
from quarterdeck_desktop.widgets.buttons import Button, Handler, IconButton, Tick
from quarterdeck_desktop.widgets.dialogs import Dialog, confirm
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import date_field, number_field, text_field
from quarterdeck_desktop.widgets.gauges import Pips
from quarterdeck_desktop.widgets.layout import STRETCH, grid, padded, row
from quarterdeck_desktop.widgets.text import as_tip, caption, small
from quarterdeck_rules.chronicle import move_on, whereabouts
from quarterdeck_rules.company.infamy import company_infamy, reach
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.morale import HIGHEST_MORALE, explain_morale, morale, set_morale
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.words import long_date

MORALE_LINES = 8


class Headline(QFrame):
    def __init__(self, desk: Desk, autosave: Autosave, undo: Handler, redo: Handler) -> None:
        super().__init__()
        self.setProperty("part", "headline")
        self._desk, self._autosave = desk, autosave
        self._date = Button("", self._ask_when_and_where, kind="bare")
        self._date.setFont(sans(px(15), bold=True))
        self._place = Button("", self._ask_when_and_where, kind="bare")
        self._morale, self._pips = Button("", self._ask_morale, kind="bare"), Pips(HIGHEST_MORALE)
        self._lower = IconButton("Lower Morale", lambda: self._step_morale(-1), "minus", "small")
        self._raise = IconButton("Raise Morale", lambda: self._step_morale(1), "plus", "small")
        self._infamy = Button("", lambda: desk.go(Place.COMPANY, ""), kind="bare")
        self._chest = Button("", lambda: desk.go(Place.LEDGER, ""), kind="bare")
        self._saved = small()
        self._undo, self._redo = IconButton("", undo, "undo-2"), IconButton("", redo, "redo-2")
        figures = row(
            row(self._date, self._place, gap=0),
            row(self._morale, self._lower, self._pips, self._raise, gap=4),
            *(self._infamy, self._chest, STRETCH, self._saved),
            row(self._undo, self._redo, IconButton("Dice tray", self.open_dice, "dices"), gap=4),
            gap=14,
        )
        self.setLayout(padded(figures, 14, 8))
        desk.store.changed.connect(self._refresh)
        autosave.state_changed.connect(self._show_saved)
        self._refresh()
        self._show_saved()

    def open_dice(self) -> None:
        DiceTray(self, self._desk)

    def _refresh(self) -> None:
        store, campaign = self._desk.store, self._desk.campaign
        now, infamy = morale(campaign), company_infamy(campaign)
        self._date.say(long_date(campaign.date))
        self._place.say(whereabouts(campaign), widest=210)
        self._morale.say(f"Morale {now}" if now else "Morale 0: broken")
        self._pips.display(now)
        self._lower.setEnabled(now > 0)
        self._raise.setEnabled(now < HIGHEST_MORALE)
        self._infamy.say(f"Infamy {infamy}")
        self._infamy.setToolTip(as_tip(f"{reach(infamy)}. The highest among the officers."))
        self._chest.say(f"Chest {in_pieces(campaign.balance(CHEST))}")
        for button, verb, label in (
            (self._undo, "Undo", store.undo_label),
            (self._redo, "Redo", store.redo_label),
        ):
            button.say(f"{verb}: {label}" if label else verb)
            button.setEnabled(bool(label))

    def _show_saved(self) -> None:
        if self._autosave.fault:
            self._saved.say("Not saved", "warning")
        else:
            self._saved.say("Saved" if self._autosave.saved else "Saving", "quiet")

    def _step_morale(self, step: int) -> None:
        value = morale(self._desk.campaign) + step

        def change() -> None:
            self._desk.store.apply(
                "Raise Morale" if step > 0 else "Lower Morale", set_morale, value
            )

        if value:
            change()
        else:
            text = "At Morale 0 it mutinies or puts out its captain at sea, and deserts in port."
            confirm(self, "Break the Company?", text, "It breaks", change)

    def _ask_morale(self) -> None:
        desk = self._desk
        value = number_field("Morale", 0, HIGHEST_MORALE).display(morale(desk.campaign))
        reason = text_field("Reason")
        reason.setPlaceholderText("Why, if you care to say")

        def change() -> None:
            desk.store.apply("Change Morale", set_morale, value.value(), reason.value())

        history = Explanation().display(explain_morale(desk.campaign)[-MORALE_LINES:])
        dialog = Dialog(self, "Morale", "Set Morale", change, width=520)
        dialog.present(caption("How it came to this"), history, row(value, reason), focus=value)

    def _ask_when_and_where(self) -> None:
        desk, campaign = self._desk, self._desk.campaign
        date, place = date_field("Date").display(campaign.date), text_field("Place")
        place.display(campaign.place)
        at_sea = Tick("At sea")
        at_sea.setChecked(campaign.at_sea)

        def change() -> None:
            where = (place.value(), at_sea.isChecked())
            desk.store.apply("Change the date or place", move_on, date.value(), *where)

        form = grid(("Date", date), ("Place", row(place, at_sea, gap=14)))
        Dialog(self, "When and where", "Set them", change).present(form, focus=date)
