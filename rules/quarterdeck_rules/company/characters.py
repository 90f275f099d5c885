"""A Company's character sheet: what it has room for, and what the players see of one."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.strain import is_incapacitated, strain_left, threshold
from quarterdeck_rules.company.body.wounds import (
    ILLNESS,
    as_played,
    in_dice,
    usual_talents,
    wound_threshold,
)
from quarterdeck_rules.company.checks import (
    ability,
    characteristic,
    characteristics_of,
    circumstances,
    usual_skills,
)
from quarterdeck_rules.company.infamy import infamies
from quarterdeck_rules.company.law.evidence import standing_at_law
from quarterdeck_rules.company.money import pieces
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.core.people import Person, Standing, same
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.dice.check import build_pool
from quarterdeck_rules.dice.pool import Die
from quarterdeck_rules.player_view import CharacterScene, Gauge, Hurt, Row, Skill
from quarterdeck_rules.shared.characters import BlankSheet
from quarterdeck_rules.shared.sheets import belonging, describe_injury
from quarterdeck_rules.ship.tables import ship_tables


def blank_sheet(campaign: Campaign) -> BlankSheet:
    rules, skills = campaign.rules.company, usual_skills(campaign)
    for aboard in ship_tables().skills.values():
        if not any(same(skill, name) for skill in skills for name in aboard.drawn_from):
            skills.append(aboard.drawn_from[0])
    return BlankSheet(
        office_word="Office",
        offices=tables().offices,
        characteristics=list(rules.skills),
        unrated=rules.counters.unrated,
        skills=skills,
        other_checks=(ILLNESS,),
        weapons=rules.weapons,
        talents=usual_talents(campaign),
        bonus_word="Boon Dice",
    )


def character_scene(campaign: Campaign, person_id: str) -> CharacterScene | None:
    """A sheet. Whatever is not copied here by name stays secret."""
    if not (person := next((p for p in campaign.people if p.id == person_id), None)):
        return None
    weapons, in_crew = campaign.rules.company.weapons, person.standing is Standing.CREW
    bears = threshold(campaign, person.id)
    return CharacterScene(
        name=person.title,
        office=person.office if in_crew else person.standing,
        ship=campaign.flagship.name if in_crew else "",
        story=person.story,
        portrait=person.portrait,
        figures=tuple(_figures(campaign, person)),
        characteristics=tuple(
            Skill(name, str(characteristic(campaign, person, name)))
            for name in characteristics_of(campaign, person)
        ),
        skills=tuple(_skill(campaign, person, each.name) for each in person.skills if each.rank),
        tracks=(
            Gauge("Wounds", person.wounds, wound_threshold(campaign, person)),
            Gauge("Strain", bears - strain_left(campaign, person.id), bears),
        ),
        state=condition(campaign, person),
        hurts=tuple(_hurts(campaign, person)),
        gear=tuple(belonging(as_played(campaign, g), weapons, in_dice) for g in person.gear),
        talents=tuple(belonging(as_played(campaign, t), {}, in_dice) for t in person.talents),
    )


def condition(campaign: Campaign, person: Person) -> str:
    states = (
        "Incapacitated" if is_incapacitated(campaign, person.id) else "",
        "Marooned" if campaign.company.health_of(person.id).marooning else "",
        standing_at_law(campaign, person.id),
    )
    return " · ".join(filter(None, states))


def _figures(campaign: Campaign, person: Person) -> Iterator[Row]:
    purse, articles = campaign.balance(person.id), campaign.company.articles
    yield Row("pieces in purse" if purse >= 0 else "pieces in debt", pieces(abs(purse)))
    if articles.editions and person.standing is Standing.CREW:
        shares = articles.in_force.shares_of(person)
        yield Row("share" if 0 < shares <= 1 else "shares", figure(shares))
    yield Row("Infamy", str(infamies(campaign)[person.id]))


def _skill(campaign: Campaign, person: Person, name: str) -> Skill:
    pool = build_pool((ability(campaign, person, name), *circumstances(campaign, person, name)))
    strength = 2 * pool.mastery + pool.ability + pool.boon
    return Skill(name, str(person.skill(name)), pool.dice, str(pool), strength)


def _hurts(campaign: Campaign, person: Person) -> Iterator[Hurt]:
    if ill := campaign.company.health_of(person.id).illness:
        effect = f"{ill.severity}, {in_dice(-ill.banes)}" if ill.banes else ill.severity
        yield Hurt(ill.name, effect, (Die.BANE,) * ill.banes)
    for injury in sorted(person.injuries, key=lambda each: not each.is_healing(campaign.date)):
        dice = (Die.BANE,) * injury.banes_on(campaign.date)
        yield Hurt(injury.name, describe_injury(injury, campaign.date, in_dice), dice)
