"""Checking a picture of the GM's, and copying it into the campaign."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import cause_of
from quarterdeck_desktop.storage.pictures import MOST_MEGABYTES, MOST_MEGAPIXELS, keep_picture
from quarterdeck_rules.core.pictures import Picture

KINDS = ("png", "jpeg", "gif", "webp", "bmp")
PICTURE_FILES = "Pictures (*.png *.jpg *.jpeg *.gif *.webp *.bmp)"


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
