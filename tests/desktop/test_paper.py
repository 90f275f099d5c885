import pytest

from quarterdeck_desktop.paper.output import as_pdf
from quarterdeck_rules import roster
from quarterdeck_rules.company.signing import sign
from quarterdeck_rules.company.steps.division import divide
from quarterdeck_rules.handouts import handouts
from tests.builders import add_prize

HANDS = [f"Hand number {n}" for n in range(250)]


def pages(campaign, title, paper="A4"):
    handout = next(each for each in handouts(campaign) if each.title.startswith(title))
    return as_pdf(handout.title, handout.scenes(campaign), paper)[1]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_250_hands_are_each_on_one_page_under_a_heading(qapp, campaign, paper):
    for name in HANDS:
        campaign = roster.sign_on(campaign, name, "Hand")
    campaign = divide(add_prize(sign(campaign), coin=80_000), "prize-1")
    pay_list = pages(campaign, "Pay list", paper)
    assert len(pay_list) > 5
    assert all("Name" in page and page[-1] == str(n) for n, page in enumerate(pay_list, 1))
    assert [words for page in pay_list for words in page if words in HANDS] == HANDS
    # The first 24 names are in the ring: seven officers, and 17 of these.
    signed = [words for page in pages(campaign, "The articles", paper) for words in page]
    assert [words for words in signed if words in HANDS] == HANDS[17:]


def test_the_duel_table_has_every_row_for_both_weapons(qapp, campaign):
    words = [each for page in pages(campaign, "The duel table") for each in page]
    assert words.count("Book") + words.count("House") == 2 * 165
    assert not any("{" in each for each in words)
