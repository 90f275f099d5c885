"""Handouts and exports."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.paper.output import PAPERS, Preview, as_pdf, usual_paper
from quarterdeck_desktop.registry import all_documents
from quarterdeck_desktop.storage.files import write_whole
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.file_dialogs import ask_to_save
from quarterdeck_desktop.widgets.layout import STRETCH, Card, row
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.games import main_game
from quarterdeck_rules.player_view import RecapScene, Scene
from quarterdeck_rules.scenes import exports
from quarterdeck_rules.scenes.handouts import handouts


class Handouts(Dialog):
    def __init__(self, parent: QWidget, campaign: Campaign, pictures: Path) -> None:
        super().__init__(parent, "Handouts", width=620)
        self._campaign, self._handouts = campaign, handouts(campaign)
        self._pictures = pictures
        titles = {index: handout.title for index, handout in enumerate(self._handouts)}
        self._which = Choice[int]("Handout", titles, lambda _: self._offer(), letters=24)
        self._paper = Choice("Paper", list(PAPERS)).display(usual_paper())
        self._markdown, self._saved = (
            Button("Save as Markdown", self._save_markdown),
            Label(tone="sound", wrap=True),
        )
        sheets: dict[str, Callable[[], str]] = {}
        if books := main_game(campaign).books:
            sheets["roster"] = partial(exports.roster_csv, campaign)
            sheets["ledger"] = partial(exports.ledger_csv, campaign, books)
        csv = [
            Button(
                f"Save the {name} as CSV",
                partial(self._save, f"{campaign.name} {name}", "csv", partial(_with_mark, write)),
            )
            for name, write in sheets.items()
        ]
        self._offer()
        self.present(
            Card(
                "For the players",
                row((self._which, 1), self._paper),
                row(
                    Button("Preview and print", self._preview, kind="main"),
                    Button("Save as PDF", self._save_pdf),
                    self._markdown,
                    STRETCH,
                ),
                note("A handout holds only what their screen could show."),
            ),
            *([Card("For a spreadsheet", row(*csv, STRETCH))] if csv else []),
            self._saved,
            focus=self._which,
        )

    @property
    def _title(self) -> str:
        return self._handouts[self._which.value()].title

    @property
    def _scenes(self) -> list[Scene]:
        return self._handouts[self._which.value()].scenes(self._campaign)

    def _offer(self) -> None:
        self._markdown.setHidden(not any(isinstance(scene, RecapScene) for scene in self._scenes))

    def _preview(self) -> None:
        Preview(
            self, self._title, self._scenes, self._paper.value(), all_documents(), self._pictures
        ).open()

    def _save_pdf(self) -> None:
        self._save(
            self._title,
            "pdf",
            lambda: as_pdf(
                self._title, self._scenes, self._paper.value(), all_documents(), self._pictures
            ),
        )

    def _save_markdown(self) -> None:
        recaps = [scene for scene in self._scenes if isinstance(scene, RecapScene)]
        self._save(self._title, "md", lambda: "".join(map(exports.recap_markdown, recaps)).encode())

    def _save(self, name: str, suffix: str, content: Callable[[], bytes]) -> None:
        def write(path: Path) -> None:
            write_whole(path, content())
            self.fault.hide()
            self._saved.say(f"Saved as {path.name}.")

        ask_to_save(self, name, suffix, write)


def _with_mark(write: Callable[[], str]) -> bytes:
    """Without a byte-order mark, Excel misreads anything but plain English letters."""
    return write().encode("utf-8-sig")
