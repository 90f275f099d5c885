"""The Bestiary: the book's foes and the GM's own."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.foe_forms import AddFoes, BreedDialog, give_a_picture
from quarterdeck_desktop.screen import Screen
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.layout import Card
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.squad.foes import bestiary, forget_breed
from quarterdeck_rules.squad.tables import Breed, tables


class BestiaryScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._table = Table[Breed](
            "Bestiary",
            [
                Column("Foe", lambda b: b.name),
                Column("Tier", lambda b: b.tier, 80),
                Column("Rolls", lambda b: f"d{tables().tiers[b.tier].die}", 52),
                Column("Hit on", _hit_on, 70),
                Column("Hit points", lambda b: str(b.hp), 76),
                Column("Attacks", lambda b: b.arms),
                Column("Special", lambda b: sentence_case(", ".join(b.specials)), 160),
                Column("Size", lambda b: b.size, 90, quiet=lambda _: True),
                Column("", lambda b: Source.YOURS if self._is_own(b) else Source.BOOK, 60),
            ],
            key=lambda breed: breed.name,
        )
        self._table.picked.connect(self._enable)
        self._edit = Button("Edit", lambda: self.write_a_breed(editing=True), "pencil")
        self._delete = Button("Delete", self._forget, "x")
        new = Button("A foe of your own", lambda: self.write_a_breed(editing=False), "plus")
        add = Button("Add to the fight", lambda: AddFoes(self, desk, self._breed.name), kind="main")
        picture = Button("Give a picture", self._give_a_picture, "image")
        self.arrange([self._edit, self._delete, picture, new, add], Card("", self._table))

    def open(self, ref: Ref) -> None:
        self._table.select(ref.id, centre=True)
        self._enable()

    def refresh(self, campaign: Campaign) -> None:
        self.title.say("Bestiary", aside=f"every foe hits on {tables().foes_hit_on} or more")
        self._table.display(list(bestiary(campaign).values()))
        self._table.select(self._breed.name)
        self._enable()

    @property
    def _breed(self) -> Breed:
        return self._table.current or self._table.items[0]

    def _is_own(self, breed: Breed) -> bool:
        return breed in self.desk.campaign.rules.squad.own_breeds

    def _enable(self) -> None:
        for button in (self._edit, self._delete):
            button.setVisible(self._is_own(self._breed))

    def write_a_breed(self, *, editing: bool) -> None:
        BreedDialog(self, self.desk, self._breed, editing=editing)

    def _give_a_picture(self) -> None:
        give_a_picture(self, self.desk, self._breed.name, self._breed)

    def _forget(self) -> None:
        self.store.apply("Delete from the bestiary", forget_breed, self._breed.name)


def _hit_on(breed: Breed) -> str:
    target = tables().tiers[breed.tier].melee_target
    return f"{target}+" if target else "Always"
