"""New hands: recruited in port, or out of a prize."""

import datetime
from collections.abc import Iterator
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.ports import PortKind
from quarterdeck_rules.company.checks import difficulty, rollers
from quarterdeck_rules.company.infamy import company_infamy
from quarterdeck_rules.company.law.evidence import record_deed
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, long_date
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.shared.roster import enrol
from quarterdeck_rules.shared.voyage.position import is_in_port, port_here
from quarterdeck_rules.ship.fleet import muster


def bar_to_recruiting(campaign: Campaign) -> str:
    """Why nobody can be recruited today, or nothing if they can."""
    if not is_in_port(campaign):
        return "Hands are recruited in port. Sail to one on the Chart."
    last, every = campaign.company.harbour.recruited, campaign.rules.company.new_hands.every
    if last and last <= campaign.date < (again := last + datetime.timedelta(every)):
        return f"The taverns have been tried. Try again on {long_date(again)}."
    return ""


def recruiting_check(campaign: Campaign) -> Check:
    average = difficulty(campaign, "Average", source=Source.HOUSE, topic=Topic.RECRUITS)
    return Check(rollers(campaign, "Leadership", "Charm"), (average,))


def judge_recruiting(campaign: Campaign, result: Result) -> Ruling:
    if bar := bar_to_recruiting(campaign):
        raise RuleError(bar)
    rules, net, port = campaign.rules.company, max(0, result.tally.successes), port_here(campaign)
    parts = {counted(net, "net Success", "net Successes"): (net, "a_success")}
    if port and port.kind is PortKind.HAVEN and (infamy := company_infamy(campaign)):
        parts[f"Infamy {infamy}, in a haven"] = (infamy, "an_infamy")
    lines, hands = [], 0
    for label, (times, rate) in parts.items():
        hands += (these := times * getattr(rules.new_hands, rate))
        source = rules.source("new_hands", rate)
        lines.append(Line(label=label, amount=str(these), source=source, topic=Topic.RECRUITS))
    headline = f"{counted(hands, 'hand comes', 'hands come')} forward" if hands else "Nobody comes"
    campaign = campaign.with_game(harbour=campaign.company.harbour.changed(recruited=campaign.date))
    campaign = campaign.logged(
        f"Recruiting at {campaign.place}. {headline}.", (*result.lines, *lines)
    )
    return Ruling(headline, campaign, list(_propose_signing(campaign, hands)), lines)


def _propose_signing(campaign: Campaign, hands: int) -> Iterator[Proposal[Campaign]]:
    free = sum(ship.berths - muster(campaign, ship).souls for ship in campaign.fleet)
    berthed = min(hands, max(0, free))
    for count, has_berths in ((berthed, True), (hands - berthed, False)):
        if count:
            text = f"Sign on {counted(count, 'hand')}{'' if has_berths else ' with no berth'}"
            sign = partial(_sign_on, count=count, news="Signed on")
            yield Proposal(text, Source.HOUSE, sign, has_berths, topic=Topic.RECRUITS)


def _sign_on(campaign: Campaign, count: int, news: str, origin: str = "") -> Campaign:
    """Enrols new hands as a group of their own, with no part in the old hands' purse or past."""
    return enrol(campaign, count=count, origin=origin).logged(f"{news}: {counted(count, 'hand')}.")


def propose_her_hands(campaign: Campaign, prize: Prize) -> Iterator[Proposal[Campaign]]:
    """Proposes her volunteers, and as many again by force. Each is one more share, so no tick."""
    rules, origin = campaign.rules.company, prize.origin(Step.BOARDING)
    standing = max(0, prize.hands - prize.fallen)
    if not (willing := standing // rules.new_hands.volunteers):
        return
    source = rules.source("new_hands", "volunteers")
    sign = partial(_sign_on, count=willing, news=f"Volunteers from the {prize.name}", origin=origin)
    text = f"Sign on {counted(willing, 'volunteer')}"
    yield Proposal(text, source, sign, ticked=False, topic=Topic.RECRUITS)
    if unwilling := min(willing, standing - willing):

        def force(state: Campaign) -> Campaign:
            deed = f"Forced {counted(unwilling, 'hand')} out of the {prize.name}"
            state = record_deed(state, deed, origin=origin)
            state = _sign_on(state, unwilling, f"Forced out of the {prize.name}", origin)
            # Enrolled after the deed, but on its day, they would be counted among its doers.
            law, forced = state.company.law, state.people[-1].id
            last = law.deeds[-1].changed(absent=(*law.deeds[-1].absent, forced))
            return state.with_game(law=law.changed(deeds=(*law.deeds[:-1], last)))

        text = f"Force {unwilling} more, which a court will hear of"
        yield Proposal(text, source, force, ticked=False, topic=Topic.RECRUITS)
