"""Firing, rowing, boarding, capturing and going ashore."""

import pytest

from quarterdeck_rules.core.explain import Source, carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.miniatures import ashore, oars
from quarterdeck_rules.miniatures.boarding import board, collide, fight_a_round, strength
from quarterdeck_rules.miniatures.capture import capture
from quarterdeck_rules.miniatures.fight import Held
from quarterdeck_rules.miniatures.forces import enlist
from quarterdeck_rules.miniatures.gunnery import fire
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.unit import Arc, Fate, Track
from tests.support.sea_fights import OURS, THEIRS, design, duel, play, reckoned, turns_pass, working

HITS, GRAPPLE = "Hits, by the rulebook", "The grapple holds, rolled by the rulebook"
SQUARE = "Square of the town or rough quarter"
PORT = {"key": OURS, "arc": Arc.PORT}


def asked(reckoning):
    return [question.label for question in reckoning.questions]


def strengths(fight):
    return [strength(fight, fight.boardings[0], key)[0] for key in fight.boardings[0].units]


@pytest.mark.parametrize(("hits", "armour", "rolls"), [(3, 1, 2), (3, 2, 1), (1, 2, 0), (3, 0, 3)])
def test_three_hits_on_armour_one_make_two_damage_rolls(hits, armour, rolls):
    fight = duel("Small ship", design("Shore battery", armour=armour))
    assert working(reckoned(fight, fire, {HITS: hits}, **PORT))["Damage rolls to make"] == str(
        rolls
    )


def test_a_battery_cannot_be_raked_and_loses_only_guns_and_crew():
    shot = reckoned(duel("Small ship", "Shore battery"), fire, {HITS: 2}, **PORT)
    assert asked(shot) == ["Target", HITS, "Guns lost", "Fighting Points lost"]


@pytest.mark.parametrize(("end", "bonus"), [("bow", "+1"), ("stern", "+2")])
def test_a_rake_counts_for_less_through_the_bow(end, bonus):
    shot = reckoned(duel("Small ship", "Lorcha"), fire, {"Rake": end}, **PORT)
    assert working(shot)[f"Rake through the {end}"].endswith(bonus)


def test_each_broadside_fires_once_a_turn():
    fight = play(duel("Small ship", "Lorcha"), fire, **PORT)
    with pytest.raises(RuleError, match="already fired the port broadside"):
        play(fight, fire, **PORT)
    fight = play(fight, fire, key=OURS, arc=Arc.STARBOARD)
    assert play(turns_pass(fight), fire, **PORT).unit(OURS).markers.fired == (Arc.PORT,)


def test_a_boat_sinks_on_her_third_hull_hit_unless_the_gm_says_no():
    fight = play(
        duel("Small ship", "Boat"),
        fire,
        {HITS: 3, "Hull lost": 2, "Fighting Points lost": 1},
        **PORT,
    )
    assert (fight.unit(THEIRS).fate, fight.unit(THEIRS).fighting_points) == (None, 1)
    shot = reckoned(turns_pass(fight), fire, {HITS: 1, "Hull lost": 1}, **PORT)
    assert shot.settle().unit(THEIRS).fate is Fate.SUNK
    for only in shot.proposals:
        assert not shot.settle([only]).unit(THEIRS).fate


def test_a_ship_with_no_hull_is_not_sunk_without_a_tick():
    shot = reckoned(duel("Small ship", "Lorcha"), fire, {HITS: 9, "Hull lost": 50}, **PORT)
    assert not shot.settle().unit(THEIRS).fate
    assert carry_out(shot.fight, shot.proposals).unit(THEIRS).fate is Fate.SUNK


@pytest.mark.parametrize("galley", ["Small galley", "Crooked Junk"])
@pytest.mark.parametrize(("face", "fires", "teams"), [(4, 0, 2), (5, 0, 1), (6, 1, 2)])
def test_a_gamble_on_a_galleys_hull(galley, face, fires, teams):
    answers = {HITS: 1, "Gambles on her hull": 1, "Gamble 1": face}
    hit = play(duel("Small ship", galley), fire, answers, **PORT).unit(THEIRS)
    assert (hit.fires, hit.oar_teams) == (fires, teams)


@pytest.mark.parametrize(("size", "half"), [("Small", 1), ("Medium", 2), ("Large", 3)])
def test_rowing_averages_two_and_a_half_hexes_and_one_less_at_half_strength(size, half):
    def hexes(teams):
        fight = duel(f"{size} galley", "Boat").changing(OURS, oar_teams=teams)
        moved = (play(fight, oars.row, {"An extra hex": face}, key=OURS) for face in range(1, 7))
        return [each.unit(OURS).markers.rowed for each in moved]

    assert hexes(half + 1) == [2, 2, 2, 3, 3, 3]
    assert hexes(half) == [1, 1, 1, 2, 2, 2]
    with pytest.raises(RuleError, match="no oar teams left"):
        hexes(0)


def test_the_change_to_sail_takes_four_turns_and_she_rows_until_then():
    fight = turns_pass(oars.begin_change(duel("Small galley", "Boat"), OURS), 3)
    assert play(fight, oars.row, {"An extra hex": 1}, key=OURS).unit(OURS).markers.rowed == 2
    fight = turns_pass(fight)
    with pytest.raises(RuleError, match="under sail"):
        play(fight, oars.row, key=OURS)
    assert turns_pass(oars.begin_change(fight, OURS), 4).unit(OURS).under_oars


def test_a_boat_rolls_to_grapple_only_a_moving_ship():
    fight = duel("Boat", "Small ship")
    assert GRAPPLE not in asked(reckoned(fight, board, key=OURS))
    assert play(fight, board, key=OURS).boardings
    assert not play(
        fight, board, {"The target is moving": True, GRAPPLE: False}, key=OURS
    ).boardings


@pytest.mark.parametrize(
    ("attacker", "shore", "refusal"),
    [
        ("Small ship", {"landing_stage": True}, "no deep water"),
        ("Small ship", {"deep_water": True}, ""),
        ("Boat", {}, "no landing stage"),
        ("Boat", {"landing_stage": True}, ""),
    ],
)
def test_who_can_come_alongside_a_battery(attacker, shore, refusal):
    attack = reckoned(duel(attacker, design("Shore battery", **shore)), board, key=OURS)
    assert bool(attack.objections) == bool(refusal)
    assert refusal in "".join(attack.objections)


def test_a_battery_needs_a_landing_stage_to_send_boats_out():
    fight = enlist(duel("Shore battery", "Lorcha"), 0, "Gig", design("Boat"))
    with pytest.raises(RuleError, match="no way to lie alongside"):
        play(fight, ashore.transfer, key=OURS)
    fight = fight.changing(OURS, design=design("Shore battery", landing_stage=True))
    fight = play(fight, ashore.transfer, {"Fighting Points": 4}, key=OURS)
    assert [unit.fighting_points for unit in fight.units_of(0)] == [2, 6]


def test_spikes_harm_the_oncoming_ship_on_a_six_and_once_a_contact():
    fight = duel(design("Small ship", hull=6), design("Kiangsu", spikes=True))
    hulls = [play(fight, collide, {"Spikes": f}, key=OURS).unit(OURS).hull for f in range(1, 7)]
    assert hulls == [6, 6, 6, 6, 6, 5]
    assert play(fight, board, {GRAPPLE: False, "Spikes": 6}, key=OURS).unit(OURS).hull == 5
    assert "Spikes" not in asked(
        reckoned(play(fight, collide, {"Spikes": 1}, key=OURS), board, key=OURS)
    )


@pytest.mark.parametrize(("points", "first"), [(6, 4), (1, 0)])
def test_spikes_cost_two_fighting_points_in_the_first_round_only(points, first):
    junk = design("Kiangsu", spikes=True, fighting_points=9)
    fight = play(
        duel(design("Lorcha", fighting_points=points), junk), board, {"Spikes": 1}, key=OURS
    )
    assert strengths(fight) == [first, 9]
    assert strengths(play(fight, fight_a_round, key="boarding-1")) == [points, 9]


@pytest.mark.parametrize(("attacker", "expected"), [(OURS, [7, 4]), (THEIRS, [4, 7])])
def test_corsairs_add_one_in_every_round_attacking_or_defending(attacker, expected):
    fight = play(duel("Corsair galley", "Small ship"), board, key=attacker)
    assert strengths(fight) == expected
    fight = play(fight, fight_a_round, key="boarding-1")
    assert (strengths(fight), fight.unit(OURS).fighting_points) == (expected, 6)


@pytest.mark.parametrize(
    ("face", "expected"),
    [(1, [3, 4]), (2, [4, 4]), (3, [4, 4]), (4, [4, 3]), (5, [4, 3]), (6, [4, 2])],
)
def test_stink_bombs_tell_in_the_first_round_only(face, expected):
    fight = duel(design("Small ship", stink_bombs=True), "Small ship")
    attack = play(fight, board, {"Attacker’s stink bombs": face}, key=OURS)
    defence = play(fight, board, {"Defender’s stink bombs": face}, key=THEIRS)
    assert strengths(attack) == strengths(defence)[::-1] == expected
    assert strengths(play(attack, fight_a_round, key="boarding-1")) == [4, 4]


def test_a_prize_changes_sides_and_drifts_for_the_following_turn_only():
    fight = play(duel("Small ship", "Corsair galley"), board, key=OURS)
    fight = play(fight, capture, {"Prize crew, in Fighting Points": 3}, key=THEIRS)
    assert [unit.fighting_points for unit in fight.units_of(0)] == [1, 3]
    assert not fight.boardings
    assert not fight.unit(THEIRS).design.corsairs
    with pytest.raises(RuleError, match="drifts this turn"):
        play(turns_pass(fight), oars.row, key=THEIRS)
    assert [fight.unit(THEIRS).adrift(turn) for turn in (1, 2, 3)] == [False, True, False]


def test_oar_teams_come_from_her_strength_before_that_turns_losses():
    prize = design("Large ship", broadside={"light": 10}, fighting_points=9)
    fight = turns_pass(duel("Corsair galley", prize).losing(THEIRS, Track.GUNS, 4))
    fight = fight.losing(THEIRS, Track.FIGHTING_POINTS, 9).losing(OURS, Track.OAR_TEAMS, 2)
    taking = reckoned(fight, capture, key=THEIRS)
    # Six guns and nine Fighting Points, by four, are three teams.
    unasked, forced = taking.settle().unit(OURS), carry_out(fight, taking.proposals).unit(OURS)
    assert (unasked.oar_teams, unasked.prisoners) == (2, 3)
    assert (forced.oar_teams, forced.prisoners) == (4, 1)
    assert (
        len(
            reckoned(
                fight, capture, rules=MiniaturesRules(enslaved_rowers=False), key=THEIRS
            ).proposals
        )
        == 1
    )


def test_a_prizes_enslaved_rowers_can_be_set_free():
    taking = reckoned(duel("Small ship", "Corsair galley"), capture, key=THEIRS)
    freed = carry_out(taking.fight, taking.proposals).unit(THEIRS)
    assert (freed.side, freed.design.enslaved_rowers) == (0, False)


def test_only_corsairs_take_rowers():
    fight = duel("Medium galley", "Large ship").losing(OURS, Track.OAR_TEAMS, 2)
    assert len(reckoned(fight, capture, key=THEIRS).proposals) == 1


def test_a_party_marches_ten_centimetres_a_turn_and_then_attacks_the_battery():
    answers = {"Fighting Points": 3, "Distance to march, in cm": 25}
    fight = play(duel("Small ship", "Shore battery"), ashore.land_a_party, answers, key=OURS)
    assert [unit.fighting_points for unit in fight.units_of(0)] == [1, 3]
    assert [ashore.turns_to_march(cm) for cm in (0, 10, 11, 25)] == [0, 1, 2, 3]
    with pytest.raises(RuleError, match="still has 5 cm"):
        play(turns_pass(fight, 2), board, key="unit-3")
    assert strengths(play(turns_pass(fight, 3), board, key="unit-3")) == [3, 6]


def test_a_raid_takes_one_stand_a_square_and_scores_only_if_switched_on():
    fight = duel("Corsair galley", "Boat")
    for square in ("Church", "Quay", "Mill"):
        fight = play(fight, ashore.raid_a_square, {SQUARE: square}, side=0)
    with pytest.raises(RuleError, match="already been taken"):
        play(fight, ashore.raid_a_square, {SQUARE: "church "}, side=0)
    with pytest.raises(RuleError, match="do not hold alone"):
        play(
            fight, ashore.raid_a_square, {SQUARE: "Inn", "The raiders hold it alone": False}, side=0
        )
    fight = ashore.move_captives(fight, 0, "Quay", Held.BEACH)
    raiders = ashore.move_captives(fight, 0, "Mill", Held.FREE).forces[0]
    assert ashore.raid_count(raiders, MiniaturesRules()) == "2 stands of captives, 1 on a beach"
    assert ashore.raid_count(raiders, MiniaturesRules(score_captives=True)).endswith(": 1 point")


@pytest.mark.parametrize("typed", [0, 7, "four"])
def test_a_bad_die_is_refused_by_name(typed):
    with pytest.raises(RuleError, match="An extra hex: type a whole number from 1 to 6"):
        play(duel("Small galley", "Boat"), oars.row, {"An extra hex": typed}, key=OURS)


def test_a_roll_gives_its_odds_and_cannot_be_skipped():
    rowing = reckoned(duel("Small galley", "Boat"), oars.row, key=OURS)
    assert rowing.unrolled[0].odds == ["1–3: no more (50%)", "4–6: one more (50%)"]
    assert rowing.unrolled[0].source is Source.BOOK
    with pytest.raises(RuleError, match="still due"):
        rowing.settle()
