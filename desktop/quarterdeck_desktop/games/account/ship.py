"""The ship sheet, with its upkeep and its crowding."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.thirst import CrowdingDialog
from quarterdeck_desktop.games.account.upkeep import DrillAllDialog, DrillDialog, PayDialog
from quarterdeck_desktop.screens.ship.cards import CrewCard, HoldCard, HullCard, SkillsCard
from quarterdeck_desktop.screens.ship.screen import ShipScreen
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, Handler
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, fill, row
from quarterdeck_desktop.widgets.text import Clipped, Label, as_tip
from quarterdeck_rules.account import port, upkeep
from quarterdeck_rules.account.body import the_incapacitated
from quarterdeck_rules.account.books import in_booty
from quarterdeck_rules.account.hits import propose_hit
from quarterdeck_rules.account.scenes import account_ship_scene
from quarterdeck_rules.account.thirst import crowded_slots, crowding, toll_dice
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import ship_tables


class _RowButton(Button):
    """A button low enough for a line of the sheet."""

    def __init__(self, text: str, on_click: Handler) -> None:
        super().__init__(text, on_click, kind="small")

    def sizeHint(self) -> QSize:
        return QSize(px(52), super().sizeHint().height())


class _Upkeep(QWidget):
    def __init__(self, skill: str, drill: Handler, pay: Handler) -> None:
        super().__init__()
        self._skill, self._state = skill, Label()
        self._drill, self._pay = _RowButton("Drill", drill), _RowButton("", pay)
        self._drill.setAccessibleName(f"Drill {skill}")
        self.setFixedWidth(px(156))
        self.setLayout(row(STRETCH, self._state, self._drill, self._pay, gap=5))

    def display(self, cost: int, *, slack: bool, drillable: bool) -> None:
        self._state.say("slack" if slack else "✓ kept up", "warning" if slack else "sound")
        self._state.setToolTip(as_tip("The rank shown has the −1 taken off." if slack else ""))
        self._pay.say(f"Pay {cost}")
        self._pay.setAccessibleName(f"Pay for {self._skill}")
        self._drill.setEnabled(drillable)
        self._drill.setToolTip(
            as_tip("" if drillable else "Tried already, or nobody is in charge.")
        )
        for button in (self._drill, self._pay):
            button.setVisible(slack)


class _Skills(SkillsCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._upkeep = {}
        for y, skill in enumerate(ship_tables().skills):
            cell = _Upkeep(skill, partial(self._drill, skill), partial(self._pay, skill))
            self._upkeep[skill] = cell
            self.grid.addWidget(cell, y, 3)
        self.grid.setColumnStretch(0, 0)
        self._due, self._pay_all = Clipped(tone="quiet"), Button("", self._pay, kind="main")
        self._drill_all = Button(
            "Drill all", lambda: DrillAllDialog(self, desk, self.ship.id), "dices"
        )
        self._all = boxed(row((self._due, 1), self._drill_all, self._pay_all))
        fill(self.body, self._all)

    def candidates(self, campaign: Campaign) -> list[Person]:
        """Lists the player characters, and anyone else who holds a post already."""
        posted = {post.person for ship in campaign.fleet for post in ship.posts}
        return [
            person for person in campaign.named_at_liberty if person.player or person.id in posted
        ]

    def unfit(self, campaign: Campaign) -> list[str]:
        return the_incapacitated(campaign)

    def slack(self, campaign: Campaign, ship: Ship) -> list[str]:
        return upkeep.slack(campaign, ship.id)

    def display(self, campaign: Campaign, ship: Ship) -> None:
        super().display(campaign, ship)
        slack, drillable = self.slack(campaign, ship), upkeep.drillable(campaign, ship.id)
        for skill, cell in self._upkeep.items():
            cell.display(upkeep.cost(ship, 1), slack=skill in slack, drillable=skill in drillable)
        self._all.setVisible(bool(slack))
        self._due.say(f"{counted(len(slack), 'skill')} at −1 this session")
        self._pay_all.say(f"Pay all: {in_booty(upkeep.cost(ship, len(slack)))}")
        # With people packed in, each failure changes the dice for the next.
        self._drill_all.setVisible(len(drillable) > 1 and not toll_dice(campaign))

    def _drill(self, skill: str) -> None:
        DrillDialog(self, self.desk, self.ship.id, skill)

    def _pay(self, *skills: str) -> None:
        PayDialog(
            self, self.desk, self.ship.id, skills or self.slack(self.desk.campaign, self.ship)
        )


class _Crew(CrewCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._crowding = Button("", lambda: CrowdingDialog(self, desk), "users", "bare")
        fill(self.footer, self._crowding)

    def display(self, campaign: Campaign, ship: Ship) -> None:
        super().display(campaign, ship)
        crowd, how = crowding(campaign), "packed" if campaign.account.packed else "crowded"
        words = f"{crowd.people} {how} into {counted(crowd.slots, 'slot')}"
        self._crowding.say(words if crowd.people else "No crowding")
        self._crowding.setVisible(ship is campaign.flagship)


class _Hold(HoldCard):
    def crowded(self, campaign: Campaign, ship: Ship) -> int:
        return crowded_slots(campaign, ship)


def account_ship_screen(desk: Desk) -> ShipScreen:
    left, right = [HullCard(desk), _Crew(desk)], [_Skills(desk), _Hold(desk)]
    return ShipScreen(
        desk,
        left,
        right,
        propose_hit,
        account_ship_scene,
        shift_flag=port.shift_flag,
        give_up=port.give_up_ship,
    )
