"""The fields of one effect, for the GM who is writing a row."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.fields import Field, number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, grid, row
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.duel import effects as fx
from quarterdeck_rules.duel import wording
from quarterdeck_rules.duel.wording import Names

KINDS: dict[str, Callable[[], fx.Effect]] = {
    "A bonus or penalty": fx.Modifier,
    "A wound": fx.Wound,
    "Slowed movement": fx.Slow,
    "A state, such as dead or at mercy": fx.State,
    "A retreat": fx.Retreat,
    "A forced move": fx.Move,
    "A lost weapon": fx.Disarm,
    "A check": fx.Check,
    "A condition": fx.If,
    "A choice": fx.Choose,
    "A flat chance": fx.Chance,
    "Something for later": fx.Later,
    "A call for the surgeon": fx.Surgeon,
    "A mending of this row’s harm": fx.Mend,
}
_CREWS = (fx.Crew(of="you"), fx.Crew(of="foe"), fx.Crew(of="loser"), fx.Crew(of="both"))
_SPANS: tuple[fx.Duration, ...] = ("next", 1, 2, 3, 4, 5, "duel", "combat", "permanent")
_LISTS: dict[str, tuple[str, Mapping[Any, str]]] = {
    "scope": ("Counts", wording.SCOPES),
    "lasts": ("Lasts", {span: wording.lasting(span) for span in _SPANS}),
    "state": ("State", wording.PLIGHTS),
    "site": ("Wound", wording.WOUNDS),
    "how": ("Which way", wording.MOVES),
    "weapon": ("The weapon", {"dropped": "is dropped", "destroyed": "is destroyed"}),
    "test": ("Check", wording.TESTS),
    "condition": ("Condition", wording.CONDITIONS),
    "when": ("When", wording.WHENS),
    "part": ("Which of them", {part: part for part in wording.PARTS}),
}
_NUMBERS = {
    "by": ("By", -200, 200),
    "blocked": ("With no room", -200, 200),
    "inches": ("Inches", 0, 99),
    "within": ("Within inches", 0, 99),
    "percent": ("In a hundred", 0, 100),
}
_TEXTS = {"question": "Question", "first": "First answer", "second": "Second answer"}
_TICKS = {"may_spare": "The winner may try to spare", "required": "Dies without one"}


class EffectForm(QWidget):
    """The fields of one effect. Each change is handed on at once, as a whole new effect."""

    def __init__(self, effect: fx.Effect, on_change: Callable[[fx.Effect], object]) -> None:
        super().__init__()
        self.effect, self._on_change = effect, on_change
        rows = self._rows(effect, self._change)
        self.setLayout(grid(*((label, _ranged_left(field)) for label, field in rows), gap=6))

    @staticmethod
    def shape_of(effect: fx.Effect) -> tuple[object, ...]:
        """Gives an effect's shape. Two effects of one shape have the same fields."""
        return effect.do, isinstance(getattr(effect, "who", None), fx.Crew), _is_death(effect)

    def _rows(
        self, model: Model, change: Callable[[str, Any], None]
    ) -> Iterator[tuple[str, QWidget]]:
        for name, value in model:
            tell = partial(change, name)
            if name == "who":
                yield from self._who(value)
            elif name in _LISTS and not (name == "lasts" and _is_death(model)):
                label, options = _LISTS[name]
                worded = {key: sentence_case(text) for key, text in options.items()}
                yield label, Choice(label, worded, tell, letters=14).display(value)
            elif name in _NUMBERS:
                label, least, most = _NUMBERS[name]
                yield label, _kept(number_field, value, tell, label, least, most)
            elif name == "to":
                pace = round(value * 100)
                yield "Pace, in 100", _kept(number_field, pace, self._set_pace, "Pace", 0, 100)
            elif name in _TEXTS:
                yield _TEXTS[name], _kept(text_field, value, tell, _TEXTS[name])
            elif name in _TICKS and (name != "may_spare" or _is_death(model)):
                yield "", (tick := Tick(_TICKS[name], tell))
                tick.setChecked(value)

    def _who(self, who: fx.Target) -> Iterator[tuple[str, QWidget]]:
        options: dict[fx.Target, str] = {"you": "{you}, who has the edge", "foe": "{foe}"}
        if isinstance(self.effect, fx.Modifier | fx.State | fx.Check | fx.Move):
            options["both"] = "Both"
        if isinstance(self.effect, fx.Modifier | fx.State | fx.Check):
            options |= {crew: sentence_case(Names().who(crew)) for crew in _CREWS}
        choice = Choice[fx.Target]("Who", options, self._pick_who, letters=14)
        yield "Who", choice.display(fx.Crew(of=who.of) if isinstance(who, fx.Crew) else who)
        if isinstance(who, fx.Crew):
            yield from self._rows(who, self._change_crew)

    def _change(self, name: str, value: object) -> None:
        self.effect = self.effect.changed(**{name: value})
        self._on_change(self.effect)

    def _pick_who(self, who: fx.Target) -> None:
        now = getattr(self.effect, "who", None)
        if isinstance(who, fx.Crew) and isinstance(now, fx.Crew):
            who = now.changed(of=who.of)
        self._change("who", who)

    def _change_crew(self, name: str, value: object) -> None:
        self._change("who", dict(self.effect)["who"].changed(**{name: value}))

    def _set_pace(self, hundredths: int) -> None:
        self._change("to", Fraction(hundredths, 100))


def _ranged_left(field: QWidget) -> QLayout:
    fixed = field.minimumWidth() == field.maximumWidth()
    return row(field, STRETCH) if fixed else row(field)


def _is_death(model: Model) -> bool:
    return isinstance(model, fx.State) and model.state == "dead"


def _kept(
    make: Callable[..., Any], value: object, tell: Callable[[Any], None], *args: object
) -> QWidget:
    """A field that goes on showing what it was last told, since nothing else displays it."""

    def commit(new: object) -> None:
        tell(new)
        field.display(new)

    field: Field[object] = make(*args, on_commit=commit)
    return field.display(value)
