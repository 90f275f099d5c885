"""The Log: all that has happened, with the working of each result."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.log.parts import log_table, session_button, write_a_note
from quarterdeck_desktop.screens.log.recap_card import RecapCard
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import search_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, filling, row
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import counted, folded, long_date
from quarterdeck_rules.shared.chronicle import (
    edit_entry,
    remove_note,
    words_of,
)
from quarterdeck_rules.shared.recap import choose, highlights, latest_session


class LogScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._search = search_field("Search the log", self.redraw)
        self._session = Choice[int]("Game session", on_pick=lambda _: self.redraw())
        self._table = log_table(dated=True)
        self._table.picked.connect(self._show_entry)
        self._text, self._working = Label(wrap=True), Explanation()
        self._secret, self._in_recap = Tick("GM only", self._hide), Tick("In the recap", self._tell)
        self._own = boxed(
            row(
                Button("Rewrite", self._rewrite, kind="link"),
                Button("Remove", self._remove, kind="link"),
                gap=2,
            )
        )
        self._changes = boxed(row(self._secret, self._in_recap, STRETCH, self._own, gap=12))
        told = filling(column(self._text, self._working, STRETCH))
        self._entry, self._recap = Card("The entry", (told, 1), self._changes), RecapCard(desk)
        self.arrange(
            [session_button(desk), Button("Note", lambda: write_a_note(self, desk), "pencil")],
            row(
                (Card("", row((self._search, 1), self._session), self._table), 5),
                (column((self._entry, 2), (self._recap, 3), gap=GAP), 4),
                gap=GAP,
            ),
        )

    def open(self, ref: Ref) -> None:
        self._search.clear()
        self._session.display(0)
        self.redraw()
        self._table.select(ref.id, centre=True)
        self._show_entry()

    def refresh(self, campaign: Campaign) -> None:
        self.title.say("Log", aside=counted(len(campaign.log), "entry", "entries"))
        sessions = {n: f"Session {n}" for n in range(campaign.session, 0, -1)}
        self._session.offer({0: "Every session", **sessions})
        session, sought = self._session.value(), folded(self._search.value())
        entries = campaign.log[::-1]
        if session or sought:
            entries = tuple(
                e for e in entries if session in (0, e.session) and sought in folded(words_of(e))
            )
        self._table.display(entries)
        self._show_entry()

    def _show_entry(self) -> None:
        if entry := self._table.current:
            self._text.say(words_of(entry), "plain")
        else:
            self._text.say("Choose an entry to see how it was worked out.", "quiet")
        self._entry.aside.say(long_date(entry.date) if entry else "")
        self._working.display(entry.lines if entry else ())
        self._changes.setVisible(bool(entry))
        campaign = self.desk.campaign
        session = entry.session if entry else self._session.value() or latest_session(campaign)
        self._recap.display(campaign, session)
        if entry:
            self._secret.setChecked(entry.secret)
            self._in_recap.setChecked(entry in highlights(campaign, session))
            self._in_recap.setEnabled(not entry.secret)
            self._own.setVisible(entry.may_be_rewritten)

    def _hide(self, secret: bool) -> None:
        if entry := self._table.current:
            label = "Hide an entry" if secret else "Make an entry public"
            self.store.apply(label, edit_entry, entry.id, secret=secret)

    def _tell(self, in_recap: bool) -> None:
        if entry := self._table.current:
            self.store.apply("Change the recap", choose, entry.id, in_recap)

    def _rewrite(self) -> None:
        write_a_note(self, self.desk, self._table.current)

    def _remove(self) -> None:
        if entry := self._table.current:
            self.store.apply("Remove a note", remove_note, entry.id)
