"""A sea fight, round by round: the ships, the orders, the dice, and how it ends."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP
from quarterdeck_desktop.screens.fight.by_hand import ByHand
from quarterdeck_desktop.screens.fight.forecaster import MARGIN, METHOD, Forecaster
from quarterdeck_desktop.screens.fight.orders import Orders
from quarterdeck_desktop.screens.fight.prospects import Prospects
from quarterdeck_desktop.screens.fight.roll import RollDue, TaskCheck
from quarterdeck_desktop.screens.fight.sides import HerSide, OurSide
from quarterdeck_desktop.screens.ship.dialogs import HitRule
from quarterdeck_desktop.screens.wizard.panel import Args, WizardPanel
from quarterdeck_desktop.theme import px, sans, serif
from quarterdeck_desktop.widgets.buttons import Button, Handler, menu_button
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    boxed,
    column,
    filling,
    padded,
    panel,
    row,
)
from quarterdeck_desktop.widgets.seascape import SeascapeView
from quarterdeck_desktop.widgets.text import Clipped, Label, as_tip, caption, small
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.moves import Step
from quarterdeck_rules.shared.prize_flow import P
from quarterdeck_rules.shared.sea_fight.arena import Arena, our_ship
from quarterdeck_rules.shared.sea_fight.play import Ordered, TaskRoll
from quarterdeck_rules.shared.sea_fight.prison import prison_for, takes_prisoners
from quarterdeck_rules.shared.sea_fight.scenes import seascape
from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.orders import Command, her_order, hindrance
from quarterdeck_rules.ship.fight.plans import suggested
from quarterdeck_rules.ship.fight.prospects import prospects
from quarterdeck_rules.ship.fight.tasks import BOARDING
from quarterdeck_rules.ship.fight.terms import ALONGSIDE, OPTIONAL, Ending, HerOrder, Mark, Order
from quarterdeck_rules.ship.topics import Topic

_VERBS = {
    Order.CLOSE: "Make sail",
    Order.BOARD: "Fight the round",
    Order.BROADSIDE: "Fire",
    Order.RUN: "Run for it",
    Order.SUMMON: "Hail her",
}
_RIGHT_WIDTH = 372


class FightPanel(WizardPanel[P]):
    """The step of a prize at which she is fought.

    A game supplies its dice, and what follows from an ending.
    """

    topic = Topic.FIGHT
    shows_notes = True
    arena: Arena[P]

    def __init__(
        self, desk: Desk, prize_id: str, check: Callable[[Handler], TaskCheck[P]], hit_rule: HitRule
    ) -> None:
        super().__init__(desk, prize_id)
        self._by_hand = ByHand(self, self.arena, hit_rule)
        self.campaign = desk.campaign
        """As this step finds it, which `prepare` may have changed."""
        self._ordered = Ordered(self.arena, prize_id, Command(Order.CLOSE), desk.dice)
        self._seen: object = None
        self._due: Step | None = None
        self._ours, self._sea, self._hers = OurSide(), SeascapeView(), HerSide(self._order_her)
        self._heading, self._last = caption(""), Clipped(tone="brass", font=sans(px(14)))
        self._optional = {
            order: Button(order, partial(self._roll_at_once, order), "dices", "bare")
            for order in OPTIONAL
        }
        for order, button in self._optional.items():
            button.setAccessibleName(f"{order}: roll it now")
        self._deck = Button("The board", self._by_hand.open_the_board, kind="bare")
        self._margin = small(f"Forecasts: the whole fight, {MARGIN}")
        self._margin.setToolTip(as_tip(METHOD))
        self._forecaster = Forecaster(self, self.arena)
        self._orders = Orders(self._forecaster, self._choose)
        self._roll = RollDue(check(self.go_on), self.go_on)
        self._prospects = Prospects(self._forecaster)
        self._verdict = Label(tone="brass", font=serif(px(26), bold=True))
        self._port = text_field("Where the trial is held", self._name_the_prison, width=170)
        self._prison = boxed(row("Tried at", self._port))
        self._fight_on = Button("Fight on", partial(self._by_hand.call, None))

    def lay_out(self, following: QWidget, hurt: QWidget) -> None:
        """Lays the panel out, with the game's own two parts of an ending."""
        ships = padded(row(self._ours, (self._sea, 1), self._hers, gap=GAP), 10, 7)
        extras = (*self._optional.values(), self._deck, self._margin)
        news = row(self._heading, (self._last, 1), *extras, gap=8)
        news.addStrut(px(28))
        verdict = row(self._verdict, STRETCH, self._prison, self._fight_on)
        self._ending = Card("", verdict, (filling(column(following, STRETCH)), 1), gap=4)
        self._hurt = Card("", (filling(column(hurt, STRETCH)), 1))
        footer = row(
            self.skipping, menu_button("By hand", self._by_hand.entries), (self.main, 1), gap=6
        )
        right = boxed(column((self._prospects, 1), (self._hurt, 1), footer))
        right.setMinimumWidth(px(_RIGHT_WIDTH))
        below = row((self._roll, 2), (self._ending, 1), (right, 1))
        ships_card = panel("card", ships)
        above = column((ships_card, 1), news, self._orders, gap=2)
        self._halves = column(above, (below, 3))
        self.setLayout(self._halves)

    def prepare(self, campaign: Campaign, prize_id: str) -> Campaign:
        """Brings the fight to where this step takes it up."""
        return campaign

    def show_ending(self, ending: Ending) -> None:
        raise NotImplementedError

    def conclude(self, campaign: Campaign, prize_id: str, ending: Ending) -> Campaign:
        """Ends the fight as it has been called, with whatever is ticked."""
        raise NotImplementedError

    def after_order(self, ordered: Ordered[P]) -> None:
        """Follows up a round that has just been played."""

    @property
    def prize(self) -> P:
        return self.flow.prize(self.campaign, self.prize_id)

    def act(
        self,
        label: str,
        action: Callable[Concatenate[Campaign, str, Args], Campaign],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> None:
        super().act(label, lambda c, key: action(self.prepare(c, key), key, *args, **kwargs))

    def refresh(self) -> None:
        self.campaign = campaign = self.prepare(self.desk.campaign, self.prize_id)
        prize, had_the_keyboard = self.prize, self.isAncestorOf(self.window().focusWidget() or self)
        battle = self.arena.battle(campaign, prize)
        self._ours.display(our_ship(campaign, prize), battle)
        self._hers.display(prize, battle, prize.fight.her_order or her_order(battle))
        self._sea.display(seascape(campaign, self.arena, prize))
        self._tell_the_last_round()
        for part in (self._orders, self._roll, self._prospects, self._margin):
            part.setVisible(not battle.ending)
        for card in (self._ending, self._hurt):
            card.setVisible(bool(battle.ending))
        for order, button in self._optional.items():
            button.setVisible(not battle.ending and not hindrance(battle, Command(order)))
        self._deck.setVisible(battle.gap == ALONGSIDE and not battle.ending)
        self._halves.setStretch(0, 2 if battle.ending else 5)
        if battle.ending:
            self._show_the_end(battle.ending)
        else:
            self._take_up(battle)
        if had_the_keyboard and self._seen != (prize.fight.rounds, battle.ending):
            self.setFocus()
        self._seen = (prize.fight.rounds, battle.ending)

    def preview(self) -> None:
        if ending := self.prize.fight.ending:
            self.show_ending(ending)

    def accept(self) -> None:
        if ending := self.prize.fight.ending:
            self.act(self.main.accessibleName(), self.conclude, ending)
            return
        ordered, left_to_the_dice = self._ordered, True
        if self._due:
            left_to_the_dice = not self._roll.has_answer
            ordered.answers[self._due.key] = self._roll.take(self._due)
        if not left_to_the_dice and ordered.throw_ahead(self.campaign):
            self._roll.called_for = True
            self._ask(self.arena.battle(self.campaign, self.prize))
            self.setFocus()
        else:
            self._give(ordered)

    def _give(self, ordered: Ordered[P]) -> None:
        self.act(ordered.command.order, lambda campaign, _: ordered.carry_out(campaign))
        self.after_order(ordered)

    def _take_up(self, battle: Battle) -> None:
        """Keeps the order that was chosen, unless the fight has moved on or now forbids it."""
        fight, command = self.prize.fight, self._ordered.command
        if self._seen != (fight.rounds, None) or hindrance(battle, command):
            given = [Command(r.order, r.aim) for r in fight.rounds if r.order not in OPTIONAL]
            command = suggested(battle, given[-1] if given else None)
            self._roll.clear()
            self._roll.called_for = not fight.rounds
        score = f"Boarding, {battle.won} to {battle.lost}"
        grappled = Mark.GRAPPLED in battle.marks
        self._heading.say(score if grappled else f"The order for round {battle.round + 1}")
        self._show_order(battle, command)

    def _choose(self, command: Command) -> None:
        if command != self._ordered.command:
            self._roll.clear()
        self._roll.called_for = True
        self._show_order(self.arena.battle(self.campaign, self.prize), command)
        self.setFocus()

    def _show_order(self, battle: Battle, command: Command) -> None:
        self._ordered = self._order(command)
        wanted = self._orders.display(battle, command, self._who_rolls)
        self._forecaster.ask(self.campaign, self.prize, wanted)
        self._orders.foretell()
        self._ask(battle)

    def _order(self, command: Command) -> Ordered[P]:
        return Ordered(self.arena, self.prize_id, command, self.desk.dice)

    def _ask(self, battle: Battle) -> None:
        campaign, prize, order = self.campaign, self.prize, self._ordered.command.order
        self._due = self._ordered.due(campaign)
        self._roll.ask(campaign, prize, order, self._due)
        self.start_at(self._roll if self._due else self.main)
        self.main.say(_VERBS.get(order, "Give the order"))
        if self._due and isinstance(roll := self._due.question, TaskRoll):
            chances = partial(self.arena.chances, campaign, prize)
            self._prospects.of_the_roll(prospects(battle, order, roll.task, chances))
        else:
            self._prospects.of_the_fight(self._ordered.command)

    def _who_rolls(self, command: Command) -> str:
        due = self._order(command).due(self.campaign)
        if not (due and isinstance(due.question, TaskRoll)) or due.question.task.hers:
            return "No roll"
        task = due.question.task
        who = self.arena.roller(self.campaign, self.prize, task)
        return f"{who} against her crew" if task.skill == BOARDING else f"{who} rolls {task.skill}"

    def _tell_the_last_round(self) -> None:
        words = ""
        for last in self.prize.fight.rounds[-1:]:
            rolled = f"{last.roll.who}: {last.roll.outcome}. " if last.roll else ""
            words = rolled + last.in_full
        self._last.say(words)
        self._last.setToolTip(as_tip(words))

    def _show_the_end(self, ending: Ending) -> None:
        self._heading.say("The fight is over")
        self._verdict.say(ending)
        self._prison.setVisible(takes_prisoners(self.prize))
        self._port.display(prison_for(self.prize))
        self.main.say("Take the prize" if ending.takes_her else "End the fight")
        self.start_at(self.main)
        self.show_ending(ending)

    def _roll_at_once(self, order: Order) -> None:
        self._give(self._order(Command(order)))

    def _order_her(self, order: HerOrder) -> None:
        self.act("Change her order", self.arena.amend, her_order=order)

    def _name_the_prison(self, port: str) -> None:
        self.act("Name the port", self.arena.amend, prison=port)
