"""Between capture and trial. Each prisoner, and each counted group, has one chance to escape."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import ceil

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.prize_flow import P
from quarterdeck_rules.shared.roster import part_from_group
from quarterdeck_rules.shared.sea_fight.arena import Arena, aboard, our_ship
from quarterdeck_rules.shared.voyage.position import located
from quarterdeck_rules.ship.fight.records import Custody, Prisoner, Whereabouts
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.topics import Topic

_PRISONS = {"Spanish": "Havana", "French": "Martinique", "Dutch": "Curaçao", "Portuguese": "Bahia"}
_USUAL_PRISON = "Port Royal"


def takes_prisoners(prize: AnyPrize) -> bool:
    """Whether the fight ends with us in her hands. Only a warship picks up those who sink."""
    picked_up = prize.fight.ending is Ending.FOUNDERED and prize.temperament.is_warship
    return picked_up or prize.fight.ending is Ending.CAPTURED


def prison_for(prize: AnyPrize) -> str:
    """Gives the port that the GM has named, or else one of her own nation's."""
    return prize.fight.prison or _PRISONS.get(prize.flag, _USUAL_PRISON)


def imprison(campaign: Campaign, arena: Arena[P], prize_id: str, port: str) -> Campaign:
    """Locks up those aboard, fit or not: the named, and hands enough to make up the ship's crew."""
    prize = arena.flow.prize(campaign, prize_id)
    taken = [person.id for person in aboard(campaign, prize)]
    left = muster(campaign, our_ship(campaign, prize)).working - len(taken)
    for group in (person for person in campaign.at_liberty if person.is_group):
        if (some := min(left, group.count)) > 0:
            campaign, part = _part_of(campaign, group, some)
            taken.append(part)
            left -= some
    prisoners = [Prisoner(person=key) for key in taken]
    campaign = arena.amend(campaign, prize_id, prison=port, prisoners=prisoners)
    heads = sum(campaign.person(key).count for key in taken)
    if not campaign.at_liberty:
        fixes = len(campaign.chart.track)
        here = Whereabouts(place=campaign.place, at_sea=campaign.at_sea, fixes=fixes)
        campaign = arena.amend(campaign, prize_id, carried_from=here)
        campaign = campaign.changed(place=port, at_sea=False)
        campaign = located(campaign) if campaign.chart.at else campaign
    return campaign.logged(
        f"Carried to {port} for trial: {counted(heads, 'prisoner')}.", momentous=True
    )


def escaping(campaign: Campaign, arena: Arena[P], person: Person, net: int) -> int:
    """Counts who gets out by a roll of so many net Successes."""
    each = ceil(person.count / arena.rules(campaign).ruses.escaping)
    return min(person.count, net * each)


def escape_in_words(campaign: Campaign, arena: Arena[P], person: Person, net: int) -> str:
    if not (out := escaping(campaign, arena, person, net)):
        return "No escape"
    return f"{person.name} escapes" if person.name else f"Out of prison: {out} of {person.title}"


def try_to_escape(
    campaign: Campaign,
    arena: Arena[P],
    prize_id: str,
    person_id: str,
    net: int,
    lines: Iterable[Line] = (),
) -> Campaign:
    fight, person = arena.flow.prize(campaign, prize_id).fight, campaign.person(person_id)
    if Prisoner(person=person_id) not in fight.prisoners:
        raise RuleError(f"There is no further chance of escape for {person.title}.")
    campaign = set_custody(campaign, arena, person_id, Custody.WATCHED)
    if not (out := escaping(campaign, arena, person, net)):
        return campaign.logged(f"No escape from {fight.prison} for {person.title}.", lines)
    campaign, free = _part_of(campaign, person, out)
    campaign = set_custody(campaign, arena, free, Custody.ESCAPED)
    return campaign.logged(
        f"Escaped from {fight.prison}: {campaign.person(free).title}.", lines, notable=True
    )


def release(campaign: Campaign, arena: Arena[P], person_id: str) -> Campaign:
    campaign = set_custody(campaign, arena, person_id, Custody.RELEASED)
    return campaign.logged(f"Let out of prison: {campaign.person(person_id).title}.")


def propose_releases(arena: Arena[P], people: Iterable[Person]) -> list[Proposal[Campaign]]:
    return [
        Proposal(
            f"Let out: {person.title}",
            Source.YOURS,
            partial(release, arena=arena, person_id=person.id),
            topic=Topic.ENDINGS,
        )
        for person in people
    ]


def propose_verdicts(
    people: Sequence[Person],
    verdict: str,
    try_one: Callable[[Campaign, Person], Campaign],
    hang: Callable[[Campaign, Person], Campaign] | None,
) -> list[Proposal[Campaign]]:
    """Proposes one verdict for each of those tried together. Whoever is unticked stays in prison.

    The hangings come last, and are never ticked for the GM.
    """

    def tried(person: Person, campaign: Campaign) -> Campaign:
        return try_one(campaign, person) if person.id in campaign.game.in_prison() else campaign

    def hanged(person: Person, campaign: Campaign) -> Campaign:
        return hang(tried(person, campaign), person) if hang else campaign

    fates = [(verdict, tried, True), *([("Hanged", hanged, False)] if hang else [])]
    return [
        Proposal(f"{words}: {who.title}", Source.HOUSE, partial(fate, who), ticked, Topic.ENDINGS)
        for words, fate, ticked in fates
        for who in people
    ]


def set_custody(campaign: Campaign, arena: Arena[P], person_id: str, custody: Custody) -> Campaign:
    """Changes how someone is held. It does nothing to one who is in no prison."""
    for prize in arena.flow.prizes(campaign):
        before = prize.fight.prisoners
        after = tuple(
            each.changed(custody=custody) if each.person == person_id and each.is_held else each
            for each in before
        )
        if after != before:
            campaign = arena.amend(campaign, prize.id, prisoners=after)
    return campaign


def _part_of(campaign: Campaign, group: Person, count: int) -> tuple[Campaign, str]:
    """Makes a group of so many of another, with their part of its purse, and gives its id."""
    if count == group.count:
        return campaign, group.id
    campaign = part_from_group(campaign, group, count)
    return campaign, campaign.people[-1].id
