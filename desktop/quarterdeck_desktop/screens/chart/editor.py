"""What a click, a drag or a menu on the map does to the campaign."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import AskWhere, Desk
from quarterdeck_desktop.screens.chart.dialogs import PortForm, ask_for_a_mark, edit_mark
from quarterdeck_desktop.screens.chart.map import Spot
from quarterdeck_desktop.screens.navy.hunters import hunter_entries
from quarterdeck_desktop.screens.notebook.ports import open_port_page
from quarterdeck_desktop.widgets.buttons import Action, Handler, pop_up
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.chart.markings import MarkKind
from quarterdeck_rules.chart.view import Charted, Sign
from quarterdeck_rules.core.model import RuleError, find
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.passing import days_of
from quarterdeck_rules.shared import markings
from quarterdeck_rules.shared.navy import orders
from quarterdeck_rules.shared.voyage.course import lay_course
from quarterdeck_rules.shared.voyage.position import put_ship
from quarterdeck_rules.shared.waters import waters

Placing = tuple[str, Callable[[Point], object]]
"""What the GM is asked to click, and what is then done there."""


class ChartEditor:
    def __init__(self, parent: QWidget, desk: Desk, on_change: Handler, aim: AskWhere) -> None:
        """`aim` is the screen's way to call `ask_where`, which gives the map the keyboard."""
        self._aim = aim
        self._parent, self._desk, self._on_change = parent, desk, on_change
        self.selected: Spot | None = None
        self.placing: Placing | None = None

    def choose(self, spot: Spot) -> None:
        """Lays a leg to a port or the sea. A mark, or a place on the course, is only selected."""
        if placing := self.placing:
            self.let_go()
            placing[1](spot.at)
            return
        thing = spot.thing
        is_a_place = not thing or thing.sign in (Sign.PORT, Sign.GROUND)
        if is_a_place and spot.point is None and spot.at != self._desk.campaign.chart.at:
            self.select(None)
            self.sail_to(spot.at)
        else:
            self.select(spot)

    def select(self, spot: Spot | None) -> None:
        self.selected = spot
        self._on_change()

    def ask_where(self, prompt: str, then: Callable[[Point], object]) -> None:
        self.placing = prompt, then
        self.select(None)

    def let_go(self) -> None:
        self.placing = None
        self.select(None)

    def sail_to(self, at: Point) -> None:
        """Adds a leg, or puts the ship there if she is not yet on the chart."""
        chart = self._desk.campaign.chart
        if chart.at is None:
            self.put_ship(at)
        else:
            self.lay([*chart.course.points, at])

    def lay(self, points: Sequence[Point]) -> None:
        """Lays a course, without any leg that would end where it began."""
        before = (self._desk.campaign.chart.at, *points)
        kept = [at for at, last in zip(points, before, strict=False) if at != last]
        self._desk.store.apply("Lay a course", lay_course, kept)

    def put_ship(self, at: Point) -> None:
        campaign = self._desk.campaign
        try:
            waters(campaign).require_afloat(at, campaign.date)
        except RuleError as error:
            raise RuleError(f"No ship could lie there. {error}") from error
        self._desk.store.apply("Put the ship on the chart", put_ship, at)

    def add_mark(self, kind: MarkKind, at: Point) -> None:
        ask_for_a_mark(self._parent, self._desk, at, kind)

    def add_port(self, at: Point) -> None:
        PortForm(self._parent, self._desk, at)

    def move(self, ref: Ref, to: Point) -> None:
        """Moves a mark or a warship."""
        if ref.kind is RefKind.MARK:
            self._desk.store.apply("Move a mark", markings.edit_mark, ref.id, at=to)
        elif hunt := days_of(self._desk.campaign).hunt:
            self._desk.store.apply("Move a warship", orders.move, hunt, ref.id, to)

    def offer_menu(self, spot: Spot, where: QPoint) -> None:
        pop_up(self._parent, self.entries(spot), where)

    def entries(self, spot: Spot) -> Iterator[Action]:
        """Lists all that can be done at a spot, the likeliest first."""
        chart, thing = self._desk.campaign.chart, spot.thing
        if spot.point is not None:
            others = [at for index, at in enumerate(chart.course.points) if index != spot.point]
            yield "Take off the course", partial(self.lay, others)
        elif chart.at and spot.at != (chart.at, *chart.course.points)[-1]:
            yield "Sail here", partial(self.sail_to, spot.at)
        if thing:
            yield from self._entries_of(thing)
        if spot.at != chart.at:
            yield "Put our ship here", partial(self.put_ship, spot.at)
        if not thing or thing.sign is Sign.GROUND:
            yield "Add a mark here", partial(self.add_mark, MarkKind.MARK, spot.at)
            yield "Place a ship here", partial(self.add_mark, MarkKind.SHIP, spot.at)
            yield "Add a port here", partial(self.add_port, spot.at)

    def _entries_of(self, thing: Charted) -> Iterator[Action]:
        desk, apply, ref = self._desk, self._desk.store.apply, thing.ref
        show = "Hide" if not thing.hidden else "Reveal"
        if ref and ref.kind is RefKind.PORT:
            port = waters(desk.campaign).port(ref.id)
            yield "Notes", partial(open_port_page, desk, ref.id)
            yield "Edit", partial(PortForm, self._parent, desk, thing.at, port)
            yield (
                show,
                partial(
                    apply, f"{show} a port", markings.edit_port, ref.id, hidden=not thing.hidden
                ),
            )
            if any(own.id == ref.id for own in desk.campaign.markings.ports):
                verb = "Put back as it was" if markings.is_given(ref.id) else "Remove"
                yield verb, partial(apply, f"{verb}: {thing.name}", markings.remove_port, ref.id)
        elif ref and ref.kind is RefKind.MARK:
            mark = find(desk.campaign.markings.marks, ref.id)
            yield (
                show,
                partial(
                    apply, f"{show} a mark", markings.edit_mark, ref.id, hidden=not thing.hidden
                ),
            )
            yield "Edit", partial(edit_mark, self._parent, desk, mark)
            yield "Remove", partial(apply, "Remove a mark", markings.remove_mark, ref.id)
        elif ref and ref.kind is RefKind.WARSHIP and (hunt := days_of(desk.campaign).hunt):
            yield from hunter_entries(self._parent, desk, hunt, ref.id, self._aim)
        elif ref:
            yield "Open", partial(desk.go, ref)
