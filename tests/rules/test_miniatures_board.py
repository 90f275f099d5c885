"""What the miniatures read from the board, which a table with a mat is asked."""

import datetime
from functools import partial

import pytest

from quarterdeck_desktop.storage.migrations.six_winds import turn_winds_to_hex_sides
from quarterdeck_rules.core import moves
from quarterdeck_rules.core.board import Board, Token
from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.core.questions import Pick
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.armament import armament
from quarterdeck_rules.miniatures.design import Guns
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.gunnery import fire
from quarterdeck_rules.miniatures.hazards import contact, launch_mine, launch_raft
from quarterdeck_rules.miniatures.main_game import begin_campaign
from quarterdeck_rules.miniatures.public_dice import public_throw
from quarterdeck_rules.miniatures.scenes import fight_scene
from quarterdeck_rules.miniatures.turn import end_turn
from quarterdeck_rules.miniatures.unit import Arc, Track
from tests.support.sea_fights import OURS, THEIRS, design, duel, reckoned, working

HAZARD, CONTACT = "hazard-1", "Mine 1: contact with Hawk"


def afloat(hawk=(6, 3), heron=(4, 2), facing=Heading.N, land=(), theirs=None, **weather):
    """Downwind of Heron, at (4, 2), lie (5, 2), (6, 3) and (7, 3)."""
    fight = duel("Medium galley", theirs or design("Kiangsu", mines=3))
    tokens = [Token(id=OURS, at=hawk, facing=facing), Token(id=THEIRS, at=heron)]
    board = Board(tokens=tokens, land=land)
    fight = fight.changed(board=board, weather=fight.weather.changed(**weather))
    return books.begin(begin_campaign("a", "A war", datetime.date(1720, 5, 1), "Macau"), fight)


def do(campaign, deed, answers=None, **arguments):
    """Exactly the rolls that are answered must be due, and nothing may be asked about places."""
    played = moves.play(campaign, books.as_move(partial(deed, **arguments)), answers or {})
    assert set(answers or {}) <= {step.key for step in played.steps}
    assert not any(isinstance(step.question, Pick) for step in played.steps)
    return played.accept(campaign)


def mined(fuse=9, **placing):
    return do(afloat(**placing), launch_mine, {"Secret fuse, in turns": fuse}, key=THEIRS)


def at(campaign, key=HAZARD):
    return books.BOARD.board(campaign).at(key)


def moved(campaign, key, to):
    return books.BOARD.change(campaign, Board.moving, key, Hex(*to))


def hazard(campaign):
    return campaign.miniatures.fight.hazards[0]


def test_a_mine_that_misses_drifts_on_and_is_not_rolled_for_twice():
    campaign = do(do(mined(), end_turn), end_turn, {CONTACT: 4})
    assert (at(campaign), hazard(campaign).snagged) == ((6, 3), "")
    assert at(do(campaign, end_turn)) == (7, 3)


def test_the_players_see_no_roll_for_a_fuse_or_about_anything_hidden():
    def followed(campaign):
        return public_throw(campaign, moves.play(campaign, books.as_move(end_turn), {}), "")

    assert followed(mined(fuse=1)) is None
    closing = do(mined(), end_turn)
    assert followed(closing).consequence == "1–3: snags (50%) · 4–6: misses (50%)"
    for key in (HAZARD, OURS):
        assert followed(books.BOARD.change(closing, Board.changing, key, hidden=True)) is None


def test_a_snagged_mine_goes_with_her_and_drifts_from_where_it_comes_free():
    campaign = moved(do(do(mined(), end_turn), end_turn, {CONTACT: 3}), OURS, (10, 1))
    assert at(campaign) == (10, 1)
    assert at(do(campaign, end_turn, {"Mine 1: freeing": 5})) == (11, 1)


def test_a_ship_that_runs_on_to_a_mine_meets_it_before_it_drifts():
    campaign = moved(do(mined(), end_turn), OURS, (5, 2))
    assert at(do(campaign, end_turn, {CONTACT: 1})) == (5, 2)
    assert at(do(campaign, end_turn, {CONTACT: 6})) == (6, 3)
    missed = do(campaign, contact, {CONTACT: 6}, key=HAZARD)
    assert at(do(missed, end_turn)) == (6, 3)
    back_again = moved(moved(missed, OURS, (9, 1)), OURS, (5, 2))
    assert hazard(do(back_again, end_turn, {CONTACT: 1})).snagged == OURS


def test_an_explosion_harms_every_vessel_in_the_hex_and_a_closed_forces_loss_is_not_told():
    campaign = moved(mined(fuse=1, hawk=(5, 2)), THEIRS, (5, 2))
    rolls = {CONTACT: 1, "Mine 1: fuse": 1, "Mine 1: damage": 4}
    campaign = do(campaign, end_turn, rolls)
    assert [unit.full(Track.HULL) - unit.hull for unit in campaign.miniatures.fight.units] == [4, 4]
    scene = fight_scene(campaign)
    assert (scene.news, scene.blasts) == ("A mine explodes under Hawk: 4 hull", ((5, 2),))
    closed = books.in_the_fight(campaign, lambda fight: fight.with_force(0, open=False))
    assert fight_scene(closed).news == "A mine explodes under Hawk"
    assert fight_scene(do(campaign, end_turn)).news == ""


def test_a_mine_stops_at_the_shore_and_is_lost_past_the_edge():
    assert at(do(mined(land=[(5, 2)]), end_turn)) == (4, 2)
    assert hazard(do(mined(fuse=1, heron=(15, 2)), end_turn)).gone


def test_a_raft_from_a_fort_starts_in_the_water_and_finds_its_ship():
    land = [(4, 2), (4, 1), (4, 3), (3, 1), (3, 2), (5, 1)]
    campaign = do(afloat(land=land, theirs="Stone fort"), launch_raft, key=THEIRS)
    assert at(campaign) == (5, 2)
    campaign = do(campaign, end_turn, {"Fire raft 1: contact with Hawk": 5, "Fire raft 1: fire": 3})
    assert campaign.miniatures.fight.unit(OURS).fires == 1
    assert fight_scene(campaign).news == "A fire raft sets Hawk alight"


def test_the_current_carries_all_afloat_as_far_as_the_shore():
    campaign = do(mined(current=2, current_to=Heading.S, land=[(6, 5)], hawk=(6, 3)), end_turn)
    assert [at(campaign, key) for key in (OURS, THEIRS, HAZARD)] == [(6, 4), (4, 4), (5, 4)]


@pytest.mark.parametrize(
    ("heron", "facing", "rake", "lie"),
    [
        (
            (6, 0),
            Heading.N,
            {"Rake through the bow": "a modifier of +1"},
            "3 hexes off, dead astern",
        ),
        (
            (6, 5),
            Heading.N,
            {"Rake through the stern": "a modifier of +2"},
            "2 hexes off, dead ahead",
        ),
        (
            (4, 2),
            Heading.SE,
            {"Rake through the stern": "a modifier of +2"},
            "2 hexes off, to starboard",
        ),
        ((4, 2), Heading.N, {}, "2 hexes off, to starboard"),
        ((7, 0), Heading.N, {}, "3 hexes off, to port"),
        ((6, 3), Heading.N, {}, "in the same hex"),
    ],
)
def test_a_rake_is_read_from_the_way_the_target_faces(heron, facing, rake, lie):
    fight = afloat(heron=heron, facing=facing).miniatures.fight
    lines = working(reckoned(fight, fire, key=THEIRS, arc=Arc.PORT))
    assert {label: amount for label, amount in lines.items() if label.startswith("Rake")} == rake
    assert lines["Hawk is"] == lie


def test_the_gm_can_overrule_the_board():
    answers = {"Overrule the board about raking": True, "Rake": "stern"}
    lines = working(reckoned(afloat().miniatures.fight, fire, answers, key=THEIRS, arc=Arc.PORT))
    assert lines["Rake through the stern"] == "a modifier of +2"


def test_guns_are_shown_by_weight_and_side():
    lorcha = design("Lorcha", broadside=Guns(light=5, heavy=2), bow=Guns(medium=1))
    assert armament(duel(lorcha, "Boat").unit(OURS).losing(Track.GUNS, 2)) == [
        "Port: 2 light and 1 heavy",
        "Starboard: 2 light and 1 heavy",
        "Bow: 1 medium",
        "Either side: 1 light",
        "Lost, of all her guns: 2",
    ]


def test_an_old_east_wind_comes_round_to_a_side_of_a_hex_and_the_record_says_so():
    saved = duel("Boat", "Boat").model_dump(mode="json")
    saved["weather"] |= {"wind_from": "east", "current_to": "west"}
    turn_winds_to_hex_sides({"miniatures": {"fight": saved}})
    fight = Fight.model_validate(saved)
    assert (fight.weather.wind_from, fight.weather.current_to) == (Heading.SE, Heading.NW)
    assert "the wind is from the south-east now" in fight.record[0].text


def test_the_log_of_a_finished_fight_leaves_out_a_hidden_unit():
    campaign = books.BOARD.change(afloat(), Board.changing, THEIRS, hidden=True)
    labels = [line.label for line in books.finish(campaign, "It is over.").log[-1].lines]
    assert ("Hawk" in labels, "Heron" in labels) == (True, False)
