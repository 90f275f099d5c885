"""What each kind of unit may carry."""

from collections.abc import Iterator

from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.miniatures.design import Design, Kind, Size
from quarterdeck_rules.miniatures.tables import tables
from quarterdeck_rules.miniatures.topics import Topic


class Limit(Record):
    what: str
    has: str
    allowed: str
    kept: bool
    topic: Topic = Topic.TEMPLATES

    @property
    def line(self) -> Line:
        mark = "✓" if self.kept else "✗"
        return Line(
            label=f"{self.what}: {self.allowed}",
            amount=f"{self.has} {mark}",
            source=Source.BOOK,
            topic=self.topic,
            total=not self.kept,
        )

    def __str__(self) -> str:
        return f"{self.what}: {self.has}, where the rules allow {self.allowed}."


def limits(design: Design) -> Iterator[Limit]:
    rules = tables()
    if design.kind is Kind.BOAT:
        yield _exactly("Hull hits to sink", design.hull, rules.boat_hits, Topic.FIRE)
    if design.kind is Kind.BATTERY:
        yield _at_most("Guns of any weight", design.guns, rules.battery.guns, Topic.BATTERIES)
        yield _at_most(
            "Fighting Points",
            design.fighting_points,
            rules.battery.fighting_points,
            Topic.BATTERIES,
        )
        yield _at_most("Armour", design.armour, rules.battery.armour, Topic.BATTERIES)
    if design.kind is Kind.CHINESE:
        yield _at_most("Medium or heavy guns", design.bow.heavier + design.broadside.heavier, 0)
    if design.kind is Kind.LORCHA:
        yield Limit("Size", design.size.lower(), "medium or large", design.size is not Size.SMALL)
    if design.oared:
        galley = rules.galleys[design.size]
        yield _at_most("Bow guns", design.bow.total, galley.bow_guns, Topic.GALLEYS)
        yield _at_most(
            "Broadside guns in all", design.broadside.total, rules.galley_broadside, Topic.GALLEYS
        )
        if design.kind is Kind.GALLEY:
            yield _at_most(
                "Medium or heavy in the bow", design.bow.heavier, galley.heavier, Topic.GALLEYS
            )
            yield _at_most("Medium or heavy broadside", design.broadside.heavier, 0, Topic.GALLEYS)
        yield _exactly("Oar teams", design.oar_teams, galley.oar_teams, Topic.GALLEYS)
    if design.has("mines"):
        yield _at_most("Mines", design.mines, rules.most_mines, Topic.MINES)


def broken(design: Design) -> list[Limit]:
    return [limit for limit in limits(design) if not limit.kept]


def check(design: Design, waived: bool) -> None:
    if not waived and (faults := broken(design)):
        raise RuleError(f"{faults[0]} Change it, or allow it anyway.")


def left_to_the_rulebook(design: Design) -> str:
    """The limits that cannot be checked here."""
    return {
        Kind.SHIP: "Her limits on guns and Fighting Points are in the rulebook.",
        Kind.BOAT: "A boat never tests morale. What she may carry is in the rulebook.",
        Kind.BATTERY: "It has no hull or sails, and cannot be raked.",
        Kind.GALLEY: "Her cost and Fighting Points are the rulebook’s for a warship of her size.",
        Kind.CHINESE: "She may carry more Fighting Points than other ships: no figure is set. "
        "With oar teams she follows the galley rules.",
        Kind.LORCHA: "She is armed as the rulebook arms a warship of her size, and may carry "
        "more Fighting Points.",
        Kind.PARTY: "It can attack a shore battery once its march is over.",
    }[design.kind]


def _at_most(what: str, has: int, most: int, topic: Topic = Topic.TEMPLATES) -> Limit:
    return Limit(what, str(has), f"up to {most}" if most else "none", has <= most, topic)


def _exactly(what: str, has: int, needed: int, topic: Topic) -> Limit:
    return Limit(what, str(has), str(needed), has == needed, topic)
