"""The campaign's record of itself."""

import datetime
from enum import StrEnum

from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import Count, Keyed, Name


class EntryKind(StrEnum):
    EVENT = "event"
    NOTABLE = "notable"
    """An event that is worth retelling in a recap."""
    MOMENTOUS = "momentous"
    """One that no recap should be without, such as the loss of the ship."""
    NOTE = "note"
    """The GM's own words."""
    OLD = "old"
    """From a file of format 1, which did not tell a note from an event."""


class Entry(Keyed):
    date: datetime.date
    session: Count
    text: Name
    lines: tuple[Line, ...] = ()
    secret: bool = False
    kind: EntryKind = EntryKind.EVENT
    linked: str = ""
    """Its words with their links, if it has any. Then `text` names nothing that was hidden."""
    in_recap: bool | None = None
    """The GM's own choice, in place of what is proposed."""
    retold: str = ""
    """The GM's words for it in the recap."""

    @property
    def may_be_rewritten(self) -> bool:
        return self.kind in (EntryKind.NOTE, EntryKind.OLD)
