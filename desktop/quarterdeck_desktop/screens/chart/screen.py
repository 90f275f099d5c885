"""The Chart screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt

from quarterdeck_desktop.art.chart.viewport import extent_of
from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import Screen
from quarterdeck_desktop.screens.chart.controls import Layers, SelectionCard
from quarterdeck_desktop.screens.chart.dialogs import ask_for_another_sea, scale_the_sea
from quarterdeck_desktop.screens.chart.editor import ChartEditor
from quarterdeck_desktop.screens.chart.map import ChartMap, Spot
from quarterdeck_desktop.screens.chart.overlay import Contents
from quarterdeck_desktop.screens.chart.panning import ZOOM_STEP
from quarterdeck_desktop.screens.chart.places import places
from quarterdeck_desktop.screens.chart.plotter import Plotter
from quarterdeck_desktop.screens.navy.panel import NavyPanel
from quarterdeck_desktop.screens.voyage.panel import VoyagePanel
from quarterdeck_desktop.widgets.buttons import Action, Button, IconButton, aside, more_button
from quarterdeck_desktop.widgets.dialogs import confirm
from quarterdeck_desktop.widgets.finder import Finder
from quarterdeck_desktop.widgets.layout import STRETCH, column, padded, panel, row
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point, in_degrees
from quarterdeck_rules.chart.markings import MarkKind
from quarterdeck_rules.chart.passages import Passage
from quarterdeck_rules.chart.view import Charted, Sign, Whereabouts
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.games import main_game
from quarterdeck_rules.passing import days_of
from quarterdeck_rules.scenes.chart import chart_scene
from quarterdeck_rules.scenes.charted import charted
from quarterdeck_rules.shared.chart_view import ChartScene
from quarterdeck_rules.shared.markings import use_sea
from quarterdeck_rules.shared.scene_builder import SceneBuilder
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.shared.whereabouts import this_season

_SEA_ROOM = 60
"""Pixels that are kept in view round the ship and her course."""


class ChartScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.editor = ChartEditor(self, desk, self._show_selection, self._ask_where)
        self.map = ChartMap(Contents(waters(desk.campaign)), desk.pictures, self.editor)
        self.plotter, self.panel = Plotter(self), VoyagePanel(desk)
        self._layers, self._card = Layers(self.redraw), SelectionCard(self.editor.let_go)
        self._things: list[Charted] = []
        self._in_view: tuple[Point, ...] = ()
        self._sharing = False
        """Whether the players' chart goes where the GM's does."""
        self._float_controls()
        hunt = days_of(desk.campaign).hunt
        self._navy = NavyPanel(desk, hunt, self._ask_where) if hunt else None
        self._swap = Button("", lambda: self.show_the_navy(not self.panel.isHidden()))
        self._laid = desk.campaign.chart.course.points
        actions = [
            self._swap,
            Button("Find a port", self.find_a_port, "search"),
            Button("Add a mark", partial(self.place_mark, MarkKind.MARK), "pencil"),
            Button("Place a ship", partial(self.place_mark, MarkKind.SHIP), "sailboat"),
            self.show_players_button(self._scene),
            more_button("More for the chart", self._more),
        ]
        panels = filter(None, (self.panel, self._navy))
        self.arrange([*actions], (row((self.map, 1), *panels, gap=12), 1))
        self._swap.setVisible(hunt is not None)
        self.show_the_navy(False)
        self.panel.pins_changed.connect(self._show_pins)
        self.map.rested.connect(self._share_the_view)
        self.plotter.answered.connect(self.redraw)

    def refresh(self, campaign: Campaign) -> None:
        sea, layers = waters(campaign), self._layers
        self.plotter.plot(campaign)
        self._things = charted(campaign)
        month, figure = layers.winds.value(), main_game(campaign).masthead(campaign).ship
        past = this_season(campaign) if layers.past.isChecked() else Whereabouts()
        self.map.banks = layers.banks.isChecked()
        self.map.display(
            Contents(
                sea,
                [thing for thing in self._things if self._is_shown(thing)],
                past.track,
                campaign.chart.at,
                campaign.chart.course.points,
                self.plotter.legs,
                0 if sea.sea else campaign.date.month if month is None else month,
                bool(figure and figure.black_flag),
                tuple(event for event in past.events if not sea.port_at(event.at)),
            )
        )
        for control in (layers.winds, layers.banks):
            control.setVisible(sea.is_real)
        layers.grounds.setVisible(any(thing.sign is Sign.GROUND for thing in self._things))
        self.panel.display(self.plotter.legs, self.plotter.problem)
        if self._laid != campaign.chart.course.points:
            self._laid = campaign.chart.course.points
            self.show_the_navy(False)
        if self._navy:
            self._navy.refresh()
        self._keep_the_course_in_view(campaign)
        self._show_pins()
        self._show_selection()

    def show_the_navy(self, shown: bool = True) -> None:
        """Puts the navy's panel beside the map, or else the course's."""
        self._swap.say("The course" if shown else "The navy")
        self.panel.setVisible(not shown)
        if self._navy:
            self._navy.setVisible(shown)

    def open(self, ref: Ref) -> None:
        if ref.kind is RefKind.WARSHIP:
            self.show_the_navy()
        if thing := next((each for each in self._things if each.ref == ref), None):
            self.turn_to(thing)

    def turn_to(self, thing: Charted) -> None:
        """Centres on a thing and selects it, so that Enter lays a leg there."""
        self.map.aim_at(thing.at)
        self.map.setFocus()
        self.editor.select(Spot(thing.at, thing))

    def find_a_port(self) -> None:
        found = places(self.desk.campaign, self.turn_to)
        Finder(self, "Find a port", "A port, a ground or a mark", found, 560)

    def place_mark(self, kind: MarkKind) -> None:
        self._ask_where(f"the {kind}", partial(self.editor.add_mark, kind))

    def place_port(self) -> None:
        self._ask_where("the port", self.editor.add_port)

    def move_our_ship(self) -> None:
        self._ask_where("our ship", self.editor.put_ship)

    def sail_another_sea(self) -> None:
        ask_for_another_sea(self, self.desk)

    def toggle_sharing(self) -> None:
        """Gives the players the GM's view from now on, or goes back to framing the voyage."""
        self._sharing = not self._sharing
        self.desk.projector.show(self._scene())
        self._show_selection()

    def _scene(self) -> SceneBuilder:
        return partial(chart_scene, framing=self.map.view.box if self._sharing else None)

    def _share_the_view(self) -> None:
        if self._sharing and isinstance(self.desk.projector.scene, ChartScene):
            self.desk.projector.turn_to(self._scene())

    def _float_controls(self) -> None:
        buttons = (
            IconButton("Zoom in", lambda: self.map.zoom(ZOOM_STEP), "plus"),
            IconButton("Zoom out", lambda: self.map.zoom(1 / ZOOM_STEP), "minus"),
            IconButton("Go to our ship", self._go_to_the_ship, "sailboat"),
        )
        zoom = panel("card", padded(column(*map(aside, buttons), gap=2), 2, 2))
        top = row(column(zoom, STRETCH), STRETCH, column(self._card, STRETCH))
        self.map.setLayout(padded(column((top, 1), row(self._layers, STRETCH)), 10, 10))
        for each in (zoom, self._card, self._layers):
            # Or a click between two of its buttons would lay a leg.
            each.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
            each.setCursor(Qt.CursorShape.ArrowCursor)

    def _more(self) -> Iterator[Action]:
        yield ("Stop sharing my view" if self._sharing else "Share my view"), self.toggle_sharing
        yield "Add a port", self.place_port
        yield "Move our ship", self.move_our_ship
        yield "Sail a picture of another sea", self.sail_another_sea
        if sea := self.desk.campaign.markings.sea:
            yield "Change this sea’s scale", partial(scale_the_sea, self, self.desk, sea)
            yield "Go back to the real chart", self._leave_the_picture

    def _leave_the_picture(self) -> None:
        text = "The ship and her track come off the chart. Your ports and marks are kept."
        leave = partial(self.store.apply, "Go back to the real chart", use_sea, None)
        confirm(self, "Go back to the real chart", text, "Go back", leave)

    def _ask_where(self, what: str, then: Callable[[Point], object]) -> None:
        self.editor.ask_where(f"Click where {what} goes, or press Esc", then)
        self.map.aim_at_the_middle()

    def _go_to_the_ship(self) -> None:
        if at := self.desk.campaign.chart.at:
            self.map.centre_on(at)
        else:
            self.move_our_ship()

    def _is_shown(self, thing: Charted) -> bool:
        if thing.sign is Sign.GROUND:
            return self._layers.grounds.isChecked()
        return not thing.hidden or self._layers.hidden.isChecked()

    def _keep_the_course_in_view(self, campaign: Campaign) -> None:
        """Goes to the ship and her course when either gains a point that is out of sight."""
        at, view = campaign.chart.at, self.map.view
        points = (at, *campaign.chart.course.points) if at else ()
        new = [each for each in points if each not in self._in_view]
        if not all(map(view.box.holds, new)):
            self.map.take_in(extent_of(points), _SEA_ROOM)
        self._in_view = points

    def _show_pins(self) -> None:
        legs, pins = self.plotter.legs, self.panel.pins
        self.map.pins = (
            [(_position_after(legs, p.days), p.label, p.weighty) for p in pins] if legs else []
        )
        self.map.update()

    def _show_selection(self) -> None:
        campaign, spot = self.desk.campaign, self._selected_now()
        self.map.selected = spot.at if spot else None
        self.map.update()
        self._card.setVisible(spot is not None)
        if spot:
            name = spot.thing.name if spot.thing else "A point of the course"
            self._card.display(name, list(_about(spot)), list(self.editor.entries(spot)))
        if self.editor.placing:
            hint = self.editor.placing[0]
        elif self._sharing:
            hint = "The players’ chart follows your view"
        elif campaign.chart.at is None:
            hint = "Click where the ship lies"
        else:
            hint = "Click a port or the sea to add a leg"
        self.title.say("Chart", aside=hint)

    def _selected_now(self) -> Spot | None:
        """Finds what is selected as it now stands, unless it has gone."""
        spot, points = self.editor.selected, self.desk.campaign.chart.course.points
        if not spot:
            return None
        thing = next((each for each in self._things if _same(each, spot.thing)), None)
        at = thing.at if thing else spot.at
        index = max((n for n, each in enumerate(points) if each == at), default=None)
        return Spot(at, thing, index) if thing or index is not None else None


def _same(thing: Charted, other: Charted | None) -> bool:
    def key(each: Charted) -> object:
        return each.sign, each.ref, (each.ref and each.ref.id) or each.name

    return other is not None and key(thing) == key(other)


def _about(spot: Spot) -> Iterator[str]:
    thing = spot.thing
    yield thing.aside if thing and thing.aside else in_degrees(spot.at)
    if thing:
        yield "Our Base" if thing.is_base else ""
        yield "Only you see it" if thing.hidden and thing.sign is not Sign.GROUND else ""
        yield thing.note


def _position_after(legs: Sequence[Passage], days: float) -> Point:
    for leg in legs:
        if days < leg.days:
            return leg.position_after(days)
        days -= leg.days
    return legs[-1].end
