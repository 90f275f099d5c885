"""What a game tells the shell about itself. Each game's `plugin.py` fills one of these in.

Whatever is not needed for the launch is a function that imports its module when it is called.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import AskWhere, Desk, Due, Target
from quarterdeck_desktop.paper.kinds import Documents
from quarterdeck_desktop.players.canvas import Painters
from quarterdeck_desktop.screen import Screen
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.player_view import ShipFigure
from quarterdeck_rules.shared.scene_builder import SceneBuilder

if TYPE_CHECKING:
    from quarterdeck_desktop.widgets.page_cards import PageTools

S = TypeVar("S", bound=Screen)
Editor = Callable[[QWidget, Desk], object]


class Page(Record):
    """A screen, and its place in the sidebar."""

    name: str
    icon: str
    screen: Callable[[Desk], Screen]
    opens: tuple[StrEnum, ...] = ()
    """The kinds of `Ref` that lead here."""
    topic: str = field(default="", kw_only=True)
    """The rule that F1 opens here, unless a part of the screen declares its own."""


class Command(Record, Generic[S]):
    """A function that Ctrl+K offers from anywhere. It is given its screen, once that is shown."""

    title: str
    page: str
    run: Callable[[S], object]
    is_offered: Callable[[Campaign], bool] = lambda _: True


def with_desk(dialog: Editor) -> Callable[[Screen], object]:
    """Makes a command's function out of anything that opens given a parent and a desk."""
    return lambda screen: dialog(screen, screen.desk)


class SearchHit(Record):
    name: str
    what: str
    target: Target
    notes: str = ""
    """The GM's, if it is nothing that a page can link."""


class Errand(Record):
    """A line about where the ship lies, with a button if there is something to be done."""

    text: str
    verb: str = ""
    run: Editor | None = None


class Seafaring(Record):
    """A main game's part of the panel beside the chart."""

    _: KW_ONLY
    errands: Callable[[Campaign], Iterable[Errand]] = lambda _: ()
    ride_out_gale: Editor | None = None
    vote: Editor | None = None
    """Puts the course to the crew."""
    bases: Callable[[Desk, AskWhere], QWidget] | None = None
    """A card for the navy's panel, which keeps itself up to date."""


class Plugin(Record):
    _: KW_ONLY
    key: str
    """As the rules know the game."""
    title: str
    commands: Callable[[], Iterable[Command[Any]]]
    painters: Callable[[], Painters]
    self_test: Callable[[Desk], Iterator[SceneBuilder]]
    """Plays a little of the game, and yields scenes to show the players."""
    documents: Callable[[], Documents] = dict
    editors: Mapping[str, Editor] = field(default_factory=dict)
    """For each of its house tables that has an editor of its own, by field."""
    page_tools: Callable[[], "PageTools"] | None = None
    """What it can do with a page of the notebook."""


class MainPlugin(Plugin):
    _: KW_ONLY
    blurb: str
    emblem: ShipFigure
    beginning: str
    """The words on the button that starts a campaign."""
    begin: Callable[[QWidget, Dice, str, Callable[[Campaign], object]], object]
    """Opens a dialog, given the new campaign's id and where to hand the campaign."""
    sample: Callable[[str], Campaign]
    pages: tuple[Page, ...]
    """The Table comes first. Extras and the shared screens are added after them."""
    figures: Callable[[Desk], QWidget]
    """For the headline. The widget keeps itself up to date."""
    dice_tray: Editor
    search: Callable[[Campaign], Iterable[SearchHit]]
    seafaring: Callable[[], Seafaring] = Seafaring


class ExtraPlugin(Plugin):
    _: KW_ONLY
    page: Page
    table_button: str = ""
    """The words on a button of the Table that leads to its page."""
    due: Callable[[Campaign], Iterable[Due]] = lambda _: ()


def people_and_ships(campaign: Campaign) -> Iterator[SearchHit]:
    for person in campaign.people:
        if person.count and person.standing is not Standing.STRUCK:
            what = person.office if person.standing is Standing.CREW else person.standing
            yield SearchHit(person.title, what, Ref(RefKind.PERSON, person.id))
    for ship in campaign.fleet:
        yield SearchHit(f"The {ship.name}", f"Our {ship.type.lower()}", Ref(RefKind.SHIP, ship.id))
