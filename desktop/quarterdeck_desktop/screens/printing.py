"""The button that prints one sheet."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import IconButton
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_rules.shared.scene_builder import SceneBuilder


def print_button(sheet: QWidget, desk: Desk, what: str, build: SceneBuilder) -> IconButton:
    """Makes a button that previews a scene on paper. It prints only what players may see."""

    def preview() -> None:
        from quarterdeck_desktop.paper.output import Preview, usual_paper
        from quarterdeck_desktop.registry import all_documents

        flush_fields(sheet)
        if scene := build(desk.campaign):
            title = f"{desk.campaign.name}: {what}"
            Preview(sheet, title, [scene], usual_paper(), all_documents(), desk.pictures).open()

    return IconButton(f"Print {what}", preview, "printer")
