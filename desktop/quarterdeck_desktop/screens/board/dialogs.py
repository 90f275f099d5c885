"""The board's dialogs: its ground and size, tokens of the GM's own, and its keys."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QImageIOHandler, QImageReader
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.storage.picture_import import PICTURE_FILES, bring_in
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import number_field, text_field
from quarterdeck_desktop.widgets.file_dialogs import ask_to_open
from quarterdeck_desktop.widgets.layout import STRETCH, grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.board import FEWEST_HEXES, MOST_HEXES, MOST_OWN_TOKENS, Board
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.hexes import HEX_HEIGHT
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.pictures import Picture
from quarterdeck_rules.core.pieces import Ground
from quarterdeck_rules.shared.board_host import BoardHost

_KEYS = {
    "Choose the next token, or the one before": "N or Page Down, Page Up",
    "Move it a hex": "← → ↑ ↓",
    "Move it ahead": "W",
    "Turn it left or right": "Q, E",
    "Hide it from the players, or show it": "H",
    "Remove a token of your own": "Delete",
    "Take up the ruler, the pointer, or neither": "R, P, Esc",
    "Move the ruler, pointer or brush": "← → ↑ ↓",
    "Start the ruler here, or paint this hex": "Space",
    "Zoom in and out": "+, −",
}
_SIDES = {0: "Red, and round", 1: "Blue, with corners", None: "Neither side"}


def choose_ground(parent: QWidget, desk: Desk, host: BoardHost) -> None:
    board = host.saved(desk.campaign) or host.usual
    known = [*desk.campaign.pictures, *filter(None, [board.picture])]
    columns = number_field("Hexes across", FEWEST_HEXES, MOST_HEXES).display(board.columns)
    rows = number_field("Hexes down", FEWEST_HEXES, MOST_HEXES).display(board.rows)
    ground = Choice[Ground]("Ground", Ground).display(board.ground)

    def suit(chosen: Picture | None) -> None:
        if chosen:
            ground.display(Ground.PICTURE)
            rows.display(_rows_to_suit(desk.projector.pictures / chosen.file, columns.value()))

    def offer() -> None:
        picture.offer({None: "None", **{each: each.name for each in known}})

    def add(source: Path) -> None:
        known.append(bring_in(source, desk.projector.pictures))
        offer()
        suit(picture.display(known[-1]).value())

    def keep(campaign: Campaign) -> Campaign:
        chosen = picture.value()
        if chosen and chosen.file not in (each.file for each in campaign.pictures):
            campaign = campaign.changed(pictures=[*campaign.pictures, chosen])
        campaign = host.change(campaign, Board.resized, columns.value(), rows.value())
        return host.change(campaign, Board.changed, ground=ground.value(), picture=chosen)

    picture = Choice[Picture | None]("Picture", (), suit, letters=18)
    offer()
    apply = partial(desk.store.apply, "Change the board", keep)
    dialog = Dialog(parent, "Ground and size", "Keep these", apply, width=520)
    browse = partial(ask_to_open, dialog, "A picture for the board", PICTURE_FILES, add)
    form = grid(
        ("Ground", ground),
        ("Picture", row((picture.display(board.picture), 1), Button("Add a picture", browse))),
        ("Size", row(columns, "hexes across, and", rows, "down", STRETCH)),
    )
    dialog.present(form, note("Tokens stay where they are, as far as they can."), focus=ground)


def add_tokens(parent: QWidget, desk: Desk, host: BoardHost) -> None:
    name, hidden = text_field("Name"), Tick("Hidden from the players")
    count = number_field("How many", 1, MOST_OWN_TOKENS).display(1)
    side = Choice[int | None]("Side", _SIDES).display(None)

    def add(campaign: Campaign) -> Campaign:
        label, hide = name.value(), hidden.isChecked()
        return host.change(campaign, Board.adding, label, side.value(), count.value(), hide)

    form = grid(("Name", name), ("How many", row(count, STRETCH)), ("Side", side), ("", hidden))
    apply = partial(desk.store.apply, "Add tokens", add)
    Dialog(parent, "Tokens of your own", "Add them", apply).present(
        form, note("They mark a place on the board, and the rules take no notice."), focus=name
    )


def show_keys(parent: QWidget) -> None:
    keys = Explanation().display(Line(label=what, amount=key) for what, key in _KEYS.items())
    Dialog(parent, "The board’s keys", width=560).present(keys)


def _rows_to_suit(picture: Path, columns: int) -> int:
    """How many rows give a board the shape of a picture."""
    reader = QImageReader(str(picture))
    size = reader.size()
    if reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90:
        size.transpose()
    height = (1.5 * columns + 0.5) * size.height() / size.width()
    return clamp(round(height / HEX_HEIGHT - 0.5), FEWEST_HEXES, MOST_HEXES)
