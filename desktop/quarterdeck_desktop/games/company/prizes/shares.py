"""Pay day."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.money_field import cut_field, money_field
from quarterdeck_desktop.games.company.prizes.panel import Following, StepPanel
from quarterdeck_desktop.games.company.prizes.pay import pay_lines
from quarterdeck_desktop.widgets.buttons import (
    Action,
    Button,
    IconButton,
    Tick,
    menu_button,
)
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Repeater,
    boxed,
    column,
    filling,
    grid,
    row,
)
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import Clipped, Label, big_figure, note
from quarterdeck_rules.company.books import has_died_since, owing
from quarterdeck_rules.company.cuts import describe_cut
from quarterdeck_rules.company.money import pieces
from quarterdeck_rules.company.prize import OutsideClaim, Step
from quarterdeck_rules.company.steps import division
from quarterdeck_rules.company.steps.flow import edit_prize
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage.victualling import cost_to_fill


class SharesPanel(StepPanel):
    step = Step.SHARES
    topic = Topic.SHARES

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._reserve = money_field(
            "Reserve for stores and powder",
            lambda reales: self.act("Set the reserve", edit_prize, reserve=reales),
        )
        self._claims = Repeater(self._claim_row, gap=0)
        self._account, self._pay, self._a_share = Explanation(), Explanation(), big_figure()
        self._warning, self._following = Label(tone="warning", wrap=True), Following(desk)
        self._heirs = Tick(
            "Pay the heirs of the dead, after the living",
            lambda pays: self.act("Pay the heirs", edit_prize, pays_the_dead=pays),
        )
        self.main.say("Pay the shares")
        claim = Button("Add an outside claim", self._add_claim, "plus")
        account = column(self._claims, self._heirs, self._warning, self._account, STRETCH, gap=4)
        reserve = row("Reserve for stores and powder", self._reserve, STRETCH, claim)
        pay = filling(column(self._pay, STRETCH))
        self._fill = Button("", self._fill_the_casks, "cask", "link")
        self.arrange(
            [Card("", reserve, row(self._fill, STRETCH), (filling(account), 1), self._following)],
            [Card("Each is paid", self._a_share, (pay, 1), gap=2)],
            menu_button("Withhold a share", self._withholdings),
        )
        self.start_at(self._reserve)
        self._reserve.returnPressed.connect(self._enter)

    def _enter(self) -> None:
        """Pays, unless this Enter is settling a new reserve, whose effect has yet to be seen."""
        if not self._reserve.isModified():
            attempt(self, self.go_on)

    def preview(self) -> None:
        campaign, prize = self.desk.campaign, self.prize
        reckoned = division.reckon(campaign, prize)
        self._reserve.display(prize.reserve)
        cost = cost_to_fill(campaign)
        self._fill.say(f"Reserve {pieces(cost)}, to fill up with provisions", widest=420)
        self._fill.setVisible(cost > prize.reserve)
        self._claims.sync(enumerate(prize.outside_claims))
        self._heirs.setChecked(prize.pays_the_dead)
        self._heirs.setVisible(any(has_died_since(campaign, claim) for claim, _ in owing(campaign)))
        self._account.display(division.explain_division(reckoned))
        self._a_share.say(pieces(reckoned.a_share), aside="pieces a share")
        self._pay.display(pay_lines(campaign, reckoned))
        self._following.propose(division.propose_pay_day(campaign, prize))
        warnings = [] if prize.sale else ["The cargo is unsold, so only coin is divided."]
        if not campaign.company.articles.editions:
            warnings.append("No articles are signed, so this goes by the draft.")
        self._warning.say(" ".join(warnings))
        self._warning.setVisible(bool(warnings))

    def accept(self) -> None:
        follow = self._following.list.carry_out
        self.act("Pay the shares", lambda campaign, key: follow(division.divide(campaign, key)))

    def _fill_the_casks(self) -> None:
        self.act("Set the reserve", edit_prize, reserve=cost_to_fill(self.desk.campaign))

    def _withholdings(self) -> Iterator[Action]:
        withheld = self.prize.withheld
        for person in self.desk.campaign.crew:
            text = f"Pay {person.title} after all" if person.id in withheld else person.title
            yield text, partial(self._withhold, sorted(set(withheld) ^ {person.id}))

    def _withhold(self, people: list[str]) -> None:
        self.act("Withhold a share", edit_prize, withheld=people)

    def _claim_row(self, numbered: tuple[int, OutsideClaim]) -> QWidget:
        index, claim = numbered
        due = describe_cut(claim.rate / 100 if claim.rate else claim.reales)
        remove = IconButton(
            f"Remove the claim of {claim.name}", partial(self._drop_claim, index), "x"
        )
        return boxed(row((Clipped(f"{claim.name} claims {due}", "quiet"), 1), remove))

    def _drop_claim(self, index: int) -> None:
        claims = self.prize.outside_claims
        self.act("Remove a claim", edit_prize, outside_claims=claims[:index] + claims[index + 1 :])

    def _add_claim(self) -> None:
        name = text_field("Who claims").display("The owners")
        amount = cut_field("How much")

        def add() -> None:
            cut, claim = amount.value(), OutsideClaim(name=name.value())
            if isinstance(cut, Fraction):
                claim = claim.changed(rate=cut * 100)
            else:
                claim = claim.changed(reales=cut)
            self.act("Add a claim", edit_prize, outside_claims=(*self.prize.outside_claims, claim))

        form = grid(("Who", name), ("How much", row(amount, note("as 2/3, 66% or 200"), STRETCH)))
        Dialog(self, "An outside claim", "Add it", add).present(form, focus=name)
