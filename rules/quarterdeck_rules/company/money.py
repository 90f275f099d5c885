"""Pieces of eight. Every sum is kept as a whole number of reales."""

from fractions import Fraction

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.typed_numbers import read_figure
from quarterdeck_rules.core.words import counted, figure

PIECE = 8


def pieces(reales: int) -> str:
    """Writes reales as a figure in pieces: 26¼, for 210."""
    return figure(Fraction(reales, PIECE))


def in_pieces(reales: int) -> str:
    """Writes reales as pieces, with the word: 26¼ pieces, for 210."""
    return counted(Fraction(reales, PIECE), "piece")


def read_pieces(text: str) -> int:
    """The reales in a sum typed as pieces."""
    reales = read_figure(text) * PIECE
    if reales.denominator != 1:
        raise RuleError(f"“{text}” cannot be paid: the smallest coin is ⅛ of a piece.")
    return int(reales)


def in_the_hundred(reales: int, rate: int) -> int:
    """Takes a percentage of a sum, rounded down to the real."""
    return reales * rate // 100
