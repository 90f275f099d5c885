"""Links, as they are kept in a page's text.

`[[page:page-3|Nassau]]` reads as whatever that page is called today, and `[[page:page-3=the town]]`
in the GM's own words.
"""

import re
from collections.abc import Callable, Iterator

from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.ref import Ref

_LINK = re.compile(r"\[\[([a-z]+:[\w-]+)([|=])([^\[\]\n]+)\]\]")
_NO_BRACKETS = str.maketrans("[]\n", "() ")


def key_of(ref: Ref) -> str:
    return f"{ref.kind}:{ref.id}"


class Link(Record):
    key: str
    words: str
    """Unless they are the GM's own, the name that the thing had when it was last seen."""
    own_words: bool = False

    def __str__(self) -> str:
        mark = "=" if self.own_words else "|"
        return f"[[{self.key}{mark}{self.words.translate(_NO_BRACKETS)}]]"


def link_to(ref: Ref, name: str) -> str:
    return str(Link(key_of(ref), name))


def pieces(text: str) -> Iterator[str | Link]:
    """Yields the text's links and the words between them, in order."""
    end = 0
    for found in _LINK.finditer(text):
        if found.start() > end:
            yield text[end : found.start()]
        yield _link(found)
        end = found.end()
    if text[end:]:
        yield text[end:]


def links_in(text: str) -> list[Link]:
    return [_link(found) for found in _LINK.finditer(text)]


def with_links(text: str, rewrite: Callable[[Link], object]) -> str:
    """Puts what `rewrite` makes of each link in its place."""
    return _LINK.sub(lambda found: str(rewrite(_link(found))), text)


def as_written(text: str) -> str:
    """The text for the GM, with each link as its words."""
    return _LINK.sub(r"\3", text)


def leads_to(text: str, key: str) -> bool:
    return f"[[{key}|" in text or f"[[{key}=" in text


def _link(found: re.Match[str]) -> Link:
    return Link(found[1], found[3], found[2] == "=")
