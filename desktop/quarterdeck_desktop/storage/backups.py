"""Dated copies of a campaign, since autosave also saves mistakes."""

import contextlib
import datetime
import math
import os
from collections.abc import Iterable
from pathlib import Path
from time import monotonic

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import load_campaign, make_folder, write_campaign
from quarterdeck_desktop.storage.json_writer import IncrementalJsonWriter
from quarterdeck_desktop.storage.pictures import copy_pictures, pictures_folder
from quarterdeck_rules.campaign import Campaign

EVERY_SECONDS = 600
_STAMP = "%Y-%m-%d %H.%M.%S.%f"
# Up to each age, one is kept for each of these. Past the last, one for each month.
_THINNING = (
    (datetime.timedelta(hours=1), _STAMP),
    (datetime.timedelta(days=1), "%Y-%m-%d %H"),
    (datetime.timedelta(days=31), "%Y-%m-%d"),
)


def worth_keeping(
    times: Iterable[datetime.datetime], now: datetime.datetime
) -> set[datetime.datetime]:
    """The latest of each hour, day or month, by how long ago it was."""
    latest = {}
    for time in sorted(times):
        period = next((by for age, by in _THINNING if now - time < age), "%Y-%m")
        latest[time.strftime(period)] = time
    return set(latest.values())


class Backups:
    """One campaign's backups. Each is numbered as well as dated, since clocks get put back."""

    def __init__(self, data_dir: Path, campaign_path: Path) -> None:
        # By the file's name, since a damaged file cannot be asked for its id.
        path, name = campaign_path.resolve(), campaign_path.stem
        self._kept_elsewhere = path.parent != (data_dir / "campaigns").resolve()
        if self._kept_elsewhere:
            import hashlib  # Only now, since it loads OpenSSL.

            name += f" {hashlib.sha256(os.fsencode(path)).hexdigest()[:8]}"
        self.folder = data_dir / "backups" / name
        self.pictures = self.folder / "pictures"
        self.fault = ""
        """Why the last backup that was due could not be taken."""
        self._originals = pictures_folder(campaign_path)
        self._last_tried = -math.inf

    def listed(self) -> dict[datetime.datetime, Path]:
        """The backups by when they were taken, newest first."""
        return {time: path for _, time, path in self._numbered()}

    def newest_good(self) -> tuple[datetime.datetime, Campaign] | None:
        for time, path in self.listed().items():
            with contextlib.suppress(StorageError):
                return time, load_campaign(path)
        return None

    def take(self, campaign: Campaign, writer: IncrementalJsonWriter | None = None) -> None:
        for folder in (self.folder.parent, self.folder):
            make_folder(folder, parents=False)
        now = datetime.datetime.now()
        number = max((number for number, _, _ in self._numbered()), default=0) + 1
        path = self.folder / f"{now.strftime(_STAMP)} #{number}.json"
        write_campaign((writer or IncrementalJsonWriter()).pieces(campaign), path)
        if self._kept_elsewhere:
            copy_pictures(campaign, [self._originals], self.pictures)
        backups = self.listed()
        for time in backups.keys() - worth_keeping(backups, now):
            with contextlib.suppress(OSError):
                backups[time].unlink()

    def take_if_due(
        self, campaign: Campaign, writer: IncrementalJsonWriter, *, now: bool = False
    ) -> None:
        """Takes one every ten minutes. It raises nothing, so that it can never stop a save."""
        if now or monotonic() - self._last_tried >= EVERY_SECONDS:
            self._last_tried, self.fault = monotonic(), ""
            try:
                self.take(campaign, writer)
            except (StorageError, OSError) as error:
                self.fault = str(error)

    def _numbered(self) -> list[tuple[int, datetime.datetime, Path]]:
        """Newest first. Those of format 1 have no number."""
        found = []
        with contextlib.suppress(OSError):
            for path in self.folder.glob("*.json"):
                stamp, _, number = path.stem.partition(" #")
                with contextlib.suppress(ValueError):
                    found.append(
                        (int(number or 0), datetime.datetime.strptime(stamp, _STAMP), path)
                    )
        return sorted(found, reverse=True)
