"""What the window remembers between launches that is neither a campaign nor a preference."""

import contextlib
import os
from pathlib import Path

from pydantic import Field, ValidationError

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import write_whole
from quarterdeck_rules.core.model import Model

MOST_DRAFTS = 100

Draft = dict[str, str | bool]
"""The text of fields and the state of ticks, by their place in a dialog."""


class _Saved(Model):
    last_folder: Path | None = None
    drafts: dict[str, Draft] = Field(default_factory=dict)


class UiState:
    """Read when first needed. A file that is damaged or cannot be written is done without."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @property
    def last_folder(self) -> Path:
        folder = self._read().last_folder
        return folder if folder and os.access(folder, os.R_OK) else Path.home()

    def remember_folder(self, folder: Path) -> None:
        self._write(self._read().changed(last_folder=folder))

    def draft(self, key: str) -> Draft:
        return self._read().drafts.get(key, {})

    def keep_draft(self, key: str, draft: Draft) -> None:
        """Keeps a draft. An empty one forgets the one that was kept."""
        saved = self._read()
        if saved.drafts.get(key, {}) != draft:
            drafts = [pair for pair in saved.drafts.items() if pair[0] != key]
            if draft:
                drafts.append((key, draft))
            self._write(saved.changed(drafts=dict(drafts[-MOST_DRAFTS:])))

    def _read(self) -> _Saved:
        try:
            return _Saved.model_validate_json(self._path.read_bytes())
        except (OSError, ValidationError):
            return _Saved()

    def _write(self, saved: _Saved) -> None:
        with contextlib.suppress(StorageError, ValueError):
            write_whole(self._path, saved.model_dump_json(indent=1).encode())
