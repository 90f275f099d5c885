"""A fight ready to play, with most of the house rules in it."""

from quarterdeck_rules.core.hexes import Heading
from quarterdeck_rules.miniatures.fight import Fight, Force, Weather
from quarterdeck_rules.miniatures.forces import enlist
from quarterdeck_rules.miniatures.house import MiniaturesRules


def sample_fight() -> Fight:
    stock = MiniaturesRules.usual().templates
    fight = Fight(
        name="The river mouth",
        forces=(Force(name="The raiders"), Force(name="The river guard")),
        weather=Weather(wind_from=Heading.NW, current_to=Heading.S, current=1),
    )
    junk = stock["Kiangsu"].changed(spikes=True, stink_bombs=True, mines=3)
    fight = enlist(fight, 0, "Shearwater", stock["Medium galley"])
    fight = enlist(fight, 0, "Longboat", stock["Boat"])
    fight = enlist(fight, 1, "White Heron", junk)
    return enlist(fight, 1, "Bar Fort", stock["Stone fort"])
