"""The GM's hand on the players' screen: what it shows, how much of it, and the curtain."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, QVariantAnimation, Signal
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.monitors import Monitors
from quarterdeck_desktop.players.canvas import Painters
from quarterdeck_desktop.players.stage import PlayersWindow, RenderState
from quarterdeck_desktop.storage.library import Library
from quarterdeck_desktop.store import Store
from quarterdeck_desktop.system.awake import KeepAwake
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.player_view import NewsScene, PlayerView, Scene, Throw
from quarterdeck_rules.shared.scene_builder import SceneBuilder, about

if TYPE_CHECKING:
    from quarterdeck_rules.core.pieces import Pointing

ROTATION_MS = 15_000
FADE_MS = 400
MOTION_MS = 3500


# Every launch begins behind the curtain, so the games' scenes are imported only when it lifts.
def _view(campaign: Campaign, build: SceneBuilder | None) -> PlayerView:
    from quarterdeck_rules.scenes.choices import player_view

    return player_view(campaign, build)


def _sheets(campaign: Campaign, *, characters_only: bool) -> list[SceneBuilder]:
    from quarterdeck_rules.scenes.choices import character_sheets, public_sheets

    sheets = character_sheets(campaign) if characters_only else public_sheets(campaign)
    return [sheet.build for sheet in sheets]


def _character(campaign: Campaign, person_id: str) -> Scene | None:
    from quarterdeck_rules.games import main_game

    return main_game(campaign).character_scene(campaign, person_id)


class Projector(QObject):
    """Decides what the players see. It is outside the campaign, so undo lifts no curtain."""

    changed = Signal()
    chosen = Signal()
    """The GM has picked what to show."""

    def __init__(
        self, gm_window: QWidget, library: Library, painters: Callable[[], Painters]
    ) -> None:
        super().__init__(gm_window)
        self._painters = painters
        self.window = PlayersWindow()
        self.monitors = Monitors(gm_window, self.window, library)
        self.awake = KeepAwake(self)
        self.state, self.words, self.pages = RenderState(), "", 1
        self.curtain = True
        self.rotation = QTimer(self, interval=ROTATION_MS)
        self._library, self.pictures = library, Path()
        self._store: Store | None = None
        self._build: SceneBuilder | None = None
        self._throw: Throw | None = None
        self._page = self._lines = self._revealed = 0
        self._occasion: object = None
        self._pointing: Pointing | None = None
        self._fade = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=FADE_MS)
        self._fade.valueChanged.connect(self._show_fading)
        self._motion: object = None
        self.moving = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=MOTION_MS)
        self.moving.valueChanged.connect(self._move_on)
        self.rotation.timeout.connect(self._rotate)
        self.monitors.interrupted.connect(self._draw_curtain)
        self.window.curtain_pressed.connect(self.toggle_curtain)
        self.window.page_turned.connect(self.turn_page)
        self.window.sheet_turned.connect(self._turn_sheet)
        self.window.closed.connect(self._draw_curtain)
        self.window.resized.connect(self.refresh)
        self.refresh()

    @property
    def holding_back(self) -> bool:
        return self.state.revealed is not None and self._revealed < self._lines

    @property
    def campaign(self) -> Campaign | None:
        return self._store.campaign if self._store else None

    @property
    def scene(self) -> Scene | None:
        return self.state.view.scene if self.state.view else None

    @property
    def following(self) -> bool:
        return self._library.preferences.follow

    def toggle_follow(self) -> None:
        """Turns Follow off, or turns it on and lifts the curtain."""
        self._library.prefer(follow=not self.following)
        if self.following and self._store:
            self._unveil(self._build)
        else:
            self.refresh()

    def show_throw(self, throw: Throw | None) -> None:
        """Shows dice at the foot of the scene, or with None takes them away."""
        if throw != self._throw:
            self._throw = throw
            self.refresh()

    def watch(self, store: Store | None, pictures: Path = Path()) -> None:
        if self._store:
            self._store.changed.disconnect(self.refresh)
        self._store, self.pictures, self._build = store, pictures, None
        self.rotation.stop()
        if store:
            store.changed.connect(self.refresh)
        self._draw_curtain()

    def show(self, build: SceneBuilder | None) -> None:
        """Shows a scene, or with None the title, and lifts the curtain."""
        self._unveil(build)
        self.chosen.emit()

    def turn_to(self, build: SceneBuilder | None) -> None:
        """Changes the scene, and leaves the curtain as it is."""
        self._build, self._page, self._occasion = build, 0, None
        self.refresh()

    def show_character(self, person_id: str) -> None:
        self.show(about(_character, person_id))

    def rotate_sheets(self) -> None:
        if self._store and (sheets := _sheets(self._store.campaign, characters_only=True)):
            self.show(sheets[0])
            self.rotation.start()

    def point(self, pointing: "Pointing | None") -> None:
        """Puts the GM's ruler or pointer on any board that is being shown, or takes it off."""
        self._pointing = pointing
        self.refresh()

    def toggle_curtain(self) -> None:
        self.curtain = not self.curtain or self._store is None
        self.refresh()
        if not self.curtain:
            self.monitors.open_window()

    def turn_page(self, step: int) -> None:
        """Turns the page, unless lines are held back, which the next page would give away."""
        if not self.holding_back:
            self._page = (self._page + step) % self.pages
            self.refresh()

    def reveal_next(self) -> None:
        if self.holding_back:
            self._revealed += 1
            self.refresh()
            if self._library.preferences.animate:
                self._fade.stop()
                self._fade.start()

    def refresh(self) -> None:
        preferences, view = self._library.preferences, None
        if self._store and not self.curtain:
            view = replace(_view(self._store.campaign, self._build), throw=self._throw)
        if view and (occasion := _occasion(view.scene)) != self._occasion:
            self._occasion, self._revealed, self._page = occasion, 0, 0
        aspect = self.window.width() / max(1, self.window.height())
        revealed = self._revealed if preferences.line_by_line else None
        state = RenderState(
            view,
            self._page,
            aspect,
            preferences.players_text / 100,
            revealed,
            self.pictures,
            self._painters() if view else {},
            self._pointing if view else None,
        )
        if state != self.state or not self.words:
            self._fade.stop()
            canvas = state.rehearse()
            self.state, self.words = state, "\n".join(canvas.words)
            self.pages, self._lines = canvas.pages, canvas.lines
            self._move_if_new(canvas.motion)
        self.awake.hold(view is not None)
        self.changed.emit()

    def _unveil(self, build: SceneBuilder | None) -> None:
        self.rotation.stop()
        self.curtain = False
        self.turn_to(build)
        self.monitors.open_window()

    def _move_if_new(self, motion: object) -> None:
        """Displays the scene. What moves in it does so once, however often it is shown."""
        if motion is None or motion != self._motion:
            self.moving.stop()
        if motion is not None and motion != self._motion:
            self._motion = motion
            if self._library.preferences.animate:
                self.moving.start()
        under_way = self.moving.state() is QVariantAnimation.State.Running
        self._show_moving(self.moving.currentValue() if under_way else 1)

    def _move_on(self, progress: float) -> None:
        """Holds the motion at its start until the scene has its art."""
        if self.window.awaits_art:
            self.moving.setCurrentTime(0)
        else:
            self._show_moving(progress)

    def _show_moving(self, progress: float) -> None:
        self.window.display(replace(self.state, progress=progress), self.words)

    def _draw_curtain(self) -> None:
        self.curtain = True
        self.refresh()

    def _turn_sheet(self, step: int) -> None:
        """Turns to the next sheet for a player. It lifts no curtain and cuts no reveal short."""
        if self._store and not self.curtain and not self.holding_back:
            self._step_through(_sheets(self._store.campaign, characters_only=False), step)

    def _rotate(self) -> None:
        if self._page + 1 < self.pages:
            self.turn_page(1)
        elif self._store and not self.curtain:
            self._step_through(_sheets(self._store.campaign, characters_only=True), 1)

    def _step_through(self, sheets: list[SceneBuilder], step: int) -> None:
        if sheets and self._store and self.state.view:
            scenes = [sheet(self._store.campaign) for sheet in sheets]
            now = self.state.view.scene
            index = (scenes.index(now) + step) % len(scenes) if now in scenes else 0
            self.turn_to(sheets[index])

    def _show_fading(self, to_come: float) -> None:
        if self.state.revealed:
            self.window.display(
                replace(self.state, revealed=self.state.revealed - to_come), self.words
            )


def _occasion(scene: Scene | None) -> object:
    """What has to change for a reveal to begin again: the kind of scene, or the matter at issue."""
    return (scene.occasion, scene.subject) if isinstance(scene, NewsScene) else type(scene)
