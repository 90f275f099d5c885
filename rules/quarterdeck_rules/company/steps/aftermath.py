"""How a boarding ends: casualties, quarter, and what the Company gains or loses by it."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import Quarter
from quarterdeck_rules.company.body.sick_bay import fighting_strength
from quarterdeck_rules.company.casualties import casualty_lines, suffer
from quarterdeck_rules.company.infamy import propose_infamy
from quarterdeck_rules.company.law.commission import is_fair_game, propose_forfeit
from quarterdeck_rules.company.law.pardon import propose_turning, the_pardoned
from quarterdeck_rules.company.morale import if_ticked, propose_morale
from quarterdeck_rules.company.politics.breaches import propose_breach
from quarterdeck_rules.company.prize import DEAD, Prize, Step
from quarterdeck_rules.company.steps.boarding import Outcome, explain_fight, outnumbers
from quarterdeck_rules.company.steps.cargo import stow_goods
from quarterdeck_rules.company.steps.flow import lose, pending, settle
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.people import CAPTAIN
from quarterdeck_rules.core.words import counted, listed
from quarterdeck_rules.ship.fleet import add_ship, muster


def end_boarding(campaign: Campaign, prize_id: str, outcome: Outcome, quarter: bool) -> Campaign:
    prize, hurt = pending(campaign, prize_id, Step.BOARDING), []
    for casualty in prize.boarding.casualties:
        campaign, named = suffer(campaign, casualty, prize.origin(Step.BOARDING))
        hurt.append(named)
    prize = prize.changed(boarding=prize.boarding.changed(casualties=hurt), revealed=True)
    lines = [*explain_fight(campaign, prize), *casualty_lines(hurt)]
    if outcome is Outcome.BEATEN_OFF:
        campaign = lose(campaign, prize, Step.BOARDING, "Beaten off", lines)
        return campaign.logged(f"The {prize.name} beats us off.", lines)
    lines.append(Line(label="Quarter", amount="Given" if quarter else "Refused"))
    how = "Struck" if outcome is Outcome.STRUCK else "Carried"
    toll = counted(len(hurt), "casualty", "casualties") if hurt else "no loss"
    campaign = settle(campaign, prize, Step.BOARDING, f"{how}, {toll}", lines)
    return campaign.logged(f"The {prize.name} is taken, with {toll}.", lines)


def propose_aftermath(
    campaign: Campaign, prize: Prize, outcome: Outcome, quarter: bool
) -> list[Proposal[Campaign]]:
    """Propose what follows the boarding. A doubtful hard loss or long odds comes unticked."""
    origin, hurt = prize.origin(Step.BOARDING), prize.boarding.casualties
    morale = partial(propose_morale, campaign, event=prize.id, origin=origin)
    if outcome is Outcome.BEATEN_OFF:
        return [morale(-1, "A hard loss")]
    proposals = []
    if not any(casualty.fate == DEAD for casualty in hurt):
        proposals.append(morale(1, "A prize taken without loss"))
    if prize.hands > (ours := fighting_strength(campaign)):
        long_odds = outnumbers(campaign, prize.hands, ours)
        proposals.append(morale(1, "A win against the odds", ticked=long_odds))
    if any(casualty.fate == DEAD for casualty in hurt):
        proposals.append(morale(-1, "A hard loss", ticked=False))
    article = campaign.company.articles.in_force.quarter
    if article is (Quarter.NEVER if quarter else Quarter.ALWAYS):
        captain = campaign.holder_of(CAPTAIN)
        proposals += propose_breach(
            if_ticked(campaign, proposals), "quarter", captain, event=prize.id, origin=origin
        )
    proposals += propose_prize_infamy(campaign, prize, Step.BOARDING)
    return proposals + _propose_at_law(campaign, prize) + _propose_spoils(campaign, prize)


def _propose_at_law(campaign: Campaign, prize: Prize) -> list[Proposal[Campaign]]:
    """Propose what the capture does to pardons and to the commission.

    A prize from the commission's enemy turns nobody, unless it is then sold out of court.
    """
    if is_fair_game(campaign, prize):
        return []
    origin = prize.origin(Step.BOARDING)
    return propose_turning(the_pardoned(campaign), origin) + propose_forfeit(
        campaign, prize, origin
    )


def propose_prize_infamy(campaign: Campaign, prize: Prize, step: Step) -> list[Proposal[Campaign]]:
    """Propose her Infamy. A prize earns it once, at whichever step the GM grants it."""
    if any(c.earned and c.origin.startswith(f"{prize.id}/") for c in campaign.company.infamy):
        return []
    return propose_infamy(campaign, f"Taking the {prize.name}", prize.origin(step))


def _propose_spoils(campaign: Campaign, prize: Prize) -> list[Proposal[Campaign]]:
    proposals: list[Proposal[Campaign]] = []
    if not prize.sale and (fits := prize.goods[: campaign.flagship.free_slots]):
        text = f"Stow her {listed(fits)} in our hold"
        stow = partial(stow_goods, prize_id=prize.id)
        proposals.append(Proposal(text, Source.HOUSE, stow, topic=Topic.BOARDING))
    if all(ship.origin != prize.id for ship in campaign.fleet):
        crew = min(prize.ship.skeleton_crew, muster(campaign, campaign.flagship).sailors)
        ship = prize.ship.changed(prize_crew=crew, origin=prize.id)
        text = f"Keep the ship, with a prize crew of {crew}"
        keep = partial(add_ship, ship=ship)
        proposals.append(Proposal(text, Source.HOUSE, keep, ticked=False, topic=Topic.BOARDING))
    return proposals
