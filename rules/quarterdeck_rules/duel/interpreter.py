"""The one reader of effects. It works down a duel's agenda until it has to ask something."""

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.duel import effects as fx
from quarterdeck_rules.duel.duellist import Duellist, Mark
from quarterdeck_rules.duel.house import DuelRules
from quarterdeck_rules.duel.questions import Question, question, seat_of
from quarterdeck_rules.duel.state import SEATS, Duel, Task
from quarterdeck_rules.duel.table import Weapon
from quarterdeck_rules.duel.wording import Names, describe, in_full

PRESSED = "Pressed, with three rounds lost or more"

_RESULTS: dict[fx.Test, tuple[str, str]] = {
    "luck": ("is lucky", "is out of luck"),
    "morale": ("stands firm", "loses heart"),
    "mutiny": ("keeps the crew’s loyalty", "faces a mutiny"),
    "sparing": ("turns the blade in time", "cannot turn the blade in time"),
    "surgery": ("is in good hands", "is past the surgeon’s skill"),
}


def run(duel: Duel, rules: DuelRules) -> Duel:
    while duel.agenda and not question(duel, rules):
        duel = _Step(duel, rules).apply()
    return duel


def resume(duel: Duel, rules: DuelRules, asked: Question, yes: bool, d100: int | None) -> Duel:
    return run(_Step(duel, rules).answer(asked, yes, d100), rules)


class _Step:
    """Takes the first task off the agenda, and does it."""

    def __init__(self, duel: Duel, rules: DuelRules) -> None:
        self.task, self.rules = duel.agenda[0], rules
        self.duel = duel.changed(agenda=duel.agenda[1:])
        self.names = Names.of(duel, self.task.you, rules.command_radius)
        supplied = self.task.effect.house and self.task.source is Source.BOOK
        self.source = Source.HOUSE if supplied else self.task.source

    def apply(self) -> Duel:
        match effect := self.task.effect:
            case fx.Modifier(who=fx.Crew() as crew) | fx.State(who=fx.Crew() as crew):
                self._order(crew, effect)
            case fx.Check(who=fx.Crew() as crew):
                self._order(crew, effect)
            case fx.Modifier(who="both") | fx.State(who="both") | fx.Check(who="both"):
                self._next(effect.changed(who="you"), effect.changed(who="foe"))
            case fx.State(who="you" | "foe" as who, state="dead", may_spare=True):
                self._offer_mercy(who)
            case fx.Modifier() | fx.Slow() if self.duel.decided and not fx.outlasts_a_duel(effect):
                pass
            case fx.Modifier() | fx.Slow() | fx.State() | fx.Wound():
                self._mark(seat_of(str(effect.who), self.task), effect)
                self._tell(describe(effect, self.names))
            case fx.Move() | fx.Disarm():
                self._tell(describe(effect, self.names))
                if isinstance(effect, fx.Move) and effect.how == "apart":
                    self.duel = self.duel.changed(apart=True)
            case fx.If():
                self._next(*(effect.then if self._holds(effect.condition) else effect.otherwise))
            case fx.Later() if self.task not in self.duel.postponed:
                self.duel = self.duel.changed(postponed=(*self.duel.postponed, self.task))
            case fx.Surgeon():
                self._call_the_surgeon(effect)
            case fx.Mend():
                self._mend(effect)
        return self.duel

    def answer(self, asked: Question, yes: bool, d100: int | None) -> Duel:
        effect, source, roll = self.task.effect, self.source, ""
        if asked.chance is not None:
            roll = f"{d100} against {asked.chance}" if d100 else "the GM’s call"
            source = source if d100 else Source.YOURS
        if isinstance(effect, fx.Retreat):
            return self._retreat(effect, room=yes)
        if isinstance(effect, fx.Check):
            result = _RESULTS[effect.test][not yes]
            # The row may have called for a morale check of its own in the same round.
            if self.task.cause == PRESSED:
                result = f"is hard pressed, and {result}"
            text = self.names.does(effect.who, result)
        else:
            text = f"{asked.text} {asked.yes if yes else asked.no}."
        self.duel = self.duel.told(text, source, roll)
        self._next(*effect.branch(effect.branches[not yes]))
        return self.duel

    def _tell(self, text: str) -> None:
        self.duel = self.duel.told(text, self.source)

    def _next(self, *effects: fx.Effect, you: int | None = None) -> None:
        you = self.task.you if you is None else you
        tasks = (
            Task(effect=e, you=you, source=self.source, cause=self.task.cause) for e in effects
        )
        self.duel = self.duel.changed(agenda=(*tasks, *self.duel.agenda))

    def _who(self, role: str) -> tuple[int, Duellist]:
        seat = seat_of(role, self.task)
        return seat, self.duel.duellists[seat]

    def _mark(self, seat: int, effect: fx.Lasting) -> None:
        mark = Mark(effect=effect, source=self.source, cause=self.task.cause)
        self.duel = self.duel.with_duellist(seat, self.duel.duellists[seat].marked(mark))

    def _order(self, crew: fx.Crew, effect: fx.Modifier | fx.State | fx.Check) -> None:
        winner, roll = self.duel.winner, ""
        if crew.of == "loser":
            if winner is None and self.duel.decided:
                return
            seats = [] if winner is None else [1 - winner]
        else:
            seats = list(SEATS) if crew.of == "both" else [seat_of(crew.of, self.task)]
        if isinstance(effect, fx.Check):
            led = [self.duel.duellists[seat] for seat in seats if len(seats) == 1]
            shaken = sum(by for each in led for by, _ in each.modifiers(effect.test, crew=True))
            roll = f"d100, {max(0, self.rules.usual_check + shaken)} or under"
        elif isinstance(effect, fx.Modifier) or effect.state == "spectating":
            for seat in seats:
                self._mark(seat, effect)
        text = in_full((effect,), self.names, self.duel.at_sea)
        # A row that comes up twice puts off the same order twice, and once is enough.
        now = len(self.duel.rounds)
        if not any((beat.round, beat.text) == (now, text) for beat in self.duel.beats):
            self.duel = self.duel.told(text, self.source, roll, for_crews=True)

    def _retreat(self, effect: fx.Retreat, room: bool) -> Duel:
        if room:
            self.duel = self.duel.changed(apart=True)
            self._tell(self.names.does(effect.who, f"gives {effect.inches}″"))
            self._next(*effect.if_room)
        else:
            self._tell(self.names.does(effect.who, "has no room to give"))
            self._next(fx.Modifier(who=effect.who, by=effect.blocked, lasts="next"))
        return self.duel

    def _holds(self, condition: fx.Condition) -> bool:
        if condition == "at sea":
            return self.duel.at_sea
        role = condition.partition(" ")[0]
        seat, duellist = self._who(role)
        if condition == "you live":
            return duellist.fate != "dead"
        if duellist.spares:
            self.duel = self.duel.with_duellist(seat, duellist.changed(spares=duellist.spares - 1))
        self._tell(f"{duellist.name} {'draws a' if duellist.spares else 'has no'} spare.")
        return duellist.spares > 0

    def _offer_mercy(self, victim: fx.Role) -> None:
        dead = fx.State(who="foe", state="dead")
        spared = fx.State(who="foe", state="incapacitated", lasts="combat")
        choice = fx.Choose(
            question="Will {you} spare {foe}, or kill?",
            first="Try to spare",
            then=(fx.Check(who="you", test="sparing", passed=(spared,), failed=(dead,)),),
            second="Kill",
            otherwise=(dead,),
        )
        winner = seat_of(fx.other(victim), self.task)
        self._next(choice if self.duel.weapon is Weapon.SWORD else dead, you=winner)

    def _call_the_surgeon(self, effect: fx.Surgeon) -> None:
        seat, patient = self._who(effect.who)
        hurt = any(mark.cause == self.task.cause for mark in patient.marks)
        if patient.fate == "dead" or not (hurt or effect.required):
            return
        surgery = fx.Check(who="you", test="surgery", passed=(fx.Mend(who="you"),), house=True)
        care = fx.If(condition="a surgeon comes", then=(surgery,))
        if effect.required:
            care = care.changed(then=(), otherwise=(fx.State(who="you", state="dead"),))
        self._tell(describe(effect, self.names))
        self._next(care, you=seat)

    def _mend(self, effect: fx.Mend) -> None:
        seat, patient = self._who(effect.who)
        mended = patient.keeping(
            lambda mark: (
                mark.cause != self.task.cause
                or mark.effect.lasts == "permanent"
                or isinstance(mark.effect, fx.State)
            )
        )
        self.duel = self.duel.with_duellist(seat, mended)
        self._tell(describe(effect, self.names))
