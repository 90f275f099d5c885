"""The Leadership roll that stands between a thirsty crew and a mutiny."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import BlackRedCheck
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.account import mutiny
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign

HOLD_THE_CREW = "Hold the crew"


def hold_the_crew(parent: QWidget, desk: Desk) -> None:
    check, costs = BlackRedCheck(desk.dice, "Leadership"), Consequences[Campaign]()

    def face(campaign: Campaign) -> Campaign:
        return costs.carry_out(mutiny.face_the_crew(campaign, check.require_result()))

    def foresee() -> None:
        costs.propose(mutiny.propose_mutiny(desk.campaign) if check.has_failed else ())

    def accept() -> None:
        desk.store.apply(HOLD_THE_CREW, face)

    check.ask(mutiny.leadership(desk.campaign))
    check.changed.connect(foresee)
    why = "Thirst can rise no further. If this roll fails, the crew mutinies."
    if (due := mutiny.rolls_due(desk.campaign)) > 1:
        why += f" It is the first of {due} still due."
    dialog = Dialog(parent, HOLD_THE_CREW, "Accept", accept, 760, topic=Topic.THIRST)
    ask_when_due(dialog, parent, desk)
    dialog.present(note(why), check, costs, focus=check)


def ask_when_due(dialog: Dialog, parent: QWidget, desk: Desk) -> None:
    """Follows an accepted dialog with the Leadership roll, if one is due by then."""

    def follow() -> None:
        if mutiny.rolls_due(desk.campaign):
            hold_the_crew(parent, desk)

    dialog.accepted.connect(follow)
