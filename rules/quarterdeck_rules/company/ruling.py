"""The result of a vote, hearing, pardon or trial, before the GM has accepted it."""

from collections.abc import Sequence
from dataclasses import dataclass

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal


@dataclass(frozen=True)
class Ruling:
    headline: str
    campaign: Campaign
    """With the result itself recorded. The proposals are carried out on this."""
    proposals: Sequence[Proposal[Campaign]] = ()
    lines: Sequence[Line] = ()
