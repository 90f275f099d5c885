"""The illness clock."""

import datetime
from dataclasses import replace
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.records import AGUE, SCURVY, Illness, Severity
from quarterdeck_rules.company.body.sick_bay import end_scurvy_by, sick_hands, sicken_hands
from quarterdeck_rules.company.body.strain import (
    propose_death,
    strain_left,
    with_health,
    wound_critically,
)
from quarterdeck_rules.company.body.wounds import ILLNESS, talent_dice
from quarterdeck_rules.company.checks import difficulty, roller_of, rollers
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.names import person_name
from quarterdeck_rules.core.people import Person, Standing, same
from quarterdeck_rules.core.words import counted, signed
from quarterdeck_rules.dice.check import Check, Reason, Result
from quarterdeck_rules.dice.pool import Pool
from quarterdeck_rules.shared.roster import name_a_hand, names_taken

MOST_NAMED_AT_ONCE = 30


def the_sick(campaign: Campaign) -> list[tuple[Person, Illness]]:
    health = campaign.company.health
    ill = [(campaign.person(key), each.illness) for key, each in health.items() if each.illness]
    return [
        (p, illness) for p, illness in ill if p.standing not in (Standing.DEAD, Standing.STRUCK)
    ]


def illness_of(campaign: Campaign, person_id: str) -> Illness:
    if not (illness := campaign.company.health_of(person_id).illness):
        raise RuleError(f"{campaign.person(person_id).title} is not ill.")
    return illness


def with_illness(campaign: Campaign, person_id: str, /, **changes: object) -> Campaign:
    return with_health(
        campaign, person_id, illness=illness_of(campaign, person_id).changed(**changes)
    )


def fall_ill(campaign: Campaign, person_id: str, name: str, severity: Severity) -> Campaign:
    """Starts an illness.

    In someone already ill, the course starts again and the Strain and Bane Dice stay.
    """
    if same(name, SCURVY) and severity is Severity.GRAVE:
        raise RuleError("Scurvy goes no further than Serious.")
    illness = Illness(name=name, severity=severity, checked=campaign.date)
    if old := campaign.company.health_of(person_id).illness:
        banes = min(old.banes, tables().illness.severities[severity].most_banes)
        illness = illness.changed(strain=old.strain, banes=banes)
    text = f"{campaign.person(person_id).name} has {illness.name.lower()} ({severity})."
    return with_health(campaign, person_id, illness=illness).logged(text)


def strike_hands(
    campaign: Campaign, group_id: str, count: int, name: str, severity: Severity, dice: Dice
) -> Campaign:
    """Makes some of a group ill. They are a count, unless it is Grave and each may die of it."""
    group = campaign.person(group_id)
    if count > group.count:
        raise RuleError(f"{count:,} cannot fall ill, of {group.title}.")
    if severity is not Severity.GRAVE:
        text = f"{counted(count, 'hand has', 'hands have')} {name.lower()} ({severity})."
        return sicken_hands(campaign, count, name, severity).logged(text)
    if count > MOST_NAMED_AT_ONCE:
        raise RuleError(f"A Grave illness is rolled by name, for {MOST_NAMED_AT_ONCE} at most.")
    for _ in range(count):
        campaign = name_a_hand(campaign, group_id, person_name(dice, names_taken(campaign)))
        campaign = fall_ill(campaign, campaign.people[-1].id, name, severity)
    return campaign


def recover(campaign: Campaign, person_id: str) -> Campaign:
    """Its Strain is now the kind that rest takes away."""
    illness, strain = illness_of(campaign, person_id), campaign.company.health_of(person_id).strain
    campaign = with_health(campaign, person_id, illness=None, strain=strain + illness.strain)
    return campaign.logged(f"{campaign.person(person_id).name} is over the {illness.name.lower()}.")


def feed_greens(campaign: Campaign) -> Campaign:
    """Gives the sick fresh food. Every scurvy ends within three days, whatever is rolled."""
    day = campaign.date + datetime.timedelta(tables().illness.days_for_greens)
    for person, illness in the_sick(campaign):
        if (
            same(illness.name, SCURVY)
            and not illness.cured_by
            and can_be_tended(campaign, person.id)
        ):
            campaign = with_illness(campaign, person.id, cured_by=day)
    campaign = end_scurvy_by(campaign, day)
    return campaign.with_game(calendar=campaign.company.calendar.changed(salt_days=0))


def wants_greens(campaign: Campaign) -> bool:
    """Whether fruit and greens would do anyone's scurvy good."""
    fed = feed_greens(campaign).company
    sooner = list(fed.sick_bay.sick) != sick_hands(campaign)
    return (
        sooner or fed.health != campaign.company.health or campaign.company.sick_bay.had_scurvy > 0
    )


def morning_check(campaign: Campaign, person_id: str) -> Check:
    illness, table = illness_of(campaign, person_id), tables().illness
    bark = table.bark if illness.bark and same(illness.name, AGUE) else 0
    tended = can_be_tended(campaign, person_id)
    boons = min(table.most_care, illness.care + bark) if tended else 0
    why = "Care and bark" if illness.care and bark else "Bark" if bark else "Care"
    care = [Reason(why, Pool(boon=boons), Source.BOOK, topic=Topic.ILLNESS)] if boons else []
    return Check(
        rollers(campaign, "Willpower", only=campaign.person(person_id)),
        (
            difficulty(
                campaign,
                table.severities[illness.severity].difficulty,
                illness.severity,
                topic=Topic.ILLNESS,
            ),
        ),
        (*care, *talent_dice(campaign, campaign.person(person_id), ILLNESS)),
    )


def judge_morning(
    campaign: Campaign, person_id: str, result: Result, *, log: bool = True
) -> Ruling:
    person, illness, tally = (
        campaign.person(person_id),
        illness_of(campaign, person_id),
        result.tally,
    )
    row, left = tables().illness.severities[illness.severity], strain_left(campaign, person_id)
    if illness.checked >= campaign.date:
        raise RuleError(f"{person.name}’s next check is tomorrow morning.")
    failed, needed = (
        not tally.succeeded and not tally.breakthrough,
        tables().illness.successes_to_cure,
    )
    crisis = (
        failed and not left and illness.severity is Severity.GRAVE and not illness.crisis_passed
    )
    strain = min(left, row.strain) if failed else 0
    strain += (left - strain) // 2 if tally.calamity else 0
    after = illness.changed(
        checked=campaign.date,
        checks=illness.checks + 1,
        successes=needed if tally.breakthrough else illness.successes + tally.succeeded,
        strain=illness.strain + strain,
        banes=min(row.most_banes, illness.banes + failed),
        care=0,
        crisis_passed=illness.crisis_passed or crisis,
    )
    lines = [
        Line(
            label="Checks passed",
            amount=f"{after.successes} of {needed}",
            source=Source.BOOK,
            topic=Topic.ILLNESS,
        ),
        Line(
            label="The course",
            amount=f"{after.checks} of {row.course}",
            source=Source.BOOK,
            topic=Topic.ILLNESS,
        ),
        Line(
            label="Strain",
            amount=f"{signed(strain)}, leaving {left - strain}",
            source=Source.BOOK,
            topic=Topic.ILLNESS,
        ),
        Line(
            label="Bane Dice on every check",
            amount=str(after.banes),
            source=Source.BOOK,
            topic=Topic.ILLNESS,
        ),
    ]
    campaign = with_health(campaign, person_id, illness=after)
    if log:
        campaign = campaign.logged(
            f"{person.name}’s {illness.name.lower()}: {tally}.", (*result.lines, *lines)
        )
    if crisis:
        campaign = wound_critically(campaign, person_id, illness.name)
    over = after.successes >= needed or after.checks >= row.course
    headline = (
        "The crisis" if crisis else "The illness ends" if over else "Worse" if failed else "Mending"
    )
    proposals = [propose_death(person, "dies of it", Topic.ILLNESS)] if crisis else []
    return Ruling(headline, recover(campaign, person_id) if over else campaign, proposals, lines)


def can_be_tended(campaign: Campaign, patient_id: str) -> bool:
    """Whether a patient is with the ship, where the surgeon and the medicine chest are."""
    return campaign.person(patient_id).standing is not Standing.GONE


def _require_aboard(campaign: Campaign, patient_id: str) -> None:
    if not can_be_tended(campaign, patient_id):
        raise RuleError(f"Nobody aboard can reach {campaign.person(patient_id).name} to give care.")


def care_check(campaign: Campaign, patient_id: str) -> Check:
    _require_aboard(campaign, patient_id)
    carers = rollers(campaign, "Medicine", but=patient_id)
    return Check(
        carers,
        (
            difficulty(campaign, "Average", "Water, rest and supplies", topic=Topic.ILLNESS),
            difficulty(campaign, "Hard", "Without them", topic=Topic.ILLNESS),
        ),
    )


def judge_care(campaign: Campaign, person_id: str, result: Result) -> Ruling:
    name = campaign.person(person_id).name
    _require_aboard(campaign, person_id)
    if illness_of(campaign, person_id).cared_for == campaign.date:
        raise RuleError(f"{name} has had today’s care.")
    care = min(tables().illness.most_care, max(0, result.tally.successes))
    boons = counted(care, "Boon Die", "Boon Dice")
    campaign = with_illness(campaign, person_id, care=care, cared_for=campaign.date)
    logged = campaign.logged(
        f"{result.who or 'Someone'} tends {name}: {boons} on the next check.", result.lines
    )
    return Ruling(f"{boons} for {name}" if care else "It does no good", logged)


def with_any_fever(ruling: Ruling, result: Result) -> Ruling:
    """Adds any fever to a ruling.

    In a swamp port or the hot season, a Calamity on any check may bring a fever.
    """
    campaign = ruling.campaign
    person = roller_of(campaign, result)
    if not (person and result.tally.calamity and campaign.company.calendar.fever_season):
        return ruling
    if campaign.company.health_of(person.id).illness:
        return ruling
    name, severity = next(iter(campaign.rules.company.fevers.items()))
    action = partial(fall_ill, person_id=person.id, name=name, severity=severity)
    fever = Proposal[Campaign](
        f"The Calamity gives {person.name} the {name.lower()}",
        Source.BOOK,
        action,
        topic=Topic.ILLNESS,
    )
    return replace(ruling, proposals=[*ruling.proposals, fever])
