"""What a game tells shared code about itself. Each game's `game.py` fills one of these in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, field
from fractions import Fraction

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.core.people import HAND, Injury, Person, Standing
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.player_view import Masthead, Scene
from quarterdeck_rules.shared.bookkeeping import Books
from quarterdeck_rules.shared.characters import BlankSheet
from quarterdeck_rules.shared.days.passage import Days
from quarterdeck_rules.shared.days.reminders import Coming
from quarterdeck_rules.shared.notebook.play import PageRules
from quarterdeck_rules.shared.roster import appoint, set_standing
from quarterdeck_rules.shared.scene_builder import SceneBuilder, about


class SceneChoice(Record):
    title: str
    build: SceneBuilder
    is_news: bool = True
    """Whether Follow turns to an event when it changes."""


class Handout(Record):
    title: str
    builders: Sequence[SceneBuilder]
    """Each starts a page."""

    def scenes(self, campaign: Campaign) -> list[Scene]:
        return [scene for build in self.builders if (scene := build(campaign))]


Choices = Callable[[Campaign], Iterable[SceneChoice]]


def _none(*_: object) -> tuple[()]:
    return ()


def _die(campaign: Campaign, person_id: str) -> Campaign:
    return set_standing(campaign, person_id, Standing.DEAD)


def _scar(campaign: Campaign, name: str, is_a_limb: bool) -> Injury:
    return Injury(name=name, date=campaign.date)


def _depose(campaign: Campaign, person_id: str) -> Campaign:
    return appoint(campaign, person_id, HAND)


class Fates(Record):
    """How a main game records what an extra, such as a duel, does to one of its people."""

    _: KW_ONLY
    has_offices: bool = True
    die: Callable[[Campaign, str], Campaign] = _die
    depose: Callable[[Campaign, str], Campaign] = _depose
    install: Callable[[Campaign, str, str], Campaign] = appoint
    """Given the person's id and the office."""
    lasting_injury: Callable[[Campaign, str, bool], Injury] = _scar
    """Given its name, and whether it is the loss of a limb."""
    for_cuts: Callable[[Campaign, Person, int], Iterable[Proposal[Campaign]]] = _none
    """Given how many wounds worse than a scratch were taken."""
    for_a_lost_hand: Callable[[Campaign, Person], Iterable[Proposal[Campaign]]] = _none


class Game(Record):
    _: KW_ONLY
    key: str
    """Its field in a campaign's `rules`."""
    events: Choices
    """What is happening in it that the players could be shown."""
    handouts: Callable[[Campaign], Iterable[Handout]] = _none
    overnight: Callable[[Campaign], Iterable[Proposal[Campaign]]] = _none
    """What comes of days passing in the main game."""


class MainGame(Game):
    _: KW_ONLY
    masthead: Callable[[Campaign], Masthead]
    character_scene: Callable[[Campaign, str], Scene | None] = lambda campaign, person: None
    blank_sheet: Callable[[Campaign], BlankSheet | None] = lambda campaign: None
    """In a game whose characters have ratings."""
    ship_sheets: Choices = _none
    books: Books | None = None
    """A game with none has no crew to pay, and so neither a ledger nor a roster to export."""
    party_scene: SceneBuilder | None = None
    """In place of the one that is made of the characters' scenes."""
    documents: Choices = _none
    """Other sheets that the players may page through."""
    posters: Choices = _none
    office_draws: Callable[[Campaign, str], Fraction] = lambda campaign, office: Fraction(1)
    """The shares of someone in that office who has no figure of their own."""
    fates: Fates = Fates()
    pages: PageRules = field(default_factory=PageRules)
    days: Callable[[], Days] = Days
    """Its daily rules. It is a function, so that they are not imported until time passes."""
    coming: Callable[[Campaign], Iterable[Coming]] = _none
    """What lies ahead if things go on as they are, in any order."""


def fleet_sheets(scene: Callable[[Campaign, str], Scene | None]) -> Choices:
    """Offers a scene for each ship of the fleet."""
    return lambda campaign: [
        SceneChoice(f"The {ship.name}", about(scene, ship.id)) for ship in campaign.fleet
    ]
