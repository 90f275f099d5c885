"""Dialogs for a person of the notebook, in the games that rate people by rank."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest

from PySide6.QtWidgets import QLayout, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import Field, number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Part, grid, row
from quarterdeck_desktop.widgets.page_cards import PageCard
from quarterdeck_desktop.widgets.text import caption
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.people import HAND, HIGHEST_RANK, Rating, rated
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.notebook.pages import pages_of_kind
from quarterdeck_rules.shared.notebook.people import sign_on_from_page

_ACROSS = 5


class RatingsDialog(Dialog):
    """Every rating at once. A skill at nothing leaves the page."""

    def __init__(
        self, card: PageCard, characteristics: Mapping[str, int], skills: Iterable[str]
    ) -> None:
        super().__init__(card, f"{card.page.name}’s ratings", "Keep these", self._keep, 940)
        self._card = card
        self._had = {each.name: each for each in card.page.skills}
        ranks = dict.fromkeys(sorted(skills), 0) | {n: each.rank for n, each in self._had.items()}
        self._characteristics, self._skills = _fields(characteristics), _fields(ranks)
        self._other = text_field("Another skill")
        self._rank = number_field("Its rank", 1, HIGHEST_RANK).display(1)
        first: list[Part] = [caption("Characteristics"), _laid_out(self._characteristics)]
        self.present(
            *(first if characteristics else []),
            caption("Skills"),
            _laid_out(self._skills),
            row("Another skill", self._other, "at", self._rank, STRETCH),
            focus=next(iter((self._characteristics or self._skills).values())),
        )

    def _keep(self) -> None:
        skills = tuple(
            self._had.get(name, Rating(name=name, rank=0)).changed(rank=field.value())
            for name, field in self._skills.items()
            if field.value()
        )
        if other := self._other.value():
            skills = rated(skills, Rating(name=other, rank=self._rank.value()))
        given = [Rating(name=n, rank=field.value()) for n, field in self._characteristics.items()]
        self._card.edit("Change ratings", characteristics=given, skills=skills)


def _fields(ranks: Mapping[str, int]) -> dict[str, Field[int]]:
    return {name: number_field(name, 0, HIGHEST_RANK).display(n) for name, n in ranks.items()}


def _laid_out(fields: Mapping[str, Field[int]]) -> QLayout:
    pairs = iter(fields.items())
    lines = zip_longest(*[pairs] * _ACROSS)
    cells = ([part for pair in line if pair for part in pair[::-1]] for line in lines)
    return grid(*cells, gap=4, stretch=range(1, 2 * _ACROSS, 2))


def offer_a_berth(parent: QWidget, desk: Desk, page: Page, offices: Iterable[str]) -> None:
    office = OpenChoice("Office", offices).display(HAND)

    def sign_on() -> None:
        desk.store.apply(f"Sign on {page.name}", sign_on_from_page, page.id, office.value())
        desk.go(Ref(RefKind.PERSON, desk.campaign.people[-1].id))

    Dialog(parent, f"{page.name} signs on", "Sign on", sign_on).present(
        row("As", (office, 1)), focus=office
    )


def offer_buyers(choice: Choice[str], campaign: Campaign) -> None:
    """Fills a choice with the notebook's people, by page, and hides it if there are none."""
    people = {p.id: f"Sell to {p.name}" for p in pages_of_kind(campaign, PageKind.PERSON)}
    choice.offer({"": "Sell to whoever will buy", **people})
    choice.setVisible(bool(people))
