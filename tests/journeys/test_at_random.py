"""Whatever is clicked, nothing is raised, Qt has no complaint, and the campaign can be saved."""

import os
import random

import pytest

from quarterdeck_desktop.registry import MAIN_GAMES
from quarterdeck_desktop.storage import load_campaign
from quarterdeck_rules.campaign import Campaign, Extras
from tests.support.monkey import do_something

SEEDS = range(int(os.environ.get("QUARTERDECK_SEEDS", "1")))
MOVES_A_SCREEN = 30


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", MAIN_GAMES, ids=lambda game: game.key)
def test_clicking_at_random(gm, game, seed):
    gm.click(f"Open the sample of {game.title}")
    frame, dice, start = gm.window.frame, random.Random(seed), gm.campaign
    frame.store.apply("Every extra", Campaign.changed, extras=Extras(miniatures=True))
    for place in frame.places:
        for move in range(MOVES_A_SCREEN):
            frame = gm.window.frame
            if move % 10 == 0 and gm.front is gm.window and place in frame.places:
                frame.go(place)
            print(place, do_something(gm, dice))
        assert gm.window.frame.save()
        assert load_campaign(gm.window.frame.autosave.path) == gm.campaign
    assert gm.campaign != start
