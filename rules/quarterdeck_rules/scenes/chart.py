"""The players' chart. Whatever is hidden is left out here, so it cannot touch the picture."""

import re

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import MILES_IN_A_LEAGUE, Box
from quarterdeck_rules.chart.view import Charted
from quarterdeck_rules.core.words import counted, long_date, short_date
from quarterdeck_rules.games import main_game
from quarterdeck_rules.scenes.charted import landmarks
from quarterdeck_rules.shared.chart_view import ChartScene
from quarterdeck_rules.shared.voyage.course import bound_for
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.shared.whereabouts import this_voyage


def chart_scene(campaign: Campaign, framing: Box | None = None) -> ChartScene | None:
    """Shows the voyage, or with a `framing`, that part of the sea."""
    game = main_game(campaign)
    if not campaign.game.has_chart:
        return None
    sea, voyage, masthead = waters(campaign), this_voyage(campaign), game.masthead(campaign)
    leagues = round(sum(map(sea.miles, voyage.track, voyage.track[1:])) / MILES_IN_A_LEAGUE)
    bound = bound_for(campaign) if campaign.at_sea else ""
    run = ""
    if leagues and voyage.since:
        run = f"{counted(leagues, 'league')} run since {short_date(voyage.since)}"
    ship, tracked = masthead.name, re.sub("^The ", "the ", masthead.name)
    if campaign.fleet:
        ship, tracked = f"The {campaign.flagship.name}", f"the {campaign.flagship.name}"
    return ChartScene(
        bounds=sea.bounds,
        picture=sea.sea.file if sea.sea else "",
        sea=sea.sea.name if sea.sea else "",
        leagues_across=sea.sea.leagues_across if sea.sea else 0,
        things=tuple(
            Charted(thing.name, thing.at, thing.sign, hidden=False, chief=thing.chief)
            for thing in landmarks(campaign)
            if not thing.hidden
        ),
        voyage=voyage,
        ship=ship,
        subtitle=f"with the Track of {tracked}" if run else ship,
        black_flag=bool(masthead.ship and masthead.ship.black_flag),
        doing=f"standing for {bound}" if bound else campaign.place,
        date=long_date(campaign.date),
        run=run,
        framing=framing if framing and sea.bounds.holds(framing.middle) else None,
    )
