"""What the Table does not need for the launch. It is imported when it is called."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk


def pass_time(parent: QWidget, desk: Desk) -> None:
    from quarterdeck_desktop.screens.days.pass_time import PassTime

    PassTime(parent, desk)
