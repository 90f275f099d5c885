"""The notebook as a folder of Markdown: out, back in, and from Obsidian."""

import datetime
import random

import pytest
from PySide6.QtGui import QImage

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage import notebook_folder
from quarterdeck_desktop.storage.notebook_folder import read_folder, write_folder
from quarterdeck_desktop.storage.picture_import import bring_in
from quarterdeck_rules.company import attitude
from quarterdeck_rules.company.law.records import Audience, Marker
from quarterdeck_rules.company.pages import PREPARED
from quarterdeck_rules.company.steps.intelligence import generate_prize
from quarterdeck_rules.core.notebook import Clock, PageKind
from quarterdeck_rules.core.pictures import Portrait
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.games import main_game
from quarterdeck_rules.shared.notebook.exporting import as_folder
from quarterdeck_rules.shared.notebook.importing import import_pages, plan_import
from quarterdeck_rules.shared.notebook.links import as_written, link_to, links_in, with_links
from quarterdeck_rules.shared.notebook.pages import edit_page, link_of
from tests.support.notebooks import link, page_called, with_page


def exported(campaign, tmp_path, *, whole=True):
    folder = as_folder(campaign, main_game(campaign).pages, whole=whole)
    return write_folder(folder, "Notes", tmp_path, tmp_path / "pictures")


def imported(campaign, folder):
    readings = read_folder(folder)
    paths = {each.picture for each in readings} - {""}
    files = {path: bring_in(folder / path, folder.parent / "pictures").file for path in paths}
    return import_pages(campaign, main_game(campaign).pages, readings, PageKind.THREAD, files)


def in_substance(campaign):
    """Each page and what the game keeps of it, with names in place of ids."""
    names = {f"page:{page.id}": page.name for page in campaign.notebook}

    def named(text):
        return with_links(text, lambda to: (names.get(to.key, to.key), to.words, to.own_words))

    return {
        (page.kind, page.name): (
            page.model_dump(exclude={"id", "about", "public", "notes"}),
            [named(text) for text in page.texts],
            main_game(campaign).pages.kept_for(campaign, page.id),
        )
        for page in campaign.notebook
    }


def a_picture(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    image = QImage(40, 30, QImage.Format.Format_RGB32)
    image.fill(0x804020)
    image.save(str(path))
    return path


def vault(tmp_path, files):
    for name, content in files.items():
        (path := tmp_path / "Vault" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / "Vault"


@pytest.fixture
def written(qapp, campaign, tmp_path, dice):
    file = bring_in(a_picture(tmp_path / "face.png"), tmp_path / "pictures").file
    campaign = with_page(campaign, "Hume: R.N.?", picture=Portrait(file=file, zoom=150), wounds=2)
    crew = link_to(Ref(RefKind.PERSON, "person-1"), campaign.person("person-1").name)
    words = f"Owes {crew}, and fears {link(campaign, 'Hume: R.N.?')}."
    skills = [{"name": "Negotiation", "rank": 3}]
    campaign = with_page(
        campaign, "Calloway", known=True, public=words, notes="A spy", skills=skills
    )
    markers = [Marker(name="Spaniards", attitude="Wary 1")]
    campaign = attitude.keep_audience(campaign, Audience(id="page-2", markers=markers))
    due, clock = datetime.date(1718, 9, 5), Clock(filled=3)
    campaign = with_page(campaign, "Calloway", "thread", due=due, clock=clock, pinned=True)
    campaign = with_page(campaign, "Ambush", "encounter", public="Lanterns.", treasure=803)
    held = {"ship": generate_prize(campaign, dice), "foes": [{"name": "Marines", "count": 6}]}
    return PREPARED.change(campaign, "page-4", **held)


def test_what_is_exported_imports_back_the_same(campaign, written, tmp_path):
    folder = exported(written, tmp_path)
    assert in_substance(imported(campaign, folder)) == in_substance(written)
    assert imported(written, folder) == written


@pytest.mark.parametrize("seed", range(12))
def test_awkward_words_survive_the_round_trip(campaign, tmp_path, seed):
    dice = random.Random(seed)
    for name in ("CON", "a/b", "A B", "Inês [the elder]", "..", "#1"):
        campaign = with_page(campaign, name, dice.choice(list(PageKind)))
    bits = [
        "[[",
        "]]",
        "[[CON]]",
        "\\",
        "\n",
        "\n# ",
        "\n# For the GM alone\n",
        "\n---\n",
        "%%",
        "|",
    ]
    bits += ["\n```quarterdeck\n", "\n```\n", "<b>", "!", "é ", '"', "[a](CON.md)", "\n## b\n"]
    bits += map(link_of, campaign.notebook)
    for page in campaign.notebook:
        texts = {key: "".join(dice.choices(bits, k=8)) for key in ("about", "public", "notes")}
        campaign = edit_page(campaign, page.id, **texts)
    back = imported(campaign.changed(notebook=()), exported(campaign, tmp_path))
    assert in_substance(back) == in_substance(campaign)


def test_the_players_part_has_nothing_of_what_is_hidden(written, tmp_path):
    folder = exported(written, tmp_path, whole=False)
    (file,) = (path for path in folder.rglob("*") if path.is_file())
    assert file.relative_to(folder).as_posix() == "People/Calloway.md"
    text = file.read_text("utf-8")
    assert "and fears someone." in text
    assert not [word for word in ("Hume", "spy", "Spaniards", "Negotiation") if word in text]


def test_a_vault_as_obsidian_keeps_it(qapp, campaign, tmp_path):
    calloway = (
        "\ufeff---\r\naliases:\r\n  - The Fence\r\n  - Old Cal\r\ntags: [npc, nassau]\r\n---\r\n"
        "# Calloway\r\n![[cal face.png|200]]\r\n"
        "Sells to [[Places/Hog Island#Wharf|the island]].\r\n"
        "## What the players know\r\nA fence. %%And a spy.%%\r\n## Plans\r\nBetray [[Bob]]."
    )
    files = {
        "01 NPCs/Calloway.md": calloway,
        "Places/Hog Island.md": "Ask [[old cal]], or [him](../01%20NPCs/Calloway.md).",
        "Inbox/Ine\u0302s.MD": "---\ntags:\n  - npc\n---\nShe sews.",
        "Session 3.md": "- [ ] Find [[Inês]]",
        ".obsidian/app.json": "{}",
        ".trash/Old.md": "Gone",
        "Map.canvas": "{}",
    }
    a_picture(tmp_path / "Vault" / "Attachments" / "cal face.png")
    after = imported(campaign, vault(tmp_path, files))
    assert {page.name: page.kind for page in after.notebook} == {
        "Calloway": "person",
        "Hog Island": "place",
        "Inês": "person",
        "Session 3": "thread",
    }
    assert not any(page.known for page in after.notebook)
    fence, island = page_called(after, "Calloway"), page_called(after, "Hog Island")
    assert (fence.public, bool(fence.picture)) == ("A fence.", True)
    for words in ("Sells to the island.", "And a spy.", "Betray Bob.", "The Fence"):
        assert words in as_written(fence.notes)
    assert [to.key for to in links_in(fence.notes)] == [f"page:{island.id}"]
    assert [to.key for to in links_in(island.notes)] == [f"page:{fence.id}"] * 2
    assert links_in(page_called(after, "Session 3").notes)


def test_a_bad_file_is_named_and_the_rest_come_in(campaign, tmp_path):
    files = {
        "Good.md": "See [[Long]].",
        "Long.md": "a" * 20_001,
        "Huge.md": "a" * 500_001,
        "Binary.md": b"PK\3\4\0\0\0",
        "Damaged.md": "```quarterdeck\n{oops\n```",
        "Wrong.md": '```quarterdeck\n{"clock": {"filled": 9}}\n```',
    }
    folder = vault(tmp_path, files)
    plan = plan_import(campaign, main_game(campaign).pages, read_folder(folder), PageKind.THREAD)
    faults = {each.reading.name: each.remarks[0] for each in plan if not each.page}
    causes = {
        "Long": "20,000 letters",
        "Huge": "over 500 kB",
        "Binary": "not text",
        "Damaged": "block is damaged",
        "Wrong": "only 6 segments",
    }
    assert faults.keys() == causes.keys()
    assert all(cause in faults[name] for name, cause in causes.items()), faults
    assert [page.notes for page in imported(campaign, folder).notebook] == ["See Long."]


def test_too_large_a_folder_is_refused_before_any_file_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(notebook_folder, "MOST_PAGES", 2)
    monkeypatch.setattr(notebook_folder, "read_whole", pytest.fail)
    with pytest.raises(StorageError, match="over 2 pages"):
        read_folder(vault(tmp_path, {"a.md": "", "b.md": "", "c.md": ""}))


def test_nothing_outside_the_folder_is_read(qapp, campaign, tmp_path):
    outside = a_picture(tmp_path / "outside.png")
    folder = vault(tmp_path, {"A.md": f"![](../outside.png) ![]({outside}) ![[outside.png]]"})
    assert [page.picture for page in imported(campaign, folder).notebook] == [None]
