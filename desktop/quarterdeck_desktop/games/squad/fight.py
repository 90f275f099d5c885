"""The Fight: the board, the order of turns, and the turn in hand."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QFocusEvent, QKeyEvent

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.foe_forms import AddFoes
from quarterdeck_desktop.games.squad.notices import Notice, Notices, peril_notices
from quarterdeck_desktop.games.squad.order import OrderCard
from quarterdeck_desktop.games.squad.roll_panel import roll_for
from quarterdeck_desktop.games.squad.spoils import offer_spoils
from quarterdeck_desktop.games.squad.turn import TurnCard
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.board.panel import BoardPanel
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Action, Button, menu_button
from quarterdeck_desktop.widgets.layout import boxed, column, row
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.squad.board import HOST, lay_out
from quarterdeck_rules.squad.checks import face_horrors, horrors, mark_faced
from quarterdeck_rules.squad.gunnery import bring_alongside, ships_in_fight
from quarterdeck_rules.squad.scenes import battle_scene
from quarterdeck_rules.squad.sea import contest_due
from quarterdeck_rules.squad.spoils import is_won
from quarterdeck_rules.squad.turns import bystanders, end_scene, roll_initiative


class FightScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._turn, self._notices = TurnCard(desk), Notices()
        self._order, self._board = OrderCard(desk, self._turn), BoardPanel(desk, HOST)
        self._board.view.picked.connect(self._turn.pick_token)
        self._left = boxed(column((self._board, 7), (self._order, 5), gap=6))
        self._late = Button("Roll in the rest", self._roll_in, "dices")
        self._lay_out = Button("Lay out the board", self.lay_out_the_board, "hexagon")
        self._end = Button("", self._end_it)
        self._won = Button("Take the spoils", lambda: offer_spoils(self, desk), "coins", "main")
        self._turn.finished.connect(self._offer_the_spoils)
        self.arrange(
            [
                self._late,
                self._lay_out,
                menu_button("Bring in", self._newcomers),
                Button("Add foes", lambda: AddFoes(self, desk), "plus"),
                self._end,
                self.show_players_button(lambda: battle_scene),
                self._won,
            ],
            self._notices,
            (row(self._left, (self._turn, 1), gap=GAP), 1),
        )

    def refresh(self, campaign: Campaign) -> None:
        squad, fight = campaign.squad, campaign.squad.fight
        won = is_won(campaign)
        aside = "won" if won else f"round {fight.round}" if fight else "not yet begun"
        self._won.setVisible(won)
        self.title.say("Boarding" if squad.sea else "Fight", aside=aside)
        self._end.say("End the battle" if fight or squad.sea else "New scene")
        self._late.setVisible(bool(fight and bystanders(campaign)))
        self._lay_out.setVisible(not squad.board and not won)
        self._left.setFixedWidth(px(470 if squad.board else 420))
        self._board.display(campaign)
        self._notices.display([*peril_notices(self.desk), *self._news(campaign)])
        self._turn.refresh(campaign)
        self._order.refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._turn.lead_on()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._turn.take_key(event))

    def lay_out_the_board(self) -> None:
        self.store.apply("Lay out the board", lay_out)
        # Its button has gone, and would leave the keyboard with a neighbour.
        self._turn.lead_on()

    def _offer_the_spoils(self) -> None:
        if self._won.isVisible():
            self._won.setFocus()

    def _newcomers(self) -> Iterator[Action]:
        campaign = self.desk.campaign
        yield "Allies", partial(AddFoes, self, self.desk, allies=True)
        for ship in campaign.squad.ships:
            if ship.hp and ship not in ships_in_fight(campaign):
                bring = partial(self.store.apply, "Bring in a ship", bring_alongside, ship.id)
                yield f"The {ship.name}", bring

    def _news(self, campaign: Campaign) -> Iterator[Notice]:
        desk = self.desk
        if contest_due(campaign):
            back = partial(desk.go, places.SEA)
            yield "The ships have not come to grips yet.", {"Back to the sea battle": back}
        elif seen := horrors(campaign):
            sights = listed(sorted({f"{f.name} (shock {f.breed.shock})" for f in seen}))
            roll = partial(roll_for, self, desk, "A shock", face_horrors)
            skip = partial(self.store.apply, "Pass over the shock", mark_faced)
            yield f"A shocking sight: {sights}.", {"Roll Sanity": roll, "Let it pass": skip}

    def _roll_in(self) -> None:
        roll_for(self, self.desk, "Initiative", roll_initiative)

    def _end_it(self) -> None:
        self.store.apply(self._end.accessibleName(), end_scene)
