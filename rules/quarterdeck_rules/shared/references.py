"""Finding what a campaign refers to but does not hold, as after a file is edited by hand."""

from collections import Counter
from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.saved import GameState


def check_references(campaign: Campaign) -> None:
    people = [person.id for person in campaign.people]
    accounts = [CHEST, OUTSIDE, *people, *campaign.game.pots()]
    ids = Counter([*accounts, *(ship.id for ship in campaign.ships)])
    if repeated := [key for key, times in ids.items() if times > 1]:
        raise RuleError(f"Two things have the id “{repeated[0]}”.")
    named = {account for each in campaign.ledger for account in (each.payer, each.payee)}
    if unknown := named.difference(accounts):
        raise RuleError(f"The ledger names “{min(unknown)}”, which is not in the campaign.")
    known = set(people)
    for where, person in _people_named(campaign):
        if person not in known:
            raise RuleError(f"{where} names “{person}”, who is not in the roster.")


def _people_named(campaign: Campaign) -> Iterator[tuple[str, str]]:
    for ship in campaign.ships:
        yield from ((f"The {ship.name}’s sheet", post.person) for post in ship.posts)
    for _, part in campaign:
        if isinstance(part, GameState):
            yield from part.people_named()
