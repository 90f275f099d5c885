"""The Table: where an evening starts, and what is waiting for the GM."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk, Due, ScreenId
from quarterdeck_desktop.registry import EXTRAS, extras_of
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.days.coming import ComingCard
from quarterdeck_desktop.screens.days.deferred import pass_time
from quarterdeck_desktop.screens.log.parts import log_table, session_button, write_a_note
from quarterdeck_desktop.screens.notebook.pinned import PinnedPages
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, IconButton
from quarterdeck_desktop.widgets.layout import Card, Repeater, boxed, column, row, snug
from quarterdeck_desktop.widgets.text import RIGHT, Clipped, Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.diary import Reminder
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.saved import TakesPrizes
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.games import main_game
from quarterdeck_rules.shared.days.reminders import Coming, all_coming, dismiss
from quarterdeck_rules.shared.notebook.pages import come_to_a_head, ref_of

LATEST_ENTRIES = 60


class _Dismissal(Record):
    """Unlike a partial it equals another of its kind, so its row outlasts a refresh."""

    desk: Desk
    reminder: Reminder

    def __call__(self) -> None:
        self.desk.store.apply("Dismiss a reminder", dismiss, self.reminder)


def _due_at_sea(campaign: Campaign) -> Iterator[Due]:
    chart = campaign.chart
    if chart.gale:
        yield "A gale is blowing.", "Ride it out", ScreenId.CHART
    elif chart.course.points and campaign.at_sea:
        yield "The ship has not finished her course.", "Sail on", ScreenId.CHART
    elif chart.at is None and isinstance(campaign.game, TakesPrizes):
        yield f"Where on the chart is “{campaign.place}”?", "Place the ship", ScreenId.CHART


class TableScreen(Screen):
    """Each main game says what is due and who is playing, and brings its own buttons."""

    def __init__(
        self,
        desk: Desk,
        actions: list[QWidget],
        *,
        sheets: str = "",
        nothing_due: str,
    ) -> None:
        """`sheets` names the screen of the player characters, in a game that has any."""
        super().__init__(desk)
        self._due = Repeater(self._due_row, gap=6)
        self._nothing_due = note(nothing_due)
        self._players = Repeater(self._player_row)
        self._no_players = note(f"None yet. Their sheets are kept on the {sheets} screen.")
        self._log = log_table(dated=False)
        self.coming = ComingCard(desk)
        self._pinned = PinnedPages(desk)
        self._extras = {
            extra.key: Button(
                extra.table_button, partial(desk.go, extra.page.name), extra.page.icon
            )
            for extra in EXTRAS
            if extra.table_button
        }
        self._log.opened.connect(self._open_entry)
        due = Card("Due now", snug(column(self._due, self._nothing_due)))
        players = Card("Player characters", snug(column(self._players, self._no_players)))
        lately = Card("Lately", self._log)
        for card in (self.coming, lately):
            card.setMinimumHeight(px(150))
        self.arrange(
            [
                session_button(desk),
                Button("Note", lambda: write_a_note(self, desk), "pencil"),
                *self._extras.values(),
                Button("Pass time", self.pass_time, "calendar-days"),
                *actions,
            ],
            row(
                (column(due, (self.coming, 1), gap=GAP), 1),
                (column(players, self._pinned, (lately, 1), gap=GAP), 1),
                gap=GAP,
            ),
        )

        players.setVisible(bool(sheets))

    def about(self, campaign: Campaign) -> str:
        raise NotImplementedError

    def due(self, campaign: Campaign) -> Iterable[Due]:
        raise NotImplementedError

    def ahead(self, campaign: Campaign) -> Iterable[Coming]:
        """What the game's own rules have coming."""
        return main_game(campaign).coming(campaign)

    def players(self, campaign: Campaign) -> Iterable[tuple[str, str, str, str]]:
        """For each, an id, a name, what they are and one figure."""
        return ()

    def refresh(self, campaign: Campaign) -> None:
        self.title.say(campaign.name, aside=f"{self.about(campaign)} · session {campaign.session}")
        for key, button in self._extras.items():
            button.setVisible(key in campaign.games_in_play)
        of_extras = (due for extra in extras_of(campaign) for due in extra.due(campaign))
        due = [
            *of_extras,
            *self._due_of_the_days(campaign),
            *_due_at_sea(campaign),
            *self.due(campaign),
        ]
        self._nothing_due.setVisible(not self._due.sync(due))
        self.coming.display(all_coming(campaign, self.ahead(campaign)))
        self._pinned.refresh(campaign)
        self._no_players.setVisible(not self._players.sync(self.players(campaign)))
        self._log.display(campaign.log[: -LATEST_ENTRIES - 1 : -1])

    def pass_time(self) -> None:
        pass_time(self, self.desk)

    def _due_of_the_days(self, campaign: Campaign) -> Iterator[Due]:
        for reminder in campaign.diary.reminders:
            if reminder.date <= campaign.date:
                yield reminder.text, "Done with it", _Dismissal(self.desk, reminder)
        for page, news in come_to_a_head(campaign):
            yield news, "Open the thread", ref_of(page)
        if (plan := campaign.diary.plan) and plan.until > campaign.date:
            yield f"Time was passing toward {long_date(plan.until)}.", "Go on", self.pass_time

    def _open_entry(self) -> None:
        if entry := self._log.current:
            self.desk.go(Ref(RefKind.ENTRY, entry.id))

    def _due_row(self, due: Due) -> QWidget:
        text, verb, target = due
        act = target if callable(target) else partial(self.desk.go, target)
        return boxed(row((Label(text, wrap=True), 1), Button(verb, act)))

    def _player_row(self, player: tuple[str, str, str, str]) -> QWidget:
        key, name, office, purse = player
        sheet = Button(name, partial(self.desk.go, Ref(RefKind.PERSON, key)), kind="link")
        show = partial(self.desk.projector.show_character, key)
        money = Label(purse)
        money.setAlignment(RIGHT)
        tv = IconButton(f"Show {name} to the players", show, "tv")
        return boxed(row(sheet, (Clipped(office, "quiet"), 1), money, tv))
