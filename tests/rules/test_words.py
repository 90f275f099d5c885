import datetime
from fractions import Fraction

import pytest

from quarterdeck_rules.company.money import pieces, read_pieces
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.typed_numbers import read_figure, read_shares, read_total
from quarterdeck_rules.core.words import figure, folded, has_all, percent, read_date, roman


@pytest.mark.parametrize("text", ["1.25", "1¼", " 1 1/4 ", "5/4", "1 ¼"])
def test_a_share_and_a_quarter_as_people_type_it(text):
    assert read_figure(text) == Fraction(5, 4)


@pytest.mark.parametrize("text", ["", "a few", "1/0", "-3", "1e9", "1.2.3", "1 2"])
def test_what_is_not_a_number_is_named(text):
    with pytest.raises(RuleError, match="is not a number"):
        read_figure(text)


def test_every_figure_reads_back(dice):
    for _ in range(300):
        value = Fraction(dice.randint(0, 10**7), dice.randint(1, 16))
        assert read_figure(figure(value)) == value


def test_pieces_are_eight_reales():
    assert (pieces(210), pieces(-14400), read_pieces("1,800.5")) == ("26¼", "−1,800", 14404)
    with pytest.raises(RuleError, match="smallest coin"):
        read_pieces("1.1")


@pytest.mark.parametrize("text", ["14 March 1718", "14 mar 1718", "1718-03-14"])
def test_dates(text):
    assert read_date(text) == datetime.date(1718, 3, 14)


@pytest.mark.parametrize("text", ["30 February 1718", "3/4/1718", "soon", ""])
def test_what_is_not_a_date_is_named(text):
    with pytest.raises(RuleError, match="is not a date"):
        read_date(text)


def test_a_near_certainty_is_not_called_certain():
    chances = [0, Fraction(1, 1000), Fraction(999, 1000), 1]
    assert [percent(chance) for chance in chances] == ["0%", "<1%", ">99%", "100%"]


def test_roman_numerals():
    assert [roman(n) for n in (4, 8, 9, 14, 49)] == ["IV", "VIII", "IX", "XIV", "XLIX"]


@pytest.mark.parametrize(
    ("read", "text", "readings"),
    [
        (read_pieces, "2.000", "2 or 2000"),
        (read_figure, "12,50", "12½ or 1250"),
        (read_shares, "0,750", "¾ or 750"),
        (read_shares, "1,250", "1¼ or 1250"),
    ],
)
def test_what_reads_two_ways_is_refused_with_both(read, text, readings):
    with pytest.raises(RuleError, match=f"could be {readings}"):
        read(text)


@pytest.mark.parametrize(
    ("text", "total"), [("+3", 13), ("-4", 6), ("=-4", -4), ("7", 7), ("10+3", 13), ("+ 3", 13)]
)
def test_a_running_total_of_ten(text, total):
    assert read_total(text, 10, -99, 99) == total


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Søren", "soren"), ("Łukasz", "lukasz"), ("Ælfric", "aelfric"), ("O’Dunn", "o'dunn")],
)
def test_a_name_is_found_from_a_plain_keyboard(name, typed):
    assert has_all(name, [folded(typed)])
