"""A hunter's day: she hears news, sails, cruises or tries a Base, and may sight us."""

import datetime
from itertools import takewhile
from math import ceil, cos, radians, sin, sqrt

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import MILES_IN_A_LEAGUE, Point, between, rounded
from quarterdeck_rules.chart.outlines import land
from quarterdeck_rules.chart.ports import PortKind
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.navy.hunt import Hunt, captain_of, navy_rules, with_hunter, with_navy
from quarterdeck_rules.shared.navy.orders import position, retire, ship_of, station_for
from quarterdeck_rules.shared.sea_fight.attack import meet_warship
from quarterdeck_rules.shared.voyage.position import has_shoal_water, mark_track, port_here
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.fight.battle import Side
from quarterdeck_rules.ship.navy import Duty, Hunter, News
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.topics import Topic

_CRUISING_MILES_A_DAY = 75
_CASTS = 6
"""Spots that she tries in a day, before she lies where she is."""
_ROUND_THE_LAND = 2
"""A ship that is this many times the range away by sea has land between, and is not sighted."""
_PLACES = 3
"""Of a degree, as a position is saved."""


def refuse_in_action(hunt: Hunt, campaign: Campaign) -> None:
    if prize := next(hunt.actions(campaign), None):
        raise RuleError(f"The {prize.name} is upon us. Fight it out, or end the fight, on Prizes.")


def play_the_day(hunt: Hunt, passage: Passage) -> None:
    """Plays each hunter's day. With our own ship off the chart, they have nothing to look for."""
    if passage.campaign.chart.at and (hunters := hunt.hunters(passage.campaign)):
        _note_a_long_stay(passage)
        for hunter in hunters:
            _Day(hunt, passage, hunter).play()


def start_a_fight(campaign: Campaign, hunt: Hunt, hunter_id: str) -> Campaign:
    """Brings her up with us, and opens a fight in which we are the quarry."""
    hunter, here = hunt.hunter(campaign, hunter_id), campaign.chart.at
    if hunt.action(campaign, hunter):
        raise RuleError(f"The {hunter.name} is fighting us already.")
    captain = captain_of(campaign, hunter)
    campaign = meet_warship(
        campaign,
        hunt.arena,
        hunter.name,
        hunter.figures,
        at_anchor=not campaign.at_sea,
        shoal_water=has_shoal_water(campaign),
        notes=f"Her captain is {captain}." if captain else "",
    )
    key = hunt.arena.flow.prizes(campaign)[-1].id
    campaign = hunt.arena.flow.amend(campaign, key, ship=ship_of(hunter, key))
    hunter = hunter.changed(at=here, heard=campaign.date, lead=None, rumour=None)
    return mark_track(with_hunter(campaign, _set_cruising(hunter, here)), "A warship")


def _set_cruising(hunter: Hunter, around: Point | None) -> Hunter:
    return hunter.changed(duty=Duty.CRUISING, bound=around, way=(), days_cruised=0)


def _note_a_long_stay(passage: Passage) -> None:
    """Starts news on its way for each week in one port. A careenage has nobody to tell of us."""
    campaign, rules = passage.campaign, navy_rules(passage.campaign).navy
    news = [each for each in campaign.navy.news if (campaign.date - each.date).days <= rules.news]
    if (port := port_here(campaign)) and port.kind is not PortKind.CAREENAGE:
        here = takewhile(lambda fix: fix.at == campaign.chart.at, reversed(campaign.chart.track))
        days = (campaign.date - min(fix.date for fix in here)).days
        if days and not days % rules.in_port:
            news.append(News(date=campaign.date, at=port.at))
    passage.campaign = with_navy(campaign, news=news)


class _Day:
    """One hunter's day, as it is played. Each thing that she does is the GM's to untick."""

    def __init__(self, hunt: Hunt, passage: Passage, hunter: Hunter) -> None:
        self._hunt, self._passage, self._hunter = hunt, passage, hunter
        self._rules, self._sea = navy_rules(passage.campaign).navy, waters(passage.campaign)
        self._today = passage.campaign.date
        self._fight: AnyPrize | None = next(reversed(hunt.fights(passage.campaign, hunter)), None)

    def play(self) -> None:
        campaign = self._passage.campaign
        if not (at := position(campaign, self._hunter)):
            return
        bound = self._hunter.bound
        if not (bound and self._sea.bounds.holds(bound)):
            self._order(Duty.FOLLOWING, campaign.chart.at)
        self._change(at=at)
        self._hear_news(at)
        self._follow_the_lead()
        if why := self._reason_to_go_home():
            self._passage.campaign = retire(self._passage.campaign, self._hunter, why)
            return
        if self._hunter.duty is Duty.CRUISING:
            self._cruise(at)
        else:
            self._sail(at)
        found = self._try_the_base() or self._sights_us()
        self._passage.campaign = with_hunter(self._passage.campaign, self._hunter)
        if found:
            self._passage.campaign = start_a_fight(
                self._passage.campaign, self._hunt, self._hunter.id
            )
            self._passage.stops.append(f"The {self._hunter.name} is upon us.")

    def _hear_news(self, here: Point) -> None:
        campaign = self._passage.campaign
        then = self._today - datetime.timedelta(self._rules.news)
        stays = [news.at for news in campaign.navy.news if news.date == then]
        at = campaign.chart.at_on(then) if then in self._hunt.deeds(campaign) else None
        at = at or next(iter(stays), None)
        # She knows better than any news from before she was sent, or last met us.
        stale = then <= (self._fight.settled[0].date if self._fight else self._hunter.since)
        if not at or stale or self._sea.miles(here, at) > self._rules.carries * MILES_IN_A_LEAGUE:
            return
        if self._may("news", f"has news of us: {self._sea.name_of(at)}", "news"):
            self._change(heard=self._today, lead=at)

    def _follow_the_lead(self) -> None:
        """Turns her toward the latest news, once she has seen out her cruise and tried the Base."""
        if self._hunter.lead and self._hunter.duty in (Duty.FOLLOWING, Duty.RETURNING):
            self._order(Duty.FOLLOWING, self._hunter.lead)
            self._change(lead=None)

    def _reason_to_go_home(self) -> str:
        hunter, fight = self._hunter, self._fight
        if fight and fight.id != hunter.last_fight:
            self._change(last_fight=fight.id)
            beaten = self._hunt.arena.battle(self._passage.campaign, fight).her.is_beaten
            if beaten and self._may("beaten", "is beaten, and limps home"):
                return f"The {hunter.name} is beaten, and limps home."
        if self._were_just_captured() and self._may("captured", "hears that we are taken"):
            return f"The {hunter.name} hears that we are taken, and goes home."
        waited = (self._today - hunter.heard).days
        # One that the GM keeps out is asked about again after as long again.
        due = waited and not waited % self._rules.gives_up
        if due and self._may("home", "has no news of us, and gives up", "gives_up"):
            return f"The {hunter.name} gives up the hunt."
        return ""

    def _were_just_captured(self) -> bool:
        prizes = self._hunt.arena.flow.prizes(self._passage.campaign)
        lost = (each.settled[-1].date for each in prizes if each.fight.prisoners)
        return self._today - datetime.timedelta(1) in lost

    def _sail(self, at: Point) -> None:
        hunter = self._hunter
        if way := hunter.way or self._find_a_way(at):
            self._change(at=way[0], way=way[1:])
        if self._hunter.at == hunter.bound and hunter.duty is Duty.FOLLOWING:
            self._hunter = _set_cruising(self._hunter, hunter.bound)

    def _find_a_way(self, at: Point) -> tuple[Point, ...]:
        """Gives each day's end. With no sails, or no way by sea, she stays where she is."""
        hunter, figures = self._hunter, self._hunter.figures
        if not hunter.bound or at == hunter.bound:
            return ()
        speed = Side.of(ship_of(hunter), figures.speed, figures.quality, figures.hands).speed
        try:
            leg = self._sea.passage(at, hunter.bound, self._today, speed)
        except RuleError:
            return ()
        days = range(1, ceil(leg.days))
        return (*(rounded(leg.position_after(day), _PLACES) for day in days), hunter.bound)

    def _cruise(self, at: Point) -> None:
        hunter, campaign = self._hunter, self._passage.campaign
        if hunter.days_cruised < self._rules.cruise:
            dice = self._passage.dice_today(f"{hunter.id} cruises")
            way = hunter.way or self._cast_about(at, hunter.bound or at, dice)
            self._change(at=way[0], way=way[1:], days_cruised=hunter.days_cruised + 1)
            return
        bases = self._hunt.bases(campaign)
        base = min(bases, key=lambda port: self._sea.miles(port.at, at), default=None)
        if base and self._may("base", f"finds nothing, and makes for {base.name}", "cruise"):
            self._order(Duty.TRYING, base.at)
        else:
            self._return_to_station()

    def _cast_about(self, at: Point, middle: Point, dice: Dice) -> tuple[Point, ...]:
        """Lays her next board, to some spot within her sweep that has no land in the way."""
        # A port may be drawn ashore, and then she starts from the water's edge.
        afloat = self._sea.passage(at, at, self._today).track[0] if self._sea.port_at(at) else at
        miles_in_a_degree = self._sea.miles(middle, (middle[0] + 1, middle[1]))
        reach = self._rules.sweep * MILES_IN_A_LEAGUE / miles_in_a_degree
        for _ in range(_CASTS):
            # The root spreads the spots evenly over the circle.
            degrees, angle = reach * sqrt(throw(dice, 100) / 100), radians(throw(dice, 360))
            east = degrees * sin(angle) / cos(radians(middle[0]))
            spot = middle[0] + degrees * cos(angle), middle[1] + east
            aground = self._sea.is_real and land().crosses(afloat, spot)
            if self._sea.bounds.holds(spot) and not aground:
                days = max(1, ceil(self._sea.miles(afloat, spot) / _CRUISING_MILES_A_DAY))
                return tuple(
                    rounded(between(afloat, spot, (n + 1) / days), _PLACES) for n in range(days)
                )
        return (at,)

    def _try_the_base(self) -> bool:
        """Says whether she finds us there. If she does not, she closes it."""
        hunter, campaign = self._hunter, self._passage.campaign
        if hunter.duty is not Duty.TRYING or hunter.at != hunter.bound:
            return False
        self._return_to_station()
        if not (base := next((p for p in self._hunt.bases(campaign) if p.at == hunter.at), None)):
            return False
        if port_here(campaign) == base:
            return self._may_attack(f"finds us at {base.name}")
        if self._may("closes", f"closes our Base at {base.name}", "closes_a_base"):
            self._passage.campaign = self._hunt.close_base(campaign, base)
        return False

    def _sights_us(self) -> bool:
        hers, ours = self._hunter.at, self._passage.campaign.chart.at
        in_range = self._rules.leagues * MILES_IN_A_LEAGUE
        if not (hers and ours) or self._sea.miles(hers, ours) > in_range:
            return False
        if self._fight and (self._today - self._fight.settled[0].date).days <= self._rules.start:
            return False
        if throw(self._passage.dice_today(f"{self._hunter.id} looks"), self._rules.one_day_in) > 1:
            return False
        try:
            by_sea = self._sea.passage(hers, ours, self._today).miles
        except RuleError:
            return False
        return by_sea <= _ROUND_THE_LAND * in_range and self._may_attack("sights us")

    def _may_attack(self, words: str) -> bool:
        """Whether she comes up. Only one does in a day, since there is one fight at a time."""
        busy = any(self._hunt.actions(self._passage.campaign))
        return not busy and self._may("attacks", words, "one_day_in", weighty=True)

    def _return_to_station(self) -> None:
        at = self._hunter.at
        station = station_for(self._passage.campaign, self._hunter.figures.flag, at)
        self._order(Duty.RETURNING, station.at if station else at)

    def _order(self, duty: Duty, bound: Point | None) -> None:
        self._change(duty=duty, bound=bound, way=())

    def _change(self, **changes: object) -> None:
        self._hunter = self._hunter.changed(**changes)

    def _may(self, key: str, words: str, figure: str = "", *, weighty: bool = False) -> bool:
        rules, hunter = navy_rules(self._passage.campaign), self._hunter
        source = rules.source("navy", figure) if figure else Source.HOUSE
        text = f"the {hunter.name} {words}"
        return self._passage.today(
            f"{hunter.id} {key}", text, source, topic=Topic.NAVY, weighty=weighty
        )
