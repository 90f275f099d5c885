"""The duel table, and the row that a roll lands on."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.duels.strip import TINTS, Strip
from quarterdeck_desktop.screens.screen import GAP, Screen
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Button, Stepper
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.fields import number_field, search_field, text_field
from quarterdeck_desktop.widgets.gauges import Bar, Bars
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, fill, row
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Label, big_figure, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import throw
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.words import percent, sentence_case, signed
from quarterdeck_rules.duel.table import D100, RANKS, ROWS, Matchup, Side, Weapon, cell, rank_bonus


class _Duellist(Card):
    def __init__(self, which: str, unnamed: str, screen: "DuelScreen") -> None:
        super().__init__(which)
        self.rank, self._unnamed, self._screen = RANKS[0], unnamed, screen
        self._name = text_field(f"{which} duellist")
        self._name.setFont(serif(px(20), bold=True))
        self._name.setPlaceholderText(sentence_case(unnamed))
        self._name.textEdited.connect(screen.redraw)
        self._rank, self._bonus = Stepper(f"the {which.lower()} rank", self._step), Label()
        fill(self.body, self._name, row("Rank", self._rank, STRETCH, self._bonus))

    @property
    def name(self) -> str:
        return self._name.value() or self._unnamed

    def display(self, has_edge: bool) -> None:
        self.title.say("Has the edge" if has_edge else "Faces it")
        self._rank.display(self.rank, RANKS[0], RANKS[-1])
        self._bonus.say(signed(rank_bonus(self.rank)))

    def _step(self, step: int) -> None:
        self.rank += step
        self._screen.light()


class DuelScreen(Screen):
    """A reference: looking up a row changes nothing in the campaign."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._weapon, self._d100 = Weapon.SWORD, 0
        self._first = _Duellist("First", "the challenger", self)
        self._second = _Duellist("Second", "the defender", self)
        self._sum, self._text, self._source = big_figure(), Label(wrap=True), Chip(Source.BOOK)
        self._ruling = note()
        self._ruled = boxed(row((self._ruling, 1), Chip(Source.HOUSE)))
        self._typed = number_field("d100", D100[0], D100[-1])
        self._typed.returnPressed.connect(lambda: attempt(self, self._enter))
        self._bars, self._strip = Bars(), Strip()
        self._strip.row_clicked.connect(self._go_to)
        self._search = search_field("Go to a row, or search", self._seek)
        self._table = Table[int](
            "Duel table",
            [
                Column("Row", str, 48, quiet=lambda n: n not in self._matchup.reach),
                Column("Favours", self._favours, 116),
                Column("Result", self._told, quiet=lambda n: not cell(self._weapon, n).effects),
                Column("", lambda n: cell(self._weapon, n).source, 60),
            ],
            key=lambda n: n,
            empty="No row says that.",
        )
        self._table.picked.connect(self._show_row)
        weapons, group = [], QButtonGroup(self)
        for weapon in Weapon:
            weapons.append(Button(weapon, partial(self._take_up, weapon)))
            weapons[-1].setCheckable(True)
            weapons[-1].setChecked(weapon is self._weapon)
            group.addButton(weapons[-1])
        roll = Button("Roll a round", self._roll, "dices", "main")
        self._round = Card(
            "This round",
            *(self._sum, row((self._text, 1), self._source), self._ruled, STRETCH),
            row(roll, Label("or type a d100", "quiet"), self._typed, STRETCH),
        )
        self._odds = Card("Exact odds for a round", self._bars)
        duellists = row((self._first, 1), (self._second, 1), gap=GAP)
        left = column(duellists, (self._round, 1), self._odds, gap=GAP)
        table = Card("", row(*weapons, (self._search, 1)), self._strip, self._table, gap=6)
        self.arrange([], row((left, 2), (table, 3), gap=GAP))

    @property
    def _matchup(self) -> Matchup:
        return Matchup(self._first.rank, self._second.rank)

    @property
    def _names(self) -> dict[Side, str]:
        names = [self._first.name, self._second.name]
        you, foe = names if self._matchup.first_has_edge else reversed(names)
        return {Side.YOU: you, Side.FOE: foe}

    def refresh(self, campaign: Campaign) -> None:
        matchup, sought = self._matchup, self._search.value().casefold()
        self.title.say("Duels", aside=f"the table for {self._weapon.lower()}s")
        self._first.display(matchup.first_has_edge)
        self._second.display(not matchup.first_has_edge)
        self._table.display(
            [n for n in ROWS if sought.isdecimal() or sought in self._told(n).casefold()]
        )
        labels = {side: f"{sentence_case(name)}’s round" for side, name in self._names.items()}
        chances = matchup.odds(self._weapon)
        self._bars.display(
            [
                Bar(
                    labels.get(side, "Drawn"),
                    float(chances[side]),
                    percent(chances[side]),
                    "",
                    tint,
                )
                for side, tint in TINTS.items()
            ]
        )
        self._odds.aside.say(f"rows {matchup.reach[0]} to {matchup.reach[-1]} are in reach")
        self._show_row()

    def light(self) -> None:
        self.redraw()
        if self._d100:
            self._go_to(self._matchup.row(self._d100))

    def _show_row(self) -> None:
        number, matchup = self._table.current, self._matchup
        rolled = bool(self._d100) and number == matchup.row(self._d100)
        self._strip.display(self._weapon, matchup.reach, number or 0)
        self._round.title.say("This round" if rolled or not number else "Looked up")
        if rolled:
            self._sum.say(f"{self._d100} + {matchup.edge} = {number}")
        else:
            self._sum.say(f"Row {number}" if number else f"d100 + {matchup.edge}")
        written = cell(self._weapon, number) if number else None
        first = "Set both ranks, then roll. Whoever throws, the edge is added."
        self._text.say(self._told(number) if number else first, "plain" if number else "quiet")
        self._source.setVisible(bool(written))
        self._source.display(written.source if written else Source.BOOK)
        self._ruled.setVisible(bool(written and written.ruling))
        self._ruling.say(written.ruling if written else "")

    def _told(self, number: int) -> str:
        return cell(self._weapon, number).told(self._names[Side.YOU], self._names[Side.FOE])

    def _favours(self, number: int) -> str:
        return sentence_case(self._names.get(cell(self._weapon, number).favours, "neither"))

    def _take_up(self, weapon: Weapon) -> None:
        self._weapon = weapon
        self.redraw()

    def _roll(self) -> None:
        self._typed.display(throw(self.desk.dice, len(D100)))
        self._enter()

    def _enter(self) -> None:
        # A pair of percentile dice shows 00 for a hundred.
        self._d100 = D100[-1] if self._typed.text() == "00" else self._typed.value()
        self._typed.selectAll()
        self.light()

    def _seek(self) -> None:
        self.redraw()
        if (sought := self._search.value()).isdecimal():
            self._table.select(int(sought), centre=True)
            self._show_row()

    def _go_to(self, number: int) -> None:
        self._search.clear()
        self._table.select(number, centre=True)
        self._show_row()
