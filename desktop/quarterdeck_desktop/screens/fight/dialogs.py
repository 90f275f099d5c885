"""Setting a fight up, and putting its record right."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.ship.dialogs import ShipForm
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import IconButton, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import TotalField, number_field, ship_name_field
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Part,
    Repeater,
    boxed,
    column,
    grid,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.text import Clipped, Label, caption, note
from quarterdeck_rules.core.names import ship_name
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.sea_fight import by_hand
from quarterdeck_rules.shared.sea_fight.arena import Arena, our_ship
from quarterdeck_rules.shared.sea_fight.attack import meet_warship
from quarterdeck_rules.shared.voyage.position import has_shoal_water
from quarterdeck_rules.ship.fight.enemy import armed
from quarterdeck_rules.ship.fight.records import Hit
from quarterdeck_rules.ship.fight.terms import Mark, Quality, Temperament
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.ship import TOP_SPEED, Ship, Speeds
from quarterdeck_rules.ship.tables import Location
from quarterdeck_rules.ship.topics import Topic

MEET_A_WARSHIP = "A warship attacks"
_MOST_GUNS = 99


class EnemyForm:
    """The part of her sheet that a fight goes by, as rows for a form about the rest of her."""

    def __init__(self, prize: AnyPrize) -> None:
        self._ship = prize.ship
        self._speed = number_field("Her Speed", 1, TOP_SPEED).display(prize.ship.speed)
        self._hands = TotalField("Her hands", 0, LARGEST_GROUP).display(prize.hands)
        self._quality = Choice("Her crew’s Quality", Quality).display(prize.quality)
        self._guns = number_field("Her guns", 0, _MOST_GUNS).display(prize.ship.left(Location.GUNS))
        self._temperament = Choice("Her temperament", Temperament, letters=16)
        self._temperament.display(prize.temperament)

    @property
    def rows(self) -> list[tuple[str, Part]]:
        return [
            ("Hands", row(self._hands, (self._quality, 1), "Speed", self._speed)),
            ("She is", row((self._temperament, 1), "Guns", self._guns)),
        ]

    def follow(self, form: ShipForm, speeds: Speeds | None = None) -> None:
        """Has her Speed and guns change with the Scale chosen in a form."""

        def suggest() -> None:
            ship = self._ship.changed(hold=(), guns_damage=0).rescaled(form.scale, speeds)
            ship = self._ship if form.scale == self._ship.scale else ship
            self._speed.display(ship.speed)
            self._guns.display(ship.left(Location.GUNS))

        form.changed.connect(suggest)

    def read(self, ship: Ship) -> dict[str, object]:
        """Gives the prize's changed fields."""
        return {
            "ship": armed(ship, self._guns.value()).changed(speed=self._speed.value()),
            "hands": self._hands.value(),
            "quality": self._quality.value(),
            "temperament": self._temperament.value(),
        }


def ask_for_a_warship(parent: QWidget, desk: Desk, arena: Arena[Any]) -> None:
    campaign = desk.campaign
    classes = arena.rules(campaign).warships
    taken = {each.name for each in (*campaign.ships, *arena.flow.prizes(campaign))}
    name = ship_name_field("Her name").display(ship_name(desk.dice, taken))
    kinds = {
        key: f"{key}: {each.guns} guns, {each.hands} {each.quality}, Speed {each.speed}"
        for key, each in classes.items()
    }
    kind = Choice[str]("What she is", kinds)
    quarry, anchor, shoals = map(Tick, (Mark.QUARRY, Mark.AT_ANCHOR, Mark.SHOAL_WATER))
    quarry.setChecked(True)
    shoals.setChecked(has_shoal_water(campaign))

    def begin() -> None:
        desk.store.apply(
            MEET_A_WARSHIP,
            meet_warship,
            arena,
            name.value(),
            classes[kind.value()],
            quarry=quarry.isChecked(),
            at_anchor=anchor.isChecked(),
            shoal_water=shoals.isChecked(),
        )
        desk.go(Ref(RefKind.PRIZE, arena.flow.prizes(desk.campaign)[-1].id))

    Dialog(parent, MEET_A_WARSHIP, "Begin the fight", begin, 520, topic=Topic.FIGHT).present(
        grid(("Name", name), ("Class", kind)),
        quarry,
        anchor,
        shoals,
        note("Edit her afterwards to change any of her figures."),
        focus=name,
    )


class SceneDialog(Dialog):
    """Which of our ships fights, who is aboard her, and where she is found."""

    topic = Topic.FIGHT

    def __init__(self, parent: QWidget, desk: Desk, arena: Arena[Any], prize: AnyPrize) -> None:
        super().__init__(parent, "Our ship and who is aboard", "Keep these", self._keep, 560)
        self._desk, self._arena, self._prize = desk, arena, prize
        campaign, fight = desk.campaign, prize.fight
        ships = {ship.id: f"The {ship.name}" for ship in campaign.fleet}
        self._ship = Choice[str]("Which ship fights", ships, self._suggest, letters=20)
        self._ship.display(our_ship(campaign, prize).id)
        self._hands = TotalField("Hands aboard", 0, LARGEST_GROUP)
        self._hands.display(arena.hands(campaign, prize))
        self._people = {person.id: Tick(person.name) for person in campaign.named_at_liberty}
        for key, tick in self._people.items():
            tick.setChecked(key not in fight.absent)
        self._marks = {mark: Tick(mark) for mark in by_hand.CIRCUMSTANCES}
        for mark, tick in self._marks.items():
            tick.setChecked(mark in fight.marks)
        self._every_die = Tick("Ask for her gunnery and each hit’s d10, to roll them at the table")
        self._every_die.setChecked(fight.every_die)
        ticks = list(self._people.values())
        names = grid(*(ticks[n : n + 2] for n in range(0, len(ticks), 2)), gap=0, stretch=(0, 1))
        self.present(
            grid(("Ship", self._ship), ("Hands", row(self._hands, "fit to fight", STRETCH))),
            *(caption("Among them"), names, caption("How we are found")),
            column(*self._marks.values(), self._every_die, gap=0),
            focus=self._ship,
        )

    def _usual_hands(self, ship_id: str) -> int:
        fight = self._prize.fight.changed(ship=ship_id, hands=None)
        return self._arena.hands(self._desk.campaign, self._prize.changed(fight=fight))

    def _suggest(self, ship_id: str) -> None:
        campaign = self._desk.campaign
        self._hands.display(self._usual_hands(ship_id))
        posted = {post.person for post in campaign.ship(ship_id).posts}
        for key, tick in self._people.items():
            tick.setChecked(ship_id == campaign.flagship.id or key in posted)

    def _keep(self) -> None:
        ship, hands = self._ship.value(), self._hands.value()
        setting = by_hand.Setting(
            ship,
            None if hands == self._usual_hands(ship) else hands,
            [key for key, tick in self._people.items() if not tick.isChecked()],
            [mark for mark, tick in self._marks.items() if tick.isChecked()],
            self._every_die.isChecked(),
        )
        key, arena = self._prize.id, self._arena
        self._desk.store.apply("Set the scene", by_hand.set_the_scene, key, arena, setting)


class RecordDialog(Dialog):
    """The rounds so far, and each hit. One on her can be struck out."""

    topic = Topic.FIGHT

    def __init__(self, parent: QWidget, desk: Desk, arena: Arena[Any], prize: AnyPrize) -> None:
        super().__init__(parent, "The fight so far", width=860)
        self._desk, self._arena, self._key = desk, arena, prize.id
        self._hits = Repeater(self._hit_row, gap=0)
        self._hits.sync(enumerate(prize.hits))
        told = [f"{line.label}. {line.amount}" for line in by_hand.explain_rounds(prize)]
        rounds = [Label(text, wrap=True) for text in told] or [note("No order has been given.")]
        left = Card("Rounds", scrolled(column(*rounds, STRETCH)))
        left.setMinimumHeight(px(340))
        right = Card("Hits", scrolled(column(self._hits, STRETCH)))
        self.present(row((left, 2), (right, 1)), focus=self.cancel)

    def _hit_row(self, numbered: tuple[int, Hit]) -> QWidget:
        index, hit = numbered
        line = by_hand.explain_hit(hit)
        remove = IconButton(f"Strike out hit {index + 1}", partial(self._strike, index), "x")
        # One on us has changed the ship and the roll, which only undo takes back.
        remove.setEnabled(hit.on_her)
        return boxed(row((Clipped(line.label), 1), Label(line.amount, "quiet"), remove))

    def _strike(self, index: int) -> None:
        desk, arena = self._desk, self._arena
        desk.store.apply("Strike out a hit", by_hand.strike_hit, self._key, arena, index)
        self._hits.sync(enumerate(arena.flow.prize(desk.campaign, self._key).hits))
