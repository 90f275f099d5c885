"""Passing time in whichever game a campaign plays. None of this needs a window."""

from collections.abc import Mapping

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.diary import Plan
from quarterdeck_rules.games import main_game, overnight
from quarterdeck_rules.shared.days.passage import Days, DiceFor, Passage
from quarterdeck_rules.shared.days.passing import OnDay, stay


def days_of(campaign: Campaign) -> Days:
    return main_game(campaign).days()


def pass_time(
    campaign: Campaign,
    plan: Plan,
    ticks: Mapping[str, bool],
    dice_for: DiceFor,
    on_day: OnDay = lambda done, of: None,
) -> Passage:
    """Plays out days in one place, until the plan ends or the table is needed."""
    passage = Passage(campaign, plan, ticks, dice_for)
    stay(passage, days_of(campaign), on_day)
    passage.offer(overnight(passage.campaign))
    return passage
