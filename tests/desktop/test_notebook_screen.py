"""The Notebook and the Log, as they are typed in and clicked."""

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QFont, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit

from quarterdeck_desktop.widgets.markdown import blocks_of, fragments_of, set_in_type
from quarterdeck_rules.core.notebook import LONGEST_TEXT
from quarterdeck_rules.shared import roster
from quarterdeck_rules.shared.notebook.links import as_written, links_in
from tests.support.gm import LEFT
from tests.support.notebooks import empty_the_notebook, new_page, page_called, turn_to, write

ALONE, KNOWN = "For you alone", "What the players know"


@pytest.fixture
def gm(gm):
    gm.open_small("A pirate company")
    empty_the_notebook(gm)
    new_page(gm, "Person", "Hume")
    return gm


def hume(gm):
    return page_called(gm.campaign, "Hume")


def paste(gm, field, data):
    QGuiApplication.clipboard().setMimeData(data)
    gm.find(field, QPlainTextEdit).setFocus()
    gm.press("Ctrl+V")
    gm.pause()
    QGuiApplication.clipboard().clear()


def find(gm, words):
    gm.press("Ctrl+K")
    gm.type("A person, ship, rule, log entry or command", words, then="Return")


def test_at_links_the_crew_a_ship_a_prize_a_port_and_a_new_page(gm):
    write(gm, ALONE, "@Cuff", " ", "@Dagg", " ", "@Provid", " ", "@Havan", " ", "@Zeb", ".")
    kinds = [link.key.partition(":")[0] for link in links_in(hume(gm).notes)]
    assert kinds == ["person", "ship", "prize", "page", "page"]
    assert as_written(hume(gm).notes) == "Cuffee Dagger Providence Havana Zeb."
    turn_to(gm, "Zeb")
    assert gm.can_click("Hume")


def test_a_link_follows_a_renaming_opens_at_a_click_and_is_deleted_whole(gm):
    new_page(gm, "Place", "The Anchor")
    write(gm, ALONE, "@Hum")
    turn_to(gm, "Hume")
    gm.type("Name", "Captain Hume")
    turn_to(gm, "The Anchor")
    editor = gm.find(ALONE, QPlainTextEdit)
    assert editor.toPlainText() == "Captain Hume"
    (cursor := editor.textCursor()).setPosition(4)
    QTest.mouseClick(editor.viewport(), LEFT, pos=editor.cursorRect(cursor).center())
    assert gm.find("Name").text() == "Captain Hume"
    turn_to(gm, "The Anchor")
    write(gm, ALONE)
    gm.press("Backspace")
    gm.pause()
    assert page_called(gm.campaign, "The Anchor").notes == ""


def test_a_half_typed_name_never_reaches_the_tv(gm):
    new_page(gm, "Place", "The Anchor")
    gm.click("Reveal and show")
    gm.key_in(editor := gm.find(KNOWN, QPlainTextEdit), "Kept by ")
    editor.setFocus()
    gm.key_in(editor, "@Hume")
    gm.pause()
    assert "Hume" not in str(gm.players_see)
    gm.press("Return")
    gm.pause()
    assert "Kept by someone" in gm.players_see


def test_a_pasted_picture_is_there_after_a_restart(gm):
    (image := QImage(30, 20, QImage.Format.Format_RGB32)).fill(0x336699)
    (data := QMimeData()).setImageData(image)
    paste(gm, KNOWN, data)
    gm.restart()
    kept = QImage(str(gm.window.frame.desk.pictures / hume(gm).picture.file))
    assert kept.size() == image.size()


def test_too_long_a_paste_is_refused_and_nothing_is_lost(gm):
    write(gm, ALONE, "Kept.")
    (data := QMimeData()).setText("a" * LONGEST_TEXT)
    paste(gm, ALONE, data)
    assert (hume(gm).notes, "only 20,000 letters" in gm.reads()) == ("Kept.", True)


def test_html_stays_text_and_nothing_is_loaded(gm, tmp_path):
    QImage(9, 9, QImage.Format.Format_RGB32).save(str(picture := tmp_path / "a.png"))
    address = QUrl.fromLocalFile(picture).toString()
    html = f'<b>Bold</b> <img src="{picture.name}">'
    words = f"{html} ![A map]({address}) [Here]({address})"
    (data := QMimeData()).setText(words)
    data.setHtml(words)
    paste(gm, KNOWN, data)
    gm.click("Reveal and show")
    assert f"{html} A map Here" in gm.players_see
    document = set_in_type(hume(gm).public, QFont())
    styles = [part.charFormat() for block in blocks_of(document) for part in fragments_of(block)]
    assert not any(style.isImageFormat() or style.isAnchor() for style in styles)


def test_ctrl_k_finds_a_page_and_one_of_the_crew_by_the_gms_notes(gm):
    write(gm, ALONE, "Keeps a marmoset.")
    gm.window.frame.store.apply("Note", roster.edit_person, "person-2", notes="Hides a tortoise.")
    gm.go("Table")
    find(gm, "marmoset")
    assert (gm.window.frame.place, gm.find("Name").text()) == ("Notebook", "Hume")
    find(gm, "tortoise")
    assert gm.window.frame.place == "Company"


def test_the_search_narrows_the_list(gm):
    new_page(gm, "Place", "Inês’s cay")
    gm.type("Search the notebook", "ines", then="")
    assert "Hume" not in gm.reads()
    assert "Places: 1" in gm.reads()


def test_a_pinned_thread_is_moved_on_from_the_table_until_it_is_due(gm):
    new_page(gm, "Thread", "The list")
    gm.choose("Clock", "A clock of 2")
    gm.click("Pin to the Table")
    gm.go("Table")
    gm.click("Raise The list")
    gm.click("Raise The list")
    assert "The list: the clock is full." in gm.reads()
    gm.click("Open the thread")
    gm.click("It is settled")
    gm.go("Table")
    assert "the clock is full" not in gm.reads()


def test_a_place_is_put_at_a_port_and_found_on_the_chart(gm):
    new_page(gm, "Place", "The Spanish town")
    gm.choose("Port", "Havana")
    gm.click("Find it on the chart")
    assert (gm.window.frame.place, "Havana" in gm.reads()) == ("Chart", True)


def test_a_folder_is_previewed_and_imported_as_one_undo_step(gm, tmp_path):
    (folder := tmp_path / "Vault" / "People").mkdir(parents=True)
    for name in ("Abeni", "Hume", "Rogers"):
        (folder / f"{name}.md").write_text("Knows [[Abeni]].")
    before = gm.campaign
    gm.menu("Import and export", "Import a folder")
    gm.give_file(folder.parent)
    assert "2 new pages and 1 in place of yours of the same name." in gm.reads()
    assert gm.campaign == before
    gm.pick_row("Files", "Rogers")
    gm.click("Import 2 pages")
    assert [(p.name, len(links_in(p.notes))) for p in gm.campaign.notebook] == [
        ("Hume", 1),
        ("Abeni", 1),
    ]
    gm.press("Ctrl+Z")
    assert gm.campaign == before


def test_a_note_is_rewritten_retold_hidden_and_removed(gm):
    gm.go("Log")
    gm.click("Note")
    gm.type("Note", "Teh plot", then="")
    gm.click("Write it down")
    gm.pick_row("Log", "Teh plot")
    gm.click("Rewrite")
    gm.type("Note", "The plot", then="")
    gm.click("Write it down")
    gm.click("Show the recap")
    assert "The plot" in gm.players_see
    gm.type("Highlight 1", "It began well.")
    gm.click("GM only")
    assert ("It began well." in gm.players_see, "The plot" in gm.players_see) == (True, False)
    gm.click("Remove")
    assert not [entry for entry in gm.campaign.log if "plot" in entry.text]


def test_the_gazetteer_waits_for_a_known_page(gm):
    gm.menu("Import and export", "Print the gazetteer")
    assert "No page is known to the players yet." in gm.reads()
    gm.click("Hidden from players")
    gm.menu("Import and export", "Print the gazetteer")
    assert "gazetteer" in gm.front.windowTitle()
