"""The layout of one page as a Markdown file: properties, a picture, two sections and a data block.

Whatever in a page's own text would be taken for that layout is written with a backslash before it.
"""

import json
import re
from collections.abc import Mapping

from quarterdeck_rules.core.record import Record

PUBLIC, READ_ALOUD, PRIVATE = "What the players know", "To read aloud", "For the GM alone"

_FENCE = "```quarterdeck"
_TITLES = "|".join((PUBLIC, READ_ALOUD, PRIVATE))
_LAYOUT = rf"(?=# |#+ +(?:{_TITLES})\W*$|{_FENCE})"
_LOOKS_LIKE_LAYOUT = re.compile(rf"^(\\*){_LAYOUT}", re.MULTILINE | re.IGNORECASE)
_ESCAPED_LAYOUT = re.compile(rf"^\\(\\*){_LAYOUT}", re.MULTILINE | re.IGNORECASE)
_PROPERTIES = re.compile(r"\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|\Z)")
_PROPERTY = re.compile(r"^(?=[^\s#-])", re.MULTILINE)
_DATA = re.compile(rf"^{_FENCE}[ \t]*\n(.*?)^```[ \t]*$", re.MULTILINE | re.DOTALL)
_COMMENT = re.compile(r"%%(.*?)(?:%%|\Z)", re.DOTALL)
_LOOKS_LIKE_A_COMMENT = re.compile(r"%(\\*)(?=%)")
_ESCAPED_COMMENT = re.compile(r"%\\(\\*)(?=%)")
_HEADING = re.compile(r"(#{1,6})\s+(.*)")


class Property(Record):
    key: str
    value: str
    written: str

    @property
    def items(self) -> list[str]:
        """Its value as a list, which may be in brackets or have a line to each item."""
        items = re.split(r",|\n\s*- ", self.written.partition(":")[2])
        return [words for item in items if (words := item.strip("[]'\"# \t\n"))]


class PageFile(Record):
    properties: tuple[Property, ...]
    opening: str
    """What comes before either section. It is the GM's alone."""
    public: str | None
    """None, if the file has no such section."""
    private: str | None
    data: str


def write_page_file(
    properties: Mapping[str, object],
    picture: str,
    sections: Mapping[str, str],
    data: Mapping[str, object],
) -> str:
    # A JSON scalar is also YAML, which is what other editors expect here.
    head = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in properties.items())
    parts = ["\n".join(("---", *head, "---")), f"![[{picture}]]" if picture else ""]
    for title, text in sections.items():
        words = text if title == PRIVATE else _LOOKS_LIKE_A_COMMENT.sub(r"%\\\1", text)
        parts += [f"# {title}", _LOOKS_LIKE_LAYOUT.sub(r"\\\1", words)]
    if data:
        parts.append(f"{_FENCE}\n{json.dumps(data, ensure_ascii=False, indent=1)}\n```")
    return "\n\n".join(filter(None, parts)) + "\n"


def read_page_file(text: str) -> PageFile:
    """Takes a file apart. All that is not under the players' heading is the GM's alone."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
    head, data = _PROPERTIES.match(text), _DATA.search(text)
    properties = [_property(each) for each in _PROPERTY.split(head[1] if head else "") if each]
    body = _DATA.sub("", text[head.end() if head else 0 :], count=1)
    lines: dict[str, list[str]] = {}
    section, depth = "", 0
    for line in body.split("\n"):
        if heading := _HEADING.match(line):
            title = " ".join(heading[2].strip("#:*. \t").casefold().split())
            if title in (PUBLIC.casefold(), READ_ALOUD.casefold(), PRIVATE.casefold()):
                section, depth = PRIVATE if title == PRIVATE.casefold() else PUBLIC, len(heading[1])
                lines.setdefault(section, [])
                continue
            if len(heading[1]) <= depth:
                section = PRIVATE
        lines.setdefault(section, []).append(line)
    texts = {key: _ESCAPED_LAYOUT.sub(r"\1", "\n".join(some)) for key, some in lines.items()}
    sections = texts.get("", ""), texts.get(PUBLIC), texts.get(PRIVATE)
    return PageFile(tuple(properties), *sections, data[1] if data else "")


def without_comments(public: str) -> tuple[str, list[str]]:
    """Parts the players' words from any %%comments%% among them, which other editors hide."""
    return _ESCAPED_COMMENT.sub(r"%\1", _COMMENT.sub("", public)).strip(), _COMMENT.findall(public)


def _property(written: str) -> Property:
    """Reads one property as a line of text, which is all that ours are."""
    key, _, rest = written.partition(":")
    value = " ".join(line.strip() for line in rest.split("\n") if line.strip())
    if value[:1] == value[-1:] == "'":
        value = value[1:-1].replace("''", "'")
    elif value[:1] == value[-1:] == '"':
        try:
            value = json.loads(value, strict=False)
        except ValueError:
            value = value[1:-1]
    elif value in ("null", "~"):
        value = ""
    return Property(key.strip().casefold(), value, written.rstrip())
