"""Finding what a campaign refers to but does not hold, as after a file is edited by hand."""

from collections import Counter
from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError


def check_references(campaign: Campaign) -> None:
    company = campaign.company
    ids = Counter(item.id for item in (*campaign.people, *campaign.ships, *company.prizes))
    ids.update((CHEST, OUTSIDE, *(claim.id for claim in company.claims)))
    if repeated := [key for key, times in ids.items() if times > 1]:
        raise RuleError(f"Two things have the id “{repeated[0]}”.")
    accounts = {CHEST, OUTSIDE, *(item.id for item in (*campaign.people, *company.prizes))}
    for movement in campaign.ledger:
        for account in {movement.payer, movement.payee} - accounts:
            raise RuleError(f"The ledger names “{account}”, which is not in the campaign.")
    people = {person.id for person in campaign.people}
    for where, person in _people_named(campaign):
        if person not in people:
            raise RuleError(f"{where} names “{person}”, who is not in the roster.")


def _people_named(campaign: Campaign) -> Iterator[tuple[str, str]]:
    company = campaign.company
    for ship in campaign.ships:
        yield from ((f"The {ship.name}’s sheet", post.person) for post in ship.posts)
    for edition in company.articles.editions:
        yield from (("A signature on the articles", key) for key in edition.signatories)
    yield from (("A change of Infamy", change.person) for change in company.infamy)
    yield from (("A claim for injury pay", claim.person) for claim in company.claims)
    for prize in company.prizes:
        payouts = prize.division.payouts if prize.division else ()
        for records in (prize.boarding.casualties, payouts, prize.stays):
            yield from ((f"The prize {prize.name}", record.person) for record in records)
