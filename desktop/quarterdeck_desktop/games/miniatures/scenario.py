"""Dialogs for a fight as a whole: setting it out, changing the scenario, and ending it."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import Notes, number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, column, grid, row, scrolled
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.board import Board
from quarterdeck_rules.core.hexes import Heading
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.fight import Fight, Force, Weather
from quarterdeck_rules.miniatures.summary import outcome_lines, summary

STRONGEST_CURRENT = 9
_RIVERS = (
    "Rivers have no rules of their own, so note what you decide. A river runs at 1 or 2 knots, or "
    "5 to 6 in narrows and floods, and a flood can treble its depth to 60 feet. Think of shallows, "
    "doubtful pilots, towing and poling. A junk’s battened sails are tough and need few hands."
)


def edit_scenario(parent: QWidget, desk: Desk) -> None:
    """With no fight under way, this begins one."""
    under_way = desk.campaign.miniatures.fight
    fight = under_way or Fight(
        name=f"The fight off {desk.campaign.place}",
        forces=(Force(name="The pirates"), Force(name="The enemy", open=False)),
    )
    name = text_field("The fight’s name").display(fight.name)
    sides = []
    for which, force in zip(("first", "second"), fight.forces, strict=True):
        shown = Tick("Players see its figures")
        shown.setAccessibleName(f"Players see the {which} force’s figures")
        shown.setChecked(force.open)
        sides.append((text_field(f"The {which} force").display(force.name), shown))
    weather = fight.weather
    wind = Choice("Wind from the", Heading).display(weather.wind_from)
    current = number_field("Current, in hexes", 0, STRONGEST_CURRENT).display(weather.current)
    toward = Choice("Current toward the", Heading).display(weather.current_to)
    notes = Notes("Scenario notes", lines=4)
    notes.setPlainText(fight.notes)
    notes.setPlaceholderText("For your eyes only")

    on_board = Tick("Play it on the board, and not on a mat")
    on_board.setChecked(desk.campaign.game.kind == "miniatures")

    def keep() -> None:
        for field in (name, *(called for called, _ in sides)):
            if not field.value():
                raise RuleError(f"{field.accessibleName()} cannot be left empty.")
        ours, theirs = (
            Force(name=called.value(), open=shown.isChecked()) for called, shown in sides
        )
        new = Fight(
            name=name.value(),
            forces=(ours, theirs),
            weather=Weather(
                wind_from=wind.value(), current=current.value(), current_to=toward.value()
            ),
            notes=notes.toPlainText(),
            board=Board() if on_board.isChecked() else None,
        )
        if under_way:
            desk.store.apply("Change the scenario", books.change_scenario, new)
        else:
            desk.store.apply("Set out a fight", books.begin, new)

    title, verb = ("The scenario", "Keep these") if under_way else ("A fight", "Set it out")
    first, second = (row((called, 1), shown) for called, shown in sides)
    form = grid(
        ("Name", name),
        ("First force", first),
        ("Second force", second),
        ("Wind from the", row(wind, STRETCH)),
        ("Current", row(current, "hexes a turn toward the", toward, STRETCH)),
        ("Notes", notes),
        *([] if under_way else [("", on_board)]),
    )
    Dialog(parent, title, verb, keep, width=660).present(
        form, note(_RIVERS), focus=wind if under_way else name
    )


def end_the_fight(parent: QWidget, desk: Desk) -> None:
    aid = desk.campaign.miniatures
    text, write = (
        Notes("Summary", lines=4),
        Tick("Write this in the log, where players may read it"),
    )
    text.setPlainText(summary(aid.under_way))
    write.setChecked(True)
    write.toggled.connect(text.setEnabled)
    outcome = Explanation().display(outcome_lines(aid.under_way, desk.campaign.rules.miniatures))
    lines = scrolled(column(outcome, STRETCH))
    lines.setFixedHeight(min(px(280), outcome.sizeHint().height() + px(10)))

    def finish() -> None:
        words = text.toPlainText() if write.isChecked() else None
        desk.store.apply("End the fight", books.finish, words)

    Dialog(parent, "End the fight", "End the fight", finish, width=640).present(text, lines, write)
