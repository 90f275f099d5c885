"""Where the rules of On the Account meet: fleets, crowded holds, and figures at their limits."""

import pytest

from quarterdeck_rules.account import cash_out, mutiny, notoriety, port, scenes, thirst
from quarterdeck_rules.account.black_red import Check, Grade, Result, Roll
from quarterdeck_rules.account.books import account_names
from quarterdeck_rules.account.crew import away
from quarterdeck_rules.account.losses import Losses
from quarterdeck_rules.account.plunder import transhipment
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.steps import haul, sighting
from quarterdeck_rules.account.steps.reopen import reopen
from quarterdeck_rules.account.tables import Lading
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.ledger import OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import Location
from tests.support.account_builders import (
    PRIZE,
    SHIP,
    crew_of,
    passage,
    roll,
    searched,
    sighted,
    switched,
    taken,
    with_passengers,
)


def fit(ship):
    return ship.slots, ship.guns, ship.berths


def on_passage():
    return haul.send_prize_crew(searched(crew_of(40)), PRIZE, 20)


@pytest.mark.parametrize(
    ("red", "expected"),
    [(1, (2, 5, 10)), (2, (3, 10, 30)), (7, (4, 20, 80)), (8, (6, 16, 70)), (10, (12, 18, 90))],
)
def test_a_merchant_pays_for_her_extra_slots_in_guns_and_berths(red, expected):
    assert fit(sighting.read_table(crew_of(), PRIZE, "Hope", roll(1, red)).ship) == expected


def test_a_prize_that_is_edited_is_fitted_again():
    campaign = sighted(crew_of())

    def edited(**changes):
        her = campaign.account.prize(PRIZE).changed(**changes)
        return fit(sighting.describe(campaign, her).account.prize(PRIZE).ship)

    assert edited(lading=Lading.PLAIN) == (4, 20, 80)
    assert edited(lading=Lading.CARELESS) == (8, 12, 60)
    assert edited(slots=99) == (15, 0, 20)


def test_two_skills_a_character_is_for_the_whole_fleet():
    campaign = fleet.add_ship(crew_of(), Ship.launch("new", "Gull", "Sloop"))
    gull, busy = campaign.fleet[1].id, campaign.flagship.posts[0].person
    with pytest.raises(RuleError, match="the Fortune’s Folly’s"):
        fleet.post(campaign, gull, "Gunnery", busy)
    for after in (fleet.post_the_best(campaign, gull), fleet.shift_flag(campaign, gull)):
        assert sum(post.person == busy for ship in after.fleet for post in ship.posts) == 2


def test_light_crew_counts_working_guns():
    sloop = crew_of().flagship
    assert (sloop.light_crew, sloop.damaged(Location.GUNS, 4).light_crew) == (30, 22)


@pytest.mark.parametrize(("passengers", "free", "carried"), [(0, 2, 5), (10, 1, 4), (11, 0, 0)])
def test_a_crowded_slot_carries_nothing(passengers, free, carried):
    campaign = searched(with_passengers(crew_of(40), passengers))
    assert thirst.free_slots(campaign, campaign.flagship) == free
    assert transhipment(campaign, campaign.account.prize(PRIZE)).carried.total == carried
    assert bool(port.offers(campaign, campaign.flagship)[port.Ware.STORES].action) == bool(free)


def test_people_in_fitted_berths_are_not_counted_against_the_hold_twice():
    campaign = with_passengers(fleet.refit(crew_of(40), SHIP, berth_slots=1), 10)
    assert thirst.free_slots(campaign, campaign.flagship) == 1


def test_leaving_the_search_bonus_behind_is_a_house_ruling():
    campaign = searched(crew_of())
    lines = transhipment(campaign, campaign.account.prize(PRIZE)).carried.lines
    assert [line.source for line in lines if "search" in line.label] == ["House"]
    assert campaign.rules.account.source("search_tranships") == "House"


def test_a_prize_crew_is_accounted_for():
    assert not away(crew_of())
    assert "20 sailors in the Boa Viagem" in away(on_passage())


def test_the_dead_have_an_account_only_if_it_was_used():
    campaign = crew_of()
    campaign = Losses.among(campaign.crew, 3).befall(campaign, Standing.DEAD)
    dead = campaign.people[-1].id
    assert dead not in account_names(campaign)
    assert dead in account_names(campaign.paid(OUTSIDE, dead, 1, "For the widows"))


def test_the_flag_cannot_pass_to_a_prize_on_passage():
    campaign = on_passage()
    prize = campaign.fleet[1].id
    for rule, ship in ((port.shift_flag, prize), (port.give_up_ship, SHIP)):
        with pytest.raises(RuleError, match="has not come in"):
            rule(campaign, ship)
    assert port.shift_flag(passage(campaign, haul.Passage.ARRIVES), prize).flagship.id == prize


def test_the_players_haul_has_the_ship_in_it():
    crewed, _ = scenes.prize_scene(searched(crew_of()), PRIZE).ways
    assert "worth 12" in str(crewed.rows)  # 1 + (20 + 20 + 16) // 5


def test_each_rise_past_the_limit_is_a_leadership_roll_or_a_mutiny():
    campaign = thirst.set_thirst(crew_of(plunder=6), 4)
    campaign = carry_out(campaign, thirst.propose_rise(campaign, 3, "drills"))
    assert (campaign.account.thirst, mutiny.rolls_due(campaign)) == (5, 2)
    assert mutiny.rolls_due(port.buy(campaign, SHIP, port.Ware.THIRST)) == 0
    held = mutiny.face_the_crew(campaign, Result(Grade.SUCCESS))
    assert (held.account.plunder, mutiny.rolls_due(held)) == (6, 1)
    risen = mutiny.face_the_crew(held, Result(Grade.FAILURE))
    risen = carry_out(risen, mutiny.propose_mutiny(held))
    assert (risen.account.plunder, risen.account.thirst, risen.account.unrest) == (0, 0, 0)
    assert not any(person.holds("Captain") for person in risen.named_crew)


def test_a_prize_adds_notoriety_and_reopening_her_fight_takes_it_back():
    campaign = taken(crew_of(notoriety=2))
    prize = campaign.account.prize(PRIZE)
    famous = carry_out(campaign, notoriety.propose_for_a_prize(campaign, prize))
    assert famous.account.notoriety == 3
    assert reopen(famous, PRIZE, Step.FIGHT).account.notoriety == 2
    assert reopen(campaign, PRIZE, Step.FIGHT).account.notoriety == 2
    assert not notoriety.propose_for_a_prize(switched(campaign, notoriety_a_prize=0), prize)


@pytest.mark.parametrize(("had", "uncovered"), [(0, [3]), (2, [1]), (3, [])])
def test_a_dirty_sale_that_notoriety_cannot_cover_draws_a_warship(had, uncovered):
    campaign = crew_of(plunder=3, notoriety=had)
    sale = cash_out.reckon(campaign, 3, [roll(1, 9)] * 3, split=True)
    after = carry_out(campaign, cash_out.propose_burn(campaign, sale))
    assert after.account.notoriety == 0
    assert len(notoriety.HUNT.hunters(after)) == len(uncovered)
    for each in uncovered:
        assert f"does not cover {each} Plunder" in cash_out.propose_burn(campaign, sale)[-1].text


@pytest.mark.parametrize(
    ("check", "black", "told"),
    [
        (Check(rank=5), 7, "Success, with +5 on Black"),
        (Check(rank=5), 10, "Success"),
        (Check(rank=-1), 10, "Failure, with −1 on Black"),
        (Check(rank=5, secret=True), 7, "Success"),
    ],
)
def test_a_roll_tells_its_bonus_if_the_bare_dice_would_mislead(check, black, told):
    assert check.result(Roll(black=black, red=9)).lines[-1].amount == told
