"""A new page from one line of typing."""

from PySide6.QtWidgets import QButtonGroup, QWidget

from quarterdeck_desktop.art.medallion import GLYPHS
from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.shared.notebook.pages import ref_of
from quarterdeck_rules.shared.notebook.strangers import add_from_a_line, suggest_a_stranger

_HINTS = {
    PageKind.PERSON: "A name, then a comma and their trade. Whatever follows a second comma is for "
    "you alone. Leave it empty to take the one offered.",
    PageKind.PLACE: "A tavern, a cay, a fort or a whole port.",
    PageKind.THREAD: "A plot, a debt or a rumour. It can have a clock, and a day to fall due.",
    PageKind.ENCOUNTER: "Made ready now, and started when its time comes.",
}


class NewPageDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, kind: PageKind = PageKind.PERSON) -> None:
        super().__init__(parent, "A new page", "Add the page", self._add, width=660)
        self._desk, self._kind = desk, kind
        self._offered = suggest_a_stranger(desk.campaign, desk.dice)
        self._line, self._hint = text_field("Name"), note()
        self._suggest = Button("Suggest someone", self._suggest_someone, "refresh-cw")
        kinds, group = [self._kind_button(each) for each in PageKind], QButtonGroup(self)
        for button in kinds:
            group.addButton(button)
        self._choose(kind)
        self._hint.setMinimumHeight(self._hint.fontMetrics().lineSpacing() * 2)
        self.footer.insertWidget(0, self._suggest)
        self.present(row(*kinds), self._line, self._hint, focus=self._line)
        self._suggest.setVisible(kind is PageKind.PERSON)

    def _kind_button(self, kind: PageKind) -> Button:
        button = Button(kind.capitalize(), lambda: self._choose(kind), GLYPHS[kind])
        button.setCheckable(True)
        button.setChecked(kind is self._kind)
        return button

    def _choose(self, kind: PageKind) -> None:
        self._kind, is_person = kind, kind is PageKind.PERSON
        self._hint.say(_HINTS[kind])
        self._line.setPlaceholderText(str(self._offered) if is_person else "Its name")
        if self.isVisible():
            self._suggest.setVisible(is_person)
            self._line.setFocus()

    def _suggest_someone(self) -> None:
        if self._line.value():
            self._offered = suggest_a_stranger(self._desk.campaign, self._desk.dice)
        self._line.display(str(self._offered))
        self._choose(PageKind.PERSON)

    def _add(self) -> None:
        line = self._line.value() or (str(self._offered) if self._kind is PageKind.PERSON else "")
        self._desk.store.apply("Add a page", add_from_a_line, self._kind, line)
        self._desk.go(ref_of(self._desk.campaign.notebook[-1]))
