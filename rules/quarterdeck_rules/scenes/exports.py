"""The recap as Markdown, and the roster and ledger as CSV. In each, a name stays a name."""

import csv
import io
from collections.abc import Iterable
from decimal import Decimal

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.typed_numbers import read_figure
from quarterdeck_rules.core.words import as_markdown, plain_figure
from quarterdeck_rules.player_view import RecapScene
from quarterdeck_rules.shared.bookkeeping import Books

# What a spreadsheet would take for the start of a formula.
_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def recap_markdown(recap: RecapScene) -> str:
    parts = [f"# {as_markdown(recap.title)}"]
    for day, texts in recap.days:
        parts += [f"## {day}", "\n".join(f"- {as_markdown(text)}" for text in texts)]
    return "\n\n".join(parts) + "\n"


def roster_csv(campaign: Campaign) -> str:
    """Shares are left empty where the articles decide them."""
    return _csv(
        ("name", "office", "count", "shares"),
        (
            (p.name, p.office, p.count, "" if p.shares is None else plain_figure(p.shares))
            for p in campaign.crew
        ),
    )


def ledger_csv(campaign: Campaign, books: Books) -> str:
    names = books.account_names(campaign)

    def number(amount: int) -> Decimal:
        exact = read_figure(books.figure(amount))
        return Decimal(exact.numerator) / exact.denominator

    return _csv(
        ("date", "from", "to", "what for", books.unit.lower()),
        (
            (m.date.isoformat(), names[m.payer], names[m.payee], m.memo, number(m.amount))
            for m in campaign.ledger
        ),
    )


def _csv(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """An apostrophe is how a spreadsheet is told that what follows is text."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(headings)
    for row in rows:
        writer.writerow(
            f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell
            for cell in row
        )
    return out.getvalue()
