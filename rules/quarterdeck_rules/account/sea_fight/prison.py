"""Escape and trial in Black and Red. The text has neither, so both are House."""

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
from quarterdeck_rules.shared.sea_fight.prison import set_custody, try_to_escape
from quarterdeck_rules.ship.fight.records import Custody
from quarterdeck_rules.ship.topics import Topic


def escape_check(campaign: Campaign, person: Person) -> Check:
    return _hard(campaign, person, max("Deception", "Adaptability", key=person.skill), "The prison")


def trial_check(campaign: Campaign, person: Person) -> Check:
    return _hard(campaign, person, "Persuasion", "The court")


def escape(campaign: Campaign, prize_id: str, person_id: str, result: Result) -> Campaign:
    net = net_successes(campaign, result)
    return try_to_escape(campaign, ARENA, prize_id, person_id, net, result.lines)


def stand_trial(campaign: Campaign, person_id: str, result: Result) -> Campaign:
    verdict = "Acquitted" if result.grade.succeeded else "Condemned"
    text = f"Tried for piracy: {campaign.person(person_id).title}. {verdict}."
    return set_custody(campaign, ARENA, person_id, Custody.TRIED).logged(text, result.lines)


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


def _hard(campaign: Campaign, person: Person, skill: str, why: str) -> Check:
    rules = campaign.rules.account
    level, source = rules.ruses.escape, rules.source("ruses", "escape")
    term = Term(f"{why}: {level}", rules.difficulties[level], source, Topic.ENDINGS)
    own = check_of(campaign, person, skill)
    return replace(own, terms=(*own.terms, term))
