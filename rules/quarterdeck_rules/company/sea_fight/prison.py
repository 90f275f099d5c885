"""The Company's one chance of escape. The trial that follows is in `law.trial`."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.checks import ANY_HAND, difficulty, rollers
from quarterdeck_rules.company.infamy import propose_infamy
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.shared.sea_fight.prison import escape_in_words, try_to_escape
from quarterdeck_rules.ship.topics import Topic

_WAYS_OUT = ("Deception", "Streetwise", "Craft")


def escape_check(campaign: Campaign, person: Person) -> Check:
    rules = campaign.rules.company
    source = rules.source("ruses", "escape")
    walls = difficulty(campaign, rules.ruses.escape, "The prison", source, Topic.ENDINGS)
    return Check(rollers(campaign, *_WAYS_OUT, only=person if person.name else ANY_HAND), (walls,))


def judge_escape(campaign: Campaign, prize_id: str, person: Person, result: Result) -> Ruling:
    net = max(0, result.tally.successes)
    after = try_to_escape(campaign, ARENA, prize_id, person.id, net, result.lines)
    famous = net and person.name
    fame = propose_infamy(campaign, "Escaping the gallows", "prison", [person]) if famous else []
    return Ruling(escape_in_words(campaign, ARENA, person, net), after, fame)
