"""What the players' screen is not told, and what a saved campaign holds."""

import json
import random
from functools import partial

import pytest

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import play
from quarterdeck_rules.scenes.choices import player_view
from quarterdeck_rules.shared.references import check_references
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.squad import scenes
from quarterdeck_rules.squad.actions import actions, stuff_in, usual_targets
from quarterdeck_rules.squad.characters import edit_ship
from quarterdeck_rules.squad.fighters import is_hidden, update
from quarterdeck_rules.squad.foes import bestiary
from quarterdeck_rules.squad.turns import next_turn, roll_initiative, suffer_poison, whose_turn
from tests.support.small.squad import small_squad
from tests.support.squad_builders import ABU, against, begin, do, pair, using

SCENES = (
    None,
    scenes.party_scene,
    scenes.sea_scene,
    scenes.battle_scene,
    partial(scenes.sheet_scene, key=ABU),
)


def seen(campaign):
    return [player_view(campaign, build) for build in SCENES]


def rolled(campaign, move, dice):
    played = play(campaign, move, {}, dice)
    assert all(each.topic for each in played.proposals)
    return played.accept(campaign) if played.outcome else next_turn(campaign)


@pytest.mark.parametrize("boarded", [False, True])
def test_no_number_of_the_enemys_and_no_note_reaches_the_players(boarded, dice):
    campaign = small_squad("sample")
    campaign = rolled(campaign, roll_initiative, dice) if boarded else campaign
    # That he is badly hurt can be seen. By how much cannot.
    campaign = update(campaign, "foe-1", hp=4)
    other = edit_ship(campaign, "ship-2", hp=2, speed=12, agility=12, guns=12)
    other = update(other, "foe-1", hp=1, most_hp=99, stuff=(), shield=4)
    other = update(other, "foe-5", name="Ghoul", hp=0)
    other = edit_person(other, ABU, notes="A traitor")
    assert seen(other) == seen(campaign)


@pytest.mark.parametrize("initiative", [8, 5, 1])
def test_a_hidden_foe_leaves_no_sign_even_on_its_own_turn(initiative):
    plain = begin(against(pair(), "Pirate"), 7, 4, 2)
    haunted = against(against(pair(), ("Pirate", 2), hidden=True), "Pirate")
    haunted = begin(haunted, 7, 4, initiative, 2)
    for _ in range(12):
        assert seen(haunted) == seen(plain)
        if not is_hidden(whose_turn(haunted)):
            plain = next_turn(plain)
        haunted = next_turn(haunted)


def test_the_open_log_has_no_hidden_foe_and_no_working():
    campaign = begin(against(against(pair(), "Giant"), "Troll", hidden=True), 9, 8, 7, 6)
    campaign = do(do(campaign, using(ABU, 0, "foe-1"), 6, 3), using(ABU, 0, "foe-2"), 6, 3)
    public = [entry for entry in campaign.log if not entry.secret]
    assert public[-1].text == "Abu hits Giant with Cutlass."
    assert all(line.secret for entry in public for line in entry.lines)


@pytest.mark.parametrize("seed", range(6))
def test_a_random_brawl_can_be_saved_and_loaded_at_every_turn(seed):
    dice, campaign = random.Random(seed), small_squad("sample")
    campaign = against(campaign, *dice.sample(sorted(bestiary(campaign)), 5))
    campaign = rolled(campaign, roll_initiative, dice)
    for _ in range(30):
        who = whose_turn(campaign)
        slot = dice.choice(actions(who))
        move = using(who.id, slot, *usual_targets(campaign, who, stuff_in(who, slot).kind, ()))
        if campaign.squad.fight.poison_due:
            move = partial(suffer_poison, key=who.id)
        campaign = rolled(campaign, move, dice)
        assert Campaign.model_validate_json(campaign.model_dump_json()) == campaign
    check_references(campaign)
    assert campaign.squad.fight.round > 1


def test_a_file_that_names_what_it_does_not_hold_is_refused():
    saved = json.loads(small_squad("sample").model_dump_json())
    with pytest.raises(RuleError, match="A character sheet names"):
        check_references(Campaign.model_validate({**saved, "people": [], "ledger": []}))
    with pytest.raises(ValueError, match="both their captains"):
        Campaign.model_validate({**saved, "game": {**saved["game"], "foes": []}})
