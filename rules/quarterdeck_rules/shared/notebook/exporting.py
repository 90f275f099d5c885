"""The notebook as a folder of Markdown files: the whole of it, or the players' part alone."""

from collections.abc import Sequence
from itertools import count

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.notebook.directory import Directory, Subject, subject_of
from quarterdeck_rules.shared.notebook.links import pieces
from quarterdeck_rules.shared.notebook.page_file import PRIVATE, PUBLIC, READ_ALOUD, write_page_file
from quarterdeck_rules.shared.notebook.play import PageRules
from quarterdeck_rules.shared.notebook.wiki_links import (
    Names,
    as_plain,
    as_wiki_link,
    file_stem,
    qualified,
    same_file,
)

AS_DATA = {"characteristics", "skills", "port", "clock", "treasure", "wounds", "injuries", "dead"}
"""The fields of a page that go in its data block, being no use to another editor."""


class Folder(Record):
    texts: dict[str, str]
    """By each file's path within it."""
    pictures: dict[str, str]
    """For each path, the campaign's picture to copy there."""


def as_folder(campaign: Campaign, rules: PageRules, *, whole: bool) -> Folder:
    pages = [page for page in campaign.notebook if whole or page.known]
    writer, folder = _Writer(campaign, rules, pages, whole), Folder({}, {})
    for page in pages:
        stem, picture = writer.stems[subject_of(page).key], ""
        if page.picture:
            picture = f"{stem}.{page.picture.file.partition('.')[2]}"
            folder.pictures[f"Pictures/{picture}"] = page.picture.file
        folder.texts[f"{page.kind.plural}/{stem}.md"] = writer.file_of(page, stem, picture)
    return folder


class _Writer:
    def __init__(self, campaign: Campaign, rules: PageRules, pages: Sequence[Page], whole: bool):
        self._campaign, self._rules, self._whole = campaign, rules, whole
        self._directory, self._names = Directory(campaign, rules.subjects), Names()
        self.stems: dict[str, str] = {}
        taken: set[str] = set()
        for subject in map(subject_of, pages):
            name = file_stem(subject.name)
            stems = (f"{name} ({n})" if n > 1 else name for n in count(1))
            self.stems[subject.key] = stem = next(s for s in stems if same_file(s) not in taken)
            taken.add(same_file(stem))
            self._names.give(subject, stem)
        others = self._directory.beyond_the_notebook.values()
        self._names.give_their_own(each for each in others if whole or each.known)

    def file_of(self, page: Page, stem: str, picture: str) -> str:
        properties: dict[str, object] = {"kind": page.kind}
        if stem != page.name:
            properties["name"] = page.name
        properties |= {"about": self._text(page.about), "known": page.known}
        sections = {
            READ_ALOUD if page.kind is PageKind.ENCOUNTER else PUBLIC: self._text(page.public)
        }
        if not self._whole:
            return write_page_file(properties, picture, sections, {})
        properties["pinned"] = page.pinned
        if page.kind is PageKind.THREAD:
            properties["due"] = page.due and page.due.isoformat()
        if page.kind in (PageKind.THREAD, PageKind.ENCOUNTER):
            properties["done"] = page.done
        sections[PRIVATE] = self._text(page.notes)
        return write_page_file(properties, picture, sections, self._data(page))

    def _data(self, page: Page) -> dict[str, object]:
        data = page.model_dump(mode="json", include=AS_DATA, exclude_defaults=True)
        if page.picture and (
            crop := page.picture.model_dump(exclude={"file"}, exclude_defaults=True)
        ):
            data["crop"] = crop
        if kept := self._rules.kept_for(self._campaign, page.id):
            data[self._campaign.game.kind] = kept
        return data

    def _text(self, text: str) -> str:
        if not self._whole:
            return self._directory.for_players(text, self._link, as_plain)
        written = ""
        for piece in pieces(text):
            if isinstance(piece, str):
                written += as_plain(piece)
            elif subject := self._directory.get(piece.key):
                written += self._link(subject, self._directory.words_of(piece), piece.own_words)
            else:
                written += as_wiki_link(file_stem(piece.words), piece.words, own_words=False)
        return written

    def _link(self, subject: Subject, words: str, own_words: bool = False) -> str:
        target = self.stems.get(subject.key) or file_stem(subject.name)
        if self._names.find(target) != subject:
            target = qualified(subject)
        return as_wiki_link(target, words, own_words=own_words)
