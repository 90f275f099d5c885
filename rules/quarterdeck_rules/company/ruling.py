"""The result of a vote, hearing, pardon or trial, before the GM has accepted it."""

from collections.abc import Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal
from quarterdeck_rules.core.record import Record


class Ruling(Record):
    headline: str
    campaign: Campaign
    """With the result itself recorded. The proposals are carried out on this."""
    proposals: Sequence[Proposal[Campaign]] = ()
    lines: Sequence[Line] = ()
