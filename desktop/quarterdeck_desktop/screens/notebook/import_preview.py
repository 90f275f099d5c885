"""What a folder of Markdown would make of the notebook, before anything is changed."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.picture_import import bring_in
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog, tell
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, row
from quarterdeck_desktop.widgets.notice import announce
from quarterdeck_desktop.widgets.progress import Progress
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.words import counted, listed
from quarterdeck_rules.games import main_game
from quarterdeck_rules.shared.notebook.importing import Arrival, import_pages, plan_import
from quarterdeck_rules.shared.notebook.pages import require_room
from quarterdeck_rules.shared.notebook.reading import Reading

MOST_FAULTS_TOLD = 8


class ImportPreview(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, folder: Path, readings: Sequence[Reading]
    ) -> None:
        super().__init__(parent, f"Import {folder.name}", "Import", self._import, width=980)
        self._desk, self._folder, self._readings = desk, folder, readings
        self._rules, self._asker = main_game(desk.campaign).pages, parent
        self._left_out: set[str] = set()
        kinds = {kind: kind.plural.lower() for kind in PageKind}
        self._otherwise = Choice[PageKind]("Files of no kind", kinds, lambda _: self._plan())
        self._otherwise.display(PageKind.THREAD)
        columns = [
            Column[Arrival]("File", lambda a: a.reading.path, quiet=self._stays_out),
            Column[Arrival]("Becomes", self._fate, 190, quiet=self._stays_out),
            Column[Arrival]("Players", _who_knows, 80, quiet=self._stays_out),
            Column[Arrival]("Picture", lambda a: "Yes" if a.reading.picture else "", 66),
            Column[Arrival]("Remarks", lambda a: ". ".join(a.remarks), quiet=lambda _: True),
        ]
        self._files = Table("Files", columns, key=lambda each: each.reading.path)
        self._files.setFixedHeight(px(330))
        self._files.opened.connect(self._toggle)
        self._summary = Label(wrap=True)
        unsorted = boxed(
            row("Files that do not say what they are become", self._otherwise, STRETCH)
        )
        self._plan()
        self.present(
            self._summary,
            self._files,
            unsorted,
            note(
                "Click a file to leave it out. Only what is under the heading “What the players "
                "know” can ever be shown to them. One undo takes it all back."
            ),
        )
        unsorted.setVisible(any(each.kind is None for each in readings))

    def _stays_out(self, arrival: Arrival) -> bool:
        return not arrival.page or arrival.reading.path in self._left_out

    def _fate(self, arrival: Arrival) -> str:
        if not arrival.page:
            return "Cannot be imported"
        if self._stays_out(arrival):
            return "Left out"
        return f"{'Replaces the' if arrival.replaces else 'A new'} {arrival.page.kind}"

    def _plan(self) -> None:
        plan = plan_import(
            self._desk.campaign, self._rules, self._readings, self._otherwise.value()
        )
        self._files.display(sorted(plan, key=lambda each: (bool(each.page), not each.replaces)))
        self._sum_up()

    def _toggle(self) -> None:
        if arrival := self._files.current:
            self._left_out ^= {arrival.reading.path}
            self._files.viewport().update()
            self._sum_up()

    def _sum_up(self) -> None:
        coming = [each for each in self._files.items if not self._stays_out(each)]
        replaced = sum(bool(each.replaces) for each in coming)
        refused = sum(not each.page for each in self._files.items)
        parts = [counted(len(coming) - replaced, "new page")]
        if replaced:
            parts.append(f"{replaced:,} in place of yours of the same name")
        if refused:
            parts.append(f"{counted(refused, 'file')} that cannot be imported")
        self._summary.say(f"{listed(parts)}.", "warning" if refused or replaced else "plain")
        self.main.say(f"Import {counted(len(coming), 'page')}")
        self.main.setEnabled(bool(coming))

    def _import(self) -> None:
        coming = {a.reading.path: a for a in self._files.items if not self._stays_out(a)}
        require_room(
            len(self._desk.campaign.notebook) + sum(not a.replaces for a in coming.values())
        )
        readings = [each for each in self._readings if each.path in coming]
        pictures, faults = self._copy_pictures({each.picture for each in readings} - {""})
        self._desk.store.apply(
            "Import a folder",
            import_pages,
            self._rules,
            readings,
            self._otherwise.value(),
            pictures,
        )
        if faults:
            told = "\n".join(faults[:MOST_FAULTS_TOLD])
            title = f"Imported, without {counted(len(faults), 'picture')}"
            self.finished.connect(lambda: tell(self._asker, title, told))
        else:
            announce(self, f"Imported: {counted(len(readings), 'page')}.")

    def _copy_pictures(self, paths: set[str]) -> tuple[dict[str, str], list[str]]:
        """Gives the campaign's file for each sound picture, and the faults of the rest."""
        files, faults = {}, []
        with Progress(self, "Copying the pictures") as progress:
            for number, path in enumerate(sorted(paths)):
                progress.reached(number, len(paths))
                try:
                    files[path] = bring_in(self._folder / path, self._desk.pictures).file
                except StorageError as error:
                    faults.append(str(error))
        return files, faults


def _who_knows(arrival: Arrival) -> str:
    if not arrival.page:
        return ""
    return "Known" if arrival.page.known else "Hidden"
