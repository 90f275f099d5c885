"""What the fighter whose turn it is can do, and to whom."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.roll_panel import STEP_DICE
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.layout import Card, Repeater, boxed, column, fill, row
from quarterdeck_desktop.widgets.moves.panel import MovePanel
from quarterdeck_desktop.widgets.moves.rows import mark
from quarterdeck_desktop.widgets.step_die import DieButton
from quarterdeck_desktop.widgets.text import Clipped, Title, as_tip
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.squad.actions import (
    KINDLY,
    MANY_TARGETS,
    NO_TARGET,
    actions,
    first_choice,
    stuff_in,
    suits,
    use,
    usual_targets,
)
from quarterdeck_rules.squad.fighters import (
    conditions,
    fighter,
    name_of,
    party,
    stuff_die,
    unusable,
)
from quarterdeck_rules.squad.rolls import Outcome
from quarterdeck_rules.squad.state import Fighter
from quarterdeck_rules.squad.stuff import WEAPONS, Kind
from quarterdeck_rules.squad.tables import tables
from quarterdeck_rules.squad.turns import (
    next_turn,
    present,
    roll_initiative,
    suffer_poison,
    whose_turn,
)

_HOW_TO_AIM = {
    Kind.FIREBALL: "Click its target first, then those nearby.",
    Kind.LIGHTNING: "Click each name that it is to strike.",
    **dict.fromkeys((Kind.ROAR, Kind.DAZZLE), "Click names, in order, to choose."),
}


class _Action(QWidget):
    """The name chooses it, for typed dice. The die chooses it and rolls."""

    def __init__(self, card: "TurnCard", slot: int) -> None:
        super().__init__()
        self._slot = slot
        self._die = DieButton("", partial(card.choose, slot, rolling=True), 34)
        self._name = Button("", partial(card.choose, slot), kind="link")
        self._name.setCheckable(True)
        self.setLayout(row(self._die, (self._name, 1), gap=4))

    def refresh(self, who: Fighter, chosen: bool) -> None:
        stuff = stuff_in(who, self._slot)
        why_not, flat = unusable(stuff, who), stuff.flat is not None
        self._die.display(stuff_die(stuff, who).sides).setVisible(not flat)
        self._die.setAccessibleName(f"Roll {stuff.name}")
        self._die.setToolTip(as_tip(f"Roll {stuff.name} now"))
        title = f"{stuff.title}, {stuff.flat} damage" if flat else stuff.title
        mark(self._name, chosen, f"{title} ({why_not.state})" if why_not else title, 165)
        self._name.setToolTip(as_tip(tables().descriptions[stuff.kind]))
        self.setEnabled(not why_not)


class TurnCard(Card):
    aimed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__("")
        self._desk = desk
        self.targets: list[str] = []
        self._out_of_turn, self._moment = "", ("", 0, "")
        self._picked: list[str] = []
        self._slot: int | None = None
        self._last: dict[str, tuple[int, list[str]]] = {}
        """Each fighter's last attack, which is offered first on their next turn."""
        self._heading, self._aim = Title(23), Clipped(tone="quiet")
        self._actions = Repeater(partial(_Action, self), across=3)
        self._pass = Button("Next turn", self._pass_on, "chevron-right")
        self._panel = MovePanel(desk, STEP_DICE, self._pass, on_accepted=self._start_afresh)
        fill(self.body, self._heading, self._actions, self._aim, (boxed(column(self._panel)), 1))

    def act_out_of_turn(self, key: str) -> None:
        self._out_of_turn = key
        self._redraw()

    def pick(self, key: str) -> None:
        who = self._actor()
        if who and self._slot is not None and stuff_in(who, self._slot).kind in MANY_TARGETS:
            others = [each for each in self._picked if each != key]
            self._picked = others if key in self._picked else [*others, key]
        else:
            self._picked = [key]
        self._redraw()

    def choose(self, slot: int, *, rolling: bool = False) -> None:
        """A name clicked for an attack is dropped if rum is chosen after all, and the reverse."""
        if (who := self._actor()) and slot != self._slot:
            kind, here = stuff_in(who, slot).kind, present(self._desk.campaign)
            suitable = {each.id for each in here if suits(who, kind, each)}
            self._picked = [key for key in self._picked if key in suitable]
        self._slot = slot
        self._redraw()
        if rolling:
            self._panel.roll()

    def refresh(self, campaign: Campaign) -> None:
        fight, who = campaign.squad.fight, self._actor()
        moment = (who.id if who else "", fight.round if fight else 0, self._out_of_turn)
        if moment != self._moment:
            self._moment, self._picked, self._slot = moment, [], None
        self.targets = []
        self._pass.setVisible(bool(fight or self._out_of_turn))
        self._pass.say("Never mind" if self._out_of_turn else "Next turn")
        poisoned = bool(fight and fight.poison_due and who and who.poison and not self._out_of_turn)
        slots = actions(who) if who and who.standing and not poisoned else []
        self._actions.setVisible(bool(self._actions.sync(slots)))
        ready = bool(party(campaign) and campaign.squad.foes)
        self._panel.setVisible(bool(fight or who or ready))
        if who and slots:
            self._offer(campaign, who, slots)
        elif who and poisoned:
            self._say(f"{name_of(campaign, who)} is poisoned", "It works before they can act.")
            self._panel.ask("Poison", partial(suffer_poison, key=who.id), ("poison", moment))
        elif fight or who:
            self._say("Nobody to act", "")
            self._panel.ask("", _nobody_to_act)
        elif not party(campaign):
            self._say("No fight yet", "Make a character on the Party screen first.")
        elif not ready:
            self._say("No fight yet", "Choose Add foes, and then roll for initiative.")
        else:
            self._say("Initiative", "Each rolls their best aspect. Untick anyone who is not there.")
            self._panel.ask("Initiative", roll_initiative, "initiative")

    def _say(self, heading: str, aim: str, aside: str = "") -> None:
        self._heading.say(heading, aside=aside)
        self._aim.say(aim)

    def _actor(self) -> Fighter | None:
        campaign = self._desk.campaign
        cutting_in = (who for who in present(campaign) if who.id == self._out_of_turn)
        return next(cutting_in, None) or whose_turn(campaign)

    def _offer(self, campaign: Campaign, who: Fighter, slots: list[int]) -> None:
        usable = [slot for slot in slots if not unusable(stuff_in(who, slot), who)] or slots
        last_slot, last_targets = self._last.get(who.id, (None, []))
        if self._slot is None or self._slot not in usable:
            self._slot = last_slot if last_slot in usable else first_choice(who, usable)
        slot, stuff = self._slot, stuff_in(who, self._slot)
        here = {each.id for each in present(campaign)}
        picked = [key for key in self._picked if key in here]
        targets = picked or usual_targets(campaign, who, stuff.kind, last_targets)
        if stuff.kind not in NO_TARGET:
            self.targets = targets if stuff.kind in MANY_TARGETS else targets[-1:]
        if stuff.kind in WEAPONS:
            self._last[who.id] = slot, self.targets
        for each, action in self._actions.widgets.items():
            action.refresh(who, each == slot)
        name = name_of(campaign, who)
        whom = listed([name_of(campaign, fighter(campaign, key)) for key in self.targets])
        how = _HOW_TO_AIM.get(stuff.kind, "Click a name on the left to choose another.")
        aim = f"{'For' if stuff.kind in KINDLY else 'At'} {whom}. {how}"
        heading = f"{name}, out of turn" if self._out_of_turn else f"{name}’s turn"
        about = tables().descriptions[stuff.kind]
        self._say(heading, aim if whom else about, ", ".join(conditions(who)))
        move = partial(use, key=who.id, slot=slot, targets=self.targets)
        self._panel.ask(f"{name}: {stuff.name}", move, (self._moment, slot))

    def _pass_on(self) -> None:
        if not self._out_of_turn:
            self._desk.store.apply("Next turn", next_turn)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._out_of_turn = ""
        self._redraw()
        self._panel.lead_on()

    def _redraw(self) -> None:
        self.refresh(self._desk.campaign)
        self.aimed.emit()


def _nobody_to_act(campaign: Campaign, rolls: Asker) -> Outcome:
    raise RuleError("Whoever had this turn is out of the fight. Go on to the next.")
