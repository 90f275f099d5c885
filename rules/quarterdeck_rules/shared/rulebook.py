"""The reference: each game's rules in our own words, with this campaign's figures in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from quarterdeck_resources import FOLDER
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.game_rules import GameRules, part_of
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.rule_table import in_words, title_of, words_in
from quarterdeck_rules.core.words import folded, has_all

_FIGURE = re.compile(r"\{([\w.]+)\}")


class _Entry(Model):
    id: str
    title: str
    cues: tuple[str, ...]
    """Words that, beside a label or over it, show that the label is about this."""
    fields: tuple[str, ...] = ()
    """The switches and tables that go with it."""
    text: str
    """A paragraph begins "Book:" or "House:". A name in braces is a figure from the tables."""


class _Chapter(Model):
    title: str
    includes: tuple[str, ...] = ()
    """Other chapters whose topics follow its own."""
    topics: tuple[_Entry, ...]


@dataclass(frozen=True)
class Paragraph:
    text: str
    source: Source


@dataclass(frozen=True)
class Topic:
    id: str
    title: str
    chapter: str
    rules: GameRules
    fields: tuple[str, ...]
    cues: tuple[str, ...]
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
    """Of the games in play."""
    return [topic for rules in campaign.rules_in_play for topic in _topics_of(rules)]


def topic_about(campaign: Campaign, *words: str) -> Topic:
    """The best guess, given a label's own words and then those of all that encloses it."""

    def fit(topic: Topic) -> float:
        # A longer cue is a surer one, and the label's own words count for most.
        own, *over = (
            max((len(cue) for cue in topic.cues if _says(text, cue)), default=0) ** 0.25
            for text in words
        )
        return float(1.8 * own + max(over, default=0) + sum(over) / 10)

    return max(topics(campaign), key=fit)


def _says(text: str, cue: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(cue)}", text, re.IGNORECASE) is not None


@cache
def _chapter(name: str) -> _Chapter:
    return _Chapter.from_toml(FOLDER / "rulebook" / f"{name}.toml")


def _topics_of(rules: GameRules) -> Iterator[Topic]:
    chapter = _chapter(rules.GAME)
    shared = (entry for name in chapter.includes for entry in _chapter(name).topics)
    for entry in (*chapter.topics, *shared):
        paragraphs = tuple(_paragraph(rules, text) for text in entry.text.strip().split("\n\n"))
        yield Topic(
            entry.id, entry.title, chapter.title, rules, entry.fields, entry.cues, paragraphs
        )


def _paragraph(rules: GameRules, written: str) -> Paragraph:
    source, _, text = " ".join(written.split()).partition(": ")
    own = any(rules.is_own(*path.split(".")) for path in _FIGURE.findall(text))
    text = _FIGURE.sub(lambda path: in_words(part_of(rules, *path[1].split("."))), text)
    return Paragraph(text, Source.YOURS if own else Source(source))
