"""The sample of Miniatures: one fight behind, one on the board, and one set out for next time."""

import datetime
from collections.abc import Mapping
from functools import partial

from quarterdeck_resources import FOLDER
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.board import Board, Token
from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.fight import Fight, Force, Weather
from quarterdeck_rules.miniatures.forces import enlist
from quarterdeck_rules.miniatures.gunnery import fire
from quarterdeck_rules.miniatures.hazards import launch_mine, launch_raft
from quarterdeck_rules.miniatures.main_game import begin_campaign
from quarterdeck_rules.miniatures.pages import PAGES, set_aside
from quarterdeck_rules.miniatures.sample import sample_fight
from quarterdeck_rules.miniatures.summary import summary
from quarterdeck_rules.miniatures.turn import end_turn
from quarterdeck_rules.miniatures.unit import Fate
from quarterdeck_rules.samples.script import Script, Showing
from quarterdeck_rules.shared.chronicle import move_on
from quarterdeck_rules.shared.days.reminders import remind

# A letter to a hex: land, shallows or deep water.
_RIVER_MOUTH = (
    "....LLLLLLLs....",
    "L.....LLLLLs....",
    "LL......sLLs....",
    "LL.......ss.....",
    "LLL.............",
    "LLLL............",
    "LLLLs...........",
    "LLLLLss.......Ls",
    "LLLLLss......ss.",
)
_OPENING = {
    "Shearwater": (Hex(12, 5), Heading.NW),
    "Longboat": (Hex(14, 4), Heading.NW),
    "White Heron": (Hex(5, 4), Heading.S),
    "Bar Fort": (Hex(9, 1), Heading.S),
    "Black Carp": (Hex(3, 2), Heading.SE),
}
_A_TURN_LATER = _OPENING | {
    "Shearwater": (Hex(11, 5), Heading.NW),
    "Longboat": (Hex(13, 4), Heading.NW),
    "Mine 1": (Hex(9, 4), Heading.NE),
    "Fire raft 1": (Hex(6, 3), Heading.SE),
}


def sample_miniatures(key: str) -> Campaign:
    campaign = begin_campaign(key, "The Pearl River (sample)", datetime.date(1720, 4, 24), "Macau")
    play = Script(campaign, Showing(3))
    play.read_notebook(FOLDER / "samples" / "miniatures" / "notebook", PAGES)
    _the_salt_junk(play)
    _set_out(play, "The way out", "The squadron", {"Red Phoenix": "Kiangsu", "Swift": "Lorcha"})
    play.do(set_aside, play.page("The way out").id)
    _the_river_mouth(play)
    return play.campaign


def _the_salt_junk(play: Script) -> None:
    _set_out(play, "The salt convoy", "The escort", {"Patient Ox": "Lorcha"})
    _fire(play, "Shearwater", "Patient Ox", {"Hits, by the rulebook": 3, "Hull lost": 2})
    play.move(books.as_move(end_turn))
    _fire(play, "Shearwater", "Patient Ox", {"Hits, by the rulebook": 5, "Hull lost": 6})
    escort = _unit(play, "Patient Ox")
    play.do(books.in_the_fight, lambda fight: fight.changing(escort, fate=Fate.SUNK))
    play.do(books.finish, summary(play.campaign.miniatures.under_way))
    play.end_session(
        "The Shearwater caught the salt convoy’s escort alone, and sank her in two turns.",
        "We fished out her pilot, Old Kwok, who says that he knows the way over the bar.",
    )


def _the_river_mouth(play: Script) -> None:
    """Plays its first turn, which leaves a mine bearing down on the galley."""
    play.do(move_on, play.in_days(7), "The river mouth", at_sea=True)
    play.do(remind, play.in_days(3), "Spring tide: a galley can cross the bar")
    fight = enlist(
        sample_fight(), 1, "Black Carp", play.campaign.rules.miniatures.templates["Lorcha"]
    )
    slack_water = fight.weather.changed(current=0)
    play.do(books.begin, fight.with_force(1, open=False).changed(weather=slack_water))
    _place(play, _OPENING)
    mine = partial(launch_mine, key=_unit(play, "White Heron"))
    play.move(books.as_move(mine), {"Secret fuse, in turns": 3})
    play.move(books.as_move(partial(launch_raft, key=_unit(play, "Black Carp"))))
    play.move(books.as_move(end_turn))
    _place(play, _A_TURN_LATER)
    _fire(play, "Bar Fort", "Shearwater", {"Hits, by the rulebook": 2, "Hull lost": 1})
    play.end_session(
        "Old Kwok brought us to Tiger Bar, and the river guard was waiting.",
        "They set a fire raft and a mine adrift, and the fort has our range.",
    )
    play.confide("The raiders move next. Only you know how long the mine’s fuse is.")


def _set_out(play: Script, name: str, enemy: str, ships: Mapping[str, str]) -> None:
    """Begins a fight of the raiders' galley against these, each with the name of a template."""
    stock = play.campaign.rules.miniatures.templates
    forces = Force(name="The raiders"), Force(name=enemy)
    fight = Fight(name=name, forces=forces, weather=Weather(wind_from=Heading.NE))
    fight = enlist(fight, 0, "Shearwater", stock["Medium galley"])
    for ship, template in ships.items():
        fight = enlist(fight, 1, ship, stock[template])
    play.do(books.begin, fight)


def _unit(play: Script, name: str) -> str:
    return next(unit.id for unit in play.campaign.miniatures.under_way.units if unit.name == name)


def _fire(play: Script, name: str, target: str, answers: Mapping[str, int]) -> None:
    unit = play.campaign.miniatures.under_way.unit(_unit(play, name))
    broadside = partial(fire, key=unit.id, arc=unit.arcs[-1])
    play.move(books.as_move(broadside), {"Target": _unit(play, target), **answers})


def _place(play: Script, places: Mapping[str, tuple[Hex, Heading]]) -> None:
    fight = play.campaign.miniatures.under_way
    ids = {unit.name: unit.id for unit in fight.units} | {h.name: h.id for h in fight.hazards}
    tokens = [Token(id=ids[name], at=at, facing=way) for name, (at, way) in places.items()]
    play.do(books.BOARD.keep, Board(land=_marked("L"), shallows=_marked("s"), tokens=tuple(tokens)))


def _marked(letter: str) -> tuple[Hex, ...]:
    return tuple(
        Hex(column, row)
        for row, letters in enumerate(_RIVER_MOUTH)
        for column, each in enumerate(letters)
        if each == letter
    )
