"""Reading a share table that has been copied from a spreadsheet."""

import re
from fractions import Fraction

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import MOST_SHARES, same
from quarterdeck_rules.core.typed_numbers import read_shares

MOST_RANKS = 200
_RANK_THEN_SHARES = re.compile(r"(.*?[^\d\s,;:])[\s,;:]+([\d.¼½¾].*)")


def read_share_table(text: str) -> dict[str, Fraction]:
    """Reads a rank and its shares from each line, under a row of headings or none."""
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(lines) > MOST_RANKS + 1:
        raise RuleError(f"That is {len(lines):,} lines. A share table holds {MOST_RANKS} ranks.")
    rows = [(number, _cells(line)) for number, line in lines]
    wanted, width = 1, 2
    if rows and _is_headings(headings := rows[0][1]):
        del rows[0]
        named = [n for n, heading in enumerate(headings) if n and "share" in heading.casefold()]
        if len(named) == 1:
            wanted, width = named[0], len(headings)
    if not rows:
        raise RuleError("Copy two columns first: the ranks, and the shares that each draws.")
    table: dict[str, Fraction] = {}
    for number, cells in rows:
        try:
            if not (wanted < len(cells) <= width and cells[0]):
                raise RuleError("it should have a rank and its shares, and nothing else.")
            if any(same(cells[0], rank) for rank in table):
                raise RuleError(f"“{cells[0]}” is listed twice.")
            table[cells[0]] = read_shares(cells[wanted])
            if table[cells[0]] > MOST_SHARES:
                raise RuleError(f"nobody draws more than {MOST_SHARES:,} shares.")
        except RuleError as error:
            raise RuleError(f"Line {number}: {error}") from error
    return table


def _cells(line: str) -> list[str]:
    if "\t" in line:
        return [cell.strip() for cell in line.rstrip().split("\t")]
    parts = _RANK_THEN_SHARES.fullmatch(line.strip())
    return list(parts.groups()) if parts else [cell.strip() for cell in re.split("[,;]", line)]


def _is_headings(cells: list[str]) -> bool:
    """Whether a row is headings. It goes by words, so that a mistyped first rank is not lost."""
    words = " ".join(cells).casefold()
    return not re.search(r"\d", words) and bool(re.search("share|rank|office|weight", words))
