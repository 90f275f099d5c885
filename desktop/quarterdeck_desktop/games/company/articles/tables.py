"""Editing the share table and the injury scale."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.money_field import money_field
from quarterdeck_desktop.widgets.amounts import Amounts
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import shares_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.company import signing
from quarterdeck_rules.company.articles import Terms
from quarterdeck_rules.company.money import PIECE, pieces
from quarterdeck_rules.company.steps.division import preview_pay
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError

PREVIEW_ROWS = 8


def edit_shares(parent: QWidget, desk: Desk, pot: int) -> None:
    draft = desk.campaign.company.articles.draft
    shares = Amounts("Office", "Shares", shares_field, draft.shares, Fraction(1), rows=9)
    sums = Amounts("Name", "Pieces", money_field, draft.off_the_top, 100 * PIECE, rows=3)
    service = shares_field("A deposed captain’s extra share").display(draft.service_share)
    preview = Explanation(compact=True)

    def terms() -> Terms:
        return draft.changed(
            shares=shares.value(), off_the_top=sums.value(), service_share=service.value()
        )

    def show_pay() -> None:
        try:
            pay = list(preview_pay(desk.campaign, terms(), pot).items())[:PREVIEW_ROWS]
        except RuleError:
            return  # Half typed, so the last figures stand.
        preview.display(Line(label=office, amount=pieces(reales)) for office, reales in pay)

    for editor in (shares, sums):
        editor.changed.connect(show_pay)
    show_pay()
    hint = note("A sum named for an office is paid to its holder.")
    right = column(
        Card("Sums off the top", sums, hint),
        (Card(f"On a pot of {pieces(pot)}", preview, STRETCH), 1),
        gap=12,
    )
    left = Card(
        "Shares",
        shares,
        note("An office that is not named draws one share."),
        row("A deposed captain keeps, besides", STRETCH, service),
    )
    _dialog(parent, desk, "The share table", terms, 820).present(row((left, 1), (right, 1), gap=12))


def edit_injury_pay(parent: QWidget, desk: Desk) -> None:
    draft = desk.campaign.company.articles.draft
    scale = Amounts("Injury", "Pieces", money_field, draft.injury_pay, 100 * PIECE, rows=6)
    hint = note("A lesser hurt can be given any sum when it happens.")
    dialog = _dialog(
        parent, desk, "Injury pay", lambda: draft.changed(injury_pay=scale.value()), 440
    )
    dialog.present(scale, hint)


def _dialog(
    parent: QWidget, desk: Desk, title: str, terms: Callable[[], Terms], width: int
) -> Dialog:
    def keep() -> None:
        desk.store.apply(f"Change {title.lower()}", signing.redraft, lambda _: terms())

    return Dialog(parent, title, "Put it in the draft", keep, width)
