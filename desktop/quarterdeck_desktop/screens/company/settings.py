"""The Company's part of a campaign's settings."""

from quarterdeck_desktop.games.game import Settings
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.fields import Choice
from quarterdeck_desktop.widgets.layout import Card, boxed, column, row
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.shares import Rounding
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.held_aboard import HeldAboard


def company_settings(campaign: Campaign) -> Settings:
    company = campaign.company
    held = Choice[HeldAboard](
        "People held aboard", {way: way.meaning for way in HeldAboard}
    ).display(company.held_aboard)
    rounding = Choice("Rounding of shares", Rounding).display(company.rounding)
    capped = Tick("A breach counts toward a prize’s limit of one Morale")
    capped.setChecked(company.breaches_capped)

    hangs = Tick("At a trial, the first Success only spares the chains")
    hangs.setChecked(company.law.first_success_hangs)

    def keep(before: Campaign) -> Campaign:
        return before.with_game(
            held_aboard=held.value(),
            rounding=rounding.value(),
            breaches_capped=capped.isChecked(),
            law=before.company.law.changed(first_success_hangs=hangs.isChecked()),
        )

    cards = column(
        Card("Enslaved people aboard a prize", held),
        Card("House rules", row((rounding, 1), Chip(Source.HOUSE)), capped, hangs),
    )
    return Settings(boxed(cards), keep)
