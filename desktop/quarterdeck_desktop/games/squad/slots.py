"""The four things with dice that a character may carry."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.forms import add_stuff, edit_stuff
from quarterdeck_desktop.games.squad.roll_panel import RollDialog, roll_for
from quarterdeck_desktop.widgets.buttons import Action, Button, more_button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Repeater,
    boxed,
    column,
    fill,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.step_die import DieButton
from quarterdeck_desktop.widgets.text import Clipped, small, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.squad.actions import KINDLY, NO_TARGET, use
from quarterdeck_rules.squad.characters import hand_over, ships_of, slots_used
from quarterdeck_rules.squad.checks import roll_loose
from quarterdeck_rules.squad.fighters import (
    Unusable,
    character,
    name_of,
    party,
    put_stuff,
    stuff_die,
    unusable,
)
from quarterdeck_rules.squad.rolls import Outcome
from quarterdeck_rules.squad.stuff import SLOTS, Ship, Stuff
from quarterdeck_rules.squad.tables import tables

Held = tuple[int, Stuff, int, Unusable | None] | Ship
"""Stuff comes with its slot, the die it now rolls, and why it cannot be used."""


class Slots(Card):
    def __init__(self, desk: Desk, key: str) -> None:
        super().__init__("Stuff")
        self._desk, self._key = desk, key
        self._rows = Repeater(self._row, gap=6)
        self._add = Button("Add stuff", lambda: add_stuff(self, desk, key), "plus", "link")
        fill(self.body, scrolled(column(self._rows, row(self._add, STRETCH), STRETCH)))

    def refresh(self, campaign: Campaign) -> None:
        who, used = character(campaign, self._key), slots_used(campaign, self._key)
        stuff = [(n, s, stuff_die(s, who).sides, unusable(s, who)) for n, s in enumerate(who.stuff)]
        self._rows.sync([*stuff, *ships_of(campaign, self._key)])
        self.aside.say(f"{used} of {SLOTS} slots")
        self._add.setVisible(used < SLOTS)

    def _row(self, held: Held) -> QWidget:
        if isinstance(held, Ship):
            die = DieButton(f"See the {held.name}", partial(self._desk.go, places.SHIPS))
            return _line(die.display(max(held.dice.values())), f"The {held.name}", held.rating)
        slot, stuff, sides, why_not = held
        die = DieButton(f"Roll {stuff.name}", partial(self._roll, slot)).display(sides)
        die.setEnabled(not why_not)
        more = more_button(f"More for {stuff.name}", partial(self._entries, slot))
        title = f"{stuff.title}: {why_not}" if why_not else stuff.title
        return _line(die, title, tables().descriptions[stuff.kind], more)

    def _entries(self, slot: int) -> Iterator[Action]:
        campaign, apply = self._desk.campaign, self._desk.store.apply
        stuff = character(campaign, self._key).stuff[slot]
        yield "Edit", partial(edit_stuff, self, self._desk, self._key, slot)
        if stuff.uses:
            fresh = stuff.changed(uses=0)
            yield "Make it unspent", partial(apply, "Restore it", put_stuff, self._key, slot, fresh)
        for other in party(campaign):
            if other.id != self._key:
                give = partial(apply, "Hand over stuff", hand_over, self._key, slot, other.id)
                yield f"Give it to {name_of(campaign, other)}", give
        yield "Drop it", partial(apply, "Drop stuff", put_stuff, self._key, slot, None)

    def _roll(self, slot: int) -> None:
        """What needs a foe is played on the Fight screen, and here is just a die."""
        desk, key = self._desk, self._key
        who = character(desk.campaign, key)
        stuff = who.stuff[slot]
        title = f"{name_of(desk.campaign, who)}: {stuff.name}"
        if stuff.kind in NO_TARGET:
            roll_for(self, desk, title, partial(use, key=key, slot=slot, targets=()))
        elif stuff.kind in KINDLY:
            self._help_someone(title, slot)
        else:
            loose = partial(roll_loose, what=title, die=stuff_die(stuff, who), key=key)
            roll_for(self, desk, title, loose)

    def _help_someone(self, title: str, slot: int) -> None:
        def move(campaign: Campaign, rolls: Asker) -> Outcome:
            return use(campaign, rolls, self._key, slot, [whom.value()])

        campaign = self._desk.campaign
        friends = [character(campaign, self._key), *party(campaign)]
        names = {w.id: f"{name_of(campaign, w)}, {w.hp} of {w.most_hp}" for w in friends}
        whom = Choice[str]("For whom", names, lambda _: dialog.panel.ask(title, move), letters=28)
        dialog = RollDialog(self, self._desk, title, row("For", whom, STRETCH))
        dialog.begin(move)


def _line(die: DieButton, title: str, about: str, *after: QWidget) -> QWidget:
    name, words = Clipped(title, font=strong().font()), Clipped(about, "quiet", small().font())
    return boxed(row(die, (column(name, words, gap=0), 1), *after, gap=10))
