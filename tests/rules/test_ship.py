from fractions import Fraction

import pytest

from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.people import Person, Rating
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.muster import Muster, verdict
from quarterdeck_rules.ship.ship import Lot, Ship
from quarterdeck_rules.ship.skills import best_posts, posted, skill_ranks
from quarterdeck_rules.ship.tables import Location, hit_location


def a(kind):
    return Ship.launch("ship-9", "Test", kind)


def skilled(name, **ranks):
    skills = [Rating(name=skill, rank=rank) for skill, rank in ranks.items()]
    return Person(id=name, name=name, skills=skills)


@pytest.mark.parametrize(
    ("kind", "figures"),
    [
        ("Dhow", (Fraction(1, 2), 5, 1, 5, 15, 20, 3)),
        ("Sloop", (1, 10, 2, 10, 30, 40, 4)),
        ("Brig", (2, 20, 4, 20, 60, 80, 4)),
        ("Frigate", (3, 30, 6, 30, 90, 120, 3)),
    ],
)
def test_everything_follows_from_scale(kind, figures):
    s = a(kind)
    hull = s.full(Location.HULL)
    assert (s.scale, hull, s.slots, s.skeleton_crew, s.light_crew, s.berths, s.speed) == figures
    assert s.full(Location.SAILS) == s.guns == hull


def test_hit_locations():
    assert " ".join(hit_location(n) for n in range(1, 11)) == (
        "Hull Sails Guns Hull Sails Guns Hull Sails Crew Cargo"
    )


def test_a_man_o_war_of_50_guns_can_fight_only_by_giving_up_her_last_slot():
    ship = a("Frigate").refitted(gun_slots=5)
    assert (ship.guns, ship.slots, ship.light_crew, ship.berths) == (50, 1, 130, 120)
    assert verdict(ship.refitted(berth_slots=1), Muster(130)).text == "Fit to fight"


def test_the_books_other_refits():
    assert a("Sloop").refitted(-2, -3).slots == 7
    assert a("Frigate").refitted(-7, 13).berths == 250
    assert a("Frigate").refitted(-7, -9).slots == 22


@pytest.mark.parametrize(
    ("refit", "reason"),
    [((-3, 0), "4 guns to free a slot"), ((0, -4), "berths for the 10"), ((3, 0), "no free slot")],
)
def test_an_impossible_refit_says_why(refit, reason):
    with pytest.raises(RuleError, match=reason):
        a("Sloop").refitted(*refit)


def test_damage_stops_at_nothing_and_repair_at_whole():
    wreck = a("Sloop").damaged(Location.GUNS, 99)
    assert wreck.left(Location.GUNS) == 0
    assert wreck.damaged(Location.GUNS, -1).left(Location.GUNS) == 1
    assert wreck.damaged(Location.GUNS, -99) == a("Sloop")


@pytest.mark.parametrize(
    ("muster", "text"),
    [
        (Muster(19, landsmen=50), "Cannot sail: 1 sailor short"),
        (Muster(20, 39, passengers=10), "Can sail, but 1 hand short of fighting"),
        (Muster(20, 40, 20), "Fit to fight"),
        (Muster(60, 0, 21), "Overcrowded by 1"),
    ],
)
def test_the_verdict_on_a_brigs_crew(muster, text):
    assert verdict(a("Brig"), muster).text == text


def test_ship_skills_come_from_their_supplier_or_are_two():
    poor = skilled("Poor", Gunnery=1)
    ship = posted(a("Brig"), "Gunnery", poor).changed(hold=[Lot(name="Naval Stores")] * 2)
    ranks = {each.skill: each.rank for each in skill_ranks(ship, [poor])}
    assert (len(ranks), ranks["Gunnery"], ranks["Awareness"], ranks["Naval Stores"]) == (8, 1, 2, 4)
    assert {each.skill: each.rank for each in skill_ranks(ship, [])}["Gunnery"] == 2


def test_nobody_supplies_three_skills():
    anne = skilled("Anne")
    ship = posted(posted(a("Brig"), "Gunnery", anne), "Navigation", anne)
    with pytest.raises(RuleError, match="Anne already supplies Gunnery and Navigation"):
        posted(ship, "Awareness", anne)


def test_the_best_postings_do_not_waste_a_persons_two_posts():
    people = [skilled("Anne", Awareness=5, Gunnery=5, Seamanship=5), skilled("Bess", Awareness=4)]
    posts = {post.skill: post.person for post in best_posts(people)}
    assert posts == {"Awareness": "Bess", "Gunnery": "Anne", "Seamanship": "Anne"}


def test_a_prize_crew_comes_out_of_the_flagship(campaign):
    campaign = fleet.lend_crew(fleet.add_ship(campaign, a("Sloop")), "ship-2", 12)
    assert [fleet.muster(campaign, ship).souls for ship in campaign.fleet] == [48, 12]
    shifted = fleet.shift_flag(campaign, "ship-2")
    aboard = [(ship.name, fleet.muster(shifted, ship).souls) for ship in shifted.fleet]
    assert aboard == [("Test", 48), ("Dagger", 12)]
    with pytest.raises(RuleError, match="only 60 sailors"):
        fleet.lend_crew(campaign, "ship-2", 61)


def test_the_last_ship_cannot_be_given_up(campaign):
    with pytest.raises(RuleError, match="only ship"):
        fleet.give_up_ship(campaign, "ship-1")
