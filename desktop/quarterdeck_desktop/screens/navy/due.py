"""What the navy puts on the Table, and turning to a fight that she has begun."""

from collections.abc import Iterator

from quarterdeck_desktop.desk import Desk, Due
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.navy.hunters import Hunters


def hunters_due(campaign: Campaign, hunt: Hunters) -> Iterator[Due]:
    """Lists the warships that are after us. One that is fighting us is on the Table as a prize."""
    for hunter in hunt.hunters(campaign):
        if not hunt.action(campaign, hunter):
            her = Ref(RefKind.WARSHIP, hunter.id)
            yield f"We are hunted by the {hunter.name}.", "See the navy", her


def open_the_fight(desk: Desk, hunt: Hunters | None) -> None:
    """Turns to the fight, if a hunter is upon us."""
    if hunt and (prize := next(hunt.actions(desk.campaign), None)):
        desk.go(Ref(RefKind.PRIZE, prize.id))
