"""The reference: each game's rules in our own words, with this campaign's figures in them."""

import re
from collections.abc import Iterator
from functools import cache

from quarterdeck_resources import FOLDER
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.game_rules import GameRules, part_of
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.rule_table import in_words, title_of, words_in
from quarterdeck_rules.core.words import folded, has_all

_FIGURE = re.compile(r"\{([\w.]+)\}")


class _Entry(Model):
    id: str
    title: str
    fields: tuple[str, ...] = ()
    """The switches and tables that go with it."""
    text: str
    """A paragraph begins "Book:" or "House:". A name in braces is a figure from the tables."""


class _Chapter(Model):
    title: str
    includes: tuple[str, ...] = ()
    """Other chapters whose topics follow its own."""
    topics: tuple[_Entry, ...]


class Paragraph(Record):
    text: str
    source: Source


class Topic(Record):
    id: str
    title: str
    chapter: str
    rules: GameRules
    fields: tuple[str, ...]
    paragraphs: tuple[Paragraph, ...]

    @property
    def is_own(self) -> bool:
        return any(map(self.rules.is_own, self.fields))

    @property
    def words(self) -> str:
        titles = (title_of(self.rules, field) for field in self.fields)
        tables = (getattr(self.rules, field) for field in self.fields)
        contents = (words_in(table) for table in tables if not isinstance(table, tuple))
        return " ".join((self.title, *titles, *contents, *(each.text for each in self.paragraphs)))

    def mentions(self, sought: str) -> bool:
        return not sought or has_all(self.words, folded(sought).split())


def topics(campaign: Campaign) -> list[Topic]:
    """Lists the topics of the games in play."""
    return [topic for rules in campaign.rules_in_play for topic in _topics_of(rules)]


def find_topic(campaign: Campaign, *ids: str) -> Topic | None:
    """Finds the first of these topics that belongs to a game in play."""
    in_play = {topic.id: topic for topic in topics(campaign)}
    return next((in_play[key] for key in ids if key in in_play), None)


@cache
def _chapter(name: str) -> _Chapter:
    return _Chapter.from_toml(FOLDER / "rulebook" / f"{name}.toml")


def _entries(chapter: _Chapter) -> Iterator[_Entry]:
    yield from chapter.topics
    for name in chapter.includes:
        yield from _entries(_chapter(name))


def _topics_of(rules: GameRules) -> Iterator[Topic]:
    chapter = _chapter(rules.GAME)
    for entry in _entries(chapter):
        paragraphs = tuple(_paragraph(rules, text) for text in entry.text.strip().split("\n\n"))
        yield Topic(entry.id, entry.title, chapter.title, rules, entry.fields, paragraphs)


def _paragraph(rules: GameRules, written: str) -> Paragraph:
    source, _, text = " ".join(written.split()).partition(": ")
    own = any(rules.is_own(*path.split(".")) for path in _FIGURE.findall(text))
    text = _FIGURE.sub(lambda path: in_words(part_of(rules, *path[1].split("."))), text)
    return Paragraph(text, Source.YOURS if own else Source(source))
