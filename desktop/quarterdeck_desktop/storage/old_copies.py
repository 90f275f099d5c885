"""Where a file of an older format is kept, once a newer one takes its place."""

import itertools
from pathlib import Path

FOLDER = "older formats"


def path_for_old_copy(path: Path, number: int, content: bytes) -> Path:
    """Returns the copy that already holds this content, or else a name that is free."""
    # Beside the file itself, not a link to it: that is the folder known to be writable.
    original = path.resolve()
    first = original.parent / FOLDER / f"{original.stem} (format {number}).json"
    others = (first.with_stem(f"{first.stem} {count}") for count in itertools.count(2))
    return next(
        copy
        for copy in itertools.chain([first], others)
        if not copy.exists() or (copy.is_file() and copy.read_bytes() == content)
    )


def is_old_copy(path: Path) -> bool:
    return path.parent.name == FOLDER and " (format " in path.stem
