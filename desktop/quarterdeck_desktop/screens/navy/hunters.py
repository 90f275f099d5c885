"""The list of warships that are after us, and all that the GM can do with one."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import AskWhere, Desk
from quarterdeck_desktop.screens.navy.due import open_the_fight
from quarterdeck_desktop.screens.navy.sheet import SEND_A_WARSHIP, edit_a_warship, send_a_warship
from quarterdeck_desktop.widgets.buttons import Action, Button, more_button
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, filling, row
from quarterdeck_desktop.widgets.text import Label, note, small
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.core.notebook import pages_by_id
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.navy import orders, reports
from quarterdeck_rules.shared.navy.hunt import Hunt, captain_of
from quarterdeck_rules.shared.navy.search import start_a_fight
from quarterdeck_rules.ship.navy import Hunter
from quarterdeck_rules.ship.topics import Topic


def hunter_entries(
    parent: QWidget, desk: Desk, hunt: Hunt, hunter_id: str, ask_where: AskWhere
) -> Iterator[Action]:
    hunter, apply = hunt.hunter(desk.campaign, hunter_id), desk.store.apply

    def attack() -> None:
        apply(f"The {hunter.name} sights us", start_a_fight, hunt, hunter_id)
        open_the_fight(desk, hunt)

    def move(to: Point) -> None:
        apply(f"Move the {hunter.name}", orders.move, hunt, hunter_id, to)

    def direct(to: Point) -> None:
        apply(f"Give the {hunter.name} news", orders.direct, hunt, hunter_id, to)

    if prize := hunt.action(desk.campaign, hunter):
        yield "Go to the fight", partial(desk.go, Ref(RefKind.PRIZE, prize.id))
        return
    yield "Edit", partial(edit_a_warship, parent, desk, hunt, hunter_id)
    yield "Move her", partial(ask_where, f"the {hunter.name}", move)
    yield "Give her news of us", partial(ask_where, "the news of us", direct)
    if hunter.commander in pages_by_id(desk.campaign.notebook):
        yield "Her captain’s page", partial(desk.go, Ref(RefKind.PAGE, hunter.commander))
    tell = partial(apply, f"Tell of the {hunter.name}", reports.tell_the_players, hunt, hunter_id)
    yield "Tell the players of her", tell
    yield "She sights us now", attack
    yield (
        "Dismiss her",
        partial(apply, f"Dismiss the {hunter.name}", orders.dismiss, hunt, hunter_id),
    )


class _Row(QWidget):
    def __init__(self, desk: Desk, hunt: Hunt, ask_where: AskWhere, hunter_id: str) -> None:
        super().__init__()
        self._hunt = hunt
        find = partial(desk.go, Ref(RefKind.WARSHIP, hunter_id))
        self._name, self._distance = Button("", find, kind="link"), small()
        self._force, self._errand = note(), Label(tone="warning", wrap=True)
        self._more = more_button(
            "", partial(hunter_entries, self, desk, hunt, hunter_id, ask_where)
        )
        head = row(self._name, STRETCH, self._distance, self._more)
        self.setLayout(column(head, self._force, self._errand, gap=0))

    def display(self, campaign: Campaign, hunter: Hunter) -> None:
        captain = captain_of(campaign, hunter)
        self._name.say(f"The {hunter.name}", widest=160)
        self._distance.say(reports.distance(campaign, hunter))
        self._force.say(". ".join(filter(None, (captain, reports.force(hunter)))))
        fighting = self._hunt.action(campaign, hunter)
        self._errand.say("Fighting us" if fighting else reports.errand(campaign, hunter))
        self._more.say(f"More for the {hunter.name}")


class HuntersCard(Card):
    topic = Topic.NAVY

    def __init__(self, desk: Desk, hunt: Hunt, ask_where: AskWhere) -> None:
        self._hunt = hunt
        self._rows = Repeater(partial(_Row, desk, hunt, ask_where), gap=12)
        self._none = note()
        send = Button(SEND_A_WARSHIP, lambda: send_a_warship(self, desk, hunt), "plus")
        listed = filling(column(self._rows, self._none, STRETCH))
        super().__init__("Warships after us", (listed, 1), row(send, STRETCH))
        self.aside.say("hidden")

    def display(self, campaign: Campaign) -> None:
        hunters = self._hunt.hunters(campaign)
        rows = self._rows.sync(hunter.id for hunter in hunters)
        for hunter in hunters:
            rows[hunter.id].display(campaign, hunter)
        self._none.say(f"Nobody is after us. {self._hunt.caution(campaign)}".strip())
        self._none.setVisible(not hunters)
