"""One unit: its figures, its state, and all that it can do."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.games.miniatures.deed_dialog import MIDDLING, SHORT, TALL
from quarterdeck_desktop.games.miniatures.muster import edit_unit
from quarterdeck_desktop.games.miniatures.umpire import Umpire
from quarterdeck_desktop.theme import COLOURS, icon, px, sans
from quarterdeck_desktop.widgets.buttons import Action, Button, Stepper, more_button
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, fill, padded, row
from quarterdeck_desktop.widgets.text import CENTRE, SMALL, Label, Title, as_tip, small
from quarterdeck_rules.miniatures import ashore, boarding, capture, forces, gunnery, hazards, oars
from quarterdeck_rules.miniatures.armament import armament
from quarterdeck_rules.miniatures.design import Kind
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.reckoning import Reckoning
from quarterdeck_rules.miniatures.summary import doings, fittings, troubles
from quarterdeck_rules.miniatures.unit import Arc, Fate, Track, Unit


class _Track(QWidget):
    """A figure to step up and down, over a bar of how much is left."""

    def __init__(self, umpire: Umpire, unit: Unit, track: Track) -> None:
        super().__init__()
        self._track, self._filled = track, 1.0
        what = f"the {track if track is Track.FIGHTING_POINTS else track.lower()} of {unit.name}"

        def step(by: int) -> None:
            umpire.apply(f"Change {what}", Fight.losing, unit.id, track, -by)

        self._stepper, name = Stepper(what, step, width=20), small(track.short)
        name.setAlignment(CENTRE)
        if buttons := self._stepper.layout():
            buttons.setSpacing(0)
        self.setLayout(padded(column(name, self._stepper, gap=0), 0, 0, 7))

    def display(self, unit: Unit) -> None:
        left, full = unit.left(self._track), unit.full(self._track)
        self._filled = left / max(1, full)
        self._stepper.display(left, 0, unit.most(self._track))
        self.setToolTip(as_tip(f"{self._track}: {left} of {full}"))
        self.setAccessibleName(f"{self._track} of {unit.name}: {left} of {full}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_bar(painter, QRectF(0, self.height() - px(4), self.width(), px(4)), self._filled)


class UnitCard(Card):
    """Made anew if her name, design or fate changes."""

    def __init__(self, umpire: Umpire, unit: Unit) -> None:
        super().__init__("", gap=5)
        self._umpire, self._key = umpire, unit.id
        design, name = unit.design, Title(20, "quiet" if unit.fate else "text")
        name.say("", unit.name, unit.type_name)
        name.setToolTip(as_tip(f"{unit.name}: {design.name}"))
        self._troubles = Label(tone="warning", font=sans(px(SMALL), bold=True), wrap=True)
        self._state = Label(tone="quiet", font=sans(px(SMALL)), wrap=True)
        self._tracks = [_Track(umpire, unit, track) for track in unit.tracks]
        self._arcs = {arc: self._gun_button(unit, arc) for arc in unit.arcs}
        rowing = partial(oars.row, key=unit.id)
        self._row = Button("Row", partial(umpire.ask, f"{unit.name} rows", "Row", rowing))
        self._row.setAccessibleName(f"Row {unit.name}")
        attack = "Board" if design.afloat else "Attack"
        deed = partial(boarding.board, key=unit.id)
        board = Button(attack, partial(umpire.ask, f"{unit.name} closes in", attack, deed, TALL))
        board.setAccessibleName(f"{attack} with {unit.name}")
        moves = (self._row, board) if design.oared else (board,)
        self._guns = Label(font=sans(px(SMALL)), wrap=True)
        self._mine = self._launch_button(unit, "mine", hazards.launch_mine)
        raft = self._launch_button(unit, "fire raft", hazards.launch_raft)
        launches = (raft, self._mine)
        rows = [row(*(self._arcs.values() or launches), STRETCH, *moves, gap=4)]
        if self._arcs:
            rows.append(row(*launches, STRETCH, gap=4))
        if self._arcs and Arc.ALL not in self._arcs:
            rows[0].insertWidget(0, small("Fire"))
        working = boxed(column(row(*self._tracks, STRETCH, gap=5), self._guns, *rows, gap=5))
        raft.setHidden(design.kind is Kind.PARTY)
        working.setStyleSheet(f"[kind=plain] {{ padding: 0 {px(7)}px; min-height: {px(26)}px }}")
        more = more_button(f"More for {unit.name}", self._entries)
        fill(padded(self.body, 12, 6, 10), row(name, more), self._troubles, self._state, working)
        working.setHidden(bool(unit.fate))

    def display(self, fight: Fight) -> None:
        unit = fight.unit(self._key)
        state = [] if unit.fate else [*doings(fight, unit), *fittings(unit)]
        if fight.board and fight.board.is_hidden(unit.id):
            state.insert(0, "Hidden from the players")
        for label, words in (
            (self._troubles, troubles(fight, unit)),
            (self._state, state),
            (self._guns, armament(unit)),
        ):
            label.say(" · ".join(words))
            label.setHidden(not label.text())
        self._mine.setVisible(unit.mines > 0)
        self._mine.setEnabled(not unit.markers.laid_a_mine)
        self._mine.setToolTip("One a turn")
        for track in self._tracks:
            track.display(unit)
        for arc, button in self._arcs.items():
            fired = arc in unit.markers.fired
            button.setEnabled(not fired and unit.guns > 0)
            button.setIcon(icon("cloud", COLOURS.faint) if fired else QIcon())
            button.setToolTip("Fired this turn" if fired else f"Fire the {arc.guns}")
        if unit.design.oared:
            reason = oars.why_she_cannot_row(unit, fight.turn)
            self._row.setEnabled(not reason)
            self._row.setToolTip(as_tip(reason))

    def _gun_button(self, unit: Unit, arc: Arc) -> Button:
        title, deed = (
            f"{unit.name} fires the {arc.guns}",
            partial(gunnery.fire, key=unit.id, arc=arc),
        )
        button = Button(arc, partial(self._umpire.ask, title, "Fire", deed, TALL))
        button.setAccessibleName(f"Fire the {arc.guns} of {unit.name}")
        return button

    def _launch_button(
        self, unit: Unit, what: str, launch: Callable[[Reckoning, str], None]
    ) -> Button:
        def ask() -> None:
            title, verb = f"{unit.name}: launch a {what}", f"Launch the {what.split()[-1]}"
            self._umpire.ask(title, verb, lambda reckoning: launch(reckoning, unit.id))

        button = Button(f"Launch a {what}", ask)
        button.setAccessibleName(f"Launch a {what} from {unit.name}")
        return button

    def _entries(self) -> Iterator[Action]:
        umpire, key = self._umpire, self._key
        unit = umpire.fight.unit(key)
        if unit.fate:
            yield umpire.entry("Bring back into the fight", forces.bring_back, key)
        else:
            yield from self._deeds(unit)
            yield from self._orders(unit)
            if unit.design.afloat:
                yield umpire.entry("Sunk", forces.retire, key, Fate.SUNK)
            yield umpire.entry("Out of the fight", forces.retire, key, Fate.GONE)
        yield "Edit", partial(edit_unit, umpire, key)
        yield umpire.entry("Remove from the force", forces.strike_off, key)

    def _deeds(self, unit: Unit) -> Iterator[Action]:
        afloat, party = unit.design.afloat, unit.design.kind is Kind.PARTY
        spikes = any(v.design.spikes and v is not unit for v in self._umpire.fight.vessels)
        deeds = (
            (afloat and spikes, "Collide with a spiked ship", "Collide", boarding.collide),
            (afloat, "Land a party", "Land the party", ashore.land_a_party),
            (party, "Set the march", "Set the march", ashore.march),
            (True, "Send Fighting Points across", "Send them across", ashore.transfer),
            (True, "Captured", "Make the capture", capture.capture),
        )
        for offered, words, verb, deed in deeds:
            if offered:
                title = f"{unit.name}: {words[0].lower()}{words[1:]}"
                height = MIDDLING if deed is capture.capture else SHORT
                hers = partial(deed, key=unit.id)
                yield words, partial(self._umpire.ask, title, verb, hers, height)

    def _orders(self, unit: Unit) -> Iterator[Action]:
        entry, key = self._umpire.entry, unit.id
        if unit.design.oared:
            other = oars.mode(not unit.under_oars)
            if unit.changing:
                yield entry(f"Stop changing to {other}", oars.put_under, key, unit.under_oars)
            else:
                yield entry(f"Begin the change to {other}", oars.begin_change, key)
            yield entry(f"Put her under {other} at once", oars.put_under, key, not unit.under_oars)
        if unit.design.afloat:
            yield entry("A fire starts", Fight.burning, key, 1)
        if unit.fires:
            yield entry("A fire is put out", Fight.burning, key, -1)
        if forces.clear_markers(self._umpire.fight, key).unit(key) != unit:
            yield entry("Clear this turn’s markers", forces.clear_markers, key)
