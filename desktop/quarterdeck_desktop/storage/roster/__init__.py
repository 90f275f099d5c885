"""Reading a crew list as people really keep one."""

from quarterdeck_desktop.storage.roster.reading import RosterRow, read_roster

__all__ = ["RosterRow", "read_roster"]
