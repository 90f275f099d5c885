"""The duels' part of a campaign's settings."""

from quarterdeck_desktop.games.game import Settings
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, column, row
from quarterdeck_desktop.widgets.text import as_tip
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.duel.running import set_rules


def duel_settings(campaign: Campaign) -> Settings:
    rules = campaign.duels.rules
    pressed = Tick("Pressed: check morale from a third lost round")
    pressed.setToolTip(as_tip("Without it duels run long, and pistols can hardly be won."))
    pressed.setChecked(rules.pressed)
    by_rank = Tick("The higher rank keeps the edge, however hurt")
    by_rank.setChecked(rules.edge_by_rank)
    usual = number_field("Usual figure for a check", 0, 100).display(rules.usual_check)
    radius = number_field("Command radius", 0, 99).display(rules.command_radius)

    def keep(before: Campaign) -> Campaign:
        return set_rules(
            before,
            pressed=pressed.isChecked(),
            edge_by_rank=by_rank.isChecked(),
            usual_check=usual.value(),
            command_radius=radius.value(),
        )

    figures = row("Usual check", usual, "Command, inches", radius, STRETCH)
    return Settings(
        boxed(column(row(pressed, STRETCH, Chip(Source.HOUSE)), by_rank, figures, gap=2)), keep
    )
