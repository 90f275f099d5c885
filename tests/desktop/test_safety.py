"""Backups, archives, and being killed."""

import datetime
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from PySide6.QtGui import QDesktopServices, QImage

from quarterdeck_desktop.storage import StorageError, autosave, load_campaign, save_campaign
from quarterdeck_desktop.storage.archives import unpack_campaign
from quarterdeck_desktop.storage.backups import worth_keeping
from quarterdeck_desktop.storage.locked_file import LockedFile
from quarterdeck_rules.company.morale import morale
from tests.support.gm import GM

SAVES_FOR_EVER = """
import sys
from quarterdeck_desktop.storage import load_campaign, save_campaign
campaign = load_campaign(sys.argv[1])
while True:
    campaign = campaign.logged(f"Entry {len(campaign.log)}")
    save_campaign(campaign, sys.argv[1])
    print(len(campaign.log), flush=True)
"""


def test_a_process_killed_while_saving_leaves_a_whole_campaign(campaign, tmp_path, dice):
    save_campaign(campaign.changed(log=campaign.log * 1000), path := tmp_path / "saved.json")
    for _ in range(3):
        with subprocess.Popen(
            [sys.executable, "-c", SAVES_FOR_EVER, path], stdout=subprocess.PIPE
        ) as process:
            saved = int(process.stdout.readline())
            time.sleep(dice.uniform(0, 0.05))
            process.kill()
        assert len(load_campaign(path).log) >= saved


def test_backups_are_thinned_by_hour_day_and_month():
    now = datetime.datetime(2026, 12, 31, 23, 55)
    every_ten_minutes = [now - datetime.timedelta(minutes=10 * n) for n in range(6 * 24 * 365)]
    kept = worth_keeping(every_ten_minutes, now)
    # Six in the last hour, the day's other 23 hours, December's other 30 days, and 11 months.
    assert len(kept) == 6 + 23 + 30 + 11
    assert now in kept


def test_an_evening_is_taken_back_and_the_restore_undone(sample):
    gm, opened = sample, sample.campaign
    gm.click("Start a game session")
    gm.click("Raise Morale")
    gm.restart()
    gm.menu_bar("Campaign", "Restore a backup")
    assert "14 March 1718 · game session 3" in gm.reads()
    gm.press("Down")
    assert "game session 2\nThe Providence’s cargo is appraised" in gm.reads()
    gm.click("Restore this one")
    assert gm.campaign == opened
    assert morale(gm.window.frame.autosave.backups.newest_good()[1]) == 5
    gm.press("Ctrl+Z")
    assert morale(gm.campaign) == 5


def test_a_damaged_file_is_kept_and_the_newest_good_backup_offered(sample):
    gm, autosave = sample, sample.window.frame.autosave
    path, backups = autosave.path, autosave.backups
    gm.click("Raise Morale")
    gm.menu_bar("Campaign", "All campaigns")
    path.write_bytes(b"\0" * 500)
    (backups.folder / "2999-01-01 00.00.00.000000.json").write_text("{")
    gm.restart(path)
    gm.click("Open that backup")
    assert (morale(gm.campaign), path.read_bytes()) == (5, b"\0" * 500)


def test_a_campaign_goes_to_another_laptop_with_its_pictures(sample, tmp_path):
    QImage(9, 9, QImage.Format.Format_RGB32).save(str(tmp_path / "Map.png"))
    sample.menu("Show", "Add a picture")
    sample.give_file(tmp_path / "Map.png")
    sample.menu_bar("Campaign", "Export")
    sample.give_file(archive := tmp_path / "Fridays.quarterdeck")
    sample.window.hide()
    other = GM(tmp_path / "another laptop")
    other.click("Open a file")
    other.give_file(archive)
    other.menu("Show", "Map")
    assert other.campaign.changed(id=sample.campaign.id) == sample.campaign
    assert "A picture" in other.players_see
    other.leave()


@pytest.mark.parametrize(
    ("member", "cause"),
    [("../out.json", "leaves its folder"), ("C:\\out", "leaves its folder"), ("a.txt", "holds no")],
)
def test_a_zip_that_is_not_ours_is_refused(tmp_path, member, cause):
    with zipfile.ZipFile(path := tmp_path / "strange.zip", "w") as archive:
        archive.writestr(member, "{}")
    with pytest.raises(StorageError, match=cause):
        unpack_campaign(path, tmp_path / "pictures")
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(StorageError, match="is damaged"):
        unpack_campaign(path, tmp_path / "pictures")


def test_a_file_over_100_mb_is_refused_unread(tmp_path):
    with (path := tmp_path / "vast.json").open("wb") as file:
        file.truncate(100 * 10**6 + 1)
    with pytest.raises(StorageError, match="over 100 MB"):
        load_campaign(path)


def test_its_folder_is_shown(sample, monkeypatch):
    shown = []
    monkeypatch.setattr(QDesktopServices, "openUrl", shown.append)
    sample.menu_bar("Campaign", "Show its folder")
    assert [Path(url.toLocalFile()) for url in shown] == [sample.data_dir / "campaigns"]


def test_a_campaign_past_half_the_limit_is_warned_of(sample, monkeypatch):
    gm = sample
    gm.click("Raise Morale")
    assert gm.window.frame.save()
    assert "past 50 MB" not in gm.reads()
    monkeypatch.setattr(autosave, "MOST_BYTES", gm.window.frame.autosave.path.stat().st_size)
    gm.click("Lower Morale")
    assert gm.window.frame.save()
    assert "This campaign is past 50 MB" in gm.reads()


def test_what_cannot_be_saved_is_copied_before_quitting(sample, monkeypatch, tmp_path):
    def full(*_, **__):
        raise StorageError("The disk is full.")

    gm = sample
    monkeypatch.setattr(LockedFile, "save", full)
    gm.click("Raise Morale")
    played = gm.campaign
    assert not gm.window.close()
    gm.settle()
    assert "The disk is full." in gm.reads()
    gm.click("Save a copy")
    gm.give_file(tmp_path / "copy.json")
    assert load_campaign(tmp_path / "copy.json") == played
    assert not gm.window.isVisible()
