"""The fight, hit by hit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.prizes.panel import StepPanel
from quarterdeck_desktop.screen import GAP
from quarterdeck_desktop.screens.ship.dialogs import HitDialog
from quarterdeck_desktop.widgets.buttons import Button, Handler, IconButton
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Repeater,
    boxed,
    column,
    fill,
    grid,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.ship_drawing import ShipDrawing
from quarterdeck_desktop.widgets.text import Clipped, Label, note
from quarterdeck_rules.account.hits import propose_hit
from quarterdeck_rules.account.notoriety import propose_for_a_prize
from quarterdeck_rules.account.plunder import plunder_of
from quarterdeck_rules.account.prize import Hit, Step
from quarterdeck_rules.account.steps import fight
from quarterdeck_rules.account.steps.fight import Ending
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.muster import verdict
from quarterdeck_rules.ship.scenes import ship_figure
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import TRACKS, Location


class _Side(Card):
    def __init__(self, title: str, verb: str, on_hit: Handler, *, black_flag: bool) -> None:
        super().__init__(title)
        self._drawing, self._black_flag, self.state = ShipDrawing(), black_flag, note()
        self._tracks = {track: (Meter(), Label()) for track in TRACKS}
        self.hit = Button(verb, on_hit, "dices")
        tracks = grid(*((track, *parts) for track, parts in self._tracks.items()), gap=4)
        fill(self.body, (self._drawing, 1), tracks, self.state, self.hit)

    def display(self, ship: Ship) -> None:
        self.aside.say(ship.name)
        self._drawing.display(ship_figure(ship, self._black_flag))
        for track, (meter, figure) in self._tracks.items():
            meter.display(left := ship.left(track), full := ship.full(track), sound=left * 2 > full)
            figure.say(f"{left} / {full}")


class FightPanel(StepPanel):
    step = Step.FIGHT
    topic = Topic.SIGHTING
    shares = (5, 2)

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._ours = _Side("Ours", "A hit on us", self._hit_us, black_flag=True)
        self._hers = _Side("The prize", "A hit on her", self._hit_her, black_flag=False)
        self._hits = Repeater(self._hit_row)
        self._no_hits = note("None yet. Record each as it lands, or take her without a shot.")
        self._fame = Consequences[Campaign]()
        self.main.say(Ending.TAKEN)
        self.arrange(
            [row((self._ours, 1), (self._hers, 1), gap=GAP)],
            [Card("Hits", scrolled(column(self._hits, self._no_hits, STRETCH)), self._fame)],
            *(Button(end, partial(self._end, end)) for end in (Ending.ESCAPED, Ending.SUNK)),
        )
        self.start_at(self._hers.hit)

    def preview(self) -> None:
        campaign, prize = self.desk.campaign, self.prize
        state = verdict(campaign.flagship, muster(campaign, campaign.flagship))
        self._ours.display(campaign.flagship)
        self._ours.state.say(state.text, "sound" if state.sound else "warning")
        self._hers.display(prize.battered)
        facts = [f"{plunder_of(prize).total} Plunder before the search"]
        if fallen := sum(hit.points for hit in prize.hits_on_her(Location.CREW)):
            facts.append(f"{fallen} of her crew lost")
        sinking = not prize.battered.left(Location.HULL)
        self._hers.state.say("Her hull is gone" if sinking else " · ".join(facts))
        self._fame.propose(propose_for_a_prize(campaign, prize))
        self._no_hits.setVisible(not self._hits.sync(enumerate(prize.hits)))

    def accept(self) -> None:
        follow = self._fame.carry_out
        self.act(Ending.TAKEN, lambda c, key: follow(fight.end_fight(c, key, Ending.TAKEN)))

    def _end(self, ending: Ending) -> None:
        self.act(ending, fight.end_fight, ending)

    def _hit_her(self) -> None:
        HitDialog(
            self,
            f"A hit on the {self.prize.name}",
            self.desk.dice,
            partial(fight.propose_hit_on_her, self.prize),
            lambda _, effects: self.desk.store.apply("A hit on her", effects),
        )

    def _hit_us(self) -> None:
        desk, ship = self.desk, self.desk.campaign.flagship

        def land(where: Location, effects: Callable[[Campaign], Campaign]) -> None:
            hit = Hit(on_her=False, location=where, points=dialog.points)
            self.act("A hit on us", lambda c, key: fight.record_hit(effects(c), key, hit))

        propose = partial(propose_hit, desk.campaign, ship.id, dice=desk.dice)
        dialog = HitDialog(self, f"A hit on the {ship.name}", desk.dice, propose, land)

    def _hit_row(self, numbered: tuple[int, Hit]) -> QWidget:
        index, hit = numbered
        line = fight.explain_hit(hit)
        strike = partial(self.act, "Strike out a hit", fight.strike_hit, index)
        remove = IconButton(f"Strike out hit {index + 1}", strike, "x")
        # One on us has changed the ship and the roll, which only undo takes back.
        remove.setEnabled(hit.on_her)
        return boxed(row((Clipped(line.label), 1), Label(line.amount, "quiet"), remove))
