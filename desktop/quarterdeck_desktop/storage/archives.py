"""A campaign and its pictures as one zip, to carry to another laptop."""

import io
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import (
    as_json,
    cause_of,
    check_size,
    make_folder,
    parse_campaign,
    write_whole,
)
from quarterdeck_desktop.storage.library import is_export
from quarterdeck_desktop.storage.pictures import missing_pictures
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError

MOST_UNPACKED = 10**9
_CAMPAIGN = "campaign.json"
BAD_ZIP = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    RuntimeError,
    UnicodeError,
)


def export_campaign(campaign: Campaign, pictures: Path, target: Path) -> None:
    """Zips the campaign with its pictures. One that has gone missing is left out."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_CAMPAIGN, as_json(campaign))
        for picture in campaign.all_pictures:
            if (path := pictures / picture.file).is_file():
                archive.write(path, f"pictures/{picture.file}", zipfile.ZIP_STORED)
    write_whole(target, packed.getvalue())


def unpack_campaign(source: Path, pictures: Path) -> Campaign:
    """Reads the campaign in a zip, and copies out the pictures it names, by paths of our own."""
    try:
        with zipfile.ZipFile(source) as archive:
            return _unpack(archive, pictures)
    except OSError as error:
        raise StorageError(f"{source.name} could not be read. {cause_of(error)}") from error
    except RuleError as error:
        raise StorageError(f"{source.name} could not be opened. {error}") from error
    except BAD_ZIP as error:
        raise StorageError(
            f"{source.name} is damaged, locked with a password, or no zip."
        ) from error


def _unpack(archive: zipfile.ZipFile, pictures: Path, *, inner: bool = False) -> Campaign:
    """Unpacks an export.

    The export may have been zipped again, as a folder or as the zip that it was.
    """
    _check(archive)
    # A Mac adds a shadow of each file, whose name begins with "._".
    paths = {PureWindowsPath(name): name for name in archive.namelist()}
    found = [path for path in paths if path.name == _CAMPAIGN]
    zips = [path for path in paths if is_export(path) and path.name[:2] != "._"]
    if not found and len(zips) == 1 and not inner:
        with zipfile.ZipFile(io.BytesIO(archive.read(paths[zips[0]]))) as zipped_again:
            return _unpack(zipped_again, pictures, inner=True)
    if len(found) != 1:
        several = "several campaigns. Unzip it, and open the one that you want"
        raise RuleError(f"It holds {several if found or zips[1:] else 'no Quarterdeck campaign'}.")
    check_size(archive.getinfo(paths[found[0]]).file_size)
    campaign = parse_campaign(archive.read(paths[found[0]]))
    for picture in missing_pictures(campaign, pictures):
        if name := paths.get(found[0].parent / "pictures" / picture.file):
            make_folder(pictures)
            write_whole(pictures / picture.file, archive.read(name))
    return campaign


def _check(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
        raise RuleError("It would unpack to more than 1 GB.")
    for name in archive.namelist():
        # Windows reads either kind of slash, so its idea of a path is the more careful one.
        if (path := PureWindowsPath(name)).anchor or ".." in path.parts:
            raise RuleError(f"It holds a path that leaves its folder: {name}")
