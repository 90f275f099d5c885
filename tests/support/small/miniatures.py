"""A fight ready to play, with most of the house rules in it."""

import datetime

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.board import Board, Token
from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.miniatures.books import begin
from quarterdeck_rules.miniatures.fight import Hazard
from quarterdeck_rules.miniatures.forces import enlist
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.main_game import begin_campaign
from quarterdeck_rules.miniatures.sample import sample_fight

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
_PLACES = {
    "Shearwater": (Hex(11, 5), Heading.NW),
    "Longboat": (Hex(13, 4), Heading.NW),
    "White Heron": (Hex(5, 4), Heading.S),
    "Bar Fort": (Hex(9, 1), Heading.S),
    "Black Carp": (Hex(3, 2), Heading.SE),
    "Mine 1": (Hex(9, 4), Heading.NE),
    "Fire raft 1": (Hex(6, 3), Heading.SE),
}


def small_miniatures(key: str) -> Campaign:
    """The sample fight on the board, a turn later, with a mine bearing down on the galley."""
    fight = enlist(sample_fight(), 1, "Black Carp", MiniaturesRules.usual().templates["Lorcha"])
    heron = next(unit for unit in fight.units if unit.mines)
    hazards = (
        Hazard(id="hazard-1", name="Mine 1", launched_on=1, fuse=3),
        Hazard(id="hazard-2", name="Fire raft 1", launched_on=1),
    )
    ids = {unit.name: unit.id for unit in fight.units} | {each.name: each.id for each in hazards}
    tokens = [Token(id=ids[name], at=at, facing=way) for name, (at, way) in _PLACES.items()]
    board = Board(land=_marked("L"), shallows=_marked("s"), tokens=tuple(tokens))
    fight = (
        fight.with_force(1, open=False)
        .changing(heron.id, mines=heron.mines - 1)
        .changed(turn=2, weather=fight.weather.changed(current=0), hazards=hazards, board=board)
    )
    campaign = begin_campaign(key, "The Pearl River", datetime.date(1720, 5, 1), "Macau")
    return begin(campaign, fight.noting("Turn 2 begins."))


def _marked(letter: str) -> tuple[Hex, ...]:
    return tuple(
        Hex(column, row)
        for row, letters in enumerate(_RIVER_MOUTH)
        for column, each in enumerate(letters)
        if each == letter
    )
