"""Every scene, two clicks from anywhere."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.storage.picture_import import PICTURE_FILES, bring_in
from quarterdeck_desktop.storage.pictures import pictures_folder
from quarterdeck_desktop.widgets.buttons import Action
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.file_dialogs import ask_to_open
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.pictures import Picture
from quarterdeck_rules.scenes import choices


def scene_menu(parent: QWidget, desk: Desk, campaign_path: Path) -> Iterator[Action]:
    campaign, show = desk.campaign, desk.projector.show
    yield from ((each.title, partial(show, each.build)) for each in choices.all_choices(campaign))
    if len(choices.players(campaign)) > 1:
        yield "Each sheet in turn", desk.projector.rotate_sheets
    add = partial(_add_picture, desk, campaign_path)
    yield (
        "Add a picture",
        partial(ask_to_open, parent, "A picture for the players", PICTURE_FILES, add),
    )
    if campaign.pictures:
        yield "Remove a picture", partial(_remove_picture, parent, desk)
    yield "Only the title", partial(show, None)


def _add_picture(desk: Desk, campaign_path: Path, source: Path) -> None:
    """It is not shown yet, since a map may be made ready long before it is found."""
    picture = bring_in(source, pictures_folder(campaign_path))
    others = [each for each in desk.campaign.pictures if each.file != picture.file]
    desk.store.apply("Add a picture", Campaign.changed, pictures=[*others, picture])


def _remove_picture(parent: QWidget, desk: Desk) -> None:
    """Its file stays, for undo and for any copy of the campaign."""
    pictures = desk.campaign.pictures
    which = Choice[Picture]("Picture", {each: each.name for each in pictures}, letters=24)

    def remove() -> None:
        kept = [each for each in pictures if each != which.value()]
        desk.store.apply("Remove a picture", Campaign.changed, pictures=kept)

    Dialog(parent, "Remove a picture", "Remove it", remove).present(which, focus=which)
