"""The Party: who is in it, and the sheet of one of them."""

from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.character_forms import NewCharacter
from quarterdeck_desktop.games.squad.notices import Notices, peril_notices
from quarterdeck_desktop.games.squad.places import Matter
from quarterdeck_desktop.games.squad.roll_panel import roll_for
from quarterdeck_desktop.games.squad.sheet import Sheet
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_desktop.widgets.layout import Card, Repeater, row
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import counted, figure
from quarterdeck_rules.squad.checks import suffer_shock
from quarterdeck_rules.squad.fighters import name_of, party
from quarterdeck_rules.squad.scenes import party_scene, sheet_scene
from quarterdeck_rules.squad.state import Character


class PartyScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._table = Table[Character](
            "Characters",
            [
                Column("Name", lambda who: name_of(desk.campaign, who)),
                Column("Hit points", self._health, 78, figures=True),
            ],
            key=lambda who: who.id,
            empty="Nobody yet. Choose New character: it takes less than a minute.",
        )
        self._table.picked.connect(self._turn_page)
        self._sheets, self._notices = Repeater(partial(Sheet, desk)), Notices()
        self._shock = Button("A shock for all", self.shock_all, "skull")
        self._show_one = Button("Show this sheet", self._show_sheet, "tv")
        self._show_all = self.show_players_button(lambda: party_scene)
        new = Button("New character", lambda: NewCharacter(self, desk), "plus", "main")
        self.arrange(
            [self._shock, self._show_one, self._show_all, new],
            self._notices,
            (row((Card("", self._table), 1), (self._sheets, 3), gap=GAP), 1),
        )

    def open(self, ref: Ref) -> None:
        if ref.kind is Matter.NEW_CHARACTER:
            NewCharacter(self, self.desk)
            return
        self.redraw()
        self._table.select(ref.id)
        self._turn_page()

    def refresh(self, campaign: Campaign) -> None:
        here = party(campaign)
        self.title.say("Party", aside=counted(len(here), "character"))
        self._table.display([*here, *(c for c in campaign.squad.characters if c not in here)])
        if self._table.items and not self._table.current:
            self._table.select(self._table.items[0].id)
        self._notices.display(peril_notices(self.desk))
        self._shock.setVisible(campaign.rules.squad.sanity and any(who.standing for who in here))
        self._show_all.setEnabled(bool(here))
        self._draw_sheet()

    def _turn_page(self) -> None:
        flush_fields(self)
        self._draw_sheet()

    def _draw_sheet(self) -> None:
        who = self._table.current
        for sheet in self._sheets.sync([who.id] if who else []).values():
            sheet.refresh(self.desk.campaign)
        self._sheets.setVisible(bool(who))
        self._show_one.setEnabled(bool(who))

    def _health(self, who: Character) -> str:
        standing = self.desk.campaign.person(who.id).standing
        return f"{figure(who.hp)} / {who.most_hp}" if standing is Standing.CREW else standing

    def _show_sheet(self) -> None:
        if who := self._table.current:
            self.desk.projector.show(partial(sheet_scene, key=who.id))

    def shock_all(self) -> None:
        keys = [who.id for who in party(self.desk.campaign) if who.standing]
        roll_for(self, self.desk, "A shock", partial(suffer_shock, keys=keys))
