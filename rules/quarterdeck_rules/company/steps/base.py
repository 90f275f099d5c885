"""The last step: where a prize leaves the Company's name."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.infamy import NAVY_STIRS_AT, company_infamy, reach
from quarterdeck_rules.company.law.bases import base_at, make_base, name_of
from quarterdeck_rules.company.law.commission import propose_forfeit
from quarterdeck_rules.company.law.navy import HUNT, navy_may_sail, propose_warship
from quarterdeck_rules.company.law.pardon import propose_turning, the_pardoned
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.steps.aftermath import propose_prize_infamy
from quarterdeck_rules.company.steps.flow import pending, settle
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.words import listed, long_date
from quarterdeck_rules.shared.voyage.position import is_in_port


def explain_danger(campaign: Campaign) -> tuple[Line, ...]:
    infamy, company = company_infamy(campaign), campaign.company
    navy = "May be sent after us" if navy_may_sail(campaign) else f"Stirs at Infamy {NAVY_STIRS_AT}"
    rule = partial(Line, source=Source.BOOK, topic=Topic.INFAMY)
    return (
        rule(label=f"Infamy {infamy}", amount=reach(infamy)),
        rule(label="The navy", amount=navy),
        Line(
            label="Our Bases",
            amount=listed([name_of(campaign, b) for b in company.bases]) or "None",
        ),
        *(
            Line(
                label=f"Hunting us since {long_date(each.since)}",
                amount=f"The {each.name}",
                secret=True,
            )
            for each in HUNT.hunters(campaign)
        ),
    )


def propose_reckoning(
    campaign: Campaign, prize: Prize, warship: str = ""
) -> list[Proposal[Campaign]]:
    origin, proposals = prize.origin(Step.BASE), []
    if is_in_port(campaign) and not base_at(campaign, campaign.place):
        text = f"{campaign.place} buys our goods and asks nothing: it is a Base"
        settle_in = partial(make_base, place=campaign.place, origin=origin)
        proposals.append(Proposal(text, Source.BOOK, settle_in, False, topic=Topic.ASHORE))
    return (
        proposals
        + propose_warship(campaign, origin, warship)
        + propose_prize_infamy(campaign, prize, Step.BASE)
        + _propose_at_law(campaign, prize)
    )


def _propose_at_law(campaign: Campaign, prize: Prize) -> list[Proposal[Campaign]]:
    """What the boarding left unasked, by the pardons and commission held when she was taken."""
    capture, origin = prize.outcome(Step.BOARDING), prize.origin(Step.BASE)
    if prize.is_lawful or not (capture and (capture.skipped or prize.commissioned)):
        return []
    turning = [person for person in the_pardoned(campaign) if person.id in prize.pardoned_aboard]
    forfeits = prize.under_bond and not prize.commissioned
    return propose_turning(turning, origin) + (
        propose_forfeit(campaign, prize, origin) if forfeits else []
    )


def close_prize(campaign: Campaign, prize_id: str) -> Campaign:
    """Settle the last step. Carry out its proposals first, so that the record shows them."""
    prize = pending(campaign, prize_id, Step.BASE)
    summary = f"Infamy {company_infamy(campaign)}"
    campaign = settle(campaign, prize, Step.BASE, summary, explain_danger(campaign))
    return campaign.logged(f"The business of the {prize.name} is done.")
