"""A table with nobody at it: the dice are thrown, and whatever comes ticked is left ticked."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.core.explain import Proposal, carry_out
from quarterdeck_rules.dice.check import Check, Result, roll_check
from quarterdeck_rules.shared.days.passage import DiceFor


@dataclass
class Table:
    campaign: Campaign
    dice: random.Random

    def roll(self, check: Check) -> Result:
        return roll_check(check, self.dice, self.campaign.rules.company.faces)

    def accept(self, proposals: Iterable[Proposal[Campaign]]) -> None:
        self.campaign = carry_out(self.campaign, (each for each in proposals if each.ticked))

    def judge(
        self, check: Callable[[Campaign], Check], judge: Callable[[Campaign, Result], Ruling]
    ) -> None:
        ruling = judge(self.campaign, self.roll(check(self.campaign)))
        self.campaign = ruling.campaign
        self.accept(ruling.proposals)

    def dice_for_days(self) -> DiceFor:
        seed = self.dice.getrandbits(62)
        return lambda key: random.Random(f"{seed} {key}")
