"""Changes to the roster, which every game shares."""

from collections.abc import Mapping, Sequence
from functools import reduce

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.held_aboard import PASSENGER
from quarterdeck_rules.core.model import RuleError, next_id
from quarterdeck_rules.core.people import HAND, Person, Rating, Standing, rated, same
from quarterdeck_rules.core.words import counted, folded

_ON_CHANGE_OF_STANDING = {
    Standing.CREW: "Joining the crew",
    Standing.PASSENGER: "Carried as a passenger",
    Standing.GONE: "Leaving the crew",
    Standing.DEAD: "Dead",
    Standing.STRUCK: "Struck from the roll",
}


def names_taken(campaign: Campaign) -> set[str]:
    return {person.name for person in campaign.people}


def enrol(campaign: Campaign, **fields: object) -> Campaign:
    """The newcomer is the last of `people`."""
    blank = Person(id=next_id("person", campaign.people), joined=campaign.date)
    return campaign.with_person(blank.changed(**fields))


def sign_on(campaign: Campaign, name: str, office: str, player: bool = False) -> Campaign:
    campaign = enrol(campaign, name=_a_name(name), office=office, player=player)
    person = campaign.people[-1]
    return campaign.logged(f"{person.name} signs on as {person.office.lower()}.")


def sign_on_group(campaign: Campaign, count: int, office: str, sailor: bool = True) -> Campaign:
    if count < 1:
        raise RuleError("A group needs at least one person in it.")
    campaign = enrol(campaign, count=count, office=office, sailor=sailor)
    return campaign.logged(f"Signed on: {campaign.people[-1].title}.")


def muster_in(
    campaign: Campaign, newcomers: Sequence[Mapping[str, object]], *, instead: bool = False
) -> Campaign:
    """Many at once, beside the present crew or `instead` of it.

    One who has the name of someone in the crew is taken for them, and keeps their sheet and purse.
    """
    people = {person.id: person for person in campaign.people}
    unclaimed = {person.id for person in campaign.crew}
    namesakes = {folded(person.name): person for person in campaign.named_crew}
    key, count = next_id("person", campaign.people), 0
    for fields in newcomers:
        if known := namesakes.pop(folded(str(fields.get("name", ""))), None):
            people[known.id] = _brought_up_to_date(known, known.changed(**fields))
            unclaimed.remove(known.id)
        else:
            blank = Person(id=key, joined=campaign.date)
            people[key] = person = _brought_up_to_date(blank, blank.changed(**fields))
            key, count = next_id("person", [person]), count + person.count
    for gone in unclaimed if instead else ():
        people[gone] = people[gone].changed(standing=Standing.STRUCK)
    return campaign.changed(people=tuple(people.values())).logged(
        f"Entered on the roll: {counted(count, 'person', 'people')}."
    )


def _brought_up_to_date(old: Person, new: Person) -> Person:
    """Keeps every rating that the new sheet does not mention, and what each skill rests on."""
    if not (new.characteristics or new.skills or old.characteristics or old.skills):
        return new
    rests_on = {skill.name.casefold(): skill.rests_on for skill in old.skills}
    skills = (s.changed(rests_on=rests_on.get(s.name.casefold(), "")) for s in new.skills)
    return new.changed(
        characteristics=reduce(rated, new.characteristics, old.characteristics),
        skills=[skill for skill in reduce(rated, skills, old.skills) if skill.rank],
    )


def name_a_hand(campaign: Campaign, group_id: str, name: str) -> Campaign:
    """One of a group steps forward, with their part of its purse, as the last of `people`."""
    group = campaign.person(group_id)
    if not group.is_group or not group.count:
        raise RuleError(f"There is nobody left to name among the {group.office.lower()}s.")
    return part_from_group(campaign, group, 1, _a_name(name))


def part_from_group(campaign: Campaign, group: Person, count: int, name: str = "") -> Campaign:
    """Splits so many off a group, with their part of its purse, as the last of `people`."""
    key = next_id("person", campaign.people)
    party = group.changed(id=key, name=name, count=count, named_from=group.id)
    part = campaign.balance(group.id) * count // group.count
    memo = (
        f"{party.name}’s part of the group’s purse" if name else "Their part of the group’s purse"
    )
    campaign = campaign.with_person(group.changed(count=group.count - count)).with_person(party)
    if group.id in campaign.game.in_prison():
        campaign = campaign.changed(game=campaign.game.parted(group.id, key))
    return hand_over(campaign, group.id, key, part, memo)


def hand_over(campaign: Campaign, giver: str, taker: str, amount: int, memo: str) -> Campaign:
    """Moves money from one purse to another, or below zero, a debt."""
    payer, payee = (giver, taker) if amount > 0 else (taker, giver)
    return campaign.paid(payer, payee, abs(amount), memo)


def edit_person(campaign: Campaign, person_id: str, /, **changes: object) -> Campaign:
    return campaign.with_person(campaign.person(person_id).changed(**changes))


def rename(campaign: Campaign, person_id: str, name: str) -> Campaign:
    return edit_person(campaign, person_id, name=_a_name(name))


def appoint(campaign: Campaign, person_id: str, office: str) -> Campaign:
    before = campaign.person(person_id)
    person = before.changed(office=office)
    if person == before:
        return campaign
    return campaign.with_person(person).logged(f"{before.title}: now {person.office.lower()}.")


def set_standing(campaign: Campaign, person_id: str, standing: Standing) -> Campaign:
    person = campaign.person(person_id)
    if person.standing is standing:
        return campaign
    # Aboard, any office but a hand's or a boy's draws an officer's share.
    office = HAND if standing is Standing.CREW and person.holds(PASSENGER) else person.office
    campaign = campaign.with_person(person.changed(standing=standing, office=office))
    text = f"{_ON_CHANGE_OF_STANDING[standing]}: {person.title}."
    return campaign.logged(text, momentous=standing is Standing.DEAD and person.is_central)


def rate_characteristic(campaign: Campaign, person_id: str, rating: Rating) -> Campaign:
    ratings = rated(campaign.person(person_id).characteristics, rating)
    return edit_person(campaign, person_id, characteristics=ratings)


def rate_skill(campaign: Campaign, person_id: str, rating: Rating) -> Campaign:
    return edit_person(campaign, person_id, skills=rated(campaign.person(person_id).skills, rating))


def drop_rating(campaign: Campaign, person_id: str, name: str) -> Campaign:
    person = campaign.person(person_id)
    return edit_person(
        campaign,
        person_id,
        characteristics=tuple(r for r in person.characteristics if not same(r.name, name)),
        skills=tuple(r for r in person.skills if not same(r.name, name)),
    )


def _a_name(name: str) -> str:
    if not name.strip():
        raise RuleError("A person needs a name. Nameless hands belong in a counted group.")
    return name.strip()
