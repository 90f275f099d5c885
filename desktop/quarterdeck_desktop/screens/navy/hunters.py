"""The list of warships that are after us, and all that the GM can do with one."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.navy.sheet import SEND_A_WARSHIP, edit_a_warship, send_a_warship
from quarterdeck_desktop.widgets.buttons import Button, Handler, more_button
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, filling, row
from quarterdeck_desktop.widgets.text import Clipped, Label, note, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.notebook import pages_by_id
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.navy import orders, reports
from quarterdeck_rules.shared.navy.hunt import Hunt, captain_of
from quarterdeck_rules.shared.navy.search import start_a_fight
from quarterdeck_rules.ship.navy import Hunter
from quarterdeck_rules.ship.topics import Topic


def open_the_fight(desk: Desk, hunt: Hunt | None) -> None:
    """Turns to the fight, if a hunter is upon us."""
    if hunt and (prize := next(hunt.actions(desk.campaign), None)):
        desk.go(Ref(RefKind.PRIZE, prize.id))


def hunter_entries(
    parent: QWidget, desk: Desk, hunt: Hunt, hunter_id: str
) -> Iterator[tuple[str, Handler]]:
    hunter, apply = hunt.hunter(desk.campaign, hunter_id), desk.store.apply

    def attack() -> None:
        apply(f"The {hunter.name} sights us", start_a_fight, hunt, hunter_id)
        open_the_fight(desk, hunt)

    if prize := hunt.action(desk.campaign, hunter):
        yield "Go to the fight", partial(desk.go, Ref(RefKind.PRIZE, prize.id))
        return
    yield "Change or move her", partial(edit_a_warship, parent, desk, hunt, hunter_id)
    if hunter.commander in pages_by_id(desk.campaign.notebook):
        yield "Her captain’s page", partial(desk.go, Ref(RefKind.PAGE, hunter.commander))
    tell = partial(apply, f"Tell of the {hunter.name}", reports.tell_the_players, hunt, hunter_id)
    yield "Tell the players of her", tell
    yield "She sights us now", attack
    yield "Dismiss her", partial(apply, f"Dismiss the {hunter.name}", orders.dismiss, hunt, hunter_id)


class _Row(QWidget):
    def __init__(self, desk: Desk, hunt: Hunt, hunter_id: str) -> None:
        super().__init__()
        self._hunt = hunt
        self._name, self._distance = Clipped(font=strong().font()), Label(tone="quiet")
        self._force, self._errand = note(), Label(tone="warning", wrap=True)
        self._more = more_button("", partial(hunter_entries, self, desk, hunt, hunter_id))
        head = row((self._name, 1), self._distance, self._more)
        self.setLayout(column(head, self._force, self._errand, gap=0))

    def display(self, campaign: Campaign, hunter: Hunter) -> None:
        captain = captain_of(campaign, hunter)
        self._name.say(f"The {hunter.name}{f', under {captain}' if captain else ''}")
        self._distance.say(reports.distance(campaign, hunter))
        self._force.say(reports.force(hunter))
        fighting = self._hunt.action(campaign, hunter)
        self._errand.say("Fighting us" if fighting else reports.errand(campaign, hunter))
        self._more.say(f"More for the {hunter.name}")


class Hunters(Card):
    topic = Topic.NAVY

    def __init__(self, desk: Desk, hunt: Hunt) -> None:
        self._hunt = hunt
        self._rows = Repeater(partial(_Row, desk, hunt), gap=12)
        self._none = note()
        send = Button(SEND_A_WARSHIP, lambda: send_a_warship(self, desk, hunt), "plus")
        listed = filling(column(self._rows, self._none, STRETCH))
        super().__init__("Warships after us", (listed, 1), row(send, STRETCH))
        self.aside.say("only you see them")

    def display(self, campaign: Campaign) -> None:
        hunters = self._hunt.hunters(campaign)
        rows = self._rows.sync(hunter.id for hunter in hunters)
        for hunter in hunters:
            rows[hunter.id].display(campaign, hunter)
        self._none.say(f"Nobody is after us. {self._hunt.caution(campaign)}".strip())
        self._none.setVisible(not hunters)
