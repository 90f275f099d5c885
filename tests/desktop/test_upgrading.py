"""What a GM finds in a campaign brought from 0.1, and is told of it."""

import json
import shutil

import pytest

from quarterdeck_desktop.storage import load_campaign
from quarterdeck_desktop.storage.house_rules import read_house_rules
from quarterdeck_rules.account.cash_out import buyers
from quarterdeck_rules.company.checks import ability
from quarterdeck_rules.company.law.commission import commission_held
from quarterdeck_rules.company.points import points
from quarterdeck_rules.company.state import Point
from quarterdeck_rules.core.explain import Source
from tests.saves import FORMAT_1
from tests.support.builders import prize_of, who

OWN_TABLES = FORMAT_1 / "own-tables.json"


@pytest.mark.parametrize(
    ("name", "told", "not_told"),
    [
        ("own-tables.json", "Audiences are people in the Notebook", "Prep actions"),
        ("account-buyers.json", "Prep actions", "Audiences"),
        ("other/export.zip", "Every table that you edited is kept", "Prep actions"),
    ],
)
def test_the_gm_is_told_once_what_has_changed_in_their_game(gm, tmp_path, name, told, not_told):
    gm.restart(tmp_path / shutil.copy(FORMAT_1 / name, tmp_path))
    gm.click("What has changed")
    assert (told in gm.reads(), not_told in gm.reads()) == (True, False)
    gm.click("Cancel")
    gm.restart()
    gm.click("What has changed")
    gm.click("Understood")
    assert not gm.can_click("What has changed")
    gm.restart()
    assert not gm.can_click("What has changed")


def test_a_new_campaign_has_nothing_to_tell(sample):
    assert not sample.can_click("What has changed")


def test_an_edited_list_of_skills_gains_those_for_fighting():
    campaign = load_campaign(OWN_TABLES)
    rules = campaign.rules.company
    assert rules.skills["Brawn"] == ("Fortitude", "Swimming", "Close Quarters")
    assert (rules.skills["Savvy"][-1], rules.skills["Luck"]) == ("Ranged Weapons", ("Gambling",))
    blow = ability(campaign, who(campaign, "Cuffee"), "Close Quarters")
    assert blow.label == "Brawn 4, Close Quarters 0"
    assert read_house_rules(FORMAT_1 / "other" / "own-tables-rules.json") == campaign.rules_in_play


def test_a_fighting_skill_that_the_gm_had_added_stays_where_it_was_put(tmp_path):
    data = json.loads(OWN_TABLES.read_bytes())
    data["rules"]["company"]["skills"]["Luck"] = ["close quarters"]
    (path := tmp_path / "old.json").write_text(json.dumps(data))
    assert load_campaign(path).rules.company.skills["Brawn"] == ("Fortitude", "Swimming")


def test_edited_tables_are_still_yours_and_points_and_a_commission_stand():
    campaign, saved = load_campaign(OWN_TABLES), json.loads(OWN_TABLES.read_bytes())
    sources = [campaign.rules.company.source(table) for table in saved["rules"]["company"]]
    assert sources == [Source.YOURS] * 10
    assert [points(campaign, kind) for kind in Point] == [0, 4], (
        "3 − 3, and 3 + 2 − 1 for a pursuit"
    )
    assert commission_held(campaign).enemy == "Spanish"


def test_whoever_had_found_buyers_still_has():
    saved = json.loads((path := FORMAT_1 / "account-buyers.json").read_bytes())
    assert buyers(load_campaign(path)) == [each["person"] for each in saved["game"]["buyers"]] != []


def test_a_chase_under_edited_tables_is_fought_out_and_time_passes(gm, tmp_path):
    gm.restart(tmp_path / shutil.copy(OWN_TABLES, tmp_path))
    gm.click("Carry on")
    assert prize_of(gm.campaign).fight.gap == 1
    gm.click("Chase")
    gm.click("Close")
    gm.result(1)
    gm.click("Board her")
    gm.result(2)
    gm.result(0)
    gm.click("Take the prize")
    assert prize_of(gm.campaign).fight.won == 1, "the usual rules take two rounds"
    gm.go("Chart")
    assert "Where is she?" in gm.reads()
    gm.go("Table")
    before = gm.campaign.date
    gm.click("Pass time")
    gm.type("Days", 1, then="")
    gm.click("Pass 1 day")
    assert (gm.campaign.date - before).days == 1
