"""Characters, their rolls and their gold."""

import datetime
from fractions import Fraction
from functools import partial
from itertools import product

import pytest

from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.squad import port
from quarterdeck_rules.squad.characters import edit_ship, give, hand_over, make_character
from quarterdeck_rules.squad.checks import roll_aspect, suffer_shock
from quarterdeck_rules.squad.dice import SIZES, Target, chance_to_beat
from quarterdeck_rules.squad.fighters import character, stuff_die, update
from quarterdeck_rules.squad.harm import perils
from quarterdeck_rules.squad.state import Panic
from quarterdeck_rules.squad.stuff import SPELLS, TRICKS, Gear, Kind, Ship, Stuff, riggings
from quarterdeck_rules.squad.tables import Aspect, Ware, tables
from tests.support.builders import with_own
from tests.support.squad_builders import (
    ABU,
    CUTLASS,
    GRONK,
    KNIVES,
    aspects,
    attempt,
    dice_of,
    do,
    hurt,
    pair,
    power,
    with_power,
)

ODDS = {
    4: "3/4 1/4 0 0 1/2 1/4 0",
    6: "5/6 1/2 1/6 0 1/2 1/3 1/6",
    8: "7/8 5/8 3/8 1/8 1/2 3/8 1/4",
    10: "9/10 7/10 1/2 3/10 1/2 2/5 3/10",
    12: "11/12 3/4 7/12 5/12 1/2 5/12 1/3",
}
PIRATE = partial(roll_aspect, key=ABU, aspect=Aspect.PIRATE)
SHOCK = partial(suffer_shock, keys=[ABU])


@pytest.mark.parametrize("sides", ODDS)
def test_the_odds_table(sides):
    targets = [Target(n, "") for n in (2, 4, 6, 8)] + [Target(n, "", even=True) for n in (2, 4, 6)]
    assert [t.chance(sides) for t in targets] == [Fraction(n) for n in ODDS[sides].split()]


def test_the_odds_of_a_contest_match_counting_every_throw():
    for ours, theirs in product(SIZES, SIZES):
        throws = list(product(range(1, ours + 1), range(1, 7), range(1, theirs + 1)))
        assert chance_to_beat(ours, theirs) == Fraction(
            sum(a > c for a, _, c in throws), len(throws)
        )
        charmed = Fraction(sum(a + b > c for a, b, c in throws), len(throws))
        assert chance_to_beat(ours, theirs, 6) == charmed


def test_there_are_six_tricks_and_six_spells_and_each_is_described():
    assert len(set(TRICKS)) == len(set(SPELLS)) == 6
    assert set(tables().descriptions) == set(Kind)


def test_the_three_example_characters_are_legal():
    things = [power(Kind.DODGE, 10), Stuff(name="Iron Fist", die=6)]
    campaign = make_character(pair(), "Monk", 30, "Monk", aspects(12, 4, 8), things)
    sheets = campaign.squad.characters
    assert [[s.die for s in who.stuff] for who in sheets] == [[10, 6]] * 3
    assert [(who.hp, who.insanity, campaign.balance(who.id)) for who in sheets] == [(15, 0, 0)] * 3
    assert [person.name for person in campaign.named_crew] == ["Abu", "Gronk", "Monk"]


@pytest.mark.parametrize(
    ("name", "dice", "things", "why"),
    [
        (" ", (12, 8, 4), [CUTLASS, KNIVES], "needs a name"),
        ("Ann", (12, 12, 4), [CUTLASS, KNIVES], "one the d8"),
        ("Ann", (12, 8, 4), [CUTLASS, CUTLASS], "a d10 and a d6"),
        ("Ann", (12, 8, 4), [CUTLASS], "two pieces"),
    ],
)
def test_an_illegal_character_is_refused(name, dice, things, why):
    with pytest.raises(RuleError, match=why):
        make_character(pair(), name, 20, "", aspects(*dice), things)


def test_four_things_with_dice_and_a_ship_is_one_but_gear_is_free():
    campaign = give(give(pair(), ABU, Ship.launch("Gull", (10, 6, 4))), ABU, power(Kind.RUM))
    for more in (CUTLASS, Ship.launch("Tern", (6, 6, 4))):
        with pytest.raises(RuleError, match="Abu already has four"):
            give(campaign, ABU, more)
    with pytest.raises(RuleError, match="Abu already has four"):
        hand_over(campaign, GRONK, 1, ABU)
    for _ in range(9):
        campaign = give(campaign, ABU, Gear(name="Rope"))
    assert len(character(campaign, ABU).gear) == 9
    campaign = hand_over(edit_ship(campaign, "ship-1", owner=GRONK), GRONK, 1, ABU)
    assert [s.name for s in character(campaign, ABU).stuff] == ["Cutlass", "Knives", "Rum", "Mace"]


def test_a_ship_has_her_best_die_a_d4_and_a_d6():
    assert len(riggings(10)) == 6
    assert {tuple(sorted(way)) for way in riggings(10)} == {(4, 6, 10)}
    with pytest.raises(ValueError, match="at least a d6"):
        Ship.launch("Raft", (4, 4, 4))


def test_concept_boots_and_a_magic_cutlass_each_step_a_die():
    assert dice_of(attempt(pair(), PIRATE, say=["Concept"])) == [10]
    booted = give(pair(), GRONK, Gear(name="Elven boots", helps="Sneaking"))
    move = partial(roll_aspect, key=GRONK, aspect=Aspect.PIRATE)
    assert dice_of(attempt(booted, move, say=["Sneaking"])) == [6]
    assert dice_of(attempt(booted, move, say=["Picking locks"])) == [4]
    assert stuff_die(Stuff(name="Cutlass", die=6, magic=True), character(booted, ABU)).sides == 8


def test_advantage_counts_once_gear_adds_another_and_d12_is_the_top():
    assert dice_of(attempt(pair(), PIRATE, say=["Advantage", "Concept"])) == [10]
    campaign = give(pair(), ABU, Gear(name="Loaded dice", helps="Gambling"))
    assert dice_of(attempt(campaign, PIRATE, say=["Gambling", "Advantage"])) == [12]
    warrior = partial(roll_aspect, key=ABU, aspect=Aspect.WARRIOR)
    assert dice_of(attempt(campaign, warrior, say=["Gambling", "Advantage"])) == [12]


@pytest.mark.parametrize(
    ("task", "target"),
    [("Sneaking", 2), ("Picking locks", 4), ("Climbing", 4), ("Disarming traps", 6)],
)
def test_the_pirate_tasks(task, target):
    assert "succeeds" in attempt(pair(), PIRATE, target, say=[task]).outcome.text
    assert "fails" in attempt(pair(), PIRATE, target - 1, say=[task]).outcome.text


def test_the_gm_may_overrule_a_roll_but_not_type_a_face_the_die_lacks():
    assert "succeeds" in attempt(pair(), PIRATE, 1, say=["Success"], amounts=[12]).outcome.text
    with pytest.raises(RuleError, match="A d8 shows 1 to 8"):
        do(pair(), PIRATE, 9)
    with pytest.raises(RuleError, match="Roll the dice first"):
        do(pair(), PIRATE)


def test_a_shock_withstood_costs_half_and_insanity_raises_the_target():
    campaign = do(update(pair(), ABU, insanity=5), SHOCK, 9, say=["Average 4"])
    assert (character(campaign, ABU).insanity, character(campaign, ABU).panic) == (7, None)
    odd = do(pair(), SHOCK, 20, say=["Other"], amounts=[5])
    assert character(odd, ABU).insanity == 2


def test_a_shock_failed_costs_it_all_and_the_choice_comes_before_the_d4():
    campaign = update(pair(), ABU, insanity=5)
    assert dice_of(attempt(campaign, SHOCK, 8, say=["Average 4"])) == [20]
    abu = character(do(campaign, SHOCK, 8, 3, say=["Average 4", "Flees"]), ABU)
    assert (abu.insanity, abu.panic, abu.panic_rounds) == (9, Panic.FLEE, 3)


@pytest.mark.parametrize(
    ("shock", "hopeless"), [("Major 6", 15), ("Average 4", 17), ("Minor 2", 19)]
)
def test_when_sanity_can_no_longer_be_passed(shock, hopeless):
    def odds(insanity):
        return (
            attempt(update(pair(), ABU, insanity=insanity), SHOCK, say=[shock])
            .steps[-1]
            .question.odds
        )

    assert odds(hopeless - 1) == "5% to succeed (1 in 20)"
    assert odds(hopeless) == "No chance to succeed"


def test_twenty_insanity_is_put_to_the_gm():
    campaign = do(update(pair(), ABU, insanity=19), SHOCK, 20, 1, say=["Major 6", "Fights"])
    assert [peril.text for peril in perils(campaign)] == ["Abu has reached 20 Insanity."]
    assert len(campaign.named_crew) == 2
    assert not list(perils(with_own(campaign, sanity=False)))


def buy(campaign, what):
    chosen = next(each for each in port.improvements(campaign, ABU) if each.what == what)
    return port.improve(campaign, ABU, chosen)


def test_treasure_divides_to_the_last_coin():
    campaign = port.share_treasure(port.share_treasure(pair(), 101, [ABU, GRONK]), 7, [])
    assert [campaign.balance(key) for key in (ABU, GRONK, CHEST)] == [50, 50, 8]


def test_gold_buys_dice_hit_points_and_peace_of_mind_between_adventures():
    campaign = give(update(pair(), ABU, insanity=2), ABU, Ship.launch("Gull", (10, 6, 4)))
    campaign = port.share_treasure(hurt(campaign, ABU, -3), 459, [ABU])
    with pytest.raises(RuleError, match="between adventures"):
        buy(campaign, "Pirate")
    campaign = port.end_adventure(campaign)
    for what in ("Pirate", "Pirate", "Knives", "Gull’s Guns", "Hit points", "Insanity"):
        campaign = buy(campaign, what)
    abu = character(campaign, ABU)
    assert (abu.pirate, abu.stuff[1].die, abu.hp, abu.most_hp, abu.insanity) == (12, 8, 16, 16, 1)
    assert campaign.squad.ships[0].dice == {"Speed": 10, "Agility": 6, "Guns": 6}
    assert (campaign.balance(ABU), campaign.date) == (19, datetime.date(1720, 5, 2))
    on_offer = {each.what for each in port.improvements(campaign, ABU)}
    assert not on_offer & {"Warrior", "Pirate", "Sanity"}
    with pytest.raises(RuleError, match="costs 20 gold, and Abu has 19"):
        buy(campaign, "Hit points")


def test_no_bigger_die_is_sold_for_magic_that_already_rolls_a_d12():
    magic = [Stuff(name=f"Magic d{sides}", die=sides, magic=True) for sides in (8, 10)]
    campaign = update(pair(), ABU, stuff=(CUTLASS, *magic))
    offered = {each.what for each in port.improvements(campaign, ABU)}
    assert offered == {"Wizard", "Pirate", "Cutlass", "Magic d8", "Hit points"}


def test_an_adventure_cannot_end_over_someone_who_is_dying():
    with pytest.raises(RuleError, match="Abu is dying"):
        port.end_adventure(hurt(pair(), ABU, -10))


def test_the_shop_fills_the_seven_tiers_and_all_of_it_can_be_bought():
    campaign = port.share_treasure(pair(), 100, [ABU])
    assert {ware.price for ware in campaign.rules.squad.shop} == {1, 5, 10, 20, 50, 75, 100}
    for ware in campaign.rules.squad.shop:
        bought = port.buy(campaign, ABU, ware)
        abu = character(bought, ABU)
        assert ware.name in [each.name for each in (*abu.gear, *abu.stuff[2:], *bought.squad.ships)]
        assert bought.balance(ABU) == 100 - ware.price


def test_the_shop_can_be_restocked_and_full_hands_buy_nothing():
    rope, sabre = pair().rules.squad.shop[0], Ware(name="Sabre", price=50, kind=Kind.MELEE, die=8)
    campaign = port.restock(port.share_treasure(pair(), 50, [ABU]), rope, sabre)
    assert sabre in campaign.rules.squad.shop
    assert rope not in campaign.rules.squad.shop
    with pytest.raises(RuleError, match="already has four"):
        port.buy(with_power(with_power(campaign, ABU, Kind.RUM), ABU, Kind.RUM), ABU, sabre)


def test_characters_ease_their_insanity_on_the_same_days():
    def ease(campaign, *keys):
        for key in keys:
            *_, rest = port.improvements(campaign, key)
            campaign = port.improve(campaign, key, rest)
        return campaign

    campaign = update(update(pair(), ABU, insanity=5), GRONK, insanity=5)
    campaign = port.end_adventure(port.share_treasure(campaign, 400, [ABU, GRONK]))
    campaign = ease(campaign, ABU, ABU, GRONK, GRONK, GRONK)
    assert campaign.date == datetime.date(1720, 5, 4)
    later = port.end_adventure(port.begin_adventure(campaign))
    assert ease(later, ABU).date == datetime.date(1720, 5, 5)
