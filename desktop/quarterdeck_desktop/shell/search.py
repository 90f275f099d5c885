"""Ctrl+K: any person, page, ship, port, rule, log entry or command."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from PySide6.QtGui import QAction

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.registry import main_plugin
from quarterdeck_desktop.screens.chart.places import places
from quarterdeck_desktop.shell.frame import Frame
from quarterdeck_desktop.shell.scene_menu import scene_menu
from quarterdeck_desktop.widgets.buttons import Handler
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_desktop.widgets.finder import Finder, Found
from quarterdeck_rules.chart.view import Charted
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import has_all, long_date
from quarterdeck_rules.scenes.notebook import directory_of
from quarterdeck_rules.shared.chronicle import words_of
from quarterdeck_rules.shared.notebook.pages import in_order, ref_of, with_words
from quarterdeck_rules.shared.rulebook import topics

MOST_ENTRIES = MOST_PAGES = 40


class SearchDialog(Finder):
    def __init__(self, frame: Frame, menus: Sequence[tuple[str, QAction]]) -> None:
        flush_fields(frame)
        self._frame = frame
        prompt = "A person, ship, rule, log entry or command"
        super().__init__(frame, "Find anything", prompt, _things(frame, menus), 760)

    def also(self, words: Sequence[str]) -> Iterator[Found]:
        """Yields the notebook's pages that have the words: first those named by them."""
        pages = with_words(in_order(self._frame.store.campaign.notebook), words)
        for page in sorted(pages, key=lambda page: not has_all(page.name, words))[:MOST_PAGES]:
            yield Found(page.name, f"Notebook, {page.kind}", partial(self._frame.go, ref_of(page)))

    def lastly(self, words: Sequence[str]) -> Iterator[Found]:
        return islice(self._entries(words), MOST_ENTRIES)

    def _entries(self, words: Sequence[str]) -> Iterator[Found]:
        for entry in reversed(self._frame.store.campaign.log):
            if has_all(text := words_of(entry), words):
                go = partial(self._frame.go, Ref(RefKind.ENTRY, entry.id))
                yield Found(text, f"Log, {long_date(entry.date)}", go)


def _things(frame: Frame, menus: Sequence[tuple[str, QAction]]) -> Iterator[Found]:
    campaign = frame.store.campaign
    commands: dict[str, Handler] = {}
    for name, press in frame.commands():
        commands.setdefault(name, press)
    yield from (Found(name, "Command", press) for name, press in commands.items())
    subjects = directory_of(campaign).beyond_the_notebook.values()
    notes: dict[object, str] = {subject.ref: subject.notes for subject in subjects}
    for hit in main_plugin(campaign).search(campaign):
        yield Found(
            hit.name, hit.what, partial(frame.go, hit.target), notes.get(hit.target, hit.notes)
        )
    for each in campaign.diary.reminders:
        yield Found(
            each.text, f"Reminder, {long_date(each.date)}", partial(frame.go, ScreenId.TABLE)
        )
    if ScreenId.CHART in frame.places:
        yield from places(campaign, partial(_show_on_the_chart, frame))
    for menu, action in menus:
        if action.isEnabled() and action.text() != "Find anything":
            kind = "Screen" if action.text() in frame.places else menu
            yield Found(action.text().replace("&&", "&"), kind, action.trigger, action.toolTip())
    for topic in topics(campaign):
        yield Found(
            topic.title, "Rule", partial(frame.go, Ref(RefKind.RULE, topic.id)), topic.words
        )
    for name, show in scene_menu(frame, frame.desk, frame.autosave.path):
        yield Found(f"Show: {name}", "For the players", show)


def _show_on_the_chart(frame: Frame, thing: Charted) -> None:
    from quarterdeck_desktop.screens.chart.screen import ChartScreen

    frame.go(ScreenId.CHART)
    if isinstance(screen := frame.screen_shown, ChartScreen):
        screen.turn_to(thing)
