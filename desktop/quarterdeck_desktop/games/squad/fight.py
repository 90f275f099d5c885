"""The Fight: the order of turns, and the turn in hand."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QTimer

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.foe_forms import AddFoes
from quarterdeck_desktop.games.squad.lineup import FighterRow
from quarterdeck_desktop.games.squad.notices import Notice, Notices, peril_notices
from quarterdeck_desktop.games.squad.roll_panel import roll_for
from quarterdeck_desktop.games.squad.turn import TurnCard
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, row, scrolled
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.squad.checks import face_horrors, horrors, mark_faced
from quarterdeck_rules.squad.scenes import battle_scene
from quarterdeck_rules.squad.sea import contest_due
from quarterdeck_rules.squad.turns import bystanders, end_scene, lineup, roll_initiative


class FightScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._turn, self._notices = TurnCard(desk), Notices()
        self._turn.aimed.connect(self._draw_rows)
        self._rows = Repeater(
            partial(FighterRow, desk, self._turn.pick, self._turn.act_out_of_turn), gap=2
        )
        self._lights, self._in_view = note(), ""
        self._area = scrolled(column(self._rows, STRETCH))
        self._late = Button("Roll in the rest", self._roll_in, "dices")
        self._order = Card("Order of turns", self._area, self._lights)
        self._order.setFixedWidth(px(420))
        self._end = Button("", self._end_it)
        self.arrange(
            [
                self._late,
                Button("Add foes", lambda: AddFoes(self, desk), "plus"),
                self._end,
                self.show_players_button(lambda: battle_scene),
            ],
            self._notices,
            (row(self._order, (self._turn, 1), gap=GAP), 1),
        )

    def refresh(self, campaign: Campaign) -> None:
        squad, fight = campaign.squad, campaign.squad.fight
        aside = f"round {fight.round}" if fight else "not yet begun"
        self.title.say("Boarding" if squad.sea else "Fight", aside=aside)
        self._end.say("End the battle" if fight or squad.sea else "New scene")
        self._late.setVisible(bool(fight and bystanders(campaign)))
        up = sum(foe.standing for foe in squad.foes)
        self._order.aside.say(f"{up} of {len(squad.foes)} foes standing" if squad.foes else "")
        self._lights.say(" ".join(f"{light.in_words}." for light in squad.lights))
        self._lights.setVisible(bool(squad.lights))
        self._notices.display([*peril_notices(self.desk), *self._news(campaign)])
        self._turn.refresh(campaign)
        self._draw_rows()

    def _draw_rows(self) -> None:
        campaign = self.desk.campaign
        rows = self._rows.sync(who.id for who in (*lineup(campaign), *bystanders(campaign)))
        for key, each in rows.items():
            each.refresh(campaign, key in self._turn.targets)
        fight = campaign.squad.fight
        if fight and fight.turn != self._in_view and (now := rows.get(fight.turn)):
            self._in_view = fight.turn
            QTimer.singleShot(30, now, lambda: self._area.ensureWidgetVisible(now))

    def _news(self, campaign: Campaign) -> Iterator[Notice]:
        desk, squad = self.desk, campaign.squad
        if contest_due(campaign):
            back = partial(desk.go, places.SEA)
            yield "The ships have not come to grips yet.", {"Back to the sea battle": back}
        elif seen := horrors(campaign):
            sights = listed(sorted({f"{f.name} (shock {f.breed.shock})" for f in seen}))
            roll = partial(roll_for, self, desk, "A shock", face_horrors)
            skip = partial(self.store.apply, "Pass over the shock", mark_faced)
            yield f"A shocking sight: {sights}.", {"Roll Sanity": roll, "Let it pass": skip}
        if squad.fight and not any(foe.standing for foe in squad.foes):
            yield "No foe is left standing.", {"The fight is won": self._end_it}

    def _roll_in(self) -> None:
        roll_for(self, self.desk, "Initiative", roll_initiative)

    def _end_it(self) -> None:
        self.store.apply(self._end.accessibleName(), end_scene)
