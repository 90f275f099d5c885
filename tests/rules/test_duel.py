"""Rounds, odds, expiry and endings, apart from any campaign."""

import random
from fractions import Fraction

import pytest

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.duel import bout, forecast
from quarterdeck_rules.duel import effects as fx
from quarterdeck_rules.duel.forecast import Forecast
from quarterdeck_rules.duel.house import DuelRules, Rewritten
from quarterdeck_rules.duel.matchup import Matchup, reach
from quarterdeck_rules.duel.outline import inserted, outline, raised, replaced
from quarterdeck_rules.duel.questions import question
from quarterdeck_rules.duel.table import ROWS, Cell, Side, Weapon, rank_bonus, usual_cell
from quarterdeck_rules.duel.wording import Names, onlookers, outcome
from tests.support.builders import Loaded
from tests.support.duelling import USUAL, duel_of, on_row, play, said

UNPRESSED, BY_RANK = DuelRules(pressed=False), DuelRules(edge_by_rank=True)


def edge(duel, rules=USUAL):
    matchup = Matchup.of(duel, rules)
    return duel.duellists[matchup.you].name, matchup.edge


def yields(*seats, fate="surrendered"):
    return lambda duel, rules, dice: bout.give_up(duel, rules, dice, seats, fate)


def with_cell(*effects, rows=(73,), favours=Side.YOU):
    cell = Cell(favours=favours, text="Mine.", effects=effects, source=Source.YOURS)
    return DuelRules(rewritten=tuple(Rewritten(weapon="Sword", row=row, cell=cell) for row in rows))


def test_nancy_has_the_edge_though_polly_throws():
    duel = play(duel_of(initiative=1), 23)
    assert (duel.rounds[0].sum, duel.rounds[0].text) == ("23 + 50 = 73", "Nancy takes the round.")
    assert [each.rounds_lost for each in duel.duellists] == [0, 1]
    assert not duel.beats


@pytest.mark.parametrize(
    ("rank", "bonus", "not_lost", "sparing"),
    [
        *((1, 0, 46, 50), (2, 20, 66, 70), (3, 35, 81, 85), (4, 40, 86, 90)),
        *((5, 50, 95, 95), (6, 60, 95, 95), (7, 65, 95, 95)),
    ],
)
def test_what_a_rank_is_worth(rank, bonus, not_lost, sparing):
    against = {*range(1, 51), 66, 70, 80, 90, 100} - {41}
    assert sum(d100 + bonus not in against for d100 in range(1, 101)) == not_lost
    assert rank_bonus(rank) == bonus
    for weapon in Weapon:
        odds = Matchup.of(duel_of(rank, weapon=weapon), USUAL).odds()
        assert odds[Side.YOU] + odds[Side.DRAW] == Fraction(not_lost, 100)
    assert question(play(duel_of(rank), on_row(165), True), USUAL).chance == sparing


def test_the_ending_rows_are_lopsided_and_a_pistol_has_only_one_for_you():
    def ends_against(role, weapon):
        return {
            row
            for row in ROWS
            for effect in fx.every(usual_cell(weapon, row).effects)
            if isinstance(effect, fx.State) and effect.who == role
            if effect.state in ("dead", "incapacitated", "at mercy", "fled")
        }

    assert ends_against("you", Weapon.SWORD) == {1, 2, 5, 6, 7, 8, 13, 16, 30}
    assert ends_against("foe", Weapon.SWORD) == {60, 75, 76, 84, 96, 165}
    assert ends_against("foe", Weapon.PISTOL) == {165}


def test_modifiers_add_and_wear_off_in_their_time():
    duel = play(duel_of(2, 1), on_row(51), 1, on_row(53), False, rules=UNPRESSED)
    assert edge(duel) == ("Nancy", 20 + 5 + 20 + 15)
    assert edge(play(duel, on_row(73), rules=UNPRESSED)) == ("Nancy", 25)


def test_paces_multiply_and_a_weapons_penalty_counts_only_with_that_weapon():
    nancy = play(duel_of(), on_row(66), True, on_row(4)).duellists[0]
    assert nancy.pace == Fraction(9, 16)
    assert [nancy.bonus(weapon) for weapon in Weapon] == [30, 40]
    assert [(line.label, line.amount) for line in nancy.bonus_explained(Weapon.SWORD)] == [
        *(("Rank 5", "+50"), ("Row 66", "−10"), ("Row 4", "−10"), ("Bonus", "+30"))
    ]


def test_penalties_can_turn_the_edge_unless_it_goes_by_rank():
    duel = play(duel_of(2, 1), on_row(34), True)
    assert edge(duel) == ("Polly", 30)
    assert play(duel, 43).rounds[-1].text == "Polly takes the round."
    assert edge(duel, BY_RANK) == ("Nancy", -30)
    assert play(duel, 7, rules=BY_RANK).rounds[-1].sum == "7 − 30 → 1"
    assert reach(-30) == range(1, 71)


def test_the_edge_stops_at_65_so_the_best_can_still_lose_a_round():
    duel = play(duel_of(7, 1), on_row(68))
    assert edge(duel) == ("Nancy", 65)
    assert Matchup.of(duel, USUAL).odds()[Side.FOE] == Fraction(5, 100)


def test_between_equals_the_initiative_has_the_edge_and_is_tossed_each_round():
    duel = duel_of(3, 3, initiative=1)
    assert edge(duel) == ("Polly", 0)
    assert edge(play(duel, 73, dice=Loaded(1))) == ("Nancy", 0)
    assert edge(play(duel, 73, dice=Loaded(2))) == ("Polly", 0)
    assert play(duel_of(initiative=1), 23, dice=Loaded(1)).initiative == 1


def test_a_lost_turn_makes_a_draw_of_whatever_would_have_gone_their_way():
    duel = play(duel_of(weapon=Weapon.PISTOL), 10)
    assert Matchup.of(duel, USUAL).odds()[Side.FOE] == 0
    duel = play(duel, 16)
    assert duel.rounds[-1].source is Source.HOUSE
    assert (duel.duellists[0].rounds_lost, duel.duellists[0].marks) == (0, ())
    assert Matchup.of(duel, USUAL).odds()[Side.FOE] == Fraction(5, 100)


def test_pressed_from_the_third_lost_round_and_draws_do_not_count():
    duel = play(duel_of(), 23, 65, False, 23)
    assert question(duel, USUAL) is None
    duel = play(duel, 23)
    assert (question(duel, USUAL).text, question(duel, USUAL).chance) == (
        "Polly checks morale.",
        50,
    )
    duel = play(duel, 50, 23, 51, True)
    assert outcome(duel) == "Nancy wins: Polly surrenders."
    assert duel.beats[-2].source is Source.HOUSE
    assert not play(duel_of(), *[23] * 6, rules=UNPRESSED).agenda


def test_nobody_is_pressed_who_is_already_beaten():
    assert play(duel_of(), 23, 23, on_row(76), 1).finished


def test_a_spare_is_used_up():
    duel = play(duel_of(spares=1), on_row(13), on_row(13))
    assert duel.duellists[0].fate == "at mercy"


def test_the_surgeon_the_mutiny_and_the_crowd_wait_for_the_end():
    duel = play(duel_of(7, 1), on_row(37), on_row(68), on_row(20))
    assert question(duel, USUAL) is None
    assert onlookers(duel) == "Whoever comes within 6″ stops to watch."
    duel = play(duel, yields(1), True)
    assert said(duel).endswith(
        "Polly’s crew within 6″ check morale. Nancy may be mended by a surgeon."
    )
    assert question(duel, USUAL).text == "Does a surgeon attend Nancy?"
    assert play(duel, True, 51).duellists[0].bonus(Weapon.SWORD) == 65 - 30 - 30
    duel = play(duel, True, 50)
    assert (duel.duellists[0].bonus(Weapon.SWORD), duel.duellists[0].wounds) == (65 - 30, [])
    duel = play(duel, 51)
    assert duel.finished and duel.beats[-1].text == "Nancy faces a mutiny."


def test_the_dead_need_no_surgeon_and_face_no_mutiny():
    assert play(duel_of(7, 1), on_row(37), on_row(20), yields(0), False).finished


def test_breaking_off_has_no_winner_but_concedes_a_challenge():
    assert play(duel_of(), yields(0, fate="withdrawn")).winner is None
    assert play(duel_of(incumbent=0), yields(0, fate="withdrawn")).winner == 1
    assert play(duel_of(incumbent=0), yields(0, 1, fate="withdrawn")).winner is None


def test_a_check_can_be_overruled_and_is_then_the_gms():
    beat = play(duel_of(), on_row(75), True).beats[1]
    assert (beat.text, beat.source) == ("Polly is lucky.", Source.YOURS)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([0], "1 to 100, not 0"),
        ([on_row(75), 101], "1 to 100, not 101"),
        ([on_row(166)], "no row 166"),
        ([True], "Nothing is waiting"),
        ([on_row(41), 50], "for the table to say"),
        ([on_row(41), yields(0)], "Finish this round"),
        ([on_row(30), 50], "is over"),
    ],
)
def test_a_move_out_of_turn_is_refused(moves, reason):
    with pytest.raises(RuleError, match=reason):
        play(duel_of(), *moves)


def test_a_cell_of_the_gms_own_is_read_like_any_other():
    rules = with_cell(
        fx.Modifier(who="both", by=10, scope="morale", lasts=2),
        fx.Modifier(who=fx.Crew(of="foe"), by=-15, scope="morale", lasts="duel"),
        fx.Later(when="next", then=(fx.Check(who=fx.Crew(of="foe")), fx.Check(who="foe"))),
    )
    duel = play(duel_of(), 23, 24, rules=rules)
    assert question(duel, rules).chance == 60
    assert duel.beats[-1].roll == "d100, 35 or under"
    assert {beat.source for beat in duel.beats} == {Source.YOURS}
    assert question(play(duel, 1, 24, rules=rules), rules).chance == 50


def test_names_are_only_text():
    duel = duel_of()
    duel = duel.with_duellist(0, duel.duellists[0].changed(name="{foe} \\1 {0}"))
    duel = play(duel, on_row(93))
    assert duel.rounds[0].text.startswith("{foe} \\1 {0} shoves Polly")
    assert "wherever {foe} \\1 {0} likes" in said(duel)


def test_an_outline_is_edited_at_any_depth():
    effects = usual_cell(Weapon.SWORD, 1).effects
    failed = ((0, "failed"),)
    effects = raised(inserted(effects, failed, 1, fx.Wound(who="you")), failed, 1)
    effects = replaced(effects, ((0, "passed"),), 0)
    assert [(entry.depth, entry.text) for entry in outline(effects, Names("Ann", "Bo"))] == [
        *((0, "Ann tries for luck."), (1, "On a pass"), (1, "On a failure")),
        *((2, "Ann suffers a body wound."), (2, "Ann is dead.")),
    ]


def played_out(duel, rules=USUAL):
    found = Forecast(duel, rules, random.Random(1718), toss=True)
    assert not found.work()
    return found


@pytest.mark.parametrize("weapon", Weapon)
def test_equals_win_half_the_time_and_rank_three_beats_rank_one_nine_times_in_ten(weapon):
    equals, uneven = (played_out(duel_of(rank, 1, weapon=weapon)) for rank in (1, 3))
    assert (equals.played, equals.margin) == (1100, 3)
    assert equals.chance(0) / (equals.chance(0) + equals.chance(1)) == pytest.approx(0.5, abs=0.04)
    assert uneven.chance(0) == pytest.approx(0.92, abs=0.03)
    assert 3.7 < equals.rounds < 5.3 and 3.7 < uneven.rounds < 5.3


def test_a_table_that_cannot_end_does_not_hang_the_forecast(monkeypatch):
    monkeypatch.setattr(forecast, "LONGEST_DUEL", 20)
    monkeypatch.setattr(forecast, "MOST_MOVES", 100)
    found = played_out(duel_of(), with_cell(rows=ROWS, favours=Side.DRAW))
    assert (found.played, found.chance(None), found.margin) == (5, 1, 44)
