"""What happens to the file, its folder, its lock and its backups while a campaign is open."""

import datetime
import shutil
import zipfile

import pytest
from PySide6.QtGui import QImage

from quarterdeck_desktop.storage import StorageError, backups, load_campaign
from quarterdeck_desktop.storage.archives import export_campaign, unpack_campaign
from quarterdeck_desktop.storage.autosave import LOOK_MS, RETRY_MS
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.storage.locked_file import LockedFile
from quarterdeck_desktop.storage.pictures import pictures_folder
from quarterdeck_rules.company.morale import morale

FINISHES = {"save now": lambda gm: gm.press("Ctrl+S"), "quit": lambda gm: gm.restart()}


@pytest.fixture
def path(sample):
    return sample.window.frame.autosave.path


def add_a_map(gm, folder):
    QImage(9, 9, QImage.Format.Format_RGB32).save(str(folder / "Map.png"))
    gm.menu("Show", "Add a picture")
    gm.give_file(folder / "Map.png")
    gm.pause()


@pytest.mark.parametrize("finish", FINISHES)
def test_a_deleted_file_is_written_again_with_nothing_changed(sample, path, finish):
    played = sample.campaign
    path.unlink()
    FINISHES[finish](sample)
    assert load_campaign(path) == played


@pytest.mark.parametrize("finish", FINISHES)
def test_an_older_file_put_back_leaves_both_versions(sample, path, finish):
    older = path.read_bytes()
    sample.click("Raise Morale")
    sample.pause()
    path.write_bytes(older)
    FINISHES[finish](sample)
    assert morale(load_campaign(path)) == 5
    assert [each.read_bytes() for each in path.parent.glob("*changed elsewhere*")] == [older]


def test_the_bar_stops_saying_saved_when_the_file_goes(sample, path):
    path.unlink()
    sample.pause(LOOK_MS)
    assert "Not saved" in sample.reads()
    sample.click("Retry")
    assert load_campaign(path) == sample.campaign


def test_a_renamed_folder_is_not_made_again(sample, path):
    moved = path.parent.rename(path.parent.with_name("moved"))
    sample.click("Raise Morale")
    sample.pause()
    assert "renamed, removed or unplugged" in sample.reads()
    assert not path.parent.exists()
    moved.rename(path.parent)
    sample.pause(RETRY_MS)
    sample.press("Ctrl+S")
    assert load_campaign(path) == sample.campaign
    with pytest.raises(StorageError, match="open in another copy"):
        LockedFile(path)


def test_a_read_only_file_is_left_alone(sample, path):
    path.chmod(0o444)
    sample.click("Raise Morale")
    sample.pause()
    assert "It is read-only." in sample.reads()
    assert morale(load_campaign(path)) == 4


@pytest.mark.parametrize(
    ("lock", "words"),
    [
        (b"", "damaged lock"),
        (b"\0" * 60, "damaged lock"),
        (b"4242\nquarterdeck\nANNES-LAPTOP\n", "the computer called ANNES-LAPTOP"),
    ],
)
def test_a_doubtful_lock_can_be_overruled(sample, path, lock, words):
    sample.menu_bar("Campaign", "All campaigns")
    path.with_name(f".{path.name}.lock").write_bytes(lock)
    sample.restart(path)
    assert words in sample.reads()
    sample.click("Open it anyway")
    assert sample.campaign == load_campaign(path)


def test_a_second_copy_cannot_trash_an_open_campaign(sample, path):
    with pytest.raises(StorageError, match="open in another copy"):
        Library(sample.data_dir).trash(path)
    assert path.exists()


def test_a_backup_that_fails_stops_no_save(sample, path):
    shutil.rmtree(sample.data_dir / "backups", ignore_errors=True)
    (sample.data_dir / "backups").write_text("in the way")
    sample.click("Raise Morale")
    sample.pause()
    assert "The campaign is saved, but no backup was made." in sample.reads()
    assert morale(load_campaign(path)) == 5


def test_backups_keep_their_order_when_the_clock_goes_back(sample, monkeypatch):
    class AnHourEarlier(datetime.datetime):
        @classmethod
        def now(cls):
            return super().now() - datetime.timedelta(hours=1)

    sample.click("Raise Morale")
    sample.pause()
    kept = sample.window.frame.autosave.backups
    before = len(kept.listed())
    monkeypatch.setattr(backups.datetime, "datetime", AnHourEarlier)
    for _ in range(3):
        sample.click("Lower Morale")
        sample.pause()
    assert len(kept.listed()) == before
    sample.restart()
    assert morale(kept.newest_good()[1]) == 2


def test_what_a_killed_save_left_is_cleared_away(sample, path):
    (left_over := path.with_name(".saving-0123.tmp")).write_text("{")
    sample.restart()
    assert not left_over.exists()


def test_a_backup_of_a_file_kept_elsewhere_has_its_pictures(sample, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    sample.menu_bar("Campaign", "Save a copy")
    sample.give_file(stick / "ours.json")
    sample.restart(stick / "ours.json")
    add_a_map(sample, tmp_path)
    kept = sample.window.frame.autosave.backups
    sample.menu_bar("Campaign", "All campaigns")
    shutil.rmtree(stick)
    sample.restart(next(iter(kept.listed().values())))
    (picture,) = sample.campaign.pictures
    assert (pictures_folder(sample.window.frame.autosave.path) / picture.file).exists()


def test_an_export_names_a_missing_picture(sample, path, tmp_path):
    add_a_map(sample, tmp_path)
    shutil.rmtree(pictures_folder(path))
    sample.menu_bar("Campaign", "Export")
    sample.give_file(tmp_path / "out.zip")
    assert any("Map" in line and "not complete" in line for line in sample.reads().split("\n"))


@pytest.mark.parametrize("unzipped_first", [True, False])
def test_an_export_zipped_again_in_a_folder_opens(campaign, tmp_path, unzipped_first):
    (folder := tmp_path / "outer" / "Fridays").mkdir(parents=True)
    export_campaign(campaign, tmp_path, export := tmp_path / "export.zip")
    if unzipped_first:
        with zipfile.ZipFile(export) as archive:
            archive.extractall(folder)
    else:
        export.rename(folder / export.name)
    shutil.make_archive(tmp_path / "again", "zip", folder.parent)
    assert unpack_campaign(tmp_path / "again.zip", tmp_path / "pictures") == campaign
