"""The list of topics, and the one that is being read."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.rules.house import HousePart, house_part
from quarterdeck_desktop.screens.rules.reading import Paragraphs
from quarterdeck_desktop.storage.house_rules import export_house_rules, read_house_rules
from quarterdeck_desktop.widgets.buttons import Action, Tick, menu_button
from quarterdeck_desktop.widgets.dialogs import confirm
from quarterdeck_desktop.widgets.fields import search_field
from quarterdeck_desktop.widgets.file_dialogs import ask_to_open, ask_to_save
from quarterdeck_desktop.widgets.focus import Usher
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, row, scrolled
from quarterdeck_desktop.widgets.notice import announce
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Title
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.game_rules import GameRules
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.rule_table import title_of
from quarterdeck_rules.core.words import counted, folded
from quarterdeck_rules.shared.rulebook import Topic, topics


class RulesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._search = search_field("Search the rules", self.redraw)
        self._ours = Tick("Only what is changed", lambda _: self.redraw())
        self._topics = Table[Topic](
            "Topics",
            [
                Column("Topic", lambda topic: topic.title),
                Column("", lambda topic: Source.YOURS if topic.is_own else "", 58),
            ],
            key=lambda topic: topic.id,
            empty="No topic matches.",
        )
        self._topics.horizontalHeader().hide()
        self._topics.chips_lead = False
        self._topics.picked.connect(self._turn_the_page)
        Usher(self, self._search)
        self._heading, self._text = Title(24), Paragraphs()
        self._parts = Repeater[tuple[str, str], HousePart](
            lambda key: house_part(desk, *key), gap=14
        )
        self._page = scrolled(column(self._text, self._parts, STRETCH, gap=16))
        self.arrange(
            [menu_button("House rules", self._entries)],
            row(
                (Card("", self._search, self._ours, self._topics), 3),
                (Card("", self._heading, self._page), 7),
                gap=GAP,
            ),
        )

    @property
    def topic(self) -> str:
        return current.id if (current := self._topics.current) else ""

    def open(self, ref: Ref) -> None:
        self._search.clear()
        self._ours.setChecked(False)
        self.redraw()
        self._topics.select(ref.id, centre=True)
        self._turn_the_page()

    def refresh(self, campaign: Campaign) -> None:
        changes = sum(len(_changed_parts(rules)) for rules in campaign.rules_in_play)
        own = f"{counted(changes, 'change')} of your own" if changes else "as they come"
        self.title.say("Rules", aside=own)
        sought, only_ours = self._search.value(), self._ours.isChecked()
        found = [t for t in topics(campaign) if t.mentions(sought) and (t.is_own or not only_ours)]
        found.sort(key=lambda topic: folded(sought) not in folded(topic.title))
        self._topics.display(found)
        if found and not self._topics.current:
            self._topics.select(found[0].id)
        self._show_topic()

    def _turn_the_page(self) -> None:
        self._page.verticalScrollBar().setValue(0)
        self._show_topic()

    def _show_topic(self) -> None:
        topic = self._topics.current
        self._heading.say(topic.title if topic else "", aside=topic.chapter if topic else "")
        self._text.display(topic.paragraphs if topic else ())
        keys = [(topic.rules.GAME, field) for field in topic.fields] if topic else []
        for part in self._parts.sync(keys).values():
            part.refresh()

    def _entries(self) -> Iterator[Action]:
        campaign = self.desk.campaign

        def export(path: Path) -> None:
            export_house_rules(campaign, path)
            announce(self, f"The house rules are exported as {path.name}.")

        yield "Export", partial(ask_to_save, self, f"{campaign.name} rules", "json", export)
        kinds = "House rules (*.json)"
        yield "Import", partial(ask_to_open, self, "Import house rules", kinds, self._import)
        if any(map(_changed_parts, campaign.rules_in_play)):
            usual = [rules.usual() for rules in campaign.rules_in_play]
            yield "Reset them all", partial(self._offer, "Reset the house rules", usual)

    def _import(self, path: Path) -> None:
        played = {rules.GAME for rules in self.desk.campaign.rules_in_play}
        if not (found := [rules for rules in read_house_rules(path) if rules.GAME in played]):
            raise RuleError(f"{path.name} has no rules for the games that this campaign plays.")
        self._offer("Import house rules", found)

    def _offer(self, label: str, games: list[GameRules]) -> None:
        now = self.desk.campaign.rules
        parts = [part for rules in games for part in _changed_parts(rules, now.of(rules.GAME))]
        if not parts:
            raise RuleError("This campaign has those rules already.")

        def adopt(campaign: Campaign) -> Campaign:
            for rules in games:
                campaign = campaign.with_rules(rules)
            return campaign

        text = "\n".join(["These would change:", *(f"•  {part}" for part in parts)])
        confirm(self, label, text, "Change them", partial(self.store.apply, label, adopt))


def _changed_parts(rules: GameRules, other: GameRules | None = None) -> list[str]:
    before = dict(other or rules.usual())
    return [title_of(rules, field) for field, value in rules if value != before[field]]
