"""What Notoriety is won by, and what follows when it runs out. All of this is House."""

from functools import partial

from quarterdeck_rules.account.books import set_notoriety
from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.model import put
from quarterdeck_rules.shared.navy.hunt import Hunt
from quarterdeck_rules.shared.navy.orders import fit_out, send, summary


def propose_for_a_prize(campaign: Campaign, prize: Prize) -> list[Proposal[Campaign]]:
    rules, now = campaign.rules.account, campaign.account.notoriety
    if not (gain := rules.notoriety_a_prize):
        return []

    def win(campaign: Campaign) -> Campaign:
        account = campaign.account
        her = account.prize(prize.id).changed(notoriety=gain)
        campaign = campaign.with_game(prizes=put(account.prizes, her))
        return set_notoriety(campaign, account.notoriety + gain, f"taking the {prize.name}")

    text = f"Notoriety {now} → {now + gain}"
    return [Proposal(text, rules.source("notoriety_a_prize"), win, topic=Topic.CASH_OUT)]


HUNT = Hunt(prizes=ARENA.flow.prizes, arena=ARENA, deeds=ARENA.flow.captures)


def propose_warship(campaign: Campaign, uncovered: int) -> Proposal[Campaign]:
    """Proposes sending a warship to the port of the sale."""
    hunter = fit_out(campaign, HUNT, here=True)
    text = (
        f"Notoriety does not cover {uncovered} Plunder: the navy sends {summary(campaign, hunter)}"
    )
    return Proposal(text, Source.HOUSE, partial(send, hunter=hunter), topic=Topic.CASH_OUT)
