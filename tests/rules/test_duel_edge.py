"""The least edge, and a story that says each thing once."""

import random

import pytest

from quarterdeck_rules.duel.forecast import Forecast
from quarterdeck_rules.duel.known import with_duels
from quarterdeck_rules.duel.matchup import Matchup
from quarterdeck_rules.duel.scenes import duel_scene
from tests.support.duelling import USUAL, duel_of, on_row, play, said


@pytest.mark.parametrize(("ranks", "edge"), [((4, 3), 10), ((6, 7), 10), ((3, 2), 15), ((3, 3), 0)])
def test_an_edge_of_one_to_nine_counts_as_ten(ranks, edge):
    assert Matchup.of(duel_of(*ranks), USUAL).edge == edge


def test_rank_four_is_the_favourite_against_rank_three():
    forecast = Forecast(duel_of(4, 3), USUAL, random.Random(1), toss=True)
    forecast.work()
    assert 0.52 < forecast.chance(0) < 0.60


def test_a_rows_morale_check_and_the_pressed_one_are_told_apart():
    duel = play(duel_of(), on_row(52), on_row(52), on_row(51), 1, 1)
    assert said(duel).count("Polly stands firm.") == 1
    assert "Polly is hard pressed, and stands firm." in said(duel)


def test_a_row_that_comes_up_twice_has_the_losers_crew_check_once():
    duel = play(duel_of(), on_row(68), on_row(68), on_row(52), 100, True)
    assert duel.finished
    assert said(duel).count("check morale") == 1


def test_the_players_are_told_the_losers_fate_once(campaign):
    duel = play(duel_of(), on_row(6), True)
    scene = duel_scene(with_duels(campaign, current=duel))
    assert "Nancy is at mercy" in scene.outcome
    assert "Nancy is at mercy" not in " ".join(scene.results)
