"""The ship sheet as a Company keeps it."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.ship.cards import CrewCard, HoldCard, HullCard, SkillsCard
from quarterdeck_desktop.screens.ship.screen import ShipScreen
from quarterdeck_desktop.widgets.buttons import Stepper
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.layout import (
    fill,
)
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.allowlist import company_ship_scene
from quarterdeck_rules.company.hits import propose_hit
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.ship import (
    TOP_SPEED,
    Ship,
)
from quarterdeck_rules.ship.tables import ship_tables


class _Crew(CrewCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._speed, self._speed_source = Stepper("Speed", self._step_speed), Chip(Source.HOUSE)
        fill(self.footer, "Speed", self._speed, self._speed_source)

    def display(self, campaign: Campaign, ship: Ship) -> None:
        super().display(campaign, ship)
        self._speed.display(ship.speed, 1, TOP_SPEED)
        usual = ship.speed == ship_tables().speeds[ship.scale]
        self._speed_source.display(Source.HOUSE if usual else Source.YOURS)

    def _step_speed(self, step: int) -> None:
        self.act("Change Speed", fleet.edit_ship, speed=self.ship.speed + step)


def company_ship_screen(desk: Desk) -> ShipScreen:
    left, right = [HullCard(desk), _Crew(desk)], [SkillsCard(desk), HoldCard(desk)]
    return ShipScreen(desk, left, right, propose_hit, company_ship_scene)
