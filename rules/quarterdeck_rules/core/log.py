"""The campaign's record of itself."""

import datetime

from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import Count, Keyed, Name


class Entry(Keyed):
    date: datetime.date
    session: Count
    text: Name
    lines: tuple[Line, ...] = ()
    secret: bool = False
