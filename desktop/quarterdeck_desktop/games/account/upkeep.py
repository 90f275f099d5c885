"""Clearing a ship's skills of their −1: by drill, or by paying."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import BlackRedCheck, Rolls
from quarterdeck_desktop.games.account.figures import MOST_TYPED
from quarterdeck_desktop.games.account.mutiny import ask_when_due
from quarterdeck_desktop.games.account.thirst import Rise
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import grid
from quarterdeck_desktop.widgets.text import Label, elide, note
from quarterdeck_rules.account import upkeep
from quarterdeck_rules.account.books import account_names, characters, in_booty
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.words import counted, percent, signed


class PayDialog(Dialog):
    topic = Topic.UPKEEP

    def __init__(self, parent: QWidget, desk: Desk, ship_id: str, skills: Sequence[str]) -> None:
        campaign, apply = desk.campaign, desk.store.apply
        ship, names = campaign.ship(ship_id), account_names(campaign)
        due = upkeep.cost(ship, len(skills))
        suggested = upkeep.suggest_payers(campaign, due)
        fields = {
            key: number_field(f"From {names[key]}", 0, MOST_TYPED).display(suggested[key])
            for key in (CHEST, *(person.id for person in characters(campaign)))
        }

        def pay() -> None:
            payers = {key: field.value() if field.text() else 0 for key, field in fields.items()}
            apply("Pay upkeep", upkeep.pay, ship_id, skills, payers)

        def waive() -> None:
            apply("Waive upkeep", upkeep.waive, ship_id, skills)
            self.accept()

        what = skills[0] if len(skills) == 1 else counted(len(skills), "skill")
        super().__init__(parent, f"Upkeep of {what}", f"Pay {in_booty(due)}", pay, width=460)
        self.footer.insertWidget(0, Button("Let it pass unpaid", waive))
        payers = (
            (
                elide(names[key], self.font(), px(260)),
                Label(f"has {campaign.balance(key)}", "quiet"),
                field,
            )
            for key, field in fields.items()
        )
        working = Explanation().display(upkeep.explain_cost(ship, len(skills)))
        self.present(working, grid(*payers, gap=4, stretch=(0,)))
        if (short := due - suggested.total()) > 0:
            self.refuse(f"The chest and every pocket together are {in_booty(short)} short.")


class DrillDialog(Dialog):
    topic = Topic.UPKEEP

    def __init__(self, parent: QWidget, desk: Desk, ship_id: str, skill: str) -> None:
        check, rise = BlackRedCheck(desk.dice, "The drill"), Rise(desk, "a failed drill")

        def drill(campaign: Campaign) -> Campaign:
            return rise.carry_out(upkeep.drill(campaign, ship_id, skill, check.require_result()))

        def foresee() -> None:
            rise.propose(check.has_failed)

        check.ask(upkeep.drill_check(desk.campaign, ship_id, skill))
        check.changed.connect(foresee)
        title = f"Drill {skill}"
        super().__init__(parent, title, "Accept", lambda: desk.store.apply(title, drill), 780)
        foresee()
        hint = note("One try a session. A failure leaves the −1, which can still be paid off.")
        ask_when_due(self, parent, desk)
        self.present(check, hint, rise, focus=check)


class DrillAllDialog(Dialog):
    """Drills every skill at once. The dice are rolled already, and may be typed over."""

    topic = Topic.UPKEEP

    def __init__(self, parent: QWidget, desk: Desk, ship_id: str) -> None:
        def accept() -> None:
            desk.store.apply("Drill every skill", self._drill)

        super().__init__(parent, "Drill every skill", "Accept", accept, width=720)
        self._ship_id, campaign = ship_id, desk.campaign
        in_charge = upkeep.drillable(campaign, ship_id)
        self._checks = {skill: upkeep.drill_check(campaign, ship_id, skill) for skill in in_charge}
        self._rolls, self._rise = Rolls(desk.dice), Rise(desk, "drills that failed")
        self._rows = dict(zip(in_charge, self._rolls.ask(list(in_charge)), strict=True))
        for skill, check in self._checks.items():
            odds = f"{signed(check.bonus)} · {percent(check.chance())} · {in_charge[skill].name}"
            self._rows[skill].about.say(elide(odds, self.font(), px(240)))
        self._rolls.changed.connect(self._foresee)
        self._rolls.roll_the_rest()
        hint = note("Type over any roll, or clear it to leave that skill undrilled.")
        ask_when_due(self, parent, desk)
        self.present(hint, self._rolls, self._rise)

    def _foresee(self) -> None:
        failures = 0
        for skill, row in self._rows.items():
            if roll := row.faces.value:
                grade = roll.grade(self._checks[skill].bonus)
                row.outcome.say(grade, "sound" if grade.succeeded else "warning")
                failures += not grade.succeeded
            else:
                row.outcome.say("Not drilled", "quiet")
        self._rise.propose(failures)

    def _drill(self, campaign: Campaign) -> Campaign:
        for skill, row in self._rows.items():
            if roll := row.faces.value:
                result = self._checks[skill].result(roll)
                campaign = upkeep.drill(campaign, self._ship_id, skill, result)
        return self._rise.carry_out(campaign)
