"""Describing a unit or a template, beside the limits for its kind."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import Field, number_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, grid, row
from quarterdeck_desktop.widgets.text import Label, note, small
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.miniatures.design import MOST, MOST_COST, PARTS, Design, Guns, Kind, Size
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.limits import broken, left_to_the_rulebook, limits
from quarterdeck_rules.miniatures.tables import tables

_FIGURES = {
    "hull": "Hull",
    "sails": "Sails",
    "fighting_points": "Fighting Points",
    "oar_teams": "Oar teams",
    "armour": "Armour",
    "mines": "Mines",
    "cost": "Cost",
}
_TICKS = {
    "corsairs": "Corsair crew: +1 in boarding",
    "stink_bombs": "Stink bombs or grenades",
    "spikes": "Spikes against boarders",
    "enslaved_rowers": "The rowers are enslaved",
    "deep_water": "On the coast, by deep water",
    "landing_stage": "A landing stage",
}
_MOUNTS = {"broadside": "Broadside", "bow": "Bow"}


class DesignForm(QWidget):
    def __init__(self, design: Design, rules: MiniaturesRules) -> None:
        super().__init__()
        self._design, self._rules = design, rules
        self._kind = Choice[Kind]("Kind", Kind, lambda _: self._reshape())
        self._size = Choice[Size]("Size", Size, lambda _: self._reshape())
        self._figures = {part: self._figure(words, part) for part, words in _FIGURES.items()}
        self._ticks = {part: Tick(words) for part, words in _TICKS.items()}
        self._guns = {
            mount: {w: self._figure(f"{words} guns, {w}") for w in Guns.model_fields}
            for mount, words in _MOUNTS.items()
        }
        self._mounts = {mount: Label(words) for mount, words in _MOUNTS.items()}
        self._parts: dict[str, QWidget] = {"size": self._size, **self._ticks}
        for part, field in self._figures.items():
            self._parts[part] = boxed(column(small(_FIGURES[part]), field, gap=2))
        for mount, fields in self._guns.items():
            self._mounts[mount].setFixedWidth(px(72))
            weights = (item for w, field in fields.items() for item in (field, small(f"{w}  ")))
            self._parts[mount] = boxed(row(self._mounts[mount], *weights, STRETCH))
        self._limits, self._rulebook = Explanation(), note()
        self._waive = Tick("Allow it anyway")
        ticks = list(self._ticks.values())
        form = column(
            row(self._kind, self._size, STRETCH),
            row(*(self._parts[part] for part in _FIGURES), STRETCH, gap=10),
            *(self._parts[mount] for mount in _MOUNTS),
            grid(ticks[:2], ticks[2:4], ticks[4:], gap=0, stretch=(0, 1)),
            STRETCH,
            gap=10,
        )
        checked = Card("Limits", self._limits, self._rulebook, STRETCH, self._waive)
        checked.setFixedSize(px(400), px(310))
        self.setLayout(row((form, 1), checked, gap=16))
        self.display(design)

    @property
    def waived(self) -> bool:
        return self._waive.isChecked()

    def display(self, design: Design) -> None:
        self._design = design
        self._kind.display(design.kind)
        self._size.display(design.size)
        for part, field in self._figures.items():
            field.display(getattr(design, part))
        for part, tick in self._ticks.items():
            tick.setChecked(getattr(design, part))
        for mount, fields in self._guns.items():
            for weight, count in getattr(design, mount):
                fields[weight].display(count)
        self._waive.setChecked(bool(broken(design)))
        self._show()

    def read(self) -> Design:
        kind, shown = self._kind.value(), self._shown_parts()
        parts: dict[str, object] = {"size": self._size.value()} if "size" in shown else {}
        parts |= {part: f.value() for part, f in self._figures.items() if part in shown}
        parts |= {part: t.isChecked() for part, t in self._ticks.items() if part in shown}
        for mount in shown.intersection(self._guns):
            parts[mount] = {weight: f.value() for weight, f in self._guns[mount].items()}
        name = self._design.name if kind is self._design.kind else kind.value
        # By way of `changed`, which puts a refusal in plain words.
        return Design(name=name, kind=Kind.PARTY).changed(kind=kind, **parts)

    def _figure(self, name: str, part: str = "") -> Field[int]:
        field = number_field(name, 0, MOST_COST if part == "cost" else MOST)
        field.textEdited.connect(self._show)
        return field

    def _shown_parts(self) -> set[str]:
        return PARTS[self._kind.value()] - (
            set() if self._rules.enslaved_rowers else {"enslaved_rowers"}
        )

    def _reshape(self) -> None:
        """Fill in what the new kind or size leaves no choice about."""
        kind, teams = self._kind.value(), self._figures["oar_teams"]
        if kind is Kind.BOAT:
            self._figures["hull"].display(tables().boat_hits)
        if kind is Kind.GALLEY or teams.text() != "0":
            teams.display(tables().galleys[self._size.value()].oar_teams)
        self._show()

    def _show(self) -> None:
        shown = self._shown_parts()
        for part, widget in self._parts.items():
            widget.setHidden(part not in shown)
        self._mounts["broadside"].say("Broadside" if "bow" in shown else "Guns")
        try:
            design = self.read()
        except RuleError as error:
            self._limits.display(())
            self._rulebook.say(str(error), "warning")
            return
        self._limits.display(limit.line for limit in limits(design))
        self._rulebook.say(left_to_the_rulebook(design), "quiet")
        self._waive.setHidden(not broken(design))
