"""The sea fight's rules. The chase's gap and the boarding's hurts are in test_taking.py."""

import random
from functools import partial

import pytest

from quarterdeck_rules.company.body.strain import threshold, with_health
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.scenes import prize_scene
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.steps.aftermath import end_fight, propose_aftermath
from quarterdeck_rules.company.steps.flow import FLOW
from quarterdeck_rules.company.steps.reopen import reopen
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.sea_fight.attack import meet_warship
from quarterdeck_rules.shared.sea_fight.by_hand import record_hit, set_gap
from quarterdeck_rules.shared.sea_fight.play import Ordered
from quarterdeck_rules.shared.sea_fight.prison import try_to_escape
from quarterdeck_rules.shared.sea_fight.prisoners import held
from quarterdeck_rules.shared.voyage.position import put_ship
from quarterdeck_rules.ship.fight.battle import Side
from quarterdeck_rules.ship.fight.forecast import Forecast, QuickLuck
from quarterdeck_rules.ship.fight.orders import Command, her_order, hindrance
from quarterdeck_rules.ship.fight.plans import close_in
from quarterdeck_rules.ship.fight.records import Hit
from quarterdeck_rules.ship.fight.terms import AIMS, Ending, HerOrder, Order, Quality, Temperament
from quarterdeck_rules.ship.fleet import damage_ship, stow
from quarterdeck_rules.ship.ship import NAVAL_STORES, Lot
from quarterdeck_rules.ship.tables import TRACKS, ship_tables
from tests.support.builders import add_prize, prize_of, rolled, who
from tests.support.fighting import battle_of, board, order
from tests.support.voyages import WINDWARD_PASSAGE, in_port
from tools.simulate import __main__ as simulate
from tools.simulate import fights
from tools.simulate.figures import Band, Figure

HULL, SAILS, GUNS = TRACKS
SHIP = "ship-1"
GAMES = [(fights.COMPANY_ARENA, fights.a_company), (fights.ACCOUNT_ARENA, fights.a_crew)]


def facing(campaign, kind="A sixth rate", gap=3, hers=None, **options):
    campaign = meet_warship(
        campaign, ARENA, "Rose", campaign.rules.company.warships[kind], **options
    )
    key = prize_of(campaign).id
    return ARENA.amend(set_gap(campaign, key, ARENA, gap), key, her_order=hers)


def ended(campaign, ending):
    prize = prize_of(campaign)
    ticked = [each for each in propose_aftermath(campaign, prize, ending) if each.ticked]
    return carry_out(end_fight(campaign, prize.id, ending), ticked)


@pytest.mark.parametrize(
    ("hull", "sails", "hands", "speed", "manned", "beaten"),
    [
        (20, 20, 70, 4, 20, False),
        (20, 14, 50, 4, 15, False),
        (20, 13, 36, 3, 8, False),
        (11, 6, 70, 2, 20, False),
        (10, 20, 70, 3, 20, True),
        (20, 20, 19, 3, 0, True),
        (20, 0, 70, 0, 20, True),
    ],
)
def test_damage_tells(hull, sails, hands, speed, manned, beaten):
    side = Side(20, hull, sails, 20, hands, 70, 4, Quality.SEASONED)
    assert (side.speed, side.manned_guns, side.is_beaten) == (speed, manned, beaten)


def test_a_hit_is_a_fifth_of_the_manned_guns_and_she_answers_with_those_she_began_with(campaign):
    # Two hits on her guns, of 20 / 5 each. Her 24 then hit our hull for 5, not her 16 for 4.
    after = order(facing(campaign, gap=2), Order.BROADSIDE, 2, 3, 6, 1, 1)
    assert (prize_of(after).battered.left(GUNS), after.flagship.left(HULL)) == (16, 15)


def test_a_ship_that_is_closing_fires_a_quarter_of_her_guns(campaign):
    after = order(facing(campaign, gap=2, hers=HerOrder.CLOSE), Order.WAIT, 1, 2)
    assert (after.flagship.left(SAILS), battle_of(after).gap) == (20 - 2, 1)


def test_a_hit_on_her_cargo_spoils_that_part_of_her_value(campaign):
    campaign = set_gap(add_prize(campaign, hands=20), "prize-1", ARENA, 2)
    after = order(campaign, Order.BROADSIDE, 1, 10)
    assert prize_of(after).shot_away == 32000 // 4


@pytest.mark.parametrize(
    ("track", "points", "command", "why"),
    [
        (GUNS, 20, Order.BROADSIDE, "No gun is manned"),
        (SAILS, 20, Order.RUN, "We have no sails"),
        (HULL, 0, Order.SUMMON, "She is not beaten"),
        (HULL, 0, Order.SHOALS, "No bank or coast is near"),
    ],
)
def test_an_order_that_cannot_be_obeyed_is_refused(campaign, track, points, command, why):
    with pytest.raises(RuleError, match=why):
        order(facing(damage_ship(campaign, SHIP, track, points), gap=1), command)


def test_small_arms_hurt_one_for_every_twenty_of_ours(campaign):
    after = order(facing(campaign, gap=1, hers=HerOrder.WAIT), Order.SMALL_ARMS, 2)
    assert prize_of(after).fallen == 2 * 3


def test_a_repair_is_made_once_and_again_for_each_slot_of_stores(campaign):
    campaign = stow(damage_ship(campaign, SHIP, SAILS, 10), SHIP, Lot(name=NAVAL_STORES))
    campaign = facing(campaign, gap=4)
    for net in (2, 1):
        campaign = ARENA.amend(campaign, "prize-1", her_order=HerOrder.WAIT)
        campaign = order(campaign, Order.REPAIR, net, aim=SAILS)
    assert (campaign.flagship.left(SAILS), campaign.flagship.hold) == (16, ())
    assert hindrance(battle_of(campaign), Command(Order.REPAIR, SAILS)) == "No stores are left"


def test_half_the_guns_buy_a_point_of_speed(campaign):
    after = order(facing(campaign), Order.LIGHTEN, 1, aim=GUNS)
    assert (after.flagship.left(GUNS), battle_of(after).our_speed, after.flagship.speed) == (
        10,
        5,
        4,
    )


def test_the_shoals_save_us_or_put_us_aground(campaign):
    campaign = facing(campaign, shoal_water=True)
    assert battle_of(order(campaign, Order.SHOALS, 1)).ending is Ending.AWAY
    aground = order(campaign, Order.SHOALS, 0)
    assert (aground.flagship.left(HULL), battle_of(aground).gap) == (15, 2)


@pytest.mark.parametrize(
    ("command", "track"), [(Order.BROADSIDE, GUNS), (Order.RUN, SAILS), (Order.SMALL_ARMS, HULL)]
)
def test_a_calamity_bursts_a_gun_carries_away_a_topmast_or_starts_a_fire(campaign, command, track):
    her_way, her_guns = (HerOrder.CLOSE, [0]) if command is Order.RUN else (HerOrder.WAIT, [])
    campaign = facing(campaign, gap=1, hers=her_way)
    after = order(campaign, command, rolled(0, calamity=True), *her_guns)
    assert after.flagship.left(track) == 18
    assert "A Calamity" in after.log[-1].text


def test_calamities_come_up_against_a_seasoned_crew(campaign, dice):
    campaign = add_prize(campaign, quality="Seasoned")
    close = Ordered(ARENA, "prize-1", Command(Order.CLOSE), dice)
    sprung = sum(close.carry_out(campaign).flagship.left(SAILS) < 20 for _ in range(300))
    assert 12 <= sprung <= 40, "one face in twelve, on the one Challenge die"


def test_night_falls_after_twelve_rounds(campaign):
    campaign = facing(campaign)
    for _ in range(12):
        assert not battle_of(campaign).ending
        campaign = order(ARENA.amend(campaign, "prize-1", her_order=HerOrder.WAIT), Order.WAIT)
    assert battle_of(campaign).ending is Ending.NIGHT


@pytest.mark.parametrize(
    ("temperament", "orders", "if_we_lose"),
    [
        (Temperament.MERCHANT, (HerOrder.RUN, HerOrder.RUN), Ending.BEATEN_OFF),
        (Temperament.STUBBORN, (HerOrder.RUN, HerOrder.FIRE), Ending.BEATEN_OFF),
        (Temperament.WARSHIP, (HerOrder.CLOSE, HerOrder.FIRE), Ending.CAPTURED),
        (Temperament.DISGUISED, (HerOrder.WAIT, HerOrder.FIRE), Ending.CAPTURED),
    ],
)
def test_her_temperament(campaign, temperament, orders, if_we_lose):
    campaign = add_prize(campaign, hands=60, temperament=temperament)
    far, near = (battle_of(set_gap(campaign, "prize-1", ARENA, gap)) for gap in (3, 2))
    assert (her_order(far), her_order(near)) == orders
    assert battle_of(board(board(campaign, 0, 1), 0, 1)).ending is if_we_lose


def test_the_players_cannot_tell_her_figures_from_the_scene(campaign):
    def scene(points, **sheet):
        her = ARENA.flow.amend(facing(campaign), "prize-1", **sheet)
        hit = Hit(on_her=True, location=HULL, points=points)
        return prize_scene(record_hit(her, "prize-1", ARENA, hit), "prize-1")

    assert scene(1) == scene(14, hands=200, quality="Green", notes="A spy aboard")
    assert (scene(14).hers.words, scene(15).hers.words) == (("Hulled",), ("Badly holed",))


def test_an_incapacitated_officer_neither_rolls_nor_counts(campaign):
    master = who(campaign, "Inês")
    campaign = facing(with_health(campaign, master.id, strain=threshold(campaign, master.id) + 1))
    roll = Ordered(ARENA, "prize-1", Command(Order.RUN), None).due(campaign).question
    assert ARENA.roller(campaign, prize_of(campaign), roll.task) != "Inês"
    assert battle_of(campaign).us.hands == 59


def test_a_success_frees_a_fifth_of_a_group_and_reopening_gives_back_the_ship(campaign):
    before = facing(campaign)
    campaign = ended(before, Ending.CAPTURED)
    campaign = try_to_escape(campaign, ARENA, "prize-1", who(campaign, "53 hands").id, 2)
    assert sum(each.count for each in held(campaign, prize_of(campaign))) == 60 - 2 * 11
    again = reopen(campaign, "prize-1", Step.CHASE)
    assert (again.fleet, again.size, held(again, prize_of(again))) == (before.fleet, 60, [])


def test_reopening_a_capture_gives_back_our_place_and_an_unsold_cargo(campaign):
    laden = FLOW.skip(add_prize(put_ship(campaign, WINDWARD_PASSAGE)), "prize-1", Step.APPRAISAL)
    before = facing(laden)
    taken = ended(before, Ending.CAPTURED)
    assert (taken.place, taken.company.prize("prize-1").next_step) == ("Port Royal", None)
    again = reopen(taken, "prize-2", Step.CHASE)
    assert (again.place, again.at_sea, again.chart) == (before.place, True, before.chart)
    assert again.company.prize("prize-1") == before.company.prize("prize-1")
    with pytest.raises(RuleError, match="We have left Port Royal since"):
        reopen(in_port(taken, "Nassau"), "prize-2", Step.CHASE)


@pytest.mark.parametrize(("arena", "muster"), GAMES)
def test_any_orders_bring_a_fight_to_an_end_and_all_eight_skills_are_rolled(arena, muster):
    dice, trials, skills = random.Random(3), fights.Trials(arena, muster, 0), set()
    commands = [Command(each, aim) for each in Order for aim in AIMS.get(each, [None])]
    for her in (fights.TRADER, fights.GUARDACOSTA, fights.SIXTH_RATE) * 5:
        campaign = damage_ship(trials.meeting(her), SHIP, HULL, 1)
        while not (battle := arena.battle(campaign, arena.flow.prizes(campaign)[0])).ending:
            assert battle.round < 30
            allowed = [
                c for c in commands if c.order is not Order.STRIKE and not hindrance(battle, c)
            ]
            command = dice.choice([*allowed, *[close_in(battle)] * 8])
            campaign = Ordered(arena, "prize-1", command, dice).carry_out(campaign)
        rounds = arena.flow.prizes(campaign)[0].fight.rounds
        skills |= {each.roll.skill for each in rounds if each.roll}
    drawn_on = {name: {name, *each.drawn_from} for name, each in ship_tables().skills.items()}
    assert [name for name, kin in drawn_on.items() if not kin & skills] == []


@pytest.mark.parametrize(("arena", "muster"), GAMES)
def test_a_forecast_agrees_with_fights_played_out_with_the_real_dice(arena, muster, dice):
    start = fights.Trials(arena, muster, 0).meeting(fights.GUARDACOSTA)
    prize, taken, hurt = arena.flow.prizes(start)[0], 0, 0
    for _ in range(100):
        campaign = start
        while not (battle := arena.battle(campaign, arena.flow.prizes(campaign)[0])).ending:
            campaign = Ordered(arena, prize.id, close_in(battle), dice).carry_out(campaign)
        taken, hurt = taken + battle.ending.takes_her, hurt + 70 - battle.us.hands
    luck = QuickLuck(partial(arena.chances, start, prize), dice)
    forecast = Forecast(arena.battle(start, prize), close_in, luck).play(1000)
    assert taken / 100 == pytest.approx(forecast.taken, abs=0.13)
    assert hurt / 100 == pytest.approx(forecast.hurt, abs=2)


@pytest.mark.parametrize(("value", "code", "verdict"), [(85, 0, "ok"), (84.9, 1, "OUTSIDE")])
def test_the_simulation_fails_outside_a_band(monkeypatch, capsys, value, code, verdict):
    study = {"one": lambda seed: ["A heading", Figure("Taken", value, "%", Band(85, 95))]}
    monkeypatch.setattr(simulate, "STUDIES", study)
    assert simulate.main([]) == code
    assert f"85 to 95      {verdict}" in capsys.readouterr().out
