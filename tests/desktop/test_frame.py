"""Undo, saving, the welcome screen and the rest of what surrounds a campaign."""

import re
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QScrollArea, QTableView

from quarterdeck_desktop.shell.error_reporting import ErrorReporter
from quarterdeck_desktop.storage import StorageError, load_campaign, locked_file, save_campaign
from quarterdeck_rules.company.morale import morale
from tests.support.builders import who
from tests.support.gm import settle


def on_disk(gm):
    return load_campaign(gm.window.frame.autosave.path)


def test_morale_is_changed_shown_saved_and_undone(sample, qtbot):
    gm = sample
    gm.press("F9")
    gm.click("Raise Morale")
    assert "Morale 5" in gm.players_see
    qtbot.waitUntil(lambda: "Saved" in gm.reads())
    assert morale(on_disk(gm)) == 5
    gm.press("Ctrl+Z")
    assert "Morale 4" in gm.players_see
    assert not gm.can_click("Undo")
    assert gm.can_click("Redo: Raise Morale")


def test_morale_is_set_with_a_reason_and_breaks_only_with_a_yes(sample):
    gm = sample
    gm.click("Morale 4")
    gm.type("Morale", 9, then="Return")
    assert "Morale: 9 is not from 0 to 6." in gm.reads()
    gm.type("Morale", 1)
    gm.type("Reason", "Weevils", then="Return")
    assert gm.campaign.log[-1].text == "Weevils: Morale falls to 1."
    gm.click("Lower Morale")
    gm.click("Cancel")
    assert morale(gm.campaign) == 1


def test_a_half_typed_field_is_kept_on_closing_and_is_what_undo_takes_back(sample):
    gm = sample
    gm.click("Raise Morale")
    gm.go("Company")
    gm.type("Name", "Kinsella", then="Ctrl+Z")
    assert (gm.campaign.people[0].name, gm.find("Name").text()) == ("Salazar", "Salazar")
    assert morale(gm.campaign) == 5
    gm.type("GM notes", "Owes the governor", then="")
    gm.restart()
    assert who(gm.campaign, "Salazar").notes == "Owes the governor"


def test_a_session_a_note_and_a_new_date_reach_the_log(sample):
    gm = sample
    gm.click("Start a game session")
    gm.click("Note")
    gm.type("Note", "<b>Jack</b> & co")
    gm.click("Write it down")
    gm.click("14 March 1718")
    gm.type("Date", "2 april 1718", then="Return")
    gm.go("Log")
    gm.choose("Game session", "Session 3")
    assert [entry.text for entry in gm.find("Log", QTableView).items] == [
        "It is 2 April 1718: Nassau · in port.",
        "<b>Jack</b> & co",
        "Game session 3 begins.",
    ]
    gm.type("Search the log", "JACK", then="")
    assert len(gm.find("Log", QTableView).items) == 1


def test_settings_hide_an_extra_and_the_people_aboard_step(sample):
    gm = sample
    gm.go("Duels")
    gm.menu_bar("Campaign", "Settings")
    gm.click("Duels")
    gm.choose("People held aboard", "Absent")
    gm.click("Keep these")
    assert not gm.can_click("Duels")
    gm.go("Prizes")
    assert not gm.can_click("People aboard")
    gm.press("Ctrl+Z")
    assert gm.can_click("Duels")
    assert gm.can_click("People aboard")


def test_campaigns_are_renamed_duplicated_and_opened(sample):
    gm = sample
    gm.menu_bar("Campaign", "All campaigns")
    gm.menu("More for The Dagger (sample)", "Rename")
    gm.type("The campaign’s name", "Fridays", then="Return")
    gm.menu("More for Fridays", "Duplicate")
    gm.click("Open Fridays (copy)")
    gm.click("Raise Morale")
    gm.restart()
    kept = (load_campaign(each.path) for each in gm.window.library.shelf())
    shelf = {each.name: morale(each) for each in kept}
    assert (gm.campaign.name, shelf) == ("Fridays (copy)", {"Fridays": 4, "Fridays (copy)": 5})


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would use the real trash")
def test_a_deleted_campaign_goes_to_the_trash(sample, own_home):
    gm, campaign = sample, sample.campaign
    gm.menu_bar("Campaign", "All campaigns")
    gm.menu("More for The Dagger (sample)", "Delete")
    gm.click("Move to the trash")
    assert gm.window.library.shelf() == []
    assert [load_campaign(path) for path in own_home.glob("data/Trash/files/*")] == [campaign]


def test_a_file_that_will_not_load_is_untouched_and_the_cause_shown(sample):
    gm, path = sample, sample.window.frame.autosave.path
    assert gm.window.close()
    gm.leave()
    path.write_bytes(damaged := path.read_bytes()[:2000])
    gm.launch()
    assert "damaged or cut short at line" in gm.reads()
    gm.click("Close")
    assert "damaged or cut short at line" in gm.reads()
    gm.restart()
    assert (gm.window.frame, path.read_bytes()) == (None, damaged)


def test_a_failed_save_shows_a_banner_and_holds_the_door(sample, monkeypatch):
    def fail(*_):
        raise StorageError("The disk is full.")

    gm = sample
    with monkeypatch.context() as patch:
        patch.setattr(locked_file, "write_campaign", fail)
        gm.click("Raise Morale")
        gm.press("Ctrl+S")
        assert "The disk is full. Play on" in gm.reads()
        assert not gm.window.close()
        settle()
        gm.click("Cancel")
    gm.click("Retry")
    assert (morale(on_disk(gm)), "disk is full" in gm.reads()) == (5, False)


def test_a_file_changed_elsewhere_is_kept_beside_ours(sample):
    gm, theirs = sample, sample.campaign.changed(name="From the other laptop")
    save_campaign(theirs, gm.window.frame.autosave.path)
    gm.click("Raise Morale")
    gm.press("Ctrl+S")
    assert "That version is kept, as" in gm.reads()
    kept = [load_campaign(each.path) for each in gm.window.library.shelf()]
    assert sorted(kept, key=morale) == [theirs, gm.campaign]


def test_a_campaign_is_open_in_one_copy_at_a_time(sample):
    path = sample.window.frame.autosave.path
    with pytest.raises(StorageError, match="open in another copy"):
        locked_file.LockedFile(path)
    sample.menu_bar("Campaign", "All campaigns")
    locked_file.LockedFile(path).release()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_told_calmly(sample, monkeypatch):
    gm, before = sample, sample.campaign
    reporter = ErrorReporter(gm.window.library)
    reporter.window = gm.window
    monkeypatch.setattr(sys, "excepthook", reporter)
    monkeypatch.setattr("quarterdeck_rules.company.morale.change_morale", lambda *_: 1 / 0)
    gm.click("Raise Morale")
    assert "Your campaign is safe" in gm.reads()
    assert "ZeroDivisionError" not in gm.reads()
    assert "ZeroDivisionError" in reporter.path.read_text("utf-8")
    gm.click("Close")
    assert gm.campaign is before


def test_every_screen_fits_a_small_laptop(sample):
    gm = sample
    for place in gm.window.frame.places:
        gm.go(place)
        for area in gm.visible(QScrollArea):
            assert not area.horizontalScrollBar().maximum(), place
        assert not gm.visible(QScrollArea)[0].verticalScrollBar().maximum(), place
        assert gm.window.size().toTuple() == (1366, 696)


def test_the_about_box_credits_the_games_and_carries_the_licences(gm):
    gm.menu_bar("Help", "About")
    page = gm.find("Credits and licences")
    assert "John Powell, after Jason Morningstar (CC BY-NC-SA 2.5)" in page.toPlainText()
    pins = (Path(__file__).parents[2] / "requirements" / "run.txt").read_text("utf-8")
    qt = re.search("PySide6-Essentials==(.*)", pins)[1]
    assert f"/{qt}/" in page.toPlainText()
    assert f"PySide6-{qt}-src" in page.toPlainText()
    gm.choose("What to read", "Licence: Qt LGPL")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in page.toPlainText()


@pytest.mark.parametrize("text_size", [100, 125, 150])
def test_nothing_in_the_top_bar_is_squeezed_on_a_laptop(sample, text_size):
    sample.window.set_look(text_size=text_size)
    sample.settle()
    bar = sample.window.frame.headline
    assert sample.window.width() == 1366
    assert bar.layout().sizeHint().width() <= bar.width()
