"""The Calendar, and passing time."""
