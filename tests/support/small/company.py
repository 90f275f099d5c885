"""A company in port with a cargo to sell."""

import datetime
from pathlib import Path

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import WomenAndBoys
from quarterdeck_rules.company.books import BOOKS
from quarterdeck_rules.company.founding import Founding, Officer, found_company
from quarterdeck_rules.company.infamy import set_infamy
from quarterdeck_rules.company.money import PIECE
from quarterdeck_rules.company.pages import PAGES
from quarterdeck_rules.company.prize import Prize
from quarterdeck_rules.company.sea_fight.arena import end_the_chase
from quarterdeck_rules.company.signing import amend, draft, sign
from quarterdeck_rules.company.steps import aftermath, appraisal, intelligence
from quarterdeck_rules.company.steps.flow import with_prize
from quarterdeck_rules.company.tables import PrizeClass
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.kit import Gear, Talent
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.dice.check import Result
from quarterdeck_rules.dice.faces import Tally
from quarterdeck_rules.shared.chronicle import move_on, start_session
from quarterdeck_rules.shared.notebook.importing import import_pages
from quarterdeck_rules.shared.notebook.reading import read_note
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.shared.voyage.position import located
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.fleet import damage_ship
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import Location


class _Member(Model):
    office: str
    name: str
    player: bool = False
    infamy: int = 0
    story: str = ""
    notes: str = ""
    gear: tuple[Gear, ...] = ()
    talents: tuple[Talent, ...] = ()


class _Quarry(Model):
    name: str
    type: str
    port: str
    flag: str
    hands: int
    goods: tuple[str, ...]
    cargo_class: PrizeClass
    reserve_pieces: int
    notes: str


class _Cast(Model):
    ship: str
    size: int
    chest_pieces: int
    officers: tuple[_Member, ...]
    prize: _Quarry


def small_company(campaign_id: str) -> Campaign:
    cast = _Cast.from_toml(Path(__file__).parent / "company.toml")
    campaign = start_session(_first_session(campaign_id, cast))
    campaign = _with_notebook(_take_prize(campaign, cast.prize))
    return campaign.changed(name=f"The {cast.ship} (sample)")


def _with_notebook(campaign: Campaign) -> Campaign:
    folder = Path(__file__).parent / "notebook"
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.md")}
    notes = [read_note(key, files[key].read_text("utf-8"), {}) for key in sorted(files)]
    return import_pages(campaign, PAGES, notes, PageKind.THREAD, {})


def _first_session(campaign_id: str, cast: _Cast) -> Campaign:
    officers = tuple(Officer(each.office, each.name, each.player) for each in cast.officers)
    campaign = found_company(campaign_id, Founding(cast.ship, officers, size=cast.size))
    for person, member in zip(campaign.named_crew, cast.officers, strict=True):
        sheet = {field: getattr(member, field) for field in ("story", "notes", "gear", "talents")}
        campaign = edit_person(campaign, person.id, **sheet)
        campaign = set_infamy(campaign, person.id, member.infamy)
    campaign = sign(draft(campaign, women_and_boys=WomenAndBoys.BARRED))
    campaign = BOOKS.enter(campaign, OUTSIDE, CHEST, cast.chest_pieces * PIECE, "The common stock")
    campaign = move_on(campaign, datetime.date(1717, 12, 9), "Nassau", at_sea=False)
    return amend(draft(campaign, women_and_boys=WomenAndBoys.BY_VOTE))


def _take_prize(campaign: Campaign, quarry: _Quarry) -> Campaign:
    def rolled(successes: int, boons: int = 0) -> Result:
        return Result(Tally(successes=successes, boons=boons))

    key = "prize-1"
    prize = Prize(
        id=key,
        ship=Ship.launch(key, quarry.name, quarry.type),
        value=campaign.rules.company.prize_classes[quarry.cargo_class].pieces * PIECE,
        reserve=quarry.reserve_pieces * PIECE,
        **quarry.model_dump(exclude={"name", "type", "reserve_pieces"}),
    )
    campaign = move_on(campaign, datetime.date(1718, 3, 9), "Off Eleuthera", at_sea=True)
    campaign = with_prize(campaign, prize)
    campaign = intelligence.gather_intelligence(campaign, key, rolled(1, 2))
    campaign = damage_ship(campaign, campaign.flagship.id, Location.HULL, 3)
    campaign = damage_ship(campaign, campaign.flagship.id, Location.SAILS, 4)
    campaign = end_the_chase(campaign, key)
    struck = Ending.STRUCK
    proposals = aftermath.propose_aftermath(campaign, campaign.company.prize(key), struck, True)
    campaign = aftermath.end_fight(campaign, key, struck, quarter=True)
    campaign = carry_out(campaign, (proposal for proposal in proposals if proposal.ticked))
    campaign = move_on(campaign, datetime.date(1718, 3, 14), "Nassau", at_sea=False)
    return appraisal.appraise(located(campaign), key, rolled(1))
