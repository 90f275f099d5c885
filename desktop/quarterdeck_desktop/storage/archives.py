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
    parse_campaign,
    write_whole,
)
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
    """A picture that has gone missing is left out."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_CAMPAIGN, as_json(campaign))
        for picture in campaign.pictures:
            if (path := pictures / picture.file).is_file():
                archive.write(path, f"pictures/{picture.file}", zipfile.ZIP_STORED)
    write_whole(target, packed.getvalue())


def unpack_campaign(source: Path, pictures: Path) -> Campaign:
    """Only the pictures that the campaign names are taken out, and never by a path from the zip."""
    try:
        with zipfile.ZipFile(source) as archive:
            _check(archive)
            campaign, names = parse_campaign(archive.read(_CAMPAIGN)), archive.namelist()
            for picture in campaign.pictures:
                if (name := f"pictures/{picture.file}") in names and not (
                    pictures / picture.file
                ).exists():
                    write_whole(pictures / picture.file, archive.read(name))
    except OSError as error:
        raise StorageError(f"{source.name} could not be read. {cause_of(error)}") from error
    except RuleError as error:
        raise StorageError(f"{source.name} could not be opened. {error}") from error
    except BAD_ZIP as error:
        raise StorageError(
            f"{source.name} is damaged, locked with a password, or no zip."
        ) from error
    return campaign


def _check(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
        raise RuleError("It would unpack to more than 1 GB.")
    for name in archive.namelist():
        # Windows reads either kind of slash, so its idea of a path is the more careful one.
        if (path := PureWindowsPath(name)).anchor or ".." in path.parts:
            raise RuleError(f"It holds a path that leaves its folder: {name}")
    if _CAMPAIGN not in archive.namelist():
        raise RuleError("It holds no Quarterdeck campaign.")
    check_size(archive.getinfo(_CAMPAIGN).file_size)
