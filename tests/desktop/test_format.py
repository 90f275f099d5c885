"""The saved format. tests/saves/ has a folder for each, and those files are never rewritten."""

import json
import shutil

import jsonschema
import pytest

from quarterdeck_desktop.storage import StorageError, load_campaign, save_campaign
from quarterdeck_desktop.storage.house_rules import export_house_rules, read_house_rules
from quarterdeck_desktop.storage.json_writer import IncrementalJsonWriter
from quarterdeck_desktop.storage.library import Library
from tests.saves import FORMAT_1, FORMAT_2, SAVES, lost, lost_from
from tests.support.mangling import mangled
from tools import schema

every_save = pytest.mark.parametrize(
    "path",
    sorted(SAVES.glob("format-*/*.json")),
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)


@pytest.mark.parametrize(("folder", "more"), [(FORMAT_1, set()), (FORMAT_2, {"miniatures"})])
def test_there_is_a_save_of_each_game(folder, more):
    kinds = {load_campaign(path).game.kind for path in folder.glob("*.json")}
    assert kinds == {"company", "account", "squad"} | more


def test_the_export_house_rules_and_settings_of_format_2_open(tmp_path):
    other, campaign = FORMAT_2 / "other", load_campaign(FORMAT_2 / "house-ruled.json")
    assert read_house_rules(other / "house-rules.json") == campaign.rules_in_play
    library = Library(shutil.copytree(other, tmp_path / "copy"))
    settings = json.loads((other / "settings.json").read_bytes())
    assert lost(settings, library.preferences.model_dump(mode="json")) == []
    exported = load_campaign(library.playable(other / "export.quarterdeck"))
    assert exported.rules == campaign.rules
    assert (library.campaigns / "pictures" / exported.named_crew[0].portrait.file).is_file()


@every_save
def test_a_save_opens_whole_and_every_screen_shows_it(path, gm, tmp_path):
    save_campaign(load_campaign(path), copy := tmp_path / path.name)
    assert lost_from(path.read_bytes(), load_campaign(copy)) == []
    gm.restart(copy)
    for place in gm.window.frame.places:
        gm.go(place)
        assert gm.window.frame.screen_shown.title.text()


@every_save
def test_its_keys_may_be_in_any_order(path, tmp_path):
    (copy := tmp_path / path.name).write_text(
        json.dumps(json.loads(path.read_bytes()), sort_keys=True)
    )
    assert load_campaign(copy) == load_campaign(path)


def test_the_published_schema_is_that_of_the_models():
    assert json.loads(schema.FILE.read_bytes()) == schema.schema(), "Run: python3 run.py schema"


@every_save
def test_what_we_write_meets_the_schema(path):
    written = json.loads(load_campaign(path).model_dump_json())
    validator = jsonschema.Draft202012Validator(json.loads(schema.FILE.read_bytes()))
    assert [error.message for error in validator.iter_errors(written)] == []
    assert not validator.is_valid(written | {"session": "third"})


def test_written_in_pieces_it_is_what_one_dump_gives_less_the_logs_empty_fields(campaign):
    writer, long = IncrementalJsonWriter(), campaign.changed(log=campaign.log * 700)
    shorter = long.changed(log=long.log[3:500], name="“Quoted”\nand broken")
    for each in (campaign, long, long.logged("More"), shorter, long.changed(log=()), long):
        log = [entry.model_dump(mode="json", exclude_defaults=True) for entry in each.log]
        whole = json.dumps(
            each.model_dump(mode="json") | {"log": log}, indent=1, ensure_ascii=False
        )
        assert b"".join(writer.pieces(each)).decode() == whole + "\n"


def outcomes_of_mangling(text, read, path, dice):
    outcomes = set()
    for _ in range(150):
        path.write_text(mangled(text, dice))
        try:
            outcomes.add(read(path) is not None)
        except StorageError:
            outcomes.add(False)
    return outcomes


@every_save
def test_any_mangled_campaign_loads_or_is_refused(path, tmp_path, dice):
    text = path.read_text("utf-8")
    assert outcomes_of_mangling(text, load_campaign, tmp_path / "bad", dice) == {True, False}


@every_save
def test_any_mangled_house_rules_load_or_are_refused(path, tmp_path, dice):
    export_house_rules(campaign := load_campaign(path), file := tmp_path / "rules.json")
    assert read_house_rules(file) == campaign.rules_in_play
    text = file.read_text("utf-8")
    assert outcomes_of_mangling(text, read_house_rules, file, dice) == {True, False}
