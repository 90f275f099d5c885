"""Groups, allies, stunts, ships and the board in a fight, and what it yields."""

from functools import partial

import pytest

from quarterdeck_rules.core.hexes import Hex
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import play
from quarterdeck_rules.squad import spoils
from quarterdeck_rules.squad.aim import propose_action
from quarterdeck_rules.squad.board import HOST, lay_out
from quarterdeck_rules.squad.characters import add_ship, give, make_character
from quarterdeck_rules.squad.dice import Die
from quarterdeck_rules.squad.fighters import fighter, is_hidden
from quarterdeck_rules.squad.foes import set_up_fight
from quarterdeck_rules.squad.groups import attack_together
from quarterdeck_rules.squad.gunnery import bring_alongside
from quarterdeck_rules.squad.public_dice import public_throw
from quarterdeck_rules.squad.rolls import Handful
from quarterdeck_rules.squad.scenes import battle_scene
from quarterdeck_rules.squad.state import Band
from quarterdeck_rules.squad.stuff import Kind, Ship, Stuff
from quarterdeck_rules.squad.stunts import stunt
from quarterdeck_rules.squad.turns import end_scene, roll_initiative
from tests.support.squad_builders import (
    ABU,
    FOE,
    GRONK,
    against,
    aspects,
    attempt,
    begin,
    do,
    hp,
    hurt,
    now,
    pair,
    power,
    using,
    with_power,
)

GULL = Ship.launch("Gull", (8, 6, 4))


def together(*targets):
    return partial(attack_together, key=FOE, slot=0, targets=targets)


def test_a_groups_dice_are_dealt_out_and_each_hit_meets_a_smaller_dodge():
    campaign = begin(against(with_power(pair(), ABU, Kind.DODGE), ("Orc or soldier", 3)), 2, 1, 8)
    # Two go for Abu and one for Gronk. Abu dodges 5 of 8 on his d6, and 1 of 3 on a d4.
    campaign = do(campaign, together(ABU, GRONK), "4 8 3", "8 3", 5, 1)
    assert (hp(campaign, ABU), hp(campaign, GRONK)) == (15 - 3 - 2, 15)
    assert now(campaign) == ("Abu", 1)


@pytest.mark.parametrize(
    ("sides", "typed", "faces"),
    [(4, "143", (1, 4, 3)), (4, " 1, 4 ,3 ", (1, 4, 3)), (12, "11 1 12", (11, 1, 12))],
)
def test_a_handful_is_read_as_people_type_it(sides, typed, faces):
    assert Handful("To hit", Die(sides, ()), 3).read(typed) == faces


@pytest.mark.parametrize(("sides", "typed"), [(4, "14"), (4, "145"), (12, "111"), (6, "1 -2 3")])
def test_a_handful_that_could_be_misread_is_refused(sides, typed):
    with pytest.raises(RuleError):
        Handful("To hit", Die(sides, ()), 3).read(typed)


@pytest.mark.parametrize(("hexes", "needs"), [(2, 2), (3, 4), (5, 4), (6, 6)])
def test_range_is_read_from_the_board(hexes, needs):
    campaign = lay_out(against(pair(), "Giant"))
    campaign = HOST.change(campaign, lambda b: b.moving(ABU, Hex(0, 0)).moving(FOE, Hex(0, hexes)))
    played = attempt(campaign, using(ABU, 1, FOE))
    assert played.steps[-1].question.needs == f"needs an even {needs}+"


def test_allies_take_a_turn_and_stay_after_the_battle():
    campaign = begin(against(against(pair(), "Giant"), "Attack dog", ally=True), 2, 2, 1, 6)
    assert now(campaign) == ("Attack dog", 1)
    campaign = do(campaign, using("foe-2", 0, FOE), 4, 5)
    assert hp(campaign, FOE) == 20 - 5
    assert "Attack dog" in [each.name for each in battle_scene(campaign).ours]
    assert [foe.name for foe in end_scene(campaign).squad.foes] == ["Attack dog"]


@pytest.mark.parametrize(("face", "trips"), [(4, True), (3, False)])
def test_a_stunt_that_works_may_cost_an_enemy_a_turn(face, trips):
    campaign = begin(against(pair(), "Giant"), 9, 8, 1)
    campaign = do(campaign, partial(stunt, key=ABU, targets=[FOE]), face, say=["Trips"])
    assert fighter(campaign, FOE).hesitating is trips
    assert now(campaign) == ("Gronk", 1)


@pytest.mark.parametrize(("breed", "left"), [("Giant", 15 - 7), ("Orc or soldier", 15 - 3)])
def test_only_a_large_creature_does_a_ship_its_full_damage(breed, left):
    campaign = bring_alongside(against(add_ship(pair(), GULL), breed), "ship-1")
    assert do(campaign, using(FOE, 0, "ship-1"), 2, 7).squad.ships[0].hp == left


def test_the_players_see_an_enemys_faces_but_not_the_size_of_its_dice():
    campaign = begin(against(pair(), "Giant"), 2, 1, 9)
    throw = public_throw(campaign, attempt(campaign, using(FOE, 0, ABU), 5, 7), "")
    assert (throw.who, throw.dice, throw.outcome) == ("Giant", (("Foe", "5"), ("Foe", "7")), "Hit")
    assert "d10" not in repr(throw)


def test_initiative_is_shown_once_a_die_falls_and_never_a_hidden_foes():
    campaign = against(against(pair(), "Giant"), "Troll", hidden=True)
    assert public_throw(campaign, play(campaign, roll_initiative, {}), "") is None
    throw = public_throw(campaign, attempt(campaign, roll_initiative, 9, 8, 7, 6), "")
    assert [face for _, face in throw.dice] == ["9", "8", "7"]


def test_prepared_treasure_takes_the_place_of_the_reckoned_and_is_offered_once():
    bands = [Band(breed="Troll", hidden=True), Band(breed="Rat or spider", count=2)]
    for prepared, gold in ((None, 12 * 5), (500, 500)):
        campaign = begin(set_up_fight(pair(), bands, prepared), 9, 8, 2, 1)
        assert is_hidden(fighter(campaign, FOE)) and not spoils.is_won(campaign)
        for foe in campaign.squad.foes:
            campaign = hurt(campaign, foe.id, 0)
        assert spoils.is_won(campaign) and spoils.treasure_of(campaign).gold == gold
        after = spoils.take_spoils(campaign, gold, [ABU, GRONK])
        assert (after.balance(ABU), after.squad.treasure) == (gold // 2, None)
        assert not any("Troll" in entry.text for entry in after.log if not entry.secret)


def test_a_buyer_pays_half_and_no_spell_is_for_sale():
    campaign = give(give(pair(), GRONK, Stuff(name="Flail", die=8, magic=True)), GRONK, GULL)
    prices = {each.name: each.price.gold for each in spoils.for_sale(campaign, GRONK)}
    assert prices == {
        "Mace (d6)": 6 * 5 // 2,
        "Flail +1 (d8)": 8 * 5 * 2 // 2,
        "The Gull": 8 * 15 // 2,
    }
    campaign = spoils.sell(campaign, GRONK, 2, 75)
    assert (campaign.balance(GRONK), campaign.squad.ships) == (75, ())


@pytest.mark.parametrize(
    ("foe", "action"), [("Pirate chief", "Fireball"), ("Orc or soldier", "Fists or a dagger")]
)
def test_an_attack_that_cannot_succeed_is_not_proposed(foe, action):
    """A d4 can make an average foe's 4, and never a tough one's 6."""
    spells = [power(Kind.HEALING, 10), power(Kind.FIREBALL)]
    campaign = make_character(pair(), "Tobias", 70, "Wizard", aspects(4, 12, 8), spells)
    campaign = against(campaign, foe)
    assert propose_action(campaign, campaign.squad.characters[-1]).name == action


def test_a_fight_looks_won_once_every_foe_in_sight_is_down():
    lurking = against(pair(), "Troll", hidden=True)
    assert battle_scene(begin(lurking, 9, 8, 1)).title == "Round 1"
    campaign = begin(against(lurking, "Orc or soldier"), 9, 8, 1, 2)
    scene = battle_scene(do(campaign, using(ABU, 0, "foe-2"), 12, 10))
    assert (scene.title, scene.can_do, scene.to_come) == ("The fight is won", (), ())
    assert not scene.last_blow.opposed
