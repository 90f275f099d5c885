"""Editing the share table and the injury scale."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.money_field import cut_field, money_field
from quarterdeck_desktop.widgets.amounts import Amounts
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import shares_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, row, scrolled
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.company import signing
from quarterdeck_rules.company.articles import Terms
from quarterdeck_rules.company.cuts import Cut
from quarterdeck_rules.company.money import PIECE, pieces
from quarterdeck_rules.company.share_table import read_share_table
from quarterdeck_rules.company.steps.division import preview_pay
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError


def edit_shares(parent: QWidget, desk: Desk, pot: int) -> None:
    draft = desk.campaign.company.articles.draft
    shares = Amounts(
        "Office", "Shares", shares_field, draft.shares, Fraction(1), 9, read_share_table
    )
    claims = Amounts[Cut]("Claimant", "Claim", cut_field, draft.standing_claims, 100 * PIECE, 2)
    service = shares_field("A deposed captain’s extra share").display(draft.service_share)
    preview, fault = Explanation(compact=True), Label(tone="warning", wrap=True)

    def terms() -> Terms:
        table = draft.changed(shares=shares.value(), service_share=service.value())
        return table.with_claims(claims.value())

    def show_pay() -> None:
        dialog.fault.hide()
        try:
            pay = preview_pay(desk.campaign, terms(), pot)
            fault.say("")
        except RuleError as error:
            pay = {}
            fault.say(str(error))
        fault.setVisible(bool(fault.text()))
        preview.display(Line(label=name, amount=pieces(reales)) for name, reales in pay.items())

    hint = note("A part of each prize, as 2/3 or 66%, or a sum, as 200. An office may claim one.")
    right = column(
        Card("Standing claims", claims, hint),
        (Card(f"On a pot of {pieces(pot)}", (scrolled(column(fault, preview, STRETCH)), 1)), 1),
        gap=12,
    )
    left = Card(
        "Shares",
        shares,
        note("An office not named draws one share. Sailor and Landsman may each be named."),
        row("A deposed captain keeps, besides", STRETCH, service),
    )
    dialog = _dialog(parent, desk, "The share table", terms, 860)
    for changed in (shares.changed, claims.changed, service.textEdited):
        changed.connect(show_pay)
    show_pay()
    dialog.present(row((left, 1), (right, 1), gap=12))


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
