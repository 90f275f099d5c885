"""The six spells, and the four tricks that work on land."""

from functools import partial

from quarterdeck_rules.squad.actions import usual_targets
from quarterdeck_rules.squad.characters import give
from quarterdeck_rules.squad.checks import roll_loose
from quarterdeck_rules.squad.dice import Die
from quarterdeck_rules.squad.fighters import character, name_of, update
from quarterdeck_rules.squad.foes import bestiary
from quarterdeck_rules.squad.harm import perils
from quarterdeck_rules.squad.port import end_adventure
from quarterdeck_rules.squad.stuff import Gear, Kind
from quarterdeck_rules.squad.turns import end_scene, next_turn, roll_initiative
from tests.support.squad_builders import (
    ABU,
    FOE,
    GRONK,
    against,
    attempt,
    begin,
    dice_of,
    do,
    hp,
    hurt,
    now,
    pair,
    using,
    with_power,
)

SECOND, THIRD = "foe-2", "foe-3"


def hesitating(campaign):
    return [name_of(campaign, foe) for foe in campaign.squad.foes if foe.hesitating]


def wizard(kind, *breeds, **more):
    return against(with_power(pair(), GRONK, kind, 10, **more), *breeds)


def test_daring_rolls_its_own_die_against_four_and_a_costume_steps_it():
    campaign = with_power(pair(), ABU, Kind.DARING)
    assert "pulls off" in attempt(campaign, using(ABU, 2), 4).outcome.text
    assert "botches" in attempt(campaign, using(ABU, 2), 3).outcome.text
    assert "botches" in attempt(campaign, using(ABU, 2), 5, amounts=[6]).outcome.text
    dressed = give(campaign, ABU, Gear(name="Costume", helps="Tricks"))
    assert dice_of(attempt(dressed, using(ABU, 2))) == [8]


def test_dodge_shrinks_until_it_is_spent_and_comes_back_after_the_fight():
    campaign = begin(against(with_power(pair(), ABU, Kind.DODGE, 10), "Troll"), 1, 2, 3)
    club = using(FOE, 0, ABU)
    assert character(do(campaign, club, 4, 3, say=["Abu dodges"]), ABU).stuff[2].uses == 0
    for size in (10, 8, 6, 4):
        played = attempt(campaign, club, 4, 3, 4)
        assert dice_of(played)[-1] == size
        campaign = played.accept(campaign)
    assert hp(campaign, ABU) == 15
    assert hp(do(campaign, club, 4, 3), ABU) == 12
    assert dice_of(attempt(against(end_scene(campaign), "Troll"), club, 4, 3)) == [10, 10, 10]


def test_dodge_comes_off_before_the_shield():
    campaign = update(against(with_power(pair(), ABU, Kind.DODGE), "Troll"), ABU, shield=5)
    abu = character(do(campaign, using(FOE, 0, ABU), 4, 7, 4), ABU)
    assert (abu.hp, abu.shield) == (15, 2)
    abu = character(do(campaign, using(FOE, 0, ABU), 4, 10, 2), ABU)
    assert (abu.hp, abu.shield) == (12, 0)


def test_a_roar_costs_one_foe_a_turn_for_each_two_points_once_a_battle():
    campaign = begin(against(with_power(pair(), ABU, Kind.ROAR), ("Giant", 3)), 9, 1, 5)
    roar = using(ABU, 2, FOE, SECOND, THIRD)
    campaign = do(campaign, roar, 5)
    assert now(campaign) == ("Giant 3", 1)
    assert "spent for this battle" in attempt(campaign, roar).refusal
    assert now(next_turn(next_turn(next_turn(campaign)))) == ("Giant 1", 2)


def test_a_roar_or_a_dazzle_is_not_aimed_at_those_already_hesitating():
    campaign = update(against(pair(), ("Troll", 3)), FOE, hesitating=True)
    for kind in (Kind.ROAR, Kind.DAZZLE):
        assert usual_targets(campaign, character(campaign, ABU), kind, ()) == ["foe-2", "foe-3"]


def test_sex_appeal_adds_its_die_but_evenness_is_the_warriors():
    campaign = against(with_power(pair(), ABU, Kind.SEX_APPEAL), "Troll")
    shot, say = using(ABU, 1, FOE), ["Long", "Sex Appeal"]
    assert hp(do(campaign, shot, 2, 5, 1, say=say), FOE) == 11
    assert "misses" in attempt(campaign, shot, 5, 1, say=say).outcome.text
    assert "misses" in attempt(campaign, shot, 2, 3, say=say).outcome.text
    # Of 72 throws: 3 with a two, 5 with a four, and 24 with a higher even face.
    assert attempt(campaign, shot, say=say).steps[-1].question.odds == "44% to succeed (4 in 9)"


def test_casting_takes_six_in_danger_and_two_in_safety():
    safe = hurt(pair(), ABU, 1)
    fighting, mend = begin(against(safe, "Troll"), 1, 2, 3), using(GRONK, 0, ABU)
    for campaign, target in ((safe, 2), (fighting, 6)):
        assert hp(do(campaign, mend, target, 4), ABU) == 5
        assert hp(do(campaign, mend, target - 1), ABU) == 1
    clumsy = with_power(fighting, ABU, Kind.LIGHT)
    assert attempt(clumsy, using(ABU, 2)).steps[-1].question.odds == "No chance to succeed"


def test_dazzle_costs_one_two_or_four_by_size_and_a_failure_does_not_spend_it():
    campaign = wizard(Kind.DAZZLE, "Giant", "Skeleton", "Jungle bat")
    dazzle = using(GRONK, 2, FOE, SECOND, THIRD)
    campaign = do(campaign, dazzle, 1)
    assert hesitating(do(campaign, dazzle, 6, 7)) == ["Giant", "Skeleton", "Jungle bat"]
    assert hesitating(do(campaign, dazzle, 6, 5)) == ["Giant", "Jungle bat"]
    assert hesitating(do(campaign, dazzle, 6, 3)) == ["Skeleton", "Jungle bat"]
    assert "spent for this battle" in attempt(do(campaign, dazzle, 6, 3), dazzle).refusal


def test_fireball_triples_on_its_target_once_an_adventure():
    fireball = using(GRONK, 2, FOE, SECOND, ABU)
    campaign = do(wizard(Kind.FIREBALL, "Kraken", "Giant"), fireball, 6, 7)
    assert [hp(campaign, key) for key in (FOE, SECOND, ABU)] == [39, 13, 8]
    assert "spent for this adventure" in attempt(end_scene(campaign), fireball).refusal
    assert attempt(end_adventure(campaign), fireball, 6, 1).outcome


def test_a_scroll_and_rum_are_gone_once_used():
    campaign = do(wizard(Kind.FIREBALL, "Giant", scroll=True), using(GRONK, 2, FOE), 6, 1)
    assert len(character(campaign, GRONK).stuff) == 2
    campaign = do(with_power(hurt(pair(), ABU, 4), ABU, Kind.RUM), using(ABU, 2, ABU), 5)
    assert (hp(campaign, ABU), len(character(campaign, ABU).stuff)) == (9, 2)


def test_healing_works_once_on_each_person_and_stops_at_full():
    campaign = do(hurt(hurt(pair(), ABU, -12), GRONK, 12), using(GRONK, 0, ABU), 6, 1)
    assert (hp(campaign, ABU), list(perils(campaign))) == (-11, [])
    assert "has had Healing" in attempt(campaign, using(GRONK, 0, ABU)).refusal
    assert hp(do(campaign, using(GRONK, 0, GRONK), 6, 10), GRONK) == 15
    assert hp(do(end_scene(campaign), using(GRONK, 0, ABU), 6, 10), ABU) == -1


def test_light_reaches_ten_feet_a_point_until_the_scene_ends():
    campaign = do(wizard(Kind.LIGHT), using(GRONK, 2), 2, 7, say=["Cast on an object"])
    assert [(light.radius, light.moves) for light in campaign.squad.lights] == [(70, True)]
    assert not end_scene(campaign).squad.lights


def test_lightning_is_shared_out_as_the_wizard_likes_every_turn():
    campaign, bolt = wizard(Kind.LIGHTNING, ("Giant", 2)), using(GRONK, 2, FOE, SECOND)
    campaign = do(do(campaign, bolt, 6, 9), bolt, 6, 9, amounts=[1, 8])
    assert (hp(campaign, FOE), hp(campaign, SECOND)) == (20 - 5 - 1, 20 - 4 - 8)
    assert "more than the 9" in attempt(campaign, bolt, 6, 9, amounts=[5, 5]).refusal


def test_magic_shield_is_chipped_away_and_cast_once_a_battle():
    campaign = do(wizard(Kind.SHIELD, "Troll"), using(GRONK, 2, ABU), 6, 8)
    assert "spent for this battle" in attempt(campaign, using(GRONK, 2, GRONK)).refusal
    campaign = do(do(campaign, using(FOE, 0, ABU), 4, 5), using(FOE, 0, ABU), 4, 5)
    assert (hp(campaign, ABU), character(campaign, ABU).shield) == (13, 0)


def test_dodge_is_not_spent_on_one_point_unless_it_is_ticked():
    campaign = with_power(pair(), ABU, Kind.DODGE)
    rat = next(name for name, breed in bestiary(campaign).items() if breed.hp == 1)
    campaign, bite = against(campaign, rat), using(FOE, 0, ABU)
    abu = character(do(campaign, bite, 4), ABU)
    assert (abu.hp, abu.stuff[2].uses) == (14, 0)
    abu = character(do(campaign, bite, 4, 1, say=["Abu dodges"]), ABU)
    assert (abu.hp, abu.stuff[2].uses) == (15, 1)


def test_sex_appeal_is_offered_on_damage_initiative_and_a_loose_die():
    campaign = against(with_power(pair(), ABU, Kind.SEX_APPEAL), "Troll")
    cut = using(ABU, 0, FOE)
    assert hp(do(campaign, cut, 6, 3), FOE) == 9
    assert hp(do(campaign, cut, 6, 3, 4, say=["Sex Appeal adds to Damage"]), FOE) == 5
    first = do(campaign, roll_initiative, 2, 5, 6, 5, say=["Sex Appeal adds to Abu’s initiative"])
    assert now(first) == ("Abu", 1)
    loose = partial(roll_loose, what="Cutlass", die=Die(10, ()), key=ABU)
    played = attempt(campaign, loose, 2, 3, say=["Sex Appeal adds to the roll"])
    assert played.outcome.text == "Cutlass: the d10 shows 2, making 5 with Sex Appeal."
