"""Strain, and how much of it someone can bear."""

from collections.abc import Mapping
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.records import Health
from quarterdeck_rules.company.body.wounds import is_felled
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.people import Injury, Person, Standing, by_id, rank_in
from quarterdeck_rules.shared.harm import add_injury, anyone, is_a_page, logged_of
from quarterdeck_rules.shared.roster import set_standing


def with_health(campaign: Campaign, person_id: str, /, **changes: object) -> Campaign:
    health = campaign.company.health_of(person_id).changed(**changes)
    return _with_healths(campaign, {person_id: health})


def with_strains(campaign: Campaign, strains: Mapping[str, int]) -> Campaign:
    """Sets the Strain of many people at once, by their ids."""
    health_of = campaign.company.health_of
    healths = {key: health_of(key).changed(strain=strain) for key, strain in strains.items()}
    return _with_healths(campaign, healths)


def _with_healths(campaign: Campaign, healths: dict[str, Health]) -> Campaign:
    """Changes people's health. A castaway whom it fells begins the daily checks tomorrow."""
    after = _stored(campaign, healths)
    felled = {
        key: health.changed(marooning=health.marooning.changed(checked=campaign.date))
        for key, health in healths.items()
        if health.marooning and strain_left(campaign, key) and not strain_left(after, key)
    }
    return _stored(after, felled)


def _stored(campaign: Campaign, healths: dict[str, Health]) -> Campaign:
    """Stores their health. Only those with something the matter are kept."""
    if not healths:
        return campaign
    everyone, sound = campaign.company.health | healths, Health()
    return campaign.with_game(health={key: each for key, each in everyone.items() if each != sound})


def threshold(campaign: Campaign, person_id: str) -> int:
    unrated = campaign.rules.company_everyday.counters.unrated
    willpower = rank_in(campaign.person(person_id).characteristics, "Willpower", unrated)
    return max(
        1,
        campaign.rules.company_everyday.counters.strain
        + willpower
        + campaign.company.health_of(person_id).hardiness,
    )


def strain_left(campaign: Campaign, person_id: str) -> int:
    """Gives the Strain that someone can still bear. At none, they are incapacitated."""
    health = campaign.company.health_of(person_id)
    held = sum(cause.strain for cause in (health.illness, health.marooning) if cause)
    return max(0, threshold(campaign, person_id) - health.strain - held)


def is_incapacitated(campaign: Campaign, person_id: str) -> bool:
    """Whether someone is past supplying any skill or roll, or fighting."""
    if person_id in campaign.company.health and not strain_left(campaign, person_id):
        return True
    person = by_id(campaign.people).get(person_id)
    if not person and is_a_page(campaign, person_id):
        person = anyone(campaign, person_id)
    return person is not None and is_felled(campaign, person)


def the_incapacitated(campaign: Campaign) -> list[str]:
    ailing = {*campaign.company.health, *(p.id for p in campaign.people if p.wounds or p.injuries)}
    return sorted(key for key in ailing if is_incapacitated(campaign, key))


def wound_critically(campaign: Campaign, person_id: str, cause: str) -> Campaign:
    """Gives someone a Critical Injury, which then waits for its d10."""
    injury = Injury(name=f"Critical Injury ({cause.lower()})", date=campaign.date, unrolled=True)
    text = f"{anyone(campaign, person_id).name} takes a {injury.name}."
    return logged_of(add_injury(campaign, person_id, injury), person_id, text)


def propose_death(person: Person, how: str, topic: Topic) -> Proposal[Campaign]:
    """Proposes that someone dies. It is never ticked for the GM."""
    return Proposal(
        f"{person.title} {how}", Source.BOOK, partial(_die, person.id), ticked=False, topic=topic
    )


def _die(person_id: str, campaign: Campaign) -> Campaign:
    campaign = with_health(campaign, person_id, strain=0, illness=None, marooning=None)
    return set_standing(campaign, person_id, Standing.DEAD)
