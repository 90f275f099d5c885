"""A person of the notebook fights a duel."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels.places import Matter
from quarterdeck_desktop.widgets.buttons import Action
from quarterdeck_desktop.widgets.page_cards import PageTools
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.ref import Ref


def _actions(parent: QWidget, desk: Desk, page: Page) -> Iterator[Action]:
    if page.kind is PageKind.PERSON:
        yield "Fight a duel", partial(desk.go, Ref(Matter.CHALLENGER, page.id))


TOOLS = PageTools(actions=_actions)
