"""Beside the forces: the weather, boardings, what is in the water, a land raid and the record."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.games.miniatures.deed_dialog import MIDDLING
from quarterdeck_desktop.games.miniatures.scenario import edit_scenario
from quarterdeck_desktop.games.miniatures.umpire import Umpire
from quarterdeck_desktop.games.miniatures.wind_rose import WindRose
from quarterdeck_desktop.theme import px, sans
from quarterdeck_desktop.widgets.buttons import Action, Button, IconButton, menu_button, more_button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Repeater,
    boxed,
    column,
    fill,
    padded,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.text import SMALL, Clipped, Label, note, small, strong
from quarterdeck_rules.core.model import find
from quarterdeck_rules.miniatures import ashore, boarding, drift, hazards
from quarterdeck_rules.miniatures.capture import capture
from quarterdeck_rules.miniatures.fight import Fight, Held, Stand
from quarterdeck_rules.miniatures.pieces import touching
from quarterdeck_rules.miniatures.scenes import compass
from quarterdeck_rules.miniatures.summary import whereabouts
from quarterdeck_rules.miniatures.unit import SIDES, Side

LATEST_EVENTS = 6
_FIRST_STEPS = (
    "Move the units, and record what they do on their cards. Landing parties and captures are "
    "under the three dots on a card."
)


class _Panel(Card):
    def __init__(self, title: str) -> None:
        super().__init__(title, gap=5)
        padded(self.body, 12, 10)


class _BoardingCard(_Panel):
    def __init__(self, umpire: Umpire, key: str) -> None:
        super().__init__("Boarding")
        self._umpire, self._key, self._lines = umpire, key, Explanation(compact=True)
        deed = partial(boarding.fight_a_round, key=key)
        fight = Button(
            "Fight a round",
            partial(umpire.ask, "A round of boarding", "End the round", deed, MIDDLING),
        )
        fill(self.body, self._lines, row(fight, STRETCH, menu_button("Outcome", self._outcomes)))

    def display(self, fight: Fight) -> None:
        melee = find(fight.boardings, self._key)
        self.aside.say(f"round {melee.round}")
        self._lines.display(boarding.both_strengths(fight, melee))

    def _outcomes(self) -> Iterator[Action]:
        umpire = self._umpire
        for key in reversed(find(umpire.fight.boardings, self._key).units):
            words, deed = f"{umpire.fight.unit(key).name} is captured", partial(capture, key=key)
            yield words, partial(umpire.ask, words, "Make the capture", deed, MIDDLING)
        yield umpire.entry("They break off", boarding.break_off, self._key)


class _HazardRow(QWidget):
    def __init__(self, umpire: Umpire, key: str) -> None:
        super().__init__()
        self._umpire, self._key, self._name = umpire, key, strong()
        self._where, self._fuse = Clipped(tone="quiet"), Explanation(compact=True)
        self._more = more_button("More", self._entries)
        self._contact = Button("Roll the contact", self._meet_a_ship, kind="link")
        top = row(self._name, (self._where, 1), self._contact, self._more)
        self.setLayout(column(top, self._fuse, gap=0))

    def display(self, fight: Fight) -> None:
        hazard = find(fight.hazards, self._key)
        self._name.say(hazard.name)
        self._more.say(f"More for {hazard.name}")
        touches = bool(touching(fight, hazard))
        self._where.say(
            whereabouts(fight, hazard), "warning" if hazard.snagged or touches else "quiet"
        )
        self._contact.setVisible(touches)
        self._contact.setAccessibleName(f"Roll the contact of {hazard.name}")
        self._fuse.display([hazards.fuse_line(hazard, fight.turn)] if hazard.is_mine else [])

    def _meet_a_ship(self) -> None:
        title = f"{find(self._umpire.fight.hazards, self._key).name} meets a ship"
        self._umpire.ask(title, "Make contact", partial(hazards.contact, key=self._key))

    def _entries(self) -> Iterator[Action]:
        umpire, key = self._umpire, self._key
        hazard = find(umpire.fight.hazards, key)
        if not hazard.snagged:
            yield "It meets a ship", self._meet_a_ship
        else:
            if hazard.is_mine:
                title, deed = f"Freeing {hazard.name}", partial(hazards.work_free, key=key)
                yield (
                    "Try to free it as she moves",
                    partial(umpire.ask, title, "Try to free it", deed),
                )
            yield umpire.entry("Set it adrift, with no roll", hazards.cast_off, key)
        yield umpire.entry("Take it out of the water", drift.take_off, key)


def raid_a_square(umpire: Umpire, side: Side) -> None:
    title = f"A land raid by {umpire.fight.forces[side].called}"
    umpire.ask(title, "Record the square", partial(ashore.raid_a_square, side=side))


class _RaidCard(_Panel):
    def __init__(self, umpire: Umpire, side: Side) -> None:
        super().__init__("Land raid")
        self._umpire, self._side = umpire, side
        self._count, self._stands = note(), Repeater(self._stand, gap=0)
        another = Button("Another square", partial(raid_a_square, umpire, side), "plus", "link")
        fill(self.body, self._count, self._stands, row(another, STRETCH))

    def display(self, fight: Fight) -> None:
        force = fight.forces[self._side]
        self.aside.say(force.name)
        self._count.say(ashore.raid_count(force, self._umpire.desk.campaign.rules.miniatures))
        self._stands.sync(force.captives)

    def _stand(self, stand: Stand) -> QWidget:
        def move(held: Held) -> None:
            self._umpire.apply(
                "Move captives", ashore.move_captives, self._side, stand.square, held
            )

        where = Choice(f"The people of {stand.square}", Held, move).display(stand.held)
        return boxed(row((Clipped(stand.square), 1), where))


class _WeatherCard(_Panel):
    def __init__(self, umpire: Umpire) -> None:
        super().__init__("")
        self._rose, self._notes = WindRose(), _aside()
        self._wind, self._current = Clipped(), Clipped(tone="quiet", font=small().font())
        change = partial(edit_scenario, umpire.screen, umpire.desk)
        edit = IconButton("Change the wind, current or notes", change, "pencil")
        words = boxed(padded(column(self._wind, self._current, gap=0), 0, 10))
        fill(padded(self.body, 8, 8), row(self._rose, (words, 1), edit, gap=6), self._notes)

    def display(self, fight: Fight) -> None:
        self._rose.display(compass(fight.weather))
        self._wind.say(fight.weather.wind_words)
        self._current.say(fight.weather.current_words)
        self._notes.say(fight.notes.strip())
        self._notes.setHidden(not self._notes.text())


class Mat(QWidget):
    def __init__(self, umpire: Umpire) -> None:
        super().__init__()
        self._weather = _WeatherCard(umpire)
        self._boardings = Repeater[str, _BoardingCard](partial(_BoardingCard, umpire), gap=8)
        self._hazards = Repeater[str, _HazardRow](partial(_HazardRow, umpire))
        self._raids = Repeater[Side, _RaidCard](partial(_RaidCard, umpire), gap=8)
        self._events = Repeater[tuple[int, str], Label](lambda event: _aside(event[1]), gap=5)
        self._water, lately = _Panel("In the water"), _Panel("Lately")
        self._water.body.addWidget(self._hazards)
        lately.body.addWidget(self._events)
        cards = column(self._weather, self._boardings, self._water, self._raids, lately, STRETCH)
        self.setLayout(column(scrolled(cards)))

    def display(self, fight: Fight) -> None:
        self._weather.display(fight)
        boardings = self._boardings.sync(each.id for each in fight.boardings)
        afloat = self._hazards.sync(each.id for each in fight.in_the_water)
        raids = self._raids.sync(side for side in SIDES if fight.forces[side].captives)
        cards: list[_BoardingCard | _HazardRow | _RaidCard]
        cards = [*boardings.values(), *afloat.values(), *raids.values()]
        for card in cards:
            card.display(fight)
        self._boardings.setHidden(not boardings)
        self._water.setHidden(not afloat)
        self._raids.setHidden(not raids)
        told = [event.text for event in fight.record[: -LATEST_EVENTS - 1 : -1]]
        self._events.sync(enumerate(told or [_FIRST_STEPS]))


def _aside(text: str = "") -> Label:
    return Label(text, "quiet", sans(px(SMALL)), wrap=True)
