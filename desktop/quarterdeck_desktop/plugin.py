"""What a game tells the frame about itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.screens.screen import Screen
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.player_view import ShipFigure


@dataclass(frozen=True)
class Page:
    """A screen, and its place in the sidebar."""

    name: str
    icon: str
    screen: Callable[[Desk], Screen]
    commands: tuple[str, ...] = ()
    """Buttons of its own that Ctrl+K offers from any screen."""


Editor = Callable[[QWidget, Desk], object]
SearchHit = tuple[str, str, str, str]
"""For Ctrl+K: its name, what it is, the screen that it is on, and its key there."""


@dataclass(frozen=True)
class MainGame:
    kind: str
    """As its saved state has it."""
    title: str
    blurb: str
    emblem: ShipFigure
    beginning: str
    """The words on the button that starts a campaign."""
    begin: Callable[[QWidget, Dice, str, Callable[[Campaign], object]], object]
    """Opens a dialog, given the new campaign's id and where to hand the campaign."""
    sample: Callable[[str], Campaign]
    summary: Callable[[Campaign], str]
    pages: tuple[Page, ...]
    """The Table comes first. Extras and the Log are added after them."""
    figures: Callable[[Desk], QWidget]
    """For the headline. The widget keeps itself up to date."""
    dice_tray: Callable[[QWidget, Desk], object]
    things: Callable[[Campaign], Iterable[SearchHit]]
    editors: Mapping[str, Editor] = field(default_factory=dict)
    """For each of its house tables that has an editor of its own, by field."""


@dataclass(frozen=True)
class Extra:
    switch: str
    """Its field in a campaign's `extras`."""
    title: str
    page: Page
    editors: Mapping[str, Editor] = field(default_factory=dict)

    def is_on(self, campaign: Campaign) -> bool:
        return bool(getattr(campaign.extras, self.switch))


def people_and_ships(campaign: Campaign, sheets: str) -> Iterator[SearchHit]:
    for person in campaign.people:
        if person.count and person.standing is not Standing.STRUCK:
            kind = person.office if person.standing is Standing.CREW else person.standing
            yield person.title, kind, sheets, person.id
    for ship in campaign.fleet:
        yield f"The {ship.name}", f"Our {ship.type.lower()}", ScreenId.SHIP, ship.id
