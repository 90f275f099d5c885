"""Duels for tests to start from, and a short way to play them."""

from quarterdeck_rules.duel import bout
from quarterdeck_rules.duel.duellist import Duellist
from quarterdeck_rules.duel.house import DuelRules
from quarterdeck_rules.duel.state import Duel
from tests.support.builders import Loaded

USUAL = DuelRules()


def duel_of(nancy=5, polly=1, spares=0, **terms):
    ranks = {"Nancy": nancy, "Polly": polly}
    duellists = tuple(Duellist(name=name, rank=rank, spares=spares) for name, rank in ranks.items())
    return Duel(duellists=duellists, **terms)


def on_row(row):
    return lambda duel, rules, dice: bout.play_row(duel, rules, dice, row)


def play(duel, *moves, rules=USUAL, dice=None):
    """A number is a d100, and True or False an answer. Every toss falls to the first seat."""
    dice = dice or Loaded()
    for move in moves:
        if callable(move):
            duel = move(duel, rules, dice)
        else:
            duel = (bout.answer if isinstance(move, bool) else bout.roll)(duel, rules, dice, move)
    return duel


def said(duel):
    return " ".join(beat.text for beat in duel.beats)
