"""Double clicks, Esc, and numbers as people type them."""

import pytest
from PySide6.QtWidgets import QPlainTextEdit

from quarterdeck_desktop.storage import load_campaign
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.core.ref import Ref, RefKind
from tests.support.builders import prize_of, who


def test_slow_typing_is_one_undo_step(sample):
    gm, before = sample, sample.campaign
    gm.window.frame.go(Ref(RefKind.PERSON, who(before, "Salazar").id))
    gm.type("GM notes", "Owes the governor a favour", then="")
    gm.pause()
    saved = load_campaign(gm.window.frame.autosave.path)
    assert who(saved, "Salazar").notes == "Owes the governor a favour"
    gm.press("Ctrl+Z")
    assert gm.campaign == before


def test_a_note_left_by_esc_comes_back_even_after_a_restart(sample):
    gm = sample
    gm.click("Note")
    gm.key_in(gm.visible(QPlainTextEdit)[0], "The cook is a spy")
    gm.press("Esc")
    gm.restart()
    gm.click("Note")
    assert gm.visible(QPlainTextEdit)[0].toPlainText() == "The cook is a spy"
    gm.click("Discard it")
    assert gm.visible(QPlainTextEdit)[0].toPlainText() == ""


def test_a_double_click_does_not_answer_the_next_step(sample):
    gm = sample
    gm.go("Prizes")
    gm.result(2, then="Return")
    gm.double_click("Pay the shares")
    assert gm.window.frame.store.undo_label == "Pay the shares"
    assert prize_of(gm.campaign).next_step is Step.SPENDING


def test_retyping_successes_keeps_a_calamity(sample):
    gm = sample
    gm.click("Dice tray")
    gm.result(1, then="")
    gm.menu("Override", "A Calamity came up")
    gm.result(2, then="")
    gm.click("Write it in the log")
    assert "2 Successes" in gm.campaign.log[-1].text
    assert "Calamity" in gm.campaign.log[-1].text


def test_a_prize_keeps_the_speed_that_its_dialog_shows(sample):
    gm = sample
    gm.click("New prize")
    gm.click("Edit her")
    gm.choose("Type", "Man")
    shown = int(gm.find("Her Speed").text())
    gm.click("Keep these")
    assert prize_of(gm.campaign).ship.speed == shown


@pytest.mark.parametrize("keys", ["Ctrl+Return", "Ctrl+Enter"])
def test_either_enter_presses_the_main_button(sample, keys):
    sample.press(keys)
    assert len(sample.campaign.company.prizes) == 2


def test_a_file_dialog_starts_in_the_last_folder_used(sample, tmp_path):
    (folder := tmp_path / "Fridays").mkdir()
    sample.menu_bar("Campaign", "Save a copy")
    sample.give_file(folder / "copy.json")
    sample.restart()
    sample.menu_bar("Campaign", "Export")
    assert sample.front.directory().absolutePath() == folder.as_posix()
    sample.front.reject()
