"""A field for the Company's money."""

from collections.abc import Callable

from quarterdeck_desktop.widgets.fields import Field
from quarterdeck_rules.company.cuts import Cut, read_cut, write_cut
from quarterdeck_rules.company.money import pieces, read_pieces


def money_field(name: str, on_commit: Callable[[int], object] | None = None) -> Field[int]:
    """Makes a field that is typed in pieces, and held in reales."""
    return Field(name, lambda text: read_pieces(text or "0"), pieces, on_commit, width=92)


def cut_field(name: str) -> Field[Cut]:
    """Makes a field for a claim on a prize: a part of the whole, or a sum."""
    return Field(name, read_cut, write_cut, width=92)
