"""Effects in words, with the duellists named."""

import re
from fractions import Fraction
from typing import assert_never

from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, listed, percent, sentence_case, signed
from quarterdeck_rules.duel import effects as fx
from quarterdeck_rules.duel.duellist import Duellist, Mark
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.duel.view import UNHURT

SPANS: dict[fx.Span, str] = {
    "next": "next round",
    "duel": "for the duel",
    "combat": "until sleep",
    "permanent": "for good",
}
SCOPES: dict[fx.Scope, str] = {
    "all": "in all combat",
    "duel": "to duel",
    "sword": "with a sword",
    "pistol": "with a pistol",
    "morale": "to morale",
}
PLIGHTS: dict[fx.Plight, str] = {
    "dead": "is dead",
    "overboard": "jumps overboard",
    "fled": "flees",
    "bound": "is bound",
    "incapacitated": "is out of the fight",
    "at mercy": "is at mercy",
    "surrendered": "surrenders",
    "withdrawn": "breaks off",
    "prone": "is knocked down",
    "stunned": "is stunned",
    "skips a turn": "loses a turn",
    "avoids the foe": "shuns that foe",
    "spectating": "stops to watch",
    "deposed": "is deposed",
    "removed": "leaves the crew",
}
WOUNDS: dict[fx.Site, str] = {
    "body": "body wound",
    "face": "gashed face",
    "stomach": "belly wound",
    "foot": "wounded foot",
    "ankle": "twisted ankle",
    "off arm": "wounded off arm",
    "left arm": "wounded left arm",
    "weapon arm": "wounded weapon arm",
    "hand disabled": "useless hand",
    "hand lost": "lost hand",
    "mortal": "mortal wound",
    "minor": "scratch",
}
TESTS: dict[fx.Test, str] = {
    "luck": "tries for luck",
    "morale": "checks morale",
    "mutiny": "checks for mutiny",
    "sparing": "tries to wound and not kill",
    "surgery": "is under the surgeon’s hands",
}
CONDITIONS: dict[fx.Condition, str] = {
    "you draw a spare": "Has {you} a spare to draw?",
    "foe draws a spare": "Has {foe} a spare to draw?",
    "at sea": "Are they at sea?",
    "you live": "Is {you} alive?",
    "near your crew": "Does that bring them up to one of {you}’s crew?",
    "six or more about": "Are six or more fighting round them?",
    "both agree": "Do {you} and {foe} want the same thing?",
    "a surgeon comes": "Does a surgeon attend {you}?",
}
PARTS: dict[fx.Part, str] = {
    "all": "{crew}",
    "in command radius": "{crew} in command radius ({radius}″)",
    "nearest": "the nearest of {crew}",
    "three nearest": "the three nearest of {crew}",
    "all but the nearest": "the rest of {crew}",
    "senior officer": "the senior officer of {crew} in the other side’s command radius ({radius}″)",
    "subordinates": "all under that officer within {radius}″",
    "those who checked": "they",
}
MOVES = {
    "where you choose": "wherever {you} likes",
    "toward your crew": "toward {you}’s crew",
    "apart": "apart",
}
WHENS = {"next": "Next round", "duel end": "When the duel ends", "combat end": "After the combat"}
_PLURALS = {"is": "are", "has": "have", "tries": "try"}
_BLANK = re.compile(r"\{(you|foe)\}")


class Names(Record):
    you: str = "{you}"
    foe: str = "{foe}"
    loser: str = "the loser"
    radius: int = 6

    @classmethod
    def of(cls, duel: Duel, you: int, radius: int = 6) -> "Names":
        names, winner = [duellist.name for duellist in duel.duellists], duel.winner
        loser = cls.loser if winner is None else names[1 - winner]
        return cls(names[you], names[1 - you], loser, radius)

    def fill(self, text: str) -> str:
        return sentence_case(_BLANK.sub(lambda blank: getattr(self, blank[1]), text))

    def who(self, target: fx.Target) -> str:
        if not isinstance(target, fx.Crew):
            return f"{self.you} and {self.foe}" if target == "both" else getattr(self, target)
        crew = "both crews" if target.of == "both" else f"{getattr(self, target.of)}’s crew"
        part = PARTS[target.part].format(crew=crew, radius=self.radius)
        return f"{part} within {target.within}″" if target.within else part

    def does(self, target: fx.Target, predicate: str) -> str:
        """Makes a subject and its verb agree. The predicate is given in the singular."""
        one = ("nearest", "senior officer")
        if target == "both" or (isinstance(target, fx.Crew) and target.part not in one):
            verb, space, rest = predicate.partition(" ")
            predicate = _PLURALS.get(verb, verb.removesuffix("s")) + space + rest
        return sentence_case(f"{self.who(target)} {predicate}.")


def lasting(lasts: fx.Duration) -> str:
    return f"for {counted(lasts, 'round')}" if isinstance(lasts, int) else SPANS[lasts]


def describe(effect: fx.Effect, names: Names) -> str:
    """Puts an effect in one sentence, which leaves out any branches."""
    match effect:
        case fx.If():
            return names.fill(CONDITIONS[effect.condition])
        case fx.Choose():
            return names.fill(effect.question)
        case fx.Chance():
            return f"{names.fill(effect.question)} {effect.percent} in 100."
        case fx.Later():
            return f"{WHENS[effect.when]}:"
    return names.does(effect.who, _predicate(effect, names))


def _predicate(
    effect: fx.Lasting | fx.Retreat | fx.Move | fx.Disarm | fx.Check | fx.Surgeon | fx.Mend,
    names: Names,
) -> str:
    match effect:
        case fx.Modifier():
            return f"is at {_modifier(effect)}"
        case fx.Slow():
            return f"is slowed to {_pace(effect.to)} {lasting(effect.lasts)}"
        case fx.State():
            brief = effect.lasts == "duel" or effect.state in ("prone", "skips a turn")
            return PLIGHTS[effect.state] + ("" if brief else f" {lasting(effect.lasts)}")
        case fx.Wound():
            return f"suffers a {WOUNDS[effect.site]}"
        case fx.Retreat():
            return f"gives {effect.inches}″, or with no room is at {signed(effect.blocked)}"
        case fx.Move():
            verb = "ends" if effect.how == "apart" else "is driven"
            return f"{verb} {effect.inches}″ {MOVES[effect.how].format(you=names.you)}"
        case fx.Disarm():
            return "drops the weapon" if effect.weapon == "dropped" else "loses the weapon for good"
        case fx.Check():
            return TESTS[effect.test]
        case fx.Surgeon():
            return "dies without a surgeon" if effect.required else "may be mended by a surgeon"
        case fx.Mend():
            return "is mended"
    assert_never(effect)


def branch_heading(effect: fx.Effect, branch: str, names: Names) -> str:
    if isinstance(effect, fx.Choose):
        return names.fill(effect.first if branch == "then" else effect.second)
    if isinstance(effect, fx.Later):
        return "Then"
    headings = {"passed": "On a pass", "failed": "On a failure", "if_room": "With room"}
    return headings.get(branch) or ("If so" if branch == "then" else "If not")


def in_full(effects: fx.Effects, names: Names, at_sea: bool) -> str:
    """Describes every branch, for the GM to play out among the crews."""
    sentences = []
    for effect in effects:
        if isinstance(effect, fx.If) and effect.condition == "at sea":
            sentences.append(in_full(effect.then if at_sea else effect.otherwise, names, at_sea))
            continue
        sentences.append(describe(effect, names))
        for branch in effect.branches:
            if text := in_full(effect.branch(branch), names, at_sea):
                later = isinstance(effect, fx.Later)
                sentences += (
                    [text] if later else [f"{branch_heading(effect, branch, names)}:", text]
                )
    return " ".join(filter(None, sentences))


def condition(duellist: Duellist) -> str:
    """Their marks in a few words each: their fate first, and all that slows them as one."""
    if duellist.fate == "dead":
        return "Dead"
    marks = sorted(duellist.marks, key=lambda mark: not mark.is_fate)
    words = [burden(m) for m in marks if not isinstance(m.effect, fx.Slow) and not _watching(m)]
    words += [_pace(duellist.pace)] if duellist.pace != 1 else []
    return sentence_case(", ".join(words)) or UNHURT


def onlookers(duel: Duel) -> str:
    """A reminder, for as long as the crews have stopped to watch."""
    marks = (mark for duellist in duel.duellists for mark in duellist.marks)
    crew = next((mark.effect.who for mark in marks if _watching(mark)), None)
    if not isinstance(crew, fx.Crew):
        return ""
    return f"Whoever comes {f'within {crew.within}″' if crew.within else 'near'} stops to watch."


def terms(duel: Duel) -> str:
    stakes = "" if duel.incumbent is None else ", for the captaincy"
    return f"{duel.weapon.plural} {'at sea' if duel.at_sea else 'on land'}{stakes}"


def outcome(duel: Duel) -> str:
    fates = [f"{each.name} {PLIGHTS[each.fate]}" for each in duel.duellists if each.fate]
    if (winner := duel.winner) is None:
        return f"Nobody wins: {listed(fates)}."
    return f"{duel.duellists[winner].name} wins: {listed(fates)}."


def burden(mark: Mark) -> str:
    effect = mark.effect
    if isinstance(effect, fx.Wound):
        return WOUNDS[effect.site]
    words = _modifier(effect) if isinstance(effect, fx.Modifier) else _predicate(effect, Names())
    return ("crew " if mark.on_crew else "") + words.removeprefix("is ")


def _watching(mark: Mark) -> bool:
    return mark.on_crew and isinstance(mark.effect, fx.State)


def _modifier(effect: fx.Modifier) -> str:
    scope = "" if effect.scope == "all" else f" {SCOPES[effect.scope]}"
    return f"{signed(effect.by)}{scope} {lasting(effect.lasts)}"


def _pace(factor: Fraction) -> str:
    return f"{percent(factor)} pace"
