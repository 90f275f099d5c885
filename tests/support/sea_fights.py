"""Sea fights that the tests of the miniatures aid start from."""

from quarterdeck_rules.core import moves
from quarterdeck_rules.core.hexes import Heading
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.miniatures.fight import Fight, Force, Weather
from quarterdeck_rules.miniatures.forces import enlist
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.reckoning import Reckoning
from quarterdeck_rules.miniatures.turn import end_turn

OURS, THEIRS = "unit-1", "unit-2"
TICK = "Miniatures: Pieces of Eight sea fights"


def design(template, **changes):
    return MiniaturesRules.usual().templates[template].changed(**changes)


def duel(ours, theirs):
    """Hawk against Heron, each a template's name or a design, in a north-west wind."""
    fight = Fight(
        name="The strait",
        forces=(Force(name="The raiders"), Force(name="The guard")),
        weather=Weather(wind_from=Heading.NW),
    )
    for side, (name, unit) in enumerate({"Hawk": ours, "Heron": theirs}.items()):
        fight = enlist(fight, side, name, design(unit) if isinstance(unit, str) else unit)
    return fight


class Reckoned:
    """A deed played on a fight that is in no campaign."""

    def __init__(self, fight, played):
        self.fight, self._played = fight, played
        self.lines, self.proposals = played.outcome.lines, played.proposals
        self.questions = [step.question for step in played.steps]
        self.unrolled = [step.question for step in played.due]
        self.objections = [played.refusal] if played.refusal else []

    def settle(self, kept=None):
        return self._played.accept(self.fight, kept)


def reckoned(fight, deed, answers=None, rules=None, **arguments):
    def move(fight, asker):
        deed(reckoning := Reckoning(fight, rules or MiniaturesRules(), asker), **arguments)
        return reckoning.outcome(lambda fight, change: change(fight))

    if not (played := moves.play(fight, move, answers or {})).outcome:
        raise RuleError(played.refusal)
    return Reckoned(fight, played)


def play(fight, deed, answers=None, rules=None, **arguments):
    """Every answer must be to a question that was really asked."""
    reckoning = reckoned(fight, deed, answers, rules, **arguments)
    assert set(answers or {}) <= {question.label for question in reckoning.questions}
    return reckoning.settle()


def turns_pass(fight, turns=1):
    for _ in range(turns):
        fight = play(fight, end_turn)
    return fight


def due(fight, answers=None):
    return [roll.label for roll in reckoned(fight, end_turn, answers).unrolled]


def working(reckoning):
    return {line.label: line.amount for line in reckoning.lines}


def switch_on(gm):
    gm.menu_bar("Campaign", "Settings")
    gm.click(TICK)
    gm.click("Keep these")
    gm.go("Miniatures")


def unit(gm, name):
    return next(each for each in gm.campaign.miniatures.fight.units if each.name == name)
