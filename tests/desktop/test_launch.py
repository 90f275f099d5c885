"""What a launch may not import. It is how long a launch takes, without a clock.

If one of these comes back, `python -X importtime -m quarterdeck_desktop` shows what brought it.
"""

import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

from quarterdeck_desktop.registry import MAIN_GAMES
from quarterdeck_desktop.storage.library import Library
from quarterdeck_rules.shared.roster import enrol
from tests.support.small.games import with_a_small_sample

DESKTOP, RULES = "quarterdeck_desktop", "quarterdeck_rules"
NEVER = {
    DESKTOP: """
        art.board art.chart art.ships paper.documents players.scenes players.sea_fight players.view
        screens.board screens.chart screens.fight screens.notebook.screen screens.rules
        screens.welcome screens.wizard shell.copies shell.handouts shell.restore shell.search
        storage.archives storage.migrations storage.picture_import storage.roster system.awake_ways
    """,
    RULES: """
        account.scenes chart.grids chart.routing chart.sea_graph chart.waters passing scenes
        shared.notebook.exporting shared.notebook.importing shared.rulebook
    """,
    "PySide6": "QtDBus QtPrintSupport",
    "importlib": "metadata",
    "concurrent": "futures",
}
NOT_FOR_A_COMPANY = {
    RULES: """
        company.game company.house company.news company.scenes company.sea_fight.arena
        company.steps shared.game shared.sea_fight.arena ship.fight.battle ship.fight.house
        ship.view
    """,
    DESKTOP: "widgets.dialogs",
}
# All that is needed of a game that is not in play, to list it and to say that it has saved nothing.
OF_ANOTHER_GAME = {"plugin", "deferred", "places", "topics", "saved"}
# An extra's empty state, and what the public name `split_pot` is made of.
ALWAYS = {"miniatures.state", "company.money", "company.shares"}
FOLDERS = ("company", "account", "squad", "miniatures", "duel", "duels")


def named(modules):
    return [f"{package}.{name}" for package, names in modules.items() for name in names.split()]


def imported_by_a_launch(campaign, folder):
    library = Library(folder)
    library.prefer(last_campaign=library.add(campaign))
    launch = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", DESKTOP, "--data-dir", folder],
        env=os.environ | {"QUARTERDECK_TIMING_LAUNCH": "1"},
        capture_output=True,
        text=True,
        timeout=120,
        check=True,
    )
    assert launch.stdout == "painted\n"
    lines = launch.stderr.splitlines()
    return {line.rpartition("|")[2].strip() for line in lines if line.startswith("import time")}


def is_another_games(module, key):
    package, *path = module.replace(".games.", ".").split(".")
    if package not in (DESKTOP, RULES) or len(path) < 2 or path[0] not in FOLDERS:
        return False
    is_light = path[-1] in OF_ANOTHER_GAME or ".".join(path) in ALWAYS
    return path[0] != key and not is_light


def test_every_module_that_is_listed_exists():
    assert [name for name in named(NEVER) + named(NOT_FOR_A_COMPANY) if not find_spec(name)] == []


@pytest.mark.parametrize("game", MAIN_GAMES, ids=lambda game: game.key)
def test_a_launch_imports_only_what_its_table_needs(game, tmp_path):
    imported = imported_by_a_launch(game.sample("launch"), tmp_path)
    barred = named(NEVER) + (named(NOT_FOR_A_COMPANY) if game.key == "company" else [])
    assert f"{DESKTOP}.games.{game.key}.table" in imported
    assert sorted(imported.intersection(barred)) == []


@pytest.mark.parametrize("game", MAIN_GAMES, ids=lambda game: game.key)
def test_a_launch_imports_no_game_that_has_never_been_played(game, tmp_path):
    imported = imported_by_a_launch(with_a_small_sample(game.title).sample("launch"), tmp_path)
    assert sorted(module for module in imported if is_another_games(module, game.key)) == []


def test_a_joiner_who_waits_for_a_share_brings_no_more_house_rules(campaign, tmp_path):
    campaign = enrol(campaign, name="Abena", origin="prize-1/people", shares=0)
    assert f"{RULES}.company.house" not in imported_by_a_launch(campaign, tmp_path)


MISUSES_QT = """
import sys
if "quickly" in sys.argv:
    from quarterdeck_desktop.system.library_start import import_pyside, prepare_for_pydantic
    prepare_for_pydantic()
    import_pyside()
from pydantic import SecretStr
from PySide6.QtCore import QPoint
parser = sys.modules["shibokensupport.signature.parser"]
print("pyside_type_init" in vars(parser), "hmac" in sys.modules)
print(SecretStr("Nassau") == SecretStr("Nassau"), QPoint.setX.__doc__)
try:
    QPoint("Nassau", 2)
except TypeError as error:
    print(error)
"""


def test_what_the_libraries_put_off_still_works_when_it_is_wanted():
    usual, quick = (
        subprocess.check_output([sys.executable, "-c", MISUSES_QT, how], text=True).splitlines()
        for how in ("as usual", "quickly")
    )
    assert (usual[0], quick[0]) == ("True True", "False False"), "See library_start._TRIED_WITH"
    assert "called with wrong argument types" in quick[2]
    assert quick[1:] == usual[1:]
