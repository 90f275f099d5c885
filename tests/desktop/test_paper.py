import re

import pytest

from quarterdeck_desktop.paper.output import as_pdf
from quarterdeck_desktop.registry import MAIN_GAMES, all_documents
from quarterdeck_rules.company.signing import sign
from quarterdeck_rules.company.steps.division import divide
from quarterdeck_rules.scenes.choices import character_sheets, player_view
from quarterdeck_rules.scenes.handouts import handouts
from quarterdeck_rules.shared import roster
from tests.support.builders import add_prize, who
from tests.support.pdf import printed
from tests.support.screens import drawn

HANDS = [f"Hand number {n:03}" for n in range(250)]


def pages(campaign, title, paper="A4"):
    handout = next(each for each in handouts(campaign) if each.title.startswith(title))
    return printed(campaign, handout, paper)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_250_hands_are_each_on_one_page_under_a_heading(qapp, campaign, paper):
    for name in HANDS:
        campaign = roster.sign_on(campaign, name, "Hand", player=True)
    campaign = divide(add_prize(sign(campaign), coin=80_000), "prize-1")
    pay_list = pages(campaign, "Pay list", paper)
    assert len(pay_list) > 5
    assert all("Name" in page and page.endswith(str(n)) for n, page in enumerate(pay_list, 1))
    assert re.findall(r"Hand number \d{3}", " ".join(pay_list)) == HANDS
    # The first 24 names are in the ring: seven officers, and 17 of these.
    signed = " ".join(pages(campaign, "The articles", paper)).partition("Also signed")[2]
    assert re.findall(r"Hand number \d{3}", signed) == HANDS[17:]


@pytest.mark.parametrize("game", MAIN_GAMES, ids=lambda game: game.key)
def test_no_handout_has_a_fading_gradient_which_a_pdf_would_show_as_a_box(qapp, game):
    campaign = game.sample("paper")
    for handout in handouts(campaign):
        if handout.title != "The duel table":
            pdf = as_pdf(handout.title, handout.scenes(campaign), "A4", all_documents())
            assert b"/SMask <<" not in pdf, handout.title


def test_the_duel_table_has_every_row_for_both_weapons(qapp, campaign):
    text = " ".join(pages(campaign, "The duel table"))
    assert len(re.findall(r"Book|House(?!:)", text)) == 2 * 165
    assert "{" not in text


@pytest.mark.parametrize("between", [" ", "\n"])
def test_a_long_story_is_whole_on_paper_and_on_the_tv(qapp, campaign, between):
    words, cuffee = [f"w{n:04}" for n in range(1000)], who(campaign, "Cuffee")
    story = between.join(" ".join(words[n : n + 50]) for n in range(0, 1000, 50))
    campaign = roster.edit_person(campaign, cuffee.id, story=story)
    on_paper = re.findall(r"w\d{4}", " ".join(pages(campaign, "Character sheets")))
    # Qt also draws the line before each page's first, where it is clipped from sight.
    assert list(dict.fromkeys(on_paper)) == words
    view = player_view(campaign, character_sheets(campaign)[0].build)
    shown = [drawn(view, page).rehearse().words for page in range(drawn(view).rehearse().pages)]
    assert re.findall(r"w\d{4}", " ".join(map(" ".join, shown))) == words
