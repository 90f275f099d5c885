"""A person's record, as a governor or a court would weigh it."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.law.records import ACQUITTED, Deed, Pardon
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.words import counted, long_date


def with_law(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.with_game(law=campaign.company.law.changed(**changes))


def record_deed(
    campaign: Campaign, text: str, *, doers: tuple[str, ...] = (), prize: str = "", origin: str = ""
) -> Campaign:
    absent = [] if doers else [p.id for p in campaign.people if p.standing is not Standing.CREW]
    deed = Deed(
        date=campaign.date, text=text, doers=doers, absent=tuple(absent), prize=prize, origin=origin
    )
    return with_law(campaign, deeds=(*campaign.company.law.deeds, deed))


def deeds_of(campaign: Campaign, person: Person) -> list[Deed]:
    """Lists what can be held against someone.

    A hand named since was there if their group was. A prize lawfully condemned is no crime.
    """

    def was_there(deed: Deed) -> bool:
        if deed.doers:
            return person.id in deed.doers
        freed_by_it = bool(deed.prize) and person.origin.startswith(f"{deed.prize}/")
        return (
            (person.joined or deed.date) <= deed.date
            and person.id not in deed.absent
            and not freed_by_it
        )

    lawful = {prize.id for prize in campaign.company.prizes if prize.is_lawful}
    return [
        deed for deed in campaign.company.law.deeds if was_there(deed) and deed.prize not in lawful
    ]


def has_signed(campaign: Campaign, person: Person) -> bool:
    """Whether they signed the articles, by name or by mark while still one of a group."""
    joined = person.joined if person.named_from else None
    return any(
        person.id in edition.signatories
        or bool(joined and joined <= edition.date and edition.marks)
        for edition in campaign.company.articles.editions
    )


def has_shared(campaign: Campaign, person: Person) -> bool:
    """Whether they took a share, by name or while still one of a group."""
    return any(
        payout.person == person.id or person in paid.counted_in(payout.person, campaign.people)
        for prize in campaign.company.prizes
        if prize.division and (paid := prize.outcome(Step.SHARES))
        for payout in prize.division.payouts
        if payout.each
    )


def pardon_of(campaign: Campaign, person_id: str) -> Pardon | None:
    return next((p for p in reversed(campaign.company.law.pardons) if p.person == person_id), None)


def has_turned(campaign: Campaign, person_id: str) -> bool:
    return any(turning.person == person_id for turning in campaign.company.law.turnings)


def is_pardoned(campaign: Campaign, person_id: str) -> bool:
    return bool(pardon_of(campaign, person_id)) and not has_turned(campaign, person_id)


def charges(campaign: Campaign, person: Person) -> list[Deed]:
    """Lists the deeds that no pardon covers. Whoever has turned answers for them all again."""
    deeds, company = deeds_of(campaign, person), campaign.company
    if not is_pardoned(campaign, person.id):
        return deeds
    cutoff = campaign.rules.company.pardon.covers_before
    pardons = [pardon for pardon in company.law.pardons if pardon.person == person.id]
    taken_since = {prize.id for prize in company.prizes if person.id in prize.pardoned_aboard}

    def covers(pardon: Pardon, deed: Deed) -> bool:
        if deed.date == pardon.date and pardon is pardons[0] and deed.prize in taken_since:
            return False
        return deed.date <= pardon.date and (not pardon.royal or deed.date < cutoff)

    return [deed for deed in deeds if not any(covers(pardon, deed) for pardon in pardons)]


def is_cleared(campaign: Campaign, person: Person) -> bool:
    """Whether someone holds a pardon that leaves nothing to answer for."""
    return is_pardoned(campaign, person.id) and not charges(campaign, person)


def is_held(campaign: Campaign, person: Person) -> bool:
    """Whether someone is in the Crown's hands, delivered up or under sentence."""
    if person.standing is not Standing.GONE:
        return False
    law = campaign.company.law
    sentences = [verdict.sentence for verdict in law.verdicts if verdict.person == person.id]
    return person.id in law.delivered_up or sentences[-1:] not in ([], [ACQUITTED])


def has_a_price(campaign: Campaign, person: Person) -> bool:
    at_large = person.standing is not Standing.DEAD and not is_held(campaign, person)
    return at_large and not is_cleared(campaign, person)


def standing_at_law(campaign: Campaign, person_id: str) -> str:
    if person_id in campaign.company.law.delivered_up and is_held(
        campaign, campaign.person(person_id)
    ):
        return "Delivered up"
    verdicts = [verdict for verdict in campaign.company.law.verdicts if verdict.person == person_id]
    pardon = pardon_of(campaign, person_id)
    if verdicts and not (pardon and pardon.date > verdicts[-1].date):
        return verdicts[-1].sentence
    if has_turned(campaign, person_id):
        return "Turned"
    return "" if not pardon else "King’s Pardon" if pardon.royal else "Local pardon"


def the_record(campaign: Campaign, person: Person) -> list[Line]:
    cutoff, deeds, lines = (
        campaign.rules.company.pardon.covers_before,
        charges(campaign, person),
        [],
    )
    for when, early in (("Before", True), ("On or after", False)):
        these = [deed for deed in deeds if (deed.date < cutoff) is early]
        count = counted(len(these), "deed") if these else "Nothing"
        lines.append(Line(label=f"{when} {long_date(cutoff)}", amount=count, total=True))
        lines += [Line(label=deed.text, amount=long_date(deed.date)) for deed in these]
    if forgiven := len(deeds_of(campaign, person)) - len(deeds):
        lines.append(Line(label="Covered by a pardon", amount=counted(forgiven, "deed")))
    signed, shared = has_signed(campaign, person), has_shared(campaign, person)
    plea = "Will not be heard" if signed and shared else "May be made"
    lines += [
        Line(label="Signed the articles", amount="Yes" if signed else "No"),
        Line(label="Shared in plunder", amount="Yes" if shared else "No"),
        Line(label="A plea of being forced", amount=plea, source=Source.BOOK, topic=Topic.TRIALS),
    ]
    if pardon := pardon_of(campaign, person.id):
        label = "Pardoned, and has turned" if has_turned(campaign, person.id) else "Pardoned"
        lines.append(Line(label=label, amount=long_date(pardon.date)))
    return lines
