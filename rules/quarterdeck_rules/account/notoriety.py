"""What Notoriety is won by, and what follows when it runs out. All of this is House."""

from functools import partial

from quarterdeck_rules.account.books import set_notoriety
from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.state import Alarm
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.model import put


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


def propose_warship(uncovered: int) -> Proposal[Campaign]:
    text = f"A warship is sent after us: Notoriety does not cover {uncovered} Plunder"
    return Proposal(text, Source.HOUSE, partial(_raise_alarm, uncovered), topic=Topic.CASH_OUT)


def answer_alarm(campaign: Campaign) -> Campaign:
    """Takes the oldest alarm off the list, its warship having been brought into play."""
    return campaign.with_game(alarms=campaign.account.alarms[1:])


def _raise_alarm(uncovered: int, campaign: Campaign) -> Campaign:
    alarm = Alarm(date=campaign.date, place=campaign.place, plunder=uncovered)
    campaign = campaign.with_game(alarms=(*campaign.account.alarms, alarm))
    return campaign.logged("Word of a dirty sale draws a warship.", secret=True)
