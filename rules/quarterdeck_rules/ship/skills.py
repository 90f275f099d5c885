"""The eight ship's skills, and who supplies them."""

from collections.abc import Collection, Sequence
from itertools import combinations

from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import listed, signed
from quarterdeck_rules.ship.ship import NAVAL_STORES, Post, Ship
from quarterdeck_rules.ship.tables import ship_tables
from quarterdeck_rules.ship.topics import Topic

UNCOVERED_RANK = 2
POSTS_EACH = 2


class SkillRank(Record):
    skill: str
    supplier: Person | None
    rank: int
    lines: tuple[Line, ...]


def personal_rank(person: Person, skill: str) -> int:
    return max(map(person.skill, ship_tables().skills[skill].drawn_from)) if person.skills else 0


def skill_ranks(
    ship: Ship, crew: Sequence[Person], slack: Collection[str] = (), unfit: Collection[str] = ()
) -> list[SkillRank]:
    """Ranks the ship's skills.

    A supplier who has left the crew, or is among the `unfit`, supplies nothing. A slack skill is
    one lower. The book has only player characters supply skills, so anyone else is House.
    """
    aboard = {person.id: person for person in crew}
    ranks = []
    for skill, entry in ship_tables().skills.items():
        supplier = aboard.get(ship.supplier(skill) or "")
        rank, label, source = UNCOVERED_RANK, "Nobody supplies it", Source.BOOK
        if supplier and supplier.id in unfit:
            label, source = f"{supplier.name} is incapacitated", Source.HOUSE
        elif supplier:
            rank = personal_rank(supplier, skill)
            label = f"{supplier.name}’s {' or '.join(entry.drawn_from)}"
            source = Source.BOOK if supplier.player else Source.HOUSE
        lines = [Line(label=label, amount=str(rank), source=source, topic=Topic.SKILLS)]
        if skill == NAVAL_STORES and (stores := sum(lot.name == skill for lot in ship.hold)):
            rank += stores
            lines.append(
                Line(
                    label="In the hold",
                    amount=signed(stores),
                    source=Source.BOOK,
                    topic=Topic.SKILLS,
                )
            )
        if skill in slack:
            rank -= 1
            lines.append(
                Line(label="Not kept up", amount=signed(-1), source=Source.BOOK, topic=Topic.SKILLS)
            )
        ranks.append(SkillRank(skill, supplier, rank, tuple(lines)))
    return ranks


def posted(ship: Ship, skill: str, person: Person | None, consorts: Sequence[Ship] = ()) -> Ship:
    """Has someone supply a skill. What they supply to her consorts counts toward their two."""
    others = tuple(post for post in ship.posts if post.skill != skill)
    if person is None:
        return ship.changed(posts=others)
    held = [post.skill for post in others if post.person == person.id]
    for her in consorts:
        held += [f"the {her.name}’s {post.skill}" for post in her.posts if post.person == person.id]
    if len(held) >= POSTS_EACH:
        raise RuleError(f"{person.name} already supplies {listed(held)}. Two is the limit.")
    return ship.changed(posts=(*others, Post(skill=skill, person=person.id)))


def best_posts(people: Sequence[Person], consorts: Sequence[Ship] = ()) -> tuple[Post, ...]:
    """The highest total of ranks, and then the fewest skills left to nobody.

    Taking the best person for each skill in turn can waste someone's two posts, so this keeps the
    best way found to cover every set of skills.
    """
    best: dict[frozenset[str], tuple[int, tuple[Post, ...]]] = {frozenset(): (0, ())}
    for person in people:
        gains = {s: personal_rank(person, s) - UNCOVERED_RANK for s in ship_tables().skills}
        useful = [skill for skill, gain in gains.items() if gain >= 0]
        free = POSTS_EACH - sum(post.person == person.id for her in consorts for post in her.posts)
        offers = [offer for n in range(free) for offer in combinations(useful, n + 1)]
        for covered, (gain, posts) in list(best.items()):
            for offer in filter(covered.isdisjoint, offers):
                total, now = gain + sum(gains[skill] for skill in offer), covered.union(offer)
                if now not in best or total > best[now][0]:
                    best[now] = total, (*posts, *(Post(skill=s, person=person.id) for s in offer))
    return max(best.values(), key=lambda way: (way[0], len(way[1])))[1]
