"""Ctrl+K, the sheet of shortcuts, and a whole prize without the mouse."""

import pytest
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.registry import MAIN_GAMES, plugin_of
from quarterdeck_rules.campaign import Campaign, Extras
from quarterdeck_rules.games import main_game
from tests.support.builders import prize_of


def find(gm, words, *keys):
    gm.press("Ctrl+K")
    gm.type("A person, ship, rule, log entry or command", words, then="")
    for key in (*keys, "Return"):
        gm.press(key)


@pytest.mark.parametrize(
    ("game", "words", "place", "shown"),
    [
        ("A pirate company", "ines", "Company", "Inês"),
        ("A pirate company", "dagger", "Ship", "Dagger"),
        ("A pirate company", "providence", "Prizes", "Pirate port"),
        ("A pirate company", "careening", "Rules", "needs a beach or a wharf"),
        ("A pirate company", "cargo is appraised", "Log", "Cargo, Fair"),
        ("A pirate company", "sick", "Company", "Sick list"),
        ("On the Account", "folly", "Ship", "Fortune’s Folly"),
        ("Freeport Squad", "kraken", "Bestiary", "Kraken"),
    ],
)
def test_anything_is_found(gm, game, words, place, shown):
    gm.open_small(game)
    find(gm, words)
    assert (gm.window.frame.place, gm.front) == (place, gm.window)
    assert shown in gm.reads()


def test_a_command_is_run_from_any_screen(sample):
    gm = sample
    gm.go("Ledger")
    find(gm, "pass time")
    assert gm.front.windowTitle() == "Pass time"
    gm.press("Esc")
    find(gm, "show the dagger")
    assert "Dagger" in " ".join(gm.players_see)
    find(gm, "", "Down", "Up", "Down")
    assert gm.front.windowTitle() == "A note for the log"


def test_a_game_that_is_not_played_is_not_found(sample):
    find(sample, "stink bombs")
    assert sample.front.windowTitle() == "Find anything"
    assert not sample.find("Found").items


def test_the_sheet_of_shortcuts_follows_the_game(gm):
    gm.open_small("Freeport Squad")
    gm.press("Ctrl+/")
    for line in ("Find anything: Ctrl+K", "Party: Ctrl+3", "Undo: Ctrl+Z", "Curtain: F9"):
        assert line in gm.reads()


def test_a_whole_prize_is_played_by_keyboard(sample):
    gm, gm.clicks = sample, 0
    gm.dice.randint = lambda low, high: min(high, 4 if high == 12 else 3 if high == 6 else 2)
    find(gm, "new prize")
    steps = []
    while (prize := prize_of(gm.campaign)).is_open and len(steps) < 30:
        steps.append(prize.next_step)
        assert QApplication.focusWidget().isVisible()
        gm.press("Ctrl+Return" if prize.division else "Return")
    assert not prize.is_open, steps
    assert prize.division.a_share > 0
    assert gm.clicks == 0


@pytest.mark.parametrize("game", MAIN_GAMES, ids=lambda game: game.key)
def test_every_command_on_offer_does_something(gm, game):
    gm.open_small(game.title)
    frame = gm.window.frame
    frame.store.apply("Extras", Campaign.changed, extras=Extras(miniatures=True))
    for key in gm.campaign.games_in_play:
        for command in plugin_of(key).commands():
            if command.is_offered(before := gm.campaign):
                find(gm, command.title)
                assert frame.place == command.page
                assert gm.front is not gm.window or gm.campaign is not before, command.title
                gm.press("Esc")
    if main_game(gm.campaign).books:
        gm.go("Table")
        find(gm, "make an entry")
        assert gm.front.windowTitle() == "An entry in the ledger"


def test_f1_explains_the_dialog_in_front(sample):
    sample.click("Vote")
    for _ in range(2):
        sample.press("F1")
    assert sample.front.windowTitle() == "Votes"
    sample.press("Esc")
    assert sample.front.windowTitle() == "Vote"
