"""Who is hurt, how badly, and what the articles owe them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.records import Course
from quarterdeck_rules.company.body.sick_bay import healed_on, lay_up_hurt, with_sick_bay
from quarterdeck_rules.company.body.wounds import maiming
from quarterdeck_rules.company.money import in_pieces, pieces
from quarterdeck_rules.company.prize import DEAD, HEALS, Casualty
from quarterdeck_rules.company.state import Claim
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.chance import Dice, pick, throw
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError, next_id
from quarterdeck_rules.core.names import person_name
from quarterdeck_rules.core.people import Injury, Person, Standing, same
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.harm import add_injury
from quarterdeck_rules.shared.roster import edit_person, name_a_hand, names_taken
from quarterdeck_rules.shared.strikes import propose_cuts


def fates(campaign: Campaign) -> dict[str, int]:
    """What can befall a hand, and what the articles pay for it."""
    return {HEALS: 0, **campaign.company.articles.in_force.injury_pay, DEAD: 0}


def casualty_of(
    campaign: Campaign, person: Person, fate: str, dice: Dice, listed: Sequence[Casualty] = ()
) -> Casualty:
    pay = fates(campaign).get(fate, 0)
    casualty = Casualty(person=person.id, name=person.name, fate=fate, pay=pay)
    return named_if_need_be(campaign, casualty, dice, listed)


def named_if_need_be(
    campaign: Campaign, casualty: Casualty, dice: Dice, listed: Sequence[Casualty] = ()
) -> Casualty:
    if casualty.name or not casualty.needs_a_name:
        return casualty
    taken = names_taken(campaign) | {each.name for each in listed}
    return casualty.changed(name=person_name(dice, taken))


def roll_casualties(
    campaign: Campaign,
    count: int,
    dice: Dice,
    listed: Sequence[Casualty] = (),
    absent: Sequence[str] = (),
) -> tuple[Casualty, ...]:
    """Rolls who is hurt, and how.

    Nameless hands fall first, then named ones, and never a player character.
    """
    hurt = list(listed)
    present = [
        person for person in campaign.at_liberty if not person.player and person.id not in absent
    ]
    for _ in range(count):
        gone = Counter(casualty.person for casualty in hurt)
        exposed = [p for p in present for _ in range(p.count - gone[p.id])]
        if not exposed:
            break
        person = pick(dice, [p for p in exposed if p.is_group] or exposed)
        hurt.append(casualty_of(campaign, person, _roll_fate(campaign, dice), dice, hurt))
    return tuple(hurt[len(listed) :])


def suffer(campaign: Campaign, casualty: Casualty, origin: str = "") -> tuple[Campaign, Casualty]:
    """Records a casualty.

    One of a group is only counted, unless the casualty names them. Also returns the casualty as it
    now stands, since a hand who is named has become someone.
    """
    person = campaign.person(casualty.person)
    if person.is_group and not casualty.name and not casualty.needs_a_name:
        return _count(campaign, person, casualty.fate, origin), casualty
    if person.is_group:
        campaign = name_a_hand(campaign, person.id, casualty.name)
        person = campaign.people[-1]
    if casualty.fate == DEAD:
        campaign = edit_person(campaign, person.id, standing=Standing.DEAD)
    else:
        campaign = add_injury(campaign, person.id, _injury(campaign, casualty.fate, origin))
    if casualty.pay:
        campaign = owe_for(campaign, person.id, casualty.fate, casualty.pay, origin)
    campaign = campaign.logged(f"Casualty: {person.name}, {casualty.fate.lower()}.")
    return campaign, casualty.changed(person=person.id)


def owe_for(
    campaign: Campaign, person_id: str, injury: str, reales: int, origin: str = ""
) -> Campaign:
    claims = campaign.company.claims
    claim = Claim(
        id=next_id("claim", claims),
        person=person_id,
        injury=injury,
        reales=reales,
        date=campaign.date,
        origin=origin,
    )
    return campaign.with_game(claims=(*claims, claim))


def scale_for(campaign: Campaign, course: Course) -> list[str]:
    """Lists the lines of the articles' scale that pay for such an injury, the closest first."""
    names, scale = campaign.rules.company.paid_as.get(course, ()), fates(campaign)
    return [line for name in names for line in scale if same(name, line)]


def _injury(campaign: Campaign, fate: str, origin: str) -> Injury:
    if fate == HEALS:
        heals = healed_on(campaign, campaign.date)
        return Injury(name=fate, date=campaign.date, origin=origin, heals=heals, scars=False)
    paid_as = campaign.rules.company.paid_as.items()
    course = next((c for c, names in paid_as if any(same(fate, name) for name in names)), None)
    return maiming(campaign, fate, course, origin)


def _count(campaign: Campaign, group: Person, fate: str, origin: str) -> Campaign:
    if not group.count:
        raise RuleError(f"There is nobody left among the {group.office.lower()}s to be a casualty.")
    campaign = _bury(campaign, group, 1) if fate == DEAD else lay_up_hurt(campaign, 1, origin)
    return campaign.logged(f"Casualty: one of the {group.title}, {fate.lower()}.")


def _bury(campaign: Campaign, group: Person, heads: int) -> Campaign:
    """Moves some of a group to the count of the dead, or back. The group keeps its whole purse."""
    rows = (p for p in campaign.people if p.is_group and p.standing is Standing.DEAD)
    dead = next((row for row in rows if row.holds(group.office)), None) or Person(
        id=next_id("person", campaign.people), count=0, office=group.office, standing=Standing.DEAD
    )
    campaign = campaign.with_person(group.changed(count=group.count - heads))
    return campaign.with_person(dead.changed(count=max(0, dead.count + heads)))


def take_back_casualties(campaign: Campaign, hurt: Sequence[Casualty], origin: str) -> Campaign:
    """Returns a fight's dead to the crew, and its counted hurt to duty."""
    for casualty in hurt:
        person = campaign.person(casualty.person)
        if casualty.fate == DEAD and person.is_group:
            campaign = _bury(campaign, person, -1)
        elif casualty.fate == DEAD:
            campaign = edit_person(campaign, person.id, standing=Standing.CREW)
    others = [each for each in campaign.company.sick_bay.hurt if each.origin != origin]
    return with_sick_bay(campaign, hurt=others)


def casualty_lines(hurt: Sequence[Casualty]) -> list[Line]:
    """Lists the named casualties one by one, and the rest as counts."""
    counts = Counter(casualty.fate for casualty in hurt if not casualty.name)
    return [
        *(
            Line(label=f"{c.name}: {c.fate.lower()}", amount=pieces(c.pay) if c.pay else "")
            for c in hurt
            if c.name
        ),
        *(Line(label=f"{counted(n, 'hand')}: {fate.lower()}") for fate, n in counts.items()),
    ]


def injure(campaign: Campaign, person_id: str, fate: str, dice: Dice) -> Campaign:
    """Records a casualty outside any fight. A hand who is named for it is the last of `people`."""
    return suffer(campaign, casualty_of(campaign, campaign.person(person_id), fate, dice))[0]


def _roll_fate(campaign: Campaign, dice: Dice) -> str:
    table, d10 = campaign.rules.company.boarding, throw(dice, 10)
    if d10 in table.dead:
        return DEAD
    for rolls, course in ((table.limb, Course.LIMB), (table.joint, Course.JOINT)):
        if d10 in rolls:
            lines = scale_for(campaign, course)
            return pick(dice, lines) if lines else course.name.capitalize()
    return HEALS


def die(campaign: Campaign, person_id: str) -> Campaign:
    """Records a death outside a boarding, with whatever the articles pay for one."""
    name, pay = campaign.person(person_id).title, fates(campaign)[DEAD]
    return suffer(campaign, Casualty(person=person_id, name=name, fate=DEAD, pay=pay))[0]


def lost_in_a_duel(campaign: Campaign, name: str, is_a_limb: bool) -> Injury:
    return maiming(campaign, name, Course.LIMB if is_a_limb else None)


def pay_for_a_lost_hand(campaign: Campaign, person: Person) -> Iterator[Proposal[Campaign]]:
    """Proposes the claim alone, since the wound itself has a tick of its own."""
    scale = fates(campaign)
    line = next((line for line in scale_for(campaign, Course.LIMB) if scale[line]), None)
    if line and person.standing is Standing.CREW:
        owed = f"{in_pieces(scale[line])}, as the articles give for “{line}”"
        owe = partial(owe_for, person_id=person.id, injury=line, reales=scale[line])
        text = f"Injury pay for {person.title}: {owed}."
        yield Proposal(text, Source.HOUSE, owe, topic=Topic.SHARES)


def cut_in_a_duel(campaign: Campaign, person: Person, cuts: int) -> Iterator[Proposal[Campaign]]:
    rules = campaign.rules.company
    each, source = rules.wounds.in_a_duel, rules.source("wounds", "in_a_duel")
    return propose_cuts(person, cuts * each, source, Topic.WOUNDS)
