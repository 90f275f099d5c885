"""Over every scene and handout of every game: change secrets at random, and nothing shows it."""

import random

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from quarterdeck_desktop.registry import EXTRAS, MAIN_GAMES, plugin_of
from quarterdeck_rules.campaign import Campaign, Extras
from quarterdeck_rules.company.attitude import keep_audience
from quarterdeck_rules.company.law.navy import HUNT
from quarterdeck_rules.company.law.records import Audience, Marker
from quarterdeck_rules.company.signing import draft
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.pictures import Picture as OwnPicture
from quarterdeck_rules.scenes import choices
from quarterdeck_rules.scenes.handouts import handouts
from quarterdeck_rules.shared.days.reminders import remind
from quarterdeck_rules.shared.navy.orders import fit_out, send
from quarterdeck_rules.shared.notebook.pages import add_page
from tests.support.builders import add_prize
from tests.support.pdf import printed
from tests.support.screens import drawn

SIZES = [QSize(480, 270), QSize(270, 480)]


def with_secrets_changed(value, dice):
    """Anything, anywhere in a campaign, that is called notes or is marked secret."""
    if isinstance(value, tuple):
        return tuple(with_secrets_changed(each, dice) for each in value)
    if not isinstance(value, Model):
        return value
    changes = {key: with_secrets_changed(each, dice) for key, each in value}
    is_secret = getattr(value, "secret", False) is True
    for key in ("notes", "text", "label", "amount"):
        if isinstance(changes.get(key), str) and (key == "notes" or is_secret):
            changes[key] = f"Secret {dice.random()}"
    return value.changed(**changes)


def more_secrets(campaign, dice):
    word = f"Secret {dice.random()}"
    campaign = campaign.logged(word, [Line(label=word, amount=word, is_roll=True)], secret=True)
    campaign = campaign.changed(pictures=[each.changed(name=word) for each in campaign.pictures])
    if campaign.game.kind == "company":
        markers = [Marker(name=word, attitude="Hostile 2")]
        campaign = add_page(campaign, PageKind.PERSON, word, public=word)
        campaign = keep_audience(campaign, Audience(id=campaign.notebook[-1].id, markers=markers))
        campaign = add_prize(remind(draft(campaign, own=[word]), campaign.date, word), word)
        campaign = send(campaign, fit_out(campaign, HUNT).changed(name=word, captain=word))
    return with_secrets_changed(campaign, dice)


def pixels(view, size):
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        drawn(view, aspect=size.width() / size.height()).paint(painter, size)
    return image


def views_of(campaign):
    finders = (choices.events, choices.public_sheets, choices.posters, choices.pictures)
    return [choices.player_view(campaign, s.build) for find in finders for s in find(campaign)]


def pages_of(campaign):
    paper = [each for each in handouts(campaign) if each.title != "The duel table"]
    return [printed(campaign, each) for each in paper]


def look_alike(one, other):
    return all(pixels(one, size) == pixels(other, size) for size in SIZES)


@pytest.mark.parametrize("game", MAIN_GAMES, ids=lambda game: game.key)
def test_no_secret_changes_a_view_a_pixel_or_a_printed_word(gm, game):
    gm.window.welcome.open_sample(game)
    desk, map_ = gm.window.frame.desk, OwnPicture(name="A map", file="0123456789abcdef.png")
    desk.store.apply("Extras", Campaign.changed, extras=Extras(miniatures=True), pictures=[map_])
    for extra in EXTRAS:
        # As far as its first scene, so that a duel and a sea fight are both under way.
        next(iter(plugin_of(extra.key).self_test(desk)))
    views, pages = views_of(desk.campaign), pages_of(desk.campaign)
    assert len(views) >= (10 if desk.campaign.people else 5)
    for seed in range(2):
        changed = more_secrets(desk.campaign, random.Random(seed))
        assert changed.model_dump_json().count("Secret 0.") > len(changed.people)
        assert (views_of(changed), pages_of(changed)) == (views, pages)
        for before, after in zip(views, views_of(changed), strict=True):
            assert look_alike(before, after), type(before.scene)
    moved = views_of(desk.campaign.changed(place="Elsewhere"))
    assert not all(map(look_alike, views, moved))
