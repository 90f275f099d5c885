"""A port that asks no questions, and the navy that follows a name there."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.infamy import NAVY_STIRS_AT, company_infamy, infamies, reach
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.state import Base, Pursuit
from quarterdeck_rules.company.steps.aftermath import propose_prize_infamy
from quarterdeck_rules.company.steps.flow import pending, settle
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.people import same
from quarterdeck_rules.core.words import listed, long_date


def at_a_base(campaign: Campaign) -> bool:
    return any(same(base.port, campaign.place) for base in campaign.company.bases)


def navy_may_sail(campaign: Campaign) -> bool:
    """Anyone's name will do, officer or not."""
    held = infamies(campaign)
    return any(held[person.id] >= NAVY_STIRS_AT for person in campaign.crew)


def explain_danger(campaign: Campaign) -> tuple[Line, ...]:
    infamy, company = company_infamy(campaign), campaign.company
    navy = "May be sent after us" if navy_may_sail(campaign) else f"Stirs at Infamy {NAVY_STIRS_AT}"
    return (
        Line(label=f"Infamy {infamy}", amount=reach(infamy), source=Source.BOOK),
        Line(label="The navy", amount=navy, source=Source.BOOK),
        Line(label="Our Bases", amount=listed([base.port for base in company.bases]) or "None"),
        *(
            Line(label=f"Hunting us since {long_date(p.since)}", amount=p.warship, secret=True)
            for p in company.pursuits
        ),
    )


def propose_reckoning(campaign: Campaign, prize: Prize, warship: str) -> list[Proposal[Campaign]]:
    origin, proposals = prize.origin(Step.BASE), propose_prize_infamy(campaign, prize, Step.BASE)
    if not campaign.at_sea and not at_a_base(campaign):
        text = f"{campaign.place} buys our goods and asks nothing: it is a Base"
        proposals.append(Proposal(text, Source.BOOK, partial(_make_base, origin), ticked=False))
    if navy_may_sail(campaign):
        text = f"Spend a Peril Point: {warship} sails after us"
        proposals.append(Proposal(text, Source.BOOK, partial(_pursue, warship, origin), False))
    return proposals


def close_prize(campaign: Campaign, prize_id: str) -> Campaign:
    """After its proposals are carried out, so that the record shows how things were left."""
    prize = pending(campaign, prize_id, Step.BASE)
    summary = f"Infamy {company_infamy(campaign)}"
    campaign = settle(campaign, prize, Step.BASE, summary, explain_danger(campaign))
    return campaign.logged(f"The business of the {prize.name} is done.")


def call_off(campaign: Campaign, pursuit: Pursuit) -> Campaign:
    campaign = campaign.with_game(pursuits=[p for p in campaign.company.pursuits if p != pursuit])
    return campaign.logged(f"The pursuit by {pursuit.warship} is over.", secret=True)


def _make_base(origin: str, campaign: Campaign) -> Campaign:
    bases = (*campaign.company.bases, Base(port=campaign.place, origin=origin))
    return campaign.with_game(bases=bases).logged(f"{campaign.place} is now a Base.")


def _pursue(warship: str, origin: str, campaign: Campaign) -> Campaign:
    pursuit = Pursuit(warship=warship, since=campaign.date, origin=origin)
    campaign = campaign.with_game(pursuits=(*campaign.company.pursuits, pursuit))
    return campaign.logged(f"The navy sends {warship} after the Company.", secret=True)
