"""A character is made, wounded, paid, tended and healed, with the TV right at each step."""

import datetime

from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication

from quarterdeck_rules.company.books import arrears
from tests.support.builders import purse, who
from tests.support.charting import click_sea
from tests.support.routines import found_the_dagger, prepare
from tests.support.voyaging import keep_on, open_the_chart, sail_to

BALL = "Musket ball in the knee"
OFF_ABACO = (27.0, -75.5)
STOP_FOR_SAILS = "Stop for me if a sail is sighted"


def tv(gm):
    return "\n".join(gm.players_see)


def show_her_sheet(gm):
    gm.go("Table")
    gm.click("Show Anne Teal to the players")
    return tv(gm)


def tab_to(gm, name, text=""):
    """Presses Tab until that control has the keyboard, and types in it."""
    for _ in range(40):
        if QApplication.focusWidget().accessibleName() == name:
            gm.press("Ctrl+A")
            gm.key_in(QApplication.focusWidget(), text, hurried=True)
            return
        gm.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def make_anne(gm):
    face = QImage(60, 80, QImage.Format.Format_RGB32)
    face.fill(QColor("teal"))
    QGuiApplication.clipboard().setImage(face)
    gm.go("Company")
    gm.click("Sign someone on")
    clicks = gm.clicks
    gm.press("Shift+Tab")
    gm.press("Ctrl+V")
    for field, text in {
        "Name": "Anne Teal",
        "Office": "Mate",
        "Story": "First over the rail.",
        "Charisma": 3,
        "Brawn": 3,
        "Leadership": 1,
        "Close Quarters": 2,
        "Gear 1": "Cutlass",
        "Gear 2": "Brace of pistols",
        "Talent 1": "Boarder",
        "Talent 1: helps with": "close",
    }.items():
        tab_to(gm, field, text)
    gm.press("Return")
    assert (gm.front, gm.clicks) == (gm.window, clicks), "one page, and the keyboard alone"


def test_a_boarder_is_shot_paid_tended_and_healed(gm):
    found_the_dagger(gm)
    make_anne(gm)
    anne = who(gm.campaign, "Anne Teal")
    assert (anne.player, anne.office, bool(anne.portrait)) == (True, "Mate", True)
    sheet = show_her_sheet(gm)
    assert "Close Quarters\n2\n2 Mastery, 1 Ability and 1 Boon" in sheet
    assert {"Fortune 2", "Peril 2", "0 of 13", "Brace of pistols", "damage 7"} <= set(
        gm.players_see
    )

    # She leads the boarders, and spends a Fortune Point on it.
    gm.click("Follow")
    prepare(gm)
    gm.result(1)
    gm.click("Boarding")
    gm.menu("More", "Lead the boarders")
    gm.choose("Who rolls", "Anne Teal")
    assert "Boarder: 1 Boon" in gm.reads()
    gm.click("Spend a Fortune Point")
    assert "A Fortune Point: 1 Ability upgrade" in gm.reads()
    assert (gm.can_click("Fortune 1"), gm.can_click("Peril 3")) == (True, True)
    assert {"Fortune 1", "Peril 3"} <= set(gm.players_see)
    assert "3 Mastery, 1 Boon" in gm.reads()
    gm.result(0)

    # Thrown back, she takes a musket ball: 8, plus 2 net Successes, less Brawn 3.
    assert gm.find("Weapon").currentText() == "Musket: damage 8"
    assert "An enemy rolls Ranged Weapons" in tv(gm)
    gm.result(2, then="")
    gm.menu("Override", "A Breakthrough came up")
    assert "Anne Teal takes 7 Wounds: 7 of 13" in gm.reads()
    gm.click("Accept")
    gm.type("d10", 8)
    gm.type("Call it", BALL)
    assert "Injury pay for Anne Teal: 400 pieces" in gm.reads()
    gm.click("Accept")
    assert {"7 of 13", BALL, "1 Bane Die, mends 8 April"} <= set(gm.players_see)
    gm.menu("By hand", "Call it: carried by boarding")
    gm.click("Take the prize")

    # Its Bane Die is in every check of hers.
    assert "Leadership\n1\n1 Mastery, 2 Ability and 1 Bane" in show_her_sheet(gm)
    gm.click("Vote")
    gm.choose("Who rolls", "Anne Teal")
    assert f"{BALL}: 1 Bane" in gm.reads()
    assert "1 Bane" in tv(gm)
    gm.type("The motion", "Home to Nassau")
    gm.result(1)

    # The joint is paid for ahead of the shares. 1,800 less 400 among 65¼, and she draws 1¼.
    gm.go("Prizes")
    gm.click("Fence")
    gm.result(2)
    gm.type("Reserve for stores and powder", 0)
    gm.click("Pay the shares")
    assert {"−400", "1,400"} <= set(gm.players_see)
    assert (purse(gm.campaign, "Anne Teal"), arrears(gm.campaign)) == (400 + 27, 0)
    assert "427\npieces in purse" in show_her_sheet(gm)

    # The surgeon heals 2 for each net Success, once a week.
    gm.go("Company")
    gm.click("Tend Anne Teal")
    assert "Marsh rolls Medicine" in tv(gm)
    gm.result(1)
    assert "5 of 13" in gm.players_see
    assert not gm.can_click("Tend Anne Teal")

    # At sea a Wound heals in two days, and the joint in thirty.
    open_the_chart(gm)
    click_sea(gm, OFF_ABACO)
    days = sail(gm)
    wounds = 5 - sum(day.toordinal() % 2 == 0 for day in days)
    assert 0 < wounds < 5
    mending = f"{wounds} of 13\nStrain\n0 of 12\nInjury\n{BALL}\n1 Bane Die"
    assert mending in show_her_sheet(gm)
    for port in ("Barbados", "Nassau"):
        open_the_chart(gm)
        sail_to(gm, port)
        days += sail(gm)
    assert len(days) >= 30
    assert gm.can_click("Nassau · in port")
    healed = show_her_sheet(gm)
    assert ("Wounds\n0 of 13" in healed, BALL in healed, "Bane" in healed) == (True, True, False)

    campaign = gm.campaign
    gm.restart()
    assert (gm.campaign, show_her_sheet(gm)) == (campaign, healed)
    gm.click("Start a game session")
    assert {"Fortune 2", "Peril 2"} <= set(gm.players_see)


def sail(gm):
    """Sails the course that is laid, past any other sail, and lists the days that it took."""
    before = gm.campaign.date
    if gm.find(STOP_FOR_SAILS).isChecked():
        gm.click(STOP_FOR_SAILS)
    keep_on(gm, lambda: not gm.campaign.chart.course.points)
    return [before + datetime.timedelta(n + 1) for n in range((gm.campaign.date - before).days)]
