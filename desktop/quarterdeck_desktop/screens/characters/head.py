"""The head of a sheet: the portrait, the name, and the buttons that every game has."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens import printing
from quarterdeck_desktop.widgets.buttons import IconButton
from quarterdeck_desktop.widgets.layout import Repeater, column
from quarterdeck_desktop.widgets.picture_well import PictureWell
from quarterdeck_desktop.widgets.text import Clipped, Title
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.pictures import Portrait
from quarterdeck_rules.games import main_game
from quarterdeck_rules.player_view import Belonging, CharacterScene, Scene
from quarterdeck_rules.shared.roster import edit_person


def portrait_well(desk: Desk, key: Callable[[], str], size: int = 72) -> PictureWell:
    def change(portrait: Portrait | None) -> None:
        desk.store.apply("Change a portrait", edit_person, key(), portrait=portrait)

    return PictureWell(desk.pictures, change, size)


def print_button(sheet: QWidget, desk: Desk, key: Callable[[], str]) -> IconButton:
    def build(campaign: Campaign) -> Scene | None:
        return main_game(campaign).character_scene(campaign, key())

    return printing.print_button(sheet, desk, "the sheet", build)


class Kit(QWidget):
    """Someone's gear and talents, each with what it does."""

    def __init__(self) -> None:
        super().__init__()
        self._rows = Repeater[Belonging, QWidget](self._row, gap=2)
        self._none = Clipped("None yet. Edit the sheet to add some.", "quiet")
        self.setLayout(column(self._rows, self._none, gap=0))

    def display(self, scene: CharacterScene) -> None:
        self._none.setVisible(not self._rows.sync((*scene.gear, *scene.talents)))

    def _row(self, item: Belonging) -> QWidget:
        title = Title(18)
        title.say(item.name, aside=item.in_full)
        return title
