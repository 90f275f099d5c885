"""What an order asks to be rolled, in terms that each game turns into its own dice."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.terms import CANNON_SHOT, Difficulty, Mark, Quality

BOARDING = "Boarding"
"""In place of a skill: the whole crew rolls as a body."""


class Edge(NamedTuple):
    """Something that helps a roll, or below zero hinders it."""

    label: str
    table: str
    """The house table that it comes from."""
    dice: int = 0
    successes: int = 0
    secret: bool = False


class Task(NamedTuple):
    skill: str
    against: Difficulty | Quality
    """A difficulty, or her crew."""
    table: str
    why: str = ""
    edges: tuple[Edge, ...] = ()
    hers: bool = False

    @property
    def title(self) -> str:
        if self.skill == BOARDING:
            return "Her crew" if self.hers else "Our boarders"
        return f"Her {self.skill.lower()}" if self.hers else self.skill


class Throw(NamedTuple):
    net: int
    """Net Successes, with any that the task's edges add. Never below zero."""
    calamity: bool = False


Chances = Callable[[Task], Mapping[Throw, int]]
"""In how many ways a game's dice can give each result."""


class Luck(Protocol):
    def roll(self, task: Task) -> Throw: ...

    def place(self, on_her: bool) -> int:
        """Throws the d10 that places a hit."""
        ...


def seamanship(battle: Battle, why: str = "") -> Task:
    table, ours, hers = battle.rules.chase, battle.our_speed, battle.her.speed
    lead, way = abs(ours - hers), 1 if ours > hers else -1
    dice = way * min(lead, table.most_speed_dice)
    successes = way if lead >= table.telling_speed else 0
    edge = Edge(f"Speed {ours} against {hers}", "chase", dice, successes, secret=True)
    return Task("Seamanship", battle.her.quality, "chase", why, _telling(edge))


def gunnery(battle: Battle, *, aimed: bool = False, hers: bool = False) -> Task:
    table, far = battle.rules.gunnery, battle.gap >= CANNON_SHOT
    against, why = (table.far, "Cannon shot") if far else (table.near, "Close range")
    if aimed:
        against, why = against.harder, f"{why}, aimed"
    edges = _telling(*_helpless(battle)) if hers else ()
    return Task("Gunnery", against, "gunnery", why, edges, hers)


def false_colours(battle: Battle) -> Task:
    known = min(battle.infamy, battle.rules.ruses.most_infamy_dice)
    edges = _telling(Edge("Our name is known", "ruses", -known))
    return Task("Deception", battle.her.quality, "ruses", edges=edges)


def summons(battle: Battle) -> Task:
    table, her = battle.rules.summons, battle.her
    edges = [Edge(_numbers(battle), "boarding", battle.odds, secret=True), *_surprise(battle)]
    if battle.infamy >= table.feared_from:
        edges.append(Edge("Our name is feared", "summons", table.feared))
    elif battle.infamy:
        edges.append(Edge("Our name is known", "summons", table.known))
    if her.is_beaten:
        edges.append(Edge("She is beaten", "summons", table.beaten))
    if her.manned_guns >= battle.our_guns:
        edges.append(Edge("She has as many guns", "summons", -table.her_guns, secret=True))
    if battle.no_quarter:
        edges.append(Edge("Our articles give no quarter", "summons", -table.no_quarter))
    return Task("Intimidation", her.quality, "summons", edges=_telling(*edges))


def boarding(battle: Battle, *, hers: bool = False) -> Task:
    table, marks = battle.rules.boarding, battle.marks
    these, those = (battle.her, battle.us) if hers else (battle.us, battle.her)
    dice = table.for_numbers if these.hands >= table.outnumbering * those.hands else 0
    successes = max(0, -battle.odds if hers else battle.odds)
    edges = [Edge(_numbers(battle), "boarding", dice, successes, secret=True)]
    if hers:
        edges += _helpless(battle)
        if Mark.SUMMONED in marks:
            edges.append(Edge("She has defied us", "summons", battle.rules.summons.defiance))
    else:
        edges += _surprise(battle)
        edges += [Edge(mark, "boarding", 1) for mark in (Mark.LED, Mark.RALLIED) if mark in marks]
    return Task(BOARDING, table.difficulty, "boarding", edges=_telling(*edges), hers=hers)


def _numbers(battle: Battle) -> str:
    return f"{battle.us.hands} of ours against {battle.her.hands}"


def _surprise(battle: Battle) -> list[Edge]:
    dice = battle.rules.ruses.false_colours
    return [Edge(Mark.DECEIVED, "ruses", dice)] if Mark.DECEIVED in battle.marks else []


def _helpless(battle: Battle) -> list[Edge]:
    dice = battle.rules.boarding.hove_down
    return [Edge(Mark.HOVE_DOWN, "boarding", dice)] if Mark.HOVE_DOWN in battle.marks else []


def _telling(*edges: Edge) -> tuple[Edge, ...]:
    return tuple(edge for edge in edges if edge.dice or edge.successes)
