"""The aid's switches, and its two tables that stand in for what the text has lost."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.game import Settings
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.fields import Choice, Field, number_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, grid, row
from quarterdeck_desktop.widgets.text import note, small
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.tables import (
    D6,
    MOST_FROM_A_BOMB,
    MOST_MINE_DICE,
    Bomb,
    HouseRules,
)


def miniatures_settings(campaign: Campaign) -> Settings:
    rules = campaign.miniatures.rules
    rowers = Tick("Rowers may be enslaved, and prisoners forced to row")
    scoring = Tick("Captives taken in a land raid score points")
    rowers.setChecked(rules.enslaved_rowers)
    scoring.setChecked(rules.score_captives)

    def keep(before: Campaign) -> Campaign:
        return books.set_rules(
            before, enslaved_rowers=rowers.isChecked(), score_captives=scoring.isChecked()
        )

    return Settings(boxed(column(rowers, scoring, gap=4)), keep)


def edit_tables(parent: QWidget, desk: Desk) -> None:
    def modifier(name: str) -> Field[int]:
        return number_field(name, -MOST_FROM_A_BOMB, MOST_FROM_A_BOMB)

    rules = desk.campaign.miniatures.rules
    dice = Choice[int]("A mine’s damage", {n: f"{n}d6" for n in range(1, MOST_MINE_DICE + 1)})
    throwers = [modifier(f"Throwers on a {face}") for face in D6]
    enemy = [modifier(f"Enemy on a {face}") for face in D6]

    def display(shown: HouseRules) -> None:
        dice.display(shown.mine_dice)
        for ours, theirs, bomb in zip(throwers, enemy, shown.stink_bombs, strict=True):
            ours.display(bomb.throwers)
            theirs.display(bomb.enemy)

    def keep() -> None:
        pairs = zip(throwers, enemy, strict=True)
        bombs = tuple(Bomb(throwers=ours.value(), enemy=theirs.value()) for ours, theirs in pairs)
        desk.store.apply("Change the house tables", books.set_tables, dice.value(), bombs)

    display(rules)
    mines = Card(
        "Mines",
        note("The text’s figure is a misprint, which could mean one die or two."),
        row("Hull damage", dice, STRETCH),
    )
    bombs = Card(
        "Stink bombs",
        note("The text’s table is lost. These change Fighting Points in the first round only."),
        grid(
            (small("d6"), *(small(str(face)) for face in D6)),
            ("Throwers", *throwers),
            ("Enemy", *enemy),
            stretch=(0,),
        ),
    )
    mines.head.addWidget(Chip(rules.mine_source))
    bombs.head.addWidget(Chip(rules.bomb_source))
    dialog = Dialog(parent, "House tables", "Keep these", keep, width=620)
    dialog.footer.insertWidget(
        0, Button("Back to the House figures", lambda: display(HouseRules()))
    )
    dialog.present(mines, bombs, focus=dice)
