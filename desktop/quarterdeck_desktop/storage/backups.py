"""Dated copies of a campaign, since autosave also saves mistakes."""

import contextlib
import datetime
import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import load_campaign, write_campaign
from quarterdeck_desktop.storage.scribe import Scribe
from quarterdeck_rules.campaign import Campaign

EVERY = datetime.timedelta(minutes=10)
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
    def __init__(self, data_dir: Path, campaign_path: Path) -> None:
        """They go by the file's name, since a damaged file cannot be asked for its id."""
        path, name = campaign_path.resolve(), campaign_path.stem
        if path.parent != (data_dir / "campaigns").resolve():
            name += f" {hashlib.sha256(os.fsencode(path)).hexdigest()[:8]}"
        self.folder = data_dir / "backups" / name

    def listed(self) -> dict[datetime.datetime, Path]:
        """Newest first."""
        found = {}
        for path in sorted(self.folder.glob("*.json"), reverse=True):
            with contextlib.suppress(ValueError):
                found[datetime.datetime.strptime(path.stem, _STAMP)] = path
        return found

    def newest_good(self) -> tuple[datetime.datetime, Campaign] | None:
        for time, path in self.listed().items():
            with contextlib.suppress(StorageError):
                return time, load_campaign(path)
        return None

    def take(self, campaign: Campaign, scribe: Scribe | None = None) -> None:
        now = datetime.datetime.now()
        write_campaign(
            (scribe or Scribe()).pieces(campaign), self.folder / f"{now.strftime(_STAMP)}.json"
        )
        backups = self.listed()
        for time in backups.keys() - worth_keeping(backups, now):
            with contextlib.suppress(OSError):
                backups[time].unlink()

    def take_if_due(
        self, campaign: Campaign, scribe: Scribe, every: datetime.timedelta = EVERY
    ) -> None:
        """Quietly: if the disk is in trouble, the campaign's own save will say so."""
        last = next(iter(self.listed()), datetime.datetime.min)
        if abs(datetime.datetime.now() - last) >= every:
            with contextlib.suppress(StorageError):
                self.take(campaign, scribe)
