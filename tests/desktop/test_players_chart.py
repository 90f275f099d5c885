"""The players' chart: what it tells, what it keeps back, and how it moves."""

import datetime
import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from quarterdeck_desktop.art.brushes import layer
from quarterdeck_desktop.art.chart.engraving import engrave
from quarterdeck_desktop.art.chart.inks import PARCHMENT
from quarterdeck_desktop.art.chart.sheet import sheet_of
from quarterdeck_desktop.art.chart.viewport import Viewport
from quarterdeck_desktop.art.chart.vignette import paint_track
from quarterdeck_rules.chart.markings import MarkKind
from quarterdeck_rules.chart.ports import given_ports
from quarterdeck_rules.chart.state import Fix, Rendezvous
from quarterdeck_rules.scenes.chart import chart_scene
from quarterdeck_rules.scenes.choices import player_view
from quarterdeck_rules.scenes.handouts import handouts
from quarterdeck_rules.shared import markings
from quarterdeck_rules.shared.chart_view import ChartScene
from quarterdeck_rules.shared.voyage.course import lay_course
from quarterdeck_rules.shared.voyage.position import put_ship, with_chart
from quarterdeck_rules.shared.whereabouts import this_voyage, track_figure
from tests.support.builders import add_prize
from tests.support.charting import click_port, the_map, wait_until
from tests.support.pdf import printed
from tests.support.screens import drawn

NASSAU, HAVANA, CAY = (25.09, -77.34), (23.15, -82.36), (21.05, -73.68)
TV = QSize(1920, 1080)


def march(day):
    return datetime.date(1718, 3, day)


@pytest.fixture
def voyage(campaign, qapp):
    """From Havana to Nassau, and then by way of a cay to the Windward Passage."""
    track = (
        Fix(date=march(1), at=HAVANA, sailed=False),
        Fix(date=march(5), at=NASSAU, via=((26, -79.6),), event="Nassau"),
        Fix(date=march(8), at=(24, -74.3), via=((25.9, -76.7),), event="A gale"),
        Fix(date=march(11), at=CAY),
        Fix(date=march(12), at=(20, -73.9), event="Took the Fortune"),
    )
    return with_chart(campaign, track=track).changed(date=march(12), at_sea=True, place="At sea")


def on_the_tv(campaign, progress=1):
    """Paints it afresh, so that no layout that was kept can stand in for this one."""
    sheet_of.cache_clear()
    image = QImage(TV, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        words = (
            drawn(player_view(campaign, chart_scene), progress=progress).paint(painter, TV).words
        )
    return image, words


def test_it_tells_of_the_voyage_since_the_last_port(voyage):
    words = on_the_tv(voyage)[1]
    told = {"A chart of The West Indies", "8 March: A gale", "12 March: Took the Fortune", "Nassau"}
    assert told <= set(words)
    assert this_voyage(voyage).track[0] == NASSAU
    # By hand: 60, 174, 180 and 64 miles.
    assert "159 leagues run since 5 March" in words


def test_nothing_hidden_changes_a_pixel(voyage):
    voyage = lay_course(voyage, [(18.0, -75.5)])
    before, dice, secret = on_the_tv(voyage), random.Random(17), voyage
    # Where names and the rose would go, on the track, where she is bound, and far out of frame.
    spots = [(dice.uniform(10, 26), dice.uniform(-90, -60)) for _ in range(40)]
    for n, at in enumerate([*spots, NASSAU, (20, -73.9), (10, 70)]):
        secret = markings.add_mark(secret, at, dice.choice(list(MarkKind)), name=f"Secret {n}")
    for n, at in enumerate([CAY, (18.0, -75.5), (20, -73.9)]):
        secret = markings.add_port(secret, at, name=f"Secret port {n}", chief=True)
    secret = add_prize(markings.edit_port(secret, "nassau", note="Secret"), "Secret")
    her = secret.company.prizes[-1].id
    meeting = Rendezvous(id=her, at=(20, -74), where="Secret", since=march(1), until=march(30))
    secret = with_chart(secret, rendezvous=[meeting])
    assert on_the_tv(secret) == before
    assert on_the_tv(markings.edit_mark(secret, "mark-1", hidden=False))[0] != before[0]


def test_a_course_that_is_laid_in_port_is_not_shown(voyage):
    in_port = put_ship(voyage, NASSAU)
    assert chart_scene(lay_course(in_port, [HAVANA])) == chart_scene(in_port)
    assert chart_scene(lay_course(voyage, [HAVANA])).doing == "standing for Havana"


@pytest.mark.parametrize("room", [(1920, 1080), (1080, 1960)])
def test_the_ship_and_her_port_are_in_frame_and_named_wherever_she_lies(voyage, room):
    for port in given_ports()[::6]:
        sheet = sheet_of(chart_scene(put_ship(voyage, port.at)), *room, PARCHMENT, 1)
        assert sheet.view.rect.contains(sheet.view.pixel_of(port.at)), port.name
        assert {port.name, f"The {voyage.flagship.name}"} <= set(sheet.words)


def test_the_longest_track_is_all_in_frame(voyage):
    far = with_chart(
        voyage, track=(*voyage.chart.track, Fix(date=march(13), at=(18.9, 72.8), via=((-38, 20),)))
    )
    scene = chart_scene(far)
    view = sheet_of(scene, 1920, 1080, PARCHMENT, 1).view
    assert all(view.rect.contains(view.pixel_of(at)) for at in scene.voyage.track)


def test_she_is_drawn_on_her_way(voyage):
    start, middle, end = (on_the_tv(voyage, progress)[0] for progress in (0, 0.5, 1))
    assert start != middle != end


def test_two_tiles_join_without_a_seam(qapp):
    whole = Viewport(-4096, -1280, 512, 256, 52)
    both = engrave(whole, PARCHMENT, 1, [])
    right = engrave(replace(whole, left=-3840, width=256), PARCHMENT, 1, [])
    edge = [
        (both.pixelColor(256 + x, y), right.pixelColor(x, y)) for x in range(4) for y in range(256)
    ]
    assert len({one.rgb() for one, _ in edge}) > 100
    assert sum(abs(one.lightness() - other.lightness()) > 8 for one, other in edge) < 5


def test_it_is_printed_on_one_page(voyage):
    (handout,) = (each for each in handouts(voyage) if each.title == "The chart")
    assert len(printed(voyage, handout)) == 1


def test_a_stretch_of_the_track_is_drawn_for_a_recap(voyage):
    figure = track_figure(voyage, march(8), march(11))
    assert figure.track == ((24, -74.3), CAY)
    assert track_figure(voyage, march(12), march(20)).track == ()
    image = layer(600, 300)
    with QPainter(image) as painter:
        paint_track(painter, QRectF(0, 0, 600, 300), figure)
    assert len({image.pixel(x, 150) for x in range(600)}) > 50


def test_follow_turns_to_it_when_she_sails_and_she_is_seen_to_move(sample):
    gm, projector = sample, sample.window.projector
    gm.window.frame.store.apply("To Nassau", put_ship, NASSAU)
    gm.click("Follow")
    gm.go("Chart")
    click_port(gm, "Harbour Island")
    assert not isinstance(projector.scene, ChartScene)
    gm.click("Set sail")
    assert isinstance(projector.scene, ChartScene)
    assert projector.window.state.progress < 1
    wait_until(gm, lambda: 0.3 < projector.window.state.progress < 1)
    assert not projector.window.awaits_art
    wait_until(gm, lambda: projector.window.state.progress == 1)
    gm.menu_bar("Players", "Animate")
    click_port(gm, "Nassau")
    gm.click("Sail on" if gm.campaign.at_sea else "Set sail")
    assert projector.window.state.progress == 1


def test_it_follows_the_gms_view_only_on_request(sample):
    gm = sample
    gm.go("Chart")
    gm.click("Show players")
    the_map(gm).centre_on((50, -4))
    gm.settle()
    assert "Plymouth" not in gm.players_see
    gm.menu("More for the chart", "Share my view")
    assert "Plymouth" in gm.players_see
    the_map(gm).centre_on((18, 72))
    gm.settle()
    assert "Bombay" in gm.players_see
    gm.menu("More for the chart", "Stop sharing my view")
    assert "Havana" in gm.players_see
