"""Putting a page on the players' screen."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_rules.scenes.notebook import page_scene
from quarterdeck_rules.shared.notebook.pages import edit_page
from quarterdeck_rules.shared.scene_builder import about


def show_page(desk: Desk, page_id: str) -> None:
    """Shows a page, which makes it known if it was not."""
    label = f"Make {desk.campaign.page(page_id).name} known"
    desk.store.apply(label, edit_page, page_id, known=True)
    desk.projector.show(about(page_scene, page_id))
