"""A prize crew or transhipment, side by side; and the prize's passage home."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import BlackRedCheck, BlackRedRoll
from quarterdeck_desktop.games.account.prizes.panel import PlunderCard, StepPanel
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, row
from quarterdeck_desktop.widgets.options import Options
from quarterdeck_desktop.widgets.public_dice import scene_around, tell_of_dice
from quarterdeck_desktop.widgets.text import Label, Tone, note
from quarterdeck_rules.account import cash_out, port
from quarterdeck_rules.account.black_red import Result
from quarterdeck_rules.account.books import in_booty
from quarterdeck_rules.account.plunder import plunder_of, transhipment
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.steps import haul
from quarterdeck_rules.account.steps.haul import Passage
from quarterdeck_rules.account.steps.prize_crew import (
    SKILLS,
    chance_of_coming_in,
    passage_by,
    passage_checks,
)
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.core.words import counted, figure, percent
from quarterdeck_rules.shared.scene_builder import SceneBuilder
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.muster import Muster, verdict

_CREW, _TRANSHIP = "Send a prize crew", "Tranship her cargo"


class HaulPanel(StepPanel):
    step = Step.HAUL
    topic = Topic.HAUL
    shares = (1, 1)

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._way = Options((_CREW, _TRANSHIP), self.preview)
        self._sailors = number_field("Sailors in the prize crew", 1, LARGEST_GROUP)
        self._sailors.display(self.prize.ship.skeleton_crew).textEdited.connect(self.preview)
        self._risk, self._left_with, self._rest = note(), Label(wrap=True), note()
        self._roll = BlackRedRoll(desk.dice, "Booty for the chest", self.go_on)
        self._roll.changed.connect(lambda: self._way.display(_TRANSHIP))
        self.watch(self._roll)
        sent = row(self._sailors, "sailors go across", STRETCH)
        self._whole = PlunderCard("", self._risk, sent, self._left_with)
        self._part = PlunderCard("", self._rest)
        for card, way in ((self._whole, _CREW), (self._part, _TRANSHIP)):
            card.body.insertWidget(0, self._way.buttons[way])
        self._way.display(_TRANSHIP if haul.bar_to_prize_crew(desk.campaign, self.prize) else _CREW)
        self.skipping.say("Take nothing")
        self.arrange([self._whole], [(self._part, 1), self._roll])
        self.start_at(self.main)

    def public_scene(self) -> SceneBuilder | None:
        """The players are asked for the Booty roll only once they have chosen to tranship."""
        wizard = self.parentWidget()
        return scene_around(wizard) if wizard and self._way.value == _TRANSHIP else None

    def preview(self) -> None:
        tell_of_dice(self)
        campaign, prize = self.desk.campaign, self.prize
        move, worth = transhipment(campaign, prize), port.price(prize.battered, port.TO_SELL).total
        self._whole.display(plunder_of(prize), "Plunder, and the ship")
        chance = percent(chance_of_coming_in(campaign, prize))
        self._risk.say(
            f"The ship would sell for {worth} Plunder more. Her chance of coming in is "
            f"{chance}; otherwise ship, cargo and prize crew are all lost."
        )
        self._left_with.say(*self._what_it_leaves(campaign))
        unit = "Plunder, and a Booty roll" if move.left_behind else "Plunder"
        self._part.display(move.carried, unit)
        left = f"{move.left_behind} Plunder" if move.left_behind else "nothing"
        self._rest.say(
            f"Her cargo is moved to our own hold, at no risk, and fills "
            f"{counted(move.slots, 'slot')}. We leave her with {left} aboard."
        )
        self._roll.setVisible(bool(move.left_behind))
        lines = [cash_out.explain_booty_roll(campaign)]
        if roll := self._roll.value:
            lines.append(Line(label=str(roll), amount=in_booty(cash_out.booty_of(campaign, roll))))
        self._roll.explain(lines, f"{figure(cash_out.average_roll(campaign))} on average")
        if self._way.value == _CREW:
            self.offer("Send them across")
        else:
            self.offer(
                f"Take {move.carried.total} Plunder", self._roll if move.left_behind else None
            )

    def accept(self) -> None:
        if self._way.value == _CREW:
            self.act(_CREW, haul.send_prize_crew, self._sailors.value())
        else:
            self.act(_TRANSHIP, haul.tranship, self._roll.value)

    def _what_it_leaves(self, campaign: Campaign) -> tuple[str, Tone]:
        if bar := haul.bar_to_prize_crew(campaign, self.prize):
            return bar, "warning"
        try:
            sent = self._sailors.value()
        except RuleError:
            return "", "quiet"
        now = muster(campaign, campaign.flagship)
        left = Muster(max(0, now.sailors - sent), now.landsmen, now.passengers)
        state = verdict(campaign.flagship, left)
        return f"That leaves us {left}. {state.text}.", "sound" if state.sound else "warning"


class PassagePanel(StepPanel):
    """The prize crew's passage.

    Her Leadership and her Navigation decide it, unless the GM picks what becomes of her.
    """

    step = Step.PASSAGE
    topic = Topic.HAUL

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._checks = [BlackRedCheck(desk.dice, skill, self._entered) for skill in SKILLS]
        for check, stakes in zip(self._checks, SKILLS.values(), strict=True):
            check.stakes = stakes
            check.changed.connect(self._go_by_the_dice)
            self.watch(check)
        self._passage = Options(Passage, self.preview)
        self._following, self._plunder = Consequences[Campaign](), PlunderCard("In her hold")
        self._hint = note()
        fate = Card("What becomes of her", self._hint, self._passage, self._following, STRETCH)
        self.arrange([*self._checks, STRETCH], [fate, self._plunder])
        self.skipping.hide()

    def refresh(self) -> None:
        hers = passage_checks(self.desk.campaign, self.prize)
        for widget, check in zip(self._checks, hers, strict=True):
            widget.ask(check)
        self.preview()

    def preview(self) -> None:
        prize, passage = self.prize, self._passage.value
        sailors = counted(prize.crew_sent, "sailor")
        self._hint.say(f"{sailors} are bringing her in. Roll for them, or say what happens.")
        self._plunder.display(plunder := plunder_of(prize))
        self._following.propose(
            haul.propose_for_prize_crew(self.desk.campaign, prize, passage) if passage else ()
        )
        verb = "Land" if passage is Passage.ARRIVES else "Lose her and"
        self.main.say(f"{verb} {plunder.total} Plunder" if passage else "Roll the dice")

    def accept(self) -> None:
        if not (passage := self._passage.value):
            for check in [check for check in self._checks if not check.has_result]:
                check.roll()
            return
        rolls = self._results() if passage is self._by_the_dice() else []
        lines, follow = [line for roll in rolls for line in roll.lines], self._following.carry_out
        self.act("End her passage", lambda c, key: follow(haul.end_passage(c, key, passage, lines)))

    def _results(self) -> list[Result]:
        return [check.require_result() for check in self._checks if check.has_result]

    def _by_the_dice(self) -> Passage | None:
        results = self._results()
        return passage_by(*results) if len(results) == len(self._checks) else None

    def _go_by_the_dice(self) -> None:
        if passage := self._by_the_dice():
            self._passage.display(passage)

    def _entered(self) -> None:
        """Answers Enter, which with one check typed moves on to the other."""
        unrolled = [check for check in self._checks if not check.has_result]
        if len(unrolled) == 1:
            unrolled[0].setFocus()
        else:
            self.go_on()
