"""What the notebook's pages are in Freeport Squad."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError, clamp
from quarterdeck_rules.core.notebook import Page
from quarterdeck_rules.core.people import Rating, rank_in, rated
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.notebook.directory import A_SHIP, Subject
from quarterdeck_rules.shared.notebook.pages import edit_page
from quarterdeck_rules.shared.notebook.play import PageRules
from quarterdeck_rules.shared.notebook.prepared import Prepared
from quarterdeck_rules.squad.characters import add_ship
from quarterdeck_rules.squad.dice import SIZES
from quarterdeck_rules.squad.fighters import party
from quarterdeck_rules.squad.foes import add_foes, bestiary, set_up_fight
from quarterdeck_rules.squad.sea import engage
from quarterdeck_rules.squad.state import Band, Encounter, Side
from quarterdeck_rules.squad.tables import Aspect

PREPARED = Prepared(Encounter, lambda campaign: campaign.squad.encounters)


def _ships(campaign: Campaign) -> Iterator[Subject]:
    """Gives the ships that can be linked.

    The party knows its own, and the one that it is fighting.
    """
    sea = campaign.squad.sea
    for ship in campaign.squad.ships:
        known = bool(ship.owner or (sea and ship.id in (sea.ours.ship, sea.theirs.ship)))
        yield Subject(Ref(RefKind.SHIP, ship.id), ship.name, "ship", known, A_SHIP)


def aspect_dice(page: Page) -> dict[Aspect, int]:
    """Gives a page's dice.

    A page's ratings stop at 10, so it keeps half of each die's sides. Unrated, it is a d6.
    """
    sides = {aspect: 2 * rank_in(page.characteristics, aspect, 3) for aspect in Aspect}
    return {aspect: clamp(each, SIZES[0], SIZES[-1]) for aspect, each in sides.items()}


def set_aspect(campaign: Campaign, page_id: str, aspect: Aspect, sides: int) -> Campaign:
    ratings = rated(campaign.page(page_id).characteristics, Rating(name=aspect, rank=sides // 2))
    return edit_page(campaign, page_id, characteristics=ratings)


def bring_on(campaign: Campaign, encounter: Encounter, treasure: int | None = None) -> Campaign:
    """Stages its foes. With a ship, they are aboard her and a sea battle begins."""
    staged = len(campaign.squad.foes)
    campaign = set_up_fight(campaign, encounter.foes, treasure)
    if not encounter.ship:
        return campaign
    if not encounter.foes:
        raise RuleError(f"The {encounter.ship.name} needs a captain. Add a foe first.")
    theirs, campaign = campaign.squad.foes[staged].id, add_ship(campaign, encounter.ship)
    return engage(
        campaign, _our_side(campaign), Side(ship=campaign.squad.ships[-1].id, captain=theirs)
    )


def _our_side(campaign: Campaign) -> Side:
    """The first ship afloat whose owner is with the party."""
    here = {who.id for who in party(campaign)}
    for ship in campaign.squad.ships:
        if ship.hp and ship.owner in here:
            return Side(ship=ship.id, captain=ship.owner)
    raise RuleError("The party needs a ship afloat. Give one to a character on the Ships screen.")


def take_on_as_an_ally(campaign: Campaign, band: Band) -> Campaign:
    campaign = add_foes(campaign, bestiary(campaign)[band.breed], name=band.name, ally=True)
    return campaign.logged(f"{band.name} signs on with the party.", notable=True)


def _start(campaign: Campaign, page_id: str) -> Campaign:
    """Brings on an encounter.

    Its treasure goes with its foes, to be shared out if they are beaten.
    """
    encounter, gold = PREPARED.of(campaign, page_id), campaign.page(page_id).treasure
    if encounter.foes and gold:
        return bring_on(edit_page(campaign, page_id, treasure=0), encounter, gold)
    return bring_on(campaign, encounter)


PAGES = PageRules(subjects=_ships, kept_for=PREPARED.kept_for, keep=PREPARED.keep, start=_start)
