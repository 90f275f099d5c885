"""One character's sheet."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.character_forms import edit_character
from quarterdeck_desktop.games.squad.forms import add_gear
from quarterdeck_desktop.games.squad.hit_points import HitPoints
from quarterdeck_desktop.games.squad.places import Matter
from quarterdeck_desktop.games.squad.roll_panel import roll_for
from quarterdeck_desktop.games.squad.slots import Slots
from quarterdeck_desktop.screen import GAP
from quarterdeck_desktop.screens.characters.head import portrait_well, print_button
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import (
    Action,
    Button,
    IconButton,
    Stepper,
    more_button,
)
from quarterdeck_desktop.widgets.fields import Notes
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, row, scrolled
from quarterdeck_desktop.widgets.step_die import DieButton
from quarterdeck_desktop.widgets.text import CENTRE, Clipped, Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.squad.characters import drop_gear, part_ways
from quarterdeck_rules.squad.checks import SANITY, roll_aspect, suffer_shock
from quarterdeck_rules.squad.fighters import character, conditions, update
from quarterdeck_rules.squad.port import in_gold
from quarterdeck_rules.squad.state import LOST_AT
from quarterdeck_rules.squad.stuff import Gear
from quarterdeck_rules.squad.tables import Aspect
from quarterdeck_rules.squad.turns import suffer_poison

BIG_DIE = 64


class Sheet(QWidget):
    def __init__(self, desk: Desk, key: str) -> None:
        super().__init__()
        self._desk, self._key, self._apply = desk, key, desk.store.apply
        self._name, self._concept = Clipped(font=serif(px(26), bold=True)), Clipped(tone="quiet")
        self._aspects = {
            aspect: DieButton(f"Roll {aspect}", partial(self._roll, aspect), BIG_DIE)
            for aspect in Aspect
        }
        d20 = DieButton("Roll Sanity", self._shock, BIG_DIE).display(SANITY.sides)
        self._sanity = _captioned(d20, "Sanity")
        self._hp, self._state = HitPoints(desk, key, stepped=True), Clipped(tone="warning")
        self._poison = Button("Roll the poison", self._suffer_poison, kind="link")
        self._gold = Button("", lambda: desk.go(Ref(Matter.PURSE, key)), "coins", "bare")
        self._insanity = Stepper("Insanity", self._step_insanity)
        self._madness = boxed(row("Insanity", self._insanity))
        self._slots, self._gear = Slots(desk, key), Repeater(self._gear_row, gap=0)
        self._no_gear = note("None yet. There is no limit to it.")
        self._notes = Notes("GM’s notes", self._write_notes, lines=2)
        self._notes.setPlaceholderText("Your notes. The players never see them.")
        dice = [_captioned(die, aspect) for aspect, die in self._aspects.items()]
        edit = IconButton("Edit the sheet", lambda: edit_character(self, desk, key), "pencil")
        more = more_button("More for this character", self._entries)
        figures = column(
            row("Hit points", (self._hp, 1)),
            row(self._madness, STRETCH, self._gold),
            row((self._state, 1), self._poison),
            gap=4,
        )
        self._portrait = portrait_well(desk, lambda: key, 64)
        named = row((self._name, 1), edit, print_button(self, desk, lambda: key), more)
        head = Card(
            "",
            row(self._portrait, (column(named, self._concept, gap=0), 1), gap=12),
            row(row(*dice, self._sanity, gap=12), (figures, 1), gap=32),
        )
        gear = Card("Gear", scrolled(column(self._gear, self._no_gear, STRETCH)))
        gear.head.addWidget(IconButton("Add gear", lambda: add_gear(self, desk, key), "plus"))
        carried = row((self._slots, 5), (gear, 3), gap=GAP)
        self.setLayout(column(head, (carried, 1), self._notes, gap=GAP))

    def refresh(self, campaign: Campaign) -> None:
        who, person = character(campaign, self._key), campaign.person(self._key)
        self._name.say(person.name)
        self._portrait.display(person.name, person.portrait)
        self._concept.say(" · ".join(filter(None, (who.concept, f"aged {who.age}"))))
        for aspect, sides in who.aspects.items():
            self._aspects[aspect].display(sides)
        for part in (self._sanity, self._madness):
            part.setVisible(campaign.rules.squad.sanity)
        self._insanity.display(who.insanity, 0, LOST_AT)
        self._hp.refresh(who, "Hit points")
        here = person.standing is Standing.CREW
        ails = ", ".join([*conditions(who), *(injury.name.lower() for injury in person.injuries)])
        self._state.say(sentence_case(ails) if here else person.standing)
        self._poison.setVisible(bool(who.poison) and not campaign.squad.fight)
        self._gold.say(in_gold(campaign.balance(who.id)))
        self._slots.refresh(campaign)
        self._no_gear.setVisible(not self._gear.sync(enumerate(who.gear)))
        self._notes.display(person.notes)

    def _gear_row(self, held: tuple[int, Gear]) -> QWidget:
        index, gear = held
        words = f"{gear.name}: a die up for {gear.helps.lower()}" if gear.helps else gear.name
        drop = partial(self._apply, "Drop gear", drop_gear, self._key, index)
        return boxed(row((Label(words, wrap=True), 1), IconButton(f"Drop {gear.name}", drop, "x")))

    def _entries(self) -> Iterator[Action]:
        def part(standing: Standing) -> None:
            self._apply("Change the party", part_ways, self._key, standing)

        if self._desk.campaign.person(self._key).standing is Standing.CREW:
            yield "Leaves the party", partial(part, Standing.GONE)
            yield "Dies", partial(part, Standing.DEAD)
        else:
            yield "Comes back", partial(part, Standing.CREW)

    def _roll(self, aspect: Aspect) -> None:
        move = partial(roll_aspect, key=self._key, aspect=aspect)
        roll_for(self, self._desk, f"{self._name.text()}: {aspect}", move)

    def _shock(self) -> None:
        roll_for(self, self._desk, "A shock", partial(suffer_shock, keys=[self._key]))

    def _suffer_poison(self) -> None:
        roll_for(self, self._desk, "Poison", partial(suffer_poison, key=self._key))

    def _step_insanity(self, step: int) -> None:
        insanity = character(self._desk.campaign, self._key).insanity + step
        self._apply("Change Insanity", update, self._key, insanity=insanity)

    def _write_notes(self, text: str) -> None:
        self._desk.store.apply("Write notes", edit_person, self._key, notes=text)


def _captioned(die: DieButton, name: str) -> QWidget:
    label = Label(name, "quiet")
    label.setAlignment(CENTRE)
    return boxed(column(die, label, gap=2))
