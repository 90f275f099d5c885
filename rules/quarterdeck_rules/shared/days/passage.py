"""A stretch of days as it is being worked out, and what a game does with each of them."""

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.passages import USUAL_SPEED
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.diary import Living, Plan
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import short_date

if TYPE_CHECKING:
    from quarterdeck_rules.shared.navy.hunt import Hunt
    from quarterdeck_rules.shared.voyage.lookout import Lookout

DiceFor = Callable[[str], Dice]
"""It must give the same dice for the same key, or a tick would reroll its neighbours."""


class Event(Record):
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
    """

    campaign: Campaign
    plan: Plan
    ticks: Mapping[str, bool]
    """By the key of an event, or by the words of a series."""
    dice_for: DiceFor
    events: dict[str, Event] = field(default_factory=dict)
    stops: list[str] = field(default_factory=list)
    """Why the table is needed. Anything here makes today the last day."""
    lying_to: bool = False
    """Whether today is one of the days lost, on which the ship makes no way and sights nothing."""
    days_sailed: int = 0
    """Along a course, leaving out the days lost."""
    first_day: datetime.date = field(init=False)

    def __post_init__(self) -> None:
        self.first_day = self.campaign.date

    @property
    def at_sea(self) -> bool:
        return self.plan.living is Living.AT_SEA

    @property
    def on_the_chart(self) -> bool:
        """Whether the ship is at sea, somewhere that is known. Only then has the sea any say."""
        return self.campaign.at_sea and self.campaign.chart.at is not None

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


DailyRule = Callable[[Passage], None]


class Days(Record):
    """How time passes in one main game. Rules run in the order given."""

    _: KW_ONLY
    at_first: Sequence[DailyRule] = ()
    """Before the first day. One may refuse the whole with a `RuleError`."""
    each_day: Sequence[DailyRule] = ()
    """Once the date has turned and the ship has made her day's run."""
    on_arrival: Sequence[DailyRule] = ()
    """When a course ends in a port, after that day's other rules."""
    at_last: Sequence[DailyRule] = ()
    livings: Sequence[Living] = (Living.AT_SEA, Living.IN_PORT)
    """The ways that days can be spent. The second is the usual one in port."""
    counts_food: bool = False
    lookout: "Lookout | None" = None
    """A game with none has neither sails to sight nor weather."""
    hunt: "Hunt | None" = None
    """A game with none has no navy."""
    speed: Callable[[Campaign], int] = lambda campaign: USUAL_SPEED
    differences: Callable[[Campaign, Campaign], Iterable[Line]] = lambda before, after: ()
    """How the game's own figures have moved."""
    warnings: Callable[[Campaign, int], Iterable[str]] = lambda campaign, days: ()
    """What the GM should know before sailing the course, given its days."""
