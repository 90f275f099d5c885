"""What an effect must ask the table before it can go on. Every question has two answers."""

from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import signed
from quarterdeck_rules.duel import effects as fx
from quarterdeck_rules.duel.duellist import USUAL_CHECK, Duellist
from quarterdeck_rules.duel.house import DuelRules
from quarterdeck_rules.duel.state import Duel, Task
from quarterdeck_rules.duel.table import rank_bonus
from quarterdeck_rules.duel.topics import Topic
from quarterdeck_rules.duel.wording import Names, describe

SPARING = 50
SUREST_SPARING = 95
_ASKED = ("near your crew", "six or more about", "both agree", "a surgeon comes")


class Question(Record):
    text: str
    yes: str = "Yes"
    no: str = "No"
    chance: int | None = None
    """If dice decide it, a d100 at or under this is a yes."""
    working: tuple[Line, ...] = ()
    usual: bool = True
    """The answer on open ground, between two who mean to finish it."""


def seat_of(role: str, task: Task) -> int:
    return task.you if role == "you" else 1 - task.you


def question(duel: Duel, rules: DuelRules) -> Question | None:
    """What the duel is waiting to be told."""
    if not duel.agenda:
        return None
    task = duel.agenda[0]
    effect, names = task.effect, Names.of(duel, task.you, rules.command_radius)
    match effect:
        case fx.Retreat() if not duel.decided:
            text = f"Has {names.who(effect.who)} room to give {effect.inches}″?"
            return Question(text, "There is room", f"No room: {signed(effect.blocked)}")
        case fx.If() if effect.condition in _ASKED:
            return Question(describe(effect, names), usual=effect.condition == "a surgeon comes")
        case fx.Choose():
            text, first, second = map(names.fill, (effect.question, effect.first, effect.second))
            return Question(text, first, second)
        case fx.Chance():
            return Question(names.fill(effect.question), chance=effect.percent)
        case fx.Check(who="you" | "foe" as who):
            chance, working = _chance(duel, duel.duellists[seat_of(who, task)], effect.test, rules)
            text = describe(effect, names)
            return Question(text, "It passes", "It fails", clamp(chance, 0, 100), working)
    return None


def _chance(
    duel: Duel, duellist: Duellist, test: fx.Test, rules: DuelRules
) -> tuple[int, tuple[Line, ...]]:
    if test == "sparing":
        bonus = rank_bonus(duellist.rank)
        parts = [("To wound and not kill", SPARING, Source.BOOK)]
        parts.append((f"Rank {duellist.rank}", bonus, Source.BOOK))
        if (over := SPARING + bonus - SUREST_SPARING) > 0:
            parts.append(("Even the best can slip", -over, Source.HOUSE))
    else:
        figure: int = duel.surgery if test == "surgery" else getattr(duellist, test)
        usual = figure == rules.usual_check == USUAL_CHECK
        label = "The surgeon’s skill" if test == "surgery" else f"{duellist.name}’s {test} figure"
        parts = [(label, figure, Source.HOUSE if usual else Source.YOURS)]
        parts += [(mark.cause, by, mark.source) for by, mark in duellist.modifiers(test)]
    topic = Topic.END if test == "sparing" else Topic.CHECKS
    lines = (
        Line(
            label=label, amount=signed(amount) if index else str(amount), source=source, topic=topic
        )
        for index, (label, amount, source) in enumerate(parts)
    )
    return sum(amount for _, amount, _ in parts), tuple(lines)
