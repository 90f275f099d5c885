"""What the players may see of this game. Whatever is not copied here by name stays secret."""

from collections.abc import Iterable

from quarterdeck_rules.account.body import the_incapacitated
from quarterdeck_rules.account.plunder import plunder_of, transhipment
from quarterdeck_rules.account.port import TO_SELL, price
from quarterdeck_rules.account.prize import Prize, Step
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.steps.flow import FLOW
from quarterdeck_rules.account.steps.prize_crew import chance_of_coming_in
from quarterdeck_rules.account.thirst import crowded_slots, most_thirst, thirst
from quarterdeck_rules.account.upkeep import slack
from quarterdeck_rules.account.view import HaulScene, Way
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.words import figure, percent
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
        Gauge("Thirst", thirst(campaign), most_thirst(campaign)),
        Gauge("Notoriety", campaign.account.notoriety, 0),
        Gauge("Plunder", campaign.account.plunder, 0),
    )
    return Masthead(campaign.flagship.name, ship_figure(campaign.flagship), figures)


def account_ship_scene(campaign: Campaign, ship_id: str) -> ShipScene | None:
    chest = Row("Booty in the chest", figure(campaign.balance(CHEST)))
    flagship = campaign.flagship
    crowded = crowded_slots(campaign, flagship) if ship_id == flagship.id else 0
    return ship_scene(
        campaign, ship_id, [chest], slack(campaign, ship_id), crowded, the_incapacitated(campaign)
    )


def prize_scene(campaign: Campaign, prize_id: str) -> Scene | None:
    """A prize. Her cargo is shown once she is taken, and its worth once she has been searched."""
    prize = next((p for p in campaign.account.prizes if p.id == prize_id and p.revealed), None)
    if not prize:
        return None
    if speaker := FLOW.speaker_scene(campaign, prize):
        return speaker
    if prize.next_step is Step.FIGHT:
        return fight_scene(campaign, ARENA, prize)
    if prize.next_step is Step.HAUL:
        return _haul(campaign, prize)
    rows = [Row("Fight", fight.summary)] if (fight := prize.outcome(Step.FIGHT)) else []
    if prize.outcome(Step.SEARCH):
        rows += _rows(plunder_of(prize).lines)
    elif prize.is_taken:
        rows += [Row("Cargo", prize.cargo), Row("Plunder", "Not yet counted")]
    if haul := prize.ending:
        rows.append(Row(haul.step, haul.summary))
    return PrizeScene(
        prize.name, prize.description, prize_figure(prize, prize.outline), tuple(rows)
    )


def payout_scene(campaign: Campaign) -> DivisionScene | None:
    if not (payout := campaign.account.last_payout):
        return None
    dirty = f"{payout.dirty_rolls} dirty" if payout.dirty_rolls else "all clean"
    account = (
        Row("Plunder sold", figure(payout.plunder)),
        Row("Booty rolls", figure(payout.rolls), dirty),
        Row("Booty", figure(payout.booty), total=True),
    )
    people = map(campaign.person, payout.characters)
    pay = [Row(person.title, figure(payout.each), person.office.lower()) for person in people]
    sum_, unit = (payout.each, "Booty each") if pay else (payout.booty, "Booty for the chest")
    if payout.to_chest:
        pay.append(Row("To the chest", figure(payout.to_chest)))
    ship = ship_figure(campaign.flagship)
    return DivisionScene("Plunder", figure(sum_), unit, ship, account, tuple(pay))


def _haul(campaign: Campaign, prize: Prize) -> HaulScene:
    plunder, move = plunder_of(prize), transhipment(campaign, prize)
    risk = f"{percent(chance_of_coming_in(campaign, prize))} that she comes in"
    crew = Row("Sailors to send", str(prize.ship.skeleton_crew), risk)
    her = Row("And the ship, to keep or sell", f"worth {price(prize.battered, TO_SELL).total}")
    roll = [Row("For the chest", "One Booty roll")] if move.left_behind else []
    ways = (
        Way("Send a prize crew", plunder.total, (*_rows(plunder.lines[:-1]), her, crew)),
        Way("Tranship her cargo", move.carried.total, (*_rows(move.carried.lines[:-1]), *roll)),
    )
    return HaulScene(prize.name, prize.description, ways)


def _rows(lines: Iterable[Line]) -> list[Row]:
    return [Row(line.label, line.amount, total=line.total) for line in lines]
