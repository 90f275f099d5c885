"""The people of a sample, as its TOML file gives them."""

from collections.abc import Mapping

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.kit import Gear, Talent
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.people import Rating
from quarterdeck_rules.shared.roster import edit_person, rate_characteristic, rate_skill


class Character(Model):
    office: str
    name: str
    player: bool = False
    story: str
    notes: str = ""
    characteristics: Mapping[str, int] = {}
    skills: Mapping[str, int] = {}
    gear: tuple[Gear, ...] = ()
    talents: tuple[Talent, ...] = ()


def fill_in_sheet(campaign: Campaign, key: str, who: Character) -> Campaign:
    """Writes a character over the ratings that their office came with."""
    for name, rank in who.characteristics.items():
        campaign = rate_characteristic(campaign, key, Rating(name=name, rank=rank))
    for name, rank in who.skills.items():
        campaign = rate_skill(campaign, key, Rating(name=name, rank=rank))
    words = {"story": who.story, "notes": who.notes}
    return edit_person(
        campaign, key, player=who.player, gear=who.gear, talents=who.talents, **words
    )
