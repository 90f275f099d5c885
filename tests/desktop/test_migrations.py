"""Files of an older format: how they are read, and that the old file is never lost."""

import json
import shutil
import zipfile

import pytest

from quarterdeck_desktop.storage import StorageError, load_campaign, parsing, save_campaign
from quarterdeck_desktop.storage.house_rules import export_house_rules, read_house_rules
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.storage.migrations import (
    CAMPAIGN_MIGRATIONS,
    HOUSE_RULES_MIGRATIONS,
    migrate,
)
from quarterdeck_desktop.storage.migrations.plain_data import objects_at
from quarterdeck_rules.campaign import FORMAT
from quarterdeck_rules.company.attitude import facing, page_faced
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from tests.saves import FORMAT_1, lost, lost_from

OTHER = FORMAT_1 / "other"
OLD = (FORMAT_1 / "mid-chase.json").read_bytes()


@pytest.fixture
def old(tmp_path):
    """A format 1 campaign in the data directory."""
    path = tmp_path / "data" / "campaigns" / "dagger.json"
    path.parent.mkdir(parents=True)
    path.write_bytes(OLD)
    return path


def copies_beside(path):
    return {copy.name: copy.read_bytes() for copy in path.parent.glob("older formats/*")}


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


@pytest.mark.parametrize("migrations", [CAMPAIGN_MIGRATIONS, HOUSE_RULES_MIGRATIONS])
def test_every_older_format_has_a_way_to_the_next(migrations):
    assert list(migrations) == list(range(1, FORMAT))


def test_steps_run_in_order_and_one_that_trips_is_named():
    def count_the_guns(data):
        data["guns"] = len(data["battery"])

    def double_the_guns(data):
        data["guns"] *= 2

    steps = dict.fromkeys(CAMPAIGN_MIGRATIONS, ()) | {1: (count_the_guns, double_the_guns)}
    migrate(data := {"format": 1, "battery": [6, 9]}, steps)
    assert data == {"format": FORMAT, "battery": [6, 9], "guns": 4}
    with pytest.raises(RuleError, match=r"format 1, and damaged .* count the guns"):
        migrate({"format": 1, "battery": None}, steps)


def test_objects_are_found_through_lists_and_past_malformed_parts():
    data = {"prizes": [{"ship": {"guns": 1}}, {"ship": 7}, {}, None, {"ship": {"guns": 2}}]}
    assert objects_at(data, "prizes", "ship") == [{"guns": 1}, {"guns": 2}]


def test_log_entries_are_numbered_and_the_next_one_follows_on(old):
    log = load_campaign(old).logged("More").log
    count = len(json.loads(OLD)["log"]) + 1
    assert [entry.id for entry in log] == [f"entry-{n + 1}" for n in range(count)]


def test_a_current_file_is_parsed_only_once(campaign, tmp_path, monkeypatch):
    save_campaign(campaign, path := tmp_path / "new.json")
    monkeypatch.delattr(parsing, "from_json")
    assert load_campaign(path) == campaign


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": FORMAT + 1, "game": "chess"}, f"newer .* in format {FORMAT + 1}"),
        *(({"format": bad}, "“format” should be a whole number") for bad in (0, "1", True, None)),
        ({"log": 7}, "Look under log"),
        ({"log": [{"date": "1718-03-09", "session": 1}]}, "Look under log > 1 > text"),
    ],
)
@pytest.mark.parametrize("sort_keys", [False, True])
def test_a_bad_format_or_a_damaged_old_file_is_refused_by_name(old, changes, cause, sort_keys):
    old.write_text(json.dumps(json.loads(OLD) | changes, sort_keys=sort_keys))
    with pytest.raises(StorageError, match=cause):
        load_campaign(old)


def test_opening_and_closing_writes_nothing(gm, old):
    gm.restart(old)
    gm.go("Log")
    gm.restart()
    assert (gm.campaign.id, old.read_bytes(), copies_beside(old)) == ("mid-chase", OLD, {})


def test_the_window_copies_the_old_file_once_and_says_where(gm, old):
    gm.restart(old)
    gm.click("Raise Morale")
    gm.pause()
    assert "“dagger (format 1).json”, in the folder “older formats”" in gm.reads()
    gm.restart()
    gm.click("Lower Morale")
    gm.pause()
    assert "older formats" not in gm.reads()
    assert copies_beside(old) == {"dagger (format 1).json": OLD}
    assert json.loads(old.read_bytes())["format"] == FORMAT
    assert [each.path for each in gm.window.library.shelf()] == [old]


def test_renaming_copies_the_old_file(qapp, old):
    Library(old.parents[1]).rename(old, "Renamed")
    assert load_campaign(old).name == "Renamed"
    assert copies_beside(old) == {"dagger (format 1).json": OLD}


@pytest.mark.parametrize(
    "content",
    [OLD, OLD[:900], json.dumps(json.loads(OLD), sort_keys=True).encode("utf-16")],
    ids=["as saved", "cut short", "re-saved"],
)
def test_save_campaign_copies_an_older_file_and_no_other(old, campaign, content):
    old.write_bytes(content)
    for _ in range(2):
        save_campaign(campaign, old)
    assert copies_beside(old) == {"dagger (format 1).json": content}


def test_a_copy_is_neither_written_over_nor_made_twice(old, campaign):
    for content in (OLD, OLD + b"\n", OLD):
        old.write_bytes(content)
        save_campaign(campaign, old)
    assert copies_beside(old) == {
        "dagger (format 1).json": OLD,
        "dagger (format 1) 2.json": OLD + b"\n",
    }


def test_with_no_room_for_the_copy_the_old_file_stays_until_there_is(gm, old, campaign):
    (in_the_way := old.with_name("older formats")).touch()
    with pytest.raises(StorageError, match="could not be copied first"):
        save_campaign(campaign, old)
    gm.restart(old)
    gm.click("Raise Morale")
    gm.pause()
    assert "could not be copied first" in gm.reads()
    assert old.read_bytes() == OLD
    in_the_way.unlink()
    gm.click("Retry")
    assert (load_campaign(old), *copies_beside(old).values()) == (gm.campaign, OLD)


def test_the_copy_opens_as_a_new_campaign(gm, old, campaign):
    save_campaign(campaign, old)
    gm.restart(old.parent / "older formats" / "dagger (format 1).json")
    gm.click("Raise Morale")
    gm.pause()
    assert len(gm.window.library.shelf()) == 2
    assert copies_beside(old) == {"dagger (format 1).json": OLD}


def test_what_was_yours_is_still_yours():
    path = FORMAT_1 / "house-ruled.json"
    rules, saved = load_campaign(path).rules, json.loads(path.read_bytes())["rules"]
    sources = {rules.of(game).source(field) for game in saved for field in saved[game]}
    assert sources == {Source.YOURS}
    assert rules.company.source("fence", "opening_rate") is Source.YOURS
    assert rules.company.source("fence", "best_rate") is Source.BOOK


def test_a_house_rules_file_gives_the_rules_of_the_campaign_it_came_from(tmp_path):
    campaign = load_campaign(FORMAT_1 / "house-ruled.json")
    assert read_house_rules(OTHER / "house-rules.json") == campaign.rules_in_play
    export_house_rules(campaign, file := tmp_path / "rules.json")
    assert json.loads(file.read_bytes())["format"] == FORMAT
    edit(file, format=FORMAT + 1)
    with pytest.raises(StorageError, match="A newer Quarterdeck"):
        read_house_rules(file)


def test_a_zip_opens_with_its_picture(gm):
    gm.restart(OTHER / "export.zip")
    (picture,) = gm.campaign.pictures
    with zipfile.ZipFile(OTHER / "export.zip") as archive:
        assert lost_from(archive.read("campaign.json"), gm.campaign) == ["/id"]
        name = f"pictures/{picture.file}"
        assert (gm.window.library.campaigns / name).read_bytes() == archive.read(name)


def test_a_backup_is_restored(gm, old):
    shutil.copytree(OTHER / "backups", gm.data_dir / "backups")
    (backup,) = OTHER.glob("backups/dagger/*.json")
    gm.restart(old)
    gm.menu_bar("Campaign", "Restore a backup")
    gm.click("Restore this one")
    gm.restart()
    assert lost_from(backup.read_bytes(), gm.campaign) == []
    assert copies_beside(old) == {"dagger (format 1).json": OLD}


def test_settings_are_kept_and_resume_the_last_campaign(gm, old):
    assert gm.window.close()
    gm.leave()
    shutil.copy(OTHER / "settings.json", settings := gm.data_dir / "settings.json")
    read = json.loads(Library(gm.data_dir).preferences.model_dump_json())
    read["last_campaign"] = read["last_campaign"].replace("\\", "/")
    assert lost(json.loads(settings.read_bytes()), read) == []
    edit(settings, last_campaign=str(old))
    gm.launch()
    assert (gm.campaign.id, gm.window.library.preferences.theme) == ("mid-chase", "day")


def test_audiences_become_pages_that_are_known_only_if_the_room_was_read():
    campaign = load_campaign(FORMAT_1 / "rich-company.json")
    pages = [(page.name, page.known) for page in campaign.notebook]
    assert pages == [("The governor’s council", False), ("The Nassau taverns", True)]
    assert (page_faced(campaign), facing(campaign).sponsor) == (campaign.notebook[0], "Pirates")
    assert all(entry.may_be_rewritten != bool(entry.lines) for entry in campaign.log)
