"""What one more day does to the people. The hands' rolls are made here; a player's never is."""

from quarterdeck_rules.company.body import illness, marooning, sick_bay
from quarterdeck_rules.company.body.records import SCURVY, Severity
from quarterdeck_rules.company.body.strain import with_strains
from quarterdeck_rules.company.calendar.days import with_calendar
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.diary import Food
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.people import Person, same
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.check import roll_check
from quarterdeck_rules.shared.days.passage import Passage


def rest(passage: Passage) -> None:
    weary = [key for key, health in passage.campaign.company.health.items() if health.strain]
    if weary and passage.allows(
        "rest",
        "A night’s rest takes away Strain that no illness holds",
        Source.HOUSE,
        topic=Topic.RATINGS,
    ):
        passage.campaign = with_strains(passage.campaign, dict.fromkeys(weary, 0))


def sick_list(passage: Passage) -> None:
    for person, ill in illness.the_sick(passage.campaign):
        today = passage.campaign.date
        cured = ill.cured_by and ill.cured_by <= today
        if cured and passage.allows(
            f"greens {person.id}", f"Greens end {person.name}’s scurvy", topic=Topic.ILLNESS
        ):
            passage.campaign = illness.recover(passage.campaign, person.id)
            continue
        if (
            not person.player
            and ill.checked < today
            and passage.allows("sick", "Roll for the sick hands each morning", topic=Topic.ILLNESS)
        ):
            result = roll_check(
                illness.morning_check(passage.campaign, person.id),
                passage.dice_today(person.id),
                passage.campaign.rules.company.faces,
            )
            _abide_by(
                passage,
                person,
                illness.judge_morning(passage.campaign, person.id, result, log=False),
            )


def castaways(passage: Passage) -> None:
    for person, _ in marooning.the_marooned(passage.campaign):
        due = marooning.next_check(passage.campaign, person.id) <= passage.campaign.date
        if (
            due
            and not person.player
            and passage.allows(
                f"cay {person.id}", f"Roll for {person.name}, marooned", topic=Topic.MAROONING
            )
        ):
            result = roll_check(
                marooning.survival_check(passage.campaign, person.id),
                passage.dice_today(f"cay {person.id}"),
                passage.campaign.rules.company.faces,
            )
            _abide_by(
                passage, person, marooning.judge_survival(passage.campaign, person.id, result)
            )


def scurvy(passage: Passage) -> None:
    """Warns after a month of salt provisions, and then strikes some of the hands each week."""
    days = passage.campaign.company.calendar.salt_days + 1 if passage.plan.food is Food.SALT else 0
    passage.campaign = with_calendar(passage.campaign, salt_days=days)
    if not days and passage.campaign.company.sick_bay.had_scurvy:
        passage.campaign = sick_bay.with_sick_bay(passage.campaign, had_scurvy=0)
    weeks, odd_days = divmod(days - passage.campaign.rules.company.days.month, tables().week)
    if odd_days or weeks < 0:
        return
    month = passage.campaign.rules.company.source("days", "month", usually=Source.BOOK)
    if weeks:
        _spread_scurvy(passage)
    elif passage.today(
        "salt", "a month without fresh food, and scurvy threatens", month, topic=Topic.ILLNESS
    ):
        passage.campaign = passage.campaign.logged("A month without fresh food: scurvy threatens.")


def _spread_scurvy(passage: Passage) -> None:
    struck = sick_bay.weekly_scurvy(passage.campaign)
    source = passage.campaign.rules.company.source("sick_bay", "one_in_n_scurvy")
    if struck and passage.today(
        "scurvy", f"scurvy takes hold of {counted(struck, 'hand')}", source, topic=Topic.ILLNESS
    ):
        passage.campaign = sick_bay.spread_scurvy(passage.campaign)
    for person, ill in illness.the_sick(passage.campaign):
        mild = same(ill.name, SCURVY) and ill.severity is Severity.MILD
        if (
            mild
            and person.is_serving
            and passage.today(
                f"scurvy {person.id}", f"{person.name}’s scurvy turns Serious", topic=Topic.ILLNESS
            )
        ):
            passage.campaign = illness.fall_ill(
                passage.campaign, person.id, SCURVY, Severity.SERIOUS
            )


def _abide_by(passage: Passage, person: Person, ruling: Ruling) -> None:
    """Carries out a ruling. A roll that leaves the GM something to decide stops the clock."""
    passage.campaign = ruling.campaign
    for number, proposal in enumerate(ruling.proposals):
        if passage.today(
            f"{person.id} {number}",
            proposal.text,
            proposal.source,
            proposal.ticked,
            topic=proposal.topic,
            weighty=True,
        ):
            passage.campaign = proposal.action(passage.campaign)
    if ruling.proposals:
        passage.stops.append(f"{person.name}: {ruling.headline.lower()}.")
