"""On the Account: what Plunder buys, and how it becomes Booty."""

from fractions import Fraction

import pytest

from quarterdeck_rules.account import cash_out, port
from quarterdeck_rules.account.port import Ware
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.chronicle import start_session
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import TRACKS, Location
from tests.support.account_builders import SHIP, crew_of, roll, switched, with_passengers

WRECK = {"hull_damage": 10, "sails_damage": 10, "guns_damage": 10}


def sell(campaign, plunder, *rolls, split=True):
    sale = cash_out.reckon(campaign, plunder, [roll(*each) for each in rolls], split=split)
    return carry_out(cash_out.cash_out(campaign, sale), cash_out.propose_burn(campaign, sale))


def with_buyers(campaign, count):
    for person in campaign.named_crew[:count]:
        campaign = cash_out.find_buyers(campaign, person.id)
    return campaign


def test_a_new_sloop_costs_11_and_a_half_wrecked_brig_fetches_7():
    campaign = fleet.edit_ship(crew_of(kind="Brig", plunder=11), SHIP, **WRECK)
    with pytest.raises(RuleError, match="only ship"):
        port.sell_ship(campaign, SHIP)
    campaign = port.buy_ship(campaign, Ship.launch("new", "Swift", "Sloop"))
    assert campaign.account.plunder == 0
    after = port.sell_ship(campaign, SHIP)
    assert (after.account.plunder, after.flagship.name) == (7, "Swift")
    assert after.flagship.posts == campaign.flagship.posts
    assert port.sell_ship(campaign, SHIP, agreed=9).account.plunder == 9


def test_a_price_rounds_the_summed_points_down():
    ship = Ship.launch(SHIP, "Swift", "Sloop").changed(hull_damage=2, sails_damage=2, guns_damage=2)
    assert port.price(ship, port.TO_SELL).total == 1 + 4


def test_one_plunder_mends_ten_of_hull_or_sail_or_five_guns():
    campaign = fleet.edit_ship(crew_of(kind="Brig", plunder=3), SHIP, **WRECK | {"hull_damage": 4})
    for ware in (Ware.HULL, Ware.SAILS, Ware.GUNS):
        campaign = port.buy(campaign, SHIP, ware)
    assert [campaign.flagship.left(track) for track in TRACKS] == [20, 20, 15]
    with pytest.raises(RuleError, match="takes 1 Plunder, and there is none"):
        port.buy(campaign, SHIP, Ware.GUNS)


def test_new_guns_need_slots():
    campaign, guns = crew_of(kind="Frigate", plunder=9), []
    for _ in range(5):
        campaign = port.buy(campaign, SHIP, Ware.NEW_GUNS)
        guns.append((campaign.flagship.left(Location.GUNS), campaign.flagship.slots))
    assert guns == [(35, 4), (40, 3), (45, 2), (50, 1), (54, 0)]
    for ware in (Ware.NEW_GUNS, Ware.STORES):
        with pytest.raises(RuleError, match="no free slot"):
            port.buy(campaign, SHIP, ware)


def test_new_crew_need_berths():
    campaign = port.buy(crew_of(32, plunder=3), SHIP, Ware.CREW)
    assert campaign.size == 37
    campaign = port.buy(campaign, SHIP, Ware.CREW)
    assert campaign.size == 40
    with pytest.raises(RuleError, match="no berth"):
        port.buy(campaign, SHIP, Ware.CREW)


def test_stores_and_drink():
    campaign = crew_of(plunder=2).with_game(thirst=4)
    campaign = port.buy(port.buy(campaign, SHIP, Ware.STORES), SHIP, Ware.THIRST)
    assert (campaign.flagship.hold[0].name, campaign.account.thirst) == ("Naval Stores", 0)


@pytest.mark.parametrize(
    ("crew", "rolls"),
    [(4, 36), (5, 24), (14, 24), (15, 12), (40, 12), (41, 6), (80, 6), (81, 4), (120, 4), (121, 3)],
)
def test_the_rolls_that_12_plunder_gives_at_the_edge_of_each_band(crew, rolls):
    campaign = sell(crew_of(crew, plunder=12, chest=0), 12, *[(6, 4)] * rolls, split=False)
    assert (campaign.account.plunder, campaign.balance(CHEST)) == (0, 10 * rolls)


def test_passengers_are_not_crew():
    campaign = sell(with_passengers(crew_of(40, plunder=1, chest=0), 30), 1, (6, 2))
    assert campaign.balance("person-1") == 2


def test_an_odd_plunder_is_a_halved_roll_for_41_to_80_and_stays_in_the_hold_beyond():
    halved = sell(crew_of(60, plunder=3, chest=0), 3, (6, 4), (6, 3), split=False)
    assert (halved.balance(CHEST), halved.account.plunder) == (10 + 4, 0)
    assert sell(crew_of(90, plunder=5), 5, (6, 4)).account.plunder == 2
    with pytest.raises(RuleError, match="takes 3 Plunder to make a roll"):
        sell(crew_of(90, plunder=2), 2)


def test_a_treasure_ship_averages_352_for_a_small_crew_and_110_for_ninety():
    averages = [cash_out.average_booty(crew_of(n), cash_out.deals(n, 32)) for n in (30, 90)]
    assert averages == [352, 110]


@pytest.mark.parametrize(("buyers", "chance"), [(0, 45), (1, 64), (2, 79), (3, 90)])
def test_the_odds_of_a_clean_sale(buyers, chance):
    campaign = with_buyers(crew_of(), buyers)
    assert cash_out.clean_odds(campaign) == Fraction(chance, 100)
    assert cash_out.clean_odds(start_session(campaign)) == Fraction(45, 100)


def test_buyers_raise_the_payout_a_tie_is_dirty_and_what_is_uneven_goes_to_the_chest():
    campaign = sell(with_buyers(crew_of(plunder=2, chest=0, notoriety=3), 1), 2, (10, 3), (4, 6))
    assert [campaign.balance(person.id) for person in campaign.named_crew] == [6] * 4
    assert (campaign.balance(CHEST), campaign.account.notoriety) == (15 + 12 - 24, 2)


def test_a_dirty_roll_burns_the_plunder_behind_it_once():
    few = sell(crew_of(4, plunder=1, notoriety=5), 1, (1, 9), (1, 9), (9, 1))
    many = sell(crew_of(90, plunder=3, notoriety=5), 3, (1, 9))
    assert (few.account.notoriety, many.account.notoriety) == (4, 2)


def test_notoriety_stops_at_nothing_and_the_excess_is_told():
    campaign = sell(crew_of(90, plunder=3, notoriety=1), 3, (1, 9))
    assert campaign.account.notoriety == 0
    assert "2 more than there was to burn" in campaign.log[-2].text


def test_the_switches():
    campaign = switched(crew_of(plunder=1, chest=0), black_only=True, burning_gains=True)
    campaign = sell(campaign, 1, (3, 9), split=False)
    assert (campaign.balance(CHEST), campaign.account.notoriety) == (3, 1)
