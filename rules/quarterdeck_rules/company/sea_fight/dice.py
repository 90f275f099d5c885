"""A fight's tasks, in the Company's dice."""

from collections import Counter
from dataclasses import replace

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.checks import ANY_HAND, as_a_body, difficulty, rollers
from quarterdeck_rules.company.prize import Prize
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.people import CAPTAIN
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.check import Adjustment, Check, Reason, Result, Rollers, build_pool
from quarterdeck_rules.dice.exact import successes_and_calamities
from quarterdeck_rules.dice.pool import Die, Pool
from quarterdeck_rules.shared.sea_fight.arena import Thrown, aboard, at_the_post, our_ship
from quarterdeck_rules.ship.fight.records import Shown
from quarterdeck_rules.ship.fight.tasks import BOARDING, Edge, Task, Throw
from quarterdeck_rules.ship.fight.terms import Quality
from quarterdeck_rules.ship.ship import NAVAL_STORES
from quarterdeck_rules.ship.tables import ship_tables
from quarterdeck_rules.ship.topics import FIGHT_TOPICS, Topic


def task_check(campaign: Campaign, prize: Prize, task: Task) -> Check:
    against = _against(campaign, task)
    edges = [_edge(campaign, edge) for edge in task.edges]
    if task.hers:
        hers = replace(as_a_body(prize.quality), secret=True)
        return Check(None, (against,), (hers, *edges), hostile=True)
    if task.skill == BOARDING:
        return Check(None, (against,), (as_a_body(campaign.company.quality), *edges))
    stores = sum(lot.name == task.skill == NAVAL_STORES for lot in our_ship(campaign, prize).hold)
    if stores:
        label = f"{counted(stores, 'slot')} of stores"
        edges.append(Reason(label, Pool(boon=stores), Source.HOUSE, topic=Topic.RUSES))
    return Check(_rollers(campaign, prize, task.skill), (against,), tuple(edges))


def task_chances(campaign: Campaign, prize: Prize, task: Task) -> Counter[Throw]:
    pool = build_pool(task_check(campaign, prize, task).suggested_reasons())
    ways = Counter[Throw]()
    for (net, calamity), n in successes_and_calamities(pool, campaign.rules.company.faces).items():
        ways[_throw(task, net, calamity)] += n
    return ways


def thrown(task: Task, result: Result, pool: Pool) -> Thrown:
    """Reads a result for the fight. `pool` is what was rolled, with the GM's adjustments."""
    throw = _throw(task, result.tally.successes, result.tally.calamity)
    faces = [(face.die, face.symbols) for face in result.faces]
    dice: list[tuple[Die, str | None]] = [*faces] or [(die, None) for die in pool.dice]
    words = str(pool)
    if any(line.secret for line in result.reasons):
        # The other dice would tell her Speed, her crew or her numbers.
        dice = [(die, face) for die, face in dice if die in (Die.MASTERY, Die.ABILITY)]
        words = f"{Pool(mastery=pool.mastery, ability=pool.ability)}, and the GM’s dice"
    shown = Shown(
        who=result.who or task.title,
        skill=task.skill if result.who else "",
        pick_up=words,
        dice=tuple(dice),
        outcome=str(result.tally.changed(successes=throw.net, boons=0)),
    )
    return Thrown(throw, shown, result.lines, result.roller)


def _throw(task: Task, successes: int, calamity: bool) -> Throw:
    return Throw(max(0, successes + sum(edge.successes for edge in task.edges)), calamity)


def _against(campaign: Campaign, task: Task) -> Reason:
    rules = campaign.rules.company
    if not isinstance(task.against, Quality):
        source = rules.source(task.table)
        return difficulty(campaign, task.against, task.why, source, FIGHT_TOPICS[task.table])
    crew, tables = task.against, ("against_crews", "crew_upgrades")
    source = Source.YOURS if any(rules.is_own(table, crew) for table in tables) else Source.HOUSE
    plain = difficulty(campaign, rules.against_crews[crew], f"{crew} crew", source, Topic.CHASE)
    dice = build_pool([plain], Adjustment(their_upgrades=rules.crew_upgrades[crew]))
    return replace(plain, dice=dice, secret=True)


def _edge(campaign: Campaign, edge: Edge) -> Reason:
    dice = Pool(boon=max(0, edge.dice), bane=max(0, -edge.dice))
    source, topic = campaign.rules.company.source(edge.table), FIGHT_TOPICS[edge.table]
    return Reason(edge.label, dice, source, edge.secret, topic, edge.successes)


def _rollers(campaign: Campaign, prize: Prize, skill: str) -> Rollers:
    """Suggests whoever is at the post. The Captain summons, and the best liar aboard deceives."""
    people = aboard(campaign, prize)
    skills: tuple[str, ...] = (skill,)
    if entry := ship_tables().skills.get(skill):
        first, skills = at_the_post(campaign, prize, skill) or ANY_HAND, entry.drawn_from
    else:
        captains = [p for p in people if p.holds(CAPTAIN) and skill == "Intimidation"]
        first = max(captains or people, key=lambda person: person.skill(skill), default=ANY_HAND)
    anyone = rollers(campaign, *skills, first=first)
    names = {key: name for key, name in anyone.names.items() if key not in prize.fight.absent}
    who, best = anyone.suggested
    return replace(anyone, names=names, suggested=(who if who in names else ANY_HAND.id, best))
