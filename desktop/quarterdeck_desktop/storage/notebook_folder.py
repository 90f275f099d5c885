"""A folder of Markdown on the disk."""

import os
import shutil
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import cause_of, read_whole
from quarterdeck_desktop.storage.picture_import import KINDS
from quarterdeck_desktop.storage.text import decode_text
from quarterdeck_rules.core.notebook import MOST_PAGES
from quarterdeck_rules.shared.notebook.exporting import Folder
from quarterdeck_rules.shared.notebook.reading import Reading, read_note, unreadable
from quarterdeck_rules.shared.notebook.wiki_links import file_stem, same_file

MOST_ITEMS = 20_000
MOST_KILOBYTES_A_FILE = 500
MOST_MEGABYTES_OF_TEXT = 30
_MARKDOWN = (".md", ".markdown")
_PICTURES = (".jpg", *(f".{kind}" for kind in KINDS))


def read_folder(folder: Path) -> list[Reading]:
    """Reads every Markdown file in a folder and those within it. It follows no link out of it."""
    try:
        items = list(islice(_walk(folder), MOST_ITEMS + 1))
        if len(items) > MOST_ITEMS:
            raise StorageError(
                f"{folder.name} holds over {MOST_ITEMS:,} files. Choose a part of it."
            )
        files = {path.relative_to(folder).as_posix(): path for path in items if path.is_file()}
        notes = {key: path for key, path in files.items() if path.suffix.lower() in _MARKDOWN}
        size = sum(path.stat().st_size for path in notes.values())
    except OSError as error:
        raise StorageError(f"{folder.name} could not be read. {cause_of(error)}") from error
    if not notes:
        raise StorageError(f"{folder.name} holds no Markdown (.md) files.")
    if len(notes) > MOST_PAGES or size > MOST_MEGABYTES_OF_TEXT * 10**6:
        limits = f"{MOST_PAGES:,} pages or {MOST_MEGABYTES_OF_TEXT} MB of text"
        raise StorageError(f"{folder.name} holds over {limits}. Choose a part of it.")
    pictures = {
        same_file(name): key
        for key, path in files.items()
        if path.suffix.lower() in _PICTURES
        for name in (path.name, key)
    }
    return [_read(key, path, pictures) for key, path in notes.items()]


def _walk(folder: Path) -> Iterator[Path]:
    """Passes over hidden things, such as Obsidian's settings and its trash."""
    waiting = [folder]
    while waiting:
        # By stem, so that "Jack" comes before "Jack (2)".
        for path in sorted(waiting.pop(0).iterdir(), key=lambda path: path.stem):
            if not path.name.startswith(".") and not path.is_symlink():
                waiting += [path] if path.is_dir() else []
                yield path


def _read(key: str, path: Path, pictures: dict[str, str]) -> Reading:
    # A name that is not Unicode could be shown, but never saved.
    key = os.fsencode(key).decode(errors="replace")
    try:
        if path.stat().st_size > MOST_KILOBYTES_A_FILE * 1000:
            return unreadable(key, f"It is over {MOST_KILOBYTES_A_FILE} kB.")
        text = decode_text(read_whole(path))
    except (OSError, StorageError) as error:
        return unreadable(key, str(error))
    return unreadable(key, "It is not text.") if "\0" in text else read_note(key, text, pictures)


def write_folder(folder: Folder, name: str, within: Path, pictures: Path) -> Path:
    """Writes a new folder, whole or not at all, and returns it. A missing picture is left out.

    It never writes into an old one, where a page since hidden would linger.
    """
    names = (f"{file_stem(name)} ({n})" if n > 1 else file_stem(name) for n in count(1))
    draft = within / f".saving-{os.urandom(8).hex()}"
    try:
        target = next(within / each for each in names if not (within / each).exists())
        draft.mkdir()
        for path in {Path(path).parent for path in (*folder.texts, *folder.pictures)}:
            (draft / path).mkdir()
        for key, text in folder.texts.items():
            (draft / key).write_bytes(text.encode())
        for key, file in folder.pictures.items():
            if (pictures / file).is_file():
                shutil.copyfile(pictures / file, draft / key)
        return draft.rename(target)
    except OSError as error:
        shutil.rmtree(draft, ignore_errors=True)
        raise StorageError(f"Nothing could be saved in {within}. {cause_of(error)}") from error
