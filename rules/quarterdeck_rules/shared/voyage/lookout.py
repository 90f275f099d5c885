"""Sighting a sail: by chance, by intelligence, or because the GM put her there."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY
from math import ceil

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import MILES_IN_A_LEAGUE, Point, miles_between
from quarterdeck_rules.chart.state import Rendezvous
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import put
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.voyage import grounds
from quarterdeck_rules.shared.voyage.position import mark_track, with_chart
from quarterdeck_rules.shared.voyage.topics import Topic
from quarterdeck_rules.ship.fight.terms import Temperament
from quarterdeck_rules.ship.prize import AnyPrize

# A day's run against the wind, so that word of a prize leaves time to get there.
_SLOW_MILES_A_DAY = 50
_FINEST_CHANCE = 1_000_000


class Lookout(Record):
    """One game's part in sighting prizes. Its methods are the daily rules."""

    _: KW_ONLY
    prizes: Callable[[Campaign], Sequence[AnyPrize]]
    captures: Callable[[Campaign], Sequence[datetime.date]]
    make_prize: Callable[[Campaign, str, Dice], Campaign]
    """Adds a sail from that ground, or from none, as the last of the prizes."""
    is_unchased: Callable[[AnyPrize], bool]
    let_go: Callable[[Campaign, str], Campaign]

    def in_sight(self, campaign: Campaign) -> AnyPrize | None:
        """The sail that the ship has stopped for, until the chase begins."""
        return self._waiting(campaign, campaign.chart.in_sight)

    def expected(self, campaign: Campaign) -> Iterator[tuple[AnyPrize, Rendezvous]]:
        for meeting in campaign.chart.rendezvous:
            if campaign.date <= meeting.until and (prize := self._waiting(campaign, meeting.id)):
                yield prize, meeting

    def sail_on(self, passage: Passage) -> None:
        """Lets go of a sail that nobody chased, so that she is not left on the Table."""
        if prize := self.in_sight(passage.campaign):
            text, source = f"Let the {prize.name} go", Source.HOUSE
            if prize.temperament is Temperament.WARSHIP:
                text, source = f"The {prize.name} lets us go, with no chase", Source.YOURS
            if passage.allows("let go", text, source, topic=Topic.GROUNDS):
                passage.campaign = self.let_go(passage.campaign, prize.id)

    def watch(self, passage: Passage) -> None:
        chart = passage.campaign.chart
        if passage.on_the_chart and not (passage.lying_to or chart.gale or chart.in_sight):
            self._watch_for_the_expected(passage)
            if passage.plan.sails and not passage.campaign.chart.in_sight:
                self._watch_for_strangers(passage)

    def _watch_for_the_expected(self, passage: Passage) -> None:
        campaign = passage.campaign
        rules = grounds.voyage_rules(campaign)
        for prize, meeting in self.expected(campaign):
            there = meeting.since <= campaign.date and _is_near(campaign, meeting.at)
            text = f"the {prize.name} is where we were told"
            if there and passage.today(
                prize.id, text, rules.source("lookout"), topic=Topic.GROUNDS, weighty=True
            ):
                others = [each for each in campaign.chart.rendezvous if each is not meeting]
                heave_to(passage, with_chart(campaign, rendezvous=others), prize)
                return

    def _watch_for_strangers(self, passage: Passage) -> None:
        campaign, dice = passage.campaign, passage.dice_today("sail")
        ground = grounds.ground_at(campaign, campaign.chart.at)
        chance = grounds.chance_of_a_sail(campaign, ground, self.captures(campaign))
        source = grounds.voyage_rules(campaign).source("grounds" if ground else "lookout")
        if throw(dice, _FINEST_CHANCE) <= chance * _FINEST_CHANCE and passage.today(
            "sail", "a sail", source, topic=Topic.GROUNDS, weighty=True
        ):
            campaign = self.make_prize(campaign, ground, dice)
            heave_to(passage, campaign, self.prizes(campaign)[-1])

    def _waiting(self, campaign: Campaign, prize_id: str) -> AnyPrize | None:
        named = (prize for prize in reversed(self.prizes(campaign)) if prize.id == prize_id)
        prize = next(named, None) if prize_id else None
        return prize if prize and self.is_unchased(prize) and not prize.fight.rounds else None


def _is_near(campaign: Campaign, at: Point) -> bool:
    here, leagues = campaign.chart.at, grounds.voyage_rules(campaign).lookout.leagues
    return here is not None and miles_between(here, at) <= leagues * MILES_IN_A_LEAGUE


def heave_to(passage: Passage, campaign: Campaign, prize: AnyPrize) -> None:
    """Stops the voyage for one of the campaign's prizes, which is now in sight."""
    campaign = with_chart(campaign, in_sight=prize.id).logged("Sail ho!")
    passage.campaign = mark_track(campaign, "A sail")
    passage.stops.append(hail(prize))


def hail(prize: AnyPrize) -> str:
    """Tells the GM what has been sighted."""
    what = "A warship" if prize.temperament is Temperament.WARSHIP else "A sail"
    return f"{what}: the {prize.name}, {prize.description}."


def rendezvous_for(campaign: Campaign, prize_id: str) -> Rendezvous | None:
    """Where word of a prize puts her: on the nearest ground, if the chart has any."""
    here = campaign.chart.at
    if not here or not (name := grounds.nearest_ground(campaign, here)):
        return None
    rules = grounds.voyage_rules(campaign)
    at = grounds.middle(rules.grounds[name])
    days_off = 0 if _is_near(campaign, at) else ceil(miles_between(here, at) / _SLOW_MILES_A_DAY)
    since = campaign.date + datetime.timedelta(days_off + 1)
    until = since + datetime.timedelta(rules.lookout.span - 1)
    return Rendezvous(id=prize_id, at=at, where=name, since=since, until=until)


def expect(campaign: Campaign, meeting: Rendezvous) -> Campaign:
    current = tuple(each for each in campaign.chart.rendezvous if each.until >= campaign.date)
    return with_chart(campaign, rendezvous=put(current, meeting))
