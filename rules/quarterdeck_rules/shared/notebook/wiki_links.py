"""Links by name, as a folder of Markdown has them: [[Nassau]], or [[Nassau|the town]]."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from quarterdeck_rules.shared.notebook.directory import Subject
from quarterdeck_rules.shared.notebook.links import Link

_NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*#^\[\]\x00-\x1f]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_LONGEST_STEM = 60
_BRACKETS = re.compile(r"(\\*)(\[\[)")
_LAST_BACKSLASHES = re.compile(r"\\*\Z")
_WIKI_LINK = re.compile(r"(\\*)(!?)\[\[(?:([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\])?")


def file_stem(name: str) -> str:
    """A name that every system takes for a file's, and that a link can hold."""
    stem = " ".join(_NOT_IN_A_FILE_NAME.sub(" ", name).split())[:_LONGEST_STEM].strip(". ")
    return f"Page {stem}".strip() if not stem or _RESERVED.fullmatch(stem) else stem


def same_file(name: str) -> str:
    """A name as file systems compare them: whatever its case, and however its accents are kept."""
    return unicodedata.normalize("NFC", name).casefold().strip()


def qualified(subject: Subject) -> str:
    """How something that has no file is named, where its bare name would mean something else."""
    return f"{subject.ref.kind}/{file_stem(subject.name)}"


class Names:
    """What each name in a link stands for. The first to be given a name keeps it."""

    def __init__(self) -> None:
        self._subjects: dict[str, Subject] = {}

    def give(self, subject: Subject, *names: str) -> None:
        for name in names:
            self._subjects.setdefault(same_file(name), subject)

    def give_their_own(self, subjects: Iterable[Subject]) -> None:
        for subject in subjects:
            self.give(subject, file_stem(subject.name), subject.name, qualified(subject))

    def find(self, target: str) -> Subject | None:
        path = same_file(re.split("[#^]", target)[0]).removesuffix(".md")
        return self._subjects.get(path) or self._subjects.get(path.rpartition("/")[2])


def as_plain(words: str) -> str:
    """Escapes any brackets in words that lie between links, and backslashes at their end."""
    return _LAST_BACKSLASHES.sub(r"\g<0>\g<0>", _BRACKETS.sub(r"\1\1\\\2", words), count=1)


def as_wiki_link(target: str, words: str, *, own_words: bool) -> str:
    words = words.replace("[", "(").replace("]", ")")
    return f"[[{target}|{words}]]" if own_words or words != target else f"[[{target}]]"


def from_wiki_links(text: str, names: Names, unknown: Callable[[str], object]) -> str:
    """Makes our links of a file's. One to nothing becomes its words, and `unknown` is told."""

    def read(found: re.Match[str]) -> str:
        slashes, mark, target, words = found.groups()
        before = slashes if mark else slashes[: len(slashes) // 2]
        if not target or (len(slashes) % 2 and not mark):
            return before + found[0].lstrip("\\")
        if not (subject := names.find(target)):
            unknown(target)
            return f"{before}{mark}{words or target}"
        are_own = bool(words) and (words == target or not _is_its_name(words, subject))
        return f"{before}{mark}{Link(subject.key, words if are_own else subject.name, are_own)}"

    return _LAST_BACKSLASHES.sub(lambda end: end[0][len(end[0]) // 2 :], _WIKI_LINK.sub(read, text))


def _is_its_name(words: str, subject: Subject) -> bool:
    return words == subject.name.replace("[", "(").replace("]", ")")
