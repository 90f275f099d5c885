"""The fence, or the court."""

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.games.company.money_field import money_field
from quarterdeck_desktop.games.company.prizes.panel import StepPanel
from quarterdeck_desktop.games.company.prizes.pay import pay_lines
from quarterdeck_desktop.screens.notebook.people import offer_buyers
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.gauges import Bar, Bars
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, filling, grid, row
from quarterdeck_desktop.widgets.text import big_figure, caption, note
from quarterdeck_rules.company.attitude import face
from quarterdeck_rules.company.money import PIECE, in_pieces, in_the_hundred, pieces
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import division, fence
from quarterdeck_rules.company.steps.appraisal import cargo_line
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.words import percent

USUAL_RATES = 5


class FencePanel(StepPanel):
    step = Step.FENCE
    topic = Topic.FENCE

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._condemned = False
        self._own: tuple[int, str] | None = None
        self._check = self.new_check()
        self._check.changed.connect(self._back_to_the_fence)
        self._buyer = Choice[str]("The fence", (), self._go_before, letters=16)
        self._bars, self._price = Bars(), big_figure()
        self._working, self._division, self._hint = Explanation(), Explanation(), note()
        self._odds = Card(
            "What the fence may offer", (filling(column(self._bars, STRETCH)), 1), gap=4
        )
        self._would_be = boxed(column(caption("The division would be"), self._division, gap=2))
        lines = column(self._working, self._hint, self._would_be, STRETCH, gap=12)
        self._court = Button("Have a court condemn it", self._condemn)
        self._to_port = Button("Sail to a port", lambda: desk.go(ScreenId.CHART), "map")
        self.arrange(
            [self._check, (self._odds, 1)],
            [self._buyer, (Card("If you accept", self._price, (filling(lines), 1), gap=2), 1)],
            Button("Keep the cargo for now", lambda: desk.go(ScreenId.TABLE)),
            self._to_port,
            self._court,
            Button("Set the price myself", self._set_price),
        )

    @property
    def _offer(self) -> fence.Offer | None:
        if self._own:
            return fence.own_offer(self.desk.campaign, self.prize, *self._own)
        if self._condemned:
            return fence.court_offer(self.desk.campaign, self.prize)
        return (
            fence.fence_offer(self.desk.campaign, self.prize, result)
            if (result := self._check.result)
            else None
        )

    def refresh(self) -> None:
        lawful = fence.may_be_condemned(self.desk.campaign, self.prize)
        self._condemned = self._condemned and lawful
        self._court.setEnabled(lawful)
        offer_buyers(self._buyer, self.desk.campaign)
        self._buyer.display(self.desk.campaign.company.facing)
        self._check.ask(fence.fence_check(self.desk.campaign))
        self._to_port.setVisible(self.desk.campaign.at_sea)
        self.preview()

    def preview(self) -> None:
        campaign, prize, offer = self.desk.campaign, self.prize, self._offer
        self._show_odds()
        self._would_be.setVisible(bool(offer))
        self._hint.setVisible(not offer or self._condemned)
        self.offer(f"Sell for {pieces(offer.net)}" if offer else "", None if offer else self._check)
        if not offer:
            self._price.say("No offer", aside="yet")
            self._working.display([cargo_line(campaign, prize)])
            hint = "Roll to hear the fence’s price. Coin and plate need no fence."
            if campaign.at_sea:
                hint = f"The ship is at sea, and a fence is found in port. {hint}"
            self._hint.say(hint if self._court.isEnabled() else f"{hint} {fence.NO_COURT}")
            return
        self._price.say(pieces(offer.net), aside="pieces of eight")
        self._working.display(offer.lines)
        self._hint.say("She was taken under our commission, so this makes her lawful.")
        would_be = division.reckon(campaign, prize.changed(sale=offer.sale))
        # Its first lines are the sale itself, which is shown above.
        after_the_sale = division.explain_division(would_be)[2 if offer.sale.fee else 1 :]
        self._division.display([*after_the_sale, *pay_lines(campaign, would_be)])

    def accept(self) -> None:
        offer = self._offer or fence.fence_offer(
            self.desk.campaign, self.prize, self._check.require_result()
        )
        self.act("Sell the cargo", fence.sell, offer)

    def _show_odds(self) -> None:
        chances, value, result = (
            fence.rate_odds(self.desk.campaign, self._check.pool),
            self.prize.true_value,
            self._check.result,
        )
        rolled = fence.fence_rate(self.desk.campaign, result.tally.successes) if result else None
        self._bars.display(
            [
                Bar(
                    label=f"{rate} in 100",
                    length=float(chance / max(chances.values())) * 0.9,
                    figure=percent(chance, 1),
                    aside=pieces(in_the_hundred(value, rate)),
                    colour="brass" if rate == rolled else "sea",
                )
                for rate, chance in chances.items()
                if chance or len(chances) <= USUAL_RATES
            ]
        )
        mean = sum(in_the_hundred(value, rate) * chance for rate, chance in chances.items())
        self._odds.aside.say(f"{in_pieces(round(mean / PIECE) * PIECE)} on average")

    def _go_before(self, page_id: str) -> None:
        self.desk.store.apply("Choose a fence", face, page_id)

    def _back_to_the_fence(self) -> None:
        self._condemned, self._own = False, None
        self.preview()

    def _condemn(self) -> None:
        self._check.clear()
        self._condemned = True
        self.preview()

    def _set_price(self) -> None:
        price, reason = money_field("Price"), text_field("Reason")
        price.display(offer.net if (offer := self._offer) else 0)

        def offer_it() -> None:
            own = (price.value(), reason.value())
            self._check.clear()
            self._own = own
            self.preview()

        form = grid(("Price", row(price, "pieces", STRETCH)), ("Reason", reason))
        Dialog(self, "Your own price", "Offer it", offer_it).present(form, focus=price)
