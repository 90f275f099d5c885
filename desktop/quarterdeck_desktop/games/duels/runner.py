"""The duel under way: the two duellists, the story so far, and what comes next."""

from functools import partial
from textwrap import shorten

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels.adjust import adjust_a_duellist
from quarterdeck_desktop.games.duels.prompt import Prompt
from quarterdeck_desktop.games.duels.story import Story
from quarterdeck_desktop.games.duels.strip import SEAT_TINTS
from quarterdeck_desktop.screen import GAP
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Handler, IconButton
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, fill, row, scrolled
from quarterdeck_desktop.widgets.text import Clipped, Label, Title, as_tip, small
from quarterdeck_rules.core.words import counted, signed
from quarterdeck_rules.duel.matchup import Matchup
from quarterdeck_rules.duel.state import SEATS
from quarterdeck_rules.duel.wording import condition

_LONGEST_CONDITION = 72


class _Duellist(Card):
    def __init__(self, seat: int, adjust: Handler) -> None:
        super().__init__("Duellist", gap=0)
        self._seat, self._name, self._rank = seat, Title(24, SEAT_TINTS[seat]), Label()
        self._tally = Clipped(tone="quiet", font=small().font())
        self._condition = Label(font=small().font(), wrap=True)
        self._adjust = IconButton("", adjust, "pencil")
        self.aside.hide()
        self.head.addWidget(self._adjust)
        self.body.setContentsMargins(self.body.contentsMargins() - QMargins(0, px(6), 0, px(2)))
        fill(self.body, self._name, row(self._rank, STRETCH, self._tally), self._condition, STRETCH)

    def display(self, matchup: Matchup) -> None:
        duel, seat = matchup.duel, self._seat
        duellist = duel.duellists[seat]
        roles = ["Has the edge"] if seat == matchup.you else []
        if seat == duel.initiative:
            roles.append("Rolls")
        if duel.decided:
            roles = [{seat: "Wins", None: "Parted"}.get(duel.winner, "Loses")]
        self.title.say(" · ".join(roles) or "Faces it")
        self._name.say(duellist.name)
        self._adjust.say(f"Adjust {duellist.name}")
        rank = f"Rank {duellist.rank}" if duellist.rank else "No rank"
        self._rank.say(f"{rank} · {signed(duellist.bonus(duel.weapon))}")
        working = duellist.bonus_explained(duel.weapon)
        self._rank.setToolTip(as_tip("\n".join(f"{w.label}: {w.amount}" for w in working)))
        self._tally.say(f"{counted(duellist.rounds_lost, 'round', 'rounds')} lost")
        words = condition(duellist)
        words += f", {counted(duellist.spares, 'spare')}" if duellist.spares else ""
        brief = shorten(words, _LONGEST_CONDITION, placeholder="…")
        self._condition.say(brief, "warning" if duellist.marks else "quiet")
        self._condition.setToolTip(as_tip(words))


class Runner(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._duellists = [
            _Duellist(seat, partial(adjust_a_duellist, self, desk, seat)) for seat in SEATS
        ]
        self._sum, self._story, self.prompt = Title(38, "brass"), Story(), Prompt(desk)
        self._scroll = scrolled(column(self._story, STRETCH))
        self._card = Card("This round", self._sum, (self._scroll, 1), self.prompt, gap=2)
        duellists = row(*((card, 1) for card in self._duellists), gap=GAP)
        self.setLayout(column(duellists, (self._card, 1), gap=GAP))

    def display(self, matchup: Matchup) -> None:
        duel = matchup.duel
        for card in self._duellists:
            card.display(matchup)
        self._card.title.say(
            f"Round {len(duel.rounds)}" if duel.rounds else "Before the first round"
        )
        self._sum.say(duel.rounds[-1].sum if duel.rounds else "On guard")
        self._story.display(duel)
        self._scroll.verticalScrollBar().setValue(0)
        self.prompt.setVisible(not duel.finished)
        if not duel.finished:
            self.prompt.display(matchup)
