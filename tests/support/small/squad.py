"""Four adventurers, with a sail in sight."""

import datetime
from pathlib import Path

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.shared.chronicle import move_on, start_session, write_note
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.squad import characters, port, sea
from quarterdeck_rules.squad.fighters import party, update
from quarterdeck_rules.squad.foes import set_up_fight
from quarterdeck_rules.squad.state import Band, Side
from quarterdeck_rules.squad.stuff import Gear, Ship, Stuff
from quarterdeck_rules.squad.tables import Aspect


class _Member(Model):
    name: str
    age: int
    concept: str
    aspects: dict[Aspect, int]
    stuff: tuple[Stuff | Ship, ...]
    found: tuple[Stuff, ...] = ()
    gear: tuple[Gear, ...] = ()
    insanity: int = 0
    notes: str = ""


class _Sample(Model):
    name: str
    date: datetime.date
    port: str
    treasure: int
    found_in: str
    waters: str
    secret: str
    enemy: Ship
    party: tuple[_Member, ...]
    foes: tuple[Band, ...]


def small_squad(campaign_id: str) -> Campaign:
    sample = _Sample.from_toml(Path(__file__).parent / "squad.toml")
    campaign = characters.begin_campaign(campaign_id, sample.name, sample.date, sample.port, True)
    for member in sample.party:
        campaign = _join(campaign, member)
    keys = [who.id for who in party(campaign)]
    campaign = port.share_treasure(campaign, sample.treasure, keys, sample.found_in)
    campaign = port.begin_adventure(start_session(port.end_adventure(campaign)))
    campaign = move_on(campaign, sample.date + datetime.timedelta(days=9), sample.waters, True)
    campaign = characters.add_ship(write_note(campaign, sample.secret, True), sample.enemy)
    campaign = set_up_fight(campaign, sample.foes)
    ours, theirs = campaign.squad.ships
    return sea.engage(
        campaign,
        Side(ship=ours.id, captain=ours.owner),
        Side(ship=theirs.id, captain=campaign.squad.foes[0].id),
    )


def _join(campaign: Campaign, member: _Member) -> Campaign:
    campaign = characters.make_character(
        campaign, member.name, member.age, member.concept, member.aspects, member.stuff
    )
    key = campaign.people[-1].id
    for stuff in member.found:
        campaign = characters.give(campaign, key, stuff)
    campaign = update(campaign, key, gear=member.gear, insanity=member.insanity)
    return edit_person(campaign, key, notes=member.notes)
