"""The Captain's orders, as cards that carry their forecasts."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from quarterdeck_desktop.screens.fight.forecaster import METHOD, Forecaster, in_words
from quarterdeck_desktop.theme import COLOURS, px, sans, serif
from quarterdeck_desktop.widgets.buttons import Action, Button, menu_button
from quarterdeck_desktop.widgets.gauges import paint_bar
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, padded, row
from quarterdeck_desktop.widgets.text import RIGHT, as_tip, write_line
from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.forecast import Forecast
from quarterdeck_rules.ship.fight.orders import Command, hindrance
from quarterdeck_rules.ship.fight.terms import AIMS, ALONGSIDE, ESCAPES, OPTIONAL, Mark, Order
from quarterdeck_rules.ship.tables import Location

_HEIGHT, _AIMS_WIDTH = 92, 196
_NOT_FORECAST = (*OPTIONAL, Order.STRIKE)


def _outlook(order: Order, forecast: Forecast) -> tuple[str, float]:
    return ("Get away", forecast.away) if order in ESCAPES else ("Take her", forecast.taken)


def _outlook_in_words(order: Order, forecast: Forecast) -> str:
    aim, chance = _outlook(order, forecast)
    return f"{aim} {in_words(chance)}, {forecast.hurt:.0f} hurt"


class _OrderCard(Button):
    def __init__(self, on_pick: Callable[[Command], object]) -> None:
        super().__init__("", lambda: on_pick(self.command))
        self.command, self._on_pick = Command(Order.CLOSE), on_pick
        self._chosen, self._roller, self._hindrance = False, "", ""
        self._forecast: Forecast | None = None
        self._aims = Repeater(self._aim_button, across=2)
        self._aims.setFixedWidth(px(_AIMS_WIDTH - 12))
        self.setLayout(padded(row(STRETCH, self._aims), 12, 10))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def display(self, battle: Battle, command: Command, roller: str, *, chosen: bool) -> None:
        self.command, self._chosen, self._roller = command, chosen, roller
        self._hindrance = hindrance(battle, command)
        self.setAccessibleName(command.order)
        self.setEnabled(not self._hindrance)
        aims = [Command(command.order, aim) for aim in AIMS.get(command.order, ()) if chosen]
        for each, button in self._aims.sync(aims).items():
            button.setChecked(each == command)
            button.setEnabled(not hindrance(battle, each))
        self._aims.setVisible(bool(aims))

    def foretell(self, forecast: Forecast | None) -> None:
        self._forecast = None if self._hindrance else forecast
        words, tip = self._hindrance, ""
        if self._forecast:
            words = _outlook_in_words(self.command.order, self._forecast)
            lost = self._forecast.ship_lost
            tip = f"We lose our ship {in_words(lost)} of the time.\n{METHOD}" if lost else METHOD
        self.setAccessibleDescription("\n".join(filter(None, (self._roller, words))))
        self.setToolTip(as_tip(tip))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(190), px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = self._chosen or self.hasFocus()
        edge = COLOURS.brass if lit else COLOURS.edge if self.isEnabled() else COLOURS.line
        ground = COLOURS.raised if self.underMouse() else COLOURS.card
        ground = COLOURS.lit if self._chosen else ground if self.isEnabled() else COLOURS.ground
        width = self.width() - px(28) - (px(_AIMS_WIDTH) if self._aims.widgets else 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(edge), 2 if self._chosen else 1))
            painter.setBrush(QColor(ground))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(8), px(8))
            self._paint_name(painter, QRect(px(14), px(6), width, px(28)))
            box = QRect(px(14), px(32), width, px(19))
            write_line(painter, box, self._roller, sans(px(13)), COLOURS.quiet)
            self._paint_outlook(painter, QRect(px(14), px(51), width, px(24)))

    def _paint_name(self, painter: QPainter, box: QRect) -> None:
        colour = COLOURS.text if self.isEnabled() else COLOURS.quiet
        colour = COLOURS.bright_brass if self._chosen else colour
        centre = QPointF(box.x() + px(7), box.center().y() + 1)
        painter.setPen(QPen(QColor(colour if self._chosen else COLOURS.faint), 1.4))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, px(7), px(7))
        if self._chosen:
            painter.setBrush(QColor(colour))
            painter.drawEllipse(centre, px(3), px(3))
        name = box.adjusted(px(22), 0, 0, 0)
        write_line(painter, name, self.command.order, serif(px(22), bold=True), colour)

    def _paint_outlook(self, painter: QPainter, box: QRect) -> None:
        if self._hindrance or self.command.order in _NOT_FORECAST:
            words = self._hindrance or ("Takes no round" if self.command.order in OPTIONAL else "")
            write_line(painter, box, words, serif(px(17), italic=True), COLOURS.quiet)
            return
        chance = 0.0
        if self._forecast:
            aim, chance = _outlook(self.command.order, self._forecast)
            painter.setFont(sans(px(14)))
            painter.setPen(QColor(COLOURS.warning))
            painter.drawText(box, RIGHT, f"{self._forecast.hurt:.0f} hurt")
            write_line(painter, box, aim, sans(px(14)), COLOURS.text)
            figure = box.adjusted(painter.fontMetrics().horizontalAdvance(f"{aim}  "), 0, 0, -px(2))
            write_line(painter, figure, in_words(chance), sans(px(20), bold=True), COLOURS.text)
        bar = QRectF(box.x(), box.bottom() + px(2), box.width(), px(6))
        paint_bar(painter, bar, chance, COLOURS.brass if self._chosen else COLOURS.sea)

    def _aim_button(self, command: Command) -> Button:
        button = Button(AIMS[command.order][command.aim], partial(self._on_pick, command))
        button.setProperty("kind", "narrow")
        button.setCheckable(True)
        return button


class Orders(QWidget):
    """The four likeliest orders, and a menu of the rest."""

    def __init__(self, forecaster: Forecaster, on_pick: Callable[[Command], object]) -> None:
        super().__init__()
        self._forecaster, self._on_pick = forecaster, on_pick
        self._cards = [_OrderCard(on_pick) for _ in range(4)]
        self._others: list[Command] = []
        more = menu_button("More", self._entries)
        more.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self._row = row(*self._cards, more)
        self.setLayout(self._row)
        self.setFixedHeight(px(_HEIGHT))
        forecaster.finished_one.connect(self.foretell)

    def display(
        self, battle: Battle, chosen: Command, roller: Callable[[Command], str]
    ) -> list[Command]:
        """Shows the orders, and returns those that want a forecast, the most pressing first."""
        commands = {order: _usual(battle, order) for order in Order} | {chosen.order: chosen}
        allowed = [order for order, each in commands.items() if not hindrance(battle, each)]
        shown = _likeliest(battle, allowed)
        if chosen.order not in shown:
            shown[-1] = chosen.order
        for place, (card, order) in enumerate(zip(self._cards, shown, strict=True)):
            who = roller(commands[order]) if order in allowed else ""
            card.display(battle, commands[order], who, chosen=order is chosen.order)
            self._row.setStretch(place, 19 if order is chosen.order and order in AIMS else 10)
        self._others = [commands[order] for order in allowed if order not in shown]
        wanted = [chosen, *(commands[order] for order in shown if order in allowed), *self._others]
        return [each for each in wanted if each.order not in _NOT_FORECAST]

    def foretell(self) -> None:
        for card in self._cards:
            card.foretell(self._forecaster.of(card.command))

    def _entries(self) -> Iterator[Action]:
        for command in self._others:
            forecast = self._forecaster.of(command)
            outlook = f"\t{_outlook_in_words(command.order, forecast)}" if forecast else ""
            yield f"{command.order}{outlook}", partial(self._on_pick, command)


def _usual(battle: Battle, order: Order) -> Command:
    """Gives an order with the first of its aims that is open to us."""
    aims: list[Location | None] = list(AIMS.get(order, [None]))
    commands = [Command(order, aim) for aim in aims]
    return next((each for each in commands if not hindrance(battle, each)), commands[0])


def _likeliest(battle: Battle, allowed: list[Order]) -> list[Order]:
    if Mark.GRAPPLED in battle.marks:
        return [Order.BOARD, Order.LEAD, Order.SUMMON, Order.STRIKE]
    fourth = (Order.SUMMON, Order.FALSE_COLOURS, Order.SHOALS)
    return [
        Order.BOARD if battle.gap == ALONGSIDE else Order.CLOSE,
        Order.BROADSIDE,
        Order.RUN,
        next((order for order in fourth if order in allowed), Order.SUMMON),
    ]
