"""How dice in a dialog or on a screen reach the players' screen."""

from typing import Protocol, runtime_checkable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.widgets.main_window import outermost
from quarterdeck_rules.shared.scene_builder import SceneBuilder


@runtime_checkable
class InPublic(Protocol):
    """A widget whose checks are rolled before the players. Any other check is never shown."""

    def public_scene(self) -> SceneBuilder | None:
        """What is at issue. With None, or a scene that is nothing, the dice stay private."""


@runtime_checkable
class FollowsDice(Protocol):
    def dice_changed(self) -> None: ...


def tell_of_dice(check: QWidget) -> None:
    if isinstance(window := outermost(check), FollowsDice):
        window.dice_changed()


def scene_around(check: QWidget) -> SceneBuilder | None:
    widget: QWidget | None = check
    while widget:
        if isinstance(widget, InPublic):
            return widget.public_scene()
        widget = None if widget.isWindow() else widget.parentWidget()
    return None
