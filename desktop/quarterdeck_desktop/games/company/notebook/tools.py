"""The Company's cards beside a page, and what it offers under "Bring into play"."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.crew.harm import CompanyHarm
from quarterdeck_desktop.games.company.dice_tray import DiceTray
from quarterdeck_desktop.games.company.law.proceedings import seek_a_pardon
from quarterdeck_desktop.games.company.notebook.attitudes import AttitudesCard
from quarterdeck_desktop.games.company.notebook.dice import roll_for_others
from quarterdeck_desktop.games.company.notebook.ratings import RatingsCard
from quarterdeck_desktop.games.company.prizes.quarry import QuarryDialog
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.screens.characters.harm import WoundsCard
from quarterdeck_desktop.screens.navy.sheet import send_a_warship
from quarterdeck_desktop.screens.notebook.encounter_cards import TreasureCard
from quarterdeck_desktop.screens.notebook.encounter_holdings import HoldingsCard
from quarterdeck_desktop.screens.notebook.people import offer_a_berth
from quarterdeck_desktop.widgets.buttons import Action
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.page_cards import PageTools
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import attitude
from quarterdeck_rules.company.checks import as_a_body, reading_check
from quarterdeck_rules.company.law.navy import HUNT
from quarterdeck_rules.company.pages import PREPARED
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.steps.intelligence import generate_prize
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.ship.encounter import Band


class _Holdings(HoldingsCard[Prize]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, PREPARED)

    def make_up_a_ship(self) -> Prize:
        return generate_prize(self.desk.campaign, self.desk.dice)

    def edit_ship(self, prize: Prize) -> None:
        QuarryDialog(self, self.desk, prize, self.keep_ship)

    def roll_for(self, band: Band) -> None:
        dice = [as_a_body(band.quality)]
        roll_for_others(self, self.desk, band.name, "as a body", dice, known=self.page.done)


def _actions(parent: QWidget, desk: Desk, page: Page) -> Iterator[Action]:
    if page.kind in AttitudesCard.kinds:
        yield "Go before them", partial(_go_before, desk, page)
        yield "Roll before them", partial(_roll_before, parent, desk, page)
        yield "Read the room", partial(_read_the_room, parent, desk, page)
    if page.kind is PageKind.PERSON:
        yield "Fence a cargo", partial(_fence, desk, page)
        yield "Give a pardon", partial(_pardon, parent, desk, page)
        yield "Command a warship", partial(send_a_warship, parent, desk, HUNT, page.id)
        yield "Sign on", partial(offer_a_berth, parent, desk, page, tables().offices)


def _go_before(desk: Desk, page: Page) -> None:
    desk.store.apply(f"Go before {page.name}", attitude.face, page.id)


def _roll_before(parent: QWidget, desk: Desk, page: Page) -> None:
    _go_before(desk, page)
    DiceTray(parent, desk, skill="Charm")


def _read_the_room(parent: QWidget, desk: Desk, page: Page) -> None:
    campaign = desk.campaign
    Proceeding(parent, desk, "Read the room", topic=Topic.ATTITUDES).stage(
        [],
        lambda: [reading_check(campaign)],
        partial(attitude.judge_reading, campaign, page.id),
        f"A success tells the players what {page.name} thinks of whom.",
    )


def _fence(desk: Desk, page: Page) -> None:
    """Turns to the first cargo that is ready to sell, or else the first that is still unsold."""
    unsold = [p for p in desk.campaign.company.prizes if p.is_taken and not p.outcome(Step.FENCE)]
    if not unsold:
        raise RuleError("The Company has no cargo to sell.")
    _go_before(desk, page)
    desk.go(Ref(RefKind.PRIZE, min(unsold, key=lambda p: p.next_step is not Step.FENCE).id))


def _pardon(parent: QWidget, desk: Desk, page: Page) -> None:
    if not (crew := {person.id: person.name for person in desk.campaign.named_crew}):
        raise RuleError("Nobody in the crew has a name to put on a pardon.")
    who = Choice[str]("Who asks", crew, letters=20)
    dialog = Dialog(
        parent,
        f"Who asks {page.name} for a pardon?",
        "Go before them",
        partial(_go_before, desk, page),
    )
    dialog.accepted.connect(
        lambda: attempt(parent, partial(seek_a_pardon, parent, desk, who.value()))
    )
    dialog.present(who, focus=who)


def _played_at(campaign: Campaign, page_id: str) -> Ref | None:
    has_ship = PREPARED.of(campaign, page_id).ship
    return Ref(RefKind.PRIZE, campaign.company.prizes[-1].id) if has_ship else None


TOOLS = PageTools(
    (RatingsCard, partial(WoundsCard, CompanyHarm), AttitudesCard, _Holdings, TreasureCard),
    _actions,
    _played_at,
)
