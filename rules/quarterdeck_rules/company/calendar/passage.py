"""A stretch of days as it is being worked out."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.calendar.records import Living, Plan
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.words import short_date


@dataclass(frozen=True)
class Event:
    words: str
    """Without the date. Events worded alike are a series, which one tick can hold for."""
    source: Source
    ticked: bool
    """Unless the GM says otherwise."""
    topic: str
    date: datetime.date | None = None
    weighty: bool = False
    """It stops the clock or needs the GM's yes, so it heads the list."""

    @property
    def text(self) -> str:
        return f"{short_date(self.date)}: {self.words}" if self.date else self.words


@dataclass
class Passage:
    """A stretch of days as it is worked out.

    Later days hang on earlier ones, so the whole is worked out afresh at each change of a tick.

    `dice_for` must give the same dice for the same key, or a tick would reroll its neighbours.
    """

    campaign: Campaign
    plan: Plan
    ticks: Mapping[str, bool]
    """By the key of an event, or by the words of a series."""
    dice_for: Callable[[str], Dice]
    events: dict[str, Event] = field(default_factory=dict)
    stops: list[str] = field(default_factory=list)

    @property
    def at_sea(self) -> bool:
        return self.plan.living is Living.AT_SEA

    def allows(
        self, key: str, text: str, source: Source = Source.BOOK, ticked: bool = True, *, topic: str
    ) -> bool:
        """Puts a consequence on the list, once, and says whether it is to happen."""
        self.events.setdefault(key, Event(text, source, ticked, topic))
        return self.is_ticked(key)

    def today(
        self,
        key: str,
        text: str,
        source: Source = Source.BOOK,
        ticked: bool = True,
        *,
        topic: str,
        weighty: bool = False,
    ) -> bool:
        """Puts a consequence of this day on the list, and says whether it is to happen."""
        date = self.campaign.date
        key = f"{date} {key}"
        self.events.setdefault(key, Event(text, source, ticked, topic, date, weighty))
        return self.is_ticked(key)

    def is_ticked(self, key: str) -> bool:
        event = self.events[key]
        return self.ticks.get(key, self.ticks.get(event.words, event.ticked))

    def offer(self, proposals: Iterable[Proposal[Campaign]]) -> None:
        """Puts another game's consequences on the list, and carries out those that are ticked."""
        for each in proposals:
            if self.allows(each.text, each.text, each.source, each.ticked, topic=each.topic):
                self.campaign = each.action(self.campaign)

    def dice_today(self, key: str) -> Dice:
        return self.dice_for(f"{self.campaign.date} {key}")
