"""Day and night, the size of the text, and names for those who cannot see it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, QTableView

from quarterdeck_desktop.registry import MAIN_GAMES
from quarterdeck_desktop.theme.colours import DAY, NIGHT
from quarterdeck_desktop.widgets import progress
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_rules.company.morale import morale

INKS = ("text", "quiet", "brass", "bright_brass", "sea", "sound", "warning")
PAIRS = [
    *((ink, ground) for ink in INKS for ground in ("ground", "card", "sidebar")),
    *((ink, ground) for ink in ("text", "quiet", "sea") for ground in ("raised", "lit")),
    *(("text", "edge"), ("text", "warning_ground"), ("brass", "lit")),
    *(("on_brass", "brass"), ("on_brass", "bright_brass"), ("ink", "paper"), ("wax", "paper")),
    *(("pitch", die) for die in ("mastery", "ability", "boon", "challenge", "difficulty", "bane")),
]


def luminance(colour):
    """As WCAG 2 defines it."""
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in QColor(colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ground(gm):
    picture = gm.window.grab().toImage()
    return picture.pixelColor(picture.width() - 4, picture.height() - 4).name()


@pytest.mark.parametrize("theme", [NIGHT, DAY], ids=["night", "day"])
def test_text_meets_wcag_aa(theme):
    def contrast(pair):
        dark, light = sorted(luminance(getattr(theme, part)) for part in pair)
        return (light + 0.05) / (dark + 0.05)

    assert [pair for pair in PAIRS if contrast(pair) < 4.5] == []


def test_day_is_kept_and_leaves_the_players_screen_alone(sample):
    gm = sample
    gm.menu("Show", "The Dagger")
    theirs = gm.window.projector.window.grab().toImage()
    gm.menu_bar("View", "Day")
    assert ground(gm) == DAY.ground
    gm.restart()
    gm.menu("Show", "The Dagger")
    assert ground(gm) == DAY.ground
    assert gm.window.projector.window.grab().toImage() == theirs


def test_the_theme_follows_the_system_until_one_is_chosen(sample, monkeypatch):
    hints = QGuiApplication.styleHints()
    assert ground(sample) == NIGHT.ground
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Light)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert ground(sample) == DAY.ground
    sample.menu_bar("View", "Night")
    assert ground(sample) == NIGHT.ground


def test_larger_text_keeps_the_screen_the_undo_and_the_saving(sample):
    gm = sample
    gm.click("Raise Morale")
    gm.go("Ship")
    usual = gm.find("Curtain").height()
    gm.menu_bar("View", "Largest text")
    assert gm.find("Curtain").height() > usual * 1.25
    assert (gm.window.frame.place, gm.window.width()) == ("Ship", 1366)
    gm.press("Ctrl+Z")
    gm.click("Lower Morale")
    gm.restart()
    assert morale(gm.campaign) == 3
    gm.click("Pass time")
    assert gm.front.width() <= 1366
    assert gm.front.height() <= 768


@pytest.mark.parametrize("game", MAIN_GAMES, ids=lambda game: game.key)
def test_every_control_has_an_accessible_name(gm, game):
    gm.click(f"Open the sample of {game.title}")
    for place in gm.window.frame.places:
        gm.go(place)
        for kind in (QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, QTableView):
            reached = [each for each in gm.visible(kind) if each.focusPolicy().value]
            assert all(each.accessibleName() for each in reached), (place, kind)


def test_slow_work_shows_a_bar_and_then_takes_it_away(sample, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_MS", 10**9)
    with progress.Progress(sample.window, "Working") as work:
        work.reached(1, 4)
        assert not sample.visible(Meter)
    monkeypatch.setattr(progress, "PATIENCE_MS", 0)
    with progress.Progress(sample.window, "Working") as work:
        work.reached(1, 4)
        assert "1 of 4" in sample.reads()
    assert "Working" not in sample.reads()
