"""Follow: the players' screen goes with the play, and shows the dice that are to be rolled."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from quarterdeck_desktop.projector import Projector
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.player_view import Scene, Throw
from quarterdeck_rules.shared.scene_builder import SceneBuilder

if TYPE_CHECKING:
    from quarterdeck_rules.scenes.following import Happenings


class Follower(QObject):
    """Turns the projector to whatever has just happened in public. It never lifts the curtain.

    With Follow off it turns nothing, and only adds the dice to a scene that the GM is showing.
    """

    def __init__(self, window: QWidget, projector: Projector) -> None:
        super().__init__(window)
        self._window, self._projector = window, projector
        self._seen: tuple[Campaign, Happenings] | None = None
        self._at_issue: Scene | None = None
        self._shown: Scene | None = None
        self._overruled = False
        # Once the screens have caught up with a change, and once for many changes.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._look)
        projector.changed.connect(self.look_soon)
        projector.chosen.connect(self._give_way)

    def look_soon(self) -> None:
        self._soon.start()

    def _give_way(self) -> None:
        """Lets what the GM has shown stand, over whatever happened with the same click."""
        self._seen, self._overruled = None, True

    def _look(self) -> None:
        projector, campaign = self._projector, self._projector.campaign
        may_turn, self._overruled = projector.following and not self._overruled, False
        if not campaign or projector.curtain:
            self._seen = self._at_issue = None
            projector.show_throw(None)
            return
        if projector.following:
            self._follow_events(campaign)
        else:
            self._seen = None
        throw, build = self._public_throw()
        scene = build(campaign) if build else None
        if may_turn and scene and scene not in (self._at_issue, projector.scene):
            projector.turn_to(build)
        self._at_issue = scene if projector.following else None
        self._shown = projector.scene
        projector.show_throw(throw if scene and scene == projector.scene else None)

    def _follow_events(self, campaign: Campaign) -> None:
        from quarterdeck_rules.scenes.following import happenings, is_being_marked, what_moved

        if not self._seen or self._seen[0] is not campaign:
            before, self._seen = self._seen, (campaign, happenings(campaign))
            is_the_same_day = before and before[0].date == campaign.date
            if is_the_same_day and is_being_marked(self._shown, self._projector.scene):
                return
            moved = what_moved(before[1], self._seen[1]) if before else None
            if moved and moved(campaign) != self._projector.scene:
                self._projector.turn_to(moved)

    def _public_throw(self) -> tuple[Throw | None, SceneBuilder | None]:
        """Finds the dice in front that are next to be rolled, or else the last, and their scene."""
        from quarterdeck_desktop.widgets.check_frame import CheckFrame
        from quarterdeck_desktop.widgets.moves.panel import MovePanel
        from quarterdeck_desktop.widgets.public_dice import scene_around

        front = QApplication.activeModalWidget() or self._window
        found: list[CheckFrame | MovePanel] = [
            *front.findChildren(CheckFrame),
            *front.findChildren(MovePanel),
        ]
        live = [e for e in found if e.window() is front and e.isVisible() and e.isEnabled()]
        for check in [each for each in live if not each.has_result][:1] or live[-1:]:
            return check.throw(), scene_around(check)
        return None, None
