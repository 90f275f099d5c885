"""Morale: 0 to 6, starting at 3."""

from collections import Counter
from collections.abc import Iterable

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.state import MoraleChange
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source, carry_out
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.words import signed

STARTING_MORALE = 3
HIGHEST_MORALE = 6
REASONS = {
    "A prize taken without loss": 1,
    "Full shares paid": 1,
    "A win against the odds": 1,
    "A costly article honoured": 1,
    "A hard loss": -1,
    "A share withheld": -1,
    "A punishment with no vote": -1,
    "Three weeks without a prize": -1,
}


def morale_history(campaign: Campaign) -> list[tuple[MoraleChange, int]]:
    """Each change, with the Morale it left."""
    history, now = [], STARTING_MORALE
    asked: Counter[str] = Counter()
    moved: Counter[str] = Counter()
    for change in campaign.company.morale:
        step = change.amount
        if change.event:
            asked[change.event] += change.amount
            step = clamp(asked[change.event], -1, 1) - moved[change.event]
        before, now = now, clamp(now + step, 0, HIGHEST_MORALE)
        moved[change.event] += now - before
        history.append((change, now))
    return history


def morale(campaign: Campaign) -> int:
    history = morale_history(campaign)
    return history[-1][1] if history else STARTING_MORALE


def explain_morale(campaign: Campaign) -> tuple[Line, ...]:
    return (
        Line(
            label="A new Company",
            amount=str(STARTING_MORALE),
            source=Source.BOOK,
            topic=Topic.MORALE,
        ),
        *(
            Line(
                label=f"{c.reason} ({signed(c.amount)})",
                amount=str(left),
                source=c.source,
                topic=Topic.MORALE,
            )
            for c, left in morale_history(campaign)
        ),
    )


def change_morale(
    campaign: Campaign, amount: int, reason: str, source: Source, event: str = "", origin: str = ""
) -> Campaign:
    change = MoraleChange(
        date=campaign.date, amount=amount, reason=reason, source=source, event=event, origin=origin
    )
    after = campaign.with_game(morale=(*campaign.company.morale, change))
    before, now = morale(campaign), morale(after)
    if now == before:
        return after
    broken = " The Company is broken." if now == 0 else ""
    verb = "rises" if now > before else "falls"
    return after.logged(f"{reason}: Morale {verb} to {now}.{broken}")


def set_morale(campaign: Campaign, value: int, reason: str = "") -> Campaign:
    amount = clamp(value, 0, HIGHEST_MORALE) - morale(campaign)
    if not amount:
        return campaign
    return change_morale(campaign, amount, reason.strip() or "The GM’s word", Source.YOURS)


def propose_morale(
    campaign: Campaign, amount: int, reason: str, event: str, origin: str, ticked: bool = True
) -> Proposal[Campaign]:
    """Proposes a change in Morale.

    What would break the Company, or mend a broken one, is never ticked for the GM.
    """

    def action(state: Campaign) -> Campaign:
        return change_morale(state, amount, reason, Source.BOOK, event, origin)

    breaks = morale(campaign) > 0 == morale(action(campaign))
    text = f"Morale {signed(amount)}: {reason[:1].lower()}{reason[1:]}"
    text += ". This breaks the Company" if breaks else ""
    mends = morale(campaign) == 0 < amount
    return Proposal(
        text, Source.BOOK, action, ticked and not breaks and not mends, topic=Topic.MORALE
    )


def if_ticked(campaign: Campaign, earlier: Iterable[Proposal[Campaign]]) -> Campaign:
    """Where a list has got to, so that two losses cannot break the Company between them unseen."""
    return carry_out(campaign, (proposal for proposal in earlier if proposal.ticked))
