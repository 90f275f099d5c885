"""A sea fight, round by round: the ships, the orders, the dice, and how it ends."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Concatenate

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP
from quarterdeck_desktop.screens.fight.dialogs import RecordDialog, SceneDialog
from quarterdeck_desktop.screens.fight.forecaster import MARGIN, METHOD, Forecaster
from quarterdeck_desktop.screens.fight.orders import Orders
from quarterdeck_desktop.screens.fight.roll import RollDue, TaskCheck
from quarterdeck_desktop.screens.fight.sides import HerSide, OurSide
from quarterdeck_desktop.screens.ship.dialogs import HitDialog, HitRule
from quarterdeck_desktop.screens.wizard.panel import Args, WizardPanel
from quarterdeck_desktop.theme import px, sans, serif
from quarterdeck_desktop.widgets.buttons import Button, Handler, menu_button
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.gauges import Bar, Bars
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
from quarterdeck_rules.core.words import percent
from quarterdeck_rules.shared.prize_flow import P
from quarterdeck_rules.shared.sea_fight import by_hand
from quarterdeck_rules.shared.sea_fight.arena import Arena, our_ship
from quarterdeck_rules.shared.sea_fight.play import Ordered, TaskRoll
from quarterdeck_rules.shared.sea_fight.prison import prison_for, takes_prisoners
from quarterdeck_rules.shared.sea_fight.scenes import seascape
from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.orders import Command, her_order, hindrance
from quarterdeck_rules.ship.fight.plans import suggested
from quarterdeck_rules.ship.fight.prospects import prospects
from quarterdeck_rules.ship.fight.records import Hit
from quarterdeck_rules.ship.fight.tasks import BOARDING
from quarterdeck_rules.ship.fight.terms import OPTIONAL, Ending, HerOrder, Mark, Order, range_name
from quarterdeck_rules.ship.tables import Location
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
    """A game supplies its dice, and what follows from an ending."""

    topic = Topic.FIGHT
    shows_notes = True
    arena: Arena[P]

    def __init__(
        self, desk: Desk, prize_id: str, check: Callable[[Handler], TaskCheck[P]], hit_rule: HitRule
    ) -> None:
        super().__init__(desk, prize_id)
        self._hit_rule = hit_rule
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
        self._margin = small(f"Forecasts: the whole fight, {MARGIN}")
        self._margin.setToolTip(as_tip(METHOD))
        self._forecaster = Forecaster(self, self.arena)
        self._orders = Orders(self._forecaster, self._choose)
        self._roll = RollDue(check(self.go_on), self.go_on)
        self._bars = Bars(pitch=21)
        self._prospects = Card("What the roll may do", (filling(column(self._bars, STRETCH)), 1))
        self._verdict = Label(tone="brass", font=serif(px(26), bold=True))
        self._port = text_field("Where the trial is held", self._name_the_prison, width=170)
        self._prison = boxed(row("Tried at", self._port))
        self._fight_on = Button("Fight on", partial(self._call, None))

    def lay_out(self, following: QWidget, hurt: QWidget) -> None:
        """Lays the panel out, with the game's own two parts of an ending."""
        ships = padded(row(self._ours, (self._sea, 1), self._hers, gap=GAP), 10, 7)
        news = row(self._heading, (self._last, 1), *self._optional.values(), self._margin, gap=12)
        news.addStrut(px(28))
        verdict = row(self._verdict, STRETCH, self._prison, self._fight_on)
        self._ending = Card("", verdict, (filling(column(following, STRETCH)), 1), gap=4)
        self._hurt = Card("", (filling(column(hurt, STRETCH)), 1))
        footer = row(self.skipping, menu_button("By hand", self._by_hand), (self.main, 1), gap=6)
        right = boxed(column((self._prospects, 1), (self._hurt, 1), footer))
        right.setMinimumWidth(px(_RIGHT_WIDTH))
        below = row((self._roll, 2), (self._ending, 1), (right, 1))
        ships_card = panel("card", ships)
        above = column((ships_card, 1), news, self._orders, gap=2)
        self.setLayout(column((above, 5), (below, 3)))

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
        for part in (self._ending, self._hurt):
            part.setVisible(bool(battle.ending))
        for order, button in self._optional.items():
            button.setVisible(not battle.ending and not hindrance(battle, Command(order)))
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
        score = f"Boarding, {battle.won} to {battle.lost}"
        grappled = Mark.GRAPPLED in battle.marks
        self._heading.say(score if grappled else f"The order for round {battle.round + 1}")
        self._show_order(battle, command)

    def _choose(self, command: Command) -> None:
        if command != self._ordered.command:
            self._roll.clear()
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
        self._roll.ask(campaign, prize, self._due)
        self.start_at(self._roll if self._due else self.main)
        self.main.say(_VERBS.get(order, "Give the order"))
        bars: list[Bar] = []
        if self._due and isinstance(roll := self._due.question, TaskRoll):
            chances = partial(self.arena.chances, campaign, prize)
            for words, chance in prospects(battle, order, roll.task, chances).items():
                bars.append(
                    Bar(words, float(chance), percent(chance), "", "sea" if bars else "quiet")
                )
        self._bars.display(bars)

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
            words = f"{last.roll.who}: {last.roll.outcome}. {last.text}" if last.roll else last.text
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

    def _call(self, ending: Ending | None) -> None:
        self.act(ending or "Fight on", by_hand.call_ending, self.arena, ending)

    def _by_hand(self) -> Iterator[tuple[str, Handler]]:
        arena: Arena[Any] = self.arena
        about = (self, self.desk, arena, self.prize)
        yield "Our ship and who is aboard", partial(SceneDialog, *about)
        yield "A hit on her", self._hit_her
        yield "A hit on us", self._hit_us
        yield "The fight so far", partial(RecordDialog, *about)
        yield "Start over", partial(self.act, "Start the fight over", by_hand.start_over, arena)
        away = arena.rules(self.campaign).chase.escapes_at
        for gap in range(away):
            move = partial(self.act, "Set the gap", by_hand.set_gap, arena, gap)
            yield f"Gap {gap}: {range_name(gap, away).lower()}", move
        for ending in Ending:
            yield f"Call it: {ending.lower()}", partial(self._call, ending)

    def _hit_her(self) -> None:
        HitDialog(
            self,
            f"A hit on the {self.prize.name}",
            self.desk.dice,
            partial(by_hand.propose_hit_on_her, self.arena, self.prize),
            lambda _, effects: self.act("A hit on her", lambda campaign, _: effects(campaign)),
        )

    def _hit_us(self) -> None:
        desk, arena, ship = self.desk, self.arena, our_ship(self.campaign, self.prize)

        def land(where: Location, effects: Callable[[Campaign], Campaign]) -> None:
            hit = Hit(on_her=False, location=where, points=dialog.points)
            self.act("A hit on us", lambda c, key: by_hand.record_hit(effects(c), key, arena, hit))

        dialog = HitDialog(
            self,
            f"A hit on the {ship.name}",
            desk.dice,
            lambda where, points: self._hit_rule(desk.campaign, ship.id, where, points, desk.dice),
            land,
        )
