"""What the welcome screen says of a campaign file, read from its first few lines."""

import contextlib
import datetime
import os
from pathlib import Path

from pydantic import AliasPath, ConfigDict, Field
from pydantic_core import from_json

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import load_campaign
from quarterdeck_rules.campaign import FORMAT
from quarterdeck_rules.core.model import Model, Name
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.saved_games import MAIN_GAMES

_HEAD_BYTES = 64_000
_END = b"\n}\n"


class Heading(Model):
    model_config = ConfigDict(extra="ignore", from_attributes=True)

    format: int = Field(ge=1, le=FORMAT)
    name: Name
    date: datetime.date
    place: Name
    game: str = Field(validation_alias=AliasPath("game", "kind"))


class Shelved(Record):
    """A campaign file, with its heading or the reason it will not open."""

    path: Path
    heading: Heading | None
    fault: str = ""


def shelved(path: Path) -> Shelved:
    """Loads the file whole only if it does not begin and end as we write them."""
    try:
        return Shelved(path, _heading_in_head(path) or Heading.model_validate(load_campaign(path)))
    except StorageError as error:
        return Shelved(path, None, str(error))


def _heading_in_head(path: Path) -> Heading | None:
    with contextlib.suppress(OSError, ValueError), path.open("rb") as file:
        whole_lines = file.read(_HEAD_BYTES).rpartition(b"\n")[0]
        heading = Heading.model_validate(from_json(whole_lines, allow_partial=True))
        file.seek(-len(_END), os.SEEK_END)
        if file.read() == _END and heading.game in MAIN_GAMES:
            return heading
    return None
