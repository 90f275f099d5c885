"""Taking the spoils of a fight, and selling things."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.gold_forms import MOST_GOLD, Takers
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, Item, grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.squad import spoils
from quarterdeck_rules.squad.characters import slots_used
from quarterdeck_rules.squad.fighters import name_of, party
from quarterdeck_rules.squad.port import in_gold
from quarterdeck_rules.squad.stuff import SLOTS


def offer_spoils(parent: QWidget, desk: Desk) -> None:
    campaign = desk.campaign
    treasure, ship = spoils.treasure_of(campaign), spoils.prize_of(campaign)
    gold = number_field("Gold", 0, MOST_GOLD).display(treasure.gold)
    takers, fates = Takers(campaign, gold), {"": "Leave her"}
    prize: list[Item] = []
    if ship:
        free = [who for who in party(campaign) if slots_used(campaign, who.id) < SLOTS]
        fates = {who.id: f"{name_of(campaign, who)} takes her" for who in free} | {
            spoils.SELL_HER: f"Sell her for {in_gold(spoils.price_of(campaign, ship).gold)}",
            **fates,
        }
    fate = Choice[str]("The ship", fates, letters=24)
    if ship:
        about = f"The {ship.name} is taken: {ship.rating}. She fills one of her owner’s slots."
        prize = [note(about), row(fate, STRETCH)]

    def take() -> None:
        shares = (gold.value(), takers.keys(), fate.value())
        desk.store.apply("Take the spoils", spoils.take_spoils, *shares)

    Dialog(parent, "The spoils", "Take the spoils", take, 520).present(
        Explanation().display(treasure.lines),
        row("Gold", gold, STRETCH),
        takers,
        *prize,
        focus=gold,
    )


def sell_something(parent: QWidget, desk: Desk, key: str) -> None:
    things, name = list(spoils.for_sale(desk.campaign, key)), desk.campaign.person(key).name
    if not things:
        raise RuleError(f"{name} has nothing to sell.")
    price, working = number_field("Price", 0, MOST_GOLD), Explanation()

    def appraise(index: int) -> None:
        price.display(things[index].price.gold)
        working.display(things[index].price.lines)

    def sell() -> None:
        index = thing.value()
        desk.store.apply(f"Sell {things[index].name}", spoils.sell, key, index, price.value())

    thing = Choice[int]("What", {n: each.name for n, each in enumerate(things)}, appraise)
    appraise(0)
    Dialog(parent, f"{name} sells", "Sell it", sell, 480).present(
        grid(("What", thing), ("Price", row(price, "gold", STRETCH))), working, focus=thing
    )
