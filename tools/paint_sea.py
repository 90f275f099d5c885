"""`python -m tools.paint_sea`: paints the evening sea and the gun smoke that the fight is set on.

They take seconds to paint, so the application ships them as pictures.
"""

import random
from collections.abc import Callable
from math import exp, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPolygonF, QTransform

from quarterdeck_desktop.art.brushes import (
    downward,
    glow,
    layer,
    linear,
    mix,
    polygon,
    ramp,
    saved,
    smooth_step,
    tint,
)
from quarterdeck_desktop.art.sea import HORIZON, PICTURES, SIZE, SUN

WIDTH, HEIGHT = SIZE.width(), SIZE.height()
SKY = QRectF(0, 0, WIDTH, HORIZON + 1)
Mode = QPainter.CompositionMode


def noise(width: int, height: int, grain: float, octaves: int, seed: int) -> QImage:
    """Grey clouds: random bytes, enlarged smoothly and stacked."""
    scatter, image, total = random.Random(seed), layer(width, height), 0.0
    with QPainter(image) as painter:
        for octave in range(octaves):
            across = int(width / grain * 2**octave) + 2
            down = int(height / grain * 1.4 * 2**octave) + 2
            dots = scatter.randbytes(across * down)
            grey = QImage(dots, across, down, across, QImage.Format.Format_Grayscale8).copy()
            while grey.width() < width:
                grey = _resized(grey, grey.width() * 2, grey.height() * 2)
            total += 0.56**octave
            painter.setOpacity(0.56**octave / total)
            painter.drawImage(0, 0, _resized(grey, width, height))
    return image


def _resized(image: QImage, width: int, height: int) -> QImage:
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(width, height, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)


def above(field: QImage, low: int, high: int) -> QImage:
    """A mask of where a grey field rises from `low` to `high`."""
    grey = field.convertToFormat(QImage.Format.Format_Grayscale8)
    grey.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    alphas = (smooth_step((value - low) / (high - low)) for value in range(256))
    grey.setColorTable([tint("#fff", alpha).rgba() for alpha in alphas])
    return grey.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def through(
    painter: QPainter,
    mask: QImage,
    paint: Callable[[QPainter], None],
    opacity: float,
    rim: QPointF | None = None,
) -> None:
    """Paints through a mask; or with `rim`, only where the mask moved that far does not reach."""
    image = layer(mask.width(), mask.height())
    with QPainter(image) as inner:
        paint(inner)
        inner.setCompositionMode(Mode.CompositionMode_DestinationIn)
        inner.drawImage(0, 0, mask)
        if rim:
            inner.setCompositionMode(Mode.CompositionMode_DestinationOut)
            inner.drawImage(rim, mask)
    painter.setOpacity(opacity)
    painter.drawImage(0, 0, image)
    painter.setOpacity(1)


def paint_sky(painter: QPainter) -> None:
    dusk = ("#0c1727", "#1b2f4b", "#454a68", "#946264", "#d07f55", "#e59a58")
    painter.fillRect(SKY, downward(SKY, *zip((0, 0.3, 0.56, 0.76, 0.9, 1), dusk, strict=True)))
    for across, down, colour in ((1100, 460, "#e87f35"), (480, 240, "#ffd27a")):
        glow(painter, SUN, across, down, colour, 0.75)
    glow(painter, SUN, 190, 160, "#fff3cf", 1)
    glow(painter, SUN, 70, 70, "#ffffff", 1)
    field, perspective = layer(WIDTH, HORIZON), QTransform()
    flat = [QPointF(900, 0), QPointF(1700, 0), QPointF(2600, 1500), QPointF(0, 1500)]
    seen = [SKY.topLeft(), SKY.topRight(), SKY.bottomRight(), SKY.bottomLeft()]
    QTransform.quadToQuad(QPolygonF(flat), QPolygonF(seen), perspective)
    with QPainter(field) as inner, saved(inner):
        inner.setTransform(perspective)
        inner.drawImage(0, 0, noise(2600, 1500, 300, 7, 11))
        inner.resetTransform()
        inner.fillRect(SKY, downward(SKY, (0.75, tint("#000", 0)), (1, tint("#000", 0.22))))

    def shadow(inner: QPainter) -> None:
        inner.fillRect(SKY, downward(SKY, (0, "#0d1522"), (0.35, "#232a41"), (1, "#8a5556")))
        glow(inner, SUN, 700, 380, "#e0764a", 0.8)

    def light(inner: QPainter) -> None:
        inner.fillRect(SKY, downward(SKY, (0, tint("#3a3f5c", 0.2)), (0.6, "#c9766a")))
        glow(inner, SUN, 950, 520, "#ffb061", 1)
        glow(inner, SUN, 450, 260, "#fff0bd", 1)

    through(painter, above(field, 122, 150), shadow, 0.9)
    for low, lift, opacity in ((118, 13, 0.8), (134, 8, 0.6), (150, 6, 0.45)):
        through(painter, above(field, low, low + 27), light, opacity, QPointF(0, -lift))


def paint_swell(painter: QPainter, y: float, pitch: float, scatter: random.Random) -> None:
    """Paints one row of waves, with the sun's glints on it."""
    near = y - HORIZON
    height, length, path = 0.4 + near * 0.046, 20 + near * 0.95, 85 + near * 0.62
    phases = [scatter.uniform(0, 7) for _ in range(3)]

    def crest(x: float) -> float:
        along = x / length
        peak = 1.25 * (1 - abs(sin(along * 1.7 + phases[0]))) ** 1.25
        ripple = 0.55 * sin(along * 1.13 + phases[1]) + 0.2 * sin(along * 7.3 + phases[2])
        return float(y - height * (peak + ripple - 0.4))

    top = [QPointF(x, crest(x)) for x in range(-4, WIDTH + 8, 4)]
    wave = polygon([*top, QPointF(WIDTH + 4, y + pitch * 3.5), QPointF(-4, y + pitch * 3.5)])
    depth = (near / 340) ** 0.6
    lit = ramp(("#665c6c", "#34495c", "#21465a", "#1a4454", "#153a49"), depth)
    trough = ramp(("#4a4a60", "#1c3044", "#0e2333", "#0a1b28", "#08151f"), depth)
    painter.fillPath(
        wave, downward(QRectF(0, y - height, 1, height + pitch), (0, lit), (1, trough))
    )
    warmth = 0.75 * exp(-near / 75) + 0.1
    sheen = ((n / 16, tint("#ee8f45", warmth * exp(-(((n - 8) / 3.1) ** 2)))) for n in range(17))
    reach = QPointF(path * 4, 0)
    painter.fillPath(wave, linear(SUN - reach, SUN + reach, *sheen))
    for n in range(int(WIDTH * 0.23 / (1 + near / 210))):
        x = scatter.uniform(0, WIDTH) if n % 3 else scatter.gauss(SUN.x(), path * 0.62)
        sunlit = exp(-(((x - SUN.x()) / path) ** 2))
        if scatter.random() < sunlit:
            glint = ramp(("#e88a48", "#ffc674", "#fff2c8"), sunlit * scatter.uniform(0.3, 1.15))
            colour = tint(glint, scatter.uniform(0.45, 1))
        else:
            colour = tint(scatter.choice(("#06121c", "#6f9bb0")), scatter.uniform(0.08, 0.36))
        half, drop = (3 + near * 0.085) * scatter.uniform(0.4, 2), scatter.random() ** 1.7 * pitch
        thick = (0.9 + near * 0.012) * scatter.uniform(0.5, 1.5)
        rim = ((-1, 0), (-0.5, 0), (0, 0), (0.5, 0), (1, 0), (0.5, 0.75), (0, 1), (-0.5, 0.75))
        corners = (QPointF(x + a * half, crest(x + a * half) + drop + b * thick) for a, b in rim)
        painter.fillPath(polygon(corners), colour)


def sea() -> QImage:
    image, scatter, y = layer(WIDTH, HEIGHT), random.Random(3), HORIZON + 1.2
    image.fill(QColor("#5a5566"))
    with QPainter(image) as painter, saved(painter):
        paint_sky(painter)
        while y < HEIGHT + 40:
            paint_swell(painter, y, pitch := 1.6 + (y - HORIZON) * 0.062, scatter)
            y += pitch
    return image


def smoke() -> QImage:
    """A bank of smoke that rolls away to the right from guns at its lower left."""
    box, field = QRectF(0, 0, 900, 520), layer(900, 520)
    field.fill(QColor("#000"))
    with QPainter(field) as painter:
        painter.setCompositionMode(Mode.CompositionMode_Screen)
        for x, y, size in ((130, 420, 110), (270, 385, 170), (450, 330, 250), (640, 290, 230)):
            glow(painter, QPointF(x, y), size * 1.25, size * 0.85, "#fff", 0.95)
        painter.setCompositionMode(Mode.CompositionMode_SourceOver)
        painter.setOpacity(0.52)
        painter.drawImage(0, 0, noise(900, 520, 100, 5, 4))

    def wash(top: QColor, bottom: QColor, fire: str) -> Callable[[QPainter], None]:
        def paint(inner: QPainter) -> None:
            inner.fillRect(box, downward(box, (0.25, top), (0.95, bottom)))
            glow(inner, QPointF(110, 425), 330, 190, fire, 1)

        return paint

    image = layer(900, 520)
    with QPainter(image) as painter:
        for n, low in enumerate((100, 116, 132, 146, 159, 172)):
            mask = above(field, low, low + 22)
            top, bottom = mix("#b98f86", "#d2b3a4", n / 5), mix("#454860", "#8d7e8a", n / 5)
            through(painter, mask, wash(top, bottom, "#f08636"), 0.66)
            lit = wash(QColor("#ffeac4"), QColor("#a5868a"), "#ffd27c")
            through(painter, mask, lit, 0.6, QPointF(-13, 16))
    return image


if __name__ == "__main__":
    application = QGuiApplication(["paint_sea", "-platform", "offscreen"])
    PICTURES.mkdir(exist_ok=True)
    for name, picture in (("sea", sea()), ("smoke", smoke())):
        picture.save(str(PICTURES / f"{name}.webp"), quality=82)
