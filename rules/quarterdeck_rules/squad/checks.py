"""Rolling against a target: aspects, Daring and Sanity."""

from collections.abc import Sequence
from dataclasses import replace

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.words import counted, listed
from quarterdeck_rules.squad.appeal import appeal_die, offer_appeal
from quarterdeck_rules.squad.dice import SIZES, Die, Target
from quarterdeck_rules.squad.fighters import (
    aspect_die,
    character,
    enemies,
    fighter,
    gear_for,
    is_hidden,
    name_of,
    party,
    propose,
    stuff_die,
    victim,
)
from quarterdeck_rules.squad.rolls import Change, Outcome, Throw, amount, in_odds
from quarterdeck_rules.squad.state import LOST_AT, Character, Fighter, Foe, Panic
from quarterdeck_rules.squad.stuff import Activity, Kind
from quarterdeck_rules.squad.tables import Aspect, tables
from quarterdeck_rules.squad.topics import Topic

ADVANTAGE, CONCEPT = "Advantage", "Concept"
AIMED, SECRET = "Against a target", "GM’s eyes only"
USUAL_TARGET, HIGHEST_TARGET = 4, 30
SANITY = Die.of("Sanity", 20, Topic.SANITY)
ANYTHING_ELSE, RESULT = "Anything else", "Result"


def edges(rolls: Asker, who: Fighter, die: Die, activity: str = "") -> tuple[Die, Die | None]:
    """Asks what helps. Returns the die to throw, and the Sex Appeal die if that is added."""
    offered = [ADVANTAGE] if die.sides in SIZES else []
    offered += [CONCEPT] if offered and isinstance(who, Character) else []
    appeal = appeal_die(who)
    offered += [Kind.SEX_APPEAL] if appeal else []
    ticked = rolls.ticks(offered) if offered else frozenset()
    if reasons := sorted(ticked & {ADVANTAGE, CONCEPT}):
        die = die.stepped(f"{listed(reasons)}, counted once" if len(reasons) > 1 else reasons[0])
    if gear := gear_for(who, activity):
        die = die.stepped(gear.name)
    return die, appeal if Kind.SEX_APPEAL in ticked else None


def check(
    rolls: Asker,
    who: Fighter,
    label: str,
    die: Die,
    target: Target,
    activity: str = "",
    verdicts: tuple[str, str] = ("Success", "Failure"),
) -> bool:
    """The verdict is put to the GM, who may overrule the dice."""
    die, added = edges(rolls, who, die, activity)
    odds = in_odds(target.chance(die.sides, added.sides if added else 0), "to succeed")
    die = replace(die, why=(*die.why, target.line))
    needs = "" if target.secret else target.line.amount
    face = rolls.need(Throw(label, die, odds, by=who.id, needs=needs))
    more = rolls.need(Throw(Kind.SEX_APPEAL, added, by=who.id)) if added else 0
    usual = verdicts[not target.met(face, more)]
    return rolls.choose(RESULT, verdicts, usual, given=(face, more, target)) == verdicts[0]


def roll_aspect(campaign: Campaign, rolls: Asker, key: str, aspect: Aspect) -> Outcome:
    who, name = character(campaign, key), campaign.person(key).name
    tasks = {words: task.target for words, task in tables().tasks.items() if task.aspect is aspect}
    known = {*tables().tasks, Activity.TRICKS, ""}
    activities = list(dict.fromkeys([*tasks, *(g.helps for g in who.gear if g.helps not in known)]))
    doing = ANYTHING_ELSE
    if activities:
        doing = rolls.choose("For", (ANYTHING_ELSE, *activities), ANYTHING_ELSE)
    target = Target(tasks[doing], doing) if doing in tasks else ask_target(rolls)
    passed = check(rolls, who, aspect, aspect_die(who, aspect), target, doing)
    what = f"a {aspect} roll" if doing == ANYTHING_ELSE else doing.lower()
    return Outcome(f"{name} {'succeeds' if passed else 'fails'} at {what}.")


def dare(campaign: Campaign, rolls: Asker, who: Fighter, slot: int) -> Outcome:
    target = ask_target(rolls, Source.HOUSE, Topic.TRICKS)
    passed = check(rolls, who, Kind.DARING, stuff_die(who.stuff[slot], who), target)
    text = f"{name_of(campaign, who)} {'pulls off' if passed else 'botches'} the stunt."
    return Outcome(text, verdict="Success" if passed else "Failure")


def roll_loose(campaign: Campaign, rolls: Asker, what: str, die: Die, key: str = "") -> Outcome:
    """Rolls a die for whatever the GM has in mind. `key` names its fighter or ship, if any."""
    offered = (ADVANTAGE, AIMED, SECRET) if die.sides in SIZES else (AIMED, SECRET)
    ticked = rolls.ticks(offered)
    die = die.stepped(ADVANTAGE) if ADVANTAGE in ticked else die
    target = ask_target(rolls) if AIMED in ticked else None
    who = victim(campaign, key) if key else None
    added = offer_appeal(rolls, who, "the roll") if isinstance(who, Fighter) else None
    chance = target.chance(die.sides, added.sides if added else 0) if target else None
    odds = "" if chance is None else in_odds(chance, "to succeed")
    by = "" if SECRET in ticked else key
    face = rolls.need(Throw(what, die, odds, by=by, needs=target.line.amount if target else ""))
    more = rolls.need(Throw(Kind.SEX_APPEAL, added, by=by)) if added else 0
    shown = f"{face}, making {face + more} with {Kind.SEX_APPEAL}" if more else face
    verdict = f", and {'succeeds' if target.met(face, more) else 'fails'}" if target else ""
    return Outcome(f"{what}: the d{die.sides} shows {shown}{verdict}.", secret=SECRET in ticked)


def ask_target(rolls: Asker, source: Source = Source.BOOK, topic: Topic = Topic.ROLLS) -> Target:
    number = rolls.need(amount("Target", USUAL_TARGET, HIGHEST_TARGET))
    source = source if number == USUAL_TARGET else Source.YOURS
    return Target(number, "Target", source=source, topic=topic)


def horrors(campaign: Campaign) -> list[Foe]:
    """The shocking foes in plain sight that the party has yet to face."""
    foes = enemies(campaign) if campaign.rules.squad.sanity else ()
    return [foe for foe in foes if foe.breed.shock and not foe.faced and not is_hidden(foe)]


def face_horrors(campaign: Campaign, rolls: Asker) -> Outcome:
    """Everyone awake rolls once, against the worst of them."""
    if not (foes := horrors(campaign)):
        raise RuleError("There is nothing shocking in sight.")
    worst = max(foes, key=lambda foe: foe.breed.shock)
    witnesses = [who.id for who in party(campaign) if who.standing]
    changes = _shock(campaign, rolls, witnesses, worst.breed.shock)
    return Outcome(f"The party faces the {worst.name.lower()}.", changes, then=mark_faced)


def mark_faced(campaign: Campaign) -> Campaign:
    seen = horrors(campaign)
    foes = (foe.changed(faced=True) if foe in seen else foe for foe in campaign.squad.foes)
    return campaign.with_game(foes=tuple(foes))


def suffer_shock(campaign: Campaign, rolls: Asker, keys: Sequence[str]) -> Outcome:
    shocks = {f"{name} {value}": value for name, value in tables().shocks.items()}
    chosen = rolls.choose("Shock", (*shocks, "Other"), next(iter(shocks)))
    shock = shocks.get(chosen) or rolls.need(amount("Points of shock", 3, LOST_AT))
    names = listed([name_of(campaign, fighter(campaign, key)) for key in keys])
    return Outcome(f"A shock for {names}.", _shock(campaign, rolls, keys, shock))


def _shock(campaign: Campaign, rolls: Asker, keys: Sequence[str], shock: int) -> list[Change]:
    changes = []
    for key in keys:
        who, name = character(campaign, key), campaign.person(key).name
        why = f"Shock {shock} + Insanity {who.insanity}"
        target = Target(shock + who.insanity, why, topic=Topic.SANITY)
        steady = check(rolls, who, f"{name}: Sanity", SANITY, target, "", ("Steady", "Shaken"))
        gain = shock // 2 if steady else shock
        insanity = min(LOST_AT, who.insanity + gain)
        text = f"{name} gains {gain} Insanity, making {insanity}"
        changes.append(propose(text, who, Topic.SANITY, insanity=insanity))
        if not steady:
            panic = Panic(rolls.choose(name, tuple(map(str, Panic))))
            rounds = rolls.need(Throw(f"{name}: rounds", Die.of("Panic", 4, Topic.SANITY), by=key))
            text = f"{name} {panic.lower()} for {counted(rounds, 'round')}"
            changes.append(propose(text, who, Topic.SANITY, panic=panic, panic_rounds=rounds))
    return changes
