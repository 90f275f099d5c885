"""Bringing a picture in, to lie beside the campaign."""

import hashlib
from pathlib import Path

from PySide6.QtGui import QImageReader

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import cause_of, write_whole
from quarterdeck_rules.core.pictures import Picture

KINDS = ("png", "jpeg", "gif", "webp", "bmp")
MOST_MEGABYTES, MOST_MEGAPIXELS = 20, 50


def pictures_folder(campaign_path: Path) -> Path:
    return campaign_path.parent / "pictures"


def bring_in(source: Path, campaign_path: Path) -> Picture:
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
    picture = Picture(
        name=source.stem.strip() or "A picture",
        file=f"{hashlib.sha256(content).hexdigest()[:16]}.{kind}",
    )
    write_whole(pictures_folder(campaign_path) / picture.file, content)
    return picture
