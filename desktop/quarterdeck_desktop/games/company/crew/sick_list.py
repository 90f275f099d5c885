"""The Sick list: who is ill, and who is marooned."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.places import Matter
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.widgets.buttons import Button, Handler, Tick, more_button
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, grid, row, scrolled
from quarterdeck_desktop.widgets.text import Label, Title, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body import illness, marooning, sick_bay
from quarterdeck_rules.company.body.records import AGUE, SCURVY, HurtHands, Severity, SickHands
from quarterdeck_rules.company.body.strain import strain_left, threshold
from quarterdeck_rules.company.politics.motions import MAROON
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.people import LARGEST_GROUP, same
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import counted, long_date, short_date


def roll_for(parent: QWidget, desk: Desk, key: str) -> None:
    """Opens whichever check this person has due."""
    campaign, name = desk.campaign, desk.campaign.person(key).name
    ill = campaign.company.health_of(key).illness
    if ill and ill.checked < campaign.date:
        Proceeding(parent, desk, f"{name}’s {ill.name.lower()}", topic=Topic.ILLNESS).stage(
            [],
            lambda: [illness.morning_check(campaign, key)],
            partial(illness.judge_morning, campaign, key),
            "Two passed checks cure it. A failure costs Strain, and a Bane Die on every check.",
        )
    else:
        Proceeding(parent, desk, f"{name}, marooned", topic=Topic.MAROONING).stage(
            [],
            lambda: [marooning.survival_check(campaign, key)],
            partial(marooning.judge_survival, campaign, key),
            "A failure costs Strain that rest will not mend, or with none left a Critical Injury.",
        )


class _Case(QWidget):
    """Someone on the list: a name, how it stands, their Strain, and what can be done."""

    def __init__(self, desk: Desk, key: str) -> None:
        super().__init__()
        self.desk, self.key, self.name = desk, key, desk.campaign.person(key).name
        self.title, self.state, self._meter, self._strain = Title(21), note(), Meter(), Label()
        self.roll = Button("", lambda: roll_for(self, desk, key), "dices")

    def arrange(self, *controls: QWidget) -> None:
        more = more_button(f"More for {self.name}", self.entries)
        strain = row(self._strain, (self._meter, 1), gap=12)
        self.setLayout(
            column(
                row(self.title, more),
                self.state,
                strain,
                row(self.roll, *controls, STRETCH, gap=12),
                gap=4,
            )
        )

    def entries(self) -> Iterator[tuple[str, Handler]]:
        raise NotImplementedError

    def show_strain(self, campaign: Campaign) -> None:
        left, full = strain_left(campaign, self.key), threshold(campaign, self.key)
        self._meter.display(left, full, sound=left * 2 > full)
        self._strain.say(
            f"{left} of {full} Strain left" if left else "Incapacitated",
            "plain" if left else "warning",
        )


class _Patient(_Case):
    def __init__(self, desk: Desk, key: str) -> None:
        super().__init__(desk, key)
        self._care = Button("Give care", self._give_care, "heart-pulse")
        self._care.setAccessibleName(f"Give care to {self.name}")
        self._bark = Tick(
            "Bark", lambda on: desk.store.apply("Give bark", illness.with_illness, key, bark=on)
        )
        self.arrange(self._care, self._bark)

    def display(self, campaign: Campaign) -> None:
        ill, table = illness.illness_of(campaign, self.key), tables().illness
        self.title.say(campaign.person(self.key).name, aside=f"{ill.name.lower()}, {ill.severity}")
        facts = [
            f"{ill.successes} of {table.successes_to_cure} checks passed",
            f"day {ill.checks} of {table.severities[ill.severity].course}",
        ]
        if ill.banes:
            facts.append(counted(ill.banes, "Bane Die", "Bane Dice"))
        if ill.care:
            facts.append(f"{counted(ill.care, 'Boon Die', 'Boon Dice')} from care")
        if ill.cured_by:
            facts.append(f"well by {short_date(ill.cured_by)}")
        self.state.say(" · ".join(facts))
        self.show_strain(campaign)
        self.roll.say("Morning check" if ill.checked < campaign.date else "Checks tomorrow")
        self.roll.setEnabled(ill.checked < campaign.date)
        aboard = illness.can_be_tended(campaign, self.key)
        self._care.setVisible(aboard)
        self._care.setEnabled(ill.cared_for != campaign.date)
        self._bark.setVisible(aboard and same(ill.name, AGUE))
        self._bark.setChecked(ill.bark)

    def entries(self) -> Iterator[tuple[str, Handler]]:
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


class _Castaway(_Case):
    def __init__(self, desk: Desk, key: str) -> None:
        super().__init__(desk, key)

        def change(**changes: bool) -> None:
            desk.store.apply("Change the cay", marooning.with_marooning, key, **changes)

        self._watered = Tick("Fresh water", lambda on: change(watered=on))
        self._foraged = Tick("Found something", lambda on: change(foraged=on))
        self.arrange(self._watered, self._foraged)

    def display(self, campaign: Campaign) -> None:
        cay, due = (
            marooning.marooning_of(campaign, self.key),
            marooning.next_check(campaign, self.key),
        )
        self.title.say(campaign.person(self.key).name)
        self.state.say(f"Marooned since {long_date(cay.since)}")
        self.show_strain(campaign)
        self.roll.say("Roll to survive" if due <= campaign.date else f"Checks on {short_date(due)}")
        self.roll.setEnabled(due <= campaign.date)
        self._watered.setChecked(cay.watered)
        self._foraged.setChecked(cay.foraged)

    def entries(self) -> Iterator[tuple[str, Handler]]:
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


class _Batch(QWidget):
    """So many hands who are laid up together."""

    def __init__(self, desk: Desk, batch: SickHands | HurtHands) -> None:
        super().__init__()
        what = f"{batch.name.lower()}, {batch.severity}" if isinstance(batch, SickHands) else "hurt"
        title, hands = Title(21), counted(batch.count, "hand")
        title.say(hands, aside=what)
        end = partial(desk.store.apply, "Back to duty", sick_bay.discharge, batch)
        more = more_button(f"More for {hands}, {what}", lambda: [("Send them back to duty", end)])
        state = "Well" if isinstance(batch, SickHands) else "Fit to fight again"
        self.setLayout(
            column(row(title, more), note(f"{state} on {short_date(batch.until)}"), gap=4)
        )


class SickListScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._patients = Repeater[str, _Patient](partial(_Patient, desk), gap=18)
        self._castaways = Repeater[str, _Castaway](partial(_Castaway, desk), gap=18)
        self._batches = Repeater[SickHands | HurtHands, _Batch](partial(_Batch, desk), gap=12)
        self._named_hurt, self._had_scurvy = note(), note()
        self._all_well = note(
            "Everyone is well. After a night in a fever port, choose Someone falls ill."
        )
        self._nobody = note("Nobody. It takes a vote of the Company.")
        self._greens = Button(
            "Fruit and greens for all",
            partial(self.store.apply, "Fruit and greens", illness.feed_greens),
        )
        maroon = Button("Maroon someone", lambda: desk.go(Ref(Matter.VOTE, MAROON)))
        ill = column(
            self._patients,
            self._batches,
            self._named_hurt,
            self._had_scurvy,
            self._all_well,
            STRETCH,
            gap=14,
        )
        self.arrange(
            [
                self._greens,
                maroon,
                Button("Someone falls ill", partial(fall_ill, self, desk, ""), "plus", "main"),
            ],
            row(
                (Card("Ill and hurt", scrolled(ill)), 1),
                (
                    Card(
                        "Marooned",
                        scrolled(column(self._castaways, self._nobody, STRETCH)),
                        topic=Topic.MAROONING,
                    ),
                    1,
                ),
                gap=GAP,
            ),
        )

    def open(self, ref: Ref) -> None:
        roll_for(self, self.desk, ref.id)

    def refresh(self, campaign: Campaign) -> None:
        sick, marooned = illness.the_sick(campaign), marooning.the_marooned(campaign)
        hands, hurt = sick_bay.sick_hands(campaign), sick_bay.hurt_hands(campaign)
        ill, had = len(sick) + sick_bay.number_sick(campaign), campaign.company.sick_bay.had_scurvy
        aside = f"{ill} ill, {sick_bay.number_hurt(campaign)} hurt, {len(marooned)} marooned"
        self.title.say("Sick list", aside=aside)
        self._batches.sync([*hands, *hurt])
        named = [
            f"{person.name} is lightly hurt until {short_date(day)}."
            for person, day in sick_bay.named_hurt(campaign)
        ]
        self._named_hurt.say("\n".join(named))
        self._named_hurt.setVisible(bool(named))
        self._had_scurvy.say(
            f"Since the last fresh food, {counted(had, 'hand has', 'hands have')} had scurvy. "
            "In them it comes back Serious."
        )
        self._had_scurvy.setVisible(had > 0)
        self._patients.setVisible(bool(sick))
        self._batches.setVisible(bool(hands or hurt))
        self._all_well.setVisible(not (ill or hurt or named))
        self._nobody.setVisible(not marooned)
        self._greens.setVisible(illness.wants_greens(campaign))
        for patient in self._patients.sync(person.id for person, _ in sick).values():
            patient.display(campaign)
        for castaway in self._castaways.sync(person.id for person, _ in marooned).values():
            castaway.display(campaign)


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
