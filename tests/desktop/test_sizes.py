"""What keeps a very long text, or a very large campaign, from slowing everything else."""

import json

import pytest
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.storage import load_campaign, shelf
from quarterdeck_desktop.storage.library import Library
from quarterdeck_rules.core.ref import Ref, RefKind
from tests.saves import FORMAT_1
from tests.support.small.company import small_company

LONG = "Ahoy there " * 3000


def test_a_paste_past_the_limit_is_refused(sample):
    gm, before = sample, sample.campaign
    gm.window.frame.go(Ref(RefKind.PERSON, gm.campaign.people[0].id))
    QApplication.clipboard().setText(LONG)
    gm.find("GM notes").paste()
    assert "it holds only 20,000 letters" in gm.reads()
    assert gm.window.frame.save()
    assert gm.campaign == before


def test_a_longer_note_from_an_older_file_is_kept_whole(sample):
    gm = sample
    gm.window.frame.store.apply("", lambda c: c.with_person(c.people[0].changed(notes=LONG)))
    gm.restart()
    gm.window.frame.go(Ref(RefKind.PERSON, gm.campaign.people[0].id))
    assert gm.find("GM notes").value() == LONG


@pytest.mark.parametrize("path", sorted(FORMAT_1.glob("*.json")), ids=lambda path: path.stem)
def test_the_shelf_reads_only_the_head_of_a_file(path, tmp_path, monkeypatch):
    campaign = load_campaign(path)
    saved_again = Library(tmp_path).add(campaign)
    monkeypatch.delattr(shelf, "load_campaign")
    for each in (path, saved_again):
        heading = shelf.shelved(each).heading
        assert (heading.name, heading.date) == (campaign.name, campaign.date)
        assert (heading.place, heading.game) == (campaign.place, campaign.game.kind)


def test_the_shelf_lists_a_file_that_an_editor_has_saved_another_way(tmp_path):
    data = json.loads((campaign := small_company("id")).model_dump_json())
    (path := tmp_path / "edited.json").write_text(json.dumps(data, sort_keys=True), "utf-16")
    assert shelf.shelved(path).heading.name == campaign.name


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"format": 2', '"format": 3', "Please upgrade"), ('"company"', '"chess"', "chess")],
)
def test_the_shelf_says_why_a_file_will_not_open(old, new, cause, tmp_path):
    path = Library(tmp_path).add(small_company("id"))
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert cause in shelf.shelved(path).fault
