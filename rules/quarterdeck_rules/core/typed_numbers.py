"""Reading numbers as people type them. What could be read two ways is refused."""

import re
from fractions import Fraction

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import GLYPHS, figure, plain_figure

_NUMBER = re.compile(
    r"(?:(?P<whole>[1-9]\d{0,2}(?:,\d{3}){1,4}|\d{1,15})(?!\d*/))? *"
    r"(?P<part>\d{1,6}/[1-9]\d{0,5}|\.\d{1,6})?",
    re.ASCII,
)
_ONE_MARK = re.compile(r"(?P<whole>\d{1,15})(?P<mark>[.,])(?P<rest>\d{1,6})", re.ASCII)
_CHANGE = re.compile(r"(?P<start>[-−]?[\d,]+)? *(?P<sign>[-−+]) *(?P<amount>\d.*)")
_MINUS = ("-", "−")


def read_figure(text: str) -> Fraction:
    """The number in 1,680 or 1.25 or 1¼ or 1 1/4 or 5/4. Not 2.000 or 12,50."""
    plain = text.strip()
    if parts := _ONE_MARK.fullmatch(plain):
        whole, mark, rest = parts.groups()
        may_be_thousands = len(rest) == 3 and len(whole) <= 3 and whole[0] != "0"
        if may_be_thousands == (mark == "."):
            raise _two_readings(parts)
    for value, glyph in GLYPHS.items():
        plain = plain.replace(glyph, f" {value}")
    match = _NUMBER.fullmatch(plain)
    if not plain or not match:
        raise RuleError(f"“{text}” is not a number such as 120, 1,800, 1.25 or 1 1/4.")
    return int((match["whole"] or "0").replace(",", "")) + Fraction(match["part"] or 0)


def read_shares(text: str) -> Fraction:
    """A number that is seldom more than a few, so that even 1,250 is in doubt."""
    if (parts := _ONE_MARK.fullmatch(text.strip())) and parts["mark"] == ",":
        raise _two_readings(parts)
    return read_figure(text)


def read_signed(text: str) -> int:
    """A whole number, with or without a sign."""
    digits = text[1:] if text.startswith((*_MINUS, "+")) else text
    if not re.fullmatch(r"\d[\d,.]*", digits) or (number := read_figure(digits)).denominator != 1:
        raise RuleError(f"“{text}” is not a whole number.")
    return -int(number) if text.startswith(_MINUS) else int(number)


def read_whole(text: str, least: int, most: int) -> int:
    """A whole number within limits. Its errors are written to follow the name of a field."""
    if not re.fullmatch(r"[-−+]?\d[\d,.]*", text):
        raise RuleError(f"type a whole number from {figure(least)} to {figure(most)}.")
    return _within(read_signed(text), least, most)


def read_total(text: str, now: int, least: int, most: int) -> int:
    """The new value of a running total: +3 adds, -4 takes away, 10+3 is 13, and 7 or =-4 sets."""
    change = _CHANGE.fullmatch(text)
    # A total below zero is shown with a printer's minus, which nobody types to take away.
    if not change or (now < 0 and not change["start"] and change["sign"] == "−"):
        return read_whole(text.removeprefix("=").strip(), least, most)
    start = read_signed(change["start"]) if change["start"] else now
    return _within(start + read_signed(change["sign"] + change["amount"]), least, most)


def _within(number: int, least: int, most: int) -> int:
    if not least <= number <= most:
        raise RuleError(f"{figure(number)} is not from {figure(least)} to {figure(most)}.")
    return number


def _two_readings(parts: re.Match[str]) -> RuleError:
    small = Fraction(f"{parts['whole']}.{parts['rest']}")
    large = int(parts["whole"] + parts["rest"])
    return RuleError(
        f"“{parts[0]}” could be {plain_figure(small)} or {large}. Type the one that you mean."
    )
