"""What each operating system needs of us, as far as it can be tried from any of them."""

import os
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFileOpenEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

from quarterdeck_desktop.storage.archives import export_campaign
from quarterdeck_desktop.storage.files import write_whole
from quarterdeck_desktop.storage.picture_import import bring_in
from quarterdeck_desktop.system.environment import desktop_is_light, starting_qt
from quarterdeck_desktop.system.macos import FileOpener, add_clipboard_entries


def test_the_display_is_kept_awake_only_while_the_players_see_something(sample):
    projector = sample.window.projector
    assert not projector.awake.holding
    sample.press("F9")
    assert projector.awake.holding
    sample.press("Ctrl+Shift+B")
    assert not projector.awake.holding
    sample.press("Ctrl+Shift+F")
    assert projector.awake.holding
    sample.menu_bar("Players", "Close their window")
    assert not projector.awake.holding


@pytest.mark.skipif(not find_library("Xss"), reason="this takes libXss")
def test_the_screensaver_of_a_real_x_server_waits_for_the_curtain(display):
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("idling.py")],
        env=os.environ
        | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "DBUS_SESSION_BUS_ADDRESS": "disabled:"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.stdout.splitlines() == ["held: off", "released: on"], done.stderr


def test_with_one_screen_the_gm_is_warned_of_mirroring(sample, monkeypatch):
    monkeypatch.setattr(sample.window.projector.monitors, "others", dict)
    sample.press("F9")
    assert "If a TV is mirroring it" in sample.reads()
    assert "Extend" in sample.reads()


@pytest.mark.parametrize("theirs", [None, "/opt/their/lib"])
def test_a_frozen_build_hands_on_none_of_its_libraries(monkeypatch, theirs):
    ours = {"LD_LIBRARY_PATH": "/bundle", "QT_PLUGIN_PATH": "/bundle/plugins"}
    monkeypatch.setattr(os, "environ", ours | ({"LD_LIBRARY_PATH_ORIG": theirs} if theirs else {}))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")
    with starting_qt():
        assert ours.items() <= os.environ.items()
    assert os.environ == ({"LD_LIBRARY_PATH": theirs} if theirs else {})


def test_gnome_is_asked_through_its_portal_and_no_preference_is_day(qapp, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORMTHEME", raising=False)
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME")
    with starting_qt():
        assert os.environ["QT_QPA_PLATFORMTHEME"] == "xdgdesktopportal"
    assert "QT_QPA_PLATFORMTHEME" not in os.environ
    assert desktop_is_light()
    hints = type(QGuiApplication.styleHints())
    monkeypatch.setattr(hints, "colorScheme", lambda _: Qt.ColorScheme.Dark)
    assert not desktop_is_light()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_a_save_syncs_the_file_and_then_its_folder(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    write_whole(path := tmp_path / "campaign.json", b"{}")
    assert synced == [path.stat().st_ino, tmp_path.stat().st_ino]


def test_a_sixteen_bit_picture_within_our_limit_is_within_qts(qapp, tmp_path):
    picture = QImage(7000, 5000, QImage.Format.Format_RGBA64)
    picture.fill(0)
    picture.save(str(tmp_path / "Deep.png"), quality=80)
    assert bring_in(tmp_path / "Deep.png", tmp_path / "pictures").name == "Deep"


def test_an_export_that_the_finder_sends_is_opened(gm, campaign, tmp_path):
    export_campaign(campaign, tmp_path, export := tmp_path / "Fridays.quarterdeck")
    app = QApplication.instance()
    opener = FileOpener(app, gm.window.open_file)
    app.sendEvent(app, QFileOpenEvent(str(export)))
    app.removeEventFilter(opener)
    assert gm.campaign.changed(id=campaign.id) == campaign


def test_the_paste_entry_pastes_into_the_field_that_has_the_keyboard(qtbot):
    qtbot.addWidget(field := QLineEdit())
    with qtbot.waitActive(field):
        field.show()
    add_clipboard_entries(menu := QMenu(field))
    field.addActions(menu.actions())
    QApplication.clipboard().setText("Nassau")
    next(action for action in menu.actions() if action.text() == "Paste").trigger()
    assert field.text() == "Nassau"


def test_macos_moves_only_the_entries_that_it_should(sample):
    entries = [a for menu in sample.window.menuBar().actions() for a in menu.menu().actions()]
    roles = {entry.text(): entry.menuRole() for entry in entries}
    assert roles["Undo"] is roles["Save a copy"] is QAction.MenuRole.NoRole
    assert roles["About Quarterdeck"] is QAction.MenuRole.AboutRole
