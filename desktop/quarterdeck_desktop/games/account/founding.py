"""Going on the account. Every blank is filled in, so the GM changes only what they care to."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.games.account.figures import MOST_TYPED
from quarterdeck_desktop.screens.ship.dialogs import ShipForm
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import date_field, number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.account.founding import Outfit, go_on_the_account, suggest_outfit
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.people import LARGEST_GROUP


def fit_out(
    parent: QWidget, dice: Dice, campaign_id: str, on_begin: Callable[[Campaign], object]
) -> None:
    start = suggest_outfit(dice)
    form, needs = ShipForm(start.ship), note()
    size = number_field("Crew", 1, LARGEST_GROUP).display(start.size)
    chest = number_field("Booty in the chest", 0, MOST_TYPED).display(start.chest)
    notoriety = number_field("Notoriety", 0, MOST_TYPED).display(start.notoriety)
    port, date = text_field("Port").display(start.port), date_field("Date").display(start.date)
    names = {post: text_field(post).display(name) for post, name in start.characters.items()}

    def describe() -> None:
        ship = start.ship.rescaled(form.scale)
        numbers = f"{ship.skeleton_crew} to sail, {ship.light_crew} to fight, {ship.berths} berths"
        needs.say(f"{numbers}. The characters count among the crew.")

    def begin() -> None:
        characters = {post: field.value() for post, field in names.items()}
        numbers = (size.value(), chest.value(), notoriety.value())
        outfit = Outfit(form.read(), characters, *numbers, date.value(), port.value())
        on_begin(go_on_the_account(campaign_id, outfit))

    form.changed.connect(describe)
    describe()
    numbers = row("Crew", size, STRETCH, "Chest", chest, STRETCH, "Notoriety", notoriety)
    ship = Card("The ship", form, numbers, needs, row("Port", port, "Date", date), STRETCH)
    hint = note("Each starts with skills to suit the post. Clear a name to leave a post empty.")
    characters = Card("Player characters", grid(*names.items(), gap=6), hint, STRETCH)
    Dialog(parent, "Go on the account", "Set sail", begin, width=920).present(
        row((ship, 1), (characters, 1), gap=12), focus=form
    )
