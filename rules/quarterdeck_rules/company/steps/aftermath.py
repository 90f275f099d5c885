"""How a fight ends: casualties, quarter, and what the Company gains or loses by it."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import Quarter
from quarterdeck_rules.company.casualties import casualty_lines, suffer
from quarterdeck_rules.company.infamy import propose_infamy
from quarterdeck_rules.company.law.commission import is_fair_game, propose_forfeit
from quarterdeck_rules.company.law.pardon import propose_turning, the_pardoned
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.morale import if_ticked, propose_morale
from quarterdeck_rules.company.politics.breaches import propose_breach
from quarterdeck_rules.company.prize import DEAD, Prize, Step
from quarterdeck_rules.company.sea_fight.arena import ARENA, end_the_chase
from quarterdeck_rules.company.steps.cargo import stow_goods
from quarterdeck_rules.company.steps.flow import edit_prize, lose, pending, settle
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage.recruits import propose_her_hands
from quarterdeck_rules.company.voyage.victualling import propose_from_prize
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.people import CAPTAIN
from quarterdeck_rules.core.words import counted, listed
from quarterdeck_rules.shared.sea_fight.arena import our_ship
from quarterdeck_rules.shared.sea_fight.by_hand import explain_rounds
from quarterdeck_rules.shared.sea_fight.defeat import propose_defeat, propose_lost_cargoes
from quarterdeck_rules.shared.voyage.position import mark_track
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.fleet import edit_ship, gain_ship, has_only_the_longboat, muster


def last_step(prize: Prize, ending: Ending) -> Step:
    """Gives the step at which a fight that ends so is settled."""
    return Step.BOARDING if ending.takes_her or prize.outcome(Step.CHASE) else Step.CHASE


def end_fight(campaign: Campaign, prize_id: str, ending: Ending, quarter: bool = True) -> Campaign:
    """Settles the fight, and makes its list of casualties true. The GM may end it any way."""
    prize = pending(campaign, prize_id, Step.BOARDING)
    step = last_step(prize, ending)
    if ending.takes_her and prize.fight.rounds:
        campaign = end_the_chase(campaign, prize_id)
    campaign = _suffer(ARENA.amend(campaign, prize_id, ending=ending), prize_id, prize.origin(step))
    prize = campaign.company.prize(prize_id).changed(revealed=True)
    lines = [*explain_rounds(prize), *casualty_lines(hurt := prize.casualties)]
    if not ending.takes_her:
        campaign = lose(campaign, prize, step, ending, lines)
        return campaign.logged(
            f"The fight with the {prize.name} is over. {ending}.", lines, notable=True
        )
    lines.append(Line(label="Quarter", amount="Given" if quarter else "Refused"))
    if prize.shot_away:
        lines.append(
            Line(label="Cargo spoiled by shot", amount=in_pieces(prize.shot_away), secret=True)
        )
    how = "Struck" if ending is Ending.STRUCK else "Carried"
    toll = counted(len(hurt), "casualty", "casualties") if hurt else "no loss"
    campaign = settle(campaign, prize, Step.BOARDING, f"{how}, {toll}", lines)
    campaign = mark_track(campaign, f"Took the {prize.name}", prize.origin(Step.BOARDING))
    return campaign.logged(f"The {prize.name} is taken, with {toll}.", lines, notable=True)


def _suffer(campaign: Campaign, prize_id: str, origin: str) -> Campaign:
    prize, before, hurt = campaign.company.prize(prize_id), campaign.size, []
    for casualty in prize.casualties:
        campaign, named = suffer(campaign, casualty, origin)
        hurt.append(named)
    if (ship := our_ship(campaign, prize)).prize_crew:
        left = max(0, ship.prize_crew - (before - campaign.size))
        campaign = edit_ship(campaign, ship.id, prize_crew=left)
    return edit_prize(campaign, prize_id, casualties=hurt)


def propose_aftermath(
    campaign: Campaign, prize: Prize, ending: Ending, quarter: bool = True
) -> list[Proposal[Campaign]]:
    """Proposes what follows the fight. A doubtful hard loss or long odds comes unticked."""
    origin, hurt = prize.origin(last_step(prize, ending)), prize.casualties
    morale = partial(propose_morale, campaign, event=prize.id, origin=origin)
    if ending is Ending.SUNK:
        return propose_infamy(campaign, f"Sinking the {prize.name}", origin)
    if ending.parts_us:
        deaths = any(casualty.fate == DEAD for casualty in hurt)
        return [morale(-1, "A hard loss", ticked=False)] if deaths else []
    if not ending.takes_her:
        ended = prize.changed(fight=prize.fight.changed(ending=ending))
        return [
            *propose_defeat(campaign, ARENA, ended, origin, in_pieces),
            *propose_lost_cargoes(campaign, ARENA, ended, Step.FENCE),
            morale(-1, "A hard loss"),
        ]
    proposals = []
    if not any(casualty.fate == DEAD for casualty in hurt):
        proposals.append(morale(1, "A prize taken without loss"))
    if prize.hands > (ours := ARENA.hands(campaign, prize)):
        long_odds = prize.hands >= campaign.rules.company.boarding.outnumbering * ours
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
        proposals.append(Proposal(text, Source.HOUSE, stow, topic=Topic.FIGHT))
    if all(ship.origin != prize.id for ship in campaign.fleet):
        crew = min(prize.ship.skeleton_crew, muster(campaign, campaign.flagship).sailors)
        ship = prize.battered.changed(prize_crew=crew, origin=prize.id)
        text = f"Keep the ship, with a prize crew of {crew}"
        if has_only_the_longboat(campaign):
            text = "Keep the ship, and move into her"
        keep = partial(gain_ship, ship=ship)
        proposals.append(Proposal(text, Source.HOUSE, keep, ticked=False, topic=Topic.FIGHT))
    return [*proposals, *propose_from_prize(campaign, prize), *propose_her_hands(campaign, prize)]
