import json
import os
from pathlib import Path

import pytest

from quarterdeck_desktop.storage import StorageError, load_campaign, save_campaign
from quarterdeck_desktop.storage.library import Library
from quarterdeck_rules.campaign import FORMAT
from tests.support.small.company import small_company


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "Кампания one" / "sample.json"
    save_campaign(small_company("sample"), path)
    return path


def edited(change):
    def edit(content):
        data = json.loads(content)
        change(data)
        return json.dumps(data).encode()

    return edit


def test_a_campaign_comes_back_whole_from_readable_json(saved):
    assert load_campaign(str(saved)) == small_company("sample")
    assert '"name": "Noémie Lacroix"' in saved.read_text("utf-8")
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_resaved_by_an_editor_opens(saved, encoding):
    text = json.dumps(json.loads(saved.read_bytes()), sort_keys=True, indent=4, ensure_ascii=False)
    saved.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load_campaign(saved) == small_company("sample")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda _: b"", "It is empty"),
        (lambda content: bytes(len(content)), "It is empty"),
        (lambda content: content[:900], r"cut short at line \d+"),
        (lambda content: content.replace("é".encode(), b"\xe9"), r"Line \d+ is not UTF-8"),
        (lambda _: b"[1, 2]", "not a Quarterdeck campaign"),
        (lambda _: b"[" * 100_000, "nested too deeply"),
        (edited(lambda d: d.update(format=FORMAT + 1)), "A newer Quarterdeck saved it"),
        (edited(lambda d: d.pop("date")), "The date is missing"),
        (edited(lambda d: d.update(ships=[])), "needs a ship"),
        (edited(lambda d: d["people"][1].update(count=-1)), "under people > 2 > count"),
        (edited(lambda d: d["people"][0].update(shares="1/0")), "shares"),
        (edited(lambda d: d["people"][0].update(parrot=1)), "“parrot” does not belong"),
        (edited(lambda d: d["people"].pop(0)), "“person-1”, who is not in the roster"),
        (edited(lambda d: d["ledger"][0].update(payee="nobody")), "The ledger names “nobody”"),
    ],
)
def test_a_damaged_file_is_left_alone_and_the_cause_named(saved, damage, cause):
    saved.write_bytes(content := damage(saved.read_bytes()))
    with pytest.raises(StorageError, match=cause):
        load_campaign(saved)
    assert saved.read_bytes() == content


def test_a_missing_file_or_a_folder_is_a_storage_error(tmp_path):
    for path in (tmp_path / "nowhere.json", tmp_path):
        with pytest.raises(StorageError, match="could not be read"):
            load_campaign(path)


def test_a_save_that_fails_leaves_the_old_file(saved, campaign, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(StorageError, match="No space left"):
        save_campaign(campaign, saved)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


def test_a_file_held_for_a_moment_is_still_saved(saved, campaign, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "In use")] * 2

    def held(self, target):
        if refusals:
            raise refusals.pop()
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", held)
    save_campaign(campaign, saved)
    assert load_campaign(saved) == campaign


def test_damaged_preferences_are_only_forgotten(tmp_path):
    (tmp_path / "settings.json").write_bytes(b"\xff{")
    assert Library(tmp_path).preferences.last_campaign is None


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_save_keeps_the_files_permissions(saved, campaign):
    saved.chmod(0o640)
    save_campaign(campaign, saved)
    assert saved.stat().st_mode & 0o777 == 0o640
