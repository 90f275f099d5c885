"""What the GM may do to a fight without giving an order."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from quarterdeck_desktop.screens.fight.dialogs import RecordDialog, SceneDialog
from quarterdeck_desktop.screens.ship.dialogs import HitDialog, HitRule
from quarterdeck_desktop.screens.wizard.panel import WizardPanel
from quarterdeck_desktop.widgets.buttons import Action
from quarterdeck_desktop.widgets.public_dice import scene_around
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.shared.sea_fight import by_hand
from quarterdeck_rules.shared.sea_fight.arena import Arena, our_ship
from quarterdeck_rules.ship.fight.records import Hit
from quarterdeck_rules.ship.fight.terms import Ending, range_name
from quarterdeck_rules.ship.tables import Location


class ByHand:
    def __init__(self, panel: WizardPanel[Any], arena: Arena[Any], hit_rule: HitRule) -> None:
        self._panel, self._arena, self._hit_rule = panel, arena, hit_rule

    def entries(self) -> Iterator[Action]:
        panel, arena = self._panel, self._arena
        about = (panel, panel.desk, arena, panel.prize)
        yield "Our ship and who is aboard", partial(SceneDialog, *about)
        yield "A hit on her", self._hit_her
        yield "A hit on us", self._hit_us
        yield "The fight so far", partial(RecordDialog, *about)
        yield "Start over", partial(panel.act, "Start the fight over", by_hand.start_over, arena)
        away = arena.rules(panel.desk.campaign).chase.escapes_at
        for gap in range(away):
            move = partial(panel.act, "Set the gap", by_hand.set_gap, arena, gap)
            yield f"Gap {gap}: {range_name(gap, away).lower()}", move
        for ending in Ending:
            yield f"Call it: {ending.lower()}", partial(self.call, ending)

    def call(self, ending: Ending | None) -> None:
        self._panel.act(ending or "Fight on", by_hand.call_ending, self._arena, ending)

    def open_the_board(self) -> None:
        """Opens the two decks. With Follow on, the players see them for as long as the GM does."""
        from quarterdeck_desktop.screens.board.panel import BoardDialog
        from quarterdeck_rules.shared.sea_fight.deck import boarding_deck

        panel, projector = self._panel, self._panel.desk.projector
        deck = boarding_deck(self._arena, panel.prize_id)
        scene = partial(deck.scene, title="The boarding")
        dialog = BoardDialog(panel, panel.desk, deck, scene)
        if projector.following:
            fight = scene_around(panel)
            projector.turn_to(scene)
            dialog.finished.connect(lambda: projector.turn_to(fight))

    def _hit_her(self) -> None:
        panel = self._panel
        HitDialog(
            panel,
            f"A hit on the {panel.prize.name}",
            panel.desk.dice,
            partial(by_hand.propose_hit_on_her, self._arena, panel.prize),
            lambda _, effects: panel.act("A hit on her", lambda campaign, _: effects(campaign)),
        )

    def _hit_us(self) -> None:
        panel, desk, arena = self._panel, self._panel.desk, self._arena
        ship = our_ship(desk.campaign, panel.prize)

        def land(where: Location, effects: Callable[[Campaign], Campaign]) -> None:
            hit = Hit(on_her=False, location=where, points=dialog.points)
            panel.act("A hit on us", lambda c, key: by_hand.record_hit(effects(c), key, arena, hit))

        dialog = HitDialog(
            panel,
            f"A hit on the {ship.name}",
            desk.dice,
            lambda where, points: self._hit_rule(desk.campaign, ship.id, where, points, desk.dice),
            land,
        )
