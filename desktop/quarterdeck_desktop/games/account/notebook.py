"""What On the Account does with the pages of the notebook."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account import places
from quarterdeck_desktop.games.account.check import BlackRedCheck
from quarterdeck_desktop.games.account.harm import AccountHarm
from quarterdeck_desktop.games.account.prizes.quarry import edit_her
from quarterdeck_desktop.screens.characters.harm import WoundsCard
from quarterdeck_desktop.screens.navy.sheet import send_a_warship
from quarterdeck_desktop.screens.notebook.encounter_cards import TreasureCard
from quarterdeck_desktop.screens.notebook.encounter_holdings import HoldingsCard
from quarterdeck_desktop.screens.notebook.people import RatingsDialog, offer_a_berth
from quarterdeck_desktop.widgets.buttons import Action, Button, Tick
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import Repeater, boxed, fill, row
from quarterdeck_desktop.widgets.page_cards import PageCard, PageTools
from quarterdeck_desktop.widgets.text import note, strong
from quarterdeck_rules.account.black_red import Check
from quarterdeck_rules.account.body import check_of
from quarterdeck_rules.account.crew import skills_of
from quarterdeck_rules.account.notoriety import HUNT
from quarterdeck_rules.account.pages import PREPARED
from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.steps.sighting import sight_a_sail
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.people import CAPTAIN, HAND, QUARTERMASTER, Rating
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.notebook.links import as_written
from quarterdeck_rules.shared.notebook.pages import link_of
from quarterdeck_rules.shared.notebook.people import log_their_roll
from quarterdeck_rules.ship.encounter import Band


def _roll(card: PageCard, who: str, what: str, check: Check, *, known: bool) -> None:
    """Rolls for someone whose skill the players do not see. `who` may be a link."""
    desk = card.desk
    dice, secret = BlackRedCheck(desk.dice, "The check"), Tick("For the GM only")
    dice.ask(replace(check, secret=True))
    secret.setChecked(not known)

    def record() -> None:
        result = dice.require_result()
        told = (who, what, result.grade.lower(), result.lines)
        desk.store.apply("Log a roll", log_their_roll, *told, secret=secret.isChecked())

    title = f"{as_written(who)}: {what}"
    Dialog(card, title, "Write it in the log", record, 700, topic=Topic.DICE).present(
        dice, secret, focus=dice
    )


class _Skills(PageCard):
    kinds, topic = (PageKind.PERSON,), Topic.DICE

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Skills")
        self._skills, self._none = Repeater(self._row, gap=0), note("None yet.")
        self.offer_to_change("Change the ratings", self._change)
        fill(self.body, self._skills, self._none)

    def display(self, page: Page) -> None:
        self._skills.setVisible(bool(self._skills.sync(page.skills)))
        self._none.setVisible(not page.skills)

    def _row(self, skill: Rating) -> QWidget:
        roll = Button("", partial(self._roll, skill.name), kind="link")
        roll.say(skill.name, widest=210)
        return boxed(row((roll, 1), strong(str(skill.rank))))

    def _roll(self, skill: str) -> None:
        page = self.page
        check = replace(check_of(self.desk.campaign, page.as_person(), skill), label=skill)
        _roll(self, link_of(page), skill, check, known=page.known)

    def _change(self) -> None:
        RatingsDialog(self, {}, skills_of(self.page.as_person()))


class _Holdings(HoldingsCard[Prize]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, PREPARED)

    def make_up_a_ship(self) -> Prize:
        return sight_a_sail(self.desk.campaign, self.desk.dice).account.prizes[-1]

    def edit_ship(self, prize: Prize) -> None:
        edit_her(self, self.desk, prize, self.keep_ship)

    def roll_for(self, band: Band) -> None:
        skill = self.desk.campaign.rules.account.crews[band.quality].skill
        _roll(self, band.name, "as a body", Check(band.quality, skill), known=self.page.done)


def _actions(parent: QWidget, desk: Desk, page: Page) -> Iterator[Action]:
    if page.kind is PageKind.PERSON:
        yield "Fence our Plunder", partial(desk.go, Ref(places.Matter.FENCE, page.id))
        yield "Command a warship", partial(send_a_warship, parent, desk, HUNT, page.id)
        yield "Sign on", partial(offer_a_berth, parent, desk, page, (HAND, QUARTERMASTER, CAPTAIN))


def _played_at(campaign: Campaign, page_id: str) -> Ref | None:
    has_ship = PREPARED.of(campaign, page_id).ship
    return Ref(RefKind.PRIZE, campaign.account.prizes[-1].id) if has_ship else None


TOOLS = PageTools(
    (_Skills, partial(WoundsCard, AccountHarm), _Holdings, TreasureCard), _actions, _played_at
)
