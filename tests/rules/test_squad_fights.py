"""The bestiary, turns, attacks, and the foes with something special."""

from functools import partial

import pytest

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.squad.actions import BARE_HANDED
from quarterdeck_rules.squad.checks import face_horrors, horrors
from quarterdeck_rules.squad.fighters import character, fighter, name_of, update
from quarterdeck_rules.squad.foes import add_foes, bestiary, keep_breed, remove_foe, set_hidden
from quarterdeck_rules.squad.harm import aid, perils
from quarterdeck_rules.squad.state import Panic
from quarterdeck_rules.squad.stuff import Kind
from quarterdeck_rules.squad.turns import lineup, next_turn, suffer_poison
from tests.support.builders import with_own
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

BESTIARY = """
Rat or spider | Vermin | 1 | 1
Jungle bat | Vermin | 2 | 2
Slime mold | Vermin | 0 | 25
Sponge mold | Vermin | 0 | 25
Ship’s cat | Weak | d4 | 4
Attack dog | Weak | d6 | 6
Goblin, thug or highwayman | Weak | d8 | 8
Pirate | Average | d6 | 8
Orc or soldier | Average | d8 | 6
Skeleton | Average | d8 | 4
Giant spider | Average | d4 | 12
Pirate chief | Tough | d8 d8 | 15
Royal guard | Tough | d10 d6 | 12
Giant | Tough | d10 | 20
Troll | Tough | d10 | 12
Small dragon | Tough | d6 d8 d12 | 40
Kraken | Top tier | d10 d12 | 60
"""
TIERS = [("Attack dog", 2, 6), ("Skeleton", 4, 8), ("Troll", 6, 10), ("Kraken", 8, 12)]


def order(campaign):
    return [name_of(campaign, who) for who in lineup(campaign)]


def test_the_bestiary_has_all_seventeen():
    lines = [
        f"{b.name} | {b.tier} | {' '.join(a.rating for a in b.attacks)} | {b.hp}"
        for b in bestiary(pair()).values()
    ]
    assert lines == BESTIARY.strip().split("\n")


def test_the_gms_own_foe_needs_a_name_of_its_own():
    crab = bestiary(pair())["Troll"].changed(name="Crab", hp=30)
    campaign = keep_breed(keep_breed(pair(), crab), crab.changed(hp=31), "Crab")
    assert hp(against(campaign, "Crab"), FOE) == 31
    with pytest.raises(RuleError, match="already has"):
        keep_breed(campaign, crab.changed(name="troll"))


def test_pirates_have_one_d6_trick_and_their_chiefs_two():
    for name, tricks in (("Pirate", 1), ("Pirate chief", 2)):
        foe = add_foes(pair(), bestiary(pair())[name]).squad.foes[0]
        assert [s.die for s in foe.stuff[len(foe.breed.attacks) :]] == [6] * tricks


def test_initiative_runs_down_with_groups_together_and_characters_first_in_a_tie():
    campaign = against(against(pair(), ("Attack dog", 2)), ("Troll", 2), grouped=False)
    campaign = begin(campaign, 3, 5, 5, 9, 1)
    assert order(campaign) == ["Troll 1", "Gronk", "Attack dog 1", "Attack dog 2", "Abu", "Troll 2"]
    assert now(campaign) == ("Troll 1", 1)
    late = begin(against(campaign, "Giant"), 10)
    assert (order(late)[0], now(late)) == ("Giant", ("Troll 1", 1))


def test_tied_initiative_can_be_rolled_again():
    campaign = begin(against(with_own(pair(), reroll_ties=True), "Troll"), 5, 9, 5, 2, 2, 1, 8)
    assert order(campaign) == ["Gronk", "Troll", "Abu"]


def test_turns_pass_over_the_fallen_and_the_removed():
    campaign = begin(against(pair(), ("Troll", 2)), 9, 8, 7)
    campaign = next_turn(hurt(campaign, GRONK, 0))
    assert now(campaign) == ("Troll 1", 1)
    assert now(next_turn(remove_foe(campaign, FOE))) == ("Abu", 2)


@pytest.mark.parametrize(("breed", "target", "die"), TIERS)
def test_melee_by_tier_and_every_foe_hits_on_four(breed, target, die):
    campaign = against(pair(), breed)
    assert hp(do(campaign, using(ABU, 0, FOE), target, 3), FOE) == hp(campaign, FOE) - 3
    assert hp(do(campaign, using(ABU, 0, FOE), target - 1), FOE) == hp(campaign, FOE)
    assert dice_of(attempt(campaign, using(FOE, 0, ABU), 3)) == [die]
    assert hp(do(campaign, using(FOE, 0, ABU), 4, 2), ABU) == 13


def test_vermin_are_hit_without_a_roll_in_melee_only_and_bite_for_a_fixed_sum():
    campaign = against(pair(), "Jungle bat")
    assert dice_of(attempt(campaign, using(ABU, BARE_HANDED, FOE), 2)) == [4]
    assert "misses" in attempt(campaign, using(ABU, 1, FOE), 11).outcome.text
    assert hp(do(campaign, using(FOE, 0, ABU), 4), ABU) == 13


@pytest.mark.parametrize(("distance", "least"), [("Close", 2), ("Medium", 4), ("Long", 6)])
def test_a_shot_needs_an_even_roll_for_its_range_whatever_the_foe(distance, least):
    def hits(face):
        played = attempt(against(pair(), "Kraken"), using(ABU, 1, FOE), face, say=[distance])
        return len(dice_of(played)) == 2

    assert [face for face in range(1, 13) if hits(face)] == list(range(least, 13, 2))


def test_a_foes_shot_needs_an_even_four():
    campaign = against(pair(), "Royal guard")
    hits = [n for n in range(1, 11) if dice_of(attempt(campaign, using(FOE, 0, ABU), n))[1:]]
    assert hits == [4, 6, 8, 10]


def test_an_attack_passes_the_turn_unless_that_is_unticked():
    campaign = begin(against(pair(), "Troll"), 9, 8, 7)
    played = attempt(campaign, using(ABU, 0, FOE), 6, 5)
    assert now(played.accept(campaign)) == ("Gronk", 1)
    stayed = played.accept(campaign, played.outcome.proposals[:1])
    assert (now(stayed), hp(stayed, FOE)) == (("Abu", 1), 7)


def test_dying_waits_for_the_gm_and_runs_out_at_the_end_of_the_next_round():
    campaign = begin(against(hurt(pair(), ABU, 1), "Kraken"), 1, 2, 12)
    assert not list(perils(do(campaign, using(FOE, 1, ABU), 4, 10)))
    campaign = do(campaign, using(FOE, 1, ABU), 4, 11)
    for _ in range(3):
        assert "by the end of round 2" in next(perils(campaign)).text
        campaign = next_turn(campaign)
    assert now(campaign) == ("Kraken", 3)
    assert "time is up" in next(perils(campaign)).text
    assert len(campaign.named_crew) == 2
    assert not list(perils(aid(campaign, ABU)))
    assert list(perils(do(aid(campaign, ABU), using(FOE, 1, ABU), 4, 1)))


def test_slime_ruins_the_metal_that_strikes_it():
    campaign = do(against(pair(), "Slime mold"), using(ABU, 0, FOE), 5)
    assert hp(campaign, FOE) == 20
    assert attempt(campaign, using(ABU, 0, FOE)).refusal == "Cutlass is ruined."
    assert not character(do(campaign, using(GRONK, 1, FOE), 5), GRONK).stuff[1].ruined
    assert hp(do(campaign, using(FOE, 0, ABU), 4), ABU) == 15


@pytest.mark.parametrize(
    ("spell", "gain"),
    [
        (Kind.FIREBALL, 12),
        (Kind.LIGHTNING, 4),
        (Kind.HEALING, 4),
        (Kind.SHIELD, 4),
        (Kind.DAZZLE, 2),
    ],
)
def test_the_sponge_grows_on_magic_and_is_hurt_by_steel(spell, gain):
    campaign = against(with_power(pair(), GRONK, spell), "Sponge mold")
    campaign = do(campaign, using(GRONK, 2, FOE), 6, 4)
    assert hp(campaign, FOE) == 25 + gain
    assert hp(do(campaign, using(ABU, 0, FOE), 7), FOE) == 18 + gain


def test_poison_bites_for_four_turns_ignores_dodge_and_does_not_stack():
    campaign = begin(against(pair(), "Giant spider"), 2, 1, 8)
    bite, poison = using(FOE, 0, ABU), partial(suffer_poison, key=ABU)
    campaign = do(campaign, bite, 4, 1)
    assert character(do(update(campaign, ABU, poison=2), bite, 4, 1), ABU).poison == 4
    campaign = with_power(campaign, ABU, Kind.DODGE)
    for left in (12, 10, 8, 6):
        assert campaign.squad.fight.poison_due
        campaign = do(campaign, poison, 2)
        assert (hp(campaign, ABU), now(campaign)[0]) == (left, "Abu")
        campaign = next_turn(next_turn(next_turn(campaign)))
    assert not campaign.squad.fight.poison_due


@pytest.mark.parametrize(("breed", "shock"), [("Skeleton", 2), ("Kraken", 4)])
def test_a_horror_shocks_once_and_only_when_seen(breed, shock):
    lurking = against(pair(), breed, hidden=True)
    assert not horrors(lurking)
    campaign = set_hidden(lurking, FOE, False)
    assert not horrors(with_own(campaign, sanity=False))
    campaign = do(campaign, face_horrors, shock, shock - 1, 2, say=["Is helpless"])
    assert [who.insanity for who in campaign.squad.characters] == [shock // 2, shock]
    assert not horrors(campaign)


def test_the_helpless_lose_their_turns_and_the_fleeing_keep_theirs():
    campaign = update(against(pair(), "Troll"), ABU, panic=Panic.HELPLESS, panic_rounds=2)
    campaign = begin(update(campaign, GRONK, panic=Panic.FLEE, panic_rounds=1), 9, 8, 7)
    turns = []
    for _ in range(5):
        turns.append(now(campaign))
        campaign = next_turn(campaign)
    assert turns == [("Gronk", 1), ("Troll", 1), ("Gronk", 2), ("Troll", 2), ("Abu", 3)]
    assert fighter(campaign, GRONK).panic is None


def test_a_hidden_foe_that_strikes_is_seen():
    campaign = do(against(pair(), "Troll", hidden=True), using(FOE, 0, ABU), 1)
    assert name_of(campaign, fighter(campaign, FOE)) == "Troll"
