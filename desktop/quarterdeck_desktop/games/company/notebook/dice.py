"""A roll by someone of the notebook, and a small picture of a pool."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.check import CheckWidget
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.check_frame import DiceRow
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.text import as_tip
from quarterdeck_rules.company.checks import ability, any_difficulty, circumstances
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.notebook import Page
from quarterdeck_rules.dice.check import Check, Reason
from quarterdeck_rules.dice.pool import Pool
from quarterdeck_rules.shared.notebook.links import as_written
from quarterdeck_rules.shared.notebook.pages import link_of
from quarterdeck_rules.shared.notebook.people import log_their_roll

_DIE = 27


class SmallPool(DiceRow):
    def __init__(self, room_for: int) -> None:
        super().__init__(_DIE)
        self.setFixedWidth(px(_DIE) * room_for)

    def display(self, pool: Pool) -> None:
        self.show_dice([(die, None) for die in pool.dice])
        self.setToolTip(as_tip(str(pool)) if pool.dice else "")


def roll_for_a_page(parent: QWidget, desk: Desk, page: Page, skill: str) -> None:
    person = page.as_person()
    dice = ability(desk.campaign, person, skill), *circumstances(desk.campaign, person, skill)
    roll_for_others(parent, desk, link_of(page), skill, dice, known=page.known)


def roll_for_others(
    parent: QWidget, desk: Desk, who: str, what: str, dice: Iterable[Reason], *, known: bool
) -> None:
    """Rolls for someone whose dice the players do not see. `who` may be a link."""
    check, secret = CheckWidget(desk), Tick("For the GM’s eyes only")
    reasons = tuple(replace(reason, secret=True) for reason in dice)
    check.ask(Check(difficulties=any_difficulty(desk.campaign), reasons=reasons))
    secret.setChecked(not known)

    def record() -> None:
        result = check.require_result()
        told = (who, what, str(result.tally), result.lines)
        desk.store.apply("Log a roll", log_their_roll, *told, secret=secret.isChecked())

    title = f"{as_written(who)}: {what}"
    Dialog(parent, title, "Write it in the log", record, 700, topic=Topic.CHECKS).present(
        check, secret, focus=check
    )
