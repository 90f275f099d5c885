"""What a character does for themselves: the evening's Prep action, spending, and retiring."""

from quarterdeck_rules.account.books import characters, in_booty
from quarterdeck_rules.account.state import Prep, PrepAction
from quarterdeck_rules.account.upkeep import see_to
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.kit import Gear, weapon_called
from quarterdeck_rules.core.ledger import OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.harm import wound
from quarterdeck_rules.shared.roster import edit_person

_DONE_AT_ONCE = (PrepAction.REST, PrepAction.SHIP)


def preps(campaign: Campaign) -> dict[str, PrepAction]:
    """Gives this game session's Prep actions, by character."""
    return {p.person: p.action for p in campaign.account.preps if p.session == campaign.session}


def prepare(campaign: Campaign, person_id: str, action: PrepAction | None) -> Campaign:
    """Spends a Prep action, or with None frees it. One that has taken effect cannot be changed."""
    spent, person = preps(campaign), campaign.person(person_id)
    if (before := spent.pop(person_id, None)) is action:
        return campaign
    if before in _DONE_AT_ONCE:
        raise RuleError(f"{person.name} has spent this session’s Prep action: {before.lower()}.")
    if action is PrepAction.REST:
        campaign = _rest(campaign, person)
    elif action is PrepAction.SHIP:
        campaign = see_to(campaign, person)
    spent |= {person_id: action} if action else {}
    kept = [Prep(session=campaign.session, person=key, action=each) for key, each in spent.items()]
    return campaign.with_game(preps=kept)


def _rest(campaign: Campaign, person: Person) -> Campaign:
    if not person.wounds:
        raise RuleError(f"{person.name} has no Wounds to rest from.")
    healed = min(person.wounds, campaign.rules.account.ambitions.rest)
    text = f"{person.name} rests, and heals {counted(healed, 'Wound')}."
    return wound(campaign, person.id, -healed).logged(text)


def spend(campaign: Campaign, person_id: str, amount: int, what: str, as_gear: bool) -> Campaign:
    """Spends a character's own Booty. What is bought `as_gear` goes on their sheet."""
    person, held, what = campaign.person(person_id), campaign.balance(person_id), what.strip()
    if amount < 1:
        raise RuleError("Say how much Booty is spent.")
    if amount > held:
        raise RuleError(f"{person.title} has only {in_booty(max(0, held))}.")
    if as_gear:
        if not what:
            raise RuleError("Say what is bought.")
        bought = Gear(name=what, weapon=weapon_called(what, campaign.rules.account.weapons))
        campaign = edit_person(campaign, person_id, gear=(*person.gear, bought))
    campaign = campaign.paid(person_id, OUTSIDE, amount, what or "Spent ashore")
    return campaign.logged(
        f"{person.title} spends {in_booty(amount)}{f': {what}' if what else ''}."
    )


def sum_to_retire_on(campaign: Campaign, person_id: str) -> int:
    return campaign.account.to_retire.get(person_id, campaign.rules.account.ambitions.to_retire)


def aim_to_retire_on(campaign: Campaign, person_id: str, booty: int) -> Campaign:
    return campaign.with_game(to_retire=campaign.account.to_retire | {person_id: booty})


def able_to_retire(campaign: Campaign) -> list[Person]:
    crew = characters(campaign)
    return [p for p in crew if campaign.balance(p.id) >= sum_to_retire_on(campaign, p.id)]


def retire(campaign: Campaign, person_id: str) -> Campaign:
    person, held = campaign.person(person_id), campaign.balance(person_id)
    if person not in able_to_retire(campaign):
        raise RuleError(f"{person.name} has not yet saved enough to retire on.")
    text = f"{person.name} retires from the sea, with {in_booty(held)}."
    return edit_person(campaign, person_id, standing=Standing.GONE).logged(text, notable=True)
