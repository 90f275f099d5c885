"""The search: one character rolls twice, and her Plunder is counted."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import BlackRedCheck
from quarterdeck_desktop.games.account.prizes.panel import PlunderCard, StepPanel
from quarterdeck_desktop.widgets.buttons import Stepper
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.layout import STRETCH, Card, row
from quarterdeck_rules.account.black_red import Result
from quarterdeck_rules.account.body import check_of
from quarterdeck_rules.account.plunder import plunder_of
from quarterdeck_rules.account.prize import MOST_SLOTS, Step
from quarterdeck_rules.account.steps import flow, haul
from quarterdeck_rules.account.tables import tables
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import signed


class SearchPanel(StepPanel):
    step = Step.SEARCH
    topic = Topic.HAUL

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._who = Choice[str]("Who searches", on_pick=self._choose_searcher, letters=14)
        self._skill = Choice[str]("Charm skill", on_pick=lambda _: self.refresh(), letters=12)
        self._checks = [
            self.watch(BlackRedCheck(desk.dice, title, self._entered))
            for title in ("Her hold", "Her crew")
        ]
        self._adjustment = Stepper("her Plunder", self._adjust, 28)
        self._plunder = PlunderCard(
            "Her Plunder", row("Your own adjustment", STRETCH, self._adjustment)
        )
        searcher = Card("", row((self._who, 1), "rolls Awareness and", (self._skill, 1)))
        self.arrange([searcher, *self._checks, STRETCH], [self._plunder])
        self._choose_searcher("")

    @property
    def _searcher(self) -> Person:
        key = self._who.value()
        return self.desk.campaign.person(key) if key else Person(id="nobody", name="A hand")

    def refresh(self) -> None:
        self._offer()
        for check, skill in zip(self._checks, ("Awareness", self._skill.value()), strict=True):
            check.ask(check_of(self.desk.campaign, self._searcher, skill))
        self.preview()

    def preview(self) -> None:
        prize, rolled = self.prize, all(check.has_result for check in self._checks)
        plunder = plunder_of(haul.searched(prize, *self._found()) if rolled else prize)
        self._plunder.display(plunder, "Plunder" if rolled else "Plunder, before the search")
        self._adjustment.display(
            prize.adjustment,
            -MOST_SLOTS,
            MOST_SLOTS,
            signed(prize.adjustment) if prize.adjustment else "",
        )
        self.main.say(f"Count {plunder.total} Plunder" if rolled else "Roll the dice")

    def accept(self) -> None:
        if unrolled := [check for check in self._checks if not check.has_result]:
            for check in unrolled:
                check.roll()
        else:
            self.act("Search the prize", haul.search, *self._found())

    def _found(self) -> tuple[Result, Result, str]:
        awareness, charm = (check.require_result() for check in self._checks)
        return awareness, charm, self._skill.value()

    def _offer(self) -> None:
        people = {person.id: person.name for person in haul.searchers(self.desk.campaign)}
        self._who.offer(people or {"": "One of the hands"})
        self._skill.offer({s: f"{s} ({self._searcher.skill(s)})" for s in tables().charm_skills})

    def _choose_searcher(self, _: str) -> None:
        self._offer()
        self._skill.display(max(tables().charm_skills, key=self._searcher.skill))
        self.refresh()

    def _entered(self) -> None:
        """Answers Enter, which with one check typed moves on to the other."""
        unrolled = [check for check in self._checks if not check.has_result]
        if len(unrolled) == 1:
            unrolled[0].setFocus()
        else:
            self.go_on()

    def _adjust(self, step: int) -> None:
        self.act("Adjust her Plunder", flow.amend, adjustment=self.prize.adjustment + step)
