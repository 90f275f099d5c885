"""The sails that a Company sights: each ground has a trade of its own."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.money import PIECE
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.steps.flow import FLOW, let_her_go, skip, with_prize
from quarterdeck_rules.company.steps.intelligence import generate_prize
from quarterdeck_rules.core.chance import Dice, pick, throw
from quarterdeck_rules.shared.sea_fight.attack import meet_warship
from quarterdeck_rules.shared.voyage.lookout import Lookout
from quarterdeck_rules.shared.voyage.position import has_shoal_water
from quarterdeck_rules.ship.fight.terms import Mark

_GOODS_ABOARD = 3


def sail_from(campaign: Campaign, ground: str, dice: Dice) -> Prize:
    """Makes up a merchant. Off the grounds, or on one with no trade listed, she may be anyone."""
    prize, rules = generate_prize(campaign, dice), campaign.rules.company
    if not (trade := rules.trade.get(ground)):
        return prize
    flag = pick(dice, trade.flags)
    homes = [port for port, flies in rules.ports.items() if flies == flag]
    cargo_class = pick(dice, trade.classes)
    return prize.changed(
        flag=flag,
        port=pick(dice, homes) if homes else "",
        goods=tuple(dict.fromkeys(pick(dice, trade.goods) for _ in range(_GOODS_ABOARD))),
        cargo_class=cargo_class,
        value=rules.prize_classes[cargo_class].pieces * PIECE,
    )


def _sight(campaign: Campaign, ground: str, dice: Dice) -> Campaign:
    """Adds a sail. A warship is one of her own flag's classes, or of any if that flag has none."""
    prize, rules = sail_from(campaign, ground, dice), campaign.rules.company
    if (trade := rules.trade.get(ground)) and throw(dice, 100) <= trade.warships:
        classes = list(rules.warships.values())
        figures = pick(dice, [each for each in classes if each.flag == prize.flag] or classes)
        shoals = has_shoal_water(campaign)
        return meet_warship(campaign, ARENA, prize.name, figures, quarry=False, shoal_water=shoals)
    campaign = with_prize(campaign, prize.changed(revealed=True))
    if has_shoal_water(campaign):
        campaign = ARENA.amend(campaign, prize.id, marks=(Mark.SHOAL_WATER,))
    return skip(campaign, prize.id, Step.INTELLIGENCE)


LOOKOUT = Lookout(
    prizes=lambda campaign: campaign.company.prizes,
    captures=FLOW.captures,
    make_prize=_sight,
    is_unchased=lambda prize: prize.next_step is Step.CHASE,
    let_go=let_her_go,
)
