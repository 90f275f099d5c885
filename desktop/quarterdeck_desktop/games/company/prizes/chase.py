"""The chase."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.prizes.panel import StepPanel
from quarterdeck_desktop.screens.ship.dialogs import HitDialog, take_a_hit
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, menu_button
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, filling, row
from quarterdeck_desktop.widgets.ship_drawing import HEIGHT, WIDTH, paint_ship
from quarterdeck_desktop.widgets.text import Label, big_figure, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.hits import propose_hit
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import chase
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.player_view import ShipFigure
from quarterdeck_rules.ship.scenes import ship_figure
from quarterdeck_rules.ship.tables import Location

_ENDINGS = {chase.Ending.ALONGSIDE: "Come alongside", chase.Ending.AWAY: "She gets away"}


class _Sea(QWidget):
    """The two ships, as far apart as the gap."""

    def __init__(self) -> None:
        super().__init__()
        self._ships: tuple[ShipFigure, ...] = ()
        self._apart = 0.0
        self.setMinimumHeight(px(70))

    def display(self, ours: ShipFigure, hers: ShipFigure, apart: float) -> None:
        self._ships, self._apart = (ours, hers), apart
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(self.width() / 3, self.height() * WIDTH / HEIGHT)
        places = (0, width * 0.85 + (self.width() - width * 1.85) * self._apart)
        with QPainter(self) as painter:
            for x, ship in zip(places, self._ships, strict=False):
                paint_ship(painter, QRectF(x, 0, width, self.height()), ship)


class ChasePanel(StepPanel):
    step = Step.CHASE
    topic = Topic.CHASE

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._check = self.new_check("The next leg", at_once=True)
        self._sea, self._gap, self._legs = _Sea(), big_figure(), Explanation()
        self._offer_text = Label(wrap=True)
        self._offer = boxed(row((self._offer_text, 1), Button("Roll the hit", self._hit, "dices")))
        self._take_back = Button(
            "Take back a leg", partial(self.act, "Take back a leg", chase.take_back_leg)
        )
        self._rule = note()
        endings = [(words, partial(self._end, how)) for how, words in _ENDINGS.items()]
        legs = filling(column(self._legs, STRETCH))
        self.arrange(
            [self._check, (Card("", self._sea), 1)],
            [Card("The gap", self._gap, self._rule, (legs, 1), self._offer)],
            menu_button("End it myself", lambda: endings),
            self._take_back,
        )

    def refresh(self) -> None:
        campaign, prize = self.desk.campaign, self.prize
        table = campaign.rules.company.chase
        self._rule.say(
            f"A success closes 1, or 2 with {table.successes_to_close_two} Successes; a failure "
            f"opens 1. At 0 we are alongside, and at {table.escapes_at} she is away."
        )
        self._check.ask(chase.chase_check(campaign, prize))
        gap, ending = chase.gap(campaign, prize), chase.ending(campaign, prize)
        figures = (ship_figure(campaign.flagship), ship_figure(prize.ship, black_flag=False))
        self._sea.display(*figures, min(1, gap / table.escapes_at))
        self._gap.say(str(gap), aside=ending.lower() if ending else "between us")
        self._legs.display(chase.explain_chase(campaign, prize))
        self._take_back.setVisible(bool(prize.legs))
        self._offer.setVisible((index := chase.hit_on_offer(prize)) is not None)
        if index is not None:
            ours = prize.legs[index].tally.two_banes
            offer = "Two Banes offer a hit on us" if ours else "Two Boons offer a hit on her"
            self._offer_text.say(f"Leg {index + 1}: {offer}.", "warning" if ours else "sound")
        self._check.setEnabled(not ending)
        self.preview()

    def preview(self) -> None:
        if ending := chase.ending(self.desk.campaign, self.prize):
            self.offer(_ENDINGS[ending])
        else:
            self.offer("Sail this leg", self._check)

    def accept(self) -> None:
        if ending := chase.ending(self.desk.campaign, self.prize):
            self._end(ending)
        else:
            self.act("Sail a leg", chase.sail_leg, self._check.spend())
            (self.main if chase.ending(self.desk.campaign, self.prize) else self._check).setFocus()

    def _end(self, how: chase.Ending) -> None:
        self.act(_ENDINGS[how], chase.end_chase, how)

    def _hit(self) -> None:
        desk, prize, index = self.desk, self.prize, chase.hit_on_offer(self.prize) or 0

        def mark(campaign: Campaign, where: Location) -> Campaign:
            return chase.mark_hit(campaign, prize.id, index, where)

        if prize.legs[index].tally.two_banes:
            take_a_hit(self, desk, desk.campaign.flagship.id, propose_hit, mark)
        else:
            HitDialog(
                self,
                f"A hit on the {prize.name}",
                desk.dice,
                partial(chase.propose_hit_on_her, prize),
                lambda where, effects: desk.store.apply(
                    "Hit her", lambda c: mark(effects(c), where)
                ),
            )
