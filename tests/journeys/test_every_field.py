"""Finds every field on every screen of every game, types in it, and looks in the file.

A new screen or field is covered without being named here. One that is not meant to be kept has to
be listed below, with the reason.
"""

import re

import pytest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from quarterdeck_desktop.registry import MAIN_GAMES, main_plugin, plugin_of
from quarterdeck_desktop.storage import load_campaign
from quarterdeck_rules.campaign import Campaign, Extras
from quarterdeck_rules.core.ref import Ref, RefKind

NOT_KEPT = {
    "a search": r"Search.*|Find.*|Go to a row, or search",
    "a sum to try out": r"A pot to try",
    "an answer that its step's button records": (
        r"(First|Second) duellist|Days (for .*|to cruise)|Plunder to cash out"
        r"|Sailors in the prize crew"
    ),
}
MOST_STEPS = 12


def is_kept(name):
    return not any(re.fullmatch(names, name) for names in NOT_KEPT.values())


def takes_dice(field):
    """What the dice showed is also an answer that a button records."""
    hints = (field.placeholderText(), field.accessibleName())
    named = any(re.fullmatch(r"\d*d\d+", hint) for hint in hints)
    return isinstance(field, QLineEdit) and (named or field.validator())


def fields(gm):
    screen = gm.window.frame.screen_shown
    found = [*screen.findChildren(QLineEdit), *screen.findChildren(QPlainTextEdit)]
    live = (f for f in found if f.isVisible() and f.isEnabled() and not f.isReadOnly())
    kept = (field for field in live if not takes_dice(field))
    return {field.accessibleName() or field.parent().accessibleName(): field for field in kept}


def stops(gm):
    """Each screen, each thing that can be found on one, and each step of a prize."""
    frame, campaign = gm.window.frame, gm.campaign
    yield from frame.places
    known = [hit.target for hit in main_plugin(campaign).search(campaign)]
    yield from known
    if "Prizes" in frame.places:
        gm.window.frame.go("Table")
        gm.press("Ctrl+Return")
        prize = Ref(RefKind.PRIZE, gm.campaign.game.prizes[-1].id)
        for _ in range(MOST_STEPS):
            yield prize
            gm.window.frame.go(prize)
            was = gm.campaign
            for _ in range(3):
                if gm.campaign is was and gm.front is gm.window:
                    gm.press("Ctrl+Return")
            if gm.front is not gm.window:
                gm.front.reject()
            if gm.campaign is was and gm.can_click("Skip this step"):
                gm.click("Skip this step")


def something_else(field, ending):
    """Text that differs from what the field holds, and that it should accept."""
    if isinstance(field, QPlainTextEdit) or getattr(field, "prose", True):
        return f"Zq {ending} {field.accessibleName()}"[:40].strip()
    now = int(re.sub(r"\D", "", field.text()) or 0)
    return str(now - 1 if now > 1 else now + 1)


def survives(gm, stop, name, ending):
    gm.window.frame.go(stop)
    gm.settle()
    if not (field := fields(gm).get(name)):
        return True
    path, before, text = gm.window.frame.autosave.path, gm.campaign, something_else(field, ending)
    is_prose = not text.isdigit()
    field.setFocus()
    gm.press("Ctrl+A")
    gm.key_in(field, text, hurried=ending != "pause")
    if ending == "quit":
        gm.restart()
    else:
        if ending == "leave":
            gm.window.frame.go("Log" if stop != "Log" else "Table")
        gm.pause()
    if ending == "pause" and not is_prose:
        # A number waits until it is whole, and the bar must not say otherwise.
        if "Typing" not in gm.reads().split("\n"):
            return False
        gm.press("Tab")
        gm.pause()
    return text in path.read_text("utf-8") if is_prose else load_campaign(path) != before


@pytest.mark.parametrize("game", MAIN_GAMES, ids=lambda game: game.key)
def test_what_is_typed_anywhere_reaches_the_file(gm, game):
    gm.window.welcome.open_sample(game)
    desk, first = gm.window.frame.desk, game is MAIN_GAMES[0]
    desk.store.apply("Extras", Campaign.changed, extras=Extras(duels=first, miniatures=first))
    tried, lost = set(), []

    def try_fields(stop):
        gm.window.frame.go(stop)
        gm.settle()
        place = gm.window.frame.place
        for name in filter(is_kept, list(fields(gm))):
            if (kind := (place, name.partition(" of ")[0])) not in tried:
                tried.add(kind)
                endings = ("pause", "leave", "quit")
                lost.extend((*kind, e) for e in endings if not survives(gm, stop, name, e))

    for stop in stops(gm):
        try_fields(stop)
    for rules in gm.campaign.rules_in_play:
        # With a duel or a fight under way, its screen has other fields.
        desk = gm.window.frame.desk
        scenes = plugin_of(rules.GAME).self_test(desk)
        next(scenes) if game.key != rules.GAME else list(scenes)
        try_fields(gm.window.frame.place)
    assert not lost, "\n".join(map(str, lost))
    if gm.campaign.people:
        assert any("notes" in name.lower() for _, name in tried)
