"""The navy and the Bases, in the real window."""

import pytest

from quarterdeck_rules.company.law import bases
from quarterdeck_rules.company.points import points
from quarterdeck_rules.company.state import Point
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.passing import days_of
from quarterdeck_rules.shared.notebook.pages import add_page
from quarterdeck_rules.shared.voyage.position import put_ship
from quarterdeck_rules.ship.fight.terms import Mark
from tests.support.builders import prize_of
from tests.support.charting import click_port, click_sea, drag, pixel_of
from tests.support.hunting import her, hunted, with_search
from tests.support.routines import found_the_dagger
from tests.support.voyages import WINDWARD_PASSAGE, in_port, port

OPEN_SEA = (25.0, -74.0)
MORE = "More for the Diamond"


def arrange(gm, rule, *arguments, **changes):
    gm.window.frame.store.apply("Arranged", rule, *arguments, **changes)


def find(gm, words):
    gm.press("Ctrl+K")
    gm.type("A person, ship, rule, log entry or command", words, then="Return")


@pytest.fixture
def chart(gm):
    found_the_dagger(gm)
    gm.go("Chart")
    return gm


def test_she_is_sent_changed_moved_and_dismissed(chart):
    gm, peril = chart, points(chart.campaign, Point.PERIL)
    gm.click("The navy")
    assert "Nobody is after us" in gm.reads()
    gm.click("Send a warship")
    assert "does not stir until someone aboard has Infamy 3" in gm.reads()
    gm.choose("What she is", "A sixth rate")
    gm.type("Her captain", "Ellis Brand")
    gm.click("Send her")
    assert (her(gm.campaign).at, points(gm.campaign, Point.PERIL)) == (
        port(gm.campaign, "Port Royal"),
        peril - 1,
    )
    assert "Ellis Brand. British frigate, 24 guns, 120 Veteran" in gm.reads()

    gm.menu(MORE, "Edit")
    gm.type("Her guns", 99)
    gm.click("Keep the changes")
    assert "54 or less" in gm.reads()
    gm.type("Her guns", 20)
    gm.choose("Where she is bound", "Tortuga")
    gm.click("Keep the changes")
    assert (her(gm.campaign).figures.guns, "the news: Tortuga" in gm.reads()) == (20, True)

    gm.menu(MORE, "Move her")
    click_sea(gm, OPEN_SEA)
    assert her(gm.campaign).at == pytest.approx(OPEN_SEA, abs=0.05)
    gm.click("The Diamond")
    drag(gm, pixel_of(gm, OPEN_SEA), pixel_of(gm, (25.5, -74.5)))
    assert her(gm.campaign).at == pytest.approx((25.5, -74.5), abs=0.05)
    gm.menu(MORE, "Give her news of us")
    click_port(gm, "Havana")
    assert (her(gm.campaign).bound, gm.campaign.chart.course.points) == (
        port(gm.campaign, "Havana"),
        (),
    )

    before = gm.campaign
    gm.restart()
    gm.go("Table")
    gm.click("See the navy")
    gm.menu(MORE, "Dismiss her")
    assert "Nobody is after us" in gm.reads()
    gm.press("Ctrl+Z")
    assert gm.campaign == before


def test_a_sighting_is_listed_can_be_unticked_and_opens_the_fight(chart):
    gm = chart
    arrange(gm, lambda c: hunted(with_search(c, one_day_in=1), at=c.chart.at, duty="returning"))
    gm.go("Table")
    gm.click("Pass time")
    gm.click("10 March: the Diamond sights us")
    assert gm.can_click("Pass 7 days")
    gm.click("Cancel")
    gm.click("Pass time")
    gm.click("Pass 1 day")
    assert gm.can_click("Broadside")
    assert {Mark.QUARRY, Mark.AT_ANCHOR} <= {*prize_of(gm.campaign).fight.marks}
    gm.go("Chart")
    gm.click("To the fight")
    assert gm.can_click("Broadside")


def test_word_in_port_is_the_first_that_the_players_see_of_her(chart):
    gm = chart
    arrange(gm, hunted)
    gm.click("Show players")
    assert "Diamond" not in str(gm.window.projector.scene)
    gm.click("Ask after the navy")
    gm.result(1)
    assert "The Diamond, 9 March" in str(gm.window.projector.scene)
    assert not gm.can_click("Ask after the navy"), "once a week"


def test_follow_turns_to_word_of_her(chart):
    gm = chart
    arrange(gm, hunted)
    gm.click("Follow")
    gm.click("Ask after the navy")
    gm.result(1)
    assert {"Word of 9 March 1718", "The Diamond"} <= set(gm.players_see)


def test_bases_are_added_founded_closed_and_given_up(chart):
    gm = chart
    find(gm, "add a base")
    gm.click("Make it a Base")
    gm.click("The navy")
    gm.click("Pick on the chart")
    click_sea(gm, (24.0, -74.7))
    gm.type("What is it called?", "Gull Key", then="Return")
    assert [each.name for each in bases.open_ports(gm.campaign)] == ["Nassau", "Gull Key"]
    gm.menu("More for the Base at Nassau", "The navy closes it")
    assert "closed until 7 June" in gm.reads()
    gm.menu("More for the Base at Nassau", "Open it again")
    gm.menu("More for the Base at Gull Key", "Give it up")
    assert [each.name for each in bases.open_ports(gm.campaign)] == ["Nassau"]
    click_port(gm, "Havana")
    assert gm.can_click("Set sail"), "laying a course brings its panel back"


def test_a_person_of_the_notebook_commands_her(chart):
    gm = chart
    arrange(gm, add_page, PageKind.PERSON, "Ellis Brand")
    arrange(gm, put_ship, WINDWARD_PASSAGE)
    gm.window.frame.desk.go(Ref(RefKind.PAGE, gm.campaign.notebook[-1].id))
    gm.menu("Bring into play", "Command a warship")
    gm.click("Send her")
    assert her(gm.campaign).commander == gm.campaign.notebook[-1].id
    find(gm, "see the navy")
    gm.menu(MORE, "She sights us now")
    assert "Ellis Brand" in prize_of(gm.campaign).notes
    assert gm.can_click("Run")


def test_on_the_account_is_hunted_too_and_has_no_bases(gm):
    gm.open_small("On the Account")
    arrange(gm, lambda c: in_port(with_search(c, one_day_in=1), "Tortuga"))
    find(gm, "send a warship")
    gm.click("Send her")
    assert not gm.can_click("Add a Base")
    gm.go("Table")
    gm.click("Pass time")
    gm.type("Days", 30, then="Return")
    assert next(days_of(gm.campaign).hunt.actions(gm.campaign)).name == "Diamond"
    assert gm.can_click("Broadside")
