"""The turn tracker, or before a fight, how to begin one."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.miniatures.deed_dialog import TALL, open_deed
from quarterdeck_desktop.games.miniatures.mat import raid_a_square
from quarterdeck_desktop.games.miniatures.muster import Templates
from quarterdeck_desktop.games.miniatures.scenario import edit_scenario, end_the_fight
from quarterdeck_desktop.games.miniatures.tracker import Tracker
from quarterdeck_desktop.games.miniatures.umpire import Umpire
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.board.panel import lay_out
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Action, Button, menu_button
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, padded, row
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.fight import Event
from quarterdeck_rules.miniatures.forces import mustered
from quarterdeck_rules.miniatures.sample import sample_fight
from quarterdeck_rules.miniatures.scenes import fight_scene
from quarterdeck_rules.miniatures.turn import end_turn
from quarterdeck_rules.miniatures.unit import SIDES

_WHAT_IT_IS = (
    "Quarterdeck keeps the books and the timers for house rules that add galleys, junks, shore "
    "batteries, mines and fire rafts to the Pieces of Eight wargame."
)
_WHAT_IT_NEEDS = (
    "You need the Pieces of Eight rulebook. Sailing, hits, damage, grapples and boarding rounds "
    "are played by that book, and you type in the results. Play on your own mat, or on the board."
)


class MiniaturesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._umpire = Umpire(desk, self)
        self._tracker = Tracker(self._umpire)
        self._lay_out = Button("Lay out the board", partial(lay_out, desk, books.BOARD), "hexagon")
        self._welcome = self._how_to_begin()
        self._show = self.show_players_button(lambda: fight_scene)
        self._end_turn = Button("End turn", self._finish_the_turn, kind="main")
        self.arrange(
            [self._lay_out, menu_button("Fight", self._entries), self._show, self._end_turn],
            (self._tracker, 1),
            (self._welcome, 1),
        )

    def refresh(self, campaign: Campaign) -> None:
        fight = campaign.miniatures.fight
        self._welcome.setHidden(bool(fight))
        for widget in (self._tracker, self._show, self._end_turn):
            widget.setHidden(not fight)
        self._lay_out.setHidden(not fight or bool(fight.board))
        if not fight:
            self.title.say("Miniatures", aside="an aid for Pieces of Eight sea fights")
            return
        # Beside the board, the weather's card is often out of sight.
        wind = f" · wind from the {fight.weather.wind_from}" if fight.board else ""
        self.title.say(f"Turn {fight.turn}", aside=fight.name + wind)
        self._end_turn.setEnabled(mustered(fight))
        self._tracker.display(campaign)

    def _how_to_begin(self) -> QWidget:
        begin = Button("Set out a fight", partial(edit_scenario, self, self.desk), kind="main")
        sample = Button(
            "Try a sample fight",
            lambda: self.store.apply("Set out a fight", books.begin, sample_fight()),
        )
        card = Card(
            "",
            Label("No fight is under way", font=serif(px(24), bold=True)),
            Label(_WHAT_IT_IS, wrap=True),
            note(_WHAT_IT_NEEDS),
            row(begin, sample, STRETCH),
            gap=GAP,
        )
        padded(card.body, 28, 24)
        card.setFixedWidth(px(560))
        return boxed(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH, STRETCH))

    def _entries(self) -> Iterator[Action]:
        fight = self.desk.campaign.miniatures.fight
        if fight:
            yield "Scenario, wind and current", partial(edit_scenario, self, self.desk)
            for side in SIDES:
                words = f"Land raid by {fight.forces[side].called}"
                yield words, partial(raid_a_square, self._umpire, side)
            yield "All that has happened", self._read_the_record
        yield "Templates", partial(Templates, self, self.desk)
        yield "House tables", partial(self.desk.go, Ref(RefKind.RULE, "miniatures.mines"))
        if fight:
            yield "End the fight", partial(end_the_fight, self, self.desk)

    def _finish_the_turn(self) -> None:
        turn = self._umpire.fight.turn
        title, verb = f"The end of turn {turn}", f"End turn {turn}"
        working = "On the board" if self._umpire.fight.board else "On the mat"
        open_deed(self, self.desk, title, verb, end_turn, height=TALL, working=working)

    def _read_the_record(self) -> None:
        columns: list[Column[Event]] = [
            Column("Turn", lambda event: str(event.turn), 52),
            Column("What happened", lambda event: event.text),
        ]
        table = Table("The record", columns, empty="Nothing has happened yet.")
        table.display(self._umpire.fight.record)
        table.setFixedHeight(px(420))
        Dialog(self, "All that has happened", width=760).present(
            note("For your eyes only: it tells of fuses."), table, focus=table
        )
        table.scrollToBottom()
