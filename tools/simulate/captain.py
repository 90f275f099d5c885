"""A sensible captain, who plays a Company by the real rules. docs/balance.md gives his habits.

To make a campaign by play, give a `Captain` a `Table`, call `play`, and take his `campaign`.
"""

import datetime
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point, miles_between
from quarterdeck_rules.chart.ports import Port, PortKind
from quarterdeck_rules.company import fouling
from quarterdeck_rules.company.law import bases, navy
from quarterdeck_rules.company.passengers import land_them, waiting_to_land
from quarterdeck_rules.company.voyage import at_sea, provisions, recruits, victualling, yard
from quarterdeck_rules.company.voyage.quality import judge_quality, quality_due
from quarterdeck_rules.company.voyage.sails import LOOKOUT
from quarterdeck_rules.core.diary import Food, Living, Plan
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.passing import cruise, pass_time, set_sail
from quarterdeck_rules.shared.chronicle import start_session
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.voyage import grounds
from quarterdeck_rules.shared.voyage.course import lay_course
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.fight.terms import Mark
from quarterdeck_rules.ship.tables import Location
from tools.simulate import prizes
from tools.simulate.table import Table

A_FULL_HOLD = 3
"""Prizes."""
LONGEST_CRUISE = 42
WEEK, WEEKS_ASHORE = 7, 2
SHORT_HANDED = 60
SPARE_DAYS = 7
WARY_DAYS = 60
A_WIDE_BERTH = 600
"""Miles."""
_MILES_A_DAY = 70
"""His own cautious guess, for choosing where to go."""
_COST_OF_A_DAY_OFF = 4
"""Out and back, and doubled since the wind may be foul."""


class _PlayEndsError(Exception):
    """The days have run out, or the ship is lost."""


@dataclass
class Captain:
    table: Table
    grounds: Sequence[str] = ()
    """Those that he will cruise. With none named, any."""
    sends_warships: bool = True
    """Whether the GM sends the one that a prize offers, when none is out."""
    stop_when: Callable[[Campaign], bool] = lambda campaign: False
    """Asked whenever days have passed, before whatever stopped the ship is dealt with."""
    days_ashore: int = field(default=0, init=False)
    _until: datetime.date = field(default=datetime.date.min, init=False)

    @property
    def campaign(self) -> Campaign:
        return self.table.campaign

    @property
    def has_lost_the_ship(self) -> bool:
        return any(prize.fight.ship_lost for prize in self.campaign.company.prizes)

    def play(self, days: int) -> None:
        """Plays cruise after cruise, for so many days or until the ship is lost.

        A passage that has begun is sailed to its next stop, so play may run a little over.
        """
        self._until = self.campaign.date + datetime.timedelta(days)
        with suppress(_PlayEndsError):
            while True:
                self.table.campaign = start_session(self.campaign)
                self._cruise()
                self._sail_to(self._home().at)
                self._refit()

    def _cruise(self) -> None:
        self._sail_to(grounds.middle(grounds.grounds(self.campaign)[self._best_ground()]))
        last_day = self.campaign.date + datetime.timedelta(LONGEST_CRUISE)
        while (
            self._is_fit_to_cruise()
            and not self._is_in_danger()
            and (days := min((last_day - self.campaign.date).days, self._spare_provisions())) > 0
        ):
            days = min(days, (self._until - self.campaign.date).days)
            self._attend(cruise(self.campaign, days, {}, self.table.dice_for_days()))

    def _best_ground(self) -> str:
        """Weighs the chance of a sail against the days out and back."""
        campaign, charted = self.campaign, grounds.grounds(self.campaign)

        def promise(name: str) -> float:
            chance = grounds.chance_of_a_sail(campaign, name, LOOKOUT.captures(campaign))
            days_off = self._days_to(grounds.middle(charted[name]))
            return float(chance) / (LONGEST_CRUISE + _COST_OF_A_DAY_OFF * days_off)

        safe = [name for name in charted if self._is_safe(grounds.middle(charted[name]))]
        return max(self.grounds or safe or charted, key=promise)

    def _is_safe(self, point: Point) -> bool:
        """Whether it is well away from wherever he has lately heard of a warship, or met one.

        A captain who is told which grounds to keep to takes no heed.
        """
        if self.grounds:
            return True
        campaign, prizes_met = self.campaign, self.campaign.company.prizes
        word = [(each.rumour.date, each.rumour.at) for each in campaign.navy.hunters if each.rumour]
        met = [each.settled[0].date for each in prizes_met if Mark.QUARRY in each.fight.marks]
        word += [(date, campaign.chart.at_on(date) or point) for date in met]
        return not any(
            (campaign.date - date).days < WARY_DAYS and miles_between(at, point) < A_WIDE_BERTH
            for date, at in word
        )

    def _is_in_danger(self) -> bool:
        return not self._is_safe(self.campaign.chart.at or self._home().at)

    def _home(self) -> Port:
        """Chooses the nearest haven or Base that the navy has not closed."""
        campaign = self.campaign
        havens = (port for port in waters(campaign).ports if port.kind is PortKind.HAVEN)
        ports = (*bases.open_ports(campaign), *havens)
        welcoming = (port for port in ports if not bases.is_closed(campaign, port.name))
        return min(welcoming, key=lambda port: (not self._is_safe(port.at), self._days_to(port.at)))

    def _days_to(self, point: Point) -> float:
        return miles_between(self.campaign.chart.at or point, point) / _MILES_A_DAY

    def _spare_provisions(self) -> int:
        return (
            provisions.days_left(self.campaign) - round(self._days_to(self._home().at)) - SPARE_DAYS
        )

    def _is_fit_to_cruise(self) -> bool:
        campaign, ship = self.campaign, self.campaign.flagship
        sound = all(
            2 * ship.left(each) > ship.full(each) for each in (Location.HULL, Location.SAILS)
        )
        return sound and len(prizes.unsold(campaign)) < A_FULL_HOLD

    def _sail_to(self, point: Point) -> None:
        while self.campaign.chart.at != point:
            laid = lay_course(self.campaign, [point])
            self._attend(set_sail(laid, {}, self.table.dice_for_days()))

    def _attend(self, passage: Passage) -> None:
        """Takes the days as they fell, and deals with whatever stopped them."""
        table = self.table
        table.campaign = passage.campaign
        if self.stop_when(self.campaign):
            raise _PlayEndsError
        for hunter in list(navy.HUNT.actions(self.campaign)):
            prizes.fight(table, self.campaign.company.prize(hunter.id))
        if self.has_lost_the_ship:
            raise _PlayEndsError
        if self.campaign.chart.gale:
            table.judge(
                at_sea.gale_check, partial(at_sea.judge_gale, d10=table.dice.randint(1, 10))
            )
        sighted = LOOKOUT.in_sight(self.campaign)
        sail = self.campaign.company.prize(sighted.id) if sighted else None
        if sail and self._is_fit_to_cruise() and prizes.is_worth_chasing(self.campaign, sail):
            prizes.fight(table, sail)
        if self.has_lost_the_ship or self.campaign.date >= self._until:
            raise _PlayEndsError

    def _refit(self) -> None:
        table = self.table
        if self.campaign.at_sea:
            self._lodge(1)
        if waiting_to_land(self.campaign):
            table.campaign = land_them(self.campaign)
        if not self.campaign.company.bases:
            table.campaign = bases.make_base(self.campaign, self.campaign.place)
        for prize in prizes.unsold(self.campaign):
            prizes.pay_day(table, prize.id)
            self._stir_the_navy()
        self._see_to_the_ship()
        if self.campaign.size < SHORT_HANDED and not recruits.bar_to_recruiting(self.campaign):
            table.judge(recruits.recruiting_check, recruits.judge_recruiting)
        if due := quality_due(self.campaign):
            table.campaign = judge_quality(self.campaign, due[0])
        for _ in range(WEEKS_ASHORE):
            if not navy.bar_to_asking(self.campaign):
                table.judge(navy.asking_check, navy.judge_asking)
            if self._is_in_danger():
                break
            self._lodge(WEEK)
        self._finish_the_work()

    def _finish_the_work(self) -> None:
        """Waits for the careening. In danger, he leaves the repairs for the next port."""
        campaign = self.campaign
        afloat = campaign.company.bottom_of(campaign.flagship.id).hove_down_until or campaign.date
        repairs = 0 if self._is_in_danger() else yard.days_in_the_yard(campaign)
        self._lodge(max(repairs, (afloat - campaign.date).days))

    def _stir_the_navy(self) -> None:
        campaign = self.campaign
        if self.sends_warships and not navy.HUNT.hunters(campaign):
            self.table.campaign = carry_out(campaign, navy.propose_warship(campaign))

    def _see_to_the_ship(self) -> None:
        """Buys provisions and then repairs, each if it can be paid for, and careens if foul."""
        table, ship = self.table, self.campaign.flagship
        with suppress(RuleError):
            days = victualling.days_to_fill(self.campaign)
            table.campaign = victualling.buy_provisions(self.campaign, days)
        with suppress(RuleError):
            points = yard.to_order(self.campaign, ship)
            table.campaign = yard.order_repairs(self.campaign, ship.id, points)
        if self.campaign.company.bottom_of(ship.id).foul:
            table.judge(
                fouling.careening_check,
                lambda campaign, result: fouling.judge_careening(campaign, ship.id, result),
            )

    def _lodge(self, days: int) -> None:
        until = min(self._until, self.campaign.date + datetime.timedelta(days))
        while (start := self.campaign).date < until:
            plan = Plan(until=until, living=Living.LODGING, food=Food.GREENS, place=start.place)
            passage = pass_time(start, plan, {}, self.table.dice_for_days())
            self.days_ashore += (passage.campaign.date - start.date).days
            self._attend(passage)
