"""What a claimant takes before the shares: a sum, or a part of the whole."""

from fractions import Fraction

from quarterdeck_rules.company.money import PIECE, in_pieces, read_pieces
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.typed_numbers import read_figure, read_shares
from quarterdeck_rules.core.words import GLYPHS, plain_figure

Cut = int | Fraction
"""A whole number is a sum in reales, and a Fraction is a part of all that a prize brings."""
_PLAINEST_FRACTION = 12
_HOW = "Type a part such as 2/3 or 66%, or a sum such as 200."


def read_cut(text: str) -> Cut:
    """Reads 2/3 or 66% as a part, and 200 as pieces. What could be either is refused."""
    text = text.strip().replace("⅓", " 1/3").replace("⅔", " 2/3").strip()
    try:
        number = read_shares(text[:-1]) / 100 if text.endswith("%") else read_figure(text)
    except RuleError as error:
        raise RuleError(f"“{text}” cannot be read. {_HOW}") from error
    bare_fraction = "/" in text and len(text.split()) == 1
    if text.endswith("%") or bare_fraction or text in GLYPHS.values():
        if number > 1:
            raise RuleError(f"“{text}” is more than the whole prize.")
        return number
    if 0 < number < 1:
        raise RuleError(f"“{text}” could be a part of the prize or of one piece. {_HOW}")
    return read_pieces(text)


def write_cut(cut: Cut) -> str:
    """Writes it as `read_cut` would read it."""
    if not isinstance(cut, Fraction):
        whole, reales = divmod(cut, PIECE)
        return f"{whole:,} {Fraction(reales, PIECE)}" if reales else f"{whole:,}"
    if 1 < cut.denominator <= _PLAINEST_FRACTION or (cut * 100).denominator > _PLAINEST_FRACTION:
        return str(cut)
    return f"{plain_figure(cut * 100)}%"


def describe_cut(cut: Cut) -> str:
    return f"{write_cut(cut)} of the whole" if isinstance(cut, Fraction) else in_pieces(cut)
