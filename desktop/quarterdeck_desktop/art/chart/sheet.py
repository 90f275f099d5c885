"""The players' chart: a whole engraved sheet, with the ship, her track and its events."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import cos, radians
from pathlib import Path

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from quarterdeck_desktop.art.brushes import pen, saved, smooth_step, tint
from quarterdeck_desktop.art.chart.framing import framing, name_of_the_view
from quarterdeck_desktop.art.chart.furniture import cartouche, paint_border, scale_of_leagues
from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.lettering import Legend, Room, Words, legends_in, lettered
from quarterdeck_desktop.art.chart.ornaments import rose
from quarterdeck_desktop.art.chart.other_sea import paint_other_sea
from quarterdeck_desktop.art.chart.plates import BORDER, plate
from quarterdeck_desktop.art.chart.shapes import paint_plain_coast
from quarterdeck_desktop.art.chart.signs import dotted, our_ship, sign
from quarterdeck_desktop.art.chart.sprites import Sprite
from quarterdeck_desktop.art.chart.viewport import Viewport, projected_box
from quarterdeck_rules.chart.geo import MILES_IN_A_DEGREE, MILES_IN_A_LEAGUE, Point
from quarterdeck_rules.chart.view import Charted, Sign, TrackEvent
from quarterdeck_rules.core.words import short_date
from quarterdeck_rules.shared.chart_view import ChartScene

READABLE = 32
"""The least size of the ship's name, her events and her port. Scenery may be smaller."""
_USUAL_SCALE = 52.0
_MARGIN = QSizeF(260, 110)
_MOST_EVENTS = 6
_SHIP, _ROSE = 118, 78
_SMALL_NAMES_FROM = 20

Placed = tuple[Sprite, QPointF]


class Sheet:
    """Lays a scene out once. Whatever matters most is given its room first."""

    def __init__(self, scene: ChartScene, size: QSizeF, inks: Inks, ratio: float) -> None:
        self._scene, self._inks, self._ratio = scene, inks, ratio
        self.view = view = _view_of(scene, size - QSizeF(BORDER, BORDER) * 2)
        self.words: list[str] = []
        """All that is lettered on it, but for the names of seas and lands."""
        self._room = Room(view, view.rect - QMarginsF(6, 6, 6, 6), has_land=not scene.picture)
        self._track = QPainterPath()
        self._track.addPolygon(view.line_of(scene.voyage.track))
        self._room.take_line(view.line_of(scene.voyage.track))
        self._berth = self._take_the_berth()
        things = [each for each in scene.things if view.rect.contains(view.pixel_of(each.at))]
        self._signs = [self._sign(thing) for thing in things]
        self._furniture = [self._cartouche(), self._scale()]
        self._roses: tuple[Point, ...] = ()
        self._ships_name = list(self._name_the_ship())
        self._names = list(self._name([each for each in things if self._is_ours(each)]))
        self._events = list(self._tell_events())
        self._legends = [] if scene.picture else list(self._legends_with_room())
        if not scene.picture:
            self._add_rose()
        self._names += self._name([each for each in things if not self._is_ours(each)])

    def paint(self, painter: QPainter, pictures: Path, progress: float, *, wait: bool) -> bool:
        """Paints it, with the ship part of the way along her last run, and says if it is engraved.

        Unless it is to wait, it paints the plain coast while the engraving is being made.
        """
        view, inks = self.view, self._inks
        with saved(painter):
            painter.translate(BORDER, BORDER)
            engraved = self._paint_sea(painter, pictures, wait)
            paint_border(painter, view, inks, graduated=not self._scene.picture)
            painter.setClipRect(view.rect, Qt.ClipOperation.IntersectClip)
            for legend in self._legends:
                legend.paint(painter, view, inks)
            for sprite, at in (*self._furniture, *self._signs, *self._names):
                sprite.stamp(painter, at)
            if self._berth:
                self._paint_voyage(painter, self._berth, progress)
        return engraved

    def _paint_sea(self, painter: QPainter, pictures: Path, wait: bool) -> bool:
        view, inks, scene = self.view, self._inks, self._scene
        whole = view.grown(BORDER).rect.translated(-BORDER, -BORDER)
        order = None if scene.picture else plate(view, inks, self._ratio, self._roses)
        if order and (image := order.engraving.result() if wait else order.best_so_far):
            painter.drawImage(whole, image)
            return order.engraving.done() and image is order.engraving.result()
        painter.fillRect(whole, QColor(inks.halo))
        with saved(painter):
            painter.setClipRect(view.rect, Qt.ClipOperation.IntersectClip)
            if order:
                paint_plain_coast(painter, view, inks)
            else:
                paint_other_sea(painter, view, scene.bounds, pictures / scene.picture, inks)
        return order is None

    def _paint_voyage(self, painter: QPainter, ship: Placed, progress: float) -> None:
        inks, voyage, track = self._inks, self._scene.voyage, self._track
        line = self.view.line_of(voyage.track).toList()
        before = sum(map(QLineF.length, map(QLineF, line, line[1 : voyage.last_run + 1])))
        if progress < 1:
            gone = before + (track.length() - before) * smooth_step(progress)
            track = track.trimmed(0, gone / (track.length() or 1))
        here = track.currentPosition() if progress < 1 and not track.isEmpty() else line[-1]
        painter.strokePath(track, pen(tint(inks.halo, 0.45), 9))
        painter.strokePath(track, dotted(inks.track, 5.6, 1.9))
        for leader, (words, at) in self._events:
            if progress == 1 or leader.p1() != line[-1]:
                painter.setPen(pen(inks.track, 1.3))
                painter.drawLine(leader)
                painter.setPen(pen(inks.track, 2.2))
                painter.setBrush(QColor(inks.halo))
                painter.drawEllipse(leader.p1(), 7.5, 7.5)
                painter.drawEllipse(leader.p1(), 1, 1)
                words.stamp(painter, at)
        ship[0].stamp(painter, ship[1] - line[-1] + here)
        for words, at in self._ships_name if progress == 1 else ():
            words.stamp(painter, at)

    def _take_the_berth(self) -> Placed | None:
        """Sets the ship at the end of her track, heading the way that she came."""
        track = self._scene.voyage.track
        if not track:
            return None
        eastward = track[-1][1] > track[max(0, len(track) - 4)][1]
        ship = our_ship(self._inks, _SHIP, eastward, self._scene.black_flag, self._ratio)
        at = self.view.pixel_of(track[-1]) - QPointF(0, 14)
        self._room.take(ship.box.translated(at))
        return ship, at

    def _sign(self, thing: Charted) -> Placed:
        inks, at = self._inks, self.view.pixel_of(thing.at)
        if thing.sign is Sign.PORT:
            sprite = sign(thing.sign, inks.port, inks, 6 if thing.chief else 4.5, self._ratio)
        else:
            sprite = sign(
                thing.sign,
                inks.text if thing.sign is Sign.SHIP else inks.track,
                inks,
                9,
                self._ratio,
            )
        self._room.take(sprite.box.translated(at))
        return sprite, at

    def _cartouche(self) -> Placed:
        scene = self._scene
        sea = scene.sea or name_of_the_view(self.view)
        self.words += [f"A chart of {sea}", scene.date, *filter(None, [scene.run])]
        return self._in_a_corner(
            cartouche(sea, scene.subtitle, scene.date, scene.run, self._inks, self._ratio)
        )

    def _scale(self) -> Placed:
        scene, view = self._scene, self.view
        if scene.picture:
            a_degree = scene.leagues_across / (scene.bounds.east - scene.bounds.west)
        else:
            north = view.point_at(view.rect.center())[0]
            a_degree = cos(radians(north)) * MILES_IN_A_DEGREE / MILES_IN_A_LEAGUE
        return self._in_a_corner(
            scale_of_leagues(a_degree / view.scale, self._inks, self._ratio), last=True
        )

    def _in_a_corner(self, sprite: Sprite, *, last: bool = False) -> Placed:
        """Takes the emptiest corner: of equals the top right, or if `last` the bottom left."""
        free = self.view.rect - QMarginsF(10, 6, 10, 6)
        xs = free.right() - sprite.box.right(), free.left() - sprite.box.left()
        ys = free.top() - sprite.box.top(), free.bottom() - sprite.box.bottom()
        corners = [QPointF(x, y) for y, x in product(ys, xs)]

        def cost(at: QPointF) -> float:
            box = sprite.box.translated(at)
            return self._room.covered(box) + 150 * self._room.land_in(box)

        at = min(reversed(corners) if last else corners, key=cost)
        self._room.take(sprite.box.translated(at))
        return sprite, at

    def _letter(self, *lines: Words, centred: bool = False) -> Sprite:
        return lettered(lines, self._inks.halo, self._ratio, centred)

    def _name_the_ship(self) -> Iterator[Placed]:
        scene, inks = self._scene, self._inks
        if self._berth and self.view.rect.contains(at := self._berth[1]):
            lines = [Words(scene.ship, 42, inks.track, bold=True, italic=True)]
            if not any(thing.at == scene.voyage.track[-1] for thing in scene.things):
                lines.append(Words(scene.doing, READABLE, inks.text, italic=True))
            name = self._letter(*lines, centred=True)
            middle = at - QPointF(0, _SHIP * 0.4)
            if box := self._room.beside(middle, name.box, 72, 90, 125, must=True, afloat=True):
                self.words += [line.text for line in lines]
                yield name, box.topLeft()

    def _is_ours(self, thing: Charted) -> bool:
        """Whether it is where she is or came from, or has been revealed by the GM."""
        track = self._scene.voyage.track
        return thing.sign is not Sign.PORT or thing.at in (*track[:1], *track[-1:])

    def _name(self, things: list[Charted]) -> Iterator[Placed]:
        roomy = self.view.scale >= _SMALL_NAMES_FROM
        for thing in sorted(things, key=lambda each: not each.chief):
            ours, is_port = self._is_ours(thing), thing.sign is Sign.PORT
            size = READABLE + 2 if ours else 29 if thing.chief and roomy else 23
            bold, gap = ours or thing.chief, 10 if is_port else 32
            if bold or roomy:
                name = self._letter(Words(thing.name, size, self._inks.text, bold, not is_port))
                at = self.view.pixel_of(thing.at)
                if box := self._room.beside(at, name.box, gap, gap + 8, gap + 18, must=ours):
                    self.words.append(thing.name)
                    yield name, box.topLeft()

    def _tell_events(self) -> Iterator[tuple[QLineF, Placed]]:
        """Letters the latest events, each with a line to its place on the track."""
        inks = self._inks
        for event in reversed(_latest(self._scene.voyage.events)):
            date = Words(short_date(event.date), READABLE, inks.track, bold=True)
            text = Words(event.text, READABLE + 2, inks.text, bold=True, italic=True)
            is_a_port = any((t.at, t.name) == (event.at, event.text) for t in self._scene.things)
            words = self._letter(date) if is_a_port else self._letter(date, text)
            at = self.view.pixel_of(event.at)
            gaps = (50, 90, 140, 200, 280) if self.view.rect.contains(at) else ()
            if gaps and (box := self._room.beside(at, words.box, *gaps, afloat=True)):
                near = box + QMarginsF(8, 4, 8, 4)
                x = max(near.left(), min(near.right(), at.x()))
                leader = QLineF(at, QPointF(x, max(near.top(), min(near.bottom(), at.y()))))
                self._room.take_line(QPolygonF([leader.p1(), leader.p2()]))
                self.words.append(f"{date.text}: {event.text}")
                yield leader, (words, box.topLeft())

    def _legends_with_room(self) -> Iterator[Legend]:
        for legend in legends_in(self.view):
            letters = [letter.boundingRect() for letter in legend.letters(self.view)]
            if all(map(self._room.is_free, letters)):
                yield legend
                for letter in letters:
                    self._room.take(letter)

    def _add_rose(self) -> None:
        """Sets the rose in open water, as near as it can be to a third of the way in."""
        view, room, sprite = self.view, self._room, rose(self._inks, _ROSE, self._ratio)
        best = QPointF(view.width * 0.7, view.height * 0.68)
        places = (
            QPointF(x, y) for x, y in product(range(0, view.width, 30), range(0, view.height, 30))
        )
        for at in sorted(places, key=lambda each: (each - best).manhattanLength()):
            box = sprite.box.translated(at)
            if room.is_free(box) and room.land_in(box) < 0.01:
                self._furniture.append((sprite, at))
                room.take(box)
                best = at
                break
        self._roses = (view.point_at(best), view.point_at(best - QPointF(1060, 438)))


@lru_cache(maxsize=2)
def sheet_of(scene: ChartScene, width: float, height: float, inks: Inks, ratio: float) -> Sheet:
    return Sheet(scene, QSizeF(width, height), inks, ratio)


def _view_of(scene: ChartScene, size: QSizeF) -> Viewport:
    if scene.framing:
        return Viewport.fitting(projected_box(scene.framing), size).within(scene.bounds)
    if scene.picture:
        return Viewport.fitting(projected_box(scene.bounds), size)
    return framing(scene.voyage.track, size, _USUAL_SCALE, _MARGIN)


def _latest(events: tuple[TrackEvent, ...]) -> list[TrackEvent]:
    """Keeps the last few, and of those in one place only the last."""
    return list({event.at: event for event in events}.values())[-_MOST_EVENTS:]
