"""The dice that people, difficulties and the Company as a body bring to a check."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.attitude import attitude_dice, facing
from quarterdeck_rules.company.body.strain import is_incapacitated
from quarterdeck_rules.company.body.wounds import injury_dice, talent_dice
from quarterdeck_rules.company.infamy import company_infamy, infamies
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.tables import Difficulty, Quality, tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.people import Person, field_of, rank_in, same
from quarterdeck_rules.dice.check import Check, Reason, Result, Rollers
from quarterdeck_rules.dice.pool import Pool

ANY_HAND = Person(id="any-hand", name="Any hand")
VOTE_SKILLS = ("Leadership", "Charm")
_VOTE_DICE = {6: Pool(boon=2), 5: Pool(boon=1), 4: Pool(boon=1), 1: Pool(bane=1)}


def characteristic(campaign: Campaign, person: Person, name: str) -> int:
    return rank_in(person.characteristics, name, campaign.rules.company.counters.unrated)


def characteristics_of(campaign: Campaign, person: Person) -> list[str]:
    """Lists a person's characteristics: the usual five, then any of the GM's own."""
    usual = list(campaign.rules.company.skills)
    own = [r.name for r in person.characteristics if not any(same(r.name, n) for n in usual)]
    return usual + own


def usual_skills(campaign: Campaign) -> list[str]:
    return [skill for skills in campaign.rules.company.skills.values() for skill in skills]


def rests_on(campaign: Campaign, person: Person, skill: str) -> str:
    """The characteristic behind a skill, or nothing if no one has said."""
    if (rating := person.rating_for(skill)) and rating.rests_on:
        return rating.rests_on
    return _paired_with(campaign.rules.company.skills, skill)


def _paired_with(pairs: Mapping[str, Iterable[str]], skill: str) -> str:
    for wanted in (skill, field_of(skill)):
        for name, skills in pairs.items():
            if any(same(wanted, each) for each in skills):
                return name
    return ""


def ability(campaign: Campaign, person: Person, skill: str) -> Reason:
    """Gives a person's dice for a skill.

    A characteristic may be named in place of a skill, and is then rolled bare.
    """
    if skill in characteristics_of(campaign, person):
        rank = characteristic(campaign, person, skill)
        return Reason(
            f"{skill} {rank}",
            Pool(ability=rank),
            _unless_unrated(campaign, person, skill, Source.BOOK),
            topic=Topic.RATINGS,
        )
    behind, rules = rests_on(campaign, person, skill), campaign.rules.company
    rank, training = characteristic(campaign, person, behind), person.skill(skill)
    source = Source.BOOK if skill in tables().skills_paired_by_the_book else Source.HOUSE
    if _paired_with(rules.skills, skill) != _paired_with(rules.usual().skills, skill):
        source = Source.YOURS
    written = rating.name if (rating := person.rating_for(skill)) else skill
    label = f"{behind or 'Unrated'} {rank}, {written} {training}"
    return Reason(
        label,
        Pool.from_ratings(rank, training),
        _unless_unrated(campaign, person, behind, source),
        topic=Topic.RATINGS,
    )


def _unless_unrated(campaign: Campaign, person: Person, name: str, source: Source) -> Source:
    if any(same(rating.name, name) for rating in person.characteristics):
        return source
    return campaign.rules.company.source("counters", "unrated", usually=source)


def circumstances(campaign: Campaign, person: Person, skill: str) -> tuple[Reason, ...]:
    """Gives the dice that follow a person: those of talents, gear, injuries and illness."""
    reasons = [*talent_dice(campaign, person, skill), *injury_dice(campaign, person)]
    illness = campaign.company.health_of(person.id).illness
    if illness and illness.banes:
        dice = Pool(bane=illness.banes)
        reasons.append(Reason(illness.name, dice, Source.BOOK, topic=Topic.ILLNESS))
    return tuple(reasons)


def before_the_audience(
    campaign: Campaign, speakers: Rollers, spoken_for: Person | None = None
) -> Rollers:
    """Adds the dice of the audience that we face, if any. No other check takes them.

    The Infamy that counts is the higher of the roller's and that of whoever is spoken for, which is
    the Company unless someone is named.
    """
    if not (audience := facing(campaign)):
        return speakers
    held = infamies(campaign)
    behind = held[spoken_for.id] if spoken_for else company_infamy(campaign)

    def with_attitudes(key: str, skill: str) -> tuple[Reason, ...]:
        attitudes = attitude_dice(audience, field_of(skill), max(held[key], behind))
        return (*speakers.circumstances(key, skill), *attitudes)

    return replace(speakers, circumstances=with_attitudes)


def roller_of(campaign: Campaign, result: Result) -> Person | None:
    return next((person for person in campaign.people if person.id == result.roller), None)


def rollers(
    campaign: Campaign,
    *skills: str,
    first: Person | None = None,
    only: Person | None = None,
    but: str = "",
    fit_only: bool = True,
    among: Sequence[Person] = (),
) -> Rollers:
    """Suggests `first`, or whoever has the best dice, a player character winning any tie.

    The incapacitated are left out, unless the check is theirs alone. Prisoners are left out too,
    unless they are `first`, or `among` those given in place of the usual people.
    """
    everyone = (
        [only] if only else [*(among or campaign.named_at_liberty), first or ANY_HAND, ANY_HAND]
    )
    if fit_only and not only:
        everyone = [person for person in everyone if not is_incapacitated(campaign, person.id)]
    people = {person.id: person for person in everyone if person.id != but}

    def strength(pair: tuple[Person, str]) -> tuple[int, bool]:
        person, skill = pair
        return characteristic(campaign, person, rests_on(campaign, person, skill)) + person.skill(
            skill
        ), person.player

    # Those with no ratings all roll alike, so one of them can stand for the rest.
    plain = next((p for p in people.values() if not (p.skills or p.characteristics)), None)
    rated = [p for p in people.values() if p.skills or p.characteristics or p.player or p is plain]
    candidates = [first] if first and first.id in people else rated
    best, skill = max(((p, s) for p in candidates for s in skills), key=strength)
    return Rollers(
        names={key: person.name for key, person in people.items()},
        skills=skills,
        ability=lambda key, chosen: ability(campaign, people[key], chosen),
        suggested=(best.id, skill),
        circumstances=lambda key, chosen: circumstances(campaign, people[key], chosen),
    )


def difficulty(
    campaign: Campaign, name: str, why: str = "", source: Source = Source.BOOK, topic: str = ""
) -> Reason:
    """Gives a difficulty's dice. `topic` is the rule that sets it, unless its dice are changed."""
    rules, label = campaign.rules.company, f"{why}: {name}" if why else name
    dice = Pool(difficulty=rules.difficulties[Difficulty(name)])
    if rules.is_own("difficulties", name):
        return Reason(label, dice, Source.YOURS, topic=Topic.CHECKS)
    return Reason(label, dice, source, topic=topic)


def as_a_body(quality: Quality) -> Reason:
    return Reason(f"{quality} crew", tables().pools[quality], Source.BOOK, topic=Topic.MORALE)


def free_check(campaign: Campaign, who: Person | None = None, skill: str = "") -> Check:
    """Makes a check for anyone, with any skill or characteristic, at any difficulty."""
    sheets = campaign.named_crew
    skills = dict.fromkeys((*usual_skills(campaign), *(r.name for p in sheets for r in p.skills)))
    skills |= dict.fromkeys(
        name for p in (ANY_HAND, *sheets) for name in characteristics_of(campaign, p)
    )
    anyone = rollers(campaign, skill or next(iter(skills)), first=who, fit_only=not who)
    suggestion = before_the_audience(campaign, anyone)
    return Check(replace(suggestion, skills=tuple(skills)), any_difficulty(campaign))


def company_check(campaign: Campaign) -> Check:
    return Check(
        difficulties=any_difficulty(campaign), reasons=(as_a_body(campaign.company.quality),)
    )


def any_difficulty(campaign: Campaign) -> tuple[Reason, ...]:
    names = sorted(Difficulty, key=lambda name: name is not Difficulty.AVERAGE)
    return tuple(difficulty(campaign, name, topic=Topic.CHECKS) for name in names)


def vote_check(campaign: Campaign, breaks_an_article: bool) -> Check:
    now = morale(campaign)
    difficulties: tuple[Reason, ...] = (
        difficulty(campaign, "Average", "Ordinary risk", topic=Topic.VOTES),
        difficulty(campaign, "Hard", "High risk or small gain", topic=Topic.VOTES),
    )
    if breaks_an_article:
        difficulties = (difficulty(campaign, "Severe", "Breaks an article", topic=Topic.VOTES),)
    mood = (
        (Reason(f"Morale {now}", _VOTE_DICE[now], Source.BOOK, topic=Topic.VOTES),)
        if now in _VOTE_DICE
        else ()
    )
    return Check(rollers(campaign, *VOTE_SKILLS), difficulties, mood)


def reading_check(campaign: Campaign) -> Check:
    return Check(
        rollers(campaign, "Perception"), (difficulty(campaign, "Average", topic=Topic.ATTITUDES),)
    )
