"""The summons and the fight. The dice are House; what the fight earns is the book's."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from math import ceil

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import Quarter
from quarterdeck_rules.company.body.sick_bay import fighting_strength
from quarterdeck_rules.company.casualties import roll_casualties
from quarterdeck_rules.company.checks import against_crew, as_a_body, difficulty, rollers
from quarterdeck_rules.company.infamy import company_infamy
from quarterdeck_rules.company.prize import Casualty, Prize, Round, Step
from quarterdeck_rules.company.steps.flow import pending, with_prize
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN
from quarterdeck_rules.dice.check import Check, Reason, Result
from quarterdeck_rules.dice.pool import Pool

_reason = partial(Reason, topic=Topic.BOARDING)
_line = partial(Line, topic=Topic.BOARDING)


class Outcome(StrEnum):
    STRUCK = "She strikes"
    CARRIED = "Carried by boarding"
    BEATEN_OFF = "We are beaten off"


def hands_standing(campaign: Campaign, prize: Prize) -> tuple[int, int]:
    """How many hands are still fighting: ours, and hers."""
    boarding = prize.boarding
    ours = fighting_strength(campaign) - len(boarding.casualties)
    return max(0, ours), max(0, prize.hands - sum(each.her_hurt for each in boarding.rounds))


def rounds_won(prize: Prize) -> tuple[int, int]:
    margins = [each.margin for each in prize.boarding.rounds]
    return sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)


def outcome_by_the_dice(campaign: Campaign, prize: Prize) -> Outcome | None:
    if prize.boarding.summons and prize.boarding.summons.succeeded:
        return Outcome.STRUCK
    won, lost = rounds_won(prize)
    if won == lost or max(won, lost) < campaign.rules.company.boarding.rounds_to_win:
        return None
    return Outcome.CARRIED if won > lost else Outcome.BEATEN_OFF


def outnumbers(campaign: Campaign, these: int, those: int) -> bool:
    return these >= campaign.rules.company.boarding.outnumbering * those


def summons_check(campaign: Campaign, prize: Prize) -> Check:
    reasons = list(_weight_of_numbers(campaign, *hands_standing(campaign, prize)))
    rules = campaign.rules.company
    table, source = rules.summons, rules.source("summons")
    if infamy := company_infamy(campaign):
        boons = table.known if infamy < table.feared_from else table.feared
        reasons.append(_reason(f"Infamy {infamy}", Pool(boon=boons), source))
    if campaign.company.articles.in_force.quarter is Quarter.NEVER:
        reasons.append(_reason("Our articles give no quarter", Pool(bane=table.no_quarter), source))
    return Check(
        rollers(campaign, "Intimidation", first=campaign.holder_of(CAPTAIN)),
        (against_crew(campaign, prize.quality),),
        tuple(reasons),
    )


def summon(campaign: Campaign, prize_id: str, result: Result) -> Campaign:
    prize = pending(campaign, prize_id, Step.BOARDING)
    answer = "she strikes" if result.tally.succeeded else "she will fight"
    campaign = _record(campaign, prize, summons=result.tally)
    return campaign.logged(f"The {prize.name} is summoned, and {answer}.", result.lines)


def round_checks(campaign: Campaign, prize: Prize) -> tuple[Check, Check]:
    rules = campaign.rules.company
    source = rules.source("boarding", "difficulty")
    against = difficulty(campaign, rules.boarding.difficulty, source=source, topic=Topic.BOARDING)

    def side(crew: Reason, these: int, those: int, *more: Reason) -> Check:
        return Check(
            difficulties=(against,),
            reasons=(crew, *_weight_of_numbers(campaign, these, those), *more),
        )

    ours, hers = hands_standing(campaign, prize)
    boons = Pool(boon=tables().careening.attackers_boons)
    helpless = Reason("We are hove down", boons, Source.BOOK, topic=Topic.FOULING)
    caught = [helpless] if campaign.company.bottom_of(campaign.flagship.id).hove_down_until else []
    our_crew, her_crew = as_a_body(campaign.company.quality), as_a_body(prize.quality)
    return side(our_crew, ours, hers), side(replace(her_crew, secret=True), hers, ours, *caught)


def fight_round(
    campaign: Campaign, prize_id: str, ours: Result, theirs: Result, dice: Dice
) -> Campaign:
    """Record a round. Our casualties go on a list that the GM may edit until the fight ends."""
    prize = pending(campaign, prize_id, Step.BOARDING)
    if outcome_by_the_dice(campaign, prize):
        raise RuleError("The fight is over.")
    fought, hurt = Round(ours=ours.tally, theirs=theirs.tally), prize.boarding.casualties
    our_hands, her_hands = hands_standing(campaign, prize)
    enemies_each = campaign.rules.company.boarding.enemies_for_each_hurt
    if fought.margin > 0:
        fought = fought.changed(her_hurt=min(her_hands, ceil(our_hands / enemies_each)))
    elif fought.margin < 0:
        hurt += roll_casualties(campaign, ceil(her_hands / enemies_each), dice, hurt)
    campaign = _record(campaign, prize, rounds=(*prize.boarding.rounds, fought), casualties=hurt)
    text = f"Boarding the {prize.name}: the round is {_whose(fought).lower()}."
    return campaign.logged(text, (*ours.lines, *theirs.lines))


def list_casualties(campaign: Campaign, prize_id: str, hurt: Sequence[Casualty]) -> Campaign:
    return _record(campaign, pending(campaign, prize_id, Step.BOARDING), casualties=tuple(hurt))


def start_over(campaign: Campaign, prize_id: str) -> Campaign:
    prize = pending(campaign, prize_id, Step.BOARDING)
    campaign = _record(campaign, prize, summons=None, rounds=(), casualties=())
    text = f"The boarding of the {prize.name} is played again from the start."
    return campaign.logged(text, secret=not prize.revealed)


def explain_fight(campaign: Campaign, prize: Prize) -> tuple[Line, ...]:
    lines, source = [], campaign.rules.company.source("boarding")
    if summons := prize.boarding.summons:
        answer = "She strikes" if summons.succeeded else "She will fight"
        lines.append(_line(label=f"Summons: {summons}", amount=answer, source=Source.HOUSE))
    for number, fought in enumerate(prize.boarding.rounds, 1):
        score = f"{max(0, fought.ours.successes)} against {max(0, fought.theirs.successes)}"
        toll = f", {fought.her_hurt} of hers hurt" if fought.her_hurt else ""
        label = f"Round {number}: {score}{toll}"
        lines.append(_line(label=label, amount=_whose(fought), source=source))
    return tuple(lines)


def _whose(fought: Round) -> str:
    return "Ours" if fought.margin > 0 else "Hers" if fought.margin < 0 else "Drawn"


def _weight_of_numbers(campaign: Campaign, these: int, those: int) -> tuple[Reason, ...]:
    if not outnumbers(campaign, these, those):
        return ()
    rules = campaign.rules.company
    dice = Pool(boon=rules.boarding.for_numbers)
    return (_reason(f"{these} hands against {those}", dice, rules.source("boarding"), secret=True),)


def _record(campaign: Campaign, prize: Prize, **changes: object) -> Campaign:
    boarding = prize.boarding.changed(**changes)
    return with_prize(campaign, prize.changed(boarding=boarding, revealed=True))
