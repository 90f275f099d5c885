"""Dialogs for building the forces: a new unit, a changed one, and the templates."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.miniatures.design_form import DesignForm
from quarterdeck_desktop.games.miniatures.umpire import Umpire
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.miniatures import books, forces
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import Side

WIDTH = 1000


class _FromTemplate(Dialog):
    """A template to choose, a name, and the form that the template fills in."""

    def __init__(self, parent: QWidget, desk: Desk, title: str, verb: str) -> None:
        super().__init__(parent, title, verb, self.keep, width=WIDTH)
        self.desk, self.rules = desk, desk.campaign.rules.miniatures
        self.template = Choice[str]("Template", list(self.rules.templates), self.fill_in, 18)
        self.name, self._source, self._whose = (
            text_field("Name"),
            Chip(Source.HOUSE, Topic.TEMPLATES),
            note(),
        )
        self.form = DesignForm(self.rules.templates[self.template.value()], self.rules)

    def begin(self) -> None:
        top = row("Template", self.template, "Name", (self.name, 1))
        self.present(top, row(self._source, (self._whose, 1)), self.form, focus=self.template)
        self.fill_in(self.template.value())

    def is_own(self, template: str) -> bool:
        return self.rules.templates[template] in self.rules.own_templates

    def fill_in(self, template: str) -> None:
        self.form.display(self.rules.templates[template])
        own = self.is_own(template)
        self._source.display(Source.YOURS if own else Source.HOUSE)
        stock = (
            "Only a starting point: take hull, sails, Fighting Points and cost from the rulebook."
        )
        self._whose.say("This campaign’s own template." if own else stock)

    def keep(self) -> None:
        raise NotImplementedError


class NewUnit(_FromTemplate):
    def __init__(self, umpire: Umpire, side: Side) -> None:
        title = f"A unit for {umpire.fight.forces[side].called}"
        super().__init__(umpire.screen, umpire.desk, title, "Add the unit")
        self._umpire, self._side = umpire, side
        self.begin()

    def fill_in(self, template: str) -> None:
        super().fill_in(template)
        self.name.setPlaceholderText(forces.free_name(self._umpire.fight, template))

    def keep(self) -> None:
        design = self.form.read()
        name = self.name.value() or forces.free_name(self._umpire.fight, design.name)
        self._umpire.apply("Add a unit", forces.enlist, self._side, name, design, self.form.waived)


class Templates(_FromTemplate):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk, "Templates", "Keep the template")
        self._forget = Button("Forget this campaign’s version", self._forget_it)
        self.footer.insertWidget(0, self._forget)
        self.name.setToolTip("Another name makes a new template.")
        self.begin()

    def fill_in(self, template: str) -> None:
        super().fill_in(template)
        self.name.display(template)
        self._forget.setVisible(self.is_own(template))

    def keep(self) -> None:
        design = self.form.read().changed(name=self.name.value())
        self.desk.store.apply("Keep a template", books.keep_template, design, self.form.waived)

    def _forget_it(self) -> None:
        self.desk.store.apply("Forget a template", books.forget_template, self.template.value())
        self.accept()


def edit_unit(umpire: Umpire, key: str) -> None:
    unit = umpire.fight.unit(key)
    name = text_field("Name").display(unit.name)
    form = DesignForm(unit.design, umpire.desk.campaign.rules.miniatures)

    def keep() -> None:
        umpire.apply("Change a unit", forces.refit, key, name.value(), form.read(), form.waived)

    Dialog(umpire.screen, unit.name, "Keep these", keep, width=WIDTH).present(
        row("Name", (name, 1)),
        note("These are the figures at full strength. What has been lost stays lost."),
        form,
        focus=name,
    )
