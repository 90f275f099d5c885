"""Builds the player view. Whatever is not copied here by name stays secret."""

from collections.abc import Iterable, Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import Edition
from quarterdeck_rules.company.checks import characteristic, characteristics_of
from quarterdeck_rules.company.clauses import clauses
from quarterdeck_rules.company.infamy import company_infamy, infamies
from quarterdeck_rules.company.money import in_pieces, pieces
from quarterdeck_rules.company.morale import HIGHEST_MORALE, morale
from quarterdeck_rules.company.prize import Division, Prize, Step
from quarterdeck_rules.company.steps.chase import gap
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.words import figure, listed, long_date, sentence_case
from quarterdeck_rules.player_view import (
    ArticlesScene,
    CharacterScene,
    DivisionScene,
    Gauge,
    PlayerView,
    PrizeScene,
    Row,
    Scene,
    ShipFigure,
    ShipScene,
    Showing,
    Subject,
)
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.muster import verdict
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.skills import skill_ranks
from quarterdeck_rules.ship.tables import TRACKS


def player_view(campaign: Campaign, showing: Showing | None) -> PlayerView:
    return PlayerView(
        campaign=campaign.flagship.name,
        flagship=ship_figure(campaign.flagship),
        when_and_where=f"{long_date(campaign.date)} · {campaign.place}",
        morale=Gauge("Morale", morale(campaign), HIGHEST_MORALE),
        infamy=company_infamy(campaign),
        scene=_scene(campaign, showing) if showing else None,
    )


def ship_figure(ship: Ship, black_flag: bool = True) -> ShipFigure:
    hull, sails, guns = (Gauge(track, ship.left(track), ship.full(track)) for track in TRACKS)
    return ShipFigure(int(ship.scale), hull, sails, guns, black_flag)


def articles_scene(campaign: Campaign, lineage: Sequence[Edition]) -> ArticlesScene:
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


def _scene(campaign: Campaign, showing: Showing) -> Scene | None:
    """Nothing, if an undo has taken the subject away."""
    company, key = campaign.company, showing.key
    match showing.subject:
        case Subject.SHIP:
            return next((_ship(campaign, s) for s in campaign.fleet if s.id == key), None)
        case Subject.CHARACTER:
            return next((_character(campaign, p) for p in campaign.people if p.id == key), None)
        case Subject.ARTICLES:
            lineage = company.articles.lineage()
            return articles_scene(campaign, lineage) if lineage else None
        case Subject.PRIZE:
            prize = next((p for p in company.prizes if p.id == key and p.revealed), None)
            if prize and prize.division:
                return _division(campaign, prize.name, prize.division)
            return _prize(prize) if prize else None


def _ship(campaign: Campaign, ship: Ship) -> ShipScene:
    aboard = muster(campaign, ship)
    rows = (
        Row("Aboard", f"{aboard.souls}", verdict(ship, aboard).text.lower()),
        Row("Speed", str(ship.speed)),
        Row("Hold", f"{len(ship.hold)} of {ship.slots}", listed([lot.name for lot in ship.hold])),
    )
    skills = tuple(
        Row(rank.skill, str(rank.rank), rank.supplier.name if rank.supplier else "")
        for rank in skill_ranks(ship, campaign.named_crew)
    )
    description = f"{ship.type} · Scale {figure(ship.scale)}"
    return ShipScene(ship.name, description, ship_figure(ship), rows, skills)


def _character(campaign: Campaign, person: Person) -> CharacterScene:
    purse, articles = campaign.balance(person.id), campaign.company.articles
    facts = [Row("Purse" if purse >= 0 else "Owes the tavern", in_pieces(abs(purse)))]
    if articles.editions and person.standing is Standing.CREW:
        facts.append(Row("Shares", figure(articles.in_force.shares_of(person))))
    facts.append(Row("Infamy", str(infamies(campaign)[person.id])))
    if person.injuries:
        facts.append(Row("Injuries", listed([injury.name for injury in person.injuries])))
    in_crew = person.standing is Standing.CREW
    return CharacterScene(
        name=person.title,
        description=f"{person.office} of the {campaign.flagship.name}"
        if in_crew
        else person.standing,
        story=person.story,
        facts=tuple(facts),
        characteristics=tuple(
            Row(name, str(characteristic(person, name))) for name in characteristics_of(person)
        ),
        skills=tuple(Row(skill.name, str(skill.rank)) for skill in person.skills if skill.rank),
    )


def _prize(prize: Prize) -> PrizeScene:
    rows = []
    if prize.legs and not prize.outcome(Step.CHASE):
        rows.append(Row("The gap", str(gap(prize))))
    rows += [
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
    # Drawn as any ship of her Scale, since her guns and damage are the enemy's statistics.
    outline = Ship.launch(prize.id, prize.name, prize.ship.type, prize.ship.scale)
    return PrizeScene(prize.name, prize.description, ship_figure(outline, False), tuple(rows))


def _division(campaign: Campaign, name: str, division: Division) -> DivisionScene:
    people, pay = {person.id: person for person in campaign.people}, []
    for payout in division.payouts:
        person, each = people[payout.person], pieces(payout.each)
        if person.is_group:
            pay.append(Row(f"Each {person.office.lower()}", each, f"{payout.heads} of them"))
        else:
            pay.append(Row(person.name, each, person.office.lower()))
    if division.to_chest > 0:
        pay.append(Row("To the chest", pieces(division.to_chest)))
    account = list(_public(division.lines))
    if division.still_owed:
        account.append(Row("Injury pay still owed", pieces(division.still_owed)))
    ship = ship_figure(campaign.flagship)
    return DivisionScene(name, pieces(division.a_share), ship, tuple(account), tuple(pay))


def _public(lines: Iterable[Line]) -> Iterable[Row]:
    return (Row(line.label, line.amount, total=line.total) for line in lines if not line.secret)
