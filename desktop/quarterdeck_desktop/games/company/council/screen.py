"""The Council screen."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.council import proceedings
from quarterdeck_desktop.games.company.council.vote import call_a_vote
from quarterdeck_desktop.games.company.places import Matter
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Action, Button, menu_button
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.gauges import Bar, Bars
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Repeater,
    boxed,
    column,
    row,
    scrolled,
    snug,
)
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.morale import explain_morale, morale
from quarterdeck_rules.company.politics.command import drop_hearing, hearings_due, vacancies
from quarterdeck_rules.company.politics.records import Hearing, Vote
from quarterdeck_rules.company.politics.votes import chances_to_carry, lift_bar
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import long_date, percent, short_date

_MOST_VOICES = 7
_BUSINESS: dict[str, Callable[[QWidget, Desk], None]] = {
    "Authority check": proceedings.authority_check,
    "No Confidence": proceedings.no_confidence,
    "Record a breach": proceedings.record_a_breach,
    "A punishment": proceedings.punish,
    "Something that moves Morale": proceedings.morale_event,
}


class CouncilScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._votes = Table[Vote](
            "Votes",
            [
                Column("Date", lambda v: short_date(v.date), 112, quiet=lambda _: True),
                Column(
                    "Proposer",
                    lambda v: desk.campaign.person(v.proposer).name if v.proposer else "A hand",
                    130,
                ),
                Column("Motion", lambda v: v.motion),
                Column(
                    "Result",
                    lambda v: "Carried" if v.carried else "Lost, barred" if v.barred else "Lost",
                    100,
                ),
            ],
            empty="Nothing has been put to the Company yet. Choose Vote.",
        )
        self._lift = Button("Things have changed: lift the bar", self._lift_the_bar)
        self._votes.picked.connect(self._offer_to_lift)
        self._hearings, self._standing, self._history = (
            Repeater(self._hearing_row),
            Explanation(),
            Explanation(),
        )
        self._calm = note("No officer has lost a vote, and no article has been broken.")
        self._re_form = Button(
            "Re-form the Company", lambda: proceedings.re_form(self, desk), kind="main"
        )
        self._vote = Button("Vote", lambda: call_a_vote(self, desk), "flag", "main")
        self._morale = Card("Morale", scrolled(column(self._history, STRETCH)), topic=Topic.MORALE)
        officers = Card(
            "Officers and articles",
            snug(column(self._hearings, self._standing, self._calm)),
            topic=Topic.COMMAND,
        )
        self._chances = Bars(pitch=26)
        self._voices = Card("Who could carry a motion", self._chances, topic=Topic.VOTES)
        self._voices.aside.say("at ordinary risk, and today’s Morale")
        self._morale.setMinimumHeight(px(180))
        votes = Card("Votes", self._votes, row(self._lift, STRETCH))
        self.arrange(
            [menu_button("Other business", self._business), self._vote, self._re_form],
            row(
                (column((votes, 1), self._voices, gap=GAP), 3),
                (column(officers, (self._morale, 1), gap=GAP), 2),
                gap=GAP,
            ),
        )

    def open(self, ref: Ref) -> None:
        if ref.kind is Matter.RE_FORM:
            proceedings.re_form(self, self.desk)
        elif ref.kind is Matter.HEARING:
            proceedings.no_confidence(self, self.desk, ref.id)
        else:
            call_a_vote(self, self.desk, ref.id)

    def refresh(self, campaign: Campaign) -> None:
        politics, now = campaign.company.politics, morale(campaign)
        franchise = campaign.company.articles.in_force.vote.lower()
        self.title.say(
            "Council", aside=f"who votes: {franchise}" if now else "the Company is broken"
        )
        self._vote.setVisible(now > 0)
        self._re_form.setVisible(now == 0)
        self._votes.display(politics.votes[::-1])
        self._offer_to_lift()
        self._chances.display(
            [
                Bar(person.name, float(chance), percent(chance), skill)
                for person, skill, chance in chances_to_carry(campaign)[:_MOST_VOICES]
            ]
        )
        self._voices.setVisible(bool(self._chances.bars))
        hearings = self._hearings.sync(hearings_due(campaign))
        self._standing.display(_standing(campaign))
        self._calm.setVisible(not hearings and not self._standing.lines)
        self._morale.aside.say("latest first")
        self._history.display(reversed(explain_morale(campaign)))

    def _business(self) -> Iterator[Action]:
        return ((text, partial(hold, self, self.desk)) for text, hold in _BUSINESS.items())

    def _hearing_row(self, hearing: Hearing) -> QWidget:
        name = self.desk.campaign.person(hearing.officer).name
        hear = Button("Hear it", partial(self.open, Ref(Matter.HEARING, hearing.officer)))
        drop = Button(
            "Drop it", partial(self.store.apply, "Drop a hearing", drop_hearing, hearing.officer)
        )
        return boxed(row((Label(f"{name}: {hearing.cause}.", "warning", wrap=True), 1), hear, drop))

    def _offer_to_lift(self) -> None:
        self._lift.setVisible(any(vote.barred for vote in self._votes.items))
        self._lift.setEnabled(bool(self._votes.current and self._votes.current.barred))

    def _lift_the_bar(self) -> None:
        if vote := self._votes.current:
            self.store.apply("Lift the bar", lift_bar, vote)


def _standing(campaign: Campaign) -> Iterator[Line]:
    politics = campaign.company.politics
    for office in vacancies(campaign):
        yield Line(label=office, amount="To be elected")
    for person in campaign.named_crew:
        if lost := politics.defeats.get(person.id):
            votes = f"{lost} votes" if lost > 1 else "vote"
            yield Line(label=person.name, amount=f"Lost the last {votes}")
    for breach in reversed(politics.breaches):
        yield Line(label=f"Broken: {breach.article}", amount=long_date(breach.date))
