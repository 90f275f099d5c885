"""Entries made by hand, in whatever money a game uses."""

from collections.abc import Callable

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ledger import OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record


class Books(Record):
    """A game's words for its money and its accounts. Amounts are in its smallest coin."""

    unit: str
    figure: Callable[[int], str]
    in_words: Callable[[int], str]
    read: Callable[[str], int]
    account_names: Callable[[Campaign], dict[str, str]]

    def enter(self, campaign: Campaign, payer: str, payee: str, amount: int, memo: str) -> Campaign:
        names, words = self.account_names(campaign), self.in_words
        if payer == payee:
            raise RuleError("The money has to go somewhere other than where it came from.")
        if amount <= 0:
            raise RuleError("Say how much changed hands.")
        if payer != OUTSIDE and (held := campaign.balance(payer)) < amount:
            raise RuleError(f"{names[payer]} cannot pay {words(amount)} out of {words(held)}.")
        memo = memo.strip() or "Entered by the GM"
        text = f"{memo}: {words(amount)}. From: {names[payer]}. To: {names[payee]}."
        return campaign.paid(payer, payee, amount, memo).logged(text)
