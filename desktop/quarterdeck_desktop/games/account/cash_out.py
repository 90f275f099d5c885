"""Cashing out: Plunder into Booty, for the characters' pockets or for the chest."""

from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import Rolls
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.notebook.people import offer_buyers
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.focus import Usher
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, row, scrolled
from quarterdeck_desktop.widgets.text import big_figure, elide, note
from quarterdeck_rules.account import cash_out
from quarterdeck_rules.account.books import characters, in_booty
from quarterdeck_rules.account.cash_out import Deal, Sale
from quarterdeck_rules.account.scenes import payout_scene
from quarterdeck_rules.account.state import Payout
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import figure, percent

MOST_AT_ONCE = 60
_WHERE = {True: "Split among the characters", False: "Into the chest"}
_HOW = (
    "Plunder is the crew’s goods, and Booty is coin to spend. A roll is a clean sale if Black, "
    "with what buyers add, beats Red. A dirty one pays as well, but "
)
_DIRTY = {
    True: "raises Notoriety.",
    False: "uses up Notoriety, and when that runs out the navy comes looking.",
}


class CashOutScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._held: int | None = None
        self._amount = number_field("Plunder to cash out", 1, MOST_AT_ONCE)
        self._amount.textEdited.connect(self._preview)
        self._split = Choice[bool]("Where the Booty goes", _WHERE, lambda _: self._preview())
        self._buyers, self._terms = (
            Repeater(self._buyer, across=3, gap=0),
            Explanation(compact=True),
        )
        self._rolls, self._no_rolls, self._who = Rolls(desk.dice), note(), note()
        self._fence = Choice[str]("The fence", letters=16)
        self._rolls.changed.connect(self._preview)
        for entered in (self._amount.returnPressed, self._rolls.entered):
            entered.connect(self._next_die)
        self._sum, self._lines, self._burn = big_figure(), Explanation(), Consequences[Campaign]()
        self._how = note()
        self._main = Button("", self._go_on, kind="main")
        self._show = self.show_players_button(lambda: payout_scene)
        terms = Card(
            "The sale",
            row(self._amount, "Plunder", STRETCH, self._split),
            *(self._fence, self._who, self._buyers, self._terms),
            gap=6,
        )
        self._area = scrolled(self._rolls)
        self._dice = Card("Booty rolls", self._no_rolls, (self._area, 1))
        self._outlook = Card(
            " ", self._sum, (scrolled(column(self._lines, STRETCH, self._how)), 1), self._burn
        )
        left = column(terms, (self._dice, 1), gap=GAP)
        right = column((self._outlook, 1), row(STRETCH, self._main), gap=GAP)
        self.arrange([self._show], row((left, 11), (right, 9), gap=GAP))
        Usher(self, self._amount)

    def open(self, ref: Ref) -> None:
        self.redraw()
        self._fence.display(ref.id)

    def refresh(self, campaign: Campaign) -> None:
        offer_buyers(self._fence, campaign)
        held = campaign.account.plunder
        self.title.say("Cash out", aside=f"{held or 'no'} Plunder to sell")
        if held != self._held:
            self._held = held
            self._amount.display(min(held, MOST_AT_ONCE))
        self._amount.setEnabled(bool(held))
        self._show.setEnabled(bool(campaign.account.last_payout))
        self._who.say(
            "Who spent their Prep action this session on finding buyers?"
            if characters(campaign)
            else "There are no player characters, so the Booty goes into the chest."
        )
        found = cash_out.buyers(campaign)
        for (key, _), tick in self._buyers.sync(
            (p.id, p.name) for p in characters(campaign)
        ).items():
            tick.setChecked(key in found)
        self._terms.display(cash_out.explain_terms(campaign))
        self._how.say(_HOW + _DIRTY[campaign.rules.account.burning_gains])
        self._dice.aside.say(f"{percent(cash_out.clean_odds(campaign))} for each to be clean")
        self._preview()

    def _buyer(self, person: tuple[str, str]) -> Tick:
        key, name = person
        find = partial(self.store.apply, "Find buyers", cash_out.find_buyers, key)
        tick = Tick(elide(name, self.font(), px(150)), find)
        tick.setAccessibleName(f"{name} found buyers")
        return tick

    def _deals(self) -> list[Deal]:
        campaign = self.desk.campaign
        if not campaign.account.plunder:
            raise RuleError("There is no Plunder to sell. Take a prize first.")
        return cash_out.deals_for(campaign, self._amount.value())

    def _sale(self) -> Sale:
        terms = (self._amount.value(), self._rolls.values)
        return cash_out.reckon(self.desk.campaign, *terms, split=self._split.value())

    def _preview(self) -> None:
        campaign = self.desk.campaign
        try:
            deals, fault = self._deals(), ""
        except RuleError as error:
            deals, fault = [], str(error)
        self._no_rolls.say(fault)
        self._no_rolls.setVisible(bool(fault))
        self._show_rolls(campaign, deals)
        sale = self._sale() if deals and len(self._rolls.values) == len(deals) else None
        self._burn.propose(cash_out.propose_burn(campaign, sale) if sale else ())
        self._main.say(f"Take {in_booty(sale.payout.booty)}" if sale else "Roll the dice")
        self._main.setEnabled(bool(deals))
        if sale:
            self._show_payout("If you accept", sale.payout)
        elif not deals and (last := campaign.account.last_payout):
            self._show_payout("The last sale", last)
        else:
            self._outlook.title.say("What to expect")
            average = round(cash_out.average_booty(campaign, deals))
            self._sum.say(figure(average), aside="Booty, on average")
            self._lines.display(self._sold(cash_out.plunder_in(deals), campaign.account.plunder))

    def _show_rolls(self, campaign: Campaign, deals: list[Deal]) -> None:
        rows = self._rolls.ask([f"Roll {n + 1}" for n in range(len(deals))])
        added = cash_out.bonus(campaign)
        for deal, each in zip(deals, rows, strict=True):
            each.about.say("halved" if deal.halved else "")
            if roll := each.faces.value:
                booty, clean = (
                    cash_out.booty_of(campaign, roll, added, deal.halved),
                    roll.beats(added),
                )
                words = f"{in_booty(booty)}, {'clean' if clean else 'dirty'}"
                each.outcome.say(words, "sound" if clean else "warning")
            else:
                each.outcome.say("")

    def _show_payout(self, title: str, payout: Payout) -> None:
        self._outlook.title.say(title)
        self._sum.say(figure(payout.booty), aside=f"Booty for {payout.plunder} Plunder")
        self._lines.display(cash_out.explain_split(self.desk.campaign, payout))

    def _sold(self, plunder: int, held: int) -> list[Line]:
        sums = {"Plunder sold": plunder, "Stays in the hold": held - plunder}
        return [Line(label=label, amount=str(amount)) for label, amount in sums.items() if amount]

    def _next_die(self) -> None:
        """Moves on to the next die, so that the table's own can be typed with Enter between."""
        (self._rolls.first_blank or self._main).setFocus()
        if blank := self._rolls.first_blank:
            self._area.ensureWidgetVisible(blank)

    def _go_on(self) -> None:
        if len(self._rolls.values) < len(self._deals()):
            self._rolls.roll_the_rest()
            return
        sell = partial(cash_out.cash_out, sale=self._sale(), fence_id=self._fence.value())
        self.store.apply("Cash out", lambda c: self._burn.carry_out(sell(c)))
        # Or the same dice would stand ready for the next sale.
        self._rolls.ask(())
