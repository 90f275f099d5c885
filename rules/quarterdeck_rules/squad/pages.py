"""What the notebook's pages are in Freeport Squad."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.notebook.directory import A_SHIP, Subject
from quarterdeck_rules.shared.notebook.play import PageRules


def _ships(campaign: Campaign) -> Iterator[Subject]:
    """The party knows its own ships, and the one that it is fighting."""
    sea = campaign.squad.sea
    for ship in campaign.squad.ships:
        known = bool(ship.owner or (sea and ship.id in (sea.ours.ship, sea.theirs.ship)))
        yield Subject(Ref(RefKind.SHIP, ship.id), ship.name, "ship", known, A_SHIP)


PAGES = PageRules(subjects=_ships)
