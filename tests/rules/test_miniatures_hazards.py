"""Mines and fire rafts."""

from fractions import Fraction

import pytest

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.hexes import Heading
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.miniatures import forces, hazards
from quarterdeck_rules.miniatures.fight import Weather
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.turn import end_turn
from quarterdeck_rules.miniatures.unit import Fate
from tests.support.sea_fights import (
    OURS,
    THEIRS,
    design,
    due,
    duel,
    play,
    reckoned,
    turns_pass,
    working,
)

D6, FIRST = range(1, 7), "hazard-1"
FUSE, BURNING_OUT = "Mine 1: fuse", "Fire raft 1: burning out"
RAFT_CONTACT, RAFT_FIRE, RAFT_FREEING = (
    f"Fire raft 1: {s}" for s in ("contact", "fire", "freeing")
)


def mined(fuse):
    fight = duel(design("Small ship", hull=20), design("Kiangsu", mines=3))
    return play(fight, hazards.launch_mine, {"Secret fuse, in turns": fuse}, key=THEIRS)


def snagged_mine(fuse):
    return play(mined(fuse), hazards.contact, {"Mine 1: contact": 1}, key=FIRST)


def rafted():
    return play(duel("Small ship", "Kiangsu"), hazards.launch_raft, key=THEIRS)


def faces_that(happens):
    return [face for face in D6 if happens(face)]


def test_one_mine_a_turn_and_three_in_all():
    fight = mined(9)
    with pytest.raises(RuleError, match="already launched a mine"):
        play(fight, hazards.launch_mine, key=THEIRS)
    for _ in range(2):
        fight = play(
            turns_pass(fight), hazards.launch_mine, {"Secret fuse, in turns": 9}, key=THEIRS
        )
    assert [mine.name for mine in fight.hazards] == ["Mine 1", "Mine 2", "Mine 3"]
    with pytest.raises(RuleError, match="no mines left"):
        play(turns_pass(fight), hazards.launch_mine, key=THEIRS)


def test_what_is_loose_drifts_a_hex_downwind_and_the_current_is_the_gms():
    assert working(reckoned(mined(3), end_turn)) == {"Move Mine 1": "1 hex south-east"}
    assert working(reckoned(snagged_mine(3), end_turn)) == {"Mine 1": "stays with Hawk"}
    river = rafted().changed(weather=Weather(wind_from=Heading.SE, current=2, current_to=Heading.N))
    assert list(working(reckoned(river, end_turn)).values()) == [
        "2 hexes north",
        "1 hex north-west",
    ]


def test_a_mine_snags_half_the_time_and_comes_free_a_third():
    def after(fight, deed, label, face):
        return play(fight, deed, {f"Mine 1: {label}": face}, key=FIRST).hazards[0].snagged

    assert faces_that(lambda f: after(mined(5), hazards.contact, "contact", f)) == [1, 2, 3]
    held = turns_pass(snagged_mine(5))
    assert faces_that(lambda f: not after(held, hazards.work_free, "freeing", f)) == [5, 6]


def test_the_try_to_free_a_mine_is_made_once_a_turn_and_never_forgotten():
    held = turns_pass(snagged_mine(5))
    assert due(held) == ["Mine 1: freeing"]
    tried = play(held, hazards.work_free, {"Mine 1: freeing": 4}, key=FIRST)
    assert due(tried) == []
    with pytest.raises(RuleError, match="already tried"):
        play(tried, hazards.work_free, key=FIRST)


@pytest.mark.parametrize("fuse", [1, 2, 4])
def test_a_fuse_of_one_rolls_at_the_end_of_the_launch_turn(fuse):
    assert due(turns_pass(mined(fuse), fuse - 1)) == [FUSE]


def test_a_run_out_fuse_ends_in_an_explosion_28_times_in_29():
    """Plays every face from a dry fuse and from a damp one, and solves the two equations."""

    def shares(fight):
        ends = []
        for face in D6:
            after = play(fight, end_turn, {FUSE: face})
            told = [event.text for event in after.record]
            if after.in_the_water:
                ends.append("damp" if after.hazards[0].damp else "dry")
            else:
                ends.append("bang" if "Mine 1 explodes in open water." in told else "sunk")
        return {end: Fraction(ends.count(end), 6) for end in ("bang", "dry", "damp")}

    dry, damp = shares(mined(1)), shares(play(mined(1), end_turn, {FUSE: 6}))
    assert not damp["damp"]
    bang = (dry["bang"] + dry["damp"] * damp["bang"]) / (1 - dry["dry"] - dry["damp"] * damp["dry"])
    assert bang == hazards.chance_of_exploding() == Fraction(28, 29)


@pytest.mark.parametrize(("faces", "afloat"), [((6, 6), False), ((6, 5, 6), True), ((5, 5), True)])
def test_only_two_sixes_running_sink_a_mine(faces, afloat):
    fight = mined(1)
    for face in faces:
        fight = play(fight, end_turn, {FUSE: face})
    assert bool(fight.in_the_water) is afloat


def test_an_explosion_harms_every_ship_in_contact_its_owner_included():
    answers = {FUSE: 4, "Mine 1: damage": 5, "Mine 1 also touches": THEIRS}
    fight = play(snagged_mine(1), end_turn, answers)
    assert [unit.design.hull - unit.hull for unit in fight.units] == [5, 5]
    assert not fight.in_the_water


def test_a_mine_that_missed_or_came_free_explodes_harmlessly():
    missed = {"Mine 1 drifts on to": OURS, "Mine 1: contact": 4, FUSE: 1}
    assert play(mined(1), end_turn, missed).unit(OURS).hull == 20
    freed = play(turns_pass(snagged_mine(2)), end_turn, {"Mine 1: freeing": 5, FUSE: 1})
    assert freed.unit(OURS).hull == 20


def test_a_mines_damage_is_one_die_unless_the_campaign_says_two():
    def damage(rules):
        roll = reckoned(snagged_mine(1), end_turn, {FUSE: 1}, rules).unrolled[0]
        return roll.totals, roll.source

    assert damage(MiniaturesRules()) == (range(1, 7), Source.HOUSE)
    assert damage(MiniaturesRules(mine_dice=2)) == (range(2, 13), Source.YOURS)


def test_a_ship_that_sinks_or_is_removed_lets_go_of_a_mine():
    assert not forces.retire(snagged_mine(3), OURS, Fate.SUNK).hazards[0].snagged
    assert not forces.strike_off(snagged_mine(3), OURS).hazards[0].snagged


def test_a_rafts_rolls_are_contact_then_fire_then_freeing():
    answers = {"Fire raft 1 drifts on to": OURS}

    def next_after(label, face):
        return due(rafted(), answers | {label: face})

    assert due(rafted(), answers) == [RAFT_CONTACT]
    assert faces_that(lambda f: next_after(RAFT_CONTACT, f) == [RAFT_FIRE]) == [1, 2, 3, 4, 5]
    answers[RAFT_CONTACT] = 5
    assert faces_that(lambda f: next_after(RAFT_FIRE, f) == [RAFT_FREEING]) == [1, 2]
    lit = play(rafted(), end_turn, answers | {RAFT_FIRE: 3})
    assert (lit.unit(OURS).fires, lit.in_the_water) == (1, [])
    answers[RAFT_FIRE] = 2
    ends = {face: play(rafted(), end_turn, answers | {RAFT_FREEING: face}) for face in D6}
    assert faces_that(lambda f: not ends[f].hazards[0].snagged) == [5, 6]
    assert due(ends[4]) == [RAFT_FIRE]


def test_a_raft_met_during_the_turn_tries_for_a_fire_only_once_that_turn():
    fight = play(rafted(), hazards.contact, {RAFT_CONTACT: 1, RAFT_FIRE: 1}, key=FIRST)
    assert due(fight) == [RAFT_FREEING]


def test_a_loose_raft_burns_out_on_a_six_but_not_in_its_first_turn():
    assert due(rafted()) == []
    fight = turns_pass(rafted())
    assert faces_that(lambda f: not play(fight, end_turn, {BURNING_OUT: f}).in_the_water) == [6]


def test_chained_fire_boats_are_two_rafts_with_no_limit():
    fight = play(
        rafted(), hazards.launch_raft, {"A chained pair, played as two rafts": True}, key=THEIRS
    )
    assert [raft.name for raft in fight.hazards] == ["Fire raft 1", "Fire raft 2", "Fire raft 3"]
