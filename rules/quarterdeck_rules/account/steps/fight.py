"""How a fight ends, and what the crew gains or loses by it."""

from functools import partial

from quarterdeck_rules.account.books import enter_plunder, in_booty
from quarterdeck_rules.account.losses import Losses
from quarterdeck_rules.account.notoriety import propose_for_a_prize
from quarterdeck_rules.account.prize import Prize, Step
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.steps.flow import lose, pending, settle
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.sea_fight.arena import our_ship
from quarterdeck_rules.shared.sea_fight.by_hand import explain_hit, explain_rounds
from quarterdeck_rules.shared.sea_fight.defeat import propose_defeat, propose_lost_cargoes
from quarterdeck_rules.shared.voyage.position import mark_track
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.fleet import edit_ship
from quarterdeck_rules.ship.topics import Topic


def end_fight(campaign: Campaign, prize_id: str, ending: Ending) -> Campaign:
    pending(campaign, prize_id, Step.FIGHT)
    campaign = ARENA.amend(campaign, prize_id, ending=ending)
    prize = campaign.account.prize(prize_id)
    lines = explain_rounds(prize) or [explain_hit(hit) for hit in prize.hits]
    how = f"after {counted(len(prize.hits), 'hit')}" if prize.hits else "without a shot"
    if prize.fight.round:
        how = f"in {counted(prize.fight.round, 'round')}"
    if ending.takes_her:
        campaign = settle(campaign, prize, Step.FIGHT, f"Taken {how}", lines)
        campaign = mark_track(campaign, f"Took the {prize.name}", prize.origin(Step.FIGHT))
        return campaign.logged(f"The {prize.name} is taken {how}.", lines, notable=True)
    text = f"The fight with the {prize.name} is over. {ending}."
    campaign = lose(campaign, prize, Step.FIGHT, ending, lines)
    return campaign.logged(text, lines, secret=not prize.revealed)


def propose_aftermath(campaign: Campaign, prize: Prize) -> list[Proposal[Campaign]]:
    """Proposes what follows the ending that has been reached or called."""
    ending, origin = prize.fight.ending, prize.origin(Step.FIGHT)
    proposals = _propose_deaths(campaign, prize)
    if ending and ending.takes_her:
        return proposals + propose_for_a_prize(campaign, prize)
    if not (defeat := propose_defeat(campaign, ARENA, prize, origin, in_booty)):
        return proposals
    ship = our_ship(campaign, prize)
    if ship is campaign.flagship and (plunder := campaign.account.plunder):
        memo = f"Lost with the {ship.name}"
        go = partial(enter_plunder, amount=-plunder, memo=memo, origin=origin)
        defeat.append(Proposal(f"{plunder} Plunder is lost", Source.HOUSE, go, topic=Topic.ENDINGS))
    return proposals + defeat + propose_lost_cargoes(campaign, ARENA, prize, Step.HAUL)


def _propose_deaths(campaign: Campaign, prize: Prize) -> list[Proposal[Campaign]]:
    present = [person for person in campaign.at_liberty if person.id not in prize.fight.absent]
    dead, ship = Losses.among(present, prize.our_dead), our_ship(campaign, prize)

    def fall(campaign: Campaign) -> Campaign:
        campaign = edit_ship(campaign, ship.id, prize_crew=max(0, ship.prize_crew - dead.count))
        campaign = dead.befall(campaign, Standing.DEAD, prize.origin(Step.FIGHT))
        return campaign.logged(f"Killed in the fight with the {prize.name}: {dead}.", notable=True)

    killed = Proposal(f"Killed: {dead}", Source.HOUSE, fall, topic=Topic.BOARDING)
    return [killed] if dead.count else []
