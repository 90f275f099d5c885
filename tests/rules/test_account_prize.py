"""On the Account: a prize from sighting to passage, and what the players may see of it."""

import contextlib
import random
from fractions import Fraction
from functools import partial

import pytest

from quarterdeck_rules.account import scenes
from quarterdeck_rules.account.black_red import Grade, Result
from quarterdeck_rules.account.books import set_plunder
from quarterdeck_rules.account.characters import character_scene
from quarterdeck_rules.account.house import AccountRules
from quarterdeck_rules.account.plunder import plunder_of, transhipment
from quarterdeck_rules.account.port import buy_ship, sell_ship
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.steps import fight, flow, haul, people_aboard, sighting
from quarterdeck_rules.account.steps.haul import Passage
from quarterdeck_rules.account.steps.reopen import reopen
from quarterdeck_rules.account.tables import Lading
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.held_aboard import HeldAboard, Motion
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.scenes.choices import player_view
from quarterdeck_rules.shared.references import check_references
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.fight.records import Hit
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.ship import Lot, Ship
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
)
from tests.support.small.account import small_account

IN_THE_HOLD = Hit(on_her=True, location=Location.CARGO, points=7)


def prize(campaign):
    return campaign.account.prize(PRIZE)


def worth(campaign):
    return plunder_of(prize(campaign)).total


def test_black_3_red_8_is_cacao_in_a_portuguese_galleon_worth_12():
    her = prize(searched(crew_of()))
    assert (her.cargo, her.description) == ("Cacao", "Portuguese galleon")
    assert [line.amount for line in plunder_of(her).lines] == ["3", "+6", "+1", "+2", "12"]


def test_a_campaigns_own_table_is_read_and_the_house_one_is_not_saved():
    own = AccountRules.usual().prizes.changed(cargoes=["Rum"] * 10)
    campaign = sighting.set_table(crew_of(), own)
    assert prize(sighted(campaign)).cargo == "Rum"
    assert (
        sighting.set_table(campaign, AccountRules.usual().prizes).rules.account.model_dump() == {}
    )


@pytest.mark.parametrize(("lading", "total"), list(zip(Lading, (7, 9, 11), strict=True)))
def test_slots_follow_the_captain(lading, total):
    assert worth(sighted(crew_of(), lading=lading)) == total


@pytest.mark.parametrize(("grade", "total"), list(zip(Grade, (13, 11, 7, 5), strict=True)))
def test_each_search_roll_moves_it_by_one_or_two(grade, total):
    assert worth(searched(crew_of(), grade, grade)) == total


def test_a_treasure_ship_holds_32():
    assert worth(sighted(crew_of(), value=10, slots=22)) == 32


def test_each_hit_on_her_hold_costs_two_down_to_nothing():
    ours = IN_THE_HOLD.changed(on_her=False)
    assert worth(searched(crew_of(), hits=[IN_THE_HOLD, ours])) == 10
    assert worth(searched(crew_of(), hits=[IN_THE_HOLD] * 7)) == 0


def test_the_folly_tranships_5_and_rolls_for_the_chest():
    campaign = searched(crew_of(chest=0))
    assert transhipment(campaign, prize(campaign)).left_behind == 7
    with pytest.raises(RuleError, match="Booty roll"):
        haul.tranship(campaign, PRIZE, None)
    campaign = haul.tranship(campaign, PRIZE, roll(6, 3))
    assert (campaign.account.plunder, campaign.balance(CHEST)) == (5, 9)
    assert [lot.name for lot in campaign.flagship.hold] == ["Cacao", "Cacao"]
    assert not prize(campaign).is_open
    with pytest.raises(RuleError, match="Haul has been played"):
        haul.tranship(campaign, PRIZE, roll(6, 3))
    assert [len(set_plunder(campaign, n).flagship.hold) for n in (2, 1, 0)] == [2, 1, 0]


def test_transhipping_at_its_edges():
    def carried(campaign):
        move = transhipment(campaign, prize(campaign))
        return move.carried.total, move.slots, move.left_behind

    full = fleet.edit_ship(crew_of(), SHIP, hold=[Lot(name="Water")] * 2)
    assert carried(searched(full)) == (0, 0, 12)
    assert carried(searched(switched(crew_of(), search_tranships=True))) == (8, 2, 4)
    assert carried(searched(crew_of(kind="Frigate"), slots=1)) == (7, 4, 0)


def test_a_prize_crew_brings_home_all_12_and_the_ship_as_the_fight_left_her():
    shot = Hit(on_her=True, location=Location.SAILS, points=6)
    campaign = searched(crew_of(), hits=[shot])
    with pytest.raises(RuleError, match="takes 20 sailors"):
        haul.send_prize_crew(campaign, PRIZE, 19)
    campaign = haul.send_prize_crew(campaign, PRIZE, 20)
    assert (campaign.account.plunder, fleet.muster(campaign, campaign.flagship).souls) == (0, 10)
    with pytest.raises(RuleError, match="has not come in"):
        sell_ship(campaign, "ship-2")
    campaign = passage(campaign, Passage.ARRIVES)
    assert (campaign.account.plunder, fleet.muster(campaign, campaign.flagship).souls) == (12, 30)
    assert sell_ship(campaign, "ship-2").account.plunder == 12 + 1 + 54 // 5


def test_the_flag_never_goes_to_a_prize_that_has_not_come_in():
    campaign = haul.send_prize_crew(searched(crew_of(plunder=11)), PRIZE, 20)
    with pytest.raises(RuleError, match="Boa Viagem has not come in"):
        sell_ship(campaign, "ship-1")
    campaign = buy_ship(campaign, Ship.launch("new", "Swift", "Sloop"))
    assert sell_ship(campaign, "ship-1").flagship.name == "Swift"


def test_a_mutiny_takes_ship_crew_and_plunder_until_it_is_reopened():
    sailing = haul.send_prize_crew(searched(crew_of()), PRIZE, 20)
    lost = passage(sailing, Passage.MUTINY)
    assert (lost.account.plunder, lost.size, len(lost.fleet)) == (0, 10, 1)
    back = reopen(lost, PRIZE, Step.PASSAGE)
    assert (back.size, back.ships) == (30, sailing.ships)


def test_reopening_the_search_takes_back_the_haul_unless_it_is_spent():
    before = taken(crew_of())
    after = haul.tranship(searched(crew_of()), PRIZE, roll(6, 3))
    assert reopen(after, PRIZE, Step.SEARCH).changed(log=()) == before.changed(log=())
    with pytest.raises(RuleError, match="has been spent"):
        reopen(set_plunder(after, 4), PRIZE, Step.SEARCH)
    with pytest.raises(RuleError, match="Reopen Search"):
        sighting.describe(after, prize(after).changed(value=9))


@pytest.mark.parametrize("motion", Motion)
def test_people_held_aboard_join_the_roll_and_never_the_plunder(motion):
    campaign = taken(crew_of(), held_aboard=14)
    with pytest.raises(RuleError, match="Their fate is settled before"):
        flow.skip(campaign, PRIZE, Step.SEARCH)
    after = people_aboard.decide(campaign, PRIZE, motion, joining=3)
    newcomers = after.people[len(campaign.people) :]
    assert (sum(p.count for p in newcomers), newcomers[0].name) == (14, "Kofi")
    assert after.size == 30 + 3 * (motion is Motion.INVITE)
    assert (worth(after), after.account.plunder, after.ledger) == (9, 0, campaign.ledger)
    assert bool(haul.bar_to_prize_crew(after, prize(after))) == (motion is Motion.RETURN)
    struck = reopen(after, PRIZE, Step.PEOPLE).people[len(campaign.people) :]
    assert {person.standing for person in struck} == {Standing.STRUCK}


def test_the_setting_can_summarise_people_held_or_leave_them_out():
    summarised = taken(crew_of().with_game(held_aboard=HeldAboard.SUMMARISED), held_aboard=14)
    with pytest.raises(RuleError, match="Choose what the crew decides"):
        people_aboard.decide(summarised, PRIZE, None)
    assert people_aboard.decide(summarised, PRIZE, Motion.LAND).people[-1].title == "14 passengers"
    absent = taken(crew_of().with_game(held_aboard=HeldAboard.ABSENT), held_aboard=14)
    assert prize(absent).next_step is Step.SEARCH


def test_secrets_do_not_reach_the_players():
    def view(campaign):
        return player_view(campaign, partial(scenes.prize_scene, prize_id=PRIZE))

    assert view(sighted(crew_of())).scene is None
    chased = sighting.give_chase(sighted(crew_of()), PRIZE)
    gunned = Ship.launch(PRIZE, "Boa Viagem", "Galleon", Fraction(2)).refitted(gun_slots=2)
    secrets = {"value": 9, "lading": Lading.CARELESS, "notes": "A trap", "ship": gunned}
    hidden = secrets | {"cargo": "Silk", "held_aboard": 9, "hits": [IN_THE_HOLD]}
    assert view(flow.amend(chased, PRIZE, **hidden)) == view(chased)
    assert view(flow.amend(taken(crew_of()), PRIZE, **secrets)) == view(taken(crew_of()))
    assert [way.plunder for way in view(searched(crew_of())).scene.ways] == [12, 5]
    noted = edit_person(chased, "person-1", notes="A spy")
    assert "spy" not in repr(character_scene(noted, "person-1"))


def test_a_file_that_names_a_stranger_is_refused():
    campaign = small_account("test")
    payout = campaign.account.last_payout.changed(characters=["person-99"])
    with pytest.raises(RuleError, match="The last payout names “person-99”"):
        check_references(campaign.with_game(last_payout=payout))


@pytest.mark.parametrize("seed", range(12))
def test_any_order_of_steps_pays_once_and_can_be_saved(seed):
    dice, found = random.Random(seed), Result(Grade.SUCCESS)
    moves = [
        lambda c: sighting.give_chase(c, PRIZE),
        lambda c: sighting.let_her_go(c, PRIZE),
        lambda c: fight.end_fight(c, PRIZE, dice.choice(list(Ending))),
        lambda c: people_aboard.decide(c, PRIZE, dice.choice(list(Motion))),
        lambda c: haul.search(c, PRIZE, found, found, "Sensitivity"),
        lambda c: haul.tranship(c, PRIZE, roll(4, 4)),
        lambda c: haul.send_prize_crew(c, PRIZE, 20),
        lambda c: passage(c, dice.choice(list(Passage))),
        lambda c: flow.skip(c, PRIZE, dice.choice(list(Step))),
        *[lambda c: reopen(c, PRIZE, dice.choice(list(Step)))] * 3,
    ]
    campaign = sighted(crew_of(chest=0), held_aboard=seed % 2 * 6)
    for _ in range(150):
        with contextlib.suppress(RuleError):
            campaign = dice.choice(moves)(campaign)
        assert campaign.account.plunder in (0, 5, 9, 11)
        assert campaign.balance(CHEST) in (0, 8)
        assert len(campaign.ships) <= 2
    check_references(campaign)
    assert Campaign.model_validate_json(campaign.model_dump_json()) == campaign
