"""Format 2 tells the GM's own notes from the rest of the log."""

from quarterdeck_desktop.storage.migrations.plain_data import Data, objects_at


def mark_what_may_be_notes(campaign: Data) -> None:
    """Marks each entry that has no working, since it may be a note that the GM can rewrite."""
    for entry in objects_at(campaign, "log"):
        if not entry.get("lines"):
            entry["kind"] = "old"
