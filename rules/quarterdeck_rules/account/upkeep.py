"""Each game session opens with a ship's eight skills at −1, until drilled or paid for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil

from quarterdeck_rules.account.black_red import Check, Result
from quarterdeck_rules.account.body import is_down, terms_for
from quarterdeck_rules.account.books import account_names, characters, in_booty
from quarterdeck_rules.account.state import Upkeep
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, balances
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import counted, figure, listed
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.skills import personal_rank
from quarterdeck_rules.ship.tables import ship_tables


def slack(campaign: Campaign, ship_id: str) -> list[str]:
    """The skills that are still at −1."""
    seen_to = _seen_to(campaign, ship_id)
    return [skill for skill in ship_tables().skills if not seen_to.get(skill)]


def drillable(campaign: Campaign, ship_id: str) -> dict[str, Person]:
    """Each skill that has someone in charge, and has not had its one drill this session."""
    ship, seen_to = campaign.ship(ship_id), _seen_to(campaign, ship_id)
    crew = {
        person.id: person for person in campaign.named_at_liberty if not is_down(campaign, person)
    }
    return {
        skill: crew[supplier]
        for skill in ship_tables().skills
        if skill not in seen_to and (supplier := ship.supplier(skill) or "") in crew
    }


def drill_check(campaign: Campaign, ship_id: str, skill: str) -> Check:
    """Gives the check for a drill: the character's own skill, untouched by the ship's −1."""
    if skill in _seen_to(campaign, ship_id):
        raise RuleError(f"{skill} has been seen to this session, and cannot be drilled again.")
    if not (person := drillable(campaign, ship_id).get(skill)):
        raise RuleError(f"Nobody is in charge of {skill}, so it can only be paid for.")
    terms = terms_for(campaign, person, skill)
    return Check(f"{person.name} drills {skill}", personal_rank(person, skill), terms=terms)


def drill(campaign: Campaign, ship_id: str, skill: str, result: Result) -> Campaign:
    """Records a drill. The Thirst that a failure costs is proposed apart."""
    check, kept = drill_check(campaign, ship_id, skill), result.grade.succeeded
    text = f"{check.label}{', and it is kept up' if kept else ' in vain'}."
    return _record(campaign, ship_id, [skill], kept).logged(text, result.lines)


def cost(ship: Ship, skills: int) -> int:
    return ceil(skills * ship.scale)


def explain_cost(ship: Ship, skills: int) -> list[Line]:
    label, exact = f"{counted(skills, 'skill')} at Scale {figure(ship.scale)}", skills * ship.scale
    lines = [Line(label=label, amount=figure(exact), source=Source.BOOK, topic=Topic.UPKEEP)]
    if (whole := cost(ship, skills)) != exact:
        lines.append(
            Line(label="Rounded up", amount=str(whole), source=Source.HOUSE, topic=Topic.UPKEEP)
        )
    return lines


def suggest_payers(campaign: Campaign, due: int) -> Counter[str]:
    """Suggests who pays: the chest as far as it goes, and then each character in turn."""
    held = balances(campaign.ledger)
    paying = Counter({CHEST: max(0, min(due, held[CHEST]))})
    pockets = [person.id for person in characters(campaign)]
    while paying.total() < due and (able := [key for key in pockets if paying[key] < held[key]]):
        paying[min(able, key=lambda key: paying[key])] += 1
    return paying


def pay(
    campaign: Campaign, ship_id: str, skills: Sequence[str], payers: Mapping[str, int]
) -> Campaign:
    ship, names = campaign.ship(ship_id), account_names(campaign)
    if kept := [skill for skill in skills if skill not in slack(campaign, ship_id)]:
        raise RuleError(f"{kept[0]} is kept up already.")
    if (offered := sum(payers.values())) != (due := cost(ship, len(skills))):
        raise RuleError(f"The upkeep is {in_booty(due)}, and these amounts come to {offered}.")
    what = listed(skills) if len(skills) < 3 else counted(len(skills), "skill")
    lines = explain_cost(ship, len(skills))
    for payer, amount in payers.items():
        if amount > max(0, held := campaign.balance(payer)):
            raise RuleError(f"{names[payer]} cannot pay {in_booty(amount)} out of {held}.")
        campaign = campaign.paid(payer, OUTSIDE, amount, f"Upkeep: {what}")
        if amount:
            lines.append(Line(label=names[payer], amount=str(amount)))
    text = f"{in_booty(due)} keeps up {what} aboard the {ship.name}."
    return _record(campaign, ship_id, skills, kept=True).logged(text, lines)


def waive(campaign: Campaign, ship_id: str, skills: Sequence[str]) -> Campaign:
    text = f"The GM lets upkeep pass aboard the {campaign.ship(ship_id).name}: {listed(skills)}."
    return _record(campaign, ship_id, skills, kept=True).logged(text)


def see_to(campaign: Campaign, person: Person) -> Campaign:
    """Keeps up the first slack skill of the flagship's that someone is in charge of."""
    ship = campaign.flagship
    for skill in slack(campaign, ship.id):
        if ship.supplier(skill) == person.id:
            text = f"{person.name} keeps up {skill} aboard the {ship.name}."
            return _record(campaign, ship.id, [skill], kept=True).logged(text)
    raise RuleError(f"{person.name} is in charge of no skill that needs keeping up.")


def _this_session(campaign: Campaign) -> list[Upkeep]:
    return [record for record in campaign.account.upkeep if record.session == campaign.session]


def _seen_to(campaign: Campaign, ship_id: str) -> dict[str, bool]:
    """Finds this session's upkeep.

    A payment comes after any failed drill, and so stands over it.
    """
    return {each.skill: each.kept for each in _this_session(campaign) if each.ship == ship_id}


def _record(campaign: Campaign, ship_id: str, skills: Sequence[str], kept: bool) -> Campaign:
    new = (Upkeep(session=campaign.session, ship=ship_id, skill=s, kept=kept) for s in skills)
    return campaign.with_game(upkeep=(*_this_session(campaign), *new))
