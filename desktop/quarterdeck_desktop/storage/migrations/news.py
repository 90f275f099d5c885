"""An upgraded campaign remembers that its GM has yet to hear what changed."""

from quarterdeck_desktop.storage.migrations.plain_data import Data


def mark_as_upgraded(campaign: Data) -> None:
    campaign["upgraded"] = True
