"""Deeds other than prizes that make a name."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.infamy import propose_infamy
from quarterdeck_rules.company.law.evidence import record_deed, with_law
from quarterdeck_rules.company.law.navy import propose_warship
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError

DEEDS = (
    "Sinking or burning a ship",
    "Winning a famous fight",
    "Escaping the gallows",
    "Being named in print or a proclamation",
)


def judge_deed(campaign: Campaign, deed: str, person_id: str = "") -> Ruling:
    """Records a deed.

    With nobody named it is the Company's, and the captain and player characters earn by it.
    """
    if not deed.strip():
        raise RuleError("Say what the deed was.")
    doers = [campaign.person(person_id)] if person_id else None
    proposals = propose_infamy(campaign, deed, "deed", doers)
    limit = Line(
        label="Infamy is earned once a game session, or twice for a point",
        source=Source.BOOK,
        topic=Topic.INFAMY,
    )
    recorded = record_deed(campaign, deed, doers=(person_id,) if person_id else ())
    proposals += propose_warship(recorded)
    return Ruling(
        "Word gets about",
        recorded.logged(f"Word gets about: {deed}.", notable=True),
        proposals,
        [limit],
    )


def lie_low(campaign: Campaign, person_id: str, lying: bool) -> Campaign:
    """Sets whether someone lies low, is far away or has a new name. Each shortens the wait."""
    others = [key for key in campaign.company.law.lying_low if key != person_id]
    return with_law(campaign, lying_low=[*others, person_id] if lying else others)
