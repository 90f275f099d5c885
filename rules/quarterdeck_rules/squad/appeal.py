"""Sex Appeal, whose die may be added to any roll that its owner makes."""

from dataclasses import replace

from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.questions import YesOrNo
from quarterdeck_rules.squad.dice import Die
from quarterdeck_rules.squad.fighters import ready, stuff_die
from quarterdeck_rules.squad.rolls import Throw
from quarterdeck_rules.squad.state import Fighter
from quarterdeck_rules.squad.stuff import Kind


def appeal_die(who: Fighter) -> Die | None:
    slot = ready(who, Kind.SEX_APPEAL)
    return None if slot is None else stuff_die(who.stuff[slot], who)


def offer_appeal(rolls: Asker, who: Fighter, label: str) -> Die | None:
    """Asks whether it helps with this roll, if they have it. Returns the die to add."""
    die = appeal_die(who)
    return die if die and rolls.need(YesOrNo(f"{Kind.SEX_APPEAL} adds to {label}")) else None


def throw_with_appeal(rolls: Asker, who: Fighter, throw: Throw) -> int:
    """Makes a roll that has no target, and returns its total."""
    added = offer_appeal(rolls, who, throw.label)
    throws = [throw, Throw(Kind.SEX_APPEAL, added, opposed=throw.opposed)] if added else [throw]
    return sum(rolls.need_all(replace(each, by=throw.by or who.id) for each in throws))
