"""A duel from a script."""

from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.duel import aftermath, bout, running
from quarterdeck_rules.duel.known import duellist_of, stranger
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.games import main_game
from quarterdeck_rules.samples.script import Script

_D100S = (48, 31, 72)
_STRANGERS_SEAT = 1


def duel(play: Script, ours: str, theirs: str) -> None:
    """Plays a few rounds, after which the stranger yields and is spared."""
    duellists = duellist_of(play.campaign, play.who(ours)), stranger(play.campaign, theirs)
    play.do(running.begin, Duel(duellists=duellists))
    for d100 in _D100S:
        if not running.under_way(play.campaign).decided:
            play.do(running.play, bout.roll, play.dice, d100)
            _answer_yes(play)
    if not running.under_way(play.campaign).decided:
        play.do(running.play, bout.give_up, play.dice, [_STRANGERS_SEAT])
        _answer_yes(play)
    proposals = aftermath.consequences(play.campaign, main_game(play.campaign).fates)
    ticked = [each for each in proposals if each.ticked]
    play.do(aftermath.settle, lambda campaign: carry_out(campaign, ticked))


def _answer_yes(play: Script) -> None:
    while running.under_way(play.campaign).agenda:
        play.do(running.play, bout.answer, play.dice, True)
