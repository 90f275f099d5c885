"""Format 2 tells the GM's own notes from the rest of the log."""

from quarterdeck_desktop.storage.migrations.plain_data import Data, objects_at


def mark_what_may_be_notes(campaign: Data) -> None:
    """A note has no working, so any entry without some may be one, and can be rewritten."""
    for entry in objects_at(campaign, "log"):
        if not entry.get("lines"):
            entry["kind"] = "old"
