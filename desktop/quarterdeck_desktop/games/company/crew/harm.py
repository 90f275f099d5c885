"""Blows, Critical Injuries and the surgeon, in the Company's dice."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.screens.characters.harm import HarmPanel, StrikeForm
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Action, Button
from quarterdeck_desktop.widgets.check_frame import result_field
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import Field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, column, grid, row, scrolled
from quarterdeck_desktop.widgets.text import Title, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body import blows, criticals, surgeon
from quarterdeck_rules.company.body.strain import wound_critically
from quarterdeck_rules.company.body.wounds import in_dice, wound_threshold
from quarterdeck_rules.company.books import BOOKS
from quarterdeck_rules.company.characters import character_scene
from quarterdeck_rules.company.money import pieces
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.chance import throw
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Injury, Person
from quarterdeck_rules.shared.harm import anyone, is_a_page
from quarterdeck_rules.shared.scene_builder import about
from quarterdeck_rules.shared.strikes import STRANGER

D10 = 10


class CompanyHarm(HarmPanel):
    def __init__(self, desk: Desk, *, narrow: bool = False) -> None:
        super().__init__(desk, in_dice, narrow=narrow)

    def threshold(self, person: Person) -> int:
        return wound_threshold(self.desk.campaign, person)

    def strike(self, striker: str, target: str) -> None:
        strike_a_blow(self, self.desk, striker, target)

    def attend_to(self, injury: Injury) -> Action | None:
        verb = "Roll it" if injury.unrolled else "Save them" if injury.dying else ""
        return (verb, partial(attend, self, self.desk, self.key)) if verb else None

    def actions_of_the_game(self) -> Iterator[Action]:
        if self.person.wounds and not is_a_page(self.desk.campaign, self.key):
            yield "Tend the Wounds", partial(tend, self, self.desk, self.key)
        yield "Roll a Critical Injury", self._injure

    def _injure(self) -> None:
        self.desk.store.apply("A Critical Injury", wound_critically, self.key, "a mishap")
        attend(self, self.desk, self.key)


def attend(parent: QWidget, desk: Desk, key: str) -> bool:
    """Opens the roll that someone's body is waiting for, and says whether there was one."""
    person = anyone(desk.campaign, key)
    if person.under_fire:
        strike_a_blow(parent, desk, STRANGER, key)
    elif waiting := next((each for each in person.injuries if each.unrolled), None):
        CriticalDialog(parent, desk, key, waiting)
    elif any(each.dying for each in person.injuries):
        _save(parent, desk, key)
    else:
        return False
    return True


def strike_a_blow(parent: QWidget, desk: Desk, striker: str, target: str) -> None:
    campaign, rules, window = desk.campaign, desk.campaign.rules.company, parent.window()
    dialog = Proceeding(parent, desk, "A blow", topic=Topic.WOUNDS, at_once="Roll and strike")
    form = StrikeForm(
        campaign, (striker, target), rules.weapons, rules.wounds.enemy_skill, dialog.refresh
    )

    def follow_up() -> None:
        if not anyone(desk.campaign, key := form.strike.target.id).under_fire:
            attend(window, desk, key)

    dialog.offer_to_show(lambda: about(character_scene, form.strike.ours(campaign)))
    dialog.accepted.connect(follow_up)
    dialog.stage(
        [form],
        lambda: [blows.blow_check(campaign, form.strike)],
        lambda result: blows.judge_blow(campaign, form.strike, result),
        "A hit does the weapon’s damage, plus net Successes, less the target’s Brawn.",
        height=350,
    )


def tend(parent: QWidget, desk: Desk, key: str) -> None:
    campaign = desk.campaign
    if reason := surgeon.why_not_tended(campaign, key):
        raise RuleError(reason)
    dialog = Proceeding(parent, desk, f"Tending {campaign.person(key).name}", topic=Topic.HEALING)
    dialog.offer_to_show(lambda: about(character_scene, key))
    dialog.stage(
        [],
        lambda: [surgeon.tending_check(campaign, key)],
        partial(surgeon.judge_tending, campaign, key),
        f"Each net Success heals {campaign.rules.company.surgery.for_each_success} Wounds.",
    )


def _save(parent: QWidget, desk: Desk, key: str) -> None:
    campaign = desk.campaign
    dialog = Proceeding(
        parent, desk, f"{anyone(campaign, key).name} is dying", topic=Topic.INJURIES
    )
    dialog.offer_to_show(lambda: about(character_scene, key))
    dialog.stage(
        [],
        lambda: surgeon.saving_checks(campaign, key),
        partial(surgeon.judge_saving, campaign, key),
        "A success saves them. After a failure they die only if you tick it.",
    )


class CriticalDialog(Dialog):
    topic = Topic.INJURIES

    def __init__(self, parent: QWidget, desk: Desk, key: str, waiting: Injury) -> None:
        person, window = anyone(desk.campaign, key), parent.window()
        super().__init__(parent, f"{person.name}’s Critical Injury", "Roll the d10", width=640)
        self._desk, self._key, self._waiting = desk, key, waiting
        self._face, self._name = result_field("d10", r"10|\d"), text_field("Call it")
        self._pay = Field[int | None](
            "Injury pay", lambda text: BOOKS.read(text) if text else None, str, width=92
        )
        self._kind, self._working = Title(26, "brass"), Explanation()
        self._following = Consequences[Campaign]()
        for field in (self._face, self._name, self._pay):
            field.textEdited.connect(self._preview)
        self.accepted.connect(lambda: attend(window, desk, key))
        outcome = scrolled(column(self._kind, self._working, self._following, STRETCH))
        outcome.setFixedHeight(px(230))
        rolled = row(
            self._face, Button("Roll", self._roll, "dices"), (note("or type what it shows"), 1)
        )
        paid = (
            []
            if is_a_page(desk.campaign, key)
            else [("Injury pay", row(self._pay, "pieces", STRETCH))]
        )
        self._preview()
        self.present(
            grid(("d10", rolled), ("Call it", self._name), *paid), outcome, focus=self._face
        )

    @property
    def _d10(self) -> int:
        return int(self._face.text()) or D10

    def _ruling(self, campaign: Campaign) -> Ruling:
        written = (self._d10, self._name.value(), self._pay.value())
        return criticals.judge_critical(campaign, self._key, self._waiting, *written)

    def _roll(self) -> None:
        self._face.setText(str(throw(self._desk.dice, D10)))
        self._preview()
        self._name.setFocus()

    def _preview(self) -> None:
        campaign, ruling = self._desk.campaign, None
        self.main.say("Accept" if self._face.text() else "Roll the d10")
        self.fault.hide()
        try:
            ruling = self._ruling(campaign) if self._face.text() else None
        except RuleError as error:
            self.refuse(str(error))
        if ruling:
            self._pay.setPlaceholderText(pieces(criticals.usual_pay(campaign, ruling.headline)))
        added = criticals.added_to_the_die(campaign, self._key)
        hint = f"+{added}, for injuries that have not healed" if added and not ruling else ""
        self._name.setPlaceholderText(ruling.headline if ruling else "Musket ball in the thigh")
        self._kind.say(ruling.headline if ruling else "", aside=hint)
        self._working.display(ruling.lines if ruling else ())
        self._following.propose(ruling.proposals if ruling else ())

    def _submit(self) -> None:
        if not self._face.text():
            self._roll()
            return
        self._desk.store.apply(
            "A Critical Injury", lambda c: self._following.carry_out(self._ruling(c).campaign)
        )
        self.accept()
