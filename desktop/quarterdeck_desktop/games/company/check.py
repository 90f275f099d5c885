"""The one widget for every roll of the Company's dice."""

from collections.abc import Iterator
from fractions import Fraction

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.spending_points import PointsOnACheck
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.adjust_dice import AdjustDice
from quarterdeck_desktop.widgets.buttons import Action, Button, Handler
from quarterdeck_desktop.widgets.check_frame import CheckFrame, result_field
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dice_strip import DiceStrip
from quarterdeck_desktop.widgets.fields import Field
from quarterdeck_desktop.widgets.focus import Usher
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, column, fill, filling, row
from quarterdeck_desktop.widgets.public_dice import tell_of_dice
from quarterdeck_desktop.widgets.text import as_tip
from quarterdeck_rules.company.house import CompanyRules
from quarterdeck_rules.company.points import explain_points, with_points
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.dice.check import Adjustment, Check, How, Reason, Result, build_pool
from quarterdeck_rules.dice.exact import odds
from quarterdeck_rules.dice.faces import Face, Tally, roll, tally_of
from quarterdeck_rules.dice.pool import Pool
from quarterdeck_rules.player_view import Throw
from quarterdeck_rules.shared.harm import is_unknown

_OWN_DICE = Line(label="The faces of the dice", source=Source.YOURS, topic=Topic.CHECKS)
_NET = r"-?\d{0,2}"
_SUCCESSES_TIP = "Successes less Failures. One or more succeeds; 0 or a minus figure fails."
_BOONS_TIP = "Type the Boons, the Banes or both. They cancel, one for one."


class CheckWidget(CheckFrame):
    def __init__(
        self,
        desk: Desk,
        title: str = "The check",
        on_enter: Handler | None = None,
        *,
        wide: bool = False,
    ) -> None:
        """A `wide` check has its reasons beside its dice, and so needs less height."""
        super().__init__(desk.dice, title, on_enter)
        self._desk = desk
        self.pool = Pool()
        self._check, self._adjustment = Check(), Adjustment()
        self._tally: Tally | None = None
        self._draft = Tally()
        """The last tally, whose Calamity or Breakthrough outlasts an emptied Successes field."""
        self._faces: tuple[Face, ...] = ()
        self._how, self._chosen = How.TYPED, False
        self._who = Choice[str]("Who rolls", on_pick=self._choose, letters=11)
        self._skill = Choice[str]("Skill", on_pick=self._choose, letters=9)
        self._difficulty = Choice[Reason]("Difficulty", on_pick=self._choose, letters=16)
        self._choices = boxed(row((self._who, 3), (self._skill, 3), (self._difficulty, 4)))
        self._strip = DiceStrip()
        self.successes = self._symbol_field("Successes", _NET, _SUCCESSES_TIP)
        self._boons = self._symbol_field("Boons", _NET, _BOONS_TIP)
        self._banes = self._symbol_field("Banes", r"\d{0,2}", _BOONS_TIP)
        adjust = Button("Adjust dice", self._adjust)
        self._points = PointsOnACheck(desk, lambda: self.has_result)
        self._points.changed.connect(self._dice_changed)
        typed = ("Successes", self.successes, "Boons", self._boons, "Banes", self._banes)
        if wide:
            reasons = filling(column(STRETCH, self._reasons, STRETCH, gap=0))
            dice = row((self._strip, 1), self._outcome, (reasons, 1))
            # The stretch is for a roll with no choices to make.
            top = row((self._choices, 99), STRETCH, adjust)
            fill(self.body, top, (dice, 1), self._entry_row(self._points, *typed))
            self._outcome.setFixedWidth(px(90))
        else:
            dice = row((self._strip, 1), self._outcome, column(self._points, adjust, gap=3))
            fill(self.body, self._choices, dice, self._reasons, self._entry_row(*typed))
        Usher(self, self.successes)

    @property
    def result(self) -> Result | None:
        if self._tally is None:
            return None
        key, who = (self._who.value(), self._who.currentText()) if self._check.rollers else ("", "")
        return Result(self._tally, self._how, who, self._lines(), self._faces, key, Topic.CHECKS)

    @property
    def has_result(self) -> bool:
        return self._tally is not None

    def throw(self) -> Throw:
        """The roll as the players may see it. Dice that a secret has a part in are not drawn."""
        who, skill = "", self.accessibleName()
        if self._check.rollers:
            is_secret = is_unknown(self._desk.campaign, self._who.value())
            who, skill = "Someone" if is_secret else self._who.currentText(), self._skill.value()
        outcome = str(self._tally) if self._tally else ""
        if any(reason.secret for reason in self._all_reasons()):
            return Throw(who, skill, "The GM hands out the dice", (), outcome, self.stakes)
        faces = self._faces if self._how is How.ROLLED else ()
        shown: list[tuple[str, str | None]] = [(face.die, face.symbols) for face in faces]
        dice = tuple(shown or ((die, None) for die in self.pool.dice))
        return Throw(who, skill, str(self.pool), dice, outcome, self.stakes)

    def require_result(self) -> Result:
        if (result := self.result) is None:
            raise RuleError("Roll the dice first, or type how many Successes came up.")
        return result

    def ask(self, check: Check) -> None:
        """Shows a check.

        Safe at every refresh: it keeps the GM's choices, and a roll of the same dice.
        """
        usual = self._check.difficulties[:1]
        self._check, before = check, self.pool
        if rollers := check.rollers:
            self._who.offer(rollers.names)
            self._skill.offer(rollers.skills)
            if not self._chosen:
                self._who.display(rollers.suggested[0])
                self._skill.display(rollers.suggested[1])
        self._difficulty.offer({reason: reason.label for reason in check.difficulties})
        if check.difficulties and check.difficulties[:1] != usual:
            self._difficulty.display(check.difficulties[0])
        self._choices.setVisible(check.rollers is not None or len(check.difficulties) > 1)
        for choice in (self._who, self._skill):
            choice.setVisible(check.rollers is not None)
        self._show()
        if self._faces and self._tally is not None and self.pool != before:
            self._dice_changed()

    def fold(self, folded: bool) -> None:
        """Shows little but the faces, for a roll that has been acted on. Call it after `ask`."""
        self.setEnabled(not folded)
        self._reasons.setVisible(not folded)
        if folded:
            self._choices.hide()

    def roll(self) -> None:
        self._faces = roll(self.pool, self._dice, self._rules.faces)
        self._settle(tally_of(face.symbols for face in self._faces), How.ROLLED)

    def clear(self) -> None:
        """Stands ready for another roll. Points that were spent on a result are used up."""
        if self.has_result:
            self._points.use_up()
        self._forget_the_result()

    def _forget_the_result(self) -> None:
        self._faces = ()
        self._settle(None, How.TYPED)

    def reset(self) -> None:
        """Forgets the result, and all that the GM chose or adjusted for it."""
        self._chosen, self._adjustment = False, Adjustment()
        self.clear()

    def spend(self) -> Result:
        """Take the result and stand ready for another, leaving the faces in view."""
        result = self.require_result()
        self._points.use_up()
        self._settle(None, How.TYPED)
        if result.faces:
            self._outcome.say(f"Last: {result.tally}")
        return result

    @property
    def _rules(self) -> CompanyRules:
        return self._desk.campaign.rules.company

    def _symbol_field(self, name: str, pattern: str, tip: str) -> Field[str]:
        field = self._listen_to(result_field(name, pattern))
        field.setToolTip(as_tip(tip))
        return field

    def _all_reasons(self) -> list[Reason]:
        check, reasons = self._check, list[Reason]()
        if check.rollers:
            reasons += check.rollers.reasons(self._who.value(), self._skill.value())
        reasons += check.reasons
        return [*reasons, self._difficulty.value()] if check.difficulties else reasons

    def _lines(self) -> tuple[Line, ...]:
        own_dice = [_OWN_DICE] if self._rules.is_own("faces") else []
        spent = explain_points(self._points.in_play, self._check)
        adjusted = (line.changed(topic=Topic.CHECKS) for line in self._adjustment.lines)
        return (*(each.line for each in self._all_reasons()), *spent, *adjusted, *own_dice)

    def _choose(self, _: object) -> None:
        self._chosen = True
        self._dice_changed()

    def _adjust(self) -> None:
        def use(adjustment: Adjustment) -> None:
            self._adjustment = adjustment
            self._dice_changed()

        AdjustDice(self, self._all_reasons(), self._adjustment, use)

    def _dice_changed(self) -> None:
        """Drops a roll of other dice. What was typed stays, since it is the table's own."""
        self._faces = ()
        self._settle(None if self._how is How.ROLLED else self._tally, self._how)

    def _typed(self) -> None:
        fields = (self.successes, self._boons, self._banes)
        successes, boons, banes = (field.text().rstrip("-") for field in fields)
        overriding = self._tally is not None and self._how is not How.TYPED
        if not overriding and self._how is How.TYPED:
            self._faces = ()
        self._how = How.OVERRIDDEN if overriding or self._faces else How.TYPED
        net_boons = int(boons or 0) - int(banes or 0)
        self._draft = self._draft.changed(successes=int(successes or 0), boons=net_boons)
        self._tally = self._draft if successes else None
        self._show()
        self.changed.emit()

    def _overrides(self) -> Iterator[Action]:
        now = self._draft

        def becomes(how: How, **changes: object) -> Handler:
            return lambda: self._settle(now.changed(**changes), how)

        yield "Call it a success", becomes(How.OVERRIDDEN, successes=max(1, now.successes))
        yield "Call it a failure", becomes(How.OVERRIDDEN, successes=min(0, now.successes))
        how = How.OVERRIDDEN if self._how is How.ROLLED else self._how
        for event, came_up in (("Breakthrough", now.breakthrough), ("Calamity", now.calamity)):
            text = f"No {event} after all" if came_up else f"A {event} came up"
            yield text, becomes(how, **{event.lower(): not came_up})
        yield "Clear the result", self._forget_the_result

    def _settle(self, tally: Tally | None, how: How) -> None:
        self._tally, self._how = tally, how if tally else How.TYPED
        self._draft = tally or Tally()
        self.successes.setText(str(tally.successes) if tally else "")
        boons = self._draft.boons
        self._boons.setText(str(boons) if boons > 0 else "")
        self._banes.setText(str(-boons) if boons < 0 else "")
        self._show()
        self.changed.emit()

    def _pool(self) -> Pool:
        adjustment = with_points(self._adjustment, self._points.in_play, self._check)
        return build_pool(self._all_reasons(), adjustment)

    def _show(self) -> None:
        try:
            pool = self._pool()
        except RuleError:
            # The dice under the GM's adjustment have changed, and no longer leave room for it.
            self._adjustment = Adjustment()
            pool = self._pool()
        self.pool, chances = pool, odds(pool, self._rules.faces)
        self._points.setEnabled(not self._faces)
        self._strip.display(pool, self._faces)
        self._reasons.display(self._lines())
        events = {
            "Two Boons": chances.two_boons,
            "Two Banes": chances.two_banes,
            "Breakthrough": chances.breakthrough,
            "Calamity": chances.calamity,
        }
        added = sum(reason.successes for reason in self._all_reasons())
        enough = (chance for net, chance in chances.net_successes.items() if net + added >= 1)
        self._show_odds(sum(enough, Fraction()), events)
        if self._tally is None:
            self._outcome.say("", "quiet")
        else:
            self._outcome.say(str(self._tally), "sound" if self._tally.succeeded else "warning")
        self._outcome.setVisible(bool(self._tally or self._faces))
        tell_of_dice(self)
