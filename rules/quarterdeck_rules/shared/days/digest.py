"""The events of a stretch of days as the GM reads them: the weighty first, and repeats folded."""

from collections.abc import Mapping

from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import short_date
from quarterdeck_rules.shared.days.passage import Event, Passage


class Item(Record):
    """One line of the list, with one tick."""

    text: str
    event: Event
    """The first that it stands for."""
    keys: tuple[str, ...]
    ticked: bool
    whole_series: bool
    """Its tick also holds for any repeat that a change of the days brings."""

    def set_in(self, ticks: Mapping[str, bool], ticked: bool) -> dict[str, bool]:
        if not self.whole_series:
            return {**ticks, **dict.fromkeys(self.keys, ticked)}
        others = {key: tick for key, tick in ticks.items() if key not in self.keys}
        return others | {self.event.words: ticked}


def digest(passage: Passage, *, fold: bool = True) -> list[Item]:
    """Lists a passage's events. Those worded alike fold into one line, if they are ticked alike."""
    series: dict[str, list[str]] = {}
    for key, event in passage.events.items():
        series.setdefault(event.words, []).append(key)
    folded = {
        words: tuple(keys)
        for words, keys in series.items()
        if fold and len({passage.is_ticked(key) for key in keys}) == 1
    }
    items = []
    for key, event in passage.events.items():
        keys = folded.get(event.words, (key,))
        if key == keys[0]:
            text = _worded([passage.events[each] for each in keys])
            items.append(Item(text, event, keys, passage.is_ticked(key), event.words in folded))
    return sorted(items, key=lambda item: (not item.event.weighty, not item.event.date))


def _worded(events: list[Event]) -> str:
    first, last = events[0], events[-1]
    if first is last or not (first.date and last.date):
        return first.text
    times = "twice" if len(events) == 2 else f"{len(events):,} times"
    year = f" {last.date.year}" if (last.date - first.date).days >= 365 else ""
    return f"{short_date(first.date)} to {short_date(last.date)}{year}, {times}: {first.words}"
