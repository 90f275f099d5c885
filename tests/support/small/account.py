"""A sloop with upkeep to see to, and a galleon taken but not yet searched."""

import datetime
from pathlib import Path

from quarterdeck_rules.account import cash_out, upkeep
from quarterdeck_rules.account.black_red import Roll
from quarterdeck_rules.account.books import set_plunder
from quarterdeck_rules.account.founding import Outfit, go_on_the_account
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.steps import fight, sighting
from quarterdeck_rules.account.steps.flow import store
from quarterdeck_rules.account.thirst import propose_rise
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.kit import Gear, Talent
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.shared.chronicle import move_on, start_session
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.shared.sea_fight.by_hand import record_hit
from quarterdeck_rules.shared.voyage.position import fixed_at
from quarterdeck_rules.ship.fight.records import Hit
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.fleet import damage_ship
from quarterdeck_rules.ship.ship import Ship

_OFF_TOBAGO = (11.6, -60.3)


class _Character(Model):
    post: str
    name: str
    story: str
    notes: str = ""
    gear: tuple[Gear, ...] = ()
    talents: tuple[Talent, ...] = ()


class _Quarry(Model):
    name: str
    roll: Roll
    notes: str
    hits: tuple[Hit, ...]


class _Cast(Model):
    ship: str
    size: int
    chest: int
    notoriety: int
    plunder: int
    first_sale: tuple[Roll, ...]
    drills: dict[str, Roll]
    characters: tuple[_Character, ...]
    prize: _Quarry


def small_account(campaign_id: str) -> Campaign:
    cast = _Cast.from_toml(Path(__file__).parent / "account.toml")
    campaign = start_session(_first_session(campaign_id, cast))
    campaign = move_on(campaign, datetime.date(1716, 6, 12), "Off Tobago", at_sea=True)
    campaign = fixed_at(campaign, _OFF_TOBAGO)
    for skill, roll in cast.drills.items():
        result = upkeep.drill_check(campaign, campaign.flagship.id, skill).result(roll)
        campaign = upkeep.drill(campaign, campaign.flagship.id, skill, result)
        failures = not result.grade.succeeded
        campaign = carry_out(campaign, propose_rise(campaign, failures, "a failed drill"))
    return _take_prize(campaign, cast.prize).changed(name=f"The {cast.ship} (sample)")


def _first_session(campaign_id: str, cast: _Cast) -> Campaign:
    ship, names = Ship.launch("ship", cast.ship, "Sloop"), {c.post: c.name for c in cast.characters}
    outfit = Outfit(ship, names, cast.size, cast.chest, cast.notoriety)
    campaign = go_on_the_account(campaign_id, outfit)
    for person, character in zip(campaign.named_crew, cast.characters, strict=True):
        sheet = {
            field: getattr(character, field) for field in ("story", "notes", "gear", "talents")
        }
        campaign = edit_person(campaign, person.id, **sheet)
    slack = upkeep.slack(campaign, campaign.flagship.id)
    campaign = upkeep.pay(campaign, campaign.flagship.id, slack, {CHEST: len(slack)})
    campaign = set_plunder(campaign, cast.plunder, "Logwood, landed at Nassau")
    sale = cash_out.reckon(campaign, len(cast.first_sale), cast.first_sale, split=True)
    return carry_out(cash_out.cash_out(campaign, sale), cash_out.propose_burn(campaign, sale))


def _take_prize(campaign: Campaign, quarry: _Quarry) -> Campaign:
    prize = sighting.read_table(campaign, "prize-1", quarry.name, quarry.roll)
    campaign = sighting.give_chase(store(campaign, prize.changed(notes=quarry.notes)), prize.id)
    for hit in quarry.hits:
        campaign = record_hit(campaign, prize.id, ARENA, hit)
        if not hit.on_her:
            campaign = damage_ship(campaign, campaign.flagship.id, hit.location, hit.points)
    return fight.end_fight(campaign, prize.id, Ending.STRUCK)
