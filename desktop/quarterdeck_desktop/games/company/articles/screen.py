"""The choices, beside the document they make."""

from collections.abc import Iterator
from enum import StrEnum
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.articles.document import Document
from quarterdeck_desktop.games.company.articles.ranks import rank_the_crew
from quarterdeck_desktop.games.company.articles.tables import edit_injury_pay, edit_shares
from quarterdeck_desktop.games.company.council.proceedings import record_a_breach
from quarterdeck_desktop.games.company.council.vote import call_a_vote
from quarterdeck_desktop.games.company.money_field import money_field
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.printing import print_button
from quarterdeck_desktop.widgets.buttons import Action, Button, Handler, IconButton, menu_button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.fields import Notes
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Part,
    Repeater,
    boxed,
    column,
    grid,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.text import Clipped, Label, caption
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import signing
from quarterdeck_rules.company.articles import (
    CHOICES,
    FLAT_SHARES,
    HEADINGS,
    STANDARD,
    Articles,
    presets,
)
from quarterdeck_rules.company.money import PIECE, pieces
from quarterdeck_rules.company.politics.motions import AMEND
from quarterdeck_rules.company.scenes import articles_scene, document, draft_scene
from quarterdeck_rules.company.steps.division import preview_pay
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, listed, long_date
from quarterdeck_rules.player_view import Scene
from quarterdeck_rules.shared.scene_builder import SceneBuilder

_OWN = "The Company’s own"
_LATEST = -1


class ArticlesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        standard = presets()[STANDARD]
        self._pot = 1680 * PIECE
        self._choices = {
            key: Choice[StrEnum](HEADINGS[key], options, partial(self._choose, key))
            for key, options in CHOICES.items()
        }
        self._known: dict[str, dict[str, object]] = {
            "shares": {"Standard table": standard.shares, "Flat: all alike": FLAT_SHARES},
            "injury_pay": {"Standard scale": standard.injury_pay},
        }
        self._editors: dict[str, Handler] = {
            "shares": lambda: edit_shares(self, desk, self._pot),
            "injury_pay": lambda: edit_injury_pay(self, desk),
        }
        self._tables = {
            key: Choice(HEADINGS[key], [*known, _OWN], partial(self._choose_table, key))
            for key, known in self._known.items()
        }
        self._own = Repeater(self._own_row, gap=0)
        self._pay = Label(wrap=True)
        self._edition = Choice[int]("Edition", on_pick=lambda _: self.redraw(), letters=14)
        self._discard = Button("Discard the draft", self._discard_draft)
        self._show_draft = Button("Show the draft", self.show_the_draft, "tv")
        self._main = Button("", self._publish, kind="main")
        self._document = Document()
        self._pot_field = money_field("A pot to try", self._try_pot).display(self._pot)
        add = Button("Add your own article", partial(self._write_own, None), "plus", "bare")
        choices = Card(
            "",
            (
                scrolled(
                    column(grid(*self._rows(), gap=5), self._own, row(add, STRETCH), STRETCH, gap=4)
                ),
                1,
            ),
            row(caption("Pay from a pot of"), self._pot_field, STRETCH, self._show_draft),
            self._pay,
            row(self._discard, STRETCH, self._main),
            gap=6,
        )
        self.arrange(
            [
                self._edition,
                menu_button("Start from", self._starting_points),
                Button("Give ranks", lambda: rank_the_crew(self, desk)),
                Button("Record a breach", lambda: record_a_breach(self, desk)),
                print_button(self, desk, "the articles", _for_paper),
                self.show_players_button(self._build),
            ],
            row((choices, 5), (self._document, 7), gap=GAP),
        )

    def refresh(self, campaign: Campaign) -> None:
        articles = campaign.company.articles
        draft, changes = articles.draft, articles.draft.differences(articles.in_force)
        self.title.say("Articles", aside=_standing(articles))
        for key, choice in self._choices.items():
            choice.display(getattr(draft, key))
        for key, table in self._tables.items():
            known = self._known[key].items()
            table.display(next((name for name, t in known if t == getattr(draft, key)), _OWN))
        self._own.sync(enumerate(draft.own))
        pay = preview_pay(campaign, draft, self._pot)
        self._pay.say(" · ".join(f"{office}\u00a0{pieces(n)}" for office, n in pay.items()))
        to_sign = _needs_signing(campaign)
        self._main.say("Sign the articles" if to_sign else "Put the change to the vote")
        self._main.setEnabled(bool(changes) or to_sign)
        self._discard.setVisible(bool(changes))
        self._show_draft.setVisible(articles.has_draft)
        self._show_edition(campaign, changes)

    def _show_edition(self, campaign: Campaign, changes: tuple[str, ...]) -> None:
        articles = campaign.company.articles
        past = {
            index: f"{'Amended' if each.amended else 'Signed'} {long_date(each.date)}"
            + (f": {listed(each.amended).lower()}" if each.amended else "")
            for index, each in reversed(list(enumerate(articles.editions)))
        }
        self._edition.offer({_LATEST: "The draft" if changes else "In force", **past})
        self._edition.setVisible(bool(past))
        index, standing = self._edition.value(), ""
        lineage = articles.lineage(index)
        if index == _LATEST and (changes or not lineage):
            lineage = (signing.edition_of_draft(campaign),)
            standing = (
                f"a draft, changing {listed(changes).lower()}" if past else "a draft, unsigned"
            )
        self._document.display(document(campaign, lineage), standing)

    def _rows(self) -> Iterator[tuple[Part | str, Part]]:
        yield HEADINGS["vote"], self._choices["vote"]
        for key, table in self._tables.items():
            edit = IconButton(
                f"Edit {HEADINGS[key].lower()}", self._editors[key], "pencil", "plain"
            )
            yield HEADINGS[key], row((table, 1), edit, gap=6)
        for key in list(CHOICES)[1:]:
            house = [Chip(Source.HOUSE, Topic.ARTICLES)] if key == "selling_people" else []
            yield row(HEADINGS[key], *house, STRETCH), self._choices[key]

    def _choose(self, key: str, value: object) -> None:
        self._edition.display(_LATEST)
        self.store.apply(f"Change {HEADINGS[key].lower()}", signing.draft, **{key: value})

    def _choose_table(self, key: str, name: str) -> None:
        if name == _OWN:
            self.redraw()
            self._editors[key]()
        else:
            self._choose(key, self._known[key][name])

    def _try_pot(self, reales: int) -> None:
        self._pot = reales
        self._pot_field.display(reales)
        self.redraw()

    def _own_row(self, numbered: tuple[int, str]) -> QWidget:
        index, text = numbered
        edit = IconButton(
            f"Edit your article {index + 1}", partial(self._write_own, index), "pencil"
        )
        remove = IconButton(f"Remove your article {index + 1}", partial(self._set_own, index), "x")
        return boxed(
            row(Chip(Source.YOURS, Topic.ARTICLES), (Clipped(text), 1), edit, remove, gap=6)
        )

    def _write_own(self, index: int | None) -> None:
        own, text = self.desk.campaign.company.articles.draft.own, Notes("The article", lines=4)
        text.display("" if index is None else own[index])

        def keep() -> None:
            if not (words := text.toPlainText().strip()):
                raise RuleError("The article is empty.")
            self._set_own(len(own) if index is None else index, words)

        Dialog(self, "Your own article", "Put it in the draft", keep).present(text, focus=text)

    def _set_own(self, index: int, *words: str) -> None:
        own = self.desk.campaign.company.articles.draft.own
        self._choose("own", (*own[:index], *words, *own[index + 1 :]))

    def _starting_points(self) -> Iterator[Action]:
        for name in presets():
            yield name, partial(self.store.apply, f"Start from {name}", signing.start_from, name)
        if self.desk.campaign.company.articles.editions:
            sign = partial(self.store.apply, "Sign the articles", signing.sign)
            yield "Sign afresh, for a new voyage or captain", sign

    def _discard_draft(self) -> None:
        self.store.apply("Discard the draft", signing.discard_draft)

    def _publish(self) -> None:
        if _needs_signing(self.desk.campaign):
            self.store.apply("Sign the articles", signing.sign)
        else:
            call_a_vote(self, self.desk, AMEND)

    def show_the_draft(self) -> None:
        editions = len(self.desk.campaign.company.articles.editions)
        self.desk.projector.show(partial(draft_scene, editions=editions))

    def _build(self) -> SceneBuilder:
        if not self.desk.campaign.company.articles.editions:
            raise RuleError("Nothing is signed yet. Sign the articles, or choose Show the draft.")
        return articles_scene


def _for_paper(campaign: Campaign) -> Scene | None:
    """Gives the articles in force, or the first draft until there are any."""
    return draft_scene(campaign, editions=0)


def _needs_signing(campaign: Campaign) -> bool:
    return not campaign.company.articles.editions or campaign.company.politics.new_captain


def _standing(articles: Articles) -> str:
    if not (lineage := articles.lineage()):
        return "not yet signed"
    amendments = f" · {counted(len(lineage) - 1, 'amendment')}" if lineage[1:] else ""
    return f"signed {long_date(lineage[0].date)}{amendments}"
