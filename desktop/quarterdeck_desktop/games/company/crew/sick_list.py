"""The sick list, under the roster: who is wounded, ill, marooned or laid up."""

from collections.abc import Callable, Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.crew.cases import Batch, Castaway, Patient, Wounded, fall_ill
from quarterdeck_desktop.games.company.places import Matter
from quarterdeck_desktop.widgets.buttons import Action, Button, more_button
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, filling
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body import illness, marooning, sick_bay
from quarterdeck_rules.company.body.records import HurtHands, SickHands
from quarterdeck_rules.company.politics.motions import MAROON
from quarterdeck_rules.company.roster import toll
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import counted


class SickList(Card):
    topic = Topic.ILLNESS

    def __init__(self, desk: Desk, open_sheet: Callable[[str], None]) -> None:
        super().__init__("Sick list", gap=4)
        self._desk = desk
        self._wounded = Repeater[str, Wounded](partial(Wounded, desk, open_sheet))
        self._patients = Repeater[str, Patient](partial(Patient, desk, open_sheet))
        self._castaways = Repeater[str, Castaway](partial(Castaway, desk, open_sheet))
        self._batches = Repeater[SickHands | HurtHands, Batch](partial(Batch, desk))
        self._had_scurvy = note()
        feed = partial(desk.store.apply, "Fruit and greens", illness.feed_greens)
        self._greens = Button("Fruit and greens for all", feed, kind="link")
        cases = (self._wounded, self._patients, self._castaways, self._batches)
        self._cases = filling(column(*cases, self._had_scurvy, self._greens, STRETCH, gap=4))
        self.head.addWidget(more_button("More for the sick list", self._entries))
        self.body.addWidget(self._cases, 1)

    def refresh(self, campaign: Campaign) -> bool:
        """Brings it up to date, and says whether there is anything on it."""
        wounded, sick = sick_bay.named_hurt(campaign), illness.the_sick(campaign)
        marooned, had = marooning.the_marooned(campaign), campaign.company.sick_bay.had_scurvy
        batches = self._batches.sync(
            [*sick_bay.sick_hands(campaign), *sick_bay.hurt_hands(campaign)]
        )
        for case in (
            *self._wounded.sync(person.id for person in wounded).values(),
            *self._patients.sync(person.id for person, _ in sick).values(),
            *self._castaways.sync(person.id for person, _ in marooned).values(),
        ):
            case.display(campaign)
        for cases in (self._wounded, self._patients, self._castaways, self._batches):
            cases.setVisible(bool(cases.widgets))
        self._had_scurvy.say(
            f"Since the last fresh food, {counted(had, 'hand has', 'hands have')} had scurvy. "
            "In them it comes back Serious."
        )
        self._had_scurvy.setVisible(had > 0)
        self._greens.setVisible(wants_greens := illness.wants_greens(campaign))
        self.aside.say(toll(campaign) or "Everyone is well")
        in_use = any((wounded, sick, marooned, batches, had, wants_greens))
        self._cases.setVisible(in_use)
        return in_use

    def _entries(self) -> Iterator[Action]:
        yield "Someone falls ill", partial(fall_ill, self, self._desk, "")
        yield "Maroon someone", partial(self._desk.go, Ref(Matter.VOTE, MAROON))
