"""One page: its picture and name, what the players know, and what is for the GM alone."""

from collections.abc import Callable, Iterable
from functools import partial
from math import cos, pi, sin

from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRadialGradient,
)
from PySide6.QtWidgets import QFrame

from quarterdeck_desktop.art.medallion import GLYPHS
from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.notebook.linked_text import LinkedText
from quarterdeck_desktop.theme import COLOURS, icon, px, sans, serif
from quarterdeck_desktop.widgets.buttons import Action, Button, more_button
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import STRETCH, column, padded, panel, row
from quarterdeck_desktop.widgets.picture_well import PictureWell, holds_a_picture
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import RIGHT, SMALL, Clipped, Label, caption
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.pictures import Portrait
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.scenes.notebook import directory_of
from quarterdeck_rules.shared.notebook.links import links_in
from quarterdeck_rules.shared.notebook.pages import edit_page

_ABOUT = {
    PageKind.PERSON: "Their trade, and where",
    PageKind.PLACE: "What sort of place",
    PageKind.THREAD: "What is at stake",
    PageKind.ENCOUNTER: "When and where",
}
_RAYS = 36


class PageView(QFrame):
    def __init__(self, desk: Desk, more: Callable[[], Iterable[Action]]) -> None:
        super().__init__()
        self.setProperty("part", "card")
        self.setAcceptDrops(True)
        self._desk, self._page_id = desk, ""
        self._well = PictureWell(desk.pictures, self._set_picture)
        self._name = text_field("Name", partial(self._write, "Rename a page", "name"))
        self._name.setFont(serif(px(32), bold=True))
        self._name.setProperty("kind", "bare")
        self._name.setStyleSheet(f"min-height: {px(42)}px;")
        self._about = self._editor("In a few words", "about", one_line=True)
        self.public = self._editor("What the players know", "public", on_paper=True)
        self.notes = self._editor("For you alone", "notes")
        self.notes.setPlaceholderText("What is really going on. Type @ to link a page or a person.")
        self._known = Button("", self._toggle_known, kind="chip")
        self._pinned = Button("", self._toggle_pinned, kind="chip")
        self._told, self._where = caption(""), Clipped(tone="ink", font=sans(px(SMALL)))
        self._told.say("", "ink")
        self._withheld = Label(tone="wax", font=sans(px(SMALL)), wrap=True)
        (alone := caption("For you alone")).say("For you alone", "warning")
        never = Clipped("never shown or printed for players", "quiet", sans(px(SMALL)))
        for aside in (self._where, never):
            aside.setAlignment(RIGHT)
        words = column(
            row((self._name, 1), more_button("More for this page", more), gap=2),
            self._about,
            padded(row(self._known, self._pinned, STRETCH, gap=6), 4, 3, 0),
            gap=0,
        )
        paper = column(row(self._told, (self._where, 1)), (self.public, 1), self._withheld, gap=2)
        secret = column(row(alone, (never, 1)), (self.notes, 1), gap=2)
        body = column(
            row(self._well, (words, 1), gap=12),
            (panel("paper", padded(paper, 14, 10, 8)), 1),
            (panel("secret", padded(secret, 14, 10, 8)), 1),
            gap=10,
        )
        self.setLayout(padded(body, 14, 10, 12))

    def display(self, page: Page) -> None:
        self._page_id = page.id
        is_read_out = page.kind is PageKind.ENCOUNTER
        glyph = "" if page.kind is PageKind.PERSON else GLYPHS[page.kind]
        self._well.display(page.name, page.picture, glyph)
        self._name.display(page.name)
        for editor, text in zip((self._about, self.public, self.notes), page.texts, strict=True):
            editor.display(text)
        self._about.setPlaceholderText(_ABOUT[page.kind])
        self.public.setPlaceholderText(
            "What they see and hear as it begins."
            if is_read_out
            else "What anyone could tell them."
        )
        for editor in (self._about, self.public):
            # Qt does not repaint an empty editor for a new placeholder.
            editor.viewport().update()
        self._told.say("To read aloud" if is_read_out else "What the players know")
        self._where.say("can go on the TV" if page.known else "kept back until the page is known")
        self._show_chips(page)
        self._show_withheld(page)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if holds_a_picture(event.mimeData()):
            self._well.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._well.dropEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Lights the head of the page from behind its medallion."""
        super().paintEvent(event)
        centre, reach = QRectF(self._well.geometry()).center(), px(330)
        glow, light = QRadialGradient(centre, reach), QColor(COLOURS.sea)
        for place, alpha in ((0, 56), (1, 0)):
            light.setAlpha(alpha)
            glow.setColorAt(place, light)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(glow)
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), px(7), px(7))
            painter.setClipRect(2, 2, self.width() - 4, int(centre.y() * 2))
            painter.setOpacity(0.5)
            painter.setPen(QPen(glow, 1))
            for turn in (2 * pi * ray / _RAYS for ray in range(_RAYS)):
                painter.drawLine(centre, centre + QPointF(cos(turn), sin(turn)) * reach)

    def _editor(
        self, name: str, field: str, *, on_paper: bool = False, one_line: bool = False
    ) -> LinkedText:
        write, font = partial(self._write, "Write on a page", field), serif(px(20), italic=one_line)
        editor = LinkedText(name, self._desk, write, font, on_paper=on_paper, one_line=one_line)
        editor.setProperty("kind", "paper" if on_paper else "bare")
        editor.document().setDocumentMargin(px(2))
        editor.picture_given.connect(self._take_picture)
        return editor

    def _show_chips(self, page: Page) -> None:
        glyph, colour = ("eye", COLOURS.sound) if page.known else ("eye-off", COLOURS.warning)
        self._known.setIcon(icon(glyph, colour))
        self._known.say("Known to players" if page.known else "Hidden from players")
        self._pinned.setIcon(icon("pin", COLOURS.brass if page.pinned else COLOURS.quiet))
        self._pinned.say("Pinned" if page.pinned else "Pin to the Table")

    def _show_withheld(self, page: Page) -> None:
        """Says what the players read where the page links something hidden."""
        directory = directory_of(self._desk.campaign)
        links = (link for link in links_in(page.about + page.public) if not link.own_words)
        subjects = filter(None, (directory.get(link.key) for link in links))
        hidden = [*dict.fromkeys(f"“{s.stand_in}” for {s.name}" for s in subjects if not s.known)]
        shown = [*hidden[:2], "the like for the rest"] if hidden[3:] else hidden
        self._withheld.say(f"Still hidden, so the players read {listed(shown)}.")
        self._withheld.setVisible(bool(hidden))

    def _write(self, label: str, field: str, value: object) -> None:
        self._desk.store.apply(label, edit_page, self._page_id, **{field: value})

    def _take_picture(self, data: QMimeData) -> None:
        attempt(self, lambda: self._well.take(data))

    def _set_picture(self, portrait: Portrait | None) -> None:
        self._write("Change a picture", "picture", portrait)

    def _toggle_known(self) -> None:
        page = self._desk.campaign.page(self._page_id)
        label = f"Hide {page.name}" if page.known else f"Make {page.name} known"
        self._write(label, "known", not page.known)

    def _toggle_pinned(self) -> None:
        page = self._desk.campaign.page(self._page_id)
        self._write(f"{'Unpin' if page.pinned else 'Pin'} {page.name}", "pinned", not page.pinned)
