"""What Ctrl+K offers in every main game."""

from typing import Any

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.plugin import Command, with_desk
from quarterdeck_desktop.screens.chart import commands as chart
from quarterdeck_desktop.screens.days.reminders import add_reminder
from quarterdeck_desktop.screens.navy import commands as navy
from quarterdeck_desktop.screens.notebook import commands as notebook

COMMANDS: tuple[Command[Any], ...] = (
    Command("Add a reminder", ScreenId.TABLE, with_desk(add_reminder)),
    *chart.COMMANDS,
    *navy.COMMANDS,
    *notebook.COMMANDS,
)
