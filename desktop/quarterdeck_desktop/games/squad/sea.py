"""The Sea battle, contest by contest."""

from functools import partial

from PySide6.QtGui import QFocusEvent

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.engage import start_a_sea_battle
from quarterdeck_desktop.games.squad.roll_panel import STEP_DICE
from quarterdeck_desktop.games.squad.ships import ShipCard, empty_sea
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.gauges import Bar, Bars
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, row
from quarterdeck_desktop.widgets.moves.panel import MovePanel
from quarterdeck_desktop.widgets.text import Title, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.words import percent
from quarterdeck_rules.squad.fighters import fighter, name_of
from quarterdeck_rules.squad.scenes import battle_scene
from quarterdeck_rules.squad.sea import Prospect, contest, contest_due, ending, prospects
from quarterdeck_rules.squad.state import SeaBattle, Stage
from quarterdeck_rules.squad.turns import end_scene

_HEADINGS = {
    Stage.SPEED: "Speed",
    Stage.ESCAPE: "Speed again, to get clear",
    Stage.AGILITY: "Agility",
    Stage.PIRATE: "The captains’ Pirate",
}
_STAKES = {False: "The higher roll earns a shot", True: "A second win gets her clear"}
_HOW = (
    "Two ships roll Speed, then Agility, then their captains’ Pirate. Each win earns a shot, "
    "and then the crews board. A ship that runs must win Speed twice."
)
_THEN = "Each win earns a shot. After the last contest, the crews board."


def _bar(prospect: Prospect) -> Bar:
    dice = f"d{prospect.our_sides} against d{prospect.their_sides}"
    return Bar(_HEADINGS[prospect.stage], float(prospect.chance), percent(prospect.chance), dice)


class SeaScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._ships = Repeater(partial(ShipCard, desk), gap=GAP)
        self._ships.setFixedWidth(px(350))
        self._so_far, self._heading, self._words = Explanation(compact=True), Title(23), note()
        self._panel = MovePanel(desk, STEP_DICE, on_accepted=self._lead_on)
        start = Button("Start a sea battle", lambda: start_a_sea_battle(self, desk), "", "main")
        self._none = empty_sea("No sail in sight", _HOW, start)
        self._board = Button("Board her", lambda: desk.go(places.FIGHT), "swords", "main")
        self._end = Button("End the battle", lambda: self.store.apply("End the battle", end_scene))
        self._between = boxed(column(row(self._board, STRETCH), STRETCH))
        self._show = self.show_players_button(lambda: battle_scene)
        action = Card(
            "", self._so_far, self._heading, self._words, (self._panel, 1), (self._between, 1)
        )
        self._odds = Bars()
        self._to_come = Card("Still to come", self._odds, note(_THEN))
        self._to_come.aside.say("our chance to win, on the bare dice")
        beside = column((action, 1), self._to_come, gap=GAP)
        self._battle = boxed(row(self._ships, (beside, 1), gap=GAP))
        self.arrange([self._end, self._show], (self._battle, 1), (self._none, 1))

    def refresh(self, campaign: Campaign) -> None:
        sea, stage = campaign.squad.sea, contest_due(campaign)
        self.title.say("Sea battle")
        for part in (self._battle, self._end, self._show):
            part.setVisible(bool(sea))
        self._none.setVisible(not sea)
        self._board.setVisible(bool(sea and not ending(campaign, sea)))
        self._panel.setVisible(bool(stage))
        self._between.setVisible(not stage)
        self._words.setVisible(not stage)
        self._so_far.display(
            Line(label=s, amount=text) for s, text in (sea.contests if sea else ())
        )
        self._so_far.setVisible(bool(self._so_far.lines))
        if not sea:
            self._ships.sync(())
            return
        self._draw_ships(campaign, sea)
        self._odds.display([_bar(each) for each in prospects(campaign)])
        self._to_come.setVisible(bool(self._odds.bars))
        if stage:
            self._heading.say(_HEADINGS[stage], aside="the higher roll wins")
            self._panel.stakes = _STAKES[stage is Stage.ESCAPE]
            self._panel.ask(f"{stage} contest", contest, (sea.theirs.ship, stage))
        elif end := ending(campaign, sea):
            self._heading.say(end)
            self._words.say("End the battle when you are ready.")
        else:
            self._heading.say("The ships are grappled")
            self._words.say("The rest is fought hand to hand, on the Fight screen.")

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.desk.campaign.squad.sea:
            self._lead_on()

    def _lead_on(self) -> None:
        if self._panel.isVisible():
            self._panel.lead_on()
        else:
            (self._board if self._board.isVisible() else self._end).setFocus()

    def _draw_ships(self, campaign: Campaign, sea: SeaBattle) -> None:
        cards = self._ships.sync((sea.ours.ship, sea.theirs.ship))
        for side in (sea.ours, sea.theirs):
            captain = name_of(campaign, fighter(campaign, side.captain))
            cards[side.ship].refresh(f"Under {captain}{' · trying to escape' * side.running}")
