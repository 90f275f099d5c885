"""The duel table, beside either the duel under way or a place to look up a roll."""

from PySide6.QtWidgets import QSizePolicy

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels.challenge import ChallengeDialog
from quarterdeck_desktop.games.duels.ending import Ending, offer_sleep
from quarterdeck_desktop.games.duels.look_up import LookUp
from quarterdeck_desktop.games.duels.odds import Odds
from quarterdeck_desktop.games.duels.runner import Runner
from quarterdeck_desktop.games.duels.table_card import TableCard
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.layout import boxed, column, row
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.duel.duellist import Duellist
from quarterdeck_rules.duel.known import duellist_from_page, sleepers
from quarterdeck_rules.duel.matchup import Matchup
from quarterdeck_rules.duel.scenes import duel_scene
from quarterdeck_rules.duel.state import Round
from quarterdeck_rules.duel.wording import Names, terms


class DuelScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._table_only = False
        self._followed: tuple[Round, ...] | None = None
        self._table, self._odds = TableCard(desk, self.redraw), Odds()
        self._look_up = LookUp(desk, self._table, self.redraw)
        self._runner, self._ending = Runner(desk), Ending(desk)
        self._sleep = Button("Four hours’ sleep", lambda: offer_sleep(self, desk))
        self._flip = Button("Table only", self._flip_over)
        self._show = self.show_players_button(lambda: duel_scene)
        self._start = Button("Start a duel", self.challenge, "swords", "main")
        left = boxed(column(self._look_up, self._runner))
        right = boxed(column((self._table, 1), self._odds, (self._ending, 1), gap=GAP))
        for half in (left, right):
            # Or the halves would shift about as the words in them change.
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        left.setMinimumWidth(px(420))
        right.setMinimumWidth(px(560))
        self.arrange(
            [self._sleep, self._flip, self._show, self._start],
            row((left, 3), (right, 4), gap=GAP),
        )

    def refresh(self, campaign: Campaign) -> None:
        current = campaign.duels.current
        self._table_only &= bool(current)
        duel = None if self._table_only else current
        finished, was_finished = bool(duel and duel.finished), not self._ending.isHidden()
        self._sleep.setVisible(any(sleepers(campaign)))
        self._flip.say("Back to the duel" if self._table_only else "Table only")
        shown = {
            self._start: not current,
            self._flip: current,
            self._show: current,
            self._look_up: not duel,
            self._runner: duel,
            self._table: not finished,
            self._odds: not (duel and duel.decided),
            self._ending: finished,
        }
        for widget, visible in shown.items():
            widget.setVisible(bool(visible))
        if not current:
            self._ending.forget_ticks()
        if not duel:
            self._show_look_up()
            return
        self._show_duel(Matchup.of(duel, campaign.rules.duels))
        if finished:
            self._ending.display(duel)
            if not was_finished:
                # Not onto its button, where one Enter too many would settle a death unread.
                self.setFocus()

    def _show_look_up(self) -> None:
        matchup, self._followed = self._look_up.matchup, None
        self.title.say("Duels", aside=f"the table for {self._table.weapon.plural}")
        self._look_up.display(matchup)
        self._table.display(Names.of(matchup.duel, matchup.you), matchup.you, matchup.edge)
        self._odds.display(matchup, toss=True)

    def _show_duel(self, matchup: Matchup) -> None:
        duel = matchup.duel
        self.title.say(duel.title, aside=terms(duel))
        self._runner.display(matchup)
        if not duel.decided:
            self._odds.display(matchup)
        moved_on, self._followed = duel.rounds != self._followed, duel.rounds
        if moved_on:
            self._table.weapon = duel.weapon
        # The table reads as it did for the row that is lit, though the edge may have moved since.
        shown = duel.rounds[-1] if duel.rounds else matchup
        self._table.display(Names.of(duel, shown.you), shown.you, shown.edge)
        if moved_on and duel.rounds:
            self._table.go_to(duel.rounds[-1].row)
        elif moved_on:
            self._table.unlight()

    def _flip_over(self) -> None:
        self._table_only = not self._table_only
        self.redraw()

    def open(self, ref: Ref) -> None:
        if self.desk.campaign.duels.current:
            raise RuleError("Finish this duel first.")
        self.challenge(duellist_from_page(self.desk.campaign, ref.id))

    def challenge(self, challenger: Duellist | None = None) -> None:
        then = self._runner.prompt.take_keys
        ChallengeDialog(self, self.desk, self._table.weapon, then, challenger)
