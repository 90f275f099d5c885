"""What the cargo is worth, and whether the Company knows it."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.checks import difficulty, rollers
from quarterdeck_rules.company.money import PIECE, pieces
from quarterdeck_rules.company.prize import Appraisal, Prize, Step
from quarterdeck_rules.company.steps.flow import pending, settle
from quarterdeck_rules.company.tables import PrizeClass
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.dice.faces import Tally

_line = partial(Line, topic=Topic.APPRAISAL)


def appraisal_check(campaign: Campaign) -> Check:
    return Check(
        rollers(campaign, "Craft (appraising)", "Negotiation"),
        (difficulty(campaign, "Average", topic=Topic.APPRAISAL),),
    )


def appraised(campaign: Campaign, prize: Prize, tally: Tally) -> Prize:
    """The prize as this roll would leave her.

    Two Banes spoil the goods whether or not anyone can tell their class. A value that the GM typed
    falls in the same proportion as the class.
    """
    classes, sound = campaign.rules.company.prize_classes, prize.cargo_class
    left = prize.value * classes[sound.spoiled].pieces // classes[sound].pieces
    loss = prize.value - left if tally.two_banes else 0
    appraisal = Appraisal(identified=tally.succeeded, spoiled=tally.two_banes, loss=loss)
    return prize.changed(appraisal=appraisal)


def class_line(campaign: Campaign, name: PrizeClass) -> Line:
    rules = campaign.rules.company
    worth = pieces(rules.prize_classes[name].pieces * PIECE)
    return _line(label=name, amount=worth, source=rules.source("prize_classes", name, "pieces"))


def cargo_line(campaign: Campaign, prize: Prize) -> Line:
    usual, amount = class_line(campaign, prize.true_class), pieces(prize.true_value)
    return _line(
        label=f"Cargo, {prize.true_class}",
        amount=amount,
        source=usual.source if amount == usual.amount else Source.YOURS,
        secret=not prize.value_known,
    )


def explain_appraisal(campaign: Campaign, prize: Prize) -> tuple[Line, ...]:
    lines, secret = [], not prize.value_known
    if prize.appraisal and prize.appraisal.spoiled:
        drop = f"{prize.cargo_class} → {prize.true_class}"
        source = Source.BOOK if prize.appraisal.identified else Source.HOUSE
        lines.append(
            _line(label="Two Banes: spoiled goods", amount=drop, source=source, secret=secret)
        )
    lines.append(cargo_line(campaign, prize))
    if prize.coin:
        lines.append(
            _line(
                label="Coin and plate", amount=pieces(prize.coin), source=Source.BOOK, secret=secret
            )
        )
    return tuple(lines)


def appraise(campaign: Campaign, prize_id: str, result: Result) -> Campaign:
    prize = appraised(campaign, pending(campaign, prize_id, Step.APPRAISAL), result.tally)
    lines = (*result.lines, *explain_appraisal(campaign, prize))
    summary = f"{prize.true_class}, {pieces(prize.true_value)}" if prize.value_known else "Unknown"
    campaign = settle(campaign, prize, Step.APPRAISAL, summary, lines)
    return campaign.logged(f"The {prize.name}’s cargo is appraised: {summary}.", lines)
