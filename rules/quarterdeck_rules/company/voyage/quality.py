"""How a crew's Quality rises with prizes, and falls with new hands."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.tables import Quality
from quarterdeck_rules.core.words import counted


def quality_due(campaign: Campaign) -> tuple[Quality, str] | None:
    """The Quality that the crew should now have and why, if it is not the one that it has."""
    company, ladder = campaign.company, list(Quality)
    table = campaign.rules.company_everyday.new_hands
    step, judged = ladder.index(company.quality), company.harbour.quality_judged
    founded = min((person.joined for person in campaign.people if person.joined), default=None)
    since = judged or founded or campaign.date
    new = sum(person.count for person in campaign.crew if person.joined and person.joined > since)
    if step and new and new * table.new >= campaign.size:
        return ladder[step - 1], f"{new} of the {campaign.size} are new hands"
    taken = [
        prize
        for prize in company.prizes
        if (capture := prize.outcome(Step.BOARDING))
        and not prize.lost
        and not (judged and capture.date <= judged)
    ]
    fought = sum(map(_was_fought, taken))
    if step + 1 < len(ladder) and len(taken) >= table.prizes and fought >= table.fought:
        return ladder[step + 1], f"{counted(len(taken), 'prize')} taken, {fought} of them fought"
    return None


def _was_fought(prize: Prize) -> bool:
    return bool(prize.casualties or prize.hits)


def judge_quality(campaign: Campaign, quality: Quality) -> Campaign:
    """Sets the Quality, or keeps it. Either way, prizes and new hands are counted afresh."""
    how = "stays" if quality is campaign.company.quality else "is now"
    harbour = campaign.company.harbour.changed(quality_judged=campaign.date)
    return campaign.with_game(quality=quality, harbour=harbour).logged(f"The crew {how} {quality}.")
