"""How the cards of a fight act on it."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.miniatures.deed_dialog import SHORT, open_deed
from quarterdeck_desktop.widgets.buttons import Action
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.reckoning import Deed

P = ParamSpec("P")


class Umpire(Record):
    desk: Desk
    screen: QWidget

    @property
    def fight(self) -> Fight:
        return self.desk.campaign.miniatures.under_way

    def apply(
        self,
        label: str,
        rule: Callable[Concatenate[Fight, P], Fight],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        self.desk.store.apply(label, books.in_the_fight, lambda f: rule(f, *args, **kwargs))

    def entry(
        self,
        label: str,
        rule: Callable[Concatenate[Fight, P], Fight],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Action:
        """For a menu. Its words name the undo step too."""
        return label, lambda: self.apply(label, rule, *args, **kwargs)

    def ask(self, title: str, verb: str, deed: Deed, height: int = SHORT) -> None:
        open_deed(self.screen, self.desk, title, verb, deed, height)
