"""Money as movements. Each has a from and a to, so the books cannot fail to balance."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from pydantic import PositiveInt

from quarterdeck_rules.core.cache import cache_by_identity
from quarterdeck_rules.core.model import Model, Name

# The other accounts are named by the id of a person (a purse) or of a prize (its pot).
CHEST = "chest"
OUTSIDE = "outside"


class Movement(Model):
    date: datetime.date
    payer: Name
    payee: Name
    amount: PositiveInt
    """In the game's smallest coin."""
    memo: str
    origin: str = ""
    """The step that made it, and that takes it back when reopened."""
    claim: str = ""
    """The debt it goes toward."""


@cache_by_identity
def balances(ledger: tuple[Movement, ...]) -> Counter[str]:
    held: defaultdict[str, int] = defaultdict(int)
    for movement in ledger:
        held[movement.payer] -= movement.amount
        held[movement.payee] += movement.amount
    return Counter(held)


def history(movements: Iterable[Movement], account: str) -> Iterator[tuple[datetime.date, int]]:
    """The balance after each of its movements."""
    held = 0
    for movement in movements:
        if (movement.payee == account) != (movement.payer == account):
            held += movement.amount if movement.payee == account else -movement.amount
            yield movement.date, held
