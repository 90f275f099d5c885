"""Hit points, which the GM may always set by hand."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import IconButton
from quarterdeck_desktop.widgets.fields import TotalField
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.text import CENTRE, small
from quarterdeck_rules.squad.fighters import fighter
from quarterdeck_rules.squad.harm import set_hp
from quarterdeck_rules.squad.state import Fighter
from quarterdeck_rules.squad.tables import MOST_HP


class HitPoints(QWidget):
    def __init__(self, desk: Desk, key: str, *, stepped: bool = False) -> None:
        super().__init__()
        self._desk, self._key = desk, key
        self._meter, self._full = Meter(), small()
        self._field = TotalField("Hit points", -MOST_HP, MOST_HP, self._set)
        self._field.setFixedWidth(px(48))
        self._field.setAlignment(CENTRE)
        self._full.setMinimumWidth(px(30))
        line = row((self._meter, 1), self._field, self._full, gap=6)
        if stepped:
            line.addWidget(IconButton("Lose a hit point", lambda: self._step(-1), "minus", "small"))
            line.addWidget(IconButton("Gain a hit point", lambda: self._step(1), "plus", "small"))
        self.setLayout(line)

    def refresh(self, who: Fighter, name: str) -> None:
        self._meter.display(max(0, who.hp), who.most_hp, sound=who.hp * 3 > who.most_hp)
        self._field.display(who.hp).setAccessibleName(name)
        self._full.say(f"of {who.most_hp}")

    def _step(self, step: int) -> None:
        self._set(fighter(self._desk.campaign, self._key).hp + step)

    def _set(self, hp: int) -> None:
        self._desk.store.apply("Set hit points", set_hp, self._key, hp)
