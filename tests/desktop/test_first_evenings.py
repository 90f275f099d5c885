"""What a GM who has not read the rules expects of the Company's screens."""

import pytest
from PySide6.QtPrintSupport import QPrintPreviewDialog
from PySide6.QtWidgets import QPushButton, QScrollArea

from quarterdeck_desktop.registry import MAIN_GAMES
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.politics.votes import chances_to_carry
from quarterdeck_rules.core.words import percent
from tests.support.routines import begin, found_the_dagger


@pytest.mark.parametrize(("boons", "banes", "change"), [("", 2, -1), (3, 1, 1), (2, 1, 0)])
def test_banes_are_typed_as_they_came_up_and_cancel_boons(sample, boons, banes, change):
    before = morale(sample.campaign)
    sample.click("Vote")
    sample.type("Banes", banes, "")
    sample.result(1, boons or None)
    assert morale(sample.campaign) == before + change


@pytest.mark.parametrize("screen", ["Ship", "Articles"])
def test_a_new_company_prints_its_ship_and_articles(gm, screen):
    found_the_dagger(gm)
    gm.go(screen)
    gm.click(f"Print the {screen.lower()}")
    assert isinstance(gm.front, QPrintPreviewDialog)
    gm.front.reject()


def test_the_council_gives_the_odds_that_the_vote_will(sample):
    _, _, best = chances_to_carry(sample.campaign)[0]
    sample.go("Council")
    sample.click("Vote")
    assert f"{percent(best)} to succeed" in sample.reads()


def test_a_port_leads_to_the_cargo_that_is_unsold(sample):
    sample.go("Chart")
    sample.click("Sell the cargo")
    assert sample.can_click("Set the price myself")


def test_enter_with_nothing_typed_rolls_a_round_of_a_duel(sample):
    sample.click("Duel")
    begin(sample)
    sample.find("d100").setFocus()
    sample.press("Return")
    assert len(sample.campaign.duels.current.rounds) == 1


def test_the_table_shows_all_that_is_due_without_scrolling(sample):
    sample.settle()
    assert not any(area.verticalScrollBar().maximum() for area in sample.visible(QScrollArea))


def test_a_long_place_gives_way_to_the_figures_from_the_start(gm):
    gm.window.welcome.open_sample(MAIN_GAMES[0])
    gm.window.frame.store.apply("Move", Campaign.changed, place="San Juan de Ulúa " * 4)
    gm.settle()
    figure = gm.find(f"Morale {morale(gm.campaign)}", QPushButton)
    assert figure.width() >= figure.sizeHint().width()
