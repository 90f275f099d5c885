"""The ship sheet as a Company keeps it."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.screens.ship.cards import CrewCard, HoldCard, HullCard, SkillsCard
from quarterdeck_desktop.screens.ship.screen import ShipScreen
from quarterdeck_desktop.widgets.buttons import Button, Stepper, Tick
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    fill,
    row,
)
from quarterdeck_desktop.widgets.text import Clipped
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.state import MOST_DAYS
from quarterdeck_rules.company import fouling
from quarterdeck_rules.company.body.strain import the_incapacitated
from quarterdeck_rules.company.hits import propose_hit
from quarterdeck_rules.company.scenes import company_ship_scene
from quarterdeck_rules.company.sea_fight.laid_up import laid_up
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.words import short_date
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.ship import (
    TOP_SPEED,
    Ship,
)


class _Crew(CrewCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._speed, self._speed_source = (
            Stepper("Speed", self._step_speed),
            Chip(Source.HOUSE, Topic.FOULING),
        )
        self._foul, self._slowed = Stepper("Foul", self._step_foul), Clipped(tone="warning")
        self._careen = Button("", self.heave_down, "anchor")
        fill(self.footer, "Speed", self._speed, self._speed_source)
        fill(self.body, row("Foul", self._foul, (self._slowed, 1), self._careen))

    def display(self, campaign: Campaign, ship: Ship) -> None:
        super().display(campaign, ship)
        self._speed.display(ship.speed, 1, TOP_SPEED)
        rules, bottom = campaign.rules.company, campaign.company.bottom_of(ship.id)
        usual = ship.speed == rules.speeds[ship.scale]
        self._speed_source.display(rules.source("speeds", ship.scale) if usual else Source.YOURS)
        self._foul.display(bottom.foul, 0, tables().careening.most_foul)
        if until := bottom.hove_down_until:
            self._slowed.say(f"Hove down until {short_date(until)}: she cannot sail or fight")
        else:
            self._slowed.say(
                f"She makes Speed {fouling.speed(campaign, ship)}" if bottom.foul else ""
            )
        self._careen.say("Right her now" if until else "Careen")

    def laid_up(self, campaign: Campaign, ship: Ship) -> int:
        return laid_up(campaign, ship)

    def _step_foul(self, step: int) -> None:
        self.act(
            "Change Foul",
            fouling.set_foul,
            self.desk.campaign.company.bottom_of(self.ship.id).foul + step,
        )

    def heave_down(self) -> None:
        campaign, ship = self.desk.campaign, self.ship
        if campaign.company.bottom_of(ship.id).hove_down_until:
            self.act("Abandon the careening", fouling.abandon_careening)
            return
        scene = Proceeding(
            self,
            self.desk,
            f"Careen the {ship.name}",
            ["The carpenter’s work"],
            topic=Topic.FOULING,
        )
        days = number_field("Days", 1, MOST_DAYS).display(tables().careening.days)
        days.textEdited.connect(scene.refresh)
        typed = Tick("Short-handed, or with no carpenter: it takes", scene.refresh)
        typed.setChecked(not campaign.on_duty(fouling.CARPENTER))
        scene.stage(
            [row(typed, days, "days", STRETCH)],
            lambda: [] if typed.isChecked() else [fouling.careening_check(campaign)],
            lambda result=None: fouling.judge_careening(campaign, ship.id, result or days.value()),
            "It takes a beach or a wharf, and a week; or five days on a success.",
        )

    def _step_speed(self, step: int) -> None:
        self.act("Change Speed", fleet.edit_ship, speed=self.ship.speed + step)


class _Skills(SkillsCard):
    def unfit(self, campaign: Campaign) -> list[str]:
        return the_incapacitated(campaign)


class CompanyShipScreen(ShipScreen):
    def __init__(self, desk: Desk) -> None:
        crew = _Crew(desk)
        left, right = [HullCard(desk), crew], [_Skills(desk), HoldCard(desk)]
        super().__init__(
            desk, left, right, propose_hit, company_ship_scene, lambda c: c.rules.company.speeds
        )
        self._crew = crew

    def careen(self) -> None:
        self._crew.heave_down()
