"""What is painted over the GM's map: the winds, the things on it, the track and the course."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, floor, log2

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF

from quarterdeck_desktop.art.brushes import outline, pen, tint
from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.lettering import Room, Words, legends_in, lettered
from quarterdeck_desktop.art.chart.signs import dotted, our_ship, round_leagues, sign
from quarterdeck_desktop.art.chart.sprites import Sprite, make_sprite
from quarterdeck_desktop.art.chart.viewport import Viewport, projected
from quarterdeck_desktop.theme import px, sans
from quarterdeck_rules.chart.geo import CHARTED, MILES_IN_A_LEAGUE, Point, from_mercator
from quarterdeck_rules.chart.grids import HEADINGS, wind_at
from quarterdeck_rules.chart.passages import Passage
from quarterdeck_rules.chart.view import Charted, Sign, TrackEvent
from quarterdeck_rules.chart.waters import Waters
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, short_date

_BEYOND = 300
"""Names and winds are laid out for so many pixels round the view, ready to be panned in."""
_WINDS_APART = 78
_SMALL_NAMES_FROM = 14
_LIGHT_AIRS = 6
_MOST_EVENTS = 12


class Stamp(Record):
    """A sprite, so many pixels from a projected point."""

    sprite: Sprite
    at: QPointF
    offset: QPointF


class Contents(Record):
    """All that the map shows of a campaign."""

    sea: Waters
    things: Sequence[Charted] = ()
    past: tuple[Point, ...] = ()
    ship: Point | None = None
    points: tuple[Point, ...] = ()
    legs: tuple[Passage, ...] | None = None
    wind_month: int = 0
    """0 for no winds."""
    black_flag: bool = True
    events: Sequence[TrackEvent] = ()
    """Along the past track, at sea."""


class Overlay:
    """Lays names and winds out for one view. They can then be painted on any that is near it."""

    def __init__(self, contents: Contents, view: Viewport, inks: Inks, ratio: float) -> None:
        self._contents, self._inks, self._ratio = contents, inks, ratio
        self._past = QPolygonF([projected(at) for at in contents.past])
        way = [at for leg in contents.legs or () for at in (leg.start, *leg.track, leg.end)]
        self._way = QPolygonF([projected(at) for at in way])
        self._rings = [(thing, self._ring(thing)) for thing in contents.things if thing.leagues]
        wide = view.grown(_BEYOND)
        room = Room(wide, wide.rect, has_land=contents.sea.is_real)
        signs = [(thing, self._sign(thing, view)) for thing in contents.things]
        self._ship = self._our_ship(wide, room)
        room.take_line(wide.transform.map(self._way))
        for thing, sprite in signs:
            if thing.sign is not Sign.GROUND and wide.rect.contains(at := wide.pixel_of(thing.at)):
                room.take(sprite.box.translated(at))
        for legend in legends_in(wide):
            for letter in legend.letters(wide):
                room.take(letter.boundingRect())
        names = [*self._names(wide, room, signs), *self._events(wide, room)]
        self._under = list(self._winds(wide, room)) if contents.wind_month else []
        self._over = [
            *(Stamp(s, projected(t.at), QPointF()) for t, s in signs if t.sign is not Sign.GROUND),
            *names,
        ]

    def paint(self, painter: QPainter, view: Viewport, points: Sequence[Point]) -> None:
        """Paints it all, with the course as straight lines if its points are not those laid out."""
        inks, contents = self._inks, self._contents
        _stamp_all(painter, view, self._under)
        for thing, ring in self._rings:
            if view.rect.intersects(box := view.transform.mapRect(ring)):
                self._paint_ring(painter, thing, box)
        painter.setPen(dotted(tint(inks.track, 0.7), 2.4, 3))
        painter.drawPolyline(view.transform.map(self._past))
        if contents.legs and tuple(points) == contents.points:
            painter.setPen(pen(inks.track, 2.4))
            painter.drawPolyline(view.transform.map(self._way))
        elif contents.ship:
            painter.setPen(QPen(QColor(inks.track), 1.5, Qt.PenStyle.DashLine))
            painter.drawPolyline(view.line_of((contents.ship, *points)))
        _stamp_all(painter, view, [*self._ship, *self._over])
        painter.setPen(pen(inks.halo, 1.5))
        painter.setBrush(QColor(inks.track))
        for at in points:
            painter.drawEllipse(view.pixel_of(at), px(6), px(6))

    def paint_pin(self, painter: QPainter, at: QPointF, label: str, weighty: bool) -> None:
        _pin(
            label,
            self._inks.secret if weighty else self._inks.text,
            self._inks.halo,
            px(11),
            self._ratio,
        ).stamp(painter, at)

    def paint_scale(self, painter: QPainter, view: Viewport) -> None:
        """Paints a bar of leagues, which is true for the middle of the view."""
        middle, room = view.rect.center(), px(150)
        ends = view.point_at(middle), view.point_at(middle + QPointF(1, 0))
        a_pixel = self._contents.sea.miles(*ends) / MILES_IN_A_LEAGUE
        leagues = round_leagues(a_pixel * room)
        right = view.rect.bottomRight() - QPointF(px(14), px(12))
        left, tick = right - QPointF(leagues / a_pixel, 0), QPointF(0, -5)
        painter.setPen(pen(self._inks.text))
        painter.drawPolyline([left + tick, left, right, right + tick])
        words = Words(counted(leagues, "league"), px(13), self._inks.text, plain=True)
        label = lettered((words,), self._inks.halo, self._ratio)
        label.stamp(painter, right - label.box.bottomRight() - QPointF(4, 5))

    def _colour(self, thing: Charted) -> str:
        if thing.sign is Sign.GROUND:
            return self._inks.ground
        return self._inks.secret if thing.hidden else self._inks.text

    def _sign(self, thing: Charted, view: Viewport) -> Sprite:
        if thing.is_base:
            return sign(Sign.BASE, self._inks.track, self._inks, px(5), self._ratio)
        if thing.sign is not Sign.PORT:
            return sign(thing.sign, self._colour(thing), self._inks, px(5), self._ratio)
        size = px(2.6 if view.scale < _SMALL_NAMES_FROM else 5 if thing.chief else 4)
        colour = self._inks.secret if thing.hidden else self._inks.port
        return sign(Sign.PORT, colour, self._inks, size, self._ratio)

    def _ring(self, thing: Charted) -> QRectF:
        north, east = thing.at
        a_degree = self._contents.sea.miles(thing.at, (north, east + 1))
        radius = thing.leagues * MILES_IN_A_LEAGUE / a_degree
        return QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(projected(thing.at))

    def _paint_ring(self, painter: QPainter, thing: Charted, box: QRectF) -> None:
        faint = thing.sign is Sign.GROUND
        painter.setPen(
            QPen(tint(self._colour(thing), 0.5 if faint else 1), 1, Qt.PenStyle.DashLine)
        )
        painter.setBrush(QBrush() if faint else QBrush(tint(self._colour(thing), 0.1)))
        painter.drawEllipse(box)

    def _our_ship(self, view: Viewport, room: Room) -> list[Stamp]:
        contents = self._contents
        if not contents.ship:
            return []
        way = (contents.ship, contents.points[0]) if contents.points else contents.past[-2:]
        eastward = len(way) == 2 and way[1][1] > way[0][1]
        sprite = our_ship(self._inks, px(46), eastward, contents.black_flag, self._ratio)
        lift = QPointF(0, -px(9) if contents.sea.port_at(contents.ship) else 0)
        room.take(sprite.box.translated(view.pixel_of(contents.ship) + lift))
        return [Stamp(sprite, projected(contents.ship), lift)]

    def _names(
        self, view: Viewport, room: Room, signs: list[tuple[Charted, Sprite]]
    ) -> Iterator[Stamp]:
        """Names the ends of the course first, then marks and ships, then ports, then grounds."""
        ends = (self._contents.ship, *self._contents.points[-1:])

        def rank(thing: Charted) -> tuple[bool, ...]:
            is_port = thing.sign is Sign.PORT
            return thing.sign is Sign.GROUND, thing.at not in ends, is_port, not thing.chief

        for thing, its_sign in sorted(signs, key=lambda each: rank(each[0])):
            at, at_an_end = view.pixel_of(thing.at), thing.at in ends
            must = thing.sign is not Sign.GROUND and (at_an_end or thing.sign is not Sign.PORT)
            wanted = must or thing.chief or thing.is_base or view.scale >= _SMALL_NAMES_FROM
            if wanted and view.rect.contains(at):
                name = lettered(self._words(thing, view, at_an_end), self._inks.halo, self._ratio)
                gap = its_sign.box.width() / 2 + 4
                is_water = thing.sign is Sign.GROUND
                gaps = (gap, gap + 16, gap + 32) if is_water else (gap, gap + 7, gap + 16)
                if box := room.beside(at, name.box, *gaps, must=must, afloat=is_water):
                    yield Stamp(name, projected(thing.at), box.topLeft() - at)

    def _events(self, view: Viewport, room: Room) -> Iterator[Stamp]:
        """Marks and dates the latest events of the track, where the names have left room."""
        inks = self._inks
        spot = sign(Sign.PORT, inks.track, inks, px(3), self._ratio)
        for event in reversed(self._contents.events[-_MOST_EVENTS:]):
            if view.scale >= _SMALL_NAMES_FROM and view.rect.contains(
                at := view.pixel_of(event.at)
            ):
                words = (
                    Words(event.text, px(15), inks.track, italic=True),
                    Words(short_date(event.date), px(12), inks.track, plain=True),
                )
                label = lettered(words, inks.halo, self._ratio)
                if box := room.beside(at, label.box, 7, 14, 22):
                    yield Stamp(spot, projected(event.at), QPointF())
                    yield Stamp(label, projected(event.at), box.topLeft() - at)

    def _words(self, thing: Charted, view: Viewport, at_an_end: bool) -> tuple[Words, ...]:
        colour = self._colour(thing)
        if thing.sign is Sign.GROUND:
            return (Words(thing.name, px(16), colour, italic=True),)
        if thing.sign is not Sign.PORT:
            name = Words(thing.name, px(14), colour, bold=True, plain=True)
            asides = (thing.aside, "hidden" if thing.hidden else "")
        elif at_an_end:
            name, asides = Words(thing.name, px(21), self._inks.track, bold=True), ("", "")
        else:
            size = px(18 if thing.chief and view.scale >= _SMALL_NAMES_FROM else 15)
            name = Words(thing.name, size, colour, bold=thing.chief)
            asides = ("", "hidden" if thing.hidden else "")
        aside = " · ".join(filter(None, asides))
        return (name, Words(aside, px(13), colour, plain=True)) if aside else (name,)

    def _winds(self, view: Viewport, room: Room) -> Iterator[Stamp]:
        """Sets an arrow on open water at each point of a lattice."""
        step, area = 2.0 ** ceil(log2(px(_WINDS_APART) / view.scale)), view.area
        columns = range(floor(area.left() / step), ceil(area.right() / step))
        rows = range(floor(area.top() / step), ceil(area.bottom() / step))
        for row, column in product(rows, columns):
            at = QPointF(column + row % 2 / 2, row) * step
            box = QRectF(-20, -16, 40, 32).translated(view.transform.map(at))
            point = from_mercator(-at.y()), at.x()
            if CHARTED.holds(point) and room.is_free(box) and not room.land_in(box):
                heading, knots, _ = wind_at(point, self._contents.wind_month)
                arrow = _arrow(heading, knots // _LIGHT_AIRS, self._inks.wind, self._ratio)
                yield Stamp(arrow, at, QPointF())


def _stamp_all(painter: QPainter, view: Viewport, stamps: Sequence[Stamp]) -> None:
    near, place = view.grown(_BEYOND // 2).area.contains, view.transform.map
    for each in stamps:
        if near(each.at):
            each.sprite.stamp(painter, place(each.at) + each.offset)


@lru_cache(maxsize=256)
def _arrow(heading: int, feathers: int, colour: str, ratio: float) -> Sprite:
    """Draws an arrow that flies with the wind, with a feather for each six knots."""

    def paint(painter: QPainter) -> None:
        painter.rotate(heading * 360 / HEADINGS)
        fletching = " ".join(f"M 0 {n * 5 - 14} L 5 {n * 5 - 18}" for n in range(feathers))
        shape = outline(f"M 0 -14 L 0 15 M -3 9 L 0 15 L 3 9 {fletching}")
        painter.strokePath(shape, pen(tint(colour, 0.85), 1.2))

    return make_sprite(QRectF(-16, -16, 32, 32), ratio, paint)


@lru_cache(maxsize=64)
def _pin(label: str, colour: str, ground: str, radius: int, ratio: float) -> Sprite:
    box = QRectF(-radius, -radius, 2 * radius, 2 * radius)

    def paint(painter: QPainter) -> None:
        painter.setPen(pen(colour, 1.5))
        painter.setBrush(QColor(ground))
        painter.drawEllipse(box)
        painter.setFont(sans(radius + 2, bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)

    return make_sprite(box, ratio, paint)
