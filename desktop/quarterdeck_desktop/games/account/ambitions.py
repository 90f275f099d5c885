"""A character's own affairs: the Prep action, spending Booty, and the sum to retire on."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog, confirm
from quarterdeck_desktop.widgets.fields import number_field, text_field
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Repeater,
    boxed,
    column,
    fill,
    grid,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.text import Clipped, note
from quarterdeck_rules.account import ambitions
from quarterdeck_rules.account.books import characters, in_booty
from quarterdeck_rules.account.state import PrepAction
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person

MOST_BOOTY = 1_000_000
_ACTIONS: dict[PrepAction | None, str] = {
    None: "Yet to be chosen",
    PrepAction.BUYERS: "Find buyers: a better, cleaner sale",
    PrepAction.REST: "Rest: heals Wounds",
    PrepAction.SHIP: "See to the ship: keeps up one of their skills",
    PrepAction.OWN: "Their own affairs",
}


class Ambitions(QWidget):
    topic = Topic.CHARACTERS

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._key, apply = desk, "", desk.store.apply
        self._prep = Choice[PrepAction | None](
            "Prep action",
            _ACTIONS,
            lambda action: apply("A Prep action", ambitions.prepare, self._key, action),
            14,
        )
        self._sum = number_field(
            "To retire on",
            1,
            MOST_BOOTY,
            lambda booty: apply("A sum to retire on", ambitions.aim_to_retire_on, self._key, booty),
        )
        self._saved, self._retire = (
            Meter(),
            Button("Retire", lambda: ask_to_retire(self, desk, self._key)),
        )
        saving = row(self._sum, (self._saved, 1), self._retire)
        self.setLayout(grid(("Prep action", self._prep), ("To retire on", saving), gap=4))

    def display(self, person: Person) -> None:
        self._key, campaign = person.id, self._desk.campaign
        wanted = ambitions.sum_to_retire_on(campaign, person.id)
        self._prep.display(ambitions.preps(campaign).get(person.id))
        self._sum.display(wanted)
        self._saved.display(max(0, campaign.balance(person.id)), wanted)
        self._retire.setVisible(person in ambitions.able_to_retire(campaign))


class PrepCard(Card):
    """Says what each player character is doing with this session's Prep action."""

    topic = Topic.CHARACTERS

    def __init__(self) -> None:
        super().__init__("Prep this session", gap=6)
        self._rows = Repeater(self._row, gap=4)
        about = note("Each character has one Prep action a session. Choose it on their sheet.")
        fill(self.body, about, (scrolled(column(self._rows, STRETCH)), 1))

    def display(self, campaign: Campaign) -> None:
        chosen = ambitions.preps(campaign)
        lines = [(each.id, each.title, chosen.get(each.id)) for each in characters(campaign)]
        self.setVisible(bool(self._rows.sync(lines)))

    def _row(self, line: tuple[str, str, PrepAction | None]) -> QWidget:
        _, name, action = line
        doing = Clipped(_ACTIONS[action], "plain" if action else "quiet")
        return boxed(row((Clipped(name), 2), (doing, 3)))


def ask_to_retire(parent: QWidget, desk: Desk, key: str) -> None:
    name, held = desk.campaign.person(key).name, in_booty(desk.campaign.balance(key))
    confirm(
        parent,
        f"{name} retires?",
        f"They leave the crew for good, with {held}.",
        "They retire",
        lambda: desk.store.apply("Retire", ambitions.retire, key),
    )


def spend_booty(parent: QWidget, desk: Desk, key: str) -> None:
    amount, what = number_field("Booty", 1, MOST_BOOTY).display(1), text_field("On what")
    what.setPlaceholderText("A pistol, a week’s rum…")
    keep = Tick("It goes on the sheet as gear")

    def spend() -> None:
        bought = (amount.value(), what.value(), keep.isChecked())
        desk.store.apply("Spend Booty", ambitions.spend, key, *bought)

    title = f"{desk.campaign.person(key).title} has {in_booty(desk.campaign.balance(key))}"
    form = grid(("Spends", row(amount, "Booty", STRETCH)), ("On what", what), ("", keep))
    Dialog(parent, title, "Spend it", spend, topic=Topic.CHARACTERS).present(form, focus=amount)
