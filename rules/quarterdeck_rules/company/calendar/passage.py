"""A stretch of days as it is being worked out."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.calendar.records import Living, Plan
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.words import short_date


@dataclass(frozen=True)
class Event:
    text: str
    source: Source
    ticked: bool
    """Unless the GM says otherwise."""
    topic: str


@dataclass
class Passage:
    """A stretch of days as it is worked out.

    Later days hang on earlier ones, so the whole is worked out afresh at each change of a tick.

    `dice_for` must give the same dice for the same key, or a tick would reroll its neighbours.
    """

    campaign: Campaign
    plan: Plan
    ticks: Mapping[str, bool]
    dice_for: Callable[[str], Dice]
    events: dict[str, Event] = field(default_factory=dict)
    stops: list[str] = field(default_factory=list)

    @property
    def at_sea(self) -> bool:
        return self.plan.living is Living.AT_SEA

    def allows(
        self, key: str, text: str, source: Source = Source.BOOK, ticked: bool = True, *, topic: str
    ) -> bool:
        """Put a consequence on the list, once, and say whether it is to happen."""
        event = self.events.setdefault(key, Event(text, source, ticked, topic))
        return self.ticks.get(key, event.ticked)

    def today(
        self, key: str, text: str, source: Source = Source.BOOK, ticked: bool = True, *, topic: str
    ) -> bool:
        date = self.campaign.date
        return self.allows(
            f"{date} {key}", f"{short_date(date)}: {text}", source, ticked, topic=topic
        )

    def offer(self, proposals: Iterable[Proposal[Campaign]]) -> None:
        """Puts another game's consequences on the list, and carries out those that are ticked."""
        for each in proposals:
            if self.allows(each.text, each.text, each.source, each.ticked, topic=each.topic):
                self.campaign = each.action(self.campaign)

    def dice_today(self, key: str) -> Dice:
        return self.dice_for(f"{self.campaign.date} {key}")
