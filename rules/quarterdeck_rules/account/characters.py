"""A character's sheet: what it has room for, and what the players see of one."""

from collections.abc import Iterator

from quarterdeck_rules.account.ambitions import preps, sum_to_retire_on
from quarterdeck_rules.account.black_red import against_red, on_black
from quarterdeck_rules.account.body import check_of, is_down
from quarterdeck_rules.account.crew import in_charge_of
from quarterdeck_rules.account.tables import tables, usual_skills
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.words import figure, listed, signed
from quarterdeck_rules.player_view import Belonging, CharacterScene, Gauge, Hurt, Row, Skill
from quarterdeck_rules.shared.characters import BlankSheet
from quarterdeck_rules.shared.sheets import belonging, describe_injury


def blank_sheet(campaign: Campaign) -> BlankSheet:
    return BlankSheet(
        office_word="Post",
        offices=tables().posts,
        skills=usual_skills(),
        weapons=campaign.rules.account.weapons,
        bonus_word="Added to Black",
    )


def character_scene(campaign: Campaign, person_id: str) -> CharacterScene | None:
    """A sheet. Whatever is not copied here by name stays secret."""
    if not (person := next((p for p in campaign.people if p.id == person_id), None)):
        return None
    rules, aboard = campaign.rules.account, person.standing is Standing.CREW
    figures = [Row("Booty", figure(campaign.balance(person.id)))]
    if person.player:
        figures.append(Row("to retire on", figure(sum_to_retire_on(campaign, person.id))))
    return CharacterScene(
        name=person.title,
        office=person.office if aboard else person.standing,
        ship=campaign.flagship.name if aboard else "",
        story=person.story,
        portrait=person.portrait,
        figures=tuple(figures),
        skills=tuple(_skill(campaign, person, each.name) for each in person.skills if each.rank),
        tracks=(Gauge("Wounds", person.wounds, rules.wounds.threshold),),
        state="Incapacitated" if is_down(campaign, person) else "",
        hurts=tuple(
            Hurt(i.name, describe_injury(i, campaign.date, on_black)) for i in person.injuries
        ),
        gear=tuple(belonging(each, rules.weapons, on_black) for each in person.gear),
        talents=tuple(belonging(each, {}, on_black) for each in person.talents),
        duties=tuple(_duties(campaign, person)),
    )


def _skill(campaign: Campaign, person: Person, name: str) -> Skill:
    bonus = check_of(campaign, person, name).bonus
    return Skill(name, signed(bonus), ("Black", "Red"), against_red(bonus), bonus)


def _duties(campaign: Campaign, person: Person) -> Iterator[Belonging]:
    if charge := in_charge_of(campaign, person):
        yield Belonging("In charge of", listed(charge))
    if person.player and person.is_serving:
        yield Belonging("Prep action", preps(campaign).get(person.id, "Yet to be chosen"))
