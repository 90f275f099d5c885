"""The pursuits, alarms and Bases of format 1, as ships and places on the chart."""

import json

import pytest

from quarterdeck_desktop.storage import StorageError, load_campaign
from quarterdeck_rules.company.law import bases
from quarterdeck_rules.passing import days_of
from quarterdeck_rules.shared.days.reminders import with_diary
from quarterdeck_rules.shared.navy.orders import position
from tests.saves import FORMAT_1
from tests.support.hunting import her, wait
from tests.support.voyages import port


@pytest.fixture
def opened(tmp_path):
    def open_it(name, **game):
        data = json.loads((FORMAT_1 / name).read_bytes())
        data["game"] |= game
        (path := tmp_path / name).write_text(json.dumps(data))
        return load_campaign(path)

    return open_it


def test_a_pursuit_keeps_her_name_and_arrives(opened):
    campaign = opened("rich-company.json")
    assert (her(campaign).name, str(her(campaign).since)) == ("Scarborough", "1717-11-06")
    assert position(campaign, her(campaign)) == port(campaign, "Port Royal")
    assert campaign.company.bases[0].port_id == "nassau"
    campaign = with_diary(campaign, reminders=())
    assert wait(campaign, 40, sharp=True).stops == ["The Scarborough is upon us."]


def test_each_of_the_old_classes_has_its_figures_and_does_not_give_up_at_once(opened):
    classes = {"a sixth rate": 24, "a station ship": 14, "a guardacosta": 8}
    old = [{"warship": each, "since": "1717-08-11", "origin": "prize-1/base"} for each in classes]
    campaign = wait(opened("rich-company.json", pursuits=old), 3).campaign
    hunters = days_of(campaign).hunt.hunters(campaign)
    assert [each.figures.guns for each in hunters] == list(classes.values())
    assert len({each.name for each in hunters}) == len({each.captain for each in hunters}) == 3
    assert {each.origin for each in hunters} == {"prize-1/base"}


def test_an_alarm_is_a_ship(opened):
    campaign = opened("account.json", alarms=[{"date": "1716-06-01", "place": "", "plunder": 2}])
    (hunter,) = days_of(campaign).hunt.hunters(campaign)
    assert (hunter.name, str(hunter.since)) == ("Diamond", "1716-06-01")


def test_a_base_that_the_chart_does_not_know_is_kept_to_be_placed(opened):
    campaign = opened("rich-company.json", bases=[{"port": "Gull Key"}])
    (base,) = campaign.company.bases
    assert (bases.port_of(campaign, base), bases.is_a_base(campaign, "gull key")) == (None, True)
    placed = bases.place_base(campaign, base, (21.0, -73.7))
    assert [(each.name, each.at) for each in bases.open_ports(placed)] == [
        ("Gull Key", (21, -73.7))
    ]


def test_a_damaged_pursuit_is_named(opened):
    with pytest.raises(StorageError, match="launch the pursuits"):
        opened("rich-company.json", pursuits=[{"since": "1717-11-06"}])
