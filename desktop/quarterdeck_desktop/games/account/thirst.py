"""Raising Thirst, or what is paid in its place; and the crowding behind its limit."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.mutiny import hold_the_crew
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, column, row
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.account import thirst
from quarterdeck_rules.account.black_red import SIDES
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import throw
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted


class Rise(QWidget):
    """What follows from a rise in Thirst. If people are packed in, that is a roll of its own."""

    def __init__(self, desk: Desk, reason: str) -> None:
        super().__init__()
        self._desk, self._reason, self._rises = desk, reason, 0
        self._dice = dice = thirst.toll_dice(desk.campaign)
        self.total = number_field(f"Total of {dice}d10", dice, dice * SIDES)
        self.total.textEdited.connect(lambda: self.propose(self._rises))
        self._list = Consequences[Campaign]()
        why = (
            "People are packed below decks, so Thirst does not rise. Some of them die instead: "
            f"{dice}d10, which is {dice} to {dice * SIDES}, and {dice * 5.5:g} on average."
        )
        roll = Button(f"Roll {dice}d10", self._roll, "dices")
        entry = row(roll, Label("or type the total", "quiet"), self.total, STRETCH)
        self._toll = boxed(column(Label(why, "warning", wrap=True), entry))
        self.setLayout(column(self._toll, self._list))

    def propose(self, rises: int) -> None:
        campaign, self._rises = self._desk.campaign, rises
        self._toll.setVisible(packed := bool(rises and self._dice))
        try:
            self._list.propose(
                thirst.propose_toll(campaign, self.total.value())
                if packed
                else thirst.propose_rise(campaign, rises, self._reason)
            )
        except RuleError:
            # Half typed. Carrying it out would say what is wrong.
            self._list.propose(())

    def carry_out(self, campaign: Campaign) -> Campaign:
        if self._rises and self._dice:
            self.total.value()
        return self._list.carry_out(campaign)

    def _roll(self) -> None:
        self.total.display(sum(throw(self._desk.dice, SIDES) for _ in range(self._dice)))
        self.propose(self._rises)


def step_thirst(parent: QWidget, desk: Desk, step: int) -> None:
    if step > 0 and thirst.mutinous(desk.campaign) and not thirst.toll_dice(desk.campaign):
        hold_the_crew(parent, desk)
        return
    if step < 0 or not thirst.toll_dice(desk.campaign):
        label = "Raise Thirst" if step > 0 else "Lower Thirst"
        desk.store.apply(label, thirst.set_thirst, thirst.thirst(desk.campaign) + step)
        return
    rise, title = Rise(desk, ""), "The toll below decks"
    dialog = Dialog(
        parent,
        title,
        "Record it",
        lambda: desk.store.apply(title, rise.carry_out),
        520,
        topic=Topic.THIRST,
    )
    rise.propose(1)
    dialog.present(rise, focus=rise.total)


class CrowdingDialog(Dialog):
    topic = Topic.THIRST

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        def keep() -> None:
            desk.store.apply("Change the crowding", self._as_ticked)

        super().__init__(parent, "Crowding", "Keep these", keep, width=560)
        self._desk, account = desk, desk.campaign.account
        self._packed = Tick("Packed in, with no care for their lives", self._foresee)
        self._gassed = Tick("The ship is Gassed", self._foresee)
        self._packed.setChecked(account.packed)
        self._gassed.setChecked(account.gassed)
        self._state, self._most = Label(wrap=True), Explanation()
        warning = note(
            f"Packed, a slot holds {thirst.PACKED_A_SLOT} people in place of 10. Each time that "
            "Thirst would rise, 1d10 of them die for each slot, or 2d10 if the ship is Gassed."
        )
        self._foresee()
        self.present(self._state, self._most, self._packed, self._gassed, warning)

    def _as_ticked(self, campaign: Campaign) -> Campaign:
        return campaign.with_game(packed=self._packed.isChecked(), gassed=self._gassed.isChecked())

    def _foresee(self, _: bool = False) -> None:
        campaign = self._as_ticked(self._desk.campaign)
        crowd, name = thirst.crowding(campaign), campaign.flagship.name
        self._most.display(thirst.explain_most_thirst(campaign))
        if crowd.people:
            people = counted(crowd.people, "person", "people")
            text = f"The {name} carries {people} beyond her own berths, with room for {crowd.room}."
            self._state.say(text, "warning")
        else:
            self._state.say(f"Everyone aboard the {name} has a berth.", "plain")
