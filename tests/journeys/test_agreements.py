"""Drafting articles, voting on a prize and playing her steps, by clicks and keys."""

import datetime

import pytest
from PySide6.QtWidgets import QApplication

from quarterdeck_rules.company.morale import morale, set_morale
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.shared.roster import set_standing
from tests.support.builders import purse, who
from tests.support.routines import found_the_dagger, prepare


@pytest.fixture
def gm(gm):
    found_the_dagger(gm)
    return gm


def test_a_standing_claim_is_previewed_and_a_slip_shows_at_once(gm):
    gm.click("Edit shares")
    gm.click("Add to claim")
    gm.type("Claimant", "The owners")
    for typed, shown in (
        ("2/3", "The owners: 1,120"),
        ("66%", "The owners: 1,108¾"),
        ("3/2", "“3/2” is more than the whole prize."),
        ("200", "The owners: 200"),
    ):
        gm.type("Claim for the new line", typed, then="")
        assert shown in gm.reads()
    gm.click("Put it in the draft")
    assert "200 pieces for the owners" in gm.reads()


def test_a_pasted_table_gives_its_ranks_to_many(gm):
    gm.click("Edit shares")
    QApplication.clipboard().setText("Captain\t10\nMidshipman\tfour")
    gm.click("Paste from a spreadsheet")
    assert "Line 2: “four” is not a number" in gm.reads()
    QApplication.clipboard().setText("Rank\tShares\nCaptain\t10\nMidshipman\t4\n")
    gm.find("Shares for Captain").setFocus()
    gm.press("Ctrl+V")
    gm.click("Put it in the draft")
    assert gm.campaign.company.articles.draft.shares == {"Captain": 10, "Midshipman": 4}

    gm.click("Give ranks")
    gm.click("Choose Dunn")
    gm.click("Choose Okoro")
    gm.choose("Rank for those ticked", "Midshipman")
    gm.click("Give these ranks")
    assert [p.name for p in gm.campaign.crew if p.holds("Midshipman")] == ["Dunn", "Okoro"]
    gm.click("Undo: Give ranks")
    assert who(gm.campaign, "Dunn").office == "Boatswain"


def test_a_draft_is_shown_until_it_is_agreed_and_the_next_is_secret(gm):
    gm.choose("Quarter", "Never")
    gm.click("Show the draft")
    assert {"a draft, not yet agreed", "We give no quarter, whoever cries for it."} <= set(
        gm.players_see
    )
    gm.click("Put the change to the vote")
    gm.result(1)
    gm.choose("Drink and lights", "No rule")
    assert "At eight the lights go out, and drinkers go on deck." in gm.players_see
    assert "a draft, not yet agreed" not in gm.players_see


def test_an_attack_is_voted_down_and_made_anyway(gm):
    prepare(gm)
    gm.result(1)
    gm.go("Table")
    gm.press("Ctrl+K")
    gm.key_in(QApplication.focusWidget(), "Put an attack to the vote")
    gm.press("Return")
    gm.choose("Who rolls", "Salazar")
    assert not gm.can_click("Do it anyway")
    gm.result(0, then="")
    gm.click("Do it anyway")
    assert "Morale −2: article I, on the vote, is broken" in gm.reads()
    assert "Salazar faces No Confidence" in gm.reads()
    gm.click("Accept")
    assert (morale(gm.campaign), gm.can_click("Edit her")) == (1, True)


def test_a_prepared_prize_keeps_her_notes_in_view_and_is_not_due_until_heard_of(gm):
    prepare(gm)
    gm.click("Edit her")
    gm.type("GM notes on the prize", "Her master is a spy.")
    gm.click("Keep these")
    for step in ("Fence", "Shares", "Intelligence"):
        gm.click(step)
        assert "GM notes: Her master is a spy." in gm.reads()
    gm.result(0)
    assert "There was no word of her, so there is nothing to chase" in gm.reads()
    gm.go("Table")
    assert not gm.can_click("Carry on")
    gm.go("Prizes")
    gm.result(1)
    gm.go("Table")
    assert gm.can_click("Carry on")


def test_a_calamity_in_a_prize_step_offers_a_fever(gm):
    calendar = gm.campaign.company.calendar.changed(fever_season=True)
    gm.window.frame.store.apply("The hot season", lambda c: c.with_game(calendar=calendar))
    prepare(gm)
    gm.click("Appraisal")
    gm.choose("Who rolls", "Cuffee")
    gm.result(1, then="")
    gm.menu("Override", "A Calamity came up")
    gm.click("Accept the appraisal")
    gm.click("The fever takes hold")
    assert gm.campaign.company.health_of(who(gm.campaign, "Cuffee").id).illness


def test_a_sprees_days_are_passed_with_nothing_more_to_type_or_pay(gm):
    prepare(gm, coin=64 * 30)
    gm.click("Shares")
    gm.click("Pay the shares")
    gm.click("A Spree for all")
    # Cuffee, the one player character, has 37 or 38 pieces, at 3 a day.
    gm.click("Spend, and pass the 12 days")
    ledger = gm.campaign.ledger
    gm.click("Pass 12 days")
    assert (gm.campaign.date, gm.campaign.ledger) == (datetime.date(1718, 3, 21), ledger)
    assert purse(gm.campaign, "53 hands") == 0


def test_the_heirs_are_paid_when_the_gm_says_so(gm):
    prepare(gm, coin=1440)
    dunn = who(gm.campaign, "Dunn").id
    claim = {
        "id": "claim-1",
        "person": dunn,
        "injury": "Limb",
        "reales": 6400,
        "date": gm.campaign.date,
    }
    gm.window.frame.store.apply(
        "Dunn dies", lambda c: set_standing(c.with_game(claims=[claim]), dunn, Standing.DEAD)
    )
    gm.click("Shares")
    gm.click("Pay the heirs of the dead, after the living")
    gm.click("Pay the shares")
    assert purse(gm.campaign, "Dunn") == 800


def test_a_vote_cannot_wipe_out_a_change_made_while_it_was_open(gm):
    gm.go("Table")
    gm.click("Vote")
    gm.window.frame.store.apply("Raise Morale", set_morale, 5)
    gm.result(1)
    assert "The campaign has changed since this was opened" in gm.reads()
    assert (morale(gm.campaign), gm.campaign.company.politics.votes) == (5, ())
