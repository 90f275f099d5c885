"""Word of a ship: making one up, and what the Company learns of her."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.checks import before_the_audience, difficulty, rollers
from quarterdeck_rules.company.money import PIECE
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.steps.flow import FLOW, pending, settle, with_prize
from quarterdeck_rules.company.tables import PrizeClass, tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.chance import Dice, pick, throw
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.held_aboard import Speaker
from quarterdeck_rules.core.model import RuleError, next_id
from quarterdeck_rules.core.names import ship_name
from quarterdeck_rules.core.words import listed, short_date
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.dice.faces import Tally
from quarterdeck_rules.shared.voyage.lookout import expect, rendezvous_for
from quarterdeck_rules.ship.ship import Ship

IN_PORT = "in port"
SKILLS = {IN_PORT: ("Streetwise", "Negotiation"), "from a prisoner": ("Charm", "Intimidation")}
_line = partial(Line, topic=Topic.INTELLIGENCE)


def suggest_speaker(dice: Dice) -> Speaker:
    return Speaker.suggested(dice, tables().speakers.skills, tables().speakers.aims)


def generate_prize(campaign: Campaign, dice: Dice) -> Prize:
    """Make up a prize. House: she is a merchant of the period, thinly manned."""
    rules, prizes = campaign.rules.company, campaign.company.prizes
    quarry, classes = rules.quarry, rules.prize_classes
    key = next_id("prize", prizes)
    taken = {ship.name for ship in campaign.ships} | {prize.name for prize in prizes}
    ship = Ship.launch(key, ship_name(dice, taken), pick(dice, quarry.types), speeds=rules.speeds)
    holds_people = FLOW.has_people(campaign) and throw(dice, quarry.one_in_n_holds_people) == 1
    carries_coin = throw(dice, quarry.one_in_n_carries_coin) == 1
    cargo_class = pick(dice, [name for name in PrizeClass for _ in range(classes[name].weight)])
    return Prize(
        id=key,
        ship=ship,
        port=(port := pick(dice, list(rules.ports))),
        flag=rules.ports[port],
        hands=ship.skeleton_crew + throw(dice, 6),
        quality=pick(dice, quarry.crews),
        goods=tuple(dict.fromkeys(pick(dice, quarry.goods) for _ in range(3))),
        cargo_class=cargo_class,
        value=classes[cargo_class].pieces * PIECE,
        coin=throw(dice, 10) * 50 * PIECE if carries_coin else 0,
        held_aboard=int(ship.scale * (10 + throw(dice, 20))) if holds_people else 0,
        speaker=suggest_speaker(dice),
    )


def hear_of_a_ship(campaign: Campaign, dice: Dice) -> Campaign:
    """Add a new prize after the Company's others. The players know nothing of her yet."""
    return with_prize(campaign, generate_prize(campaign, dice))


def another_ship(campaign: Campaign, prize_id: str, dice: Dice) -> Campaign:
    prize = campaign.company.prize(prize_id)
    if prize.settled or prize.fight.rounds:
        raise RuleError(f"The {prize.name} is already in play. Edit her, or start a new prize.")
    return with_prize(campaign, generate_prize(campaign, dice).changed(id=prize_id))


def describe_prize(campaign: Campaign, edited: Prize) -> Campaign:
    """Take the GM's edits, unless they would falsify a step that has been played."""
    before = campaign.company.prize(edited.id)
    facts = {
        Step.PEOPLE: ("held_aboard",),
        Step.APPRAISAL: ("cargo_class", "value"),
        Step.FENCE: ("cargo_class", "value"),
        Step.SHARES: ("coin",),
    }
    for step, fields in facts.items():
        outcome = before.outcome(step)
        altered = any(getattr(before, field) != getattr(edited, field) for field in fields)
        if altered and outcome and not outcome.skipped:
            raise RuleError(f"The {step} step went by the old figure. Reopen it first.")
    return with_prize(campaign, edited)


def intelligence_check(campaign: Campaign, where: str) -> Check:
    askers = rollers(campaign, *SKILLS[where])
    return Check(
        before_the_audience(campaign, askers) if where == IN_PORT else askers,
        (difficulty(campaign, "Average", topic=Topic.INTELLIGENCE),),
    )


def what_is_learned(prize: Prize, tally: Tally) -> tuple[Line, ...]:
    lines = []
    if tally.succeeded:
        rough = f"Thought to be a {prize.cargo_class.lower()} prize"
        lines += [
            _line(label=f"The {prize.name}", amount=prize.description, source=Source.BOOK),
            _line(label="Her worth, roughly", amount=rough, source=Source.BOOK, secret=True),
        ]
    else:
        nothing = "Nothing more is learned of her" if prize.revealed else "No word of any ship"
        lines.append(_line(label=nothing, source=Source.BOOK))
    if tally.two_boons:
        cargo = listed(prize.goods) or "nothing"
        source = Source.BOOK if tally.succeeded else Source.HOUSE
        lines.append(_line(label="Two Boons: her cargo", amount=cargo, source=source))
    return tuple(lines)


def where_she_will_be(campaign: Campaign, prize_id: str) -> tuple[Line, ...]:
    """Says where and when a success puts her on the chart, if our own ship is on it."""
    if not (meeting := rendezvous_for(campaign, prize_id)):
        return ()
    dates = f"{short_date(meeting.since)} to {short_date(meeting.until)}"
    source = campaign.rules.company.source("lookout", "span")
    return (_line(label=f"To be met: {meeting.where}", amount=dates, source=source),)


def gather_intelligence(campaign: Campaign, prize_id: str, result: Result) -> Campaign:
    """Play the step. With no word of her there is nothing to chase, so she stays prepared."""
    prize, tally = pending(campaign, prize_id, Step.INTELLIGENCE), result.tally
    lines, who = (*result.lines, *what_is_learned(prize, tally)), result.who or "The Company"
    prize = prize.changed(
        revealed=prize.revealed or tally.succeeded,
        goods_known=prize.goods_known or tally.two_boons,
    )
    if not prize.revealed:
        return with_prize(campaign, prize).logged(f"{who} hears nothing.", lines)
    if tally.succeeded and (meeting := rendezvous_for(campaign, prize_id)):
        campaign, lines = (
            expect(campaign, meeting),
            (*lines, *where_she_will_be(campaign, prize_id)),
        )
    summary = prize.description if tally.succeeded else "Nothing more learned"
    campaign = settle(campaign, prize, Step.INTELLIGENCE, summary, lines)
    news = "hears of" if tally.succeeded else "hears no more of"
    return campaign.logged(f"{who} {news} the {prize.name} ({prize.description}).", lines)
