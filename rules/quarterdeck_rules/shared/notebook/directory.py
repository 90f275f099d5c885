"""Everything that can be linked, and how a link to it reads for the GM and for the players."""

import heapq
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.cache import cache_by_identity
from quarterdeck_rules.core.notebook import Page, PageKind, pages_by_id
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import folded, sentence_case
from quarterdeck_rules.shared.notebook.links import Link, key_of, pieces
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.ship import Ship

A_SHIP = "a ship"
_SOMETHING = "something"
_STAND_INS = {
    PageKind.PERSON: "someone",
    PageKind.PLACE: "a certain place",
    PageKind.THREAD: "a certain matter",
    PageKind.ENCOUNTER: _SOMETHING,
}
_ARTICLE = re.compile(r"\b(the|an?) $", re.IGNORECASE)
_SENTENCE_BEGINS = re.compile(r"(\A|[.!?] |\n)[\s#>*_“\"-]*\Z")


class Subject(Record):
    """Something that a page can link."""

    ref: Ref
    name: str
    what: str
    known: bool = True
    stand_in: str = _SOMETHING
    """What the players read in place of its name until it is known."""
    notes: str = ""
    """The GM's notes on it, which a search looks through."""

    @property
    def key(self) -> str:
        return key_of(self.ref)


Subjects = Callable[[Campaign], Iterable[Subject]]


def subject_of(page: Page) -> Subject:
    ref = Ref(RefKind.PAGE, page.id)
    return Subject(ref, page.name, page.kind, page.known, _STAND_INS[page.kind])


def subject_of_ship(ship: Ship) -> Subject:
    ref = Ref(RefKind.SHIP, ship.id)
    return Subject(ref, ship.name, f"our {ship.type.lower()}", notes=ship.notes)


def ships_and_prizes(campaign: Campaign, prizes: Iterable[AnyPrize]) -> Iterator[Subject]:
    """The subjects of a game whose crew sails the campaign's ships and takes others."""
    yield from map(subject_of_ship, campaign.fleet)
    for prize in prizes:
        ref = Ref(RefKind.PRIZE, prize.id)
        yield Subject(ref, prize.name, "prize", prize.revealed, A_SHIP, prize.notes)


class Directory:
    """The pages, the crew, the ports, and whatever the game adds, as they are in one campaign."""

    def __init__(self, campaign: Campaign, of_the_game: Subjects = lambda _: ()) -> None:
        self._campaign, self._of_the_game = campaign, of_the_game

    @cached_property
    def beyond_the_notebook(self) -> dict[str, Subject]:
        others = {subject.key: subject for subject in self._of_the_game(self._campaign)}
        return _roster(self._campaign.people) | others

    def get(self, key: str) -> Subject | None:
        kind, _, page_id = key.partition(":")
        if kind != RefKind.PAGE:
            return self.beyond_the_notebook.get(key)
        page = pages_by_id(self._campaign.notebook).get(page_id)
        return subject_of(page) if page else None

    def matching(self, typed: str, most: int) -> list[Subject]:
        """Those with a word that begins so, the names that begin so first."""
        sought = folded(typed)
        named: list[Page | Subject] = [*self._campaign.notebook, *self.beyond_the_notebook.values()]
        found = (
            (place > 0, name, order)
            for order, each in enumerate(named)
            if (place := f" {(name := folded(each.name))}".find(f" {sought}")) >= 0
        )
        best = (named[order] for *_, order in heapq.nsmallest(most, found))
        return [subject_of(each) if isinstance(each, Page) else each for each in best]

    def words_of(self, link: Link) -> str:
        """A link as the GM reads it."""
        subject = self.get(link.key)
        return link.words if link.own_words or not subject else subject.name

    def for_players(
        self,
        text: str,
        link: Callable[[Subject, str], str] = lambda _, words: words,
        plain: Callable[[str], str] = str,
    ) -> str:
        """Tells a text as the players may read it.

        `link` writes a link to something known, and `plain` the words between links. A link to
        anything else is ordinary words: the GM's own, or a stand-in for the name.
        """
        told, words = "", ""
        for piece in pieces(text):
            if isinstance(piece, str):
                words += piece
            elif (subject := self.get(piece.key)) and subject.known:
                told += plain(words) + link(subject, self.words_of(piece))
                words = ""
            elif piece.own_words:
                words += piece.words
            else:
                words = with_stand_in(words, subject, opens=not told)
        return told + plain(words)


def with_stand_in(before: str, subject: Subject | None, *, opens: bool = True) -> str:
    """Ends some words with the stand-in for a hidden name, so that they still read well.

    `opens` says that nothing comes before these words.
    """
    before = _ARTICLE.sub("", before)
    stand_in = subject.stand_in if subject else _SOMETHING
    begins = _SENTENCE_BEGINS.search((before if opens else f"x{before}")[-40:])
    return before + (sentence_case(stand_in) if begins else stand_in)


@cache_by_identity
def _roster(people: tuple[Person, ...]) -> dict[str, Subject]:
    subjects = (
        Subject(Ref(RefKind.PERSON, each.id), each.name, _what(each), notes=each.notes)
        for each in people
        if each.name and each.standing is not Standing.STRUCK
    )
    return {subject.key: subject for subject in subjects}


def _what(person: Person) -> str:
    if person.standing is Standing.CREW:
        return f"crew · {person.office.lower()}"
    return person.standing.lower()
