"""Two screens, through a prize, a vote and a duel; and then every handout."""

import csv
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from tests.support.routines import nancy_meets_polly, pair, prepare

HEADLINE = 5
"""Peril, Fortune, Infamy, Morale and the date come before any scene."""


def show(gm, what):
    gm.clicks = 0
    gm.menu("Show", what)
    assert gm.clicks == 2


def players_press(gm, key):
    QTest.keyClick(gm.window.projector.window, key)


def test_a_prize_from_rumour_to_a_pay_day_told_a_line_at_a_time(sample):
    gm = sample
    prepare(gm, "Marigold")
    gm.press("F9")
    with pytest.raises(AssertionError, match="is not among"):
        show(gm, "The Marigold")
    gm.press("Esc")
    gm.result(1)
    show(gm, "The Marigold")
    assert "Bristol brigantine" in gm.players_see
    assert "Cargo" not in gm.players_see
    gm.result(1)
    assert {"Round 1", "Cannon shot"} <= {*gm.players_see}
    gm.result(1)
    gm.result(1)
    gm.click("Take the prize")
    assert pair(gm.players_see, "Worth", "Not known")
    gm.result(1)
    assert pair(gm.players_see, "Worth", "4,000 pieces")

    gm.menu_bar("Players", "Reveal a line at a time")
    gm.result(2)
    gm.type("Reserve for stores and powder", 120)
    gm.click("Pay the shares")
    for line in ("Sold at 45 in 100", "Stores and powder", "To 64 shares", "26¼", "Salazar"):
        assert line not in gm.players_see
        players_press(gm, Qt.Key.Key_Down)
        gm.click("Next line")
        assert line in gm.players_see
    assert "Cuffee" not in gm.players_see


def test_a_motion_its_result_its_dice_and_a_verdict(sample):
    gm = sample
    gm.menu_bar("Players", "Reveal a line at a time")
    gm.menu_bar("Players", "Animate")
    gm.click("Vote")
    gm.type("The motion", "Sail for Madagascar")
    gm.click("Show players")
    gm.result(2, then="")
    assert "Sail for Madagascar" in gm.players_see
    assert "Carried" not in gm.players_see
    gm.click("Accept")
    gm.press("F8")
    assert "Carried" not in gm.players_see
    gm.press("F8")
    assert gm.players_see[-1] == "Carried"

    show(gm, "Public dice")
    assert gm.players_see[-1] == "2 Successes"
    gm.click("Dice tray")
    gm.click("For the GM’s eyes only")
    gm.result(5)
    assert gm.players_see[-1] == "2 Successes"

    gm.go("Law")
    gm.click("Stand trial")
    gm.choose("Difficulty", "Hostile court")
    gm.click("Show players")
    gm.result(2)
    for _ in range(4):
        gm.press("F8")
    assert gm.players_see[-1] == "Acquitted"
    assert "Hostile" not in " ".join(gm.players_see)


def test_a_duel_blow_by_blow(sample):
    gm = sample
    nancy_meets_polly(gm)
    show(gm, "The duel")
    assert "They take their places." in gm.players_see
    gm.type("d100", 23, then="Return")
    assert any(words.endswith("takes the round.") for words in gm.players_see)
    assert not re.search(r"\b73\b|Rank", " ".join(gm.players_see))


def test_the_players_page_among_the_sheets_and_change_nothing(sample):
    gm, before = sample, sample.campaign
    show(gm, "The Dagger")
    seen = []
    for _ in range(8):
        players_press(gm, Qt.Key.Key_Down)
        seen.append(gm.players_see[HEADLINE])
    assert seen == [
        "Salazar",
        "Salazar",
        "Inês",
        "Okoro",
        "Cuffee",
        "Articles of the Dagger",
        "A chart of The West Indies",
        "The ",
    ]
    gm.press("F9")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Delete, Qt.Key.Key_Return, Qt.Key.Key_Escape):
        players_press(gm, key)
    assert (gm.players_see, gm.campaign) == (["Quarterdeck"], before)


def test_the_sheets_go_round_until_something_else_is_shown(sample):
    gm, rotation = sample, sample.window.projector.rotation
    show(gm, "Each sheet in turn")
    names = []
    for _ in range(5):
        names.append(gm.players_see[HEADLINE])
        rotation.timeout.emit()
    assert (names, rotation.isActive()) == (["Salazar", "Inês", "Okoro", "Cuffee", "Salazar"], True)
    show(gm, "Debts")
    assert not rotation.isActive()


def test_larger_text_takes_more_pages_and_is_remembered(sample):
    show(sample, "The articles")
    sample.menu_bar("Players", "Largest text")
    sample.restart()
    show(sample, "The articles")
    assert "Page 1 of 2" in sample.players_see


def test_a_picture_of_the_gms_own(sample, tmp_path):
    gm, image = sample, QImage(400, 300, QImage.Format.Format_RGB32)
    image.fill(0x00C800)
    image.save(str(path := tmp_path / "Where the gold is.png"))
    (tmp_path / "notes.png").write_text("Not a picture at all")
    gm.menu("Show", "Add a picture")
    gm.give_file(tmp_path / "notes.png")
    assert "notes.png is not a whole PNG" in gm.reads()
    gm.menu("Show", "Add a picture")
    gm.give_file(path)
    path.unlink()
    gm.restart()
    show(gm, "Where the gold is")
    assert gm.window.projector.window.grab().toImage().pixelColor(960, 540).name() == "#00c800"
    assert "gold" not in " ".join(gm.players_see)


def test_every_handout_and_export(sample, tmp_path):
    gm = sample
    gm.go("Company")
    gm.type("Name", "=SUM(A1)")
    gm.pick_row("Roster", "Okoro")
    gm.type("Name", "<b>Jack</b>")
    gm.go("Prizes")
    gm.result(2)
    gm.click("Pay the shares")
    gm.go("Table")
    gm.click("Note")
    gm.type("Note", "# <b>Jack</b> *sings*")
    gm.click("Write it down")
    gm.press("Ctrl+P")
    which = gm.find("Handout", QComboBox)
    titles = [which.itemText(n) for n in range(which.count())]
    kinds = ("Ship", "Character", "The articles", "Pay list", "Wanted", "The duel table", "Recap")
    for number, kind in enumerate(kinds):
        paper, points = (("A4", b"595.0+ 842"), ("Letter", b"612.0+ 792"))[number % 2]
        gm.choose("Handout", next(title for title in titles if title.startswith(kind)))
        gm.choose("Paper", paper)
        gm.click("Save as PDF")
        gm.give_file(path := tmp_path / f"{kind}.pdf")
        assert re.search(rb"/MediaBox \[0 0 " + points, path.read_bytes())
        assert b"/ToUnicode" in path.read_bytes(), "its text can be selected"

    gm.click("Save as Markdown")
    gm.give_file(path := tmp_path / "recap.md")
    assert r"- \# \<b\>Jack\</b\> \*sings\*" in path.read_text("utf-8").splitlines()
    rows = {}
    for name in ("roster", "ledger"):
        gm.click(f"Save the {name} as CSV")
        gm.give_file(path := tmp_path / f"{name}.csv")
        rows[name] = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert rows["roster"][1] == ["'=SUM(A1)", "Captain", "1", ""]
    assert ["1718-03-14", "The Providence", "<b>Jack</b>", "Shares: 1½", "40"] in rows["ledger"]

    gm.click("Preview and print")
    assert gm.front.windowTitle() == "Print Preview: Recap of game session 2"
    gm.press("Esc")
