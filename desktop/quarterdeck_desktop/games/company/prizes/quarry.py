"""Preparing a prize: the GM's own ship in place of a generated one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.money_field import money_field
from quarterdeck_desktop.screens.fight.dialogs import EnemyForm
from quarterdeck_desktop.screens.ship.dialogs import ShipForm
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import Notes, TotalField, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Part, grid, row
from quarterdeck_rules.company.money import PIECE
from quarterdeck_rules.company.prize import Prize
from quarterdeck_rules.company.steps.flow import FLOW
from quarterdeck_rules.company.steps.intelligence import describe_prize
from quarterdeck_rules.company.tables import PrizeClass
from quarterdeck_rules.core.people import LARGEST_GROUP


class QuarryDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        prize: Prize,
        keep: Callable[[Prize], object] | None = None,
    ) -> None:
        """`keep` takes her, if she is not yet one of the campaign's prizes."""
        super().__init__(parent, "The prize", "Keep these", self._keep, width=860)
        self._desk, self._prize = desk, prize
        self._on_keep = keep or (
            lambda her: desk.store.apply("Edit the prize", describe_prize, her)
        )
        self._ship = ShipForm(prize.ship, speeds=desk.campaign.rules.company.speeds)
        self._port = text_field("Home port").display(prize.port)
        self._flag = OpenChoice(
            "Her flag", dict.fromkeys(desk.campaign.rules.company.ports.values())
        ).display(prize.flag)
        self._enemy = EnemyForm(prize)
        self._enemy.follow(self._ship, desk.campaign.rules.company.speeds)
        self._goods = text_field("Goods").display(", ".join(prize.goods))
        self._goods.setPlaceholderText("rum, linen, sugar")
        self._class = Choice("Prize class", PrizeClass, self._suggest_value)
        self._class.display(prize.cargo_class)
        self._value = money_field("Value of the goods").display(prize.value)
        self._coin = money_field("Coin and plate").display(prize.coin)
        self._held = TotalField("People held aboard", 0, LARGEST_GROUP).display(prize.held_aboard)
        self._notes = Notes("GM notes on the prize", lines=2)
        self._notes.setPlaceholderText("GM notes. The players never see these.")
        self._notes.display(prize.notes)
        crew: list[tuple[str, Part]] = [
            ("Out of", row((self._port, 1), "Flag", (self._flag, 1))),
            *self._enemy.rows,
        ]
        if FLOW.has_people(desk.campaign):
            crew.append(("Held", row(self._held, "people held aboard", STRETCH)))
        cargo = grid(
            ("Goods", self._goods),
            ("Class", row((self._class, 1), "worth", self._value)),
            ("Coin and plate", row(self._coin, "pieces", STRETCH)),
        )
        self.present(
            row(
                (Card("The ship", self._ship, grid(*crew), STRETCH), 1),
                (Card("Her cargo", cargo, self._notes, STRETCH), 1),
                gap=12,
            ),
            focus=self._ship,
        )

    def _suggest_value(self, name: PrizeClass) -> None:
        self._value.display(self._desk.campaign.rules.company.prize_classes[name].pieces * PIECE)

    def _keep(self) -> None:
        prize = self._prize.changed(
            **self._enemy.read(self._ship.read()),
            port=self._port.value(),
            flag=self._flag.value(),
            goods=[name for name in self._goods.value().split(",") if name.strip()],
            cargo_class=self._class.value(),
            value=self._value.value(),
            coin=self._coin.value(),
            held_aboard=self._held.value(),
            notes=self._notes.toPlainText(),
        )
        self._on_keep(prize)
