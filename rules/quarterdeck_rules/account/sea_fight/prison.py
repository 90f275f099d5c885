"""Escape and trial in Black and Red. The text has neither, so both are House."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from quarterdeck_rules.account.black_red import Check, Result, Term
from quarterdeck_rules.account.body import check_of
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.sea_fight.dice import net_successes
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.shared.roster import set_standing
from quarterdeck_rules.shared.sea_fight.prison import propose_verdicts, set_custody, try_to_escape
from quarterdeck_rules.ship.fight.records import Custody
from quarterdeck_rules.ship.topics import Topic


def escape_check(campaign: Campaign, person: Person) -> Check:
    return _hard(campaign, person, max("Deception", "Adaptability", key=person.skill), "The prison")


def trial_check(campaign: Campaign, person: Person) -> Check:
    return _hard(campaign, person, "Persuasion", "The court")


def escape(campaign: Campaign, prize_id: str, person_id: str, result: Result) -> Campaign:
    net = net_successes(campaign, result)
    return try_to_escape(campaign, ARENA, prize_id, person_id, net, result.lines)


def verdict_of(result: Result) -> str:
    return "Acquitted" if result.grade.succeeded else "Condemned"


def stand_trial(campaign: Campaign, person_id: str, result: Result) -> Campaign:
    person = campaign.person(person_id)
    text = f"Tried for piracy: {person.title}. {verdict_of(result)}."
    return set_custody(campaign, ARENA, person_id, Custody.TRIED).logged(
        text, result.lines, momentous=person.is_central
    )


def propose_sentence(person: Person, result: Result) -> list[Proposal[Campaign]]:
    """Proposes what follows a verdict. A hanging is never ticked for the GM."""
    if result.grade.succeeded:
        return []
    fates = {Standing.GONE: "Held, and lost to the crew", Standing.DEAD: "Hanged"}
    return [
        Proposal[Campaign](
            f"{words}: {person.title}",
            Source.HOUSE,
            partial(set_standing, person_id=person.id, standing=standing),
            ticked=standing is Standing.GONE,
            topic=Topic.ENDINGS,
        )
        for standing, words in fates.items()
    ]


def joint_trial_check(campaign: Campaign, people: Sequence[Person]) -> Check:
    """Gives the check of the most persuasive, who speaks for them all."""
    return trial_check(campaign, max(people, key=lambda person: person.skill("Persuasion")))


def propose_joint_sentence(people: Sequence[Person], result: Result) -> list[Proposal[Campaign]]:
    acquitted = result.grade.succeeded

    def try_one(campaign: Campaign, person: Person) -> Campaign:
        campaign = stand_trial(campaign, person.id, result)
        return campaign if acquitted else set_standing(campaign, person.id, Standing.GONE)

    def hang(campaign: Campaign, person: Person) -> Campaign:
        return set_standing(campaign, person.id, Standing.DEAD)

    if acquitted:
        return propose_verdicts(people, verdict_of(result), try_one, None)
    return propose_verdicts(people, "Condemned, and lost to the crew", try_one, hang)


def _hard(campaign: Campaign, person: Person, skill: str, why: str) -> Check:
    rules = campaign.rules.account
    level, source = rules.ruses.escape, rules.source("ruses", "escape")
    term = Term(f"{why}: {level}", rules.difficulties[level], source, Topic.ENDINGS)
    own = check_of(campaign, person, skill)
    return replace(own, terms=(*own.terms, term))
