"""Printing one scene from a screen."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import IconButton
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_rules.player_view import CharacterScene, Scene
from quarterdeck_rules.shared.scene_builder import SceneBuilder


def preview_on_paper(parent: QWidget, desk: Desk, title: str, scene: Scene) -> None:
    from quarterdeck_desktop.paper.output import Preview, usual_paper
    from quarterdeck_desktop.registry import all_documents

    Preview(parent, title, [scene], usual_paper(), all_documents(), desk.pictures).open()


def print_button(sheet: QWidget, desk: Desk, what: str, build: SceneBuilder) -> IconButton:
    """Makes a button that previews a scene on paper. It prints only what players may see."""

    def preview() -> None:
        flush_fields(sheet)
        if scene := build(desk.campaign):
            title = scene.name if isinstance(scene, CharacterScene) else what
            preview_on_paper(sheet, desk, f"{desk.campaign.name}: {title}", scene)

    return IconButton(f"Print {what}", preview, "printer")
