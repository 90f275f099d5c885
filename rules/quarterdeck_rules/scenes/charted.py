"""All that stands on the GM's chart."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.markings import MarkKind
from quarterdeck_rules.chart.view import Charted, Sign
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import short_date
from quarterdeck_rules.games import main_game
from quarterdeck_rules.shared.markings import marks_in_play
from quarterdeck_rules.shared.navy.reports import charted_hunters, charted_rumours
from quarterdeck_rules.shared.voyage import grounds
from quarterdeck_rules.shared.waters import waters


def charted(campaign: Campaign) -> list[Charted]:
    """Lists the ports, marks, ships and grounds, and whatever the game adds, hidden or not."""
    things = [*landmarks(campaign), *_hunting(campaign)]
    if not (hunt := main_game(campaign).days().hunt):
        return things
    bases = {Ref(RefKind.PORT, port.id) for port in hunt.bases(campaign)}
    flagged = (replace(each, is_base=True) if each.ref in bases else each for each in things)
    return [*flagged, *charted_hunters(campaign, hunt)]


def landmarks(campaign: Campaign) -> list[Charted]:
    """Lists those that the GM can reveal to the players."""
    bounds = waters(campaign).bounds
    things = (*_own(campaign), *charted_rumours(campaign))
    return [thing for thing in things if bounds.holds(thing.at)]


def _own(campaign: Campaign) -> Iterator[Charted]:
    for port in waters(campaign).ports:
        fever = " · fever season" if port.has_fever(campaign.date) else ""
        aside, ref = port.description + fever, Ref(RefKind.PORT, port.id)
        yield Charted(
            port.name, port.at, Sign.PORT, port.hidden, aside, port.note, chief=port.chief, ref=ref
        )
    for mark in marks_in_play(campaign):
        sign = Sign.SHIP if mark.kind is MarkKind.SHIP else Sign.MARK
        ref = Ref(RefKind.MARK, mark.id)
        yield Charted(mark.name, mark.at, sign, mark.hidden, note=mark.note, ref=ref)


def _hunting(campaign: Campaign) -> Iterator[Charted]:
    lookout = main_game(campaign).days().lookout
    for prize, meeting in lookout.expected(campaign) if lookout else ():
        yield Charted(
            f"The {prize.name}",
            meeting.at,
            Sign.SHIP,
            aside=f"{short_date(meeting.since)} to {short_date(meeting.until)}",
            leagues=grounds.voyage_rules(campaign).lookout.leagues,
            ref=Ref(RefKind.PRIZE, prize.id),
        )
    for name, ground in grounds.grounds(campaign).items():
        aside = f"Cruising ground · a sail one day in {ground.one_day_in}"
        yield Charted(
            name, grounds.middle(ground), Sign.GROUND, aside=aside, leagues=ground.leagues
        )
