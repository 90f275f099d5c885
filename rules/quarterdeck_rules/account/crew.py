"""Who is aboard, what they count as, and what they can roll."""

from enum import StrEnum

from quarterdeck_rules.account.black_red import Check
from quarterdeck_rules.account.body import check_of, is_down, terms_for, the_incapacitated
from quarterdeck_rules.account.tables import usual_skills
from quarterdeck_rules.account.upkeep import slack
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import HAND, Person, Rating, Standing, same
from quarterdeck_rules.core.words import counted, listed
from quarterdeck_rules.shared.roster import drop_rating, enrol, rate_skill
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.skills import SkillRank, skill_ranks


class Kind(StrEnum):
    SAILOR = "Sailor"
    LANDSMAN = "Landsman"
    PASSENGER = "Passenger"

    @classmethod
    def of(cls, person: Person) -> "Kind":
        if person.standing is Standing.PASSENGER:
            return cls.PASSENGER
        return cls.SAILOR if person.sailor else cls.LANDSMAN

    @property
    def many(self) -> str:
        return "Landsmen" if self is Kind.LANDSMAN else f"{self}s"


def take_aboard(campaign: Campaign, count: int, kind: Kind) -> Campaign:
    campaign = enrol(
        campaign,
        count=count,
        office=HAND if kind is Kind.SAILOR else kind.value,
        sailor=kind is Kind.SAILOR,
        standing=Standing.PASSENGER if kind is Kind.PASSENGER else Standing.CREW,
    )
    return campaign.logged(f"Taken aboard: {campaign.people[-1].title}.")


def away(campaign: Campaign) -> str:
    """Says who is on the roll but not aboard the flagship, if anyone is."""
    crews = [
        f"{counted(ship.prize_crew, 'sailor')} in the {ship.name}"
        for ship in campaign.fleet[1:]
        if ship.prize_crew
    ]
    return f"Away as prize crew, and still on the roll: {listed(crews)}." if crews else ""


def skills_of(person: Person) -> list[str]:
    """Lists a person's skills: the usual ones, learned or not, and then their own."""
    usual = usual_skills()
    return usual + [s.name for s in person.skills if not any(same(s.name, u) for u in usual)]


def set_skill(campaign: Campaign, person_id: str, name: str, rank: int) -> Campaign:
    if not name.strip():
        raise RuleError("The skill needs a name.")
    if not rank:
        return drop_rating(campaign, person_id, name)
    return rate_skill(campaign, person_id, Rating(name=name, rank=rank))


def in_charge_of(campaign: Campaign, person: Person) -> list[str]:
    posts = campaign.flagship.posts if person.standing is Standing.CREW else ()
    return [post.skill for post in posts if post.person == person.id]


def checks_for(campaign: Campaign, key: str) -> dict[str, Check]:
    """Gives a person's or a ship's checks, by skill. A ship's are as upkeep has left them."""
    for ship in campaign.fleet:
        if ship.id == key:
            ranks = skill_ranks(
                ship, campaign.named_at_liberty, slack(campaign, key), the_incapacitated(campaign)
            )
            return {r.skill: _ships_check(campaign, ship, r) for r in ranks}
    people = (person for person in campaign.people if person.id == key)
    return {
        skill: check_of(campaign, person, skill) for person in people for skill in skills_of(person)
    }


def _ships_check(campaign: Campaign, ship: Ship, ranked: SkillRank) -> Check:
    supplier = ranked.supplier
    is_fit = supplier and not is_down(campaign, supplier)
    terms = terms_for(campaign, supplier, ranked.skill) if supplier and is_fit else ()
    return Check(f"The {ship.name}’s {ranked.skill}", ranked.rank, terms=terms)
