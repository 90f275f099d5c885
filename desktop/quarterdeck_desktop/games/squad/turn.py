"""What the fighter whose turn it is can do, and to whom."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.roll_panel import STEP_DICE
from quarterdeck_desktop.widgets.buttons import ENTER, Button, Tick
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, fill, row
from quarterdeck_desktop.widgets.moves.panel import MovePanel
from quarterdeck_desktop.widgets.moves.rows import mark
from quarterdeck_desktop.widgets.step_die import DieButton
from quarterdeck_desktop.widgets.text import Clipped, Title, as_tip
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.squad.actions import suits
from quarterdeck_rules.squad.aim import Aim, attackers, propose_action, take_aim
from quarterdeck_rules.squad.fighters import (
    conditions,
    enemies,
    is_hidden,
    is_ours,
    name_of,
    party,
    title_of,
    victim,
)
from quarterdeck_rules.squad.groups import reachable
from quarterdeck_rules.squad.gunnery import ships_in_fight
from quarterdeck_rules.squad.options import Option, options
from quarterdeck_rules.squad.rolls import Outcome
from quarterdeck_rules.squad.spoils import is_lost, is_won
from quarterdeck_rules.squad.state import Fighter
from quarterdeck_rules.squad.stuff import WEAPONS, Kind
from quarterdeck_rules.squad.turns import (
    lineup,
    next_turn,
    present,
    roll_initiative,
    suffer_poison,
    whose_turn,
)

_HOW_TO_AIM = {
    Kind.FIREBALL: "Click its target first, then those nearby.",
    Kind.LIGHTNING: "Click each name that it is to strike.",
}


class _Action(QWidget):
    """One action, as a name and a die.

    The name chooses it, for typed dice. The die chooses it and rolls.
    """

    def __init__(self, card: "TurnCard", slot: int) -> None:
        super().__init__()
        self._die = DieButton("", partial(card.choose, slot, rolling=True), 34)
        # So that what has no die lines up with the rest.
        policy = self._die.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._die.setSizePolicy(policy)
        self._name = Button("", partial(card.choose, slot), kind="link")
        self._name.setCheckable(True)
        self.setLayout(row(self._die, (self._name, 1), gap=4))

    def refresh(self, option: Option, chosen: bool) -> None:
        self._die.display(option.sides or 4).setVisible(bool(option.sides))
        self._die.setAccessibleName(f"Roll {option.name}")
        self._die.setToolTip(as_tip(f"Roll {option.name} now"))
        title = f"{option.title} ({option.why_not})" if option.why_not else option.title
        mark(self._name, chosen, title, 150)
        self._name.setToolTip(as_tip(option.about))
        self.setEnabled(not option.why_not)


class TurnCard(Card):
    aimed = Signal()
    finished = Signal()
    """There is nothing left to roll, so the keyboard is free."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("")
        self._desk = desk
        self._aim: Aim | None = None
        self._option: Option | None = None
        self._out_of_turn, self._moment = "", ("", 0, "")
        self._picked: list[str] = []
        self._slot: int | None = None
        self._last: dict[str, tuple[int, Sequence[str]]] = {}
        """Each fighter's last attack, which is offered first on their next turn."""
        self._heading, self._about = Title(23), Clipped(tone="quiet")
        self._together = Tick("All together", self._regroup)
        self._together.setChecked(True)
        self._actions = Repeater(partial(_Action, self), across=3)
        self._pass = Button("Next turn", self._pass_on, "chevron-right")
        self._panel = MovePanel(desk, STEP_DICE, self._pass, on_accepted=self._start_afresh)
        self._wait = Button("Next turn, for the poison", self._pass_on, "chevron-right")
        top = row((self._heading, 1), self._together)
        rest = (boxed(column(self._panel)), 1), row(STRETCH, self._wait)
        fill(self.body, top, self._actions, self._about, *rest)

    @property
    def targets(self) -> Sequence[str]:
        return self._aim.targets if self._aim else ()

    def lead_on(self) -> None:
        """Puts the keyboard on whatever is to be rolled, chosen or accepted next."""
        if self._panel.isVisible():
            self._panel.lead_on()
        else:
            self.finished.emit()

    def take_key(self, event: QKeyEvent) -> bool:
        """Takes a digit or an Enter that nothing else wanted. Says whether it was one."""
        if event.key() in ENTER:
            self.lead_on()
            return True
        return self._panel.take_digit(event)

    def act_out_of_turn(self, key: str) -> None:
        self._out_of_turn = key
        self._redraw()
        self.lead_on()

    def pick(self, key: str) -> None:
        if self._aim and self._aim.many:
            others = [each for each in self._picked if each != key]
            self._picked = others if key in self._picked else [*others, key]
        else:
            self._picked = [key]
        self._redraw()
        self.lead_on()

    def pick_from(self, swarm: Sequence[Fighter]) -> None:
        """Picks the nearest. For what takes several targets, each click picks one more."""
        if who := self._actor():
            keys = reachable(self._desk.campaign, who, swarm)
            if self._aim and self._aim.many:
                self._picked += [key for key in keys if key not in self._picked][:1]
            else:
                self._picked = keys[:1]
        self._redraw()
        self.lead_on()

    def pick_token(self, key: str) -> None:
        """Aims at a token that was clicked.

        A token is also clicked to be turned or shown, so only a likely and single target is
        taken, and the keyboard stays on the board.
        """
        option, single = self._option, self._aim and not self._aim.many
        suitable = option and single and key in self._suitable(option)
        if suitable and not is_hidden(victim(self._desk.campaign, key)):
            self._picked = [key]
            self._redraw()

    def choose(self, slot: int, *, rolling: bool = False) -> None:
        """Chooses an action.

        A name clicked for an attack is dropped if rum is chosen after all, and the reverse.
        """
        if (who := self._actor()) and slot != self._slot:
            option = next(each for each in options(self._desk.campaign, who) if each.slot == slot)
            self._picked = [key for key in self._picked if key in self._suitable(option)]
        self._slot = slot
        self._redraw()
        if rolling:
            self._panel.roll()
        else:
            self.lead_on()

    def refresh(self, campaign: Campaign) -> None:
        fight, who = campaign.squad.fight, self._actor()
        moment = (who.id if who else "", fight.round if fight else 0, self._out_of_turn)
        if moment != self._moment:
            self._moment, self._picked, self._slot = moment, [], None
        self._aim, self._panel.stakes = None, ""
        self._pass.setVisible(bool(fight or self._out_of_turn))
        self._pass.say("Never mind" if self._out_of_turn else "Next turn")
        poisoned = bool(fight and fight.poison_due and who and who.poison and not self._out_of_turn)
        # Poison still runs its course once the last foe is down.
        may_end = not (poisoned or self._out_of_turn)
        won, lost = may_end and is_won(campaign), may_end and is_lost(campaign)
        self._wait.setVisible(
            won and any(each.poison for each in lineup(campaign) if is_ours(each))
        )
        may_act = not (poisoned or won or lost)
        offered = options(campaign, who) if who and who.standing and may_act else []
        self._actions.setVisible(bool(self._actions.sync(each.slot for each in offered)))
        ready = bool(party(campaign) and enemies(campaign))
        self._panel.setVisible(bool(fight or who or ready) and not won)
        if who and offered:
            self._offer(campaign, who, offered)
            return
        self._together.hide()
        if who and poisoned:
            self._say(f"{name_of(campaign, who)} is poisoned", "It works before they can act.")
            self._panel.stakes = None if is_hidden(who) else "The poison does its work"
            self._panel.ask("Poison", partial(suffer_poison, key=who.id), ("poison", moment))
        elif won:
            self._say("The fight is won", "Take the spoils, or end the battle.")
        elif lost:
            self._say("The party is down", "End the battle, and say what becomes of them.")
            self._panel.ask("", _nobody_to_act)
        elif fight or who:
            self._say("Nobody to act", "")
            self._panel.ask("", _nobody_to_act)
        elif not party(campaign):
            self._say("No fight yet", "Make a character on the Party screen first.")
        elif not ready:
            self._say("No fight yet", "Choose Add foes, and then roll for initiative.")
        else:
            self._say("Initiative", "Each rolls their best die. Then untick anyone absent.")
            self._panel.ask("Initiative", roll_initiative, "initiative")

    def _say(self, heading: str, about: str, aside: str = "") -> None:
        self._heading.say(heading, aside=aside)
        self._about.say(about)

    def _actor(self) -> Fighter | None:
        campaign = self._desk.campaign
        cutting_in = (who for who in present(campaign) if who.id == self._out_of_turn)
        return next(cutting_in, None) or whose_turn(campaign)

    def _suitable(self, option: Option) -> set[str]:
        campaign, who = self._desk.campaign, self._actor()
        keys = {each.id for each in present(campaign) if who and suits(who, option.kind, each)}
        return keys | {ship.id for ship in ships_in_fight(campaign) if option.kind in WEAPONS}

    def _offer(self, campaign: Campaign, who: Fighter, offered: Sequence[Option]) -> None:
        usable = {each.slot: each for each in offered if not each.why_not}
        last_slot, last_targets = self._last.get(who.id, (None, ()))
        if self._slot is None or self._slot not in usable:
            self._slot = propose_action(campaign, who, last_slot, last_targets).slot
        self._option = option = usable[self._slot]
        here = {each.id for each in (*present(campaign), *ships_in_fight(campaign))}
        picked = [key for key in self._picked if key in here]
        band = attackers(campaign, who, option)
        together = len(band) > 1 and self._together.isChecked()
        self._together.setVisible(len(band) > 1)
        self._together.setText(f"All {len(band)} together")
        self._aim = aim = take_aim(campaign, who, option, picked, last_targets, together=together)
        if option.kind in WEAPONS and not option.is_stunt:
            self._last[who.id] = option.slot, aim.targets
        for each in offered:
            self._actions.widgets[each.slot].refresh(each, each is option)
        name = name_of(campaign, who)
        how = "Click a name on the left to choose another."
        if aim.many:
            how = _HOW_TO_AIM.get(option.kind, "Click names to choose.")
        heading = f"{name}, out of turn" if self._out_of_turn else f"{name}’s turn"
        heading = title_of(campaign, band) if together else heading
        about = f"{aim.words}. {how}" if aim.words else option.about
        self._say(heading, about, ", ".join(conditions(who)))
        self._panel.stakes = aim.stakes
        self._panel.ask(f"{name}: {option.name}", aim.move, (self._moment, option.slot, together))

    def _regroup(self, _: bool) -> None:
        self._picked = []
        self._redraw()

    def _pass_on(self) -> None:
        if not self._out_of_turn:
            self._desk.store.apply("Next turn", next_turn)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._out_of_turn = ""
        self._redraw()
        self.lead_on()

    def _redraw(self) -> None:
        self.refresh(self._desk.campaign)
        self.aimed.emit()


def _nobody_to_act(campaign: Campaign, rolls: Asker) -> Outcome:
    raise RuleError("Whoever had this turn is out of the fight. Go on to the next.")
