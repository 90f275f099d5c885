"""A privateer's cruise under Woodes Rogers's agreement, by clicks and keys."""

from fractions import Fraction

from PySide6.QtWidgets import QApplication

from quarterdeck_rules.company.law.records import BOND
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from tests.support.builders import prize_of, purse
from tests.support.routines import pair, prepare


def sign_rogerss_agreement(gm):
    gm.click("Found a company")
    gm.type("Hands", 60)
    gm.type("Captain", "Rogers")
    gm.click("Found the company")
    gm.click("Write the articles")
    gm.menu("Start from", "Woodes Rogers")
    gm.click("Give ranks")
    gm.type("How many of 53 hands", 20)
    gm.choose("Rank of 53 hands", "Landsman")
    gm.click("Give these ranks")
    gm.click("Sign the articles")


def take_a_commission(gm):
    gm.go("Ledger")
    gm.click("Make an entry")
    gm.type("Pieces", 1000, then="Return")
    gm.press("Ctrl+K")
    gm.key_in(QApplication.focusWidget(), "Take a commission")
    gm.press("Return")
    gm.click("Post the bond")


def test_the_owners_take_two_thirds_and_a_sailor_five_thirds_of_a_landsmans_pay(gm):
    sign_rogerss_agreement(gm)
    assert "we set aside 2/3 of the whole for the owners" in gm.reads()
    take_a_commission(gm)
    assert gm.campaign.balance(BOND) == 1000 * 8

    prepare(gm, "Marquis", "Rich")
    gm.click("Edit her")
    gm.choose("Her flag", "Spanish")
    gm.click("Keep these")
    gm.result(1)
    gm.click("Boarding")
    gm.result(1)
    gm.click("Take the prize")
    gm.result(1)
    gm.click("Have a court condemn it")
    gm.click("Sell for 7,200")
    assert "The owners: −4,800\nTo 177½ shares: 2,400" in gm.reads()
    gm.click("Pay the shares")

    campaign = gm.campaign
    (owners,) = (each for each in campaign.ledger if each.memo == "The owners")
    assert (owners.payee, owners.amount) == (OUTSIDE, 4800 * 8)
    assert prize_of(campaign).is_lawful
    # Seven officers, 33 sailors and 20 landsmen.
    a_share = 2400 / (24 + 3 + 10 + 6 + 6 + 6 + 10 + 33 * Fraction(5, 2) + 20 * Fraction(3, 2))
    sailor, landsman = purse(campaign, "33 hands") / 33, purse(campaign, "20 hands") / 20
    assert abs(sailor - a_share * 5 / 2) < 1
    assert abs(landsman - a_share * 3 / 2) < 1
    # Rounding down leaves 34 pieces: enough to round up the officers, but not then the sailors.
    assert (purse(campaign, "Rogers"), sailor, landsman) == (325, 33, 20)
    assert abs(sailor - landsman * 5 / 3) < 1
    held = sum(campaign.balance(key) for key in (CHEST, *(p.id for p in campaign.crew)))
    assert held == 2400 * 8

    gm.click("Show players")
    shown = gm.players_see
    if gm.can_click("Next page"):
        gm.click("Next page")
        shown += gm.players_see
    assert pair(shown, "The owners", "−4,800")
    assert pair(shown, "Each sailor", "33")
    assert pair(shown, "Each landsman", "20")
    gm.restart()
    assert gm.campaign == campaign
