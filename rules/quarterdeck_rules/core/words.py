"""Numbers, dates and lists as people write them. Always English, whatever the locale."""

import datetime
import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from quarterdeck_rules.core.model import RuleError

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
GLYPHS = {Fraction(n, 8): glyph for n, glyph in enumerate("⅛¼⅜½⅝¾⅞", 1)}
GLYPHS |= {Fraction(1, 3): "⅓", Fraction(2, 3): "⅔"}
_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that Unicode does not count as a plain letter with an accent.
_PLAIN_LETTERS = str.maketrans(
    dict(zip("øłđðħŧ\u0131’‘", "olddhti''", strict=True)) | {"þ": "th", "æ": "ae", "œ": "oe"}
)
_NUMERALS = {100: "C", 90: "XC", 50: "L", 40: "XL", 10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}


def long_date(date: datetime.date) -> str:
    return f"{short_date(date)} {date.year}"


def short_date(date: datetime.date) -> str:
    return f"{date.day} {MONTHS[date.month - 1]}"


def brief_date(date: datetime.date, *, year: bool = True) -> str:
    """Writes a date for a narrow column, as 14 Mar 1718."""
    day = f"{date.day} {MONTHS[date.month - 1][:3]}"
    return f"{day} {date.year}" if year else day


def bare_name(typed: str) -> str:
    """Drops a leading “The” from a ship's name, since one is put before it wherever it is shown."""
    return re.sub(r"(?i)^the\s+(?=\S)", "", typed)


def read_date(text: str) -> datetime.date:
    """The date in 14 March 1718, 14 mar 1718 or 1718-03-14."""
    months = {name.lower()[:n]: i for i, name in enumerate(MONTHS, 1) for n in (3, len(name))}
    try:
        if "-" in text:
            return datetime.date.fromisoformat(text.strip())
        day, month, year = text.lower().replace(",", " ").split()
        return datetime.date(int(year), months[month], int(day))
    except (ValueError, KeyError, OverflowError):
        raise RuleError(f"“{text}” is not a date such as 14 March 1718.") from None


def figure(value: Fraction | int) -> str:
    """1,680 or 26¼ or −½."""
    whole, over = divmod(abs(value.numerator), value.denominator)
    text = f"{whole:,}" if whole or not over else ""
    if over:
        part = Fraction(over, value.denominator)
        text += GLYPHS.get(part) or f" {part}"
    return ("−" if value.numerator < 0 else "") + text.strip()


def plain_figure(value: Fraction | int) -> str:
    """1680 or 26¼: a figure for where a comma would mean something else."""
    return figure(value).replace(",", "")


def signed(value: int) -> str:
    return figure(value) if value < 0 else f"+{value}"


def percent(chance: Fraction, places: int = 0) -> str:
    """Never says 0% or 100% of something that is merely close."""
    step = 10.0**-places
    value = float(chance * 100)
    if 0 < value < step / 2:
        return f"<{step:.{places}f}%"
    if chance < 1 and value >= 100 - step / 2:
        return f">{100 - step:.{places}f}%"
    return f"{value:.{places}f}%"


def counted(number: Fraction | int, one: str, many: str = "") -> str:
    return f"{figure(number)} {one if 0 < number <= 1 else many or one + 's'}"


def listed(items: Sequence[str]) -> str:
    """Rum, linen and sugar."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} and {items[-1]}"


def folded(text: str) -> str:
    """The text as it is searched, so that "ines" finds Inês, and "soren" Søren."""
    if text.isascii():
        return text.lower()
    return (
        _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_PLAIN_LETTERS)
    )


def has_all(text: str, words: Sequence[str]) -> bool:
    """The words are folded already."""
    return all(map(folded(text).__contains__, words))


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def roman(number: int) -> str:
    text = ""
    for value, numeral in _NUMERALS.items():
        times, number = divmod(number, value)
        text += numeral * times
    return text


def as_markdown(text: str) -> str:
    """Escapes one line of text, so that Markdown shows it as it is."""
    marks = re.sub(r"([\\`*_\[\]<>&|~#!])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", marks)
