"""A move's dice as the players see them. An enemy's show their faces, and never their size."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.moves import Play, Step
from quarterdeck_rules.core.words import listed, sentence_case
from quarterdeck_rules.player_view import Throw as PublicThrow
from quarterdeck_rules.squad.checks import RESULT
from quarterdeck_rules.squad.fighters import Victim, is_hidden, is_ours, name_of, victim
from quarterdeck_rules.squad.rolls import Handful, Outcome, Throw
from quarterdeck_rules.squad.state import Foe
from quarterdeck_rules.squad.stuff import Kind, Ship

ENEMY_DIE = "Foe"
Drawn = tuple[str, str | None]
"""A die's kind, and its face once it has one."""


class _Seen(NamedTuple):
    """A roll that is made in plain sight."""

    roll: Throw | Handful
    who: Victim
    faces: tuple[int | None, ...]

    @property
    def ours(self) -> bool:
        return bool(self.who.owner) if isinstance(self.who, Ship) else is_ours(self.who)

    @property
    def opposed(self) -> bool:
        return isinstance(self.roll, Throw) and self.roll.opposed

    @property
    def dice(self) -> list[Drawn]:
        kind = f"d{self.roll.die.sides}" if self.ours else ENEMY_DIE
        return [(kind, str(face) if face else None) for face in self.faces]


def _in_sight(
    campaign: Campaign, steps: Sequence[Step], revealed: Collection[str] = ()
) -> Iterator[_Seen]:
    for step in steps:
        if isinstance(roll := step.question, Throw | Handful) and roll.by:
            who = victim(campaign, roll.by)
            faces: tuple[int | None, ...] = (step.answer,)
            if isinstance(roll, Handful):
                faces = step.answer or (None,) * roll.count
            if who.id in revealed or not is_hidden(who):
                yield _Seen(roll, who, faces)


def dice_in_sight(
    campaign: Campaign, steps: Sequence[Step], revealed: Collection[str]
) -> list[Drawn]:
    """The dice of those who can be seen, or are `revealed` by what they do."""
    return [die for seen in _in_sight(campaign, steps, revealed) for die in seen.dice]


def public_throw(campaign: Campaign, play: Play[Campaign], stakes: str) -> PublicThrow | None:
    """Tells of whoever is to roll next, or else of whoever began. None if it is all secret."""
    rolls, outcome = list(_in_sight(campaign, play.steps)), play.outcome
    if not rolls or (isinstance(outcome, Outcome) and outcome.secret):
        return None
    # The shot that a contest earns takes the place of its dice.
    rolls = [seen for seen in rolls if not seen.opposed] or _standing(rolls)
    dice = tuple(die for seen in rolls for die in seen.dice)
    told = outcome.text if outcome else stakes
    if isinstance(first := rolls[0].roll, Throw) and first.for_all:
        # Until a die falls, the GM may only be preparing the fight.
        if not any(face for _, face in dice):
            return None
        pick_up = "Each their biggest aspect"
        return PublicThrow("Everyone", first.for_all, pick_up, dice, "", told, opposed=False)
    due = [seen for seen in rolls if None in seen.faces]
    now = (due or rolls)[0]
    verdict = outcome.verdict if isinstance(outcome, Outcome) else ""
    result = verdict or _last_result(play.steps, now.who.id) or ("" if due else _score(rolls))
    skill = now.roll.die.why[0].label if now.ours and not isinstance(now.who, Foe) else ""
    who = _roller(campaign, now)
    return PublicThrow(who, skill, _pick_up(now, due), dice, result, told, now.opposed)


def _standing(contest: Sequence[_Seen]) -> list[_Seen]:
    """The dice that count, ours first: each side's last throw, and what was added to it."""
    sides: dict[bool, list[_Seen]] = {True: [], False: []}
    for seen in contest:
        kept = sides[seen.ours] if seen.roll.label == Kind.SEX_APPEAL else []
        sides[seen.ours] = [*kept, seen]
    return [*sides[True], *sides[False]]


def _roller(campaign: Campaign, seen: _Seen) -> str:
    if isinstance(seen.roll, Handful) and isinstance(seen.who, Foe):
        return f"{seen.who.name} ×{seen.roll.count}"
    return sentence_case(name_of(campaign, seen.who))


def _pick_up(now: _Seen, due: Sequence[_Seen]) -> str:
    """Names the dice: ours by their size, and an enemy's by what they are for."""
    words = now.roll.label
    if now.ours:
        own = [seen for seen in due or [now] if seen.who == now.who]
        dice = [f"{len(s.faces) if s.faces[1:] else 'a '}d{s.roll.die.sides}" for s in own]
        words = f"{'Pick up' if due else 'Rolled'} {listed(dice)}"
    return f"{words}: {now.roll.needs}" if now.roll.needs else words


def _score(rolls: Sequence[_Seen]) -> str:
    """What the first die showed or, in a contest between ships, each side's total."""
    if not rolls[0].opposed:
        return str(rolls[0].faces[0])
    totals = (sum(s.faces[0] or 0 for s in rolls if s.ours is ours) for ours in (True, False))
    return " to ".join(map(str, totals))


def _last_result(steps: Sequence[Step], key: str) -> str:
    """The last verdict that followed a die of theirs."""
    verdict = roller = ""
    for step in steps:
        if isinstance(step.question, Throw):
            roller = step.question.by
        elif step.question.label == RESULT and roller == key:
            verdict = step.answer
    return verdict
