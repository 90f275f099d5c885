"""The Law screen: each person's name, price and record."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.law import proceedings
from quarterdeck_desktop.games.company.law.marque import Marque, show_the_authorities
from quarterdeck_desktop.games.company.places import Matter
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.widgets.buttons import Action, Button, Tick, menu_button
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, row, scrolled
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Title, as_tip, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.infamy import (
    HIGHEST_INFAMY,
    NAVY_STIRS_AT,
    company_infamy,
    infamies,
    reach,
)
from quarterdeck_rules.company.law import pardon, trial
from quarterdeck_rules.company.law.deeds import lie_low
from quarterdeck_rules.company.law.evidence import (
    has_a_price,
    is_pardoned,
    standing_at_law,
    the_record,
)
from quarterdeck_rules.company.politics.motions import PARDON
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.shared.sea_fight.prisoners import held


class LawScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._infamy: Counter[str] = Counter()
        self._in_prison: dict[str, str] = {}
        self._people = Table[Person](
            "Names",
            [
                Column("Name", lambda p: p.name, quiet=lambda p: p.standing is not Standing.CREW),
                Column("Infamy", lambda p: str(self._infamy[p.id]), 64, figures=True),
                Column("Reward", self._price, 70, figures=True),
                Column("At law", self._at_law, 170),
            ],
            key=lambda person: person.id,
            empty="The law knows only names. Name someone on the Company screen.",
        )
        self._people.picked.connect(self._show_record)
        self._name, self._record, self._window = Title(24), Explanation(), note()
        self._low = Tick(
            "Lying low", lambda on: self.store.apply("Lie low", lie_low, self._key, on)
        )
        self._low.setToolTip(
            as_tip("Or far away, or under a new ship and name. Infamy fades sooner.")
        )
        self._vote = Button("Put a pardon to the vote", lambda: desk.go(Ref(Matter.VOTE, PARDON)))
        self._more = menu_button("More", self._entries)
        self._sheet = Card(
            "",
            row(self._name, self._low),
            (scrolled(column(self._record, STRETCH)), 1),
            row(
                Button(
                    "Seek a pardon",
                    lambda: proceedings.seek_a_pardon(self, desk, self._key),
                    "scroll-text",
                ),
                Button(
                    "Stand trial", lambda: proceedings.stand_trial(self, desk, self._key), "gavel"
                ),
                STRETCH,
                self._more,
            ),
        )
        self._marque, people = Marque(desk), Card("", self._people, self._window)
        self._ladder = Explanation(compact=True)
        ladder = Card("How far a name carries", self._ladder, topic=Topic.INFAMY)
        self.arrange(
            [
                Button("Who may do what", lambda: show_the_authorities(self)),
                self._vote,
                Button(
                    "Record a deed", lambda: proceedings.record_a_deed(self, desk), "plus", "main"
                ),
            ],
            row(
                (column((people, 1), ladder, gap=GAP), 1),
                (column((self._sheet, 1), self._marque, gap=GAP), 1),
                gap=GAP,
            ),
        )

    @property
    def _key(self) -> str:
        return person.id if (person := self._people.current) else ""

    def refresh(self, campaign: Campaign) -> None:
        infamy, dates = company_infamy(campaign), campaign.rules.company.pardon
        self.title.say(
            "Law", aside=f"Infamy {infamy}: {reach(infamy)[0].lower()}{reach(infamy)[1:]}"
        )
        self._marque.display(campaign)
        self._infamy = infamies(campaign)
        self._in_prison = {
            person.id: prize.fight.prison
            for prize in campaign.company.prizes
            for person in held(campaign, prize)
        }
        self._ladder.display(_ladder(self._infamy, campaign))
        people = [
            p
            for p in campaign.people
            if p.name
            and (p.standing in (Standing.CREW, Standing.GONE) or standing_at_law(campaign, p.id))
        ]
        self._people.display(
            sorted(people, key=lambda person: person.standing is not Standing.CREW)
        )
        if people and not self._people.current:
            self._people.select(self._people.items[0].id)
        self._vote.setVisible(not campaign.company.politics.pardon_voted)
        self._window.say(
            f"The King’s Pardon is offered from {long_date(dates.opens)} "
            f"to {long_date(dates.closes)}. "
            f"Rewards are paid from {long_date(campaign.rules.company.rewards.paid_from)}."
        )
        self._show_record()

    def _show_record(self) -> None:
        campaign, person = self.desk.campaign, self._people.current
        self._sheet.setEnabled(person is not None and person.standing is not Standing.DEAD)
        if not person:
            return
        infamy = self._infamy[person.id]
        self._more.setEnabled(any(self._entries()))
        self._name.say(person.name, aside=person.office.lower())
        self._low.setChecked(person.id in campaign.company.law.lying_low)
        self._record.display(
            [
                Line(
                    label=f"Infamy {infamy}",
                    amount=reach(infamy),
                    source=Source.BOOK,
                    topic=Topic.INFAMY,
                ),
                trial.reward_line(campaign, person),
                *the_record(campaign, person),
            ]
        )

    def _entries(self) -> Iterator[Action]:
        if is_pardoned(self.desk.campaign, self._key):
            yield (
                "Turn pirate again",
                partial(self.store.apply, "Turn a pardon", pardon.turn, self._key),
            )
        if has_a_price(self.desk.campaign, self.desk.campaign.person(self._key)):
            yield (
                "Be delivered up for the reward",
                partial(proceedings.deliver_up, self, self.desk, self._key),
            )

    def _at_law(self, person: Person) -> str:
        if prison := self._in_prison.get(person.id):
            return f"In prison at {prison}"
        return standing_at_law(self.desk.campaign, person.id)

    def _price(self, person: Person) -> str:
        campaign = self.desk.campaign
        return f"£{trial.pounds_for(campaign, person)}" if has_a_price(campaign, person) else ""


def _ladder(infamy: Counter[str], campaign: Campaign) -> Iterator[Line]:
    """Lists each step of Infamy, with how many of the crew stand on it."""
    heads = Counter(infamy[person.id] for person in campaign.named_crew)
    for step in range(HIGHEST_INFAMY, 0, -1):
        navy = ", and the navy stirs" if step == NAVY_STIRS_AT else ""
        who = f"{heads[step]} of us" if heads[step] else ""
        yield Line(label=f"Infamy {step} · {reach(step)}{navy}", amount=who, total=bool(who))
