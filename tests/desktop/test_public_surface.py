"""The names that docs/files.md supports, imported and called just as it gives them."""

import datetime
import re
from fractions import Fraction
from pathlib import Path

import pytest

from quarterdeck_desktop.storage import StorageError, load_campaign, read_roster, save_campaign
from quarterdeck_rules.chart import passage
from quarterdeck_rules.company import split_pot
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.dice import Pool, odds

ROOT = Path(__file__).parents[2]


def test_the_examples_run_as_printed():
    page = (ROOT / "docs" / "files.md").read_text("utf-8").partition("## From Python")[2]
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


def test_the_odds_of_a_pool_are_exact():
    chances = odds(Pool(mastery=1, ability=1, boon=1, challenge=1, difficulty=1, bane=1))
    for name in ("success", "two_boons", "two_banes", "breakthrough", "calamity"):
        assert isinstance(getattr(chances, name), Fraction)
        assert 0 < getattr(chances, name) < 1
    assert sum(chances.net_successes.values()) == 1
    with pytest.raises(ValueError, match="60 dice at most"):
        Pool(ability=61)


def test_a_pot_is_split_in_the_order_given():
    split = split_pot(reales=240, shares=[1, 2])
    assert (list(split.pay), split.remainder) == ([80, 160], 0)


def test_what_a_rule_cannot_do_is_a_rule_error():
    assert issubclass(RuleError, ValueError)
    with pytest.raises(RuleError, match="share"):
        split_pot(240, [-1, 2])


def test_a_passage_is_found():
    sailing = datetime.date(1718, 3, 14)
    way = passage((5.95, -55.15), (12.1, -68.93), sailing=sailing, speed=4)
    assert 7 < way.days < 13
    assert 890 < way.miles < 1000
    assert way.track[-1] == pytest.approx((12.1, -68.93), abs=0.05)
    with pytest.raises(RuleError, match="no way by sea"):
        passage((8.95, -79.53), (9.55, -79.66), sailing)


def test_a_campaign_is_loaded_and_saved(tmp_path):
    campaign = load_campaign(path=ROOT / "tests" / "saves" / "format-1" / "company.json")
    save_campaign(campaign=campaign, path=tmp_path / "copy.json")
    assert load_campaign(str(tmp_path / "copy.json")) == campaign
    with pytest.raises(StorageError, match=r"nowhere\.json could not be read"):
        load_campaign(tmp_path / "nowhere.json")
    with pytest.raises(StorageError, match="could not be saved"):
        save_campaign(campaign, tmp_path)


def test_a_roster_is_read(tmp_path):
    path = tmp_path / "crew.csv"
    path.write_text("Name,Office,Count,Shares\nAnne,Gunner,1,1.25\n,Hand,9,")
    rows = [(row.name, row.office, row.count, row.shares) for row in read_roster(path)]
    assert rows == [("Anne", "Gunner", 1, Fraction(5, 4)), ("", "Hand", 9, None)]
    with pytest.raises(StorageError, match=r"nowhere\.csv"):
        read_roster(tmp_path / "nowhere.csv")
