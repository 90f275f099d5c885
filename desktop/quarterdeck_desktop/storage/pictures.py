"""Bringing a picture in, to lie beside the campaign."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import cause_of, make_folder, read_whole, write_whole
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.pictures import Picture
from quarterdeck_rules.core.words import counted, listed

KINDS = ("png", "jpeg", "gif", "webp", "bmp")
PICTURE_FILES = "Pictures (*.png *.jpg *.jpeg *.gif *.webp *.bmp)"
MOST_MEGABYTES, MOST_MEGAPIXELS = 20, 50
MOST_DECODED_MEBIBYTES = MOST_MEGAPIXELS * 8
"""For Qt's own limit to match ours. A pixel of a 16-bit picture takes eight bytes."""


def pictures_folder(campaign_path: Path) -> Path:
    return campaign_path.parent / "pictures"


def bring_in(source: Path, folder: Path) -> Picture:
    """Checks a picture, and copies it to the campaign's folder of them."""
    try:
        if source.stat().st_size > MOST_MEGABYTES * 10**6:
            raise StorageError(f"{source.name} is over {MOST_MEGABYTES} MB. Make it smaller first.")
        content = source.read_bytes()
    except OSError as error:
        raise StorageError(f"{source.name} could not be read. {cause_of(error)}") from error
    reader = QImageReader(str(source))
    reader.setDecideFormatFromContent(True)
    kind, size = bytes(reader.format().data()).decode(), reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 10**6:
        raise StorageError(f"{source.name} is over {MOST_MEGAPIXELS} megapixels. Make it smaller.")
    if kind not in KINDS or reader.read().isNull():
        raise StorageError(f"{source.name} is not a whole PNG, JPEG, GIF, WebP or BMP picture.")
    return Picture(name=source.stem.strip() or "A picture", file=_keep(content, kind, folder))


def keep_image(image: QImage, folder: Path) -> str:
    """Saves a pasted picture as a PNG, and returns the name of its file."""
    if image.isNull():
        raise StorageError("The pasted picture could not be read.")
    if image.width() * image.height() > MOST_MEGAPIXELS * 10**6:
        raise StorageError(f"That picture is over {MOST_MEGAPIXELS} megapixels. Make it smaller.")
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    if buffer.size() > MOST_MEGABYTES * 10**6:
        raise StorageError(f"That picture is over {MOST_MEGABYTES} MB. Make it smaller first.")
    return _keep(bytes(buffer.data().data()), "png", folder)


def _keep(content: bytes, kind: str, folder: Path) -> str:
    file = f"{hashlib.sha256(content).hexdigest()[:16]}.{kind}"
    keep_picture(folder / file, content)
    return file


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
