"""The Company's Bases, and asking after the navy in port."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import AskWhere, Desk
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.widgets.buttons import Action, Button, more_button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog, ask_text
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, filling, row
from quarterdeck_desktop.widgets.text import Clipped, note, small
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.company.law import bases, navy
from quarterdeck_rules.company.state import Base
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import folded, short_date
from quarterdeck_rules.shared.voyage.position import port_here
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.topics import Topic as ShipTopic

ADD_A_BASE, ASK_AFTER_THE_NAVY = "Add a Base", "Ask after the navy"


class Bases(Card):
    """The list of Bases. It keeps itself up to date."""

    topic = Topic.ASHORE

    def __init__(self, desk: Desk, ask_where: AskWhere) -> None:
        self._desk, self._ask_where = desk, ask_where
        self._rows = Repeater(self._row, gap=0)
        self._none = note("A Base buys our goods and asks nothing, but the navy will try it.")
        add = Button(ADD_A_BASE, lambda: add_a_base(self, desk), "plus")
        found = Button("Pick on the chart", partial(ask_where, "the Base", self._found))
        listed = filling(column(self._rows, self._none, STRETCH))
        super().__init__("Bases", (listed, 1), row(add, found, STRETCH))
        desk.store.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            campaign = self._desk.campaign
            rows = [(b, bases.name_of(campaign, b), self._state(b)) for b in campaign.company.bases]
            self._none.setVisible(not self._rows.sync(rows))

    def _state(self, base: Base) -> str:
        if base.closed_until and not bases.is_open(self._desk.campaign, base):
            return f"closed until {short_date(base.closed_until)}"
        return "" if bases.port_of(self._desk.campaign, base) else "not on the chart"

    def _row(self, shown: tuple[Base, str, str]) -> QWidget:
        base, name, state = shown
        more = more_button(f"More for the Base at {name}", partial(self._entries, base))
        return boxed(row((Clipped(name), 1), small(state), more))

    def _entries(self, base: Base) -> Iterator[Action]:
        campaign, apply = self._desk.campaign, self._desk.store.apply
        if not (port := bases.port_of(campaign, base)):
            yield (
                "Put it on the chart",
                partial(self._ask_where, base.port, partial(self._put, base)),
            )
        elif bases.is_open(campaign, base):
            yield "The navy closes it", partial(apply, "Close a Base", bases.close_base, port)
        if not bases.is_open(campaign, base):
            yield "Open it again", partial(apply, "Open a Base", bases.reopen_base, base)
        yield "Give it up", partial(apply, "Give up a Base", bases.lose_base, base)

    def _put(self, base: Base, at: Point) -> None:
        self._desk.store.apply("Put a Base on the chart", bases.place_base, base, at)

    def _found(self, at: Point) -> None:
        def found(name: str) -> None:
            self._desk.store.apply("Found a Base", bases.found_base, at, name)

        if port := waters(self._desk.campaign).port_at(at):
            self._desk.store.apply(ADD_A_BASE, bases.make_base, port.name)
        else:
            ask_text(self, "What is it called?", "Make it a Base", found)


def add_a_base(parent: QWidget, desk: Desk) -> None:
    campaign = desk.campaign
    ports = (port for port in waters(campaign).ports if not bases.base_at(campaign, port.name))
    if not (names := sorted((port.name for port in ports), key=folded)):
        raise RuleError(
            "The chart has no port that is not a Base. Pick a spot on the chart instead."
        )
    here = port_here(campaign)
    port = Choice[str]("Which port", names, letters=20).display(here.name if here else "")

    def add() -> None:
        desk.store.apply(ADD_A_BASE, bases.make_base, port.value())

    Dialog(parent, ADD_A_BASE, "Make it a Base", add, topic=Topic.ASHORE).present(port, focus=port)


def ask_after_the_navy(parent: QWidget, desk: Desk) -> None:
    if bar := navy.bar_to_asking(campaign := desk.campaign):
        raise RuleError(bar)
    Proceeding(parent, desk, ASK_AFTER_THE_NAVY, ["On the waterfront"], topic=ShipTopic.NAVY).stage(
        [],
        lambda: [navy.asking_check(campaign)],
        partial(navy.judge_asking, campaign),
        "A success puts any warship on the players’ chart. Two tell her guns and her errand.",
    )
