"""Sea battles, with the two tricks that belong to them."""

from fractions import Fraction

import pytest

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.squad.characters import add_ship, edit_ship, give
from quarterdeck_rules.squad.public_dice import public_throw
from quarterdeck_rules.squad.scenes import battle_scene
from quarterdeck_rules.squad.sea import contest, contest_due, ending, engage, prospects
from quarterdeck_rules.squad.state import Side, Stage
from quarterdeck_rules.squad.stuff import Kind, Ship
from quarterdeck_rules.squad.turns import end_scene
from tests.support.builders import with_own
from tests.support.squad_builders import (
    ABU,
    GRONK,
    against,
    attempt,
    dice_of,
    do,
    hp,
    pair,
    with_power,
)


def battle(campaign=None, we_run=False, they_run=False, tricks=()):
    campaign = give(campaign or pair(), GRONK, Ship.launch("Gull", (10, 6, 4)))
    campaign = add_ship(campaign, Ship.launch("Shark", (6, 4, 8)))
    campaign = against(against(campaign, "Pirate chief", tricks=tricks), ("Orc or soldier", 2))
    ours = Side(ship="ship-1", captain=ABU, running=we_run)
    return engage(campaign, ours, Side(ship="ship-2", captain="foe-1", running=they_run))


def hulls(campaign):
    return [ship.hp for ship in campaign.squad.ships]


def end_of(campaign):
    return ending(campaign, campaign.squad.sea)


def test_three_contests_each_earn_a_shot_and_then_they_board():
    campaign, rolled = battle(), []
    for faces, order in (((7, 3, 4), "Fire"), ((1, 2, 8), "Fire"), ((8, 2), "Hold fire")):
        played = attempt(campaign, contest, *faces, say=[order])
        rolled.append(dice_of(played))
        campaign = played.accept(campaign)
    assert rolled == [[10, 6, 4], [6, 4, 8], [8, 10]]
    assert (hulls(campaign), campaign.squad.sea.stage) == ([7, 11], Stage.BOARDING)
    assert attempt(campaign, contest).refusal == "There is no contest to roll."


def test_the_contests_to_come_have_their_odds():
    def odds(campaign):
        return [(each.stage, each.chance) for each in prospects(campaign)]

    # A d6 beats a d4 in 5 + 4 + 3 + 2 falls of 24, and a d8 beats a d10 in 7 + 6 + … + 1 of 80.
    agility, captains = (Stage.AGILITY, Fraction(14, 24)), (Stage.PIRATE, Fraction(28, 80))
    assert odds(battle()) == [agility, captains]
    assert odds(do(battle(we_run=True), contest, 9, 1)) == [agility, captains]
    assert odds(tied := do(battle(), contest, 3, 3)) == [captains]
    assert odds(do(tied, contest, 3, 3)) == odds(battle(we_run=True, they_run=True)) == []


def test_a_tie_gives_nobody_a_shot_unless_ties_are_rolled_again():
    tied = do(battle(), contest, 3, 3)
    assert (hulls(tied), contest_due(tied)) == ([15, 15], Stage.AGILITY)
    again = do(with_own(battle(), reroll_ties=True), contest, 3, 3, 5, 1, 2, say=["Fire"])
    assert hulls(again) == [15, 13]


def test_escape_takes_two_speed_wins_with_no_firing():
    ahead = do(battle(we_run=True), contest, 9, 1)
    assert dice_of(attempt(ahead, contest)) == [10, 6]
    away = do(ahead, contest, 4, 3)
    assert (end_of(away), hulls(away), contest_due(away)) == ("The Gull escapes.", [15, 15], None)
    assert contest_due(do(ahead, contest, 3, 3)) is Stage.AGILITY


def test_a_runner_who_is_caught_is_fired_on_and_may_then_fire():
    caught = do(do(battle(they_run=True), contest, 1, 6), contest, 5, 2, 3, say=["Fire"])
    assert (hulls(caught), contest_due(caught)) == ([15, 12], Stage.AGILITY)
    assert hulls(do(caught, contest, 1, 4, 6, say=["Fire"])) == [9, 12]


def test_two_runners_part():
    assert end_of(battle(we_run=True, they_run=True)) == "Both ships run, and they part."


def test_a_ship_with_no_hit_points_sinks_and_fights_no_more():
    campaign = do(edit_ship(battle(), "ship-2", hp=3), contest, 9, 1, 4, say=["Fire"])
    assert (end_of(campaign), contest_due(campaign)) == ("The Shark is sunk.", None)
    sea = campaign.squad.sea
    with pytest.raises(RuleError, match="Shark is sunk"):
        engage(end_scene(campaign), sea.ours, sea.theirs)


def test_son_of_a_gun_triples_on_the_ship_and_hits_all_aboard_once():
    campaign = battle(with_power(pair(), ABU, Kind.SON_OF_A_GUN, 10))
    played = attempt(campaign, contest, 9, 1, 4, say=["Son of a Gun"])
    assert dice_of(played)[-1] == 10
    after = played.accept(campaign)
    assert (hulls(after), [foe.hp for foe in after.squad.foes]) == ([15, 3], [11, 2, 2])
    assert attempt(after, contest, 6, 1).steps[-1].question.options == ("Fire", "Hold fire")
    switched = with_own(campaign, son_of_a_gun_rolls_guns=True)
    assert dice_of(attempt(switched, contest, 9, 1, say=["Son of a Gun"]))[-1] == 4


def test_the_enemy_can_have_son_of_a_gun_too():
    campaign = do(battle(tricks=[Kind.SON_OF_A_GUN]), contest, 1, 6, 2, say=["Son of a Gun"])
    assert (hulls(campaign), hp(campaign, ABU), hp(campaign, GRONK)) == ([9, 15], 13, 13)


def test_salty_dog_throws_again_once_and_the_new_throw_stands():
    campaign = battle(with_power(pair(), ABU, Kind.SALTY_DOG, 10))
    speed, guns = (f"Salty Dog: Abu throws {die} again" for die in ("Speed", "Guns"))
    worse = do(campaign, contest, 5, 4, 1, 2, say=[speed, "Fire"])
    assert hulls(worse) == [13, 15]
    assert "Salty Dog" not in str(attempt(worse, contest, 6, 1, 1, say=["Fire"]).steps)
    assert hulls(do(campaign, contest, 5, 4, 1, 9, say=["Fire", guns])) == [15, 6]


def test_salty_dog_is_not_for_the_captains_contest():
    campaign = battle(with_power(pair(), ABU, Kind.SALTY_DOG))
    campaign = do(do(campaign, contest, 1, 1), contest, 1, 1)
    assert "Salty Dog" not in str(attempt(campaign, contest, 1, 1).steps)


def test_the_die_that_son_of_a_gun_uses_is_a_house_ruling():
    campaign = battle(with_power(pair(), ABU, Kind.SON_OF_A_GUN, 10))
    throw = attempt(campaign, contest, 9, 1, say=["Son of a Gun"]).steps[-1].question
    assert throw.die.why[0].source == "House"
    assert campaign.rules.squad.source("son_of_a_gun_rolls_guns") == "House"


def test_a_captains_sex_appeal_is_offered_on_the_ships_dice():
    campaign = battle(with_power(pair(), ABU, Kind.SEX_APPEAL))
    say = ["Sex Appeal adds to Speed", "Fire", "Sex Appeal adds to Guns"]
    assert hulls(do(campaign, contest, 2, 4, 5, 1, 3, say=say)) == [15, 11]


def test_the_players_headline_gives_a_result_under_its_own_contest():
    campaign = do(battle(), contest, 3, 3)
    scene = battle_scene(do(campaign, contest, 1, 4, 2, say=["Fire"]))
    assert (scene.heading, scene.order) == ("Agility", "The Shark wins, and fires.")
    assert scene.seascape.ranges[scene.seascape.gap] == "Pirate"


def strip(campaign, *faces, **choices):
    throw = public_throw(campaign, attempt(campaign, contest, *faces, **choices), "")
    return throw.dice, throw.opposed, throw.outcome


def test_only_a_contests_own_dice_are_shown_against_each_other():
    assert strip(battle(), 5, 2) == ((("d10", "5"), ("Foe", "2")), True, "5 to 2")
    assert strip(battle(), 5, 2, say=["Fire"]) == ((("d4", None),), False, "")
    assert strip(battle(), 5, 2, 3, say=["Fire"]) == ((("d4", "3"),), False, "3")


def test_a_second_throw_takes_the_place_of_the_first_on_its_own_side():
    campaign = battle(with_power(pair(), ABU, Kind.SALTY_DOG, 8))
    shown = strip(campaign, 1, 4, 7, say=["Salty Dog: Abu throws Speed again"])
    assert shown == ((("d8", "7"), ("Foe", "4")), True, "7 to 4")


@pytest.mark.parametrize(
    ("typed", "name"), [("The Herring", "Herring"), ("the Gull", "Gull"), ("Thetis", "Thetis")]
)
def test_a_ship_is_launched_without_her_article(typed, name):
    assert Ship.launch(typed, (6, 4, 8)).name == name
