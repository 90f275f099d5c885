"""The pictures that lie beside a campaign, and the limits on them."""

import os
from collections.abc import Sequence
from pathlib import Path

from quarterdeck_desktop.storage.files import make_folder, read_whole, write_whole
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.pictures import Picture
from quarterdeck_rules.core.words import counted, listed

MOST_MEGABYTES, MOST_MEGAPIXELS = 20, 50
MOST_DECODED_MEBIBYTES = MOST_MEGAPIXELS * 8
"""For Qt's own limit to match ours. A pixel of a 16-bit picture takes eight bytes."""


def pictures_folder(campaign_path: Path) -> Path:
    return campaign_path.parent / "pictures"


def keep_picture(path: Path, content: bytes) -> None:
    make_folder(path.parent, parents=False)
    write_whole(path, content)


def missing_pictures(campaign: Campaign, folder: Path) -> list[Picture]:
    return [each for each in campaign.all_pictures if not os.access(folder / each.file, os.R_OK)]


def copy_pictures(campaign: Campaign, sources: Sequence[Path], folder: Path) -> None:
    """Gives a folder those of the campaign's pictures that it lacks, and that any source has."""
    for picture in missing_pictures(campaign, folder):
        copies = [source / picture.file for source in sources]
        if found := next((copy for copy in copies if os.access(copy, os.R_OK)), None):
            keep_picture(folder / picture.file, read_whole(found))


def missing_in_words(campaign: Campaign, folder: Path) -> str:
    """A sentence that names the missing pictures, or nothing if there are none."""
    names = [f"“{picture.name}”" for picture in missing_pictures(campaign, folder)]
    if not names:
        return ""
    return f"{counted(len(names), 'picture is', 'pictures are')} missing: {listed(names)}."
