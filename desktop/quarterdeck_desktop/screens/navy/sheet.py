"""A warship's sheet, for sending her or changing her."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import TotalField, number_field, ship_name_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Part, grid, row
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.people import LARGEST_GROUP, same
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.shared.navy import orders
from quarterdeck_rules.shared.navy.hunt import Hunt, captain_of
from quarterdeck_rules.shared.notebook.pages import pages_of_kind
from quarterdeck_rules.shared.voyage.grounds import grounds, middle, name_at
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.fight.terms import Quality
from quarterdeck_rules.ship.navy import Hunter
from quarterdeck_rules.ship.navy_services import services
from quarterdeck_rules.ship.ship import TOP_SPEED
from quarterdeck_rules.ship.topics import Topic

SEND_A_WARSHIP = "Send a warship"
_WIDTH = 600
_MOST_POINTS = 99


class _Form:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._people = list(pages_of_kind(campaign, PageKind.PERSON))
        self.name, self._type = ship_name_field("Her name"), text_field("Her type")
        self._captain = OpenChoice("Her captain", [page.name for page in self._people])
        self._flag = OpenChoice("Her flag", services())
        self._scale = number_field("Her Scale", 1, 3)
        self._guns = number_field("Her guns", 0, _MOST_POINTS)
        self._speed = number_field("Her Speed", 1, TOP_SPEED)
        self._hands = TotalField("Her hands", 1, LARGEST_GROUP)
        self._quality = Choice("Her crew’s Quality", Quality)
        self._hull = number_field("Hull lost", 0, _MOST_POINTS)
        self._sails = number_field("Sails lost", 0, _MOST_POINTS)
        self._at = Choice[Point | None]("Where she is", letters=16)
        self._bound = Choice[Point | None]("Where she is bound", letters=16)
        self._commander = ""

    @property
    def rows(self) -> list[tuple[str, Part]]:
        lost = row(self._hull, "Hull and", self._sails, "Sails", STRETCH)
        return [
            ("Name", self.name),
            ("Captain", self._captain),
            ("She is a", row((self._flag, 1), (self._type, 1), "Scale", self._scale)),
            (
                "Hands",
                row(self._hands, self._quality, STRETCH, "Guns", self._guns, "Speed", self._speed),
            ),
            ("She has lost", lost),
            ("She is at", row((self._at, 1), "bound for", (self._bound, 1))),
        ]

    @property
    def at(self) -> Point | None:
        return self._at.value()

    @property
    def bound(self) -> Point | None:
        return self._bound.value()

    def display(self, hunter: Hunter) -> None:
        figures, self._commander = hunter.figures, hunter.commander
        self.name.display(hunter.name)
        self._captain.display(captain_of(self._campaign, hunter))
        self._flag.display(figures.flag)
        self._type.display(figures.type)
        self._scale.display(figures.scale)
        self._guns.display(figures.guns)
        self._speed.display(figures.speed)
        self._hands.display(figures.hands)
        self._quality.display(figures.quality)
        self._hull.display(hunter.hull_damage)
        self._sails.display(hunter.sails_damage)
        for choice, point, unset in (
            (self._at, hunter.at, "The nearest station"),
            (self._bound, hunter.bound, "Wherever we are"),
        ):
            choice.offer(self._places(point, unset))
            choice.display(point)

    def read(self, hunter: Hunter) -> dict[str, object]:
        """Gives her changed fields, apart from where she is and is bound."""
        captain = self._captain.value()
        named = [page.id for page in self._people if same(page.name, captain)]
        figures = hunter.figures.changed(
            type=self._type.value(),
            scale=self._scale.value(),
            guns=self._guns.value(),
            hands=self._hands.value(),
            quality=self._quality.value(),
            speed=self._speed.value(),
            flag=self._flag.value(),
        )
        return {
            "name": self.name.value(),
            "captain": captain,
            "commander": self._commander if self._commander in named else next(iter(named), ""),
            "figures": figures,
            "hull_damage": self._hull.value(),
            "sails_damage": self._sails.value(),
        }

    def _places(self, now: Point | None, unset: str) -> dict[Point | None, str]:
        """Offers the point that she has, then where we are, the ports and the grounds."""
        campaign, sea = self._campaign, waters(self._campaign)
        places: dict[Point | None, str] = {}
        for point in (now, campaign.chart.at or now):
            charted = point and sea.bounds.holds(point)
            places[point] = sentence_case(name_at(campaign, point)) if point and charted else unset
        places |= {port.at: port.name for port in sea.ports_by_name}
        return places | {middle(ground): name for name, ground in grounds(campaign).items()}


def send_a_warship(parent: QWidget, desk: Desk, hunt: Hunt, commander: str = "") -> None:
    campaign = desk.campaign
    form, price = _Form(campaign), Consequences[Campaign]()

    def draft() -> Hunter:
        return orders.fit_out(campaign, hunt, kind.value()).changed(commander=commander)

    def send() -> None:
        hunter = draft().changed(**form.read(draft()), at=form.at, bound=form.bound)
        desk.store.apply(SEND_A_WARSHIP, lambda now: orders.send(price.carry_out(now), hunter))

    classes = list(hunt.arena.rules(campaign).warships)
    kind = Choice[str]("What she is", classes, lambda _: form.display(draft()), letters=16)
    kind.display(orders.nearest_class(campaign, hunt))
    form.display(draft())
    price.propose(hunt.price(campaign))
    caution = [Label(text, tone="warning", wrap=True) for text in [hunt.caution(campaign)] if text]
    Dialog(parent, SEND_A_WARSHIP, "Send her", send, _WIDTH, topic=Topic.NAVY).present(
        grid(("Class", kind), *form.rows),
        price,
        *caution,
        note("Only you see her, until she is heard of or sights us."),
        focus=kind,
    )


def edit_a_warship(parent: QWidget, desk: Desk, hunt: Hunt, hunter_id: str) -> None:
    hunter, form = hunt.hunter(desk.campaign, hunter_id), _Form(desk.campaign)
    form.display(hunter)

    def change(campaign: Campaign) -> Campaign:
        changes = form.read(hunter)
        if (at := form.at) and at != hunter.at:
            campaign = orders.move(campaign, hunt, hunter_id, at)
        if (bound := form.bound) and bound != hunter.bound:
            campaign = orders.direct(campaign, hunt, hunter_id, bound)
        return orders.edit(campaign, hunt, hunter_id, **changes)

    def keep() -> None:
        desk.store.apply(f"Change the {hunter.name}", change)

    Dialog(
        parent, f"The {hunter.name}", "Keep the changes", keep, _WIDTH, topic=Topic.NAVY
    ).present(grid(*form.rows), focus=form.name)
