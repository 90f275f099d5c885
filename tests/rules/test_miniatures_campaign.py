"""A fight in a campaign: what is saved, and what the players and the log may know."""

import random
from functools import partial

import pytest

from quarterdeck_rules.campaign import Campaign, Extras
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.questions import Number, Pick, Roll, YesOrNo
from quarterdeck_rules.miniatures import ashore, boarding, books, gunnery, hazards, oars
from quarterdeck_rules.miniatures.capture import capture
from quarterdeck_rules.miniatures.sample import sample_fight
from quarterdeck_rules.miniatures.scenes import fight_scene
from quarterdeck_rules.miniatures.summary import summary
from quarterdeck_rules.miniatures.turn import end_turn
from quarterdeck_rules.miniatures.unit import Track
from quarterdeck_rules.scenes.choices import player_view
from tests.support.sea_fights import OURS, THEIRS, design, duel, play, reckoned


def told(campaign, fight):
    """All that can reach the players: their screen, and the log once the fight is over."""
    campaign = books.begin(campaign.changed(extras=Extras(miniatures=True)), fight)
    view = player_view(campaign, fight_scene)
    assert view.scene
    return view, books.finish(campaign, summary(fight)).log


def test_neither_a_fuse_nor_its_rolls_reach_the_players(campaign):
    def after(fuse, rolls):
        fight = duel("Small ship", design("Kiangsu", mines=1))
        fight = play(fight, hazards.launch_mine, {"Secret fuse, in turns": fuse}, key=THEIRS)
        return told(campaign, play(fight, end_turn, rolls).changed(notes=f"Fuse of {fuse}"))

    assert after(7, {}) == after(2, {}) == after(1, {"Mine 1: fuse": 5})
    assert after(7, {}) == after(1, {"Mine 1: fuse": 6})
    assert after(7, {}) != after(1, {"Mine 1: fuse": 1})


def test_a_hidden_forces_figures_do_not_reach_the_players(campaign):
    fight = duel("Small ship", "Kiangsu").with_force(1, open=False)
    other = duel("Small ship", design("Kiangsu", hull=30, mines=2, spikes=True))
    assert told(campaign, fight) == told(campaign, other.with_force(1, open=False))
    assert told(campaign, fight) != told(campaign, fight.losing(OURS, Track.HULL, 1))


def test_the_players_see_nothing_once_the_extra_is_off(campaign):
    assert fight_scene(books.begin(campaign, sample_fight())) is None


def test_the_summary_is_offered_not_forced(campaign):
    fight = play(duel("Small ship", "Kiangsu"), capture, key=THEIRS)
    assert summary(fight) == (
        "The strait: the raiders against the guard, over 1 turn. Taken by the raiders: Heron."
    )
    assert books.finish(books.begin(campaign, fight), None) == campaign


def test_a_fight_that_names_a_missing_unit_is_refused():
    fight = play(duel("Boat", "Kiangsu"), boarding.board, key=OURS)
    with pytest.raises(RuleError, match="neither force"):
        fight.changed(units=fight.units[:1])


def any_deed(fight, dice):
    unit = dice.choice(fight.in_play)
    deeds = [end_turn, *(partial(gunnery.fire, key=unit.id, arc=arc) for arc in unit.arcs)]
    own = (
        oars.row,
        boarding.board,
        boarding.collide,
        capture,
        ashore.land_a_party,
        ashore.transfer,
    )
    deeds += [partial(d, key=unit.id) for d in (*own, hazards.launch_mine, hazards.launch_raft)]
    deeds += [partial(boarding.fight_a_round, key=each.id) for each in fight.boardings]
    for hazard in fight.in_the_water:
        deeds.append(
            partial(hazards.work_free if hazard.snagged else hazards.contact, key=hazard.id)
        )
    return dice.choice(deeds)


def any_answer(question, dice):
    match question:
        case Roll():
            return question.thrown(dice)
        case Number():
            return dice.randint(question.least, min(question.most, question.least + 2))
        case Pick():
            return dice.choice(question.options)
        case YesOrNo():
            return dice.random() < 0.5


@pytest.mark.parametrize("seed", range(8))
def test_any_fight_with_any_ticks_stays_sound_and_survives_saving(campaign, seed):
    dice, fight = random.Random(seed), sample_fight()
    for _ in range(120):
        deed, answers = any_deed(fight, dice), {}
        try:
            reckoning = reckoned(fight, deed)
        except RuleError:
            continue
        while unanswered := [q for q in reckoning.questions if q.label not in answers]:
            answers[unanswered[0].label] = any_answer(unanswered[0], dice)
            reckoning = reckoned(fight, deed, answers)
        assert len({p.text for p in reckoning.proposals}) == len(reckoning.proposals)
        assert len({q.label for q in reckoning.questions}) == len(reckoning.questions)
        assert all(each.topic for each in (*reckoning.lines, *reckoning.proposals) if each.source)
        if not reckoning.objections:
            ticked = [each for each in reckoning.proposals if dice.random() < 0.8]
            fight = reckoning.settle(ticked)
        assert all(u.left(track) <= u.most(track) for u in fight.units for track in Track)
        assert not any(fight.unit(h.snagged).fate for h in fight.in_the_water if h.snagged)
    assert fight.turn > 1
    saved = books.begin(campaign, fight)
    assert Campaign.model_validate_json(saved.model_dump_json()) == saved


def test_a_fight_ended_after_turn_eight_lasted_eight_turns():
    fight = duel("Small ship", "Kiangsu")
    for _ in range(8):
        fight = play(fight, end_turn)
    assert "over 8 turns" in summary(fight)
    assert "over 9 turns" in summary(play(fight, capture, key=THEIRS))


def test_changing_the_scenario_keeps_what_was_played_meanwhile(campaign):
    opened = duel("Small ship", "Kiangsu")
    played = play(opened.losing(OURS, Track.HULL, 2), end_turn)
    typed = opened.changed(name="The bar").with_force(1, name="The navy")
    after = books.change_scenario(books.begin(campaign, played), typed).miniatures.fight
    assert after == played.changed(name="The bar").with_force(1, name="The navy")
