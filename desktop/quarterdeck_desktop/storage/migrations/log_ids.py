"""Format 2 gives each log entry an id."""

from quarterdeck_desktop.storage.migrations.plain_data import Data, objects_at


def number_log_entries(campaign: Data) -> None:
    """Names the entries "entry-1", "entry-2" and so on, oldest first."""
    for number, entry in enumerate(objects_at(campaign, "log"), start=1):
        entry["id"] = f"entry-{number}"
