"""Provisions, watering, a gale, and the vote on a course."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.council.vote import put_to_the_vote
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.games.company.voyage.bill import Bill, go_to_market
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import TotalField, number_field
from quarterdeck_desktop.widgets.layout import STRETCH, row
from quarterdeck_rules.chart.state import MOST_DAYS
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage import at_sea, provisions, victualling
from quarterdeck_rules.core.chance import throw
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.voyage.position import is_in_port
from quarterdeck_rules.shared.voyage.topics import Topic as SeaTopic
from quarterdeck_rules.shared.voyage.weather import GALE_STAKES


def show_provisions(parent: QWidget, desk: Desk) -> None:
    """Explains the days that are left, lets the GM correct them, and leads to getting more."""
    campaign = desk.campaign
    days = TotalField("Days left", 0, MOST_DAYS).display(provisions.days_left(campaign))

    def correct() -> None:
        desk.store.apply("Change the provisions", provisions.set_days, days.value())

    def get_more() -> None:
        (buy_provisions if is_in_port(campaign) else forage)(parent, desk)
        dialog.reject()

    dialog = Dialog(parent, "Provisions", "Set the days", correct, 520, topic=Topic.PROVISIONS)
    more = "Buy provisions" if is_in_port(campaign) else "Land for water"
    dialog.footer.insertWidget(0, Button(more, get_more))
    working = Explanation().display(provisions.explain(campaign))
    dialog.present(working, row("Days left", days, STRETCH), focus=days)


def buy_provisions(parent: QWidget, desk: Desk) -> None:
    campaign = go_to_market(desk)
    days = number_field("Days", 1, MOST_DAYS).display(max(1, victualling.days_to_fill(campaign)))
    bill = Bill(lambda: victualling.explain_purchase(campaign, days.value()), lines=6)
    days.textEdited.connect(bill.work_out)
    bill.work_out()

    def buy() -> None:
        desk.store.apply("Buy provisions", victualling.buy_provisions, days.value())

    Dialog(parent, "Buy provisions", "Buy them", buy, 520, topic=Topic.PROVISIONS).present(
        row("Food and water to last", days, "days", STRETCH), bill, focus=days
    )


def forage(parent: QWidget, desk: Desk) -> None:
    if bar := victualling.bar_to_foraging(campaign := desk.campaign):
        raise RuleError(bar)
    days = campaign.rules.company.provisions.from_a_coast
    Proceeding(parent, desk, "Land for water", ["The shore party"], topic=Topic.PROVISIONS).stage(
        [],
        lambda: [victualling.forage_check(campaign)],
        lambda result: victualling.judge_foraging(campaign, result),
        f"It takes a day. A success brings {days} days of provisions, and fresh food.",
    )


def ride_out_gale(parent: QWidget, desk: Desk) -> None:
    campaign = desk.campaign
    scene = Proceeding(parent, desk, "A gale", ["At the helm"], topic=SeaTopic.WEATHER)
    d10 = number_field("Sails lost", 1, 10).display(throw(desk.dice, 10))
    d10.textEdited.connect(scene.refresh)
    scene.stage(
        [row("A failure costs a d10 of Sails:", d10, STRETCH)],
        lambda: [at_sea.gale_check(campaign)],
        lambda result: at_sea.judge_gale(campaign, result, d10.value()),
        GALE_STAKES,
    )


def vote_on_the_course(parent: QWidget, desk: Desk) -> None:
    put_to_the_vote(parent, desk, at_sea.motion_to_sail(desk.campaign))
