"""The fight that an encounter holds, when Miniatures is the main game."""

from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.miniatures import places
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.layout import fill
from quarterdeck_desktop.widgets.page_cards import PageCard, PageTools
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.miniatures.pages import PREPARED, set_aside, take_out
from quarterdeck_rules.miniatures.unit import SIDES


class _Forces(PageCard):
    kinds = (PageKind.ENCOUNTER,)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "The forces")
        self._about = note()
        self._muster = Button("Set out a fight", partial(desk.go, places.MINIATURES))
        self._keep = Button("Keep that fight here", self._set_aside)
        self._change = Button("Take it out to change it", self._take_out)
        fill(self.body, self._about, self._muster, self._keep, self._change)

    def suits(self, page: Page) -> bool:
        return super().suits(page) and self.desk.campaign.game.kind == "miniatures"

    def display(self, page: Page) -> None:
        campaign = self.desk.campaign
        held, on_the_table = PREPARED.of(campaign, page.id).fight, campaign.miniatures.fight
        self._muster.setVisible(not held and not on_the_table)
        self._keep.setVisible(not held and bool(on_the_table))
        self._change.setVisible(bool(held))
        if held:
            units = ([unit.name for unit in held.units_of(side)] for side in SIDES)
            forces = zip(held.forces, units, strict=True)
            lines = (f"{force.name}: {listed(names) or 'nobody'}." for force, names in forces)
            self._about.say("\n".join(lines), "plain")
        elif on_the_table:
            self._about.say(f"{on_the_table.name} is on the Miniatures screen.", "quiet")
        else:
            self._about.say("Set out a fight as usual, then come back and keep it here.", "quiet")

    def _set_aside(self) -> None:
        self.desk.store.apply("Keep a fight for later", set_aside, self.page_id)

    def _take_out(self) -> None:
        self.desk.store.apply("Take out a fight", take_out, self.page_id)
        self.desk.go(places.MINIATURES)


TOOLS = PageTools(
    (_Forces,), played_at=lambda c, key: places.MINIATURES if PREPARED.of(c, key).fight else None
)
