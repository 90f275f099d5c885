"""Boarding and quarter."""

from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.prizes.casualties import CasualtyList
from quarterdeck_desktop.games.company.prizes.panel import Following, StepPanel
from quarterdeck_desktop.widgets.buttons import Button, Tick, menu_button
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, filling, row
from quarterdeck_desktop.widgets.ship_drawing import ShipDrawing
from quarterdeck_desktop.widgets.text import Title, note
from quarterdeck_rules.company.articles import Quarter
from quarterdeck_rules.company.clauses import WORDING
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import aftermath, boarding
from quarterdeck_rules.company.steps.boarding import Outcome
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.ship.scenes import ship_figure


class BoardingPanel(StepPanel):
    """First the summons, then rounds if she fights, then the outcome."""

    step = Step.BOARDING
    topic = Topic.BOARDING

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._called: Outcome | None = None
        self._unsummoned = False
        self._summons = self.new_check("The summons", at_once=True)
        self._ours, self._theirs = self.new_check("Our boarders"), self.new_check("Her crew")
        self._state, self._rounds, self._article = Title(26), Explanation(), note()
        self._quarter = Tick("Quarter is given", lambda _: self.preview())
        self._quarter.setChecked(
            desk.campaign.company.articles.in_force.quarter is not Quarter.NEVER
        )
        self._mercy = boxed(row(self._quarter, (self._article, 1), gap=14))
        self._following = Following(desk)
        self._casualties = CasualtyList(
            desk, lambda hurt: self.act("Change the casualties", boarding.list_casualties, hurt)
        )
        follows = filling(column(self._following, STRETCH))
        self._outcome = Card("The outcome", self._mercy, (follows, 1))
        self._at_once = Button("Board without a summons", self._board)
        self._again = Button("Start over", self._start_over)
        fight = column(self._rounds, self._casualties, STRETCH)
        self._fight = Card("The fight", self._state, (filling(fight), 1))
        self._sides = boxed(column(self._ours, self._theirs, STRETCH, gap=12))
        self._drawing = ShipDrawing()
        self._her = Card("", self._drawing)
        self._summoning = boxed(column(self._summons, (self._outcome, 1), (self._her, 1), gap=12))
        calls = [(outcome, partial(self._call, outcome)) for outcome in Outcome]
        self.arrange(
            [self._summoning, self._sides],
            [self._fight],
            *(menu_button("Call it myself", lambda: calls), self._at_once, self._again),
        )

    @property
    def _result(self) -> Outcome | None:
        return self._called or boarding.outcome_by_the_dice(self.desk.campaign, self.prize)

    @property
    def _fighting(self) -> bool:
        record = self.prize.boarding
        return not self._result and bool(record.summons or record.rounds or self._unsummoned)

    def refresh(self) -> None:
        campaign, prize, result = self.desk.campaign, self.prize, self._result
        self._summons.ask(boarding.summons_check(campaign, prize))
        ours, theirs = boarding.round_checks(campaign, prize)
        self._ours.ask(ours)
        self._theirs.ask(theirs)
        won, lost = boarding.rounds_won(prize)
        needed = campaign.rules.company.boarding.rounds_to_win
        score = f"{won} to {lost}; {needed} rounds win her" if self._fighting else ""
        self._state.say(
            result or ("She fights" if self._fighting else "Will she strike?"), aside=score
        )
        self._fight.aside.say(
            "{} of ours against {}".format(*boarding.hands_standing(campaign, prize))
        )
        self._rounds.display(boarding.explain_fight(campaign, prize))
        self._casualties.display(prize.boarding.casualties)
        self._article.say(
            f"Our articles say: “{WORDING[campaign.company.articles.in_force.quarter]}”"
        )
        self._sides.setVisible(self._fighting)
        self._summoning.setVisible(not self._fighting)
        # After she strikes the roll stays in view, but a fight leaves no room for it.
        self._summons.setVisible(
            not result or bool(self._summons.shows_faces and not prize.boarding.rounds)
        )
        self._summons.fold(bool(result))
        self._outcome.setVisible(bool(result))
        self._her.setVisible(not result)
        self._drawing.display(ship_figure(prize.ship, black_flag=False))
        self._at_once.setVisible(not result and not self._fighting)
        self._again.setVisible(bool(result) or self._fighting)
        self.start_at(self.main if result else self._ours if self._fighting else self._summons)
        self.preview()

    def preview(self) -> None:
        if result := self._result:
            quarter = self._quarter.isChecked()
            proposals = aftermath.propose_aftermath(self.desk.campaign, self.prize, result, quarter)
            self._following.propose(proposals)
            self._mercy.setVisible(result is not Outcome.BEATEN_OFF)
            self.offer(_ending(result))
        elif self._fighting:
            both = self._ours.result and self._theirs.result
            self.offer("Fight the round" if both else "Roll the round")
        else:
            self.offer("Summon her", self._summons)

    def accept(self) -> None:
        if result := self._result:
            self._end(result)
            return
        if self._fighting:
            for side in (self._ours, self._theirs):
                if not side.result:
                    side.roll()
            sides = (self._ours.spend(), self._theirs.spend())
            self.act("Fight a round", boarding.fight_round, *sides, self.desk.dice)
        else:
            self.act("Summon her", boarding.summon, self._summons.spend())
        self.setFocus()

    def _end(self, result: Outcome) -> None:
        follow, quarter = self._following.list.carry_out, self._quarter.isChecked()
        self.act(
            _ending(result),
            lambda campaign, key: follow(aftermath.end_boarding(campaign, key, result, quarter)),
        )

    def _board(self) -> None:
        self._unsummoned = True
        self.refresh()

    def _call(self, outcome: Outcome) -> None:
        self._called = outcome
        self.refresh()

    def _start_over(self) -> None:
        self._called, self._unsummoned = None, False
        self.act("Start the boarding over", boarding.start_over)
        self.refresh()


def _ending(result: Outcome) -> str:
    return "Break off" if result is Outcome.BEATEN_OFF else "Take the prize"
