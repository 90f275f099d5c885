"""Finding and changing anyone who can fight, character or foe."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import find, put
from quarterdeck_rules.core.people import Standing, same
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.squad.dice import SIZES, Die
from quarterdeck_rules.squad.rolls import Change
from quarterdeck_rules.squad.state import Character, Fighter, Foe
from quarterdeck_rules.squad.stuff import LIMITS, TRICKS, Activity, Gear, Kind, Ship, Stuff
from quarterdeck_rules.squad.tables import Aspect, tables
from quarterdeck_rules.squad.topics import Topic

Victim = Fighter | Ship
"""Whatever can be attacked."""


def party(campaign: Campaign) -> list[Character]:
    characters = campaign.squad.characters
    return [each for each in characters if campaign.person(each.id).standing is Standing.CREW]


def enemies(campaign: Campaign) -> list[Foe]:
    return [foe for foe in campaign.squad.foes if not foe.ally]


def allies(campaign: Campaign) -> list[Foe]:
    return [foe for foe in campaign.squad.foes if foe.ally]


def is_ours(who: Fighter) -> bool:
    return not isinstance(who, Foe) or who.ally


def character(campaign: Campaign, key: str) -> Character:
    return find(campaign.squad.characters, key)


def fighter(campaign: Campaign, key: str) -> Fighter:
    return find((*campaign.squad.characters, *campaign.squad.foes), key)


def victim(campaign: Campaign, key: str) -> Victim:
    squad = campaign.squad
    everything: tuple[Victim, ...] = (*squad.characters, *squad.foes, *squad.ships)
    return find(everything, key)


def is_hidden(who: Victim) -> bool:
    return isinstance(who, Foe) and who.hidden


def set_hidden(campaign: Campaign, key: str, hidden: bool) -> Campaign:
    foe = find(campaign.squad.foes, key)
    if foe.hidden == hidden:
        return campaign
    return update(campaign, key, hidden=hidden, number=next_number(campaign, foe.name, hidden))


def next_number(campaign: Campaign, name: str, hidden: bool) -> int:
    alike = (foe for foe in campaign.squad.foes if (foe.name, foe.hidden) == (name, hidden))
    return max((foe.number for foe in alike), default=0) + 1


def is_numbered(campaign: Campaign, who: Foe) -> bool:
    alike = sum((foe.name, foe.hidden) == (who.name, who.hidden) for foe in campaign.squad.foes)
    return alike > 1 or who.number > 1


def name_of(campaign: Campaign, who: Victim) -> str:
    """What they are called. Hidden foes are numbered apart, so that no gap gives one away."""
    if isinstance(who, Ship):
        return f"the {who.name}"
    if not isinstance(who, Foe):
        return campaign.person(who.id).name
    name = f"{who.name} {who.number}" if is_numbered(campaign, who) else who.name
    return f"{name} (hidden)" if who.hidden else name


def title_of(campaign: Campaign, members: Sequence[Fighter]) -> str:
    """The name of one, or of several alike with their number: Rat ×10."""
    first = members[0]
    if len(members) == 1 or not isinstance(first, Foe):
        return name_of(campaign, first)
    title = f"{first.name} ×{len(members)}"
    return f"{title} (hidden)" if first.hidden else title


def titles_of(campaign: Campaign, fighters: Iterable[Fighter]) -> list[str]:
    """One title for each character, and one for all the foes of each name."""
    alike: dict[object, list[Fighter]] = {}
    for who in fighters:
        alike.setdefault((who.name, who.hidden) if isinstance(who, Foe) else who.id, []).append(who)
    return [title_of(campaign, members) for members in alike.values()]


def update(campaign: Campaign, key: str, /, **changes: object) -> Campaign:
    squad, who = campaign.squad, fighter(campaign, key).changed(**changes)
    if isinstance(who, Character):
        return campaign.with_game(characters=put(squad.characters, who))
    return campaign.with_game(foes=put(squad.foes, who))


def propose(
    text: str, who: Fighter, topic: Topic, source: Source = Source.BOOK, /, **changes: object
) -> Change:
    return Change(text, source, lambda campaign: update(campaign, who.id, **changes), topic=topic)


def put_stuff(campaign: Campaign, key: str, slot: int, stuff: Stuff | None) -> Campaign:
    """With no stuff, the slot is emptied."""
    held = fighter(campaign, key).stuff
    return update(campaign, key, stuff=(*held[:slot], *filter(None, [stuff]), *held[slot + 1 :]))


class Unusable(Record):
    state: str
    """In one word, for where there is little room."""
    span: str = ""

    def __str__(self) -> str:
        return f"{self.state} for this {self.span}" if self.span else self.state


def unusable(stuff: Stuff, who: Fighter) -> Unusable | None:
    """Why it cannot be used now, or None if it can."""
    if stuff.ruined:
        return Unusable("ruined")
    if stuff.kind is Kind.DODGE and stuff.uses > SIZES.index(_boosted(stuff, who).sides):
        return Unusable("spent", "battle")
    if stuff.uses and stuff.kind in LIMITS:
        return Unusable("spent", LIMITS[stuff.kind])
    return None


def ready(who: Fighter, kind: Kind) -> int | None:
    """The slot of their best stuff of this kind that can still be used."""
    slots = [n for n, s in enumerate(who.stuff) if s.kind is kind and not unusable(s, who)]
    return max(slots, key=lambda slot: stuff_die(who.stuff[slot], who).sides, default=None)


def spend(campaign: Campaign, who: Fighter, slot: int) -> list[Change]:
    """What using it costs. Propose this last, for it may empty the slot."""
    stuff = who.stuff[slot]
    name = f"{name_of(campaign, who)}’s {stuff.name}"
    used = stuff.changed(uses=stuff.uses + 1)
    change = partial(put_stuff, key=who.id, slot=slot)
    if stuff.scroll or stuff.kind is Kind.RUM:
        return [
            Change(
                f"{name} is used up", Source.BOOK, partial(change, stuff=None), topic=stuff.topic
            )
        ]
    if stuff.kind is not Kind.DODGE and stuff.kind not in LIMITS:
        return []
    state = unusable(used, who) or f"now a d{stuff_die(used, who).sides}"
    return [
        Change(f"{name} is {state}", Source.BOOK, partial(change, stuff=used), topic=stuff.topic)
    ]


def gear_for(who: Fighter, activity: str) -> Gear | None:
    gear = who.gear if isinstance(who, Character) and activity else ()
    return next((each for each in gear if same(each.helps, activity)), None)


def aspect_die(who: Fighter, aspect: Aspect) -> Die:
    """A foe has no aspects, and rolls its tier's die for all three."""
    if isinstance(who, Foe):
        source = Source.BOOK if aspect is Aspect.WARRIOR else Source.HOUSE
        return Die.of(
            f"{who.breed.tier} foe", tables().tiers[who.breed.tier].die, Topic.FOES, source
        )
    assert isinstance(who, Character)
    return Die.of(aspect, who.aspects[aspect], Topic.ROLLS)


def stuff_die(stuff: Stuff, who: Fighter) -> Die:
    die = _boosted(stuff, who)
    if stuff.kind is Kind.DODGE and stuff.uses:
        return die.stepped(f"Used {counted(stuff.uses, 'time')}", -stuff.uses, Topic.TRICKS)
    return die


def _boosted(stuff: Stuff, who: Fighter) -> Die:
    a_foes_trick = isinstance(who, Foe) and stuff.kind in TRICKS
    topic, source = (Topic.FOES, Source.HOUSE) if a_foes_trick else (stuff.topic, Source.BOOK)
    die = Die.of(stuff.name, stuff.die, topic, source)
    if stuff.magic:
        return die.stepped("Magic, +1")
    if stuff.kind in TRICKS and (costume := gear_for(who, Activity.TRICKS)):
        return die.stepped(costume.name)
    return die


def plight(who: Fighter) -> Iterator[str]:
    """What anyone could see of their state, without a number in it."""
    if not who.standing:
        dying = isinstance(who, Character) and who.dying
        yield "down" if isinstance(who, Foe) else "dying" if dying else "unconscious"
    elif who.hesitating:
        yield "hesitating"


def wounds_in_words(who: Fighter) -> str:
    """How hurt they look, which is all that the players learn of a foe's hit points."""
    if not who.standing:
        return "down"
    if who.hp >= who.most_hp:
        return "unhurt"
    return "hurt" if who.hp * 3 > who.most_hp else "badly hurt"


def conditions(who: Fighter) -> Iterator[str]:
    yield from plight(who)
    if who.panic:
        yield f"{who.panic.lower()} for {counted(who.panic_rounds, 'round')}"
    if who.poison:
        yield f"poisoned for {counted(who.poison, 'turn')}"
    if who.shield:
        yield f"shield {who.shield}"
