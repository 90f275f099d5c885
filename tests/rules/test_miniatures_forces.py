"""Designs, their limits, and templates."""

import pytest

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.miniatures import books, forces
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.limits import broken
from quarterdeck_rules.miniatures.unit import Track
from tests.support.sea_fights import OURS, design, duel


def faults(template, **changes):
    return [limit.what for limit in broken(design(template, **changes))]


def test_the_stock_templates_keep_their_limits_and_include_the_chinese_types():
    stock = MiniaturesRules.usual().templates
    assert not any(map(broken, stock.values()))
    assert {"Kiangsu", "Pechilli", "Common junk", "Crooked Junk", "Lorcha"} <= set(stock)
    assert stock["Crooked Junk"].oared
    assert stock["Crooked Junk"].size == "Small"


@pytest.mark.parametrize(
    ("size", "guns", "heavier", "teams"),
    [("Small", 3, 1, 2), ("Medium", 4, 2, 4), ("Large", 5, 3, 6)],
)
def test_a_galleys_guns_and_oar_teams_follow_her_size(size, guns, heavier, teams):
    galley, bow = f"{size} galley", {"light": guns - heavier, "heavy": heavier}
    assert not faults(galley, bow=bow, broadside={"light": 4}, oar_teams=teams)
    assert faults(galley, bow={"light": guns + 1}) == ["Bow guns"]
    assert faults(galley, bow={"medium": 1, "heavy": heavier}) == ["Medium or heavy in the bow"]
    assert faults(galley, broadside={"light": 5}) == ["Broadside guns in all"]
    assert faults(galley, broadside={"medium": 1}) == ["Medium or heavy broadside"]
    assert faults(galley, oar_teams=teams + 1) == ["Oar teams"]


def test_a_battery_has_up_to_ten_guns_twenty_fighting_points_and_armour_two():
    assert not faults("Shore battery", broadside={"heavy": 10}, fighting_points=20, armour=2)
    over = faults("Shore battery", broadside={"light": 11}, fighting_points=21, armour=3)
    assert over == ["Guns of any weight", "Fighting Points", "Armour"]
    with pytest.raises(RuleError, match="A shore battery has no hull"):
        design("Shore battery", hull=4)


def test_chinese_ships_carry_light_guns_only_except_the_lorcha():
    assert faults("Kiangsu", broadside={"medium": 1}) == ["Medium or heavy guns"]
    assert not faults("Kiangsu", fighting_points=40)
    assert not faults("Lorcha", broadside={"heavy": 6})
    assert faults("Lorcha", size="Small") == ["Size"]
    assert faults("Crooked Junk", bow={"light": 4}) == ["Bow guns"]


def test_three_mines_at_most_and_three_hits_for_a_boat():
    assert faults("Boat", mines=4, hull=4) == ["Hull hits to sink", "Mines"]


def test_a_broken_limit_is_refused_by_name_unless_the_gm_allows_it():
    fight, laden = duel("Boat", "Boat"), design("Kiangsu", mines=4)
    with pytest.raises(RuleError, match="Mines: 4, where the rules allow up to 3"):
        forces.enlist(fight, 0, "Crane", laden)
    assert forces.enlist(fight, 0, "Crane", laden, waived=True).units[-1].mines == 4


def test_no_two_units_share_a_name():
    fight = duel("Boat", "Boat")
    with pytest.raises(RuleError, match="Another unit is called"):
        forces.enlist(fight, 1, "hawk", design("Boat"))
    assert forces.free_name(fight, "Hawk") == "Hawk 2"


def test_editing_a_unit_keeps_her_damage():
    fight = duel(design("Small ship", hull=6), "Boat").losing(OURS, Track.HULL, 2)
    assert forces.refit(fight, OURS, "Hawk", design("Small ship", hull=10)).unit(OURS).hull == 8


def test_a_campaigns_template_stands_in_for_the_stock_one_until_forgotten(campaign):
    own = books.keep_template(campaign, design("Kiangsu", hull=14))
    assert own.rules.miniatures.templates["Kiangsu"].hull == 14
    assert books.forget_template(own, "Kiangsu") == campaign
    assert books.keep_template(own, design("Kiangsu")) == campaign
