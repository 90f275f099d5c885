"""Playing a campaign from a script: its dice, its days, its notebook and its recaps."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Concatenate, ParamSpec

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.diary import Food, Living, Plan
from quarterdeck_rules.core.explain import Proposal, carry_out
from quarterdeck_rules.core.moves import Answers, Move, play
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.questions import Pick
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.passing import cruise, pass_time, set_sail
from quarterdeck_rules.shared import recap
from quarterdeck_rules.shared.chronicle import start_session, write_note
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.notebook.importing import import_pages
from quarterdeck_rules.shared.notebook.play import PageRules
from quarterdeck_rules.shared.notebook.reading import read_note
from quarterdeck_rules.shared.voyage.course import lay_course
from quarterdeck_rules.shared.waters import waters

P = ParamSpec("P")
Ticks = Mapping[str, bool]


class Seeded:
    """Dice that fall the same way for the same seed, on any version of Python."""

    def __init__(self, seed: str) -> None:
        self._seed, self._throws = seed, count()

    def randint(self, a: int, b: int, /) -> int:
        digest = sha256(f"{self._seed} {next(self._throws)}".encode()).digest()
        return a + int.from_bytes(digest) % (b - a + 1)


class Showing(Record):
    """A die that always shows one face, or the nearest that it has."""

    face: int

    def randint(self, a: int, b: int, /) -> int:
        return max(a, min(b, self.face))


FAIR, GALE = Showing(5), Showing(1)
"""A week's weather."""


@dataclass
class Script:
    """A campaign as it is played. The GM leaves ticked whatever comes ticked."""

    campaign: Campaign
    dice: Dice = field(default_factory=lambda: Seeded("sample"))

    def do(
        self,
        rule: Callable[Concatenate[Campaign, P], Campaign],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        self.campaign = rule(self.campaign, *args, **kwargs)

    def accept(self, proposals: Iterable[Proposal[Campaign]]) -> None:
        self.campaign = carry_out(self.campaign, [each for each in proposals if each.ticked])

    def move(
        self, move: Move[Campaign], answers: Answers | None = None, dice: Dice | None = None
    ) -> None:
        """Plays a move, with the dice thrown for whatever has no answer.

        A choice that has no usual answer is given its first.
        """
        answers, dice = dict(answers or {}), dice or self.dice
        while due := (played := play(self.campaign, move, answers, dice)).due:
            if not isinstance(choice := due[0].question, Pick):
                break
            answers[due[0].key] = choice.options[0]
        self.campaign = played.accept(self.campaign)

    def who(self, name: str) -> Person:
        return next(person for person in self.campaign.people if person.name == name)

    def page(self, name: str) -> Page:
        return next(page for page in self.campaign.notebook if page.name == name)

    def tell(self, words: str) -> None:
        """Writes a note that the players may read."""
        self.do(write_note, words, secret=False)

    def confide(self, words: str) -> None:
        """Writes a note for the GM alone."""
        self.do(write_note, words, secret=True)

    def end_session(self, *highlights: str) -> None:
        """Starts the next game session. The recap is this one's notes, and then these words."""
        session = self.campaign.session
        for words in highlights:
            self.tell(words)
        for entry in self.campaign.log:
            if entry.session == session and not entry.secret:
                self.do(recap.choose, entry.id, entry.may_be_rewritten)
        self.do(start_session)

    def read_notebook(self, folder: Path, rules: PageRules) -> None:
        files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.md")}
        notes = [read_note(key, files[key].read_text("utf-8"), {}) for key in sorted(files)]
        self.do(import_pages, rules, notes, PageKind.THREAD, {})

    def in_days(self, days: int) -> datetime.date:
        return self.campaign.date + datetime.timedelta(days)

    def port(self, name: str) -> Point:
        if not (port := waters(self.campaign).port_named(name)):
            raise LookupError(f"The chart has no port called {name}.")
        return port.at

    def sail(self, *points: Point, weather: Dice = FAIR, heed: str = "") -> None:
        """Sails this course or, given none, the rest of the last."""
        if points:
            self.do(lay_course, points)
        self._pass(lambda ticks: set_sail(self.campaign, ticks, _days(weather), sails=False), heed)

    def cruise(self, days: int, weather: Dice = FAIR, heed: str = "") -> None:
        self._pass(
            lambda ticks: cruise(self.campaign, days, ticks, _days(weather), sails=False), heed
        )

    def stay(self, days: int, living: Living) -> None:
        place = self.campaign.place
        plan = Plan(until=self.in_days(days), living=living, food=Food.GREENS, place=place)
        self._pass(lambda ticks: pass_time(self.campaign, plan, ticks, _days(FAIR)))

    def _pass(self, days: Callable[[Ticks], Passage], heed: str = "") -> None:
        """Waives whatever would stop the clock, but for an event whose key ends in `heed`.

        So the story holds when a House figure is tuned.
        """
        waived: dict[str, bool] = {}
        while True:
            passage = days(waived)
            unwanted = {
                event.words: False
                for key, event in passage.events.items()
                if event.weighty and passage.is_ticked(key) and not (heed and key.endswith(heed))
            }
            if not unwanted:
                self.campaign = passage.campaign
                return
            waived |= unwanted


def _days(weather: Dice) -> Callable[[str], Dice]:
    return lambda key: weather if key.endswith("weather") else Seeded(key)
