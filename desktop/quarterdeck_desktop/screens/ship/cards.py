"""The four parts of a ship's sheet."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Concatenate, ParamSpec

from PySide6.QtWidgets import QSizePolicy, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, Stepper, with_menu
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import TotalField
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
from quarterdeck_desktop.widgets.text import RIGHT, Clipped, as_tip, note, small, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import LARGEST_GROUP, Person
from quarterdeck_rules.core.words import counted, figure
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.muster import verdict
from quarterdeck_rules.ship.scenes import ship_figure
from quarterdeck_rules.ship.ship import (
    BERTHS_A_SLOT,
    GUNS_A_SLOT,
    NAVAL_STORES,
    Lot,
    Ship,
)
from quarterdeck_rules.ship.skills import personal_rank, skill_ranks
from quarterdeck_rules.ship.tables import TRACKS, Location, ship_tables
from quarterdeck_rules.ship.topics import Topic

P = ParamSpec("P")


class ShipCard(Card):
    def __init__(self, desk: Desk, title: str) -> None:
        super().__init__(title, gap=6)
        self.desk, self.ship = desk, desk.campaign.flagship

    def turn_to(self, campaign: Campaign, ship: Ship) -> None:
        self.ship = ship
        self.display(campaign, ship)

    def display(self, campaign: Campaign, ship: Ship) -> None:
        raise NotImplementedError

    def act(
        self,
        label: str,
        action: Callable[Concatenate[Campaign, str, P], Campaign],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        self.desk.store.apply(label, action, self.ship.id, *args, **kwargs)


class HullCard(ShipCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "")
        self._drawing = ShipDrawing()
        self._tracks = {t: (Meter(), Stepper(t, partial(self._step, t), 62)) for t in TRACKS}
        hit_on = ship_tables().hit_locations
        rows = [
            (strong(track), meter, stepper, small(f"hit on {', '.join(map(str, hit_on[track]))}"))
            for track, (meter, stepper) in self._tracks.items()
        ]
        fill(self.body, (self._drawing, 1), grid(*rows, gap=6))

    def display(self, campaign: Campaign, ship: Ship) -> None:
        self._drawing.display(ship_figure(ship))
        for track, (meter, stepper) in self._tracks.items():
            left, full = ship.left(track), ship.full(track)
            meter.display(left, full, sound=left * 2 > full)
            stepper.display(left, 0, full, f"{left} / {full}")

    def _step(self, track: Location, step: int) -> None:
        verb = "Repair" if step > 0 else "Damage"
        self.act(f"{verb} the {track.lower()}", fleet.damage_ship, track, -step)


class CrewCard(ShipCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Crew")
        self._meter, self._aboard = Meter(marked=True), Clipped()
        self._lent = TotalField(
            "Prize crew",
            0,
            LARGEST_GROUP,
            lambda n: self.act("Send a prize crew", fleet.lend_crew, n),
        )
        self._lending = boxed(row("Prize crew", self._lent))
        self.footer = row(self._aboard, self._lending, STRETCH)
        fill(self.body, self._meter, self.footer)

    def laid_up(self, campaign: Campaign, ship: Ship) -> int:
        """Counts those aboard who cannot fight, in a game that keeps count of them."""
        return 0

    def display(self, campaign: Campaign, ship: Ship) -> None:
        aboard, flagship = fleet.muster(campaign, ship), ship is campaign.flagship
        state = verdict(ship, aboard, self.laid_up(campaign, ship))
        self.aside.say(
            f"✓ {state.text}" if state.sound else state.text, "sound" if state.sound else "warning"
        )
        marks = [
            (ship.skeleton_crew, f"{ship.skeleton_crew} to sail"),
            (ship.light_crew, f"{ship.light_crew} to fight"),
            (ship.berths, f"{ship.berths} berths"),
        ]
        full = max(ship.berths, ship.light_crew, aboard.souls)
        self._meter.display(aboard.souls, full, marks, sound=state.sound)
        self._aboard.say(str(aboard))
        self._aboard.setVisible(flagship)
        self._lending.setVisible(not flagship)
        self._lent.display(ship.prize_crew)


class SkillsCard(ShipCard):
    topic = Topic.SKILLS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Ship’s skills")
        self._rows = {}
        for skill, entry in ship_tables().skills.items():
            post = partial(self._post, skill)
            supplier, rank = Choice[str](f"Who supplies {skill}", (), post, letters=12), strong()
            supplier.setProperty("kind", "bare")
            supplier.setToolTip(as_tip(f"Usually the {' or '.join(entry.posts)}."))
            rank.setAlignment(RIGHT)
            rank.setMinimumWidth(px(26))
            self._rows[skill] = (supplier, rank)
        best = partial(self.act, "Post the best people", fleet.post_the_best)
        self.head.addWidget(Button("Post the best", best, "refresh-cw", "bare"))
        lines = ((skill, *parts) for skill, parts in self._rows.items())
        self.grid = grid(*lines, gap=7, stretch=(0, 1))
        fill(self.body, self.grid)
        self._offered: object = None

    def slack(self, campaign: Campaign, ship: Ship) -> Collection[str]:
        """The skills that stand at −1, in a game that has upkeep."""
        return ()

    def unfit(self, campaign: Campaign) -> Collection[str]:
        """The ids of those who are in no state to supply a skill."""
        return ()

    def candidates(self, campaign: Campaign) -> Sequence[Person]:
        """Lists those who may be posted to a skill."""
        return campaign.named_at_liberty

    def display(self, campaign: Campaign, ship: Ship) -> None:
        crew, candidates = campaign.named_at_liberty, self.candidates(campaign)
        for ranked in skill_ranks(ship, crew, self.slack(campaign, ship), self.unfit(campaign)):
            supplier, rank = self._rows[ranked.skill]
            if candidates != self._offered:
                people = {p.id: f"{p.name} ({personal_rank(p, ranked.skill)})" for p in candidates}
                supplier.offer({"": "Nobody", **people})
            supplier.display(ranked.supplier.id if ranked.supplier else "")
            rank.say(figure(ranked.rank))
            working = (f"{line.label}: {line.amount} ({line.source})" for line in ranked.lines)
            rank.setToolTip(as_tip("\n".join(working)))
        self._offered = candidates

    def _post(self, skill: str, person_id: str) -> None:
        self.act(f"Post someone to {skill}", fleet.post, skill, person_id)


class HoldCard(ShipCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Hold")
        self.aside.say(f"1 slot = {GUNS_A_SLOT} guns = {BERTHS_A_SLOT} berths")
        self._slots = Repeater(self._slot, across=4, gap=8)
        self._no_hold = note("Her whole hold is given over to guns and berths.")
        refit = partial(self.act, "Refit", fleet.refit)
        self._guns = Stepper("guns mounted", lambda step: refit(gun_slots=step), 28)
        self._berths = Stepper("berths", lambda step: refit(berth_slots=step), 32)
        self._room = small()
        fill(
            self.body,
            (scrolled(column(self._slots, self._no_hold, STRETCH)), 1),
            row(strong("Refit"), STRETCH, "Guns", self._guns, "  Berths", self._berths, self._room),
        )

    def display(self, campaign: Campaign, ship: Ship) -> None:
        crowded = self.crowded(campaign, ship)
        names: list[str | None] = [lot.name for lot in ship.hold]
        names += [None] * crowded + [""] * (ship.free_slots - crowded)
        self._no_hold.setVisible(not self._slots.sync(enumerate(names)))
        # Both stay live at their limits, so that a click can be told why not.
        self._guns.display(ship.guns, -1, ship.guns + 1)
        self._berths.display(ship.berths, -1, ship.berths + 1)
        self._room.say(counted(ship.slots, "slot"))

    def crowded(self, campaign: Campaign, ship: Ship) -> int:
        """Counts the slots that people without a berth take up, in a game that has crowding."""
        return 0

    def _slot(self, slot: tuple[int, str | None]) -> QWidget:
        """Makes a slot's button. One with no name has people in it."""
        index, name = slot
        if name is None:
            button = Button("People", None, "users", "slot")
            button.setToolTip(as_tip("People for whom there is no berth sleep here."))
            button.setEnabled(False)
        elif name:
            unload = partial(self.act, "Empty a slot", fleet.empty_slot, index)
            button = with_menu(Button("", None, "package", "slot"), lambda: [("Unload it", unload)])
            button.say(name, widest=84)
            button.setToolTip(as_tip(name))
        else:
            button = Button("Empty", self._stow, kind="empty slot")
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return button

    def _stow(self) -> None:
        goods = OpenChoice("What is stowed", (NAVAL_STORES, "Water", "Provisions", "Powder"))

        def stow() -> None:
            self.act("Stow goods", fleet.stow, Lot(name=goods.value()))

        hint = note(f"Each slot of {NAVAL_STORES} adds 1 to that skill.")
        Dialog(self, "Fill a slot", "Stow it", stow).present(goods, hint, focus=goods)
