"""Duels, as shared code sees them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.duel.known import sleepers
from quarterdeck_rules.duel.scenes import duel_scene, duel_table
from quarterdeck_rules.duel.table import Weapon
from quarterdeck_rules.shared.game import Game, Handout, SceneChoice


def _overnight(campaign: Campaign) -> Iterator[Proposal[Campaign]]:
    for sleeper in sleepers(campaign):
        yield replace(sleeper, text=f"Sleep mends a duellist: {sleeper.text}")


DUELS = Game(
    key="duels",
    events=lambda _: [SceneChoice("The duel", duel_scene)],
    handouts=lambda _: [
        Handout("The duel table", [partial(duel_table, weapon=weapon) for weapon in Weapon])
    ],
    overnight=_overnight,
)
