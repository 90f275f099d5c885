"""The entries of the sick list, and their rolls."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.crew.harm import attend, tend
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Action, Button, Tick, more_button
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    column,
    grid,
    padded,
    row,
)
from quarterdeck_desktop.widgets.text import Label, Title, as_tip, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body import illness, marooning, sick_bay
from quarterdeck_rules.company.body.records import AGUE, SCURVY, HurtHands, Severity, SickHands
from quarterdeck_rules.company.body.strain import is_incapacitated, strain_left, threshold
from quarterdeck_rules.company.body.surgeon import why_not_tended
from quarterdeck_rules.company.body.wounds import in_dice, wound_threshold
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.people import LARGEST_GROUP, same
from quarterdeck_rules.core.words import counted, long_date, short_date
from quarterdeck_rules.shared.sheets import describe_injury


def roll_for(parent: QWidget, desk: Desk, key: str) -> None:
    """Opens whichever check this person has due."""
    if attend(parent, desk, key):
        return
    campaign, name, window = desk.campaign, desk.campaign.person(key).name, parent.window()
    ill = campaign.company.health_of(key).illness
    if ill and ill.checked < campaign.date:
        dialog = Proceeding(parent, desk, f"{name}’s {ill.name.lower()}", topic=Topic.ILLNESS)
        dialog.stage(
            [],
            lambda: [illness.morning_check(campaign, key)],
            partial(illness.judge_morning, campaign, key),
            "Two passed checks cure it. A failure costs Strain, and a Bane Die on every check.",
        )
    else:
        dialog = Proceeding(parent, desk, f"{name}, marooned", topic=Topic.MAROONING)
        dialog.stage(
            [],
            lambda: [marooning.survival_check(campaign, key)],
            partial(marooning.judge_survival, campaign, key),
            "A failure costs Strain that rest will not mend, or with none left a Critical Injury.",
        )
    dialog.accepted.connect(lambda: attend(window, desk, key))


OpenSheet = Callable[[str], None]


class _Case(QWidget):
    """Someone on the list: a name, what can be done, and under them how it stands."""

    def __init__(self, desk: Desk, open_sheet: OpenSheet, key: str) -> None:
        super().__init__()
        self.desk, self.key, self.name = desk, key, desk.campaign.person(key).name
        self._link, self._state = Button("", partial(open_sheet, key), kind="link"), note()
        self._link.setFont(serif(px(19), bold=True))
        self.roll = Button("", self._roll, "dices", "chip")

    def arrange(
        self, *controls: QWidget, entries: Callable[[], Iterable[Action]] | None = None
    ) -> None:
        more = [more_button(f"More for {self.name}", entries)] if entries else []
        head = row(self._link, STRETCH, *controls, self.roll, *more, gap=6)
        self.body = column(head, padded(row(self._state), 5, 0), gap=0)
        self.setLayout(self.body)

    def tell(self, campaign: Campaign, *facts: str) -> None:
        self.name = campaign.person(self.key).name
        self._link.say(self.name, widest=120)
        is_down = is_incapacitated(campaign, self.key)
        self._state.say(
            " · ".join(("Incapacitated", *facts) if is_down else facts),
            "warning" if is_down else "quiet",
        )

    def display(self, campaign: Campaign) -> None:
        raise NotImplementedError

    def strain(self, campaign: Campaign) -> str:
        return f"{strain_left(campaign, self.key)} of {threshold(campaign, self.key)} Strain left"

    def _roll(self) -> None:
        roll_for(self, self.desk, self.key)


class Wounded(_Case):
    def __init__(self, desk: Desk, open_sheet: OpenSheet, key: str) -> None:
        super().__init__(desk, open_sheet, key)
        self.arrange()

    def display(self, campaign: Campaign) -> None:
        person, today = campaign.person(self.key), campaign.date
        facts = (
            [f"{person.wounds} of {wound_threshold(campaign, person)} Wounds"]
            if person.wounds
            else []
        )
        for injury in person.injuries:
            if effect := describe_injury(injury, today, in_dice):
                facts.append(f"{injury.name}: {effect}")
        self.tell(campaign, *facts)
        is_urgent = any(injury.unrolled or injury.dying for injury in person.injuries)
        why_not = "" if is_urgent else why_not_tended(campaign, self.key)
        self.roll.say("See to it" if is_urgent else "Tend")
        self.roll.setAccessibleName(f"{'See to' if is_urgent else 'Tend'} {self.name}")
        self.roll.setVisible(is_urgent or person.wounds > 0)
        self.roll.setEnabled(not why_not)
        self.roll.setToolTip(as_tip(why_not))

    def _roll(self) -> None:
        if not attend(self, self.desk, self.key):
            tend(self, self.desk, self.key)


class Patient(_Case):
    def __init__(self, desk: Desk, open_sheet: OpenSheet, key: str) -> None:
        super().__init__(desk, open_sheet, key)
        self._bark = Tick(
            "Bark", lambda on: desk.store.apply("Give bark", illness.with_illness, key, bark=on)
        )
        self._care = Button("Care", self._give_care, "heart-pulse", "chip")
        self._care.setAccessibleName(f"Give care to {self.name}")
        self.arrange(self._bark, self._care, entries=self.entries)

    def display(self, campaign: Campaign) -> None:
        ill, table = illness.illness_of(campaign, self.key), tables().illness
        facts = [
            f"{ill.name}, {ill.severity}",
            f"{ill.successes} of {table.successes_to_cure} checks passed",
            f"day {ill.checks} of {table.severities[ill.severity].course}",
        ]
        if ill.banes:
            facts.append(counted(ill.banes, "Bane Die", "Bane Dice"))
        if ill.care:
            facts.append(f"{counted(ill.care, 'Boon Die', 'Boon Dice')} from care")
        if ill.cured_by:
            facts.append(f"well by {short_date(ill.cured_by)}")
        self.tell(campaign, *facts, self.strain(campaign))
        self.roll.say("Morning check" if ill.checked < campaign.date else "Checks tomorrow")
        self.roll.setEnabled(ill.checked < campaign.date)
        aboard = illness.can_be_tended(campaign, self.key)
        self._care.setVisible(aboard)
        self._care.setEnabled(ill.cared_for != campaign.date)
        self._bark.setVisible(aboard and same(ill.name, AGUE))
        self._bark.setChecked(ill.bark)

    def entries(self) -> Iterator[Action]:
        yield (
            "Call it cured",
            partial(self.desk.store.apply, "End an illness", illness.recover, self.key),
        )
        yield "Make it better or worse", partial(fall_ill, self, self.desk, self.key)

    def _give_care(self) -> None:
        campaign = self.desk.campaign
        Proceeding(self, self.desk, f"Care for {self.name}", topic=Topic.ILLNESS).stage(
            [],
            lambda: [illness.care_check(campaign, self.key)],
            partial(illness.judge_care, campaign, self.key),
            "Each net Success is a Boon Die on the next check: three at most, with any bark.",
        )


class Castaway(_Case):
    def __init__(self, desk: Desk, open_sheet: OpenSheet, key: str) -> None:
        super().__init__(desk, open_sheet, key)

        def change(**changes: bool) -> None:
            desk.store.apply("Change the cay", marooning.with_marooning, key, **changes)

        self._watered = Tick("Fresh water", lambda on: change(watered=on))
        self._foraged = Tick("Found something", lambda on: change(foraged=on))
        self.arrange(entries=self.entries)
        self.body.addLayout(padded(row(self._watered, self._foraged, STRETCH, gap=12), 5, 0))

    def display(self, campaign: Campaign) -> None:
        cay, due = (
            marooning.marooning_of(campaign, self.key),
            marooning.next_check(campaign, self.key),
        )
        self.tell(campaign, f"Marooned since {long_date(cay.since)}", self.strain(campaign))
        self.roll.say("Roll to survive" if due <= campaign.date else f"Checks on {short_date(due)}")
        self.roll.setEnabled(due <= campaign.date)
        self._watered.setChecked(cay.watered)
        self._foraged.setChecked(cay.foraged)

    def entries(self) -> Iterator[Action]:
        apply = self.desk.store.apply
        for sail in marooning.Sail:
            yield (
                f"A Peril Point brings a sail: {sail.lower()}",
                partial(apply, "A sail", marooning.bring_a_sail, self.key, sail),
            )
        for text, rejoins in (("We take them off", True), ("Leave them to their fate", False)):
            yield (
                text,
                partial(
                    apply, "End a marooning", marooning.end_marooning, self.key, rejoins=rejoins
                ),
            )


class Batch(QWidget):
    """So many hands who are laid up together."""

    def __init__(self, desk: Desk, batch: SickHands | HurtHands) -> None:
        super().__init__()
        what = f"{batch.name.lower()}, {batch.severity}" if isinstance(batch, SickHands) else "hurt"
        title, hands = Title(19), counted(batch.count, "hand")
        title.say(hands, aside=what)
        end = partial(desk.store.apply, "Back to duty", sick_bay.discharge, batch)
        more = more_button(f"More for {hands}, {what}", lambda: [("Send them back to duty", end)])
        state = "Well" if isinstance(batch, SickHands) else "Fit to fight again"
        until = Label(f"{state} on {short_date(batch.until)}", "quiet")
        self.setLayout(padded(row(title, until, more), 5, 0))


def fall_ill(parent: QWidget, desk: Desk, key: str) -> None:
    campaign = desk.campaign
    known = {**campaign.rules.company.fevers, SCURVY: Severity.MILD}
    people = {
        p.id: p.name or f"Some of the {p.title}"
        for p in (*campaign.crew, *([campaign.person(key)] if key else []))
    }
    who, name = Choice[str]("Who", people, letters=18).display(key), OpenChoice("Illness", known)
    severity = Choice("Severity", Severity)
    count = number_field("How many", 1, LARGEST_GROUP).display(1)
    who.currentIndexChanged.connect(
        lambda _: count.setEnabled(campaign.person(who.value()).is_group)
    )
    count.setEnabled(campaign.person(who.value()).is_group)
    name.textActivated.connect(lambda text: severity.display(known.get(text, severity.value())))
    if ill := campaign.company.health_of(key).illness:
        name.display(ill.name)
        severity.display(ill.severity)

    def sicken(state: Campaign) -> Campaign:
        if state.person(who.value()).is_group:
            return illness.strike_hands(
                state, who.value(), count.value(), name.value(), severity.value(), desk.dice
            )
        return illness.fall_ill(state, who.value(), name.value(), severity.value())

    dialog = Dialog(
        parent,
        "Someone falls ill",
        "Put them on the list",
        partial(desk.store.apply, "Fall ill", sicken),
    )
    dialog.present(
        grid(("Who", who), ("How many", count), ("Illness", name), ("Severity", severity)),
        focus=who,
    )
