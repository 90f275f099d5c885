"""On the Account: the dice, the ship's numbers, upkeep, Thirst and crowding."""

from fractions import Fraction

import pytest

from quarterdeck_rules.account import thirst, upkeep
from quarterdeck_rules.account.black_red import Check, Grade, Result
from quarterdeck_rules.account.books import BOOKS
from quarterdeck_rules.account.hits import propose_hit
from quarterdeck_rules.account.port import TO_BUY, TO_SELL, price
from quarterdeck_rules.account.steps import haul
from quarterdeck_rules.core.explain import Source, carry_out
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.shared.chronicle import start_session
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.muster import Muster, verdict
from quarterdeck_rules.ship.ship import NAVAL_STORES, Lot, Ship
from quarterdeck_rules.ship.skills import skill_ranks
from quarterdeck_rules.ship.tables import Location
from tests.support.account_builders import PRIZE, SHIP, crew_of, roll, searched, with_passengers
from tests.support.builders import Loaded, who


def launch(kind):
    return Ship.launch(SHIP, "Dagger", kind)


def ranks(campaign):
    ranked = skill_ranks(campaign.flagship, campaign.named_crew, upkeep.slack(campaign, SHIP))
    return {each.skill: each.rank for each in ranked}


def dead(campaign):
    return [person.title for person in campaign.people if person.standing is Standing.DEAD]


@pytest.mark.parametrize(
    ("black", "red", "skill", "grade"),
    [
        (5, 4, 0, Grade.SUCCESS),
        (3, 5, 2, Grade.FAILURE),
        (3, 5, 3, Grade.SUCCESS),
        (2, 2, 0, Grade.CRITICAL_SUCCESS),
        (9, 9, 5, Grade.CRITICAL_FAILURE),
    ],
)
def test_black_must_beat_red_and_doubles_are_critical(black, red, skill, grade):
    assert roll(black, red).grade(skill) is grade


@pytest.mark.parametrize("skill", range(11))
def test_the_odds_are_exact(skill):
    # Black is the higher in 45 throws, and falls short by d in 10 − d of them.
    plain = 45 + sum(10 - short for short in range(1, skill))
    check = Check(rank=skill)
    assert check.chance() == Fraction(plain + 5, 100)
    assert check.odds()[Grade.CRITICAL_FAILURE] == Fraction(1, 20)


def test_the_gms_call_stands_over_the_dice_and_is_labelled():
    result = Check().result(roll(1, 9), Grade.SUCCESS)
    assert (result.grade, result.lines[-1].source) == (Grade.SUCCESS, Source.YOURS)
    with pytest.raises(RuleError, match="Roll the dice first"):
        Check().result(None)


@pytest.mark.parametrize(
    ("kind", "row"),
    [
        ("Dhow", (5, 1, 5, 15, 20, 8, 4, 4)),
        ("Sloop", (10, 2, 10, 30, 40, 11, 7, 8)),
        ("Brig", (20, 4, 20, 60, 80, 17, 13, 16)),
        ("Frigate", (30, 6, 30, 90, 120, 23, 19, 24)),
    ],
)
def test_everything_follows_from_scale(kind, row):
    ship = launch(kind)
    numbers = (ship.guns, ship.slots, ship.skeleton_crew, ship.light_crew, ship.berths)
    prices = (price(ship, TO_BUY).total, price(ship, TO_SELL).total, upkeep.cost(ship, 8))
    assert (*numbers, *prices) == row


def test_a_man_o_war_mounts_50_guns_and_needs_her_last_slot_to_fight_them():
    ship = launch("Man-o’-war").refitted(gun_slots=5)
    assert (ship.guns, ship.slots, ship.light_crew, ship.berths) == (50, 1, 130, 120)
    campaign = crew_of(130).with_ship(ship.refitted(berth_slots=1))
    assert verdict(campaign.flagship, fleet.muster(campaign, campaign.flagship)).sound
    assert thirst.most_thirst(campaign) == 4


def test_a_bermuda_sloop_carries_7_cargo_and_cannot_fight():
    ship = launch("Sloop").refitted(gun_slots=-2, berth_slots=-3)
    assert (ship.slots, ship.berths, ship.light_crew) == (7, 10, 14)
    assert not verdict(ship, Muster(sailors=10)).sound


def test_250_aboard_leave_thirst_at_its_floor():
    ship = launch("Galleon").refitted(gun_slots=-7, berth_slots=13)
    campaign = with_passengers(crew_of(30).with_ship(ship), 220)
    assert (ship.guns, ship.berths, ship.slots) == (2, 250, 0)
    assert thirst.crowding(campaign) == thirst.Crowding(people=130, slots=13, room=130)
    assert thirst.most_thirst(campaign) == 1


def test_a_stripped_ship_has_22_slots_and_packs_440():
    ship = launch("Galleon").refitted(gun_slots=-7, berth_slots=-9)
    campaign = with_passengers(crew_of(30).with_ship(ship), 440).with_game(packed=True)
    assert ship.slots == 22
    assert thirst.crowding(campaign) == thirst.Crowding(people=440, slots=22, room=440)
    assert thirst.toll_dice(campaign) == 22
    assert thirst.toll_dice(campaign.with_game(gassed=True)) == 44


def test_a_type_only_suggests_a_scale():
    assert launch("Galleon").scale == 3
    assert searched(crew_of()).account.prize(PRIZE).ship.scale == 2


def test_the_dagger_pays_16_booty_from_the_chest_and_two_pockets():
    campaign = crew_of(kind="Brig", chest=9)
    for name, booty in (("Crane", 2), ("Claes", 20)):
        campaign = BOOKS.enter(campaign, OUTSIDE, who(campaign, name).id, booty, "")
    skills, payers = upkeep.slack(campaign, SHIP), upkeep.suggest_payers(campaign, 16)
    assert set(ranks(campaign).values()) == {2}
    campaign = upkeep.pay(campaign, SHIP, skills, payers)
    held = [campaign.balance(key) for key in (CHEST, "person-1", "person-4")]
    assert (held, set(ranks(campaign).values())) == ([0, 0, 15], {3})
    assert upkeep.slack(start_session(campaign), SHIP) == skills


def test_upkeep_is_paid_in_full_once_and_by_those_who_have_it():
    campaign = crew_of(chest=1)
    with pytest.raises(RuleError, match="upkeep is 2 Booty, and these amounts come to 1"):
        upkeep.pay(campaign, SHIP, ["Awareness", "Gunnery"], {CHEST: 1})
    with pytest.raises(RuleError, match="Crane cannot pay 1 Booty out of 0"):
        upkeep.pay(campaign, SHIP, ["Awareness"], {"person-1": 1})
    with pytest.raises(RuleError, match="kept up already"):
        upkeep.pay(upkeep.waive(campaign, SHIP, ["Awareness"]), SHIP, ["Awareness"], {CHEST: 1})


def test_half_scale_upkeep_rounds_the_batch_up():
    assert [upkeep.cost(launch("Dhow"), skills) for skills in (1, 2, 3)] == [1, 1, 2]


def test_a_failed_drill_cannot_be_repeated_but_can_be_paid_for():
    campaign = crew_of()
    assert upkeep.drill_check(campaign, SHIP, "Gunnery").bonus == 3
    campaign = upkeep.drill(campaign, SHIP, "Gunnery", Result(Grade.FAILURE))
    assert ranks(campaign)["Gunnery"] == 2
    with pytest.raises(RuleError, match="cannot be drilled again"):
        upkeep.drill_check(campaign, SHIP, "Gunnery")
    assert ranks(upkeep.pay(campaign, SHIP, ["Gunnery"], {CHEST: 1}))["Gunnery"] == 3
    assert "Gunnery" in upkeep.drillable(start_session(campaign), SHIP)


def test_a_skill_with_nobody_in_charge_opens_at_1_and_cannot_be_drilled():
    campaign = fleet.post(crew_of(), SHIP, NAVAL_STORES, None)
    assert ranks(campaign)[NAVAL_STORES] == 1
    assert ranks(fleet.stow(campaign, SHIP, Lot(name=NAVAL_STORES)))[NAVAL_STORES] == 2
    with pytest.raises(RuleError, match="Nobody is in charge"):
        upkeep.drill_check(campaign, SHIP, NAVAL_STORES)


def test_thirst_stops_at_its_most_and_warns_of_mutiny():
    campaign = crew_of()
    campaign = carry_out(campaign, thirst.propose_rise(campaign, 8, "failed drills"))
    assert (thirst.thirst(campaign), thirst.mutinous(campaign)) == (5, True)
    assert "mutiny" in campaign.log[-1].text
    (unrest,) = thirst.propose_rise(campaign, 1, "")
    assert thirst.thirst(unrest.action(campaign)) == thirst.thirst(campaign)


@pytest.mark.parametrize(("passengers", "most"), [(10, 5), (11, 4), (20, 4), (21, 3), (90, 1)])
def test_each_ten_beyond_her_berths_lower_the_most_thirst(passengers, most):
    assert thirst.most_thirst(with_passengers(crew_of(30), passengers)) == most


def test_packed_people_die_in_place_of_thirst_and_stay_on_the_roll():
    campaign = with_passengers(crew_of(40), 25).with_game(packed=True)
    (toll,) = thirst.propose_toll(campaign, 13)
    after = toll.action(campaign)
    assert toll.text == "13 people die below decks: 13 passengers"
    assert (dead(after), thirst.thirst(after), after.size) == (["13 passengers"], 0, 40)
    with pytest.raises(RuleError, match="2d10 come to something from 2 to 20"):
        thirst.propose_toll(campaign, 21)


def test_no_more_die_than_are_packed_in():
    campaign = with_passengers(crew_of(40), 3).with_game(packed=True)
    assert dead(carry_out(campaign, thirst.propose_toll(campaign, 10))) == ["3 passengers"]


def test_a_hit_on_the_crew_never_takes_a_player_character():
    campaign = crew_of(7)
    after = carry_out(campaign, propose_hit(campaign, SHIP, Location.CREW, 9, Loaded()))
    assert (dead(after), after.size) == (["3 hands"], 4)


def test_a_hit_on_the_flagship_spares_the_prize_crew():
    campaign = haul.send_prize_crew(searched(crew_of(30)), PRIZE, 20)
    after = carry_out(campaign, propose_hit(campaign, SHIP, Location.CREW, 15, Loaded()))
    assert (dead(after), after.size) == (["6 hands"], 4 + 20)


def test_a_hit_on_our_hold_spoils_a_slot_and_two_plunder():
    campaign = haul.tranship(searched(crew_of()), PRIZE, roll(1, 1))
    after = carry_out(campaign, propose_hit(campaign, SHIP, Location.CARGO, 1, Loaded()))
    assert (after.account.plunder, len(after.flagship.hold)) == (3, 1)
