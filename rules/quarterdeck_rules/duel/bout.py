"""The moves of a duel: a round, an answer, a yielding. Each plays on until it has to ask.

The dice are for the initiative alone, which is tossed again before every level round.
"""

from collections.abc import Iterable

from quarterdeck_rules.core.chance import Dice, pick
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.duel import effects as fx
from quarterdeck_rules.duel.house import DuelRules
from quarterdeck_rules.duel.interpreter import PRESSED, resume, run
from quarterdeck_rules.duel.matchup import Matchup, a_d100, row_for
from quarterdeck_rules.duel.questions import Question, question
from quarterdeck_rules.duel.state import SEATS, Duel, Round, Task
from quarterdeck_rules.duel.table import Side, Weapon
from quarterdeck_rules.duel.wording import Names

PRESSED_FROM = 3
"""The lost round from which each one calls for a morale check."""

_YIELD_IF_SHAKEN = fx.Check(who="you", failed=(fx.State(who="you", state="surrendered"),))
_MERCY = fx.Choose(
    question="{foe} is in {you}’s hands. Mercy or death?",
    first="Mercy",
    second="Death",
    otherwise=(fx.State(who="foe", state="dead"),),
)


def roll(duel: Duel, rules: DuelRules, dice: Dice, d100: int) -> Duel:
    """Plays a d100, for the check that is waiting or else for the next round."""
    if not (asked := question(duel, rules)):
        matchup = Matchup.of(duel, rules)
        return _play(matchup, dice, row_for(d100, matchup.edge), d100)
    if asked.chance is None:
        raise RuleError(f"That is for the table to say, not the dice. {asked.text}")
    return _carry_on(resume(duel, rules, asked, a_d100(d100) <= asked.chance, d100), rules, dice)


def answer(duel: Duel, rules: DuelRules, dice: Dice, yes: bool) -> Duel:
    """Answers the waiting question. Given for a check, it overrules the dice."""
    return _carry_on(resume(duel, rules, _waiting(duel, rules), yes, None), rules, dice)


def play_row(duel: Duel, rules: DuelRules, dice: Dice, row: int) -> Duel:
    return _play(Matchup.of(duel, rules), dice, row, None)


def give_up(
    duel: Duel, rules: DuelRules, dice: Dice, seats: Iterable[int], fate: fx.Plight = "surrendered"
) -> Duel:
    _between_rounds(duel)
    source = Source.BOOK if fate == "surrendered" else Source.HOUSE
    effect = fx.State(who="you", state=fate)
    agenda = tuple(
        Task(effect=effect, you=seat, source=source, cause="By choice") for seat in seats
    )
    return _carry_on(duel.changed(agenda=agenda), rules, dice)


def _waiting(duel: Duel, rules: DuelRules) -> Question:
    if not (asked := question(duel, rules)):
        raise RuleError("Nothing is waiting for an answer.")
    return asked


def _between_rounds(duel: Duel) -> None:
    if duel.decided:
        raise RuleError("This duel is over.")
    if duel.agenda:
        raise RuleError("Finish this round first.")


def _play(matchup: Matchup, dice: Dice, row: int, d100: int | None) -> Duel:
    duel, rules, you = matchup.duel, matchup.rules, matchup.you
    _between_rounds(duel)
    cell = matchup.cell(row)
    played = Round(
        you=you,
        edge=matchup.edge,
        d100=d100,
        row=row,
        text=Names.of(duel, you).fill(cell.text),
        source=cell.source,
        deadly=cell.deadly,
    )
    loser = None if cell.favours is Side.DRAW else 1 - matchup.seat(cell.favours)
    duellists = tuple(
        each.changed(
            marks=tuple(older for mark in each.marks for older in mark.a_round_older()),
            rounds_lost=each.rounds_lost + (seat == loser),
        )
        for seat, each in enumerate(duel.duellists)
    )
    agenda = _due(duel, "next")
    agenda += (
        Task(effect=e, you=you, source=cell.source, cause=f"Row {row}") for e in cell.effects
    )
    if loser is not None and rules.pressed and duellists[loser].rounds_lost >= PRESSED_FROM:
        agenda.append(Task(effect=_YIELD_IF_SHAKEN, you=loser, source=Source.HOUSE, cause=PRESSED))
    duel = duel.changed(
        duellists=duellists,
        rounds=(*duel.rounds, played),
        agenda=tuple(agenda),
        postponed=tuple(task for task in duel.postponed if _when(task) != "next"),
        apart=False,
    )
    return _carry_on(duel, rules, dice)


def _carry_on(duel: Duel, rules: DuelRules, dice: Dice) -> Duel:
    duel = run(duel, rules)
    if duel.decided and duel.agenda and duel.agenda[0].cause == PRESSED:
        duel = duel.changed(agenda=duel.agenda[1:])
    if duel.agenda or duel.aftermath:
        return duel
    if duel.decided:
        agenda = (*_mercy(duel), *_due(duel, "duel end"), *_due(duel, "combat end"))
        return run(duel.changed(agenda=agenda, postponed=(), aftermath=True), rules)
    if Matchup.of(duel, rules).level:
        return duel.changed(initiative=pick(dice, SEATS))
    return duel


def _mercy(duel: Duel) -> list[Task]:
    winner = duel.winner
    if winner is None or duel.duellists[1 - winner].fate not in ("at mercy", "surrendered"):
        return []
    source = Source.BOOK if duel.weapon is Weapon.SWORD else Source.HOUSE
    return [Task(effect=_MERCY, you=winner, source=source, cause="The winner’s choice")]


def _when(task: Task) -> str:
    return task.effect.when if isinstance(task.effect, fx.Later) else ""


def _due(duel: Duel, when: str) -> list[Task]:
    due = (task for task in duel.postponed if _when(task) == when)
    return [task.changed(effect=effect) for task in due for effect in task.effect.branch("then")]
