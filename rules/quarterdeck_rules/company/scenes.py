"""What the players may see of a Company. Whatever is not copied here by name stays secret.

A scene is nothing once an undo has taken its subject away.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import Edition
from quarterdeck_rules.company.body.strain import the_incapacitated
from quarterdeck_rules.company.clauses import clauses
from quarterdeck_rules.company.fouling import speed
from quarterdeck_rules.company.infamy import company_infamy
from quarterdeck_rules.company.money import in_pieces, pieces
from quarterdeck_rules.company.morale import HIGHEST_MORALE, morale
from quarterdeck_rules.company.points import points
from quarterdeck_rules.company.prize import Division, Prize, Step
from quarterdeck_rules.company.sea_fight.arena import ARENA, is_in_action
from quarterdeck_rules.company.sea_fight.laid_up import laid_up
from quarterdeck_rules.company.signing import edition_of_draft
from quarterdeck_rules.company.state import Point
from quarterdeck_rules.company.steps.flow import FLOW
from quarterdeck_rules.company.view import ArticlesScene
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import listed, long_date, sentence_case
from quarterdeck_rules.player_view import (
    DivisionScene,
    Gauge,
    Masthead,
    PrizeScene,
    Row,
    Scene,
    ShipScene,
)
from quarterdeck_rules.shared.sea_fight.scenes import fight_scene
from quarterdeck_rules.ship.scenes import prize_figure, ship_figure, ship_scene


def masthead(campaign: Campaign) -> Masthead:
    figures = (
        Gauge("Morale", morale(campaign), HIGHEST_MORALE),
        Gauge("Infamy", company_infamy(campaign), 0),
    )
    sides = tuple(Gauge(kind, points(campaign, kind), 0) for kind in Point)
    return Masthead(campaign.flagship.name, ship_figure(campaign.flagship), figures, sides)


def company_ship_scene(campaign: Campaign, ship_id: str) -> ShipScene | None:
    facts, hurt = [], 0
    for ship in (ship for ship in campaign.fleet if ship.id == ship_id):
        bottom = campaign.company.bottom_of(ship.id)
        state = (
            "hove down" if bottom.hove_down_until else f"Foul {bottom.foul}" if bottom.foul else ""
        )
        facts.append(Row("Speed", str(speed(campaign, ship)), state))
        hurt = laid_up(campaign, ship)
    return ship_scene(campaign, ship_id, facts, unfit=the_incapacitated(campaign), laid_up=hurt)


def articles_scene(campaign: Campaign) -> ArticlesScene | None:
    lineage = campaign.company.articles.lineage()
    return document(campaign, lineage) if lineage else None


def draft_scene(campaign: Campaign, editions: int) -> ArticlesScene | None:
    """The draft that follows so many editions, for when the GM chooses to show it.

    Once it is signed this gives the articles in force, so that the next draft is a secret again.
    """
    if len(campaign.company.articles.editions) != editions:
        return articles_scene(campaign)
    unsigned = edition_of_draft(campaign).changed(signatories=(), marks=0)
    return replace(document(campaign, [unsigned]), agreed="a draft, not yet agreed")


def prize_scene(campaign: Campaign, prize_id: str) -> Scene | None:
    """The scene for where a prize stands: the fight, then the prize, and at last her division."""
    prize = next((p for p in campaign.company.prizes if p.id == prize_id and p.revealed), None)
    if prize and prize.division:
        return _division(campaign, prize.name, prize.division)
    if prize and is_in_action(prize):
        return fight_scene(campaign, ARENA, prize)
    return (FLOW.speaker_scene(campaign, prize) or _prize(prize)) if prize else None


def document(campaign: Campaign, lineage: Sequence[Edition]) -> ArticlesScene:
    first, last = lineage[0], lineage[-1]
    agreed = f"agreed at {first.place}, {long_date(first.date)}"
    names = {person.id: person.name for person in campaign.people}
    return ArticlesScene(
        ship=campaign.flagship.name,
        agreed=f"{agreed}; amended {long_date(last.date)}" if last.amended else agreed,
        clauses=clauses(last.terms),
        signatures=tuple(names[key] for key in last.signatories),
        marks=last.marks,
    )


def _prize(prize: Prize) -> PrizeScene:
    rows = [
        Row(step, outcome.summary)
        for step in (Step.CHASE, Step.BOARDING)
        if (outcome := prize.outcome(step)) and not outcome.skipped
    ]
    if prize.goods_known and prize.goods:
        rows.append(Row("Cargo", sentence_case(listed(prize.goods))))
    if prize.value_known:
        rows.append(Row("Worth", in_pieces(prize.true_value), prize.true_class))
    elif prize.is_taken and not prize.sale:
        rows.append(Row("Worth", "Not known"))
    if prize.coin and (prize.value_known or prize.sale):
        rows.append(Row("Coin and plate", in_pieces(prize.coin)))
    if prize.sale:
        rows.append(Row(prize.sale.label, in_pieces(prize.sale.price), total=True))
    return PrizeScene(
        prize.name, prize.description, prize_figure(prize, prize.outline), tuple(rows)
    )


def _division(campaign: Campaign, name: str, division: Division) -> DivisionScene:
    pay = _pay_list(campaign, division)
    if division.to_chest > 0:
        pay.append(Row("To the chest", pieces(division.to_chest)))
    account = list(_public(division.lines))
    if division.still_owed:
        account.append(Row("Injury pay still owed", pieces(division.still_owed)))
    ship = ship_figure(campaign.flagship)
    return DivisionScene(
        name, pieces(division.a_share), "pieces a share", ship, tuple(account), tuple(pay)
    )


def _pay_list(campaign: Campaign, division: Division) -> list[Row]:
    """Lists the player characters, then the rest. Hands who draw alike share a line."""
    lines: dict[tuple[str, str, int], list[tuple[Person, int]]] = {}
    for payout in sorted(division.payouts, key=lambda p: not campaign.person(p.person).player):
        person = campaign.person(payout.person)
        alone = person.player or (person.name and person.is_officer)
        key = (person.id if alone else "", (payout.rank or person.office).lower(), payout.each)
        lines.setdefault(key, []).append((person, payout.heads))
    rows = []
    for (_, office, each), paid in lines.items():
        first, heads = paid[0][0], sum(heads for _, heads in paid)
        if heads == 1 and first.name:
            rows.append(Row(first.name, pieces(each), office))
        else:
            rows.append(Row(f"Each {office}", pieces(each), f"{heads} of them"))
    return rows


def _public(lines: Iterable[Line]) -> Iterable[Row]:
    return (Row(line.label, line.amount, total=line.total) for line in lines if not line.secret)
