"""Making out one Markdown file: ours, or a note from Obsidian or any other editor."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.words import counted, read_date
from quarterdeck_rules.shared.notebook.page_file import Property, read_page_file, without_comments
from quarterdeck_rules.shared.notebook.wiki_links import same_file

_KIND_WORDS = {
    PageKind.PERSON: "person people npc npcs character characters",
    PageKind.PLACE: "place places location locations port ports",
    PageKind.THREAD: "thread threads plot plots quest quests",
    PageKind.ENCOUNTER: "encounter encounters",
}
_KINDS = {word: kind for kind, words in _KIND_WORDS.items() for word in words.split()}
_YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False, "": False}
_EMBED = re.compile(r"!\[\[([^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]\]|!\[[^\[\]\n]*\]\(<?([^<>\n]+?)>?\)")
_LINK_TO_A_NOTE = re.compile(r"(?<!!)\[([^\[\]\n]+)\]\(<?([^:<>()\n]+\.md)>?\)")
_ESCAPED_BYTES = re.compile("(?:%[0-9A-Fa-f]{2})+")


@dataclass
class Reading:
    """What a file says, with its links still by name."""

    path: str
    name: str
    kind: PageKind | None = None
    aliases: list[str] = field(default_factory=list)
    fields: dict[str, Any] = field(default_factory=dict)
    """Only those that the file gives."""
    data: dict[str, Any] = field(default_factory=dict)
    picture: str = ""
    """Its path in the folder."""
    remarks: list[str] = field(default_factory=list)
    fault: str = ""
    """Why it cannot be imported."""


def _yes_or_no(value: str) -> bool:
    return _YES_OR_NO[value.casefold()]


_PROPERTIES: dict[str, Callable[[str], object]] = {
    "about": str,
    "known": _yes_or_no,
    "pinned": _yes_or_no,
    "done": _yes_or_no,
    "due": lambda value: read_date(value) if value else None,
}


def unreadable(path: str, fault: str) -> Reading:
    return Reading(path, PurePosixPath(path).stem, fault=fault)


def read_note(path: str, text: str, pictures: Mapping[str, str]) -> Reading:
    """Reads a file. `pictures` gives the paths of the folder's own, by `same_file` name and path.

    Nothing in it is lost: a property that is not understood goes into the GM's part.
    """
    file, where = read_page_file(text), PurePosixPath(path)
    reading = Reading(path, unicodedata.normalize("NFC", where.stem))
    others = [each.written for each in file.properties if not _take(reading, each)]
    is_ours = reading.kind is not None
    lists = {each.key: each.items for each in file.properties}
    reading.aliases = lists.get("aliases", [])
    clues = (*(tag.rpartition("/")[2] for tag in lists.get("tags", ())), *where.parent.parts[::-1])
    named = (_KINDS.get(clue.casefold().strip("0123456789._- ")) for clue in clues)
    reading.kind = reading.kind or next(filter(None, named), None)
    opening, public = _without_the_picture(reading, pictures, file.opening, file.public or "")
    public, comments = without_comments(public)
    private = (opening, file.private or "", *comments, "\n".join(others))
    if (notes := "\n\n".join(filter(None, map(str.strip, private)))) or file.private is not None:
        reading.fields["notes"] = notes
    if file.public is not None:
        reading.fields["public"] = public
    for key in () if is_ours else reading.fields.keys() & {"public", "notes"}:
        reading.fields[key] = _LINK_TO_A_NOTE.sub(_as_wiki_link, reading.fields[key])
    try:
        reading.data = dict(json.loads(file.data or "{}"))
    except (ValueError, TypeError, RecursionError):
        reading.fault = "Its “quarterdeck” block is damaged. Mend it, or take it out."
    return reading


def _take(reading: Reading, each: Property) -> bool:
    """Uses a property, and says whether it could."""
    try:
        if each.key == "kind" or (each.key == "type" and each.value.casefold() in _KINDS):
            reading.kind = _KINDS[each.value.casefold()]
        elif each.key == "name" and each.value:
            reading.name = each.value
        elif each.key in _PROPERTIES:
            reading.fields[each.key] = _PROPERTIES[each.key](each.value)
        else:
            return False
    except (KeyError, RuleError):
        reading.remarks.append(
            f"“{each.key}: {each.value}” is not understood, and is kept as a note"
        )
        return False
    return True


def _without_the_picture(reading: Reading, pictures: Mapping[str, str], *texts: str) -> list[str]:
    """Takes the first of the folder's pictures that these texts show. Others stay as words."""
    more = 0

    def take(found: re.Match[str]) -> str:
        nonlocal more
        target = same_file(_unescaped(found[1] or found[2])).lstrip("./")
        path = pictures.get(target) or pictures.get(target.rpartition("/")[2])
        if path and not reading.picture:
            reading.picture = path
            return ""
        if path:
            more += 1
        return found[0]

    left = [_EMBED.sub(take, text) for text in texts]
    if more:
        reading.remarks.append(
            f"{counted(more, 'more picture is', 'more pictures are')} left behind"
        )
    return left


def _as_wiki_link(found: re.Match[str]) -> str:
    return f"[[{_unescaped(found[2])}|{found[1]}]]"


def _unescaped(address: str) -> str:
    def letters(found: re.Match[str]) -> str:
        return bytes.fromhex(found[0].replace("%", "")).decode(errors="replace")

    return _ESCAPED_BYTES.sub(letters, address)
