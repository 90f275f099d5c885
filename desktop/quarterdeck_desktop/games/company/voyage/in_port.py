"""Repairs, recruits, Quality, and the trade in ships."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.money_field import money_field
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.games.company.voyage.bill import Bill, go_to_market
from quarterdeck_desktop.screens.ship.dialogs import MOST_DAMAGE, ShipForm
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, row
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.company.steps.fence import fence_check
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage import recruits, yard
from quarterdeck_rules.company.voyage.paying import require_port
from quarterdeck_rules.company.voyage.quality import judge_quality, quality_due
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.names import ship_name
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import TRACKS, Location


def repair(parent: QWidget, desk: Desk) -> None:
    campaign = go_to_market(desk)
    damaged = [ship for ship in campaign.fleet if any(yard.to_order(campaign, ship).values())]
    if not damaged:
        raise RuleError("There is nothing to mend that is not already in hand.")
    fields = {track: number_field(track, 0, MOST_DAMAGE) for track in TRACKS}

    def points() -> dict[Location, int]:
        return {track: field.value() for track, field in fields.items()}

    def offer_all_of_it(ship_id: str) -> None:
        for track, lost in yard.to_order(campaign, campaign.ship(ship_id)).items():
            fields[track].display(lost)
        bill.work_out()

    def order() -> None:
        desk.store.apply("Order repairs", yard.order_repairs, which.value(), points())

    which = Choice[str]("Ship", {s.id: f"The {s.name}" for s in damaged}, offer_all_of_it, 24)
    bill = Bill(lambda: yard.explain_repairs(campaign, campaign.ship(which.value()), points()), 8)
    for field in fields.values():
        field.textEdited.connect(bill.work_out)
    offer_all_of_it(which.value())
    to_mend = row("Points to mend:", *(part for pair in fields.items() for part in pair), STRETCH)
    Dialog(parent, "Repairs", "Order them", order, 540, topic=Topic.PORTS).present(
        which, to_mend, bill
    )


def recruit(parent: QWidget, desk: Desk) -> None:
    if bar := recruits.bar_to_recruiting(campaign := desk.campaign):
        raise RuleError(bar)
    table = campaign.rules.company.new_hands
    Proceeding(parent, desk, "Recruit", ["In the taverns"], topic=Topic.RECRUITS).stage(
        [],
        lambda: [recruits.recruiting_check(campaign)],
        lambda result: recruits.judge_recruiting(campaign, result),
        f"Each net Success brings {table.a_success} hands. In a haven, each point of Infamy "
        f"brings {table.an_infamy} more.",
    )


def judge_the_crew(parent: QWidget, desk: Desk) -> None:
    if not (due := quality_due(desk.campaign)):
        raise RuleError("No change of Quality is due.")
    (quality, why), now = due, desk.campaign.company.quality

    def keep() -> None:
        desk.store.apply("Keep the crew’s Quality", judge_quality, now)
        dialog.reject()

    def change() -> None:
        desk.store.apply("Change the crew’s Quality", judge_quality, quality)

    dialog = Dialog(parent, "Quality", f"Make them {quality}", change, 520, topic=Topic.RECRUITS)
    dialog.footer.insertWidget(0, Button(f"Keep them {now}", keep))
    dialog.present(Label(f"{sentence_case(why)}. Either way, the count starts again.", wrap=True))


def buy_a_ship(parent: QWidget, desk: Desk) -> None:
    campaign = go_to_market(desk)
    speeds = campaign.rules.company.speeds
    name = ship_name(desk.dice, {ship.name for ship in campaign.ships})
    form = ShipForm(Ship.launch("new", name, "Sloop", speeds=speeds), speeds=speeds)
    price, flag = money_field("Price"), Tick("The Company moves into her")

    def hull() -> Ship:
        """Gives a ship of her Scale, which alone sets the price. Her name may be half typed."""
        return Ship.launch("new", "Unnamed", "Ship", form.scale)

    def ask_her_worth() -> None:
        price.display(yard.worth(campaign, hull()))
        flag.setChecked(form.scale > campaign.flagship.scale)
        bill.work_out()

    def buy() -> None:
        desk.store.apply("Buy a ship", yard.buy_ship, form.read(), price.value(), flag.isChecked())

    bill = Bill(lambda: yard.explain_buying(campaign, hull(), price.value()), lines=5)
    form.changed.connect(ask_her_worth)
    price.textEdited.connect(bill.work_out)
    ask_her_worth()
    Dialog(parent, "Buy a ship", "Buy her", buy, 540, topic=Topic.PORTS).present(
        form, row("Price agreed", price, "pieces", STRETCH), flag, bill, focus=form
    )


def sell_a_ship(parent: QWidget, desk: Desk) -> None:
    require_port(campaign := desk.campaign)
    if len(campaign.fleet) == 1:
        raise RuleError(f"The {campaign.flagship.name} is the only ship.")
    scene = Proceeding(parent, desk, "Sell a ship", ["The bargain"], topic=Topic.PORTS)
    names = {ship.id: f"The {ship.name}" for ship in reversed(campaign.fleet)}
    which, price = Choice[str]("Ship", names, scene.refresh, 20), money_field("Price")
    agreed = Tick("Set the price myself", scene.refresh)
    price.textEdited.connect(lambda: agreed.setChecked(True))
    price.textEdited.connect(scene.refresh)
    scene.stage(
        [row((which, 1), agreed, price, "pieces")],
        lambda: [] if agreed.isChecked() else [fence_check(campaign)],
        lambda result=None: yard.judge_sale(campaign, which.value(), result or price.value()),
        "A ship is fenced like cargo, and what she fetches goes into the chest.",
    )
