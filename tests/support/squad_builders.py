"""A party to test with, and a way to play a move with the dice fixed."""

import datetime
from functools import partial

from quarterdeck_rules.core.moves import play
from quarterdeck_rules.core.questions import Number, Pick, Ticks, YesOrNo
from quarterdeck_rules.squad.actions import use
from quarterdeck_rules.squad.characters import begin_campaign, give, make_character
from quarterdeck_rules.squad.fighters import fighter, name_of, update
from quarterdeck_rules.squad.foes import add_foes, bestiary
from quarterdeck_rules.squad.rolls import Handful, Throw
from quarterdeck_rules.squad.stuff import Kind, Stuff
from quarterdeck_rules.squad.tables import Aspect
from quarterdeck_rules.squad.turns import roll_initiative, whose_turn

ABU, GRONK, FOE = "person-1", "person-2", "foe-1"
CUTLASS = Stuff(name="Cutlass", die=10, metal=True)
KNIVES = Stuff(name="Knives", kind=Kind.RANGED, die=6, metal=True)


def aspects(warrior, wizard, pirate):
    return dict(zip(Aspect, (warrior, wizard, pirate), strict=True))


def power(kind, die=6, **more):
    return Stuff(name=kind, kind=kind, die=die, **more)


def pair():
    """Abu, and Gronk with Healing in his first slot."""
    campaign = begin_campaign("test", "Test", datetime.date(1720, 5, 1), "Freeport", sanity=True)
    campaign = make_character(campaign, "Abu", 27, "Mate", aspects(12, 4, 8), [CUTLASS, KNIVES])
    things = [power(Kind.HEALING, 10), Stuff(name="Mace", die=6)]
    return make_character(campaign, "Gronk", 43, "Cleric", aspects(8, 12, 4), things)


def with_power(campaign, key, kind, die=6, **more):
    """It goes in the third slot."""
    return give(campaign, key, power(kind, die, **more))


def against(campaign, *breeds, tricks=(), **options):
    for breed in breeds:
        name, count = (breed, 1) if isinstance(breed, str) else breed
        campaign = add_foes(campaign, bestiary(campaign)[name], count, tricks=tricks, **options)
    return campaign


def hp(campaign, key):
    return fighter(campaign, key).hp


def hurt(campaign, key, left):
    return update(campaign, key, hp=left)


def attempt(campaign, move, *faces, say=(), amounts=()):
    """Faces go to the dice in order. `say` has the ticks to flip and the options to choose."""
    answers, faces, say, amounts = {}, list(faces), list(say), list(amounts)
    seen = set()
    while True:
        played = play(campaign, move, answers)
        step = next((step for step in played.steps if step.key not in seen), None)
        if step is None:
            assert not faces + say + amounts, f"Never asked for: {faces + say + amounts}"
            return played
        seen.add(step.key)
        asked = step.question
        if isinstance(asked, Throw | Handful) and faces:
            answers[step.key] = faces.pop(0)
        elif isinstance(asked, Number) and amounts:
            answers[step.key] = amounts.pop(0)
        elif isinstance(asked, Pick) and say and say[0] in asked.options:
            answers[step.key] = say.pop(0)
        elif isinstance(asked, YesOrNo) and say and say[0] == asked.label:
            say.pop(0)
            answers[step.key] = not asked.usual
        while isinstance(asked, Ticks) and say and say[0] in asked.options:
            answers[step.key] = answers.get(step.key, frozenset()) ^ {say.pop(0)}


def do(campaign, move, *faces, **choices):
    return attempt(campaign, move, *faces, **choices).accept(campaign)


def using(key, slot, *targets):
    return partial(use, key=key, slot=slot, targets=targets)


def dice_of(played):
    return [step.question.die.sides for step in played.steps if isinstance(step.question, Throw)]


def begin(campaign, *initiative):
    return do(campaign, roll_initiative, *initiative)


def now(campaign):
    return name_of(campaign, whose_turn(campaign)), campaign.squad.fight.round
